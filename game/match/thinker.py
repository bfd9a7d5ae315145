"""The worker process in which AI seats think. A thread would take frames from the window."""

from __future__ import annotations

import signal
import traceback
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.match.workers import start_worker

if TYPE_CHECKING:  # the title screen does without it
    from game.match.decisions import Decision


class Thought(NamedTuple):
    answer: object


class ThinkerCrashed(Exception):
    """An AI raised an exception in the worker, which lives on. The message ends with its traceback."""


class Thinker:
    """Ask it the same decision each frame until it has a thought.

    With no worker (not started, or dead) it thinks on the spot, to the same answer.
    """

    def __init__(self) -> None:
        self._pipe: Any = None
        self._is_ready = self._is_standing_by = False
        self._sent: Decision | None = None

    def stand_by(self) -> None:
        """Have no worker until the next decision, which gives back its memory."""
        self.close()
        self._is_standing_by = True

    def let_go(self) -> None:
        """`stand_by`, if it has a worker."""
        if self._pipe:
            self.stand_by()

    def get_ready(self, module: str = __name__) -> None:
        """End a stand-by. The worker imports the AI's `module` now, so the first decision need not wait."""
        if self._is_standing_by:
            self._hire(module)

    def start(self) -> None:
        self._hire(__name__)

    def _hire(self, module: str) -> None:
        self._is_standing_by = False
        with suppress(OSError):
            _, self._pipe = start_worker(partial(_work, module))

    def has_worker(self) -> bool:
        """Whether a worker has reported for duty, and has not been found dead since."""
        try:
            if self._pipe and not self._is_ready and self._pipe.poll():
                self._is_ready = self._pipe.recv()
        except (OSError, EOFError):
            self.close()
        return self._is_ready

    def think(self, decision: Decision) -> Thought | None:
        self.get_ready()
        if not self.has_worker():
            return None if self._pipe else Thought(decision.make())
        try:
            if self._sent is None:
                self._pipe.send(decision)
                self._sent = decision
            if self._pipe.poll():
                answer, asked, self._sent = self._pipe.recv(), self._sent, None
                if isinstance(answer, ThinkerCrashed) and asked == decision:
                    raise answer
                # The answer may be to a match that has since been left.
                return Thought(answer) if asked == decision else None
        except (OSError, EOFError):
            self.close()
        return None

    def close(self) -> None:
        if self._pipe:
            self._pipe.close()
        self._pipe, self._sent = None, None
        self._is_ready = self._is_standing_by = False


def _work(module: str, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes however the game ends, even when it is killed, so no worker is left behind.
    with suppress(EOFError, OSError):
        with suppress(ImportError):
            import_module(module)
        pipe.send(True)
        while True:
            pipe.send(_answer(pipe.recv()))


def _answer(decision: Decision) -> object:
    try:
        return decision.make()
    except Exception as error:
        # As text, since an exception may not survive pickling, and its traceback never does.
        return ThinkerCrashed(f"{error!r}\n{traceback.format_exc()}")
