"""Putting a question to an AI seat."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game.engine.nesting import Relayed
from game.engine.questions import Question
from game.engine.seeds import Whim
from game.match.games import find_game
from game.match.seats import Player
from game.match.setup import Setup, derived_seed


@dataclass(frozen=True)
class Decision:
    """All that an AI's answer depends on. It holds no dice seed, and can be sent to another process."""

    game_name: str
    view: Any
    question: Question[Any]
    player: Player
    seed: int

    def make(self) -> object:
        if self.player == "human":
            raise ValueError("a human makes his own decisions")
        if self.player == "random":
            return self.question.sample(Whim(self.seed))
        game = find_game(self.game_name)
        glance = game.eye(self.view, self.question, self.player, Random(derived_seed(self.seed, "eye")))
        rng = Random(derived_seed(self.seed, "mind"))
        return glance.meaning(game.decide(glance.view, glance.question, self.player, rng))


def decision(
    setup: Setup, state: Any, question: Question[Any], player: Player, asked_before: int
) -> Decision:
    game = setup.game
    if isinstance(question, Relayed):
        game, state, question = find_game(state.guest.game), state.guest.state, question.question
    view = game.rules.view(state, question.seat)
    if player == "random":
        return Decision(game.name, view, question, player, whims_seed(setup) + asked_before)
    return Decision(game.name, view, question, player, derived_seed(setup.seed, "ai", asked_before))


def whims_seed(setup: Setup) -> int:
    """Of all the random seats' choices. They are many, and a hash for each would be most of the cost."""
    return derived_seed(setup.seed, "random")
