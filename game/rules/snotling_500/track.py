"""The track: its lines, lanes and obstacles, and the form it has in a level file.

Wagons race towards greater x, so a driver's left is the side where y is 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple, Self

from game.rules.contact import Disc, Walls
from game.rules.geometry import INCH, Board, Point, distance
from game.rules.setup import Level, Unplayable, length_from_inches
from game.rules.snotling_500.terrain import MudEntry, Ramp, RampEntry, check_mud, check_ramps

RADIUS = INCH
"""Of a wagon's base."""
START_LINE = 6 * INCH
RUN_OUT = 12 * INCH
"""From the finish line to the end of the board."""
NARROWEST_GAP = 2 * RADIUS + INCH // 10
"""That counts as a lane, or as a way between two things."""

LENGTHS, WIDTHS, DIAMETERS = (36, 144), (8, 36), (1, 4)
"""The least and the most, in inches."""
MOST_OBSTACLES = 100

Ground = Literal["meadow", "quarry", "bog"]


class Clutter(StrEnum):
    ROCK = "rock"
    BUSH = "bush"
    DEAD_DWARF = "dead-dwarf"


class Obstacle(NamedTuple):
    kind: Clutter
    centre: Point
    radius: int


@dataclass(frozen=True)
class Track(Level):
    board: Board
    ground: Ground
    obstacles: tuple[Obstacle, ...]
    mud: tuple[Disc, ...] = ()
    ramps: tuple[Ramp, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for word, size, (least, most) in (("long", self.length, LENGTHS), ("wide", self.width, WIDTHS)):
            if not least * INCH <= size <= most * INCH:
                raise Unplayable(f"A track is {least} to {most} inches {word}, not {size / INCH:g}.")
        if len(self.obstacles) > MOST_OBSTACLES:
            raise Unplayable(f"A track holds {MOST_OBSTACLES} obstacles at most.")
        for number, obstacle in enumerate(self.obstacles):
            if reason := _placing_refusal(self.board, self.obstacles[:number], obstacle):
                raise Unplayable(f"Obstacle {number + 1} ({obstacle.kind}) {reason}.")
        if barrier := self._barrier():
            numbers = ", ".join(str(number + 1) for number in barrier)
            raise Unplayable(f"There is no way through: no wagon can get past obstacles {numbers}.")
        check_mud(self.mud, self.board, START_LINE)
        check_ramps(self.ramps, self.board, range(START_LINE, self.finish_line + 1), self.walls.posts)

    def classic(self) -> Self:
        """As it is raced under Classic rules, which know no mud and no ramps."""
        return self._bare if self.mud or self.ramps else self

    @cached_property
    def _bare(self) -> Self:
        return replace(self, mud=(), ramps=())

    @property
    def length(self) -> int:
        return self.board.width

    @property
    def width(self) -> int:
        return self.board.depth

    @property
    def finish_line(self) -> int:
        return self.length - RUN_OUT

    @property
    def course(self) -> int:
        """From line to line."""
        return self.finish_line - START_LINE

    @cached_property
    def walls(self) -> Walls:
        return Walls(self.board, False, tuple(Disc(centre, radius) for _, centre, radius in self.obstacles))

    def start(self, lane: int, lanes: int) -> Point:
        """The middle of the lane, with a wagon's front on the line. Lane 0 is the leftmost."""
        return Point(START_LINE - RADIUS, round(self.width * (lane + 0.5) / lanes))

    def _barrier(self) -> tuple[int, ...]:
        """A chain of obstacles from wall to wall with no gap for a wagon, or () if there is none."""
        short_of_finish = {
            number: each
            for number, each in enumerate(self.obstacles)
            if each.centre.x - each.radius < self.finish_line
        }
        chains: list[tuple[int, ...]] = [
            (number,)
            for number, each in short_of_finish.items()
            if each.centre.y - each.radius < NARROWEST_GAP
        ]
        reached = {number for (number,) in chains}
        for chain in chains:
            last = self.obstacles[chain[-1]]
            if self.width - last.centre.y - last.radius < NARROWEST_GAP:
                return chain
            for number, each in short_of_finish.items():
                if number not in reached and _gap(last, each) < NARROWEST_GAP:
                    reached.add(number)
                    chains.append((*chain, number))
        return ()


def _gap(one: Obstacle, other: Obstacle) -> float:
    return distance(one.centre, other.centre) - one.radius - other.radius


def _placing_refusal(board: Board, others: Sequence[Obstacle], obstacle: Obstacle) -> str | None:
    if not DIAMETERS[0] * INCH <= 2 * obstacle.radius <= DIAMETERS[1] * INCH:
        return f"must be {DIAMETERS[0]} to {DIAMETERS[1]} inches across"
    if not board.holds(obstacle.centre, obstacle.radius):
        return "must lie wholly on the track"
    # Lanes shift with the number of wagons, so any spot behind the line may be somebody's start.
    if obstacle.centre.x - obstacle.radius < START_LINE:
        return f"is where the wagons start: it must lie wholly past the line at {START_LINE // INCH} inches"
    for number, other in enumerate(others):
        if _gap(other, obstacle) < 0:
            return f"overlaps obstacle {number + 1}"
    return None


@dataclass(frozen=True)
class ObstacleEntry:
    kind: Clutter
    x: float
    y: float
    diameter: float = 2


@dataclass(frozen=True)
class TrackFile:
    """A track as a person writes it, in inches."""

    name: str
    blurb: str = ""
    length: float = 72
    width: float = 24
    ground: Ground = "meadow"
    obstacles: tuple[ObstacleEntry, ...] = ()
    mud: tuple[MudEntry, ...] = ()
    ramps: tuple[RampEntry, ...] = ()

    def level(self) -> Track:
        obstacles = tuple(
            Obstacle(
                entry.kind,
                Point(length_from_inches("x", entry.x), length_from_inches("y", entry.y)),
                length_from_inches("diameter", entry.diameter) // 2,
            )
            for entry in self.obstacles
        )
        board = Board(length_from_inches("length", self.length), length_from_inches("width", self.width))
        mud, ramps = tuple(each.patch() for each in self.mud), tuple(each.ramp() for each in self.ramps)
        return Track(self.name, self.blurb, board, self.ground, obstacles, mud, ramps)
