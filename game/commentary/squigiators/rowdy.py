"""The commentary for what only happens under Rowdy rules."""

from collections.abc import Sequence

from game.commentary.highlight import Highlight
from game.commentary.voice import counted, listed
from game.engine.events import Chose, Event
from game.rules.geometry import INCH, distance
from game.rules.squigiators.rowdy import events as told
from game.rules.squigiators.rowdy.lobs import blown_from
from game.rules.squigiators.rowdy.questions import NOTHING, PickThrow
from game.rules.squigiators.state import State

CAUSES = {"wall": "the wall", "post": "a pillar", "body": "another squig", "puffball": "the spores"}

QUIPS: dict[str, tuple[str, ...]] = {
    "bait": (
        "That's ham. Well, it's ham-shaped.",
        "Dinner is served, from a safe distance.",
        "The handler's own lunch! That's commitment.",
        "Don't ask what it was. It had a name and a small hat.",
        "Aged for six weeks in a boot. They can't resist it.",
        "Tactics! Or he dropped it.",
    ),
    "stands-bait": (
        "No squig left to feed, and it won't keep.",
        "Please do not feed the gladiators. Oh, never mind.",
        "Is that kindness, or is it near a wall?",
    ),
    "puffball": (
        "{it}'s team are taking defeat with their usual dignity.",
        "Throwing things is strictly forbidden. Puffballs are two teeth at the door.",
        "Out of the bout, but not out of ammunition!",
        "A message from {it}'s next of kin.",
        "Nobody breathe in until Thursday.",
    ),
    "puffball-wide": (
        "That's the floor taught a lesson.",
        "A warning shot, he'll say later.",
        "We'll have a lovely crop there next spring.",
    ),
    "jeer": (
        "Sportsmanship! Somebody fetch a doctor.",
        "{it}'s team settle for a rude gesture.",
        "Nothing from the stands but language.",
    ),
    "prod": (
        "A quiet word of advice from the coach.",
        "Right in the motivation!",
        "{it} can't reach the handler, so {foe} will have to do.",
        "{it} has decided that this is {foe}'s fault.",
        "Forty feet of pole, and he still looks nervous.",
        "That's what we in the trade call a team talk.",
    ),
    "prod-eaten": (
        "And that's the prod eaten. Plenty of fibre.",
        "He let go just in time. Most of him did.",
        "{it} has taken the point. And the handle.",
    ),
    "lured": (
        "{it} came here to fight, but nobody mentioned ham.",
        "Glory can wait. Lunch can't.",
        "It's obviously a trap. {it} is obviously going.",
        "The nose has taken charge, and it's the cleverest part.",
    ),
    "healed": (
        "Squig medicine: the same as squig everything else.",
        "{it} feels much better, and can't see a thing for ham.",
        "Bone and all. {it} will be a while.",
        "Never fight with your mouth full. {it} was nicely brought up.",
    ),
    "greedy": (
        "{it} wasn't even hungry.",
        "No wounds to mend. That one was purely for pleasure.",
        "Eyes shut, cheeks full, back to the room. What could go wrong?",
    ),
    "slam-stone": (
        "The masonry wins on points.",
        "{it} has found the edge of the sport.",
        "That stone has never lost a bout.",
        "{it} stopped very well there. All at once.",
    ),
    "crunch": (
        "Somebody fetch the big spatula.",
        "{it} is now a mural.",
        "They felt that one in the next cave!",
        "{it} went in round and has come out a sort of tray.",
    ),
    "slam-body": (
        "In off the red! They're all red inside.",
        "Two squigs, one spot. It was never going to work.",
        "A meeting of minds, with nothing in the way.",
    ),
    "slam-puffball": (
        "{it} has inhaled next year's harvest.",
        "Bless you!",
        "{it} will be sprouting by morning.",
    ),
    "bounces-back": (
        "Not a mark. {it} landed on the brain.",
        "Ninety per cent rubber, the rest is grudge.",
        "{it} seems to have enjoyed that.",
    ),
}


def describe(state: State, event: Event, names: Sequence[str], blanks: dict[str, str]) -> tuple[str, str]:
    """The template of the fact, and the occasion for a quip. Adds any other blanks that they need."""
    match event:
        case Chose(question=PickThrow.tag) if event.answer == NOTHING:
            return "{it}'s team throw nothing.", "jeer"
        case told.Lobbed(missile="bait"):
            occasion = "stands-bait" if event.seat in state.fallen else "bait"
            return f"{{it}}'s handler throws bait ({event.bait_left} left).", occasion
        case told.Lobbed():
            caught = [names[kick.seat] for kick in blown_from(state, event.at)]
            blanks["caught"] = listed(caught) or "nobody"
            return "{it}'s team throw a puffball. It catches {caught}.", "puffball" + "-wide" * (not caught)
        case told.Prodded(jabs_left=0):
            return "{it} is prodded at {foe}, and eats the prod.", "prod-eaten"
        case told.Prodded():
            return f"{{it}} is prodded at {{foe}} ({counted(event.jabs_left, 'jab')} left).", "prod"
        case told.Lured():
            return "{it} goes for the bait.", "lured"
        case told.Gobbled() if event.wounds > state.fighters[event.seat].wounds:
            return f"{{it}} eats the bait and heals a wound ({event.wounds} left).", "healed"
        case told.Gobbled():
            return "{it} eats the bait.", "greedy"
        case told.Tumbled():
            slides = [f'{names[each.seat]} {far}"' for each in event.flights if (far := _far(each))]
            blanks["slides"] = listed(slides)
            return "Sent flying: {slides}." * bool(slides), ""
        case told.Slammed():
            return _slam(state, event)
    return "", ""


def _far(flight: told.Flight) -> int:
    """To the nearest inch."""
    path = [at for _, at in flight.path]
    return round(sum(map(distance, path, path[1:])) / INCH)


def _slam(state: State, event: told.Slammed) -> tuple[str, str]:
    lost, cause = state.fighters[event.seat].wounds - event.wounds_left, CAUSES[event.cause]
    if not lost:
        return f"{{it}} takes no harm from {cause}.", "bounces-back"
    fact = f"{{it}} loses {counted(lost, 'wound')} to {cause} ({event.wounds_left} left)."
    occasion = "crunch" if lost > 1 else f"slam-{'stone' if event.cause in ('wall', 'post') else event.cause}"
    return fact, occasion if event.wounds_left else ""


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Slammed() if lost := state.fighters[event.seat].wounds - event.wounds_left:
            if event.by in state.fallen:
                return Highlight(event.by, "Revenge from the stands", "puffball", 2)
            if event.cause == "body":
                return Highlight(event.by, "Squig into squig", "crash", 2)
            return Highlight(event.by, "Crunch!" if lost > 1 else "Slammed", "crash", lost)
        case told.Prodded(jabs_left=0):
            return Highlight(event.seat, "Eats the prod", "prod", 1)
    return None
