"""Stray dogs in the stadium."""

from collections import Counter

from pygame import Vector2

from game.commentary import dog_costs
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Outcome
from game.rules.geometry import Point
from game.rules.throw_team_mate.dogs import grounds_for
from game.rules.throw_team_mate.pitch import SQUARES, Square, gap
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.territories import REACH, SIDE, square_of
from game.scenes.dogs.strays import Strays
from game.scenes.show import Show
from game.scenes.throw_team_mate.grid import SQUARE
from game.scenes.throw_team_mate.marks import Chalk
from game.scenes.throw_team_mate.venue import Venue
from game.stage.actors import Actor
from game.stage.canvas import Canvas
from game.stage.theme import Colour

_PARTS = {
    Outcome.ATTACKS: ("sulk", "My leg!"),
    Outcome.BLOCKS: ("sulk", "Nice doggy..."),
    Outcome.BARKS: ("sulk", "Shhh!"),
    Outcome.WHINES: ("cheer", "Awww."),
    Outcome.UNDERFOOT: ("run", "Gerroff!"),
    Outcome.RUNS: ("sulk", "I never touched it!"),
    Outcome.SUBMITS: ("cheer", "Fear me!"),
    "strike": ("run", ""),
    "shoo": ("run", ""),
}
"""A pose and a line for each cue."""


class PitchStrays(Strays):
    costs = dog_costs.THROW_TEAM_MATE
    height = 1.9

    def __init__(self, show: Show[State], venue: Venue) -> None:
        super().__init__(show, venue)
        self._venue = venue
        self.settle()

    def grounds(self) -> Grounds:
        return grounds_for(self.show.state.lineup)

    def plane(self, point: Point) -> Vector2:
        return (Vector2(point) / SIDE + (0.5, 0.5)) * SQUARE

    def point(self, at: Vector2) -> Point:
        x, y = (at / SQUARE - (0.5, 0.5)) * SIDE
        return Point(round(x), round(y))

    def figure_of(self, character: int) -> Actor | None:
        return self._venue.athletes.get(character)

    def heel(self, friend: Actor, dog: Actor) -> Vector2:
        """Behind him, since a big dog in front would hide a Goblin."""
        return friend.at - (0.6 * dog.height, 0.2)

    def cue_character(self, character: int, cue: str) -> None:
        athlete = self._venue.athletes[character]
        if cue in (Outcome.TRIPS, "rise"):
            athlete.strike("idle" if cue == "rise" else "prone")
            athlete.squash()
        elif cue in _PARTS:
            pose, line = _PARTS[cue]
            athlete.react(pose, 1.2 if line else 0.5)
            athlete.say(line, 1.2)

    def frame(self, *spots: Vector2) -> None:
        self._venue.close_in(*spots)

    def frame_for_placing(self, cursor: Vector2) -> None:
        self._venue.frame_pitch()

    def draw_territory(self, canvas: Canvas, at: Point, colour: Colour, emblem: str = "paw") -> None:
        """It is whole squares here, so a ring would leave the corners in doubt."""
        chalk, dog = Chalk(canvas, self.place.camera), square_of(at)
        squares = {square for square in SQUARES if gap(square, dog) <= REACH}
        chalk.border(squares, colour)
        corners = Counter(Square(x + i, y + j) for x, y in squares for i in (0, 1) for j in (0, 1))
        for corner, sharers in corners.items():
            if sharers < 4:
                chalk.paw(corner, colour, "paw" if sum(corner) % 2 else emblem)
