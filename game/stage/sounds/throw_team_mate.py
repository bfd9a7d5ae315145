"""The sounds of Throw Team-Mate."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import GOBLIN, sound
from game.stage.synth import Wave

TROLL = 1.5
"""The size of his mouth."""


@sound("pitch-duh", -3)
def _duh(rng: Generator, tune: float) -> Wave:
    return s.echo(s.voice(rng, 0.8, tune * np.array((105, 92, 84, 80, 112)), "m@@@u", TROLL, growl=0.45))


@sound("pitch-tummy", -4, detune=0.12)
def _tummy(rng: Generator, tune: float) -> Wave:
    churn = s.glide(0.9, (58, 90, 52, 120, 64)) * tune * s.drift(rng, 0.9, 22, 0.25)
    rumble = s.band(s.buzz(0.9, churn), (300, 620, 280, 540), 0.6) * s.hold(0.9, 0.12, 0.25)
    bubbles = [(rng.uniform(0.1, 0.8), 0.25 * s.blip(0.06, (190 * tune, 420 * tune))) for _ in range(5)]
    return s.mix((0, rumble), *bubbles)


@sound("pitch-squeak", -6, detune=0.14)
def _squeak(rng: Generator, tune: float) -> Wave:
    return s.voice(rng, 0.22, tune * np.array((420, 640, 700)), "eii", GOBLIN, growl=0.1)


@sound("pitch-windup", -6)
def _windup(rng: Generator, tune: float) -> Wave:
    creak = s.band(s.buzz(0.75, tune * np.array((40, 70, 150))), (700, 1500), 0.5)
    return s.mix((0, creak * s.hold(0.75, 0.3, 0.05)), (0.1, 0.3 * s.breath(rng, 0.6, "u@a", TROLL)))


@sound("pitch-whoosh", -6, detune=0.12)
def _whoosh(rng: Generator, tune: float) -> Wave:
    return s.noise(rng, 0.3, tune * np.array((500, 2200, 900)), 0.7) * s.hold(0.3, 0.12, 0.15)


@sound("pitch-hop", -5, detune=0.14)
def _hop(rng: Generator, tune: float) -> Wave:
    spring = s.glide(0.2, (210, 380, 520)) * tune * s.wobble(0.2, 26, 0.1)
    return s.mix((0, 0.7 * s.thump(rng, 0.1, 115 * tune)), (0.01, s.blip(0.2, spring)))


@sound("pitch-crunch", 0)
def _crunch(rng: Generator, tune: float) -> Wave:
    pads = [(0.03 * hit, 0.6 * s.knock(0.1, rng.uniform(380, 760) * tune)) for hit in range(4)]
    oof = 0.7 * s.voice(rng, 0.25, (170 * tune, 105 * tune), "ou", 1, growl=0.4)
    return s.echo(s.mix((0, s.thump(rng, 0.22, 78 * tune)), *pads, (0.09, oof)))


@sound("pitch-ball", -7, detune=0.1)
def _ball(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.blip(0.11, (290 * tune, 170 * tune))), (0, 0.4 * s.burst(rng, 0.04, 1300)))


@sound("pitch-tada", -6, detune=0.03)
def _tada(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.brass(rng, 0.09, 392 * tune)), (0.11, s.brass(rng, 0.32, 523 * tune, 659 * tune)))


@sound("pitch-star", -7, detune=0.02)
def _star(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.chime(0.4, 784 * tune)), (0.06, s.chime(0.5, 1175 * tune)))


@sound("pitch-ooh", -5)
def _ooh(rng: Generator, tune: float) -> Wave:
    return s.crowd(rng, 1.2, tune * np.array((170, 200, 250, 290)), "uuoo", 0.9) * s.hold(1.2, 0.6, 0.3)


@sound("pitch-touchdown", 0, detune=0.03)
def _touchdown(rng: Generator, tune: float) -> Wave:
    chord = (196 * tune, 247 * tune, 294 * tune)
    horns = [(at, s.brass(rng, long, *chord)) for at, long in ((0, 0.16), (0.2, 0.16), (0.4, 0.7))]
    roar = s.crowd(rng, 1.5, tune * np.array((210, 310, 330, 300)), "eaaae", 0.9) * s.hold(1.5, 0.15, 0.7)
    return s.echo(s.mix(*horns, (0.1, 0.8 * roar)))
