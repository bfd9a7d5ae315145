"""Putting one frame of a figure together, from its rig and its shaded parts.

Parts are shaded at a few sizes, called buckets, and kept on disk. Frames are kept by `figures`.
"""

import hashlib
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame

from game import folders
from game.stage import atelier, part_files, rig, shading
from game.stage.atelier import FIGURE_PAINTER, Urgency
from game.stage.comfort import COMFORT
from game.stage.keeping import kept, on_leaving
from game.stage.rig import Drawing, Placement, Pose, Rig, RigError
from game.stage.shading import Cutout
from game.stage.shelf import Shelf
from game.stage.sprites import Sprite, pair
from game.stage.theme import Colour

_OVERSAMPLED_UP_TO = 320  # above this, shading at 2× costs much and shows nothing
_rigs_in_hand: set[str] = set()
_rigs_delivered: dict[str, Rig] = {}
_parts: Shelf[Cutout] = Shelf(10)
on_leaving(_rigs_in_hand.clear)
on_leaving(_rigs_delivered.clear)
on_leaving(_parts.clear)


class Look(NamedTuple):
    """All that decides a frame."""

    figure: str
    pose: str
    picture: int
    bucket: int
    colour: Colour | None
    shade: Colour | None = None


class _Key(NamedTuple):
    """A shaded part, by content, so that teams and figures share the parts they have in common."""

    revision: int
    drawing: Drawing
    box: tuple[float, ...]
    bucket: int
    scale: float

    def file_name(self) -> str:
        return hashlib.sha256(repr(tuple(self)).encode()).hexdigest()[:32]


def has_rig(figure: str) -> bool:
    """Even reading one is too slow for patient drawing."""
    if figure in _rigs_in_hand or figure in _rigs_delivered or not atelier.is_patient():
        return True
    FIGURE_PAINTER.order(
        figure, partial(_studied_rig, figure), partial(_rigs_delivered.setdefault, figure), Urgency.BARE
    )
    return False


def _studied_rig(figure: str) -> Rig:
    """A pose remembers which of its frames look alike, so the window need not work that out."""
    for pose in rig_of(figure).poses.values():
        pose.frame_at(0)
    return rig_of(figure)


@kept(maxsize=128)
def rig_of(figure: str) -> Rig:
    found = _rigs_delivered.pop(figure, None) or rig.load(
        folders.shipped("assets", "figures", f"{figure}.svg")
    )
    _rigs_in_hand.add(figure)
    return found


def picture_at(figure: str, pose: str, phase: float) -> int:
    if COMFORT.is_calm and pose == "shoot":
        phase = 0.75  # past the flash at the muzzle
    return pose_of(figure, pose).frame_at(phase)


def pose_of(figure: str, name: str) -> Pose:
    known = rig_of(figure).poses
    if name not in known:
        raise RigError(f"{figure} has no pose {name!r}, only {', '.join(known)}")
    return known[name]


def shade_parts(figure: str, bucket: int, colour: Colour | None) -> Iterator[None]:
    for name, part in rig_of(figure).parts.items():
        for swap, drawing in part.drawings.items():
            if drawing.pieces:
                _part(_key(figure, name, swap, bucket, colour))
                yield


def assembled_in_steps(look: Look) -> Sprite | None:
    """None, if it has spent its turn on shading one part. It needs calling again until it has them all."""
    for name, _, swap in _layout(look.figure, look.pose, look.picture):
        key = _key(look.figure, name, swap, look.bucket, look.colour)
        if key.drawing.pieces and _shaded_part(key) is None:
            _part(key)
            return None
    return assembled(look)


def sketched(look: Look) -> Sprite:
    """Parts that have never been shaded are left unlit, which is many times quicker."""
    return assembled(look._replace(bucket=abs(look.bucket)), is_rough=True)


def assembled(look: Look, is_rough: bool = False) -> Sprite:
    figure, pose_name, index, bucket, colour, shade = look
    skeleton = rig_of(figure)
    scale = bucket / skeleton.height

    def layers() -> Iterator[tuple[Cutout, bool]]:
        """Not a list, which would hold them all while the outline is inked."""
        for name, place, swap in _layout(figure, pose_name, index):
            part = skeleton.parts[name]
            if part.drawings[swap].pieces:
                in_pixels = place._replace(pivot=place.pivot * scale, at=place.at * scale)
                cutout = _part(_key(figure, name, swap, bucket, colour), is_rough)
                yield shading.moved(cutout, in_pixels), part.casts

    # Small figures need a bolder line to stand out from the ground.
    image, corner = shading.assemble(layers(), outline=1.2 + bucket / 160)
    if shade:
        image.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    anchor, points = _points(figure, pose_name, index)
    named = {label: pair(at * scale) for label, at in points.items()}
    within = anchor * scale - corner
    return Sprite(image, pair(within), {"top": (0.0, -within.imag)} | named)


@kept(maxsize=1024)
def points_of(figure: str, pose_name: str, index: int) -> dict[str, tuple[float, float]]:
    """From the anchor, in heights."""
    height = rig_of(figure).height
    return {label: pair(at / height) for label, at in _points(figure, pose_name, index)[1].items()}


def _points(figure: str, pose_name: str, index: int) -> tuple[complex, dict[str, complex]]:
    """The anchor, and the named points from it, in the drawing's units."""
    skeleton, pose = rig_of(figure), pose_of(figure, pose_name)
    points = {
        label: place.carry(at)
        for name, place, _ in _layout(figure, pose_name, index)
        for label, at in skeleton.parts[name].points.items()
    }
    anchor = points[pose.anchor] if pose.anchor else skeleton.anchor
    return anchor, {label: at - anchor for label, at in points.items()}


@kept(maxsize=4096)
def _layout(figure: str, pose_name: str, index: int) -> tuple[tuple[str, Placement, str], ...]:
    """Each part from back to front, where it is, and which drawing it shows: the same at any size."""
    skeleton, pose = rig_of(figure), pose_of(figure, pose_name)
    return tuple((name, skeleton.place(pose, index, name), pose.shown(name, index)) for name in pose.order)


@kept(maxsize=1024)
def _painted(figure: str, name: str, swap: str, colour: Colour | None) -> Drawing:
    skeleton = rig_of(figure)
    return skeleton.painted(skeleton.parts[name].drawings[swap], colour)


def _part(key: _Key, is_rough: bool = False) -> Cutout:
    if found := _shaded_part(key):
        return found
    if is_rough:
        return shading.unlit(key.drawing, key.box, key.scale)
    if key.bucket <= _OVERSAMPLED_UP_TO:
        cutout = shading.halve(shading.shade(key.drawing, key.box, key.scale * 2))
    else:
        cutout = shading.shade(key.drawing, key.box, key.scale)
    part_files.store(key.file_name(), cutout)
    return _parts.put(key, cutout, cutout.image)


def _shaded_part(key: _Key) -> Cutout | None:
    """If it is in memory or on disk."""
    if found := _parts.get(key):
        return found
    cutout = part_files.recall(key.file_name())
    return cutout and _parts.put(key, cutout, cutout.image)


def _key(figure: str, name: str, swap: str, bucket: int, colour: Colour | None) -> _Key:
    skeleton = rig_of(figure)
    drawing = _painted(figure, name, swap, colour)
    return _Key(shading.REVISION, drawing, skeleton.box, bucket, bucket / skeleton.height)
