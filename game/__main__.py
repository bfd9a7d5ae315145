"""`python -m game` is the `gobfest` command."""

import sys

from game.cli import main

# A spawned worker imports this module too, and must not start a second game.
if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # In a folder built by PyInstaller, a worker is this same program, started again.
        from multiprocessing import freeze_support

        freeze_support()
    main()
