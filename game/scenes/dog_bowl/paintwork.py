"""What is painted on the yard's floor or sunk into it, as SVG in tenths of an inch.

All of it is flat, with no outline or shadow, so that none is taken for cover.
"""

from itertools import product
from random import Random

from pygame import Vector2

from game.scenes.dog_bowl.junk import HAZARD, RUST, blot, box, stroke
from game.stage.icons import svg_colour, svg_outline
from game.stage.theme import CREAM, Colour

_WHITE, _YELLOW = svg_colour(CREAM), svg_colour(HAZARD)
_PAD = "M0-8q12 0 22 22q4 16-12 14q-10-3-20 0q-16 2-12-14q10-22 22-22"
_TOES = ((-27, -7), (-11, -26), (11, -26), (27, -7))


def circle(radius: float) -> str:
    """A path round the origin."""
    return f"M{-radius} 0a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"


def centre_circle() -> str:
    """A paw in a ring of warning stripes."""
    paw = f'<path d="{_PAD}" fill="{_WHITE}" opacity=".75"/>' + "".join(
        blot(x, y, 8, _WHITE, 0.75) for x, y in _TOES
    )
    stripes = "".join(
        box(47, -4.1, 6, 8.2, "#3a2c28", f'opacity=".6" transform="rotate({turn})"')
        for turn in range(0, 360, 20)
    )
    return blot(0, 0, 50, "#b8682c", 0.42) + paw + stroke(circle(50), _YELLOW, 6.4, 0.9) + stripes


def sunburst(colour: Colour) -> str:
    """Round a bowl. It has no rim, which would be taken for the edge of the goal."""
    corners = [Vector2(29 if step % 2 else 44, 0).rotate(step * 11.25) for step in range(32)]
    star = f'<path d="{svg_outline((at.x, at.y) for at in corners)}"'
    # The team's colour is only at the tips, or its own models would be lost against it.
    tips = f'{star} fill="{svg_colour(colour)}" opacity=".7" transform="rotate(11.25) scale(1.05)"/>'
    return f'{tips}{star} fill="{_WHITE}" opacity=".9"/>'


def chequers(colour: Colour, deep: float) -> str:
    """Two rows, along a side's own edge."""
    return "".join(
        box(8 * x, 8 * y, 8, 8, svg_colour(colour) if (x + y) % 2 else _WHITE, 'opacity=".62"')
        for x, y in product(range(2), range(round(deep / 8)))
    )


def paving(rng: Random, wide: float, deep: float) -> str:
    """What is left of a concrete floor, with slabs missing towards its edges."""
    shapes = ""
    for x, y in product(range(0, round(wide), 20), range(0, round(deep), 20)):
        edge = max(abs(2 * (x + 10) / wide - 1), abs(2 * (y + 10) / deep - 1))
        if rng.random() > edge - 0.3:
            tone = svg_colour((226, 216, 200), rng.uniform(-0.12, 0.08))
            shapes += box(x + 0.6, y + 1.1, 19, 19, "#5a4030", 'rx="2" opacity=".16"')
            shapes += box(x + 0.5, y + 0.5, 19, 19, tone, 'rx="2" opacity=".66"')
    return shapes


def puddle(rng: Random) -> str:
    """With a slick of oil on it."""
    lobes = [(rng.gauss(0, 6), rng.gauss(0, 2.6), rng.uniform(4.5, 8)) for _ in range(6)]
    layers = (("#a8825a", 1.8), ("#5f8f9c", 0.4), ("#8cc0c6", -0.8))
    water = "".join(blot(x, y, radius + grow, fill) for fill, grow in layers for x, y, radius in lobes)
    x, y, _ = lobes[0]
    return water + "".join(
        stroke(f"M{x - 3:.1f} {y + drop:.1f}q2-2 3.5-.5t3.5-1", paint, 0.9, 0.8)
        for drop, paint in ((-0.4, "#f0d070"), (0.6, "#e08cc0"), (1.6, "#f4f4ff"))
    )


def drain(rng: Random) -> str:
    slots = "".join(
        f"M{x} {-reach}v{2 * reach}" for x, reach in ((-4.5, 3.5), (-1.5, 5.5), (1.5, 5.5), (4.5, 3.5))
    )
    stain = "".join(blot(rng.gauss(0, 3), rng.gauss(0, 3), 10, svg_colour(RUST), 0.09) for _ in range(4))
    return (
        stain + blot(0, 0, 8.5, "#7c6a5c", 0.8) + blot(0, 0, 7.3, "#ab9c8c") + stroke(slots, "#54443c", 1.4)
    )


def doodle(rng: Random) -> str:
    """A bone, a cat or a game of noughts and crosses, in spray paint."""
    path = rng.choice(
        (
            "M-9-3h18a4.5 4.5 0 1 1 6 3a4.5 4.5 0 1 1-6 3h-18a4.5 4.5 0 1 1-6-3a4.5 4.5 0 1 1 6-3",
            "M-10-3l-1-10l7 5h8l7-5l-1 10a10 9.5 0 1 1-20 0"
            "M-6-2l3 3m0-3l-3 3M3-2l3 3m0-3l-3 3M-3 6h6M-15 4h6m18 0h6",
            "M-4-12v24M4-12v24M-12-4h24M-12 4h24M-10-10l4 4m0-4l-4 4M6 6l4 4m0-4l-4 4" + circle(2),
        )
    )
    paint = rng.choice(("#d0509a", "#8a58c8", "#1e9088"))
    sprayed = stroke(path, paint, 3.4, 0.14) + stroke(path, paint, 1.4, 0.6)
    return f'<g transform="rotate({rng.randint(-30, 30)})">{sprayed}</g>'
