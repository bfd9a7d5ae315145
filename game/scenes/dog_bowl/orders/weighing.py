"""What the two halves of an order share: whatever is pointed at is weighed up, shown, and done by a click."""

from abc import abstractmethod
from collections.abc import Hashable
from functools import lru_cache

from pygame import FRect

from game.rules.contact import Disc
from game.rules.dog_bowl.moves import barriers
from game.rules.dog_bowl.paths import reach
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.yard import Yard
from game.scenes.dog_bowl.orders.chalk import Chalk, Polygons
from game.scenes.dog_bowl.orders.dogs import with_dogs
from game.scenes.dog_bowl.orders.panel import READOUT, Button, draw_readout
from game.scenes.dog_bowl.orders.plan import Plan
from game.scenes.dog_bowl.orders.pointing import TablePrompt
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Give, Show
from game.stage.theme import IRON, Colour
from game.stage.widgets import GO, Widgets


class WeighingPrompt(TablePrompt):
    def __init__(self, show: Show[State], venue: Venue, seat: int, state: State, give: Give) -> None:
        super().__init__(show, venue, seat, state, give)
        self._plans: dict[Hashable, Plan] = {}

    @abstractmethod
    def weigh(self) -> Plan: ...

    @abstractmethod
    def mode(self) -> Hashable:
        """All that `weigh` depends on, apart from the pointer."""

    @property
    def plan(self) -> Plan:
        """Worked out when it is first drawn, so once a frame at most, however fast the mouse goes."""
        key = (self.mode(), self.pointer)
        if key not in self._plans:
            self._plans[key] = with_dogs(self.state, self.weigh())
        return self._plans[key]

    def choose(self) -> None:
        if self.plan.action:
            self.answer(self.plan.action)
        else:
            self.refuse(self.plan.note)

    def go_button(self) -> Button:
        label = self.plan.label
        return Button(label or "Not there", "confirm", self.choose, GO if label else IRON, "go")

    def height(self) -> float:
        return READOUT + super().height()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        plan, box = self.plan, FRect(room.topleft, (room.w, READOUT))
        draw_readout(widgets.canvas, box, plan.headline, plan.gauges, plan.note, is_refusal=not plan.label)
        super().draw(widgets, room)


def draw_reach(chalk: Chalk, state: State, model: int, allowance: int, colour: Colour) -> None:
    chalk.area(_fans(state.yard, state.base(model), barriers(state, model), allowance), colour)


@lru_cache(maxsize=32)
def _fans(yard: Yard, base: Disc, enemies: tuple[Disc, ...], allowance: int) -> Polygons:
    return reach(yard, base, enemies, allowance).fans()
