"""Choosing a lane."""

from random import Random

from game.ai import Skill
from game.ai.snotling_500.going import going
from game.rules.geometry import INCH, Point
from game.rules.snotling_500.questions import PickLane
from game.rules.snotling_500.state import State

ROOM_TO_VEER = 6 * INCH
LAST_WORD = 1.5
"""What moving last in each round is worth, in inches: everyone else has shown his tail by then."""


def pick_lane(state: State, question: PickLane, skill: Skill, rng: Random) -> int:
    """Easy picks any. Normal wants a clear road away from the walls. Hard also wants to move late."""
    if skill == "easy":
        return question.sample(rng)
    track, lanes = state.track, len(state.entered)

    def merit(lane: int) -> float:
        start = track.start(lane, lanes)
        cramp = max(0, 1 - min(start.y, track.width - start.y) / ROOM_TO_VEER)
        ahead = sum(going(track).loss(Point(start.x + out * INCH, start.y)) for out in (0, 7, 14))
        return (skill == "hard") * LAST_WORD * lane / (lanes - 1) - cramp - ahead + rng.uniform(0, 0.1)

    return max(question.options, key=merit)
