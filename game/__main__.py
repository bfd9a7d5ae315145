"""`python -m game` is the `gobfest` command."""

from game.cli import main

# A spawned worker imports this module too, and must not start a second game.
if __name__ == "__main__":
    main()
