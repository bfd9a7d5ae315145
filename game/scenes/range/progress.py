"""How a player's eye is coming on, and who is on the range."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.match.eye import ROUND, Guess, RangeBook, average_miss
from game.scenes.cycling import cycled
from game.scenes.form import Form
from game.scenes.lineup import Chair, known_humans
from game.scenes.manager import SceneManager
from game.scenes.menu_parts import draw_board, draw_ground
from game.scenes.range import words
from game.scenes.range.plot import draw_days, draw_guesses
from game.stage.canvas import BODY, FIGURES, LABEL, SMALL, Canvas
from game.stage.theme import BLOOD, CREAM, FADED_INK, GAP, INK
from game.stage.widgets import GO, Widgets

LATELY = 3 * ROUND
"""How many guesses his eye and his bias are judged on."""


class ProgressScene(Form):
    is_menu = True

    def __init__(
        self,
        app: SceneManager,
        book: RangeBook,
        name: str,
        round_so_far: Sequence[Guess],
        go_on: Callable[[str | None], None],
    ) -> None:
        """`go_on` is told who guesses next, or None to leave the range."""
        super().__init__(app)
        self._book, self._name, self._round, self._go_on = book, name, round_so_far, go_on
        names = [name, *(eye.name for eye in reversed(book.players)), *known_humans(app.settings)]
        self._names = list(dict.fromkeys(book.of(each).name for each in names))
        self.chair = Chair(name, "human")
        self.is_by_day = False
        self.focus.name = "go on"

    @property
    def name(self) -> str:
        return self._book.of(self.chair.name.strip() or self._name).name

    def go_back(self) -> None:
        self._go_on(self._name)

    def submit(self) -> None:
        self.focus.name = "go on"

    def draw(self, widgets: Widgets) -> None:
        canvas, eye = widgets.canvas, self._book.of(self.name)
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1220, 692), f"{self.name}'s eye")
        self._draw_figures(canvas, FRect(room.topleft, (room.w, 118)), eye.recent(), eye.count)
        slate = FRect(room.x + 3, room.y + 132, room.w - 6, room.h - 132 - 66)
        if self.is_by_day:
            draw_days(canvas, slate, eye.days)
        else:
            draw_guesses(canvas, slate, eye)
        view = FRect(slate.right - 210, slate.y + 7, 202, 32)
        widgets.stepper("view", "Day by day" if self.is_by_day else "Guess by guess", view, self._switch_view)
        self._draw_buttons(widgets, FRect(room.x, room.bottom - 50, room.w, 48))

    def _draw_figures(self, canvas: Canvas, row: FRect, guesses: Sequence[Guess], count: int) -> None:
        lately = guesses[-LATELY:]
        this_round = self._round if self.name == self._name else ()
        cards = [
            ("This round", "No guesses", f"A round is {ROUND} spots."),
            ("Your eye", "Untried", "The dashed lines are the AI's eyes."),
            ("Your bias", *words.leaning(lately)),
        ]
        if this_round:
            miss, best = average_miss(this_round), sum(map(words.is_spot_on, this_round))
            note = f"{words.standing(miss)}.\nSpot on: {best}."
            cards[0] = (f"This round, {len(this_round)} of {ROUND}", f"{miss:.1%} out", note)
        if lately:
            miss = average_miss(lately)
            cards[1] = (
                f"Your eye, over {len(lately)} guesses" if len(lately) > 1 else "Your eye so far",
                f"{miss:.1%} out",
                f"{words.standing(miss)}.\nGuesses so far: {count:,}.",
            )
        width = (row.w + GAP) / len(cards)
        for place, (title, figure, note) in enumerate(cards):
            card = FRect(row.x + place * width, row.y, width - GAP, row.h)
            canvas.panel("hide", card)
            inner = card.inflate(-40, -22)
            canvas.text(title, FRect(inner.topleft, (inner.w, 20)), SMALL, FADED_INK, "centre")
            canvas.text(figure, FRect(inner.x, inner.y + 19, inner.w, 38), FIGURES, BLOOD, "centre")
            canvas.text(note, FRect(inner.x, inner.y + 56, inner.w, 40), BODY, INK, "centre")

    def _draw_buttons(self, widgets: Widgets, row: FRect) -> None:
        widgets.button("Leave", FRect(row.topleft, (140, row.h)), lambda: self._go_on(None))
        label = FRect(row.x + 190, row.y, 130, row.h)
        widgets.canvas.text("Who's guessing?", label, LABEL, CREAM, "right", outline=1)
        field = FRect(label.right + GAP, row.y + 2, 240, row.h - 4)
        widgets.text_field("name", self.chair.name, field, self.chair.rename)
        if len(self._names) > 1:
            others = FRect(field.right + GAP, field.y, 190, field.h)
            widgets.stepper("player", "Other players", others, self._step_player)
        is_midway = self.name == self._name and len(self._round) < ROUND
        onward = "Back to the range" if is_midway else "New round"
        box = FRect(row.right - 280, row.y, 280, row.h)
        widgets.button(onward, box, lambda: self._go_on(self.name), tint=GO, name="go on")

    def _step_player(self, step: int) -> None:
        current = self.name if self.name in self._names else self._names[0]
        self.chair.name = cycled(self._names, current, step)

    def _switch_view(self, _: int) -> None:
        self.is_by_day = not self.is_by_day
