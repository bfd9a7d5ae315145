"""What the AI throws once its squig is out. Its place is settled, so it picks on whoever is doing best."""

import cmath
import math
from random import Random

from game.ai import Skill
from game.ai.squigiators.rowdy.reckoning import Ground, hurt_chance, place, point, unit
from game.rules.geometry import INCH, Point
from game.rules.squigiators.rowdy.lobs import BLAST, blown_from
from game.rules.squigiators.rowdy.questions import Lob, PickThrow, Trick, is_open_floor
from game.rules.squigiators.state import State

STAND_OFF = 2.5
"""Inches from a squig: near enough to catch it however the throw strays, and far enough to steer it."""
SOFT_HEART = 0.25
"""How often he throws spare bait to a squig on its last wound."""


def pick_throw(state: State, question: PickThrow, skill: Skill, rng: Random) -> Trick:
    squigs = rng.sample(state.standing(), len(state.standing()))
    underdog = min(squigs, key=lambda seat: state.fighters[seat].wounds)
    if "bait" in question.missiles and state.fighters[underdog].wounds == 1 and rng.random() < SOFT_HEART:
        return Lob("bait", state.position(underdog))
    if skill == "easy":
        return Lob("puffball", state.position(squigs[0]))
    return Lob("puffball", best_burst(state, squigs, 8 if skill == "hard" else 3))


def best_burst(state: State, squigs: list[int], bearings: int) -> Point:
    ground = Ground(state.pit)

    def harm(at: Point) -> float:
        total = 0.0
        for seat, _, _ in blown_from(state, at):
            here = place(state.position(seat))
            stop = ground.stop(here, unit(here - place(at)))
            slams = (stop.slams_from <= BLAST / INCH) + (stop.crunches_from <= BLAST / INCH)
            total += (
                max(hurt_chance("puffball"), slams * hurt_chance(stop.cause)) * state.fighters[seat].wounds
            )
        return total

    spots = [
        point(here - ground.outwards(here) * cmath.rect(STAND_OFF, math.tau * turn / bearings))
        for here in (place(state.position(seat)) for seat in squigs)
        for turn in range(bearings)
    ]
    return max([*(at for at in spots if is_open_floor(state.pit, at)), state.position(squigs[0])], key=harm)
