"""Squig-iators: squigs are dropped into a pit, and the last one left alive wins."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.pack import view
from game.rules.squigiators import events
from game.rules.squigiators.bout import step
from game.rules.squigiators.rowdy import events as rowdy_events
from game.rules.squigiators.state import opening_state

RULES = Rules(opening_state, step, (*events_in(events), *events_in(rowdy_events), *DOG_EVENTS), view)
