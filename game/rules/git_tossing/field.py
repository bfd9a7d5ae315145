"""The field of play: its obstacles, and the form it has in a level file."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from game.rules.geometry import INCH, Board, Point, distance, millimetres
from game.rules.setup import Level, Unplayable, length_from_inches

SMALLEST_OBSTACLE = millimetres(20) // 2
LARGEST_OBSTACLE = millimetres(40) // 2
"""Radii."""
SHORTEST_SIDE, LONGEST_SIDE = 12, 48
MOST_OBSTACLES = 100

Ground = Literal["meadow", "quarry", "bog"]


class Terrain(StrEnum):
    ROCKS = "rocks"
    PIT = "pit"
    BRIAR = "briar"


class Obstacle(NamedTuple):
    kind: Terrain
    centre: Point
    radius: int

    def covers(self, point: Point) -> bool:
        return distance(self.centre, point) < self.radius


def placing_refusal(board: Board, others: Iterable[Obstacle], obstacle: Obstacle) -> str | None:
    """Why the obstacle may not go there, or None if it may."""
    if not SMALLEST_OBSTACLE <= obstacle.radius <= LARGEST_OBSTACLE:
        return "An obstacle is 20 to 40 mm across."
    if not board.holds(obstacle.centre, obstacle.radius):
        return "An obstacle must lie wholly on the field."
    if any(distance(other.centre, obstacle.centre) < other.radius + obstacle.radius for other in others):
        return "An obstacle cannot go on top of another."
    return None


@dataclass(frozen=True)
class Field(Level):
    board: Board
    ground: Ground
    obstacles: tuple[Obstacle, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        for side in self.board:
            if not SHORTEST_SIDE * INCH <= side <= LONGEST_SIDE * INCH:
                raise Unplayable(
                    f"A field's sides are {SHORTEST_SIDE} to {LONGEST_SIDE} inches, not {side / INCH:g}."
                )
        if len(self.obstacles) > MOST_OBSTACLES:
            raise Unplayable(f"A field holds {MOST_OBSTACLES} obstacles at most.")
        for number, obstacle in enumerate(self.obstacles):
            if reason := placing_refusal(self.board, self.obstacles[:number], obstacle):
                raise Unplayable(f"Obstacle {number + 1} ({obstacle.kind}): {reason}")


@dataclass(frozen=True)
class ObstacleEntry:
    kind: Terrain
    x: float
    y: float
    diameter_mm: float = 40


@dataclass(frozen=True)
class FieldFile:
    """A field as a person writes it, in inches."""

    name: str
    blurb: str = ""
    width: float = 24
    depth: float = 24
    ground: Ground = "meadow"
    obstacles: tuple[ObstacleEntry, ...] = ()

    def level(self) -> Field:
        obstacles = tuple(
            Obstacle(
                entry.kind,
                Point(length_from_inches("x", entry.x), length_from_inches("y", entry.y)),
                length_from_inches("diameter_mm", entry.diameter_mm / 25.4) // 2,
            )
            for entry in self.obstacles
        )
        board = Board(length_from_inches("width", self.width), length_from_inches("depth", self.depth))
        return Field(self.name, self.blurb, board, self.ground, obstacles)
