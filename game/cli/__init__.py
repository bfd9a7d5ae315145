"""The `gobfest` command. See docs/commands.md."""

import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        # Imported here so that Ctrl-C during start-up is quiet too, and spawned workers load less.
        from game.cli.app import run

        run(arguments)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
