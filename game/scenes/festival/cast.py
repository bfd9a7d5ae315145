"""Who is at the fair."""

from typing import NamedTuple


class _People(NamedTuple):
    chief: str
    champion: str
    """The chief in the beard cloak."""
    height: float


_PEOPLES = (
    _People("orc-warboss", "festival-champion-orc", 3.7),
    _People("festival-chief-ogre", "festival-champion-ogre", 3.8),
    _People("goblin-boss-spear", "festival-champion-goblin", 3.2),
    _People("troll", "festival-champion-troll", 3.9),
)


def chief(terms: object, seat: int) -> str:
    """The seat's figure, whatever the terms. It has the poses idle, cheer and sulk."""
    return _PEOPLES[seat % len(_PEOPLES)].chief


def champion(seat: int) -> str:
    return _PEOPLES[seat].champion


def banner(word: str) -> str:
    return f"festival-banner-{word}"
