"""What the board says at each point of the Festival."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.commentary.festival import words
from game.commentary.voice import listed, ordinal
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.events import EventEnded
from game.rules.festival.programme import Fixture
from game.rules.festival.standings import PLACE_POINTS, TEETH_A_POINT, payout, places_of
from game.rules.festival.state import Bet, Phase, State
from game.scenes.festival.board import Billing, Line, Notice, Turn
from game.stage.theme import BAD, CREAM, FADED_CREAM, GOLD, GOOD

Names = Sequence[str]


class _Bill(NamedTuple):
    aim: str
    star: Turn
    foil: Turn


_BILLS = {
    "git-tossing": _Bill(
        "The longest toss wins. The git is not consulted.",
        Turn("ogre-1", "laugh", 1),
        Turn("gnoblar", "run", 0.75),
    ),
    "snotling-500": _Bill(
        "First wagon home wins, or what is left of it.",
        Turn("snotling", "cheer", 0.8),
        Turn("flagman", "wave", 0.95),
    ),
    "squigiators": _Bill(
        "Into the pit! Be the last one left uneaten.",
        Turn("squig-1", "hop", 0.8),
        Turn("goblin-boss-blades", "idle", 0.95),
    ),
    "joustin": _Bill(
        "Knock him off, then knock him out.", Turn("orc-boss", "idle", 0.92), Turn("boar", "paw", 0.58)
    ),
    "throw-team-mate": _Bill(
        "Throw a friend at the end zone. Most points wins.",
        Turn("halfling", "cheer", 0.8),
        Turn("treeman", "idle", 1.1),
    ),
    "dog-bowl": _Bill(
        "A ball, two goals, and far too many guns.",
        Turn("trooper", "idle", 1),
        Turn("dog-strong", "bark", 0.7),
    ),
}
_MOST_BILLED = 6


def welcome(state: State) -> Notice:
    return Notice("The Festival", words=f"{len(state.seats)} tribes. One cloak. No manners.")


def programme(fixtures: Sequence[Fixture], to_draw: int = 0) -> Notice:
    billed = [
        Billing(each.title, "Double points" * (each.worth > 1), _BILLS[each.game].star) for each in fixtures
    ] + [Billing("", "", None)] * to_draw
    if len(billed) > _MOST_BILLED:
        billed[_MOST_BILLED - 1 :] = [Billing(f"and {len(billed) - _MOST_BILLED + 1} more", "", None)]
    return Notice("Drawing the programme" if to_draw else "The programme", programme=tuple(billed))


def poster(state: State, fixture: Fixture) -> Notice:
    bill = _BILLS[fixture.game]
    kicker = progress(state) + ": a knock-out" * (state.is_knock_out and len(state.seats) > 2)
    flash = "Double points!" * (fixture.worth > 1)
    return Notice(fixture.title, kicker, bill.aim, turns=(bill.star, bill.foil), flash=flash)


def progress(state: State) -> str:
    if state.phase is Phase.DECIDER:
        return "The decider"
    if state.fixture is None:
        return "The reckoning" if state.programme else "The opening"
    return f"Event {len(state.results) + 1} of {len(state.programme)}"


def prizes(state: State, fixture: Fixture) -> str:
    return ", ".join(str(each * fixture.worth) for each in PLACE_POINTS[: len(state.seats)])


def leg_up(state: State, names: Names) -> str:
    if state.leg_up is None or state.fixture is None:
        return ""
    return f"{names[state.leg_up]} is last, and may re-roll {DISCIPLINES[state.fixture.game].leg_up_words}."


def draw(state: State, names: Names) -> Notice:
    """Of a knock-out's round."""
    title = "The semi-finals" if state.bouts[1:] else "The semi-final" if state.byes else "The final"
    news = [
        *(pairing(bout, names) for bout in state.bouts),
        *(f"{names[seat]} waits in the final" for seat in state.byes),
    ]
    return Notice(title, words=";  ".join(news))


def pairing(bout: Sequence[int], names: Names) -> str:
    return " against ".join(names[seat] for seat in bout)


def bettor(state: State) -> int | None:
    """Who bets next, if bets are being taken."""
    if state.phase is not Phase.EVENT:
        return None
    return next((seat for seat in state.table_order() if state.bets[seat] is None), None)


def bets(state: State, fixture: Fixture, names: Names) -> Notice:
    lines = []
    for seat in state.table_order():
        line = _bet_line(seat, state.bets[seat], names)
        if (bet := state.bets[seat]) is None:
            is_up = seat == bettor(state)
            held = words.teeth(state.teeth[seat])
            line = line._replace(words=f"is betting, with {held}" if is_up else f"has {held}", is_lit=is_up)
        elif bet.stake:
            line = line._replace(figure=f"pays {payout(bet, [bet.on], len(names))}", icon="tooth")
        lines.append(line)
    kicker = f"{'Double points' if fixture.worth > 1 else 'Points'}: {prizes(state, fixture)}"
    return Notice(f"Who will win {fixture.title}?", kicker, lines=tuple(lines))


def placings(fixture: Fixture, ended: EventEnded, names: Names, called: Collection[int]) -> Notice:
    """The result, with a line for each of the seats `called` so far and a gap for the rest."""
    lines = tuple(
        Line(
            seat,
            names[seat],
            _remark(ended, seat),
            f"+{words.points(ended.gained[seat])}",
            "star",
            GOLD,
            ordinal(ended.places[seat]),
            is_lit=seat in ended.winners,
            is_hidden=seat not in called,
        )
        for seat in sorted(range(len(names)), key=ended.places.__getitem__)
    )
    return Notice(f"{fixture.title}: the result", "Double points" * (fixture.worth > 1), lines=lines)


def payouts(state: State, paid: Sequence[int], names: Names) -> Notice:
    lines = []
    for seat in state.table_order():
        line, stake = _bet_line(seat, state.bets[seat], names), _stake(state.bets[seat])
        if paid[seat] > stake:
            line = line._replace(figure=f"wins {paid[seat]}", icon="tooth", colour=GOOD, is_lit=True)
        elif stake:
            figure, colour = (f"{stake} back", CREAM) if paid[seat] else (f"loses {stake}", BAD)
            line = line._replace(figure=figure, icon="tooth", colour=colour)
        lines.append(line)
    return Notice("The bookie settles up", lines=tuple(lines))


def standings(
    state: State, names: Names, gained: Sequence[int], staked: Sequence[Bet | None], paid: Sequence[int]
) -> Notice:
    """It sums up the event too, for those who did not watch the points being counted."""
    lines = []
    for seat in state.table_order():
        stake = _stake(staked[seat])
        bet = f"  ·  is paid {words.teeth(paid[seat])}" if paid[seat] > stake else ""
        bet = f"  ·  lost {words.teeth(stake)}" if stake and not paid[seat] else bet
        came = f"came {ordinal(state.results[-1][seat])}: +{words.points(gained[seat])}"
        lines.append(_standing(state, seat, names, came + bet))
    after = f"after {state.programme[len(state.results) - 1].title}"
    return Notice("The standings", after, lines=tuple(lines))


def reckoning(state: State, names: Names, gained: Sequence[int]) -> Notice:
    remarks = [
        f"{words.teeth(teeth)}: {f'+{words.points(more)}' if more else 'not enough'}"
        for teeth, more in zip(state.teeth, gained, strict=True)
    ]
    lines = tuple(_standing(state, seat, names, remarks[seat]) for seat in state.table_order())
    return Notice("The final reckoning", f"Every {TEETH_A_POINT} teeth are a point", lines=lines)


def decider(tribes: Sequence[int], names: Names) -> Notice:
    bill, level = _BILLS["joustin"], listed([names[seat] for seat in tribes])
    kicker = "Level on points and on wins"
    return Notice("A dead heat!", kicker, f"{level} joust for the cloak.", turns=(bill.star, bill.foil))


def crowning(state: State, seat: int, names: Names) -> Notice:
    rivals = [other for other in state.seats if other != seat and state.points[other] == state.points[seat]]
    why = f"with {words.points(state.points[seat])} points"
    if any(state.wins[other] == state.wins[seat] for other in rivals):
        why += ", after a deciding joust"
    elif rivals:
        why += ", on most events won"
    return Notice(names[seat], words=f"takes the beard cloak {why}!")


def table_places(state: State) -> tuple[int, ...]:
    """Each tribe's place in the standings, from 1. Those who are level on everything share one."""
    records = [(seat == state.champion, state.points[seat], state.wins[seat]) for seat in state.seats]
    return places_of([sum(other < own for other in records) for own in records])


def _standing(state: State, seat: int, names: Names, remark: str) -> Line:
    place, total = table_places(state)[seat], words.points(state.points[seat])
    return Line(seat, names[seat], remark, total, "star", GOLD, ordinal(place), is_lit=place == 1)


def _stake(bet: Bet | None) -> int:
    return bet.stake if bet else 0


def _bet_line(seat: int, bet: Bet | None, names: Names) -> Line:
    if not (bet and bet.stake):
        return Line(seat, names[seat], "no bet", colour=FADED_CREAM)
    whom = "itself" if bet.on == seat else names[bet.on]
    return Line(seat, names[seat], f"{words.teeth(bet.stake)} on {whom}", about=bet.on)


def _remark(ended: EventEnded, seat: int) -> str:
    if not ended.winners:
        return "nobody won, so all share"
    if ended.places.count(ended.places[seat]) > 1:
        return "tied, and shares the points"
    return "wins the event!" if seat in ended.winners else ""
