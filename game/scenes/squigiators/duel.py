"""What the Big Boss is asked in the duel: his kit, and where he goes."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.ai.squigiators.foresight import after_walking, dog_risk, prospects, run_at
from game.commentary.squigiators import words
from game.commentary.voice import counted
from game.rules.geometry import INCH, Point, distance, inches, towards
from game.rules.numerals import whole_percent
from game.rules.squigiators import questions as asked
from game.rules.squigiators.state import State
from game.rules.squigiators.terms import PATIENCE, SQUIG_SEAT
from game.scenes.show import Give, Prompt, Show
from game.scenes.squigiators.rowdy.props import draw_reach
from game.scenes.squigiators.runs import dogs_aside, draw_run, label_near, label_run
from game.scenes.squigiators.venue import Venue
from game.scenes.still_mouse import StillMouse
from game.stage.canvas import SMALL
from game.stage.cursor import Cursor
from game.stage.inputs import Click, Hover, Input
from game.stage.theme import BAD, BLOOD, CREAM, GOLD, GOOD, INK
from game.stage.widgets import GO, PLANK, Widgets, column


class KitPrompt(Prompt):
    ROW = 112

    def __init__(self, show: Show[State], question: asked.PickKit, give: Give) -> None:
        text = f"Your chance to win, by who starts the fight{dogs_aside(show.state)}."
        super().__init__(question.seat, f"{show.seats[question.seat].name}'s kit", text)
        self._kits, self._give = {kit: prospects(show.state, kit) for kit in question.options}, give

    def height(self) -> float:
        return self.ROW * len(self._kits) - 8

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, self.ROW)), gap=0)
        for kit, (charging, charged) in self._kits.items():
            row = rows()
            widgets.button(
                words.KITS[kit], FRect(row.topleft, (row.w, 42)), partial(self._give, kit), icon=kit
            )
            odds = f"You start: {whole_percent(charging)} · It starts: {whole_percent(charged)}"
            widgets.canvas.text(
                odds, FRect(row.x, row.y + 47, row.w, 20), SMALL._replace(face="bold"), BLOOD, "centre"
            )
            widgets.canvas.text(
                words.KIT_BLURBS[kit], FRect(row.x, row.y + 67, row.w, 36), SMALL, INK, "centre", top=True
            )


class BossPrompt(Prompt):
    """Point and click, or steer with the arrows. Pointing at the squig is a charge, if he can make one."""

    def __init__(self, show: Show[State], venue: Venue, question: asked.WalkOrCharge, give: Give) -> None:
        state, seat = show.state, question.seat
        charging, charged = prospects(state)
        patience = counted(PATIENCE - state.dawdled % PATIENCE, "turn")
        text = (
            f"Click where to walk, or use the arrows. You win {whole_percent(charging)} of fights "
            f"you start, and {whole_percent(charged)} if it comes to you{dogs_aside(state)}. "
            f"Fight within {patience} or lose a wound."
        )
        if question.blocker:
            text = (
                f"A dog bars your way. Hit it, or click to back off up to {inches(question.reach)}. "
                f"Fight the squig within {patience} or lose a wound."
            )
        super().__init__(seat, f"{show.seats[seat].name}: your move", text)
        self._state, self._venue, self._question, self._give = state, venue, question, give
        start, squig = (venue.arena.plane(state.position(each)) for each in (seat, SQUIG_SEAT))
        first = (
            start.move_towards(venue.arena.plane(question.blocker), -1.9)
            if question.blocker
            else start.move_towards(squig, 2)
        )
        self._cursor = Cursor(venue.camera, show.app.devices, first, self._in_reach)
        self._mouse = StillMouse()
        self._sound = show.sound
        self._is_on_squig = False
        venue.frame_fighters(start - (2, 2), start + (2, 1))

    def height(self) -> float:
        return 44 * len(self._buttons()) - 4

    def handle(self, given: Input) -> bool:
        self._mouse.notice(given)
        if not isinstance(given, Click | Hover):
            self._is_on_squig = False
            return self._cursor.handle(given)
        if not self._point_at(given.at):
            return False
        if isinstance(given, Click):
            self._order(asked.CHARGE_IN if self._is_on_squig else self._goal())
        return isinstance(given, Click)

    def update(self, seconds: float) -> None:
        if self._mouse.at is not None:
            self._point_at(self._mouse.at)
        self._cursor.update(seconds)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, 39)), gap=5)
        for label, key, move in self._buttons():
            tint = GO if move == asked.CHARGE_IN else PLANK
            widgets.button(
                label, rows(), partial(self._order, move), tint=tint, shortcut=key, focusable=False
            )

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, venue, camera, start = widgets.canvas, self._venue, self._venue.camera, self._question.start
        self._mouse.measure(canvas)
        here = camera.to_screen(venue.arena.plane(start))
        if self._is_on_squig:
            run = run_at(self._state, self.seat, SQUIG_SEAT)
            draw_run(canvas, venue, start, run, BAD)
            label_run(
                canvas,
                venue,
                start,
                run,
                "Charge, past a dog!" if dog_risk(self._state, self.seat, run.end) else "Charge!",
                GOLD,
            )
            return
        after = after_walking(self._state, self.seat, self._goal())
        there, threat = (
            camera.to_screen(venue.arena.plane(after.position(self.seat))),
            run_at(after, SQUIG_SEAT, self.seat),
        )
        reach, refusal = self._question.reach / INCH * camera.inch, self._question.refusal(self._goal())
        draw_reach(
            canvas, camera, venue.arena, venue.arena.plane(start), self._question.reach, CREAM, 0, 0.55
        )
        canvas.line(here, there, BAD if refusal else GOLD, 4, head=14)
        venue.draw_tags(canvas)
        canvas.ring(there, camera.inch / 2, BAD if refusal else GOLD, 3)
        if refusal:
            text, colour = refusal, BAD
        elif dog_risk(self._state, self.seat, after.position(self.seat)):
            text, colour = "Into a dog's territory", BAD
        elif after.touching(self.seat):
            text, colour = "Into the fight", GOLD
        elif threat.chance():
            text, colour = f"Squig gets here: {whole_percent(threat.chance())}{dogs_aside(after)}", BAD
        else:
            text, colour = "Out of its reach" if threat.is_clear else "Behind cover", GOOD
        label_near(canvas, venue, here + (0, max(reach + 8, 3 * camera.inch)), text, colour)

    def _point_at(self, at: Vector2) -> bool:
        """Returns whether that part of the screen shows the ground."""
        if not self._cursor.point_at(at):
            return False
        squig = self._venue.cast.gladiators[SQUIG_SEAT]
        is_near = squig.above(0.4).distance_to(self._venue.camera.to_plane(at)) < squig.size() * 0.7
        self._is_on_squig = is_near and self._question.can_charge
        return True

    def _buttons(self) -> Sequence[tuple[str, str, asked.BossMove]]:
        charge = [("Charge!", "c", asked.CHARGE_IN)] if self._question.can_charge else []
        walk, stay = ("Back off", "Hit the dog") if self._question.blocker else ("Walk", "Stand still")
        return [*charge, (walk, "confirm", self._goal()), (stay, "s", self._question.start)]

    def _order(self, move: asked.BossMove) -> None:
        if self._question.refusal(move):
            self._sound("refuse")
        else:
            self._give(move)

    def _in_reach(self, at: Vector2) -> Vector2:
        return self._venue.arena.plane(self._question.start).move_towards(at, self._question.reach / INCH)

    def _goal(self) -> Point:
        start, point = self._question.start, self._venue.arena.point(self._cursor.at)
        return (
            point
            if distance(start, point) <= self._question.reach
            else towards(start, point, self._question.full_walk)
        )
