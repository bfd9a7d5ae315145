"""What an order would do and its exact odds, for the screen and the AI, from the functions that play it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from game.engine.dice import binomial
from game.engine.questions import Refused
from game.engine.scripted import ScriptedTable
from game.rules.dog_bowl.actions import D20, Act, Action, Attempt, Path
from game.rules.dog_bowl.attempts import attempt_for
from game.rules.dog_bowl.balls import DIRECTIONS, land, scatter_length, scattered
from game.rules.dog_bowl.events import BallFlew, OrderGiven, PickedUp, Scored
from game.rules.dog_bowl.face_off import FACES, FAILURE, Rank, rank, success_odds
from game.rules.dog_bowl.moves import walk
from game.rules.dog_bowl.options import checked_reaction, reactors
from game.rules.dog_bowl.orders import is_interrupted, source_of
from game.rules.dog_bowl.state import CONSCIOUS, State
from game.rules.dog_bowl.wounds import armour_roll, status_after
from game.rules.geometry import Point


class Haul(NamedTuple):
    """What a move would come to."""

    state: State
    """After it, with the order under way, so that shots and throws can be tried from there."""
    picks_up: int | None
    scores: bool


def after_move(state: State, model: int, path: Path) -> Haul:
    """A first move, a second, or the dodge of a model that is reacting."""
    table = _mid_order(state, model)
    walk(table, model, path, "move" if table.state.current.model == model else "dodge")
    return Haul(
        table.state, next((each.ball for each in table.told(PickedUp)), None), bool(table.told(Scored))
    )


def _mid_order(state: State, model: int) -> ScriptedTable[State]:
    """A table to try things on. If no order is under way, the model is given one."""
    table = ScriptedTable(state)
    if state.order is None:
        table.tell(OrderGiven(model, source_of(state, model)))
    return table


def threats(state: State) -> tuple[Attempt, ...]:
    """The attacks declared on the active model, and the one that each enemy yet to react could make."""
    attacks = [action for action in state.current.reactions if action.act in (Act.SHOOT, Act.FIGHT)]
    attacks += [attack for model in reactors(state) for attack in [*_open_attacks(state, model)][:1]]
    return tuple(attempt for action in attacks if (attempt := attempt_for(state, action)))


def _open_attacks(state: State, model: int) -> Iterator[Action]:
    for act in (Act.FIGHT, Act.SHOOT):
        with suppress(Refused):
            yield checked_reaction(state, Action(model, act))


class AttackOdds(NamedTuple):
    hits: Fraction
    wounds: Fraction
    fells: Fraction
    """The target is left Unconscious or removed."""


def attack_odds(state: State, attack: Attempt, against: Attempt | None = None) -> AttackOdds:
    """`against` is the target's own roll, if that makes it a face-off."""
    assert attack.target is not None
    victim, fails = state.models[attack.target], 1 - armour_roll(state, attack.target, attack).chance()
    opposition = (against.value, against.dice) if against else (0, 1)
    hits = wounds = fells = Fraction()
    for (plain, critical), chance in success_odds(attack.value, attack.dice, *opposition).items():
        hits += chance * bool(plain + critical)
        for failed, likely in enumerate(binomial(plain, fails)):
            share = chance * likely
            wounds += share * bool(failed + critical)
            fells += share * (status_after(victim, failed + critical) not in CONSCIOUS)
    return AttackOdds(hits, wounds, fells)


def beats_all(attempt: Attempt, attacks: Sequence[Attempt] = ()) -> Fraction:
    """The chance that a dodge or throw succeeds, and wins its face-off with each of the reactions."""
    ranks = (rank(face, attempt.value) for face in FACES)
    return sum((_unstopped(each, attacks) for each in ranks if each != FAILURE), Fraction()) / D20


class ThrowOdds(NamedTuple):
    """The first three add up to 1. The rest are of where the ball ends, however it got there."""

    stopped: Fraction
    true: Fraction
    astray: Fraction
    goal: Fraction
    own_goal: Fraction
    caught: Fraction
    """By a team-mate."""
    lost: Fraction
    """Caught by an enemy."""


def throw_odds(state: State, throw: Attempt, attacks: Sequence[Attempt] = ()) -> ThrowOdds:
    assert throw.end is not None
    lengths: dict[int, Fraction] = {}
    for face in FACES:
        length = scatter_length(face, throw.value)
        lengths[length] = lengths.get(length, 0) + _unstopped(rank(face, throw.value), attacks) / D20
    fates = dict.fromkeys(ThrowOdds._fields, Fraction())
    for length, chance in lengths.items():
        fates["astray" if length else "true"] += chance
        seat, ways = state.seat_of(throw.model), range(1, DIRECTIONS + 1) if length else range(1)
        ends = Counter(
            _fate(state, throw.model, scattered(state, seat, throw.end, way, length)) for way in ways
        )
        for fate in filter(None, ends):
            fates[fate] += chance * ends[fate] / len(ways)
    fates["stopped"] = 1 - fates["true"] - fates["astray"]
    return ThrowOdds(**fates)


def _unstopped(ours: Rank, attacks: Sequence[Attempt]) -> Fraction:
    chance = Fraction(1)
    for attack in attacks:
        harmless = sum(not is_interrupted(ours, rank(face, attack.value)) for face in FACES)
        chance *= Fraction(harmless, D20) ** attack.dice
    return chance


def _fate(state: State, model: int, at: Point) -> str | None:
    """The part of `ThrowOdds` that a ball landing there counts towards."""
    table, ball, seat = _mid_order(state, model), state.ball_of(model), state.seat_of(model)
    assert ball is not None
    table.tell(BallFlew(ball, at, at))
    land(table, ball, model, at, "throw")
    match table.events[-1]:
        case Scored(seat=scorer):
            return "goal" if scorer == seat else "own_goal"
        case PickedUp(model=catcher):
            return "caught" if state.seat_of(catcher) == seat else "lost"
    return None
