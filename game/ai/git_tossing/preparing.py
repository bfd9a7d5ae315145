"""The AI's choices before the first toss."""

import math
from random import Random

from game.ai import Skill
from game.ai.dogs import place_dog
from game.rules.dogs.grounds import PlaceDog
from game.rules.geometry import INCH, Point, distance, heading, moved
from game.rules.git_tossing.field import LARGEST_OBSTACLE, Obstacle, Terrain
from game.rules.git_tossing.questions import ChooseAdvantage, PickCorner, PlaceObstacle
from game.rules.git_tossing.rolls import range_roll
from game.rules.git_tossing.state import Advantage, State
from game.rules.git_tossing.stats import DWARF, GNOBLAR, OGRE

USUAL_TOSS = 13 * INCH
TOSS_A_DIE = 3.2 * INCH
SPREAD = 4.5 * INCH
"""Roughly how far from his usual spot an Ogre's gits come down."""
BEST_FIRST = (Advantage.STRONGARM, Advantage.LUCK, Advantage.SAUCE, Advantage.BELLOWER, Advantage.EAGLE_EYES)


def usual_toss(state: State) -> float:
    """Longer or shorter by as many range dice as a field's own stat lines add or take away."""
    ogre, git = state.terms.ogre, state.terms.git
    usual_dice = OGRE.strength - (DWARF if git.kind == DWARF.kind else GNOBLAR).weight
    return USUAL_TOSS + (ogre.strength - git.weight - usual_dice) * TOSS_A_DIE


def place_obstacle(
    question: PlaceObstacle, skill: Skill, rng: Random, toss: float = USUAL_TOSS
) -> Obstacle | None:
    """Spoil the landing ground of a corner, meaning to take another."""
    if skill == "easy":
        return question.sample(rng)
    corner = question.board.corners()[question.seat]
    kinds = (Terrain.PIT, Terrain.PIT, Terrain.BRIAR) if skill == "hard" else tuple(Terrain)
    for _ in range(20):
        way = heading(corner, question.board.centre()) + rng.uniform(-25, 25)
        obstacle = Obstacle(
            rng.choice(kinds), moved(corner, way, rng.gauss(toss, 2 * INCH)), LARGEST_OBSTACLE
        )
        if not question.refusal(obstacle):
            return obstacle
    return None


def pick_corner(state: State, question: PickCorner, skill: Skill, rng: Random) -> int:
    def pits_in_the_way(corner: int) -> int:
        at = state.board.corners()[corner]
        pits = [obstacle.centre for obstacle in state.obstacles if obstacle.kind is Terrain.PIT]
        return sum(abs(distance(at, pit) - usual_toss(state)) < 4 * INCH for pit in pits)

    corners = rng.sample(question.options, len(question.options))
    return corners[0] if skill == "easy" else min(corners, key=pits_in_the_way)


def hide_dog(state: State, question: PlaceDog, skill: Skill, rng: Random) -> Point:
    """Where his rivals' gits usually come down, and his own do not."""

    def usual_spot(seat: int) -> Point:
        corner, length = state.corner(seat), range_roll(state, seat).dice * TOSS_A_DIE
        return state.board.nearest(moved(corner, heading(corner, state.board.centre()), length))

    weights = [(usual_spot(seat), -1 if seat == question.seat else 1) for seat in state.seats]

    def harm(spot: Point) -> float:
        return sum(
            weight * math.exp(-((distance(spot, usual) / SPREAD) ** 2) / 2) for usual, weight in weights
        )

    return place_dog(question, harm, skill, rng)


def choose_advantage(question: ChooseAdvantage, skill: Skill, rng: Random) -> Advantage:
    return question.sample(rng) if skill == "easy" else min(question.options, key=BEST_FIRST.index)
