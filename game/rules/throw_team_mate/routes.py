"""The safest way to each square that a player can reach."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.rules.throw_team_mate.checks import Check, Purpose, dogged, step_checks, wits
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import Square, gap, neighbours
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.rehearsal import fresh_luck, passing
from game.rules.throw_team_mate.territories import GETS_BY, enters_territory


class Route(NamedTuple):
    path: tuple[Square, ...]
    rolls: tuple[tuple[Square, Check], ...]
    """Each with the square on which it is made. The first may be his Really Stupid or Bone-head roll."""
    chance: float
    """Of passing them all, with the re-rolls that he has."""
    meets_dog: Square | None = None
    """Where it enters a known dog's territory. `chance` leaves that out."""

    @property
    def merit(self) -> float:
        return self.chance * GETS_BY if self.meets_dog else self.chance


class _Trail(NamedTuple):
    at: Square
    path: tuple[Square, ...]
    rolls: tuple[tuple[Square, Check], ...]
    dodges: tuple[int, ...]
    """What they need, the hardest first."""
    has_found_ball: bool
    meets_dog: Square | None = None


_DOG_AS_A_DODGE = 4
"""In choosing which trails to follow, a dog counts as a dodge that needs this."""


@lru_cache(maxsize=300)
def routes(
    drive: Drive, player: int, by_ball: bool = False, goal: Square | None = None
) -> Mapping[Square, Route]:
    """The safest path to each square in reach, his own included; the shortest, of equally safe ones.

    `by_ball` keeps to paths that pick up the loose ball. With a `goal`, only that square is worked out.
    """
    if not drive.can_act(player):
        return {}
    him, best = drive.players[player], dict[Square, Route]()
    before = fresh_luck(drive)
    for trail in _trails(drive, player, by_ball, goal):
        if (by_ball and not trail.has_found_ball) or goal not in (None, trail.at):
            continue
        his = tuple([check for _, check in trail.rolls])
        chance = passing(his, him.has_dodge_left, him.has(Skill.LONER), before).chance if his else 1.0
        route = Route(trail.path, trail.rolls, chance, trail.meets_dog)
        if trail.at not in best or route.merit > best[trail.at].merit + 1e-12:
            best[trail.at] = route
    return best


def move_order(drive: Drive, player: int, square: Square) -> Order | None:
    """The move that takes the safest path there, or None if it is out of reach."""
    route = routes(drive, player).get(square)
    return None if route is None else Order(Verb.MOVE, player, route.path)


def approach(drive: Drive, player: int, mate: int, by_ball: bool = False) -> Route | None:
    """The safest way to get beside a team-mate, which is no move at all if he is there."""
    reach = routes(drive, player, by_ball)
    ways = [reach[square] for square in neighbours(drive.position(mate)) if square in reach]
    return max(ways, key=lambda route: (route.merit, -len(route.path)), default=None)


def _trails(drive: Drive, player: int, by_ball: bool, goal: Square | None) -> Iterator[_Trail]:
    """Shortest first. A longer trail to a square is followed only if its dodges might be easier."""
    profile, start, moves = drive.players[player].profile, drive.position(player), drive.moves_of(player)
    plight, rushes, dogs = drive.players[player].plight, drive.players[player].rushes, drive.dogs_for(player)
    zones, taken = drive.tackle_zones(), drive.taken(but=player)
    ball = drive.ball if drive.carrier is None else None
    first = None if player == drive.active else wits(drive, player)
    layer = [_Trail(start, (), ((start, first),) if first else (), (), False)]
    seen: dict[tuple[Square, bool], tuple[tuple[int, ...], ...]] = {(start, False): ((),)}
    for left in range(moves + rushes - 1, -1, -1):
        yield from layer
        onward = []
        for at, path, rolls, dodges, had_ball, met in layer:
            must_dodge = at in zones
            for to in neighbours(at):
                finds_ball = to == ball and not had_ball
                has_ball = had_ball or finds_ball
                rivals = seen.get((to, has_ball), ())
                # A rival with just these dodges is as good as any step from here could be.
                if () in rivals or dodges in rivals or to in taken:
                    continue
                wanted = ball if by_ball and not has_ball else None
                if (wanted or goal) and _still_to_go(to, wanted, goal) > left:
                    continue
                step = step_checks(profile, left < rushes, must_dodge, zones.get(to, 0), finds_ball)
                if plight:
                    step = tuple(
                        dogged(each, profile, plight, not (rolls or n)) for n, each in enumerate(step)
                    )
                needs = [check.need for check in step if check.purpose == Purpose.DODGE] if must_dodge else []
                meets = met
                if dogs and not met and enters_territory(dogs, at, to):
                    meets, needs = to, [*needs, _DOG_AS_A_DODGE]
                now = tuple(sorted((*dodges, *needs), reverse=True)) if needs else dodges
                if now not in rivals and not any(_is_no_harder(rival, now) for rival in rivals):
                    seen[to, has_ball] = (*rivals, now)
                    more = tuple([(to, check) for check in step])
                    onward.append(_Trail(to, (*path, to), rolls + more, now, has_ball, meets))
        layer = onward
    yield from layer


def _still_to_go(at: Square, ball: Square | None, goal: Square | None) -> int:
    return (gap(at, ball) if ball else 0) + (gap(ball or at, goal) if goal else 0)


def _is_no_harder(dodges: tuple[int, ...], others: tuple[int, ...]) -> bool:
    return len(dodges) <= len(others) and all(map(int.__le__, dodges, others))
