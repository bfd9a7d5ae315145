"""Everything on a screen that has a key of its own or wants a pointer, as a list that a pad can walk."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.stage.canvas import BODY, HEADING
from game.stage.focus import Control, Focus
from game.stage.inputs import Click, Input, Press
from game.stage.sheet import Sheet
from game.stage.speaker import Speaker
from game.stage.theme import BIG_GAP, FADED_CREAM, GAP, GOLD, SMALL_GAP
from game.stage.widgets import Widgets

ROW, WIDTH, MOST_ROWS = 44, 320, 11


def listed(focus: Focus) -> list[Control]:
    """One for each key, with what is always there, such as the sound, after what the moment offers."""
    found: dict[str, Control] = {}
    for control in (*focus.controls, *focus.offers):
        is_out_of_reach = control.label and not control.focusable and (control.press or control.adjust)
        if control.shortcut not in ("confirm", "back") and (control.shortcut or is_out_of_reach):
            found.setdefault(control.shortcut or control.name, control)
    return sorted(found.values(), key=lambda each: each.shortcut in ("h", "m") or each.name == "speed")


class ActionList(Sheet):
    def __init__(
        self,
        speaker: Speaker,
        under: Focus,
        pad: int | None,
        is_allowed: Callable[[Control], bool],
        extras: Callable[[], list[Control]],
    ) -> None:
        super().__init__(speaker, under, pad)
        self._is_allowed, self._extras = is_allowed, extras
        self._board = FRect()

    def handle(self, given: Input) -> None:
        match given:
            case Press("back" | "actions" | "pause"):
                self.close()
            case Click(at) if not self._board.collidepoint(at):
                self.close()
            case _:
                self.focus.handle(given)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        entries = [*filter(self._is_allowed, listed(self.under)), *self._extras()]
        columns = max(1, -(-len(entries) // MOST_ROWS))
        rows = max(1, -(-len(entries) // columns))
        width = min(WIDTH, (canvas.rect.w - 4 * BIG_GAP) / columns - GAP)
        self._board = canvas.centred(
            columns * (width + GAP) - GAP + 2 * BIG_GAP, rows * (ROW + SMALL_GAP) + 84
        )
        canvas.panel("wood", self._board)
        inner = self._board.inflate(-2 * BIG_GAP, -36)
        canvas.text("Actions", FRect(inner.topleft, (inner.w, 36)), HEADING, GOLD, "centre", outline=1)
        first = FRect(inner.x, inner.y + 44, width, ROW)
        if not entries:
            canvas.text("Nothing more to do here.", first, BODY, FADED_CREAM, "centre")
        for place, entry in enumerate(entries):
            box = first.move(place // rows * (width + GAP), place % rows * (ROW + SMALL_GAP))
            label = entry.label or entry.tip or entry.name.capitalize()
            if entry.adjust:
                widgets.stepper(entry.name, label, box, entry.adjust)
            else:
                widgets.button(label, box, partial(self._choose, entry), name=entry.name)

    def _choose(self, entry: Control) -> None:
        """By its key if it has one, as a prompt may treat that differently from a click."""
        self.close()
        if entry.shortcut:
            self.sent = Press(entry.shortcut)
        elif entry.press:
            entry.press()
