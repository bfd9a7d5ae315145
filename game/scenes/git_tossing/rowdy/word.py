"""A secret word with the referee. A number key answers without showing anything."""

from functools import partial

from pygame import FRect, Vector2

from game.rules.geometry import inches
from game.rules.git_tossing.rowdy.gurund import gulp_roll
from game.rules.git_tossing.rowdy.questions import BRIBE, HaveAWord, Word
from game.rules.git_tossing.state import State
from game.rules.numerals import whole_percent
from game.scenes.ballot import Ballot
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import LABEL, Style
from game.stage.inputs import Input, Press
from game.stage.theme import LIVERIES
from game.stage.widgets import GO, Widgets, column

_ROW, _GAP = 70, 6


class WordPrompt(Prompt):
    def __init__(self, show: Show[State], question: HaveAWord, give: Give) -> None:
        order = show.state.order
        self._is_watched = any(map(show.is_human, order[order.index(question.seat) + 1 :]))
        text = "Everyone hands Gurund, the referee, a sack. Choose one thing, in secret."
        if self._is_watched:
            text = "Choose one, in secret: press its number, or click it while the others look away."
        super().__init__(question.seat, f"{show.seats[question.seat].name}: a quiet word", text)
        self._rows = [(word, *_describe(show, question, word)) for word in question.options]
        self._give = give
        self._packed: Word | None = None
        self._camera = show.current_place().camera
        labels = [label for _, label, _ in self._rows]
        self._ballot = Ballot([labels], lambda place: give(question.options[place]))
        self._has_ballot = self._is_watched and len(labels) > 1

    def height(self) -> float:
        return len(self._rows) * (_ROW + _GAP) - _GAP

    def handle(self, given: Input) -> bool:
        for key, (word, _, _) in enumerate(self._rows, start=1):
            if isinstance(given, Press) and given.key == str(key):
                self._give(word)
                return True
        return self._has_ballot and self._packed is None and self._ballot.handle(given)

    def update(self, seconds: float) -> None:
        self._ballot.update(seconds)

    def draw_on_field(self, widgets: Widgets) -> None:
        if self._has_ballot and self._packed is None:
            self._ballot.draw(widgets.canvas, self._camera.viewport)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        if self._packed is None:
            self._draw_choices(widgets, room)
            return
        # Always in the same place, or the pointer would be left on his choice for the next player to see.
        rows = column(FRect(room.topleft, (room.w, 46)), _GAP)
        hand_over, unpack = partial(self._give, self._packed), partial(self._pack, None)
        widgets.button("Hand it over", rows(), hand_over, tint=GO, shortcut="confirm", focusable=False)
        widgets.button("Change it", rows(), unpack, shortcut="c", focusable=False)
        widgets.canvas.icon("sack", (room.centerx, (rows().y + room.bottom) / 2), 96)

    def _pack(self, word: Word | None) -> None:
        self._packed = word
        self._ballot.close()

    def _draw_choices(self, widgets: Widgets, room: FRect) -> None:
        choose = self._pack if self._is_watched else self._give
        canvas, rows = widgets.canvas, column(FRect(room.topleft, (room.w, _ROW)), _GAP)
        for key, (word, label, note) in enumerate(self._rows, start=1):
            row = rows()
            widgets.button("", row, partial(choose, word), shortcut=str(key), name=f"word {word}")
            mark = Vector2(row.x + 22, row.y + 19)
            if isinstance(word, int):
                canvas.badge(LIVERIES[word], mark, 22)
            else:
                canvas.icon("elf-meat" if word == BRIBE else "turnip", mark, 26)
            canvas.text(label, FRect(row.x + 39, row.y + 8, row.w - 74, 22), LABEL, outline=1)
            canvas.text(note, FRect(row.x + 11, row.y + 31, row.w - 45, 33), Style("plain", 13))


def _describe(show: Show[State], question: HaveAWord, word: Word) -> tuple[str, str]:
    state, seat = show.state, question.seat
    best, caught = state.best(seat), whole_percent(1 - gulp_roll(seat).chance())

    def second_best(whose: int) -> str:
        return inches(sorted(git.score or 0 for git in state.gits if git.owner == whose)[-2])

    if isinstance(word, int):
        fined = inches(max(0, best - question.fine))
        note = f"Guilty: {caught} they fall to {second_best(word)}\nInnocent: you fall to {fined}"
        return f"Call out {show.seats[word].name}", note
    if word == BRIBE:
        raised = inches(best + question.bribe)
        note = f"You rise to {raised}\nCalled out: {caught} fall to {second_best(seat)}"
        return f"Bribe: +{inches(question.bribe)}", note
    return "Keep quiet", f"You stay on {inches(best)}\nYour accusers lose {inches(question.fine)}"
