"""The field as it is drawn: ground, marks, figures and effects, under a camera."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.git_tossing.field import Obstacle, Terrain
from game.rules.git_tossing.state import State
from game.rules.git_tossing.terms import GIT_BASE
from game.scenes.git_tossing.arena import OGRE_BASE, Arena
from game.scenes.git_tossing.cast import Cast
from game.scenes.git_tossing.marks import draw_cross
from game.scenes.git_tossing.meadow import paint_meadow
from game.stage import figures, terrain
from game.stage.actors import Actor
from game.stage.backdrop import Backdrop
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.comfort import throb
from game.stage.place import Place
from game.stage.theme import CREAM, GOLD, LIVERIES, Colour

_STANDEES = {Terrain.ROCKS: ("junk-rocks", 1.35), Terrain.BRIAR: ("briar", 1.7), Terrain.PIT: ("gorger", 1.7)}
"""What stands on each obstacle, and how tall, in radii. From above, all three are small dark discs."""
_MOST_STANDEES = 60
_READING = Style("bold", 28)


class Tape(NamedTuple):
    """A measured line. It is gone before the next Ogre aims, or it would be his ruler."""

    start: Vector2
    end: Vector2
    label: str
    colour: Colour = CREAM


class Venue(Place[State]):
    def __init__(self, state: State, flavour: int) -> None:
        self._flavour = flavour
        self._grounds: WeakValueDictionary[int, Backdrop] = WeakValueDictionary()
        """By contest. A replay's copies of this venue share them, so each is painted once."""
        self.begin_contest(state, number=1)

    def begin_contest(self, state: State, number: int) -> None:
        rng = Random(f"{self._flavour} venue {number}")
        self.arena = Arena(state.board, rng)
        self.cast = Cast(state, self.arena, rng)
        self.craters: list[Vector2] = []
        self.spot: Vector2 | None = None
        self.tape: Tape | None = None
        self.jar: Vector2 | None = None
        self.course: tuple[Vector2, Vector2] | None = None
        paint = partial(paint_arena, self.arena, state.terms.level.ground, rng.randrange(10**6))
        super().__init__(Camera(self.arena.wide_shot), paint)
        self.backdrop = self._grounds.setdefault(number, self.backdrop)

    def clear_marks(self) -> None:
        self.spot = self.tape = self.course = None

    def clutter(self, state: State) -> list[Vector2]:
        """Where the obstacles and the gits are, for whatever should not hide them."""
        things = [*(each.centre for each in state.obstacles), *(git.at for git in state.gits if git.at)]
        return list(map(self.arena.plane, things))

    def actors(self) -> list[Actor]:
        return self.cast.everyone()

    def draw_obstacle(self, canvas: Canvas, obstacle: Obstacle) -> None:
        paint = partial(terrain.obstacle, obstacle.kind, variety=obstacle.radius % 3)
        self.camera.lay(canvas, paint, obstacle.radius / INCH, self.arena.plane(obstacle.centre))

    def draw_standee(self, canvas: Canvas, obstacle: Obstacle) -> None:
        """Under every figure, so that it hides no git, and inside the rim, which decides things."""
        (figure, height), radius = _STANDEES[obstacle.kind], obstacle.radius / INCH
        at = self.arena.plane(obstacle.centre) + (0, 0.35 * radius)
        pixels, phase = height * radius * self.camera.inch * canvas.unit, self.age / 2.6 + at.x
        canvas.sprite(
            figures.sprite(figure, "idle", phase, height=pixels, is_extra=True), self.camera.to_screen(at)
        )

    def draw_crosshair(self, canvas: Canvas, at: Vector2, colour: Colour) -> None:
        draw_cross(canvas, self.camera.to_screen(at), colour)

    def draw_crown(self, canvas: Canvas, at: Vector2, seat: int) -> None:
        """Gits end in heaps, where a bare crown seems to sit on whoever is in front."""
        canvas.icon("crown", at, 24)
        canvas.badge(LIVERIES[seat], at - (0, 19), 18)

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        for corner in range(len(self.arena.corners)):
            self.camera.lay(canvas, terrain.throwing_plate, OGRE_BASE * 1.5, self.arena.stand(corner))
        for number, at in enumerate(self.craters):
            self.camera.lay(canvas, partial(terrain.crater, variety=number % 3), 0.75, at, alpha=0.5)
        for obstacle in state.obstacles:
            self.draw_obstacle(canvas, obstacle)
        if len(state.obstacles) <= _MOST_STANDEES:  # more would be slow, and would hide each other's rims
            for obstacle in sorted(state.obstacles, key=lambda each: self.arena.plane(each.centre).y):
                self.draw_standee(canvas, obstacle)

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        to_screen = self.camera.to_screen
        for at in state.squashable().values():
            # Two bases overlap when the newcomer's centre is inside this ring.
            radius, pulse = GIT_BASE / INCH * self.camera.inch, 2.5 + throb(self.age * 4)
            canvas.ring(to_screen(self.arena.plane(at)), radius, CREAM, pulse)
        if self.tape:
            canvas.line(to_screen(self.tape.start), to_screen(self.tape.end), self.tape.colour)
        if self.spot is not None:
            self.draw_crosshair(canvas, self.spot, CREAM)
        if self.course:
            canvas.line(to_screen(self.course[0]), to_screen(self.course[1]), GOLD, 5, head=16)

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        if self.jar is not None:
            canvas.icon("sauce", self.camera.to_screen(self.jar), 48)
        leaders = state.leading_tosses()
        for number, each in enumerate(state.gits):
            # Their bases are too small for an emblem, and a shirt's colour is not enough.
            if (
                each.at
                and each.score is not None
                and number not in leaders
                and (lying := self.cast.gits.get(number))
            ):
                canvas.badge(LIVERIES[each.owner], self.camera.to_screen(lying.at + (0, 0.5)) + (0, 8), 16)
        for leader in leaders:
            if git := self.cast.gits.get(leader):
                above = git.at - (0, 1.1 if git.pose == "dead" else git.height + 0.3)
                bobbing = self.camera.to_screen(above) + (0, 2 * throb(self.age * 3))
                self.draw_crown(canvas, bobbing, state.gits[leader].owner)
        if self.tape:
            box = self._reading_box(self.tape, viewport)
            canvas.text(self.tape.label, box, _READING, self.tape.colour, "centre", outline=2.5)

    def tape_reading(self, canvas: Canvas, viewport: FRect) -> FRect | None:
        """Where its figure is written, while the tape is out."""
        if not self.tape:
            return None
        box = self._reading_box(self.tape, viewport)
        return FRect((0, 0), canvas.text_size(self.tape.label, _READING, box.w)).move_to(center=box.center)

    def _reading_box(self, tape: Tape, viewport: FRect) -> FRect:
        return FRect(0, 0, 300, 40).move_to(midtop=self.camera.to_screen(tape.end + (0, 0.9))).clamp(viewport)


def paint_arena(
    arena: Arena,
    ground: str,
    seed: int,
    size: tuple[int, int],
    to_pixels: Callable[[Vector2], Vector2],
    inch: float,
) -> pygame.Surface:
    corners = [(at.x, at.y) for at in map(to_pixels, arena.corners)]
    return paint_meadow(size, corners, inch, ground, seed)
