"""Tables laid ready for a Joustin' test."""

from dataclasses import replace

from game.engine.events import Rolled
from game.engine.scripted import ScriptedTable
from game.match.joustin import JOUSTIN
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.joustin import RULES
from game.rules.joustin.lists import STANDARD_LISTS
from game.rules.joustin.terms import agree_terms
from game.storage.levels import find_level

FIRST_HITS, SECOND_HITS, TIE = [6, 1], [1, 6], [3, 3]
"""The tilt between equals."""
WOUNDS, GLANCES = [6], [1]
SAVED, UNSAVED = [4], [3]


def mounted(first="big-boss", second="big-boss"):
    return RULES.start(agree_terms(2, STANDARD_LISTS, {}, (first, second)))


def on_foot(first="big-boss", second="big-boss", **changes):
    return replace(mounted(first, second), riders=(), **changes)


def play(state, dice, cries=("roar", "roar")):
    """Play one step, which must take exactly these dice."""
    table = ScriptedTable(state, dice, cries if state.is_mounted else ())
    RULES.step(table)
    table.check_spent()
    return table


def rolls(table, purpose):
    return [rolled for rolled in table.told(Rolled) if rolled.roll.purpose == purpose]


def needed(table, purpose):
    """The lowest passing face of each such roll."""
    return [(rolled.roll.each or rolled.roll.target).low for rolled in rolls(table, purpose)]


def joust(players="normal,normal", seed=1, orcs=(), level="lists"):
    seats = parse_seats(players, JOUSTIN.seat_names)
    return arrange(JOUSTIN, seats, find_level(JOUSTIN, level), {}, seed, orcs)
