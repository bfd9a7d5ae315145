"""What sponsors and stewards have painted on the dirt, half worn off by wheels. Lengths are inches."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.terrain import RAMP_LENGTH
from game.rules.snotling_500.track import START_LINE, Track
from game.scenes.plane import plane
from game.stage import lettering
from game.stage.ground import Turf
from game.stage.icons import draw_svg, svg_colour
from game.stage.theme import CREAM, Colour

_SPONSORS: tuple[tuple[str, Colour], ...] = (
    ("SNOTLING 500", (184, 44, 32)),
    ("SQUIG GREASE", (30, 112, 132)),
    ("WHO NEEDS BRAKES?", (104, 56, 140)),
    ("BOG ALE", (46, 116, 56)),
    ("USED WHEELS", (196, 84, 20)),
    ("PUMP HARDER", (44, 84, 160)),
)
_PITCH, _OPACITY = 12, 118


class _Sign(NamedTuple):
    words: str
    at: Vector2
    size: float
    turn: float
    ribbon: Colour | None = None


def paint_signs(turf: Turf, track: Track, has_sponsors: bool) -> None:
    for number, sign in enumerate(sign for sign in _signs(track) if has_sponsors or not sign.ribbon):
        centre = sign.at * turf.inch + turf.origin
        reach = (len(sign.words) * 0.45 + 2) * sign.size * turf.inch
        if turf.rect.inflate(2 * reach, 2 * reach).collidepoint(centre):
            picture = _picture(sign, turf.inch, Random(number))
            turf.stamp(picture, picture.get_rect(center=round(centre)))


def _signs(track: Track) -> Iterator[_Sign]:
    start, finish, width = START_LINE / INCH, track.finish_line / INCH, track.width / INCH
    size = min(2.2, width / 9)
    yield _Sign("S T A R T", Vector2(start + 1.8, width / 2), size, -90)
    yield _Sign("F I N I S H", Vector2(finish + 3.4, width / 2), size, -90)
    # Level with the chevrons, and so clear of the distances.
    for place, x in enumerate(range(round(finish) - _PITCH // 2, round(start) + 7, -_PITCH)):
        words, paint = _SPONSORS[place % len(_SPONSORS)]
        side = 1 if place % 2 else -1
        choices = (
            _Sign(words, Vector2(x, width * (0.5 + 0.23 * way)), size / 2, 3 * way, paint)
            for way in (side, -side)
        )
        yield from islice((sign for sign in choices if _is_clear(sign, track)), 1)


def _is_clear(sign: _Sign, track: Track) -> bool:
    """Of all that is in play."""
    room = FRect(0, 0, (0.7 * len(sign.words) + 3) * sign.size, 2.4 * sign.size).move_to(center=sign.at)
    things = [(each.centre, 2 * each.radius) for each in track.obstacles]
    things += [(patch.centre, 2 * patch.radius) for patch in track.mud]
    things += [(ramp.middle, max(ramp.width, RAMP_LENGTH)) for ramp in track.ramps]
    return not any(
        room.inflate(across / INCH, across / INCH).collidepoint(plane(at)) for at, across in things
    )


def _picture(sign: _Sign, inch: float, rng: Random) -> pygame.Surface:
    size = max(1, round(sign.size * inch))
    words = lettering.font("heading", size).render(sign.words, True, CREAM)
    wide, high = words.width + 3 * size, 2 * size
    ribbon = ""
    if sign.ribbon:
        ribbon = (
            f'<path d="M0 0H{wide}l{-0.7 * size} {size}L{wide} {high}H0l{0.7 * size} {-size}Z"'
            f' fill="{svg_colour(sign.ribbon)}"/><path d="M{size} {0.22 * size}H{wide - size}M{size}'
            f' {1.78 * size}H{wide - size}" stroke="{svg_colour(CREAM)}" stroke-width="{size / 12}"/>'
        )
    picture = draw_svg(ribbon, (wide, high))
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    picture = pygame.transform.rotozoom(picture, sign.turn, 1)
    picture.fill((255, 255, 255, _OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
    for _ in range(40):
        scuff = (rng.uniform(-0.1, 1) * picture.width, rng.random() * picture.height)
        worn = pygame.Rect(scuff, (rng.uniform(0.4, 2) * inch, max(1, rng.uniform(0.03, 0.09) * inch)))
        picture.fill((255, 255, 255, 110), worn.clip(picture.get_rect()), pygame.BLEND_RGBA_MULT)
    return picture
