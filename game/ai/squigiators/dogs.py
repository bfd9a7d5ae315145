"""Where the AI hides its dogs in the pit, and how it keeps out of the way of those that it knows of."""

from random import Random

from game.ai import Skill
from game.ai.dogs import place_dog
from game.ai.squigiators.foresight import after_hopping, after_walking, dog_risk, run_at
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.geometry import Point, distance, entry, towards
from game.rules.squigiators.questions import BossMove, PickPrey
from game.rules.squigiators.state import Body, State
from game.rules.squigiators.terms import PATIENCE, SQUIG_SEAT

RUN_UP = 0.6
"""The share of the way to its prey that a fighter may have to go, since the prey comes too."""


def hide_dog(state: State, question: PlaceDog, skill: Skill, rng: Random) -> Point:
    """Across his rivals' first hops and not his own, and failing that, nearer to them than to him."""
    own, routes = question.seat, []
    for seat in state.standing():
        start, nearest = state.position(seat), state.nearest(seat)
        for prey in map(state.position, nearest):
            end = towards(start, prey, RUN_UP * distance(start, prey))
            routes.append((start, end, (-2 if seat == own else 1) / len(nearest)))

    def harm(spot: Point) -> float:
        territory = question.grounds.territory
        crossed = sum(
            weight for start, end, weight in routes if entry(start, end, spot, territory) is not None
        )
        theirs = min(distance(spot, state.position(rival)) for rival in state.enemies(own))
        return crossed + (distance(spot, state.position(own)) - theirs) / state.pit.across / 4

    return place_dog(question, harm, skill, rng)


def shoos(state: State, question: Shoo, skill: Skill, rng: Random) -> bool:
    """A lost turn spares him the blows back as well, so it is cheap, unless the crowd is about to throw."""
    if state.fighters[question.seat].body is Body.BOSS and (state.dawdled + 1) % PATIENCE == 0:
        return False
    return skill != "easy" or rng.random() < 0.5


def clear_of_dogs(state: State, question: PickPrey) -> tuple[int, ...]:
    """Those of the equally near who can be gone for with the least risk."""
    if not state.pack.each:
        return question.options
    seat = question.seat
    risks = {
        prey: dog_risk(state, seat, after_hopping(state, seat, prey, question.length).position(seat))
        for prey in question.options
    }
    return tuple(prey for prey in risks if risks[prey] == min(risks.values()))


def move_risk(state: State, seat: int, move: BossMove) -> float:
    if not state.pack.each:
        return 0
    if isinstance(move, Point):
        return dog_risk(state, seat, after_walking(state, seat, move).position(seat))
    return dog_risk(state, seat, run_at(state, seat, SQUIG_SEAT).end)
