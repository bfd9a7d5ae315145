"""The field of play: its obstacles, and the form it has in a level file."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from game.engine.frozen import frozen, remembered
from game.rules.geometry import INCH, Board, Point, distance, millimetres
from game.rules.git_tossing import stats
from game.rules.setup import (
    Inches,
    Level,
    Millimetres,
    Misplaced,
    Unplayable,
    length_from_inches,
    point_from_inches,
)

SMALLEST_OBSTACLE = millimetres(20) // 2
LARGEST_OBSTACLE = millimetres(40) // 2
"""Radii."""
SHORTEST_SIDE, LONGEST_SIDE = 12, 48
MOST_OBSTACLES = 300
_ON_TOP = "An obstacle cannot go on top of another."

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

    def overlaps(self, other: "Obstacle") -> bool:
        reach = self.radius + other.radius
        return abs(self.centre.x - other.centre.x) <= reach and distance(self.centre, other.centre) < reach


def placing_refusal(board: Board, others: Iterable[Obstacle], obstacle: Obstacle) -> str | None:
    """Why the obstacle may not go there, or None if it may."""
    if not SMALLEST_OBSTACLE <= obstacle.radius <= LARGEST_OBSTACLE:
        return "An obstacle is 20 to 40 mm across."
    if not board.holds(obstacle.centre, obstacle.radius):
        return "An obstacle must lie wholly on the field."
    if any(map(obstacle.overlaps, others)):
        return _ON_TOP
    return None


@frozen
class Field(Level):
    board: Board
    ground: Ground
    obstacles: tuple[Obstacle, ...]
    ogre: stats.OgreStats = stats.OGRE
    git: stats.GitStats = stats.GNOBLAR
    dwarf: stats.GitStats = stats.DWARF
    """Who is thrown in place of `git` in Dwarf tossing."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for side in self.board:
            if not SHORTEST_SIDE * INCH <= side <= LONGEST_SIDE * INCH:
                raise Unplayable(
                    f"A field's sides are {SHORTEST_SIDE} to {LONGEST_SIDE} inches, not {side / INCH:g}."
                )
        _check_count(len(self.obstacles))
        for whose, line in (("An Ogre", self.ogre), ("A git", self.git), ("A Dwarf", self.dwarf)):
            stats.check_line(whose, line)
        stats.check_lift(self.ogre, self.git)
        # Weak Ogres may have a field of their own so long as nobody asks them for Dwarf tossing.
        if self.dwarf != stats.DWARF:
            stats.check_lift(self.ogre, self.dwarf)
        for number in range(len(self.obstacles)):
            self._check_obstacle(number)

    @remembered
    def corners(self) -> tuple[Point, ...]:
        return self.board.corners()

    def _check_obstacle(self, number: int) -> None:
        obstacle = self.obstacles[number]
        which = f"Obstacle {number + 1} ({obstacle.kind})"
        if reason := placing_refusal(self.board, (), obstacle):
            raise Misplaced.at(f"{which}: {reason}", obstacle.centre)
        for earlier, other in enumerate(self.obstacles[:number], 1):
            if obstacle.overlaps(other):
                reason = f"{which}: {_ON_TOP} Move it off obstacle {earlier} ({other.kind})."
                raise Misplaced.at(reason, obstacle.centre, other.centre)


def _check_count(obstacles: int) -> None:
    if obstacles > MOST_OBSTACLES:
        raise Unplayable(f"A field holds {MOST_OBSTACLES} obstacles at most, not {obstacles}.")


@frozen
class ObstacleEntry:
    kind: Terrain
    x: Inches
    y: Inches
    diameter_mm: Millimetres = 40


@frozen
class FieldFile:
    """A field as a person writes it, in inches."""

    name: str
    blurb: str = ""
    width: Inches = 24
    depth: Inches = 24
    ground: Ground = "meadow"
    obstacles: tuple[ObstacleEntry, ...] = ()
    ogre: stats.OgreEntry = stats.USUAL_OGRE
    git: stats.GitEntry = stats.USUAL_GIT
    dwarf: stats.DwarfEntry = stats.USUAL_DWARF

    def level(self) -> Field:
        _check_count(len(self.obstacles))
        obstacles = tuple(
            Obstacle(
                entry.kind,
                point_from_inches(entry.x, entry.y),
                length_from_inches("diameter_mm", entry.diameter_mm / 25.4) // 2,
            )
            for entry in self.obstacles
        )
        board = Board(length_from_inches("width", self.width), length_from_inches("depth", self.depth))
        lines = self.ogre.stats(), self.git.stats("gnoblar"), self.dwarf.stats("dwarf")
        return Field(self.name, self.blurb, board, self.ground, obstacles, *lines)
