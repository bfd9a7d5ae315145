"""Playing an event: one bout for everybody, or a knock-out of several."""

from collections.abc import Sequence
from itertools import groupby

from game.engine.events import MatchEnded
from game.rules.common_rolls import roll_off
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.events import BoutBegan, BoutEnded, RoundDrawn
from game.rules.festival.leg_up import BoutTable
from game.rules.festival.standings import reached_in
from game.rules.festival.state import FestivalTable, State


def draw_round(table: FestivalTable) -> None:
    """The tribe lying last gets any bye, and the leader meets the lowest of the rest."""
    state, tribes = table.state, table.state.furthest()
    if not state.is_knock_out or len(tribes) == 2:
        table.tell(RoundDrawn((tribes,), (), state.reached))
        return
    seeds = _seeded(table, tribes)
    byes = (seeds.pop(),) if len(seeds) % 2 else ()
    bouts = tuple(tuple(sorted((seeds[top], seeds[-1 - top]))) for top in range(len(seeds) // 2))
    table.tell(RoundDrawn(bouts, byes, _advanced(state, byes)))


def play_on(table: FestivalTable) -> bool:
    """Play one step of the event. Returns False if there was none left."""
    state = table.state
    if state.guest:
        bout = BoutTable(table)
        DISCIPLINES[state.guest.game].rules.step(bout)
        if bout.ending:
            _end_bout(table, state.guest.seats, bout.ending)
    elif state.bouts and state.fixture:
        table.tell(BoutBegan(state.fixture.game, state.bouts[0]))
    elif state.is_knock_out and len(state.furthest()) > 1:
        draw_round(table)
    else:
        return False
    return True


def _end_bout(table: FestivalTable, tribes: tuple[int, ...], ending: MatchEnded) -> None:
    winners = tuple(tribes[seat] for seat in ending.winners)
    if not table.state.is_knock_out:
        # Everybody is in it, in his own seat. The extra one tells a win shared by all from no win.
        table.tell(BoutEnded(winners, tuple(beaten + bool(winners) for beaten in reached_in(ending))))
        return
    through = tuple(roll_off(table, winners or tribes)[:1])
    table.tell(BoutEnded(through, _advanced(table.state, through)))


def _seeded(table: FestivalTable, tribes: Sequence[int]) -> list[int]:
    """By points, the leader first. Those who are level roll off."""
    points = table.state.points
    level = groupby(sorted(tribes, key=lambda seat: -points[seat]), points.__getitem__)
    return [seat for _, equals in level for seat in roll_off(table, list(equals))]


def _advanced(state: State, tribes: Sequence[int]) -> tuple[int, ...]:
    return tuple(reached + (seat in tribes) for seat, reached in enumerate(state.reached))
