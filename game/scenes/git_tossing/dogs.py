"""Stray dogs on the tossing field, and how a git takes them."""

from typing import ClassVar

from pygame import FRect, Vector2

from game.commentary import dog_costs
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Outcome
from game.rules.geometry import Point
from game.rules.git_tossing.dogs import grounds
from game.rules.git_tossing.state import State
from game.scenes.dogs.strays import Strays
from game.scenes.git_tossing.rowdy.venue import RowdyVenue, vane_sign
from game.scenes.git_tossing.venue import Venue
from game.scenes.show import Show
from game.stage.actors import Actor
from game.stage.canvas import Canvas

_PARTS: dict[str, tuple[str, str]] = {
    Outcome.ATTACKS: ("dazed", "Not the ankles!"),
    Outcome.BLOCKS: ("idle", "Nice doggy?"),
    Outcome.BARKS: ("dazed", "Shh!"),
    Outcome.WHINES: ("idle", "Can we keep it?"),
    Outcome.UNDERFOOT: ("dazed", "Gerroff!"),
    Outcome.RUNS: ("idle", "Was it the smell?"),
    Outcome.HIDES: ("idle", "I can see you."),
    Outcome.SUBMITS: ("cheer", "Fear me!"),
    "strike": ("run", ""),
    "shoo": ("run", ""),
}
"""A git's pose and his line."""


class TossStrays(Strays):
    costs = dog_costs.GIT_TOSSING
    placing_hint = "Click where your rivals' gits will land, or use the arrows and Enter."
    height = 2.0
    rewordings: ClassVar = {"No surprise": "Startled"}
    """A git has nobody to surprise."""

    def __init__(self, show: Show[State], venue: Venue) -> None:
        super().__init__(show, venue)
        self._venue = venue

    def grounds(self) -> Grounds:
        return grounds(self.show.state)

    def plane(self, point: Point) -> Vector2:
        return self._venue.arena.plane(point)

    def point(self, at: Vector2) -> Point:
        return self._venue.arena.point(at)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if isinstance(self._venue, RowdyVenue):
            self._venue.is_captioned = self.caption is not None

    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None:
        """Once the referee has the floor, the dogs are done with, and their tags would hide his figures."""
        if not (isinstance(self._venue, RowdyVenue) and self._venue.is_in_tent):
            super().draw_labels(canvas, viewport)

    def readings(self, canvas: Canvas, viewport: FRect) -> list[FRect]:
        reading = self._venue.tape_reading(canvas, viewport)
        has_vane = isinstance(self._venue, RowdyVenue) and self._venue.shows_vane(self.show.state)
        return ([reading] if reading else []) + [vane_sign(viewport)] * has_vane

    def frame_find(self) -> None:
        dog, shot = next(reversed(self.dogs.values())), self._venue.camera.goal()
        if not shot.inflate(-2 * dog.height, -4 * dog.height).collidepoint(dog.at):
            self.frame(Vector2(shot.center), dog.at - (0, dog.height))

    def figure_of(self, character: int) -> Actor | None:
        return self._venue.cast.gits.get(character)

    def cue_character(self, character: int, cue: str) -> None:
        if not self.show.state.gits[character].alive:
            return  # a tripped git who is then squashed is let go of, but does not get up
        git = self._venue.cast.gits[character]
        if cue == Outcome.TRIPS:
            git.strike("dead")
            git.squash()
            git.say("Not again.", 1.2)
            return
        if git.pose == "dead":  # he is still face down from his landing, or from a fall
            git.strike("idle")
        if cue in ("shoo", "rise"):
            self._venue.clear_marks()
            self._venue.camera.pull_back()
        if cue in _PARTS:
            pose, line = _PARTS[cue]
            git.react(pose, 1.2 if line else 0.6)
            git.say(line, 1.2)

    def send_home(self) -> None:
        """Before an Ogre aims, each dog goes back to the middle of its territory."""
        self.caption = None  # it would be read as this toss's
        at_large = self.show.state.pack.at_home().values()
        for number, dog in self.pack.shown().items():
            if dog in at_large and self.dogs[number].at != self.plane(dog.at):
                self.go_home(number)
