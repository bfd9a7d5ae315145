"""The track as it is drawn: dirt, obstacles, wagons, what has fallen off them, and the crowd."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.rules.geometry import INCH, inches
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import DIAMETERS, START_LINE, Clutter, Obstacle
from game.scenes.dogs.strays import Strays
from game.scenes.snotling_500.cast import Cast, plane
from game.scenes.snotling_500.dirt import paint_dirt
from game.scenes.snotling_500.dolly import Dolly
from game.scenes.snotling_500.marks import SPOT_RADIUS
from game.scenes.snotling_500.scroll import Mark, Scroll
from game.scenes.snotling_500.tags import draw_pointer, draw_wagon_tag, place_tags, with_flames
from game.scenes.snotling_500.tags import draw_wagon_badge as draw_wagon_badge
from game.scenes.snotling_500.tags import draw_wounds as draw_wounds
from game.stage import figures
from game.stage.actors import Actor
from game.stage.canvas import Canvas, Style
from game.stage.comfort import throb
from game.stage.dust import draw_puff
from game.stage.effects import Spray
from game.stage.place import Place
from game.stage.theme import CREAM, GOLD, Colour

OBSTACLE_FIGURES = {Clutter.ROCK: "boulder", Clutter.BUSH: "shrub", Clutter.DEAD_DWARF: "dead-dwarf"}
SMOKE = Spray((92, 86, 84), 1, 0.7, 0.3, -5, is_cloud=True)
SMOKE_SECONDS = 0.22
DUST_SECONDS, DUST_RADIUS = 0.7, 0.55
MARKER_PITCH = 12 * INCH


@dataclass
class Scrap:
    figure: str
    size: float
    colour: Colour
    at: Vector2
    turn: float = 0
    lift: float = 0


class Speedway(Place[State]):
    camera: Dolly
    backdrop: Scroll

    def __init__(self, state: State, flavour: int, painted: Scroll | None = None) -> None:
        rng = Random(f"{flavour} speedway")
        paint = partial(paint_dirt, state.track, rng.randrange(10**6))
        super().__init__(Dolly(state.track), paint)
        self.backdrop = painted or Scroll(paint)
        self.treads: list[Mark] = []
        self.backdrop.marks = self.treads
        self.cast = Cast(state, rng)
        self.scrap: list[Scrap] = []
        self.pointer: tuple[Vector2, Vector2, Colour] | None = None
        """An arrow for the heading that a wagon is about to take."""
        self.underlay: Callable[[Canvas], None] | None = None
        """A driver's preview, for as long as he is steering."""
        self.rolls: list[Vector2] = []
        """Where each roll of that preview would end."""
        self.side_views: list[FRect] = []
        """Where the track shows between the panels, to each side of the viewport."""
        self._to_next_puff = 0.0
        self._dust: list[tuple[Vector2, float]] = []
        """Where each cloud was raised, and when."""

    def raise_dust(self, at: Vector2) -> None:
        self._dust.append((at, self.age))

    def actors(self) -> list[Actor]:
        return self.cast.everyone()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # A mechanic is gone once he is idle and back over the wall.
        self.cast.mechanics = [
            each for each in self.cast.mechanics if each.pose != "idle" or 0 < each.at.y < self.camera.width
        ]
        self._dust = [(at, raised) for at, raised in self._dust if self.age - raised < DUST_SECONDS]
        self._to_next_puff -= seconds
        if self._to_next_puff < 0:
            self._to_next_puff = SMOKE_SECONDS
            for cart in self.cast.carts.values():
                if cart.body.pose in ("broken", "wreck"):
                    self.effects.burst(SMOKE, cart.at + (0.3, -0.4))

    def chores(self, canvas: Canvas, coming: Iterable[Actor] = ()) -> Iterator[None]:
        yield from self.backdrop.chores()
        yield from super().chores(canvas, coming)

    def draw(self, canvas: Canvas, viewport: FRect, state: State) -> None:
        # A replay's copies of this place share one painting, and each has come a different way.
        self.backdrop.marks = self.treads
        super().draw(canvas, viewport, state)

    def draw_flat_things(self, canvas: Canvas, state: State) -> None:
        self._draw_chalk(canvas, state)
        left, right = (self.camera.to_plane(Vector2(x, 0)).x for x in (0, canvas.rect.right))
        for obstacle in state.track.obstacles:
            if left - DIAMETERS[1] < obstacle.centre.x / INCH < right + DIAMETERS[1]:
                sprite = obstacle_sprite(obstacle, self._inch(canvas))
                self._draw_from_above(canvas, sprite, plane(obstacle.centre))
        for scrap in self.scrap:
            if not scrap.lift:
                self._draw_scrap(canvas, scrap)
        for at, raised in self._dust:
            age, shape = (self.age - raised) / DUST_SECONDS, round(31 * (at.x + at.y))
            draw_puff(canvas, self.camera.to_screen(at), DUST_RADIUS * self.camera.inch, age, shape)

    def draw_marks(self, canvas: Canvas, state: State) -> None:
        to_screen = self.camera.to_screen
        if self.underlay:
            self.underlay(canvas)
        if state.up is not None:
            radius = (1.36 + 0.04 * throb(self.age * 5)) * self.camera.inch
            canvas.ring(to_screen(self.cast.carts[state.up].at), radius, GOLD, 3)
        if self.pointer:
            start, end, colour = self.pointer
            canvas.line(to_screen(start), to_screen(end), colour, 6, head=20)

    def draw_labels(self, canvas: Canvas, state: State, viewport: FRect) -> None:
        for scrap in self.scrap:
            if scrap.lift:
                self._draw_scrap(canvas, scrap)
        for wagon, tag in self.tags(state).items():
            at = self.cast.carts[wagon].at
            if not self._view_of(at):
                draw_pointer(canvas, tag, state.wagons[wagon], self.camera.to_screen(at))
            draw_wagon_tag(canvas, tag, state, wagon, self.age)

    def tags(self, state: State) -> dict[int, FRect]:
        wagons = {wagon: cart.at for wagon, cart in self.cast.carts.items()}
        return place_tags(self.camera, state, wagons, self._view_of)

    def lettering(self, canvas: Canvas, state: State) -> list[FRect]:
        """What a preview's words must keep off: each tag with its badge and flames, and the dogs' signs."""
        rooms = [
            with_flames(tag, state.wagons[wagon].heat).inflate(16, 6)
            for wagon, tag in self.tags(state).items()
        ]
        if isinstance(self.visitors, Strays):
            rooms += self.visitors.rooms(canvas, self.camera.viewport)
        return rooms

    def roll_rooms(self) -> list[FRect]:
        """What the numbered spots of a preview take of the screen. In mud they stand to each side."""
        spot = FRect(0, 0, 3 * SPOT_RADIUS, 4 * SPOT_RADIUS)
        return [spot.move_to(center=self.camera.to_screen(at)) for at in self.rolls if self.underlay]

    def _view_of(self, at: Vector2) -> FRect | None:
        """The part of the screen in which a wagon there can be seen."""
        middle = self.camera.to_screen(at)
        views = (self.camera.viewport, *self.side_views)
        return next((view for view in views if view.inflate(0, self.camera.inch).collidepoint(middle)), None)

    def _draw_chalk(self, canvas: Canvas, state: State) -> None:
        """The distance to go, every foot; and the lanes, while they matter."""
        track, camera = state.track, self.camera
        size = 4 * round(camera.inch * 0.4)
        for to_go in range(MARKER_PITCH, track.course - MARKER_PITCH // 3, MARKER_PITCH):
            for y in (2, camera.width - 2):
                at = camera.to_screen(Vector2((track.finish_line - to_go) / INCH, y))
                box = FRect(0, 0, 4 * size, 2 * size).move_to(center=at)
                if box.colliderect(canvas.rect):
                    with canvas.scenery():
                        canvas.text(inches(to_go), box, Style("heading", size), CREAM, "centre", alpha=0.4)
        for lane in range(1, len(self.cast.carts)):
            start = Vector2(START_LINE / INCH - 3, camera.width * lane / len(self.cast.carts))
            canvas.frame(FRect(camera.to_screen(start), Vector2(3, 0.1) * camera.inch), (238, 224, 192), 0, 2)

    def _draw_scrap(self, canvas: Canvas, scrap: Scrap) -> None:
        height = scrap.size * self._inch(canvas)
        sprite = figures.sprite(scrap.figure, height=height, colour=scrap.colour, turn=-scrap.turn)
        self._draw_from_above(canvas, sprite, scrap.at, scrap.lift)

    def _draw_from_above(self, canvas: Canvas, sprite: figures.Sprite, at: Vector2, lift: float = 0) -> None:
        canvas.sprite(figures.cast_shadow(sprite), self.camera.to_screen(at))
        canvas.sprite(sprite, self.camera.to_screen(at - (0, lift)))

    def _inch(self, canvas: Canvas) -> float:
        return self.camera.inch * canvas.unit


def obstacle_sprite(obstacle: Obstacle, pixels_an_inch: float) -> figures.Sprite:
    """Each lies a little differently, though never so far round that the light is wrong."""
    kind, centre, radius = obstacle
    turn = ((centre.x * 7 + centre.y * 3) // 100 % 9 - 4) * (18 if kind is Clutter.DEAD_DWARF else 10)
    return figures.sprite(OBSTACLE_FIGURES[kind], height=2 * radius / INCH * pixels_an_inch, turn=turn)
