"""Coaching in Git Tossing, and how its dice are explained."""

from game.rules.git_tossing import events as told
from game.rules.git_tossing.questions import PickSpot, UseLuck
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.rowdy import events as rowdy
from game.scenes.coaching.syllabus import CUE, Decision, Syllabus
from game.scenes.dogs.advice import DOG_LINES
from game.scenes.git_tossing.rowdy.aiming import RowdyAimPrompt
from game.scenes.logbook.clerk import Clerk

_LINES = DOG_LINES | {
    "place_dog": (
        "Rivals land far from their own corners. Hide it there, off your own line: it bites your gits too."
    ),
    "place_obstacle": (
        "Corners are picked afterwards, so any pit may end up in your way. Long tosses cross the middle."
    ),
    "pick_corner": "Long tosses land along your diagonal. If the field has pits, take the clearest one.",
    "choose_advantage": (
        'Strongarm adds a range die, 3.5" on average. Eagle Eyes cannot save a spot that is out of range.'
    ),
    "use_sauce": (
        "The jar works once a contest, and less than half the time. "
        "Save it for a dangerous rival's last toss."
    ),
    "use_luck": (
        "Re-rolls are few, and the new die stands. Spend one where it could make or save your best toss."
    ),
    "range luck": (
        "A range die of 1 or 2 is well worth a re-roll. Then pick a spot a little inside your range."
    ),
    "luck or technique": (
        "Re-roll a range die of 1 or 2. Then think of wings in a tailwind, or the slingshot in a headwind."
    ),
    "pick_spot": (
        "Judge by the field's stated size. Only your best toss counts: bank a safe one, then get greedy."
    ),
    "honest spot": (
        "Guessing short always costs, but up to 1\" over is free. Judge by the field's size, and round up."
    ),
    "where_to_run": (
        "The score is measured from your corner, so run straight away from it, clear of pits and the edge."
    ),
    "encourage": (
        "A re-roll can make things worse. Take one only if its average suits you better than what is there."
    ),
    "choose_technique": (
        "One technique a contest: wings in a tailwind, slingshot in a headwind, cannon on a poor range."
    ),
    "point_cannon": (
        "Point it down the longest stretch of field, clear of pits: a shot that overshoots scores nothing."
    ),
    "have_a_word": (
        "A bribe beats silence, a call beats a bribe, silence beats a call. Who needs those inches to win?"
    ),
    CUE: "Winners keep their advantages and gain another, so aim your sauce and your squashes at them.",
}


def _topic(decision: Decision) -> str:
    question, terms = decision.question, decision.state.terms
    # Under Rowdy rules one panel takes the luck, the technique and the aim.
    tag = decision.prompt.task if isinstance(decision.prompt, RowdyAimPrompt) else decision.tag
    is_range_luck = isinstance(question, UseLuck) and question.rolls[0].roll.purpose == Purpose.RANGE
    if tag == PickSpot.tag and terms.honest_guess:
        return "honest spot"
    if is_range_luck and tag != "point_cannon":
        return "range luck" if tag == UseLuck.tag else "luck or technique"
    return tag


_AIM = "The longest single toss wins. Only your best one counts, so it is worth a gamble."
SYLLABUS = Syllabus(_LINES, _topic, _AIM)
CLERK = Clerk(
    {
        told.SpotMeasured: (Purpose.RANGE,),
        told.LuckSpent: (),
        rowdy.TechniqueUsed: (),
        rowdy.GitDrifted: (Purpose.WIND, Purpose.GUST),
        rowdy.GitSkidded: (),
        rowdy.GitBowled: (),
        told.TossScored: (
            Purpose.SAUCE,
            Purpose.RANGE,
            Purpose.EAGLE_EYES,
            Purpose.SHORTFALL,
            Purpose.FUSE,
            Purpose.POWDER,
            Purpose.LANDING,
            Purpose.STUPIDITY,
            Purpose.STAGGER,
            Purpose.SCATTER,
        ),
        told.ShoutingEnded: (Purpose.SHOUT,),
    },
    lasting=(Purpose.WIND, Purpose.GUST),
)
