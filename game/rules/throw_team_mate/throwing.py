"""The throw itself, from picking a team-mate up to picking him up again."""

from typing import Any

from game.engine.table import Table
from game.rules.dogs.meeting import clear_plight
from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Check, Purpose
from game.rules.throw_team_mate.dogs import look_round, meets_dog
from game.rules.throw_team_mate.mishaps import bounce, injure, knock_down
from game.rules.throw_team_mate.pitch import END_ZONE, LENGTH, SCATTERS, WIDTH, Square
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.questions import Flight
from game.rules.throw_team_mate.rehearsal import throw_check
from game.rules.throw_team_mate.rolling import passes
from game.rules.throw_team_mate.state import ThrowTable

POINTS: dict[told.Feat, int] = {"touchdown": 7, "landing": 1, "knock-down": 1}


def throw(table: ThrowTable, thrower: int, bullet: int, target: Square) -> bool:
    """Returns whether it was a turnover."""
    drive = table.state.drive
    table.tell(told.Grabbed(thrower, bullet, target))
    if botch := release(table, thrower, throw_check(drive, thrower, target)):
        table.tell(told.ThrowFailed(thrower, bullet, botch))
        if botch != "eaten":
            land(table, bullet)
        else:
            clear_plight(table, bullet)
        return _spill(table, drive.position(bullet))
    clear_plight(table, bullet)  # no dog can follow him there
    spot = scatter(table, bullet, target)
    table.measure(Flight(bullet, drive.position(thrower), spot, drive.players[bullet].profile.kind))
    return come_down(table, bullet, spot)


def release(table: ThrowTable, thrower: int, check: Check) -> told.Botch | None:
    """Always Hungry, then the roll to throw. None is a bullet in the air."""
    is_hungry = table.state.drive.players[thrower].has(Skill.ALWAYS_HUNGRY)
    if is_hungry and not passes(table, thrower, checks.ALWAYS_HUNGRY):
        # It is the thrower's trait, so both rolls are his, and a Loner's.
        return "escaped" if passes(table, thrower, checks.ESCAPE) else "eaten"
    return None if passes(table, thrower, check) else "fumbled"


def scatter(table: ThrowTable, bullet: int, target: Square) -> Square:
    """No throw is accurate, and none can be intercepted."""
    return table.outcome(_scatter_thrice, table.state.seat, bullet, target)


def come_down(table: ThrowTable, bullet: int, spot: Square) -> bool:
    """Returns whether it was a turnover."""
    victim = in_the_way(table, bullet, spot)
    has_hit_mate = victim is not None and table.state.drive.players[victim].is_attacker
    if victim is not None:
        _flatten(table, victim)
        spot = _scatter_once(table, table.state.seat, bullet, spot, is_rebound=True)
        while in_the_way(table, bullet, spot) is not None:
            spot = _scatter_once(table, table.state.seat, bullet, spot, is_rebound=True)
    table.tell(told.CameDown(bullet, spot))
    if table.state.drive.carrier is None and table.state.drive.ball == spot:
        bounce(table, spot)
    if not spot.is_on_pitch:
        injure(table, bullet)
    elif victim is not None:
        knock_down(table, bullet, "collision")
    elif land(table, bullet):
        score(table, "landing")
        has_ball = table.state.drive.carrier == bullet
        if not (has_ball and spot.x == END_ZONE) and meets_dog(table, bullet, None):
            return has_ball and table.state.drive.carrier is None
    if table.state.drive.players[bullet].at:
        look_round(table, bullet)
    touchline = Square(min(max(spot.x, 0), LENGTH - 1), min(max(spot.y, 0), WIDTH - 1))
    drive = table.state.drive
    return _spill(table, touchline if drive.carrier == bullet else drive.ball) or has_hit_mate


def in_the_way(table: ThrowTable, bullet: int, spot: Square) -> int | None:
    player = table.state.drive.player_at(spot)
    return None if player == bullet else player


def land(table: ThrowTable, bullet: int) -> bool:
    if not keeps_his_feet(table, bullet):
        knock_down(table, bullet, "landing")
        return False
    table.tell(told.Landed(bullet))
    return True


def keeps_his_feet(table: ThrowTable, bullet: int) -> bool:
    drive = table.state.drive
    zones = drive.tackle_zones()[drive.position(bullet)]
    return passes(table, bullet, checks.landing(drive.players[bullet].profile, zones))


def score(table: ThrowTable, feat: told.Feat) -> None:
    state = table.state
    table.tell(told.Scored(state.seat, feat, state.points[state.seat] + POINTS[feat]))


def _flatten(table: ThrowTable, victim: int) -> None:
    him = table.state.drive.players[victim]
    knock_down(table, victim, "hit")
    if him.is_standing and not him.is_attacker:
        score(table, "knock-down")


def _spill(table: ThrowTable, at: Square) -> bool:
    """The ball comes loose if its carrier is down or gone. Returns whether it did."""
    drive = table.state.drive
    if drive.carrier is None or drive.players[drive.carrier].is_standing:
        return False
    bounce(table, at)
    return True


def _scatter_thrice(table: Table[Any], seat: int, bullet: int, spot: Square) -> Square:
    for _ in range(SCATTERS):
        if spot.is_on_pitch:
            spot = _scatter_once(table, seat, bullet, spot, is_rebound=False)
    return spot


def _scatter_once(table: Table[Any], seat: int, bullet: int, start: Square, is_rebound: bool) -> Square:
    to = start.scattered(table.total(checks.direction_roll(Purpose.SCATTER, seat, bullet)))
    table.tell(told.Scattered(bullet, start, to, is_rebound))
    return to
