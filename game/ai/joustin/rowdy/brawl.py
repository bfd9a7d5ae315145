"""Choosing a move on foot: a short search of the turns ahead, over a solved table of the swordplay."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.ai import Skill
from game.physics.joustin_rowdy import boot_reach
from game.rules.joustin.rolls import SEATS, rival
from game.rules.joustin.rowdy.junk import ORC_WIDTH, PILE_WIDTH, SWORDS_APART, Junk, Pile, in_the_way
from game.rules.joustin.rowdy.questions import HARDEST, Brawl
from game.rules.joustin.rowdy.rolls import is_wide_open, shouting, strength_bonus, wound_chances
from game.rules.joustin.rowdy.state import Breath, Move, RowdyState
from game.rules.melee import Profile

Choice = tuple[Move, Breath]

_DEPTH: dict[Skill, int] = {"easy": 1, "normal": 1, "hard": 2}
_WHIM: dict[Skill, float] = {"easy": 0.3, "normal": 0.1, "hard": 0}
"""How far he misjudges each move's chance of winning."""
_SWINGS = (Move.CHOP, Move.WALLOP)
_SWEEPS = 40


class Fighter(NamedTuple):
    orc: Profile
    wounds: int
    has_cry: bool
    x: int = 0
    has_booted: bool = False


class Turn(NamedTuple):
    """A brawl as the Orc whose turn it is sees it."""

    own: Fighter
    other: Fighter
    is_open: bool = False
    """Whether all his blows will hit."""
    charge: int = 0
    piles: tuple[Pile, ...] = ()


def choose_move(view: RowdyState, question: Brawl, skill: Skill, rng: Random) -> Choice:
    seat = question.seat
    fighters = [
        Fighter(view.profile(n), view.wounds[n], view.lungs[n] > 0, view.spots[n], view.has_booted[n])
        for n in SEATS
    ]
    is_open = is_wide_open(view, rival(seat))
    turn = Turn(fighters[seat], fighters[rival(seat)], is_open, view.charge_bonus(seat), view.piles)
    worths = dict(_worths(turn, _DEPTH[skill]))
    return max(question.options, key=lambda choice: worths[choice] + rng.gauss(0, _WHIM[skill]))


def chance(turn: Turn, depth: int) -> float:
    """That the Orc whose turn it is wins. Beyond `depth` turns, neither uses his boot."""
    own, other = turn.own, turn.other
    if own.wounds <= 0 or other.wounds <= 0:
        return float(own.wounds > 0)
    if depth > 0 or turn.charge:
        return max(worth for _, worth in _worths(turn, depth))
    return _swordplay(own[:3], other[:3])[turn.is_open]


def _worths(turn: Turn, depth: int) -> Iterator[tuple[Choice, float]]:
    own, other = turn.own, turn.other
    for breath in Breath if own.has_cry else (Breath.HOLD,):
        shouts = breath == Breath.SHOUT
        after = Fighter(own.orc, own.wounds, own.has_cry and not shouts, own.x)
        for move in _SWINGS:
            orc, worth = shouting(own.orc) if shouts else own.orc, 0.0
            chances = wound_chances(orc, other.orc, strength_bonus(move, turn.charge), turn.is_open)
            for lost, likely in enumerate(chances[: other.wounds]):
                hurt = Fighter(other.orc, other.wounds - lost, *other[2:])
                worth += likely * chance(Turn(hurt, after, move == Move.WALLOP, 0, turn.piles), depth - 1)
            yield (move, breath), 1 - worth
    if not own.has_booted:
        yield (Move.BOOT, Breath.HOLD), _boot_worth(turn, depth)


def boot_prospect(piles: tuple[Pile, ...], x: int, way: int, hindered: int = 0) -> tuple[Pile | None, float]:
    """The first pile behind an Orc at `x`, and the chance that a boot puts him into it."""
    pile = next(iter(in_the_way(piles, x, way)), None)
    if pile is None:
        return None, 0
    forces = (max(1, face - hindered) for face in range(1, HARDEST + 1))
    return pile, sum(abs(pile.x - x) <= boot_reach(force) for force in forces) / HARDEST


def _boot_worth(turn: Turn, depth: int) -> float:
    own, other = turn.own._replace(has_booted=True), turn.other
    way = 1 if other.x > own.x else -1
    pile, likely = boot_prospect(turn.piles, other.x, way)
    clear = (ORC_WIDTH + PILE_WIDTH) // 2

    def ending_at(x: int, junk: Junk | None, piles: tuple[Pile, ...]) -> float:
        kicker, kicked = own._replace(x=x - way * SWORDS_APART), landed_in(other._replace(x=x), junk)
        if junk == Junk.DUNG:
            return chance(Turn(kicker, kicked, True, 0, piles), depth - 1)
        return 1 - chance(Turn(kicked, kicker, False, 0, piles), depth - 1)

    worth = 0.0
    if likely < 1:
        worth += (1 - likely) * ending_at(other.x + way * (boot_reach(2) - clear), None, turn.piles)
    if pile and likely:
        left = tuple(each for each in turn.piles if each != pile)
        worth += likely * ending_at(pile.x - way * clear, pile.junk, left)
    return worth


def landed_in(orc: Fighter, junk: Junk | None) -> Fighter:
    return orc._replace(wounds=orc.wounds - (junk == Junk.ROCKS), has_cry=orc.has_cry or junk == Junk.BEER)


_Line = tuple[Profile, int, bool]


@lru_cache(maxsize=8192)
def _swordplay(own: _Line, other: _Line) -> tuple[float, float]:
    """The chance of the Orc whose turn it is, with swords alone: if his rival is not wide open, and if he is.

    A turn that changes nothing leads back among these same positions, so they are solved by repetition.
    """
    sides = (own, other), (other, own)
    options = [[list(_options(*side, is_open)) for is_open in (False, True)] for side in sides]
    values = [[0.5, 0.5], [0.5, 0.5]]
    for _ in range(_SWEEPS):
        for side in SEATS:
            reply = values[rival(side)]
            values[side] = [
                max(settled + again * (1 - reply[opens]) for settled, again, opens in each)
                for each in options[side]
            ]
    return values[0][0], values[0][1]


def _options(own: _Line, other: _Line, is_open: bool) -> Iterator[tuple[float, float, bool]]:
    """For each swing: what its changes are worth, the chance of no change, and whether it lays him open."""
    (orc, wounds, has_cry), (victim, his_wounds, his_cry) = own, other
    for shouts in range(1 + has_cry):
        for move in _SWINGS:
            opens, after = move == Move.WALLOP, (orc, wounds, has_cry and not shouts)
            chances = wound_chances(
                shouting(orc) if shouts else orc, victim, strength_bonus(move, 0), is_open
            )
            settled = sum(chances[his_wounds:]) + sum(
                likely * (1 - _swordplay((victim, his_wounds - lost, his_cry), after)[opens])
                for lost, likely in enumerate(chances[:his_wounds])
                if lost or shouts
            )
            yield settled, 0 if shouts else chances[0], opens
