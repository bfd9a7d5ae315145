"""Torchlight, confetti and fireworks. Each is worked out from the clock, so there is nothing to keep."""

import math
from random import Random

import pygame
from pygame import FRect, Vector2

from game.scenes.festival.grounds import glow
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT, throb
from game.stage.icons import mix
from game.stage.theme import CREAM, GOLD, Colour

_ROCKET_SECONDS, _FALL_SECONDS = 1.7, 3.6
_rng = Random(1)
_SCRAPS = tuple((_rng.random(), _rng.random(), _rng.uniform(0.7, 1.3)) for _ in range(130))


def draw_glow(canvas: Canvas, at: Vector2, radius: float, colour: Colour) -> None:
    # In steps of size, so that a flicker or a zoom uses the same few pictures.
    light = glow(8 * math.ceil(radius * canvas.unit / 8), colour)
    canvas.surface.blit(light, light.get_rect(center=at * canvas.unit), special_flags=pygame.BLEND_RGB_ADD)


def draw_torchlight(canvas: Canvas, at: Vector2, radius: float, clock: float) -> None:
    draw_glow(canvas, at, radius * (1 + 0.05 * throb(clock * 9 + at.x)), (150, 84, 20))


def draw_confetti(canvas: Canvas, room: FRect, colour: Colour, clock: float, since: float) -> None:
    """It began to fall from the top of the room at `since`, and never stops."""
    if COMFORT.is_calm:
        return
    colours = (colour, GOLD, CREAM, mix(colour, CREAM, 0.4))
    for number, (across, delay, pace) in enumerate(_SCRAPS):
        fallen = (clock * pace / _FALL_SECONDS - delay) % 1
        if fallen < (clock - since) * pace / _FALL_SECONDS:
            spin = clock * 5 * pace + number
            at = Vector2(room.x + across * room.w + 16 * math.sin(spin / 2), room.y + fallen * room.h)
            long = Vector2(6, 0).rotate_rad(spin / 2)
            short = long.rotate(90) * 0.6 * math.sin(spin)
            corners = [at - long - short, at + long - short, at + long + short, at - long + short]
            canvas.polygon(corners, colours[number % len(colours)])


def draw_fireworks(
    canvas: Canvas, sky: FRect, colours: tuple[Colour, ...], clock: float, since: float
) -> None:
    for battery in range(0 if COMFORT.is_calm else 4):
        number, share = divmod(clock / _ROCKET_SECONDS - battery / 4, 1)
        if share * _ROCKET_SECONDS > clock - since:
            continue
        rng = Random(number * 4 + battery)
        centre = Vector2(
            sky.x + sky.w * (battery * 3 % 4 + rng.random()) / 4, rng.uniform(sky.top, sky.bottom)
        )
        colour, reach = mix(rng.choice(colours), CREAM, 0.3), sky.w * 0.1 * (1 - (1 - share) ** 3)
        if share < 0.25:
            draw_glow(canvas, centre, sky.w * 0.1, (90, 70, 60))
        for spark in range(16):
            way = Vector2(reach, 0).rotate(spark * 22.5)
            for along, size in ((1, 4.5), (0.82, 3.2), (0.62, 2.2)):
                if (radius := size * (1 - share**2)) > 0.7:
                    canvas.disc(centre + way * along + (0, 26 * share**2), radius, colour)
