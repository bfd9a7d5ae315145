"""Stray dogs on the pitch: where they may lie, and what meeting one does to a player's action."""

import math
from functools import lru_cache

from game.engine.frozen import frozen
from game.rules.contact import Disc
from game.rules.dogs.grounds import Box, Grounds, Shape
from game.rules.dogs.meeting import Character, hit_dog, shoo
from game.rules.dogs.outing import Outing
from game.rules.dogs.pack import Build, Outcome
from game.rules.dogs.rolls import blow
from game.rules.geometry import Point
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.level import Lineup
from game.rules.throw_team_mate.mishaps import bounce, breaks_armour, injure
from game.rules.throw_team_mate.pitch import DIRECTIONS, END_ZONE, WIDTH, Square
from game.rules.throw_team_mate.players import Kind
from game.rules.throw_team_mate.state import ThrowTable
from game.rules.throw_team_mate.territories import SIDE, SIGHTING, TERRITORY, point_of

WEAPON_SKILL = 3
STRENGTHS = {
    Kind.TROLL: 5,
    Kind.OGRE: 5,
    Kind.TREEMAN: 6,
    Kind.GOBLIN: 2,
    Kind.SNOTLING: 1,
    Kind.HALFLING: 2,
    Kind.LINEMAN: 3,
}
"""A drive has no blocks, so only a dog ever feels these."""


@lru_cache(maxsize=20)
def grounds_for(lineup: Lineup) -> Grounds:
    bottom = (WIDTH - 1) * SIDE
    keep_off: tuple[tuple[str, Shape], ...] = (
        *(("a player", Disc(point_of(each.at), 0)) for each in lineup.attackers if each.at),
        ("the ball", Disc(point_of(lineup.ball), 0)),
        ("the end zone", Box(END_ZONE * SIDE, 0, END_ZONE * SIDE, bottom)),
    )
    field = Box(0, 0, (END_ZONE - 1) * SIDE, bottom)
    return Grounds(field, keep_off, territory=TERRITORY, sighting=SIGHTING, grid=SIDE, inch=SIDE // 2)


@frozen
class Attacker(Character):
    table: ThrowTable

    def position(self) -> Point:
        return point_of(self.table.state.drive.position(self.number))

    def take_bite(self, build: Build) -> bool:
        if is_hurt := breaks_armour(self.table, self.number):
            injure(self.table, self.number)
        return not is_hurt

    def strike(self, build: Build) -> bool:
        strength = STRENGTHS[self.table.state.drive.players[self.number].profile.kind]
        return blow(self.table, self.seat, self.number, build, WEAPON_SKILL, strength)


class Carrier(Attacker):
    """The ball is the nearest thing that he has to a weapon."""

    is_armed = True

    def misfire(self, way: int) -> None:
        drive = self.table.state.drive
        to = drive.ball.scattered(round(way * len(DIRECTIONS) / 360) % len(DIRECTIONS) + 1)
        if to.is_on_pitch:
            self.table.tell(told.BallBounced(drive.ball, to))
        if not to.is_on_pitch or drive.player_at(to) is not None:
            bounce(self.table, self.table.state.drive.ball)


def character(table: ThrowTable, player: int) -> Attacker:
    state = table.state
    kind = Carrier if state.drive.carrier == player else Attacker
    return kind(table, player, state.seat, grounds_for(state.lineup))


def look_round(table: ThrowTable, player: int) -> None:
    """Show the dogs that are near him."""
    before = table.state.pack
    if before.each:
        Outing(character(table, player)).look_round()
        if table.state.pack != before:
            table.tell(told.LairsNoted())


def meets_dog(table: ThrowTable, player: int, before: Square | None) -> bool:
    """For a player on his feet who has come from that square, or from the air."""
    look_round(table, player)
    drive = table.state.drive
    him = drive.players[player]
    if not table.state.pack.each or him.has_met_dog:
        return False
    outing, movement = Outing(character(table, player)), him.profile.movement
    left = drive.moves_of(player) if drive.can_act(player) else 0
    outing.set_off(movement)
    goes_on = outing.step(before and point_of(before), cost=movement - left)
    if outing.outcome is None:
        return False
    table.tell(told.Waylaid(player, math.ceil(left - outing.left), is_stopped=not goes_on))
    plight = outing.who.plight
    if outing.outcome is Outcome.BLOCKS and plight.blocked_by is not None:
        hit_dog(outing.who, plight.blocked_by)
    if plight.is_down:
        table.tell(told.KnockedDown(player, "dog"))
    if table.state.drive.carrier == player and not table.state.drive.players[player].is_standing:
        bounce(table, drive.ball)
    return True


def shoo_dog(table: ThrowTable, player: int) -> None:
    shoo(character(table, player))
    table.tell(told.Waylaid(player, table.state.drive.players[player].half_move, is_stopped=False))
