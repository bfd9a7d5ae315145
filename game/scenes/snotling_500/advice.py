"""Coaching in the Snotling 500, and how its dice are explained."""

from game.rules.common_rolls import SCATTERING
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import Purpose
from game.rules.snotling_500.questions import Steer
from game.rules.snotling_500.rowdy.events import Careered
from game.rules.snotling_500.rowdy.questions import Drive
from game.scenes.coaching.syllabus import Decision, Syllabus
from game.scenes.dogs.advice import DOG_LINES
from game.scenes.logbook.clerk import Clerk

_LINES = DOG_LINES | {
    "place_dog": (
        "Hide the dog early in a rival's lane, before he has had room to drift, and well clear of your own."
    ),
    "shoo": (
        'The dog costs 1" a move, and shooing costs a whole move. It pays only with over 35" still to go.'
    ),
    "pick_lane": (
        "Take a clear lane away from the walls. Lanes lower down move later, so they get the last ram."
    ),
    "steer": (
        "Straight gains the most ground. Turn only to miss the scenery, "
        "or to hit a rival's tail: rams often wreck."
    ),
    "steer clear": (
        "You may point any way now. "
        "Take the smallest turn that clears what you hit, or you will hit it again."
    ),
    "drive": (
        "Pumping like mad is a good bet on a cool pump and a bad one on a hot. "
        "Coast after a long move to cool it."
    ),
    "drive clear": (
        "After a bump you may point any way at any effort. Find open track before you spend the pump on it."
    ),
}


def _topic(decision: Decision) -> str:
    match decision.question:
        case Steer(lock=lock) if lock > 90:
            return "steer clear"
        case Drive(is_free=True):
            return "drive clear"
    return decision.tag


_AIM = "The race ends with the round in which a wagon crosses the line, and the one furthest past it wins."
SYLLABUS = Syllabus(_LINES, _topic, _AIM)
CLERK = Clerk(
    dict.fromkeys(
        (told.WagonMoved, told.Crashed, told.Rammed, told.BrokeDown, told.CrossedLine, Careered),
        (Purpose.SPEED, SCATTERING),
    )
)
