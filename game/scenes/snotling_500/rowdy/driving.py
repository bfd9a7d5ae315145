"""Picking an effort and a heading together, with a preview of each."""

from functools import partial

from pygame import FRect, Vector2

from game.commentary.snotling_500.rowdy import HEATS
from game.commentary.snotling_500.words import bearing, wagon_name
from game.physics.careering import career
from game.rules.geometry import INCH
from game.rules.snotling_500.rowdy.effort import Effort, blow_chance
from game.rules.snotling_500.rowdy.events import Careered
from game.rules.snotling_500.rowdy.forecast import Outlook
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.state import State
from game.scenes.show import Give, Show
from game.scenes.snotling_500.aiming import GOOD_INK, AimingPrompt, percent, plight_notes
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.preview import draw_lock, draw_tails
from game.scenes.snotling_500.rowdy import preview
from game.scenes.snotling_500.speedway import Speedway
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.inputs import Input, Press, Wheel
from game.stage.theme import BLOOD, CREAM, FADED_INK, INK
from game.stage.widgets import GO, PLANK, Widgets

NAMES = {Effort.COAST: "Coast", Effort.PUMP: "Pump", Effort.MAD: "Like mad"}
_ORDERS = {Effort.COAST: "Coast!", Effort.PUMP: "Pump!", Effort.MAD: "Like mad!"}
_TIPS = {
    Effort.COAST: "No dice: half as far as your last move. Steers 60°, cools the pump and patches a wound.",
    Effort.PUMP: "Two dice. Steers 30°, and a double swerves.",
    Effort.MAD: "Three dice, but the pump gets hotter. If it blows: a wound, and one die. Steers 20°.",
}
_EFFORTS = tuple(Effort)
_SHIFTS = {"left": -1, "right": 1}
_CARD, _GAUGES, _DOG_ROOM = 43, 48, 20


class DrivePrompt(AimingPrompt):
    def __init__(self, show: Show[State], speedway: Speedway, question: Drive, give: Give) -> None:
        state = show.state
        self._question, self._give, self._driver = question, give, state.wagons[question.wagon]
        notes = [
            *plight_notes(state.pack.plight(question.wagon)),
            *["You may go any way."] * question.is_free,
        ]
        text = (
            " ".join(notes)
            or "Pick an effort: each shows its average gain. Steer by mouse or up and down, then click."
        )
        title = f"{wagon_name(state, show.commentator.names, question.wagon)}: drive"
        super().__init__(show, speedway, question.wagon, title, text)
        self._outlook = Outlook(state, question)
        self._dog_room = _DOG_ROOM if state.pack.each else 0
        self.effort = Effort.PUMP
        self._ghosts: dict[tuple[int, int], Careered] = {}
        self._on_new_heading()
        if question.is_free:
            self._point_clear(lambda heading: self._outlook.chances(self.effort, heading).crash)
        speedway.underlay = self._draw_under_wagons

    def height(self) -> float:
        return 3 * (_CARD + 3) + _GAUGES + self._dog_room + 78

    def handle(self, given: Input) -> bool:
        match given:
            case Press(key) if key in _SHIFTS:
                self._shift(_SHIFTS[key])
            case Wheel(steps):
                self._shift(1 if steps > 0 else -1)
            case _:
                return super().handle(given)
        return True

    def draw_on_field(self, widgets: Widgets) -> None:
        super().draw_on_field(widgets)
        camera, rooms = self._speedway.camera, self._rooms(widgets.canvas)
        preview.draw_other_efforts(widgets.canvas, camera, self._outlook, self.effort, self.headings)
        preview.draw_line(
            widgets.canvas,
            camera,
            self._outlook,
            self.effort,
            self.heading,
            self._ghost(),
            rooms,
            self._mates,
        )

    def draw(self, widgets: Widgets, room: FRect) -> None:
        for place, effort in enumerate(Effort):
            self._draw_card(widgets, FRect(room.x, room.y + place * (_CARD + 3), room.w, _CARD), effort)
        top = room.y + 3 * (_CARD + 3)
        self._draw_gauges(widgets.canvas, FRect(room.x, top, room.w, _GAUGES))
        if self._dog_room:
            chance = self.chances[self.effort].dog
            line = FRect(room.x, top + _GAUGES - 3, room.w, _DOG_ROOM)
            words = f"Meets a found dog: {percent(chance)}"
            widgets.canvas.text(words, line, Style("bold", 15), BLOOD if chance else FADED_INK, "centre")
        tiller = FRect(room.x, room.bottom - 78, room.w, 32)
        widgets.stepper("heading", bearing(self.heading).capitalize(), tiller, self._turn, focusable=False)
        go = FRect(room.x, room.bottom - 42, room.w, 42)
        widgets.button(
            _ORDERS[self.effort], go, self._go, tint=GO, shortcut="confirm", focusable=False, name="Go"
        )

    def _draw_card(self, widgets: Widgets, card: FRect, effort: Effort) -> None:
        canvas, key, is_chosen = widgets.canvas, str(_EFFORTS.index(effort) + 1), effort is self.effort
        if is_chosen:
            canvas.frame(card.inflate(6, 5), INK, 0, 10)
        tint = preview.COLOURS[effort] if is_chosen else PLANK
        widgets.tile(NAMES[effort], card, partial(self._choose, effort), tint, _TIPS[effort], key)
        ink, outline = (INK, 0) if is_chosen else (CREAM, 1)
        canvas.icon(preview.ICONS[effort], (card.x + 21, card.centery - 1), 29)
        top = FRect(card.x + 40, card.y + 3, card.w - 48, 20)
        named = max(82, top.w - 110)
        canvas.text(
            NAMES[effort], FRect(top.topleft, (named, top.h)), Style("heading", 18), ink, outline=outline
        )
        gain = f'{self.chances[effort].gain / INCH:z.1f}"'
        figure = FRect(top.x + named, top.y, top.w - named - 24, top.h)
        canvas.text(gain, figure, Style("bold", 17), ink, "right", outline=outline)
        widgets.key_cap(key, Vector2(card.right - 7, card.y + 14), right=True)
        canvas.text(self._note(effort), FRect(top.x, card.y + 22, top.w, 17), Style("bold", 13), ink)
        if effort is Effort.MAD and self._driver.wounds > 1:
            canvas.text("-1", FRect(card.right - 38, card.y + 24, 14, 15), Style("bold", 13), ink, "right")
            canvas.icon("heart", (card.right - 16, card.y + 32), 14)

    def _note(self, effort: Effort) -> str:
        driver = self._driver
        if effort is Effort.PUMP:
            return "2 dice, no strain"
        if effort is Effort.MAD:
            fate = "wrecks you" if driver.wounds == 1 else "blows"
            heat = f"{HEATS[driver.heat].capitalize()}:" if driver.heat else "3 dice,"
            return f"{heat} {percent(blow_chance(driver.heat))} it {fate}"
        gains = ["cools"] * (driver.heat > 0) + ["mends"] * (
            driver.wounds < self._show.state.track.wagon.wounds
        )
        return ", ".join(["No dice", *(gains or ["steers wide"])])

    def _draw_gauges(self, canvas: Canvas, row: FRect) -> None:
        chances = self.chances[self.effort]
        ends = (self._outlook.end(self.heading, throw) for throw in self._outlook.throws(self.effort))
        is_friendly = any(preview.rams_any(end, self._mates) for end in ends)
        gauges = [
            ("Swerve", chances.swerve, BLOOD),
            ("Crash", chances.crash, BLOOD),
            ("Ram", chances.ram, BLOOD if is_friendly else GOOD_INK),
            # By the line there is seldom a ramp left, and never the room for five.
            ("Finish", chances.finish, GOOD_INK) if chances.finish else ("Jump", chances.jump, GOOD_INK),
        ]
        width = row.w / len(gauges)
        for place, (label, chance, colour) in enumerate(gauges):
            cell = FRect(row.x + place * width, row.y + 1, width, 18)
            canvas.text(label, cell, SMALL, INK, "centre")
            figure = FRect(cell.x, cell.y + 17, cell.w, 26)
            canvas.text(percent(chance), figure, Style("bold", 21), colour if chance else FADED_INK, "centre")

    def _draw_under_wagons(self, canvas: Canvas) -> None:
        state, effort = self._show.state, self.effort
        if not self._question.is_free:
            draw_lock(
                canvas, self._speedway, state, self._question.wagon, self._lock(), preview.REACHES[effort]
            )
        draw_tails(canvas, self._speedway, state, self._question.wagon)
        camera, rooms = self._speedway.camera, self._rooms(canvas)
        preview.draw_furthest(canvas, camera, self._outlook, effort, self.heading)
        preview.draw_swerves(canvas, camera, self._outlook, effort, self.heading, rooms, self._mates)
        preview.draw_blown(canvas, camera, self._outlook, effort, self.heading, rooms)

    def _rooms(self, canvas: Canvas) -> list[FRect]:
        camera, wagons = self._speedway.camera, (cart.at for cart in self._speedway.cast.carts.values())
        return [
            *preview.rooms_of(camera, wagons, self._ghost()),
            *self._speedway.lettering(canvas, self._show.state),
            *(head for _, _, head in preview.pins(camera, self._outlook, self.effort, self.headings)),
            *preview.swerve_knocks(camera, self._outlook, self.effort, self.heading),
        ]

    def _ghost(self) -> Careered | None:
        speed = preview.likeliest_bump(self._outlook, self.effort, self.heading)
        if speed is None:
            return None
        if (self.heading, speed) not in self._ghosts:
            self._ghosts[self.heading, speed] = career(self._outlook.career(self.heading, speed))
        return self._ghosts[self.heading, speed]

    def _shift(self, by: int) -> None:
        self._choose(_EFFORTS[min(max(_EFFORTS.index(self.effort) + by, 0), len(_EFFORTS) - 1)])

    def _choose(self, effort: Effort) -> None:
        self.effort = effort
        self._show.sound("focus")
        self._pick(self._within_lock(self.heading))

    def _lock(self) -> int:
        return self._question.lock(self.effort)

    def _rolls(self) -> list[Vector2]:
        ends = preview.steered(self._outlook, self.effort, self.heading)
        return [plane(self._outlook.line(self.heading).point(end.along)) for end in ends.values()]

    def _on_new_heading(self) -> None:
        """Each effort is weighed on the nearest heading that it can take."""
        locks = {effort: self._question.lock(effort) for effort in Effort}
        self.headings = {effort: max(-lock, min(lock, self.heading)) for effort, lock in locks.items()}
        self.chances = {effort: self._outlook.chances(effort, way) for effort, way in self.headings.items()}

    def _go(self) -> None:
        self._give((self.effort.value, self.heading))
