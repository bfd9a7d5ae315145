"""Whether to bribe the referee, call somebody out, or keep quiet."""

from functools import lru_cache
from random import Random

from game.ai import Skill
from game.rules.git_tossing.rowdy.gurund import gulp_roll
from game.rules.git_tossing.rowdy.questions import BRIBE, QUIET, HaveAWord, Word
from game.rules.git_tossing.state import State

ROUNDS_OF_THOUGHT = 90
_CALL = "call"
_MOVES = (QUIET, BRIBE, _CALL)
_GULP = float(gulp_roll(0).chance())

Payoffs = tuple[tuple[float, ...], ...]


def have_a_word(state: State, question: HaveAWord, skill: Skill, rng: Random) -> Word:
    seat, rivals = question.seat, [option for option in question.options if isinstance(option, int)]
    if skill == "easy":
        return rng.choice((QUIET, BRIBE, rng.choice(rivals)))
    # He plays against the best of the rest, or if that one is out of reach, for his place.
    reach = max(question.bribe, question.fine)
    near = [rival for rival in rivals if abs(state.best(rival) - state.best(seat)) < reach]
    rival = max(near or rivals, key=state.best)
    if skill == "normal":
        lead = state.best(seat) - state.best(rival)
        if abs(lead) >= question.bribe:
            return QUIET
        return (QUIET if lead > 0 else BRIBE) if rng.random() < 0.4 + 0.3 * (lead <= 0) else rival
    [move] = rng.choices(_MOVES, _mixture(_payoffs(state, question, rival)))
    return rival if move == _CALL else move


def _payoffs(state: State, question: HaveAWord, rival: int) -> Payoffs:
    """His chance of finishing ahead of the rival, for each move of his and each of the rival's."""

    def ends(seat: int, move: str, against: str) -> list[tuple[int, float]]:
        *_, second, best = sorted([0, *(git.score or 0 for git in state.gits if git.owner == seat)])
        if move == BRIBE:
            stands = _GULP if against == _CALL else 1
            return [(best + question.bribe, stands), (second, 1 - stands)]
        return [(best - question.fine * (move == _CALL and against != BRIBE), 1)]

    def ahead(move: str, reply: str) -> float:
        return sum(
            chance * other_chance * ((own > other) + (own == other) / 2)
            for own, chance in ends(question.seat, move, reply)
            for other, other_chance in ends(rival, reply, move)
        )

    return tuple(tuple(ahead(move, reply) for reply in _MOVES) for move in _MOVES)


@lru_cache(maxsize=256)
def _mixture(payoffs: Payoffs) -> list[int]:
    """Weights that a rival cannot exploit, by fictitious play: each side answers all the other has done."""
    moves = range(len(_MOVES))
    own, other = [1] * len(moves), [1] * len(moves)
    for _ in range(ROUNDS_OF_THOUGHT):
        own[max(moves, key=lambda move: sum(payoffs[move][reply] * other[reply] for reply in moves))] += 1
        other[min(moves, key=lambda reply: sum(payoffs[move][reply] * own[move] for move in moves))] += 1
    return [count - 1 for count in own]
