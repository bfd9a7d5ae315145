"""Orders tried out on paper: the rolls that they call for, and where they lead if every one passes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.checks import Check
from game.rules.throw_team_mate.drive import Drive, Stance
from game.rules.throw_team_mate.orders import Order, Verb, declares_pass, order_refusal
from game.rules.throw_team_mate.pitch import Square, range_band
from game.rules.throw_team_mate.players import Skill

MOST_ORDERS = 40


class Risk(NamedTuple):
    """A roll to come: who makes it, and on which square."""

    player: int
    at: Square
    check: Check


class Luck(NamedTuple):
    """The chance of having passed everything so far, split by whether the team re-roll is still in hand."""

    without: float
    with_reroll: float

    @property
    def chance(self) -> float:
        return self.without + self.with_reroll


def rehearse(drive: Drive, orders: Iterable[Order]) -> tuple[Drive, tuple[Risk, ...]]:
    """The drive after legal orders if every roll passes, and those rolls. A bullet is left on his square."""
    risks: list[Risk] = []
    for order in orders:
        drive = _rehearse_move(drive, order, risks)
        if order.mate is not None:
            drive = _rehearse_finish(drive, order, order.mate, risks)
    return drive, tuple(_dogged(drive, risks))


def after_plan(drive: Drive, orders: Iterable[Order]) -> Drive:
    return rehearse(drive, orders)[0]


def draft_refusal(drive: Drive, orders: Sequence[Order]) -> str | None:
    """Why these orders cannot be the start of a plan, or None if they can."""
    if len(orders) > MOST_ORDERS:
        return f"A plan holds {MOST_ORDERS} orders at most."
    for place, order in enumerate(orders):
        if order.verb == Verb.END or (place and orders[place - 1].verb == Verb.THROW):
            return "A plan ends with the throw."
        if refusal := order_refusal(drive, order):
            return refusal
        drive = after_plan(drive, [order])
    return None


def plan_refusal(drive: Drive, orders: Sequence[Order]) -> str | None:
    """Why these orders cannot be committed as a whole plan, or None if they can."""
    is_whole = orders and orders[-1].verb == Verb.THROW
    return draft_refusal(drive, orders) or (None if is_whole else "A plan ends with the throw.")


def fresh_luck(drive: Drive) -> Luck:
    return Luck(0, 1) if drive.can_reroll else Luck(1, 0)


def luck(drive: Drive, risks: Iterable[Risk]) -> Luck:
    """Any failure here would be the end of the attempt, so the first re-roll to hand is always taken."""
    so_far = fresh_luck(drive)
    by_player: dict[int, list[Check]] = {}
    for risk in risks:
        by_player.setdefault(risk.player, []).append(risk.check)
    for player, his in by_player.items():
        him = drive.players[player]
        so_far = passing(tuple(his), him.has_dodge_left, him.has(Skill.LONER), so_far)
    return so_far


@lru_cache(maxsize=20_000)
def passing(his: tuple[Check, ...], has_dodge: bool, is_loner: bool, before: Luck) -> Luck:
    """One player's run of rolls."""
    allowed = checks.LONER.chance if is_loner else 1
    ways = {(has_dodge, False): before.without, (has_dodge, True): before.with_reroll}
    for check in his:
        onward = dict.fromkeys([(False, False), (False, True), (True, False), (True, True)], 0.0)
        for (dodge, team), chance in ways.items():
            onward[dodge, team] += chance * check.chance
            second_try = chance * (1 - check.chance) * check.chance
            if check.skill == Skill.PASS:
                onward[dodge, team] += second_try
            elif check.skill == Skill.DODGE and dodge:
                onward[False, team] += second_try
            elif team:
                onward[dodge, False] += second_try * allowed
        ways = onward
    return Luck(*(sum(ways[key] for key in ways if key[1] == team) for team in (False, True)))


def _dogged(drive: Drive, risks: Iterable[Risk]) -> Iterator[Risk]:
    have_rolled = set()
    for player, at, check in risks:
        him = drive.players[player]
        yield Risk(player, at, checks.dogged(check, him.profile, him.plight, player not in have_rolled))
        have_rolled.add(player)


def _rehearse_move(drive: Drive, order: Order, risks: list[Risk]) -> Drive:
    player, moves = order.actor, drive.moves_of(order.actor)
    if player != drive.active and (wits := checks.wits(drive, player)):
        risks.append(Risk(player, drive.position(player), wits))
    drive = drive._replace(passer=player if declares_pass(drive, order) else drive.passer)
    drive = drive.with_player(player, has_acted=True, stance=Stance.STANDING)
    drive = drive._replace(active=player, moves=moves)
    for square in order.path:
        risks += [Risk(player, square, check) for check in checks.checks_for_step(drive, player, square)]
        carrier = player if drive.carrier is None and square == drive.ball else drive.carrier
        drive = drive.with_player(player, at=square)._replace(moves=drive.moves - 1, carrier=carrier)
    return drive


def _rehearse_finish(drive: Drive, order: Order, mate: int, risks: list[Risk]) -> Drive:
    zones, him, at = drive.tackle_zones(), drive.players[order.actor], drive.position(order.actor)
    if order.target is None:
        there = drive.position(mate)
        risks.append(Risk(mate, there, checks.catch(drive.players[mate].profile, zones[there])))
        return drive._replace(active=None, carrier=mate, ball=there, has_handed_off=True)
    if him.has(Skill.ALWAYS_HUNGRY):
        risks.append(Risk(order.actor, at, checks.ALWAYS_HUNGRY))
    risks.append(Risk(order.actor, at, throw_check(drive, order.actor, order.target)))
    return drive._replace(active=None)


def throw_check(drive: Drive, thrower: int, target: Square) -> Check:
    """For a throw in range, from where he stands."""
    at = drive.position(thrower)
    band = range_band(at, target)
    assert band
    return checks.throw(drive.players[thrower].profile, band, drive.tackle_zones()[at])
