"""The dogs' own rolls, and what their lasting effects do to everyone else's."""

from enum import StrEnum
from typing import Any, TypeVar

from game.engine.dice import Modifier, Roll, at_least
from game.engine.frozen import replace
from game.engine.table import Table
from game.rules.common_rolls import NEVER, to_wound
from game.rules.dogs.events import PlightChanged
from game.rules.dogs.pack import UNTROUBLED, Build, Outcome, Pack, Temper
from game.rules.melee import to_hit

T = TypeVar("T")

UNDERFOOT, BOLD = "Dog underfoot", "Emboldened"
"""The labels of the modifiers."""


class DogRoll(StrEnum):
    """The purposes. Shared code words them, shows them, and checks them in a record."""

    BUILD = "dog-build"
    TYPE = "dog-type"
    ATTITUDE = "dog-attitude"
    BITE = "dog-bite"
    BITE_WOUND = "dog-bite-wound"
    HIT = "hit-dog"
    WOUND = "wound-dog"
    RUN = "dog-run"
    MISFIRE = "misfire"
    STRAY_SHOT = "stray-shot"


DOG_ROLLS = frozenset(DogRoll)


def by_thirds(options: tuple[T, ...], face: int) -> T:
    """Every one of the dog's tables is 1–2, 3–4, 5–6."""
    return options[(face - 1) // 2]


def attitudes(temper: Temper) -> tuple[Outcome, ...]:
    """
    >>> [str(outcome) for outcome in attitudes(Temper.COWARDLY)]
    ['runs', 'hides', 'submits']
    """
    return tuple(Outcome)[3 * tuple(Temper).index(temper) :][:3]


def is_double(d100: int) -> bool:
    """
    >>> [d100 for d100 in (1, 10, 11, 99, 100) if is_double(d100)]
    [11, 99, 100]
    """
    return d100 // 10 % 10 == d100 % 10


def bite(table: Table[Any], build: Build, weapon_skill: int, toughness: int) -> bool:
    """Whether one bite wounds, in a game with the usual melee."""
    dog = build.profile
    return _test(table, Roll(DogRoll.BITE, None), to_hit(dog.weapon_skill, weapon_skill)) and _test(
        table, Roll(DogRoll.BITE_WOUND, None), to_wound(dog.strength, toughness)
    )


def blow(
    table: Table[Any],
    seat: int,
    character: int,
    build: Build,
    weapon_skill: int,
    strength: int,
    attacks: int = 1,
) -> bool:
    """Whether a character's attacks wound the dog, in a game with the usual melee."""
    dog, dice = build.profile, attacks
    needs = {
        DogRoll.HIT: to_hit(weapon_skill, dog.weapon_skill),
        DogRoll.WOUND: to_wound(strength, dog.toughness),
    }
    for purpose, need in needs.items():
        if need >= NEVER or not dice:
            return False
        dice = table.total(
            hampered(table.state.pack, character, Roll(purpose, seat, dice, each=at_least(need)))
        )
    return dice > 0


def hindrance(pack: Pack, character: int, worse: int = -1) -> tuple[Modifier, ...]:
    """For a dog underfoot. `worse` is what hurts: 1 where a low roll is good, −3 on a d20 value."""
    return (Modifier(UNDERFOOT, worse),) if pack.plight(character).underfoot is not None else ()


def boldness(pack: Pack, character: int, better: int = 1) -> tuple[Modifier, ...]:
    """For a test of nerve, or in a game that has none, for the next roll. `lose_nerve` ends it."""
    return (Modifier(BOLD, better),) if pack.plight(character).is_bold else ()


def hampered(pack: Pack, character: int, roll: Roll, worse: int = -1) -> Roll:
    extra = hindrance(pack, character, worse)
    return replace(roll, modifiers=(*roll.modifiers, *extra)) if extra else roll


def lose_nerve(table: Table[Any], character: int) -> None:
    afflict(table, character, is_bold=False)


_UNTROUBLED = UNTROUBLED._asdict().items()


def afflict(table: Table[Any], character: int, **changes: Any) -> None:
    """Change a character's plight. With nothing to change, as when there are no dogs, nothing is told."""
    if not table.state.pack.plights and changes.items() <= _UNTROUBLED:
        return
    before = table.state.pack.plight(character)
    if (after := before._replace(**changes)) != before:
        table.tell(PlightChanged(character, after))


def _test(table: Table[Any], roll: Roll, need: int) -> bool:
    return need < NEVER and table.passes(replace(roll, target=at_least(need)))
