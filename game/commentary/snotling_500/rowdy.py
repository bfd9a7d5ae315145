"""The facts, the quips and the big moments that only a Rowdy race has."""

from collections.abc import Sequence

from game.commentary.highlight import Highlight
from game.commentary.snotling_500 import words
from game.commentary.voice import counted, listed
from game.engine.events import Chose, Event, Rolled
from game.rules.geometry import INCH, distance, inches
from game.rules.snotling_500 import events as classic
from game.rules.snotling_500.course import Purpose
from game.rules.snotling_500.rowdy import events as told
from game.rules.snotling_500.rowdy.effort import HOTTEST, STRAIN, Effort, swerve
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.rowdy.reckoning import SCRAPE
from game.rules.snotling_500.state import State

FLYING = 13 * INCH
HEATS = ("cool", "hot", "red hot")
_DOING: dict[str, str] = {Effort.COAST: "coasts", Effort.PUMP: "pumps", Effort.MAD: "pumps like mad"}

QUIPS: dict[str, tuple[str, ...]] = {
    "coast": (
        "{wagon} has stopped for a sandwich, without stopping.",
        "Feet up on {wagon}. It's called tactics.",
        "The crew of {wagon} blow on the pump. Two of them catch fire.",
        "{wagon} is letting the planet do the work.",
    ),
    "red-hot": (
        "You could fry an egg on that pump. {wagon} is, in fact.",
        "{wagon} smells of toast. They didn't bring any toast.",
        "That glow is {wagon}'s pump. Or the pumper.",
    ),
    "blew": (
        "There goes the handle! And there goes whoever was holding it.",
        "{wagon} asked the pump for everything, and got it in the face.",
        "BANG! That's the sound of {wagon} finding the limit.",
        "The pump has handed in its notice.",
        "It said 'do not exceed' on the side. If only they could read.",
    ),
    "jump": (
        "{wagon} is airborne! It handles much better up there.",
        "Is it a bird? No. Birds land on purpose.",
        "{wagon} takes off, still pumping. Nobody has told them.",
        "All four wheels off the ground, and nearly all in the same direction!",
        "Lovely jump! The crew will be down in a moment.",
    ),
    "mud": (
        "{wagon} has found the mud. We hope it's mud.",
        "That's the first bath {wagon} has ever had.",
        "{wagon} is now a boat, and not a good one.",
        "Glorious stuff. We lost a whole heat in there last year.",
    ),
    "glance": (
        "{wagon} uses the scenery to steer. It's the only way that works.",
        "Just a kiss from {wagon}. It leaves some teeth behind.",
        "In off the cushion!",
    ),
    "shunt": (
        "{wagon} gives {victim} directions.",
        "{victim} was parked there. WAS.",
        "Rubbing is racing, and that was most of a massage.",
        "{victim} gets a free move. Not one anybody would choose.",
    ),
    "pile-up": (
        "It's skittles! {wagon} gets the lot!",
        "One into the next into the next. The insurers have gone home.",
    ),
    "in-pieces": (
        "{wagon} is now available as a kit. The pit crew have lost the instructions.",
        "{wagon} takes a short break, in several places.",
        "The crew are fine! They bounce. It's why we use them.",
        "Nobody take any firewood! They'll be wanting that back.",
    ),
    "rebuilt": (
        "{wagon} is back! Some of it is the fence.",
        "Rebuilt from memory, by Snotlings, who haven't any.",
        "Same wagon, new order.",
        "The pit crew have made {wagon} again, and a small chair.",
    ),
    "shared": (
        "A dead heat! They'll have half the beard each.",
        "Nothing between them! We've looked. Saw the prize in two.",
    ),
    "nightfall": ("It's dark, and the flagman's tea is ready. Whoever's in front can have it.",),
}

GRUNTS = {
    Effort.COAST: ("Tea break!", "Ahhh.", "Wake me at da end.", "Blow on it!"),
    Effort.MAD: ("FASTER!", "PUMP PUMP PUMP!", "Me arms!", "WAAAGH!"),
}
WHOOPS = ("I can see me hole!", "Wheeee!", "Flap! FLAP!", "Where's da floor?")


def roll_result(rolled: Rolled) -> str | None:
    if rolled.roll.purpose == STRAIN:
        return "holds" if rolled.passed else "blows!"
    if rolled.roll.purpose == Purpose.SPEED:
        return f"{'swerve! ' * bool(swerve(rolled.faces))}{inches(max(0, rolled.total) * INCH)}"
    return None


def describe(
    state: State, event: Event, blanks: dict[str, str], names: Sequence[str]
) -> tuple[str, str] | None:
    """The template of the fact and the occasion for a quip, or None if Classic's will do."""
    match event:
        case Chose(question=Drive.tag, answer=(str(effort), int(heading))):
            return f"{{wagon}} {_DOING[effort]}, {words.bearing(heading)}.", ""
        case classic.Veered(heading=0):
            return "{wagon} swerves, and ends up straight.", ""
        case classic.Veered():
            return f"{{wagon}} swerves, and goes {words.bearing(event.heading)}.", ""
        case told.Rested():
            wagon = state.wagons[event.wagon]
            done = ["cool the pump"] * (wagon.heat > 0) + ["patch a wound"] * (event.wounds > wagon.wounds)
            return f"The crew {listed(done)}." if done else "", "coast"
        case told.Heated() if event.heat > state.wagons[event.wagon].heat:
            return f"{{wagon}}'s pump is {HEATS[event.heat]}.", "red-hot" if event.heat == HOTTEST else ""
        case told.PumpBlew() if state.wagons[event.wagon].wounds == 1:
            return "{wagon}'s pump blows, and takes the wagon with it.", "blew"
        case told.PumpBlew():
            return "{wagon}'s pump blows: a wound, and only one die.", "blew"
        case told.Careered():
            return _move(state, event, blanks, names)
        case classic.Damaged(wounds_left=0):
            return "{wagon} is wrecked, and will spend a turn being rebuilt.", "in-pieces"
        case told.Rebuilt():
            return "The pit crew rebuild {wagon}.", "rebuilt"
        case classic.RaceEnded(leaders=leaders) if leaders:
            blanks["wagon"] = listed([words.wagon_name(state, names, each) for each in leaders])
            if not state.has_crossed(leaders[0]):
                return "Night falls on the race. In front: {wagon}.", "nightfall"
            if len({state.wagons[each].owner for each in leaders}) > 1:
                return "{wagon} finish level.", "shared"
    return None


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Careered() if len(event.trails) > 2:
            said = "Causes a pile-up", "crash", 3
        case told.Careered() if event.jumps:
            said = "Jumps a ramp", "ramp", 1
        case told.Careered() if len(event.trails) > 1 and not any(knock.is_ram for knock in event.knocks):
            said = "Shunts a wagon", "wagon", 1
        case told.PumpBlew():
            said = "Blows the pump", "flame", 2
        case told.Rebuilt():
            said = "Rebuilt", "spanner", 1
        case _:
            return None
    return Highlight(state.wagons[event.wagon].owner, *said)


def _move(state: State, went: told.Careered, blanks: dict[str, str], names: Sequence[str]) -> tuple[str, str]:
    (_, path), *shunted = went.trails
    gone = round(distance(path[0].at, path[-1].at))
    glanced = [k.into for k in went.knocks if k.wagon == went.wagon and k.other is None and k.force < SCRAPE]
    is_muddy = any(
        not sample.lift and distance(sample.at, centre) < radius
        for centre, radius in state.track.mud
        for sample in path
    )
    blanks["victim"] = listed([words.wagon_name(state, names, trail.wagon) for trail in shunted])
    deeds = {
        "jump": f"takes {counted(went.jumps, 'jump')}" if went.jumps > 1 else "jumps" * went.jumps,
        "glance": f"glances off {words.BARRIERS[glanced[0]]}" if glanced else "",
        "mud": "ploughs through mud" * is_muddy,
        "pile-up" if len(shunted) > 1 else "shunt": "shunts {victim}" if shunted else "",
    }
    fact = listed([f"moves {inches(gone)}", *filter(None, deeds.values())])
    # A ram or a crash gets its own remark.
    is_upstaged = any(
        knock.is_ram or (knock.other is None and knock.force >= SCRAPE) for knock in went.knocks
    )
    occasions = [name for name, deed in deeds.items() if deed] or ["flying" if gone >= FLYING else ""]
    occasion = occasions[-1 if shunted else 0]
    return f"{{wagon}} {fact}.", "" if is_upstaged else occasion
