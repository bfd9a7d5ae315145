"""Posed, shaded figures at any size, and the caches that make them cheap.

Parts are shaded at a few sizes and kept on disk. A frame of a pose is assembled from them at such a
size, and a sprite is that frame scaled. The surfaces handed out are shared: copy one before painting on it.
"""

import cmath
import hashlib
import math
import struct
import weakref
import zlib
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from time import perf_counter
from typing import Generic, TypeVar

import pygame

from game import folders
from game.stage import rig, shading
from game.stage.comfort import COMFORT
from game.stage.rig import Drawing, Placement, Pose, Rig, RigError
from game.stage.shading import Cutout
from game.stage.theme import Colour

_BUCKETS = (96, 192, 320, 560, 960)  # the heights at which parts are shaded
_HEADROOM = 1.2  # a bucket this much taller than the sprite hides the blur of turning parts
_OVERSAMPLED_UP_TO = 320  # above this, shading at 2× costs much and shows nothing
_HEIGHT_STEPS = 64  # sizes per doubling of the height: too fine to see in a zoom
_TURN_STEP = 5
_MEGABYTE = 1 << 20
_HEADER = struct.Struct("<4i")

T = TypeVar("T")


@dataclass(frozen=True)
class Sprite:
    """A picture, the pixel of it that stands on the base, and named points relative to that pixel."""

    image: pygame.Surface
    anchor: tuple[float, float]
    points: Mapping[str, tuple[float, float]]


class _Shelf(Generic[T]):
    """A cache that drops what was used longest ago when its pictures outgrow a budget."""

    def __init__(self, megabytes: int) -> None:
        self.budget = megabytes * _MEGABYTE
        self.used = 0
        self._items: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        found = self._items.get(key)
        if found is None:
            return None
        self._items.move_to_end(key)
        return found[0]

    def put(self, key: Hashable, item: T, image: pygame.Surface) -> T:
        cost = _weight(image)
        self._items[key] = (item, cost)
        self.used += cost
        while self.used > self.budget:
            self.used -= self._items.popitem(last=False)[1][1]
        return item


@dataclass
class _Ration:
    seconds: float = math.inf
    latest: dict[Hashable, tuple[int, int]] = field(default_factory=dict)
    """The index and bucket of the frame last made, by figure, pose and colour."""


_ration = _Ration()
_parts: _Shelf[Cutout] = _Shelf(20)
_frames: _Shelf[Sprite] = _Shelf(64)
_sprites: _Shelf[Sprite] = _Shelf(36)  # and their shadows
_portraits: _Shelf[pygame.Surface] = _Shelf(3)


def poses(figure: str) -> tuple[str, ...]:
    """The names of the figure's poses."""
    return tuple(_rig(figure).poses)


def sprite(
    figure: str,
    pose: str = "idle",
    phase: float = 0.0,
    *,
    height: float,
    colour: Colour | None = None,
    flip: bool = False,
    turn: float = 0.0,
    is_extra: bool = False,
) -> Sprite:
    """The figure `phase` (0 to 1) of the way through a pose, `height` pixels tall when it stands.

    `colour` replaces the team colour. `flip` makes it face left, and `turn` then rotates it about its
    anchor, in degrees anticlockwise. One who `is_extra`, such as a spectator, may lag: see `ration`.
    """
    if COMFORT.is_calm and pose == "shoot":
        phase = 0.75  # past the flash at the muzzle
    index = _pose(figure, pose).frame_at(phase)
    step = round(math.log2(max(height, 1)) * _HEIGHT_STEPS)
    angle = round(turn / _TURN_STEP) * _TURN_STEP % 360
    key: Hashable = (figure, pose, index, step, colour, flip, angle)
    if found := _sprites.get(key):
        return found
    height = 2 ** (step / _HEIGHT_STEPS)
    bucket, began = _bucket(height), perf_counter()
    if is_extra and _ration.seconds <= 0 and _frames.get((figure, pose, index, bucket, colour)) is None:
        index, bucket = _ration.latest.get((figure, pose, colour), (index, bucket))
        key = (figure, pose, (index, bucket), step, colour, flip, angle)
        if found := _sprites.get(key):
            return found
    made = _transformed(_frame(figure, pose, index, bucket, colour), height / bucket, flip, angle)
    _ration.seconds -= perf_counter() - began
    return _sprites.put(key, made, made.image)


def point(figure: str, pose: str, phase: float, name: str) -> tuple[float, float] | None:
    """Where a named point is from the anchor, in heights, with no picture made. None if no part has it."""
    skeleton, posed = _rig(figure), _pose(figure, pose)
    points = {
        label: place.carry(at)
        for part, place, _ in _layout(figure, pose, posed.frame_at(phase))
        for label, at in skeleton.parts[part].points.items()
    }
    anchor = points[posed.anchor] if posed.anchor else skeleton.anchor
    return _pair((points[name] - anchor) / skeleton.height) if name in points else None


def ration(seconds: float = math.inf) -> None:
    """Once that long has gone on new pictures, extras make do with an earlier frame of their pose.

    A crowd that comes into view all at once then costs a little in each of several screen frames.
    """
    _ration.seconds = seconds


def cast_shadow(sprite: Sprite) -> Sprite:
    """The sprite's soft shadow on the ground, to be drawn first with its anchor on the same spot."""
    key = weakref.ref(sprite.image)
    if found := _sprites.get(key):
        return found
    # Only a lying, flying or dangling figure has much of itself below its anchor.
    lying = sprite.anchor[1] < sprite.image.height * 0.72
    image, corner = shading.ground_shadow(Cutout(sprite.image, -complex(*sprite.anchor)), lying)
    shadow = Sprite(image, _pair(-corner), {"top": (0.0, corner.imag)})
    return _sprites.put(key, shadow, image)


def portrait(
    figure: str, size: int, colour: Colour | None = None, pose: str = "idle", phase: float = 0.0
) -> pygame.Surface:
    """A square picture of the figure's head, on a clear background."""
    key = (figure, size, colour, pose, _pose(figure, pose).frame_at(phase))
    if found := _portraits.get(key):
        return found
    skeleton = _rig(figure)
    height = size * skeleton.height / (skeleton.portrait_side or max(skeleton.box[2:]))
    # The camera is set on the first frame, so that the head moves within the picture.
    x, y = sprite(figure, pose, height=height, colour=colour).points.get("portrait", (0, -height / 2))
    posed = sprite(figure, pose, phase, height=height, colour=colour)
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.blit(posed.image, (round(size / 2 - x - posed.anchor[0]), round(size / 2 - y - posed.anchor[1])))
    return _portraits.put(key, image, image)


def prepare(figure: str, *, height: float, colour: Colour | None = None) -> Iterator[None]:
    """Do the slow work for all the figure's poses at about this height, yielding after each piece of it."""
    skeleton, bucket = _rig(figure), _bucket(height)
    for name, part in skeleton.parts.items():
        for swap, drawing in part.drawings.items():
            if drawing.pieces:
                _part(figure, name, swap, bucket, colour)
                yield
    # Frames are quick to make and big to keep, so one figure may not crowd out the others' frames.
    allowance = _frames.budget // 40
    wanted = {(index, name) for name, pose in skeleton.poses.items() for index in pose.originals}
    for index, name in sorted(wanted):
        allowance -= _weight(_frame(figure, name, index, bucket, colour).image)
        yield
        if allowance <= 0:
            return


@lru_cache(maxsize=128)
def _rig(figure: str) -> Rig:
    return rig.load(folders.shipped("assets", "figures", f"{figure}.svg"))


def _pose(figure: str, name: str) -> Pose:
    known = _rig(figure).poses
    if name not in known:
        raise RigError(f"{figure} has no pose {name!r}, only {', '.join(known)}")
    return known[name]


def _bucket(height: float) -> int:
    return next((bucket for bucket in _BUCKETS if bucket >= height * _HEADROOM), _BUCKETS[-1])


def _weight(image: pygame.Surface) -> int:
    """Bytes in memory, with an allowance for the bookkeeping."""
    return image.width * image.height * 4 + 1024


def _pair(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def _frame(figure: str, pose_name: str, index: int, bucket: int, colour: Colour | None) -> Sprite:
    key = (figure, pose_name, index, bucket, colour)
    if found := _frames.get(key):
        return found
    skeleton, pose = _rig(figure), _pose(figure, pose_name)
    scale = bucket / skeleton.height
    layers: list[tuple[Cutout, bool]] = []
    points: dict[str, complex] = {}
    _ration.latest[figure, pose_name, colour] = index, bucket
    for name, place, swap in _layout(figure, pose_name, index):
        part = skeleton.parts[name]
        points |= {label: place.carry(point) * scale for label, point in part.points.items()}
        if part.drawings[swap].pieces:
            in_pixels = place._replace(pivot=place.pivot * scale, at=place.at * scale)
            layers.append((shading.moved(_part(figure, name, swap, bucket, colour), in_pixels), part.casts))
    # Small figures need a bolder line to stand out from the ground.
    image, corner = shading.assemble(layers, outline=1.2 + bucket / 160)
    anchor = points[pose.anchor] if pose.anchor else skeleton.anchor * scale
    points.setdefault("top", complex(anchor.real, corner.imag))
    relative = {label: _pair(point - anchor) for label, point in points.items()}
    return _frames.put(key, Sprite(image, _pair(anchor - corner), relative), image)


@lru_cache(maxsize=4096)
def _layout(figure: str, pose_name: str, index: int) -> tuple[tuple[str, Placement, str], ...]:
    """Each part from back to front, where it is, and which drawing it shows: the same at any size."""
    skeleton, pose = _rig(figure), _pose(figure, pose_name)
    return tuple((name, skeleton.place(pose, index, name), pose.shown(name, index)) for name in pose.order)


def _transformed(frame: Sprite, scale: float, flip: bool, angle: float) -> Sprite:
    image, anchor = frame.image, complex(*frame.anchor)
    points = {label: complex(*point) for label, point in frame.points.items()}
    spin = cmath.rect(1, -math.radians(angle))
    if flip:
        # Turning the other way before the mirror comes to the same, and mirrors fewer pixels.
        spin = spin.conjugate()
    if angle:
        image, corner = shading.moved(Cutout(image, -anchor), Placement(0, 0, spin))
        anchor = -corner
    width, height = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    x, y = anchor.real * width / image.width, anchor.imag * height / image.height
    image = pygame.transform.smoothscale(image, (width, height))
    points = {label: point * spin * scale for label, point in points.items()}
    if flip:
        image, x = pygame.transform.flip(image, True, False), width - x
        points = {label: -point.conjugate() for label, point in points.items()}
    return Sprite(image, (x, y), {label: _pair(point) for label, point in points.items()})


@lru_cache(maxsize=1024)
def _painted(figure: str, name: str, swap: str, colour: Colour | None) -> Drawing:
    skeleton = _rig(figure)
    return skeleton.painted(skeleton.parts[name].drawings[swap], colour)


def _part(figure: str, name: str, swap: str, bucket: int, colour: Colour | None) -> Cutout:
    """A shaded part. It is keyed by content, so teams and figures share the parts they have in common."""
    skeleton, drawing = _rig(figure), _painted(figure, name, swap, colour)
    scale = bucket / skeleton.height
    key = (shading.REVISION, drawing, skeleton.box, bucket, scale)
    if found := _parts.get(key):
        return found
    file_name = hashlib.sha256(repr(key).encode()).hexdigest()[:32]
    cutout = _recall(file_name)
    if cutout is None:
        if bucket <= _OVERSAMPLED_UP_TO:
            cutout = shading.halve(shading.shade(drawing, skeleton.box, scale * 2))
        else:
            cutout = shading.shade(drawing, skeleton.box, scale)
        _store(file_name, cutout)
    return _parts.put(key, cutout, cutout.image)


def _recall(file_name: str) -> Cutout | None:
    """A part from the disk, unless it is missing or damaged, which zlib's checksum reveals."""
    try:
        data = zlib.decompress((folders.cache_home() / "figures" / file_name).read_bytes())
        left, top, width, height = _HEADER.unpack_from(data)
        image = pygame.image.frombytes(data[_HEADER.size :], (width, height), "BGRA")
    except (OSError, ValueError, zlib.error, struct.error):
        return None
    return Cutout(image, complex(left, top))


def _store(file_name: str, cutout: Cutout) -> None:
    header = _HEADER.pack(round(cutout.corner.real), round(cutout.corner.imag), *cutout.image.size)
    folder = folders.cache_home() / "figures"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / file_name).write_bytes(
            zlib.compress(header + pygame.image.tobytes(cutout.image, "BGRA"), 1)
        )
