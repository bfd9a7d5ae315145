"""What the luck report says."""

from collections.abc import Iterable
from random import Random

from game.engine.events import Event
from game.match.luck import UNUSUAL, Luck, Run, Verdict, luck_of
from game.match.setup import Setup

WORDS = {
    Verdict.TOO_FEW: "Too few rolls",
    Verdict.CURSED: "Truly cursed",
    Verdict.UNLUCKY: "A bit unlucky",
    Verdict.PAR: "About par",
    Verdict.MIXED: "Hot and cold",
    Verdict.LUCKY: "A bit lucky",
    Verdict.BLESSED: "Filthy lucky",
}
_QUIPS = {
    Verdict.TOO_FEW: (
        "The dice barely learned the name.",
        "Not enough here to hang a grudge on.",
        "The shaman wants more entrails.",
        "Too early to moan. Moan anyway.",
        "Case dismissed for want of dice.",
        "Hardly wore the corners off.",
    ),
    Verdict.CURSED: (
        "May complain, loudly, all evening.",
        "Has sat on a shaman at some point.",
        "Bury those dice. Deep.",
        "Even the dogs feel sorry.",
        "This was personal.",
        "Do not stand near in a storm.",
    ),
    Verdict.UNLUCKY: (
        "Good for one small sulk.",
        "A drizzle, though it will be told as a flood.",
        "May tut, but not throw things.",
        "The dice were merely rude.",
        "Half an excuse, slightly chewed.",
        "Worse happens to snotlings daily.",
    ),
    Verdict.PAR: (
        "Will need a different excuse.",
        "The dice deny everything.",
        "Whatever happened, it was earned.",
        "Try blaming the table.",
        "As ordinary as mud.",
        "The gods were looking elsewhere.",
    ),
    Verdict.MIXED: (
        "Kissed by one god, kicked by the other.",
        "Found a coin, fell down the well.",
        "One boot in the gravy, one in the fire.",
        "May gloat and sulk by turns.",
        "The dice could not agree either.",
        "Will only ever mention one half.",
    ),
    Verdict.LUCKY: (
        "Will be calling it tactics.",
        "Owes the dice a small drink.",
        "Trod in something fortunate.",
        "A following wind, source unknown.",
        "Smug, but within the law.",
        "Got the mushroom without the maggot.",
    ),
    Verdict.BLESSED: (
        "Check those sleeves.",
        "Fell in the midden, came up with a pie.",
        "Somebody bite those dice.",
        "Should leave by the back gate.",
        "Has a god's ear, probably in a jar.",
        "No one is to clap.",
    ),
}


def luck_word(setup: Setup, events: Iterable[Event]) -> list[str]:
    """Two or three words for each seat."""
    return [WORDS[seat.verdict] for seat in luck_of(setup, events).seats]


def quip(setup: Setup, seat: int, verdict: Verdict) -> str:
    """The same each time, and no two seats share one."""
    quips = _QUIPS[verdict]
    return quips[(Random(setup.flavour()).randrange(len(quips)) + seat) % len(quips)]


def counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def signed(amount: float) -> str:
    return f"{amount:+,.1f}".removesuffix(".0").replace("-", "−") if abs(amount) >= 0.05 else "0"


def pips(surplus: float) -> str:
    return f"{signed(surplus)} pip{'s' * (abs(surplus) != 1)}"


def tests_line(run: Run) -> str:
    return f"{run.score:,} of {run.count:,}, expected {run.par:,.1f}" if run.count else "No such rolls"


def plain_line(run: Run) -> str:
    if not run.count:
        return "No plain dice"
    surplus = pips(run.surplus) if run.surplus else "Dead level"
    return f"{surplus} on {counted(run.count, 'die', 'dice')}"


def rarity(run: Run) -> str:
    if not run.is_telling:
        return "Too few to tell" if run.count else ""
    way = "well" if run.surplus >= 0 else "badly"
    if run.tail > 1 / 3:
        return "Nothing odd in that"
    if run.tail < 1e-6:
        return f"Not 1 in a million does so {way}"
    return f"About 1 in {float(f'{round(1 / run.tail):.2g}'):,.0f} does so {way}"


def small_print(luck: Luck) -> str:
    seats = len(luck.seats)
    crowd = f" Among {seats} seats, it happens more often." * (seats > 1)
    return (
        f"Fair dice make a seat filthy lucky or truly cursed up to 1 time in {1 / UNUSUAL:.0f}.{crowd}\n"
        "Play stops when somebody wins, and one roll leads to another, so all these odds are rough."
    )
