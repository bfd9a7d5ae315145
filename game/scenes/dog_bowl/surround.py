"""What stands round the table: wrecks, lights, fires and the fans."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import FRect, Vector2

from game.rules.dog_bowl.yard import Yard
from game.scenes.dog_bowl.scrapyard import FENCE, TABLE, plan_scrapyard
from game.scenes.fans import jeer, take_sides
from game.stage import figures
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES

FAN = 3.3
ELBOWS = 2.5
HECKLES = (
    "Fetch! FETCH!",
    "It's a bowl! It doesn't move!",
    "Sit! Stay! Lose!",
    "Bad dog!",
    "I've sold better teams for scrap!",
    "That's my car you're shooting!",
    "Drop it! Drop it! Leave!",
    "Roll over, you're good at that!",
)
_PROPS = (
    ("crane", 13, ((-13, 12), (62, 40))),
    ("floodlight", 8, ((-3.6, 3), (51.6, 3), (-3.6, 50), (51.6, 50))),
    ("car-wreck", 4.2, ((-12, 24), (-18, 33), (-11, 44), (59, 9), (68, 15), (61, 29), (64, 50), (-19, 2))),
    ("yard-kennel", 6, ((59.5, 21), (-10, 31))),
    ("tyre-stack", 3.2, ((-8, 5), (-9, 35), (-17, 20), (56, 17), (57, 46), (68, 31), (-16, 51), (62, 0))),
)
"""Each figure, its height and where it stands. They never move, so they are painted with the ground."""
_FIRES = ((-3.4, 14), (-3.4, 36), (51.4, 14), (51.4, 36))
_RESPRAYS = ((95, 176, 164), (214, 120, 150), (226, 190, 70), (130, 110, 190), (120, 160, 80))
_DUSK = (222, 214, 226)


def paint_yard(
    yard: Yard, size: tuple[int, int], to_pixels: Callable[[Vector2], Vector2], inch: float
) -> pygame.Surface:
    """With its props."""
    x, y = to_pixels(Vector2())
    painting = plan_scrapyard(yard, size, (x, y), inch).surface
    paint_props(painting, to_pixels, inch)
    return painting


def paint_props(painting: pygame.Surface, to_pixels: Callable[[Vector2], Vector2], inch: float) -> None:
    props = sorted((y, x, figure, height) for figure, height, places in _PROPS for x, y in places)
    for number, (y, x, figure, height) in enumerate(props):
        paint = _RESPRAYS[number % len(_RESPRAYS)] if figure in ("car-wreck", "yard-kennel") else None
        is_flipped = (x > 0) != (figure == "car-wreck" and number % 2 == 1)
        sprite = figures.sprite(figure, height=height * inch, colour=paint, flip=is_flipped)
        at = to_pixels(Vector2(x, y))
        shadow, image = figures.cast_shadow(sprite), sprite.image.copy()
        if figure != "floodlight":
            image.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
        painting.blit(shadow.image, at - shadow.anchor)
        painting.blit(image, at - sprite.anchor)


class Fan(Actor):
    """Fans who are alike move in step and share their pictures, which keeps a crowd quick to draw."""

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """Out of the floodlights, he has no shadow."""

    def draw_speech(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        """Left to `draw_heckle`, which comes after the boards that would cover it."""

    def draw_heckle(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        super().draw_speech(canvas, camera, within)


class Crowd:
    def __init__(self, rng: Random) -> None:
        self.fires = [Fan("oil-drum", Vector2(at), 3.2, phase=0) for at in _FIRES]
        self.fans: list[Fan] = []
        for at in _places(rng):
            seat, look = at.x > TABLE.centerx, rng.randrange(3)
            figure = f"yard-fan-{look + 1}"
            self.fans.append(Fan(figure, at, FAN, LIVERIES[seat].colour, flip=seat, phase=look / 3))

    def rouse(self, seat: int | None, seconds: float) -> None:
        take_sides(self.fans, seat, seconds)

    def heckle(self, camera: Camera) -> None:
        eye = camera.to_plane(Vector2(camera.viewport.center))
        self.fans.sort(
            key=lambda fan: fan.at.distance_to(eye) + 12 * (not TABLE.left < fan.at.x < TABLE.right)
        )
        jeer(self.fans, self.fans[:8], HECKLES)


def _places(rng: Random) -> list[Vector2]:
    count = round(TABLE.w / ELBOWS)
    rows = (-FENCE - 0.1, TABLE.bottom + FAN + 1.1)
    places = [Vector2(ELBOWS * (step + 0.6), y) for y in rows for step in range(count)]
    ends = (7.5, 10.5, 19, 22.5, 26, 29.5, 41, 44)
    places += [Vector2(x, y) for x in (-3.2, TABLE.right + 3.2) for y in ends]
    return [at + (rng.uniform(-0.4, 0.4), 0) for at in places if rng.random() < 0.88]
