"""A painted cloth for figures to stand before, where a board would otherwise be bare."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect, Vector2

from game.stage import atelier
from game.stage.canvas import Canvas
from game.stage.icons import mix
from game.stage.keeping import kept
from game.stage.reach import reach_of
from game.stage.theme import INK, LIVERIES, Colour

DUSK: Colour = (64, 104, 160)
_TURF: Colour = (100, 146, 66)
_FLOOR = 30
_SHORTEST = 100
_HEM = 4


def draw_backcloth(canvas: Canvas, box: FRect, colour: Colour) -> None:
    """Rays of that colour, over a strip of grass."""
    canvas.stamp(sunburst((canvas.pixels(box.w), canvas.pixels(box.h)), colour), box.center)
    floor = FRect(box.x, box.bottom - _FLOOR, box.w, _FLOOR)
    canvas.frame(floor.move(0, -2), INK, 0, 1)
    canvas.frame(floor, _TURF, 0, 1)
    canvas.frame(FRect(floor.topleft, (floor.w, 5)), mix(_TURF, (255, 243, 150), 0.25), 0, 1)
    canvas.frame(box.inflate(5, 5), INK, 4, 5)


@contextmanager
def on_the_cloth(canvas: Canvas, box: FRect) -> Iterator[None]:
    """Keeps the figures' shadows from falling out of the foot of the picture, onto the board."""
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip(clip.clip(0, 0, canvas.surface.width, canvas.pixels(box.bottom - 1)))
    try:
        yield
    finally:
        canvas.surface.set_clip(clip)


def draw_within(
    canvas: Canvas,
    box: FRect,
    figure: str,
    pose: str,
    phase: float,
    at: tuple[float, float],
    height: float,
    colour: Colour | None = None,
    flip: bool = False,
) -> None:
    """As `Canvas.figure`, but smaller if a leap or a raised sword would take him off the cloth."""
    if not (reach := reach_of(figure, pose)):
        return
    behind, ahead = at[0] - box.left, box.right - at[0]
    spaces = (ahead, at[1] - box.top, behind) if flip else (behind, at[1] - box.top, ahead)
    fits = ((space - _HEM) / extent for space, extent in zip(spaces, reach, strict=True) if extent > 0)
    canvas.figure(figure, pose, phase, at, min([height, *fits]), colour, flip)


def draw_company(canvas: Canvas, box: FRect, figures: Sequence[str], clock: float) -> None:
    """Each seat's figure in its colours, if there is the height for them."""
    if box.h < _SHORTEST:
        return
    draw_backcloth(canvas, box, DUSK)
    pitch = min(box.w / (len(figures) + 0.15), 240)
    height = min(box.h * 0.7, pitch * 0.68)
    with atelier.patient(), on_the_cloth(canvas, box):
        for seat, figure in enumerate(figures):
            across = (seat + 0.5 - len(figures) / 2) * pitch
            at = (box.centerx + across, box.bottom - _FLOOR / 2)
            phase = clock / 2.6 + seat / 3
            draw_within(canvas, box, figure, "idle", phase, at, height, LIVERIES[seat].colour, across > 0)


@kept(maxsize=16)
def sunburst(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    # Drawn large and shrunk, since a polygon's edges are stepped.
    image, centre = pygame.Surface(Vector2(size) * 2), Vector2(size)
    image.fill(mix(colour, INK, 0.45))
    for turn in range(0, 360, 24):
        ray = [centre, *(centre + Vector2(2 * max(size), 0).rotate(turn + side) for side in (0, 12))]
        pygame.draw.polygon(image, mix(colour, INK, 0.25), ray)
    return pygame.transform.smoothscale(image, size)
