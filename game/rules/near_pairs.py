"""Which of many round things lie close together, found without measuring every pair."""

from collections.abc import Sequence

from game.rules.contact import Disc


def near_pairs(discs: Sequence[Disc], within: int) -> dict[tuple[int, int], float]:
    """The gap between each two that are less than `within` apart, by their places, in order.

    >>> from game.rules.geometry import Point
    >>> near_pairs([Disc(Point(x, 0), 10) for x in (90, 0, 25, 15)], 5)
    {(1, 3): -5.0, (2, 3): -10.0}
    """
    lefts = sorted((x - radius, y, radius, place) for place, ((x, y), radius) in enumerate(discs))
    gaps = {}
    for rank, (left, y, radius, one) in enumerate(lefts, start=1):
        for other_left, other_y, other_radius, other in lefts[rank:]:
            if other_left >= left + 2 * radius + within:
                break
            is_abreast = abs(other_y - y) < radius + other_radius + within
            if is_abreast and (gap := discs[one].gap(discs[other])) < within:
                gaps[min(one, other), max(one, other)] = gap
    return dict(sorted(gaps.items()))
