"""The few attackers whom the search gives a part, so that its work does not grow with the team."""

from collections.abc import Sequence
from functools import lru_cache

from game.rules.throw_team_mate.drive import RUSHES, Drive
from game.rules.throw_team_mate.pitch import END_ZONE, Square, gap
from game.rules.throw_team_mate.players import Skill

SQUAD = 6
"""A team of no more than this is searched whole."""
_PAIRS = 2
_USUAL_THROW = 6


@lru_cache(maxsize=100)
def squad(drive: Drive) -> tuple[int, ...]:
    """The likeliest throwers and bullets, whoever is nearest the ball, and a helper."""
    attackers = drive.attackers()
    if len(attackers) <= SQUAD:
        return tuple(attackers)
    bullets = [
        each for each in attackers if drive.players[each].has(Skill.RIGHT_STUFF) and drive.players[each].at
    ]
    pairs = [(thrower, bullet) for thrower in drive.throwers() for bullet in bullets]
    if not pairs:
        return ()
    fetcher = nearest(drive, [each for each in attackers if drive.can_act(each)], drive.ball, 1)[0]
    runner = fetcher if drive.carrier is None else drive.carrier
    pairs.sort(key=lambda pair: _awkwardness(drive, pair[0], pair[1], runner))
    chosen = {runner, *(each for pair in pairs[:_PAIRS] for each in pair)}
    rest = [each for each in attackers if each not in chosen and drive.can_act(each)]
    helpers = [each for each in rest if not drive.players[each].has(Skill.REALLY_STUPID)]
    return tuple(sorted({*chosen, *nearest(drive, helpers, drive.position(pairs[0][0]), 1)}))


def nearest(drive: Drive, players: Sequence[int], square: Square, count: int) -> list[int]:
    """So many of these players, in their own order. Those off the pitch are the first to be left out."""

    def distance(player: int) -> int:
        at = drive.players[player].at
        return gap(at, square) if at else END_ZONE + 1

    return sorted(sorted(players, key=distance)[:count])


def _awkwardness(drive: Drive, thrower: int, bullet: int, runner: int) -> tuple[int, bool, int, int]:
    """First, by how many squares somebody would fall short. Then whether it takes a hand-off."""
    at, has_ball = drive.position(bullet), bullet == drive.carrier
    run_up = gap(drive.position(thrower), at) - 1
    fetch = gap(drive.players[runner].at or drive.ball, drive.ball) + gap(drive.ball, at) - 1
    run = END_ZONE - at.x - 1 - _USUAL_THROW
    legs = ((thrower, run_up), (runner, 0 if has_ball else fetch), (bullet, run))
    short = sum(max(0, squares - drive.moves_of(player) - RUSHES) for player, squares in legs)
    is_stuck = not has_ball and runner in (thrower, bullet) and drive.carrier is not None
    return short + END_ZONE * is_stuck, not has_ball, -at.x, run_up
