"""The AI coach and stray dogs: where to hide them, what they cost, and the ways round and out."""

from collections.abc import Iterator
from random import Random

from game.ai import Skill
from game.ai.dog_bowl.routes import atlas_for
from game.ai.dogs import TROUBLES, place_dog
from game.rules.contact import Disc
from game.rules.dog_bowl.actions import Path
from game.rules.dog_bowl.moves import barriers, stopping_short
from game.rules.dog_bowl.outings import first_territory
from game.rules.dog_bowl.paths import shortest_path
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import State, rival
from game.rules.dogs.grounds import TERRITORY, PlaceDog
from game.rules.geometry import INCH, Point, distance

TROUBLE = 0.1
"""What a meeting that goes badly costs, in goals. It is twice that for a carrier."""
OWN_GOAL = 1.3
"""How much more he minds a dog on his own runs than he likes one on his rival's."""
AMBUSH = 1.5
"""How much more a dog is worth where nobody can see it yet."""
_BERTH = INCH // 10


def hide_dog(state: State, question: PlaceDog, skill: Skill, rng: Random) -> Point:
    """Across the ways that his rival will fetch balls and carry them, and off his own."""
    theirs, ours = (list(_runs(state, seat)) for seat in (rival(question.seat), question.seat))
    eyes = list(map(state.position, state.on_table()))

    def crossings(runs: list[Path], spot: Point) -> int:
        return sum(any(distance(step, spot) < TERRITORY for step in run) for run in runs)

    def harm(spot: Point) -> float:
        total = crossings(theirs, spot) - OWN_GOAL * crossings(ours, spot)
        return (
            total * AMBUSH if total > 0 and not any(can_see(state.yard, eye, spot) for eye in eyes) else total
        )

    return place_dog(question, harm, skill, rng)


def wariness(before: State, after: State, seat: int) -> float:
    """What the known territories should cost that a side's models enter between the two states."""
    if not before.pack.each:
        return 0
    cost = 0.0
    for model in before.standing(seat):
        path: Path = (before.position(model), after.position(model))
        if after.order and after.order.model == model:
            path = after.order.trail[len(before.order.trail) - 1 if before.order else 0 :]
        if path[0] != path[-1] and (met := first_territory(before, path)):
            cost += (
                TROUBLE * TROUBLES[before.pack.known()[met[1]].temper] * (1 + (model in before.carriers()))
            )
    return cost


def detours(state: State, model: int, aim: Point, straight: Path, allowance: int) -> Iterator[Path]:
    """If the `straight` way enters a known territory, the way round all that he and his aim are out of."""
    if not state.pack.each or first_territory(state, straight) is None:
        return
    base, homes = state.base(model), [dog.at for dog in state.pack.at_home().values()]
    fences = tuple(
        Disc(home, int(min(TERRITORY + _BERTH, distance(home, base.centre) - 1)) - base.radius)
        for home in homes
        if min(distance(home, base.centre), distance(home, aim) - _BERTH) >= TERRITORY
    )
    if fences and (way := shortest_path(state.yard, base, aim, barriers(state, model) + fences)):
        yield stopping_short(state, model, way, allowance)


def _runs(state: State, seat: int) -> Iterator[Path]:
    """For each model with hands, points on its way to its two nearest balls and on to the goal."""
    goal = state.yard.goal(rival(seat)).centre
    for model in state.standing(seat):
        if state.profile(model).can_carry:
            at, atlas = state.position(model), atlas_for(state.yard, state.profile(model).radius)
            for _, ball in sorted((distance(at, ball), ball) for ball in state.loose_balls().values())[:2]:
                routes = (atlas.route(at, ball), atlas.route(ball, goal))
                yield tuple(step for route in routes if route for step in route.steps)
