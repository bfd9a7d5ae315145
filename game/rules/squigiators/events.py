"""What can happen in Squig-iators."""

from typing import Literal

from game.engine.events import Event
from game.engine.frozen import replace, replacer
from game.rules.contact import Swept as Swept
from game.rules.dogs.pack import Plight
from game.rules.geometry import Point
from game.rules.squigiators.state import Body, Fighter, Kit, State

Gait = Literal["hop", "walk", "charge"]

_fighter_at, _with_up = replacer(Fighter, "at"), replacer(State, "up")


class KitChosen(Event, tag="kit_chosen"):
    seat: int
    kit: Kit

    def apply(self, state: State) -> State:
        return replace(state, kit=self.kit)


class DroppedIn(Event, tag="dropped_in"):
    order: tuple[int, ...]
    marks: tuple[Point, ...]
    """In that order."""

    def apply(self, state: State) -> State:
        for seat, mark in zip(self.order, self.marks, strict=True):
            state = state.with_fighter(seat, at=mark)
        return replace(state, order=self.order)


class TurnBegan(Event, tag="turn_began"):
    seat: int

    def apply(self, state: State) -> State:
        return _with_up(state, self.seat)


class SetOff(Event, tag="set_off"):
    """A squig has its course."""

    seat: int
    prey: int | None
    """None on a double."""
    heading: int
    length: int


class Moved(Event, tag="moved"):
    """One straight leg of a move."""

    seat: int
    to: Point
    gait: Gait

    def apply(self, state: State) -> State:
        return state.with_fighter_as(self.seat, _fighter_at(state.fighters[self.seat], self.to))


class Bounced(Event, tag="bounced"):
    seat: int
    off: Literal["wall", "pillar"]
    normal: int
    """The heading straight away from what was hit."""
    left: int
    """Of the move."""


class FightBegan(Event, tag="fight_began"):
    seat: int
    foe: int
    is_fresh: bool
    """Whether this move made the contact."""

    def apply(self, state: State) -> State:
        return replace(state, dawdled=0) if state.dawdled else state


class Attacked(Event, tag="attacked"):
    """The dice that follow are for these blows."""

    seat: int
    striker: Body
    foe: int
    attacks: int
    strength: int
    is_braced: bool = False
    """The spear, meeting a new contact."""


class Wounded(Event, tag="wounded"):
    seat: int
    body: Body
    wounds_left: int
    by: int | None
    """None is the crowd, or a dog."""
    is_dog_bite: bool = False

    def apply(self, state: State) -> State:
        key = "rider_wounds" if self.body is Body.RIDER else "wounds"
        return state.with_fighter(self.seat, **{key: self.wounds_left})


class Unhurt(Event, tag="unhurt"):
    """An attack came to nothing."""

    seat: int
    thanks_to: Literal["miss", "hide", "shield"]
    is_rider: bool = False


class Fell(Event, tag="fell"):
    seat: int

    def apply(self, state: State) -> State:
        out = state.with_fighter(self.seat, at=None, rider_wounds=0)
        return replace(
            out, fallen=(*state.fallen, self.seat), pack=state.pack.with_plight(self.seat, Plight())
        )


class Dawdled(Event, tag="dawdled"):
    """The Big Boss's turn ended with no fight."""

    seat: int
    turns: int

    def apply(self, state: State) -> State:
        return replace(state, dawdled=self.turns)
