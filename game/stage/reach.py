"""How far a figure reaches in the course of a pose, so that it can be sized to stay within a frame."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.stage import atelier
from game.stage.assembly import Look, pose_of, sketched
from game.stage.atelier import FIGURE_PAINTER, Urgency

_MEASURED_AT = 96


class Reach(NamedTuple):
    """From the feet, in heights, when it faces right."""

    left: float
    up: float
    right: float


_known: dict[tuple[str, str], Reach] = {}


def reach_of(figure: str, pose: str) -> Reach | None:
    """None while a worker is measuring it."""
    key = (figure, pose)
    if key not in _known and atelier.is_patient():
        job = partial(_measured, figure, pose)
        FIGURE_PAINTER.order((key, "reach"), job, partial(_known.setdefault, key), Urgency.BARE)
    elif key not in _known:
        _known[key] = _measured(figure, pose)
    return _known.get(key)


def _measured(figure: str, pose: str) -> Reach:
    swept = FRect(0, 0, 0, 0)
    for picture in set(pose_of(figure, pose).originals):
        frame = sketched(Look(figure, pose, picture, _MEASURED_AT, None))
        swept.union_ip(FRect(frame.image.get_bounding_rect()).move(-frame.anchor[0], -frame.anchor[1]))
    return Reach(-swept.left / _MEASURED_AT, -swept.top / _MEASURED_AT, swept.right / _MEASURED_AT)
