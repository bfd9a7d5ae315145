"""The Snotling 500: a race of pump wagons, after the fan-written tabletop game."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.pack import view
from game.rules.snotling_500 import events
from game.rules.snotling_500.race import step
from game.rules.snotling_500.state import opening_state

RULES = Rules(opening_state, step, (*events_in(events), *DOG_EVENTS), view)
