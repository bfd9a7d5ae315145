"""Where a game is played, as it is drawn: painted ground, figures and effects, under a camera."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, Protocol, TypeVar

from pygame import FRect

from game.stage import atelier, figures
from game.stage.actors import Actor
from game.stage.backdrop import Backdrop, Painter
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.effects import Effects

S = TypeVar("S")

FADE_SECONDS = 0.5


class Visitors(Protocol):
    """Figures that may turn up in any game's place, with marks and labels of their own."""

    def actors(self) -> list[Actor]: ...
    def update(self, seconds: float) -> None: ...
    def draw_marks(self, canvas: Canvas) -> None: ...
    def draw_labels(self, canvas: Canvas, viewport: FRect) -> None: ...


class Place(ABC, Generic[S]):
    """A game says who is there, and draws its own things in the layers that `draw` leaves for them."""

    visitors: Visitors | None = None

    def __init__(self, camera: Camera, paint: Painter) -> None:
        self.camera = camera
        self.effects = Effects()
        self.backdrop = Backdrop(paint)
        self.age = 0.0
        self.is_veiled = False
        """Whether it lacked a picture when last drawn, so that its scene must cover it."""
        self.peephole = FRect()
        """Where it last showed between the panels on its right, outside the viewport."""

    @abstractmethod
    def actors(self) -> list[Actor]: ...

    @abstractmethod
    def draw_flat_things(self, canvas: Canvas, state: S) -> None:
        """On the ground, under the bases."""

    @abstractmethod
    def draw_marks(self, canvas: Canvas, state: S) -> None:
        """Over the bases, under the figures."""

    @abstractmethod
    def draw_labels(self, canvas: Canvas, state: S, viewport: FRect) -> None:
        """Over the figures."""

    def everyone(self) -> list[Actor]:
        return [*self.actors(), *(self.visitors.actors() if self.visitors else ())]

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.camera.update(seconds)
        self.effects.update(seconds)
        for actor in self.everyone():
            actor.update(seconds)
        if self.visitors:
            self.visitors.update(seconds)

    def draw(self, canvas: Canvas, viewport: FRect, state: S) -> None:
        canvas.bubbles.clear()  # a GIF draws every frame on one canvas, and a word would dodge its own past
        camera = self.camera
        camera.fit(viewport, canvas.rect)
        self.backdrop.draw(canvas, camera)
        self.draw_flat_things(canvas, state)
        shot, cast = camera.shot(), self.actors()
        actors = [actor for actor in self.everyone() if actor.reaches_into(shot)]
        for actor in actors:
            actor.draw_footing(canvas, camera)
        if self.visitors:
            self.visitors.draw_marks(canvas)
        self.draw_marks(canvas, state)
        for actor in sorted(actors, key=lambda actor: actor.depth()):
            actor.draw(canvas, camera)
        self.draw_labels(canvas, state, viewport)
        if self.visitors:
            self.visitors.draw_labels(canvas, viewport)
        self.effects.draw_specks(canvas, camera)
        for actor in cast:
            if actor.speech:
                actor.draw_speech(canvas, camera, viewport.inflate(-20, -20))
        self.effects.draw_words(canvas, camera, viewport)
        if self.age < FADE_SECONDS and not COMFORT.is_calm:  # the cut to black is a blink
            canvas.dim(1 - self.age / FADE_SECONDS)
        self.is_veiled = self.backdrop.is_veiled()
        if self.is_veiled:
            atelier.note_bare_stage()  # all was drawn only so that its pictures are ordered

    def chores(self, canvas: Canvas, coming: Iterable[Actor] = ()) -> Iterator[None]:
        """Shade everyone who is here or `coming`, for the wide shot and for the closest."""
        inch = self.camera.wide_inch * canvas.unit
        looks = dict.fromkeys((each.figure, each.height, each.colour) for each in (*coming, *self.actors()))
        for zoom in (1, self.camera.closest):
            for figure, height, colour in looks:
                yield from figures.prepare(figure, height=height * inch * zoom, colour=colour)
