"""Giving a match a title."""

from collections.abc import Callable
from itertools import cycle

from pygame import FRect

from game.scenes.form import Form
from game.scenes.manager import SceneManager
from game.scenes.menu_parts import draw_board, draw_button_row
from game.stage.canvas import BODY, SMALL
from game.stage.theme import CREAM, FADED_CREAM
from game.stage.widgets import Widgets
from game.storage.catalogue import Bill
from game.storage.labels import LONGEST_TITLE, plain_title

_SUGGESTIONS = (
    "The Rumble at {place}",
    "{first}'s Finest Hour",
    "We Do Not Speak of This",
    "The Dice Were Loaded",
    "{last} Wants a Word",
    "One for the Grandsnotlings",
)


class RenameScene(Form):
    is_overlay = True

    def __init__(self, app: SceneManager, bill: Bill, title: str, keep: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title = title
        self._bill, self._keep = bill, keep
        self._suggestions = cycle(_SUGGESTIONS)

    def draw(self, widgets: Widgets) -> None:
        canvas, bill = widgets.canvas, self._bill
        canvas.dim(0.6)
        room = draw_board(canvas, canvas.centred(760, 290), "Name this match")
        about = f"{' v '.join(bill.players)} · {bill.date}"
        canvas.text(about, FRect(room.topleft, (room.w, 26)), BODY, CREAM, "centre")
        field = FRect(room.x, room.y + 38, room.w, 52)
        widgets.text_field("title", self.title, field, self._retitle)
        count = f"{len(self.title)} of {LONGEST_TITLE} letters"
        canvas.text(count, FRect(field.x, field.bottom + 6, field.w, 20), SMALL, FADED_CREAM, "right")
        buttons: dict[str, Callable[[], object]] = {
            "Save": self.submit,
            "Suggest one": self._suggest,
            "No title": lambda: self._retitle(""),
            "Cancel": self.go_back,
        }
        draw_button_row(widgets, FRect(room.x, room.bottom - 50, room.w, 48), buttons)

    def _retitle(self, text: str) -> None:
        self.title = plain_title(text)

    def _suggest(self) -> None:
        players = self._bill.players
        self._retitle(
            next(self._suggestions).format(place=self._bill.place, first=players[0], last=players[-1])
        )

    def submit(self) -> None:
        self._keep(self.title)
        self.go_back()
