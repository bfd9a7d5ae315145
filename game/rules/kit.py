"""What a game tells the level editor: what can be placed, and which dials can be turned.

The editor works on a level as it is written, the dataclass of its file, since that may be unplayable for a
while. Measures here are the sheet's own: inches, or squares on a grid, from its top left corner.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.frozen import frozen, replace

W = TypeVar("W")
T = TypeVar("T")

Span = tuple[float, float]
"""The least and the most."""


@frozen
class Placeable:
    name: str
    label: str
    blurb: str
    """What it does in play, in a line."""
    size: tuple[float, float]
    """The width and depth of a new one."""
    widths: Span | None = None
    depths: Span | None = None
    """How it may be resized. None if not at all; a round one goes by `widths` alone."""
    is_round: bool = False
    is_single: bool = False
    """There is always just one, such as a ball."""
    layer: int = 0
    """Lower ones lie underneath."""


@frozen
class Piece:
    kind: Placeable
    x: float
    y: float
    """Its centre."""
    width: float
    depth: float
    extra: Any = None
    """Whatever else its game keeps with it. None on a new one."""


@frozen
class Sheet:
    """One board. A level has several if it is played in parts, such as drives."""

    width: float
    depth: float
    ground: str
    """With the size, all that the picture of the bare board depends on."""
    pieces: tuple[Piece, ...] = ()
    title: str = ""
    snap: float = 0.5
    is_grid: bool = False
    """Pieces fill whole squares, whether snapping is on or not."""


class Dial(NamedTuple, Generic[T]):
    label: str
    value: str
    turn: Callable[[int], T]
    """The thing as it is after one step, of -1 or 1."""
    page: str = "Board"
    """Dials of one page are shown together, eight at most."""


class Kit(ABC, Generic[W]):
    noun: str
    """What one level is called, as in "track"."""

    @abstractmethod
    def blank(self) -> W:
        """A new level, which is playable as it stands."""

    @abstractmethod
    def placeables(self, written: W) -> Sequence[Placeable]: ...

    @abstractmethod
    def sheets(self, written: W) -> Sequence[Sheet]: ...

    @abstractmethod
    def with_pieces(self, written: W, sheet: int, pieces: Sequence[Piece]) -> W:
        """With these in place of all that were on the sheet. It need not keep their order across kinds."""

    @abstractmethod
    def dials(self, written: W, sheet: int) -> Sequence[Dial[W]]: ...

    def piece_dials(self, written: W, piece: Piece) -> Sequence[Dial[Piece]]:
        return ()


def number_dial(
    label: str, value: float, span: Span, change: Callable[[Any], T], step: float = 1, form: str = "{:g}"
) -> Dial[T]:
    """It stops at the ends. A whole number stays one."""
    least, most = span
    return Dial(label, form.format(value), lambda way: change(min(max(value + way * step, least), most)))


def choice_dial(label: str, value: Any, choices: Sequence[Any], change: Callable[[Any], T]) -> Dial[T]:
    """It goes round."""
    words = {True: "Yes", False: "No"}[value] if isinstance(value, bool) else str(value).replace("-", " ")
    place = choices.index(value) if value in choices else 0
    return Dial(
        label, words[:1].upper() + words[1:], lambda way: change(choices[(place + way) % len(choices)])
    )


def setter(thing: T, key: str) -> Callable[[Any], T]:
    """The `change` of a dial that sets one field of a dataclass."""
    return lambda value: replace(thing, **{key: value})  # type: ignore[type-var]
