"""How long a Festival takes at normal speed. docs/festival.md says how the table was measured."""

from statistics import mean
from typing import NamedTuple

from game.match.setup import Setup
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.terms import Terms

SECONDS_A_CHOICE = 4
"""An allowance for a human, and not a measurement."""


class Bout(NamedTuple):
    seconds: int
    """Of animation."""
    choices: int
    """By all its seats. Setting a turn going counts."""


BOUTS: dict[tuple[str, bool], tuple[Bout, ...]] = {
    ("git-tossing", False): (
        Bout(72, 10),
        Bout(102, 16),
        Bout(138, 24),
    ),
    ("git-tossing", True): (
        Bout(89, 16),
        Bout(127, 28),
        Bout(167, 36),
    ),
    ("snotling-500", False): (
        Bout(55, 18),
        Bout(72, 25),
        Bout(89, 31),
    ),
    ("snotling-500", True): (
        Bout(56, 16),
        Bout(81, 24),
        Bout(103, 29),
    ),
    ("squigiators", False): (
        Bout(23, 8),
        Bout(38, 14),
        Bout(55, 20),
    ),
    ("squigiators", True): (
        Bout(76, 27),
        Bout(93, 34),
        Bout(112, 37),
    ),
    ("joustin", False): (Bout(33, 6),),
    ("joustin", True): (Bout(53, 13),),
    ("throw-team-mate", False): (
        Bout(31, 9),
        Bout(49, 14),
        Bout(63, 19),
    ),
    ("dog-bowl", False): (Bout(53, 44),),
}
"""By game and whether it is Rowdy: for two, three and four seats, or for two alone in a knock-out."""
OPENING_AND_CEREMONY, BETWEEN_EVENTS, BETWEEN_BOUTS = 27, 34, 8
"""Seconds, with the wait for somebody to say go."""


def minutes_for(setup: Setup) -> float:
    """Stray dogs add a little, and a decider is not counted."""
    terms: Terms = setup.terms
    tribes = terms.players
    humans = sum(seat.player == "human" for seat in setup.seats)

    def seconds(game: str) -> float:
        by_seats = BOUTS[game, terms.rowdy and (game, True) in BOUTS]
        bouts, bout = (
            (tribes - 1, by_seats[0]) if DISCIPLINES[game].is_knock_out else (1, by_seats[tribes - 2])
        )
        played = bout.seconds + BETWEEN_BOUTS + SECONDS_A_CHOICE * bout.choices * humans / tribes
        return bouts * played + BETWEEN_EVENTS + SECONDS_A_CHOICE * humans

    if terms.drawn:
        return (OPENING_AND_CEREMONY + terms.drawn * mean(map(seconds, DISCIPLINES))) / 60
    return (OPENING_AND_CEREMONY + sum(seconds(game) for game, _ in terms.level.fixtures)) / 60
