"""A round on the range: judge a spot, guess, and see it paced out."""

from contextlib import suppress
from datetime import date
from random import Random

from pygame import FRect

from game.match.eye import LONGEST_GUESS, ROUND, Guess, average_miss
from game.match.minigame import Minigame
from game.rules.geometry import INCH, inches
from game.rules.git_tossing.questions import GUESS_STEP
from game.scenes.lineup import usual_human
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_seat_face
from game.scenes.playback import SPEEDS
from game.scenes.range import words
from game.scenes.range.butts import Butts
from game.scenes.range.plot import draw_mark
from game.scenes.range.progress import ProgressScene
from game.stage.beds import Ambience
from game.stage.canvas import BODY, HEADING, LABEL, SMALL, Canvas, Style
from game.stage.hints import worded
from game.stage.inputs import Click, Input, Press, Typed, Wheel
from game.stage.theme import CREAM, FADED_CREAM, FADED_INK, GAP, GOLD, INK, SMALL_GAP
from game.stage.timeline import Beat, Timeline
from game.stage.widgets import GO, Widgets
from game.storage.levels import find_level
from game.storage.range_book import RangeFile

SIDE = 310
FIRST_GUESS = LONGEST_GUESS // 2
_STEPS = {"right": 1, "more": 1, "left": -1, "less": -1, "up": 4, "down": -4}
_ASKING_HEIGHT = 252


class RangeScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager, game: Minigame, rng: Random | None = None) -> None:
        super().__init__(app)
        self._rng = rng or Random()
        level = find_level(game, game.default_level)
        self._state = game.rules.start(game.agree_terms(game.players[0], level, {}, ()))
        self._file = RangeFile(app.notify)
        self._file.refresh()
        regulars = self._file.kept.players
        self.name = regulars[-1].name if regulars else usual_human(app.settings, game).name
        self.round: list[Guess] = []
        self._timeline = Timeline()
        self._viewport = FRect()
        self._set_out()

    def begin_round(self, name: str) -> None:
        self.name, self.round = name, []
        self._set_out()

    def handle(self, given: Input) -> None:
        if self._called is None and self._change_guess(given):
            self.acknowledge(given)
            return
        if isinstance(given, Click) and self._called and self._viewport.collidepoint(given.at):
            self._go_on()
        else:
            super().handle(given)

    def is_still(self) -> bool:
        return self is not self.app.scenes[-1] or not self._pacing

    def update(self, seconds: float) -> None:
        self._timeline.step = seconds * SPEEDS[self.app.settings.speed]
        if self._pacing and next(self._pacing, "done") == "done":
            self._settle()
        self.butts.update(self._timeline.step)

    def ambience(self) -> Ambience:
        return Ambience("git-tossing")

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        room = FRect(canvas.rect.right - SIDE - GAP, GAP, SIDE, canvas.rect.h - 2 * GAP)
        self._viewport = FRect(GAP, GAP, room.x - 2 * GAP, room.h)
        self.butts.draw(canvas, self._viewport, None)
        bar = FRect(room.topleft, (128, 38))
        widgets.button("Leave", bar, self.go_back, shortcut="back", focusable=False)
        rest = FRect(bar.right + SMALL_GAP, bar.y, room.w - bar.w - SMALL_GAP, bar.h)
        widgets.button("Progress", rest, self._show_progress, shortcut="p", focusable=False)
        self._draw_card(canvas, FRect(room.x, bar.bottom + SMALL_GAP, SIDE, 390))
        panel = FRect(room.x, room.bottom - _ASKING_HEIGHT, SIDE, _ASKING_HEIGHT)
        canvas.panel("hide", panel)
        inner = panel.inflate(-40, -32)
        if self._called is None:
            self._draw_question(widgets, inner)
        else:
            self._draw_answer(widgets, inner, self._called)

    def _draw_card(self, canvas: Canvas, card: FRect) -> None:
        canvas.panel("wood", card)
        room = card.inflate(-36, -28)
        draw_seat_face(canvas, FRect(room.topleft, (50, 50)), "ogre-1", 0)
        canvas.text(self.name, FRect(room.x + 62, room.y, room.w - 62, 28), HEADING, outline=1)
        told = self.round[: -1 if self._pacing else None]
        about = f"Average miss {average_miss(told):.1%}" if told else "On the range"
        canvas.text(about, FRect(room.x + 62, room.y + 28, room.w - 62, 22), BODY, GOLD)
        for x, title in ((30, "Guess"), (92, "Paced")):
            canvas.text(title, FRect(room.x + x, room.y + 57, 58, 18), SMALL, FADED_CREAM, "right")
        for number in range(ROUND):
            row = FRect(room.x, room.y + 77 + 28.5 * number, room.w, 26)
            canvas.panel("slot", row)
            if number == len(self.round) - (self._called is not None):
                canvas.frame(row.inflate(2, 2), GOLD, 2, 6)
            canvas.text(str(number + 1), FRect(row.x + 4, row.y, 22, row.h), SMALL, FADED_CREAM, "right")
            if number < len(told):
                guess = told[number]
                for x, length in ((30, guess.guess), (92, guess.distance)):
                    canvas.text(inches(length), FRect(row.x + x, row.y, 58, row.h), BODY, CREAM, "right")
                draw_mark(canvas, (row.x + 168, row.centery), guess, 6)
                verdict = FRect(row.x + 180, row.y, row.w - 186, row.h)
                canvas.text(words.verdict(guess), verdict, BODY, words.colour_of(guess), "right")

    def _draw_question(self, widgets: Widgets, room: FRect) -> None:
        canvas, board = widgets.canvas, self._state.board
        canvas.text("How far is it?", FRect(room.topleft, (room.w, 28)), HEADING, INK)
        task = f"From the gold dot to the cross. The field is {inches(board.width)} by {inches(board.depth)}."
        canvas.text(task, FRect(room.x, room.y + 30, room.w, 40), BODY, INK, top=True)
        guess = FRect(room.x, room.y + 78, room.w, 38)
        widgets.stepper("guess", f"Guess {inches(self.guess)}", guess, self._step, focusable=False)
        bar = FRect(room.x, guess.bottom + 3, room.w, 26)
        widgets.slider("guess bar", self.guess / LONGEST_GUESS, bar, self._slide)
        hint = worded("Drag, use the arrows, or type it.")
        canvas.text(hint, FRect(room.x, bar.bottom, room.w, 22), SMALL, FADED_INK, "centre")
        self._draw_button(widgets, room, "Pace it out")

    def _draw_answer(self, widgets: Widgets, room: FRect, guess: Guess) -> None:
        canvas = widgets.canvas
        sign = FRect(room.topleft, (room.w, 70))
        canvas.panel("iron", sign)
        if self._pacing:
            canvas.text("Pacing…", sign, Style("heading", 30), CREAM, "centre", outline=1.5)
            facts = f"You guessed {inches(guess.guess)}."
        else:
            colour = words.colour_of(guess)
            canvas.text(words.verdict(guess), sign, Style("bold", 36), colour, "centre", outline=2)
            facts = f"You guessed {inches(guess.guess)}, and it is {inches(guess.distance)}."
            facts += f"\nThat is {abs(guess.error):.1%} out."
        canvas.text(facts, FRect(room.x, sign.bottom + GAP, room.w, 76), LABEL, INK, "centre")
        onward = "Next spot" if len(self.round) < ROUND else "How did I do?"
        self._draw_button(widgets, room, "Skip" if self._pacing else onward)

    def _draw_button(self, widgets: Widgets, room: FRect, label: str) -> None:
        box = FRect(room.x, room.bottom - 46, room.w, 46)
        widgets.button(label, box, self._go_on, tint=GO, shortcut="confirm", focusable=False)

    def _set_out(self) -> None:
        self.butts = Butts(self._state, self._rng)
        self.guess, self._typed = FIRST_GUESS, ""
        self._called: Guess | None = None
        self._pacing: Beat | None = None
        self.app.guard.raise_at(self.app.clock)

    def _change_guess(self, given: Input) -> bool:
        match given:
            case Press(key) if key in _STEPS:
                self._step(_STEPS[key])
            case Wheel(steps):
                self._step(1 if steps > 0 else -1)
            case Typed(text) if text.isdecimal() or text in (".", ","):
                self._type(self._typed + text.replace(",", "."), or_else=text)
            case Press("erase"):
                self._type(self._typed[:-1])
            case _:
                return False
        return True

    def _type(self, typed: str, or_else: str = "") -> None:
        """A digit that cannot go on the end of the number starts another."""
        self._typed = ""
        for text in (typed, or_else):
            with suppress(ValueError):
                if float(text) * INCH <= LONGEST_GUESS and len(text.partition(".")[2]) < 2:
                    self._slide(float(text) * INCH / LONGEST_GUESS)
                    self._typed = text
                    return

    def _step(self, steps: int) -> None:
        self.guess, self._typed = min(max(self.guess + steps * GUESS_STEP, GUESS_STEP), LONGEST_GUESS), ""

    def _slide(self, share: float) -> None:
        self._step(round((share * LONGEST_GUESS - self.guess) / GUESS_STEP))

    def _go_on(self) -> None:
        if self._called is None:
            self._call()
        elif self._pacing:
            self._skip()
        elif len(self.round) < ROUND:
            self._set_out()
        else:
            self._show_progress()

    def _call(self) -> None:
        """It is kept before it is paced out, so leaving cannot lose a bad one."""
        guess, name, today = Guess(self.guess, self.butts.distance), self.name, date.today()
        self._file.change(lambda book: book.with_guess(name, guess, today))
        self.round.append(guess)
        self._called, self._timeline = guess, Timeline()
        self._pacing = self.butts.pace_out(guess, self._timeline, self._sound)
        if self.app.settings.speed == "instant":
            self._skip()

    def _skip(self) -> None:
        self._timeline.skipping = True
        for _ in self._pacing or ():
            self.butts.update(self._timeline.skipped)
            self._timeline.skipped = 0
        self._settle()

    def _settle(self) -> None:
        assert self._called
        self._pacing = None
        self.app.speaker.play(self.butts.settle(self._called, self._file.kept.of(self.name).count))
        self.app.guard.raise_at(self.app.clock)

    def _sound(self, name: str) -> None:
        if not self._timeline.skipping:
            self.app.speaker.play(name)

    def _show_progress(self) -> None:
        if self._pacing:
            self._skip()
        self._file.refresh()
        self.app.push(ProgressScene(self.app, self._file.kept, self.name, self.round, self._come_back))
        self.app.guard.raise_at(self.app.clock)

    def _come_back(self, name: str | None) -> None:
        if name is None:
            self.app.leave(self)
            return
        self.app.pop()
        if name != self.name or len(self.round) == ROUND:
            self.begin_round(name)
