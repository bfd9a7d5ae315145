"""A secret choice with the mouse, made while a rival watches the screen.

Whatever is pointed at can be seen, but which way the wheel turns cannot. So a choice is put as a run of
questions, with up for yes and down for no, and all of them are asked whatever the answers.
"""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.stage.canvas import HEADING, LABEL, SMALL, Canvas
from game.stage.comfort import COMFORT
from game.stage.hints import worded
from game.stage.inputs import Input, Wheel
from game.stage.theme import CREAM, FADED_INK, GAP, GOLD, INK

REST = 0.35
"""Seconds that the wheel must be still between answers, since one flick may be many notches."""


class Ballot:
    def __init__(self, choices: Sequence[Sequence[str]], done: Callable[..., None]) -> None:
        """Each choice lists its options. `done` gets the place of the one taken from each."""
        self._choices, self._done = choices, done
        self._asks = [(options, place) for options in choices for place in range(len(options) - 1)]
        self._answers: list[bool] | None = None
        self._still = 0.0

    def is_open(self) -> bool:
        return self._answers is not None

    def close(self) -> None:
        self._answers = None

    def update(self, seconds: float) -> None:
        self._still += seconds

    def handle(self, given: Input) -> bool:
        if not isinstance(given, Wheel):
            return False
        has_rested, self._still = self._still >= REST, 0
        if has_rested and self._answers is None:
            self._answers = []
        elif has_rested and self._answers is not None:
            self._answers.append(given.steps > 0)
            if len(self._answers) == len(self._asks):
                self._count(self._answers)
        return True

    def draw(self, canvas: Canvas, field: FRect) -> None:
        """At the foot of the field."""
        foot, width = (field.centerx, field.bottom - GAP), min(field.w - 2 * GAP, 460 * COMFORT.text_scale)
        tall = COMFORT.text_scale
        if self._answers is None:
            strip = FRect(0, 0, min(width, 380 * tall), 34 * tall).move_to(midbottom=foot)
            canvas.panel("iron", strip)
            words = worded("Being watched? Roll the wheel to choose unseen.")
            canvas.text(words, strip.inflate(-2 * GAP, -6), SMALL, CREAM, "centre")
            return
        card, (options, place) = (
            FRect(0, 0, width, 22 + 76 * tall).move_to(midbottom=foot),
            self._asks[len(self._answers)],
        )
        canvas.panel("hide", card)
        room = card.inflate(-3 * GAP, -1.5 * GAP)
        canvas.text(f"{options[place]}?", FRect(room.topleft, (room.w, 28 * tall)), HEADING, INK, "centre")
        ways = FRect(room.x, room.y + 28 * tall, room.w, 24 * tall)
        canvas.text("Wheel up for yes, down for no. It will not show.", ways, LABEL, INK, "centre")
        rule = f"{'Your first yes counts. ' * (len(options) > 2)}With no yes: {options[-1]}."
        canvas.text(rule, FRect(room.x, ways.bottom, room.w, 24 * tall), SMALL, FADED_INK, "centre")
        for number in range(len(self._asks)):
            at = (room.centerx + 20 * (number - (len(self._asks) - 1) / 2), card.top)
            canvas.disc(at, 8, INK)
            if number >= len(self._answers):
                canvas.disc(at, 5, GOLD if number == len(self._answers) else CREAM)

    def _count(self, answers: Sequence[bool]) -> None:
        left = iter(answers)
        taken = [[*(next(left) for _ in options[1:]), True].index(True) for options in self._choices]
        self.close()
        self._done(*taken)
