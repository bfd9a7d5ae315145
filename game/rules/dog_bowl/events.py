"""What can happen in Dog Bowl.

An order runs: `OrderGiven`; the first move's `Moved` legs; a `Reacted` for each enemy who saw it;
`Declared`; any second move, and late `Reacted`; an `Attempted` and its roll for the active model and then
for each reaction; `FacedOff` where those meet; a throw's flight; each `Hit` with its armour rolls; dropped
balls; dodges; Guts; `OrderEnded`. A speculative throw is `Declared` before the reactions.
"""

from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import replace, replacer
from game.rules.dog_bowl.actions import Action, Attempt
from game.rules.dog_bowl.state import Ball, Order, State, Status
from game.rules.geometry import Point

Gait = Literal["move", "rush", "dodge", "guts"]
"""A rush is an Impetuous model's compulsory move."""
Source = Literal["pool", "own", "impetuous"]
Scoring = Literal["run", "throw", "scatter", "drop"]
"""A scatter is a failed throw."""

_with_order = replacer(State, "order")
_with_trail, _with_reactions = replacer(Order, "trail"), replacer(Order, "reactions")


class FirstChosen(Event, tag="first_chosen"):
    seat: int
    """Who deploys and plays first."""
    by: int
    """The seat that won the face-off."""

    def apply(self, state: State) -> State:
        return replace(state, first=self.seat)


class Deployed(Event, tag="deployed"):
    seat: int
    places: tuple[Point, ...]
    """In the order of `state.team(seat)`."""

    def apply(self, state: State) -> State:
        for model, place in zip(state.team(self.seat), self.places, strict=True):
            state = state.with_move(model, place, state.order)
        return state


class TurnBegan(Event, tag="turn_began"):
    seat: int
    turn: int
    """The full turn, from 1."""
    pool: int
    own_orders: tuple[int, ...]
    impetuous: tuple[int, ...]

    def apply(self, state: State) -> State:
        orders = replace(state, pool=self.pool, own_orders=self.own_orders, impetuous=self.impetuous)
        return replace(orders, active=self.seat, turns_begun=state.turns_begun + 1)


class TurnEnded(Event, tag="turn_ended"):
    seat: int

    def apply(self, state: State) -> State:
        return replace(state, active=None, pool=0, own_orders=(), impetuous=())


class BallPlaced(Event, tag="ball_placed"):
    """A scored ball comes back."""

    seat: int
    ball: int
    at: Point

    def apply(self, state: State) -> State:
        return state.with_ball(self.ball, Ball(self.at))


class OrderGiven(Event, tag="order_given"):
    model: int
    source: Source

    def apply(self, state: State) -> State:
        order = Order(self.model, (state.position(self.model),), state.carriers())
        if self.source == "impetuous":
            return replace(state, order=order, impetuous=_without(state.impetuous, self.model))
        if self.source == "own":
            return replace(
                state, order=order, impetuous=(), own_orders=_without(state.own_orders, self.model)
            )
        return replace(state, order=order, impetuous=(), pool=state.pool - 1)


class OrderEnded(Event, tag="order_ended"):
    model: int

    def apply(self, state: State) -> State:
        return _with_order(state, None)


class Moved(Event, tag="moved"):
    """One straight leg. A ball that the model carries goes with it."""

    model: int
    to: Point
    gait: Gait

    def apply(self, state: State) -> State:
        order = state.order
        if self.gait in ("move", "rush"):
            order = _with_trail(current := state.current, (*current.trail, self.to))
        return state.with_move(self.model, self.to, order)


class Reacted(Event, tag="reacted"):
    """An enemy who saw the active model declares what he will do, which may be to wait."""

    action: Action

    def apply(self, state: State) -> State:
        order = state.current
        return _with_order(state, _with_reactions(order, (*order.reactions, self.action)))


class Declared(Event, tag="declared"):
    """The active model's second half, or its speculative throw."""

    action: Action


class Attempted(Event, tag="attempted"):
    """The next roll is for this."""

    attempt: Attempt


class FacedOff(Event, tag="faced_off"):
    """Two models' rolls are compared."""

    model: int
    foe: int
    winner: int | None
    """None if both failed, or they cancelled."""
    is_critical: bool = False


class Hit(Event, tag="hit"):
    """Armour rolls follow, for the hits that are not criticals."""

    model: int
    by: int
    hits: int
    criticals: int
    """How many of the hits are."""
    is_shot: bool


class Saved(Event, tag="saved"):
    """Armour stopped every hit of that attack."""

    model: int


class Wounded(Event, tag="wounded"):
    """All that one attack did."""

    model: int
    by: int
    wounds_left: int
    status: Status

    def apply(self, state: State) -> State:
        return state.with_model(self.model, wounds=self.wounds_left, status=self.status)


class GaveOut(Event, tag="gave_out"):
    """A Dogged model is removed as the turn ends."""

    model: int

    def apply(self, state: State) -> State:
        return state.with_model(self.model, status=Status.REMOVED)


class GutsTested(Event, tag="guts_tested"):
    """If his nerve did not hold, he is pushed back next, unless something solid is right behind him."""

    model: int
    held: bool


class PickedUp(Event, tag="picked_up"):
    model: int
    ball: int
    is_catch: bool = False

    def apply(self, state: State) -> State:
        if order := state.order:
            held_from = len(order.trail) - 1 if order.model == self.model else order.held_from
            state = state.with_order(carriers=(*order.carriers, self.model), held_from=held_from)
        return state.with_ball(self.ball, Ball(carrier=self.model))


class ThrowStopped(Event, tag="throw_stopped"):
    """The ball never leaves the hand."""

    model: int
    by: int


class Thrown(Event, tag="thrown"):
    """The ball leaves the hand, and its flight follows."""

    model: int
    ball: int
    aim: Point
    scatter: int = 0
    """How far a failed throw goes astray."""


class Dropped(Event, tag="dropped"):
    """A carrier has fallen. The ball lies under him until the roll for its scatter, and its flight."""

    model: int
    ball: int

    def apply(self, state: State) -> State:
        return state.with_ball(self.ball, Ball(state.position(self.model)))


class Moment(NamedTuple):
    """Where a ball is, how high its underside is, and how far it has spun."""

    x: int
    y: int
    height: int
    degrees: int


class BallFlew(Event, tag="ball_flew"):
    """Physics' answer to a `Flight`: through the air to `end`, bouncing and rolling if it is not caught."""

    ball: int
    start: Point
    end: Point
    milliseconds: int = 0
    path: tuple[Moment, ...] = ()
    """Evenly timed, from `start` to `end`. Empty when nobody was watching."""

    def apply(self, state: State) -> State:
        return state.with_ball(self.ball, Ball(self.end))


class BallRolled(Event, tag="ball_rolled"):
    """Off a wall or crate, or clear of a model that cannot take it."""

    ball: int
    to: Point
    off: int | None = None
    """The model, if it was one."""

    def apply(self, state: State) -> State:
        return state.with_ball(self.ball, Ball(self.to))


class Scored(Event, tag="scored"):
    seat: int
    """Who gets the point."""
    conceded: int
    """The seat whose goal it is."""
    ball: int
    by: int
    """The model that had the ball last. If it is one of the conceding side's, this is an own goal."""
    how: Scoring
    goals: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state.with_ball(self.ball, Ball(owed_to=self.conceded)), goals=self.goals)


def _without(models: tuple[int, ...], model: int) -> tuple[int, ...]:
    return tuple(other for other in models if other != model)
