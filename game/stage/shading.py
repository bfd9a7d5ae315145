"""Turns flat SVG drawings into lit, outlined pictures. The light is warm and comes from the upper left."""

import cmath
import io
import math
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.stage.rig import Drawing, Piece, Placement
from game.stage.theme import INK

REVISION = 2  # part of the disk cache's key: raise it when `shade` paints differently

_CONTACT = (196, 172, 190)  # what a piece's shadow multiplies the pieces behind it by
_GROUND_SHADOW = (14, 22, 26, 112)
_SLANT, _SQUASH = 0.55, 0.27  # how far right and down a shadow falls, per unit of height
_MARGIN = 2  # clear pixels round a picture, without which turning it leaves a jagged edge


class Cutout(NamedTuple):
    """A picture, and where its top left corner is, in pixels from the origin."""

    image: pygame.Surface
    corner: complex


def _ramps(shadow: tuple[int, int, int], glow: tuple[int, int, int]) -> tuple[NDArray[np.uint8], ...]:
    """What to multiply by and what to add, for 256 tones from facing away to facing the light."""
    tone = np.linspace(-1, 1, 256)
    dark = np.interp(tone, [-1, -0.62, -0.27, -0.22, 0.1], [0.85, 1, 0.8, 0.24, 0])
    light = np.interp(tone, [0, 0.40, 0.46, 1], [0, 0.35, 0.85, 1])
    multiply = 255 - np.outer(dark, 255 - np.array(shadow))
    return multiply.astype(np.uint8), np.outer(light, glow).astype(np.uint8)


_FINISHES = {"matt": _ramps((188, 164, 186), (30, 27, 15)), "shiny": _ramps((140, 142, 176), (70, 68, 58))}


def shade(drawing: Drawing, box: Sequence[float], scale: float) -> Cutout:
    """Light a drawing that lies within the view `box`, at `scale` pixels to its unit."""
    area = _extent(drawing, box, scale)
    canvas = _clear(area.size)

    def render(markup: str) -> pygame.Surface:
        return _rasterise(drawing.wrapper.replace("<!---->", markup), area, scale)

    def paint(piece: Piece) -> None:
        """Each rendering is cut down at once, since the whole area can be megabytes."""
        mask = render(piece.edge or piece.markup)
        if not (bounds := mask.get_bounding_rect()):
            return
        image = mask = _cut(mask, bounds)
        if piece.edge:
            image = _cut(render(piece.markup), bounds)
            _trim(image, mask)
            image.blit(_cut(render(_unfilled(piece)), bounds), (0, 0))
        if piece.finish != "flat":
            girth = _light(image, piece.finish)
            _darken(canvas, image, complex(*bounds.topleft) + (0.04 + 0.08j) * girth)
        canvas.blit(image, bounds)

    for plain, run in groupby(drawing.pieces, lambda piece: piece.finish == "flat" and not piece.edge):
        if plain:
            canvas.blit(_cut(render("".join(piece.markup for piece in run)), canvas.get_rect()), (0, 0))
        else:
            for piece in run:
                paint(piece)
    if drawing.fade:
        rows = (np.arange(area.top, area.bottom) + 0.5) / scale
        alpha = pygame.surfarray.pixels_alpha(canvas)
        alpha[:] = alpha * np.interp(rows, drawing.fade, (0, 1))
    return _cropped(Cutout(canvas, complex(*area.topleft)))


def unlit(drawing: Drawing, box: Sequence[float], scale: float) -> Cutout:
    """The drawing in its flat colours."""
    return shade(
        drawing._replace(pieces=tuple(each._replace(finish="flat") for each in drawing.pieces)), box, scale
    )


def halve(cutout: Cutout) -> Cutout:
    """The picture at half the size, still on whole pixels so that parts stay in register."""
    odd = (int(cutout.corner.real) % 2, int(cutout.corner.imag) % 2)
    width, height = cutout.image.width // 2 + 3, cutout.image.height // 2 + 3
    padded = _clear((width * 2, height * 2))
    padded.blit(cutout.image, (odd[0] + 2, odd[1] + 2))
    corner = (cutout.corner - complex(*odd)) / 2 - (1 + 1j)
    return Cutout(pygame.transform.smoothscale(padded, (width, height)), corner)


def moved(cutout: Cutout, placement: Placement) -> Cutout:
    """The picture stretched, turned and moved. The placement is in pixels."""
    image = cutout.image
    centre = placement.carry(cutout.corner + complex(*image.size) / 2)
    zoom, angle = cmath.polar(placement.spin)
    size = (
        max(1, round(image.width * placement.wide * zoom)),
        max(1, round(image.height * placement.tall * zoom)),
    )
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    if abs(angle) > 0.002:
        image = pygame.transform.rotozoom(image, -math.degrees(angle), 1)
        # rotozoom samples about a point half a pixel off the centre, both before and after turning.
        centre += (0.5 + 0.5j) * (cmath.rect(1, angle) - 1)
    return Cutout(image, centre - complex(*image.size) / 2)


def assemble(layers: Iterable[tuple[Cutout, bool]], outline: float) -> Cutout:
    """Stack pictures, each casting a shadow on those behind or not, and ink round the whole."""
    image, corner = _stacked(layers, outline)
    inked = _spread(image, outline)
    inked.blit(image, (0, 0))
    return _cropped(Cutout(inked, corner))


def _stacked(layers: Iterable[tuple[Cutout, bool]], outline: float) -> Cutout:
    placed = [(image, image.get_rect(topleft=_pixel(corner)), casts) for (image, corner), casts in layers]
    rects = [rect for _, rect, _ in placed] or [pygame.Rect(0, 0, 1, 1)]
    room = 2 * (math.ceil(outline) + _MARGIN)
    area = rects[0].unionall(rects).inflate(room, room)
    canvas = _clear(area.size)
    for image, rect, casts in placed:
        rect.move_ip(-area.x, -area.y)
        if casts:
            _darken(canvas, image, complex(*rect.topleft) + (0.9 + 2.2j) * outline)
        canvas.blit(image, rect)
    return Cutout(canvas, complex(*area.topleft))


def ground_shadow(cutout: Cutout, lying: bool) -> Cutout:
    """The soft shadow of a picture that stands on the origin, or of one lying flat about it."""
    image, corner = cutout
    slant, squash = (0.0, 0.9) if lying else (_SLANT, _SQUASH)
    # Working small is what makes it both soft and cheap.
    step = max(1.5, max(image.size) / 40)
    width, rows = math.ceil(image.width / step), math.ceil(image.height * squash / step)
    small = pygame.transform.smoothscale(pygame.transform.scale(image, (width * 2, rows * 3)), (width, rows))
    lean = image.height * slant / step
    sheared = _clear((width + math.ceil(lean) + 4, rows + 4))
    for row in range(rows):
        down = row if lying else rows - 1 - row
        sheared.blit(small, (2 + round(lean * (down + 0.5) / rows), 2 + down), (0, row, width, 1))
    if lying:
        at = corner.real - step + (corner.imag * squash - step / 2) * 1j
    else:
        # It starts a little behind the feet, since they have depth and would otherwise seem to hover.
        lift = -(corner.imag + image.height)
        at = complex(corner.real + lift * slant, lift * _SQUASH) - step * (3.5 + 4.5j)
        # Legs cast too thin a shadow to join the rest to the feet.
        feet = small.subsurface(0, rows - 1 - rows // 8, width, 1 + rows // 8).get_bounding_rect(24)
        pygame.draw.ellipse(sheared, "black", (feet.x + 2, 1, feet.w + 4, min(6, rows + 2)))
    soft = _tinted(pygame.transform.box_blur(sheared, 1), _GROUND_SHADOW)
    if seen := soft.get_bounding_rect(3).inflate(2, 2).clip(soft.get_rect()):
        soft, at = soft.subsurface(seen), at + complex(*seen.topleft) * step
    size = (round(soft.width * step), round(soft.height * step))
    return Cutout(pygame.transform.smoothscale(soft, size), at)


def _clear(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def _pixel(point: complex) -> tuple[int, int]:
    return math.floor(point.real + 0.501), math.floor(point.imag + 0.501)


def _cropped(cutout: Cutout) -> Cutout:
    image = cutout.image
    bounds = image.get_bounding_rect().inflate(2 * _MARGIN, 2 * _MARGIN).clip(image.get_rect())
    return Cutout(image.subsurface(bounds).copy(), cutout.corner + complex(*bounds.topleft))


def _rasterise(markup: str, area: pygame.Rect, scale: float) -> pygame.Surface:
    document = (
        f'<svg width="{area.width}" height="{area.height}">'
        f'<g transform="translate({-area.x} {-area.y}) scale({scale})">{markup}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "piece.svg")


def _cut(rendering: pygame.Surface, bounds: pygame.Rect) -> pygame.Surface:
    """A copy of that part. The loader's channel order is not the one that blits fastest."""
    return rendering.subsurface(bounds).convert(_clear((1, 1)))


def _extent(drawing: Drawing, box: Sequence[float], scale: float) -> pygame.Rect:
    """The pixels that a drawing covers, found from a thumbnail since the loader will not say."""
    coarse = 128 / max(box[2:])
    view = pygame.Rect([round(side * coarse) for side in box]).inflate(4, 4)
    whole = drawing.wrapper.replace("<!---->", "".join(piece.markup for piece in drawing.pieces))
    found = _rasterise(whole, view, coarse).get_bounding_rect().move(view.topleft).inflate(3, 3)
    area = pygame.Rect([round(side * scale / coarse) for side in found])
    return area.inflate(4 * _MARGIN, 4 * _MARGIN)


def _unfilled(piece: Piece) -> str:
    return re.sub(r'\bfill="[^"]*"', 'fill="none"', piece.edge)


def _trim(image: pygame.Surface, mask: pygame.Surface) -> None:
    pygame.surfarray.pixels_alpha(image)[:] = pygame.surfarray.pixels_alpha(mask)


def _light(image: pygame.Surface, finish: str) -> float:
    """Shade a lump by the difference of two shifted, blurred copies of its mask. Returns its girth."""
    # Matrices this small are multiplied on one thread; waking others would take longer than the sum.
    coarse = (min(image.width, 40), min(image.height, 40))
    fine = (min(image.width, 80), min(image.height, 80))
    mask = pygame.surfarray.array_alpha(pygame.transform.smoothscale(image, coarse)) / np.float32(255)
    girth = float(mask.mean()) * min(image.size)

    def blur(axis: int, shift: float) -> NDArray[np.float32]:
        """A matrix that blurs, shifts and enlarges the mask along one axis, all at once."""
        cell = image.size[axis] / coarse[axis]
        spread = max(girth * 0.15, cell * 0.7)
        samples = np.linspace(shift, image.size[axis] + shift, fine[axis])
        gap = samples[:, None] - (np.arange(coarse[axis]) + 0.5) * cell
        weights = np.exp(-0.5 * np.minimum((gap / spread) ** 2, 50)) * cell / (spread * math.sqrt(math.tau))
        return np.asarray(weights, np.float32)

    across, down = girth * 0.13, girth * 0.12
    tone = blur(0, across) @ mask @ blur(1, down).T - blur(0, -across) @ mask @ blur(1, -down).T
    field = _clear(fine)
    pygame.surfarray.pixels_alpha(field)[:] = np.clip(tone * 127.5 + 127.5, 0, 255)
    tones = pygame.Surface(image.size, depth=8)
    enlarged = pygame.transform.smoothscale(field, image.size)
    pygame.surfarray.pixels2d(tones)[:] = pygame.surfarray.pixels_alpha(enlarged)
    for ramp, mode in zip(_FINISHES[finish], (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD), strict=True):
        tones.set_palette(ramp.tolist())
        image.blit(tones.convert(image), (0, 0), special_flags=mode)
    return girth


def _tinted(image: pygame.Surface, colour: tuple[int, int, int, int]) -> pygame.Surface:
    """The image's silhouette in one colour."""
    flat = image.copy()
    flat.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    flat.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return flat


def _darken(canvas: pygame.Surface, image: pygame.Surface, corner: complex) -> None:
    """Lay the image's shadow on what is already painted, and nowhere else."""
    shadow = _clear(image.size)
    shadow.fill("white")
    shadow.blit(_tinted(image, (*_CONTACT, 255)), (0, 0))
    canvas.blit(shadow, _pixel(corner), special_flags=pygame.BLEND_RGB_MULT)


def _spread(image: pygame.Surface, radius: float) -> pygame.Surface:
    """The silhouette in ink, grown by an octagon: one smear along each of four directions."""
    ink = _tinted(image, (*INK, 255))
    reach = max(1, round(radius))
    slanted = round(reach * 0.58)
    straight = 2 * (reach - slanted)
    smears = (
        (straight, 0, -straight // 2, 0),
        (0, straight, 0, -straight // 2),
        (slanted, slanted, -slanted, 0),
        (slanted, -slanted, 0, 0),
    )
    for x, y, back_x, back_y in smears:
        grown = _clear(ink.size)
        grown.fill((*INK, 0))
        for offset in ((back_x, back_y), (back_x + x, back_y + y)):
            grown.blit(ink, offset, special_flags=pygame.BLEND_RGBA_MAX)
        ink = grown
    return ink
