"""Falls, injuries and loose balls."""

from functools import partial

from game.rules.dogs.meeting import clear_plight
from game.rules.dogs.rolls import hampered
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Purpose, armour_roll, direction_roll, injury, injury_roll
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.state import ThrowTable


def knock_down(table: ThrowTable, player: int, by: told.Fall) -> None:
    """Any ball that he held is the caller's to bounce, once everybody has stopped moving."""
    table.tell(told.KnockedDown(player, by))
    if breaks_armour(table, player):
        injure(table, player)


def breaks_armour(table: ThrowTable, player: int) -> bool:
    roll = armour_roll(table.state.drive.players[player].profile, table.state.seat, player)
    return table.passes(hampered(table.state.pack, player, roll, worse=1))


def injure(table: ThrowTable, player: int) -> None:
    roll = injury_roll(table.state.drive.players[player].profile, table.state.seat, player)
    table.tell(told.Injured(player, injury(table.total(hampered(table.state.pack, player, roll, worse=1)))))
    clear_plight(table, player)


def bounce(table: ThrowTable, start: Square) -> None:
    """The ball goes a square at a time until it finds an empty one. Nobody catches it."""
    while True:
        to = table.until(partial(_hop, start))
        table.tell(told.BallBounced(start, to))
        if table.state.drive.player_at(to) is None:
            return
        start = to


def _hop(start: Square, table: ThrowTable) -> Square | None:
    to = start.scattered(table.total(direction_roll(Purpose.BOUNCE, table.state.seat, None)))
    return to if to.is_on_pitch else None
