"""Finding a place for a label."""

from collections.abc import Iterable, Sequence

from pygame import FRect


def first_clear(
    places: Iterable[FRect], taken: Sequence[FRect], growth: tuple[float, float] = (0, 0)
) -> FRect | None:
    """The first that touches nothing taken, even when it is that much wider and taller."""
    return next((each for each in places if each.inflate(growth).collidelist(taken) < 0), None)
