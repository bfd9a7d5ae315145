"""The dogs that have been found, as they stand in a game's place. It draws from the public state alone."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from pygame import FRect, Vector2

from game.commentary.dogs import plight_words
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Build, Pack, Temper
from game.rules.geometry import Point
from game.scenes.show import Show
from game.stage.actors import Actor
from game.stage.canvas import Canvas, Style
from game.stage.place import Place
from game.stage.theme import BAD, CREAM, GOLD, GOOD, INK, LIVERIES, Colour

_HEIGHTS = {Build.WEAK: 0.75, Build.MODERATE: 1, Build.STRONG: 1.25}
_RINGS: dict[Temper | None, Colour] = {
    None: CREAM,
    Temper.FIERCE: BAD,
    Temper.FRIENDLY: GOLD,
    Temper.COWARDLY: GOOD,
}
_TAG = Style("bold", 13)


class Strays(ABC):
    """A game's subclass says where things are in its place, and may add to what its characters do."""

    height: ClassVar[float] = 1.8
    """Of a moderate dog, on the plane."""
    tag_drop: ClassVar[float] = 6
    """How far under a figure its tag hangs, on the screen."""

    def __init__(self, show: Show[Any], place: Place[Any]) -> None:
        self.show, self.place = show, place
        self.dogs: dict[int, Actor] = {}
        self.at_screen: int | None = None
        """The seat for whom the curtain has been opened."""
        place.visitors = self

    @abstractmethod
    def grounds(self) -> Grounds: ...

    @abstractmethod
    def plane(self, point: Point) -> Vector2: ...

    @abstractmethod
    def point(self, at: Vector2) -> Point: ...

    @abstractmethod
    def figure_of(self, character: int) -> Actor | None:
        """None if it is not to be seen."""

    def cue_character(self, character: int, cue: str) -> None:  # noqa: B027 (optional)
        """Have a character act its part. A cue is an `Outcome`, "strike", "shoo", "misfire" or "rise"."""

    def beside(self, figure: Actor, dog: Actor, home: Vector2) -> Vector2:
        """Where a dog stands when it comes from its place to a character."""
        return figure.at.move_towards(home, figure.base + 0.55 * dog.height)

    def heel(self, friend: Actor, dog: Actor) -> Vector2:
        """Where a dog underfoot keeps."""
        return friend.at + Vector2(0.5, 0.15) * self.height

    def frame(self, *spots: Vector2) -> None:
        self.place.camera.frame(*spots, margin=2.5 * self.height)

    def frame_for_placing(self, cursor: Vector2) -> None:
        """Called each frame in which a human is placing."""
        self.place.camera.pull_back()

    @property
    def pack(self) -> Pack:
        pack: Pack = self.show.state.pack
        return pack

    def actors(self) -> list[Actor]:
        return list(self.dogs.values())

    def new_dog(self, build: Build, at: Point, seat: int) -> Actor:
        """Its collar is in the colour of the seat that hid it."""
        return Actor(f"dog-{build}", self.plane(at), self.height * _HEIGHTS[build], LIVERIES[seat].colour)

    def settle(self) -> None:
        """Put every dog where the state has it, as after an undo or a change of scenery."""
        shown = self.pack.shown()
        self.dogs = {
            n: self.new_dog(dog.build, dog.at, self.pack.owner(n)) for n, dog in shown.items() if dog.build
        }

    def update(self, seconds: float) -> None:
        """A dog underfoot keeps to its new friend's heels."""
        for dog, character in self._underfoot().items():
            if (friend := self.figure_of(character)) and (actor := self.dogs.get(dog)):
                actor.face(friend.at)
                actor.at = actor.at.lerp(self.heel(friend, actor), 1 - 0.002**seconds)

    def draw_marks(self, canvas: Canvas) -> None:
        for number, dog in self.pack.shown().items():
            if number not in self._underfoot():
                self.draw_territory(canvas, dog.at, _RINGS[dog.temper])

    def draw_territory(self, canvas: Canvas, at: Point, colour: Colour) -> None:
        """A ring of paw prints, so that it is told from any other ring by more than colour."""
        centre = self.place.camera.to_screen(self.plane(at))
        rim = self.place.camera.to_screen(self.plane(Point(at.x + self.grounds().territory, at.y)))
        radius = centre.distance_to(rim)
        canvas.ring(centre, radius, colour, 1.5)
        for turn in range(0, 360, 30):
            canvas.icon("paw", centre + Vector2(radius, 0).rotate(turn), 15, colour)

    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None:
        for number, dog in self.pack.shown().items():
            if dog.temper and number in self.dogs and number not in self._underfoot():
                self._draw_tag(canvas, dog.temper.title(), self.dogs[number], _RINGS[dog.temper])
        for character, plight in self.pack.plights:
            if (figure := self.figure_of(character)) and (words := plight_words(plight)):
                self._draw_tag(canvas, " · ".join(words), figure, CREAM)

    def _draw_tag(self, canvas: Canvas, text: str, under: Actor, colour: Colour) -> None:
        foot = self.place.camera.to_screen(under.at + (0, under.base))
        tag = FRect((0, 0), canvas.text_size(text, _TAG, 320) + (26, 4)).move_to(
            midtop=foot + (0, self.tag_drop)
        )
        canvas.frame(tag, INK, 0, 8)
        canvas.icon("paw", (tag.x + 11, tag.centery), 13, colour)
        canvas.text(text, FRect(tag.x + 20, tag.y, tag.w - 22, tag.h), _TAG, colour)

    def _underfoot(self) -> dict[int, int]:
        return {plight.underfoot: who for who, plight in self.pack.plights if plight.underfoot is not None}
