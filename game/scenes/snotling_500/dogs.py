"""Stray dogs on the track, and how a wagon's crew takes them."""

from collections.abc import Iterator
from itertools import product
from math import hypot

from pygame import FRect, Vector2

from game.commentary import dog_costs
from game.commentary.snotling_500.words import wagon_name
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Outcome, Temper
from game.rules.snotling_500.dogs import grounds
from game.rules.snotling_500.state import State
from game.scenes.dogs.caption import Caption
from game.scenes.dogs.strays import Strays
from game.scenes.show import Show
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.speedway import Speedway
from game.stage.actors import Actor
from game.stage.canvas import Canvas
from game.stage.clearance import first_clear
from game.stage.theme import Colour

_PARTS: dict[str, tuple[str, str]] = {
    Outcome.ATTACKS: ("dazed", "Not da wheels!"),
    Outcome.BLOCKS: ("sulk", "Shift!"),
    Outcome.BARKS: ("dazed", "Shhh!"),
    Outcome.WHINES: ("cheer", "Awww!"),
    Outcome.TRIPS: ("fly", "Waaah!"),
    Outcome.UNDERFOOT: ("sulk", "Gerroff!"),
    Outcome.RUNS: ("dazed", "Never touched it!"),
    Outcome.HIDES: ("idle", "Where'd it go?"),
    Outcome.SUBMITS: ("cheer", "I is da boss!"),
    "strike": ("bash", ""),
    "shoo": ("bash", ""),
}
"""The crew's pose and words, by cue."""
_STANDS = ((0, 0), (1.3, 0), (-1.3, 0), (0, -1.5), (2.5, 0), (-2.5, 0), (0, 1.8), (0, -2.8), (0, 3))
"""Where a dog may stand, from the middle of its territory."""
_SHIFTS = sorted(
    product(range(-120, 121, 30), range(-120, 73, 8)), key=lambda by: hypot(by[0] / 2, by[1] + 45)
)
"""Where a tag may go from its own place on the screen, the nearest to its wagon first."""


class TrackStrays(Strays):
    costs = dog_costs.SNOTLING_500
    placing_hint = "Click in a rival's way, or use the arrows and Enter. The track scrolls at the sides."
    height = 1.55
    tag_drop = 21

    def __init__(self, show: Show[State], speedway: Speedway) -> None:
        super().__init__(show, speedway)
        self._speedway = speedway
        self._has_roamed = False
        self._cued: int | None = None
        self.settle()

    def announce(self, caption: Caption) -> None:
        """It is still up when the next wagon moves, so it says whose it is."""
        if self._cued is not None:
            name = wagon_name(self.show.state, self.show.commentator.names, self._cued)
            caption = caption._replace(cost=f"{name}: {caption.cost}")
        super().announce(caption)

    def grounds(self) -> Grounds:
        return grounds(self.show.state.track)

    def figure_of(self, character: int) -> Actor | None:
        cart = self._speedway.cast.carts.get(character)
        return cart.body if cart else None

    def cue_character(self, character: int, cue: str) -> None:
        cart, self._cued = self._speedway.cast.carts[character], character
        if not self.show.state.wagons[character].wounds:
            return
        if cue in _PARTS:
            pose, words = _PARTS[cue]
            cart.crew.react(pose, 0.5 if cue == Outcome.TRIPS else 1.3)
            if words:
                cart.crew.say(words, 1.3)
        if cue == Outcome.TRIPS:
            cart.is_aboard = False
            cart.body.squash()
            cart.crew.strike("dazed")
            inwards = 1 if cart.at.y < self._speedway.camera.width / 2 else -1
            cart.crew.go(cart.at + (-1.5, 0.9 * inwards), seconds=0.4)
        elif cue == "rise":
            cart.is_aboard = True
            cart.crew.strike("pump")
            cart.crew.go(cart.footplate(), seconds=0.3, gait="run")

    def frame_for_placing(self, cursor: Vector2) -> None:
        self._has_roamed = True
        self._speedway.camera.roam(cursor.x)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._make_way()
        # Where the camera was left would give the last dog away.
        if self._has_roamed and self.at_screen is None:
            self._has_roamed = False
            self._speedway.camera.cut_to_start()

    def _make_way(self) -> None:
        """A wagon may stop where a dog stands, and the dog would hide it."""
        wagons = [FRect(0, 0, 2.3, 2).move_to(center=cart.at) for cart in self._speedway.cast.carts.values()]
        for number, dog in self.pack.at_home().items():
            stands, actor = [plane(dog.at) + step for step in _STANDS], self.dogs.get(number)
            # Anywhere else, it is on its way or busy with somebody.
            if actor and actor.at in stands and actor.at == actor.destination():
                body = FRect(0, 0, 1.2 * actor.height, 0.9 * actor.height)
                clear = (at for at in stands if body.move_to(midbottom=at).collidelist(wagons) < 0)
                if (stand := next(clear, stands[0])) != actor.at:
                    facing = stand + (-1 if actor.flip else 1, 0)  # as after a skip, in which it never moved
                    actor.go(stand, seconds=0.35, gait="run", facing=facing)

    def plight_tags(self, canvas: Canvas) -> Iterator[tuple[str, FRect]]:
        """The wagons' own tags may be in the way, or a driver's rolls. Then it goes round its wagon."""
        speedway = self._speedway
        taken = [*speedway.tags(self.show.state).values(), *speedway.roll_rooms()]
        for words, tag in super().plight_tags(canvas):
            if tag.inflate(8, 4).collidelist(taken) < 0:
                yield words, tag
                continue
            places = filter(speedway.camera.viewport.contains, map(tag.move, _SHIFTS))
            yield words, first_clear(places, [*taken, *self._bodies()], (8, 4)) or tag

    def _draw_tag(self, canvas: Canvas, text: str, tag: FRect, colour: Colour) -> None:
        """A dog's temper gives way to the rolls, since its ring says as much."""
        if text.lower() not in tuple(Temper) or tag.collidelist(self._speedway.roll_rooms()) < 0:
            super()._draw_tag(canvas, text, tag, colour)

    def _bodies(self) -> list[FRect]:
        camera, carts = self._speedway.camera, self._speedway.cast.carts.values()
        wagon = FRect(0, 0, 2 * camera.inch, 2 * camera.inch)
        wagons = [wagon.move_to(center=camera.to_screen(cart.at)) for cart in carts]
        return [*wagons, *map(self._body_of, self.dogs.values())]
