"""How wide the match screen's side panels are. They widen with the text, as far as the field can spare."""

from typing import NamedTuple

SIDE = 252
"""Either one's, at the usual text size."""
NARROWEST_FIELD = 524
"""With the margins round it and the panels."""
_LEFT_SHARE = 0.25
"""The right has the questions, so it gets more."""


class Sides(NamedTuple):
    left: float
    right: float


def sides_for(screen_width: float, text_scale: float) -> Sides:
    """
    >>> sides_for(1280, 1), sides_for(1280, 2), sides_for(1707, 2)
    (Sides(left=252, right=252), Sides(left=315, right=441), Sides(left=422, right=504))
    """
    wanted, spare = SIDE * (text_scale - 1), max(0, screen_width - 2 * SIDE - NARROWEST_FIELD)
    return Sides(*(SIDE + round(min(wanted, spare * share)) for share in (_LEFT_SHARE, 1 - _LEFT_SHARE)))
