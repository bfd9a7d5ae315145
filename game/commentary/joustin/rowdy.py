"""What is said of the things that only happen under Rowdy rules."""

from collections.abc import Sequence

from game.commentary.highlight import Highlight
from game.commentary.voice import listed
from game.engine.dice import Roll
from game.engine.events import Event, Rolled
from game.rules.joustin import events as classic
from game.rules.joustin.rolls import SEATS, rival
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.junk import Junk
from game.rules.joustin.rowdy.rolls import BOAR, BOAR_BONUS, GRUDGE, SHIELD, WARCRY, RowdyPurpose, favoured_by
from game.rules.joustin.rowdy.state import Move, RowdyState, Zone

GAITS = {Zone.HEAD: "bucking", Zone.BELLY: "steady", Zone.BOOTS: "rooting"}
"""How a boar is running, by the aim that it favours."""
ROLL_TITLES: dict[str, str] = {
    RowdyPurpose.JUNK: "The junk",
    RowdyPurpose.BOAR: "Boar",
    RowdyPurpose.BOOT: "Force of the boot",
}

_LANDINGS: dict[Junk | None, tuple[str, str, str]] = {
    Junk.ROCKS: ("hits the rocks, and loses a wound ({left} left)", "rocks", "Hits the rocks"),
    Junk.DUNG: ("sticks in the dung, wide open", "dung", "Head first in the dung"),
    Junk.HAY: ("bounces off the hay, and is first on his feet", "hay", "Bounces off the hay"),
    Junk.BEER: ("bursts the beer barrel, and has a warcry to spend", "soaked", "Bursts the beer barrel"),
    None: ("lands in the dirt", "dirt", ""),
}
"""The fact, the occasion and the highlight."""


def roll_result(rolled: Rolled) -> str:
    if rolled.roll.purpose == RowdyPurpose.BOAR:
        return GAITS[favoured_by(rolled.faces[0])]
    return "dumped" if rolled.roll.purpose == RowdyPurpose.JUNK else str(rolled.total)


def tilt_terms(roll: Roll) -> list[tuple[str, int]]:
    """What is added to a tilt, with the Orc's own two stats as one and any dog's doings as another."""
    ours, extras = (BOAR, SHIELD, WARCRY, GRUDGE), roll.modifiers[2:]
    dog = sum(amount for label, amount in extras if label not in ours)
    own = sum(amount for _, amount in roll.modifiers[:2])
    return [("Stats", own), *(each for each in extras if each.label in ours), *[("Dog", dog)] * bool(dog)]


def tilt_sum(roll: Roll) -> str:
    return " ".join(["D6", *(f"{'−' if n < 0 else '+'} {abs(n)}" for _, n in tilt_terms(roll))])


def describe(state: RowdyState, event: Event, names: Sequence[str]) -> tuple[str, str] | None:
    """The fact and the occasion for a quip, or None if Classic's words will do."""
    seat = getattr(event, "seat", 0)
    orc = names[seat]
    match event:
        case told.JunkDumped():
            piles = sorted(event.piles, key=lambda pile: pile.x)
            left, right = ([pile.junk for pile in piles if pile.x * way > 0] for way in (-1, 1))
            return f"Junk lies ready: {listed(left)} to the left; {listed(right)} to the right.", ""
        case told.BoarsSettled():
            helps = (f"{names[each]} at the {event.favoured[each]}" for each in SEATS)
            return f"The boars give +{BOAR_BONUS} to {' and to '.join(helps)}.", ""
        case told.Bellowed():
            gain = "to his tilt" if state.is_mounted else "Attacks"
            occasion = "squeaked" if event.bonus == 1 else "bellowed"
            return f"{orc} lets out his warcry: +{event.bonus} {gain}.", occasion
        case told.Revealed():
            plans = zip(names, event.showings, strict=True)
            return " ".join(f"{n} aims at the {p.aim} and guards his {p.guard}." for n, p in plans), ""
        case told.Blocked():
            is_mutual = state.seen[-1][seat].aim == state.seen[-1][rival(seat)].guard
            occasion = "blocked" if not is_mutual else "both-blocked" if seat else ""
            return f"{orc} blocks. His dented shield is worth {event.shield_left}.", occasion
        case told.Jolted():
            occasion = {0: "", 1: "clinging"}.get(event.grip_left, "jolted")
            return f"{orc} loses the tilt by {event.margin} ({event.grip_left} grip left).", occasion
        case classic.Unseated() if state.winner is None:
            return f"{orc} is knocked off his boar.", ""
        case told.Landed():
            fact, occasion, _ = _LANDINGS[event.junk]
            return f"{orc} {fact.format(left=event.wounds_left)}.", occasion
        case told.WoundUp(move=Move.CHOP):
            return f"{orc} {'charges, and ' * bool(state.charge_bonus(seat))}chops.", ""
        case told.WoundUp(move=Move.WALLOP):
            return f"{orc} swings a wallop, and leaves himself wide open.", "wallop"
        case told.WoundUp():
            return f"{orc} puts the boot in.", "boot"
    return None


def highlight(event: Event) -> Highlight | None:
    match event:
        case told.Bellowed() if event.bonus > 1:
            return Highlight(event.seat, "Lets out his warcry", "warcry", 1)
        case told.Blocked():
            return Highlight(event.seat, "Reads the spear", "shield", 1)
        case told.Jolted() if event.grip_left == 1:
            return Highlight(event.seat, "Barely hangs on", "fist", 2)
        case told.Landed(junk=Junk() as junk):
            return Highlight(event.seat, _LANDINGS[junk][2], f"junk-{junk}", 2)
    return None
