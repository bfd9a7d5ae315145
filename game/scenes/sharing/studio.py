"""Making a GIF in a worker process. Painting the ground alone would stop the window for a second."""

import signal
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple

import pygame

from game.engine.events import Event
from game.match.setup import Setup
from game.match.workers import start_worker
from game.scenes.sharing.film import USUAL_SIZE, Film

_SECONDS_BETWEEN_REPORTS = 0.1


class Report(NamedTuple):
    share_done: float
    pixels: bytes
    """Of the latest frame, once there is one."""


class Print(NamedTuple):
    data: bytes
    summary: str


class Studio:
    """Call `poll` each frame. The worker writes no GIF, so stopping it can leave none half made."""

    def __init__(self, setup: Setup, events: Sequence[Event], stretch: range | None) -> None:
        """Raises `NothingToFilm`, or `OSError` if no process can be started."""
        Film(setup, events, stretch)
        self.share_done = 0.0
        self.preview: pygame.Surface | None = None
        self._order: tuple[object, ...] = (setup, tuple(events), stretch)
        self._worker, self._pipe = start_worker(work)

    def poll(self) -> Print | None:
        """The GIF, when it is ready. Raises `EOFError` or `OSError` if the worker has died."""
        while self._pipe.poll():
            match self._pipe.recv():
                case Print() as finished:
                    return finished
                case Report(share_done, pixels):
                    self.share_done = share_done
                    self.preview = pygame.image.frombytes(pixels, USUAL_SIZE, "RGB") if pixels else None
                case _:
                    # Only now that it is listening, or a long match would fill the pipe and hold us up.
                    self._pipe.send(self._order)
        return None

    def close(self) -> None:
        self._worker.kill()
        self._worker.join()
        self._pipe.close()


def work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes however the game ends, even when it is killed, so no worker is left behind.
    with suppress(EOFError, BrokenPipeError, ConnectionResetError):
        pipe.send("ready")
        film, reported = Film(*pipe.recv()), monotonic()
        for _ in film.work():
            if monotonic() > reported + _SECONDS_BETWEEN_REPORTS:
                pipe.send(
                    Report(film.share_done, pygame.image.tobytes(film.latest, "RGB") if film.latest else b"")
                )
                reported = monotonic()
        pipe.send(Print(film.data, film.summary()))
