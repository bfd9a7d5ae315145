"""The track: its lines, lanes and obstacles, and the form it has in a level file.

Wagons race towards greater x, so a driver's left is the side where y is 0.
"""

from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple, Self

from game.engine.frozen import frozen, replace
from game.rules.contact import Disc, Walls
from game.rules.geometry import INCH, Board, Point, inches
from game.rules.melee import Profile
from game.rules.near_pairs import near_pairs
from game.rules.setup import Inches, Level, Misplaced, Unplayable, length_from_inches, point_from_inches
from game.rules.snotling_500.stat_lines import CREW, WAGON, CrewEntry, WagonEntry, check_stat_lines
from game.rules.snotling_500.terrain import MudEntry, Ramp, RampEntry, check_mud, check_ramps

RADIUS = INCH
"""Of a wagon's base."""
START_LINE = 6 * INCH
RUN_OUT = 12 * INCH
"""From the finish line to the end of the board."""
NARROWEST_GAP = 2 * RADIUS + INCH // 10
"""That counts as a lane, or as a way between two things."""

LENGTHS, WIDTHS, DIAMETERS = (36, 288), (8, 48), (1, 4)
"""The least and the most, in inches."""
MOST_OBSTACLES = 400

Ground = Literal["meadow", "quarry", "bog"]


class Clutter(StrEnum):
    ROCK = "rock"
    BUSH = "bush"
    DEAD_DWARF = "dead-dwarf"


class Obstacle(NamedTuple):
    kind: Clutter
    centre: Point
    radius: int


@frozen
class Track(Level):
    board: Board
    ground: Ground
    obstacles: tuple[Obstacle, ...]
    mud: tuple[Disc, ...] = ()
    ramps: tuple[Ramp, ...] = ()
    wagon: Profile = WAGON
    crew: Profile = CREW

    def __post_init__(self) -> None:
        super().__post_init__()
        for word, size, (least, most) in (("long", self.length, LENGTHS), ("wide", self.width, WIDTHS)):
            if not least * INCH <= size <= most * INCH:
                raise Unplayable(f"A track is {least} to {most} inches {word}, not {size / INCH:g}.")
        if len(self.obstacles) > MOST_OBSTACLES:
            raise Unplayable(f"A track holds {MOST_OBSTACLES} obstacles at most.")
        check_stat_lines(self.wagon, self.crew)
        self._check_obstacles()
        check_mud(self.mud, self.board, START_LINE)
        check_ramps(self.ramps, self.board, range(START_LINE, self.finish_line + 1), self.walls.posts)

    def classic(self) -> Self:
        """As it is raced under Classic rules, which know no mud and no ramps."""
        return self._bare if self.mud or self.ramps else self

    @cached_property
    def _bare(self) -> Self:
        return replace(self, mud=(), ramps=())

    @property
    def has_own_stat_lines(self) -> bool:
        return (self.wagon, self.crew) != (WAGON, CREW)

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

    def _check_obstacles(self) -> None:
        centres = [each.centre for each in self.obstacles]
        for number, obstacle in enumerate(self.obstacles, start=1):
            if reason := _placing_refusal(self.board, obstacle):
                raise Misplaced.at(f"Obstacle {number} ({obstacle.kind}) {reason}.", obstacle.centre)
        too_near: list[list[int]] = [[] for _ in centres]
        for (one, other), gap in near_pairs(self.walls.posts, NARROWEST_GAP).items():
            if gap < 0:
                raise Misplaced.at(
                    f"Obstacle {other + 1} ({self.obstacles[other].kind}) overlaps obstacle {one + 1}"
                    f" ({self.obstacles[one].kind}). Move them apart.",
                    centres[one],
                    centres[other],
                )
            too_near[one].append(other)
            too_near[other].append(one)
        if barrier := self._barrier(too_near):
            numbers = ", ".join(str(number + 1) for number in sorted(barrier))
            noun = "obstacles" if len(barrier) > 1 else "obstacle"
            raise Misplaced.at(
                f"There is no way through: no wagon can get past {noun} {numbers}."
                f" Leave a gap of {inches(NARROWEST_GAP)}.",
                *(centres[number] for number in barrier),
            )

    def _barrier(self, too_near: list[list[int]]) -> tuple[int, ...]:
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
            for number in too_near[chain[-1]]:
                if number in short_of_finish and number not in reached:
                    reached.add(number)
                    chains.append((*chain, number))
        return ()


def _placing_refusal(board: Board, obstacle: Obstacle) -> str | None:
    if not DIAMETERS[0] * INCH <= 2 * obstacle.radius <= DIAMETERS[1] * INCH:
        return f"must be {DIAMETERS[0]} to {DIAMETERS[1]} inches across"
    if not board.holds(obstacle.centre, obstacle.radius):
        return "must lie wholly on the track"
    # Lanes shift with the number of wagons, so any spot behind the line may be somebody's start.
    if obstacle.centre.x - obstacle.radius < START_LINE:
        return f"is where the wagons start: it must lie wholly past the line at {START_LINE // INCH} inches"
    return None


@frozen
class ObstacleEntry:
    kind: Clutter
    x: Inches
    y: Inches
    diameter: Inches = 2


@frozen
class TrackFile:
    """A track as a person writes it, in inches."""

    name: str
    blurb: str = ""
    length: Inches = 72
    width: Inches = 24
    ground: Ground = "meadow"
    obstacles: tuple[ObstacleEntry, ...] = ()
    mud: tuple[MudEntry, ...] = ()
    ramps: tuple[RampEntry, ...] = ()
    wagon: WagonEntry = WagonEntry()
    crew: CrewEntry = CrewEntry()

    def level(self) -> Track:
        obstacles = tuple(
            Obstacle(
                entry.kind,
                point_from_inches(entry.x, entry.y),
                length_from_inches("diameter", entry.diameter) // 2,
            )
            for entry in self.obstacles
        )
        board = Board(length_from_inches("length", self.length), length_from_inches("width", self.width))
        mud, ramps = tuple(each.patch() for each in self.mud), tuple(each.ramp() for each in self.ramps)
        wagon, crew = self.wagon.profile(), self.crew.profile()
        return Track(self.name, self.blurb, board, self.ground, obstacles, mud, ramps, wagon, crew)
