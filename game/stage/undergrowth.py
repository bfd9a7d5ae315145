"""The small things that are strewn on any turf. Each is a `ground.Sketch`."""

from random import Random

from game.stage.icons import mix, svg_colour
from game.stage.palettes import Palette, dusky
from game.stage.terrain import boulder
from game.stage.theme import Colour


def _blade(
    x: float, y: float, lean: float, height: float, width: float, fill: str, opacity: float = 1
) -> str:
    return (
        f'<path d="M{x - width:.1f} {y:.1f}q{lean * 0.2:.1f} {-height * 0.6:.1f} {lean + width:.1f}'
        f' {-height:.1f}q{-lean * 0.5:.1f} {height * 0.5:.1f} {width - lean:.1f} {height:.1f}z"'
        f' fill="{fill}" opacity="{opacity}"/>'
    )


def _fan(rng: Random, count: int, height: float, foot: float, colour: Colour) -> str:
    """Blades that splay from one root, tallest in the middle."""
    leaves = []
    for step in range(count):
        side = 2 * step / (count - 1) - 1
        tall = height * (1 - 0.35 * abs(side)) * rng.uniform(0.75, 1.1)
        lean = height * (0.45 * side + rng.uniform(-0.12, 0.2))
        fill = svg_colour(colour, rng.uniform(-0.06, 0.06))
        leaves.append(_blade(side * height * 0.26, foot + rng.uniform(-1, 1), lean, tall, height * 0.1, fill))
    return "".join(leaves)


def blades(rng: Random, palette: Palette) -> str:
    tones = [(svg_colour(palette.shade, -0.3), 0.3), (svg_colour(palette.sun, 0.1), 0.2)] * 4
    return "".join(
        _blade(
            rng.uniform(-34, 34), rng.uniform(-20, 38), rng.uniform(-5, 8), rng.uniform(12, 23), 2.8, *tone
        )
        for tone in tones
    )


def tuft(rng: Random, palette: Palette) -> str:
    height = rng.uniform(22, 38)
    return _fan(rng, 5, height, 10, dusky(palette.shade, 0.1)) + _fan(
        rng, 3, height * 0.8, 11, mix(palette.grass, palette.sun, rng.uniform(0.5, 1))
    )


def tussock(rng: Random, palette: Palette) -> str:
    height = rng.uniform(30, 54)
    return (
        f'<ellipse cx="4" cy="16" rx="{height * 0.5:.1f}" ry="6" fill="#101810" opacity=".2"/>'
        + _fan(rng, 6, height, 15, dusky(palette.shade, 0.85))
        + _fan(rng, 4, height * 0.8, 16, dusky(palette.grass, 0.55))
        + _fan(rng, 3, height * 0.55, 17, dusky(palette.sun, 0.5))
    )


def reeds(rng: Random, palette: Palette) -> str:
    heads = "".join(
        f'<g transform="translate({x} 24) rotate({x + rng.uniform(-6, 10):.1f})">'
        f'<path d="M0 0V-{tall}" stroke="#7e8c48" stroke-width="2.6"/>'
        f'<path d="M0-{tall - 20}v-14" stroke="#2c1c14" stroke-width="10"/>'
        f'<path d="M0-{tall - 20}v-14" stroke="#8a5630" stroke-width="6"/></g>'
        for x, tall in ((-8, rng.randint(55, 75)), (7, rng.randint(62, 84)))
    )
    return _fan(rng, 5, 56, 24, dusky(palette.shade, 0.8)) + heads + _fan(rng, 4, 42, 25, palette.grass)


def clover(rng: Random, palette: Palette) -> str:
    fill = svg_colour(mix(palette.shade, palette.grass, 0.15))
    leaves = '<circle cy="-3.8" r="3.4"/><circle cx="3.4" cy="2" r="3.4"/><circle cx="-3.4" cy="2" r="3.4"/>'
    return "".join(
        f'<g fill="{fill}" transform="translate({rng.randint(-20, 20)} {rng.randint(-20, 20)})'
        f' rotate({rng.randrange(120)})">{leaves}</g>'
        for _ in range(3)
    )


def flower(rng: Random, palette: Palette) -> str:
    petals = "".join(f'<circle cy="-4" r="2.9" transform="rotate({turn})"/>' for turn in range(0, 360, 72))
    return (
        f'<g transform="scale({rng.uniform(0.7, 1.15):.2f})">'
        f'<circle cx="1.5" cy="2.5" r="7" fill="{svg_colour(palette.shade, -0.4)}" opacity=".5"/>'
        f'<g fill="{svg_colour(palette.petals[rng.random() < 0.35])}"'
        f' transform="rotate({rng.randrange(72)})">{petals}</g><circle r="2.3" fill="#e09a28"/></g>'
    )


def grit(rng: Random, palette: Palette) -> str:
    return "".join(
        f'<ellipse cx="{rng.randint(-36, 36)}" cy="{rng.randint(-36, 36)}" rx="{size * 1.4:.1f}"'
        f' ry="{size:.1f}" fill="{fill}" opacity="{opacity}"/>'
        for fill, opacity in [("#2c1a10", 0.2), ("#f4dcae", 0.17)] * 4
        for size in [rng.uniform(1.2, 3)]
    )


def pebble(rng: Random, palette: Palette) -> str:
    colour = mix(palette.stone, palette.earth, rng.uniform(0.2, 0.6))
    return f'<g opacity=".85">{boulder((0, 0), rng.uniform(4, 9.5), dusky(colour, 0.2), rng, 0.9)}</g>'
