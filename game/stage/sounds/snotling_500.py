"""The sounds of the Snotling 500."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import GOBLIN, sound
from game.stage.synth import Wave


def _trundle(rng: Generator, tune: float, seconds: float, strokes: int) -> Wave:
    """Wooden wheels on dirt, under the squeak of the pump."""
    rumble = s.noise(rng, seconds, 330 * tune) * s.drift(rng, seconds, 40, 0.7) * s.hold(seconds, 0.08, 0.2)
    squeaks = [
        (
            seconds * stroke / strokes,
            0.3 * s.blip(0.11, tune * np.array(((900, 1400), (1250, 800))[stroke % 2])),
        )
        for stroke in range(strokes)
    ]
    return s.mix((0, rumble), *squeaks, *_clatter(rng, seconds, 2 * strokes, 0.35))


def _clatter(rng: Generator, seconds: float, count: int, force: float) -> list[tuple[float, Wave]]:
    """Loose timber, dying away."""
    times = np.sort(rng.uniform(0.03, seconds, count))
    return [(at, force * (1.2 - at / seconds) * s.knock(0.07, rng.uniform(380, 1000))) for at in times]


def _smash(rng: Generator, tune: float) -> Wave:
    crack = s.mix((0, s.burst(rng, 0.14, (1800, 700))), (0.005, s.knock(0.16, 340 * tune)))
    return s.mix((0, crack), (0, 0.6 * s.thump(rng, 0.22, 95 * tune)))


@sound("wagon-pump", -6)
def _pump(rng: Generator, tune: float) -> Wave:
    return _trundle(rng, tune, 0.9, 6)


@sound("wagon-creep", -8)
def _creep(rng: Generator, tune: float) -> Wave:
    return _trundle(rng, tune * 0.85, 0.5, 2)


@sound("wagon-veer", -6)
def _veer(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.55, (950, 1300, 1150, 1250, 800)) * tune * s.wobble(0.55, 30, 0.04)
    screech = s.band(s.buzz(0.55, pitch), 1500, 0.8) + 0.4 * s.noise(rng, 0.55, 1200)
    return screech * s.hold(0.55, 0.04, 0.2)


@sound("wagon-crash", -2)
def _crash(rng: Generator, tune: float) -> Wave:
    return s.mix((0, _smash(rng, tune)), *_clatter(rng, 0.5, 6, 0.5))


@sound("wagon-ram", -1)
def _ram(rng: Generator, tune: float) -> Wave:
    spikes = s.noise(rng, 0.45, (1500, 800)) * s.wobble(0.45, 34, 0.9) * s.glide(0.45, (0.8, 0))
    return s.mix((0, _smash(rng, tune * 0.8)), (0, 0.5 * s.chime(0.4, 410 * tune)), (0.04, spikes))


@sound("wagon-splinter", -5)
def _splinter(rng: Generator, tune: float) -> Wave:
    tearing = s.crackle(rng, 0.3, (500, 120, 0), 1300 * tune) * s.glide(0.3, (1, 0.2))
    return s.mix((0, tearing), (0.05, s.knock(0.12, 480 * tune)), *_clatter(rng, 0.3, 3, 0.5))


@sound("wagon-wreck", -1)
def _wreck(rng: Generator, tune: float) -> Wave:
    # The last wheel wobbles to rest, quicker and quicker.
    wheel = [(1.35 - 0.6 * 0.72**turn, 0.3 * 0.85**turn * s.knock(0.05, 620 * tune)) for turn in range(9)]
    blows = [(0, _smash(rng, tune)), (0.16, 0.7 * _smash(rng, tune * 0.75))]
    return s.mix(*blows, *_clatter(rng, 0.8, 14, 0.6), *wheel)


@sound("wagon-breakdown", -4)
def _breakdown(rng: Generator, tune: float) -> Wave:
    spring = s.band(s.buzz(0.4, 330 * tune * s.wobble(0.4, 22, 0.2)), 1200) * s.decay(0.4)
    coughs = [(0.3 + 0.03 * n * (n + 3), 0.8**n * s.burst(rng, 0.1, 520 * tune)) for n in range(4)]
    sigh = 0.3 * s.tone(0.55, tune * np.array((900, 600, 260))) * s.hold(0.55, 0.05, 0.3)
    return s.mix((0, spring), *coughs, (0.65, sigh))


@sound("pit-hammers", -5)
def _hammers(rng: Generator, tune: float) -> Wave:
    def blow(pitch: float) -> Wave:
        return s.mix((0, s.knock(0.06, pitch)), (0, 0.5 * s.chime(0.16, 1.5 * pitch)))

    return s.mix(
        *((0.095 * n + rng.uniform(0, 0.03), blow((620, 840, 500)[n % 3] * tune)) for n in range(11))
    )


@sound("crew-bash", -5)
def _bash(rng: Generator, tune: float) -> Wave:
    yell = 0.5 * s.voice(rng, 0.13, (480 * tune, 620 * tune), "ia", GOBLIN, growl=0.2)
    whack = s.mix((0, yell), (0.11, s.knock(0.08, 540 * tune)))
    return s.mix((0, whack), (0.22, whack), (0.41, whack))


@sound("dwarf-bonk", -3)
def _bonk(rng: Generator, tune: float) -> Wave:
    ring = s.chime(0.6, 370 * tune) * s.wobble(0.6, 9, 0.4)
    return s.mix((0, ring), (0, 0.7 * s.knock(0.08, 560 * tune)), (0, 0.3 * s.burst(rng, 0.05, 1500)))


@sound("start-horn", -4, detune=0.02)
def _start_horn(rng: Generator, tune: float) -> Wave:
    notes = ((0, 0.2, 294), (0.5, 0.2, 294), (1.0, 0.55, 587))
    return s.echo(
        s.mix(*((at, s.brass(rng, long, note * tune, note * tune * 1.015)) for at, long, note in notes))
    )


@sound("finish-bell", -4, detune=0.03)
def _finish_bell(rng: Generator, tune: float) -> Wave:
    return s.echo(s.mix(*((0.13 * n, rng.uniform(0.7, 1) * s.chime(0.45, 988 * tune)) for n in range(5))))


@sound("pump-frenzy", -5)
def _frenzy(rng: Generator, tune: float) -> Wave:
    """The squeak of the pump, quicker and higher with every stroke."""
    strokes = [
        (0.9 * (1 - 0.86**n), s.blip(0.06, tune * (1 + n / 14) * np.array(((800, 1300), (1200, 750))[n % 2])))
        for n in range(13)
    ]
    return s.mix(*strokes, (0.1, 0.5 * s.voice(rng, 0.6, (420 * tune, 760 * tune), "aa", GOBLIN, growl=0.3)))


@sound("pump-bang", -1)
def _bang(rng: Generator, tune: float) -> Wave:
    spring = 0.4 * s.band(s.buzz(0.5, 420 * tune * s.wobble(0.5, 24, 0.25)), 1300) * s.decay(0.5)
    blast = s.mix((0, s.burst(rng, 0.35, (1600, 300))), (0, s.thump(rng, 0.3, 80 * tune)))
    return s.mix((0, blast), (0.15, spring), *_clatter(rng, 0.7, 7, 0.4))


@sound("pump-hiss", -9)
def _hiss(rng: Generator, tune: float) -> Wave:
    return s.noise(rng, 0.6, (1700 * tune, 900 * tune)) * s.hold(0.6, 0.03, 0.45)


@sound("ramp-launch", -4)
def _launch(rng: Generator, tune: float) -> Wave:
    whistle = 0.5 * s.tone(0.55, tune * np.array((520, 1150, 1400, 1250))) * s.hold(0.55, 0.04, 0.2)
    return s.mix(*((0.035 * n, s.knock(0.06, (380 + 70 * n) * tune)) for n in range(4)), (0.1, whistle))


@sound("mud-squelch", -4)
def _squelch(rng: Generator, tune: float) -> Wave:
    bubbles = [
        (
            0.1 + 0.08 * n + rng.uniform(0, 0.03),
            0.6 * s.blip(0.07, tune * rng.uniform(260, 420) * np.array((1, 2))),
        )
        for n in range(5)
    ]
    return s.mix((0, s.burst(rng, 0.3, (1300 * tune, 350 * tune))), *bubbles)


@sound("wagon-scrape", -6)
def _scrape(rng: Generator, tune: float) -> Wave:
    grating = s.noise(rng, 0.35, (2300 * tune, 1500 * tune), 0.5) * s.wobble(0.35, 48, 0.8)
    return s.mix((0, 0.7 * s.knock(0.07, 520 * tune)), (0, grating * s.hold(0.35, 0.01, 0.2)))
