"""What the title screen says of each game. It is all that is known of them until they have been loaded."""

from typing import NamedTuple


class Bill(NamedTuple):
    title: str
    blurb: str
    figure: str
    """Whose head is on its tile."""
    sideshows: tuple[str, ...] = ()
    """The labels of its buttons in `sideshows.py`."""


MINIGAME_BILLS = {
    "git-tossing": Bill(
        "Git Tossing", "Judge the distance by eye, then throw somebody small.", "ogre-1", ("The range",)
    ),
    "snotling-500": Bill(
        "Snotling 500", "Steer, roll, and hit the wagon in front. There are no brakes.", "snotling"
    ),
    "squigiators": Bill("Squig-iators", "Drop a ball of teeth into a pit, and hope.", "squig-1"),
    "joustin": Bill("Joustin'", "Two Orcs, two boars and one jug of beer.", "orc-boss", ("Tribe ladder",)),
    "throw-team-mate": Bill(
        "Throw Team-Mate", "One turn to score. One Troll. One nervous Goblin.", "troll", ("Puzzles",)
    ),
    "dog-bowl": Bill("Dog Bowl", "Five balls. Two bowls. Live ammunition.", "hound"),
}
FESTIVAL_BILL = Bill("The Festival", "Two to four tribes, a day of games, one Dwarf's beard.", "orc-warboss")
BILLS = {**MINIGAME_BILLS, "festival": FESTIVAL_BILL}
