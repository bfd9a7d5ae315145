"""Giving orders. Every first move thought of gets a glance, and the few best are thought through."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from game.ai.dog_bowl import ideas
from game.ai.dog_bowl.appraisal import Choice, appraise, fire_on, second_halves
from game.ai.dog_bowl.chances import threat
from game.ai.dog_bowl.dog_orders import dog_orders, is_kept_by_a_dog
from game.ai.dog_bowl.outlook import Outlook
from game.engine.frozen import replace
from game.engine.questions import Refused
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.events import OrderGiven
from game.rules.dog_bowl.forecast import after_move, threats
from game.rules.dog_bowl.orders import source_of
from game.rules.dog_bowl.questions import END_TURN, FirstHalf, Opening, PickRusher
from game.rules.dog_bowl.state import State

SECOND_MOVES = 5
OPENINGS_EACH = 3
"""The most of one model's first moves that are thought through, so that others get their share."""


def first_half(question: FirstHalf, outlook: Outlook, rng: Random) -> Opening:
    state = question.state
    begun = {model: OrderGiven(model, source_of(state, model)).apply(state) for model in question.models()}
    begun = {model: ordered for model, ordered in begun.items() if not is_kept_by_a_dog(state, model)}
    glances = [
        glance
        for model, ordered in begun.items()
        for glance in _best_few(_glances(ordered, model, outlook, rng), OPENINGS_EACH)
    ]
    shortlist = [action for _, action in _best_few(glances, outlook.temper.openings)]
    # A glance does not see a throw or a long run's end, so the best run always gets a proper look.
    runner = outlook.ours.ranked(state)[0].model
    if runner in begun and not state.touching(runner):
        errand = ideas.errands(begun[runner], runner, state.profile(runner).mov[0], outlook)
        shortlist += [Action(runner, Act.MOVE, path=path) for path in islice(errand, 1)]
    choices = [
        Choice(_thought_through(begun[action.model], action.path, outlook, rng), action)
        for action in dict.fromkeys(shortlist)
    ]
    if (carrier := state.carrier(question.seat)) in begun and not state.touching(carrier):
        choices += _lobs(begun[carrier], outlook)
    choices += dog_orders(question, outlook)
    best = pick(choices, outlook, rng)
    return best.action if best.value > outlook.value(replace(state, pool=0, own_orders=())) else END_TURN


def second_half(state: State, outlook: Outlook, rng: Random) -> Action:
    return pick(second_halves(state, outlook, rng, SECOND_MOVES), outlook, rng).action


def pick_rusher(state: State, question: PickRusher, outlook: Outlook, rng: Random) -> int:
    """The one with most to gain goes first, since his shot may clear the way for the rest."""
    values = [
        _thought_through(OrderGiven(model, "impetuous").apply(state), path, outlook, rng)
        for model, path in zip(question.options, question.paths, strict=True)
    ]
    return question.options[values.index(max(values))]


def pick(choices: Iterable[Choice], outlook: Outlook, rng: Random) -> Choice:
    return max(choices, key=lambda choice: rng.gauss(choice.value, outlook.temper.whim))


def _best_few(choices: Iterable[Choice], count: int) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.value)[:count]


def _glances(state: State, model: int, outlook: Outlook, rng: Random) -> Iterator[Choice]:
    """Where each move ends, less the fire it draws, plus the better of a shot and as much gain again."""
    profile, before = state.profile(model), outlook.value(state)
    paths: list[Path] = [(state.position(model),)]
    if not state.touching(model):
        paths = [
            *ideas.moves(state, model, profile.mov[0], outlook, rng),
            *ideas.charges(state, model, profile.mov[0]),
        ]
    stake = outlook.temper.caution * (outlook.price(model) + max(0, before - outlook.value(state, model)))
    for path in paths:
        there = after_move(state, model, path).state
        value = outlook.value(there)
        shots = (
            share * outlook.bounty(enemy)
            for enemy in state.enemies(model)
            if (share := threat(state, model, path[-1], enemy, state.position(enemy), profile.weapon.dice))
        )
        follow_up = max(0, value - before, *shots)
        yield Choice(
            value + follow_up - stake * min(1, fire_on(state, model, path)) / 2,
            Action(model, Act.MOVE, path=path),
        )


def _thought_through(state: State, path: Path, outlook: Outlook, rng: Random) -> float:
    there = after_move(state, state.current.model, path).state
    return max(choice.value for choice in second_halves(there, outlook, rng, breadth=1))


def _lobs(state: State, outlook: Outlook) -> Iterator[Choice]:
    attacks = threats(state)
    for lob in ideas.throws(state, state.current.model, Act.LOB, state.current.trail):
        with suppress(Refused):
            yield Choice(appraise(state, lob, outlook, attacks), lob)
