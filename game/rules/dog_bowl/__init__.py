"""Dog Bowl: two teams, five balls, and live ammunition."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dog_bowl import events
from game.rules.dog_bowl.contest import step
from game.rules.dog_bowl.state import opening_state

RULES = Rules(opening_state, step, events_in(events))
