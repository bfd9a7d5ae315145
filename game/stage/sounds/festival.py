"""The sounds of the Festival's fairground."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import DWARF, sound
from game.stage.synth import Wave


@sound("fair-gong", -3, detune=0.03)
def _gong(rng: Generator, tune: float) -> Wave:
    partials = ((147, 0.8), (233, 1), (349, 0.7), (521, 0.4), (790, 0.2))
    ring = [(0, gain * s.chime(1.4, pitch * tune)) for pitch, gain in partials]
    return s.mix(*ring, (0, 0.6 * s.thump(rng, 0.2, 90 * tune)))


@sound("fair-drum-roll", -7, detune=0.04)
def _drum_roll(rng: Generator, tune: float) -> Wave:
    strokes = [
        (
            0.055 * stroke,
            (0.3 + stroke / 24) * s.mix((0, s.burst(rng, 0.07, 1100)), (0, s.knock(0.07, 230 * tune))),
        )
        for stroke in range(20)
    ]
    return s.mix(*strokes)


@sound("fair-teeth", -8)
def _teeth(rng: Generator, tune: float) -> Wave:
    falls = np.cumsum(rng.uniform(0.03, 0.08, 7))
    return s.mix(*((float(at), s.knock(0.06, rng.uniform(800, 1400) * tune)) for at in falls))


@sound("fair-point", -11, detune=0.06)
def _point(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.chime(0.2, 784 * tune)), (0.06, s.chime(0.3, 1175 * tune)))


@sound("fair-grumble", -4)
def _grumble(rng: Generator, tune: float) -> Wave:
    words = ((0, 0.16, "mai"), (0.2, 0.5, "miie@"))
    pitch = tune * np.array((150, 230, 170))
    return s.mix(*((at, s.voice(rng, long, pitch, vowels, DWARF, growl=0.7)) for at, long, vowels in words))


@sound("fair-rocket", -5)
def _rocket(rng: Generator, tune: float) -> Wave:
    climb = 0.25 * s.tone(0.45, tune * np.array((700, 1700))) * s.hold(0.45, 0.05, 0.2)
    sparks = 0.6 * s.crackle(rng, 0.6, (200, 60, 0), 1800 * tune) * s.glide(0.6, (1, 0))
    bang = s.mix((0, s.thump(rng, 0.3, 80 * tune)), (0, s.burst(rng, 0.2, (1400, 500))))
    return s.echo(s.mix((0, climb), (0.48, bang), (0.55, sparks)))
