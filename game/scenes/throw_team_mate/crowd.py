"""The stands: who is in them, and how they take things."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import Vector2

from game.scenes.fans import jeer, take_sides
from game.scenes.throw_team_mate.grid import PITCH
from game.scenes.throw_team_mate.stadium import END_STAND, FAR_STAND, NEAR_STAND, TIER
from game.stage import figures
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES, Colour

_FANS = (
    ("goblin-fan-1", 2.7),
    ("orc-fan-1", 3.2),
    ("goblin-fan-2", 2.7),
    ("goblin-fan-3", 2.7),
    ("orc-fan-2", 3.2),
    ("orc-fan-3", 3.2),
)
LOOKS = 8
"""Fans who are alike share their pictures, which is what makes a crowd quick to draw."""
ELBOWS = 2.7
_LIVELY_TIERS, _CHEAP_TIERS = 4, 7
_NEUTRALS: tuple[Colour, ...] = ((150, 96, 170), (206, 140, 60), (70, 140, 130))
HECKLES = (
    "Eat him! EAT HIM!",
    "Throw him up here!",
    "My nan throws further!",
    "Wrong end, you lump!",
    "I've seen better plans on a sandwich!",
    "Flap your ears, lad!",
    "Throw the referee!",
    "Is there a meal on this flight?",
)


def fan_look(number: int, seats: int) -> tuple[str, float, Colour]:
    """His figure, height and colour. A lone player's crowd still has its away fans."""
    return *_FANS[number % len(_FANS)], LIVERIES[(number + number // 4) % max(2, seats)].colour


class Fan(Actor):
    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """His neighbours would hide his shadow, and a crowd's worth of shadows is slow to draw."""


class Crowd:
    def __init__(self, seats: int, rng: Random) -> None:
        self.fans: list[Actor] = []
        for at in _places(rng):
            figure, height, colour = fan_look(rng.randrange(LOOKS), seats)
            flip = at.x > PITCH.w - 10
            self.fans.append(Fan(figure, at, height, colour, flip=flip, phase=rng.randrange(2) / 2))

    def rouse(self, seat: int | None, seconds: float) -> None:
        take_sides(self.fans, seat, seconds)

    def nearest(self, at: Vector2, count: int) -> list[Actor]:
        return sorted(self.fans, key=lambda fan: fan.at.distance_to(at))[:count]

    def heckle(self, camera: Camera) -> None:
        in_shot = [
            fan for fan in self.fans if camera.viewport.collidepoint(camera.to_screen(fan.at - (0, 1)))
        ]
        jeer(self.fans, in_shot or self.nearest(camera.to_plane(Vector2(camera.viewport.center)), 6), HECKLES)


def paint_cheap_seats(
    painting: pygame.Surface, to_pixels: Callable[[Vector2], Vector2], inch: float, rng: Random
) -> None:
    """The back of the end stand, fading into the dark. They keep still, and so cost a frame nothing."""
    looks = [
        figures.sprite(figure, height=height * inch, colour=_NEUTRALS[number % len(_NEUTRALS)], flip=True)
        for number, (figure, height) in enumerate(_FANS)
    ]
    for back in reversed(range(_CHEAP_TIERS)):
        tier, light = _LIVELY_TIERS + back, 175 - 15 * back
        dimmed = [look.image.copy() for look in looks]
        for image in dimmed:
            image.fill((light, light - 12, light), special_flags=pygame.BLEND_RGB_MULT)
        for place in range(round(PITCH.h / ELBOWS) + 1):
            at, look = _end_seat(tier, place) + (rng.uniform(-0.4, 0.4), 0), rng.randrange(len(looks))
            if rng.random() < 0.85:
                painting.blit(dimmed[look], to_pixels(at) - looks[look].anchor)


def _end_seat(tier: int, place: int) -> Vector2:
    return Vector2(END_STAND + 1.6 + 1.4 * TIER * tier, 1 + ELBOWS * (place + tier % 2 / 2))


def _places(rng: Random) -> list[Vector2]:
    rows = [FAR_STAND - 0.15 - 1.25 * TIER * tier for tier in range(3)]
    rows += [NEAR_STAND + 2.5 + 1.25 * TIER * tier for tier in range(3)]
    places = [
        Vector2(ELBOWS * (place + row % 2 / 2), y)
        for row, y in enumerate(rows)
        for place in range(-1, round(PITCH.w / ELBOWS) + 5)
    ]
    places += [
        _end_seat(tier, place)
        for tier in range(_LIVELY_TIERS)
        for place in range(round(PITCH.h / ELBOWS) + 1)
    ]
    return [at + (rng.uniform(-0.35, 0.35), 0) for at in places if rng.random() < 0.9]
