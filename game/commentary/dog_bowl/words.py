"""The names of things in Dog Bowl."""

import re

from game.engine.dice import Modifier
from game.rules.dog_bowl.actions import Attempt, Purpose
from game.rules.dog_bowl.attempts import SPECULATIVE
from game.rules.dog_bowl.balls import DIRECTIONS
from game.rules.dog_bowl.profiles import Kind, Profile, Trait
from game.rules.dog_bowl.state import State
from game.rules.geometry import inches
from game.rules.numerals import signed

NICKNAMES = {
    Kind.TROOPER: (("Rivet", "Dibs", "Spanner"), ("Gasket", "Nobby", "Tuppence")),
    Kind.VETERAN: (("Old Stitch", "Gran"), ("Pension", "Sarge")),
    Kind.BERSERKER: (("Tantrum", "Decaf"), ("Kettle", "Mad Enid")),
    Kind.HOUND: (("Princess", "Mange"), ("Tiddles", "Fluffy")),
    Kind.REMOTE: (("Toaster", "Blinky"), ("Doorbell", "Clicky")),
    Kind.TAG: (("Big Skip",), ("Boiler",)),
}
"""For each seat, so that no two in a match are alike."""
_WOMEN = frozenset({"Gran", "Mad Enid", "Princess"})
_HERS = {"he": "she", "him": "her", "his": "her", "himself": "herself"}
_HERS |= {his.title(): hers.title() for his, hers in _HERS.items()}
_PRONOUN = re.compile(rf"\b({'|'.join(_HERS)})\b")
PURPOSES = {
    Purpose.INITIATIVE: "First turn",
    Purpose.SHOT: "Shot",
    Purpose.THROW: "Throw",
    Purpose.FIGHT: "Fight",
    Purpose.DODGE: "Dodge",
    Purpose.ARMOUR: "Armour",
    Purpose.GUTS: "Nerve",
    Purpose.SCATTER: "Stray throw",
    Purpose.DROP: "Loose ball",
}
STATS = {Purpose.INITIATIVE: "WIP", Purpose.SHOT: "BS", Purpose.FIGHT: "CC"}
"""The rulebook's name for what each attempt is rolled against, where that is not PH."""
TRAITS = {
    Trait.IRREGULAR: "Irregular",
    Trait.IMPETUOUS: "Impetuous",
    Trait.DOGGED: "Dogged",
    Trait.NO_WOUND_INCAPACITATION: "No Wound Incapacitation",
    Trait.MACHINE: "Cannot hold a ball",
}
TRAIT_EFFECTS = {
    Trait.IRREGULAR: "Keeps his order to himself.",
    Trait.IMPETUOUS: "Gets a free run at the nearest enemy, but no cover.",
    Trait.DOGGED: "Sees out the turn after his last wound.",
    Trait.NO_WOUND_INCAPACITATION: "Fights on after his last wound.",
    Trait.MACHINE: "Cannot hold a ball.",
}


def nickname(state: State, model: int) -> str:
    seat, profile = state.seat_of(model), state.profile(model)
    if profile.name:
        return profile.name
    place = sum(state.profile(other).kind is profile.kind for other in state.team(seat) if other < model)
    names = NICKNAMES[profile.kind][seat]
    return names[place] if place < len(names) else f"{names[0]} {place + 1}"


def full_name(state: State, model: int) -> str:
    """As in "Rivet the Trooper"."""
    return f"{nickname(state, model)} the {state.profile(model).title}"


def said_of(state: State, model: int, text: str) -> str:
    """Words written with "he", as they are said of this model. Every pronoun in them must be the model's."""
    name = nickname(state, model).rstrip(" 0123456789")
    return _PRONOUN.sub(lambda his: _HERS[his[0]], text) if name in _WOMEN else text


def working(attempt: Attempt) -> str:
    """
    >>> from game.engine.dice import Modifier
    >>> working(Attempt(0, Purpose.SHOT, 11, (Modifier("Range", 3), Modifier("Cover", -3))))
    'Skill 11, Range +3, Cover −3'
    """
    (skill, base), *modifiers = parts_of(attempt)
    return ", ".join([f"{skill} {base}", *(f"{label} {signed(amount)}" for label, amount in modifiers)])


def parts_of(attempt: Attempt) -> tuple[Modifier, ...]:
    """What its value is added up from, in words that need no rulebook."""
    skill = Modifier("Nerve" if attempt.purpose is Purpose.INITIATIVE else "Skill", attempt.base)
    return skill, *(
        Modifier("Lob", each.amount) if each == SPECULATIVE else each for each in attempt.modifiers
    )


def needs(value: int) -> str:
    return f"needs {value} or less" if value > 0 else "cannot succeed"


def bearing(face: int, is_from_centre: bool = False) -> str:
    """Roughly where a scatter die sends the ball. A 1 is at the centre, or from there at the far bowl.

    >>> [bearing(face) for face in (1, 10, 13, 6)]
    ['inwards', 'inwards', 'sideways', 'outwards']
    """
    steps = min((face - 1) % DIRECTIONS, (1 - face) % DIRECTIONS)
    ahead, behind = ("forwards", "backwards") if is_from_centre else ("inwards", "outwards")
    return ahead if steps < 2 else "sideways" if steps < 4 else behind


def pace(profile: Profile) -> str:
    """Only a dog leaves a model with a move of nothing."""
    first, second = profile.mov
    if not first:
        return "A dog has stopped all moves."
    return (
        f"Moves {inches(first)}, then {inches(second)}." if second else f"Can only back away {inches(first)}."
    )
