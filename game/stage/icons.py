"""Small vector pictures: the shipped icons, and the means to draw SVG that is composed in code.

Surfaces come from a cache, so copy one before changing it.
"""

import io
from collections.abc import Iterable

import numpy as np
import pygame

from game.folders import shipped
from game.stage.keeping import kept
from game.stage.theme import CREAM, INK, Colour, Livery

Point = tuple[float, float]

_COOL_SHADOW = np.array([0.26, 0.29, 0.22], np.float32)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, moved `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def svg_colour(colour: Colour, light: float = 0.0) -> str:
    """`colour` as SVG spells it, moved towards cream (`light` up to 1) or ink (down to -1)."""
    return "#{:02x}{:02x}{:02x}".format(*mix(colour, CREAM if light > 0 else INK, abs(light)))


def svg_outline(points: Iterable[Point]) -> str:
    """Path data for a closed polygon."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def svg_file(*parts: str) -> str:
    """The shapes in a shipped SVG file, without the root element."""
    text = shipped("assets", *parts).read_text(encoding="utf-8")
    return text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]


def draw_svg(shapes: str, size: tuple[int, int], origin: Point = (0, 0), scale: float = 1) -> pygame.Surface:
    """Draw SVG elements, their (0, 0) at the pixel `origin` and `scale` pixels to their unit."""
    document = (
        f'<svg width="{max(1, size[0])}" height="{max(1, size[1])}">'
        f'<g transform="translate({origin[0]:.3f} {origin[1]:.3f}) scale({scale:.5f})"'
        f' stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    )
    drawn = pygame.image.load(io.BytesIO(document.encode()), "shapes.svg")
    # The loader's byte order is not the screen's, and would miss the fast path on every blit.
    return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), drawn.get_size(), "BGRA")


@kept(maxsize=512)
def icon(name: str, size: int, colour: Colour | None = None) -> pygame.Surface:
    """The icon in `assets/icons/NAME.svg`, `size` square. `colour` replaces its cream."""
    size = max(1, size)
    shapes = svg_file("icons", f"{name}.svg")
    if colour is not None:
        shapes = shapes.replace(svg_colour(CREAM), svg_colour(colour))
    fine = size * (4 if size < 40 else 2)
    picture = draw_svg(shapes, (fine, fine), scale=fine / 64)
    _emboss(picture)
    return pygame.transform.smoothscale(picture, (size, size))


@kept(maxsize=128)
def badge(livery: Livery, size: int) -> pygame.Surface:
    """A round shield in the seat's colour, bearing its emblem."""
    paint, ink = livery.colour, svg_colour(INK)
    studs = "".join(
        f'<circle cy="-26.6" r="1.3" fill="#4b4f5c" transform="rotate({turn})"/>'
        for turn in range(22, 360, 45)
    )
    shield = draw_svg(
        f'<circle r="31.5" fill="{ink}"/><circle r="28.8" fill="#7c8494"/>'
        '<circle cx="-.6" cy="-.8" r="27.8" fill="#c3cad4"/>'
        f'{studs if size >= 36 else ""}<circle r="25" fill="{ink}"/>'
        f'<circle r="23.8" fill="{svg_colour(paint, -0.28)}"/>'
        f'<circle cx="-1.2" cy="-1.7" r="21.7" fill="{svg_colour(paint)}"/>'
        f'<path d="M-20-5A20.6 20.6 0 0 1-5-20" fill="none" stroke="{svg_colour(paint, 0.5)}"'
        ' stroke-width="2.2"/>',
        (size, size),
        (size / 2, size / 2),
        size / 64,
    )
    margin = round(size * 0.18)
    shield.blit(icon(livery.emblem, size - 2 * margin), (margin, margin))
    return shield


def _emboss(picture: pygame.Surface) -> None:
    """Shade each area between ink lines from the upper left, as the figures are shaded."""
    pixels = pygame.surfarray.pixels3d(picture)
    colours = pixels.astype(np.float32)
    brightest = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])
    painted = np.clip((brightest - 45) / 60, 0, 1) * (pygame.surfarray.array_alpha(picture) / np.float32(255))
    depth = max(1, round(picture.width * 0.04))
    # Several steps, since one long one would jump a thin line and leave a ghost of it.
    steps = [np.roll(painted, (-(depth * step // 6), -(depth * step // 4)), (0, 1)) for step in (1, 2, 3, 4)]
    shadow = painted * (1 - np.minimum.reduce(steps))
    shine = painted * (1 - np.roll(painted, (depth // 3, depth // 2), (0, 1))) * (1 - shadow)
    colours *= 1 - shadow[..., None] * _COOL_SHADOW
    colours += (255 - colours) * shine[..., None] * 0.35
    pixels[...] = colours
