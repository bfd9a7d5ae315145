"""Everybody in the cave: the fighters, their handlers and the crowd."""

from random import Random

from pygame import Vector2

from game.rules.geometry import INCH
from game.rules.squigiators.pit import BASE, NARROWEST
from game.rules.squigiators.state import Body, Kit, State
from game.rules.squigiators.terms import BOSS_SEAT, Terms
from game.scenes.fans import take_sides
from game.scenes.squigiators.arena import TORCH_BEARINGS, Arena
from game.scenes.squigiators.gladiator import Gladiator, Pillar
from game.stage.actors import Actor
from game.stage.theme import LIVERIES, Colour

SQUIG, GOBLIN = 3.3, 2.8
"""Heights in the wide shot."""
LOOKS = 6
"""Fans who are alike share their pictures, which is what makes a crowd quick to draw."""


def seat_figure(terms: Terms | None, seat: int, kit: Kit | None = None) -> str:
    if terms and terms.contest == "duel" and seat == BOSS_SEAT:
        return f"goblin-boss-{kit or Kit.BLADES}"
    return f"squig-{(seat + seat // 3) % 3 + 1}"


def fan_look(number: int, seats: int) -> tuple[str, Colour]:
    return f"cave-fan-{(number + number // 3) % 3 + 1}", LIVERIES[number % seats].colour


def new_gladiator(state: State, seat: int, at: Vector2) -> Gladiator:
    fighter, livery = state.fighters[seat], LIVERIES[seat]
    figure, height = (
        seat_figure(state.terms, seat, state.kit),
        SQUIG * (1.05 if fighter.body is Body.BOSS else 1),
    )
    rider = Actor("hopper", at, SQUIG * 0.8, livery.colour) if fighter.rider_wounds else None
    return Gladiator(figure, at, height, livery.colour, livery, BASE / INCH, flip=at.x > 0, rider=rider)


class Cast:
    def __init__(self, state: State, arena: Arena, rng: Random) -> None:
        self._arena = arena
        self.gladiators: dict[int, Gladiator] = {}
        self.extras: list[Actor] = []
        """Whatever is on its way in or out: a cage, a thrown rider, the fallen."""
        self._stations = [180 + 360 * seat / len(state.seats) for seat in state.seats]
        self.handlers = [
            Actor("handler", self._station(bearing), GOBLIN * 1.15, livery.colour, livery)
            for bearing, livery in zip(self._stations, LIVERIES, strict=False)
        ]
        self.torches = [Pillar("torch", at, 3.2) for at in arena.torches()]
        self.pillars = [
            Pillar("pillar", arena.plane(centre), 4 * radius / INCH, flip=place % 2 == 1)
            for place, (centre, radius) in enumerate(arena.pit.pillars)
        ]
        self.excitement = 0.0
        """Seconds until the crowd settles down."""
        self.fans = self._gather_crowd(len(state.seats), rng)
        for onlooker in (*self.handlers, *self.fans):
            onlooker.face(Vector2())

    def performers(self) -> list[Actor]:
        return [*self.gladiators.values(), *self.extras]

    def onlookers(self) -> list[Actor]:
        return [*self.handlers, *self.fans, *self.torches]

    def take_stations(self, order: tuple[int, ...], seconds: float) -> None:
        """Each handler hurries round the rim to stand over his fighter's mark."""
        for mark, seat in enumerate(order):
            start = self._stations[seat]
            turn = (self._stations[mark] - start + 180) % 360 - 180
            if turn:
                route = [self._station(start + turn * step / 12) for step in range(1, 13)]
                self.handlers[seat].go(*route, seconds=seconds, facing=Vector2())

    def rouse(self, seat: int | None, seconds: float) -> None:
        self.excitement = seconds
        take_sides(self.fans, seat, seconds)

    def mood(self) -> str:
        """The pose of the crowd as a whole."""
        return "cheer" if self.excitement > 0 else self.fans[0].pose

    def _station(self, bearing: float) -> Vector2:
        return self._arena.stand(bearing, -0.25)

    def _gather_crowd(self, seats: int, rng: Random) -> list[Actor]:
        taken = [*map(self._station, self._stations), *map(self._arena.stand, TORCH_BEARINGS)]
        # A wider pit draws no bigger a crowd, since each fan takes as long to draw as a pillar.
        fans, thinning = [], 2 * self._arena.half / NARROWEST
        for row, pitch in enumerate((2.9, 5.2)):
            for bearing in self._arena.bearings(pitch * thinning, 3):
                at = self._arena.stand(bearing + rng.uniform(-1, 1), row + rng.uniform(-0.1, 0.2))
                if row or min(map(at.distance_to, taken)) > 1.7:
                    figure, colour = fan_look(rng.randrange(LOOKS), seats)
                    fans.append(Actor(figure, at, GOBLIN, colour, phase=rng.randrange(3) / 3))
        return fans
