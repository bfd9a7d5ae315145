"""How a match ended. It stands at the side, so that the argument on the field stays in view."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.engine.events import MatchEnded
from game.scenes.attractions import seat_figures
from game.scenes.backcloth import DUSK, draw_backcloth, draw_within, on_the_cloth
from game.scenes.dressing import draw_swag
from game.scenes.luck_report import luck_word
from game.scenes.manager import Scene
from game.scenes.match_scene import MARGIN, MatchScene
from game.scenes.menu_parts import by_rank, draw_gauge
from game.stage import atelier
from game.stage.canvas import LABEL, SMALL, Canvas, Style
from game.stage.inputs import Input, Press
from game.stage.mashing import Breather
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, LIVERIES
from game.stage.widgets import GO, PLANK, Widgets, column
from game.stage.zooming import zoomed

WIDTH = 400
_HEIGHT = 704
_MOST_ZOOM = 1.4
"""Larger text enlarges the board whole, and the podium gives up its height."""
_PODIUM_HEIGHTS = {1: 270, 2: 270, 3: 235, 4: 190, 5: 185}
"""By the rows of the table below, which leave it the rest."""


class ResultsScene(Scene):
    is_overlay = True
    ducks_music = False

    def __init__(
        self,
        played: MatchScene,
        ending: MatchEnded,
        actions: Mapping[str, Callable[[], object]],
        escape: Callable[[], object] | None = None,
    ) -> None:
        """`escape` is what Esc does, if not to leave."""
        super().__init__(played.app)
        self._keys = {"back": escape or self.go_back, "l": played.report_luck, "s": played.share}
        self._played, self._breather = played, Breather(self.app.clock, played.focus.pointer)
        self._ending = ending
        self._luck = luck_word(played.setup, played.recording()[0])
        self._actions = dict(actions)
        if played.deciding_moment():
            self._actions[played.show.dispute_label] = played.dispute
        self._actions[played.way_out] = self.go_back
        self._zoom = min(self.app.text_scale, _MOST_ZOOM, _HEIGHT / self._height_without_podium())
        played.make_way(WIDTH * self._zoom)
        self.app.guard.raise_at(self.app.clock)
        self.app.speaker.play("fanfare" if ending.winners else "groan")

    def handle(self, given: Input) -> None:
        if self._breather.swallows(given, self.app.clock):
            return
        if isinstance(given, Press) and given.key in self._keys:
            self._keys[given.key]()
            self.acknowledge(given)
        else:
            super().handle(given)

    def go_back(self) -> None:
        self.app.leave(self._played)

    def notice_room(self, screen: FRect) -> FRect:
        """Beside the board, since a feat is announced just as the headline goes up."""
        left = self._played.field_room(screen).x
        return FRect(left, 0, screen.w - left - WIDTH * self._zoom - MARGIN, screen.h)

    def draw(self, widgets: Widgets) -> None:
        # Patient, or the winner's moment would begin with a stall.
        with atelier.patient(), zoomed(widgets, self._zoom, widgets.canvas.rect):
            self._draw_board(widgets)

    def _height_without_podium(self) -> float:
        rows = len(self._ending.scores)
        return 304 + rows * (_row_height(rows) + 4)

    def _draw_board(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        board = FRect(0, 0, WIDTH, _HEIGHT / self._zoom)
        board.midright = (canvas.rect.right - MARGIN / self._zoom, canvas.rect.centery)
        canvas.panel("wood", board)
        room = board.inflate(-48, -44)
        podium = FRect(room.x, room.y + 60, room.w, _PODIUM_HEIGHTS.get(len(self._ending.scores), 150))
        if self._zoom > 1:
            podium.h = board.h - self._height_without_podium()
        if podium.h > 80:
            self._draw_podium(canvas, podium)
        elif podium.h > 40:
            draw_swag(canvas, podium)
        headline = self._played.show.commentator.headline(self._ending)
        if len(headline) > 60 and len(self._ending.winners) > 2:  # the table below names them
            headline = f"A {len(self._ending.winners)}-way tie"
        canvas.text(
            headline, FRect(room.x, room.y - 4, room.w, 64), Style("heading", 38), GOLD, "centre", outline=2
        )
        self._draw_table(canvas, FRect(room.x, podium.bottom + 8, room.w, 24))
        self._draw_actions(widgets, room)

    def _draw_actions(self, widgets: Widgets, room: FRect) -> None:
        """The first has a row to itself, and the way out shares the last with luck and sharing."""
        first, *others, last = self._actions
        actions = self._actions | {"Luck": self._played.report_luck, "Share": self._played.share}
        lines = [line for line in ([first], others, ["Luck", "Share", last]) if line]
        rows = column(FRect(room.x, room.bottom + 12 - 56 * len(lines), room.w, 46), gap=10)
        for line in lines:
            row = rows()
            weights = [len(label) + 5 for label in line]
            spare, x = row.w - GAP * (len(line) - 1), row.x
            for label, weight in zip(line, weights, strict=True):
                box = FRect(x, row.y, spare * weight / sum(weights), row.h)
                widgets.button(label, box, actions[label], tint=GO if label == first else PLANK)
                x = box.right + GAP
                if label == first and (wait := self._breather.share_left(self.app.clock)):
                    draw_gauge(widgets.canvas, FRect(box.x + GAP, box.bottom - 9, box.w - 2 * GAP, 4), wait)

    def _draw_podium(self, canvas: Canvas, room: FRect) -> None:
        figures, winners = seat_figures(self._played.setup), self._ending.winners
        standing = winners or tuple(range(len(self._ending.scores)))
        cloth = room.inflate(-4, -8)
        draw_backcloth(canvas, cloth, LIVERIES[winners[0]].colour if len(winners) == 1 else DUSK)
        pitch, phase = room.w / (len(standing) + bool(winners)), self.app.clock / (0.7 if winners else 2.6)
        with on_the_cloth(canvas, cloth):
            for place, seat in enumerate(standing):
                at = (room.x + pitch * (place + 0.5) + 12 * (len(standing) == 1), room.bottom - GAP - 4)
                draw_within(
                    canvas,
                    cloth,
                    self._played.show.figure(seat) or figures[seat],
                    "cheer" if winners else "sulk",
                    phase,
                    at,
                    min((room.h - 28) * 0.66, max(pitch * 0.76, 80)),
                    LIVERIES[seat].colour,
                )
            if winners:
                at = (room.right - pitch * 0.52, room.bottom - GAP - 4)
                height = min(room.h * 0.6, pitch * 0.75)
                draw_within(canvas, cloth, "trophy", "idle", self.app.clock / 2, at, height)

    def _draw_table(self, canvas: Canvas, head: FRect) -> None:
        show, setup, scores = self._played.show, self._played.setup, self._ending.scores
        is_tallied = show.is_live and len(scores) > 1
        tally = 74 * is_tallied
        canvas.text(
            show.commentator.score_heading(setup.terms),
            FRect(head.x, head.y, head.w - tally - 14, head.h),
            SMALL,
            FADED_CREAM,
            "right",
        )
        if is_tallied:
            canvas.text(
                "Tonight",
                FRect(head.right - tally + 4, head.y, tally - 14, head.h),
                SMALL,
                FADED_CREAM,
                "right",
            )
        rows = column(FRect(head.x, head.bottom, head.w, _row_height(len(scores))), gap=4)
        for seat in by_rank(self._ending):
            row, name = rows(), setup.seats[seat].name
            colour = GOLD if seat in self._ending.winners else CREAM
            canvas.panel("slot", row)
            canvas.badge(LIVERIES[seat], (row.x + 24, row.centery), 30)
            named = FRect(row.x + 46, row.y + 1, row.w - 140 - tally, row.h * 0.58)
            canvas.text(name, named, Style("heading", row.h * 0.46), colour)
            luck = FRect(named.x, named.bottom - 2, named.w, row.h * 0.38)
            verdict = f"Luck: {self._luck[seat].lower()}"
            canvas.text(verdict, luck, Style("plain", min(13, row.h * 0.33)), FADED_CREAM)
            score = show.commentator.score(setup.terms, scores[seat])
            canvas.text(
                score,
                FRect(row.right - tally - 90, row.centery - 14, 80, 28),
                Style("bold", 21),
                colour,
                "right",
            )
            if is_tallied:
                won = FRect(row.right - tally + 6, row.centery - 14, tally - 16, 28)
                canvas.text(f"{self.app.tally[name]} won", won, LABEL, FADED_CREAM, "right")


def _row_height(rows: int) -> float:
    return 46 if rows <= 4 else 37
