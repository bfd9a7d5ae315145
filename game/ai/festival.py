"""A tribe's bets, and its use of the leg-up. In the games themselves, each game's own AI plays for it."""

from random import Random
from typing import Any

from game.ai import Skill
from game.engine.questions import Question
from game.rules.festival.questions import PlaceBet, UseLegUp
from game.rules.festival.standings import TEETH_A_POINT
from game.rules.festival.state import Bet, State


def decide(state: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    match question:
        case PlaceBet():
            return _bet(state, question, skill, rng)
        case UseLegUp():
            return True  # it is offered only on a poor roll, and there may not be another
    raise LookupError(f"no answer to {question.tag}")


def _bet(state: State, question: PlaceBet, skill: Skill, rng: Random) -> Bet:
    """The odds are even-handed, so a bet only adds chance, and chance is for those who are behind."""
    seat, most = question.seat, question.most
    if skill == "easy":
        return question.sample(rng)
    if skill == "normal":
        leader = state.table_order()[0] if state.results else seat
        return Bet(rng.choice((seat, leader)), rng.randint(1, most))
    # A tribe with a bye is one bout from winning.
    favourite = state.byes[0] if state.byes else seat
    if state.points[seat] < max(state.points) or state.byes:
        return Bet(favourite, most)
    # Teeth short of a point are worth nothing, and a leader insures against his nearest rival with them.
    rival = next(other for other in state.table_order() if other != seat)
    return Bet(rival if state.results else seat, min(most, max(1, state.teeth[seat] % TEETH_A_POINT)))
