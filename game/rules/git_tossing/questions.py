"""The choices that Git Tossing puts to its players, and its one query to physics."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.engine.events import Rolled
from game.engine.frozen import frozen
from game.engine.questions import Pick, Query, Question, Refused
from game.rules.geometry import INCH, Board, Point, distance, inches, moved, parse_point, point_from_pair
from game.rules.git_tossing.events import GitFlew
from game.rules.git_tossing.field import LARGEST_OBSTACLE, Obstacle, Terrain, placing_refusal
from game.rules.git_tossing.state import Advantage

GUESS_STEP = INCH // 2


def _grid(board: Board, cells: int) -> list[Point]:
    return [
        Point(board.width * column // cells, board.depth * row // cells)
        for column in range(1, cells)
        for row in range(1, cells)
    ]


def _anywhere(board: Board, rng: Random) -> Point:
    return point_from_pair((rng.randint(0, board.width), rng.randint(0, board.depth)))


@frozen
class PlaceObstacle(Question[Obstacle | None]):
    """None places no more."""

    tag = "place_obstacle"
    board: Board
    placed: tuple[Obstacle, ...]
    left: int

    def accept(self, answer: object) -> Obstacle | None:
        match answer:
            case None:
                return None
            case (str(kind), centre, int(radius)) if kind in tuple(Terrain):
                obstacle = Obstacle(Terrain(kind), parse_point(centre), radius)
                if reason := placing_refusal(self.board, self.placed, obstacle):
                    raise Refused(reason)
                return obstacle
        raise Refused("That is not an obstacle.")

    def candidates(self) -> Sequence[Obstacle | None]:
        spread = [Obstacle(kind, at, LARGEST_OBSTACLE) for kind in Terrain for at in _grid(self.board, 4)]
        return [None, *(obstacle for obstacle in spread if not self.refusal(obstacle))]

    def sample(self, rng: Random) -> Obstacle | None:
        obstacle = Obstacle(rng.choice(tuple(Terrain)), _anywhere(self.board, rng), LARGEST_OBSTACLE)
        return None if self.refusal(obstacle) else obstacle


@frozen
class PickCorner(Pick[int]):
    tag = "pick_corner"


@frozen
class ChooseAdvantage(Pick[Advantage]):
    tag = "choose_advantage"


@frozen
class UseSauce(Pick[bool]):
    tag = "use_sauce"
    thrower: int


@frozen
class UseLuck(Pick[int | None]):
    """Which die to roll again, counting through `rolls` in order. None keeps them all."""

    tag = "use_luck"
    rolls: tuple[Rolled, ...]

    def die(self, answer: int) -> tuple[int, int]:
        """The roll that an answer means, and the place of the die in it."""
        place = answer
        for roll, rolled in enumerate(self.rolls):
            if place < len(rolled.faces):
                return roll, place
            place -= len(rolled.faces)
        raise IndexError(f"there is no die {answer}")


class Aim(NamedTuple):
    spot: Point
    guess: int


@frozen
class PickSpot(Question[Aim]):
    """The refusals say nothing of how far away the spot is: that is the secret."""

    tag = "pick_spot"
    board: Board
    max_range: int

    def accept(self, answer: object) -> Aim:
        match answer:
            case (point, guess) if isinstance(guess, int):
                spot = parse_point(point)
            case _:
                raise Refused("A toss needs a spot and a guess.")
        if not self.board.holds(spot):
            raise Refused("Pick a spot on the field.")
        if guess > self.max_range:
            raise Refused(f"You cannot guess more than your range of {inches(self.max_range)}.")
        if guess <= 0 or guess % GUESS_STEP:
            raise Refused("Guesses go in half inches, from half an inch up.")
        return answer if type(answer) is Aim and spot is point else Aim(spot, guess)

    def candidates(self) -> Sequence[Aim]:
        return [Aim(spot, self.max_range) for spot in _grid(self.board, 6)]

    def sample(self, rng: Random) -> Aim:
        return Aim(_anywhere(self.board, rng), rng.randint(1, self.max_range // GUESS_STEP) * GUESS_STEP)


@frozen
class WhereToRun(Question[Point]):
    tag = "where_to_run"
    git: int
    start: Point
    reach: int

    def accept(self, answer: object) -> Point:
        end = parse_point(answer)
        # A point on the rim is rounded to whole thousandths, which may put it a shade outside.
        if distance(self.start, end) > self.reach + 1:
            raise Refused(f"He can run {inches(self.reach)} at most.")
        return end

    def candidates(self) -> Sequence[Point]:
        lengths = range(self.reach, 0, -INCH)
        return [self.start, *(moved(self.start, way, far) for far in lengths for way in range(0, 360, 10))]

    def sample(self, rng: Random) -> Point:
        return moved(self.start, rng.randrange(360), rng.randint(0, self.reach))


class Shout(StrEnum):
    """What the loudest Ogre does about a dazed git's dice."""

    KEEP = "keep"
    DISTANCE = "distance"
    DIRECTION = "direction"


@frozen
class Encourage(Pick[Shout]):
    tag = "encourage"
    git: int
    stagger: Rolled
    heading: int


@frozen
class Flight(Query[GitFlew]):
    """How a git gets from the hand to where the dice put him."""

    answer_kind = GitFlew
    git: int
    start: Point
    end: Point
    heavy: bool

    def sketch(self) -> GitFlew:
        return GitFlew(self.git, self.start, self.end, 0, ())
