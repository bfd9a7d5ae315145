"""What a human is asked under Rowdy rules: one panel for the whole turn, with tricks to click."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.squigiators.foresight import Run, dog_risk, run_at
from game.commentary.voice import listed
from game.rules.numerals import whole_percent as percent
from game.rules.squigiators.rowdy.events import Missile
from game.rules.squigiators.rowdy.lobs import scented
from game.rules.squigiators.rowdy.questions import NOTHING, PickThrow, PickTrick, Trick
from game.rules.squigiators.state import State
from game.scenes.show import Give, Prompt, Show
from game.scenes.squigiators.rowdy import forecast
from game.scenes.squigiators.rowdy.aims import Aim, LobAim, ProdAim, likeliest_prey
from game.scenes.squigiators.rowdy.props import MEAT
from game.scenes.squigiators.runs import dogs_aside, draw_run, label_run, reach_label
from game.scenes.squigiators.venue import Venue
from game.scenes.still_mouse import StillMouse
from game.stage.inputs import Click, Hover, Input
from game.stage.theme import CREAM, GOLD
from game.stage.widgets import GO, PLANK, Widgets, column


class Button(NamedTuple):
    label: str
    key: str
    press: Callable[[], object]
    note: str = ""
    icon: str = ""


class TrickPrompt(Prompt):
    """A handler begins at the list of tricks. Somebody in the stands begins with a puffball in his hand."""

    def __init__(self, show: Show[State], venue: Venue, question: PickTrick, give: Give) -> None:
        super().__init__(question.seat, "", "")
        self._show, self._venue, self._question, self._give = show, venue, question, give
        self.aim: Aim | None = None
        self._mouse = StillMouse()
        self._runs: list[Run] = []
        self._is_lured = False
        self._menu: list[Button] = []
        self._outlook = ""
        venue.camera.pull_back()
        if isinstance(question, PickThrow):
            self._lob("puffball")
        else:
            self._size_up(show.state)
            self._take_aim(None)

    def height(self) -> float:
        return len(self._buttons()) * (self._row() + 6) - 4

    def handle(self, given: Input) -> bool:
        self._mouse.notice(given)
        aim = self.aim
        if aim is None:
            return False
        if not isinstance(given, Click | Hover):
            return aim.steer(given)
        if not self._venue.camera.viewport.collidepoint(given.at):
            return False
        if isinstance(given, Hover):
            aim.point_at(given.at)
        elif not aim.takes_click(given.at):
            aim.point_at(given.at)
            self._play(aim.trick())
        return isinstance(given, Click)

    def update(self, seconds: float) -> None:
        if self.aim:
            if (mouse := self._mouse.at) is not None and self._venue.camera.viewport.collidepoint(mouse):
                self.aim.point_at(mouse)
            self.aim.update(seconds)
            self._take_aim(self.aim)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, self._row())), gap=6)
        for place, (label, key, press, note, icon) in enumerate(self._buttons()):
            widgets.button(
                label,
                rows(),
                press,
                note=note,
                icon=icon,
                tint=PLANK if place else GO,
                shortcut=key,
                focusable=self.aim is None,
                name=label.partition(" ×")[0],
            )

    def draw_on_field(self, widgets: Widgets) -> None:
        self._mouse.measure(widgets.canvas)
        if self.aim:
            self.aim.draw(widgets.canvas)
            return
        state = self._show.state
        start, labelled = state.position(self.seat), {}
        for run in self._runs:
            draw_run(widgets.canvas, self._venue, start, run, MEAT if self._is_lured else GOLD)
            labelled[reach_label(run) + ", past a dog" * bool(dog_risk(state, self.seat, run.end))] = run
        for label, run in labelled.items():  # runs that tie share a label, and no arrow crosses it
            label_run(widgets.canvas, self._venue, start, run, label, CREAM)

    def _size_up(self, state: State) -> None:
        seat, question, fighter = self.seat, self._question, state.fighters[self.seat]
        nearest, bait = state.nearest(seat), scented(state, seat)
        names = listed([self._show.seats[enemy].name for enemy in nearest])
        if bait:
            runs, self._is_lured = [forecast.run_to_bait(state, seat, bait)], True
            self._outlook = "Your squig smells bait, and will go for it" + " unless prodded" * bool(
                question.prey
            )
        else:
            runs = [run_at(state, seat, enemy) for enemy in nearest]
            self._outlook = (
                f"Left alone, your squig goes for {names if len(nearest) == 1 else 'one of the nearest'}"
            )
        self._outlook += "."
        if any(state.fighters[enemy].is_chewing for enemy in nearest) and not bait:
            self._outlook += " A squig with its mouth full cannot dodge or bite back."
        is_startled = state.pack.plight(seat).startled
        if is_startled:
            self._outlook += " Yours is startled, and strikes last."
        bites = "Arrives" if is_startled else "Bites"  # it may be sent flying before it can
        if state.pack.each:
            self._outlook += f" The odds are for a straight hop{dogs_aside(state)}."
        self._runs = [run for run in runs if run.gap > 100]
        hop = _chance(max(runs, key=Run.chance), "Eats" if bait else bites)
        self._menu = [Button("Let it hop", "", partial(self._play, NOTHING), hop, "squig")]
        if question.missiles:
            note = "Feed, or set a trap"
            self._menu.append(Button(f"Bait ×{fighter.bait}", "b", partial(self._lob, "bait"), note, "bait"))
        if question.prey:
            run = forecast.prodded_run(state, seat, likeliest_prey(state, question))
            note = _chance(run, bites) + ", aimed" * bool(run.chance())
            self._menu.append(Button(f"Prod ×{fighter.jabs}", "p", self._prod, note, "prod"))

    def _buttons(self) -> list[Button]:
        aim, question = self.aim, self._question
        if aim is None:
            return self._menu
        buttons = [Button(aim.label, "confirm", lambda: self._play(aim.trick()))]
        if isinstance(aim, ProdAim) and len(question.prey) > 1:
            buttons.append(Button("Next victim", "n", aim.next_prey))
        if isinstance(aim, LobAim):
            others = [missile for missile in question.missiles if missile != aim.missile]
            buttons += [Button(f"{each.title()} instead", "b", partial(self._lob, each)) for each in others]
        if isinstance(question, PickThrow):
            return [*buttons, Button("Just jeer", "s", partial(self._play, NOTHING))]
        return [*buttons, Button("Back", "back", partial(self._take_aim, None))]

    def _row(self) -> float:
        return 39 if self.aim else 58

    def _lob(self, missile: Missile) -> None:
        self._take_aim(LobAim(self._show, self._venue, self._question, missile))

    def _prod(self) -> None:
        self._take_aim(ProdAim(self._show, self._venue, self._question))

    def _take_aim(self, aim: Aim | None) -> None:
        self.aim = aim
        own = f"{self._show.seats[self.seat].name}'s turn"
        self.title, self.text = (aim.title, aim.text()) if aim else (own, self._outlook)

    def _play(self, trick: Trick) -> None:
        if self._question.refusal(trick):
            self._show.sound("refuse")
        else:
            self._give(trick)


def _chance(run: Run, verb: str) -> str:
    if not run.chance():
        return "Will fall short" if run.is_clear else "Blocked"
    return f"{verb} {percent(run.chance())}"
