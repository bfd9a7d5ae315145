"""The sounds of Joustin'."""

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.sounds.recipe import sound
from game.stage.synth import Wave

ORC, BOAR = 1.15, 0.85
"""Mouth sizes."""


@sound("warcry", 0, detune=0.1)
def _warcry(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(0.8, (105, 165, 190, 185, 178, 120)) * tune * s.wobble(0.8, 9, (0, 0.04))
    return s.echo(s.voice(rng, 0.8, pitch, "o@aaaa@", ORC, growl=0.85) * s.glide(0.8, (0.5, 1, 1, 0.9, 0.4)))


@sound("war-drums", -4, detune=0.04)
def _war_drums(rng: Generator, tune: float) -> Wave:
    strokes = ((0, 72, 1), (0.24, 72, 0.7), (0.48, 104, 0.6), (0.6, 104, 0.6), (0.72, 66, 1.1))
    return s.echo(s.mix(*((at, force * s.thump(rng, 0.26, pitch * tune)) for at, pitch, force in strokes)))


@sound("boar-snort", -7, detune=0.12)
def _boar_snort(rng: Generator, tune: float) -> Wave:
    def oink(seconds: float) -> Wave:
        return s.voice(rng, seconds, tune * np.array((70, 110, 62)), "mo@", BOAR, growl=1)

    return s.mix((0, oink(0.13)), (0.17, oink(0.2)), (0.36, 0.3 * s.burst(rng, 0.2, 1100)))


@sound("boar-gallop", -3)
def _boar_gallop(rng: Generator, tune: float) -> Wave:
    falls = [stride + hoof for stride in np.arange(4) * 0.25 for hoof in (0, 0.06, 0.125)]
    hooves = [(at, (0.5 + at / 2) * s.thump(rng, 0.08, rng.uniform(105, 150) * tune)) for at in falls]
    return s.mix(*hooves, (0, 0.12 * s.noise(rng, 1, 240) * s.hold(1, 0.4, 0.15)))


@sound("boar-skid", -6)
def _boar_skid(rng: Generator, tune: float) -> Wave:
    gravel = (
        s.noise(rng, 0.45, (1500 * tune, 520 * tune)) * s.drift(rng, 0.45, 70, 0.6) * s.hold(0.45, 0.03, 0.3)
    )
    squeal = s.voice(rng, 0.3, tune * np.array((520, 880, 940, 600)), "eiie", BOAR, growl=0.35)
    return s.mix((0, gravel), (0.08, 0.5 * squeal))


@sound("spear-crack", 0)
def _spear_crack(rng: Generator, tune: float) -> Wave:
    splinters = s.crackle(rng, 0.4, (420, 90, 0), 1700 * tune) * s.glide(0.4, (1, 0))
    return s.mix(
        (0, s.burst(rng, 0.08, (2300, 900))),
        (0, s.knock(0.2, 310 * tune)),
        (0.005, 0.8 * s.thump(rng, 0.26, 80 * tune)),
        (0.02, 0.7 * splinters),
    )


@sound("sword-swish", -8, detune=0.12)
def _sword_swish(rng: Generator, tune: float) -> Wave:
    return s.noise(rng, 0.24, tune * np.array((420, 1500, 560)), 0.6) * s.hold(0.24, 0.1, 0.12)


@sound("armour-clang", -4, detune=0.1)
def _armour_clang(rng: Generator, tune: float) -> Wave:
    # Overtones that are in no scale make a saucepan of a bell.
    pan = [(0, gain * s.chime(0.42, pitch * tune)) for pitch, gain in ((523, 1), (781, 0.7), (1187, 0.5))]
    return s.mix(*pan, (0, 0.7 * s.burst(rng, 0.04, 2100)), (0, 0.5 * s.knock(0.1, 240 * tune)))


@sound("orc-bonk", -1, detune=0.1)
def _orc_bonk(rng: Generator, tune: float) -> Wave:
    oof = s.voice(rng, 0.26, tune * np.array((190, 150, 92)), "ouu", ORC, growl=0.5)
    return s.mix((0, s.knock(0.24, 390 * tune)), (0, 0.8 * s.thump(rng, 0.2, 96 * tune)), (0.09, 0.6 * oof))


@sound("orc-wail", -3)
def _orc_wail(rng: Generator, tune: float) -> Wave:
    pitch = s.glide(1, (170, 300, 320, 280, 215, 150)) * tune * s.wobble(1, 7, (0.01, 0.07))
    return s.voice(rng, 1, pitch, "uoaaaoou", ORC, growl=0.45) * s.glide(1, (0.7, 1, 0.8, 0.5, 0.2))


@sound("beer-glug", -4)
def _beer_glug(rng: Generator, tune: float) -> Wave:
    glugs = [(0.2 * i, s.blip(0.16, (150 + 16 * i) * tune * np.array((1, 1.5, 2.4)))) for i in range(5)]
    squiglet = s.voice(rng, 0.16, tune * np.array((900, 1350, 1100)), "ii", 0.6)
    return s.mix(*glugs, (1.02, 0.35 * squiglet))


@sound("shield-dent", -2, detune=0.1)
def _shield_dent(rng: Generator, tune: float) -> Wave:
    lid = s.tone(0.45, 410 * tune * s.wobble(0.45, 17, (0.08, 0.01))) * s.decay(0.45)
    return s.mix((0, s.knock(0.18, 190 * tune)), (0, 0.8 * s.burst(rng, 0.05, 1700)), (0.01, 0.6 * lid))


@sound("orc-boot", -1, detune=0.08)
def _orc_boot(rng: Generator, tune: float) -> Wave:
    wheeze = s.voice(rng, 0.3, tune * np.array((150, 330, 420)), "uoo", ORC, growl=0.3)
    return s.mix(
        (0, s.thump(rng, 0.24, 68 * tune)), (0, 0.5 * s.burst(rng, 0.06, 700)), (0.08, 0.55 * wheeze)
    )


@sound("dung-squelch", -2, detune=0.1)
def _dung_squelch(rng: Generator, tune: float) -> Wave:
    bubbles = [
        (0.14 + 0.11 * i, 0.6 * s.blip(0.1, (130 - 14 * i) * tune * np.array((1, 2.2)))) for i in range(3)
    ]
    flies = s.buzz(0.5, 210 * tune * s.wobble(0.5, 8, 0.08)) * s.hold(0.5, 0.15, 0.2)
    return s.mix(
        (0, s.burst(rng, 0.24, (900, 240))), (0, s.thump(rng, 0.2, 70)), *bubbles, (0.4, 0.1 * flies)
    )


@sound("barrel-burst", -2, detune=0.08)
def _barrel_burst(rng: Generator, tune: float) -> Wave:
    staves = [(0.045 * i, s.knock(0.14, rng.uniform(200, 380) * tune)) for i in range(4)]
    return s.mix(*staves, (0.05, 0.6 * s.noise(rng, 0.7, (2600, 900)) * s.hold(0.7, 0.03, 0.55)))
