"""The luck report's screen: a row for each seat, over plots of one seat or of the whole table."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.engine.events import Event
from game.match.luck import Run, Tally, Verdict, luck_of
from game.match.setup import Setup
from game.scenes.attractions import seat_figures
from game.scenes.cycling import cycled
from game.scenes.luck_report import plots, words
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import VIEW, draw_board, draw_ground, draw_seat_face, views
from game.stage.canvas import HEADING, LABEL, SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.icons import mix
from game.stage.theme import (
    BAD,
    BLOOD,
    CREAM,
    FADED_CREAM,
    FADED_INK,
    GAP,
    GOLD,
    GOOD,
    INK,
    LIVERIES,
    Colour,
)
from game.stage.widgets import GO, PLANK, Widgets, column

VERDICT_X, TESTS_X, PLAIN_X, RUN_WIDTH = 262, 536, 860, 312
"""Where a row's columns begin."""
CAPTION = Style("heading", 19)
MOSS: Colour = (52, 104, 36)
_COLOURS = {
    Verdict.TOO_FEW: FADED_CREAM,
    Verdict.CURSED: BAD,
    Verdict.UNLUCKY: mix(BAD, CREAM, 0.4),
    Verdict.LUCKY: mix(GOOD, CREAM, 0.4),
    Verdict.BLESSED: GOOD,
}
_POSES = {Verdict.CURSED: "sulk", Verdict.BLESSED: "cheer"}
_RENAMED = {"guts": "Nerve", "initiative": "First turn"}
"""Rolls that a match calls by another name than the rules do."""


class LuckScene(Scene):
    is_overlay = True

    def __init__(self, app: SceneManager, setup: Setup, events: Iterable[Event]) -> None:
        super().__init__(app)
        # Enlarged, it hides the match, which would otherwise be painted afresh at the larger size.
        self.is_menu, self.is_overlay = app.text_scale > 1, app.text_scale == 1
        self.luck = luck_of(setup, events)
        self.picked: int | None = None
        """The seat whose dice are plotted, or None for everyone's."""
        self._setup = setup
        self._courses = plots.sample_courses(self.luck)

    def draw(self, widgets: Widgets) -> None:
        canvas, seats = widgets.canvas, len(self.luck.seats)
        if self.is_menu:
            draw_ground(canvas)
        else:
            canvas.dim(0.6)
        room = draw_board(canvas, canvas.centred(1240, 704), "Was it the dice?")
        room = FRect(room.x, room.y - 10, room.w, room.h + 12)
        for x, width, title in (
            (0, TESTS_X - GAP, "Each hump is what fair dice might roll. Its pin is what these did."),
            (TESTS_X, RUN_WIDTH, "Pass-or-fail rolls that went well"),
            (PLAIN_X, RUN_WIDTH, "Plain dice, such as distances"),
        ):
            canvas.text(title, FRect(room.x + x, room.y, width, 20), SMALL, FADED_CREAM)
        rows = column(FRect(room.x, room.y + 22, room.w, min(76, 312 / seats - 4)), gap=4)
        for seat in range(seats):
            row = rows()
            self._draw_seat(widgets, row, seat)
        foot = FRect(room.x, room.bottom - 42, room.w, 42)
        self._draw_plots(canvas, FRect(room.x, row.bottom + 10, room.w, foot.y - row.bottom - 20))
        if self.is_menu:
            self._offer_views(widgets, room, row.bottom, foot.y)
        self._draw_foot(widgets, foot)

    def _offer_views(self, widgets: Widgets, room: FRect, split: float, bottom: float) -> None:
        half = (bottom - split) / 2
        bands = ((room.y, split - room.y), (split, half), (split + half, half))
        # First in the list, so that the seats' rows still take a click.
        widgets.focus.controls[:0] = views(widgets.canvas, self.app.text_scale, room, bands)[::-1]
        widgets.focus.name = widgets.focus.name or f"{VIEW} 0 0"

    def _pick(self, seat: int) -> None:
        self.picked = None if seat == self.picked else seat

    def _step(self, by: int) -> None:
        self.picked = cycled([None, *range(len(self.luck.seats))], self.picked, by)

    def _draw_foot(self, widgets: Widgets, foot: FRect) -> None:
        whose = "Everyone's dice" if self.picked is None else self._setup.seats[self.picked].name
        emblem = "" if self.picked is None else LIVERIES[self.picked].emblem
        widgets.stepper("Whose dice", whose, FRect(foot.x, foot.y, 262, foot.h), self._step, emblem)
        note = FRect(foot.x + 278, foot.y - 2, foot.w - 454, foot.h + 4)
        widgets.canvas.text(words.small_print(self.luck), note, SMALL, FADED_CREAM)
        done = FRect(foot.right - 164, foot.y, 164, foot.h)
        widgets.button("Back", done, self.go_back, tint=GO, shortcut="back")

    def _draw_seat(self, widgets: Widgets, row: FRect, seat: int) -> None:
        canvas, setup, luck = widgets.canvas, self._setup, self.luck.seats[seat]
        is_lit = widgets.focus.add(
            Control(f"Seat {seat + 1}", row, partial(self._pick, seat), focusable=False)
        )
        canvas.panel("slot", row)
        if is_lit or seat == self.picked:
            canvas.frame(row, GOLD if seat == self.picked else FADED_CREAM, 2)
        face = FRect(row.x + 4, row.y + 3, row.h - 6, row.h - 6)
        figure = seat_figures(setup)[seat]
        draw_seat_face(canvas, face, figure, seat, _POSES.get(luck.verdict, "idle"))
        name = FRect(face.right + 14, row.centery - 15, VERDICT_X - face.w - 38, 30)
        canvas.text(setup.seats[seat].name, name, HEADING)
        upper = FRect(row.x + VERDICT_X, row.centery - 23, TESTS_X - VERDICT_X - GAP, 27)
        canvas.text(words.WORDS[luck.verdict], upper, Style("heading", 21), _COLOURS.get(luck.verdict, CREAM))
        lower = FRect(upper.x, row.centery + 2, upper.w, 19)
        canvas.text(words.quip(setup, seat, luck.verdict), lower, SMALL, FADED_CREAM)
        for x, run, line in (
            (TESTS_X, luck.tests, words.tests_line),
            (PLAIN_X, luck.plain, words.plain_line),
        ):
            _draw_run(canvas, FRect(row.x + x, row.y, RUN_WIDTH, row.h), run, line(run))

    def _draw_plots(self, canvas: Canvas, room: FRect) -> None:
        course = _sheet(
            canvas,
            FRect(room.x, room.y, 420, room.h),
            "As it went",
            "Luck so far, roll by roll. Shaded: below par",
        )
        if self.luck.rolls:
            plots.draw_courses(canvas, course, self._courses, self.picked)
        else:
            plots.draw_nothing(canvas, course, "Nothing has hung on a die yet.")
        self._draw_faces(canvas, FRect(room.x + 430, room.y, 450, room.h))
        sheet = FRect(room.x + 890, room.y, room.w - 890, room.h)
        self._draw_purposes(canvas, _sheet(canvas, sheet, "Where", "Main rolls, against par"))

    def _draw_faces(self, canvas: Canvas, sheet: FRect) -> None:
        room = _sheet(canvas, sheet, "The faces", "Dashes: even share. Shaded: usual for fair dice")
        kinds = {"D6": self.luck.faces_of(6, self.picked), "d20": self.luck.faces_of(20, self.picked)}
        kinds = {name: counts for name, counts in kinds.items() if any(counts)}
        if not kinds:
            plots.draw_nothing(canvas, room, "Not a die was thrown.")
        colour = PLANK if self.picked is None else LIVERIES[self.picked].colour
        x, shares = room.x, sum(len(counts) + 6 for counts in kinds.values())
        for name, counts in kinds.items():
            width = (room.w + GAP) * (len(counts) + 6) / shares - GAP
            plots.draw_faces(canvas, FRect(x, room.y, width, room.h - 16), counts, colour)
            under = FRect(x, room.bottom - 15, width, 18)
            canvas.text(f"{sum(counts):,} × {name}", under, plots.TICK, FADED_INK, "centre")
            x += width + GAP

    def _draw_purposes(self, canvas: Canvas, room: FRect) -> None:
        """The commonest kinds of roll, as many as fit."""
        tallies: defaultdict[tuple[str, bool], Tally] = defaultdict(Tally)
        for seat in self.luck.seats if self.picked is None else [self.luck.seats[self.picked]]:
            for run in (seat.tests, seat.plain):
                for purpose, tally in run.purposes.items():
                    tallies[purpose, run is seat.tests].add(tally.count, tally.score, tally.par)
        if not tallies:
            plots.draw_nothing(canvas, room, "Nowhere.")
        commonest = sorted(tallies, key=lambda key: -tallies[key].count)
        rows = column(FRect(room.x, room.y + 2, room.w, 22), gap=1)
        for place, (purpose, is_test) in enumerate(commonest[: int(room.h // 23)]):
            row, tally = rows(), tallies[purpose, is_test]
            if place % 2 == 0:
                canvas.frame(row.inflate(8, 0), plots.BAND, 0, 4)
            title = _RENAMED.get(purpose) or purpose.replace("-", " ").capitalize()
            canvas.text(title, FRect(row.x, row.y, 112, row.h), Style("bold", 15), INK)
            detail = (
                f"{tally.score} of {tally.count}" if is_test else words.counted(tally.count, "die", "dice")
            )
            canvas.text(detail, FRect(row.x + 108, row.y, 74, row.h), SMALL, INK, "right")
            surplus = words.signed(tally.surplus) if is_test else words.pips(tally.surplus)
            colour = BLOOD if tally.surplus < 0 else MOSS
            canvas.text(surplus, FRect(row.right - 76, row.y, 76, row.h), Style("bold", 15), colour, "right")


def _draw_run(canvas: Canvas, cell: FRect, run: Run, line: str) -> None:
    if not run.count:
        canvas.text(line, cell, SMALL, FADED_CREAM)
        return
    canvas.text(line, FRect(cell.x, cell.centery - 21, 196, 23), LABEL)
    canvas.text(words.rarity(run), FRect(cell.x, cell.centery + 2, 196, 19), SMALL, FADED_CREAM)
    colour = FADED_CREAM if not run.is_telling or not run.surplus else GOOD if run.surplus > 0 else BAD
    plots.draw_spread(canvas, FRect(cell.x + 198, cell.y + 7, cell.w - 206, cell.h - 14), run, colour)


def _sheet(canvas: Canvas, sheet: FRect, title: str, note: str) -> FRect:
    """A captioned piece of hide. Returns the room under the caption."""
    canvas.panel("hide", sheet)
    head = FRect(sheet.x + 16, sheet.y + 9, sheet.w - 32, 25)
    taken = canvas.text(title, head, CAPTION, INK)
    canvas.text(note, FRect(taken.right + 8, head.y, head.w - taken.w - 8, head.h), SMALL, FADED_INK, "right")
    return FRect(head.x, head.bottom + 2, head.w, sheet.bottom - head.bottom - 15)
