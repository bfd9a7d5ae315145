"""Joustin', after the fan-written tabletop game."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.events import WeaponWentOff
from game.rules.dogs.pack import view
from game.rules.joustin import events
from game.rules.joustin.joust import start, step
from game.rules.joustin.rowdy import events as rowdy_events

# Neither a spear nor a sword can go off.
_DOG_EVENTS = [kind for kind in DOG_EVENTS if kind is not WeaponWentOff]

RULES = Rules(start, step, (*events_in(events), *events_in(rowdy_events), *_DOG_EVENTS), view)
