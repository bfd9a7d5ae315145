"""How a roll appears in the tray, in any game."""

from typing import Any

from game.engine.dice import SCATTER
from game.engine.events import Rolled
from game.rules.common_rolls import ROLL_OFF
from game.scenes.show import Show
from game.stage.theme import LIVERIES
from game.stage.timeline import Beat
from game.stage.tray import TUMBLE_SECONDS, Row

_TIE_BREAK = "Roll-off: tie-break"


def row_name(rolled: Rolled) -> tuple[str, int | None]:
    """A roll takes the place in the tray of the same seat's last one for that purpose."""
    return rolled.roll.purpose, rolled.roll.seat


def row_for(show: Show[Any], rolled: Rolled, turn: float = 0) -> Row:
    """`turn` is how far the board is turned on the screen, for a scatter die."""
    roll, (title, needs, result) = rolled.roll, show.commentator.roll_words(show.state, rolled)
    is_scatter = roll.sides == SCATTER
    return Row(
        ": ".join(filter(None, [title, needs])),
        None if roll.seat is None else LIVERIES[roll.seat],
        rolled.faces,
        "" if is_scatter else result,
        rolled.total > 0 if roll.each else rolled.passed,
        heading=rolled.total + turn if is_scatter else None,
        tumbling=rolled.replaces or tuple(range(len(rolled.faces))),
        failed=roll.discards(rolled.faces),
        sides=roll.sides,
    )


def tumble(show: Show[Any], rolled: Rolled, seconds: float, row: Row | None = None) -> Beat:
    """Throw the dice into the tray, as `row` if it is given, and hold things up for that long."""
    row, tray = row or row_for(show, rolled), show.tray
    if rolled.roll.purpose == ROLL_OFF:
        if row_name(rolled) in tray.rows:
            yield from show.timeline.wait(0.6)
            tray.clear()
            row.title = _TIE_BREAK
        elif any(each.title == _TIE_BREAK for each in tray.rows.values()):
            row.title = _TIE_BREAK
    tray.put(row_name(rolled), row)
    show.sound("dice")
    yield from show.timeline.wait(min(seconds, TUMBLE_SECONDS))
    show.commit()
    yield from show.timeline.wait(seconds - TUMBLE_SECONDS)
