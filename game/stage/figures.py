"""Posed, shaded figures at any size, and the caches that make them cheap.

A frame of a pose comes from `assembly` at one of a few sizes, and a sprite is that frame scaled.
The surfaces handed out are shared: copy one before painting on it.
While drawing is `atelier.patient`, frames come from a worker, and what is handed out may be a stand-in.
"""

import math
import weakref
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from time import perf_counter

import pygame

from game.stage import atelier, shading
from game.stage.assembly import (
    Look,
    assembled,
    assembled_in_steps,
    has_rig,
    picture_at,
    points_of,
    pose_of,
    rig_of,
    shade_parts,
    sketched,
)
from game.stage.atelier import FIGURE_PAINTER, Urgency
from game.stage.cellar import Cellar
from game.stage.keeping import on_leaving
from game.stage.shading import Cutout
from game.stage.shelf import Shelf, weight
from game.stage.shelf import T as T
from game.stage.shelf import make_room_for as make_room_for
from game.stage.sprites import Scaler, Stance, pair, resized, transformed
from game.stage.sprites import Sprite as Sprite
from game.stage.theme import Colour

_BUCKETS = (96, 192, 320, 560, 960)  # the heights at which parts are shaded
_HEADROOM = 1.2  # a bucket this much taller than the sprite hides the blur of turning parts
_HEIGHT_STEPS = 64  # sizes per doubling of the height: too fine to see in a zoom
_TURN_STEP = 5
_SKETCHED_AT = 192
_CLOSE_UP = 180  # pixels tall
_LONGEST_WAIT = 0.15  # seconds
_NOBODY = Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0), defaultdict(lambda: (0.0, 0.0)))


@dataclass
class _Ration:
    seconds: float = math.inf
    latest: dict[Hashable, Look] = field(default_factory=dict)
    """The frame last made, by figure, colour and shade; and by those and a pose."""


_ration = _Ration()
on_leaving(_ration.latest.clear)
_owed_since: dict[Hashable, float] = {}
on_leaving(_owed_since.clear)
_last_seen: dict[Hashable, tuple[Sprite, float]] = {}
"""Not a shelf: whoever it dropped would blink out in a zoom."""
on_leaving(_last_seen.clear)
_frames = Cellar(26, megabytes_on_disk=96, megabytes_on_stairs=8)
_sprites: Shelf[Sprite] = Shelf(13)  # and their shadows
_portraits: Shelf[pygame.Surface] = Shelf(3)
on_leaving(_frames.clear)
on_leaving(_sprites.clear)
_scaler = Scaler(_sprites)


def poses(figure: str) -> tuple[str, ...]:
    """The names of the figure's poses."""
    return tuple(rig_of(figure).poses)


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
    if not has_rig(figure):
        return _missing(is_extra)
    height = 2 ** (round(math.log2(max(height, 1)) * _HEIGHT_STEPS) / _HEIGHT_STEPS)
    look = Look(figure, pose, picture_at(figure, pose, phase), _bucket(min(height, sharp_to)), colour, shade)
    stance = Stance(height, flip, snapped_turn(turn))
    if found := _sprites.get((look, stance)):
        if not is_extra:
            _frames.get(look)  # keeps it on the shelf, or the next zoom would show him in another pose
        return found
    if atelier.is_patient():
        return _in_time(look, stance, Urgency.EXTRA if is_extra else Urgency.WANTED)
    began = perf_counter()
    if is_extra and _ration.seconds <= 0 and _frames.get(look) is None:
        latest = _ration.latest.get((figure, colour, shade, pose), look)
        look = latest if latest.bucket > 0 else look  # a sketch may be left from a worker that has died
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
    if not has_rig(figure):
        return 0, 0
    return points_of(figure, pose, picture_at(figure, pose, phase)).get(name)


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
    if not has_rig(figure):
        return _NOBODY.image
    sitter = (figure, colour)
    key = (sitter, size, pose, pose_of(figure, pose).frame_at(phase))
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
        FIGURE_PAINTER.order_chore((figure, bucket, colour), partial(shade_parts, figure, bucket, colour))
        return
    yield from shade_parts(figure, bucket, colour)
    # Frames are quick to make and big to keep, so one figure may not crowd out the others' frames.
    allowance = _frames.budget // 40
    wanted = {(index, name) for name, pose in rig_of(figure).poses.items() for index in pose.originals}
    for index, name in sorted(wanted):
        allowance -= weight(_frame(Look(figure, name, index, bucket, colour)).image)
        yield
        if allowance <= 0:
            return


def rehearse(
    figure: str, pose: str, phase: float, height: float, colour: Colour | None, shade: Colour | None
) -> None:
    """Have one frame ready before it is needed."""
    look = Look(figure, pose, 0, _bucket(height), colour, shade)
    if FIGURE_PAINTER.is_open:
        _order_ahead(look, phase)
    else:
        _frame(look._replace(picture=picture_at(figure, pose, phase)))


def _order_ahead(look: Look, phase: float) -> None:
    def take(made: tuple[Look, Sprite | None]) -> Iterator[None] | None:
        if made[1]:
            return _take_delivery(*made)
        _order_ahead(look, phase)
        return None

    FIGURE_PAINTER.order((look, phase), partial(_rehearsed, look, phase), take, Urgency.AHEAD)


def _rehearsed(look: Look, phase: float) -> tuple[Look, Sprite | None]:
    look = look._replace(picture=picture_at(look.figure, look.pose, phase))
    return look, assembled_in_steps(look)


def _in_time(look: Look, stance: Stance, urgency: Urgency) -> Sprite:
    """The sprite if it can be had at once, and otherwise the nearest thing to it."""
    if _frames.get(look) is None:
        _order(look, assembled_in_steps, urgency)
        look = _stand_in(look, urgency)
    frame, who = _frames.get(look), (look.figure, look.colour, look.shade, stance.flip)
    if frame is None:
        _order(look, sketched, Urgency.BARE)
        if last := _last_seen.get(who):  # his frames have all been crowded off the shelf
            return resized(last[0], stance.height / last[1])
        return _missing(urgency is Urgency.EXTRA)
    if found := _sprites.get((look, stance)):
        return found
    pose = (look.figure, look.colour, look.shade, look.pose)
    made = _scaler.fit(frame, abs(look.bucket), look, pose, stance, partial(_unkept, look, stance))
    _frames.put_back(look)
    # A crowd's close-ups would take much memory, long after the camera has left them.
    tallest = max(_CLOSE_UP, _last_seen.get(who, (made, math.inf))[1])
    if urgency is not Urgency.EXTRA or stance.height <= tallest:
        _last_seen[who] = replace(made, original=None), stance.height
    return made


def _missing(is_extra: bool) -> Sprite:
    """Play waits for a player, but not for a spectator."""
    if not is_extra:
        atelier.note_bare_stage()
    return _NOBODY


def _order(look: Look, paint: Callable[[Look], Sprite | None], urgency: Urgency) -> None:
    FIGURE_PAINTER.order(look, partial(paint, look), partial(_take_delivery, look), urgency)


def _stand_in(look: Look, urgency: Urgency) -> Look:
    """A player may not be in the wrong pose for long. A sketch of the right one is better than that."""
    nearest, pose = _nearest_frame(look), (look.figure, look.colour, look.shade, look.pose)
    if urgency is Urgency.EXTRA or nearest.pose == look.pose:
        _owed_since.pop(pose, None)
    elif perf_counter() - _owed_since.setdefault(pose, perf_counter()) > _LONGEST_WAIT:
        _order(look._replace(picture=0, bucket=-abs(nearest.bucket)), sketched, Urgency.BARE)
    return nearest


def _nearest_frame(look: Look) -> Look:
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


def _unkept(look: Look, stance: Stance) -> Sprite:
    frame = assembled(look) if look.bucket > 0 else sketched(look)
    return transformed(frame, stance.height / abs(look.bucket), stance)


def _unkept_sprite(
    figure: str, pose: str, phase: float = 0, *, height: float, colour: Colour | None
) -> Sprite:
    return _unkept(
        Look(figure, pose, picture_at(figure, pose, phase), _bucket(height), colour), Stance(height)
    )


def _portray(
    figure: str, size: int, colour: Colour | None, pose: str, phase: float, draw: Callable[..., Sprite]
) -> pygame.Surface:
    skeleton = rig_of(figure)
    height = size * skeleton.height / (skeleton.portrait_side or max(skeleton.box[2:]))
    # The camera is set on the first frame, so that the head moves within the picture.
    x, y = (height * share for share in point(figure, pose, 0, "portrait") or (0, -0.5))
    posed = draw(figure, pose, phase, height=height, colour=colour)
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.blit(posed.image, (round(size / 2 - x - posed.anchor[0]), round(size / 2 - y - posed.anchor[1])))
    return image


def _bucket(height: float) -> int:
    return _BUCKETS[min(bisect_left(_BUCKETS, height * _HEADROOM), len(_BUCKETS) - 1)]


def _frame(look: Look) -> Sprite:
    return _frames.get(look) or _keep(look, assembled(look))


def _keep(look: Look, frame: Sprite) -> Sprite:
    _note_latest(look)
    return _frames.put(look, frame, frame.image)


def _take_delivery(look: Look, frame: Sprite | None) -> Iterator[None]:
    if frame:
        yield from _frames.lay_down(look, frame)
        _note_latest(look)


def _note_latest(look: Look) -> None:
    who = (look.figure, look.colour, look.shade)
    _ration.latest[who] = _ration.latest[*who, look.pose] = look
