"""Upright figures on the ground plane. Lengths are inches."""

import math
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from random import random
from typing import ClassVar

from pygame import FRect, Vector2

from game.stage import atelier, figures, terrain
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.glimpses import Glimpse, glimpse
from game.stage.sprites import stretched
from game.stage.theme import CREAM, INK, Colour, Livery
from game.stage.timeline import hump, smooth

_LOOP_SECONDS = {
    "idle": 2.6,
    "hold": 1.6,
    "sulk": 2.6,
    "warm": 1.6,
    "inspect": 1.2,
    "dazed": 1.1,
    "run": 0.35,
}
_MANY_LOOPS = 10
_FURTHEST_REACH = 7
_CHEERING = 1.25
"""How high a head hops in a cheer, in heights."""
_SPEECH = Style("bold", 15)


@dataclass(eq=False)
class Actor:
    shade: ClassVar[Colour | None] = None
    sharp_to: ClassVar[float] = math.inf
    """Both as in `figures.sprite`."""

    figure: str
    at: Vector2
    height: float
    colour: Colour | None = None
    livery: Livery | None = None
    base: float = 0
    """The radius of the round base, or 0 for none."""
    pose: str = "idle"
    flip: bool = False
    lift: float = 0
    turn: float = 0
    scale: float = 1
    phase: float = field(default_factory=random)
    holder: "Actor | None" = None
    """Who has him by the scruff."""
    speech: str = ""
    _speech_left: float = 0
    _mood: str = ""
    _mood_left: float = 0
    _route: list[Vector2] = field(default_factory=list)
    _route_seconds: float = 0
    _route_gone: float = 0
    _gait: str = ""
    _arrives_flipped: bool = False
    _squash: float = 0

    def strike(self, pose: str) -> None:
        """Take up a pose from its start, and keep it."""
        self.pose, self.phase, self._mood_left = pose, 0, 0

    def react(self, pose: str, seconds: float) -> None:
        """Take up a pose for a while, then go back."""
        self._mood, self._mood_left = pose, seconds

    def play(self, pose: str, seconds: float = 0.6) -> None:
        """Go through a pose once, from its start."""
        self.phase = 0
        self.react(pose, seconds)

    def say(self, text: str, seconds: float = 1.8) -> None:
        self.speech, self._speech_left = text, seconds

    def squash(self) -> None:
        self._squash = 1

    def face(self, point: Vector2) -> None:
        if abs(point.x - self.at.x) > 0.05:
            self.flip = point.x < self.at.x

    def go(self, *route: Vector2, seconds: float, gait: str = "", facing: Vector2 | None = None) -> None:
        """Set off by way of these points, and get there while other things happen."""
        # Which way he ends up facing hangs on where he was bound, and not on how far he had got,
        # so that a skip leaves him as watching does.
        bound, flip = self.destination(), self._arrives_flipped if self._route else self.flip
        for start, end in pairwise([bound, *route, *([] if facing is None else [facing])]):
            flip = end.x < start.x if abs(end.x - start.x) > 0.05 else flip
        self._route, self._route_seconds, self._route_gone, self._gait = [self.at, *route], seconds, 0, gait
        self._arrives_flipped = flip

    def destination(self) -> Vector2:
        """Where he is, or will be when he has stopped."""
        return self._route[-1] if self._route else self.at

    def update(self, seconds: float) -> None:
        self._speech_left -= seconds
        self._mood_left -= seconds
        self._squash = max(0, self._squash - seconds / 0.3)
        loops = seconds / _LOOP_SECONDS.get(self._shown_pose(), 0.6)
        # A skip leaves him at the same point of his loop, whose picture is already made.
        self.phase += round(loops) if loops > _MANY_LOOPS else loops
        if self._speech_left <= 0:
            self.speech = ""
        if self._route:
            self._route_gone += seconds
            share = min(1, self._route_gone / self._route_seconds)
            step = _along(self._route, smooth(share))
            self.face(step)
            self.at = step
            # Those with no walk of their own hop, as a miniature does in the hand.
            self.lift = 0 if self._gait or share == 1 else 0.5 * hump(self._route_gone * 4 % 1)
            if share == 1:
                self._route, self.flip = [], self._arrives_flipped

    def sprite(self, pixels_an_inch: float) -> figures.Sprite:
        seen = self._glimpse(pixels_an_inch)
        return seen.sprite if seen else self._fresh_sprite(pixels_an_inch)

    def shadow(self, pixels_an_inch: float) -> figures.Sprite:
        seen = self._glimpse(pixels_an_inch)
        return seen.cast_shadow() if seen else figures.cast_shadow(self._fresh_sprite(pixels_an_inch))

    def _is_extra(self) -> bool:
        """A spectator or a piece of scenery, upright and on the ground."""
        return not (self.livery or self.base or self.turn or self.lift)

    def _glimpse(self, pixels_an_inch: float) -> Glimpse | None:
        """In the live window, the picture of an extra may lag a little."""
        if not self._is_extra() or self._route or self.scale <= 0 or not atelier.is_patient():
            return None
        pose = (self.figure, self._shown_pose(), self.flip, self.colour)
        # The pit's crowd shrinks as the camera closes in, so its pictures change far less than the inch.
        return glimpse(self, pose, pixels_an_inch * self.scale, self._sprite_of_size)

    def _sprite_of_size(self, size: float) -> figures.Sprite:
        return self._fresh_sprite(size / self.scale)

    def _fresh_sprite(self, pixels_an_inch: float) -> figures.Sprite:
        height = self.height * self.scale * pixels_an_inch
        return figures.sprite(
            self.figure,
            self._shown_pose(),
            self._shown_phase(),
            height=height,
            colour=self.colour,
            flip=self.flip,
            turn=self.turn,
            is_extra=self._is_extra(),
            shade=self.shade,
            sharp_to=self.sharp_to,
        )

    def point(self, name: str) -> Vector2:
        """Where a named point of the figure, such as "hand", is from his feet."""
        if found := figures.point(self.figure, self._shown_pose(), self._shown_phase(), name):
            upright = Vector2(-found[0] if self.flip else found[0], found[1]) * self.height * self.scale
            return upright.rotate(-figures.snapped_turn(self.turn))
        reference = 20
        return Vector2(self._fresh_sprite(reference).points[name]) / reference

    def reaches_into(self, shot: FRect) -> bool:
        """Whether he or his shadow may be seen in that part of the plane."""
        (x, y), size = self.at, self.height * self.scale
        if not self._is_extra() or self.holder:
            size = _FURTHEST_REACH
            return shot.colliderect(x - size, y - size - self.lift, 2 * size, 2 * size + self.lift)
        return shot.colliderect(x - 1.2 * size, y - 1.4 * size, 2.6 * size, 2 * size)

    def depth(self) -> float:
        """Those with more are drawn later."""
        if self.holder:
            return self.holder.depth() - 0.01
        return self.at.y - 100 * (self.pose == "dead") + 100 * (self.lift > 1)

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        if self.holder:
            return
        at = camera.to_screen(self.at)
        if self.base and self.lift < 1:
            camera.lay(canvas, partial(terrain.base, self.livery), self.base, self.at)
        canvas.sprite(self.shadow(camera.inch * canvas.unit), at)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        sprite = self.sprite(camera.inch * canvas.unit)
        at = self.holder.at + self.holder.point("hand") if self.holder else self.at - (0, self.lift)
        if self._squash:
            sprite = stretched(sprite, Vector2(1 + 0.5 * self._squash, 1 - 0.55 * self._squash))
        canvas.sprite(sprite, camera.to_screen(at))

    def draw_speech(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        if not self.speech:
            return
        tall = self.height * max(1, self.scale) * (_CHEERING if self._shown_pose() == "cheer" else 1)
        head = camera.to_screen(self.at - (0, tall + self.lift))
        with canvas.flowing(canvas.text_scale):
            words = canvas.text_size(self.speech, _SPEECH, 170 * canvas.flow)
        bubble = FRect((0, 0), words + (20, 14)).move_to(midbottom=head - (0, 6))
        if bubble.top < within.top:
            inwards = 1 if head.x < within.centerx else -1
            head += Vector2(inwards * 0.16, 0.22) * self.height * camera.inch
            bubble.center = head + (inwards * (bubble.w / 2 + 10), 0)
        bubble = canvas.take_room(bubble, within)
        root = Vector2(FRect(head, (0, 0)).clamp(bubble.inflate(-20, -20)).topleft)
        way = (head - root).normalize() if head != root else Vector2(0, 1)
        for colour, grow in ((INK, 2), (CREAM, 0)):
            side = way.rotate(90) * (8 + grow)
            canvas.frame(bubble.inflate(2 * grow, 2 * grow), colour, 0, 11 + grow)
            canvas.polygon([root - side, root + way * (21 + 2 * grow), root + side], colour)
        canvas.text(self.speech, bubble.inflate(-16, -8), _SPEECH, INK, "centre")
        if self.livery:  # he may be out of shot
            canvas.badge(self.livery, Vector2(bubble.topleft) + (1, 3), 20)

    def _shown_phase(self) -> float:
        return self.phase

    def _shown_pose(self) -> str:
        if self._route and self._gait:
            return self._gait
        return self._mood if self._mood_left > 0 else self.pose


def _along(route: list[Vector2], share: float) -> Vector2:
    left = share * sum(start.distance_to(end) for start, end in pairwise(route))
    for start, end in pairwise(route):
        if left < start.distance_to(end):
            return start.move_towards(end, left)
        left -= start.distance_to(end)
    return route[-1]
