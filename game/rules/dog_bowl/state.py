"""The state of a match. Models and balls are known by their places in `models` and `balls`."""

from enum import StrEnum
from math import dist
from typing import Any, Self

from game.engine.frozen import frozen, remembered, replace, with_one
from game.engine.table import Table
from game.rules.contact import TOUCH, Disc, are_touching
from game.rules.dog_bowl.actions import Action, Path
from game.rules.dog_bowl.hobbling import hobbled
from game.rules.dog_bowl.profiles import WIDEST_BASE, Profile
from game.rules.dog_bowl.terms import Terms
from game.rules.dog_bowl.yard import Yard
from game.rules.dogs.pack import NO_DOGS, Pack, opening_pack, view
from game.rules.geometry import Point

SEATS = (0, 1)
_IN_REACH = WIDEST_BASE + TOUCH
"""No two models touch whose centres are further apart."""


def rival(seat: int) -> int:
    return 1 - seat


class Status(StrEnum):
    FIT = "fit"
    """It has a wound left."""
    DOGGED = "dogged"
    """It has none, and carries on until this turn ends."""
    HANGING_ON = "hanging-on"
    """It has none, and carries on by No Wound Incapacitation."""
    UNCONSCIOUS = "unconscious"
    REMOVED = "removed"


CONSCIOUS = (Status.FIT, Status.DOGGED, Status.HANGING_ON)


@frozen
class Model:
    seat: int
    profile: Profile
    wounds: int
    status: Status = Status.FIT
    at: Point | None = None
    """None until it is deployed. A removed model keeps the place where it fell."""

    # These are asked dozens of times for each time that a model changes.
    @remembered
    def is_up(self) -> bool:
        return self.at is not None and self.status in CONSCIOUS

    @remembered
    def is_on_table(self) -> bool:
        return self.at is not None and self.status is not Status.REMOVED

    @remembered
    def base(self) -> Disc:
        assert self.at is not None
        return Disc(self.at, self.profile.radius)


@frozen
class Ball:
    """Exactly one of these is set."""

    at: Point | None = None
    """Where it lies loose."""
    carrier: int | None = None
    owed_to: int | None = None
    """It was scored, and this seat puts it back when his next turn begins."""


@frozen
class Order:
    """The order being carried out."""

    model: int
    trail: Path
    """Its moves so far."""
    carriers: tuple[int, ...] = ()
    """All who have held a ball during it, and so may not take another."""
    held_from: int = 0
    """The place in `trail` since which the model has had its ball."""
    reactions: tuple[Action, ...] = ()
    """Those declared so far, with a `wait` for each enemy who let his chance go."""


@frozen
class State:
    terms: Terms
    models: tuple[Model, ...]
    """Seat 0's team, then seat 1's."""
    balls: tuple[Ball, ...]
    goals: tuple[int, ...] = (0, 0)
    first: int | None = None
    """The seat that deploys and plays first, once that is settled."""
    turns_begun: int = 0
    """Of both sides together."""
    active: int | None = None
    """Whose turn it is. None before the first and between turns."""
    pool: int = 0
    """The regular orders left this turn, which may go to anyone."""
    own_orders: tuple[int, ...] = ()
    """The irregular models that still have their own order."""
    impetuous: tuple[int, ...] = ()
    """The models that still owe their Impetuous order."""
    order: Order | None = None
    pack: Pack = NO_DOGS
    held_up: tuple[int, ...] = ()
    """The models that a dog has blocked or floored since their side's turn last began."""

    @property
    def yard(self) -> Yard:
        return self.terms.level

    @property
    def turn(self) -> int:
        """The full turn being played, from 1. It is 0 before the first."""
        return (self.turns_begun + 1) // 2

    @property
    def is_over(self) -> bool:
        return self.active is None and self.turns_begun >= len(SEATS) * self.terms.turns

    @property
    def current(self) -> Order:
        """The order, for those who know that there is one."""
        assert self.order is not None
        return self.order

    def team(self, seat: int) -> tuple[int, ...]:
        return tuple([number for number, model in enumerate(self.models) if model.seat == seat])

    def is_deployed(self, seat: int) -> bool:
        return all(model.at is not None for model in self.models if model.seat == seat)

    def standing(self, seat: int) -> tuple[int, ...]:
        """The seat's conscious models."""
        return tuple([n for n, model in enumerate(self.models) if model.seat == seat and model.is_up])

    def on_table(self) -> tuple[int, ...]:
        """Both sides' models, conscious or not."""
        return tuple([number for number, model in enumerate(self.models) if model.is_on_table])

    def seat_of(self, model: int) -> int:
        return self.models[model].seat

    def profile(self, model: int) -> Profile:
        """With the MOV that stray dogs have left it."""
        profile = self.models[model].profile
        return (
            hobbled(profile, self.pack.plight(model), model in self.held_up) if self.pack.plights else profile
        )

    def is_helpless(self, model: int) -> bool:
        return bool(self.pack.plights) and self.pack.plight(model).is_helpless

    def public(self) -> Self:
        """Without the hidden dogs. A question carries this, so that no refusal or preview knows them."""
        return view(self, None) if self.pack.each else self

    def position(self, model: int) -> Point:
        at = self.models[model].at
        assert at is not None
        return at

    def base(self, model: int) -> Disc:
        return self.models[model].base

    def enemies(self, model: int) -> tuple[int, ...]:
        """An Unconscious model is no enemy."""
        return self.standing(1 - self.models[model].seat)

    def is_enemy(self, model: int, other: int) -> bool:
        """Whether the other is one of its `enemies`."""
        models = self.models
        return 0 <= other < len(models) and models[other].seat != models[model].seat and models[other].is_up

    def touching(self, model: int) -> tuple[int, ...]:
        """The enemies in contact with it."""
        me, touching = self.models[model], []
        seat, at = me.seat, me.base.centre
        for number, other in enumerate(self.models):
            is_close = other.seat != seat and other.at and dist(at, other.at) <= _IN_REACH
            if is_close and other.is_up and are_touching(me.base, other.base):
                touching.append(number)
        return tuple(touching)

    def close_to(self, model: int, start: Point, length: float) -> list[int]:
        """The others on the table that it could touch by going that far from there, and a few more."""
        reach, close = length + WIDEST_BASE, []
        for number, other in enumerate(self.models):
            if (at := other.at) and dist(start, at) <= reach and number != model and other.is_on_table:
                close.append(number)
        return close

    def ball_of(self, model: int) -> int | None:
        for number, ball in enumerate(self.balls):
            if ball.carrier == model:
                return number
        return None

    def carriers(self) -> tuple[int, ...]:
        return tuple([ball.carrier for ball in self.balls if ball.carrier is not None])

    def carrier(self, seat: int) -> int | None:
        for ball in self.balls:
            if ball.carrier is not None and self.models[ball.carrier].seat == seat:
                return ball.carrier
        return None

    def loose_balls(self) -> dict[int, Point]:
        return {number: ball.at for number, ball in enumerate(self.balls) if ball.at is not None}

    def can_take_ball(self, model: int) -> bool:
        figure = self.models[model]
        return (
            figure.is_up
            and figure.profile.can_carry
            and self.carrier(figure.seat) is None
            and (self.order is None or model not in self.order.carriers)
        )

    def orders_for(self, model: int) -> int:
        """How many more orders it could be given this turn, apart from an Impetuous one."""
        if self.seat_of(model) != self.active or not self.models[model].is_up or self.is_helpless(model):
            return 0
        return self.pool + (model in self.own_orders)

    def ready(self) -> tuple[int, ...]:
        """The models that have any `orders_for` them."""
        if self.active is None:
            return ()
        team = self.standing(self.active)
        return team if self.pool and not self.pack.plights else tuple(filter(self.orders_for, team))

    def orders_left(self) -> int:
        """All that the active side can still spend, apart from Impetuous ones."""
        return self.pool + sum(
            self.models[each].is_up and not self.is_helpless(each) for each in self.own_orders
        )

    def with_model(self, model: int, **changes: Any) -> Self:
        changed = replace(self.models[model], **changes)
        return replace(self, models=with_one(self.models, model, changed))

    def with_move(self, model: int, to: Point, order: Order | None) -> Self:
        """As `with_model`, for the commonest change, and with the order as that leaves it."""
        models, was = list(self.models), self.models[model]
        models[model] = Model(was.seat, was.profile, was.wounds, was.status, to)
        return replace(self, models=tuple(models), order=order)

    def with_ball(self, number: int, ball: Ball) -> Self:
        return replace(self, balls=with_one(self.balls, number, ball))

    def with_order(self, **changes: Any) -> Self:
        return replace(self, order=replace(self.current, **changes))


BowlTable = Table[State]


def opening_state(terms: Terms) -> State:
    models = [Model(seat, each, each.wounds) for seat in SEATS for each in terms.teams[seat].members]
    pack = opening_pack(terms.players, terms.dogs)
    return State(terms, tuple(models), tuple(Ball(spot) for spot in terms.level.ball_spots), pack=pack)
