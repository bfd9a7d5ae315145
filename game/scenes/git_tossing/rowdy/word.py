"""A secret word with the referee. A number key answers without showing anything."""

from functools import partial

from pygame import FRect, Vector2

from game.rules.geometry import inches
from game.rules.git_tossing.rowdy.gurund import gulp_roll
from game.rules.git_tossing.rowdy.questions import BRIBE, HaveAWord, Word
from game.rules.git_tossing.state import State
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import LABEL, Style
from game.stage.theme import LIVERIES
from game.stage.widgets import Widgets, column

_ROW, _GAP = 70, 6


class WordPrompt(Prompt):
    def __init__(self, show: Show[State], question: HaveAWord, give: Give) -> None:
        text = "Everyone hands the referee a sack. Choose one thing, in secret."
        if sum(map(show.is_human, show.state.seats)) > 1:
            text += " Number keys show nothing."
        super().__init__(question.seat, f"{show.seats[question.seat].name}: a quiet word", text)
        self._rows = [(word, *_describe(show, question, word)) for word in question.options]
        self._give = give

    def height(self) -> float:
        return len(self._rows) * (_ROW + _GAP) - _GAP

    def draw(self, widgets: Widgets, room: FRect) -> None:
        canvas, rows = widgets.canvas, column(FRect(room.topleft, (room.w, _ROW)), _GAP)
        for key, (word, label, note) in enumerate(self._rows, start=1):
            row = rows()
            widgets.button("", row, partial(self._give, word), shortcut=str(key), name=f"word {word}")
            mark = Vector2(row.x + 22, row.y + 19)
            if isinstance(word, int):
                canvas.badge(LIVERIES[word], mark, 22)
            else:
                canvas.icon("elf-meat" if word == BRIBE else "turnip", mark, 26)
            canvas.text(label, FRect(row.x + 39, row.y + 8, row.w - 48, 22), LABEL, outline=1)
            canvas.text(note, FRect(row.x + 11, row.y + 31, row.w - 45, 33), Style("plain", 13))


def _describe(show: Show[State], question: HaveAWord, word: Word) -> tuple[str, str]:
    state, seat = show.state, question.seat
    best, caught = state.best(seat), f"{float(1 - gulp_roll(seat).chance()):.0%}"

    def second_best(whose: int) -> str:
        return inches(sorted(git.score or 0 for git in state.gits if git.owner == whose)[-2])

    if isinstance(word, int):
        fined = inches(max(0, best - question.fine))
        note = f"Guilty: {caught} they fall to {second_best(word)}\nInnocent: you fall to {fined}"
        return f"Call out {show.seats[word].name}", note
    if word == BRIBE:
        raised = inches(best + question.bribe)
        note = f"You rise to {raised}. If called out,\n{caught} you fall to {second_best(seat)}"
        return f"Bribe: +{inches(question.bribe)}", note
    return "Keep quiet", f"You stay on {inches(best)}.\nYour accusers lose {inches(question.fine)}"
