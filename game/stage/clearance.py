"""Finding a place for a label."""

from collections.abc import Iterable, Sequence

from pygame import FRect, Vector2

_SLIVER = 100
"""This much of a figure may be covered, or a label would hop about as people run by."""
_ELBOWS = (4, 4)


def first_clear(
    places: Iterable[FRect], taken: Sequence[FRect], growth: tuple[float, float] = (0, 0)
) -> FRect | None:
    """The first that touches nothing taken, even when it is that much wider and taller."""
    return next((each for each in places if each.inflate(growth).collidelist(taken) < 0), None)


def clearest(places: Sequence[FRect], figures: Sequence[FRect], labels: Sequence[FRect]) -> FRect:
    """The first that covers nothing; or else whichever covers least, where labels count for most."""

    def hidden(place: FRect) -> float:
        return max(0, _covered(place, figures) - _SLIVER)

    def cost(place: FRect) -> float:
        return hidden(place) + 20 * _covered(place.inflate(_ELBOWS), labels)

    off_figures = (place for place in places if not hidden(place))
    return first_clear(off_figures, labels, _ELBOWS) or min(places, key=cost)


def places_round(body: FRect, label: FRect, side: int) -> list[FRect]:
    """For a label, the nearest first. It starts on the right of him if `side` is 1, or on the left for -1."""
    ways = ((side, 0), (side, -0.6), (0, -1), (-side, -0.6), (-side, 0), (side, 0.8), (-side, 0.8), (0, 1))
    reach = (Vector2(body.size) + label.size) / 2
    return [
        label.move_to(center=body.center + (reach + (gap, gap)).elementwise() * Vector2(way))
        for gap in (3, 26, 52, 80)
        for way in ways
    ]


def _covered(place: FRect, things: Sequence[FRect]) -> float:
    return sum(part.w * part.h for part in map(place.clip, place.collideobjectsall(things)))
