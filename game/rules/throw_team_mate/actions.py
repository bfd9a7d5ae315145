"""Carrying out one order."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.dogs import meets_dog, shoo_dog
from game.rules.throw_team_mate.drive import Drive, Stance
from game.rules.throw_team_mate.mishaps import bounce, knock_down
from game.rules.throw_team_mate.orders import Order, Verb, declares_pass
from game.rules.throw_team_mate.pitch import END_ZONE, Square
from game.rules.throw_team_mate.rolling import passes
from game.rules.throw_team_mate.state import ThrowTable
from game.rules.throw_team_mate.territories import enters_territory
from game.rules.throw_team_mate.throwing import throw

DogHalt = Literal["dog", "dropped"]
"""It is `dropped` if the dog has cost him the ball."""


def carry_out(table: ThrowTable, order: Order) -> bool:
    """Returns whether it was a turnover."""
    player = order.actor
    if not activate(table, order):
        return False
    if order.verb == Verb.SHOO:
        shoo_dog(table, player)
        return False
    if halt := move(table, player, order.path):
        if isinstance(halt, Purpose):
            _stumble(table, player, halt)
        return halt != "dog"
    if order.mate is None or is_touchdown(table.state.drive):
        return False
    if order.target is None:
        return not hand_off(table, player, order.mate)
    return throw(table, player, order.mate, order.target)


def activate(table: ThrowTable, order: Order) -> bool:
    """Returns whether he acts. A pass action is spent as it is declared, whatever comes of it."""
    drive, player = table.state.drive, order.actor
    if player == drive.active:
        return True
    him = drive.players[player]
    table.tell(told.Activated(player, him.profile.movement - him.moves_lost, declares_pass(drive, order)))
    if (wits := checks.wits(drive, player)) and not passes(table, player, wits):
        table.tell(told.Dithered(player))
        return False
    return True


def move(table: ThrowTable, player: int, path: tuple[Square, ...]) -> Purpose | DogHalt | None:
    """Returns the roll that he failed, or how a dog broke off the order. A touchdown cuts the path short."""
    if table.state.drive.players[player].stance == Stance.PRONE:
        table.tell(told.StoodUp(player, table.state.drive.moves_of(player)))
    for place, square in enumerate(path):
        drive = table.state.drive
        if is_touchdown(drive):
            break
        table.tell(told.Stepped(player, square, drive.moves - 1))
        for check in checks.checks_for_step(drive, player, square):
            if not passes(table, player, check):
                return check.purpose
            if check.purpose == Purpose.PICK_UP:
                table.tell(told.BallTaken(player))
        if table.state.pack.each and (halt := _dog_halt(table, player, drive.position(player), path[place:])):
            return halt
    return None


def _dog_halt(table: ThrowTable, player: int, before: Square, rest: Sequence[Square]) -> DogHalt | None:
    """His coach may think again after a meeting, or when a dog is found in the way of the `rest`."""
    state = table.state
    if is_touchdown(state.drive):
        return None
    if meets_dog(table, player, before):
        return "dropped" if state.drive.carrier != table.state.drive.carrier else "dog"
    known = state.dogged_drive().dogs
    found = tuple(dog for dog in table.state.dogged_drive().dogs_for(player) if dog not in known)
    return "dog" if any(enters_territory(found, *step) for step in pairwise(rest)) else None


def hand_off(table: ThrowTable, player: int, mate: int) -> bool:
    drive, at = table.state.drive, table.state.drive.position(mate)
    table.tell(told.HandedOff(player, mate))
    if passes(table, mate, checks.catch(drive.players[mate].profile, drive.tackle_zones()[at])):
        table.tell(told.BallTaken(mate))
        return True
    bounce(table, at)
    return False


def is_touchdown(drive: Drive) -> bool:
    carrier = None if drive.carrier is None else drive.players[drive.carrier]
    return carrier is not None and carrier.has_flown and carrier.is_standing and drive.ball.x == END_ZONE


def _stumble(table: ThrowTable, player: int, failed: Purpose) -> None:
    at = table.state.drive.position(player)
    if failed != Purpose.PICK_UP:
        knock_down(table, player, "rush" if failed == Purpose.RUSH else "dodge")
    if table.state.drive.ball == at:
        bounce(table, at)
