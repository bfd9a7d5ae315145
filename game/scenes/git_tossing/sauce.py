"""The sauce jar. Its holder clicks it whenever he likes, and it goes on the next rival's git."""

from functools import partial

from pygame import FRect, Vector2

from game.rules.git_tossing.questions import UseSauce
from game.rules.git_tossing.rolls import sauce_test
from game.rules.git_tossing.state import Advantage, State
from game.rules.git_tossing.terms import ROUNDS
from game.rules.numerals import whole_percent
from game.scenes.git_tossing.lapse import Lapse
from game.scenes.show import Give, Prompt, Show
from game.stage.comfort import throb
from game.stage.focus import Control
from game.stage.inputs import Input
from game.stage.theme import CREAM, GOLD, INK, LIVERIES
from game.stage.widgets import GO, Widgets

KEYS = "jkli"
AI_PATIENCE = 4.0
"""Seconds that an AI thrower waits. It takes no quick hand, as the jar can be opened beforehand."""


class Jars:
    def __init__(self, show: Show[State]) -> None:
        self.armed: set[int] = set()
        self.waved_on: tuple[int, int] | None = None
        """The contest and toss that the humans have let go ahead."""
        self._show = show

    def can_be_opened(self, seat: int) -> bool:
        return self._show.is_human(seat) and self._show.state.ogres[seat].has_sauce

    def key(self, seat: int) -> str:
        """It stays his when another's jar is spent, so that one press too many opens nobody else's."""
        state = self._show.state
        owners = [
            each for each in state.seats if self._show.is_human(each) and state.has(each, Advantage.SAUCE)
        ]
        return KEYS[owners.index(seat)]

    def toggle(self, seat: int) -> None:
        self.armed ^= {seat}

    def draw_jar(self, widgets: Widgets, square: FRect, seat: int, tip: str) -> None:
        key, canvas = self.key(seat), widgets.canvas
        control = Control(
            f"jar {seat} {square.w}",
            square,
            partial(self.toggle, seat),
            shortcut=key,
            focusable=False,
            tip=tip,
            label=f"{self._show.seats[seat].name}'s sauce",
            owner=LIVERIES[seat],
        )
        lit = widgets.focus.add(control)
        canvas.disc(square.center, square.w * 0.56, INK)
        canvas.disc(
            square.center, square.w * 0.5, GOLD if seat in self.armed else CREAM if lit else (150, 110, 60)
        )
        hop = abs(throb(self._show.app.clock * 4)) * square.w / 12
        canvas.icon("sauce", Vector2(square.center) - (0, hop), square.w)
        widgets.key_cap(key, Vector2(square.bottomright) + ((11, -12) if square.w < 40 else (0, -6)))


class SaucePrompt(Prompt):
    """Not a dialog: a human thrower just rolls when he is ready, and an AI pauses for a moment."""

    def __init__(self, show: Show[State], jars: Jars, question: UseSauce, give: Give) -> None:
        rivals = show.state.clockwise_from(question.thrower)[1:]
        holders = [
            f"{show.seats[seat].name} ({jars.key(seat).upper()})"
            for seat in rivals
            if jars.can_be_opened(seat)
        ]
        thrower = show.seats[question.thrower].name
        eats = 1 - sauce_test(show.state, question.thrower).chance()
        text = (
            f"{' or '.join(holders)} may click the jar to sauce the git: "
            f"{whole_percent(eats)} that {thrower} eats him, for 0."
        )
        super().__init__(question.thrower, f"{thrower} to toss", text)
        self._jars, self._holder, self._give = jars, question.seat, give
        self._toss = (show.state.contest, len(show.state.gits))
        self._label = "Roll" if show.is_human(question.thrower) else "Not now"
        # A jar is often being saved for the last round, after which it is worth nothing.
        is_last_round = sum(git.owner == question.thrower for git in show.state.gits) >= ROUNDS
        lapses = show.app.settings.timers and not show.is_human(question.thrower) and not is_last_round
        self._lapse = Lapse(AI_PATIENCE, lapses)

    def height(self) -> float:
        return 60

    def handle(self, given: Input) -> bool:
        self._lapse.notice(given)
        return False

    def update(self, seconds: float) -> None:
        if self._holder in self._jars.armed:
            self._jars.toggle(self._holder)
            self._give(True)
        elif (
            self._jars.armed - {self.seat}
            or self._jars.waved_on == self._toss
            or self._lapse.runs_out(seconds)
        ):
            self._wave_on()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        jar = FRect(room.x + 2, room.y + 3, 54, 54)
        self._jars.draw_jar(widgets, jar, self._holder, "")
        self._lapse.is_held = jar.collidepoint(widgets.focus.pointer)
        button = FRect(room.x + 72, room.y + 6, room.w - 72, 46)
        widgets.button(self._label, button, self._wave_on, tint=GO, shortcut="confirm", focusable=False)
        self._lapse.draw(widgets, button)

    def _wave_on(self) -> None:
        self._jars.waved_on = self._toss
        self._give(False)
