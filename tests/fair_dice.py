"""Counting the dice that seats roll in live matches, and testing the counts."""

import math
from collections import Counter, defaultdict
from random import Random
from statistics import NormalDist

from game.engine.events import Rolled
from game.match.match import Match

SIGNIFICANCE = 0.001


def played_live(setup, most_steps=20_000):
    """Humans answer at random."""
    match, rng = Match(setup), Random(setup.seed)
    for _ in range(most_steps):
        if match.ending:
            return match
        if match.question is None:
            match.advance()
        else:
            decision = match.ai_decision()
            match.answer(decision.make() if decision else match.question.sample(rng))
    raise TimeoutError(f"no end after {most_steps:,} steps and questions")


def faces_rolled(match):
    """A count of the faces, for each kind of seat and of die. Not in a Festival, which re-numbers seats."""
    counts = defaultdict(Counter)
    for event in match.events:
        if isinstance(event, Rolled) and event.roll.seat is not None:
            who = "human" if match.seats[event.roll.seat].player == "human" else "AI"
            places = event.replaces or range(len(event.faces))
            counts[who, event.roll.sides].update(event.faces[place] for place in places)
    return counts


def chi_square(count, sides):
    """The statistic, and how often a fair die does worse, by Wilson and Hilferty's approximation."""
    expected, freedom = count.total() / sides, sides - 1
    statistic = sum((count[face] - expected) ** 2 / expected for face in range(1, sides + 1))
    spread = 2 / (9 * freedom)
    return statistic, 1 - NormalDist(1 - spread, math.sqrt(spread)).cdf((statistic / freedom) ** (1 / 3))
