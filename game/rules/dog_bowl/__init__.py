"""Dog Bowl: two teams, five balls, and live ammunition."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dog_bowl import dog_events, events
from game.rules.dog_bowl.contest import step
from game.rules.dog_bowl.state import opening_state
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.pack import view

RULES = Rules(opening_state, step, (*events_in(events), *events_in(dog_events), *DOG_EVENTS), view)
