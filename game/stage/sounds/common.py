"""The sounds of the menus, and those that any game may use."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import GOBLIN, OGRE, sound
from game.stage.synth import Wave


@sound("click", -11, detune=0.03)
def _click(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.07, 720 * tune)), (0, 0.2 * s.burst(rng, 0.015, 2200)))


@sound("focus", -23, detune=0.02)
def _focus(rng: Generator, tune: float) -> Wave:
    return s.blip(0.035, (1000 * tune, 1150 * tune))


@sound("refuse", -7, detune=0.03)
def _refuse(rng: Generator, tune: float) -> Wave:
    first = s.voice(rng, 0.11, (165 * tune, 170 * tune), "@", OGRE)
    return s.mix((0, first), (0.15, s.voice(rng, 0.17, (130 * tune, 112 * tune), "@m", OGRE)))


@sound("dice", -7)
def _dice(rng: Generator, tune: float) -> Wave:
    shakes = np.linspace(0, 0.18, 7) + rng.uniform(0, 0.018, 7)
    rattle = [(at, rng.uniform(0.25, 0.55) * s.knock(0.03, rng.uniform(1200, 1900))) for at in shakes]
    bounces = ((0.27, 1.0), (0.35, 0.65), (0.405, 0.45), (0.44, 0.3), (0.46, 0.15))
    landing = [(at, force * s.knock(0.045, rng.uniform(900, 1200) * tune)) for at, force in bounces]
    return s.mix(*rattle, *landing, (0.27, 0.6 * s.knock(0.12, 260 * tune)))


@sound("grunt", -1)
def _grunt(rng: Generator, tune: float) -> Wave:
    heave = s.voice(rng, 0.4, tune * np.array((88, 104, 138, 122, 74)), "m@aa@", OGRE, growl=0.6)
    heave *= s.glide(0.4, (0.3, 0.45, 1, 0.9, 0.3))
    return s.mix((0, heave), (0.32, 0.2 * s.breath(rng, 0.16, "@", OGRE)))


@sound("scream", -3, detune=0.09)
def _scream(rng: Generator, tune: float) -> Wave:
    arc = s.glide(1.1, (380, 660, 790, 830, 810, 750, 670, 570, 460)) * tune
    pitch = arc * s.wobble(1.1, rng.uniform(7, 10), (0, 0.02, 0.05))
    # At this pitch the vowel alone is nearly a pure whistle; the reed gives it a goblin's nose.
    throat = s.voice(rng, 1.1, pitch, "ueeiiiii", GOBLIN, growl=0.08)
    reed = s.band(s.buzz(1.1, pitch), (900, 2200, 2300, 2200, 1900), 0.8)
    return (throat + 0.4 * reed) * s.glide(1.1, (0.7, 1, 0.9, 0.7, 0.45, 0.15)) * s.hold(1.1, 0.05, 0.1)


@sound("thud", -1)
def _thud(rng: Generator, tune: float) -> Wave:
    bounce = 0.25 * s.thump(rng, 0.14, 110 * tune)
    return s.mix((0, s.thump(rng, 0.28, 85 * tune)), (0.17, bounce), (0, 0.12 * s.burst(rng, 0.2, 1300)))


@sound("splat", 0)
def _splat(rng: Generator, tune: float) -> Wave:
    squelch = s.noise(rng, 0.4, (1500, 800, 500, 650, 900), 0.55) * s.drift(rng, 0.4, 110, 0.95)
    drips = [
        (at + rng.uniform(0, 0.04), 0.2 * s.blip(0.06, rng.uniform(400, 800) * np.array((1, 2))))
        for at in (0.16, 0.25, 0.36, 0.48)
    ]
    slap = 0.6 * s.burst(rng, 0.06, 1600)
    return s.mix(
        (0, slap),
        (0, 0.5 * s.thump(rng, 0.2, 95 * tune)),
        (0.01, 1.2 * squelch * s.decay(0.4) ** 0.6),
        *drips,
    )


@sound("boing", -2)
def _boing(rng: Generator, tune: float) -> Wave:
    spring = s.wobble(0.7, (17, 11), (0.25, 0.14, 0.06))
    pitch = s.glide(0.7, (130, 240, 285, 310, 325)) * tune * spring
    twang = s.band(s.buzz(0.7, pitch), s.glide(0.7, (450, 1400, 1700, 1500)) * spring, 0.7)
    return (0.6 * s.tone(0.7, pitch) + twang) * s.decay(0.7, 0.004) ** 0.6


@sound("rocks", -2)
def _rocks(rng: Generator, tune: float) -> Wave:
    falls = np.linspace(0.08, 0.42, 7) + rng.uniform(0, 0.04, 7)
    pebbles = [(at, (0.55 - at) * s.knock(0.05, rng.uniform(700, 1600))) for at in falls]
    crack = s.mix((0, s.burst(rng, 0.09, (2200, 1000), 1.2)), (0.008, s.knock(0.14, 520 * tune)))
    grit = 0.5 * s.crackle(rng, 0.45, (200, 40, 0), 1500) * s.glide(0.45, (1, 0))
    return s.mix((0, crack), (0, 0.5 * s.thump(rng, 0.16, 110 * tune)), (0.03, grit), *pebbles)


@sound("rustle", -6)
def _rustle(rng: Generator, tune: float) -> Wave:
    leaves = 0.25 * s.noise(rng, 0.65, 2100 * tune) * s.drift(rng, 0.65, 35, 0.8)
    twigs = s.crackle(rng, 0.65, (180, 90, 30), 1500 * tune)
    return (leaves + twigs) * s.glide(0.65, (1, 0.9, 0.35, 0.6, 0.2, 0)) * s.hold(0.65)


@sound("chomp", -2)
def _chomp(rng: Generator, tune: float) -> Wave:
    def bite(pitch: float) -> Wave:
        crunch = 1.2 * s.crackle(rng, 0.12, (500, 60), 1400) * s.glide(0.12, (1, 0))
        hum = 0.5 * s.voice(rng, 0.14, (pitch, pitch * 0.8), "om", OGRE, growl=0.3)
        return s.mix((0, s.knock(0.06, pitch * 4)), (0, crunch), (0.02, hum))

    gape = 0.4 * s.voice(rng, 0.14, (105 * tune, 145 * tune), "@a", OGRE, growl=0.4)
    return s.mix((0, gape), (0.13, bite(120 * tune)), (0.36, 0.55 * bite(105 * tune)))


@sound("burp", -1, detune=0.12)
def _burp(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.7, (82, 66, 60, 68, 74, 46)) * tune * s.drift(rng, 0.7, 30, 0.12)
    return s.voice(rng, 0.7, pitch, "u@aa@ou", 1.15, growl=1) * s.glide(0.7, (1, 0.9, 0.8, 1, 0.5))


@sound("step", -7)
def _step(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.thump(rng, 0.18, 72 * tune)), (0.04, 0.18 * s.burst(rng, 0.12, (1200, 700))))


@sound("patter", -11)
def _patter(rng: Generator, tune: float) -> Wave:
    def foot(pitch: float) -> Wave:
        pat = s.blip(0.04, (pitch * 1.3, pitch * 0.8)) + 0.4 * s.burst(rng, 0.04, pitch * 3)
        return rng.uniform(0.7, 1) * pat

    return s.mix(*((0.068 * i + rng.uniform(0, 0.008), foot((520, 660)[i % 2] * tune)) for i in range(9)))


@sound("dizzy", -11)
def _dizzy(rng: Generator, tune: float) -> Wave:
    def tweet(pitch: float) -> Wave:
        return s.tone(0.08, pitch * np.array((0.75, 1.1, 1.2, 0.9))) * s.hold(0.08, 0.02, 0.04)

    starts = (0, 0.1, 0.2, 0.42, 0.52, 0.74, 0.84, 0.94)
    return s.echo(s.mix(*((at, (1 - 0.5 * at) * tweet(rng.uniform(1900, 2500) * tune)) for at in starts)))


@sound("shout", 0)
def _shout(rng: Generator, tune: float) -> Wave:
    bellow = s.voice(rng, 0.75, tune * np.array((105, 165, 178, 172, 155, 100)), "ooaaaei", OGRE, growl=0.7)
    return s.echo(bellow * s.glide(0.75, (0.7, 1, 1, 0.9, 0.4)))


@sound("laugh", -2)
def _laugh(rng: Generator, tune: float) -> Wave:
    def ogre(pitch: float, vowel: str, beat: float, count: int) -> Wave:
        seconds = beat * count
        syllables = np.tile((0, 0, 0.1, 1, 1, 0.8, 0.5, 0.1), count)
        lilt = s.glide(seconds, np.tile((1, 1, 1, 1.1, 1.12, 1.04, 0.94, 0.88), count))
        ho = s.voice(rng, seconds, s.glide(seconds, (1.15, 1.05, 0.8)) * pitch * lilt, vowel, OGRE, growl=0.3)
        aitch = 0.25 * s.breath(rng, beat * 0.4, vowel, OGRE)
        aitches = ((beat * i, aitch) for i in range(count))
        return s.mix((0, ho * s.glide(seconds, syllables)), *aitches) * s.glide(seconds, (1, 1, 0.55))

    return s.echo(s.mix((0, ogre(125 * tune, "o", 0.245, 5)), (0.27, 0.4 * ogre(165 * tune, "a", 0.19, 5))))


@sound("cheer", -1)
def _cheer(rng: Generator, tune: float) -> Wave:
    roar = s.crowd(rng, 1.5, tune * np.array((170, 250, 270, 265, 245, 200)), "eaaaaee", 1.05)
    whoop = 0.12 * s.tone(0.4, tune * np.array((1300, 2000, 2100, 1500))) * s.hold(0.4, 0.1, 0.15)
    return s.echo(s.mix((0, roar * s.hold(1.5, 0.15, 0.9)), (rng.uniform(0.25, 0.55), whoop)), 0.4)


@sound("groan", -4)
def _groan(rng: Generator, tune: float) -> Wave:
    sigh = s.crowd(rng, 1.3, tune * np.array((170, 185, 155, 128, 108, 95)), "aaooou", 1.15)
    return s.echo(sigh * s.hold(1.3, 0.2, 0.7), 0.4)


@sound("heckle", -4, detune=0.16)
def _heckle(rng: Generator, tune: float) -> Wave:
    flap = s.glide(0.6, (44, 36, 33, 35, 26)) * tune * s.drift(rng, 0.6, 30, 0.12)
    pulses = (0.5 - 0.5 * s.buzz(0.6, flap)) ** 3
    lips = s.band(s.buzz(0.6, flap * 4), (500, 800, 700, 450), 1.3) + 0.45 * s.noise(rng, 0.6, 1700)
    return s.band(lips * (0.1 + pulses), 750, 2) * s.hold(0.6, 0.01, 0.12)


@sound("whistle", -9, detune=0.03)
def _whistle(rng: Generator, tune: float) -> Wave:
    def blast(seconds: float) -> Wave:
        pea = s.wobble(seconds, 36 * s.drift(rng, seconds, 20, 0.15), 1)
        blow = s.hold(seconds, 0.02, 0.04)
        pitch = 2050 * tune * (0.88 + 0.08 * blow + 0.04 * pea)
        return (s.tone(seconds, pitch) * (0.6 + 0.25 * pea) + 0.1 * s.noise(rng, seconds, 2200)) * blow

    return s.echo(s.mix((0, blast(0.11)), (0.17, blast(0.38))), 0.12)


@sound("place", -5)
def _place(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.15, 250 * tune)), (0, 0.4 * s.thump(rng, 0.1, 120 * tune)))


@sound("fanfare", -1, detune=0.03)
def _fanfare(rng: Generator, tune: float) -> Wave:
    call = ((0, 0.11, 196), (0.13, 0.11, 196), (0.26, 0.11, 196), (0.39, 0.27, 262), (0.68, 0.15, 330))
    # The second horn is never quite in tune with the first.
    horns = [(at, s.brass(rng, long, note * tune, note * tune * 1.012)) for at, long, note in call]
    fluff = s.brass(rng, 0.2, tune * np.array((370, 366, 345)))
    top = s.glide(0.8, (372, 392, 392, 392, 392, 392, 365)) * tune * s.wobble(0.8, 6, (0, 0.025))
    chord = 1.2 * s.brass(rng, 0.8, top, 330 * tune, 262 * tune, 131 * tune)
    drums = [(at, 0.6 * s.thump(rng, 0.25, 65 * tune)) for at in (0.39, 1.08)]
    return s.echo(s.mix(*horns, (0.85, fluff), (1.08, chord), *drums), 0.2)


@sound("record", -2, detune=0.03)
def _record(rng: Generator, tune: float) -> Wave:
    run = [(0.085 * i, 0.8 * s.brass(rng, 0.08, note * tune)) for i, note in enumerate((262, 330, 392))]
    chord = s.brass(rng, 0.5, 523 * tune * s.wobble(0.5, 6.5, (0, 0.012)), 392 * tune, 330 * tune)
    bells = [(0.26 + 0.07 * i, 0.4 * s.chime(0.5, note * tune)) for i, note in enumerate((1047, 1319, 2093))]
    return s.echo(s.mix(*run, (0.26, chord), *bells), 0.2)
