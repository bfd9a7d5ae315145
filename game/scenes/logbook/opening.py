"""The ways into the log from a match that is on the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.match.setup import Setup
from game.scenes.logbook.entries import Entry, entries
from game.scenes.playback import Playback
from game.stage.focus import Control
from game.stage.theme import GOLD
from game.stage.widgets import Widgets


def told_so_far(setup: Setup, playback: Playback) -> list[Entry]:
    """Up to the log's last line, so that dice which are still tumbling are not given away."""
    show = playback.show
    found = entries(setup, playback.shown[: -1 if show.is_holding_back() else None], show.field_turns())
    # A show may also take lines back out of the log, to tell them as it acts them out.
    while found and not (show.log and found[-1].text == show.log[-1]):
        found.pop()
    return found


def offer_lines(widgets: Widgets, rows: Sequence[FRect], open_log: Callable[[int], object]) -> None:
    """Make the latest lines, drawn in these rows, into controls."""
    for back, row in enumerate(rows, start=-len(rows)):
        control = Control(
            f"log {back}", row, partial(open_log, back), focusable=False, tip="See the dice behind it"
        )
        if widgets.focus.add(control):
            widgets.canvas.frame(row.inflate(10, 2), GOLD, 1.5, 4)
