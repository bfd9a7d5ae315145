"""Playing a score through, into a loop."""

from functools import cache
from zlib import crc32

import numpy as np

from game.stage import headroom, looping
from game.stage.music.instruments import INSTRUMENTS
from game.stage.music.score import Score, hertz, notes
from game.stage.synth import Wave, loudness

LEVEL = 0.048
_GAP = 0.012
"""Seconds between one note and the next, so that a repeated note is heard twice."""
_TAKES = 2


def perform(score: Score) -> Wave:
    """The same on every run."""
    rng = np.random.default_rng(crc32(score.title.encode()))

    @cache
    def sounded(instrument: str, seconds: float, key: int, take: int) -> Wave:
        wave = INSTRUMENTS[instrument](rng, seconds, hertz(key))
        return wave / loudness(wave)

    loop = looping.ring(score.time_of(score.length()))
    for player in score.band:
        for note in notes(score, player):
            start = score.time_of(note.step)
            seconds = round(score.time_of(note.step + note.steps) - start - _GAP, 3)
            wave = sounded(player.instrument, seconds, note.key, int(rng.integers(_TAKES)))
            # Nobody plays quite evenly, or quite together.
            stress = (1 if note.step % score.steps == 0 else 0.85) * rng.uniform(0.92, 1.08)
            gain = 10 ** (player.decibels / 20) * note.force * stress
            looping.lay(loop, start + rng.uniform(0, 0.006), gain * wave, player.pan)
    return looping.finish(loop, score.room, LEVEL, headroom.MUSIC)
