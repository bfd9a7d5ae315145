"""A track with ten times the most obstacles, mud and ramps that any shipped one has."""

from random import Random

from game.rules.snotling_500.terrain import MudEntry, RampEntry
from game.rules.snotling_500.track import Clutter, ObstacleEntry, TrackFile


def crowded_snotling_500() -> TrackFile:
    rng = Random(500)
    spots = [
        (14 + 5.25 * column, 2.5 + 5.7 * row + 3 * (column % 2)) for column in range(50) for row in range(8)
    ]
    rng.shuffle(spots)
    return TrackFile(
        "Crowded track",
        length=288,
        width=48,
        obstacles=tuple(ObstacleEntry(rng.choice(list(Clutter)), *at) for at in spots[:250]),
        mud=tuple(MudEntry(*at, 4) for at in spots[250:340]),
        ramps=tuple(RampEntry(*at) for at in spots[340:]),
    )
