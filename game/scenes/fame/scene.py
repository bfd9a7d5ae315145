"""The trophy wall."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.fame import RULE_SETS, Entry
from game.match.feats import Honour
from game.scenes.fame.cabinet import DISPLAYS, PAGE, Plaque, control_name, date_of, draw_cabinet, who
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_ground
from game.scenes.replay_scene import ReplayScene
from game.stage.canvas import BODY, LABEL, LAYOUT, Canvas, Style
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, LIVERIES
from game.stage.widgets import Widgets
from game.storage.fame import HallFile, NoReplay, has_replay, replay_of


class Page(NamedTuple):
    label: str
    plaques: list[Plaque]


class HallOfFameScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._file = HallFile(app.notify)
        self._file.refresh()
        humans = [entry for entry in self._file.kept.entries if entry.is_human]
        self.is_rowdy = bool(humans) and humans[-1].rowdy
        self.shows_ai = False
        self._turned = dict.fromkeys(Honour, 0)
        self._hang()
        self.focus.name = next(
            (control_name(each, 0) for each in DISPLAYS if self.page(each).plaques), "Back"
        )

    def resume(self) -> None:
        self._file.refresh()
        self._hang()

    def page(self, honour: Honour) -> Page:
        pages = self._pages[honour]
        return pages[self._turned[honour] % len(pages)] if pages else Page("Nobody yet", [])

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        stage = canvas.centred(*LAYOUT)
        draw_ground(canvas)
        canvas.dim(0.35)
        self._draw_heading(widgets, stage)
        for column, honour in enumerate(DISPLAYS):
            self._draw_column(widgets, FRect(stage.x + 16 + 420 * column, stage.y + 74, 408, 584), honour)
        back = FRect(stage.x + 20, stage.bottom - 53, 140, 44)
        widgets.button("Back", back, self.go_back)
        caption = FRect(back.right + 2 * GAP, back.y, stage.w - 2 * (back.w + 20 + 2 * GAP) + 130, back.h)
        canvas.text(self._caption(), caption, BODY, CREAM, "centre", outline=1.5)

    def _draw_heading(self, widgets: Widgets, stage: FRect) -> None:
        canvas = widgets.canvas
        title = FRect(stage.centerx - 200, stage.y + 4, 400, 66)
        canvas.text("Hall of fame", title, Style("heading", 52), GOLD, "centre", outline=3)
        for side in (-1, 1):
            phase = self.app.clock / 0.8 + side / 4
            canvas.figure("torch", "idle", phase, (title.centerx + side * 205, title.bottom + 14), 72)
        rules = FRect(stage.x + 20, stage.y + 17, 260, 42)
        widgets.stepper("rules", f"{RULE_SETS[self.is_rowdy]} rules", rules, self._switch_rules)
        label, icon = ("Humans and AI", "ai") if self.shows_ai else ("Humans only", "human")
        widgets.stepper("who", label, rules.move_to(right=stage.right - 20), self._switch_ai, icon)

    def _draw_column(self, widgets: Widgets, board: FRect, honour: Honour) -> None:
        canvas, page = widgets.canvas, self.page(honour)
        canvas.panel("wood", board)
        room = board.inflate(-40, -28)
        heading = FRect(room.topleft, (room.w, 38))
        taken = canvas.text(DISPLAYS[honour].title, heading, Style("heading", 28), GOLD, "centre", outline=2)
        _draw_bunting(canvas, heading, taken)
        picker = FRect(room.x, heading.bottom + 4, room.w, 36)
        if len(self._pages[honour]) > 1:
            widgets.stepper(f"{honour} page", page.label, picker, partial(self._turn, honour))
        else:
            canvas.text(page.label, picker, LABEL, FADED_CREAM, "centre", outline=1)
        cabinet = FRect(room.x, picker.bottom + 9, room.w, room.bottom - picker.bottom - 9)
        draw_cabinet(widgets, cabinet, honour, page.plaques, self.app.clock, self._watch)

    def _caption(self) -> str:
        """All about the plaque in focus, or else where the missing ones are."""
        for honour in Honour:
            for place, plaque in enumerate(self.page(honour).plaques):
                if self.focus.name == control_name(honour, place):
                    entry = plaque.entry
                    about = ", ".join((f"{RULE_SETS[entry.rowdy]} rules", entry.where, *entry.notes))
                    return f"{who(entry)}, {entry.result} · {about} · {date_of(entry)}, {entry.when:%H:%M}"
        if any(self._pages.values()):
            return "Pick a plaque to watch it happen."
        entries = self._file.kept.entries
        if any(entry.rowdy == self.is_rowdy for entry in entries):
            return "Only the AI is here so far. Switch to “Humans and AI” to see what there is to beat."
        if entries:
            return (
                f"Classic and Rowdy are ranked apart. Switch to {RULE_SETS[not self.is_rowdy]} for the rest."
            )
        return "Feats are nailed up here as you play, each with its replay."

    def _hang(self) -> None:
        self._pages = {honour: self._pages_of(honour) for honour in Honour}

    def _pages_of(self, honour: Honour) -> list[Page]:
        hall, pages = self._file.kept, []
        for division in hall.divisions(honour, self.is_rowdy, self.shows_ai):
            entries = hall.ranked((honour, self.is_rowdy, division), self.shows_ai)
            merits = [entry.merit for entry in entries]
            plaques = [
                Plaque(entry, merits.index(entry.merit) + 1 if entry.merit else 0, has_replay(entry))
                for entry in entries
            ]
            for first in range(0, len(plaques), PAGE):
                label = division or "The latest first"
                if len(plaques) > PAGE:
                    label += f" · {first + 1}–{min(first + PAGE, len(plaques))} of {len(plaques)}"
                pages.append(Page(label, plaques[first : first + PAGE]))
        return pages

    def _turn(self, honour: Honour, step: int) -> None:
        self._turned[honour] += step

    def _switch_rules(self, _: int) -> None:
        self.is_rowdy, self._turned = not self.is_rowdy, dict.fromkeys(Honour, 0)
        self._hang()

    def _switch_ai(self, _: int) -> None:
        self.shows_ai, self._turned = not self.shows_ai, dict.fromkeys(Honour, 0)
        self._hang()

    def _watch(self, entry: Entry) -> None:
        try:
            path, record = replay_of(entry)
        except NoReplay as why:
            self.refuse(f"{why} The feat stands.")
            self._hang()
        else:
            self.app.push(ReplayScene(self.app, record.setup, record.events, path=path, opens_at=entry.place))


def _draw_bunting(canvas: Canvas, heading: FRect, title: FRect) -> None:
    for side, edge in ((-1, title.left), (1, title.right)):
        for flag in range(3):
            x, y = edge + side * (20 + 19 * flag), heading.y + 12 - 1.5 * flag
            for colour, grow in ((INK, 2), (LIVERIES[flag].colour, 0)):
                canvas.polygon(
                    [(x - 7 - grow, y - grow), (x + 7 + grow, y - grow), (x, y + 17 + 2 * grow)], colour
                )
