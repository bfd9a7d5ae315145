"""Events: the only way a game's state changes, and all that a record holds."""

from collections.abc import Iterable, Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform

from game.engine.dice import Roll
from game.engine.frozen import frozen

S = TypeVar("S")


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happened. Subclasses are frozen dataclasses, stored under their `tag`.

    An event states results, and `apply` only copies them into the state. It consults no rule,
    so an old record looks the same after any rule is mended.
    """

    tag: ClassVar[str] = ""

    def __init_subclass__(cls, tag: str = "") -> None:
        cls.tag = tag
        frozen(cls)

    def apply(self, state: Any) -> Any:
        return state

    def audience(self) -> tuple[int, ...] | None:
        """The seats that may see this, or None for everyone."""
        return None


class Rolled(Event, tag="rolled"):
    roll: Roll
    faces: tuple[int, ...]
    total: int
    passed: bool | None = None
    chance: float | None = None
    """The chance of passing, as it stood before these dice fell."""
    replaces: tuple[int, ...] = ()
    """For a re-roll, the places in `faces` that are new."""
    spent: tuple[int, ...] = ()
    """The places that have been re-rolled so far, and may not be again."""

    def dice_used(self) -> int:
        return len(self.replaces or self.faces)

    def is_double(self) -> bool:
        return len(self.faces) == 2 and self.faces[0] == self.faces[1]

    def fresh(self) -> tuple[int, ...]:
        """The places that may still be re-rolled."""
        places = range(len(self.faces))
        return tuple([place for place in places if place not in self.spent] if self.spent else places)


class Chose(Event, tag="chose"):
    seat: int
    question: str
    answer: Any
    """Numbers, strings, None and tuples of them, so that a record holds it without knowing the question."""
    automatic: bool = False
    secret: bool = False

    def audience(self) -> tuple[int, ...] | None:
        return (self.seat,) if self.secret else None


class StepEnded(Event, tag="step_ended"):
    pass


class MatchEnded(Event, tag="match_ended"):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Notice(Event):
    """Something done to a match from outside its rules. It belongs to no step."""


class StepRestarted(Notice, tag="step_restarted"):
    """The open step of a resumed match no longer fitted the rules, so its events are void."""


class Undone(Notice, tag="undone"):
    """A player took back the last finished step, so its events are void, and so are the open step's."""


class SeatChanged(Notice, tag="seat_changed"):
    seat: int
    player: str


class TakenOver(Notice, tag="taken_over"):
    """The match branches here from another that it was copied from, and its dice come from a new seed."""

    seed: int


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    """Every storable kind of event that a module defines or imports."""
    kinds = vars(module).values()
    return tuple(kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Event) and kind.tag)


def is_visible(event: Event, seat: int | None) -> bool:
    """Whether `seat` may see the event. None is a shared screen, which sees only what is public."""
    audience = event.audience()
    return audience is None or seat in audience


def is_between_steps(events: Sequence[Event]) -> bool:
    """Whether these events stop before the first step, or just as one ends."""
    return not events or isinstance(events[-1], StepEnded)


def standing(events: Iterable[Event]) -> list[Event]:
    """The events that count: all but those of a step that was started afresh or taken back."""
    kept: list[Event] = []
    step_starts = [0]
    for event in events:
        if isinstance(event, Undone):
            step_starts.pop()
        else:
            kept.append(event)
        if isinstance(event, StepRestarted | Undone):
            kept[step_starts[-1] :] = [each for each in kept[step_starts[-1] :] if isinstance(each, Notice)]
        if isinstance(event, StepEnded):
            step_starts.append(len(kept))
    return kept


class Rewinder(Generic[S]):
    """For following events as they come: it winds the state back when a notice voids some."""

    def __init__(self, opening_state: S) -> None:
        self._step_starts = [opening_state]

    def after(self, state: S, event: Event) -> S:
        if isinstance(event, Undone):
            if len(self._step_starts) == 1:
                raise ValueError("there is no step to take back")
            self._step_starts.pop()
        elif isinstance(event, StepEnded):
            self._step_starts.append(state)
        return self._step_starts[-1] if isinstance(event, StepRestarted | Undone) else event.apply(state)


def apply_all(state: S, events: Iterable[Event]) -> S:
    for event in events:
        state = event.apply(state)
    return state
