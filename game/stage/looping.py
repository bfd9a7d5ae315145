"""Mixing on a ring: what runs past the end comes in again at the start, so a loop has no seam."""

import numpy as np

from game.stage.synth import RATE, Wave

_KNEE = 0.6
_ECHOES = ((0.031, 0.7), (0.053, -0.6), (0.089, 0.5), (0.139, -0.4), (0.211, 0.3), (0.307, -0.2))


def ring(seconds: float) -> Wave:
    """Silence, as a left and a right row."""
    return np.zeros((2, round(seconds * RATE)))


def lay(loop: Wave, at: float, wave: Wave, pan: float = 0) -> None:
    """Adds a mono wave that is no longer than the loop. Pan runs from -1 (left) to 1."""
    start, angle = round(at * RATE) % loop.shape[1], (pan + 1) * np.pi / 4
    fits = min(len(wave), loop.shape[1] - start)
    for side, gain in zip(loop, (np.cos(angle), np.sin(angle)), strict=True):
        side[start : start + fits] += gain * wave[:fits]
        side[: len(wave) - fits] += gain * wave[fits:]


def finish(loop: Wave, room: float, level: float, ceiling: float) -> Wave:
    """Gives it the echo of a room, an RMS of about `level`, and no peak above `ceiling`."""
    wet = loop.copy()
    for number, (delay, gain) in enumerate(_ECHOES):
        wet += room * gain * np.roll(loop if number % 2 else loop[::-1], round(delay * RATE), axis=1)
    wet -= wet.mean(axis=1, keepdims=True)
    wet *= level / ceiling / wet.std()
    loud = np.abs(wet) > _KNEE
    over = (np.abs(wet[loud]) - _KNEE) / (1 - _KNEE)
    wet[loud] = np.sign(wet[loud]) * (_KNEE + (1 - _KNEE) * np.tanh(over))
    return wet * ceiling
