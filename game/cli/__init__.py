"""The `gobfest` command. See docs/commands.md."""

import os
import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    # Nothing here is large enough for numpy's threads, which cost time and memory in every process.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # Imported here so that Ctrl-C during start-up is quiet too, and spawned workers load less.
        if sys.argv[1:] if arguments is None else arguments:
            from game.cli.app import run

            run(arguments)
        else:  # there is nothing to parse, and the commands would load every game
            from game.cli.failures import explaining_failures
            from game.cli.windowed import open_title_screen

            with explaining_failures():
                open_title_screen()
            sys.exit(0)  # as every command does
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
