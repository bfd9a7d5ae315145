"""Filling the screen with a part of a painting: roughly while the view moves, and smoothly once it rests."""

from collections.abc import Hashable

import pygame
from pygame import Rect, Surface

from game.stage import atelier
from game.stage.spooling import rest_picture

_BAND = 72
"""Rows. At 1920×1080 that is large enough for its memory to go back as soon as it is dropped."""
_BLOT = 12
"""How many times longer than deep is the piece of an edge that gives one colour."""


class Projection:
    """A moving view has the painting in memory, and one at rest has its smooth bands, but none has both."""

    def __init__(self) -> None:
        self._bands: list[Surface] = []
        """From the top of the screen, as far as they have been made."""
        self._bands_of: Hashable = None

    def draw(
        self, screen: Surface, painting: Surface, view: Rect, is_still: bool, edition: Hashable = None
    ) -> None:
        """`edition` changes when the painting is painted on. The live window smooths one band a frame."""
        subject = (painting, tuple(view), screen.size, edition)
        if subject != self._bands_of or not is_still:
            self._bands, self._bands_of = [], subject
        if view.size == screen.size or not is_still:
            stretch(painting.subsurface(view), screen)
            rest_picture(painting, but=view)
            return
        shares = [
            Rect(0, top, screen.width, _BAND).clip(screen.get_rect())
            for top in range(0, screen.height, _BAND)
        ]
        for share in shares[len(self._bands) :][: 1 if atelier.is_patient() else None]:
            self._bands.append(_smooth(painting.subsurface(_part_for(share, view, screen)), share.size))
        screen.blits(zip(self._bands, shares, strict=False), doreturn=False)
        rough = [(_part_for(share, view, screen), share) for share in shares[len(self._bands) :]]
        for part, share in rough:
            stretch(painting.subsurface(part), screen.subsurface(share))
        rest_picture(painting, but=rough[0][0].union(rough[-1][0]) if rough else None)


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


def _part_for(share: Rect, view: Rect, screen: Surface) -> Rect:
    """The rows of the view that fill a band of the screen, to within one."""
    first, last = (view.y + y * view.h // screen.height for y in (share.top, share.bottom))
    # In enlarging, a band shades into the first row of the next, or there would be a seam.
    return Rect(view.x, first, view.w, last - first + (last - first < share.h)).clip(view)


def _smooth(picture: Surface, size: tuple[int, int]) -> Surface:
    """With no room for alpha, whatever the picture has, since that is quicker to draw."""
    band = Surface(size, depth=32)
    band.blit(pygame.transform.smoothscale(picture, size))
    return band
