"""Coaching in Joustin', and how its dice are explained."""

from game.rules.joustin import events as told
from game.rules.joustin.rolls import Purpose
from game.rules.joustin.rowdy.events import Jolted
from game.scenes.coaching.syllabus import CUE, Decision, Syllabus
from game.scenes.dogs.advice import DOG_LINES
from game.scenes.joustin.rowdy.prompts import PlanPrompt
from game.scenes.logbook.clerk import Clerk

_LINES = DOG_LINES | {
    "place_dog": (
        "An Orc whom a dog stops cannot win the tilt. "
        "Hide it far out on your rival's side, to reach only his lane."
    ),
    "shoo": (
        "The dog takes 1 off each of your dice, "
        "but shooing gives your rival a free go. Do it early or not at all."
    ),
    "warcry": "Shout what you like: no die hears it. Strength and Skill win the tilt.",
    CUE: (
        "The Orc who stayed on strikes first, at +2 Strength. "
        "After that it is Initiative and dice: just cheer."
    ),
    "plan": (
        "Your boar adds 2 to one aim, and your rival can see which. "
        "Take it often, but not so often that he guards it."
    ),
    "guard": (
        "His boar tempts him one way, and his past aims show his habits. "
        "A warcry grows with each pass it is held."
    ),
    "brawl": (
        "Wallop to finish him: it leaves you wide open, so all his blows hit. Boot him into rocks or dung."
    ),
}


def _topic(decision: Decision) -> str:
    is_guarding = isinstance(decision.prompt, PlanPrompt) and decision.prompt.has_aimed
    return "guard" if is_guarding else decision.tag


_AIM = "Unseat your rival, then knock him out. The hearts on each card are the wounds that he has left."
SYLLABUS = Syllabus(_LINES, _topic, _AIM)
CLERK = Clerk(
    {told.Tilted: (Purpose.TILT,), Jolted: (Purpose.TILT,), told.Unseated: (Purpose.TILT, Purpose.SPEAR)}
)
