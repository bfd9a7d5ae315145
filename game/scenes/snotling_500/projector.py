"""Filling the screen from strips: roughly while the view moves, and smoothly once it rests."""

import pygame
from pygame import Rect, Surface

from game.scenes.snotling_500.strips import Strip
from game.stage import atelier
from game.stage.projection import stretch

_MOST_HELD = 9
"""Strips that stay in memory from frame to frame, which is as many as show at racing zoom."""


class Projector:
    def __init__(self) -> None:
        self._held: list[Strip] = []
        self._still: Surface | None = None
        self._still_of = Rect()
        self._smoothed: dict[Strip, int] = {}
        """The edition of each that is in the still."""

    def draw(self, screen: Surface, strips: list[Strip], view: Rect, is_still: bool) -> None:
        """`strips` are those that `view` reaches."""
        if is_still and view.size != screen.size:
            rough = self._draw_smoothed(screen, strips, view)
        else:
            rough, self._smoothed = strips, {}
        held, self._held = self._held, rough[:_MOST_HELD]
        for strip in held:
            if strip not in self._held:
                strip.rest()
        for strip in rough:
            _draw_roughly(screen, strip, view)
            if strip not in self._held:
                strip.rest()

    def _draw_smoothed(self, screen: Surface, strips: list[Strip], view: Rect) -> list[Strip]:
        """The live window smooths one strip a frame. Returns those that are still to do."""
        if self._still is None or self._still.size != screen.size:
            self._still, self._smoothed = Surface(screen.size, depth=32), {}
        if view != self._still_of:
            self._still_of, self._smoothed = view, {}
        stale = [strip for strip in strips if self._smoothed.get(strip) != strip.edition]
        for strip in stale[: 1 if atelier.is_patient() else None]:
            part, share = _shares(strip, view, screen)
            if strip.ground and share:
                seen = strip.ground.surface.subsurface(part)
                pygame.transform.smoothscale(seen, share.size, self._still.subsurface(share))
            strip.rest()
            self._smoothed[strip] = strip.edition
            stale.remove(strip)
        done = [_shares(strip, view, screen)[1] for strip in strips if strip not in stale]
        if done:
            reached = done[0].unionall(done)
            screen.blit(self._still, reached, reached)
        return stale


def _draw_roughly(screen: Surface, strip: Strip, view: Rect) -> None:
    part, share = _shares(strip, view, screen)
    if strip.ground and share:
        fill = _copy if part.size == share.size else stretch
        fill(strip.ground.surface.subsurface(part), screen.subsurface(share))


def _copy(picture: Surface, onto: Surface) -> None:
    """A blit would go a pixel at a time, since only the picture has room for alpha."""
    if onto.get_bitsize() == picture.get_bitsize() and onto.get_masks() == (*picture.get_masks()[:3], 0):
        pygame.surfarray.pixels2d(onto).T[...] = pygame.surfarray.pixels2d(picture).T
    else:
        onto.blit(picture)


def _shares(strip: Strip, view: Rect, screen: Surface) -> tuple[Rect, Rect]:
    """The part of the strip that is in view, and the part of the screen that it fills."""
    part, zoom = view.clip(strip.area), screen.width / view.w
    left, right = (round((x - view.x) * zoom) for x in (part.left, part.right))
    return part.move(-strip.area.x, 0), Rect(left, 0, right - left, screen.height)
