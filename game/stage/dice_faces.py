"""Dice carved from bone. Surfaces come from a cache, so copy one before changing it."""

import math

import pygame

from game.stage import atelier
from game.stage.icons import draw_svg, svg_colour, svg_outline
from game.stage.keeping import kept, shelved
from game.stage.lettering import font
from game.stage.theme import BLOOD, CREAM, INK, Colour

_BONE: Colour = (246, 233, 200)
_TURN_STEP = 6
_PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1.08, 0, 1.08)],
}


def die(face: int, size: int, turn: float = 0.0, tint: Colour | None = None) -> pygame.Surface:
    """A die `size` wide, turned clockwise by `turn` degrees. The surface grows to fit: blit by its centre."""
    if face not in _PIPS:
        raise ValueError(f"A die has no face {face}.")
    # Every face looks the same after half a turn.
    look = (face, size, round(turn / _TURN_STEP) * _TURN_STEP % 180, tint or _BONE)
    # It may be shown at an earlier angle, but never with another face.
    return atelier.picture_or_like((_die, face, tint), size, _die, *look) or _die(face, size, 0, look[3])


def numbered_die(face: int, sides: int, size: int, turn: float = 0.0) -> pygame.Surface:
    """Any die but a D6. It has a number, on a diamond for up to ten sides and on a hexagon for more."""
    return _numbered_die(face, 4 if sides <= 10 else 6, size, round(turn / _TURN_STEP) * _TURN_STEP % 360)


def scatter_die(size: int, heading: float) -> pygame.Surface:
    """A die whose arrow points `heading` degrees clockwise from screen right."""
    return _scatter_die(size, round(heading) % 360)


@shelved(megabytes=2)
def _die(face: int, size: int, turn: int, colour: Colour) -> pygame.Surface:
    dark = 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2] < 125
    pip = CREAM if dark else BLOOD if face == 1 and colour == _BONE else INK
    radius = {1: 12, 6: 7.6}.get(face, 8.4)
    pips = []
    for across, down in _PIPS[face]:
        x, y = pygame.Vector2(across, down).rotate(turn) * 19.5 + (-0.5, -3)
        pips.append(
            f'<g transform="translate({x:.2f} {y:.2f}) scale({radius})">'
            f'<circle cx=".08" cy=".16" r="1.06" fill="{svg_colour(colour, 0.4) if dark else "#fffdf4"}"/>'
            f'<circle r="1" fill="{svg_colour(pip, -0.5)}"/>'
            f'<circle cx=".08" cy=".12" r=".82" fill="{svg_colour(pip, 0.07)}"/></g>'
        )
    spread = abs(math.cos(math.radians(turn))) + abs(math.sin(math.radians(turn)))
    side = size + 2 * math.ceil(size * (spread - 1) / 2 - 1e-6)
    return draw_svg(_body(colour, turn) + "".join(pips), (side, side), (side / 2, side / 2), size / 100)


@shelved(megabytes=1)
def _gem(corners: int, size: int, turn: int) -> pygame.Surface:
    def facet(radius: float, lift: float, fill: str) -> str:
        points = (pygame.Vector2(0, -radius).rotate(turn + 360 * each / corners) for each in range(corners))
        outline = svg_outline((x, y - lift) for x, y in points)
        return f'<path d="{outline}" fill="{fill}" stroke="{fill}" stroke-width="10"/>'

    layers = facet(54, 0, svg_colour(INK)) + facet(47, 0, svg_colour(_BONE, -0.3))
    side = math.ceil(size * 1.2)
    return draw_svg(layers + facet(41, 3, svg_colour(_BONE)), (side, side), (side / 2, side / 2), size / 100)


@shelved(megabytes=1)
def _numbered_die(face: int, corners: int, size: int, turn: int) -> pygame.Surface:
    image = _gem(corners, size, turn % (360 // corners)).copy()
    number = font("bold", max(1, round(size * 0.56))).render(str(face), True, INK)
    number = number.subsurface(number.get_bounding_rect())
    if turn:
        number = pygame.transform.rotozoom(number, -turn, 1)
    image.blit(number, number.get_rect(center=(image.width / 2, image.height / 2 - size * 0.02)))
    return image


@kept(maxsize=384)
def _scatter_die(size: int, heading: int) -> pygame.Surface:
    arrow = (
        f'<path transform="translate(-.5 -3) rotate({heading})" d="M33 0L6-22V-8H-29L-23 0L-29 8H6V22Z"'
        f' fill="#cf3a2a" stroke="{svg_colour(INK)}" stroke-width="4.5"/>'
    )
    return draw_svg(_body(_BONE, 0) + arrow, (size, size), (size / 2, size / 2), size / 100)


def _body(colour: Colour, turn: int) -> str:
    """A blank die 100 wide. Layers are offset after turning, so the light stays at the upper left."""

    def slab(half: float, corner: float, x: float, y: float, fill: str) -> str:
        return (
            f'<rect x="{-half}" y="{-half}" width="{2 * half}" height="{2 * half}" rx="{corner}"'
            f' fill="{fill}" transform="translate({x} {y}) rotate({turn})"/>'
        )

    side = svg_colour((colour[0] * 76 // 100, colour[1] * 67 // 100, colour[2] * 58 // 100))
    wear = (
        f'<path transform="translate(-.5 -3) rotate({turn})" d="M4-38l2 6l-3 4M-4 38l-2-6l3-4" fill="none"'
        f' stroke="{side}" stroke-width="1.6" opacity=".6"/>'
    )
    return (
        slab(49.5, 22, 0, 0, svg_colour(INK))
        + slab(44, 17, 0, 0, side)
        + slab(41, 16, -1.5, -3, "#fffdf4" if colour == _BONE else svg_colour(colour, 0.5))
        + slab(39.6, 15, 0, -1.4, svg_colour(colour, -0.08))
        + slab(37.4, 17, -1.4, -3, svg_colour(colour))
        + wear
    )
