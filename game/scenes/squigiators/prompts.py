"""What a human is asked: to let his squig go, and to break a tie."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.squigiators.foresight import after_hopping, dog_risk, run_at
from game.commentary.voice import counted, listed
from game.rules.geometry import inches
from game.rules.numerals import whole_percent
from game.rules.squigiators import questions as asked
from game.rules.squigiators.chances import exchange
from game.rules.squigiators.state import Body, State
from game.scenes.prompts import Choice, GoPrompt, ListPrompt
from game.scenes.show import Give, Show
from game.scenes.squigiators.duel import BossPrompt as BossPrompt
from game.scenes.squigiators.duel import KitPrompt as KitPrompt
from game.scenes.squigiators.runs import dogs_aside as dogs_aside
from game.scenes.squigiators.runs import draw_run, label_run, reach_label
from game.scenes.squigiators.venue import Venue
from game.stage.comfort import throb
from game.stage.focus import Control
from game.stage.inputs import Click, Input
from game.stage.theme import CREAM, GOLD
from game.stage.widgets import Widgets

percent = whole_percent


def _first_blow(state: State, seat: int) -> str:
    return "Startled, you strike last." if state.pack.plight(seat).startled else "You strike first."


class CuePrompt(GoPrompt):
    """The rules leave him no choice, so it shows what is about to happen."""

    def __init__(self, show: Show[State], venue: Venue, seat: int, go: Callable[[], None]) -> None:
        state, nearest = show.state, show.state.nearest(seat)
        is_boss, touched = state.fighters[seat].body is Body.BOSS, state.touching(seat)
        self._venue, self._start, self._set_going = venue, state.position(seat), go
        self._runs = [] if touched else [run_at(state, seat, enemy) for enemy in nearest]
        self._past_dogs = [run for run in self._runs if dog_risk(state, seat, run.end)]
        names = [show.seats[enemy].name for enemy in touched or nearest]
        if is_boss:
            text = f"Toe to toe with {names[0]}. {_first_blow(state, seat)}"
        elif touched:
            text = f"Locked with {listed(names)}. Only a double can bounce you out."
        elif len(nearest) > 1:
            text = f"{listed(names)} are equally near. Roll, then pick one."
        elif not self._runs[0].is_clear:
            text = f"{names[0]} is nearest, but a pillar is in the way."
        elif chance := self._runs[0].chance():
            how_often = f"{percent(chance)} of the time{dogs_aside(state)}"
            text = f"{names[0]} is nearest. A straight hop gets there {how_often}."
        else:
            text = f"{names[0]} is nearest, but out of reach this turn."
        super().__init__(seat, f"{show.seats[seat].name}'s turn", text, "Fight!" if touched else "Hop!", go)

    def handle(self, given: Input) -> bool:
        is_on_field = isinstance(given, Click) and self._venue.camera.viewport.collidepoint(given.at)
        if is_on_field:
            self._set_going()
        return is_on_field

    def draw_on_field(self, widgets: Widgets) -> None:
        for run in self._runs:
            draw_run(widgets.canvas, self._venue, self._start, run, GOLD)
            label_run(
                widgets.canvas,
                self._venue,
                self._start,
                run,
                reach_label(run) + ", past a dog" * (run in self._past_dogs),
                CREAM,
            )


class EnemyPrompt(ListPrompt):
    """One of several enemies, from the list or by a click on him."""

    def __init__(
        self, show: Show[State], venue: Venue, question: asked.PickPrey | asked.PickFoe, give: Give
    ) -> None:
        state, seat = show.state, question.seat
        self._length = question.length if isinstance(question, asked.PickPrey) else 0
        if set(question.options) <= set(state.touching(seat)):
            text = "Pick one to fight. You strike first, and he strikes back if he can."
            if state.pack.plight(seat).startled:
                text = f"Pick one to fight. {_first_blow(state, seat)}"
        else:
            text = f"They are equally near. Pick one to hop {inches(self._length)} at."
            text += " The odds leave out any dog on the way." * bool(state.pack.each)
        choices = [
            Choice(each, show.seats[each].name, _sizing_up(state, question, each))
            for each in question.options
        ]
        super().__init__(seat, f"{show.seats[seat].name}: which one?", text, choices, self._pick)
        self._state, self._venue, self._enemies, self._answer = state, venue, choices, give

    def _pick(self, enemy: int) -> None:
        """In a scrum the rules ask whom to go for and then whom to fight. One click answers both."""
        state, answers = self._state, [enemy]
        if self._length and enemy in state.touching(self.seat):
            touched = after_hopping(state, self.seat, enemy, self._length).touching(self.seat)
            if len(touched) > 1 and enemy in touched:
                answers.append(enemy)
        self._answer(*answers)

    def draw_on_field(self, widgets: Widgets) -> None:
        camera = self._venue.camera
        for seat, name, _, _ in self._enemies:
            assert isinstance(seat, int)
            enemy = self._venue.cast.gladiators[seat]
            at, radius = camera.to_screen(enemy.above(0.5)), enemy.size() * camera.inch * 0.72
            square = FRect(0, 0, 1.5 * radius, 1.5 * radius).move_to(center=at)
            if widgets.focus.add(
                Control(f"enemy {seat}", square, partial(self._pick, seat), focusable=False)
            ):
                widgets.focus.name = name
            is_lit = widgets.focus.name == name
            pulse = 2 * throb(self._venue.age * 6) * is_lit
            if is_lit and seat not in self._state.touching(self.seat):
                landing = after_hopping(self._state, self.seat, seat, self._length).position(self.seat)
                run = run_at(self._state, self.seat, seat)._replace(end=landing)
                draw_run(widgets.canvas, self._venue, self._state.position(self.seat), run, GOLD)
            widgets.canvas.ring(at, radius + pulse, GOLD if is_lit else CREAM, 4 if is_lit else 2)


def _sizing_up(state: State, question: asked.PickPrey | asked.PickFoe, enemy: int) -> str:
    wounds = counted(state.fighters[enemy].wounds, "wound")
    if isinstance(question, asked.PickPrey) and enemy not in state.touching(question.seat):
        run = run_at(state, question.seat, enemy)
        if not run.is_clear or run.gap > question.length:
            return f"{wounds}, {'out of reach' if run.is_clear else 'behind a pillar'}"
    kills, dies, _ = exchange(state, question.seat, enemy)
    return f"{wounds}. Kill {percent(kills)}, die {percent(dies)}"
