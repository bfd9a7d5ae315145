"""Gobfest: fan-written tabletop sports for ogres and goblins."""

__version__ = "0.3.0"
