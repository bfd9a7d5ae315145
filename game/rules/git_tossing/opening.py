"""Setting up a contest: obstacles, the roll-off, corners and advantages."""

from functools import cache

from game.engine.dice import Roll
from game.engine.frozen import shared
from game.rules.common_rolls import roll_off
from game.rules.git_tossing.events import (
    AdvantageGained,
    ContestBegan,
    CornerTaken,
    ObstaclePlaced,
    OrderSet,
    Stocked,
)
from game.rules.git_tossing.questions import ChooseAdvantage, PickCorner, PlaceObstacle
from game.rules.git_tossing.rolls import Purpose, plain_roll
from game.rules.git_tossing.state import Advantage, TossTable

CORNERS = 4
CHOOSE = 6
"""The line of the advantage table that lets an Ogre pick."""
_TABLE = tuple(Advantage)

_corner_taken, _advantage_gained = shared(CornerTaken), shared(AdvantageGained)
_stocked, _order_set, _roll = shared(Stocked), shared(OrderSet), shared(Roll)


def set_up_contest(table: TossTable) -> None:
    state = table.state
    kept = tuple([ogre.advantages if seat in state.winners else () for seat, ogre in enumerate(state.ogres)])
    table.tell(ContestBegan(state.contest + 1, state.terms.level.obstacles, kept))
    if state.terms.obstacles:
        place_obstacles(table)
    order = take_corners(table)
    for seat in order:
        gain_advantage(table, seat)
        stock_up(table, seat)
    table.tell(_order_set(order))


def place_obstacles(table: TossTable) -> None:
    """One D3 for everyone; then one obstacle each in turn, until they are placed or declined."""
    placing = list(table.state.seats)
    for left in range(table.total(Roll(Purpose.OBSTACLES, None, halved=True)), 0, -1):
        for seat in tuple(placing):
            obstacle = table.ask(PlaceObstacle(seat, table.state.board, table.state.obstacles, left))
            if obstacle is None:
                placing.remove(seat)
            else:
                table.tell(ObstaclePlaced(seat, obstacle))


def take_corners(table: TossTable) -> tuple[int, ...]:
    """Returns the tossing order: the high roller, then clockwise round the field."""
    ranked = roll_off(table, table.state.seats)
    taken: tuple[int, ...] = ()
    for seat in ranked:
        taken += (table.ask(_free_corners(seat, taken)),)
        table.tell(_corner_taken(seat, taken[-1]))
    return _clockwise(tuple(ranked), taken)


@cache
def _free_corners(seat: int, taken: tuple[int, ...]) -> PickCorner:
    return PickCorner(seat, tuple(corner for corner in range(CORNERS) if corner not in taken))


@cache
def _clockwise(seats: tuple[int, ...], corners: tuple[int, ...]) -> tuple[int, ...]:
    """From the first of them."""
    return tuple(sorted(seats, key=lambda seat: (corners[seats.index(seat)] - corners[0]) % CORNERS))


def gain_advantage(table: TossTable, seat: int) -> None:
    held = table.state.ogres[seat].advantages
    lacking = tuple([advantage for advantage in _TABLE if advantage not in held]) if held else _TABLE
    while lacking:
        line = table.total(plain_roll(Purpose.ADVANTAGE, seat))
        advantage = table.ask(ChooseAdvantage(seat, lacking)) if line == CHOOSE else _TABLE[line - 1]
        if advantage in lacking:
            table.tell(_advantage_gained(seat, advantage))
            return


def stock_up(table: TossTable, seat: int) -> None:
    held = table.state.ogres[seat].advantages
    is_lucky, has_sauce = Advantage.LUCK in held, Advantage.SAUCE in held
    if is_lucky or has_sauce:
        luck = table.total(_roll(Purpose.LUCK, seat, halved=True)) if is_lucky else 0
        table.tell(_stocked(seat, luck, has_sauce))
