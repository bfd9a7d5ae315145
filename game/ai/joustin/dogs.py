"""Where an AI Orc hides his dogs, and when he shoos one. He keeps to his lane, so he can avoid none."""

from random import Random

from game.ai import Skill
from game.ai.dogs import place_dog
from game.rules.common_rolls import NEVER, to_wound
from game.rules.dogs.grounds import PlaceDog
from game.rules.geometry import Point, entry
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.rolls import rival
from game.rules.joustin.state import State
from game.rules.melee import to_hit

_CHARGES = ((1, 1.0), (-1, 0.5))
"""The side that a charge comes from, as a multiple of his first, and its worth: there may be no second."""
_RIDING_THROUGH = 0.15
"""The worth of a meeting anywhere else in his lane, which costs him no tilt."""
_HOPELESS = 3
"""This far behind in a tilt, he gives up little by sitting it out."""


def hide_dog(view: State, question: PlaceDog, skill: Skill, rng: Random) -> Point:
    def trouble(seat: int, spot: Point) -> float:
        """An Orc meets one dog a pass, so a second on the same charge adds nothing."""
        at = view.riders[seat]
        total = _RIDING_THROUGH * question.grounds.covers(spot, Point(spot.x, at.y))
        for side, worth in _CHARGES:
            start = Point(side * at.x, at.y)
            end = Point(BOAR_BASE // 2 * (1 if start.x > 0 else -1), at.y)
            reach = question.grounds.territory
            total += worth * any(entry(start, end, dog, reach) is not None for dog in (*question.own, spot))
        return total

    seat = question.seat
    return place_dog(question, lambda spot: trouble(rival(seat), spot) - trouble(seat, spot), skill, rng)


def should_shoo(view: State, seat: int) -> bool:
    """On foot, if the round that it costs is made up before his rival is out."""
    own, other = view.profile(seat), view.profile(rival(seat))
    if view.is_mounted:
        return other.strength + other.weapon_skill - own.strength - own.weapon_skill >= _HOPELESS
    hits = NEVER - to_hit(own.weapon_skill, other.weapon_skill)
    wounds = NEVER - to_wound(own.strength, other.toughness)
    if wounds <= 1:
        return not view.charge_bonus(seat)
    work = 36 * view.wounds[rival(seat)] / own.attacks
    return not view.charge_bonus(seat) and 1 + work / (hits * wounds) < work / ((hits - 1) * (wounds - 1))
