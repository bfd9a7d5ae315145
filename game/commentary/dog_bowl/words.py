"""The names of things in Dog Bowl."""

from game.rules.dog_bowl.actions import Attempt, Purpose
from game.rules.dog_bowl.profiles import Kind, Trait
from game.rules.dog_bowl.state import State

NICKNAMES = {
    Kind.TROOPER: (("Rivet", "Dibs", "Spanner"), ("Gasket", "Nobby", "Tuppence")),
    Kind.VETERAN: (("Old Stitch", "Gran"), ("Pension", "Sarge")),
    Kind.BERSERKER: (("Tantrum", "Decaf"), ("Kettle", "Mad Enid")),
    Kind.HOUND: (("Princess", "Mange"), ("Tiddles", "Fluffy")),
    Kind.REMOTE: (("Toaster", "Blinky"), ("Doorbell", "Clicky")),
    Kind.TAG: (("Big Skip",), ("Boiler",)),
}
"""For each seat, so that no two in a match are alike."""
PURPOSES = {
    Purpose.INITIATIVE: "Initiative",
    Purpose.SHOT: "Shot",
    Purpose.THROW: "Throw",
    Purpose.FIGHT: "Fight",
    Purpose.DODGE: "Dodge",
    Purpose.ARMOUR: "Armour",
    Purpose.GUTS: "Guts",
    Purpose.SCATTER: "Scatter",
    Purpose.DROP: "Loose ball",
}
STATS = {Purpose.INITIATIVE: "WIP", Purpose.SHOT: "BS", Purpose.FIGHT: "CC"}
"""What each attempt is rolled against, where that is not PH."""
TRAITS = {
    Trait.IRREGULAR: "Irregular",
    Trait.IMPETUOUS: "Impetuous",
    Trait.DOGGED: "Dogged",
    Trait.NO_WOUND_INCAPACITATION: "No Wound Incapacitation",
    Trait.MACHINE: "Cannot hold a ball",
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


def working(attempt: Attempt) -> str:
    """
    >>> from game.engine.dice import Modifier
    >>> working(Attempt(0, Purpose.SHOT, 11, (Modifier("Range", 3), Modifier("Cover", -3))))
    'BS 11, Range +3, Cover −3'
    """
    modifiers = [f"{label} {amount:+}".replace("-", "−") for label, amount in attempt.modifiers]
    return ", ".join([f"{STATS.get(attempt.purpose, 'PH')} {attempt.base}", *modifiers])
