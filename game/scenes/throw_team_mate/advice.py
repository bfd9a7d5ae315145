"""Coaching in Throw Team-Mate, and how its dice are explained."""

from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.orders import Verb
from game.scenes.coaching.syllabus import Decision, Syllabus
from game.scenes.logbook.clerk import Clerk
from game.scenes.throw_team_mate.ordering import OrderPrompt

_LINES = {
    "place_dog": (
        "Every seat faces the same dogs. Cover the obvious landing, "
        "and keep another in mind for your own throw."
    ),
    "defence": (
        "Each tackle zone on the landing square takes 1 off his roll, "
        "and he scatters: spread out, don't bunch."
    ),
    "reroll": (
        "A spent re-roll never comes back. Save it for a late roll, "
        "when passing would nearly be the touchdown."
    ),
    "last reroll": "This is your last drive. If failing would end it, there is nothing to save this for.",
    "order": (
        "Only the one that you throw, the bullet, may score. "
        "He runs on only if he has not acted, so leave him be."
    ),
    "plan": (
        "Stars are for the plan's chance, not for the dice. Every roll that you can do without raises it."
    ),
    "move": "Make the moves that need no roll first. One failed dodge, rush or pick-up ends the whole drive.",
    "fetch": "Fetch the ball with somebody you will not throw, by a way that leaves no tackle zone.",
    "hand-off": (
        "A hand-off does not use up the catcher's action. Pick one who has not acted, out of tackle zones."
    ),
    "bullet": "Throw the one with the ball, and best of all one who has not acted: he can run when he lands.",
    "aim": (
        "He scatters three squares, so keep off the sideline and the defenders. A Quick throw fumbles less."
    ),
    "run": (
        "Each dodge and rush is one more roll to fail. A longer way with no rolls beats a short cut with one."
    ),
    "end": (
        "A touchdown is 7 points. A safe landing is 1, but not after a fumble. "
        "Spend no re-roll on a hopeless drive."
    ),
    "puzzle end": "Your stars were settled when you committed the plan. No roll since has changed them.",
    "commit": "Before you commit, try the squares round your target: one square can be worth a star.",
}


def _topic(decision: Decision) -> str:
    prompt = decision.prompt
    if decision.tag == "reroll" and decision.state.round + 1 >= decision.state.terms.drives:
        return "last reroll"
    if not isinstance(prompt, OrderPrompt):
        return decision.tag
    if prompt.bullet is not None:
        return "aim"
    if prompt.shows_odds():
        return "commit"
    if prompt.verb in (Verb.THROW, Verb.HAND_OFF):
        return "bullet" if prompt.verb == Verb.THROW else "hand-off"
    if prompt.advice.step == "run" or (prompt.advice.step == "end" and decision.tag == "order"):
        return "puzzle end" if prompt.advice.step == "end" and prompt.drive.is_puzzle else prompt.advice.step
    if prompt.selected is not None:
        return "fetch" if prompt.drive.carrier is None else "move"
    return decision.tag


_AIM = "Give the ball to a small team-mate, throw him, and run him into the end zone, all in one turn."
SYLLABUS = Syllabus(_LINES, _topic, _AIM)
CLERK = Clerk(
    {
        told.Landed: (Purpose.LANDING,),
        told.ThrowFailed: (Purpose.ALWAYS_HUNGRY, Purpose.ESCAPE, Purpose.THROW),
    }
)
