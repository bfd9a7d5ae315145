"""What the two halves of an order share: whatever is pointed at is weighed up, shown, and done by a click."""

from abc import abstractmethod
from collections.abc import Hashable

from pygame import FRect

from game.rules.dog_bowl.state import State
from game.rules.geometry import Point
from game.scenes.dog_bowl.orders import previews, spadework
from game.scenes.dog_bowl.orders.chalk import DANGER, Chalk
from game.scenes.dog_bowl.orders.dogs import with_dogs
from game.scenes.dog_bowl.orders.panel import READOUT, Button, draw_readout
from game.scenes.dog_bowl.orders.plan import Plan
from game.scenes.dog_bowl.orders.pointing import TablePrompt
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Give, Show
from game.stage.canvas import Canvas
from game.stage.theme import IRON, Colour
from game.stage.widgets import GO, Widgets

_THINKING = Plan("Pacing it out…", "", label="Go")


class WeighingPrompt(TablePrompt):
    def __init__(self, show: Show[State], venue: Venue, seat: int, state: State, give: Give) -> None:
        super().__init__(show, venue, seat, state, give)
        self._plans: dict[Hashable, Plan] = {}
        self._shown: tuple[Hashable, Plan] = (None, _THINKING)
        self._job: tuple[Hashable, spadework.Steps] | None = None
        self._shift = spadework.Shift()
        self.spare_work: spadework.Steps = iter(())
        """Done in frames that have time left, for a choice that may come next."""
        venue.underlay = self._work_and_draw

    @abstractmethod
    def weigh(self) -> Plan: ...

    @abstractmethod
    def mode(self) -> Hashable:
        """All that `weigh` depends on, apart from the pointer."""

    def groundwork(self, point: Point) -> spadework.Steps:
        """Whatever will make weighing up that point quick."""
        return iter(())

    @property
    def plan(self) -> Plan:
        """For the very point, however long that takes. A click acts on this."""
        return self._plan_at(self.pointer)

    @property
    def shown(self) -> Plan:
        """What is drawn. It may be a few frames behind the pointer, so that no frame waits for a search."""
        mode, last = self._shown
        return self._plans.get((self.mode(), self.pointer)) or (last if mode == self.mode() else _THINKING)

    @property
    def labelled(self) -> Plan:
        return previews.as_suggestion(self.shown) if self.is_suggesting else self.shown

    def show_reach(self, chalk: Chalk, model: int, allowance: int, colour: Colour) -> None:
        """Once it has been worked out."""
        area = spadework.area(self.state, model, allowance)
        if area.polygons:
            chalk.area(area.polygons, colour, is_hatched=colour == DANGER)
        else:
            self._shift.work(area.steps)

    def _plan_at(self, point: Point) -> Plan:
        key = (self.mode(), point)
        if key not in self._plans:
            pointer, self.pointer = self.pointer, point
            self._plans[key] = with_dogs(self.state, self.weigh())
            self.pointer = pointer
        return self._plans[key]

    def _weigh_in_steps(self, point: Point) -> spadework.Steps:
        yield from self.groundwork(point)
        self._shown = self.mode(), self._plan_at(point)

    def _work_and_draw(self, canvas: Canvas) -> None:
        self._shift, mode = spadework.Shift(), self.mode()
        if plan := self._plans.get((mode, self.pointer)):
            self._shown, self._job = (mode, plan), None
        else:
            # A job outlasts the mouse's moving on, or nothing would be shown until the mouse stopped.
            if self._job is None or self._job[0] != mode:
                self._job = mode, self._weigh_in_steps(self.pointer)
            if self._shift.work(self._job[1]):
                self._job = None
        self.draw_under(Chalk(canvas, self.venue))
        if plan:
            self._shift.work(self.spare_work)

    def choose(self) -> None:
        if self.plan.action:
            self.answer(self.plan.action)
        else:
            self.refuse(self.plan.note)

    def go_button(self) -> Button:
        label = self.shown.label
        return Button(label or "Not there", "confirm", self.choose, GO if label else IRON, "go")

    def height(self) -> float:
        return READOUT + super().height()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        plan, box = self.shown, FRect(room.topleft, (room.w, READOUT))
        draw_readout(widgets.canvas, box, plan.headline, plan.gauges, plan.note, is_refusal=not plan.label)
        super().draw(widgets, room)


def draw_reach(chalk: Chalk, state: State, model: int, allowance: int, colour: Colour) -> None:
    """At once, however long the search takes."""
    area = spadework.area(state, model, allowance)
    for _ in area.steps:
        pass
    chalk.area(area.polygons, colour)
