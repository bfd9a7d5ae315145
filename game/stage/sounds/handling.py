"""Small sounds: the player's own hand on the controls, and the turns that a match takes."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import GOBLIN, sound
from game.stage.synth import Wave


@sound("notch", -19, detune=0.08)
def _notch(rng: Generator, tune: float) -> Wave:
    return s.knock(0.03, 950 * tune)


@sound("type", -15, detune=0.1)
def _type(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.burst(rng, 0.04, 1700 * tune, 0.6)), (0, 0.6 * s.knock(0.03, 520 * tune)))


@sound("back", -13, detune=0.03)
def _back(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.06, 620 * tune)), (0.05, 0.8 * s.knock(0.08, 440 * tune)))


@sound("page", -15)
def _page(rng: Generator, tune: float) -> Wave:
    return s.noise(rng, 0.16, tune * np.array((900, 2200, 1500)), 0.7) * s.hold(0.16, 0.08, 0.07)


@sound("rewind", -11)
def _rewind(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.28, (900, 760, 330)) * tune * s.wobble(0.28, 28, 0.1)
    return s.tone(0.28, pitch) * s.hold(0.28, 0.1, 0.05)


@sound("notice", -12, detune=0.02)
def _notice(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.chime(0.25, 880 * tune)), (0.11, s.chime(0.35, 659 * tune)))


@sound("turn", -14, detune=0.05)
def _turn(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.12, 330 * tune)), (0.09, s.knock(0.18, 440 * tune)))


@sound("chalk", -14, detune=0.1)
def _chalk(rng: Generator, tune: float) -> Wave:
    def stroke(seconds: float) -> Wave:
        grit = s.noise(rng, seconds, tune * np.array((1500, 2300)), 0.5) * s.drift(rng, seconds, 150, 0.7)
        return grit * s.hold(seconds, 0.01, 0.03)

    return s.mix((0, stroke(0.07)), (0.11, stroke(0.06)), (0.2, stroke(0.13)))


@sound("boon", -9, detune=0.04)
def _boon(rng: Generator, tune: float) -> Wave:
    return s.mix(*((0.07 * i, s.chime(0.3, note * tune)) for i, note in enumerate((587, 740, 988))))


@sound("letdown", -8, detune=0.05)
def _letdown(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.5, (880, 820, 600, 310)) * tune
    return (s.tone(0.5, pitch) + 0.15 * s.noise(rng, 0.5, pitch, 0.4)) * s.hold(0.5, 0.03, 0.15)


@sound("shoo", -6, detune=0.1)
def _shoo(rng: Generator, tune: float) -> Wave:
    hiss = 0.5 * s.noise(rng, 0.16, 2500, 0.5) * s.hold(0.16, 0.05, 0.05)
    return s.mix((0, hiss), (0.12, s.voice(rng, 0.25, (330 * tune, 240 * tune), "u", GOBLIN, growl=0.2)))


@sound("drip", -14, detune=0.18)
def _drip(rng: Generator, tune: float) -> Wave:
    return s.echo(s.blip(0.07, (800 * tune, 1700 * tune)), 0.6)


@sound("dog-sniff", -11, detune=0.1)
def _dog_sniff(rng: Generator, tune: float) -> Wave:
    def sniff(seconds: float) -> Wave:
        return s.noise(rng, seconds, tune * np.array((1100, 2100)), 0.5) * s.hold(seconds, 0.04, 0.02)

    return s.mix((0, sniff(0.07)), (0.11, sniff(0.07)), (0.22, sniff(0.14)))
