"""The choices that Dog Bowl puts to its players. Most carry the state that they are judged by."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Literal

from game.engine.frozen import frozen
from game.engine.questions import Pick, Question, Refused
from game.rules.contact import Disc
from game.rules.dog_bowl import options
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.attempts import attempt_for
from game.rules.dog_bowl.deployment import deployment_near, place_refusal, sheltered_deployment
from game.rules.dog_bowl.moves import errand_heading, stopping_short
from game.rules.dog_bowl.plights import shoos
from game.rules.dog_bowl.state import State, rival
from game.rules.dog_bowl.whims import any_first_half, any_reaction, any_second_half
from game.rules.dog_bowl.yard import SIDE, ZONE_DEPTH
from game.rules.geometry import Point, parse_point

END_TURN: Literal["end"] = "end"
Opening = Action | Literal["end"]
_GIVES_UP = 0.03
"""How often a player at random ends his turn with orders left."""


@frozen
class WhoGoesFirst(Pick[int]):
    """The seat that is to deploy and play first."""

    tag = "who_goes_first"


@frozen
class PlaceBall(Pick[Point]):
    """Where a scored ball comes back."""

    tag = "place_ball"
    ball: int


@frozen
class PickRusher(Pick[int]):
    """Which Impetuous model takes its compulsory order next."""

    tag = "pick_rusher"
    paths: tuple[Path, ...]
    """The move that each of the options must make."""


@frozen
class Deploy(Question[tuple[Point, ...]]):
    """A place for each model of `state.team(seat)`. The first candidate is a sound default."""

    tag = "deploy"
    state: State

    def accept(self, answer: object) -> tuple[Point, ...]:
        team = self.state.team(self.seat)
        if not isinstance(answer, tuple | list) or len(answer) != len(team):
            raise Refused(f"Each of the {len(team)} models needs a place.")
        bases: list[Disc] = []
        for model, at in zip(team, map(parse_point, answer), strict=True):
            if reason := place_refusal(self.state, model, at, bases):
                raise Refused(reason)
            bases.append(Disc(at, self.state.profile(model).radius))
        return tuple(base.centre for base in bases)

    def candidates(self) -> Sequence[tuple[Point, ...]]:
        return [sheltered_deployment(self.state, self.seat)]

    def sample(self, rng: Random) -> tuple[Point, ...]:
        team = self.state.team(self.seat)
        wishes = [Point(rng.randrange(ZONE_DEPTH), rng.randrange(SIDE)) for _ in team]
        return deployment_near(self.state, self.seat, wishes)


@frozen
class FirstHalf(Question[Opening]):
    """A model's first `move` (on the spot if need be) or its speculative throw (a `lob`); or else "end"."""

    tag = "first_half"
    state: State

    def models(self) -> tuple[int, ...]:
        """Those that can be given an order. `options.order_refusal` says why another cannot."""
        return self.state.ready() if self.seat == self.state.active else ()

    def accept(self, answer: object) -> Opening:
        return END_TURN if answer == END_TURN else self._checked(options.parse_action(self.state, answer))

    def candidates(self) -> Sequence[Opening]:
        state, ideas = self.state, []
        for model in self.models():
            ideas += [Action(model, Act.MOVE), *_throws(state, model, Act.LOB)]
            ideas.append(_errand(state, model, state.profile(model).mov[0]))
        return [END_TURN, *_allowed(self._checked, ideas + shoos(state, self.models()))]

    def sample(self, rng: Random) -> Opening:
        return END_TURN if rng.random() < _GIVES_UP else any_first_half(self.state, self.models(), rng)

    def _checked(self, action: Action) -> Action:
        return options.checked_first_half(self.state, action)


@frozen
class SecondHalf(Question[Action]):
    """A second move, shot, throw, fight, dodge or wait. `state.current` has the move and reactions so far."""

    tag = "second_half"
    state: State

    @property
    def model(self) -> int:
        return self.state.current.model

    def accept(self, answer: object) -> Action:
        return self._checked(options.parse_action(self.state, answer))

    def candidates(self) -> Sequence[Action]:
        """Every shot and fight, throws at the goal and at team-mates, and a few moves and dodges."""
        state, model = self.state, self.model
        ideas = [Action(model, Act.WAIT), *self._attacks(), *_throws(state, model, Act.THROW)]
        ideas += [Action(model, Act.DODGE), _errand(state, model, state.profile(model).mov[1])]
        return _allowed(self._checked, ideas)

    def sample(self, rng: Random) -> Action:
        return any_second_half(self.state, rng)

    def _attacks(self) -> list[Action]:
        act = Act.FIGHT if self.state.touching(self.model) else Act.SHOOT
        return [Action(self.model, act, enemy) for enemy in self.state.enemies(self.model)]

    def _checked(self, action: Action) -> Action:
        return options.checked_second_half(self.state, action)


@frozen
class Reactions(Question[tuple[Action, ...]]):
    """A shot, fight, dodge or wait for each of `models`. The first candidate is a sound default."""

    tag = "reactions"
    state: State
    models: tuple[int, ...]
    is_late: bool = False
    """They saw only the second move."""

    def accept(self, answer: object) -> tuple[Action, ...]:
        given = answer if isinstance(answer, tuple | list) else ()
        actions = sorted(
            (options.parse_action(self.state, each) for each in given), key=lambda each: each.model
        )
        if tuple(action.model for action in actions) != self.models:
            raise Refused("Each model that saw the move reacts once, if only by waiting, and no other does.")
        return tuple(map(self._checked, actions))

    def options_of(self, model: int) -> list[Action]:
        """Its fight, shot, dodge on the spot and wait, as far as those are allowed."""
        return _allowed(self._checked, [Action(model, act) for act in options.REACTIONS])

    def candidates(self) -> Sequence[tuple[Action, ...]]:
        usual = tuple(next(filter(self._can_succeed, self.options_of(model))) for model in self.models)
        alike = (
            tuple(self._checked(Action(model, act)) for model in self.models) for act in (Act.WAIT, Act.DODGE)
        )
        return [usual, *alike]

    def sample(self, rng: Random) -> tuple[Action, ...]:
        return tuple([any_reaction(self.state, model, rng) for model in self.models])

    def _can_succeed(self, action: Action) -> bool:
        attempt = attempt_for(self.state, action)
        return attempt is None or attempt.value > 0

    def _checked(self, action: Action) -> Action:
        return options.checked_reaction(self.state, action)


def _allowed(checked: Callable[[Action], Action], ideas: Iterable[Action]) -> list[Action]:
    allowed = []
    for idea in ideas:
        with suppress(Refused):
            allowed.append(checked(idea))
    return allowed


def _errand(state: State, model: int, allowance: int) -> Action:
    base = state.base(model)
    stop = state.yard.slide(base, errand_heading(state, model), allowance)
    return Action(model, Act.MOVE, path=stopping_short(state, model, (base.centre, stop), allowance))


def _throws(state: State, model: int, act: Act) -> list[Action]:
    if state.ball_of(model) is None:
        return []
    seat = state.seat_of(model)
    passes = [Action(model, act, friend) for friend in state.standing(seat) if friend != model]
    return [Action(model, act, aim=state.yard.goal(rival(seat)).centre), *passes]
