"""What a human is asked: to let his squig go, to break a tie, and to arm and move the Big Boss."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.ai.squigiators.foresight import after_hopping, after_walking, dog_risk, prospects, run_at
from game.commentary.squigiators import words
from game.commentary.voice import counted, listed
from game.rules.geometry import INCH, Point, distance, inches, towards
from game.rules.squigiators import questions as asked
from game.rules.squigiators.chances import exchange
from game.rules.squigiators.state import Body, State
from game.rules.squigiators.terms import PATIENCE, SQUIG_SEAT
from game.scenes.percentages import whole_percent
from game.scenes.prompts import Choice, GoPrompt, ListPrompt
from game.scenes.show import Give, Prompt, Show
from game.scenes.squigiators.rowdy.props import draw_reach
from game.scenes.squigiators.runs import draw_run, label_near, label_run, reach_label
from game.scenes.squigiators.venue import Venue
from game.scenes.still_mouse import StillMouse
from game.stage.canvas import SMALL
from game.stage.comfort import throb
from game.stage.cursor import Cursor
from game.stage.focus import Control
from game.stage.inputs import Click, Hover, Input
from game.stage.theme import BAD, BLOOD, CREAM, GOLD, GOOD, INK
from game.stage.widgets import GO, PLANK, Widgets, column

percent = whole_percent


def dogs_aside(state: State) -> str:
    """No figure counts a meeting with a dog, found or not."""
    return ", dogs aside" if state.pack.each else ""


def _first_blow(state: State, seat: int) -> str:
    return "Startled, you strike last." if state.pack.plight(seat).startled else "You strike first."


class CuePrompt(GoPrompt):
    """The rules leave him no choice, so it shows what is about to happen."""

    def __init__(self, show: Show[State], venue: Venue, seat: int, go: Callable[[], None]) -> None:
        state, nearest = show.state, show.state.nearest(seat)
        is_boss, touched = state.fighters[seat].body is Body.BOSS, state.touching(seat)
        self._venue, self._start, self._set_going = venue, state.position(seat), go
        self._runs = [] if touched else [run_at(state, seat, enemy) for enemy in nearest]
        self._past_dogs = [run for run in self._runs if dog_risk(state, seat, run.end)]
        names = [show.seats[enemy].name for enemy in touched or nearest]
        if is_boss:
            text = f"Toe to toe with {names[0]}. {_first_blow(state, seat)}"
        elif touched:
            text = f"Locked with {listed(names)}. Only a double can bounce you out."
        elif len(nearest) > 1:
            text = f"{listed(names)} are equally near. Roll, then pick one."
        elif not self._runs[0].is_clear:
            text = f"{names[0]} is nearest, but a pillar is in the way."
        elif chance := self._runs[0].chance():
            how_often = f"{percent(chance)} of the time{dogs_aside(state)}"
            text = f"{names[0]} is nearest. A straight hop gets there {how_often}."
        else:
            text = f"{names[0]} is nearest, but out of reach this turn."
        super().__init__(seat, f"{show.seats[seat].name}'s turn", text, "Fight!" if touched else "Hop!", go)

    def handle(self, given: Input) -> bool:
        is_on_field = isinstance(given, Click) and self._venue.camera.viewport.collidepoint(given.at)
        if is_on_field:
            self._set_going()
        return is_on_field

    def draw_on_field(self, widgets: Widgets) -> None:
        for run in self._runs:
            draw_run(widgets.canvas, self._venue, self._start, run, GOLD)
            label_run(
                widgets.canvas,
                self._venue,
                self._start,
                run,
                reach_label(run) + ", past a dog" * (run in self._past_dogs),
                CREAM,
            )


class EnemyPrompt(ListPrompt):
    """One of several enemies, from the list or by a click on him."""

    def __init__(
        self, show: Show[State], venue: Venue, question: asked.PickPrey | asked.PickFoe, give: Give
    ) -> None:
        state, seat = show.state, question.seat
        self._length = question.length if isinstance(question, asked.PickPrey) else 0
        if set(question.options) <= set(state.touching(seat)):
            text = "Pick one to fight. You strike first, and he strikes back if he can."
            if state.pack.plight(seat).startled:
                text = f"Pick one to fight. {_first_blow(state, seat)}"
        else:
            text = f"They are equally near. Pick one to hop {inches(self._length)} at."
            text += " The odds leave out any dog on the way." * bool(state.pack.each)
        choices = [
            Choice(each, show.seats[each].name, _sizing_up(state, question, each))
            for each in question.options
        ]
        super().__init__(seat, f"{show.seats[seat].name}: which one?", text, choices, self._pick)
        self._state, self._venue, self._enemies, self._answer = state, venue, choices, give

    def _pick(self, enemy: int) -> None:
        """In a scrum the rules ask whom to go for and then whom to fight. One click answers both."""
        state, answers = self._state, [enemy]
        if self._length and enemy in state.touching(self.seat):
            touched = after_hopping(state, self.seat, enemy, self._length).touching(self.seat)
            if len(touched) > 1 and enemy in touched:
                answers.append(enemy)
        self._answer(*answers)

    def draw_on_field(self, widgets: Widgets) -> None:
        camera = self._venue.camera
        for seat, name, _, _ in self._enemies:
            assert isinstance(seat, int)
            enemy = self._venue.cast.gladiators[seat]
            at, radius = camera.to_screen(enemy.above(0.5)), enemy.size() * camera.inch * 0.72
            square = FRect(0, 0, 1.5 * radius, 1.5 * radius).move_to(center=at)
            if widgets.focus.add(
                Control(f"enemy {seat}", square, partial(self._pick, seat), focusable=False)
            ):
                widgets.focus.name = name
            is_lit = widgets.focus.name == name
            pulse = 2 * throb(self._venue.age * 6) * is_lit
            if is_lit and seat not in self._state.touching(self.seat):
                landing = after_hopping(self._state, self.seat, seat, self._length).position(self.seat)
                run = run_at(self._state, self.seat, seat)._replace(end=landing)
                draw_run(widgets.canvas, self._venue, self._state.position(self.seat), run, GOLD)
            widgets.canvas.ring(at, radius + pulse, GOLD if is_lit else CREAM, 4 if is_lit else 2)


def _sizing_up(state: State, question: asked.PickPrey | asked.PickFoe, enemy: int) -> str:
    wounds = counted(state.fighters[enemy].wounds, "wound")
    if isinstance(question, asked.PickPrey) and enemy not in state.touching(question.seat):
        run = run_at(state, question.seat, enemy)
        if not run.is_clear or run.gap > question.length:
            return f"{wounds}, {'out of reach' if run.is_clear else 'behind a pillar'}"
    kills, dies, _ = exchange(state, question.seat, enemy)
    return f"{wounds}. Kill {percent(kills)}, die {percent(dies)}"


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
            odds = f"You start: {percent(charging)} · It starts: {percent(charged)}"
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
            f"Click where to walk, or use the arrows. You win {percent(charging)} of fights you start, and "
            f"{percent(charged)} if it comes to you{dogs_aside(state)}. "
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
            text, colour = f"Squig gets here: {percent(threat.chance())}{dogs_aside(after)}", BAD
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
