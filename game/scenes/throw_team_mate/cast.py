"""The players, the ball and the officials, as figures."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from game.scenes.throw_team_mate.grid import PITCH, SQUARE
from game.stage import figures
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas, Style
from game.stage.keeping import kept
from game.stage.theme import CREAM, INK, LIVERIES, Colour, Livery

LOOKS = {
    "troll": ("troll", 5.2),
    "ogre": ("ogre-player", 4.9),
    "treeman": ("treeman", 5.5),
    "goblin": ("goblin-player", 3.3),
    "snotling": ("snotling-player", 2.7),
    "halfling": ("halfling", 3.1),
    "lineman": ("lineman", 3.8),
}
"""Each kind of player's figure and height."""
_NUMBERED = ("lineman", "ogre-player", "goblin-player", "snotling-player", "halfling")
"""The Troll and the Treeman inherit the Ogre's place for a number, but their jerseys have no room for it."""
BASE = 0.36 * SQUARE
HOUSE_TEAM = Livery((226, 228, 236), "shield")
"""A puzzle's defence belongs to no seat."""
_CAMP = (
    ("dugout", (-6, 7), 6),
    ("dugout", (-6, 26), 6),
    ("tent", (-14, 16), 6),
    ("campfire", (-9, 17.5), 2.4),
    ("beer-goblin", (-6.5, 15.5), 2.7),
    ("barrel", (-5.5, 11.5), 2),
    ("barrel", (-7.2, 12), 2),
)
"""Behind the near end zone, which a wide window shows."""
REFEREE_POST = Vector2(PITCH.w - 6.5, -0.1)


@dataclass(eq=False)
class Ball(Actor):
    carrier: Actor | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.carrier:
            self.at = self.carrier.at

    def in_hand(self) -> Vector2:
        """Where it is drawn, on the plane."""
        carrier = self.carrier
        if carrier is None:
            return self.at - (0, self.lift)
        holder = carrier.holder
        anchor = holder.at + holder.point("hand") if holder else carrier.at - (0, carrier.lift)
        return anchor + carrier.point("hand")

    def depth(self) -> float:
        return self.carrier.depth() + 0.005 if self.carrier else super().depth()

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        if self.carrier is None:
            super().draw_footing(canvas, camera)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        canvas.sprite(self.sprite(camera.inch * canvas.unit), camera.to_screen(self.in_hand()))


@dataclass(eq=False)
class Athlete(Actor):
    is_faint: bool = False
    """See-through, so that he hides nothing that is being decided."""
    shirt: int = 0
    """His number, if his figure has a place for one. In the picture itself it would be mirrored with him."""

    def depth(self) -> float:
        """One who is down would be lost behind whoever stands in the next square."""
        if self.holder:
            return self.holder.depth() + 0.01
        if self.is_faint:  # over the one he hid, he would still make one face of the two
            return super().depth() - 1.5 * SQUARE
        return super().depth() + 1.5 * SQUARE * (self.pose in ("prone", "stunned"))

    def overhead(self) -> Vector2:
        return self.at - (0, self.height + self.lift)

    def sprite(self, pixels_an_inch: float) -> figures.Sprite:
        sprite = super().sprite(pixels_an_inch)
        return _faded(sprite) if self.is_faint else sprite

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        super().draw(canvas, camera)
        is_upright = self._shown_pose() not in ("prone", "stunned") and not (self.turn or self._squash)
        if self.shirt and is_upright and not self.holder and self.figure in _NUMBERED:
            # From the picture, which may still be of his last pose.
            on_shirt = Vector2(self.sprite(camera.inch * canvas.unit).points.get("number", (0, 0)))
            chest = camera.to_screen(self.at - (0, self.lift)) + on_shirt / canvas.unit
            draw_shirt_number(
                canvas, self.shirt, chest, self.height * camera.inch, self.colour, 0.5 if self.is_faint else 1
            )


def draw_shirt_number(
    canvas: Canvas, number: int, chest: Vector2, height: float, shirt: Colour | None, alpha: float = 1
) -> None:
    """On a player of that `height`."""
    size = 2 * round(0.1 * height)
    box = FRect(0, 0, 2 * size, 2 * size).move_to(center=chest)
    ink, outline = (INK, 0) if shirt and min(shirt) > 200 else (CREAM, 1)
    with canvas.scenery():
        canvas.text(str(number), box, Style("bold", size), ink, "centre", outline=outline, alpha=alpha)


def draw_lineman(
    canvas: Canvas, number: int, pose: str, phase: float, at: Vector2, height: float, flip: bool = False
) -> None:
    """For the menus, in the second seat's colour."""
    colour = LIVERIES[1].colour
    sprite = canvas.figure("lineman", pose, phase, at, height, colour, flip)
    if chest := sprite.points.get("number"):
        draw_shirt_number(canvas, number, at + Vector2(chest) / canvas.unit, 0.8 * height, colour)


def _faded(sprite: figures.Sprite) -> figures.Sprite:
    return figures.Sprite(_see_through(sprite.image), sprite.anchor, sprite.points)


@kept(maxsize=128)
def _see_through(image: pygame.Surface) -> pygame.Surface:
    """The fading goes into the pixels, which are several times quicker to draw than a faded surface."""
    faint = image.copy()
    faint.fill((255, 255, 255, 125), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def new_athlete(kind: str, at: Vector2, livery: Livery, is_defending: bool) -> Athlete:
    figure, height = LOOKS[kind]
    return Athlete(figure, at, height, livery.colour, livery, BASE, flip=is_defending)


def new_ball() -> Ball:
    return Ball("pitch-ball", Vector2(), 1.3)


def furniture(colour: Colour) -> list[Actor]:
    """What stands round the pitch."""
    posts = [Actor("goalpost", Vector2(x, PITCH.centery + 1), 6.5, colour) for x in (-2.3, PITCH.w + 2.5)]
    return [*posts, *(Actor(figure, Vector2(at), height, colour) for figure, at, height in _CAMP)]
