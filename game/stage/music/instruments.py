"""The band. Each instrument makes one note, given its length in seconds and its pitch in hertz."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.synth import RATE, Wave

Instrument = Callable[[Generator, float, float], Wave]
_HIGHEST = 6000
"""No overtone goes above this, so the tunes stay under the effects and nothing aliases."""


def _time(seconds: float) -> Wave:
    return s.glide(seconds, (0, seconds))


def _overtones(seconds: float, pitch: s.Shape, gains: Sequence[float], bright: s.Shape = 1) -> Wave:
    """Each overtone is `bright` times as strong as the one below, besides its own gain."""
    hertz, brightness = s.glide(seconds, pitch), s.glide(seconds, bright).astype(np.float32)
    angle = (2 * np.pi * (np.cumsum(hertz / RATE) % 1)).astype(np.float32)
    total = np.zeros(len(angle), np.float32)
    for number, gain in reversed(list(enumerate(gains[: int(_HIGHEST / hertz.max())], start=1))):
        total = total * brightness + gain * np.sin(number * angle)
    return total.astype(np.float64)


def _sung(seconds: float, pitch: float, scoop: float, vibrato: float) -> Wave:
    """A pitch that is reached from below, and starts to shake once it has been held."""
    time = _time(seconds)
    shake = s.wobble(seconds, 5.6, vibrato * np.clip(4 * time - 0.5, 0, 1))
    bent: Wave = pitch * (1 - scoop * np.exp(-time / 0.015)) * shake
    return bent


def _blown(seconds: float, attack: float) -> Wave:
    return s.hold(seconds, min(attack, seconds / 3), min(0.06, seconds / 3))


def _plucked(seconds: float, pitch: float, gains: Sequence[float], ring: float) -> Wave:
    seconds = min(seconds + 0.12, 3 * ring)
    fall = np.exp(-_time(seconds) / ring)
    return _overtones(seconds, pitch, gains, 0.45 + 0.55 * fall**2) * fall * s.hold(seconds, 0.003, 0.06)


def tuba(rng: Generator, seconds: float, pitch: float) -> Wave:
    blow = _blown(seconds, 0.03) * (0.6 + 0.4 * np.exp(-_time(seconds) / 0.12))
    gains = (0.8, 1, 1, 0.9, 0.8, 0.6, 0.5, 0.4, 0.3, 0.2)
    return _overtones(seconds, _sung(seconds, pitch, 0.04, 0), gains, 0.35 + 0.5 * blow) * blow


def horn(rng: Generator, seconds: float, pitch: float) -> Wave:
    blow = _blown(seconds, 0.025) * (0.8 + 0.2 * np.exp(-_time(seconds) / 0.08))
    gains = (1, 1, 0.95, 0.8, 0.7, 0.55, 0.45, 0.35, 0.25, 0.2, 0.15, 0.1)
    return _overtones(seconds, _sung(seconds, pitch, 0.04, 0.006), gains, 0.35 + 0.55 * blow) * blow


def kazoo(rng: Generator, seconds: float, pitch: float) -> Wave:
    # The membrane rings at the same pitches whatever is hummed into it.
    at = pitch * np.arange(1, 15)
    gains = 0.9 * pitch / at + 0.7 * np.exp(-(((at - 1100) / 350) ** 2))
    gains += 0.35 * np.exp(-(((at - 2400) / 450) ** 2))
    hum = _overtones(seconds, _sung(seconds, pitch, 0.06, 0.012), list(gains))
    return hum * s.drift(rng, seconds, 120, 0.12) * _blown(seconds, 0.02)


def squeezebox(rng: Generator, seconds: float, pitch: float) -> Wave:
    gains = (1, 0.55, 0.65, 0.3, 0.35, 0.15, 0.16, 0.08)
    reeds = _overtones(seconds, pitch * 0.998, gains) + 0.6 * _overtones(seconds, pitch * 1.003, gains)
    return reeds * _blown(seconds, 0.02)


def fife(rng: Generator, seconds: float, pitch: float) -> Wave:
    pipe = _overtones(seconds, _sung(seconds, pitch, 0.02, 0.007), (1, 0.2, 0.14, 0.03))
    chiff = s.noise(rng, seconds, pitch * 2, 0.6) * (0.05 + 0.3 * np.exp(-_time(seconds) / 0.02))
    return (pipe + chiff) * _blown(seconds, 0.015)


def calliope(rng: Generator, seconds: float, pitch: float) -> Wave:
    steam = pitch * s.wobble(seconds, 6.5, 0.005)
    pipes = _overtones(seconds, steam, (1, 0.5, 0.2, 0.25, 0, 0.08)) * s.wobble(seconds, 6.5, 0.15)
    return (pipes + 0.08 * s.noise(rng, seconds, pitch * 3, 0.7)) * _blown(seconds, 0.012)


def reed(rng: Generator, seconds: float, pitch: float) -> Wave:
    blow = _blown(seconds, 0.03)
    gains = (1, 0.06, 0.65, 0.1, 0.4, 0.08, 0.2, 0.03, 0.08)
    return _overtones(seconds, _sung(seconds, pitch, 0.025, 0.008), gains, 0.6 + 0.35 * blow) * blow


def fiddle(rng: Generator, seconds: float, pitch: float) -> Wave:
    gains = (1, 0.6, 0.5, 0.42, 0.22, 0.2, 0.1, 0.08)
    string = _overtones(seconds, _sung(seconds, pitch, 0.03, 0.011), gains)
    return (string * s.drift(rng, seconds, 40, 0.1) + 0.05 * s.noise(rng, seconds, 2500)) * _blown(
        seconds, 0.03
    )


def banjo(rng: Generator, seconds: float, pitch: float) -> Wave:
    return _plucked(seconds, pitch, (1, 0.9, 0.8, 0.7, 0.4, 0.45, 0.3, 0.2, 0.15, 0.1), 0.16)


def washtub(rng: Generator, seconds: float, pitch: float) -> Wave:
    return _plucked(seconds, pitch, (1, 1, 0.8, 0.6, 0.4, 0.3, 0.2), 0.3)


def fuzz(rng: Generator, seconds: float, pitch: float) -> Wave:
    string = _overtones(seconds, _sung(seconds, pitch, 0.03, 0.012), (1, 0.5, 0.2))
    driven = np.tanh(5 * string * np.exp(-_time(seconds) / 0.5))
    return s.band(driven, 2 * pitch, 2.4) * _blown(seconds, 0.005)


def bones(rng: Generator, seconds: float, pitch: float) -> Wave:
    bar = ((1, 0.42, 1), (3, 0.14, 0.5), (6, 0.05, 0.2))
    rings = [(0, gain * s.blip(life, pitch * ratio)) for ratio, life, gain in bar if pitch * ratio < _HIGHEST]
    return s.mix(*rings, (0, 0.15 * s.burst(rng, 0.012, 1800)))


def bells(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.chime(0.7, pitch)


def drum(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.thump(rng, 0.24, pitch)


def snare(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.mix((0, s.burst(rng, 0.15, 2200, 1.4)), (0, 0.5 * s.blip(0.08, (230, 180))))


def block(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.knock(0.07, pitch)


def shaker(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.noise(rng, 0.08, 4500, 0.6) * s.decay(0.08, 0.012)


def cymbal(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.burst(rng, 0.9, (4800, 3600), 0.8)


def anvil(rng: Generator, seconds: float, pitch: float) -> Wave:
    return s.mix((0, s.knock(0.3, pitch)), (0, 0.5 * s.knock(0.2, pitch * 1.41)))


PITCHED: dict[str, Instrument] = {
    each.__name__: each
    for each in (
        tuba,
        horn,
        kazoo,
        squeezebox,
        fife,
        calliope,
        reed,
        fiddle,
        banjo,
        washtub,
        fuzz,
        bones,
        bells,
    )
}
PERCUSSION: dict[str, Instrument] = {
    each.__name__: each for each in (drum, snare, block, shaker, cymbal, anvil)
}
INSTRUMENTS = PITCHED | PERCUSSION
