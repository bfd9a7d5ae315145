"""What holds all through any match, whether it is played at random or for goals."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from bowl_staging import at, block, staged

from game.commentary.dog_bowl import BowlCommentator
from game.commentary.dog_bowl.quips import QUIPS
from game.engine.bulk import BulkTable
from game.engine.events import StepEnded, events_in
from game.match.dog_bowl import DOG_BOWL
from game.rules.contact import Disc
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.balls import goal_at, model_at
from game.rules.dog_bowl.moves import route_towards
from game.rules.dog_bowl.profiles import TEAMS, TROOPER
from game.rules.dog_bowl.questions import FirstHalf, SecondHalf
from game.rules.dog_bowl.sense import makes_sense
from game.rules.dog_bowl.state import Ball
from game.rules.geometry import distance
from game.storage.levels import shipped_levels

YARDS = list(shipped_levels(DOG_BOWL).values())
PAIRINGS = list(product(TEAMS, repeat=2))
MOST_STEPS = 3 + 8 * (2 + 6 + 6)
"""The opening; then for each turn its start and end, and at most two orders for each model."""
SEEDS = range(len(PAIRINGS))


class WatchedTable(BulkTable):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.history = []

    def tell(self, event):
        assert makes_sense(self.state, event), event
        self.history.append((self.state, event))
        super().tell(event)
        check_balls(self.state)


def check_balls(state):
    assert len(state.balls) == 5
    assert all([ball.at, ball.carrier, ball.owed_to].count(None) == 2 for ball in state.balls)
    holders = [state.seat_of(model) for model in state.carriers()]
    assert len(holders) == len(set(holders))
    assert all(state.profile(model).can_carry for model in state.carriers())


def check_at_rest(state):
    bases = [state.base(model) for model in state.on_table()]
    assert all(map(state.yard.is_clear, bases))
    assert all(one.gap(other) >= 0 for one, other in combinations(bases, 2))
    assert all(state.models[model].is_up for model in state.carriers())
    for ball in state.loose_balls().values():
        assert state.yard.is_clear(Disc(ball, 1))
        assert (goal_at(state, ball), model_at(state, ball)) == (None, None)


def for_goals(state, asked, rng):
    """Fetch with whoever is nearest a ball, then run or throw it. Anything else is left to chance."""

    def wanted(model):
        if state.ball_of(model) is not None:
            return state.yard.goal(1 - asked.seat).centre
        balls = state.loose_balls().values() if state.can_take_ball(model) else ()
        return min(balls, key=lambda ball: distance(ball, state.position(model)), default=None)

    def run(model, half):
        return Action(
            model, Act.MOVE, path=route_towards(state, model, wanted(model), state.profile(model).mov[half])
        )

    ideas = []
    if isinstance(asked, FirstHalf) and (keen := list(filter(wanted, asked.models()))):
        ideas = [run(min(keen, key=lambda model: distance(wanted(model), state.position(model))), 0)]
    elif isinstance(asked, SecondHalf) and wanted(asked.model):
        throws = [action for action in asked.candidates() if action.act is Act.THROW]
        ideas = [*throws[:1] * (rng.random() < 0.5), run(asked.model, 1)]
    return next((idea for idea in ideas if not asked.refusal(idea)), None) or asked.sample(rng)


@cache
def match(seed):
    rng, variants = Random(seed), {"short": 1} if seed % 5 == 4 else {}
    terms = DOG_BOWL.agree_terms(2, YARDS[seed // 2 % len(YARDS)], variants, PAIRINGS[seed % len(PAIRINGS)])

    def policy(state, asked):
        return for_goals(state, asked, rng) if seed % 3 else asked.sample(rng)

    table = WatchedTable(DOG_BOWL.rules.start(terms), seed, policy)
    for _ in range(MOST_STEPS):
        DOG_BOWL.rules.step(table)
        check_at_rest(table.state)
        if table.ending:
            break
        table.tell(StepEnded())
    return table


@pytest.mark.parametrize("seed", SEEDS)
def test_every_ball_and_model_is_in_a_proper_place_throughout_and_the_match_ends(seed):
    table = match(seed)
    assert table.ending
    goals = Counter(event.seat for _, event in table.history if isinstance(event, told.Scored))
    assert table.ending.scores == (goals[0], goals[1])
    assert table.state.turns_begun == 2 * table.state.terms.turns


SOUND = staged([(TROOPER, 5, 5), (TROOPER, 5, 9)], [(TROOPER, 40, 5)], [block("crate", 20, 4, 22, 6)], [0])
FAULTS = {
    "a ball lost": replace(SOUND, balls=SOUND.balls[:-1]),
    "a ball nowhere": SOUND.with_ball(1, Ball()),
    "a team with two balls": SOUND.with_ball(1, Ball(carrier=1)),
    "a model in a crate": SOUND.with_model(1, at=at(19.6, 5)),
    "a model on another": SOUND.with_model(1, at=at(5, 5.9)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_checks_notice(fault):
    check_balls(SOUND)
    check_at_rest(SOUND)
    with pytest.raises(AssertionError):
        check_balls(FAULTS[fault])
        check_at_rest(FAULTS[fault])


def test_in_those_matches_everything_happens():
    events = [event for seed in SEEDS for _, event in match(seed).history]
    assert set(map(type, events)) >= set(events_in(told))
    assert {event.how for event in events if isinstance(event, told.Scored)} >= {"run", "throw"}


def test_the_commentary_tells_of_every_goal_and_is_varied():
    quips = set()
    for seed in range(2 * len(SEEDS)):
        table, commentator = match(seed // 2), BowlCommentator(("{Ann}", "Bo"), seed)
        calls = [commentator.call(state, event) for state, event in table.history]
        assert sum("GOAL!" in call.fact for call in calls) == sum(table.ending.scores)
        assert not any("{" in (fact + quip).replace("{Ann}", "") for fact, quip in calls)
        quips |= {call.quip for call in calls}
    assert len(quips) > sum(map(len, QUIPS.values()))
