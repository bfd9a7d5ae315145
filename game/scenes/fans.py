"""What spectators do at any game."""

from collections.abc import Iterable, Sequence
from random import choice

from game.stage.actors import Actor
from game.stage.theme import LIVERIES, Colour

NEUTRALS: tuple[Colour, ...] = ((70, 140, 132), (196, 120, 64))
"""No seat's colours, so that a spectator is never taken for a player."""


def stir(fans: Iterable[Actor], pose: str, seconds: float) -> None:
    """Most of them, and not all for as long, or they would look drilled."""
    for number, fan in enumerate(fans):
        if number % 4:
            fan.react(pose, seconds * (0.7 + number % 5 / 8))


def take_sides(fans: Iterable[Actor], seat: int | None, seconds: float) -> None:
    """Those in the seat's colour cheer and the rest jeer. With no seat, all cheer."""
    for fan in fans:
        fan.react("cheer" if seat is None or fan.colour == LIVERIES[seat].colour else "jeer", seconds)


def jeer(fans: Iterable[Actor], likely: Sequence[Actor], lines: Sequence[str], seconds: float = 1.8) -> None:
    """One of the `likely` shouts one of the lines, and the other fans fall silent."""
    for fan in fans:
        fan.speech = ""
    heckler = choice(likely)
    heckler.say(choice(lines))
    heckler.react("jeer", seconds)
