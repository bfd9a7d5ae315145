"""How good the table looks to one seat, in goals: those scored, those in prospect, and the models left."""

from functools import lru_cache

from game.ai.dog_bowl.chances import lives, threat
from game.ai.dog_bowl.dogs import wariness
from game.ai.dog_bowl.runs import FIRE_TAKEN, Run, Runs, turns_to_come
from game.ai.dog_bowl.temper import Temper
from game.rules.dog_bowl.state import State, Status, rival
from game.rules.geometry import Point

ORDER = 0.07
"""What a model is worth for each turn in which it will bring its side an order."""
DIE = 0.012
"""And for each die of its gun and each life, in each turn that it will see."""
ENCORE = 1.4
"""A goal is worth more than 1 while there is time to go on to another."""
SUPPORT = 0.2
"""The weight of the second best run."""
SPITE = 0.1
"""How much of an enemy's price counts. At the full price, coaches shoot it out and leave the balls lying."""
CLEARING = 0.6
"""How much counts of what his fall would do to the runs, as the order could have gone to a runner."""
EXPOSURE = 0.2
"""How likely the enemy is to take the best shot that a model leaves him."""


class Outlook:
    """Made once for a decision. It then judges states in which only this seat's models have moved."""

    def __init__(self, state: State, seat: int, temper: Temper) -> None:
        self._state, self._seat, self.temper = state, seat, temper
        self.ours, self._theirs = Runs(state, seat, temper.caution), Runs(state, rival(seat), 1)
        self.threats = [run for run in self._theirs.ranked(state)[:2] if run.worth and temper.defence]
        """The enemy's likeliest runs."""
        self._encore = ENCORE if turns_to_come(state, seat) else 1
        # With no goal to go for, he may as well thin out those who will have one.
        is_idle = turns_to_come(state, rival(seat)) and not self.ours.ranked(state)[0].worth
        self._spite = 1 if is_idle else SPITE
        self.post = lru_cache(maxsize=None)(self._post)
        self.bounty = lru_cache(maxsize=None)(self._bounty)

    def value(self, state: State, without: int | None = None) -> float:
        """Apart from what the models themselves are worth. `without` is one that has fallen."""
        lead = state.goals[self._seat] - state.goals[rival(self._seat)]
        posts = (self.post(m, state.position(m)) for m in state.standing(self._seat) if m != without)
        dogs = self.temper.caution * wariness(self._state, state, self._seat)
        return lead + self._encore * _prospect(self.ours.ranked(state, without)) + sum(posts) - dogs

    def price(self, model: int) -> float:
        """What a model of either side is worth for the turns to come."""
        state, figure = self._state, self._state.models[model]
        if figure.status is Status.DOGGED:
            return 0
        own, enemy = turns_to_come(state, figure.seat), turns_to_come(state, rival(figure.seat))
        return ORDER * own + DIE * (figure.profile.weapon.dice + lives(figure)) * (own + enemy + 1) / 2

    def _bounty(self, enemy: int) -> float:
        """What his fall gains: some of his price, the way that he bars, and the goal that he is after."""
        state = self._state
        opened = _prospect(self.ours.ranked(state, ignoring=enemy)) - _prospect(self.ours.ranked(state))
        spoilt = _prospect(self._theirs.ranked(state)) - _prospect(self._theirs.ranked(state, without=enemy))
        runs = self._encore * opened + self.temper.defence * max(0, spoilt)
        return self._spite * self.price(enemy) + CLEARING * runs

    def _post(self, model: int, at: Point) -> float:
        """A place to be in the enemy's turn: good if it watches his runs, bad if it is open to his guns."""
        state, enemy_seat = self._state, rival(self._seat)
        if not turns_to_come(state, enemy_seat):
            return 0
        watch = 0.0
        for run, weight in zip(self.threats, (0.7, 0.3), strict=False):
            assert run.model is not None
            fire = FIRE_TAKEN * sum(threat(state, model, at, run.model, step) for step in run.steps)
            watch += weight * run.worth * fire / (1 + fire)
        bursts = (
            threat(state, enemy, state.position(enemy), model, at, state.profile(enemy).weapon.dice)
            for enemy in state.standing(enemy_seat)
        )
        exposure = EXPOSURE * max(bursts, default=0) * self.price(model)
        return self.temper.defence * watch - self.temper.caution * exposure


def _prospect(ranked: list[Run]) -> float:
    return ranked[0].worth + SUPPORT * sum(run.worth for run in ranked[1:2])
