"""What every prompt that is answered on the table shares: a point to aim at, by mouse or by keys."""

from collections.abc import Iterable, Sequence

from pygame import FRect, Vector2

from game.rules.dog_bowl.state import State
from game.rules.geometry import INCH, Point, distance
from game.scenes.dog_bowl.cast import Scrapper
from game.scenes.dog_bowl.orders.chalk import Chalk
from game.scenes.dog_bowl.orders.panel import Rows, draw_rows, rows_height
from game.scenes.dog_bowl.venue import Venue
from game.scenes.prompts import Refusal
from game.scenes.show import Give, Prompt, Show
from game.scenes.still_mouse import StillMouse
from game.stage.focus import Control
from game.stage.inputs import DIRECTIONS, Click, Hover, Input, Press
from game.stage.theme import SMALL_GAP
from game.stage.widgets import Widgets

STEP = INCH // 2
"""For one press of an arrow."""
SLACK = 300
"""By how much a base may be missed, and still be meant."""


class TablePrompt(Prompt):
    """The mouse and the arrows move the pointer, Tab goes round the `marks`, and a click chooses."""

    def __init__(self, show: Show[State], venue: Venue, seat: int, state: State, give: Give) -> None:
        super().__init__(seat, "", "")
        self.show, self.venue, self.state, self.give = show, venue, state, give
        self.name = show.seats[seat].name
        self.banner = ""
        self.pointer = state.yard.board.centre()
        self.is_steered = False
        """Whether the arrows moved the pointer last, so that there is no mouse to show where it is."""
        self._picked = self.pointer
        self._mouse = StillMouse()
        self._refusal = Refusal(show.app)
        self._controls: Sequence[Control] = ()
        venue.underlay = lambda canvas: self.draw_under(Chalk(canvas, venue))

    @property
    def is_suggesting(self) -> bool:
        """Whether the pointer is where the prompt put it, with the player aiming at nothing."""
        is_aimed = self.is_steered or (self._mouse.at is not None and self._under(self._mouse.at))
        return not is_aimed and self.pointer in self.marks()[:1]

    def marks(self) -> Sequence[Point]:
        """The places worth pointing at, the best first."""
        return ()

    def choose(self) -> None:
        """A click, or Enter."""

    def cancel(self) -> bool:
        """Go back a stage. Returns whether there was one."""
        return False

    def bodies(self, ground: Point) -> Iterable[Scrapper]:
        """The figures that take the mouse from this piece of ground, if they are drawn over it."""
        return ()

    def card_refusal(self, model: int) -> str | None:
        """Why that model's card means nothing just now, where a click on his ground would spend an order."""
        return None

    def buttons(self) -> Rows:
        return ()

    def draw_under(self, chalk: Chalk) -> None:
        """Beneath the figures."""

    def draw_over(self, chalk: Chalk) -> None:
        """Above them."""

    def pick(self, point: Point) -> None:
        """Put the pointer there, and bring it back there whenever the mouse leaves the table."""
        self.pointer = self._picked = self.state.yard.board.nearest(point)
        self.is_steered, self._mouse.at = False, None

    def suggest(self, point: Point) -> None:
        """Pick it, but leave the pointer with a mouse that is aiming at the table."""
        mouse = self._mouse.at
        self.pick(point)
        if mouse is not None:
            self._follow(mouse)

    def update(self, seconds: float) -> None:
        """The camera may have slid the table under a still mouse."""
        if self._mouse.at is not None:
            self._follow(self._mouse.at)

    def next_mark(self, way: int = 1) -> None:
        if marks := self.marks():
            now = marks.index(self.pointer) + way if self.pointer in marks else min(way, 0)
            self.pick(marks[now % len(marks)])
            self.show.sound("focus")

    def model_at(self, point: Point, models: Iterable[int]) -> int | None:
        gaps = {
            model: distance(point, self.state.position(model)) - self.state.profile(model).radius
            for model in models
        }
        return min((model for model in gaps if gaps[model] <= SLACK), key=gaps.__getitem__, default=None)

    def card_at(self, screen: Vector2, models: Iterable[int]) -> int | None:
        """Whose card on the scoreboard is there, if it is one of theirs."""
        control = self._control_at(screen)
        return {f"card {model}": model for model in models}.get(control.name) if control else None

    def frame(self, *points: Point) -> None:
        self.venue.frame(*map(self.venue.plane, points))

    def refuse(self, reason: str) -> None:
        self._refusal.post(reason)

    def answer(self, answer: object) -> None:
        self._refusal.withdraw()
        self.venue.underlay = None
        self.give(answer)

    def handle(self, given: Input) -> bool:
        match given:
            case Hover(at):
                self._follow(at)
                return False
            case Click(at) if (card := self._card_at(at)) is not None and (why := self.card_refusal(card)):
                self.refuse(why)
            case Click(at) if self._under(at):
                self._follow(at)
                self.choose()
                # The second click of a double-click must not answer whatever comes next.
                self.show.app.guard.raise_at(self.show.app.clock)
            case Press(key) if key in DIRECTIONS:
                across, down = DIRECTIONS[key]
                self.pick(Point(self.pointer.x + across * STEP, self.pointer.y + down * STEP))
                self.is_steered = True
                self._keep_in_shot()
            case Press("next" | "previous" as key):
                self.next_mark(1 if key == "next" else -1)
                self._keep_in_shot()
            case Press("back" | "erase"):
                return self.cancel()
            case Press("z"):
                self._zoom()
            case _:
                return False
        return True

    def height(self) -> float:
        return rows_height(self.buttons()) + SMALL_GAP

    def draw(self, widgets: Widgets, room: FRect) -> None:
        draw_rows(widgets, room, self.buttons())

    def draw_on_field(self, widgets: Widgets) -> None:
        self._mouse.measure(widgets.canvas)
        chalk, self._controls = Chalk(widgets.canvas, self.venue), widgets.focus.controls
        self.draw_over(chalk)
        if self.is_steered:
            chalk.crosshair(self.pointer)
        chalk.banner(self.seat, self.banner)
        viewport = self.venue.camera.viewport
        corner = FRect(0, 8, 38, 38).move_to(right=viewport.right)
        widgets.icon_button("lens", corner, self._zoom, "Whole table, or close up", "z")

    def _follow(self, mouse: Vector2) -> None:
        # On its way to the panel the mouse crosses the table, which must not change the answer.
        self.pointer = self._under(mouse) or self._picked
        self.is_steered, self._mouse.at = False, mouse

    def _zoom(self) -> None:
        camera = self.venue.camera
        if camera.inch > 1.05 * camera.wide_inch:
            self.frame()
        else:
            self.frame(self.pointer)

    def _control_at(self, screen: Vector2) -> Control | None:
        return next((each for each in self._controls if each.rect.collidepoint(screen)), None)

    def _card_at(self, screen: Vector2) -> int | None:
        return self.card_at(screen, self.state.on_table())

    def _under(self, screen: Vector2) -> Point | None:
        """A model's card on the scoreboard stands for the model, which helps when he is in a scrum."""
        camera = self.venue.camera
        if (card := self._card_at(screen)) is not None:
            return None if self.card_refusal(card) else self.state.position(card)
        if self._control_at(screen) or not camera.viewport.collidepoint(screen):
            return None
        at = camera.to_plane(screen)
        ground = self.state.yard.board.nearest(self.venue.point(at))
        covering = [actor for actor in self.bodies(ground) if actor.outline().collidepoint(at)]
        is_on_a_base = any(at.distance_to(actor.at) <= actor.base for actor in self.venue.models.values())
        if covering and not is_on_a_base:
            return self.venue.point(min(covering, key=lambda actor: at.distance_to(actor.chest())).at)
        return ground

    def _keep_in_shot(self) -> None:
        camera, at = self.venue.camera, self.venue.plane(self.pointer)
        if not camera.viewport.inflate(-40, -100).collidepoint(camera.to_screen(at)):
            self.venue.include(at)
