"""The odds of one plain throw as exact fractions, from the very functions that play it."""

from enum import StrEnum
from fractions import Fraction
from functools import cache, partial

from game.engine.frozen import replace
from game.engine.odds import odds
from game.rules.setup import Unplayable
from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.actions import activate, is_touchdown, move
from game.rules.throw_team_mate.dash import best_run
from game.rules.throw_team_mate.drive import Drive, Player
from game.rules.throw_team_mate.events import CameDown
from game.rules.throw_team_mate.orders import Order, Verb, order_refusal
from game.rules.throw_team_mate.pitch import END_ZONE, WIDTH, Square, range_band
from game.rules.throw_team_mate.players import PROFILES, Kind, Profile
from game.rules.throw_team_mate.state import State, ThrowTable
from game.rules.throw_team_mate.throwing import in_the_way, keeps_his_feet, release, scatter

THROWER, BULLET = 0, 1


class Fate(StrEnum):
    STUPID = "stupid"
    EATEN = "eaten"
    FUMBLED = "fumbled"
    CRASHED = "crashed"
    LANDED = "landed"


def throw_odds(
    state: State, thrower: Profile, bullet: Profile, squares: int, to_go: int, zones: int = 0
) -> tuple[dict[Fate, Fraction], Fraction]:
    """The chance of each fate, and of a touchdown, for a throw straight up the middle of an empty pitch.

    `state` is any at all: its drive is replaced. The tackle `zones` are on the thrower and nobody else.
    """
    drive, order = plain_throw(thrower, bullet, squares, to_go)
    fates, touchdown = dict.fromkeys(Fate, Fraction()), Fraction()
    for result, chance in odds(replace(state, drive=drive), partial(_attempt, order, zones)).items():
        fates[result if isinstance(result, Fate) else Fate.LANDED] += chance
        touchdown += 0 if isinstance(result, Fate) else chance * _scoring(result)
    return fates, touchdown


def plain_throw(thrower: Profile, bullet: Profile, squares: int, to_go: int) -> tuple[Drive, Order]:
    """The bullet has the ball, right behind the thrower, and a helper stands beside him."""
    if not 0 < to_go < END_ZONE:
        raise Unplayable(f"The end zone must be 1 to {END_ZONE - 1} squares ahead, not {to_go}.")
    if squares < 1:
        raise Unplayable(f"A throw is aimed at least 1 square ahead, not {squares}.")
    if squares > to_go:
        raise Unplayable(f"A throw of {squares} squares is aimed off the pitch, which ends {to_go} ahead.")
    x, y = END_ZONE - to_go, WIDTH // 2
    behind = Square(x - 1, y)
    helper = Player(PROFILES[Kind.GOBLIN], Square(x - 1, y + 1))
    drive = Drive((Player(thrower, Square(x, y)), Player(bullet, behind), helper), behind, BULLET)
    order = Order(Verb.THROW, THROWER, (), BULLET, Square(x + squares, y))
    if refusal := order_refusal(drive, order):
        raise Unplayable(refusal)
    return drive, order


def _attempt(order: Order, zones: int, table: ThrowTable) -> Fate | State:
    """The throw, less the armour rolls and bounces after a bad end. A landing gives the state after it."""
    drive = table.state.drive
    assert order.target
    band = range_band(drive.position(THROWER), order.target)
    assert band
    if not activate(table, order):
        return Fate.STUPID
    if botch := release(table, THROWER, checks.throw(drive.players[THROWER].profile, band, zones)):
        return Fate.EATEN if botch == "eaten" else Fate.FUMBLED
    spot = scatter(table, BULLET, order.target)
    if not spot.is_on_pitch or in_the_way(table, BULLET, spot) is not None:
        return Fate.CRASHED
    table.tell(CameDown(BULLET, spot))
    return table.state if keeps_his_feet(table, BULLET) else Fate.CRASHED


def _scoring(landed: State) -> Fraction:
    """The run is a chain of short stretches, one roll each, so that paths which meet are merged."""

    def run(order: Order, table: ThrowTable) -> State | None:
        return table.state if activate(table, order) and not move(table, BULLET, order.path) else None

    @cache
    def onward(state: State | None) -> Fraction:
        if state is None or is_touchdown(state.drive):
            return Fraction(state is not None)
        order = best_run(state.drive)
        ways = odds(state, partial(run, order)) if order else {}
        return sum((chance * onward(after) for after, chance in ways.items()), Fraction())

    return onward(landed)
