"""A side's next goal: who would go for it, by which way, and what the try is worth."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai.dog_bowl.chances import field_of_fire
from game.ai.dog_bowl.routes import Route, atlas_for
from game.engine.frozen import replace
from game.rules.dog_bowl.actions import D20
from game.rules.dog_bowl.state import State, Status, rival
from game.rules.dog_bowl.yard import GOAL_RADIUS
from game.rules.geometry import INCH, Point

PATIENCE = 0.8
"""What a goal is worth for each order that it is still away."""
NEXT_TURN = 0.6
"""What it is worth if the enemy has a turn first."""
FIRE_TAKEN = 0.25
"""The share that counts of the fire on each stride: an order is two strides, and a runner can answer back."""
BALLS_TRIED = 2


class Run(NamedTuple):
    worth: float = 0
    model: int | None = None
    heading_for: Point | None = None
    """A ball or the goal."""
    steps: tuple[Point, ...] = ()


class Runs:
    """One side's runs, past its enemies as they stand in `state`."""

    def __init__(self, state: State, seat: int, caution: float) -> None:
        self._state, self._seat, self._caution = state, seat, caution
        self._goal = state.yard.goal(rival(seat)).centre
        self._has_another_turn = turns_to_come(state, seat) > 0
        self._fields = lru_cache(maxsize=None)(self._fields_of_fire)
        self._from = lru_cache(maxsize=None)(self._best_from)

    def ranked(self, state: State, without: int | None = None, ignoring: int | None = None) -> list[Run]:
        """Best first, with the side's own models moved on. `without` is a friend lost, `ignoring` a foe."""
        carrier = state.carrier(self._seat)
        loose = tuple(state.loose_balls().values())
        runs = [
            self._of(state, model, None if model == carrier else loose, ignoring)
            for model in state.standing(self._seat)
            if model != without
        ]
        if carrier is not None and carrier != without:
            # Nobody else can pick a ball up until he is rid of his.
            first = self._of(state, carrier, None, ignoring)
            return [first, *sorted((run for run in runs if run != first), key=lambda run: -run.worth)]
        return sorted(runs, key=lambda run: -run.worth) or [Run()]

    def of(self, state: State, model: int) -> Run:
        return self._of(
            state, model, None if model in state.carriers() else tuple(state.loose_balls().values()), None
        )

    def heading(self, state: State, model: int) -> Point | None:
        """Where his run goes next. The order in hand is already paid for, but it may be all that he needs."""
        aim = self.of(state, model).heading_for
        if aim is None and state.order and state.order.model == model:
            return self.of(replace(state, pool=state.pool + 1), model).heading_for
        return aim

    def _of(self, state: State, model: int, balls: tuple[Point, ...] | None, ignoring: int | None) -> Run:
        """`balls` are those that he might fetch, or None if he has one."""
        if not state.profile(model).can_carry:
            return Run()
        orders = state.orders_for(model) if state.active == self._seat else 0
        return self._from(model, state.position(model), balls, orders, ignoring)

    def _best_from(
        self, model: int, at: Point, balls: tuple[Point, ...] | None, orders: int, ignoring: int | None
    ) -> Run:
        atlas, best = atlas_for(self._state.yard, self._state.profile(model).radius), Run()
        handy = sorted(balls or (), key=lambda ball: 1.3 * math.dist(at, ball) + math.dist(ball, self._goal))
        for ball in [None] if balls is None else handy[:BALLS_TRIED]:
            fetch, carry = ball and atlas.route(at, ball), atlas.route(ball or at, self._goal)
            if carry is None or (ball and fetch is None):
                continue
            finishes = self._finishes(model, fetch.length_from(at) if fetch else 0, ball or at, carry)
            worth = max(chance * self._promptness(model, needed, orders) for needed, chance in finishes)
            if worth <= best.worth:
                continue
            steps = (fetch.steps if fetch else ()) + carry.steps[:-1]
            fire = self._fire_along(model, steps, ignoring)
            worth *= math.exp(-FIRE_TAKEN * self._caution * fire)
            if worth > best.worth:
                best = Run(worth, model, ball or self._goal, steps)
        return best

    def _finishes(self, model: int, fetch: float, ball: Point, carry: Route) -> Iterator[tuple[float, float]]:
        """The orders needed and the chance: for running it in, and for a throw from each range band."""
        profile, length = self._state.profile(model), carry.length_from(ball)
        pace = max(INCH, sum(profile.mov))  # a dog may have left him no move at all
        yield (fetch + max(1, length - GOAL_RADIUS)) / pace, 1
        for left, modifier in atlas_for(self._state.yard, profile.radius).throwing_marks(carry):
            yield (
                (fetch + max(0, length - left) + profile.mov[1]) / pace,
                min(1, (profile.ph + modifier) / D20),
            )

    def _promptness(self, model: int, needed: float, orders: int) -> float:
        # Orders come whole, but a stride gained is worth something even so.
        worth: float = PATIENCE ** ((needed + math.ceil(needed)) / 2)
        if needed <= orders:
            return worth
        lasts = self._has_another_turn and self._state.models[model].status is not Status.DOGGED
        return worth * (NEXT_TURN if self._state.active == self._seat else 1) * lasts

    def _fields_of_fire(self, model: int) -> dict[int, Callable[[Point], float]]:
        return {gun: field_of_fire(self._state, gun, model) for gun in self._state.enemies(model)}

    def _fire_along(self, model: int, steps: tuple[Point, ...], ignoring: int | None) -> float:
        return sum([sum(map(field, steps)) for gun, field in self._fields(model).items() if gun != ignoring])


def turns_to_come(state: State, seat: int) -> int:
    """Those that the seat has not yet begun."""
    return state.terms.turns - (state.turns_begun + (seat == state.first)) // 2
