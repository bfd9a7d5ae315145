"""The names of things in Squig-iators."""

from game.commentary.voice import counted
from game.rules.squigiators.state import Body, Kit, State

KITS = {Kit.BLADES: "Two blades", Kit.SPEAR: "Spear and shield"}
KIT_BLURBS = {
    Kit.BLADES: "One attack more.",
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


def loss(had: int, left: int) -> str:
    """The dice of a finishing blow may show more wounds than there were to lose.

    >>> loss(3, 1), loss(1, 0), loss(2, 0)
    ('2 wounds (1 left)', 'the only wound left', 'the last 2 wounds')
    """
    if left:
        return f"{counted(had - left, 'wound')} ({left} left)"
    return "the only wound left" if had == 1 else f"the last {had} wounds"


def own_stat_lines(state: State) -> str:
    """To follow another sentence. Nothing, in a pit that has the usual ones."""
    if not state.pit.has_own_stat_lines:
        return ""
    lines = {"Squigs here have": state.terms.squig}
    if state.terms.contest != "squigs":
        lines["A Big Boss has"] = state.terms.boss
    return "".join(
        f" {who} Skill {it.weapon_skill}, Strength {it.strength}, Toughness {it.toughness}, "
        f"Wounds {it.wounds} and Attacks {it.attacks}."
        for who, it in lines.items()
    )
