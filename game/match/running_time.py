"""How long a Festival takes at normal speed. docs/festival.md says how the table was measured."""

from statistics import mean
from typing import NamedTuple

from game.match.setup import Setup
from game.rules.festival.disciplines import DISCIPLINES

SECONDS_A_CHOICE = 4
"""An allowance for a human, and not a measurement."""


class Bout(NamedTuple):
    seconds: int
    """Of animation."""
    choices: int
    """By all its seats."""


BOUTS: dict[tuple[str, bool], tuple[Bout, ...]] = {
    ("git-tossing", False): (
        Bout(72, 10),
        Bout(102, 16),
        Bout(138, 24),
    ),
    ("snotling-500", False): (
        Bout(55, 18),
        Bout(72, 25),
        Bout(89, 31),
    ),
    ("squigiators", False): (
        Bout(29, 0),
        Bout(47, 1),
        Bout(70, 1),
    ),
    ("joustin", False): (Bout(33, 6),),
    ("throw-team-mate", False): (
        Bout(25, 8),
        Bout(45, 12),
        Bout(61, 18),
    ),
    ("dog-bowl", False): (Bout(52, 43),),
}
"""By game and whether it is Rowdy: for two, three and four seats, or for two alone in a knock-out."""
OPENING_AND_CEREMONY, BETWEEN_EVENTS, BETWEEN_BOUTS = 27, 30, 4
"""Seconds."""


def minutes_for(setup: Setup) -> float:
    """Stray dogs add a little, and a decider is not counted."""
    terms, tribes = setup.terms, len(setup.seats)
    humans = sum(seat.player == "human" for seat in setup.seats)

    def seconds(game: str) -> float:
        by_seats = BOUTS.get((game, terms.rowdy)) or BOUTS[game, False]
        bouts, bout = (
            (tribes - 1, by_seats[0]) if DISCIPLINES[game].is_knock_out else (1, by_seats[tribes - 2])
        )
        played = bout.seconds + BETWEEN_BOUTS + SECONDS_A_CHOICE * bout.choices * humans / tribes
        return bouts * played + BETWEEN_EVENTS + SECONDS_A_CHOICE * humans

    if terms.drawn:
        return (OPENING_AND_CEREMONY + terms.drawn * mean(map(seconds, DISCIPLINES))) / 60
    return (OPENING_AND_CEREMONY + sum(seconds(game) for game, _ in terms.level.fixtures)) / 60
