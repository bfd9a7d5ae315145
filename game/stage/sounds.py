"""The recipe for every sound in the game."""

from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.synth import Wave

TAKES = 3
OGRE, DWARF, GOBLIN = 1.25, 1.08, 0.72  # mouth sizes

# A recipe is given dice to roll and this take's tuning, a factor near one for its pitches.
Maker = Callable[[Generator, float], Wave]


@dataclass(frozen=True)
class Recipe:
    make: Maker
    decibels: float  # against the loudest sounds
    detune: float  # between one take and the next


RECIPES: dict[str, Recipe] = {}


def render(name: str, take: int) -> Wave:
    """One finished take, the same on every run."""
    recipe = RECIPES[name]
    rng = np.random.default_rng((crc32(name.encode()), take))
    return s.master(recipe.make(rng, 1 + recipe.detune * (take - TAKES // 2)), recipe.decibels)


def _sound(name: str, decibels: float, detune: float = 0.07) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        RECIPES[name] = Recipe(make, decibels, detune)
        return make

    return register


@_sound("click", -11, detune=0.03)
def _click(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.07, 720 * tune)), (0, 0.2 * s.burst(rng, 0.015, 2200)))


@_sound("focus", -23, detune=0.02)
def _focus(rng: Generator, tune: float) -> Wave:
    return s.blip(0.035, (1000 * tune, 1150 * tune))


@_sound("refuse", -7, detune=0.03)
def _refuse(rng: Generator, tune: float) -> Wave:
    first = s.voice(rng, 0.11, (165 * tune, 170 * tune), "@", OGRE)
    return s.mix((0, first), (0.15, s.voice(rng, 0.17, (130 * tune, 112 * tune), "@m", OGRE)))


@_sound("dice", -7)
def _dice(rng: Generator, tune: float) -> Wave:
    shakes = np.linspace(0, 0.18, 7) + rng.uniform(0, 0.018, 7)
    rattle = [(at, rng.uniform(0.25, 0.55) * s.knock(0.03, rng.uniform(1200, 1900))) for at in shakes]
    bounces = ((0.27, 1.0), (0.35, 0.65), (0.405, 0.45), (0.44, 0.3), (0.46, 0.15))
    landing = [(at, force * s.knock(0.045, rng.uniform(900, 1200) * tune)) for at, force in bounces]
    return s.mix(*rattle, *landing, (0.27, 0.6 * s.knock(0.12, 260 * tune)))


@_sound("reroll", -6, detune=0.06)
def _reroll(rng: Generator, tune: float) -> Wave:
    notes = (784, 988, 1175, 1568, 1976, 2349)
    run = [(0.05 * i, 0.88**i * s.chime(0.4, note * tune)) for i, note in enumerate(notes)]
    return s.echo(s.mix(*run))


@_sound("spin", -4)
def _spin(rng: Generator, tune: float) -> Wave:
    # Starting and ending between two swings keeps the first and last whoosh whole.
    swing: Wave = np.sin(np.pi * 5 * s.glide(0.9, (0, 1)) * s.glide(0.9, (0.45, 1))) ** 2
    centre = s.glide(0.9, (300, 750)) * tune * (0.7 + 0.9 * swing)
    return s.noise(rng, 0.9, centre, 0.7) * swing**1.5 * s.glide(0.9, (0.45, 1))


@_sound("grunt", -1)
def _grunt(rng: Generator, tune: float) -> Wave:
    heave = s.voice(rng, 0.4, tune * np.array((88, 104, 138, 122, 74)), "m@aa@", OGRE, growl=0.6)
    heave *= s.glide(0.4, (0.3, 0.45, 1, 0.9, 0.3))
    return s.mix((0, heave), (0.32, 0.2 * s.breath(rng, 0.16, "@", OGRE)))


@_sound("scream", -3, detune=0.09)
def _scream(rng: Generator, tune: float) -> Wave:
    arc = s.glide(1.1, (380, 660, 790, 830, 810, 750, 670, 570, 460)) * tune
    pitch = arc * s.wobble(1.1, rng.uniform(7, 10), (0, 0.02, 0.05))
    # At this pitch the vowel alone is nearly a pure whistle; the reed gives it a goblin's nose.
    throat = s.voice(rng, 1.1, pitch, "ueeiiiii", GOBLIN, growl=0.08)
    reed = s.band(s.buzz(1.1, pitch), (900, 2200, 2300, 2200, 1900), 0.8)
    return (throat + 0.4 * reed) * s.glide(1.1, (0.7, 1, 0.9, 0.7, 0.45, 0.15)) * s.hold(1.1, 0.05, 0.1)


@_sound("dwarf-scream", -2)
def _dwarf_scream(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(1.1, (150, 235, 255, 245, 220, 190, 140)) * tune * s.wobble(1.1, 6.5, (0, 0.05))
    return s.voice(rng, 1.1, pitch, "uaaaaa@o", DWARF, growl=0.6) * s.glide(1.1, (0.8, 1, 0.8, 0.6, 0.15))


@_sound("thud", -1)
def _thud(rng: Generator, tune: float) -> Wave:
    bounce = 0.25 * s.thump(rng, 0.14, 110 * tune)
    return s.mix((0, s.thump(rng, 0.28, 85 * tune)), (0.17, bounce), (0, 0.12 * s.burst(rng, 0.2, 1300)))


@_sound("splat", 0)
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


@_sound("boing", -2)
def _boing(rng: Generator, tune: float) -> Wave:
    spring = s.wobble(0.7, (17, 11), (0.25, 0.14, 0.06))
    pitch = s.glide(0.7, (130, 240, 285, 310, 325)) * tune * spring
    twang = s.band(s.buzz(0.7, pitch), s.glide(0.7, (450, 1400, 1700, 1500)) * spring, 0.7)
    return (0.6 * s.tone(0.7, pitch) + twang) * s.decay(0.7, 0.004) ** 0.6


@_sound("rocks", -2)
def _rocks(rng: Generator, tune: float) -> Wave:
    falls = np.linspace(0.08, 0.42, 7) + rng.uniform(0, 0.04, 7)
    pebbles = [(at, (0.55 - at) * s.knock(0.05, rng.uniform(700, 1600))) for at in falls]
    crack = s.mix((0, s.burst(rng, 0.09, (2200, 1000), 1.2)), (0.008, s.knock(0.14, 520 * tune)))
    grit = 0.5 * s.crackle(rng, 0.45, (200, 40, 0), 1500) * s.glide(0.45, (1, 0))
    return s.mix((0, crack), (0, 0.5 * s.thump(rng, 0.16, 110 * tune)), (0.03, grit), *pebbles)


@_sound("rustle", -6)
def _rustle(rng: Generator, tune: float) -> Wave:
    leaves = 0.25 * s.noise(rng, 0.65, 2100 * tune) * s.drift(rng, 0.65, 35, 0.8)
    twigs = s.crackle(rng, 0.65, (180, 90, 30), 1500 * tune)
    return (leaves + twigs) * s.glide(0.65, (1, 0.9, 0.35, 0.6, 0.2, 0)) * s.hold(0.65)


@_sound("chomp", -2)
def _chomp(rng: Generator, tune: float) -> Wave:
    def bite(pitch: float) -> Wave:
        crunch = 1.2 * s.crackle(rng, 0.12, (500, 60), 1400) * s.glide(0.12, (1, 0))
        hum = 0.5 * s.voice(rng, 0.14, (pitch, pitch * 0.8), "om", OGRE, growl=0.3)
        return s.mix((0, s.knock(0.06, pitch * 4)), (0, crunch), (0.02, hum))

    gape = 0.4 * s.voice(rng, 0.14, (105 * tune, 145 * tune), "@a", OGRE, growl=0.4)
    return s.mix((0, gape), (0.13, bite(120 * tune)), (0.36, 0.55 * bite(105 * tune)))


@_sound("burp", -1, detune=0.12)
def _burp(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.7, (82, 66, 60, 68, 74, 46)) * tune * s.drift(rng, 0.7, 30, 0.12)
    return s.voice(rng, 0.7, pitch, "u@aa@ou", 1.15, growl=1) * s.glide(0.7, (1, 0.9, 0.8, 1, 0.5))


@_sound("gulp", -2)
def _gulp(rng: Generator, tune: float) -> Wave:
    down = s.blip(0.13, tune * np.array((420, 200, 130)))
    up = s.blip(0.16, tune * np.array((170, 380, 640)))
    throat = 0.3 * s.voice(rng, 0.12, (130 * tune, 90 * tune), "um", OGRE)
    return s.mix((0, 0.3 * s.knock(0.03, 600)), (0.01, down), (0.02, throat), (0.13, up))


@_sound("step", -7)
def _step(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.thump(rng, 0.18, 72 * tune)), (0.04, 0.18 * s.burst(rng, 0.12, (1200, 700))))


@_sound("patter", -11)
def _patter(rng: Generator, tune: float) -> Wave:
    def foot(pitch: float) -> Wave:
        pat = s.blip(0.04, (pitch * 1.3, pitch * 0.8)) + 0.4 * s.burst(rng, 0.04, pitch * 3)
        return rng.uniform(0.7, 1) * pat

    return s.mix(*((0.068 * i + rng.uniform(0, 0.008), foot((520, 660)[i % 2] * tune)) for i in range(9)))


@_sound("dizzy", -11)
def _dizzy(rng: Generator, tune: float) -> Wave:
    def tweet(pitch: float) -> Wave:
        return s.tone(0.08, pitch * np.array((0.75, 1.1, 1.2, 0.9))) * s.hold(0.08, 0.02, 0.04)

    starts = (0, 0.1, 0.2, 0.42, 0.52, 0.74, 0.84, 0.94)
    return s.echo(s.mix(*((at, (1 - 0.5 * at) * tweet(rng.uniform(1900, 2500) * tune)) for at in starts)))


@_sound("shout", 0)
def _shout(rng: Generator, tune: float) -> Wave:
    bellow = s.voice(rng, 0.75, tune * np.array((105, 165, 178, 172, 155, 100)), "ooaaaei", OGRE, growl=0.7)
    return s.echo(bellow * s.glide(0.75, (0.7, 1, 1, 0.9, 0.4)))


@_sound("laugh", -2)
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


@_sound("cheer", -1)
def _cheer(rng: Generator, tune: float) -> Wave:
    roar = s.crowd(rng, 1.5, tune * np.array((170, 250, 270, 265, 245, 200)), "eaaaaee", 1.05)
    whoop = 0.12 * s.tone(0.4, tune * np.array((1300, 2000, 2100, 1500))) * s.hold(0.4, 0.1, 0.15)
    return s.echo(s.mix((0, roar * s.hold(1.5, 0.15, 0.9)), (rng.uniform(0.25, 0.55), whoop)), 0.4)


@_sound("groan", -4)
def _groan(rng: Generator, tune: float) -> Wave:
    sigh = s.crowd(rng, 1.3, tune * np.array((170, 185, 155, 128, 108, 95)), "aaooou", 1.15)
    return s.echo(sigh * s.hold(1.3, 0.2, 0.7), 0.4)


@_sound("heckle", -4, detune=0.16)
def _heckle(rng: Generator, tune: float) -> Wave:
    flap = s.glide(0.6, (44, 36, 33, 35, 26)) * tune * s.drift(rng, 0.6, 30, 0.12)
    pulses = (0.5 - 0.5 * s.buzz(0.6, flap)) ** 3
    lips = s.band(s.buzz(0.6, flap * 4), (500, 800, 700, 450), 1.3) + 0.45 * s.noise(rng, 0.6, 1700)
    return s.band(lips * (0.1 + pulses), 750, 2) * s.hold(0.6, 0.01, 0.12)


@_sound("strain", -2)
def _strain(rng: Generator, tune: float) -> Wave:
    clicks = [(at, (0.7 + 3 * at) * s.knock(0.04, rng.uniform(700, 1200))) for at in (0, 0.06, 0.1, 0.13)]
    crack = s.mix((0, 1.5 * s.burst(rng, 0.06, 1700)), (0, 1.3 * s.knock(0.11, 420 * tune)))
    pitch = s.glide(0.85, (150, 185, 150, 122, 100, 76)) * tune * s.wobble(0.85, 7, 0.03)
    ouch = s.voice(rng, 0.85, pitch, "@aoouu", OGRE, growl=0.45) * s.glide(0.85, (0.7, 0.6, 0.45, 0.15))
    return s.mix(*clicks, (0.17, crack), (0.32, ouch))


@_sound("whistle", -9, detune=0.03)
def _whistle(rng: Generator, tune: float) -> Wave:
    def blast(seconds: float) -> Wave:
        pea = s.wobble(seconds, 36 * s.drift(rng, seconds, 20, 0.15), 1)
        blow = s.hold(seconds, 0.02, 0.04)
        pitch = 2050 * tune * (0.88 + 0.08 * blow + 0.04 * pea)
        return (s.tone(seconds, pitch) * (0.6 + 0.25 * pea) + 0.1 * s.noise(rng, seconds, 2200)) * blow

    return s.echo(s.mix((0, blast(0.11)), (0.17, blast(0.38))), 0.12)


@_sound("sauce", -4)
def _sauce(rng: Generator, tune: float) -> Wave:
    pitches = tune * np.array((260, 235, 215, 190)) * rng.uniform(0.95, 1.05, 4)
    glugs = [(0.125 * i, s.blip(0.13, (pitch, pitch * 2, pitch * 2.6))) for i, pitch in enumerate(pitches)]
    splodge = 1.6 * s.burst(rng, 0.3, (1400, 600, 350, 500), 0.7) * s.drift(rng, 0.3, 90, 0.9)
    return s.mix(*glugs, (0.55, splodge), (0.55, 0.6 * s.blip(0.15, (220, 100))))


@_sound("fire", -6)
def _fire(rng: Generator, tune: float) -> Wave:
    flames = s.noise(rng, 1.5, tune * np.array((180, 520, 300, 260, 240, 220)), 1.3)
    flames *= s.drift(rng, 1.5, 16, 0.45) * s.glide(1.5, (0.3, 0.5, 0.28, 0.22, 0.2, 0.15))
    return (flames + 1.3 * s.crackle(rng, 1.5, 45, 1900 * tune)) * s.hold(1.5, 0.08, 0.45)


@_sound("eagle", -5)
def _eagle(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.7, (1150, 1750, 1700, 1600, 1480, 1330, 1150)) * tune * s.wobble(0.7, 65, 0.025)
    cry = s.band(s.buzz(0.7, pitch * s.drift(rng, 0.7, 400, 0.03)), 2000, 1.1)
    screech = (cry + 0.2 * s.noise(rng, 0.7, pitch * 1.5, 0.5)) * s.hold(0.7, 0.03, 0.45)
    beats = ((0.4, 1.3), (0.66, 1.5), (0.92, 1.1), (1.18, 0.7))
    flaps = [(at, force * s.noise(rng, 0.2, (650, 300, 200)) * s.decay(0.2, 0.05)) for at, force in beats]
    return s.mix((0, s.echo(0.5 * screech)), *flaps)


@_sound("argue", -4)
def _argue(rng: Generator, tune: float) -> Wave:
    def babble(seconds: float, pitch: float, count: int, size: float) -> Wave:
        # Closing to a hum between vowels is what makes it sound like words.
        words = "".join(f"m{vowel}{vowel}" for vowel in rng.choice(list("aaeo@u"), count)) + "m"
        stress = rng.uniform(0.5, 1, count)
        level = np.append(np.outer(stress, (0.08, 1, 0.9)), 0)
        melody = s.glide(seconds, pitch * tune * (0.55 + 0.6 * stress))
        return s.voice(rng, seconds, melody, words, size, growl=0.4) * s.glide(seconds, level)

    turns = ((0, 0.75, 105, 5, OGRE), (0.68, 0.65, 175, 6, DWARF), (1.25, 0.75, 120, 5, OGRE))
    return s.mix(*((at, babble(seconds, pitch, count, size)) for at, seconds, pitch, count, size in turns))


@_sound("place", -5)
def _place(rng: Generator, tune: float) -> Wave:
    return s.mix((0, s.knock(0.15, 250 * tune)), (0, 0.4 * s.thump(rng, 0.1, 120 * tune)))


@_sound("fanfare", -1, detune=0.03)
def _fanfare(rng: Generator, tune: float) -> Wave:
    call = ((0, 0.11, 196), (0.13, 0.11, 196), (0.26, 0.11, 196), (0.39, 0.27, 262), (0.68, 0.15, 330))
    # The second horn is never quite in tune with the first.
    horns = [(at, s.brass(rng, long, note * tune, note * tune * 1.012)) for at, long, note in call]
    fluff = s.brass(rng, 0.2, tune * np.array((370, 366, 345)))
    top = s.glide(0.8, (372, 392, 392, 392, 392, 392, 365)) * tune * s.wobble(0.8, 6, (0, 0.025))
    chord = 1.2 * s.brass(rng, 0.8, top, 330 * tune, 262 * tune, 131 * tune)
    drums = [(at, 0.6 * s.thump(rng, 0.25, 65 * tune)) for at in (0.39, 1.08)]
    return s.echo(s.mix(*horns, (0.85, fluff), (1.08, chord), *drums), 0.2)


@_sound("record", -2, detune=0.03)
def _record(rng: Generator, tune: float) -> Wave:
    run = [(0.085 * i, 0.8 * s.brass(rng, 0.08, note * tune)) for i, note in enumerate((262, 330, 392))]
    chord = s.brass(rng, 0.5, 523 * tune * s.wobble(0.5, 6.5, (0, 0.012)), 392 * tune, 330 * tune)
    bells = [(0.26 + 0.07 * i, 0.4 * s.chime(0.5, note * tune)) for i, note in enumerate((1047, 1319, 2093))]
    return s.echo(s.mix(*run, (0.26, chord), *bells), 0.2)
