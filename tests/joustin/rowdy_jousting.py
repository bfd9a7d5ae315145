"""Tables laid ready for a Rowdy joust. The first Orc starts on the left."""

from dataclasses import replace

from game.engine.scripted import ScriptedTable
from game.match.joustin import JOUSTIN
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.joustin import RULES
from game.rules.joustin.lists import STANDARD_LISTS
from game.rules.joustin.rowdy.junk import PLACES, SWORDS_APART, Junk, Pile
from game.rules.joustin.terms import agree_terms

STEADY = [3, 3]
"""Both boars favour the belly."""
UNBLOCKED = ("head", "boots", "hold")
"""A plan that gets nothing from a steady boar, and does not block itself."""


def row(*junk):
    """The same at both ends, from the middle outwards."""
    return tuple(Pile(way * x, Junk(each)) for way in (-1, 1) for x, each in zip(PLACES, junk, strict=True))


def riding(orcs=("big-boss", "big-boss"), grudges=(), **changes):
    terms = replace(agree_terms(2, STANDARD_LISTS, {"rowdy": 1}, orcs), grudges=grudges)
    return replace(RULES.start(terms), **{"piles": row("hay", "rocks", "dung"), **changes})


def brawling(x=4500, **changes):
    """The first Orc's turn, with the second at `x` and on his right."""
    return riding(**{"riders": (), "spots": (x - SWORDS_APART, x), "next_up": 0, **changes})


def play(state, dice, *answers):
    table = ScriptedTable(state, dice, answers, JOUSTIN.physics)
    RULES.step(table)
    table.check_spent()
    return table


def rowdy_joust(players="normal,normal", seed=1, orcs=(), **variants):
    seats = parse_seats(players, JOUSTIN.seat_names)
    return arrange(JOUSTIN, seats, STANDARD_LISTS, {"rowdy": 1, **variants}, seed, orcs)
