"""What earlier races have left on the dirt, in hundredths of an inch. It is all flat and faint: none of it
may be taken for an obstacle."""

from collections.abc import Iterator
from random import Random

from pygame import FRect

from game.rules.snotling_500.track import START_LINE, Track

_CHALK, _RUBBER, _RED = "#f6eed6", "#34200f", "#a83422"
_PITCH = 1200
_KERB, _KERB_STONE = 34, 100


def pieces(track: Track, rng: Random) -> Iterator[tuple[FRect, str]]:
    """Each with a box that holds it."""
    start, finish, width = START_LINE / 10, track.finish_line / 10, track.width / 10
    for y in (0, width - _KERB):
        for x in range(0, round(track.length / 10) - _KERB_STONE + 1, _KERB_STONE):
            paint = _CHALK if x // _KERB_STONE % 2 else _RED
            yield (
                FRect(x - 5, y - 5, _KERB_STONE + 10, _KERB + 10),
                f'<rect x="{x}" y="{y}" width="{_KERB_STONE}" height="{_KERB}" fill="{paint}"'
                f' opacity="{rng.uniform(0.45, 0.7):.2f}"/>',
            )
    for x in range(round(finish) - _PITCH // 2, round(start) + 300, -_PITCH):
        yield FRect(x - 300, width / 2 - 220, 600, 440), _chevrons(x, width / 2, rng)
    for x in range(round(start) + 100, round(finish), 520):
        y = rng.uniform(0.15, 0.85) * width
        yield FRect(x - 20, y - 300, 860, 600), _skid(x, y, rng)
        at = (x + rng.uniform(0, 500), rng.uniform(0.1, 0.9) * width)
        yield FRect(0, 0, 260, 260).move_to(center=at), _footprints(*at, rng)


def _chevrons(x: float, y: float, rng: Random) -> str:
    """Snotlings need to be told which way."""
    return "".join(
        f'<path transform="translate({x + 150 * n - 90} {y:.0f}) rotate({rng.uniform(-3, 3):.1f})"'
        f' d="M0-170h70l120 170l-120 170h-70l120-170Z" fill="{_CHALK}" opacity="{0.17 + 0.04 * n:.2f}"/>'
        for n in (-1, 0, 1)
    )


def _skid(x: float, y: float, rng: Random) -> str:
    """A pair of wheels that lost their way, tapering at both ends."""
    long, bend, drift = rng.randint(520, 800), rng.randint(-190, 190), rng.randint(-120, 120)
    return "".join(
        f'<path d="M{x} {y + wheel:.0f}q{long // 2} {bend + 20} {long} {drift}q{-long // 2}'
        f' {bend - 20 - drift} {-long} {-drift}" fill="{_RUBBER}" opacity=".12"/>'
        for wheel in (-62, 62)
    )


def _footprints(x: float, y: float, rng: Random) -> str:
    """A mechanic ran this way."""
    foot = '<ellipse rx="12" ry="7"/><circle cx="17" cy="-6" r="3.5"/><circle cx="19" cy="3" r="3.5"/>'
    steps = "".join(
        f'<g transform="translate({44 * n - 90} {24 * (n % 2) - 12})">{foot}</g>' for n in range(5)
    )
    return (
        f'<g transform="translate({x:.0f} {y:.0f}) rotate({rng.randrange(360)})" fill="{_RUBBER}"'
        f' opacity=".16">{steps}</g>'
    )
