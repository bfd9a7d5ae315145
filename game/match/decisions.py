"""Putting a question to an AI seat.

The list of games is imported late, so that the AI's worker loads only the game that it plays.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.ai import Skill
from game.engine.nesting import Relayed
from game.engine.questions import Question
from game.engine.seeds import Whim
from game.match.minigame import Glance, Minigame
from game.match.seats import Player
from game.match.seeds import derived_seed

if TYPE_CHECKING:
    from game.match.setup import Setup


class Mind(NamedTuple):
    """A game's AI, without the rest of the game."""

    eye: Callable[[Any, Question[Any], Skill, Random], Glance]
    decide: Callable[[Any, Question[Any], Skill, Random], object]


def _mind_of(game: Minigame) -> Mind:
    return Mind(game.eye, game.decide)


def _if_it_travels(mind: Mind) -> Mind | None:
    """A lambda cannot be sent to another process."""
    try:
        pickle.dumps(mind)
    except (pickle.PicklingError, AttributeError):
        return None
    return mind


@dataclass(frozen=True)
class Decision:
    """All that an AI's answer depends on. It holds no dice seed, and can be sent to another process."""

    game_name: str
    view: Any
    question: Question[Any]
    player: Player
    seed: int
    mind: Mind | None = field(default=None, compare=False, repr=False)
    """Without one, the game is looked up by its name."""

    def make(self) -> object:
        if self.player == "human":
            raise ValueError("a human makes his own decisions")
        if self.player == "random":
            return self.question.sample(Whim(self.seed))
        eye, decide = self.mind or _mind_of(_game_called(self.game_name))
        glance = eye(self.view, self.question, self.player, Random(derived_seed(self.seed, "eye")))
        rng = Random(derived_seed(self.seed, "mind"))
        return glance.meaning(decide(glance.view, glance.question, self.player, rng))


def decision(
    setup: Setup, state: Any, question: Question[Any], player: Player, asked_before: int
) -> Decision:
    game = setup.game
    if isinstance(question, Relayed):
        game, state, question = _game_called(state.guest.game), state.guest.state, question.question
    view = game.rules.view(state, question.seat)
    if player == "random":
        return Decision(game.name, view, question, player, whims_seed(setup) + asked_before)
    seed = derived_seed(setup.seed, "ai", asked_before)
    return Decision(game.name, view, question, player, seed, _if_it_travels(_mind_of(game)))


def whims_seed(setup: Setup) -> int:
    """Of all the random seats' choices. They are many, and a hash for each would be most of the cost."""
    return derived_seed(setup.seed, "random")


def _game_called(name: str) -> Minigame:
    from game.match.games import find_game

    return find_game(name)
