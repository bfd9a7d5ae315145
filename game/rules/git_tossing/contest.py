"""The run of a contest, and of a series of them."""

from game.engine.events import MatchEnded
from game.rules.dogs.grounds import place_dogs
from game.rules.git_tossing.dogs import grounds
from game.rules.git_tossing.events import ContestEnded
from game.rules.git_tossing.opening import set_up_contest
from game.rules.git_tossing.rowdy.gurund import visit_gurund
from game.rules.git_tossing.rowdy.toss import rowdy_toss
from game.rules.git_tossing.state import TossTable
from game.rules.git_tossing.terms import ROUNDS
from game.rules.git_tossing.toss import toss


def step(table: TossTable) -> None:
    state = table.state
    if not state.order:
        set_up_contest(table)
    elif not state.pack.is_placed:
        place_dogs(table, grounds(state))
    elif len(state.gits) < ROUNDS * len(state.order):
        (rowdy_toss if state.terms.rowdy else toss)(table)
    else:
        if state.terms.rowdy:
            visit_gurund(table)
        end_contest(table)


def end_contest(table: TossTable) -> None:
    state = table.state
    bests = tuple(map(state.best, state.seats))
    winners = _leaders(bests)
    wins = tuple([ogre.wins + (seat in winners) for seat, ogre in enumerate(state.ogres)])
    table.tell(ContestEnded(winners, max(bests), wins))
    if state.terms.first_to == 1:
        table.tell(MatchEnded(winners, bests))
    elif max(wins) >= state.terms.first_to and len(_leaders(wins)) == 1:
        table.tell(MatchEnded(_leaders(wins), wins))


def _leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    top = max(scores)
    return tuple([seat for seat, score in enumerate(scores) if score == top > 0])
