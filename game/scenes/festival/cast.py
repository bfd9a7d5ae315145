"""Who is at the fair."""

from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.scenes.festival.grounds import STAGE_FOOT
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES, Colour

CHIEF_Y, BANNER_Y = 1.6, 0.55
_NOBODYS: Colour = (96, 150, 84)


class _People(NamedTuple):
    chief: str
    champion: str
    """The chief in the beard cloak."""
    height: float


_PEOPLES = (
    _People("orc-warboss", "festival-champion-orc", 3.3),
    _People("festival-chief-ogre", "festival-champion-ogre", 3.4),
    _People("goblin-boss-spear", "festival-champion-goblin", 3.0),
    _People("troll", "festival-champion-troll", 3.45),
)


def chief(terms: object, seat: int) -> str:
    """The seat's figure, whatever the terms. It has the poses idle, cheer and sulk."""
    return _PEOPLES[seat % len(_PEOPLES)].chief


def champion(seat: int) -> str:
    return _PEOPLES[seat].champion


def banner(word: str) -> str:
    return f"festival-banner-{word}"


class Tribe:
    """A tribe on the stage, with its score as far as that has been counted out."""

    def __init__(self, seat: int, name: str, device: str, x: float) -> None:
        self.seat, self.name = seat, name
        colour = LIVERIES[seat].colour
        self.chief = Actor(chief(None, seat), Vector2(), _PEOPLES[seat].height, colour, phase=seat / 4)
        self.banner = Actor(banner(device), Vector2(), 6.4, colour, phase=seat / 3)
        self.points = 0
        """In twelfths, as the rules keep them."""
        self.has_leg_up = False
        self.teeth = 0
        self.rank = seat
        """His line in the standings, from 0."""
        self.line = float(seat)
        """Where that line has slid to so far."""
        self.place = 0
        """The number on his block of the podium."""
        self.x = self.rise = 0.0
        self.stand(x)

    def stand(self, x: float, rise: float = 0) -> None:
        self.x, self.rise = x, rise
        self.chief.at, self.banner.at = Vector2(x, CHIEF_Y - rise), Vector2(x, BANNER_Y - rise)
        self.chief.flip = x > 0.1

    def head(self) -> Vector2:
        return self.chief.at - (0, self.chief.height)


def pitch(tribes: int) -> float:
    """From one tribe to the next, along the stage."""
    return min(6.4, 16.8 / tribes)


def spot(place: int, tribes: int) -> float:
    return (place - (tribes - 1) / 2) * pitch(tribes)


class _Groundling(Actor):
    """He speaks to one side, or his words would hide the scores on the stage."""

    def draw_speech(self, canvas: Canvas, camera: Camera, within: FRect) -> None:
        top = camera.to_screen(Vector2(0, STAGE_FOOT)).y
        super().draw_speech(canvas, camera, FRect(within.x, top, within.w, within.bottom - top))


class Fan(NamedTuple):
    actor: Actor
    backs: int
    scorn: str
    """The pose in which he takes bad news."""


# Figure, x, y, height, and pose of scorn. Those before the stage are short enough not to hide the names.
_CROWD = (
    ("orc-fan-2", -9.0, 6.8, 2.6, "jeer"),
    ("cave-fan-2", -7.2, 6.4, 2.0, "jeer"),
    ("fan-1", -5.5, 6.7, 2.4, "laugh"),
    ("goblin-fan-1", -8.0, 7.75, 2.1, "jeer"),
    ("snotling", -6.3, 7.5, 1.3, "sulk"),
    ("gnoblar", -4.6, 7.75, 1.5, "dazed"),
    ("orc-fan-3", 5.4, 6.8, 2.5, "jeer"),
    ("goblin-fan-3", 7.3, 6.4, 2.0, "jeer"),
    ("fan-2", 9.1, 6.8, 2.7, "laugh"),
    ("halfling", 4.6, 7.75, 1.5, "sulk"),
    ("squig-1", 6.4, 7.75, 1.5, "sulk"),
    ("yard-fan-1", 8.1, 7.75, 2.0, "jeer"),
    ("orc-fan-3", -11.2, 4.6, 2.5, "jeer"),
    ("goblin-fan-3", -13.0, 5.3, 2.0, "jeer"),
    ("fan-2", -15.2, 4.8, 2.7, "laugh"),
    ("goblin-fan-1", 11.0, 4.4, 2.1, "jeer"),
    ("orc-fan-2", 13.0, 4.0, 2.6, "jeer"),
    ("cave-fan-2", 15.2, 4.6, 2.0, "jeer"),
)
_STALLS = (
    ("tent", -13.6, 1.4, 5.2, (184, 64, 46)),
    ("tent", 13.8, 0.9, 5.2, _NOBODYS),
    ("campfire", 17.6, 3.0, 2.2, None),
    ("cook-pot", -18.2, 3.4, 2.4, None),
    ("hut", -20.5, 0.8, 4.6, _NOBODYS),
    ("totem", 20.5, 1.4, 4.6, None),
)
_TORCHES = ((-9.4, 4.1), (9.4, 4.1), (-16.6, 2.2), (11.2, 1.6), (-10.9, 1.6))


class Crowd:
    """Everybody and everything that is not a tribe."""

    def __init__(self, tribes: int) -> None:
        rng = Random(tribes)
        self.fans: list[Fan] = []
        for number, (figure, x, y, height, scorn) in enumerate(_CROWD):
            # One figure always backs one tribe, so that he is shaded only once.
            seat = [each[0] for each in _CROWD].index(figure) % tribes
            actor = Actor(
                figure, Vector2(x, y), height, LIVERIES[seat].colour, flip=x > 0, phase=number * 0.37
            )
            self.fans.append(Fan(actor, seat, scorn))
        self.torches = [Actor("torch", Vector2(at), 3.3, phase=rng.random()) for at in _TORCHES]
        self.cloak = Actor("festival-cloak", Vector2(0, 7.35), 3.4, phase=0)
        self.bookie = _Groundling("festival-bookie", Vector2(-2.8, 7.3), 2.7, (232, 176, 64), phase=0)
        self.dwarf = _Groundling(
            "festival-shorn-dwarf", Vector2(2.5, 7.3), 2.2, (84, 120, 96), flip=True, phase=0
        )
        self._stalls = [
            Actor(name, Vector2(x, y), tall, colour, phase=0) for name, x, y, tall, colour in _STALLS
        ]

    def actors(self) -> list[Actor]:
        fans = (fan.actor for fan in self.fans)
        return [self.cloak, self.bookie, self.dwarf, *self.torches, *fans, *self._stalls]

    def cheer(self, seconds: float, winners: tuple[int, ...] | None = None) -> None:
        """Everybody, or else those who back the `winners`, while the rest scoff."""
        for fan in self.fans:
            fan.actor.react("cheer" if winners is None or fan.backs in winners else fan.scorn, seconds)

    def till(self) -> Vector2:
        """The bookie's bag."""
        return self.bookie.at + (0.7, -0.6)
