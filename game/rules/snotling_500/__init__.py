"""The Snotling 500: a race of pump wagons, after the fan-written tabletop game."""

from game.engine.events import events_in
from game.engine.table import Rules
from game.rules.dogs import DOG_EVENTS
from game.rules.dogs.pack import view
from game.rules.snotling_500 import events, race
from game.rules.snotling_500.rowdy import events as rowdy_events
from game.rules.snotling_500.rowdy import race as rowdy_race
from game.rules.snotling_500.state import RaceTable, opening_state


def step(table: RaceTable) -> None:
    (rowdy_race if table.state.terms.rowdy else race).step(table)


RULES = Rules(opening_state, step, (*events_in(events), *events_in(rowdy_events), *DOG_EVENTS), view)
