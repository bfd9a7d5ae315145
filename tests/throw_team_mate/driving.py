"""Drives set up by hand, and orders played on scripted dice."""

from dataclasses import replace
from functools import cache

from game.engine.scripted import ScriptedTable
from game.match.throw_team_mate import THROW_TEAM_MATE as GAME
from game.rules.throw_team_mate.drive import Drive, Player, Stance
from game.rules.throw_team_mate.events import DriveEnded
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import PROFILES, Kind
from game.rules.throw_team_mate.state import Phase
from game.storage.levels import shipped_levels

AHEAD, RIGHT, BACK, LEFT = 1, 3, 5, 7
"""Faces of the D8."""
ON_TARGET = [RIGHT, 8, BACK]
"""Three scatters that come back to where they began."""
ARMOUR_HOLDS = [1, 1]


@cache
def levels():
    return shipped_levels(GAME)


def puzzles():
    return {name: level for name, level in levels().items() if level.is_puzzle}


def attacker(kind, x, y, *skills, prone=False):
    stance = Stance.PRONE if prone else Stance.STANDING
    return Player(PROFILES[Kind(kind)].trained(*skills), Square(x, y), stance=stance)


def defender(x, y, kind="lineman", prone=False):
    return attacker(kind, x, y, prone=prone)._replace(is_attacker=False)


def pitch(*players, ball=(0, 0), reroll=False):
    """Whoever is on the ball's square has it."""
    drive = Drive(players, Square(*ball), can_reroll=reroll)
    return drive._replace(carrier=drive.player_at(drive.ball))


def ready(*others, thrower="treeman", skills=(), bullet="goblin", has_ball=True, reroll=False):
    """Player 0 at (14, 7) can throw player 1 at (13, 7)."""
    pair = attacker(thrower, 14, 7, *skills), attacker(bullet, 13, 7)
    return pitch(*pair, *others, ball=(13, 7) if has_ball else (0, 0), reroll=reroll)


def opening(players=2, level=GAME.default_level, **variants):
    return GAME.rules.start(GAME.agree_terms(players, levels()[level], variants, ()))


def driving(drive):
    return replace(opening(), drive=drive, phase=Phase.DRIVING, begun=1)


def squares(*pairs):
    return tuple(Square(*pair) for pair in pairs)


def move(player, *path):
    return Order(Verb.MOVE, player, squares(*path))


def straight(player, start, steps):
    return move(player, *[(start[0] + step + 1, start[1]) for step in range(steps)])


def hand_off(player, mate, *path):
    return Order(Verb.HAND_OFF, player, squares(*path), mate)


def throw(target=(20, 7), *path, player=0, bullet=1):
    return Order(Verb.THROW, player, squares(*path), bullet, Square(*target))


def play(drive, *answers, dice=()):
    """A step for each order among the answers, which must use up every die."""
    table = ScriptedTable(driving(drive), dice, answers)
    for _ in range(sum(isinstance(answer, Order) for answer in answers)):
        assert table.state.phase == Phase.DRIVING
        GAME.rules.step(table)
    table.check_spent()
    return table


def ending(table):
    return next((event.how for event in table.told(DriveEnded)), None)


def player(table, number):
    return table.state.drive.players[number]
