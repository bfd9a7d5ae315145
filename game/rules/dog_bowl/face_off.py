"""The d20 roll, the face-off, and their exact odds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.engine.dice import Roll, at_most
from game.engine.frozen import shared
from game.rules.dog_bowl.actions import D20, Purpose

FACES = range(1, D20 + 1)


class Rank(NamedTuple):
    """How good a die is. In a face-off the greater cancels the lesser, and equals cancel each other."""

    is_critical: bool
    face: int
    value: int


FAILURE = Rank(False, 0, 0)


class Successes(NamedTuple):
    """The dice that still count."""

    plain: int = 0
    critical: int = 0

    @property
    def total(self) -> int:
        return self.plain + self.critical


_NONE_LEFT = Successes()


@shared
def d20_roll(purpose: Purpose, seat: int, model: int, value: int, dice: int = 1) -> Roll:
    """One die is a test with a target; several are a pool."""
    if dice == 1:
        return Roll(purpose, seat, sides=D20, figure=model, target=at_most(value))
    return Roll(purpose, seat, dice, D20, model, each=at_most(value))


@cache
def rank(face: int, value: int) -> Rank:
    """
    >>> rank(5, value=5) > rank(13, value=14) > rank(9, value=14) > rank(9, value=11) > rank(15, value=14)
    True
    """
    value = min(value, D20)
    return Rank(face == value, face, value) if face <= value else FAILURE


def best(faces: Sequence[int], value: int) -> Rank:
    return rank(faces[0], value) if len(faces) == 1 else max([rank(face, value) for face in faces])


def successes(faces: Sequence[int], value: int, against: Rank = FAILURE) -> Successes:
    """Those that the enemy's best die does not cancel.

    >>> successes((3, 12, 14), 14, against=rank(9, 11))
    Successes(plain=1, critical=1)
    """
    plain = critical = 0
    for face in faces:
        if face <= value and (each := rank(face, value)) > against:
            plain, critical = plain + (not each.is_critical), critical + each.is_critical
    return Successes(plain, critical) if plain or critical else _NONE_LEFT


class FaceOffOdds(NamedTuple):
    active: Fraction
    reactive: Fraction
    neither: Fraction


@cache
def face_off_odds(active: int, dice: int, reactive: int, reactive_dice: int = 1) -> FaceOffOdds:
    """Who is left with a success, from the two modified values. A value of 0 is no opposition.

    >>> [float(chance) for chance in face_off_odds(14, 3, 11)]
    [0.8563875, 0.1314625, 0.01215]
    """
    wins = 1 - success_odds(active, dice, reactive, reactive_dice).get(Successes(), Fraction())
    losses = 1 - success_odds(reactive, reactive_dice, active, dice).get(Successes(), Fraction())
    return FaceOffOdds(wins, losses, 1 - wins - losses)


@cache
def success_odds(
    value: int, dice: int, against: int = 0, against_dice: int = 1
) -> Mapping[Successes, Fraction]:
    """The chance of each number of plain and critical successes being left after a face-off."""
    ways: Counter[Successes] = Counter()
    for enemy, enemy_ways in best_ways(against, against_dice).items():
        one_die = Counter(successes((face,), value, enemy) for face in FACES)
        hands = Counter({Successes(): enemy_ways})
        for _ in range(dice):
            grown: Counter[Successes] = Counter()
            for hand, hand_ways in hands.items():
                for die, die_ways in one_die.items():
                    grown[Successes(hand.plain + die.plain, hand.critical + die.critical)] += (
                        hand_ways * die_ways
                    )
            hands = grown
        ways += hands
    return {left: Fraction(count, D20 ** (dice + against_dice)) for left, count in ways.items()}


@cache
def best_ways(value: int, dice: int) -> Mapping[Rank, int]:
    """In how many of the ways that the dice can fall each rank is the best of them."""
    ranks = [rank(face, value) for face in FACES]
    return {
        top: sum(each <= top for each in ranks) ** dice - sum(each < top for each in ranks) ** dice
        for top in sorted(set(ranks))
    }
