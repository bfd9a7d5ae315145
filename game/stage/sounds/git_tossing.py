"""The sounds of Git Tossing."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import DWARF, OGRE, sound
from game.stage.synth import Wave


@sound("reroll", -6, detune=0.06)
def _reroll(rng: Generator, tune: float) -> Wave:
    notes = (784, 988, 1175, 1568, 1976, 2349)
    run = [(0.05 * i, 0.88**i * s.chime(0.4, note * tune)) for i, note in enumerate(notes)]
    return s.echo(s.mix(*run))


@sound("spin", -4)
def _spin(rng: Generator, tune: float) -> Wave:
    # Starting and ending between two swings keeps the first and last whoosh whole.
    swing: Wave = np.sin(np.pi * 5 * s.glide(0.9, (0, 1)) * s.glide(0.9, (0.45, 1))) ** 2
    centre = s.glide(0.9, (300, 750)) * tune * (0.7 + 0.9 * swing)
    return s.noise(rng, 0.9, centre, 0.7) * swing**1.5 * s.glide(0.9, (0.45, 1))


@sound("dwarf-scream", -2)
def _dwarf_scream(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(1.1, (150, 235, 255, 245, 220, 190, 140)) * tune * s.wobble(1.1, 6.5, (0, 0.05))
    return s.voice(rng, 1.1, pitch, "uaaaaa@o", DWARF, growl=0.6) * s.glide(1.1, (0.8, 1, 0.8, 0.6, 0.15))


@sound("gulp", -2)
def _gulp(rng: Generator, tune: float) -> Wave:
    down = s.blip(0.13, tune * np.array((420, 200, 130)))
    up = s.blip(0.16, tune * np.array((170, 380, 640)))
    throat = 0.3 * s.voice(rng, 0.12, (130 * tune, 90 * tune), "um", OGRE)
    return s.mix((0, 0.3 * s.knock(0.03, 600)), (0.01, down), (0.02, throat), (0.13, up))


@sound("strain", -2)
def _strain(rng: Generator, tune: float) -> Wave:
    clicks = [(at, (0.7 + 3 * at) * s.knock(0.04, rng.uniform(700, 1200))) for at in (0, 0.06, 0.1, 0.13)]
    crack = s.mix((0, 1.5 * s.burst(rng, 0.06, 1700)), (0, 1.3 * s.knock(0.11, 420 * tune)))
    pitch = s.glide(0.85, (150, 185, 150, 122, 100, 76)) * tune * s.wobble(0.85, 7, 0.03)
    ouch = s.voice(rng, 0.85, pitch, "@aoouu", OGRE, growl=0.45) * s.glide(0.85, (0.7, 0.6, 0.45, 0.15))
    return s.mix(*clicks, (0.17, crack), (0.32, ouch))


@sound("sauce", -4)
def _sauce(rng: Generator, tune: float) -> Wave:
    pitches = tune * np.array((260, 235, 215, 190)) * rng.uniform(0.95, 1.05, 4)
    glugs = [(0.125 * i, s.blip(0.13, (pitch, pitch * 2, pitch * 2.6))) for i, pitch in enumerate(pitches)]
    splodge = 1.6 * s.burst(rng, 0.3, (1400, 600, 350, 500), 0.7) * s.drift(rng, 0.3, 90, 0.9)
    return s.mix(*glugs, (0.55, splodge), (0.55, 0.6 * s.blip(0.15, (220, 100))))


@sound("fire", -6)
def _fire(rng: Generator, tune: float) -> Wave:
    flames = s.noise(rng, 1.5, tune * np.array((180, 520, 300, 260, 240, 220)), 1.3)
    flames *= s.drift(rng, 1.5, 16, 0.45) * s.glide(1.5, (0.3, 0.5, 0.28, 0.22, 0.2, 0.15))
    return (flames + 1.3 * s.crackle(rng, 1.5, 45, 1900 * tune)) * s.hold(1.5, 0.08, 0.45)


@sound("eagle", -5)
def _eagle(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.7, (1150, 1750, 1700, 1600, 1480, 1330, 1150)) * tune * s.wobble(0.7, 65, 0.025)
    cry = s.band(s.buzz(0.7, pitch * s.drift(rng, 0.7, 400, 0.03)), 2000, 1.1)
    screech = (cry + 0.2 * s.noise(rng, 0.7, pitch * 1.5, 0.5)) * s.hold(0.7, 0.03, 0.45)
    beats = ((0.4, 1.3), (0.66, 1.5), (0.92, 1.1), (1.18, 0.7))
    flaps = [(at, force * s.noise(rng, 0.2, (650, 300, 200)) * s.decay(0.2, 0.05)) for at, force in beats]
    return s.mix((0, s.echo(0.5 * screech)), *flaps)


@sound("argue", -4)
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


@sound("gust", -7)
def _gust(rng: Generator, tune: float) -> Wave:
    howl = s.noise(rng, 1.4, tune * np.array((320, 620, 880, 560, 700, 340)), 0.35)
    return (howl + 0.4 * s.noise(rng, 1.4, 500, 1.4)) * s.glide(1.4, (0.02, 0.6, 1, 0.6, 0.5, 0.02))


@sound("glue", -4)
def _glue(rng: Generator, tune: float) -> Wave:
    slaps = [
        (at, s.burst(rng, 0.16, (1300, 450), 0.7) + 0.6 * s.blip(0.16, (420 * tune, 180))) for at in (0, 0.2)
    ]
    honk = s.band(s.buzz(0.25, tune * np.array((330, 430, 390))), 1100, 0.9) * s.hold(0.25)
    return s.mix(*slaps, (0.42, 0.5 * honk))


@sound("flap", -5)
def _flap(rng: Generator, tune: float) -> Wave:
    sweep = tune * np.array((750, 360, 240))
    return s.mix(*((0.17 * i, 0.9**i * s.noise(rng, 0.16, sweep) * s.decay(0.16, 0.04)) for i in range(9)))


@sound("stretch", -7)
def _stretch(rng: Generator, tune: float) -> Wave:
    creak = s.buzz(0.9, s.glide(0.9, (35, 60, 130)) * tune * s.drift(rng, 0.9, 30, 0.12))
    return s.band(creak, (500, 1300), 0.5) * s.hold(0.9, 0.1, 0.08)


@sound("twang", -3)
def _twang(rng: Generator, tune: float) -> Wave:
    string = s.buzz(0.7, s.glide(0.7, (190, 130, 120)) * tune * s.wobble(0.7, 17, 0.09))
    return s.mix((0, 0.6 * s.burst(rng, 0.05, 1500)), (0, s.band(string, (1300, 350), 0.8) * s.decay(0.7)))


@sound("fuse", -9)
def _fuse(rng: Generator, tune: float) -> Wave:
    fizz = s.noise(rng, 1.1, 2200 * tune, 0.5) * s.drift(rng, 1.1, 40, 0.5)
    return (0.5 * fizz + s.crackle(rng, 1.1, 70, 1700)) * s.hold(1.1, 0.04, 0.2)


@sound("cannon", -1)
def _cannon(rng: Generator, tune: float) -> Wave:
    roar = s.noise(rng, 1.2, tune * np.array((900, 380, 260, 200)), 1.3) * s.decay(1.2, 0.004)
    return s.echo(np.tanh(s.mix((0, 2 * roar), (0, 0.7 * s.thump(rng, 0.5, 70 * tune)))))


@sound("skid", -6)
def _skid(rng: Generator, tune: float) -> Wave:
    scrape = s.noise(rng, 0.75, tune * np.array((1300, 800, 380)), 0.9) * s.drift(rng, 0.75, 45, 0.6)
    return scrape * s.glide(0.75, (1, 0.7, 0.05)) * s.hold(0.75)


@sound("skittles", -3)
def _skittles(rng: Generator, tune: float) -> Wave:
    times = (0, 0.05, 0.12, 0.17, 0.26, 0.37)
    return s.echo(
        s.mix(*((at, (1 - 1.6 * at) * s.knock(0.14, tune * rng.uniform(420, 900))) for at in times))
    )
