"""The sounds of Squig-iators. They all ring a little, being made in a cave."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import GOBLIN, sound
from game.stage.synth import Wave

SQUIG = 1.4
"""The size of its mouth, which is most of it."""


@sound("squig-hop", -9, detune=0.12)
def _hop(rng: Generator, tune: float) -> Wave:
    spring = s.glide(0.17, (260, 400, 620)) * tune * s.wobble(0.17, 30, 0.08)
    return s.mix((0, 0.3 * s.thump(rng, 0.08, 130 * tune)), (0.01, s.blip(0.17, spring)))


@sound("squig-bonk", -2)
def _bonk(rng: Generator, tune: float) -> Wave:
    grit = 0.4 * s.crackle(rng, 0.3, (140, 20), 1800)
    return s.echo(s.mix((0, s.knock(0.3, 330 * tune)), (0, s.thump(rng, 0.16, 90 * tune)), (0.05, grit)))


@sound("squig-huh", -5)
def _huh(rng: Generator, tune: float) -> Wave:
    return s.echo(s.voice(rng, 0.36, tune * np.array((150, 135, 170, 290)), "m@uu", SQUIG, growl=0.25))


@sound("squig-snarl", -3)
def _snarl(rng: Generator, tune: float) -> Wave:
    growl = s.voice(rng, 0.55, tune * np.array((75, 110, 135, 100)), "m@ae", SQUIG, growl=1)
    return s.echo(growl * s.wobble(0.55, 24, 0.45))


@sound("squig-bite", -2, detune=0.1)
def _bite(rng: Generator, tune: float) -> Wave:
    gape = 0.5 * s.voice(rng, 0.26, (120 * tune, 210 * tune), "@aa", SQUIG, growl=0.7)
    snap = s.mix(
        (0, s.knock(0.07, 880 * tune)), (0.015, s.knock(0.1, 430 * tune)), (0, s.burst(rng, 0.05, 2600))
    )
    return s.echo(s.mix((0.05, gape), (0.34, 1.3 * snap)))


@sound("squig-swish", -6, detune=0.12)
def _swish(rng: Generator, tune: float) -> Wave:
    heave = 0.5 * s.voice(rng, 0.14, (300 * tune, 390 * tune), "ia", GOBLIN, growl=0.2)
    air = s.noise(rng, 0.2, tune * np.array((700, 2400, 1200)), 0.7) * s.hold(0.2, 0.13, 0.06)
    return s.mix((0, heave), (0.17, air))


@sound("squig-whiff", -10)
def _whiff(rng: Generator, tune: float) -> Wave:
    return s.tone(0.24, tune * np.array((900, 820, 480))) * s.hold(0.24, 0.03, 0.15)


@sound("squig-clang", -3)
def _clang(rng: Generator, tune: float) -> Wave:
    lid = [(0, gain * s.chime(0.5, pitch * tune)) for pitch, gain in ((620, 1), (987, 0.6), (1490, 0.4))]
    return s.echo(s.mix(*lid, (0, s.burst(rng, 0.04, 3000))))


@sound("squig-yelp", -2, detune=0.12)
def _yelp(rng: Generator, tune: float) -> Wave:
    squeal = s.voice(rng, 0.3, tune * np.array((260, 520, 470, 300)), "aiiu", 1, growl=0.3)
    return s.echo(s.mix((0, s.thump(rng, 0.12, 100 * tune)), (0.04, squeal)))


@sound("squig-ouch", -3, detune=0.1)
def _ouch(rng: Generator, tune: float) -> Wave:
    cry = s.voice(rng, 0.32, tune * np.array((430, 560, 480, 340)), "aaou", GOBLIN, growl=0.15)
    return s.echo(s.mix((0, s.knock(0.08, 520 * tune)), (0.04, cry)))


@sound("squig-warcry", -3)
def _warcry(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.7, (300, 430, 470, 490, 440)) * tune * s.wobble(0.7, 11, 0.06)
    return s.echo(s.voice(rng, 0.7, pitch, "iaaaa", GOBLIN, growl=0.3))


@sound("squig-deflate", -3)
def _deflate(rng: Generator, tune: float) -> Wave:
    flap = s.glide(0.9, (330, 260, 170, 90, 45)) * tune * s.drift(rng, 0.9, 25, 0.12)
    air = s.band(s.buzz(0.9, flap), (1500, 900, 450), 1.2) * s.hold(0.9, 0.02, 0.3)
    return s.echo(s.mix((0, s.thump(rng, 0.2, 70 * tune)), (0.08, 0.7 * air)))


@sound("squig-winch", -10)
def _winch(rng: Generator, tune: float) -> Wave:
    clicks = [(at, s.knock(0.04, rng.uniform(950, 1150) * tune)) for at in np.linspace(0, 0.8, 13)]
    creak = 0.2 * s.band(s.buzz(0.6, (70 * tune, 105 * tune)), 1300, 0.5) * s.hold(0.6, 0.2, 0.2)
    return s.echo(s.mix(*clicks, (0.1, creak)))


@sound("squig-crowd", -2)
def _crowd(rng: Generator, tune: float) -> Wave:
    shriek = s.crowd(rng, 1.3, tune * np.array((290, 400, 430, 410, 330)), "ieaaee", GOBLIN)
    return s.echo(shriek * s.hold(1.3, 0.12, 0.8), 0.5)


@sound("squig-lob", -9)
def _lob(rng: Generator, tune: float) -> Wave:
    return s.tone(0.6, tune * np.array((620, 1150, 1250, 700))) * s.hold(0.6, 0.08, 0.2)


@sound("squig-sniff", -7)
def _sniff(rng: Generator, tune: float) -> Wave:
    sniff = s.noise(rng, 0.1, tune * np.array((1600, 3400)), 0.6) * s.hold(0.1, 0.06, 0.03)
    ooh = s.voice(rng, 0.3, tune * np.array((130, 210, 170)), "uoo", SQUIG, growl=0.2)
    return s.echo(s.mix((0, sniff), (0.14, sniff), (0.3, 0.7 * ooh)))


@sound("squig-jab", -2)
def _jab(rng: Generator, tune: float) -> Wave:
    yowl = s.voice(rng, 0.45, tune * np.array((200, 640, 720, 560)), "iaau", 1, growl=0.5)
    return s.echo(s.mix((0, s.blip(0.08, s.glide(0.08, (500, 1500)) * tune)), (0.06, yowl)))


@sound("squig-skid", -8, detune=0.1)
def _skid(rng: Generator, tune: float) -> Wave:
    scrape = s.noise(rng, 0.6, tune * np.array((2200, 1300, 500)), 0.8) * s.wobble(0.6, 17, 0.5)
    return scrape * s.hold(0.6, 0.02, 0.4)


@sound("squig-crunch", 0)
def _crunch(rng: Generator, tune: float) -> Wave:
    rubble = 0.7 * s.crackle(rng, 0.55, (260, 20), 1400)
    return s.echo(s.mix((0, s.thump(rng, 0.3, 58 * tune)), (0, s.knock(0.2, 210 * tune)), (0.03, rubble)))


@sound("squig-puff", -1)
def _puff(rng: Generator, tune: float) -> Wave:
    spores = s.noise(rng, 0.7, tune * np.array((500, 1500, 700)), 1.2) * s.hold(0.7, 0.01, 0.6)
    return s.echo(s.mix((0, s.thump(rng, 0.25, 75 * tune)), (0.01, 0.8 * spores)))
