"""Each place's crowd, as two loops: the murmur while little happens, and the roar."""

from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.random import Generator

from game.stage import headroom, looping
from game.stage import synth as s
from game.stage.sounds import render
from game.stage.sounds.recipe import DWARF, GOBLIN, OGRE
from game.stage.synth import Wave

# No multiple of each other, so the two together seldom repeat.
MURMUR_SECONDS, ROAR_SECONDS = 17, 7.3


class Crowd(NamedTuple):
    throats: tuple[tuple[float, float], ...]
    """The pitch and the mouth size of each kind of onlooker."""
    talkers: int
    room: float
    air: float
    """The pitch of the wind, or of the place's own hum."""
    noises: tuple[str, ...]
    """Effects that are heard now and then, far off."""
    stamping: float = 0
    """Beats a second, when they are roused."""


_OGRES, _ORCS, _MEN, _GOBLINS, _SNOTLINGS = (95, OGRE), (120, 1.15), (145, DWARF), (270, GOBLIN), (400, 0.6)
# Dog Bowl has no far-off barking: in any game, a bark means that a stray has been found.
CROWDS = {
    "git-tossing": Crowd((_OGRES, _OGRES, _GOBLINS), 4, 0.15, 600, ("dizzy", "fire", "rustle")),
    "snotling-500": Crowd((_GOBLINS, _SNOTLINGS, _ORCS), 7, 0.25, 900, ("pit-hammers", "wagon-creep")),
    "squigiators": Crowd((_GOBLINS, _GOBLINS, _SNOTLINGS), 6, 0.9, 180, ("drip", "drip", "drip"), 2.5),
    "joustin": Crowd((_ORCS, _ORCS, _OGRES), 6, 0.2, 420, ("boar-snort", "beer-glug"), 1.7),
    "throw-team-mate": Crowd((_MEN, _ORCS, _GOBLINS), 11, 0.6, 500, ("start-horn", "war-drums"), 2.2),
    "dog-bowl": Crowd((_MEN, _MEN, _ORCS), 6, 0.45, 130, ("bowl-clang", "bowl-clatter"), 2),
    "festival": Crowd((_OGRES, _ORCS, _MEN, _GOBLINS), 9, 0.25, 700, ("fair-teeth", "laugh", "finish-bell")),
}


def murmur(place: str) -> Wave:
    crowd, rng = CROWDS[place], np.random.default_rng(crc32(place.encode()))
    loop = looping.ring(MURMUR_SECONDS)
    for talker in range(crowd.talkers):
        pitch, size = crowd.throats[talker % len(crowd.throats)]
        pan, nearness = rng.uniform(-0.9, 0.9), rng.uniform(0.5, 1)
        for at in (np.arange(7) + rng.uniform(0, 0.5, 7)) * MURMUR_SECONDS / 7 + rng.uniform(0, 3):
            looping.lay(loop, at, nearness * _remark(rng, pitch, size), pan)
    level = float(loop.std())
    for number in range(8):
        gust = s.noise(rng, 5, crowd.air * rng.uniform(0.8, 1.25, 4), 1.2) * s.hold(5, 2.5, 2.5)
        looping.lay(
            loop, number * MURMUR_SECONDS / 8, 0.5 * level * gust / gust.std(), (-0.5, 0.5)[number % 2]
        )
    for number, name in enumerate(crowd.noises):
        noise = s.band(render(name, number), 700, 2)
        at = (number + rng.uniform(0, 0.6)) * MURMUR_SECONDS / len(crowd.noises)
        looping.lay(loop, at, 1.1 * level * noise / s.loudness(noise), rng.uniform(-0.9, 0.9))
    return looping.finish(loop, crowd.room, 0.014, headroom.MURMUR)


def roar(place: str) -> Wave:
    crowd, rng = CROWDS[place], np.random.default_rng((crc32(place.encode()), 1))
    loop = looping.ring(ROAR_SECONDS)
    for number in range(12):
        pitch, size = crowd.throats[number % len(crowd.throats)]
        tune = (90 + pitch) * rng.uniform(0.85, 1.2, 5)
        yell = s.crowd(rng, 2.4, tune, "".join(rng.choice(list("aaeo"), 4)), size) * s.hold(2.4, 0.9, 1.1)
        looping.lay(loop, number * ROAR_SECONDS / 12, yell / yell.std(), rng.uniform(-0.8, 0.8))
    beats = round(crowd.stamping * ROAR_SECONDS)
    for beat in range(beats):
        for _ in range(3):
            at = beat * ROAR_SECONDS / beats + rng.uniform(0, 0.04)
            looping.lay(loop, at, 1.5 * s.thump(rng, 0.16, rng.uniform(70, 110)), rng.uniform(-0.8, 0.8))
    return looping.finish(loop, crowd.room, 0.028, headroom.ROAR)


def _remark(rng: Generator, pitch: float, size: float) -> Wave:
    """A few syllables in no language."""
    count = int(rng.integers(5, 11))
    seconds = count * rng.uniform(0.15, 0.21) * size**0.5
    tune = pitch * rng.uniform(0.85, 1.25, count) * np.linspace(1.08, 0.9, count)
    stress = np.outer(rng.uniform(0.4, 1, count), (0.1, 1, 0.9, 0.3)).ravel()
    words = s.voice(rng, seconds, tune, "".join(rng.choice(list("aeou@@m"), count)), size, growl=0.25)
    return words * s.glide(seconds, stress)
