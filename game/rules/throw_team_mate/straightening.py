"""Taking the needless dog-legs out of a route that somebody will look at."""

import math
from functools import lru_cache

from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.pitch import Square, gap, neighbours
from game.rules.throw_team_mate.routes import Route


@lru_cache(maxsize=32)
def straightened(drive: Drive, player: int, route: Route) -> Route:
    """With as many steps, and the same rolls on the same squares. One near a known dog is left alone."""
    if not route.path or drive.dogs_for(player):
        return route
    eventful = {*drive.tackle_zones(), *drive.taken(but=player), drive.ball}
    fixed = {*eventful, *(square for square, _ in route.rolls), route.path[-1]}
    best: dict[Square, tuple[float, tuple[Square, ...]]] = {drive.position(player): (0, ())}
    for steps, usual in enumerate(route.path, 1):
        onward: dict[Square, tuple[float, tuple[Square, ...]]] = {}
        for at, (length, path) in best.items():
            for to in neighbours(at):
                is_allowed = to == usual if usual in fixed else to not in eventful
                if is_allowed and gap(to, route.path[-1]) <= len(route.path) - steps:
                    way = (length + math.dist(at, to), (*path, to))
                    onward[to] = min(way, onward.get(to, way))
        best = onward
    return route._replace(path=best[route.path[-1]][1])
