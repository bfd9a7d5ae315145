"""The choices that Rowdy rules add, and the query that lets physics decide a skid."""

from collections.abc import Sequence
from random import Random
from typing import Final

from game.engine.frozen import frozen
from game.engine.questions import Pick, Query, Question, Refused
from game.rules.geometry import Board, Point, parse_point
from game.rules.git_tossing.field import Obstacle
from game.rules.git_tossing.rowdy.events import GitSkidded
from game.rules.git_tossing.state import Technique

QUIET: Final = "quiet"
BRIBE: Final = "bribe"
Word = str | int
"""What an Ogre does in the referee's tent: `QUIET`, `BRIBE`, or the seat that he calls out."""


@frozen
class ChooseTechnique(Pick[Technique | None]):
    """None throws by hand, and keeps the technique for later."""

    tag = "choose_technique"
    max_range: int


@frozen
class PointCannon(Question[Point]):
    """Only the direction counts: the powder decides how far."""

    tag = "point_cannon"
    board: Board
    corner: Point

    def accept(self, answer: object) -> Point:
        spot = parse_point(answer)
        if not self.board.holds(spot) or spot == self.corner:
            raise Refused("Point the cannon at the field.")
        return spot

    def candidates(self) -> Sequence[Point]:
        return [*(corner for corner in self.board.corners() if corner != self.corner), self.board.centre()]

    def sample(self, rng: Random) -> Point:
        return Point(rng.randrange(1, self.board.width), rng.randrange(1, self.board.depth))


@frozen
class HaveAWord(Pick[Word]):
    tag = "have_a_word"
    secret = True
    bribe: int
    fine: int


@frozen
class Skid(Query[GitSkidded]):
    """Where everybody ends up when a git hits the ground sliding."""

    answer_kind = GitSkidded
    git: int
    start: Point
    heading: float
    length: int
    """How far he goes if nothing is in the way."""
    others: tuple[tuple[int, Point], ...]
    obstacles: tuple[Obstacle, ...]
    board: Board
