"""The models and the balls, as figures."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, Self

import pygame
from pygame import FRect, Vector2

from game.scenes.dog_bowl.scrum import SMALLEST as SMALLEST
from game.scenes.dog_bowl.scrum import Standing, fanned_out
from game.stage import terrain
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.figures import Sprite
from game.stage.keeping import kept
from game.stage.theme import CREAM, INK, LIVERIES

BALL = 1.3
"""Far larger than life, like the figures."""


class Look(NamedTuple):
    height: float
    gun: str
    """The sound of it."""
    footfall: str
    cries: tuple[str, ...]
    """For scoring."""


LOOKS = {
    "trooper": Look(4.2, "bowl-rifle", "patter", ("Did you see that, Mum?", "I meant that!")),
    "veteran": Look(4.4, "bowl-rifle", "patter", ("Still got it.", "Like the old days.")),
    "berserker": Look(4.5, "bowl-rifle", "patter", ("RAAAGH!", "What plan?", "Me first!")),
    "hound": Look(5.2, "bowl-pistol", "step", ("WOOF!", "Ball? BALL!", "Walkies!")),
    "remote": Look(3.6, "bowl-heavy", "patter", ("Beep.",)),
    "tag": Look(6.3, "bowl-heavy", "bowl-stomp", ("HONK.",)),
}
"""By the kind of model, which is also its figure's name."""


@dataclass(eq=False)
class Scrapper(Actor):
    lean: Vector2 = field(default_factory=Vector2)
    """How far he is drawn from his base, for a lunge or a recoil."""
    elbow_room: float = 0
    """How far he stands to the right, since figures on touching bases would hide each other."""
    leg_room: float = field(default=0, kw_only=True)
    """And how far to the front."""
    flash: float = 0
    is_gone: bool = False
    ceiling: float = field(default=0, kw_only=True)
    """How far down the screen a headline reaches, which his speech keeps below."""

    @property
    def look(self) -> Look:
        return LOOKS[self.figure]

    def draw_speech(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        top = max(within.top, self.ceiling)
        super().draw_speech(canvas, camera, FRect(within.x, top, within.w, within.bottom - top))

    def stance(self) -> Vector2:
        """Where he stands on the plane, which in a scrum is off his base."""
        return self.at + (self.elbow_room, self.leg_room)

    def feet(self) -> Vector2:
        """Where he is drawn, on the plane."""
        return self.stance() + self.lean - (0, self.lift)

    def overhead(self) -> Vector2:
        return self.feet() - (0, (0.4 if self.pose == "down" else 1) * self.height * self.scale)

    def chest(self) -> Vector2:
        return self.feet() - (0, (0.1 if self.pose == "down" else 0.5) * self.height * self.scale)

    def outline(self) -> FRect:
        """Roughly what he covers while he stands, on the plane."""
        height = self.height * self.scale
        return FRect(0, 0, 0.55 * height, 0.95 * height).move_to(midbottom=self.stance())

    def on_screen(self, camera: Camera) -> FRect:
        """His outline as that camera has it, or a flat one if he is down."""
        box = self.outline().scale_by(1.2, 1)
        if self.pose == "down":
            box = FRect(0, 0, box.h, box.w * 0.6).move_to(midbottom=box.midbottom)
        return FRect(camera.to_screen(Vector2(box.topleft)), Vector2(box.size) * camera.inch)

    def tip(self, name: str) -> Vector2:
        """Where his "hand" or "muzzle" is drawn."""
        return self.feet() + self.point(name)

    def throw(self) -> None:
        """The machines, which carry only in home-made teams, have no pose for it."""
        self.play("strike" if self.figure in ("tag", "remote") else "throw")

    def make_room(self, others: Iterable["Scrapper"], seconds: float, dogs: Iterable[Actor] = ()) -> None:
        """Shrink towards life size until nobody is hidden, and step aside for whatever that leaves."""
        upright = [each for each in dict.fromkeys((*others, self)) if each.pose != "down"]
        scale, step, ease = 1.0, Vector2(), min(1, 8 * seconds)
        if self in upright:
            crowd = [Standing(each.at.x, each.at.y, each.height) for each in upright]
            # A dog is longer than it is tall.
            crowd += [Standing(dog.at.x, dog.at.y, 1.25 * dog.height, gives_way=False) for dog in dogs]
            scale, step = fanned_out(tuple(crowd))[upright.index(self)]
        elif any(self.at.distance_to(each.at) < self.height for each in upright):
            scale = SMALLEST
        self.elbow_room += (step.x - self.elbow_room) * ease
        self.leg_room += (step.y - self.leg_room) * ease
        self.scale += (scale - self.scale) * ease

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.flash = max(0, self.flash - seconds / 0.25)
        self.lean = self.lean.move_towards((0, 0), 4 * seconds)

    def depth(self) -> float:
        return super().depth() + self.leg_room - 100 * (self.pose == "down")

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """One who has stepped off his base is kept on a lead from it."""
        base, feet = camera.to_screen(self.at), camera.to_screen(self.stance())
        if self.base and self.lift < 1:
            camera.lay(canvas, partial(terrain.base, self.livery, is_painted=True), self.base, self.at)
        if self.colour and self.at.distance_to(self.stance()) > self.base + 0.2:
            for ink, width in ((INK, 6), (self.colour, 3)):
                canvas.line(base.move_towards(feet, 0.8 * self.base * camera.inch), feet, ink, width)
        canvas.sprite(self.shadow(camera.inch * canvas.unit), feet)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        base, self.at = self.at, self.feet() + (0, self.lift)
        super().draw(canvas, camera)
        self.at = base
        if self.flash and not COMFORT.is_calm:
            sprite = self.sprite(camera.inch * canvas.unit)
            glare = sprite.image.copy()
            glare.fill(CREAM, special_flags=pygame.BLEND_RGB_ADD)
            glare.set_alpha(round(170 * self.flash))
            canvas.sprite(replace(sprite, image=glare), camera.to_screen(self.feet()))


class Ghost(Scrapper):
    """A model as it was at some point of its move, where it shot or was shot at."""

    @classmethod
    def of(cls, actor: Scrapper, at: Vector2) -> Self:
        return cls(actor.figure, at, actor.height, actor.colour, base=actor.base, flip=actor.flip)

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        canvas.ring(camera.to_screen(self.at), self.base * camera.inch, CREAM, 1)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        draw_faintly(canvas, self.sprite(camera.inch * canvas.unit), camera.to_screen(self.at), 130)


def draw_faintly(canvas: Canvas, sprite: Sprite, at: Vector2, alpha: int) -> None:
    canvas.sprite(sprite, at, alpha / 255)


@dataclass(eq=False)
class Ball(Actor):
    carrier: Scrapper | None = None
    wake: deque[Vector2] = field(default_factory=lambda: deque(maxlen=16))
    """Where it has just been, while it is in the air."""
    aside: float = 0
    """How far across it is drawn from its true place, to be seen in a heap of balls."""

    @property
    def is_lying(self) -> bool:
        return not self.carrier and self.lift <= 0.3

    def make_room(self, balls: Iterable["Ball"], seconds: float) -> None:
        """The rules' ball is tiny, so two may lie where one figure would hide the other. They form a row."""
        heap = [ball for ball in balls if ball.is_lying and ball.at.distance_to(self.at) < BALL]
        wanted = 0.0
        for place, ball in enumerate(sorted(heap, key=lambda ball: ball.at.x)):
            if ball is self:
                middle = sum(each.at.x for each in heap) / len(heap)
                wanted = middle + BALL * (place - (len(heap) - 1) / 2) - self.at.x
        self.aside += (wanted - self.aside) * min(1, 10 * seconds)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.lift > 0.3 and not self.carrier and seconds < 0.2:
            self.wake.append(self.drawn_at())
        else:
            self.wake.clear()
        if self.carrier:
            self.at = self.carrier.at

    def drawn_at(self) -> Vector2:
        return self.carrier.tip("hand") if self.carrier else self.at + (self.aside, -self.lift - BALL * 0.3)

    def depth(self) -> float:
        if self.carrier:
            return self.carrier.depth() + 0.005
        return self.at.y + 200 * (self.lift > 0.3)

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        if self.carrier is None:
            width = canvas.pixels(BALL * self.scale * camera.inch / (1 + self.lift / 14))
            canvas.stamp(_shadow(width), camera.to_screen(self.at + (self.aside + 0.1, 0.12)))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for age, at in enumerate(self.wake):
            canvas.disc(camera.to_screen(at), 0.2 * camera.inch * (age + 1) / len(self.wake), CREAM)
        # It swells as it climbs towards the eye.
        sprite = self.sprite(camera.inch * canvas.unit * (1 + math.sqrt(max(0, self.lift)) / 7))
        canvas.sprite(sprite, camera.to_screen(self.drawn_at()))


@kept(maxsize=64)
def _shadow(width: int) -> pygame.Surface:
    large = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.circle(large, (20, 14, 24, 160), (32, 32), 31)
    return pygame.transform.smoothscale(large, (width, max(1, width * 2 // 3)))


def new_scrapper(kind: str, seat: int, at: Vector2, base: float) -> Scrapper:
    livery = LIVERIES[seat]
    return Scrapper(kind, at, LOOKS[kind].height, livery.colour, livery, base, flip=bool(seat))


def new_ball(at: Vector2, carrier: Scrapper | None = None) -> Ball:
    return Ball("bowl-ball", at, BALL, carrier=carrier)
