"""Tables laid ready for a Git Tossing test. Lengths are in inches here.

Seat n stands at corner n, so seat 0 throws from the origin and `at(12, 9)` is 15" from him.
"""

from dataclasses import replace

from game.engine.events import Rolled
from game.engine.scripted import ScriptedTable
from game.rules.geometry import Board, Point
from game.rules.git_tossing import RULES
from game.rules.git_tossing.field import Field, Obstacle, Terrain
from game.rules.git_tossing.state import Advantage, Git, Ogre
from game.rules.git_tossing.terms import agree_terms

RANGE_16 = [4, 4, 4, 4]
DIES = [6]
LIVES = [1]
OBEYS = [1, 1, 1]
"""A Gnoblar's landing and Stupidity test."""
DAZED = [1, 6, 6]
TIED_SHOUT = [3, 3, 3, 3]
FIRST_IS_LOUDER = [6, 6, 1, 1]
SECOND_IS_LOUDER = [1, 1, 6, 6]
EAST, SOUTH, WEST, NORTH = 360, 90, 180, 270

PLAIN = Ogre()
STRONG = Ogre(advantages=(Advantage.STRONGARM,))
EAGLE_EYED = Ogre(advantages=(Advantage.EAGLE_EYES,))
SAUCY = Ogre(advantages=(Advantage.SAUCE,), has_sauce=True)
LOUD = Ogre(advantages=(Advantage.BELLOWER,))


def lucky(rerolls=1):
    return Ogre(advantages=(Advantage.LUCK,), luck=rerolls)


def length(inches):
    return round(inches * 1000)


def at(x, y):
    return Point(length(x), length(y))


def aim(x, y, guess):
    return (at(x, y), length(guess))


AT_15 = aim(12, 9, 15)


def obstacle(kind, x, y, radius=0.75):
    return Obstacle(Terrain(kind), at(x, y), length(radius))


def lying(owner, x, y, score=10, alive=True):
    return Git(owner, at(x, y), alive, length(score))


def before_set_up(players=2, variants=None, obstacles=()):
    field = Field("Test", "", Board(24_000, 24_000), "meadow", tuple(obstacles))
    return RULES.start(agree_terms(players, field, variants or {}))


def contest(*ogres, variants=None, obstacles=(), gits=()):
    """A contest under way. A toss that has been made is an entry in `gits`."""
    ogres = (*ogres, PLAIN, PLAIN)[: max(2, len(ogres))]
    return replace(
        before_set_up(len(ogres), variants),
        ogres=tuple(replace(ogre, corner=seat) for seat, ogre in enumerate(ogres)),
        contest=1,
        order=tuple(range(len(ogres))),
        obstacles=tuple(obstacles),
        gits=tuple(gits),
    )


def play(state, dice=(), answers=()):
    """Play one step, which must take exactly these dice and answers."""
    table = ScriptedTable(state, dice, answers)
    RULES.step(table)
    table.check_spent()
    return table


def tossed(table):
    return table.state.gits[-1]


def score(table):
    return tossed(table).score / 1000


def rolls(table, purpose):
    return [rolled for rolled in table.told(Rolled) if rolled.roll.purpose == purpose]
