"""Rowdy races set up by hand. Lengths here are in inches."""

from dataclasses import replace

from racing import GAME, track, under_way, wagon

from game.engine.scripted import ScriptedTable
from game.rules.snotling_500.events import Jolted
from game.rules.snotling_500.terrain import MudEntry, RampEntry


def course(*obstacles, mud=(), ramps=()):
    """Each patch of mud is (x, y, diameter), and each ramp (x, y) of its lip."""
    return track(
        *obstacles,
        mud=tuple(MudEntry(*each) for each in mud),
        ramps=tuple(RampEntry(*each) for each in ramps),
    )


def rowdy(*wagons, level=None):
    """The first wagon is to move. If it is alone, a rival is parked out of the way."""
    wagons = wagons if len(wagons) > 1 else (*wagons, wagon(1, 1.5, 22))
    state = under_way(*wagons, level=level or course())
    return replace(state, terms=replace(state.terms, rowdy=True))


def play(state, dice=(), *answers, steps=1):
    """Exactly these dice and answers must be used, and a record of it must pass for sound."""
    table = ScriptedTable(state, dice, answers, GAME.physics)
    for _ in range(steps):
        assert not table.ending
        GAME.rules.step(table)
    table.check_spent()
    if not state.pack.each:
        for event in table.events:
            # A scripted table only sketches the debris.
            assert isinstance(event, Jolted) or GAME.makes_sense(state, event), event
            state = event.apply(state)
    return table


def spot(table, number=0):
    return tuple(part / 1000 for part in table.state.position(number))
