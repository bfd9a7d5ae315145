"""Setting up a contest: obstacles, the roll-off, corners and advantages."""

from game.engine.dice import Roll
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
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import Advantage, TossTable

CORNERS = 4
CHOOSE = 6
"""The line of the advantage table that lets an Ogre pick."""
_TABLE = tuple(Advantage)


def set_up_contest(table: TossTable) -> None:
    state = table.state
    kept = tuple(state.ogres[seat].advantages if seat in state.winners else () for seat in state.seats)
    table.tell(ContestBegan(state.contest + 1, state.terms.level.obstacles, kept))
    if state.terms.obstacles:
        place_obstacles(table)
    order = take_corners(table)
    for seat in order:
        gain_advantage(table, seat)
        stock_up(table, seat)
    table.tell(OrderSet(order))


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
    corners: dict[int, int] = {}
    for seat in ranked:
        free = tuple([corner for corner in range(CORNERS) if corner not in corners.values()])
        corners[seat] = table.ask(PickCorner(seat, free))
        table.tell(CornerTaken(seat, corners[seat]))
    return tuple(sorted(ranked, key=lambda seat: (corners[seat] - corners[ranked[0]]) % CORNERS))


def gain_advantage(table: TossTable, seat: int) -> None:
    held = table.state.ogres[seat].advantages
    lacking = tuple([advantage for advantage in _TABLE if advantage not in held])
    while lacking:
        line = table.total(Roll(Purpose.ADVANTAGE, seat))
        advantage = table.ask(ChooseAdvantage(seat, lacking)) if line == CHOOSE else _TABLE[line - 1]
        if advantage in lacking:
            table.tell(AdvantageGained(seat, advantage))
            return


def stock_up(table: TossTable, seat: int) -> None:
    is_lucky, has_sauce = table.state.has(seat, Advantage.LUCK), table.state.has(seat, Advantage.SAUCE)
    if is_lucky or has_sauce:
        luck = table.total(Roll(Purpose.LUCK, seat, halved=True)) if is_lucky else 0
        table.tell(Stocked(seat, luck, has_sauce))
