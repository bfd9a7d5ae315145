"""A keyboard on the screen, for a pad or a mouse to fill in a text field with."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.stage.canvas import Style
from game.stage.focus import Control, Focus
from game.stage.hints import HINTS
from game.stage.icons import mix
from game.stage.inputs import Click, Input, Press, Typed
from game.stage.sheet import Sheet
from game.stage.speaker import Speaker
from game.stage.theme import BIG_GAP, CREAM, GAP, GOLD, INK, SMALL_GAP, Colour
from game.stage.widgets import GO, PLANK, Widgets

ALPHABETS = {
    "Latin": "abcdefghijklmnopqrstuvwxyz",
    "Accents": "àáâãäåąæçćčďèéêëęěğìíîïıłñńňòóôõöøőœřśšşßťùúûüůűýźżžðþ",
    "Кириллица": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџ",
    "Ελληνικά": "αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋΐΰ",
}
ACROSS, DOWN, KEY = 14, 4, (56, 46)
_MARKS = "-'1234567890.,!?&#()+/:;*=_@%\""
"""As many as there is room for follow the letters."""
_LETTER = Style("bold", 24)


class ScreenKeyboard(Sheet):
    def __init__(self, speaker: Speaker, under: Focus, pad: int | None, alphabet: str = "Latin") -> None:
        super().__init__(speaker, under, pad)
        self.alphabet = alphabet
        self.focus.name = "key 0"
        self._is_shifted = under.is_fresh or not self._value()
        self._board = FRect()

    def handle(self, given: Input) -> None:
        match given:
            case Press("back" | "pause"):
                self.close()
            case Click(at) if not self._board.collidepoint(at):
                self.close()
            case Typed() | Press("erase") | Press(types=True):
                self.sent = given  # the real keyboard still types
            case Press("next" | "previous" as key):
                names = list(ALPHABETS)
                self.alphabet = names[
                    (names.index(self.alphabet) + (1 if key == "next" else -1)) % len(names)
                ]
            case _:
                self.focus.handle(given)

    def draw(self, widgets: Widgets) -> None:
        canvas, (width, height) = widgets.canvas, KEY
        canvas.dim(0.5)
        self._board = canvas.centred(
            ACROSS * (width + SMALL_GAP) - SMALL_GAP + 2 * BIG_GAP, (DOWN + 3) * (height + SMALL_GAP) + 80
        )
        canvas.panel("wood", self._board)
        room = self._board.inflate(-2 * BIG_GAP, -2 * BIG_GAP)
        widgets.written(self._value(), FRect(room.topleft, (room.w, 52)), self.under.is_fresh)
        tab = FRect(room.x, room.y + 52 + GAP, (room.w + SMALL_GAP) / len(ALPHABETS) - SMALL_GAP, 42)
        for place, name in enumerate(ALPHABETS):
            box = tab.move(place * (tab.w + SMALL_GAP), 0)
            tint = mix(PLANK, GOLD, 0.55) if name == self.alphabet else mix(PLANK, INK, 0.3)
            widgets.button(name, box, partial(setattr, self, "alphabet", name), tint=tint)
            if HINTS.pad and place in (0, len(ALPHABETS) - 1):
                at = box.move(26, 0).midleft if place == 0 else box.move(-26, 0).midright
                widgets.key_cap("next" if place else "previous", at)
        first = FRect((room.x, tab.bottom + GAP), KEY)
        for place, small in enumerate((ALPHABETS[self.alphabet] + _MARKS)[: ACROSS * DOWN]):
            box = first.move(place % ACROSS * (width + SMALL_GAP), place // ACROSS * (height + SMALL_GAP))
            letter = small.upper() if self._is_shifted and len(small.upper()) == 1 else small
            lit = widgets.focus.add(Control(f"key {place}", box, partial(self._type, letter)))
            widgets.plank(box, PLANK, lit)
            canvas.text(letter, box.move(0, -1), _LETTER, CREAM, "centre", outline=1)
        self._draw_foot(widgets, tab.move_to(bottom=room.bottom))

    def _draw_foot(self, widgets: Widgets, first: FRect) -> None:
        keys: tuple[tuple[str, Callable[[], object], Colour, str], ...] = (
            ("Capitals", self._shift, mix(PLANK, GOLD, 0.55) if self._is_shifted else PLANK, "actions"),
            ("Rub out", partial(setattr, self, "sent", Press("erase")), PLANK, "less"),
            ("Space", partial(self._type, " "), PLANK, "more"),
            ("Done", self.close, GO, "back"),
        )
        for place, (label, press, tint, button) in enumerate(keys):
            box = first.move(place * (first.w + SMALL_GAP), 0)
            widgets.button(label, box, press, tint=tint, shortcut=button if HINTS.pad else "")

    def _value(self) -> str:
        field = self.under.focused()
        return field.value if field else ""

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _type(self, letter: str) -> None:
        self.sent, self._is_shifted = Typed(letter), letter == " "
