"""Loading the games behind the title screen, which needs none of them to show its menu.

They are most of the start-up, in pieces too large to fit between frames, so a thread imports them.
Two threads importing at once can trip over each other: call `finish` before using any game.
"""

import gc
import sys
import threading
from contextlib import suppress

_TURN_SECONDS = 0.0005
"""How long the window may be kept waiting for its turn at the interpreter."""


class Loader:
    """Unless it is told to `put_off`, whoever first needs the games imports them on the spot."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None

    def put_off(self) -> None:
        # Modules last for good. Searching them for garbage would take time, now and at each later search.
        gc.disable()
        self._thread = threading.Thread(target=_load, name="loader")

    def begin(self) -> None:
        if self._thread and self._thread.ident is None:
            self._thread.start()

    def is_pending(self) -> bool:
        return self._thread is not None and (self._thread.ident is None or self._thread.is_alive())

    def finish(self) -> None:
        if self._thread:
            self.begin()
            self._thread.join()


def _load() -> None:
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    # Whatever fails here fails again in plain sight when it is needed.
    with suppress(Exception):
        import game.scenes.doors  # noqa: F401
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(usual_turn)
