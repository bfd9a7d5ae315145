"""Building blocks for sound: envelopes, oscillators, filtered noise, voices and the final levelling.

Times are in seconds and pitches in hertz. Waves are mono at RATE, which carries everything up to 12 kHz:
enough for a warm cartoon, at half the work of the usual 48 kHz.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 24_000
CEILING = 0.33  # three sounds can peak on the same sample without clipping
FULL_LOUDNESS = 0.085

Wave = NDArray[np.float64]
# Something that may change during a sound: a constant, or values spread evenly from its start to its end.
Shape = float | Sequence[float] | Wave

_FRAME = 512
_HOP = _FRAME // 2
# Applied going in and coming out, so that half-overlapping frames add up to one.
_WINDOW = np.sin(np.pi * (np.arange(_FRAME) + 0.5) / _FRAME)
_BINS = np.maximum(np.fft.rfftfreq(_FRAME, 1 / RATE), 1.0)
_TINY = 1e-12

# The resonances of a man's mouth; "m" is a hum and "@" the slack vowel of "uh".
_FORMANTS = {
    "a": (730, 1150, 2450, 3400),
    "e": (530, 1840, 2480, 3400),
    "i": (290, 2250, 2950, 3600),
    "o": (480, 820, 2400, 3300),
    "u": (320, 780, 2250, 3300),
    "@": (580, 1250, 2400, 3400),
    "m": (240, 950, 2000, 2800),
}
_BANDWIDTHS = (130, 150, 260, 380)


def _samples(seconds: float) -> int:
    return round(seconds * RATE)


def _stretch(shape: Shape, count: int) -> Wave:
    values = np.atleast_1d(np.asarray(shape, dtype=np.float64))
    if len(values) == count:
        return values
    if len(values) == 1:
        return np.full(count, values[0])
    return np.interp(np.arange(count, dtype=np.float64), np.linspace(0, count - 1, len(values)), values)


def glide(seconds: float, shape: Shape) -> Wave:
    """The shape's value at every sample."""
    return _stretch(shape, _samples(seconds))


def decay(seconds: float, attack: float = 0.001) -> Wave:
    """The envelope of something struck: a quick rise, then a fall to nothing."""
    time = np.arange(_samples(seconds)) / RATE
    fall: Wave = np.exp(-5 * time / seconds) - np.exp(-5)
    return np.minimum(time / attack, 1) * fall


def hold(seconds: float, attack: float = 0.02, release: float = 0.06) -> Wave:
    """The envelope of something blown or sung."""
    time = np.arange(_samples(seconds)) / RATE
    ramp: Wave = np.minimum(np.minimum(time / attack, (seconds - time) / release), 1)
    return ramp * ramp * (3 - 2 * ramp)


def _phase(seconds: float, pitch: Shape) -> Wave:
    cycles = np.cumsum(glide(seconds, pitch) / RATE)
    return cycles - np.floor(cycles)


def tone(seconds: float, pitch: Shape) -> Wave:
    # Single precision is several times faster here, and its error is far below hearing.
    return np.sin(2 * np.pi * _phase(seconds, pitch), dtype=np.float32).astype(np.float64)


def buzz(seconds: float, pitch: Shape) -> Wave:
    """A sawtooth, its jumps rounded off (polyBLEP) so that high notes do not alias."""
    hertz = glide(seconds, pitch)
    phase, step = _phase(seconds, hertz), hertz / RATE
    saw = 2 * phase - 1
    after, before = np.flatnonzero(phase < step), np.flatnonzero(phase > 1 - step)
    saw[after] += (1 - phase[after] / step[after]) ** 2
    saw[before] -= (1 - (1 - phase[before]) / step[before]) ** 2
    return saw


def wobble(seconds: float, rate: Shape, depth: Shape) -> Wave:
    """A regular swing about one, to multiply a pitch (vibrato) or a wave (tremolo) by."""
    return 1 + glide(seconds, depth) * tone(seconds, rate)


def drift(rng: Generator, seconds: float, rate: float, depth: float) -> Wave:
    """A random wander about one, turning `rate` times a second."""
    return glide(seconds, 1 + rng.uniform(-depth, depth, int(seconds * rate) + 2))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds up waves, each starting at its own time."""
    total = np.zeros(max(_samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[_samples(start) : _samples(start) + len(wave)] += wave
    return total


def _frames(wave: Wave) -> int:
    return -(-len(wave) // _HOP) + 1


def _per_frame(shape: Shape, wave: Wave) -> Wave:
    return _stretch(shape, _frames(wave))[:, None]


def _colour(wave: Wave, gains: Wave) -> Wave:
    """Filters frame by frame, since numpy has no fast recursive filter.

    Each frame keeps its energy, so a filter changes only the timbre and envelopes alone set the level.
    """
    padded = np.pad(wave, (_HOP, _frames(wave) * _HOP - len(wave)))
    spectra = np.fft.rfft(sliding_window_view(padded, _FRAME)[::_HOP] * _WINDOW)
    power = np.abs(spectra) ** 2
    makeup = np.sqrt(power.sum(axis=1) / ((power * gains**2).sum(axis=1) + _TINY))
    frames = np.fft.irfft(spectra * (gains * makeup[:, None])) * _WINDOW
    joined: Wave = (frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()
    return joined[: len(wave)]


def band(wave: Wave, centre: Shape, octaves: float = 1.0) -> Wave:
    """Keeps what lies within about `octaves` of a moving centre."""
    distance = (np.log2(_BINS) - np.log2(_per_frame(centre, wave))) / octaves
    return _colour(wave, np.exp(-(distance**2)))


def mouth(wave: Wave, vowels: str, size: float = 1.0) -> Wave:
    """Makes a wave say the vowels in turn. A man's mouth is size 1, an ogre's more and a goblin's less."""
    formants = np.array([_FORMANTS[vowel] for vowel in vowels]) / size
    damping = np.ones((_frames(wave), len(_BINS)))
    for path, bandwidth in zip(formants.T, _BANDWIDTHS, strict=True):
        inverse = _per_frame(path, wave) ** -2
        ratio = _BINS**2 * inverse
        damping *= (1 - ratio) ** 2 + ratio * (inverse * (bandwidth / size) ** 2)
    # A raised voice is brighter than a spoken one; without the lift the vowels are too muffled to tell.
    return _colour(wave, np.sqrt((1 + (_BINS / 400) ** 2) / damping))


def _hiss(rng: Generator, seconds: float) -> Wave:
    return rng.uniform(-1, 1, _samples(seconds))


def noise(rng: Generator, seconds: float, centre: Shape, octaves: float = 1.0) -> Wave:
    return band(_hiss(rng, seconds), centre, octaves)


def burst(rng: Generator, seconds: float, centre: Shape, octaves: float = 1.0) -> Wave:
    return noise(rng, seconds, centre, octaves) * decay(seconds)


def blip(seconds: float, pitch: Shape) -> Wave:
    """A dying sine: a drum when it falls, a bubble when it rises."""
    return tone(seconds, pitch) * decay(seconds, 0.003)


def _ring(seconds: float, pitch: float, modes: Sequence[tuple[float, float]]) -> Wave:
    # Higher modes die sooner, as they do in real things.
    lives = [(seconds / ratio**0.7, pitch * ratio, gain) for ratio, gain in modes]
    return mix(*((0, gain * tone(life, hertz) * decay(life)) for life, hertz, gain in lives))


def knock(seconds: float, pitch: float) -> Wave:
    """Wood, bone or stone, struck once."""
    return _ring(seconds, pitch, ((1, 0.7), (1.58, 0.45), (2.37, 0.3), (3.41, 0.15)))


def chime(seconds: float, pitch: float) -> Wave:
    return _ring(seconds, pitch, ((1, 0.8), (2, 0.2), (2.76, 0.1)))


def thump(rng: Generator, seconds: float, pitch: float) -> Wave:
    """A soft weight hitting earth, overdriven so that a laptop's speakers have overtones to play."""
    body = np.tanh(2.5 * blip(seconds, pitch * (1 + 1.4 * decay(seconds) ** 3)))
    hollow = knock(seconds * 0.7, pitch * 3.2)
    return mix((0, 0.55 * body), (0, 0.8 * hollow), (0, burst(rng, seconds * 0.7, (pitch * 8, pitch * 4))))


def crackle(rng: Generator, seconds: float, rate: Shape, centre: float) -> Wave:
    """Random snaps, `rate` of them a second: most faint, a few loud."""
    count = _samples(seconds)
    starts = np.flatnonzero(rng.random(count) < glide(seconds, rate) / RATE)
    snaps = [(start / RATE, decay(0.014) * (0.2 + rng.random() ** 3)) for start in starts]
    return noise(rng, seconds, centre, 1.2) * mix((seconds, np.zeros(0)), *snaps)[:count]


def voice(rng: Generator, seconds: float, pitch: Shape, vowels: str, size: float, growl: float = 0.0) -> Wave:
    """A sung vowel or slide of vowels. A growl of 1 is all gravel."""
    hertz = glide(seconds, pitch) * drift(rng, seconds, 90, 0.008 + 0.06 * growl)
    # A rough throat makes every other pulse weaker and the rest uneven.
    rasp = wobble(seconds, hertz / 2, 0.5 * growl) * drift(rng, seconds, 70, 0.6 * growl)
    throat = buzz(seconds, hertz) * rasp + (0.05 + 0.2 * growl) * _hiss(rng, seconds)
    return mouth(throat, vowels, size) * hold(seconds)


def breath(rng: Generator, seconds: float, vowels: str, size: float) -> Wave:
    """A whispered vowel: the h of "ho"."""
    return mouth(_hiss(rng, seconds), vowels, size) * hold(seconds, seconds / 2, seconds / 2)


def crowd(rng: Generator, seconds: float, pitch: Shape, vowels: str, size: float) -> Wave:
    """Many throats, none together or in tune, sharing one mouth because the mouth is the costly part."""
    throats = []
    for register in np.geomspace(0.65, 1.7, 8):
        late = rng.uniform(0, 0.15)
        left = seconds - late
        tune = _stretch(pitch, 16) * register * rng.uniform(0.94, 1.06) * rng.uniform(0.96, 1.04, 16)
        throats.append((late, buzz(left, tune) * glide(left, (0, *rng.uniform(0.3, 1, 14), 0))))
    return mouth(mix(*throats, (0, 0.8 * _hiss(rng, seconds))), vowels, size) / 2


def brass(rng: Generator, seconds: float, *pitches: Shape) -> Wave:
    """A note or chord on horns, which scoop up to pitch and brighten as they are blown harder."""
    lips = (1 - 0.07 * np.exp(-glide(seconds, (0, seconds)) / 0.025)) * drift(rng, seconds, 25, 0.005)
    horns = mix(*((0, buzz(seconds, glide(seconds, pitch) * lips)) for pitch in pitches))
    blow = hold(seconds, 0.03, min(0.25, seconds / 3))
    return band(horns, 450 + 800 * blow, 1.7) * blow / math.sqrt(len(pitches))


def echo(wave: Wave, amount: float = 0.25) -> Wave:
    """Slap-back from the stands round the field."""
    taps = ((0.043, 1.0), (0.071, -0.7), (0.113, 0.5), (0.167, -0.3))
    return mix((0, wave), *((delay, amount * gain * wave) for delay, gain in taps))


def _high_pass(wave: Wave, corner: float) -> Wave:
    # Taking away a running mean is a gentle filter, but a very cheap one.
    reach = round(0.3 * RATE / corner)
    sums = np.cumsum(np.pad(wave, (reach + 1, reach)))
    width = 2 * reach + 1
    return wave - (sums[width:] - sums[:-width]) / width


def loudness(wave: Wave) -> float:
    """The RMS of the loudest 150 ms, about the time an ear averages over, with deep bass discounted."""
    span = _samples(0.15)
    energy = np.cumsum(np.pad(_high_pass(wave, 120), span) ** 2)
    return float(np.sqrt(np.max(energy[span:] - energy[:-span]) / span))


def master(wave: Wave, decibels: float) -> Wave:
    """Brings a wave to FULL_LOUDNESS plus `decibels`, under CEILING, centred and silent at both ends."""
    wave = _high_pass(np.pad(wave, (_samples(0.002), _samples(0.015))), 35)
    gain = FULL_LOUDNESS * 10 ** (decibels / 20) / loudness(wave)
    fade = hold(len(wave) / RATE, 0.002, 0.015)
    limited: Wave = CEILING * np.tanh(wave * gain / CEILING)
    return (limited - np.average(limited, weights=fade)) * fade
