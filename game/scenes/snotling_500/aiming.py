"""Picking a heading, with a preview of where every roll would end and the chances of what would happen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction

from pygame import FRect, Vector2

from game.commentary.snotling_500.words import bearing, wagon_name
from game.physics.snotling_500 import measure
from game.rules.dogs.pack import Plight
from game.rules.numerals import whole_percent
from game.rules.snotling_500.forecast import Forecast
from game.rules.snotling_500.questions import ANY_HEADING, LOCK, Steer, signed
from game.rules.snotling_500.state import State
from game.scenes.show import Give, Prompt, Show
from game.scenes.snotling_500 import preview
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.speedway import Speedway
from game.scenes.still_mouse import StillMouse
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.inputs import Click, Hover, Input, Press, Wheel
from game.stage.theme import BLOOD, FADED_INK, INK
from game.stage.widgets import GO, Widgets

_TURNS = {"up": -5, "left": -5, "down": 5, "right": 5, "less": -1, "more": 1}
_SLIP = 3
"""Degrees by which a click may miss the heading on show, and still mean it."""
_REST_SECONDS, _TREMBLE = 0.3, 10
"""A pointer that stays this long within this many units of one spot has picked a heading."""
_CLEAR = Fraction(1, 4)
"""The chance of a crash on a clear heading. Doubles, which no steering helps, can make a sixth."""
_DOG_ROOM = 42
GOOD_INK = (44, 104, 36)


percent = whole_percent


def plight_notes(plight: Plight) -> list[str]:
    """What dogs have done to this move. The spots on the track allow for all of it."""
    notes = {
        "Crew spilled: half distance.": plight.is_down,
        'Dog underfoot: 1" less.': plight.underfoot is not None,
        'Bold: 1" more.': plight.is_bold,
        "No surprise: your ram is weak, with no roller.": plight.startled > 0,
    }
    return [note for note, holds in notes.items() if holds]


class AimingPrompt(Prompt, ABC):
    """Steering by the pointer, the wheel and the keys, under either set of rules."""

    def __init__(self, show: Show[State], speedway: Speedway, wagon: int, title: str, text: str) -> None:
        super().__init__(show.state.wagons[wagon].owner, title, text)
        self._show, self._speedway, self._cart = show, speedway, speedway.cast.carts[wagon]
        rivals = [each for each in show.state.running() if each != wagon]
        if not show.state.wagons[wagon].is_against:  # or the shot is already for going any way
            speedway.camera.take_in(self._cart.at, (speedway.cast.carts[each].at for each in rivals))
        self._mates = preview.team_mates(show.state, wagon)
        self.heading = 0
        self._meant = 0
        """The last heading that was picked, and not merely passed over."""
        self._pointer: Vector2 | None = None
        self._rested = 0.0
        self._mouse = StillMouse()

    def handle(self, given: Input) -> bool:
        viewport = self._speedway.camera.viewport
        self._mouse.notice(given)
        match given:
            case Press(key) if key in _TURNS:
                self._turn(_TURNS[key])
            case Wheel(steps):
                self._turn(-1 if steps > 0 else 1)
            case Hover(at) if viewport.collidepoint(at):
                if self._pointer is None or at.distance_to(self._pointer) > _TREMBLE:
                    self._pointer, self._rested = at, 0
                self._aim(self._heading_to(at))
                return False
            case Hover():
                # On its way to the panel the pointer crosses the track, which must not spoil the aim.
                self._pointer = None
                self._aim(self._meant)
                return False
            case Click(at) if viewport.collidepoint(at):
                # A click never sets off on a heading that has not been shown.
                if abs(signed(self._heading_to(at) - self.heading)) <= _SLIP:
                    self._go()
                else:
                    self._pick(self._heading_to(at))
            case _:
                return False
        return True

    def update(self, seconds: float) -> None:
        if (mouse := self._mouse.at) is not None and self._speedway.camera.viewport.collidepoint(mouse):
            self._aim(self._heading_to(mouse))
        self._rested += seconds
        if self._pointer is not None and self._rested >= _REST_SECONDS:
            self._meant = self.heading
        swing = (self.heading - self._cart.heading + 180) % 360 - 180
        self._cart.put(self._cart.at, self._cart.heading + swing * min(1, 14 * seconds))
        self._speedway.rolls = self._rolls()

    def draw_on_field(self, widgets: Widgets) -> None:
        self._mouse.measure(widgets.canvas)

    def _point_clear(self, crash_chance: Callable[[int], Fraction]) -> None:
        """After a bump, straight on is often back into the same thing. Takes the least turn that is not."""
        risks = {}
        for heading in sorted(range(5 - ANY_HEADING, ANY_HEADING + 1, 5), key=abs):
            risks[heading] = crash_chance(heading)
            if risks[heading] <= _CLEAR:
                break
        self._pick(min(risks, key=risks.__getitem__))

    def _heading_to(self, screen: Vector2) -> int:
        _, degrees = (self._speedway.camera.to_plane(screen) - self._cart.at).as_polar()
        return self._within_lock(round(degrees))

    def _within_lock(self, heading: int) -> int:
        return max(-self._lock(), min(self._lock(), signed(heading)))

    def _turn(self, degrees: int) -> None:
        self._mouse.at = None
        self._pick(self._within_lock(self.heading + degrees))
        self._show.sound("focus")

    def _pick(self, heading: int) -> None:
        self._meant = heading
        self._aim(heading)

    def _aim(self, heading: int) -> None:
        if heading != self.heading:
            self.heading = heading
            self._on_new_heading()

    @abstractmethod
    def _lock(self) -> int: ...

    @abstractmethod
    def _rolls(self) -> list[Vector2]: ...

    @abstractmethod
    def _on_new_heading(self) -> None: ...

    @abstractmethod
    def _go(self) -> None: ...


class SteerPrompt(AimingPrompt):
    def __init__(self, show: Show[State], speedway: Speedway, question: Steer, give: Give) -> None:
        text = (
            "Click the track, or use the arrows and Enter. "
            "A roll ends on its number, a double on the dots. × is a crash, a diamond a ram."
        )
        if any(show.state.progress(each) > show.state.track.course for each in show.state.running()):
            text = "Last round! A wagon is over the line. To beat it, end further on or wreck it."
        if question.lock > LOCK:
            text = f"After that bump you may go any way. {text}"
        if notes := plight_notes(show.state.pack.plight(question.wagon)):
            text = " ".join([*notes, *["You may go any way."] * (question.lock > LOCK)])
        name = wagon_name(show.state, show.commentator.names, question.wagon)
        super().__init__(show, speedway, question.wagon, f"{name}: steer", text)
        self._question, self._give = question, give
        self._forecast = Forecast(show.state, question.wagon, measure, question.has_met_dog)
        self._dog_room = _DOG_ROOM if show.state.pack.each else 0
        self.chances = self._forecast.chances(0)
        if question.lock > LOCK:
            self._point_clear(lambda heading: self._forecast.chances(heading).crash)
        speedway.underlay = self._draw_under_wagons

    def height(self) -> float:
        return 154 + self._dog_room

    def draw_on_field(self, widgets: Widgets) -> None:
        super().draw_on_field(widgets)
        stops = self._forecast.steered(self.heading)
        canvas, camera = widgets.canvas, self._speedway.camera
        rooms = preview.rooms(canvas, self._speedway, self._show.state)
        preview.draw_meeting(canvas, camera, self._forecast, self.heading, rooms, self._cart.at)
        preview.draw_line(canvas, camera, stops, self._cart.at, self.heading, rooms, self._mates)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        canvas, (crash, ram, finish) = widgets.canvas, self.chances
        is_friendly = any(
            stop.victim in self._mates for stop in self._forecast.steered(self.heading).values()
        )
        gauges = [("crash", "Crash", crash, BLOOD), ("ram", "Ram", ram, BLOOD if is_friendly else GOOD_INK)]
        if finish:
            gauges.append(("flag", "Finish", finish, GOOD_INK))
        width = room.w / len(gauges)
        for place, (icon, label, chance, colour) in enumerate(gauges):
            cell = FRect(room.x + place * width, room.y, width, 60)
            canvas.icon(icon, (cell.centerx - 23, cell.y + 13), 24)
            canvas.text(label, FRect(cell.centerx - 9, cell.y + 4, 46, 20), SMALL, INK)
            figure = FRect(cell.x, cell.y + 25, cell.w, 34)
            canvas.text(percent(chance), figure, Style("bold", 27), colour if chance else FADED_INK, "centre")
        if self._dog_room:
            self._draw_dog_chance(canvas, FRect(room.x, room.y + 62, room.w, 20))
        tiller = FRect(room.x, room.y + 66 + self._dog_room, room.w, 34)
        widgets.stepper("heading", bearing(self.heading).capitalize(), tiller, self._turn, focusable=False)
        pump = FRect(room.x, room.bottom - 46, room.w, 46)
        widgets.button("Pump!", pump, self._go, tint=GO, shortcut="confirm", focusable=False)

    def _draw_dog_chance(self, canvas: Canvas, line: FRect) -> None:
        chance = self._forecast.dog_chance(self.heading)
        words = f"Meets a found dog: {percent(chance)}"
        canvas.text(words, line, Style("bold", 16), BLOOD if chance else FADED_INK, "centre")
        canvas.text("The rest assume no dog butts in.", line.move(0, 20), SMALL, FADED_INK, "centre")

    def _draw_under_wagons(self, canvas: Canvas) -> None:
        preview.draw_surroundings(
            canvas, self._speedway, self._show.state, self._question, self._forecast, self.heading
        )

    def _lock(self) -> int:
        return self._question.lock

    def _rolls(self) -> list[Vector2]:
        return [plane(stop.at) for stop in self._forecast.steered(self.heading).values()]

    def _on_new_heading(self) -> None:
        self.chances = self._forecast.chances(self.heading)

    def _go(self) -> None:
        self._give(self.heading)
