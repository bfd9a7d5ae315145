"""The Festival's numbers in words."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.festival.state import POINT, Bet

_FRACTIONS = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
}


def points(twelfths: int) -> str:
    """
    >>> [points(each) for each in (0, 6, 60, 90, 94)]
    ['0', '½', '5', '7½', '7.8']
    """
    whole, part = divmod(Fraction(twelfths, POINT), 1)
    if not part:
        return str(whole)
    return f"{whole or ''}{_FRACTIONS[part]}" if part in _FRACTIONS else f"{twelfths / POINT:.1f}"


def teeth(number: int) -> str:
    return f"{number} {'tooth' if number == 1 else 'teeth'}"


def is_bookie_ahead(bets: Sequence[Bet | None], payouts: Sequence[int]) -> bool:
    """He and the commentator must agree on how his day went."""
    return sum(bet.stake for bet in bets if bet) >= sum(payouts)
