"""Drawing in layout units, so that a screen is written once for every window size."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.stage import atelier, figures, icons, lettering, materials
from game.stage.keeping import shelved
from game.stage.large_print import Patch, Proof, Written, most_growth
from game.stage.lettering import Align, Face
from game.stage.theme import CREAM, INK, Colour, Livery

LAYOUT = (1280, 720)
_VEIL_BAND = 16
_STAMPED_UP_TO = 48
_SMOOTH_EDGE = 3
_BLIT = pygame.Surface.blit

Stroke = tuple[Callable[..., object], tuple[object, ...]]
"""A function that draws, and its arguments after the surface."""


class Style(NamedTuple):
    face: Face
    size: float


TITLE = Style("heading", 40)
HEADING = Style("heading", 23)
FIGURES = Style("bold", 30)
LABEL = Style("bold", 17)
BODY = Style("plain", 16)
SMALL = Style("plain", 14)
LOGO = 64
"""Lettering larger than this is a picture, and keeps its size."""


def unit_for(size: tuple[int, int]) -> float:
    return min(size[0] / LAYOUT[0], size[1] / LAYOUT[1])


def scaled(rect: FRect, factor: float) -> FRect:
    """About the corner of the screen."""
    return FRect(rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor)


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.unit = unit_for(surface.size)
        self.rect = FRect(0, 0, surface.width / self.unit, surface.height / self.unit)
        self.cut_short: list[str] = []
        """Any text that did not fit its box."""
        self.text_scale: float = 1
        """How much larger than its style the player wants text. `text` goes as far as its box allows."""
        self.flow: float = 1
        """How much larger `text_size` takes it to be, so that a box cut to that measure grows."""
        self.proof: Proof | None = None
        """Only the window has one, and only above 100%. Pictures and GIFs never do."""
        self.dialog: tuple[float, float] | None = None
        """The size last asked of `centred`."""
        self.bubbles: list[FRect] = []
        """The speech and words on the field so far, which `take_room` keeps off."""
        self.panels: list[FRect] | None = None
        """While there is a list, the box of each panel that is drawn joins it."""
        self.letters_until = math.inf
        """Under a veil, text is left unset after this `perf_counter`, for a later frame to set."""
        self.lettering_left = math.inf
        """Seconds that may yet go on setting text. Once they are spent, the rest is left unset too."""
        self.strokes: list[Stroke] | None = None
        """While there is a list, what is drawn is noted in it instead. See `retracing.py`."""

    def enlarge(self, text_scale: float, proof: Proof) -> None:
        self.text_scale, self.flow, self.proof = text_scale, text_scale, proof

    @contextmanager
    def flowing(self, growth: float) -> Iterator[None]:
        """For now, text is measured at this growth, or at the player's if that is less."""
        before, self.flow = self.flow, max(1, min(growth, self.text_scale))
        try:
            yield
        finally:
            self.flow = before

    @contextmanager
    def zoomed(self, zoom: float, room: FRect) -> Iterator[FRect]:
        """For now, all is drawn this much larger. Yields the room in the units that hold."""
        before = self.unit, self.rect, self.text_scale, self.flow
        self.unit, self.rect = self.unit * zoom, scaled(self.rect, 1 / zoom)
        self.text_scale, self.flow = max(1, self.text_scale / zoom), max(1, self.flow / zoom)
        try:
            yield scaled(room, 1 / zoom)
        finally:
            self.unit, self.rect, self.text_scale, self.flow = before

    def pixels(self, length: float) -> int:
        pixels = round(length * self.unit)
        return pixels if pixels > 0 else 1

    def centred(self, width: float, height: float) -> FRect:
        self.dialog = (width, height)
        return FRect(0, 0, width, height).move_to(center=self.rect.center)

    def take_room(self, wanted: FRect, within: FRect) -> FRect:
        """The nearest place to the wanted one that is clear of `bubbles`, if any is. It joins them."""
        box = wanted.clamp(within)
        if box.collidelist(self.bubbles) >= 0:
            sides = (("bottom", "top"), ("left", "right"), ("right", "left"), ("top", "bottom"))
            places = [
                box.move_to(**{edge: getattr(other.inflate(12, 12), facing)})
                for other in self.bubbles
                for edge, facing in sides
            ]
            clear = [each for each in places if within.contains(each) and each.collidelist(self.bubbles) < 0]
            box = min(clear, key=lambda each: math.dist(each.center, wanted.center), default=box)
        self.bubbles.append(box)
        return box

    def stamp(self, image: pygame.Surface, centre: Point, alpha: float = 1) -> None:
        width, height = image.size
        corner = (round(centre[0] * self.unit - width / 2), round(centre[1] * self.unit - height / 2))
        self._blit(image, corner, alpha)

    def _blit(self, image: pygame.Surface, corner: tuple[int, int], alpha: float) -> None:
        if alpha < 1:
            self._stroke(_blit_faintly, image, corner, round(255 * max(alpha, 0)))
        else:
            self._stroke(_BLIT, image, corner)

    def _stroke(self, draw: Callable[..., object], *arguments: object) -> None:
        if self.strokes is None:
            draw(self.surface, *arguments)
        else:
            self.strokes.append((draw, arguments))

    def panel(self, material: materials.Material, rect: FRect, tint: Colour | None = None) -> None:
        size = (self.pixels(rect.w), self.pixels(rect.h))
        if self.panels is not None:
            self.panels.append(rect)
        if self.proof:
            self.proof.marks.append(Patch(scaled(rect, self.unit), is_cover=True))
        if material not in ("slot", "button"):
            x = round(rect.centerx * self.unit - size[0] / 2)
            y = round(rect.centery * self.unit - size[1] / 2)
            for strip, (across, down) in materials.shadow_strips(size, self.unit):
                self._stroke(_BLIT, strip, (x + across, y + down))
        self.stamp(materials.panel(material, size, self.unit, tint), rect.center)

    def icon(
        self, name: str, centre: Point, size: float, colour: Colour | None = None, alpha: float = 1
    ) -> None:
        if self.proof:
            self.keep_clear(FRect(0, 0, 0.9 * size, 0.9 * size).move_to(center=centre))
        side = self.pixels(size)
        if image := atelier.picture_or_like((name, colour), side, icons.icon, name, side, colour):
            self.stamp(image, centre, alpha)

    def badge(self, livery: Livery, centre: Point, size: float) -> None:
        if self.proof:
            self.keep_clear(FRect(0, 0, 0.9 * size, 0.9 * size).move_to(center=centre))
        side = self.pixels(size)
        if image := atelier.picture_or_like(livery, side, icons.badge, livery, side):
            self.stamp(image, centre)

    def sprite(self, sprite: figures.Sprite, at: Point, alpha: float = 1) -> None:
        image, (left, up) = sprite.image, sprite.anchor
        corner = (round(at[0] * self.unit - left), round(at[1] * self.unit - up))
        self._blit(image, corner, alpha)

    def figure(
        self,
        name: str,
        pose: str,
        phase: float,
        at: Point,
        height: float,
        colour: Colour | None = None,
        flip: bool = False,
    ) -> figures.Sprite:
        """A figure standing on its shadow."""
        sprite = figures.sprite(name, pose, phase, height=height * self.unit, colour=colour, flip=flip)
        self.sprite(figures.cast_shadow(sprite), at)
        self.sprite(sprite, at)
        return sprite

    def text(
        self,
        text: str,
        box: FRect,
        style: Style = BODY,
        colour: Colour = CREAM,
        align: Align = "left",
        *,
        top: bool = False,
        outline: float = 0,
        alpha: float = 1,
    ) -> FRect:
        """Fit text in the box, in the middle of its height or at the `top`. Returns the room it took."""
        if (began := perf_counter()) > self.letters_until or self.lettering_left < 0:
            return box
        room, edge = (self.pixels(box.w), self.pixels(box.h)), self.pixels(outline) if outline else 0
        size = self.pixels(style.size)
        if self.proof and (growth := self._growth(self.proof, text, box, style, align, top)) > 1:
            # It is known to fit, more tightly than the lettering would allow.
            size, room = round(size * growth), (room[0], room[1] + size)
        image, margin, is_cut = lettering.letter(text, style.face, size, colour, room, align, edge)
        self.lettering_left -= perf_counter() - began
        taken = FRect(0, 0, (image.width - 2 * margin) / self.unit, (image.height - 2 * margin) / self.unit)
        taken.x = box.x + (box.w - taken.w) * lettering.ACROSS[align]
        taken.y = box.y if top else box.centery - taken.h / 2
        self.stamp(image, taken.center, alpha)
        if is_cut:
            self.cut_short.append(text)
        return taken

    def text_size(self, text: str, style: Style, width: float) -> Vector2:
        """The room that text needs at full size, wrapped to the width."""
        size, room = self.pixels(style.size), self.pixels(width)
        if self.proof:
            growth = max(1, most_growth(text, style.face, size, (room, math.inf), False, self.flow))
            self.proof.measured[text, style], size = growth, round(size * growth)
        began = perf_counter()
        needed = _text_size(text, style.face, size, room)
        self.lettering_left -= perf_counter() - began
        return needed / self.unit + (2, 1)

    def leave_out(self, text: str, near: FRect, style: Style) -> None:
        """Larger text has crowded this one off the screen, so it is left for the reading glass."""
        if self.proof:
            spot, size = scaled(FRect(near.topleft, (near.w, 1)), self.unit), self.pixels(style.size)
            self.proof.marks.append(Written(text, style.face, size, spot, "left", False, 0, self.text_scale))

    def _growth(self, proof: Proof, text: str, box: FRect, style: Style, align: Align, top: bool) -> float:
        if style.size > LOGO:
            return 1
        size, room = self.pixels(style.size), (self.pixels(box.w), self.pixels(box.h))
        measured = proof.measured.get((text, style))
        kind = None if measured else (proof.layer, style, size, room[1], align, self.text_scale)
        note = Written(text, style.face, size, scaled(box, self.unit), align, top, 1, self.text_scale, kind)
        growth = proof.write(
            note, most_growth(text, style.face, size, room, top, measured or self.text_scale)
        )
        clip = self.surface.get_clip()
        if clip.size != self.surface.size and not clip.collidepoint(note.box.center):
            proof.marks.pop()  # it is scrolled out of sight
        return growth

    def keep_clear(self, rect: FRect) -> None:
        """Text must not grow into this."""
        if self.proof:
            self.proof.marks.append(Patch(scaled(rect, self.unit), is_cover=False))

    @contextmanager
    def scenery(self) -> Iterator[None]:
        """For now, text is part of the picture, and keeps its size."""
        proof, self.proof = self.proof, None
        try:
            yield
        finally:
            self.proof = proof

    def frame(self, rect: FRect, colour: Colour, width: float = 3, radius: float = 8) -> None:
        """A rounded outline; filled if `width` is 0."""
        unit = self.unit
        box = (int(rect.x * unit), int(rect.y * unit), int(rect.w * unit), int(rect.h * unit))
        self._stroke(pygame.draw.rect, colour, box, self.pixels(width) if width else 0, self.pixels(radius))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._circle(centre, self.pixels(radius), colour, 0)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float = 2) -> None:
        """With a dark edge, so that it shows on any ground."""
        self._circle(centre, self.pixels(radius + 1), INK, self.pixels(width + 2))
        self._circle(centre, self.pixels(radius), colour, self.pixels(width))

    def _circle(self, centre: Point, radius: int, colour: Colour, width: int) -> None:
        x, y, reach = int(centre[0] * self.unit), int(centre[1] * self.unit), radius + 1
        if reach > _STAMPED_UP_TO:
            self._stroke(_large_circle, colour, (x, y), radius, width)
        else:
            self._stroke(_BLIT, _small_circle(radius, colour, width), (x - reach, y - reach))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._stroke(_polygon, colour, [(point[0] * self.unit, point[1] * self.unit) for point in points])

    def line(self, start: Vector2, end: Vector2, colour: Colour, width: float = 3, head: float = 0) -> None:
        """A dark-edged line, with an arrowhead of the given length."""
        if start.distance_to(end) < 1:
            return
        along = (end - start).normalize()
        across, neck = along.rotate(90), end - along * min(head, start.distance_to(end))
        for ink, grow in ((INK, 1.3), (colour, 0)):
            side, barb = across * (width / 2 + grow), across * (head * 0.55 + 2 * grow)
            self.polygon([start - side, neck - side, neck + side, start + side], ink)
            if head:
                back = neck - along * grow
                self.polygon([back - barb, end + along * 2 * grow, back + barb], ink)

    def dim(self, share: float) -> None:
        band = _veil((self.surface.width, _VEIL_BAND), round(255 * share))
        self.surface.fblits((band, (0, top)) for top in range(0, self.surface.height, _VEIL_BAND))


def _blit_faintly(onto: pygame.Surface, image: pygame.Surface, corner: Point, alpha: int) -> None:
    image = image.subsurface(image.get_rect())  # it shares the pixels, but has an alpha of its own
    image.set_alpha(alpha)
    onto.blit(image, corner)


def _polygon(onto: pygame.Surface, colour: Colour, corners: Sequence[Point]) -> None:
    # Left to pygame, the corners are rounded down, which opens a seam between the filling and its edge.
    pygame.draw.polygon(onto, colour, [(round(corner[0]), round(corner[1])) for corner in corners])
    pygame.draw.aalines(onto, colour, True, corners)


def _large_circle(onto: pygame.Surface, colour: Colour, centre: Point, radius: int, width: int) -> None:
    """A smooth circle is slow in step with its width, so only the edges of a wide one are smooth."""
    if 0 < width <= 3 * _SMOOTH_EDGE or width >= radius:
        pygame.draw.aacircle(onto, colour, centre, radius, width)
        return
    pygame.draw.circle(onto, colour, centre, radius - 1, width and width - 3)
    pygame.draw.aacircle(onto, colour, centre, radius, _SMOOTH_EDGE)
    if width:
        pygame.draw.aacircle(onto, colour, centre, radius - width + _SMOOTH_EDGE, _SMOOTH_EDGE)


@shelved(megabytes=1)
def _small_circle(radius: int, colour: Colour, width: int) -> pygame.Surface:
    """A picture of one is several times quicker to draw than the circle."""
    image = pygame.Surface((2 * radius + 3, 2 * radius + 3), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.aacircle(image, colour, (radius + 1, radius + 1), radius, width)
    return image


@lru_cache(maxsize=2000)
def _text_size(text: str, face: Face, size: int, width: int) -> Vector2:
    lines = lettering.wrap(text, face, size, width)
    widest = max(lettering.width_of(line, face, size) for line in lines)
    return Vector2(min(widest, width), len(lines) * size * lettering.LEADING)


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], alpha: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((16, 10, 8, alpha))
    return veil
