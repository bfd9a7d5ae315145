"""What a newcomer should do next, in words. It points the way, and leaves the best way to him."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.commentary.throw_team_mate.words import player_name, sentence
from game.rules.throw_team_mate.checks import has_helper
from game.rules.throw_team_mate.dash import scoring_chance
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.pitch import END_ZONE, Square
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.routes import approach, routes


class Advice(NamedTuple):
    step: Literal["fetch", "hand-off", "throw", "run", "end"]
    title: str
    text: str
    player: int | None = None
    """Who it is about."""


@lru_cache(maxsize=10)
def advise(drive: Drive) -> Advice:
    def name(player: int) -> str:
        return player_name(drive, player)

    flier, carrier = drive.flier(), drive.carrier
    if flier is not None and scoring_chance(drive):
        fetch = "" if carrier == flier else "to the ball, then "
        return Advice("run", "Run for it!", f"Send {name(flier)} {fetch}into the end zone.", flier)
    if flier is not None or not (throwers := drive.throwers()):
        why = "No throw is left" if flier is None else "He cannot run it in by himself"
        rest = "" if drive.is_puzzle else ", or first take the ball on: ground breaks a tie"
        return Advice("end", "Out of luck", f"{why}. End the drive{rest}.")
    if carrier is None:
        text = "Click a player, then the ball. Send a spare one: whoever has acted cannot run after he lands."
        spare = [each for each in drive.attackers() if drive.ball in routes(drive, each)]
        if spare:
            return Advice("fetch", "Get the ball", text, max(spare, key=lambda each: -drive.position(each).x))
    elif not _is_ready_to_fly(drive, carrier) and any(
        _is_ready_to_fly(drive, mate) for mate in catchers(drive, carrier)
    ):
        text = f"Have {name(carrier)} hand it to a little one who has not acted, and so can run."
        return Advice("hand-off", "Hand it on", text, carrier)
    if not any(bullets(drive, thrower) for thrower in throwers):
        text = f"{sentence(name(throwers[0]))} has nobody to throw. Click a little one and bring him nearer."
        return Advice("fetch", "Close up", text, throwers[0])
    big = throwers[0]
    text = f"Press Throw. {sentence(name(big))} throws furthest from the goal side of whoever he picks up."
    if drive.players[big].has(Skill.REALLY_STUPID) and big != drive.active and not has_helper(drive, big):
        text = f"Press Throw. {sentence(name(big))} is likelier to act if a team-mate is beside him first."
    return Advice("throw", "Ready to throw", text, big)


def bullets(drive: Drive, thrower: int) -> list[int]:
    """Those whom he can get to and throw, with the ball's carrier first."""
    small = [each for each in _mates_in_reach(drive, thrower) if drive.players[each].has(Skill.RIGHT_STUFF)]
    return sorted(small, key=lambda each: (each != drive.carrier, drive.players[each].has_acted))


def catchers(drive: Drive, giver: int) -> list[int]:
    """Those whom he can get to with the ball, with the likeliest bullets first."""
    if drive.has_handed_off:
        return []
    awake = [each for each in _mates_in_reach(drive, giver) if drive.players[each].can_catch]
    return sorted(awake, key=lambda each: (not _is_ready_to_fly(drive, each), -drive.position(each).x))


def safest_finish(drive: Drive, player: int) -> Square | None:
    """The square that the flier should make for: the ball's, or the end zone's easiest."""
    reach = routes(drive, player)
    if drive.carrier != player:
        return drive.ball if drive.ball in reach else None
    ends = [square for square in reach if square.x == END_ZONE]
    row = drive.position(player).y
    return max(
        ends, key=lambda end: (reach[end].merit, -len(reach[end].path), -abs(end.y - row)), default=None
    )


@lru_cache(maxsize=100)
def _mates_in_reach(drive: Drive, player: int) -> tuple[int, ...]:
    standing = [each for each in drive.attackers() if each != player and drive.players[each].is_standing]
    return tuple(each for each in standing if approach(drive, player, each))


def _is_ready_to_fly(drive: Drive, player: int) -> bool:
    return drive.players[player].has(Skill.RIGHT_STUFF) and not drive.players[player].has_acted
