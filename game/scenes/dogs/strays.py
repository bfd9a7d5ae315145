"""The dogs that have been found, as they stand in a game's place. It draws from the public state alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from pygame import FRect, Vector2

from game.commentary.dog_costs import Costs
from game.commentary.dogs import plight_words
from game.rules.dogs.events import DogPlaced
from game.rules.dogs.grounds import Grounds, PlaceDog
from game.rules.dogs.pack import Build, Pack, Plight, Temper
from game.rules.geometry import Point, distance
from game.scenes.dogs.caption import Caption as Caption
from game.scenes.plane import plane, point_of
from game.scenes.show import Show
from game.stage.actors import Actor
from game.stage.canvas import Canvas, Style
from game.stage.clearance import first_clear
from game.stage.place import Place
from game.stage.theme import BAD, CREAM, GOLD, GOOD, INK, LIVERIES, Colour

_HEIGHTS = {Build.WEAK: 0.75, Build.MODERATE: 1, Build.STRONG: 1.25}
_RINGS: dict[Temper | None, Colour] = {
    None: CREAM,
    Temper.FIERCE: BAD,
    Temper.FRIENDLY: GOLD,
    Temper.COWARDLY: GOOD,
}
_EMBLEMS: dict[Temper | None, str] = {
    Temper.FIERCE: "fang",
    Temper.FRIENDLY: "heart",
    Temper.COWARDLY: "wings",
}
_TAG = Style("bold", 13)
_UNFOUND = "Never found"
_ROWS = (0, 1, -1, 2, -2, 3, -3, -4, -5)
"""Where a tag may go when its own place is taken, in its own heights further down."""
_HEARTS = 30
"""The room on the screen, over a figure and under it, where its game may show its wounds."""
CAPTION_SECONDS = 4.5
_LINGER_SECONDS = 2.0


class _Tag(NamedTuple):
    words: str
    box: FRect
    colour: Colour


class Strays(ABC):
    """A game's subclass says where things are in its place, and may add to what its characters do."""

    costs: ClassVar[Costs]
    placing_hint: ClassVar[str] = "Click where your rivals will go, or use the arrows and Enter."
    height: ClassVar[float] = 1.8
    """Of a moderate dog, on the plane."""
    tag_drop: ClassVar[float] = 6
    """How far under a figure its tag hangs, on the screen."""
    rewordings: ClassVar[Mapping[str, str]] = {}
    """For the words of a plight that comes to something else in this game."""

    def __init__(self, show: Show[Any], place: Place[Any]) -> None:
        self.show, self.place = show, place
        self.dogs: dict[int, Actor] = {}
        self.unfound: tuple[DogPlaced, ...] = ()
        """In the replay of a finished match, those that lie hidden to the end."""
        self.at_screen: int | None = None
        """The seat for whom the curtain has been opened."""
        self.caption: Caption | None = None
        self._caption_left = 0.0
        self._lingering: dict[int, float] = {}
        """For each dog that has come to somebody, the seconds until it goes back."""
        self._has_just_come = False
        self._laid_out: tuple[FRect, list[_Tag]] | None = None
        """This frame's tags, after the viewport that they are for."""
        place.visitors = self

    @abstractmethod
    def grounds(self) -> Grounds: ...

    def plane(self, point: Point) -> Vector2:
        """A game that turns or shifts its board overrides this, and `point`."""
        return plane(point)

    def point(self, at: Vector2) -> Point:
        return point_of(at)

    @abstractmethod
    def figure_of(self, character: int) -> Actor | None:
        """None if it is not to be seen."""

    def cue_character(self, character: int, cue: str) -> None:  # noqa: B027 (optional)
        """Have a character act its part. A cue is an `Outcome`, "strike", "shoo", "misfire" or "rise"."""

    def beside(self, figure: Actor, dog: Actor, home: Vector2) -> Vector2:
        """Where a dog stands when it comes to a character: to one side, so that neither hides the other."""
        across = max(figure.base, 0.3 * figure.height) + 0.65 * dog.height
        return figure.at + (across if home.x > figure.at.x else -across, 0.1)

    def heel(self, friend: Actor, dog: Actor) -> Vector2:
        """Where a dog underfoot keeps: at its friend's back."""
        return self.beside(friend, dog, friend.at + (1 if friend.flip else -1, 0))

    def shooing_cost(self, character: int) -> str:
        return "Costs this turn"

    def announce(self, caption: Caption) -> None:
        self.caption, self._caption_left = caption, CAPTION_SECONDS

    def let_go(self, dog: int) -> None:
        """A new meeting decides where it goes."""
        self._lingering.pop(dog, None)

    def linger(self, *dogs: int) -> None:
        """These dogs, and any that are already with somebody, stay there a while longer."""
        self._lingering = dict.fromkeys((*self._lingering, *dogs), _LINGER_SECONDS)
        self._has_just_come = True

    def go_home(self, number: int, seconds: float = 0.8) -> None:
        """That dog trots back to the middle of its territory."""
        self.dogs[number].strike("idle")
        self.dogs[number].go(self.plane(self.pack.shown()[number].at), seconds=seconds, gait="run")

    def frame(self, *spots: Vector2) -> None:
        self.place.camera.frame(*spots, margin=2.5 * self.height)

    def frame_find(self) -> None:  # noqa: B027 (optional)
        """A dog has been found. For a game whose camera may be too close to have it in shot."""

    def first_spot(self, question: PlaceDog) -> Point:
        """Where a human's dog is until he moves it. It may depend on nothing secret."""
        middle = self.point(Vector2(self.place.camera.wide_shot.center))
        return min(question.candidates(), key=lambda spot: distance(spot, middle))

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
        shown, self._lingering = self.pack.shown(), {}
        self.linger(*self._underfoot())
        self.dogs = {
            n: self.new_dog(dog.build, dog.at, self.pack.owner(n)) for n, dog in shown.items() if dog.build
        }

    def update(self, seconds: float) -> None:
        """A dog underfoot keeps to its new friend's heels."""
        self._caption_left -= seconds
        if self._caption_left <= 0:
            self.caption = None
        for dog, character in self._underfoot().items():
            if (friend := self.figure_of(character)) and (actor := self.dogs.get(dog)):
                actor.face(friend.at)
                actor.at = actor.at.lerp(self.heel(friend, actor), 1 - 0.002**seconds)
        self._send_back(seconds)

    def _send_back(self, seconds: float) -> None:
        """Its territory stayed where it was, so a dog that has done with somebody returns to the middle."""
        if self._has_just_come:
            # A skip must not send it home before the next event has said whether it stays.
            self._has_just_come = False
            return
        for number in self._lingering.keys() - self._busy():
            self._lingering[number] -= seconds
            if self._lingering[number] <= 0:
                overdue = -self._lingering.pop(number)
                if number in self.pack.shown() and number in self.dogs:
                    self.go_home(number, seconds=1.2)
                    self.dogs[number].update(overdue)

    def _busy(self) -> set[int | None]:
        """The dogs that bar somebody's way or are under his feet."""
        return {dog for _, plight in self.pack.plights for dog in (plight.blocked_by, plight.underfoot)}

    def draw_marks(self, canvas: Canvas) -> None:
        """It comes before any label in a frame, even a paused one, so the last frame's tags go here."""
        self._laid_out = None
        self.mark_the_ground(canvas)

    def mark_the_ground(self, canvas: Canvas) -> None:
        for number, dog in self.pack.shown().items():
            if number not in self._underfoot():
                self.draw_territory(canvas, dog.at, _RINGS[dog.temper], _EMBLEMS.get(dog.temper, "paw"))
        for sleeper in self._sleepers():
            sleeper.draw(canvas, self.place.camera)

    def draw_territory(self, canvas: Canvas, at: Point, colour: Colour, emblem: str = "paw") -> None:
        """A ring of paw prints and its type's emblem, so that it is told from others by more than colour."""
        centre = self.place.camera.to_screen(self.plane(at))
        rim = self.place.camera.to_screen(self.plane(Point(at.x + self.grounds().territory, at.y)))
        radius = centre.distance_to(rim)
        canvas.ring(centre, radius, colour, 2.5)
        for turn in range(0, 360, 30):
            name, size = ("paw", 16) if turn % 60 else (emblem, 22)
            canvas.icon(name, centre + Vector2(radius, 0).rotate(turn), size, colour)

    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None:
        for words, tag, colour in self._tags(canvas, viewport):
            self._draw_tag(canvas, words, tag, colour)
            canvas.bubbles.append(tag)
        if self.caption:
            self.caption.draw(canvas, viewport)

    def plight_tags(self, canvas: Canvas) -> Iterator[tuple[str, FRect]]:
        """What the dogs have done to each character, and where on the screen that is written."""
        for character, plight in self.pack.plights:
            if (figure := self.figure_of(character)) and (words := self._words_for(plight)):
                yield words, self._plight_tag(canvas, words, figure)

    def rooms(self, canvas: Canvas, viewport: FRect) -> list[FRect]:
        """What the dogs and their signs take of the screen, for a game's lesser labels to keep off."""
        rooms = [*map(self._body_of, self.dogs.values()), *(tag.box for tag in self._tags(canvas, viewport))]
        return rooms + self.caption_rooms(canvas, viewport)

    def covers_a_dog(self, sign: FRect) -> bool:
        return any(sign.colliderect(self._body_of(dog)) for dog in self.dogs.values())

    def caption_rooms(self, canvas: Canvas, viewport: FRect) -> list[FRect]:
        return [self.caption.box(canvas, viewport)] if self.caption else []

    def readings(self, canvas: Canvas, viewport: FRect) -> list[FRect]:
        """Where the game has written something that matters more than a tag."""
        return []

    def _tags(self, canvas: Canvas, viewport: FRect) -> list[_Tag]:
        if self._laid_out is None or self._laid_out[0] != viewport:
            self._laid_out = viewport.copy(), list(self._lay_out_tags(canvas, viewport))
        return self._laid_out[1]

    def _lay_out_tags(self, canvas: Canvas, viewport: FRect) -> Iterator[_Tag]:
        """Those in view, each clear of the panels, of the caption and of the others."""
        view, taken = self._view(), self.caption_rooms(canvas, viewport) + self.readings(canvas, viewport)
        unfound = [(_UNFOUND, self._tag_under(canvas, _UNFOUND, sleeper, 6)) for sleeper in self._sleepers()]
        for words, wanted in (*self.plight_tags(canvas), *unfound):
            places = (wanted.move(0, rows * (wanted.h + 2)).clamp(view) for rows in _ROWS)
            if wanted.colliderect(view) and (box := first_clear(places, taken)):
                taken.append(box)
                yield _Tag(words, box, CREAM)
        for number, dog in self.pack.shown().items():
            if dog.temper and number in self.dogs and number not in self._underfoot():
                box = self._tag_under(canvas, dog.temper.title(), self.dogs[number], drop=6)
                # The ring says as much, so this tag gives way to everybody.
                rooms = [*taken, *map(self._room_of, self.place.actors())]
                if box.colliderect(view) and box.collidelist(rooms) < 0:
                    taken.append(box)
                    yield _Tag(dog.temper.title(), box, _RINGS[dog.temper])

    def _view(self) -> FRect:
        return self.place.camera.viewport.inflate(-8, -8)

    def _sleepers(self) -> Iterator[Actor]:
        """Their builds were never rolled."""
        for placed in self.unfound if self.pack.is_placed else ():
            sleeper = self.new_dog(Build.MODERATE, placed.at, placed.seat)
            sleeper.pose, sleeper.phase = "hide", 0
            yield sleeper

    def _body_of(self, dog: Actor) -> FRect:
        camera = self.place.camera
        tall = dog.height * camera.inch
        return FRect(0, 0, 1.2 * tall, 0.9 * tall).move_to(midbottom=camera.to_screen(dog.at))

    def _room_of(self, actor: Actor) -> FRect:
        camera = self.place.camera
        tall = actor.height * actor.scale * camera.inch
        body = FRect(0, 0, max(0.8 * tall, 70), tall).move_to(midbottom=camera.to_screen(actor.at))
        return body.inflate(0, 2 * _HEARTS)

    def _words_for(self, plight: Plight) -> str:
        return " · ".join(self.rewordings.get(word, word) for word in plight_words(plight))

    def _plight_tag(self, canvas: Canvas, words: str, figure: Actor) -> FRect:
        return self._beside_dogs(self._tag_under(canvas, words, figure, self.tag_drop))

    def _tag_under(self, canvas: Canvas, text: str, under: Actor, drop: float) -> FRect:
        """It is drawn in from the edge for as long as any of it, or the figure's foot, is in view."""
        foot, view = self.place.camera.to_screen(under.at + (0, under.base)), self._view()
        tag = FRect((0, 0), canvas.text_size(text, _TAG, 320) + (26, 4)).move_to(midtop=foot + (0, drop))
        return tag.clamp(view) if tag.colliderect(view) or view.collidepoint(foot) else tag

    def _beside_dogs(self, tag: FRect) -> FRect:
        """Whoever has met a dog is often just behind it, where his tag would cover it."""
        for body in map(self._body_of, self.dogs.values()):
            if body.colliderect(tag):
                sides = [tag.move_to(left=body.right), tag.move_to(right=body.left)]
                sides.sort(key=lambda side: abs(side.x - tag.x))
                return next(filter(self._view().contains, sides), tag)
        return tag

    def _draw_tag(self, canvas: Canvas, text: str, tag: FRect, colour: Colour) -> None:
        canvas.frame(tag, INK, 0, 8)
        canvas.icon("paw", (tag.x + 11, tag.centery), 13, colour)
        canvas.text(text, FRect(tag.x + 20, tag.y, tag.w - 22, tag.h), _TAG, colour)

    def _underfoot(self) -> dict[int, int]:
        return {plight.underfoot: who for who, plight in self.pack.plights if plight.underfoot is not None}
