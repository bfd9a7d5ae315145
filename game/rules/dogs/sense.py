"""Whether a stored event about dogs could have happened. A game's own `makes_sense` never sees these."""

from collections.abc import Container

from game.engine.dice import SCATTER
from game.engine.events import Chose, Event, Rolled
from game.rules.dogs import events as told
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.meeting import STARTLED_FOR
from game.rules.dogs.outing import Shoo
from game.rules.dogs.pack import Pack
from game.rules.dogs.rolls import DOG_ROLLS, DogRoll

FURTHEST = 200_000
_TABLES = (DogRoll.BUILD, DogRoll.TYPE, DogRoll.ATTITUDE)


def is_about_dogs(event: Event) -> bool:
    if isinstance(event, Rolled):
        return event.roll.purpose in DOG_ROLLS
    return isinstance(event, told.DogEvent) or (
        isinstance(event, Chose) and event.question in (PlaceDog.tag, Shoo.tag)
    )


def makes_sense(pack: Pack, characters: Container[int], event: Event) -> bool:
    """`characters` are those in play."""
    if not pack.each:
        return False
    match event:
        case Rolled(roll=roll):
            is_on_its_table = roll.purpose not in _TABLES or 1 <= event.total <= 6
            return is_on_its_table and (roll.sides == SCATTER) == (roll.purpose == DogRoll.STRAY_SHOT)
        case told.DogPlaced():
            is_his = event.dog in range(len(pack.dogs)) and pack.owner(event.dog) == event.seat
            return not pack.is_placed and is_his and max(map(abs, event.at)) < FURTHEST
        case told.DogShown():
            return event.dog in pack.known() and pack.known()[event.dog].at == event.at
        case told.DogRan() if max(map(abs, event.to)) >= FURTHEST:
            return False
        case told.PlightChanged(plight=plight):
            # A character that has left play may still be let go of.
            holders = (plight.blocked_by, plight.barked_at_by, plight.underfoot)
            return (
                (event.character in characters or event.character in dict(pack.plights))
                and all(dog in (None, *pack.shown()) for dog in holders)
                and 0 <= plight.startled <= STARTLED_FOR
            )
        case told.DogLeft() if any(event.dog in plight[:3] for _, plight in pack.plights):
            return False
    dog, character = getattr(event, "dog", None), getattr(event, "character", None)
    return dog in (None, *pack.shown()) and (character is None or character in characters)
