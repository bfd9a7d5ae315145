"""Git Tossing, after the tabletop game by Avian."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.pack import view
from game.rules.git_tossing import events
from game.rules.git_tossing.contest import step
from game.rules.git_tossing.rowdy import events as rowdy_events
from game.rules.git_tossing.state import opening_state

RULES = Rules(opening_state, step, (*events_in(events), *events_in(rowdy_events), *DOG_EVENTS), view=view)
