"""The worker of an `Atelier`: it does each job as it comes, and its chores between them."""

import os
import shutil
import signal
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from time import perf_counter
from typing import Any

from game.stage.keeping import leave_place
from game.stage.noise import sweep_up
from game.stage.parcels import WHOLE_GROUND, pack
from game.stage.shelf import share_out

REST, CARRY_ON = "rest", "carry on"
_SHELF_SHARE = 0.6
"""The window keeps what is painted here, and the disk keeps the parts."""
_SWEEP_SECONDS = 0.02
"""Of work. What it leaves behind grows with the time that it takes."""


class _Bench:
    def __init__(self) -> None:
        self._unswept = 0.0

    @contextmanager
    def in_use(self) -> Iterator[None]:
        began = perf_counter()
        yield
        self._unswept += perf_counter() - began
        if self._unswept > _SWEEP_SECONDS:
            self._unswept = 0
            sweep_up()


def work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(1)
    share_out(_SHELF_SHARE)
    chores: deque[Iterator[None]] = deque()
    job: Any = None
    bench = _Bench()
    folder = Path(tempfile.mkdtemp(prefix="gobfest-"))
    signal.signal(signal.SIGTERM, lambda *_: _quit(folder))
    # The pipe closes however the game ends, and a job that fails will be done again by the window.
    with suppress(Exception):
        for number in count():
            while chores and job != REST and not pipe.poll():
                with bench.in_use():
                    if next(chores[0], "done") == "done":
                        chores.popleft()
            if (job := pipe.recv()) in (REST, CARRY_ON):
                continue
            parcel = folder / str(number)
            with bench.in_use():
                _do(job, parcel, chores)
            if parcel.stat().st_size > WHOLE_GROUND:
                leave_place()  # now, or it would be in memory twice while the window unpacks it
            pipe.send(parcel)
    _quit(folder)


def _do(job: Callable[[], object], parcel: Path, chores: deque[Iterator[None]]) -> None:
    made = job()
    if isinstance(made, Iterator):
        chores.append(made)
        made = None
    pack(made, parcel)


def _quit(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)
