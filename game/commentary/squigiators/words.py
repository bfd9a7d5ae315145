"""The names of things in Squig-iators."""

from game.rules.squigiators.state import Body, Kit

KITS = {Kit.BLADES: "Two blades", Kit.SPEAR: "Spear and shield"}
KIT_BLURBS = {
    Kit.BLADES: "4 attacks in place of 3.",
    Kit.SPEAR: "Strikes first, and harder, at a new contact. Saves on a 6.",
}
BODIES = {Body.SQUIG: "squig", Body.RIDER: "rider", Body.BOSS: "Big Boss"}
CONTESTS = {"squigs": "Squigs", "hoppers": "Hoppers", "duel": "Duel"}
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def place(players: int, outlasted: int) -> str:
    """
    >>> place(4, 3), place(4, 0)
    ('1st', '4th')
    """
    return PLACES[min(max(players - 1 - outlasted, 0), len(PLACES) - 1)]
