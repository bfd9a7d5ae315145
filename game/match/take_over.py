"""Carrying on from the middle of a recorded match, as a new one."""

import secrets
from collections.abc import Sequence

from game.engine.events import Event, SeatChanged, TakenOver, is_between_steps, standing
from game.match.match import Match, seats_after
from game.match.seats import Player
from game.match.setup import Setup

FRESH_SEEDS = 10**9
"""No number in an event reaches this."""


def steps_before(events: Sequence[Event], place: int) -> list[Event]:
    """The events of the steps that were over by that place in `standing(events)`."""
    past = standing(events)[:place]
    while not is_between_steps(past):
        past.pop()
    return past


def take_over(
    setup: Setup, events: Sequence[Event], place: int, players: Sequence[Player], seed: int | None = None
) -> Match:
    """A new match with the same past, from the start of the step that is open at `place`."""
    past = steps_before(events, place)
    seats = zip(seats_after(setup, past), players, strict=True)
    changes = [SeatChanged(seat, new) for seat, (old, new) in enumerate(seats) if old.player != new]
    return Match(
        setup, [*past, TakenOver(secrets.randbelow(FRESH_SEEDS) if seed is None else seed), *changes]
    )
