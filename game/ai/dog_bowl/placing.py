"""Deploying a team, and putting a scored ball back."""

from functools import partial
from random import Random

from game.ai.dog_bowl.ideas import cover_spots
from game.ai.dog_bowl.outlook import Outlook
from game.ai.dog_bowl.runs import Runs
from game.ai.dog_bowl.temper import Temper
from game.rules.dog_bowl.deployment import default_deployment, place_refusal
from game.rules.dog_bowl.events import Deployed
from game.rules.dog_bowl.questions import Deploy, PlaceBall
from game.rules.dog_bowl.state import SEATS, Ball, State, rival
from game.rules.dog_bowl.yard import SIDE, ZONE_DEPTH
from game.rules.geometry import INCH, Point, distance

PLACES_AN_OPENING = 3
"""For each opening that a coach would think through, he tries this many places for each model."""
NOOKS_IN_A_CROWD = 6
READINESS = 0.3
"""The weight of a model's own run, so that more than the best two start near a ball."""


def deploy(question: Deploy, temper: Temper, rng: Random) -> tuple[Point, ...]:
    """Each model in turn goes to the best place tried. Those yet to deploy are imagined in the usual line."""
    state, seat = question.state, question.seat
    for side in SEATS:
        if not state.is_deployed(side):
            state = Deployed(side, default_deployment(state, side)).apply(state)
    outlook = Outlook(state, seat, temper)
    for model in state.team(seat):
        base, friends = state.base(model), [state.base(each) for each in state.team(seat) if each != model]
        nooks = list(cover_spots(state.yard, base, state.yard.goal(rival(seat)).centre))
        if state.yard.is_crowded:
            nooks = sorted(nooks, key=partial(distance, base.centre))[:NOOKS_IN_A_CROWD]
        places = [base.centre, *nooks]
        places += [_at_the_front(seat, base.radius, rng) for _ in range(PLACES_AN_OPENING * temper.openings)]
        tries = [
            state.with_model(model, at=at) for at in places if not place_refusal(state, model, at, friends)
        ]
        values = [outlook.value(each) + READINESS * outlook.ours.of(each, model).worth for each in tries]
        state = max(zip(tries, values, strict=True), key=lambda pair: rng.gauss(pair[1], temper.whim / 4))[0]
    return tuple(map(state.position, state.team(seat)))


def place_ball(state: State, question: PlaceBall, temper: Temper, rng: Random) -> Point:
    """Handy for his own side, and out of the enemy's way."""
    seat = question.seat
    ours, theirs = Runs(state, seat, temper.caution), Runs(state, rival(seat), 1)

    def value(at: Point) -> float:
        placed = state.with_ball(question.ball, Ball(at))
        own, enemy = (sum(run.worth for run in runs.ranked(placed)[:2]) for runs in (ours, theirs))
        return rng.gauss(own - temper.defence * enemy, temper.whim)

    return max(question.options, key=value)


def _at_the_front(seat: int, radius: int, rng: Random) -> Point:
    depth = ZONE_DEPTH - radius - rng.choice((0, 0, rng.randrange(5 * INCH)))
    return Point(SIDE - depth if seat else depth, rng.randrange(SIDE // 6, SIDE * 5 // 6))
