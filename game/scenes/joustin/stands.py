"""The stands along the far side of the lists, as SVG in hundredths of an inch. The origin is their foot.

Their front is dark timber, so that a green face is seen against that and not against the crowd.
"""

from random import Random

from game.stage.icons import svg_colour
from game.stage.theme import CREAM, INK, Colour

FRONT, TIER = 1.3, 1.35
"""In inches: the height of the hoarding, and the depth of each of the two tiers above it."""
HEIGHT = FRONT + 2 * TIER

_INK = f'stroke="{svg_colour(INK)}" stroke-width="4" stroke-linejoin="round"'
_TIMBER: Colour = (92, 60, 40)
_DECK: Colour = (132, 98, 62)
_RAIL: Colour = (156, 108, 60)
_PLANK, _BAY = 38, 250
_TOP = round(100 * FRONT)


def stand(first: float, last: float, colours: tuple[Colour, ...], rng: Random) -> str:
    """From one x to another. Each half of the lists is hung with its own Orc's colour."""
    left, right = sorted((first, last))
    bays = max(1, round((right - left) / _BAY))
    width = (right - left) / bays
    shapes = [_tier(left, right, row, rng) for row in (1, 0)]
    shapes.append(f'<path d="M{left} 0H{right}l14 26H{left + 14}Z" fill="#100c10" opacity=".28"/>')
    for bay in range(bays):
        x = left + bay * width
        shapes += [_planks(x, width, rng), _swag(x, width, colours[x + width / 2 > 0])]
    shapes.append(_board(left, -_TOP - 8, right - left, 17, svg_colour(_RAIL)))
    shapes += [_post(left + post * width, rng) for post in range(bays + 1)]
    return "".join(shapes)


def _board(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<path d="M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h{-width:.0f}Z" fill="{fill}" {_INK}/>'


def _tier(left: float, right: float, row: int, rng: Random) -> str:
    """Floorboards, over the riser of the tier behind."""
    shapes, top = "", -_TOP - 100 * TIER * (row + 1)
    for y, depth, light in ((0, 54, -0.6), (54, 27, -0.3), (81, 27, -0.2), (108, 27, -0.15)):
        x = left
        while x < right:
            length = min(rng.uniform(190, 340), right - x)
            fill = svg_colour(_DECK, light - 0.1 * row + rng.uniform(-0.06, 0.06))
            shapes += _board(x, top + y, length, depth, fill)
            x += length
    return shapes


def _planks(left: float, width: float, rng: Random) -> str:
    shapes, count = "", round(width / _PLANK)
    for plank in range(count):
        x = left + plank * width / count
        shapes += _board(
            x, -_TOP, width / count, _TOP + rng.randint(0, 6), svg_colour(_TIMBER, rng.uniform(-0.25, 0.06))
        )
        shapes += (
            f'<path d="M{x + rng.uniform(9, 27):.0f} {-rng.randint(14, 40)}q{rng.randint(-5, 5)}-20 0-44"'
            f' fill="none" stroke="{svg_colour(_TIMBER, -0.5)}" stroke-width="2.4"/>'
            f'<circle cx="{x + width / count / 2:.0f}" cy="-15" r="3" fill="#8c8a88"/>'
        )
    return shapes


def _swag(left: float, width: float, colour: Colour) -> str:
    """A cloth that sags from post to post, with a fringe of teeth."""
    shapes, half = "", width / 2
    for tooth in range(1, 6):
        share = tooth / 6
        x, y = left + width * share, -_TOP + 14 + 136 * share * (1 - share)
        shapes += f'<path d="M{x - 9:.0f} {y:.0f}h18l-8 25Z" fill="{svg_colour(CREAM, -0.25)}" {_INK}/>'
    return shapes + (
        f'<path d="M{left:.0f} {-_TOP}v20q{half:.0f} 70 {width:.0f} 0v-20Z"'
        f' fill="{svg_colour(colour, -0.35)}" {_INK}/>'
        f'<path d="M{left:.0f} {10 - _TOP}q{half:.0f} 44 {width:.0f} 0" fill="none"'
        f' stroke="{svg_colour(colour, -0.6)}" stroke-width="5"/>'
    )


def _post(x: float, rng: Random) -> str:
    top = _TOP + rng.randint(14, 24)
    return (
        f'<g transform="translate({x:.0f} 0) rotate({rng.uniform(-2, 2):.1f})">'
        f'<path d="M-15 8Q0 16 15 8V-{top}H-15Z" fill="{svg_colour(_RAIL, -0.15)}" {_INK}/>'
        f'<path d="M4 10L13 7V-{top}H4Z" fill="{svg_colour(_RAIL, -0.45)}"/>'
        f'<path d="M-15-{top}L0-{top + 28}L15-{top}Q0-{top - 8}-15-{top}Z" fill="#e2bc80" {_INK}/>'
        f'<path d="M-17-{_TOP}h34v9h-34Zm0 9h34v9h-34Z" fill="#d4b070" {_INK}/></g>'
    )
