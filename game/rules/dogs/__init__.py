"""Stray dogs, after the optional rules by Didier Galard: a switch on every game.

A game that takes dogs has `dogs` in its terms and a `pack` in its state. It says where dogs may lie
(`Grounds`) and what a bite is there (`Character`), and makes each ground move through an `Outing`.
"""

from game.engine.events import events_in
from game.rules.dogs import events
from game.rules.setup import Variant

DOGS = Variant("dogs", "Stray dogs", "Everyone hides some in the others' way.", (1, 2, 3), "{} each")
DOG_EVENTS = events_in(events)
