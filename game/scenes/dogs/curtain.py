"""The patched curtain that is drawn while the screen changes hands, and the three dogs in front of it."""

from collections.abc import Iterator
from random import Random

import numpy as np
import pygame
from pygame import FRect

from game.rules.dogs.pack import Build
from game.stage.canvas import BODY, TITLE, Canvas
from game.stage.icons import draw_svg, mix, svg_colour
from game.stage.keeping import kept
from game.stage.theme import CREAM, GOLD, INK, Colour, Livery

_INK, _TRIM = svg_colour(INK), "#dca83c"
_PATCHES = ((196, 160, 104), (96, 128, 84), (150, 110, 78))
_SWAG = 170


def draw_curtain(
    canvas: Canvas, room: FRect, livery: Livery, words: tuple[str, str], are_hidden: bool, clock: float
) -> None:
    """It covers the whole screen. The sign, with its two lines of `words`, and the dogs keep to `room`."""
    boards = room.bottom - 74
    canvas.surface.blit(_cloth(canvas.surface.size, canvas.unit, livery.colour, round(boards)))
    canvas.panel("wood", FRect(-30, boards, canvas.rect.w + 60, canvas.rect.h - boards + 30))
    sign = FRect(0, 0, min(560, room.w - 16), 190).move_to(center=(room.centerx, canvas.rect.centery - 120))
    for x in (sign.left + 60, sign.right - 60):
        canvas.line(pygame.Vector2(x, 0), pygame.Vector2(x, sign.y + 4), (216, 180, 116), 5)
    canvas.panel("wood", sign)
    canvas.badge(livery, (sign.centerx, sign.y + 4), 60)
    canvas.text(words[0], FRect(sign.x + 24, sign.y + 40, sign.w - 48, 60), TITLE, GOLD, "centre", outline=2)
    canvas.text(words[1], FRect(sign.x + 24, sign.y + 104, sign.w - 48, 68), BODY, CREAM, "centre")
    fit = min(1, room.w / 700)
    for place, (build, pose) in enumerate(zip(Build, ("beg", "idle", "snarl"), strict=True)):
        at, height = (room.centerx + (-250, -65, 175)[place] * fit, boards + 52), (110 + 30 * place) * fit
        canvas.figure(f"dog-{build}", "hide" if are_hidden else pose, clock / 1.4, at, height, livery.colour)


@kept(maxsize=1)
def _cloth(size: tuple[int, int], unit: float, colour: Colour, hem: int) -> pygame.Surface:
    width, dye = size[0] / unit, mix(colour, INK, 0.22)
    cloth = pygame.Surface(size, depth=32)
    cloth.fill(dye)
    cloth.blit(draw_svg("".join(_mending(width, hem, Random(7))), size, scale=unit))
    cloth.blit(
        pygame.transform.smoothscale(_light(width, size[1] / unit, hem), size),
        special_flags=pygame.BLEND_RGB_MULT,
    )
    cloth.blit(draw_svg("".join(_pelmet(width, dye)), (size[0], round(120 * unit)), scale=unit))
    return cloth


def _light(width: float, height: float, hem: int) -> pygame.Surface:
    """Folds that wander as they fall, lit from the boards."""
    xs, ys = np.arange(0, width, 2.0)[:, None], np.arange(0, height, 8.0)[None, :]
    wander = 1.7 * np.sin(xs / 83) + (ys / hem) ** 2 * 1.5 * np.sin(xs / 131 + 1)
    folds = np.abs(np.sin(xs / 21 + wander)) ** 0.6
    lamp = np.exp(-(((xs - width / 2) / 620) ** 2) - ((ys - hem) / 560) ** 2)
    level = (0.5 + 0.5 * folds) * (0.45 + 0.55 * lamp)
    light = pygame.Surface(level.shape, depth=32)
    pygame.surfarray.blit_array(light, (level[..., None] * (255, 244, 236)).astype(np.uint8))
    return light


def _mending(width: float, hem: int, rng: Random) -> Iterator[str]:
    """Patches, a braid along the hem, and the tracks of a muddy dog who went up it."""
    for number, x in enumerate(range(70, round(width), 165)):
        wide, tall, y = (
            rng.randint(52, 84),
            rng.randint(46, 70),
            hem - rng.randint(110, 190 + number % 2 * 260),
        )
        yield (
            f'<g transform="translate({x} {y}) rotate({rng.randint(-16, 16)})" stroke="{_INK}">'
            f'<rect width="{wide}" height="{tall}" rx="5" fill="{svg_colour(_PATCHES[number % 3])}"'
            f' stroke-width="3"/><rect x="7" y="7" width="{wide - 14}" height="{tall - 14}" fill="none"'
            ' stroke-width="2" stroke-dasharray="6 6" opacity=".7"/></g>'
        )
    toes = "".join(
        f'<circle cx="{x}" cy="{y}" r="5"/>' for x, y in ((-15, -9), (-6, -18), (6, -18), (15, -9))
    )
    for step in range(10):
        at = f"{width / 2 - 330 + 68 * step:.0f} {hem - 70 - 24 * step + 34 * (step % 2)}"
        yield (
            f'<g transform="translate({at}) rotate(68)" fill="{_INK}" opacity=".4">'
            f'<ellipse rx="12" ry="10"/>{toes}</g>'
        )
    for up, thick in ((30, 12), (48, 4)):
        yield f'<rect y="{hem - up}" width="{width:.0f}" height="{thick}" fill="{_TRIM}"/>'


def _pelmet(width: float, dye: Colour) -> Iterator[str]:
    lefts = [
        width / 2 + _SWAG * n for n in range(-round(width / 2 / _SWAG) - 1, round(width / 2 / _SWAG) + 1)
    ]
    for left in lefts:
        swag = f"M{left:.0f} -9V30q{_SWAG / 2} 92 {_SWAG} 0V-9Z"
        yield f'<path d="{swag}" transform="translate(0 16)" fill="{_INK}" opacity=".35"/>'
        yield f'<path d="{swag}" fill="{svg_colour(dye, -0.2)}" stroke="{_INK}" stroke-width="4"/>'
        for top, sag, paint, thick in ((23, 88, _TRIM, 7), (10, 66, None, 4), (0, 40, None, 4)):
            yield (
                f'<path d="M{left:.0f} {top}q{_SWAG / 2} {sag} {_SWAG} 0" fill="none"'
                f' stroke="{paint or svg_colour(dye, -0.5)}" stroke-width="{thick}"/>'
            )
    for left in lefts:  # a bone for each tassel
        yield (
            f'<path transform="translate({left:.0f} 30)" d="M-4 8a7 7 0 1 1 4-9a7 7 0 1 1 4 9v28'
            f'a7 7 0 1 1-4 9a7 7 0 1 1-4-9Z" fill="#f0e4c4" stroke="{_INK}" stroke-width="3"/>'
        )
