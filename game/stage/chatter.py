"""Keeping the system libraries' chatter out of the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def stderr_discarded() -> Iterator[None]:
    """ALSA and Wayland complain of missing devices straight to file descriptor 2, past sys.stderr."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no stderr
            original = os.dup(2)
            undo.callback(os.close, original)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, 2)
            undo.callback(os.dup2, original, 2)
        yield
