"""How each roll of Git Tossing appears in the tray."""

from random import choice

from game.commentary.git_tossing.quips import ADVICE
from game.engine.events import Rolled
from game.rules.git_tossing.events import CourseSet
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import State
from game.scenes.dice_beats import row_for, tumble
from game.scenes.git_tossing.venue import Venue
from game.scenes.show import Show
from game.stage.theme import LIVERIES
from game.stage.timeline import Beat
from game.stage.tray import Row

_SECONDS: dict[str, float] = {
    Purpose.ROLL_OFF: 0.2,
    Purpose.LUCK: 0.2,
    Purpose.ADVANTAGE: 0.5,
    Purpose.STAGGER: 0.5,
    Purpose.SHOUT: 0.5,
    Purpose.WIND: 0.2,
    Purpose.GUST: 0.5,
}
"""Rolls that come in flurries hold things up for less than the usual time."""
_USUAL_SECONDS = 0.75


def is_good(state: State, rolled: Rolled) -> bool | None:
    """Whether a test went as its roller hoped. A wilful git obeys by failing."""
    if rolled.roll.purpose == Purpose.STUPIDITY and state.terms.git.wilful:
        return not rolled.passed
    return rolled.passed


def throw_dice(show: Show[State], venue: Venue, rolled: Rolled) -> Beat:
    purpose, seat, tray = rolled.roll.purpose, rolled.roll.seat, show.tray
    row = row_for(show, rolled, venue.arena.turn)
    row.is_good = is_good(show.state, rolled)
    match purpose:
        case Purpose.ADVANTAGE | Purpose.STAGGER:
            if not any((purpose, each) in tray.rows for each in show.state.seats):
                tray.clear()  # a new subject
        case Purpose.SHOUT if seat is not None:
            venue.camera.pull_back()
            venue.cast.ogres[seat].react("shout", 1.4)
            venue.cast.ogres[seat].say(choice(ADVICE), 1.4)
            show.sound("shout", 0.6)
    yield from tumble(show, rolled, _SECONDS.get(purpose, _USUAL_SECONDS), row)


def place_scatter_die(show: Show[State], venue: Venue, course: CourseSet) -> None:
    """A wilful git's is put down by hand, so no roll has shown it."""
    seat = show.state.gits[course.git].owner
    if (Purpose.SCATTER, seat) not in show.tray.rows:
        heading = course.heading + venue.arena.turn
        row = Row("Direction: the nearest edge", LIVERIES[seat], (0,), "", heading=heading)
        show.tray.put((Purpose.SCATTER, seat), row)
