"""Whether stored events could have followed one another, in whichever game."""

from typing import Any

from game.engine.events import (
    Event,
    MatchEnded,
    Notice,
    Rewinder,
    Rolled,
    SeatChanged,
    StepEnded,
    StepRestarted,
    TakenOver,
    Undone,
)
from game.engine.nesting import Guest, Within, ends_guests_step, guest_of, innermost
from game.match.games import find_game
from game.match.minigame import Minigame
from game.match.seats import parse_player
from game.match.setup import Setup
from game.rules.dogs.sense import is_about_dogs
from game.rules.dogs.sense import makes_sense as dogs_make_sense
from game.storage.limits import LARGEST_NUMBER, MOST_NOTICES
from game.storage.shapes import Misshapen


class Follower:
    """Follows a record event by event."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._game = setup, setup.game
        self._state = setup.opening_state()
        self._rewinder = Rewinder(self._state)
        self._state_at_rest = None
        self._is_in_step = self._is_over = False
        self._notices = 0

    def follow(self, event: Event) -> None:
        """Raises `ValueError` if it cannot come next."""
        if self._is_over or not self._makes_sense(event):
            raise Misshapen(f"the event called {innermost(event).tag} does not fit the match so far")
        self._state = self._rewinder.after(self._state, event)
        self._is_over = isinstance(event, MatchEnded)
        if isinstance(event, StepEnded):
            self._is_in_step, self._state_at_rest = False, self._state
        elif isinstance(event, StepRestarted | Undone):
            self._is_in_step = False
        elif not isinstance(event, Notice):
            self._is_in_step = True
        self._notices += isinstance(event, StepRestarted | SeatChanged | TakenOver)
        if self._notices > MOST_NOTICES:
            raise Misshapen(f"the match is restarted or changes hands more than {MOST_NOTICES} times")

    def _makes_sense(self, event: Event) -> bool:
        game, state = self._game, self._state
        match event:
            case Undone():
                return bool(game.undoable)
            case TakenOver():
                return not self._is_in_step and 0 <= event.seed < LARGEST_NUMBER
            case StepEnded() if state is self._state_at_rest:
                return True  # the costliest check, and nothing has changed since the last
            case SeatChanged():
                parse_player(event.player)
        guest = guest_of(state)
        if isinstance(event, Within):
            is_its_own = not isinstance(event.event, Notice | StepEnded)
            if guest is None or guest.game != event.game or guest.ending:
                return False
            return is_its_own and _fits_guest(guest, event.event)
        if guest and ends_guests_step(state, event) and not _fits_guest(guest, event):
            return False
        return _fits(game, len(self._setup.seats), state, event)


def fits_seats(setup: Setup, event: Event) -> bool:
    return _fits_table(len(setup.seats), event)


def _fits_guest(guest: Guest, event: Event) -> bool:
    return _fits(find_game(guest.game), len(guest.seats), guest.state, event)


def _fits(game: Minigame, players: int, state: Any, event: Event) -> bool:
    if (isinstance(event, Rolled) and not _could_be_rolled(event)) or not _fits_table(players, event):
        return False
    if is_about_dogs(event):
        return game.characters is not None and dogs_make_sense(state.pack, game.characters(state), event)
    return game.makes_sense(state, event)


def _fits_table(players: int, event: Event) -> bool:
    seats = range(players)
    seat = event.roll.seat if isinstance(event, Rolled) else getattr(event, "seat", None)
    winners = getattr(event, "winners", ())
    return (
        seat in (None, *seats)
        and len(set(winners) & set(seats)) == len(winners)
        and len(getattr(event, "scores", seats)) == len(seats)
    )


def _could_be_rolled(rolled: Rolled) -> bool:
    roll = rolled.roll
    return (
        0 < len(rolled.faces) == roll.dice
        and all(1 <= face <= roll.sides for face in rolled.faces)
        and all(place in range(roll.dice) for place in (*rolled.replaces, *rolled.spent))
        and (roll.best is None or roll.best > 0)
        and (None, None) not in (roll.target, roll.each)
        and (roll.target is None) == (rolled.passed is None)
        and 0 <= (rolled.chance or 0) <= 1
        and rolled.total == roll.total(rolled.faces)
    )
