"""Coaching in Squig-iators."""

from game.rules.squigiators.state import Body
from game.scenes.coaching.syllabus import CUE, Decision, Syllabus
from game.scenes.dogs.advice import DOG_LINES
from game.scenes.squigiators.rowdy.aims import ProdAim
from game.scenes.squigiators.rowdy.prompts import TrickPrompt

_LINES = DOG_LINES | {
    "place_dog": (
        "Squigs hop straight at the nearest enemy. Hide it across a rival's first hop, and off your own."
    ),
    "shoo": "The dog takes 1 off every hop, bite and save. Shoo it while no enemy is near enough to matter.",
    CUE: ("Your squig hops 2D6 at whoever is nearest, and bites. You choose only when two are equally near."),
    "toe to toe": "A Big Boss cannot leave a fight. Only a double can take the squig away, so hit it hard.",
    "pick_kit": (
        "The spear strikes first whoever charges, "
        "and the shield saves some wounds: a little better than blades."
    ),
    "pick_prey": "Go for the one with the fewest wounds left. A squig that you finish off cannot bite back.",
    "pick_foe": "Only the one that you fight strikes back, so pick whoever you are likeliest to finish off.",
    "walk_or_charge": (
        "Let him come to you: you strike back, then first in your own turn. Charge to finish him off."
    ),
    "pick_trick": (
        "Bait heals, but a full mouth is helpless: "
        "feed only out of reach. Save prods for a rival near a wall."
    ),
    "bait": 'Within 8" of your squig, it is a meal. By a wall where only a rival can smell it, it is a trap.',
    "prod": (
        "Fling him square at the nearest wall or pillar. A hard crash can cost two wounds, a graze none."
    ),
    "far prod": "A prod that falls short is a jab wasted. Let your squig hop, and prod once it is in reach.",
    "pick_throw": (
        "A puffball blows squigs straight away from it. Land it so that your victim is between it and a wall."
    ),
    "no tricks": (
        "With no trick to play, your squig picks its own way. Hope that it ends up away from the walls."
    ),
}


def _topic(decision: Decision) -> str:
    prompt = decision.prompt
    if isinstance(prompt, TrickPrompt) and decision.tag == CUE:
        return "no tricks"
    if isinstance(prompt, TrickPrompt) and decision.tag == "pick_trick" and prompt.aim:
        if isinstance(prompt.aim, ProdAim):
            return "prod" if prompt.aim.can_arrive else "far prod"
        return "bait"
    if decision.tag == CUE and decision.state.fighters[prompt.seat].body is Body.BOSS:
        return "toe to toe"
    return decision.tag


_AIM = "The last one alive in the pit wins. The hearts on each card are the wounds that it has left."
SYLLABUS = Syllabus(_LINES, _topic, _AIM)
