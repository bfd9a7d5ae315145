"""Stray dogs in the pit, and how the fighters take them."""

from typing import ClassVar

from pygame import FRect, Vector2

from game.commentary import dog_costs
from game.rules.contact import Swept
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Outcome
from game.rules.geometry import Point
from game.rules.squigiators.dogs import grounds_of
from game.rules.squigiators.state import Body, State
from game.scenes.dogs.strays import Strays
from game.scenes.show import Show
from game.scenes.squigiators.venue import Venue
from game.stage import effects
from game.stage.actors import Actor
from game.stage.canvas import Canvas
from game.stage.timeline import Beat

_PARTS: dict[str, tuple[str, str]] = {
    Outcome.ATTACKS: ("hurt", ""),
    Outcome.BLOCKS: ("sulk", ""),
    Outcome.BARKS: ("hurt", "Shhh!"),
    Outcome.WHINES: ("cheer", ""),
    Outcome.UNDERFOOT: ("hurt", ""),
    Outcome.RUNS: ("hurt", "Never touched it!"),
    Outcome.SUBMITS: ("cheer", ""),
}
"""A pose, and what a Big Boss says."""


class PitStrays(Strays):
    costs = dog_costs.SQUIGIATORS
    height = 2.3
    rewordings: ClassVar = {"No surprise": "Strikes last", "Bold": "Bold: +1"}

    def __init__(self, show: Show[State], venue: Venue) -> None:
        super().__init__(show, venue)
        self._venue = venue
        self._butterfingers: Actor | None = None
        """Whose weapon has just left his hand."""
        self.settle()

    def grounds(self) -> Grounds:
        return grounds_of(self.show.state)

    def plane(self, point: Point) -> Vector2:
        return self._venue.arena.plane(point)

    def point(self, at: Vector2) -> Point:
        return self._venue.arena.point(at)

    def figure_of(self, character: int) -> Actor | None:
        return self._venue.cast.gladiators.get(character)

    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None:
        super().draw_labels(canvas, viewport)
        self._venue.dog_rooms = self.rooms(canvas, viewport)

    def beside(self, figure: Actor, dog: Actor, home: Vector2) -> Vector2:
        """Further off than elsewhere, since a squig is as wide as it is tall."""
        across = 0.5 * (figure.height + dog.height) * figure.scale
        return figure.at + (across if home.x > figure.at.x else -across, 0.1)

    def cue_character(self, character: int, cue: str) -> None:
        fighter = self._venue.cast.gladiators[character]
        is_boss = self.show.state.fighters[character].body is Body.BOSS
        if self.dogs:
            fighter.face(min((dog.at for dog in self.dogs.values()), key=fighter.at.distance_to))
        if cue in _PARTS:
            pose, words = _PARTS[cue]
            fighter.perform(pose, 1.2)
            fighter.say(words * is_boss, 1.3)
        elif cue in (Outcome.TRIPS, "rise"):
            fighter.strike("idle" if cue == "rise" else "dead" if is_boss else "dazed")
            fighter.dent(-0.3 if cue == "rise" else 0.45)
        elif cue == "misfire":
            self._butterfingers = fighter
            fighter.say("Me weapon!", 1.3)
        elif cue != Outcome.HIDES:
            fighter.perform("strike" if is_boss else "bite")
            self.show.sound("squig-swish" if is_boss else "squig-bite")

    def follow_weapon(self, swept: Swept) -> Beat:
        """The sweep that comes straight after a misfire is the weapon's, and no fighter's."""
        boss, self._butterfingers = self._butterfingers, None
        if boss is None:
            return
        venue, end = self._venue, self.plane(swept.to)
        self.frame(boss.at, end)
        self.show.sound("squig-swish")
        for share in self.show.timeline.over(0.5):
            venue.course = (boss.at, boss.at.lerp(end, max(0.1, share)))
            yield
        venue.effects.burst(effects.CHIPS, end)
        self.show.sound("squig-clang")
        yield from self.show.timeline.wait(0.4)
        venue.course = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._venue.dogs = list(self.dogs.values())
        for dog in self.dogs.values():
            dog.scale = self._venue.figure_scale()
