"""Tracers, muzzle flashes and the magnet that clears up after them."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.scenes.dog_bowl.junk import HAZARD
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.effects import Spray
from game.stage.icons import mix
from game.stage.theme import CREAM, GOLD, INK, IRON, Colour

SPARKS = Spray((255, 222, 120), 9, 9, 0.11, 14)
BOLTS = Spray((196, 200, 208), 4, 6, 0.8, 22, "spanner")
SMOKE = Spray((150, 146, 150), 3, 2, 0.6, 0, is_cloud=True)
KIBBLE = Spray(CREAM, 22, 26, 1.5, 30, "bone")
FLIGHT_SECONDS, STREAK_SECONDS = 0.13, 0.7
HOIST = 50
"""Inches up, which is out of any shot."""
_TAIL = 0.4
"""As a share of the whole way."""


@dataclass
class Tracer:
    start: Vector2
    end: Vector2
    colour: Colour
    is_hit: bool
    """A hit leaves a streak hanging in the air, so that it is plain whose it was."""
    age: float = 0

    @property
    def is_spent(self) -> bool:
        return self.age >= (
            STREAK_SECONDS if self.is_hit or COMFORT.is_calm else FLIGHT_SECONDS * (1 + _TAIL)
        )

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        start, end = camera.to_screen(self.start), camera.to_screen(self.end)
        if start == end:
            return
        share, along = self.age / FLIGHT_SECONDS, (end - start).normalize()
        head, tail = start.lerp(end, min(1, share)), start.lerp(end, min(1, max(0, share - _TAIL)))
        if COMFORT.is_calm:  # a plain line that thins away, in place of the flash and the bright streak
            canvas.line(start, end, self.colour, (6 if self.is_hit else 2) * (1 - self.age / STREAK_SECONDS))
        elif self.is_hit:
            left = 1 - self.age / STREAK_SECONDS
            canvas.line(start, head, mix(self.colour, CREAM, left**2), 6 * left)
        if share > 1 + _TAIL or COMFORT.is_calm:
            return
        for colour, width in ((mix(self.colour, GOLD, 0.3), 0.26), (CREAM, 0.12)):
            side = along.rotate(90) * width * camera.inch
            canvas.polygon([tail, head - side, head + along * 2 * side.length(), head + side], colour)
        if share < 0.55:
            for colour, size in (((255, 150, 40), 1.0), (CREAM, 0.6)):
                reaches = (1.7, 0.45, 0.95, 0.3, 0.4, 0.15, 0.4, 0.3, 0.95, 0.45)
                flame = [along.rotate(36 * step) * far * size for step, far in enumerate(reaches)]
                canvas.polygon([start + (along * 0.3 + tip) * camera.inch for tip in flame], colour)


@dataclass
class Magnet:
    """It hangs from a crane that is always just out of shot."""

    over: Vector2
    height: float = HOIST

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        face, inch = camera.to_screen(self.over - (0, self.height)), camera.inch
        if face.y > 0:
            canvas.line(Vector2(face.x, -4), face - (0, inch), (150, 154, 164), 0.18 * inch)
        for wide, high, up, colour in (
            (1.5, 0.8, 1.15, IRON),
            (3.2, 0.8, 0.65, HAZARD),
            (3.5, 0.4, 0.1, IRON),
        ):
            part = FRect(0, 0, wide * inch, high * inch).move_to(center=face - (0, up * inch))
            canvas.frame(part.inflate(4, 4), INK, 0, 0.35 * inch)
            canvas.frame(part, colour, 0, 0.3 * inch)
