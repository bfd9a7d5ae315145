"""The other things a human Ogre is asked: obstacles, his corner, his advantage, a run and a shout."""

from functools import partial

from pygame import FRect, Vector2

from game.ai.git_tossing.tricks import best_run, expected_scores
from game.commentary.git_tossing import words
from game.rules.geometry import INCH, Point, distance, inches, millimetres, tape_measure, towards
from game.rules.git_tossing import questions as asked
from game.rules.git_tossing.dogs import foresee_dog
from game.rules.git_tossing.field import Obstacle, Terrain
from game.rules.git_tossing.stagger import foresee_walk
from game.rules.git_tossing.state import State
from game.rules.numerals import whole_percent
from game.scenes.cycling import cycled
from game.scenes.git_tossing.cast import GIT_HEIGHT
from game.scenes.git_tossing.venue import Venue
from game.scenes.prompts import Choice, ListPrompt, notch
from game.scenes.show import Give, Prompt, Show
from game.scenes.still_mouse import StillMouse
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.comfort import throb
from game.stage.cursor import Cursor
from game.stage.focus import Control
from game.stage.hints import worded
from game.stage.inputs import Click, Hover, Input, Press
from game.stage.theme import BAD, BLOOD, CREAM, GOLD, INK, LIVERIES
from game.stage.widgets import GO, PLANK, Widgets, column


def advantage_prompt(show: Show[State], question: asked.ChooseAdvantage, give: Give) -> Prompt:
    choices = [
        Choice(each, words.ADVANTAGES[each], words.ADVANTAGE_BLURBS[each], each) for each in question.options
    ]
    return ListPrompt(
        question.seat,
        f"{show.seats[question.seat].name}: choose!",
        "A six: take any advantage.",
        choices,
        give,
    )


def shout_prompt(show: Show[State], question: asked.Encourage, give: Give) -> Prompt:
    scores, owner = expected_scores(show.state, question), show.state.gits[question.git].owner
    labels = {"keep": "Let him go", "distance": "Re-roll the distance", "direction": "Re-roll the direction"}
    has_dogs = show.state.pack.each > 0
    choices = [
        Choice(
            each,
            labels[each],
            f"{'Scores' if each == 'keep' and not has_dogs else 'On average'} {inches(round(scores[each]))}",
        )
        for each in question.options
    ]
    text = (
        "Your git: you want it long."
        if owner == question.seat
        else f"{show.seats[owner].name}'s git: you want it short."
    )
    if has_dogs:
        text += " The figures leave out hidden dogs."
    return ListPrompt(question.seat, f"{show.seats[question.seat].name} is loudest", text, choices, give)


class CornerPrompt(Prompt):
    def __init__(self, show: Show[State], venue: Venue, question: asked.PickCorner, give: Give) -> None:
        text = "Click a ring, or use the arrows and Enter. The high roller tosses first, then clockwise."
        super().__init__(question.seat, f"{show.seats[question.seat].name}: take a corner", text)
        self._show, self._venue, self._corners, self._give = show, venue, question.options, give

    def draw_on_field(self, widgets: Widgets) -> None:
        for corner in self._corners:
            at = self._venue.camera.to_screen(self._venue.arena.stand(corner))
            control = Control(
                f"corner {corner}", FRect(0, 0, 90, 90).move_to(center=at), partial(self._give, corner)
            )
            lit = widgets.focus.add(control)
            widgets.canvas.ring(
                at, 34 + 3 * throb(self._show.app.clock * 5), GOLD if lit else CREAM, 5 if lit else 3
            )
            if lit:
                widgets.canvas.badge(LIVERIES[self.seat], at, 40)


class ObstaclePrompt(Prompt):
    SIZES = (20, 30, 40)

    def __init__(self, show: Show[State], venue: Venue, question: asked.PlaceObstacle, give: Give) -> None:
        text = f"{question.left} left. Click the field, or use arrows and Enter. Corners come after."
        super().__init__(question.seat, f"{show.seats[question.seat].name}: place an obstacle", text)
        self._show, self._venue, self._question, self._give = show, venue, question, give
        self._kind, self._size = Terrain.ROCKS, self.SIZES[-1]
        free = [venue.arena.plane(obstacle.centre) for obstacle in question.candidates() if obstacle]
        start = min(free, key=Vector2.length, default=Vector2())
        self._cursor = Cursor(venue.camera, show.app.devices, start, venue.arena.on_field)
        self._mouse = StillMouse()

    def height(self) -> float:
        return 246

    def handle(self, given: Input) -> bool:
        self._mouse.notice(given)
        match given:
            case Hover():
                self._cursor.point_at(given.at)
                return False
            case Click() if self._cursor.point_at(given.at):
                self._place()
            case Press("confirm"):
                self._place()
            case _ if step := notch(given):
                self._step_size(step)
            case _:
                return self._cursor.handle(given)
        return True

    def update(self, seconds: float) -> None:
        if self._mouse.at is not None:
            self._cursor.point_at(self._mouse.at)
        self._cursor.update(seconds)

    def draw_on_field(self, widgets: Widgets) -> None:
        self._mouse.measure(widgets.canvas)
        obstacle, camera = self._obstacle(), self._venue.camera
        self._venue.draw_obstacle(widgets.canvas, obstacle)
        self._venue.draw_standee(widgets.canvas, obstacle)
        at = camera.to_screen(self._venue.arena.plane(obstacle.centre))
        widgets.canvas.ring(
            at, obstacle.radius / INCH * camera.inch + 5, BAD if self._question.refusal(obstacle) else GOLD, 3
        )
        if self._question.refusal(obstacle):
            widgets.canvas.icon("cross", at, 26)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, 36)), gap=5)
        for key, kind in enumerate(Terrain, start=1):
            choose, is_chosen = partial(setattr, self, "_kind", kind), kind is self._kind
            tint, icon = (GO, "tick") if is_chosen else (PLANK, kind)
            widgets.button(
                words.TERRAIN[kind], rows(), choose, icon=icon, tint=tint, shortcut=str(key), focusable=False
            )
        refusal = self._question.refusal(self._obstacle())
        widgets.canvas.text(
            refusal or words.TERRAIN_BLURBS[self._kind], rows(), SMALL, BLOOD if refusal else INK
        )
        widgets.stepper("size", worded(f"{self._size} mm (+/−)"), rows(), self._step_size, focusable=False)
        widgets.button("Place no more", rows(), partial(self._give, None), shortcut="n", focusable=False)

    def _obstacle(self) -> Obstacle:
        radius = millimetres(self._size) // 2
        return Obstacle(
            self._kind, self._question.board.nearest(self._venue.arena.point(self._cursor.at), radius), radius
        )

    def _step_size(self, step: int) -> None:
        self._size = cycled(self.SIZES, self._size, step)

    def _place(self) -> None:
        if self._question.refusal(self._obstacle()):
            self._show.sound("refuse")
        else:
            self._give(self._obstacle())


def place_score(start: Vector2, end: Vector2, inch: float) -> FRect:
    """On the screen, past the head of a run's arrow and off the git, who stands at its start."""
    label = FRect(0, 0, 96, 30)
    if end.y >= start.y:
        return label.move_to(midtop=end + (0, 12))
    label = label.move_to(midbottom=end - (0, 8))
    git = FRect(0, 0, 0.7 * GIT_HEIGHT * inch, GIT_HEIGHT * inch).move_to(midbottom=start)
    return label.move_to(bottom=git.top) if label.colliderect(git) else label


class RunPrompt(Prompt):
    """It opens on the longest safe run, so the usual answer is one press."""

    def __init__(self, show: Show[State], venue: Venue, question: asked.WhereToRun, give: Give) -> None:
        text = f"He runs up to {inches(question.reach)} straight. Click or use the arrows to steer him."
        if show.state.pack.each:
            text += " The length shown is if no dog stops him."
        super().__init__(question.seat, f"{show.seats[question.seat].name}: he obeys!", text)
        self._show, self._venue, self._question, self._give = show, venue, question, give
        corner = venue.arena.plane(show.state.corner(question.seat))
        venue.camera.frame(corner, venue.arena.plane(question.start), margin=7)
        best = venue.arena.plane(best_run(show.state, question))
        self._cursor = Cursor(
            venue.camera, show.app.devices, best, lambda at: venue.arena.plane(self._in_reach(at))
        )

    def height(self) -> float:
        return 46

    def handle(self, given: Input) -> bool:
        return self._cursor.handle(given)

    def update(self, seconds: float) -> None:
        self._cursor.update(seconds)

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, camera, plane, question = (
            widgets.canvas,
            self._venue.camera,
            self._venue.arena.plane,
            self._question,
        )
        stop, loss, score = foresee_walk(self._show.state, question.git, self._in_reach(self._cursor.at))
        start, end = camera.to_screen(plane(question.start)), camera.to_screen(plane(stop))
        colour = BAD if loss else GOLD
        canvas.ring(start, question.reach / INCH * camera.inch, CREAM)
        canvas.line(start, end, colour, 5, head=16)
        label = place_score(start, end, camera.inch).clamp(camera.viewport)
        canvas.text(
            "Eaten!" if loss else inches(score), label, Style("bold", 22), colour, "centre", outline=2
        )
        self._warn_of_dog(canvas, stop, label)

    def _warn_of_dog(self, canvas: Canvas, stop: Point, score_label: FRect) -> None:
        state, camera = self._show.state, self._venue.camera
        rim, chance = foresee_dog(state, self._question.start, stop) or (stop, 0)
        if chance:
            at = camera.to_screen(self._venue.arena.plane(rim))
            canvas.disc(at, 13, INK)
            canvas.icon("paw", at, 18, BAD)
            length = inches(tape_measure(state.corner(self.seat), rim))
            warning = f"{whole_percent(chance)} stopped at {length}"
            box = FRect(0, 0, 240, 24).move_to(midbottom=at - (0, 16)).clamp(camera.viewport)
            if box.colliderect(score_label):
                box.top = max(at.y + 16, score_label.bottom)
            canvas.text(warning, box, Style("bold", 17), CREAM, "centre", outline=2)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        widgets.button("Run!", room, self._run, tint=GO, shortcut="confirm", focusable=False)

    def _in_reach(self, at: Vector2) -> Point:
        start, reach, point = self._question.start, self._question.reach, self._venue.arena.point(at)
        return point if distance(start, point) <= reach else towards(start, point, reach)

    def _run(self) -> None:
        self._give(self._in_reach(self._cursor.at))
