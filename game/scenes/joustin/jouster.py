"""One Orc and his boar, as the figures that act them. Lengths are inches."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.joustin.lists import BOAR_BASE
from game.scenes.joustin.flats import Flat
from game.scenes.plane import plane as plane
from game.stage import figures, terrain
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.theme import Livery

BOAR_HEIGHT = 2.6
ORC_BASE = 1.0
"""The radius. Nothing is measured from it, so it is made to fit his boots."""

_OVER_A_SIGN = 14
"""On the screen, from its middle."""
_STAND_IN = 200
"""The height in pixels of the picture that is kept ready for his fall."""
_HEADGEAR = 0.22
"""As a share of his height."""
_HEIGHTS = {"orc-boy": 3.0, "orc-savage": 3.1, "orc-black": 3.2, "orc-boss": 3.35, "orc-warboss": 3.6}


def rider_figure(figure: str) -> str:
    return figure.replace("orc-", "rider-")


_LANCES = ("couch", "couch-up", "couch-down", "couch-high", "couch-low")


class Miniature(Flat):
    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        if self.lift < 1:
            camera.lay(
                canvas, partial(terrain.base, self.livery, is_painted=True), self.base * self.scale, self.at
            )
        canvas.sprite(self.shadow(camera.inch * canvas.unit), camera.to_screen(self.at))

    def draw_speech(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        """A crown or a plume stands taller than he does, and a shout throws his head up."""
        stood = self.lift
        self.lift += _HEADGEAR * self.height
        super().draw_speech(canvas, camera, within)
        self.lift = stood


@dataclass(eq=False)
class Boar(Miniature):
    pace: float = 1
    """How fast his legs go. The tilt is seen in slow motion."""

    def update(self, seconds: float) -> None:
        super().update(seconds * self.pace)


@dataclass(eq=False, kw_only=True)
class Rider(Flat):
    boar: Boar
    sign_height: float = 0
    """How far over his boar's feet a sign hangs, if one does. He speaks above it."""

    def sit(self) -> None:
        saddle = self.boar.point("saddle")
        self.at, self.lift, self.flip = (
            self.boar.at + (saddle.x, 0),
            self.boar.lift - saddle.y,
            self.boar.flip,
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.sit()  # a GIF is framed by where he is in a rehearsal, which draws nothing

    def depth(self) -> float:
        return self.boar.depth() + 0.01

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """The boar's shadow does for both."""

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        self.sit()
        super().draw(canvas, camera)

    def draw_speech(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        seated = self.lift
        if self.sign_height:
            self.lift = max(seated, self.sign_height + _OVER_A_SIGN / camera.inch - self.height)
        super().draw_speech(canvas, camera, within)
        self.lift = seated


class Jouster:
    def __init__(self, figure: str, livery: Livery, at: Vector2) -> None:
        height, colour = _HEIGHTS[figure], livery.colour
        self.boar = Boar("boar", at, BOAR_HEIGHT, colour, livery, BOAR_BASE / INCH / 2, flip=at.x > 0)
        self.rider = Rider(rider_figure(figure), at, height, colour, livery, boar=self.boar)
        self.orc: Flat = Miniature(figure, at, height, colour, livery, ORC_BASE)
        self.is_mounted = True
        self.lance = "couch"
        """The pose in which he charges."""

    @property
    def body(self) -> Actor:
        return self.rider if self.is_mounted else self.orc

    @property
    def way(self) -> int:
        """1 if he faces right, and -1 if left."""
        return -1 if (self.boar if self.is_mounted else self.orc).flip else 1

    def spot(self, name: str) -> Vector2:
        """Where a named point of him is on the plane."""
        self.rider.sit()
        return self.body.at - (0, self.body.lift) + self.body.point(name)

    def aim_at(self, height: float) -> None:
        """Level the spear so that its tip is as near as may be to that y of the plane."""
        rider, seat = self.rider, self.spot("chest").y - self.rider.point("chest").y

        def miss(pose: str) -> float:
            _, up = figures.point(rider.figure, pose, 0, "tip") or (0, 0)
            return abs(seat + up * rider.height - height)

        self.lance = min(_LANCES, key=miss)
        if rider.pose in _LANCES:
            rider.strike(self.lance)

    def spur(self, pose: str, pace: float = 1) -> None:
        self.boar.pose, self.boar.pace = pose, pace

    def ready_to_fall(self) -> None:
        """On foot he is another figure. With no picture of it to hand, he would vanish from the saddle."""
        orc = self.orc
        figures.sprite(
            orc.figure, "fly", height=_STAND_IN, colour=orc.colour, flip=self.boar.flip, is_extra=True
        )

    def leave_saddle(self, pose: str) -> None:
        self.rider.sit()
        self.orc.at, self.orc.lift, self.orc.flip = self.rider.at, self.rider.lift, self.rider.flip
        self.orc.strike(pose)
        self.is_mounted = False
