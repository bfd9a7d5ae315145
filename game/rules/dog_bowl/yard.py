"""The table: its goals, ball spots, walls and crates, and the form it has in a level file.

Seat 0's edge is where x is 0, and seat 1's is opposite.
"""

import math
from collections.abc import Sequence
from dataclasses import fields
from itertools import combinations, product
from typing import Any, Literal

from game.engine.frozen import frozen, remembered
from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.block_index import BlockIndex, index_for
from game.rules.dog_bowl.blocks import Block as Block
from game.rules.dog_bowl.blocks import BlockKind, Box
from game.rules.dog_bowl.lattice import Lattice
from game.rules.dog_bowl.own_teams import TeamEntry, check_team_count, check_teams
from game.rules.dog_bowl.profiles import Team
from game.rules.dog_bowl.sliding import Surroundings
from game.rules.dog_bowl.waypoints import FEW_BLOCKS, maze_for
from game.rules.geometry import INCH, Board, Point, inches, moved
from game.rules.setup import Inches, Level, Misplaced, Unplayable, length_from_inches, point_from_inches

SIDE = 48 * INCH
TABLE = Board(SIDE, SIDE)
ZONE_DEPTH = 12 * INCH
GOAL_RADIUS = 2350
GOAL_FROM_EDGE = 6 * INCH
"""To the goal's near rim."""
_GOALS = tuple(
    Disc(Point(x, SIDE // 2), GOAL_RADIUS)
    for x in (GOAL_FROM_EDGE + GOAL_RADIUS, SIDE - GOAL_FROM_EDGE - GOAL_RADIUS)
)
SPOT_OFFSET = 8 * INCH
BALL_RADIUS = 300
"""A ball rests this far from a block or the edge, so a base can pass over it even in a corner."""
WIDEST_CARRIER, WIDEST_BASE = 800, 1100
"""The radii of the biggest base that can hold a ball, and of the biggest of all."""

MOST_BLOCKS = 300
THINNEST_BLOCK = INCH // 2
LEAST_ROOM = 24
"""How many of the widest bases a deployment zone must hold."""
_WIDENING = tuple(INCH * 2**power // 2 for power in range(9))
"""How far to look for clear ground, time after time."""

Ground = Literal["dirt", "tarmac", "sand"]


@frozen
class Yard(Level):
    board: Board = TABLE
    blocks: tuple[Block, ...] = ()
    ground: Ground = "dirt"
    teams: tuple[Team, ...] = ()
    """Its own, which a seat may play as well as the ready ones."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.board != TABLE:
            raise Unplayable(f"A Dog Bowl table is {SIDE // INCH} inches square.")
        _check_block_count(len(self.blocks))
        check_teams(self.teams)
        for number, block in enumerate(self.blocks, 1):
            if reason := self._placing_refusal(block):
                raise Misplaced.at(f"Block {number} ({block.kind}) {reason}.", block.middle())
        self._check_ways(WIDEST_CARRIER, "a Hound")
        for team in self.teams:
            if (slimmest := min(each.radius for each in team.members if each.can_carry)) > WIDEST_CARRIER:
                self._check_ways(slimmest, f"any carrier of {team.title}")
        self._check_zones()

    def remark(self) -> Misplaced | None:
        """Two walls may overlap, to make a corner. A crate that overlaps anything is likely a slip."""
        for (first, one), (second, other) in combinations(enumerate(self.blocks, 1), 2):
            meets = one.left < other.right and other.left < one.right
            if (
                meets
                and one.top < other.bottom
                and other.top < one.bottom
                and "crate" in (one.kind, other.kind)
            ):
                reason = f"Block {first} ({one.kind}) and block {second} ({other.kind}) overlap."
                return Misplaced.at(reason, one.middle(), other.middle())
        return None

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> dict[str, Any]:
        """A worker process is sent the table with every question, and keeps indexes of its own."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @remembered
    def _hash(self) -> int:
        """Kept, since a table is part of the key of most cached answers."""
        return hash((self.name, self.blocks))

    @remembered
    def index(self) -> BlockIndex:
        return index_for(self.blocks)

    @remembered
    def wall_index(self) -> BlockIndex:
        return index_for(self.walls)

    @remembered
    def walls(self) -> tuple[Block, ...]:
        return tuple(block for block in self.blocks if block.kind == "wall")

    @remembered
    def wall_boxes(self) -> tuple[Box, ...]:
        return tuple(wall.box() for wall in self.walls)

    @remembered
    def crates(self) -> tuple[Block, ...]:
        return tuple(block for block in self.blocks if block.kind == "crate")

    @property
    def is_crowded(self) -> bool:
        return len(self.blocks) > FEW_BLOCKS

    def goal(self, seat: int) -> Disc:
        """The one that this seat defends."""
        return _GOALS[seat]

    @property
    def ball_spots(self) -> tuple[Point, ...]:
        """The centre first."""
        x, y = self.board.centre()
        offsets = product((-SPOT_OFFSET, SPOT_OFFSET), repeat=2)
        return (Point(x, y), *(Point(x + across, y + down) for across, down in offsets))

    def is_in_zone(self, seat: int, disc: Disc) -> bool:
        """Whether the whole base is where that seat deploys."""
        from_edge = SIDE - disc.centre.x if seat else disc.centre.x
        return self.board.holds(disc.centre, disc.radius) and from_edge + disc.radius <= ZONE_DEPTH

    def is_clear(self, disc: Disc) -> bool:
        """On the table and in no block. Touching is clear."""
        centre, radius = disc
        for block in self.index.near(centre, centre, radius):
            if block.gap_to(centre) < max(radius, 1):
                return False
        return self.board.holds(centre, radius)

    def rolled_clear(self, point: Point) -> Point:
        """Where a ball that comes down here rests: off any block by the shortest way, inside the edge."""
        return self.nudged_clear(Disc(point, BALL_RADIUS))

    def nudged_clear(self, disc: Disc) -> Point:
        """The centre, if the disc is clear; else the nearest place square to a block or the edge that is."""
        radius = disc.radius
        centre = self.board.nearest(disc.centre, radius)
        if self.is_clear(Disc(centre, radius)):
            return centre
        columns = {centre.x, *(x for b in self.blocks for x in (b.left - radius, b.right + radius))}
        rows = {centre.y, *(y for b in self.blocks for y in (b.top - radius, b.bottom + radius))}
        for reach in _WIDENING:
            close = product(
                [x for x in columns if abs(x - centre.x) <= reach],
                [y for y in rows if abs(y - centre.y) <= reach],
            )
            places = [(gap, place) for place in close if (gap := math.dist(place, centre)) <= reach]
            for block in self.index.around(centre, radius):
                places = [each for each in places if not _is_within(block, each[1], radius)]
            for _, place in sorted(places):
                if self.is_clear(Disc(Point(*place), radius)):
                    return Point(*place)
        return self.standing_room(0)[0]

    def standing_room(self, seat: int) -> list[Point]:
        """Places in the seat's zone that would hold the widest bases, all at once."""
        across, down = (
            range(WIDEST_BASE, end - WIDEST_BASE + 1, 2 * WIDEST_BASE) for end in (ZONE_DEPTH, SIDE)
        )
        places = (Point(SIDE - x if seat else x, y) for x, y in product(across, down))
        return [place for place in places if self.is_clear(Disc(place, WIDEST_BASE))]

    def slide(self, disc: Disc, heading: float, length: float, others: Sequence[Disc] = ()) -> Point:
        """Where a base pushed in a straight line stops: after `length`, or touching the first solid thing."""
        end, room = moved(disc.centre, heading, max(0, length)), disc.radius + SKIN + 1
        blocks = self.index.near(disc.centre, end, room)
        if not blocks and not others and self.board.holds(end, room):
            return end
        return Surroundings(self.board, blocks, others, disc, length).stop(heading)

    def _placing_refusal(self, block: Block) -> str | None:
        if min(block.right - block.left, block.bottom - block.top) < THINNEST_BLOCK:
            return "must be at least half an inch each way"
        if not all(map(self.board.holds, block.corners())):
            return "must lie wholly on the table"
        for seat in (0, 1):
            if block.gap_to(self.goal(seat).centre) < GOAL_RADIUS:
                return f"covers the goal at {_place(self.goal(seat).centre)}"
        for spot in self.ball_spots:
            if block.gap_to(spot) < WIDEST_CARRIER:
                return f"covers the ball spot at {_place(spot)}, or leaves no room to stand on it"
        return None

    def _check_ways(self, radius: int, who: str) -> None:
        centre, *spots = self.ball_spots
        maze = maze_for(self.board, self.blocks, radius)
        # To prove that a crowded table has no way at all takes seconds, so there a tight gap may not count.
        lattice, gap = Lattice(maze), 2 * radius + INCH * self.is_crowded
        goals = [self.goal(seat).centre for seat in (0, 1)]

        def is_joined(place: Point) -> bool:
            return lattice.joins(place, centre) if self.is_crowded else bool(maze.shortest(place, centre))

        for word, places in (("goal", goals), ("ball spot", spots)):
            for place in places:
                if not (maze.fits(place) and maze.fits(centre) and is_joined(place)):
                    raise Misplaced.at(
                        f"There is no way between the centre spot and the {word} at {_place(place)} "
                        f"for {who}. Leave a gap of more than {inches(gap)}.",
                        place,
                    )

    def _check_zones(self) -> None:
        for seat, side in enumerate(("left", "right")):
            if (room := len(self.standing_room(seat))) < LEAST_ROOM:
                edge = SIDE - ZONE_DEPTH if seat else 0
                raise Misplaced.at(
                    f"The {side} deployment zone is too full of blocks to hold a team: "
                    f"it has room for {room} TAGs, and needs room for {LEAST_ROOM}.",
                    *(b.middle() for b in self.blocks if b.right > edge and b.left < edge + ZONE_DEPTH),
                )


def _is_within(block: Block, place: tuple[int, int], radius: int) -> bool:
    """A quick look, which lets a corner's neighbourhood pass."""
    (x, y), (_, left, top, right, bottom) = place, block
    return (left <= x <= right and top - radius < y < bottom + radius) or (
        top <= y <= bottom and left - radius < x < right + radius
    )


def _check_block_count(count: int) -> None:
    if count > MOST_BLOCKS:
        raise Unplayable(f"A table holds {MOST_BLOCKS} blocks at most, twins included, not {count}.")


def _place(point: Point) -> str:
    return f"({point.x / INCH:g}, {point.y / INCH:g})"


@frozen
class BlockEntry:
    kind: BlockKind
    x: Inches
    y: Inches
    """Its top left corner."""
    width: Inches
    depth: Inches

    def block(self) -> Block:
        left, top = point_from_inches(self.x, self.y)
        width, depth = length_from_inches("width", self.width), length_from_inches("depth", self.depth)
        return Block(self.kind, left, top, left + width, top + depth)


@frozen
class YardFile:
    """A table as a person writes it, in inches."""

    name: str
    blurb: str = ""
    ground: Ground = "dirt"
    twinned: bool = False
    """Every block has a twin half a turn about the centre, which makes the table fair to both seats."""
    blocks: tuple[BlockEntry, ...] = ()
    teams: tuple[TeamEntry, ...] = ()

    def level(self) -> Yard:
        _check_block_count(len(self.blocks) * (1 + self.twinned))
        check_team_count(len(self.teams))
        teams = tuple(entry.team(number) for number, entry in enumerate(self.teams, 1))
        blocks = tuple(entry.block() for entry in self.blocks)
        if self.twinned:
            blocks += tuple(
                Block(kind, SIDE - right, SIDE - bottom, SIDE - left, SIDE - top)
                for kind, left, top, right, bottom in blocks
            )
        return Yard(self.name, self.blurb, TABLE, blocks, self.ground, teams)
