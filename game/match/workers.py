"""Starting a process that works for the window, at the other end of a pipe."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any


def start_worker(work: Callable[[Any], None]) -> tuple[BaseProcess, Any]:
    """The process and our end of its pipe, or raise `OSError`. `work` is given the other end."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=work, args=(theirs,), daemon=True)
    # Our copy of its end is closed, or its death would never close the pipe.
    with theirs:
        worker.start()
    return worker, ours
