"""Every sensible shape of a drive: who brings the ball, who minds the Troll, and where the throw is made."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.checks import Check, Purpose
from game.rules.throw_team_mate.descent import Descent, descent
from game.rules.throw_team_mate.drive import RUSHES, Drive, Player
from game.rules.throw_team_mate.orders import Verb
from game.rules.throw_team_mate.pitch import END_ZONE, SCATTERS, Range, Square, gap, neighbours, range_bands
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.rehearsal import Luck, fresh_luck, passing
from game.rules.throw_team_mate.routes import Route, routes
from game.rules.throw_team_mate.squad import SQUAD, squad

LONGEST_THROW = 6
SUPPLIES_IN_A_CROWD = 24
"""For each thrower and bullet of a team that is bigger than a squad."""
_A_DOG = Check(Purpose.RUSH, 4)
"""In an estimate, a dog on the way counts as this roll."""


class Leg(NamedTuple):
    """One player's action, by where it ends."""

    verb: Verb
    player: int
    to: Square
    mate: int | None = None
    by_ball: bool = False


class Outline(NamedTuple):
    estimate: float
    legs: tuple[Leg, ...]
    """The last is the throw."""
    band: Range
    luck: Luck
    """Of getting the bullet into the air."""
    falling: Descent


class _Supply(NamedTuple):
    """A way to have the bullet ready."""

    legs: tuple[Leg, ...]
    luck: Luck
    at: Square
    has_ball: bool = True


def outlines(drive: Drive) -> Iterator[list[Outline]]:
    """In batches, each the likeliest first. Those that spend the bullet's own action come last."""
    bullets = [each for each in squad(drive) if drive.players[each].has(Skill.RIGHT_STUFF)]
    throwers = filter(drive.can_throw, squad(drive))
    pairs = [(thrower, bullet) for thrower in throwers for bullet in bullets if drive.players[bullet].at]
    best, most = 0.0, None if len(drive.attackers()) <= SQUAD else SUPPLIES_IN_A_CROWD
    for is_walking, (thrower, bullet) in product((False, True), pairs):
        ways = _walking(drive, thrower, bullet, best) if is_walking else _waiting(drive, thrower, bullet)
        helped = (each for supply in ways for each in _with_helpers(drive, thrower, bullet, supply))
        batch = [
            outline for supply in islice(helped, most) for outline in _throws(drive, thrower, bullet, supply)
        ]
        if batch:
            batch.sort(key=lambda outline: -outline.estimate)
            best = max(best, batch[0].estimate)
            yield batch


@lru_cache(maxsize=100)
def ranked_outlines(drive: Drive) -> tuple[Outline, ...]:
    """The likeliest first, and of equals, those with the fewest orders."""
    every = (outline for batch in outlines(drive) for outline in batch)
    return tuple(sorted(every, key=lambda outline: (-round(outline.estimate, 12), len(outline.legs))))


def targets(outline: Outline) -> list[Square]:
    """The likeliest first."""
    squares = _in_band(outline.legs[-1].to, outline.band)
    return sorted(squares, key=lambda square: -outline.falling.scores(square).given(outline.luck))


def _waiting(drive: Drive, thrower: int, bullet: int) -> Iterator[_Supply]:
    """The bullet stays where he is: with the ball, to be handed it, or to be thrown after it."""
    if drive.players[bullet].is_standing:
        start = fresh_luck(drive)
        supply = _Supply((), start, drive.position(bullet), drive.carrier == bullet)
        if drive.carrier in (None, bullet):
            yield supply
        yield from _hand_offs(drive, thrower, bullet, supply)


def _walking(drive: Drive, thrower: int, bullet: int, to_beat: float) -> Iterator[_Supply]:
    """The bullet moves first, so he must come down in the end zone itself."""
    him, falling = drive.players[thrower], _falling(drive, bullet, has_ball=True, has_moved=True)
    start = fresh_luck(drive)
    reach, zones = _reach(drive, thrower, (bullet,)), drive.tackle_zones()
    stands = [
        square
        for square in reach
        if square.x + LONGEST_THROW + SCATTERS >= END_ZONE
        for band in Range
        if (target := _best_target(falling, square, band))
        and falling.scores(target).given(
            _through(him, _his_rolls(drive, thrower, reach[square], band, zones[square]), start)
        )
        > to_beat
    ]
    beside = {each for square in stands for each in neighbours(square)}
    for by_ball in (False, True) if beside else ():
        reach = _reach(drive, bullet, (thrower,), by_ball)
        has_ball = by_ball or drive.carrier == bullet
        squares = sorted(beside & set(reach), key=lambda at: (-reach[at].chance, -at.x, at.y))
        for square in squares if has_ball else squares[:12]:
            luck = _through(drive.players[bullet], _checks(reach[square]), start)
            supply = _Supply((Leg(Verb.MOVE, bullet, square, None, by_ball),), luck, square, has_ball)
            yield from [supply] if has_ball else _hand_offs(drive, thrower, bullet, supply)


def _hand_offs(drive: Drive, thrower: int, bullet: int, supply: _Supply) -> Iterator[_Supply]:
    if (
        supply.has_ball
        or drive.has_handed_off
        or drive.active == thrower
        or _is_distracted(drive.players[bullet])
    ):
        return
    catcher, by_ball = drive.players[bullet], drive.carrier is None
    catch = checks.catch(catcher.profile, drive.tackle_zones()[supply.at])
    for runner in squad(drive):
        if runner not in (thrower, bullet) and drive.carrier in (None, runner):
            reach = _reach(drive, runner, (thrower, bullet), by_ball)
            for square in (each for each in neighbours(supply.at) if each in reach):
                luck = _through(drive.players[runner], _checks(reach[square]), supply.luck)
                legs = (*supply.legs, Leg(Verb.HAND_OFF, runner, square, bullet, by_ball))
                yield _Supply(legs, _through(catcher, (catch,), luck), supply.at)


def _is_distracted(him: Player) -> bool:
    return him.is_standing and not him.can_catch


def _with_helpers(drive: Drive, thrower: int, bullet: int, supply: _Supply) -> Iterator[_Supply]:
    yield supply
    is_needy = drive.players[thrower].has(Skill.REALLY_STUPID) and thrower != drive.active
    if not is_needy or _is_helped(drive, thrower, supply.legs):
        return
    busy = (thrower, bullet, *(leg.player for leg in supply.legs))
    for helper in squad(drive):
        if helper not in busy and not drive.players[helper].has(Skill.REALLY_STUPID):
            reach = _reach(drive, helper, (thrower, bullet))
            beside = [square for square in neighbours(drive.position(thrower)) if square in reach]
            for square in sorted(beside, key=lambda at: (-reach[at].chance, at.x))[:2]:
                luck = _through(drive.players[helper], _checks(reach[square]), supply.luck)
                yield supply._replace(legs=(*supply.legs, Leg(Verb.MOVE, helper, square)), luck=luck)


def _throws(drive: Drive, thrower: int, bullet: int, supply: _Supply) -> Iterator[Outline]:
    reach, ends = _reach(drive, thrower, (bullet,)), [leg.to for leg in supply.legs]
    falling = _falling(drive, bullet, supply.has_ball, any(leg.player == bullet for leg in supply.legs))
    is_helped, zones = _is_helped(drive, thrower, supply.legs), drive.tackle_zones()
    for square, band in product(neighbours(supply.at), Range):
        if square in reach and square not in ends and (target := _best_target(falling, square, band)):
            rolls = _his_rolls(drive, thrower, reach[square], band, zones[square], is_helped)
            luck = _through(drive.players[thrower], rolls, supply.luck)
            if estimate := falling.scores(target).given(luck):
                legs = (*supply.legs, Leg(Verb.THROW, thrower, square, bullet))
                yield Outline(estimate, legs, band, luck, falling)


def _his_rolls(
    drive: Drive, thrower: int, route: Route, band: Range, zones: int, is_helped: bool = True
) -> tuple[Check, ...]:
    him, wits = drive.players[thrower], checks.really_stupid(is_helped)
    run_up = [wits if check.purpose == Purpose.REALLY_STUPID else check for check in _checks(route)]
    hunger = [checks.ALWAYS_HUNGRY] * him.has(Skill.ALWAYS_HUNGRY)
    return (*run_up, *hunger, checks.throw(him.profile, band, zones))


def _is_helped(drive: Drive, thrower: int, legs: tuple[Leg, ...]) -> bool:
    moved, at = {leg.player: leg.to for leg in legs}, drive.position(thrower)
    return any(
        gap(moved.get(number, each.at), at) == 1 and not each.has(Skill.REALLY_STUPID)
        for number, each in enumerate(drive.players)
        if each.is_attacker and each.at and (each.is_standing or number in moved)
    )


@lru_cache(maxsize=200)
def _reach(
    drive: Drive, player: int, fixed: tuple[int, ...], by_ball: bool = False
) -> Mapping[Square, Route]:
    if by_ball and drive.carrier is not None:
        return {}
    for mate in squad(drive):
        if mate != player and mate not in fixed and drive.can_act(mate):
            drive = drive.with_player(mate, at=None)
    # Defenders whose tackle zones he cannot reach are left out, so that more defences share one answer.
    if at := drive.players[player].at:
        furthest = max(0, drive.moves_of(player) + RUSHES) + 1
        squares = [drive.players[each].at for each in drive.defenders()]
        drive = drive.with_defence(each if each and gap(each, at) <= furthest else None for each in squares)
    return routes(drive, player, by_ball)


@lru_cache(maxsize=200)
def _falling(drive: Drive, bullet: int, has_ball: bool, has_moved: bool) -> Descent:
    """Over a pitch with only the defence on it."""
    him = Player(drive.players[bullet].profile, None, has_acted=has_moved or drive.players[bullet].has_acted)
    players = (him, *(each for each in drive.players if not each.is_attacker))
    ball, carrier = (Square(0, 0), 0) if has_ball else (drive.ball, None)
    return descent(Drive(players, ball, carrier, drive.can_reroll, dogs=drive.dogs, is_wary=drive.is_wary), 0)


@lru_cache(maxsize=5000)
def _best_target(falling: Descent, thrower_at: Square, band: Range) -> Square | None:
    target = max(_in_band(thrower_at, band, falling.shortest_aim), key=falling.scores, default=None)
    return target if target and falling.scores(target).without else None


@lru_cache(maxsize=1000)
def _in_band(thrower_at: Square, band: Range, from_x: int = 0) -> tuple[Square, ...]:
    """The straightest first, so that it is chosen from among equals."""
    squares = (
        square for square, each in range_bands(thrower_at).items() if each == band and square.x >= from_x
    )
    return tuple(sorted(squares, key=lambda square: abs(square.y - thrower_at.y)))


def _checks(route: Route) -> tuple[Check, ...]:
    rolls = tuple([check for _, check in route.rolls])
    return (*rolls, _A_DOG) if route.meets_dog else rolls


def _through(him: Player, his: tuple[Check, ...], before: Luck) -> Luck:
    return passing(his, him.has_dodge_left, him.has(Skill.LONER), before)
