"""Races set up by hand. Lengths here are in inches."""

from dataclasses import replace

from game.engine.scripted import ScriptedTable
from game.match.games import GAMES
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.physics.snotling_500 import measure
from game.rules.geometry import Point
from game.rules.snotling_500.race import step
from game.rules.snotling_500.state import State, Wagon
from game.rules.snotling_500.terms import Terms
from game.rules.snotling_500.track import Clutter, ObstacleEntry, TrackFile
from game.storage.levels import find_level, shipped_levels

GAME = GAMES["snotling-500"]
TRACKS = shipped_levels(GAME)


def at(x, y):
    return Point(round(x * 1000), round(y * 1000))


def track(*obstacles, **sizes):
    """Each obstacle is (kind, x, y) and perhaps a diameter."""
    entries = tuple(ObstacleEntry(Clutter(kind), *rest) for kind, *rest in obstacles)
    return TrackFile("Test", obstacles=entries, **sizes).level()


BARE = track()


def wagon(owner, x, y, **details):
    return Wagon(owner, at(x, y), **details)


def under_way(*wagons, level=BARE):
    """The flag has dropped, and the wagons move in the order given."""
    seats, order = max(2, len({each.owner for each in wagons})), tuple(range(len(wagons)))
    return State(Terms(seats, level, 1), wagons, order, (0,) * seats, race=1, order=order)


def alone(x=20, y=12, level=BARE, **details):
    """One wagon to move, and a rival parked out of the way."""
    return under_way(wagon(0, x, y, **details), wagon(1, 1.5, 22), level=level)


def to_move(state, number):
    """In the first round, with that wagon next."""
    return replace(state, round=1, up=number - 1) if number else replace(state, round=0, up=None)


def play(state, dice=(), answers=(), steps=1):
    """Exactly these dice and answers must be used."""
    table = ScriptedTable(state, dice, answers, measure)
    for _ in range(steps):
        assert not table.ending
        step(table)
    table.check_spent()
    return table


def race(players="human,normal", seed=1, level="dirt-straight", **variants):
    level = find_level(GAME, level) if isinstance(level, str) else level
    return arrange(GAME, parse_seats(players, GAME.seat_names), level, variants, seed)
