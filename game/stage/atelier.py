"""Worker processes that paint for the window, so that nothing slow happens inside a frame.

Drawing that is `patient` orders what is slow and shows a stand-in until it comes. All other drawing, and
all drawing with no worker, paints on the spot, so exports and tests get finished pictures.
"""

import pickle
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

import pygame

from game.match.workers import start_worker
from game.stage.keeping import on_leaving
from game.stage.painter import CARRY_ON, REST, work
from game.stage.parcels import blank as blank
from game.stage.parcels import unpack
from game.stage.shelf import Shelf

T = TypeVar("T")

UNPACKING_SECONDS = 0.001
_RETRACED_FRAMES = 4
"""A panel asks for its pictures at least this often."""


class Urgency(IntEnum):
    """An order lapses unless it is repeated each frame, except one that is `AHEAD` of need."""

    BARE = 0
    """There is nothing much to show in its place."""
    WANTED = 1
    EXTRA = 2
    """For a spectator, who must not keep the players waiting."""
    AHEAD = 3


_MOST_IN_HAND = {Urgency.BARE: 16, Urgency.WANTED: 6, Urgency.EXTRA: 4, Urgency.AHEAD: 2}
"""An order is sent only while fewer are on their way. The rest wait here, where urgent ones pass them."""


class _Order(NamedTuple):
    job: Callable[[], Any]
    take: Callable[[Any], object]
    urgency: Urgency


class Atelier:
    """One worker. If it `is_casual` it is there only while it has orders, which gives its memory back."""

    def __init__(self, is_casual: bool = False) -> None:
        self.is_open = False
        self._is_casual = is_casual
        self._is_resting = self._has_failed = False
        self._pipe: Any = None
        self._waiting: dict[Hashable, _Order] = {}
        self._sent: dict[Hashable, _Order] = {}
        self._unpacking: Iterator[None] | None = None

    def open(self) -> None:
        self.is_open = True
        if not self._is_casual and not self._pipe:
            self._hire()

    def close(self) -> None:
        self.is_open, self._waiting, self._sent, self._unpacking = False, {}, {}, None
        self._has_failed = False
        self._dismiss()

    def start_afresh(self) -> None:
        """With a new worker, who has none of the old one's orders, chores or memory. That one may be dead."""
        if self.is_open or self._has_failed:
            self.close()
            self.open()

    def is_busy(self) -> bool:
        return bool(self._waiting or self._sent)

    def has_gaps(self) -> bool:
        """Whether anything that has no stand-in is still to come."""
        return any(order.urgency is Urgency.BARE for order in (*self._waiting.values(), *self._sent.values()))

    def order(
        self,
        key: Hashable,
        job: Callable[[], T],
        take: Callable[[T], object],
        urgency: Urgency = Urgency.WANTED,
    ) -> None:
        """`job` must pickle, and so must what it makes, surfaces apart. `take` is given that in `tend`.

        If `take` is a generator, its steps are spread over frames as the unpacking is.
        """
        if key not in self._sent:
            self._waiting[key] = _Order(job, take, urgency)

    def order_chore(self, key: Hashable, chore: Callable[[], Iterator[None]]) -> None:
        """For the worker to do a step at a time, when it has nothing else."""
        self.order(key, chore, lambda _: None, Urgency.AHEAD)

    def rest(self) -> None:
        """Instead of `tend`. The worker finishes its orders, but leaves its chores for now."""
        if self._pipe and not self._is_resting:
            self._is_resting = True
            with suppress(OSError):
                self._pipe.send(REST)

    def tend(self, is_late: bool = False) -> None:
        """Once a frame, after drawing. A frame that `is_late` sends its orders, but unpacks nothing."""
        try:
            if self._is_resting and self._pipe:
                self._pipe.send(CARRY_ON)
            self._is_resting = False
            if not is_late:
                self._collect()
            if self._is_casual and not self.is_busy():
                self._dismiss()
            self._send()
        except (OSError, EOFError, pickle.PicklingError):
            # For now all is painted on the spot, where a job that failed will fail in plain sight.
            self.close()
            self._has_failed = True

    def _hire(self) -> None:
        try:
            _, self._pipe = start_worker(work)
        except OSError:
            self.close()

    def _dismiss(self) -> None:
        if self._pipe:
            self._pipe.close()
            self._pipe = None

    def _send(self) -> None:
        if self._waiting and not self._pipe:
            self._hire()
        waiting = sorted(self._waiting.items(), key=lambda pair: pair[1].urgency)
        self._waiting = {}
        for key, order in waiting:
            if len(self._sent) < _MOST_IN_HAND[order.urgency]:
                self._pipe.send(order.job)
                self._sent[key] = order
            elif order.urgency is Urgency.AHEAD:
                self._waiting[key] = order

    def _collect(self) -> None:
        until = perf_counter() + UNPACKING_SECONDS
        while self._sent and (self._unpacking or self._pipe.poll()):
            self._unpacking = self._unpacking or self._unpack(self._pipe.recv())
            if next(self._unpacking, "done") == "done":
                self._unpacking = None
            if perf_counter() > until:
                return

    def _unpack(self, parcel: Path) -> Iterator[None]:
        made = yield from unpack(parcel)
        key = next(iter(self._sent))
        self._waiting.pop(key, None)
        order = self._sent.pop(key)
        if isinstance(steps := order.take(made), Generator):
            self._sent = {key: order, **self._sent}  # or it would be ordered again meanwhile
            try:
                yield from steps
            finally:
                self._sent.pop(key, None)


FIGURE_PAINTER = Atelier()
"""For figures, panels and whatever else is wanted within a few frames."""
GROUND_PAINTER = Atelier(is_casual=True)
_PAINTERS = (FIGURE_PAINTER, GROUND_PAINTER)
_pictures: Shelf[pygame.Surface] = Shelf(12)
on_leaving(_pictures.clear)
_likenesses: Shelf[tuple[pygame.Surface, int]] = Shelf(8)


@dataclass
class _Pace:
    frame_number: int = 0
    is_patient: bool = False
    bare_until: int = -1
    lacking_until: int = -1


_pace = _Pace()


def open_all() -> None:
    for painter in _PAINTERS:
        painter.open()


def close_all() -> None:
    for painter in _PAINTERS:
        painter.close()


def tend_all(is_late: bool = False) -> None:
    _pace.frame_number += 1
    for painter in _PAINTERS:
        painter.tend(is_late)


def rest_all() -> None:
    for painter in _PAINTERS:
        painter.rest()


def is_busy() -> bool:
    """Whether a stand-in may yet give way to the real thing."""
    return any(painter.is_busy() for painter in _PAINTERS)


def is_patient() -> bool:
    return _pace.is_patient and FIGURE_PAINTER.is_open and GROUND_PAINTER.is_open


@contextmanager
def patient() -> Iterator[None]:
    """For drawing that is done afresh each frame, so that no stand-in is kept."""
    before, _pace.is_patient = _pace.is_patient, True
    try:
        yield
    finally:
        _pace.is_patient = before


def frame_number() -> int:
    return _pace.frame_number


def note_bare_stage() -> None:
    _pace.bare_until = _pace.frame_number + 1


def is_stage_bare() -> bool:
    """Whether the last frame lacked its ground or a player, so that play should wait."""
    return GROUND_PAINTER.is_open and _pace.frame_number <= _pace.bare_until


def lacks_pictures() -> bool:
    """Whether a `picture` has just been asked for in vain. Figures are left out: moving ones always lag."""
    return FIGURE_PAINTER.is_open and _pace.frame_number <= _pace.lacking_until


def painter_key(paint: Callable[..., pygame.Surface]) -> Hashable:
    """Equal for two `partial`s that paint alike."""
    return (paint.func, paint.args, *paint.keywords.items()) if isinstance(paint, partial) else paint


def picture(paint: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface | None:
    """What `paint` makes, or in patient drawing None until that has come. `paint` may be a `partial`."""
    if not is_patient():
        return paint(*arguments)
    key = (painter_key(paint), arguments)
    found = _pictures.get(key)
    if found is None:
        job = partial(paint, *arguments)
        FIGURE_PAINTER.order(key, job, lambda made: _pictures.put(key, made, made), Urgency.BARE)
        _pace.lacking_until = _pace.frame_number + _RETRACED_FRAMES
    return found


def picture_or_like(
    kind: Hashable, size: int, paint: Callable[..., pygame.Surface], *arguments: Hashable
) -> pygame.Surface | None:
    """As `picture`, but until it comes the last of its `kind` is scaled to stand in, if there was one."""
    if found := picture(paint, *arguments):
        if is_patient():
            _likenesses.put(kind, (found, size), found)
        return found
    like = _likenesses.get(kind)
    return like and pygame.transform.scale_by(like[0], size / like[1])
