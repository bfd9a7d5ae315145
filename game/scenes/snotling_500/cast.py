"""Everybody at the races, and where they start. Lengths are inches."""

from collections.abc import Iterator
from random import Random

from pygame import Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import RADIUS, START_LINE
from game.scenes.fans import NEUTRALS as NEUTRALS
from game.scenes.fans import stir
from game.scenes.plane import plane as plane
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.effects import Effects
from game.stage.theme import CREAM, LIVERIES, Colour

WAGON_HEIGHT, SNOTLING_HEIGHT, MECHANIC_HEIGHT, FAN_HEIGHT = 2.1, 1.25, 1.5, 2.5
"""A wagon is hardly longer than its base, or two that touch would be drawn on top of each other."""
PADDOCK = 2.0
"""How far down the board a wagon waits for its lane."""
STALL_PITCH = 8.5
UNDER_WAGON = (0, 3.7)
"""Where a word rises from, to stop clear of the wagon and its tag."""


def wagon_figure(wagon: int) -> str:
    return f"wagon-{wagon % 3 + 1}"


class _Chassis(Actor):
    def depth(self) -> float:
        """It lies flat, so it goes under anybody who stands on it or beside it."""
        return self.at.y - 4 + 100 * (self.lift > 1)

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """Only its shadow: a base would fill the gaps between the wheels, and make a blob of it."""
        canvas.sprite(self.shadow(camera.inch * canvas.unit), camera.to_screen(self.at))


class Cart:
    """A wagon, and the Snotling who is seen to pump it."""

    def __init__(self, wagon: int, seat: int, at: Vector2) -> None:
        self.livery = livery = LIVERIES[seat]
        self.body = _Chassis(wagon_figure(wagon), at, WAGON_HEIGHT, livery.colour, livery, RADIUS / INCH)
        self.crew = Actor("snotling", at, SNOTLING_HEIGHT, livery.colour, livery)
        self.is_aboard = True
        self.seat_crew()

    @property
    def at(self) -> Vector2:
        return self.body.at

    @property
    def heading(self) -> float:
        return -self.body.turn

    def put(self, at: Vector2, heading: float) -> None:
        self.body.at, self.body.turn = at, -heading
        self.seat_crew()

    def ahead(self, inches: float) -> Vector2:
        return self.at + Vector2(inches, 0).rotate(self.heading)

    def footplate(self) -> Vector2:
        return self.ahead(-0.66) + (0, 0.25)

    def call_distance(self, effects: Effects, words: str) -> None:
        """Over the crew's heads, unless their own words are there."""
        effects.pop(
            words, self.at + (Vector2(2.6, 0.9) if self.crew.speech else Vector2(0, -1.5)), CREAM, 24, 0.7
        )

    def seat_crew(self) -> None:
        if self.is_aboard:
            self.crew.at, self.crew.flip = self.footplate(), 100 < self.heading % 360 < 260


class Cast:
    def __init__(self, state: State, rng: Random) -> None:
        track, entered = state.track, state.entered
        length, width = track.length / INCH, track.width / INCH
        self.carts = {
            wagon: Cart(wagon, state.wagons[wagon].owner, Vector2(PADDOCK, plane(start).y))
            for place, wagon in enumerate(entered)
            for start in [track.start(place, len(entered))]
        }
        self.starter = Actor("flagman", Vector2(START_LINE / INCH, -1.05), 3.1, NEUTRALS[1])
        self.judge = Actor(
            "flagman", Vector2(track.finish_line / INCH + 0.8, -1.05), 3.1, NEUTRALS[0], flip=True
        )
        self.props = list(_pits(state, rng))
        taken = [self.starter, self.judge, *self.props]
        colours = [*NEUTRALS, *(LIVERIES[seat].colour for seat in state.seats)]
        self.fans = [
            fan
            for row in (-2.9, -1.1, width + 3.0, width + 4.7)
            for fan in _spectators(row, length, colours, rng)
            if all(abs(fan.at.x - each.at.x) > each.height * 0.62 or fan.at.y > 0 for each in taken)
        ]
        self.props += _camp(length, width, rng)
        self.mechanics: list[Actor] = []

    def everyone(self) -> list[Actor]:
        racers = [actor for cart in self.carts.values() for actor in (cart.body, cart.crew)]
        return [*racers, self.starter, self.judge, *self.fans, *self.props, *self.mechanics]

    def rouse_crowd(self, pose: str, seconds: float) -> None:
        stir(self.fans, pose, seconds)


def mechanic(seat: int, at: Vector2) -> Actor:
    return Actor("mechanic", at, MECHANIC_HEIGHT, LIVERIES[seat].colour, LIVERIES[seat])


def _pits(state: State, rng: Random) -> Iterator[Actor]:
    """Along the far side, the teams in turn, each stall with a mechanic on watch."""
    stalls = int((state.track.course / INCH - 3) // STALL_PITCH)
    for place in range(stalls):
        seat, x = place % len(state.seats), START_LINE / INCH + (place + 0.75) * STALL_PITCH
        yield Actor("pit-stall", Vector2(x, -1.35), 3.5, LIVERIES[seat].colour)
        watchman = mechanic(seat, Vector2(x + rng.choice((-1.5, 1.4)), -1.0))
        watchman.flip = watchman.at.x > x
        yield watchman


def _spectators(row: float, length: float, colours: list[Colour], rng: Random) -> Iterator[Actor]:
    x = rng.uniform(-1, 1)
    while x < length + 1:
        kind = rng.randrange(len(colours))
        at = Vector2(x, row + rng.uniform(-0.25, 0.05))
        yield Actor(f"goblin-fan-{kind % 3 + 1}", at, FAN_HEIGHT, colours[kind], flip=rng.random() < 0.5)
        x += rng.uniform(1.7, 3.1)


def _camp(length: float, width: float, rng: Random) -> Iterator[Actor]:
    """Beyond each end of the track."""
    for end, outwards in ((0, -1), (length, 1)):
        for figure, out, share, height in (
            ("tent", 5.5, 0.2, 6),
            ("barrel", 2.2, 0.36, 1.9),
            ("banner", 2.4, 0.62, 5),
            ("bush", 7, 0.55, 2.2),
            ("tent", 6.5, 0.95, 6),
            ("bush", 13, 0.8, 2.2),
            ("tent", 15, 0.4, 6),
        ):
            yield Actor(figure, Vector2(end + outwards * out, width * share), height, rng.choice(NEUTRALS))
