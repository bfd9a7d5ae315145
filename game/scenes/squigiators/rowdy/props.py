"""The things that Rowdy handlers bring into the pit: bait on the floor, a very long prod, and skid marks."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

from pygame import Vector2

from game.rules.geometry import INCH
from game.rules.squigiators.rowdy.lobs import SCENT
from game.scenes.squigiators.arena import Arena
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.theme import INK, Colour

FIGURES = {"bait": "squig-bait", "puffball": "puffball"}
HEIGHT = 1.7
MEAT: Colour = (246, 140, 160)
SPORES: Colour = (196, 150, 240)
_STINK: Colour = (190, 220, 110)
_WOOD: Colour = (192, 136, 72)
_STEEL: Colour = (224, 232, 240)
_SKID: Colour = (92, 62, 46)


@dataclass
class Props:
    baits: list[Actor] = field(default_factory=list)
    pole: tuple[Vector2, Vector2] | None = None
    """From the handler to the prod's points."""
    skids: list[list[Vector2]] = field(default_factory=list)
    """Of the last squigs to be sent flying."""

    def draw_on_floor(self, canvas: Canvas, camera: Camera, arena: Arena, clock: float) -> None:
        for skid in self.skids:
            for start, end in pairwise(map(camera.to_screen, skid)):
                if start != end:
                    side = (end - start).normalize().rotate(90) * camera.inch
                    for out in (-0.3, 0.16):
                        near, far = side * out, side * (out + 0.14)
                        canvas.polygon([start + near, end + near, end + far, start + far], _SKID)
        for bait in self.baits:
            draw_reach(canvas, camera, arena, bait.at, SCENT, MEAT, clock)

    def draw_overhead(self, canvas: Canvas, camera: Camera, clock: float) -> None:
        for bait in self.baits:
            for fly in range(3):
                turn = clock * (5 + fly) + 2 * fly
                at = bait.at + Vector2(0.8 * math.cos(turn), 0.35 * math.sin(1.7 * turn) - 2) * bait.scale
                canvas.disc(camera.to_screen(at) - (0, 2), 2, _STINK)
                canvas.disc(camera.to_screen(at), 2, INK)
        if self.pole and self.pole[0] != self.pole[1]:
            grip, tip = map(camera.to_screen, self.pole)
            way = (tip - grip).normalize() * 26
            neck, side = tip - way, way.rotate(90) * 0.42
            canvas.line(grip, neck, _WOOD, 6)
            for out in (side, -side, Vector2()):
                canvas.line(neck + out, tip + out, _STEEL, 3, head=7)
            canvas.line(neck - side, neck + side, _STEEL, 4)


def draw_reach(
    canvas: Canvas,
    camera: Camera,
    arena: Arena,
    at: Vector2,
    radius: int,
    colour: Colour,
    clock: float,
    pitch: float = 1,
) -> None:
    """As much of a slowly turning ring of dots as lies on the floor."""
    dots = round(math.tau * radius / INCH / pitch)
    ring = [at + Vector2(radius / INCH, 0).rotate(360 * dot / dots + 4 * clock) for dot in range(dots)]
    spots = [
        camera.to_screen(spot) for spot in ring if spot.length() < arena.outline(spot.as_polar()[1]).length()
    ]
    for size, paint in ((3.4, INK), (2.3, colour)):
        for spot in spots:
            canvas.disc(spot, size, paint)
