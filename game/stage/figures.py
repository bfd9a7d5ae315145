"""Posed, shaded figures at any size, and the caches that make them cheap.

Parts are shaded at a few sizes and kept on disk. A frame of a pose is assembled from them at such a
size, and a sprite is that frame scaled. The surfaces handed out are shared: copy one before painting on it.
While drawing is `atelier.patient`, frames come from a worker, and what is handed out may be a stand-in.
"""

import hashlib
import math
import weakref
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from time import perf_counter
from typing import NamedTuple

import pygame

from game import folders
from game.stage import atelier, part_files, rig, shading
from game.stage.atelier import FIGURE_PAINTER, Urgency
from game.stage.comfort import COMFORT
from game.stage.keeping import on_leaving
from game.stage.rig import Drawing, Placement, Pose, Rig, RigError
from game.stage.shading import Cutout
from game.stage.shelf import Shelf, weight
from game.stage.shelf import T as T
from game.stage.sprites import Scaler, Stance, pair, resized, transformed
from game.stage.sprites import Sprite as Sprite
from game.stage.theme import Colour

_BUCKETS = (96, 192, 320, 560, 960)  # the heights at which parts are shaded
_HEADROOM = 1.2  # a bucket this much taller than the sprite hides the blur of turning parts
_OVERSAMPLED_UP_TO = 320  # above this, shading at 2× costs much and shows nothing
_HEIGHT_STEPS = 64  # sizes per doubling of the height: too fine to see in a zoom
_TURN_STEP = 5
_SKETCHED_AT = 192
_LONGEST_WAIT = 1.0  # seconds
_NOBODY = Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0), defaultdict(lambda: (0.0, 0.0)))


class _Look(NamedTuple):
    """All that decides a frame."""

    figure: str
    pose: str
    picture: int
    bucket: int
    colour: Colour | None
    shade: Colour | None = None


@dataclass
class _Ration:
    seconds: float = math.inf
    latest: dict[Hashable, _Look] = field(default_factory=dict)
    """The frame last made, by figure, colour and shade; and by those and a pose."""


_ration = _Ration()
_owed_since: dict[Hashable, float] = {}
on_leaving(_owed_since.clear)
_rigs_in_hand: set[str] = set()
_rigs_delivered: dict[str, Rig] = {}
_parts: Shelf[Cutout] = Shelf(10)
_frames: Shelf[Sprite] = Shelf(30)
_sprites: Shelf[Sprite] = Shelf(20)  # and their shadows
_portraits: Shelf[pygame.Surface] = Shelf(3)
for _shelf in (_parts, _frames, _sprites):
    on_leaving(_shelf.clear)
_scaler = Scaler(_sprites)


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
    shade: Colour | None = None,
    sharp_to: float = math.inf,
) -> Sprite:
    """The figure `phase` (0 to 1) of the way through a pose, `height` pixels tall when it stands.

    `colour` replaces the team colour. `flip` makes it face left, and `turn` then rotates it about its
    anchor, in degrees anticlockwise. One who `is_extra`, such as a spectator, may lag: see `ration`.
    `shade` multiplies its colours. Above `sharp_to` pixels it is only enlarged, which saves memory.
    """
    if not _has_rig(figure):
        return _NOBODY
    height = 2 ** (round(math.log2(max(height, 1)) * _HEIGHT_STEPS) / _HEIGHT_STEPS)
    look = _Look(figure, pose, _index(figure, pose, phase), _bucket(min(height, sharp_to)), colour, shade)
    stance = Stance(height, flip, snapped_turn(turn))
    if found := _sprites.get((look, stance)):
        return found
    if atelier.is_patient():
        return _in_time(look, stance, Urgency.EXTRA if is_extra else Urgency.WANTED)
    began = perf_counter()
    if is_extra and _ration.seconds <= 0 and _frames.get(look) is None:
        look = _ration.latest.get((figure, colour, shade, pose), look)
        if found := _sprites.get((look, stance)):
            return found
    made = transformed(_frame(look), height / look.bucket, stance)
    _ration.seconds -= perf_counter() - began
    return _sprites.put((look, stance), made, made.image)


def snapped_turn(turn: float) -> int:
    """The angle at which a figure is drawn."""
    return round(turn / _TURN_STEP) * _TURN_STEP % 360


def point(figure: str, pose: str, phase: float, name: str) -> tuple[float, float] | None:
    """Where a named point is from the anchor, in heights, with no picture made. None if no part has it."""
    if not _has_rig(figure):
        return 0, 0
    return _points(figure, pose, _index(figure, pose, phase)).get(name)


def ration(seconds: float = math.inf) -> None:
    """Once that long has gone on new pictures, extras make do with an earlier frame of their pose.

    A crowd that comes into view all at once then costs a little in each of several screen frames.
    """
    _ration.seconds = seconds


def cast_shadow(sprite: Sprite) -> Sprite:
    """The sprite's soft shadow on the ground, to be drawn first with its anchor on the same spot."""
    if sprite.original:
        return resized(cast_shadow(sprite.original), sprite.image.height / sprite.original.image.height)
    key = weakref.ref(sprite.image)
    if found := _sprites.get(key):
        return found
    # Only a lying, flying or dangling figure has much of itself below its anchor.
    lying = sprite.anchor[1] < sprite.image.height * 0.72
    image, corner = shading.ground_shadow(Cutout(sprite.image, -complex(*sprite.anchor)), lying)
    shadow = Sprite(image, pair(-corner), {"top": (0.0, corner.imag)})
    return _sprites.put(key, shadow, image)


def portrait(
    figure: str, size: int, colour: Colour | None = None, pose: str = "idle", phase: float = 0.0
) -> pygame.Surface:
    """A square picture of the figure's head, on a clear background."""
    if not _has_rig(figure):
        return _NOBODY.image
    sitter = (figure, colour)
    key = (sitter, size, pose, _pose(figure, pose).frame_at(phase))
    if found := _portraits.get(key):
        return found

    def keep(image: pygame.Surface) -> pygame.Surface:
        _portraits.put(sitter, image, image)
        return _portraits.put(key, image, image)

    if not atelier.is_patient():
        return keep(_portray(figure, size, colour, pose, phase, sprite))
    job, last = partial(_portray, figure, size, colour, pose, phase, _unkept_sprite), _portraits.get(sitter)
    if last is None:
        FIGURE_PAINTER.order((sitter, "portrait"), job, keep, Urgency.BARE)
        return _NOBODY.image
    FIGURE_PAINTER.order(key, job, keep)
    # After a resize the last one stands in, so that the frame is not left empty.
    return pygame.transform.scale(last, (size, size))


def prepare(figure: str, *, height: float, colour: Colour | None = None) -> Iterator[None]:
    """Do the slow work for all the figure's poses at about this height, yielding after each piece of it."""
    bucket = _bucket(height)
    if FIGURE_PAINTER.is_open:
        FIGURE_PAINTER.order_chore((figure, bucket, colour), partial(_shade_parts, figure, bucket, colour))
        return
    yield from _shade_parts(figure, bucket, colour)
    # Frames are quick to make and big to keep, so one figure may not crowd out the others' frames.
    allowance = _frames.budget // 40
    wanted = {(index, name) for name, pose in _rig(figure).poses.items() for index in pose.originals}
    for index, name in sorted(wanted):
        allowance -= weight(_frame(_Look(figure, name, index, bucket, colour)).image)
        yield
        if allowance <= 0:
            return


def rehearse(
    figure: str, pose: str, phase: float, height: float, colour: Colour | None, shade: Colour | None
) -> None:
    """Have one frame ready before it is needed."""
    look = _Look(figure, pose, 0, _bucket(height), colour, shade)
    if FIGURE_PAINTER.is_open:
        job = partial(_rehearsed, look, phase)
        FIGURE_PAINTER.order((look, phase), job, lambda made: _keep(*made), Urgency.AHEAD)
    else:
        _frame(look._replace(picture=_index(figure, pose, phase)))


def _rehearsed(look: _Look, phase: float) -> tuple[_Look, Sprite]:
    look = look._replace(picture=_index(look.figure, look.pose, phase))
    return look, _assembled(look)


def _in_time(look: _Look, stance: Stance, urgency: Urgency) -> Sprite:
    """The sprite if it can be had at once, and otherwise the nearest thing to it."""
    if _frames.get(look) is None:
        FIGURE_PAINTER.order(look, partial(_assembled, look), partial(_keep, look), urgency)
        look = _stand_in(look, urgency)
    frame = _frames.get(look)
    if frame is None:
        FIGURE_PAINTER.order(look, partial(_sketched, look), partial(_keep, look), Urgency.BARE)
        return _NOBODY
    if found := _sprites.get((look, stance)):
        return found
    pose = (look.figure, look.colour, look.shade, look.pose)
    return _scaler.fit(frame, abs(look.bucket), look, pose, stance, partial(_unkept, look, stance))


def _stand_in(look: _Look, urgency: Urgency) -> _Look:
    """A player may not be missing or in the wrong pose for long. A slow frame is better than that."""
    nearest, pose = _nearest_frame(look), (look.figure, look.colour, look.shade, look.pose)
    if urgency is Urgency.EXTRA or (nearest.pose == look.pose and _frames.get(nearest)):
        _owed_since.pop(pose, None)
    elif perf_counter() - _owed_since.setdefault(pose, perf_counter()) > _LONGEST_WAIT:
        del _owed_since[pose]
        _frame(look)
        return look
    return nearest


def _nearest_frame(look: _Look) -> _Look:
    """Failing all others, a sketch, which is marked by a bucket below zero."""
    who = (look.figure, look.colour, look.shade)
    latest = _ration.latest.get((*who, look.pose))
    if latest and latest.bucket != look.bucket:
        same_picture = latest._replace(picture=look.picture)
        if _frames.get(same_picture):
            return same_picture
    for other in (latest, _ration.latest.get(who)):
        if other and _frames.get(other):
            return other
    return look._replace(picture=0, bucket=-_SKETCHED_AT)


def _unkept(look: _Look, stance: Stance) -> Sprite:
    frame = _assembled(look) if look.bucket > 0 else _sketched(look)
    return transformed(frame, stance.height / abs(look.bucket), stance)


def _unkept_sprite(
    figure: str, pose: str, phase: float = 0, *, height: float, colour: Colour | None
) -> Sprite:
    return _unkept(_Look(figure, pose, _index(figure, pose, phase), _bucket(height), colour), Stance(height))


def _portray(
    figure: str, size: int, colour: Colour | None, pose: str, phase: float, draw: Callable[..., Sprite]
) -> pygame.Surface:
    skeleton = _rig(figure)
    height = size * skeleton.height / (skeleton.portrait_side or max(skeleton.box[2:]))
    # The camera is set on the first frame, so that the head moves within the picture.
    x, y = (height * share for share in point(figure, pose, 0, "portrait") or (0, -0.5))
    posed = draw(figure, pose, phase, height=height, colour=colour)
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.blit(posed.image, (round(size / 2 - x - posed.anchor[0]), round(size / 2 - y - posed.anchor[1])))
    return image


def _shade_parts(figure: str, bucket: int, colour: Colour | None) -> Iterator[None]:
    for name, part in _rig(figure).parts.items():
        for swap, drawing in part.drawings.items():
            if drawing.pieces:
                _part(figure, name, swap, bucket, colour)
                yield


def _has_rig(figure: str) -> bool:
    """Even reading one is too slow for patient drawing."""
    if figure in _rigs_in_hand or figure in _rigs_delivered or not atelier.is_patient():
        return True
    FIGURE_PAINTER.order(
        figure, partial(_rig, figure), partial(_rigs_delivered.setdefault, figure), Urgency.BARE
    )
    return False


@lru_cache(maxsize=128)
def _rig(figure: str) -> Rig:
    found = _rigs_delivered.pop(figure, None) or rig.load(
        folders.shipped("assets", "figures", f"{figure}.svg")
    )
    _rigs_in_hand.add(figure)
    return found


def _index(figure: str, pose: str, phase: float) -> int:
    if COMFORT.is_calm and pose == "shoot":
        phase = 0.75  # past the flash at the muzzle
    return _pose(figure, pose).frame_at(phase)


def _pose(figure: str, name: str) -> Pose:
    known = _rig(figure).poses
    if name not in known:
        raise RigError(f"{figure} has no pose {name!r}, only {', '.join(known)}")
    return known[name]


def _bucket(height: float) -> int:
    return next((bucket for bucket in _BUCKETS if bucket >= height * _HEADROOM), _BUCKETS[-1])


def _frame(look: _Look) -> Sprite:
    return _frames.get(look) or _keep(look, _assembled(look))


def _keep(look: _Look, frame: Sprite) -> Sprite:
    who = (look.figure, look.colour, look.shade)
    _ration.latest[who] = _ration.latest[*who, look.pose] = look
    return _frames.put(look, frame, frame.image)


def _sketched(look: _Look) -> Sprite:
    """Parts that have never been shaded are left unlit, which is many times quicker."""
    return _assembled(look._replace(bucket=abs(look.bucket)), is_rough=True)


def _assembled(look: _Look, is_rough: bool = False) -> Sprite:
    figure, pose_name, index, bucket, colour, shade = look
    skeleton, pose = _rig(figure), _pose(figure, pose_name)
    scale = bucket / skeleton.height
    layers: list[tuple[Cutout, bool]] = []
    points: dict[str, complex] = {}
    for name, place, swap in _layout(figure, pose_name, index):
        part = skeleton.parts[name]
        points |= {label: place.carry(point) * scale for label, point in part.points.items()}
        if part.drawings[swap].pieces:
            in_pixels = place._replace(pivot=place.pivot * scale, at=place.at * scale)
            cutout = _part(figure, name, swap, bucket, colour, is_rough)
            layers.append((shading.moved(cutout, in_pixels), part.casts))
    # Small figures need a bolder line to stand out from the ground.
    image, corner = shading.assemble(layers, outline=1.2 + bucket / 160)
    if shade:
        image.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    anchor = points[pose.anchor] if pose.anchor else skeleton.anchor * scale
    points.setdefault("top", complex(anchor.real, corner.imag))
    return Sprite(image, pair(anchor - corner), {label: pair(at - anchor) for label, at in points.items()})


@lru_cache(maxsize=1024)
def _points(figure: str, pose_name: str, index: int) -> dict[str, tuple[float, float]]:
    skeleton, pose = _rig(figure), _pose(figure, pose_name)
    points = {
        label: skeleton.place(pose, index, name).carry(at)
        for name in pose.order
        for label, at in skeleton.parts[name].points.items()
    }
    anchor = points[pose.anchor] if pose.anchor else skeleton.anchor
    return {label: pair((at - anchor) / skeleton.height) for label, at in points.items()}


@lru_cache(maxsize=4096)
def _layout(figure: str, pose_name: str, index: int) -> tuple[tuple[str, Placement, str], ...]:
    """Each part from back to front, where it is, and which drawing it shows: the same at any size."""
    skeleton, pose = _rig(figure), _pose(figure, pose_name)
    return tuple((name, skeleton.place(pose, index, name), pose.shown(name, index)) for name in pose.order)


@lru_cache(maxsize=1024)
def _painted(figure: str, name: str, swap: str, colour: Colour | None) -> Drawing:
    skeleton = _rig(figure)
    return skeleton.painted(skeleton.parts[name].drawings[swap], colour)


def _part(
    figure: str, name: str, swap: str, bucket: int, colour: Colour | None, is_rough: bool = False
) -> Cutout:
    """A shaded part. It is keyed by content, so teams and figures share the parts they have in common."""
    skeleton, drawing = _rig(figure), _painted(figure, name, swap, colour)
    scale = bucket / skeleton.height
    key = (shading.REVISION, drawing, skeleton.box, bucket, scale)
    if found := _parts.get(key):
        return found
    file_name = hashlib.sha256(repr(key).encode()).hexdigest()[:32]
    cutout = part_files.recall(file_name)
    if cutout is None:
        if is_rough:
            return shading.unlit(drawing, skeleton.box, scale)
        if bucket <= _OVERSAMPLED_UP_TO:
            cutout = shading.halve(shading.shade(drawing, skeleton.box, scale * 2))
        else:
            cutout = shading.shade(drawing, skeleton.box, scale)
        part_files.store(file_name, cutout)
    return _parts.put(key, cutout, cutout.image)
