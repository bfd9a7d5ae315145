"""The Festival: tribes play a programme of the other games for a Dwarf's beard cloak. It is our own."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.festival import events
from game.rules.festival.festival import step
from game.rules.festival.state import opening_state, view

RULES = Rules(opening_state, step, events_in(events), view)
