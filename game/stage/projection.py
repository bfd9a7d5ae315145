"""Filling the screen with a part of a painting: roughly while the view moves, and smoothly once it rests."""

from collections.abc import Hashable, Iterator
from itertools import islice

import pygame
from pygame import Rect, Surface

from game.stage import atelier
from game.stage.spooling import rest_picture

_BAND = 24
_BANDS_A_FRAME = 2
_BLOT = 12
"""How many times longer than deep is the piece of an edge that gives one colour."""


class Projection:
    def __init__(self) -> None:
        self._still: Surface | None = None
        self._still_of: Hashable = None
        self._smoothing: Iterator[None] = iter(())

    def draw(
        self, screen: Surface, painting: Surface, view: Rect, is_still: bool, edition: Hashable = None
    ) -> None:
        """`edition` changes when the painting is painted on."""
        seen = painting.subsurface(view)
        if view.size == screen.size:
            self._still, self._smoothing = None, iter(())
        if view.size == screen.size or not is_still:
            self._still_of = None
            stretch(seen, screen)
            rest_picture(painting, but=view)
            return
        if self._still is None or self._still.size != screen.size:
            self._still, self._still_of = Surface(screen.size, depth=32), None
        subject, bands = (painting, tuple(view), edition), _BANDS_A_FRAME
        if subject != self._still_of:
            self._still_of, self._smoothing, bands = subject, _smooth(seen, self._still), 0
            stretch(seen, self._still)
        for _ in islice(self._smoothing, bands if atelier.is_patient() else None):
            pass
        rest_picture(painting)
        screen.blit(self._still, (0, 0))


def bleed_outwards(screen: Surface, covered: Rect) -> None:
    """Carries the blurred colours of that part's edges on to the screen's, with nothing to recognise."""
    deep = min(covered.w, covered.h, max(1, screen.height // 40))
    band = Rect(0, covered.y, screen.width, covered.h)
    for edge, gap in (
        (Rect(covered.topleft, (deep, covered.h)), Rect(0, band.y, covered.x, band.h)),
        (
            Rect(covered.right - deep, band.y, deep, band.h),
            Rect(covered.topright, (band.w - covered.right, band.h)),
        ),
        (Rect(0, band.y, band.w, deep), Rect(0, 0, band.w, band.y)),
        (
            Rect(0, band.bottom - deep, band.w, deep),
            Rect(0, band.bottom, band.w, screen.height - band.bottom),
        ),
    ):
        if gap:
            blots = (max(1, edge.w // (_BLOT * deep)), max(1, edge.h // (_BLOT * deep)))
            colours = pygame.transform.smoothscale(screen.subsurface(edge), blots)
            screen.blit(pygame.transform.smoothscale(colours, gap.size), gap)


def mirror_outwards(screen: Surface, covered: Rect) -> None:
    """Reflects what is in that part of the screen in each of its edges, so that they leave no seams."""
    left, right = min(covered.left, covered.w), min(screen.width - covered.right, covered.w)
    up, down = min(covered.top, covered.h), min(screen.height - covered.bottom, covered.h)
    band = Rect(covered.x - left, covered.y, left + covered.w + right, covered.h)
    for strip, (across, along) in (
        (Rect(covered.x, covered.y, left, covered.h), (-left, 0)),
        (Rect(covered.right - right, covered.y, right, covered.h), (right, 0)),
        (Rect(band.x, band.y, band.w, up), (0, -up)),
        (Rect(band.x, band.bottom - down, band.w, down), (0, down)),
    ):
        if strip:
            image = pygame.transform.flip(screen.subsurface(strip), bool(across), bool(along))
            screen.blit(image, strip.move(across, along))


def stretch(picture: Surface, onto: Surface) -> None:
    is_alike = (picture.get_bitsize(), picture.get_masks()[:3]) == (onto.get_bitsize(), onto.get_masks()[:3])
    if is_alike and not onto.get_flags() & pygame.SRCALPHA:
        pygame.transform.scale(picture, onto.size, onto)
    else:
        onto.blit(pygame.transform.scale(picture, onto.size), (0, 0))


def _smooth(picture: Surface, onto: Surface) -> Iterator[None]:
    """`smoothscale`, a band at a time, and true to within a pixel of the picture."""
    for top in range(0, onto.height, _BAND):
        band = Rect(0, top, onto.width, _BAND).clip(onto.get_rect())
        first, last = (y * picture.height // onto.height for y in (band.top, band.bottom))
        # In enlarging, a band shades into the first row of the next, or there would be a seam.
        rows = Rect(0, first, picture.width, last - first + (last - first < band.h)).clip(picture.get_rect())
        onto.blit(pygame.transform.smoothscale(picture.subsurface(rows), band.size), band)
        yield
