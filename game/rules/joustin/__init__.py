"""Joustin', after the fan-written tabletop game."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.joustin import events
from game.rules.joustin.joust import step
from game.rules.joustin.state import opening_state

RULES = Rules(opening_state, step, events_in(events))
