"""Throw Team-Mate: the one-turn touchdown, after a fan's guide to the tabletop rule."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.pack import view
from game.rules.throw_team_mate import events
from game.rules.throw_team_mate.contest import step
from game.rules.throw_team_mate.state import opening_state

RULES = Rules(opening_state, step, (*events_in(events), *DOG_EVENTS), view)
