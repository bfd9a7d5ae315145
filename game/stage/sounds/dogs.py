"""The voices of the stray dogs."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import sound
from game.stage.synth import Wave

# Mouth sizes, a man's being 1.
_TERRIER = 0.62
_MONGREL = 0.9
_MASTIFF = 1.2


def _woof(rng: Generator, seconds: float, pitch: float, size: float) -> Wave:
    """The jaw drops and shuts again, and the pitch leaps and falls with it."""
    throat = s.voice(rng, seconds, pitch * np.array((0.7, 1.15, 1, 0.8, 0.55)), "uaaou", size, growl=0.55)
    return (throat + 0.4 * s.breath(rng, seconds, "aou", size)) * s.glide(seconds, (0.8, 1, 0.7, 0.3, 0.1))


def _rumble(rng: Generator, seconds: float, pitch: s.Shape, vowels: str) -> Wave:
    return s.voice(rng, seconds, pitch, vowels, _MASTIFF, growl=1) * s.wobble(seconds, (24, 31), 0.6)


def _keen(seconds: float, pitch: Wave) -> Wave:
    """A thin note through the nose."""
    quaver = s.glide(seconds, pitch) * s.wobble(seconds, 9, (0.005, 0.025))
    note = s.tone(seconds, quaver) + 0.35 * s.band(s.buzz(seconds, quaver), 1900, 0.7)
    return note * s.hold(seconds, seconds / 5, seconds / 3)


def _yip(rng: Generator, seconds: float, pitch: float) -> Wave:
    cry = s.voice(rng, seconds, pitch * np.array((0.8, 1.25, 1.05, 0.7)), "aei", 0.8, growl=0.1)
    return cry * s.glide(seconds, (1, 1, 0.3))


@sound("dog-bite", -1)
def _bite(rng: Generator, tune: float) -> Wave:
    lunge = _rumble(rng, 0.26, tune * np.array((95, 140, 200)), "@aa") * s.glide(0.26, (0.3, 0.8))
    teeth = s.mix((0, s.knock(0.07, 1050 * tune)), (0.012, s.knock(0.09, 560 * tune)))
    worry = _rumble(rng, 0.36, 125 * tune * s.wobble(0.36, 9, 0.2), "om") * s.glide(0.36, (0.6, 0.1))
    return s.mix((0, lunge), (0.27, 2 * teeth), (0.27, s.burst(rng, 0.05, 1800)), (0.35, worry))


@sound("dog-growl", -3)
def _growl(rng: Generator, tune: float) -> Wave:
    throat = _rumble(rng, 1.0, tune * np.array((68, 80, 76, 92, 98, 70)), "uo@@a@")
    return throat * s.glide(1.0, (0.3, 0.8, 0.7, 1, 0.9, 0.2))


@sound("dog-bark", 0)
def _bark(rng: Generator, tune: float) -> Wave:
    woofs = ((0, 0.19, 270), (0.28, 0.18, 290), (0.55, 0.25, 250))
    return s.echo(s.mix(*((at, _woof(rng, long, pitch * tune, _MONGREL)) for at, long, pitch in woofs)))


@sound("dog-whine", -7)
def _whine(rng: Generator, tune: float) -> Wave:
    plea = _keen(0.75, tune * np.array((620, 800, 980, 1020, 900, 760, 880)))
    return s.mix((0, 0.6 * _keen(0.24, tune * np.array((640, 850, 780)))), (rng.uniform(0.29, 0.34), plea))


@sound("dog-trip", -2)
def _trip(rng: Generator, tune: float) -> Wave:
    claws = [(0.04 * i, 0.4 * s.knock(0.03, rng.uniform(1100, 1700))) for i in range(5)]
    dive = 0.6 * s.noise(rng, 0.25, (600, 1900, 900), 0.6) * s.hold(0.25, 0.12, 0.1)
    topple = 0.3 * s.tone(0.26, tune * np.array((700, 1100, 800, 380))) * s.hold(0.26)
    return s.mix(*claws, (0.1, dive), (0.24, topple), (0.5, 1.3 * s.thump(rng, 0.26, 95 * tune)))


@sound("dog-yap", -5)
def _yap(rng: Generator, tune: float) -> Wave:
    yaps = ((0, 620), (0.14, 670), (0.33, 640), (0.46, 730))
    return s.mix(*((at, _woof(rng, 0.09, pitch * tune, _TERRIER)) for at, pitch in yaps))


@sound("dog-yelp", -3)
def _yelp(rng: Generator, tune: float) -> Wave:
    fleeing = [(0.14 + 0.15 * i, 0.72**i * _yip(rng, 0.11, (950 - 45 * i) * tune)) for i in range(1, 5)]
    return s.echo(s.mix((0, _yip(rng, 0.22, 1000 * tune)), *fleeing), 0.15)


@sound("dog-whimper", -10)
def _whimper(rng: Generator, tune: float) -> Wave:
    sobs = [(0.2 * i, _keen(0.13, (640 - 45 * i) * tune * np.array((1, 1.08, 0.8)))) for i in range(3)]
    sniff = 0.5 * s.breath(rng, 0.08, "i", _MONGREL)
    return s.mix(*sobs, (0.6, sniff), (0.72, 0.6 * _keen(0.3, tune * np.array((540, 490, 380)))))


@sound("dog-pant", -9)
def _pant(rng: Generator, tune: float) -> Wave:
    huffs = [(0.22 * i, s.breath(rng, 0.11, "a@", _MONGREL / tune)) for i in range(5)]
    gasps = [(0.22 * i + 0.12, 0.4 * s.breath(rng, 0.08, "e", _MONGREL / tune)) for i in range(4)]
    return s.mix(*huffs, *gasps)


@sound("dog-misfire", -1)
def _misfire(rng: Generator, tune: float) -> Wave:
    """A weapon going off by accident, then a puzzled "aroo?"."""
    bang = s.echo(s.mix((0, 2 * s.burst(rng, 0.3, (1800, 400))), (0, s.thump(rng, 0.25, 90 * tune))))
    query = s.voice(rng, 0.45, tune * np.array((230, 205, 240, 340, 500)), "a@ouu", _MONGREL, growl=0.2)
    return s.mix((0, 0.5 * s.knock(0.04, 1200 * tune)), (0.05, bang), (0.42, 0.4 * query))
