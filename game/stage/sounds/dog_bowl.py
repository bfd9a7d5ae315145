"""The sounds of Dog Bowl."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import sound
from game.stage.synth import Wave

HOUND = 1.2
"""The size of his mouth."""


def _bang(rng: Generator, seconds: float, pitch: float) -> Wave:
    crack = s.burst(rng, seconds, (pitch * 13, pitch * 5), 1.2)
    return s.mix((0, crack), (0, 0.8 * s.thump(rng, seconds * 0.7, pitch)))


def _tin(rng: Generator, seconds: float, pitch: float) -> Wave:
    """Scrap rings in no key at all."""
    return s.mix(*((0, s.knock(seconds, pitch * rng.uniform(0.7, 1.5))) for _ in range(3)))


@sound("bowl-pistol", -5, detune=0.1)
def _pistol(rng: Generator, tune: float) -> Wave:
    return s.echo(_bang(rng, 0.1, 170 * tune))


@sound("bowl-rifle", -4, detune=0.1)
def _rifle(rng: Generator, tune: float) -> Wave:
    return s.echo(_bang(rng, 0.14, 125 * tune))


@sound("bowl-heavy", -2, detune=0.1)
def _heavy(rng: Generator, tune: float) -> Wave:
    return s.echo(s.mix((0, _bang(rng, 0.2, 84 * tune)), (0.05, 0.15 * _tin(rng, 0.08, 900 * tune))))


@sound("bowl-ricochet", -10, detune=0.16)
def _ricochet(rng: Generator, tune: float) -> Wave:
    whine = s.glide(0.32, (2300, 1500, 950)) * tune * s.wobble(0.32, 48, 0.04)
    return s.mix((0, 0.6 * s.burst(rng, 0.03, 1800)), (0.01, s.blip(0.32, whine)))


@sound("bowl-clang", -4, detune=0.1)
def _clang(rng: Generator, tune: float) -> Wave:
    return s.echo(s.mix((0, _tin(rng, 0.5, 640 * tune)), (0, s.burst(rng, 0.04, 1700))))


@sound("bowl-swish", -7, detune=0.12)
def _swish(rng: Generator, tune: float) -> Wave:
    return s.noise(rng, 0.24, tune * np.array((600, 2000, 700)), 0.7) * s.hold(0.24, 0.12, 0.1)


@sound("bowl-wallop", -1)
def _wallop(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.thump(rng, 0.2, 92 * tune)), (0.01, 0.5 * _tin(rng, 0.16, 420 * tune)))


@sound("bowl-oof", -4, detune=0.12)
def _oof(rng: Generator, tune: float) -> Wave:
    return s.voice(rng, 0.28, tune * np.array((220, 190, 120)), "aou", 1, growl=0.45)


@sound("bowl-clatter", -2)
def _clatter(rng: Generator, tune: float) -> Wave:
    pans = [(0.1 * hit**0.8, _tin(rng, 0.2, rng.uniform(380, 820) * tune) / (1 + hit)) for hit in range(5)]
    return s.echo(s.mix((0, 1.4 * s.thump(rng, 0.22, 76 * tune)), *pans))


@sound("bowl-stomp", -8)
def _stomp(rng: Generator, tune: float) -> Wave:
    piston = 0.25 * s.noise(rng, 0.14, (1900, 1100)) * s.hold(0.14)
    return s.mix((0, s.thump(rng, 0.16, 70 * tune)), (0, 0.3 * _tin(rng, 0.12, 380 * tune)), (0.1, piston))


@sound("bowl-bark", -4, detune=0.1)
def _bark(rng: Generator, tune: float) -> Wave:
    woof = s.voice(rng, 0.15, tune * np.array((190, 300, 150)), "uau", HOUND, growl=0.8)
    return s.echo(s.mix((0, woof), (0.21, woof)))


@sound("bowl-howl", -5)
def _howl(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(1.1, (230, 420, 450, 440, 400, 300)) * tune * s.wobble(1.1, 6, 0.015)
    return s.echo(s.voice(rng, 1.1, pitch, "auuuuo", HOUND, growl=0.08) * s.hold(1.1, 0.1, 0.35))


@sound("bowl-squeak", -8, detune=0.12)
def _squeak(rng: Generator, tune: float) -> Wave:
    """The balls are chew toys."""
    reed = s.band(s.buzz(0.1, tune * np.array((820, 1300, 1180))), 1500, 0.7) * s.hold(0.1, 0.01, 0.03)
    gasp = s.band(s.buzz(0.08, tune * np.array((1050, 760))), 1200, 0.7) * s.hold(0.08, 0.01, 0.04)
    return s.mix((0, reed), (0.12, 0.6 * gasp))


@sound("bowl-bounce", -8, detune=0.12)
def _bounce(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.blip(0.13, (340 * tune, 190 * tune))), (0, 0.3 * s.burst(rng, 0.03, 1200)))


@sound("bowl-alert", -11, detune=0.05)
def _alert(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.05, 700 * tune)), (0.07, s.knock(0.09, 1050 * tune)))


@sound("bowl-critical", -6, detune=0.02)
def _critical(rng: Generator, tune: float) -> Wave:
    return s.mix(*((0.05 * n, s.chime(0.4, pitch * tune)) for n, pitch in enumerate((659, 880, 1319))))


@sound("bowl-klaxon", -6, detune=0.03)
def _klaxon(rng: Generator, tune: float) -> Wave:
    return s.echo(
        s.mix(*((at, s.brass(rng, long, 311 * tune, 392 * tune)) for at, long in ((0, 0.12), (0.17, 0.36))))
    )


@sound("bowl-goal", 0, detune=0.03)
def _goal(rng: Generator, tune: float) -> Wave:
    """The bowl rings like a gong, and every wreck with a horn left joins in."""
    horns = [(0.2 + 0.22 * n, s.brass(rng, 0.16 + 0.5 * (n == 2), 294 * tune, 370 * tune)) for n in range(3)]
    roar = s.crowd(rng, 1.6, tune * np.array((200, 300, 330, 290)), "oaaao", 1) * s.hold(1.6, 0.2, 0.7)
    return s.echo(s.mix((0, 1.2 * _tin(rng, 1.3, 330 * tune)), *horns, (0.1, 0.8 * roar)))
