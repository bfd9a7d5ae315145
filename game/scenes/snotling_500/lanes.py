"""Picking a lane."""

from functools import partial

from pygame import FRect, Vector2

from game.commentary.snotling_500.words import wagon_name
from game.rules.snotling_500.questions import PickLane
from game.rules.snotling_500.state import State
from game.scenes.show import Give, Prompt, Show
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.speedway import Speedway
from game.stage.canvas import Style
from game.stage.comfort import throb
from game.stage.focus import Control
from game.stage.theme import CREAM, GOLD
from game.stage.widgets import Widgets


class LanePrompt(Prompt):
    def __init__(self, show: Show[State], speedway: Speedway, question: PickLane, give: Give) -> None:
        text = (
            "Click a ring, or use the arrows and Enter. Lane 1 moves first in every round, "
            "and so shows its tail to the rest."
        )
        name = wagon_name(show.state, show.commentator.names, question.wagon)
        super().__init__(question.seat, f"{name}: pick a lane", text)
        self._show, self._camera, self._lanes, self._give = show, speedway.camera, question.options, give
        speedway.camera.line_up(len(show.state.entered))

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, state, inch = widgets.canvas, self._show.state, self._camera.inch
        lanes = len(state.entered)
        for lane in self._lanes:
            at = self._camera.to_screen(plane(state.track.start(lane, lanes)))
            box = FRect(0, 0, 9 * inch, self._camera.width / lanes * inch).move_to(
                midleft=at - (1.5 * inch, 0)
            )
            shortcut = str(lane + 1) if lane < 9 else ""
            lit = widgets.focus.add(
                Control(f"lane {lane + 1}", box, partial(self._give, lane), shortcut=shortcut)
            )
            colour = GOLD if lit else CREAM
            canvas.ring(at, inch * (1 + 0.06 * lit * throb(self._show.app.clock * 6)), colour, 3 + lit)
            number = FRect(0, 0, 40, 34).move_to(center=at)
            canvas.text(str(lane + 1), number, Style("bold", 24), colour, "centre", outline=2)
            if lit:
                canvas.line(at + Vector2(1.6 * inch, 0), at + Vector2(6 * inch, 0), GOLD, 7, head=22)
