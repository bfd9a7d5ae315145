"""What is said of stray dogs, in any game. A hidden dog is never among the events that are heard."""

from collections.abc import Mapping

from game.engine.events import Event, Rolled
from game.rules.dogs import events as told
from game.rules.dogs.pack import Build, Outcome, Pack, Plight, Temper
from game.rules.dogs.rolls import DogRoll, attitudes, by_thirds, is_double

ROLLS: Mapping[str, str] = {
    DogRoll.BUILD: "The dog's build",
    DogRoll.TYPE: "The dog's type",
    DogRoll.ATTITUDE: "What the dog does",
    DogRoll.BITE: "The dog bites",
    DogRoll.BITE_WOUND: "The bite wounds",
    DogRoll.HIT: "To hit the dog",
    DogRoll.WOUND: "To wound the dog",
    DogRoll.RUN: "The dog runs",
    DogRoll.MISFIRE: "A double fires the weapon",
    DogRoll.STRAY_SHOT: "The stray shot",
}

OUTCOMES = {
    Outcome.ATTACKS: "The dog goes for {who}.",
    Outcome.BLOCKS: "The dog bars the way of {who}.",
    Outcome.BARKS: "The dog barks at {who}, and any surprise is lost.",
    Outcome.WHINES: "The dog whines, and {who} stops to make a fuss of it, helpless.",
    Outcome.TRIPS: "The dog trips {who}.",
    Outcome.UNDERFOOT: "The dog gets under the feet of {who}, and stays there.",
    Outcome.RUNS: "The dog bolts from {who}, yelping, and any surprise is lost.",
    Outcome.HIDES: "The dog hides from {who}.",
    Outcome.SUBMITS: "The dog rolls over for {who}, who feels mighty.",
}

HIGHLIGHTS = {
    Outcome.ATTACKS: ("A dog attacks", 2),
    Outcome.TRIPS: ("Tripped by a dog", 2),
    Outcome.WHINES: ("Stops to pet a dog", 1),
    Outcome.BLOCKS: ("A dog bars the way", 1),
}
"""The label and the weight of each outcome that is a big moment."""

QUIPS: Mapping[str, tuple[str, ...]] = {
    "dogs-hidden": (
        "The groundsman says there are no dogs. The groundsman is up a tree.",
        "I am told that the ground is growling for ordinary reasons.",
        "Somebody has had my sausages, and he had help.",
    ),
    "dog-shown": (
        "A dog on the field! It has no ticket, and nobody is asking.",
        "Some of the scenery has a tail.",
        "Whose dog is that? Everybody is studying the sky.",
        "And here is the best-groomed competitor we have seen all day.",
    ),
    "dog-attacks": (
        "It only wants to play. The game is called Ankles.",
        "{who} has been mistaken for lunch. An easy mistake.",
        "Its bark was not worse.",
    ),
    "dog-blocks": (
        "Finest defending of the day, and it works for biscuits.",
        "{who} does not know the password. The password is ham.",
        "That is its bit of ground. It has signed it, twice.",
    ),
    "dog-barks": (
        "They heard that in the next valley, and they have complained.",
        "So much for creeping up on anybody.",
        "It has one opinion, and it is sharing it.",
    ),
    "dog-whines": (
        "It has done the eyes. {who} never stood a chance.",
        "Who's a good boy? Not now, {who}!",
        "All that training, undone by one damp nose.",
    ),
    "dog-trips": (
        "A clean tackle. It played the legs and never looked at anything else.",
        "{who} is inspecting the ground, closely and at speed.",
        "It just wanted to be near you. Under you, ideally.",
    ),
    "dog-underfoot": (
        "{who} has a dog now. That is how it happens.",
        "Six legs between them, and no agreement.",
        "It is helping. You can tell by how much worse things are.",
    ),
    "dog-runs": (
        "Nobody touched it! It is telling everyone that they did.",
        "There goes the fastest thing at this festival.",
        "It got one sniff of {who}, and I cannot blame it.",
    ),
    "dog-hides": (
        "It cannot see us, so we cannot see it. Play along.",
        "A master of disguise, apart from the back half.",
        "It will be a different dog when it comes out. We all say that.",
    ),
    "dog-submits": (
        "At last, somebody who respects {who}.",
        "{who} has outranked a dog, and will be unbearable.",
        "Four paws in the air: a unanimous vote.",
    ),
    "dog-left": (
        "It is quite all right. It has gone to find a lawyer.",
        "Off it goes, to a better class of bin.",
        "The crowd is booing. The crowd liked the dog best.",
    ),
    "dog-misfire": (
        "It went off by itself! It usually takes {who} three tries.",
        "Everybody duck. Sorry: everybody should have ducked.",
    ),
}


def plight_words(plight: Plight) -> list[str]:
    """What a character is labouring under, a word or two for each."""
    labels = {
        "Helpless": plight.is_helpless,
        "Down": plight.is_down,
        "Blocked": plight.blocked_by is not None,
        "Dog underfoot": plight.underfoot is not None,
        "No surprise": plight.startled > 0,
        "Bold": plight.is_bold,
    }
    return [label for label, holds in labels.items() if holds]


def roll_result(rolled: Rolled, temper: Temper | None) -> str:
    """`temper` is that of the dog being met."""
    total = rolled.total
    match rolled.roll.purpose:
        case DogRoll.BUILD:
            return by_thirds(tuple(Build), total)
        case DogRoll.TYPE:
            return by_thirds(tuple(Temper), total)
        case DogRoll.ATTITUDE if temper:
            return by_thirds(attitudes(temper), total)
        case DogRoll.BITE | DogRoll.HIT:
            return "hits" if _succeeds(rolled) else "misses"
        case DogRoll.BITE_WOUND | DogRoll.WOUND:
            return "wounds" if _succeeds(rolled) else "no harm"
        case DogRoll.MISFIRE:
            return "bang!" if is_double(total) else "safe"
        case DogRoll.STRAY_SHOT:
            return f"{total}°"
    return str(total)


def describe(pack: Pack, event: Event) -> tuple[str, str]:
    """The template of the fact, with {who} and {owner}, and the occasion for a quip."""
    match event:
        case told.DogsHidden():
            return "The dogs are hidden.", "dogs-hidden"
        case told.DogShown():
            return f"A {event.build} dog is found. {{owner}} hid it.", "dog-shown"
        case told.DogReacted():
            return OUTCOMES[event.outcome], f"dog-{event.outcome}"
        case told.DogStruck():
            return (
                "{who} spends the turn shooing the dog." if event.is_shooed else "{who} swipes at the dog.",
                "",
            )
        case told.WeaponWentOff():
            return "{who}'s weapon goes off.", "dog-misfire"
        case told.DogLeft():
            return "The dog leaves.", "dog-left"
        case told.PlightChanged(plight=plight) if pack.plight(event.character).is_down and not plight.is_down:
            return "{who} gets up.", ""
    return "", ""


def _succeeds(rolled: Rolled) -> bool:
    return rolled.total > 0 if rolled.passed is None else rolled.passed
