"""The title screen, where a game is picked. It is on show before any game is loaded: see `loader.py`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.bills import BILLS, FESTIVAL_BILL, MINIGAME_BILLS
from game.scenes.cycling import cycled
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_ground
from game.stage import figures
from game.stage.canvas import HEADING, LAYOUT, SMALL, Style
from game.stage.inputs import Hover, Input, Press
from game.stage.theme import CREAM, GAP, GOLD, LIVERIES, WOOD
from game.stage.widgets import GO, PLANK, Widgets, column, key_name
from game.stage.zooming import zoomed
from game.storage.library import Glimpse, glimpse_unfinished, unfinished_matches

if TYPE_CHECKING:
    from game.match.minigame import Minigame
    from game.scenes.doors import Doors

_GAMES = list(MINIGAME_BILLS)
_WIDTH = 440
_COMPACT_FROM = 1.5
_COMPACT = (628, 348)
"""The room that it takes before it is enlarged, which at 200% is all that there is."""
_REGAL = (112, 52, 142)
_CREDIT = "An unofficial fan work, after tabletop games by Avian and other fans."


class TitleScene(Scene):
    @property
    def is_menu(self) -> bool:  # type: ignore[override]
        """From 150% it has a layout of its own, with nothing to scroll to."""
        return self.app.text_scale < _COMPACT_FROM

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._picked = app.settings.game if app.settings.game in _GAMES else _GAMES[0]
        self._announced: set[str] = set()
        """A picture's first frame is slow while its figures are shaded, so one that says so goes first."""
        self._frames_drawn = 0
        """At start-up the faces come one a frame, since all six would hold up the first by a third."""
        self._in_rows: set[str] = set()
        """The small buttons, along which left and right move instead of picking a game."""
        self.resume()

    @property
    def game(self) -> "Minigame":
        return self._doors().game

    @game.setter
    def game(self, game: "Minigame") -> None:
        self._picked = game.name

    def resume(self) -> None:
        self._unfinished = glimpse_unfinished() if self.app.loader.is_pending() else _unfinished()
        if self._unfinished and self.focus.name == FESTIVAL_BILL.title:
            self.focus.name = "Continue"
        if self.focus.name == "Settings" and self.app.text_scale > 1 and self.is_menu:
            self.focus.name = "Practice"  # an enlarged menu shows the focus, and that corner has little else

    def check_unfinished(self) -> None:
        """Once the games are loaded, since it had only a glimpse before."""
        self._unfinished = _unfinished()

    def outlook(self) -> object:
        return self._frames_drawn

    def notice_room(self, screen: FRect) -> FRect:
        """Over the picture, between the menu and the corner's buttons."""
        left = (screen.w - LAYOUT[0]) / 2 + _WIDTH + 44
        return screen if self.app.text_scale > 1 else FRect(left, 0, screen.w - left - 100, screen.h)

    def take_dropped(self, paths: Sequence[Path]) -> None:
        self._doors().play_dropped(paths)

    def go_back(self) -> None:
        self.focus.name = "Quit"

    def handle(self, given: Input) -> None:
        before = self.focus.name
        key, first = (
            given.key if isinstance(given, Press) else "",
            "Continue" if self._unfinished else "Practice",
        )
        # In two columns the Festival is beside the first button, where left would pick a game instead.
        across = (
            {} if self.is_menu else {("up", first): FESTIVAL_BILL.title, ("down", FESTIVAL_BILL.title): first}
        )
        if (key, before or "") in across:
            self.app.speaker.play("focus")
            self.focus.name = across[key, before or ""]
        elif key in ("left", "right") and before not in self._in_rows:
            self.app.speaker.play("click")
            self._step_game(1 if key == "right" else -1)
        else:
            super().handle(given)
        # Quit is on the way to the window's corner, and a passing pointer must not leave Enter set to it.
        if isinstance(given, Hover) and self.focus.name == "Quit":
            self.focus.name = before

    def draw(self, widgets: Widgets) -> None:
        canvas, app = widgets.canvas, self.app
        stage = canvas.centred(*LAYOUT)
        draw_ground(canvas)
        pictured = "festival" if self.focus.name == FESTIVAL_BILL.title else self._picked
        if pictured in self._announced and not app.loader.is_pending():
            with canvas.scenery():
                self._doors().draw_tableau(pictured, canvas, stage)
        else:
            self._announced.add(pictured)
            waiting = FRect(stage.x + 520, stage.centery - 20, stage.w - 520, 40)
            if self.is_menu:
                canvas.text("Rounding up the volunteers…", waiting, HEADING, CREAM, "centre", outline=2)
        if not self.is_menu:
            canvas.dim(0.6)
            with zoomed(widgets, app.text_scale, canvas.rect) as screen:
                self._draw_compact(widgets, FRect((0, 0), _COMPACT).move_to(center=screen.center))
            return
        left = FRect(stage.x + 44, stage.y, _WIDTH, stage.h)
        canvas.text(
            "Gobfest", FRect(left.x, left.y, left.w, 108), Style("heading", 88), GOLD, "centre", outline=5
        )
        motto = FRect(left.x, left.y + 98, left.w, 30)
        canvas.text("Big sports. Small volunteers.", motto, Style("heading", 23), CREAM, "centre", outline=2)
        self._draw_picker(widgets, FRect(left.x, left.y + 222, left.w, 170))
        self._draw_menu(widgets, FRect(left.x + GAP, left.y + 402, left.w - 2 * GAP, 284))
        # It stands first, but is drawn last, so that Enter still gets a newcomer straight into a game.
        widgets.button(
            FESTIVAL_BILL.title,
            FRect(left.x, left.y + 138, left.w, 74),
            partial(self._open, FESTIVAL_BILL.title),
            note=FESTIVAL_BILL.blurb,
            icon="cloak",
            tint=_REGAL,
        )

        corner = FRect(canvas.rect.right - 54, 12, 42, 42)
        widgets.icon_button("fullscreen", corner, app.toggle_fullscreen, "Full screen", "fullscreen")
        widgets.sound_button(corner.move(-50, 0), app.toggle_sound, app.settings.muted)
        if not app.helm.shows_legend():  # which would lie on the end of it
            # On a plate, since some games' grounds are pale.
            plate = FRect(8, canvas.rect.bottom - 32, canvas.text_size(_CREDIT, SMALL, 700).x + 24, 26)
            canvas.panel("slot", plate)
            canvas.text(_CREDIT, plate, SMALL, align="centre")

    def _draw_compact(self, widgets: Widgets, room: FRect) -> None:
        canvas, game = widgets.canvas, BILLS[self._picked]
        left = FRect(room.topleft, (312, room.h))
        canvas.text(
            "Gobfest", FRect(left.topleft, (left.w, 66)), Style("heading", 56), GOLD, "centre", outline=3
        )
        self._draw_picker(widgets, FRect(left.x, left.y + 126, left.w, 176))
        right = FRect(left.right + 10, room.y + 4, room.w - left.w - 14, room.h - 8)
        count = 3 if self._unfinished else 2
        big = column(FRect(right.topleft, (right.w, (right.h - 144) / count - 8)), gap=8)
        self._draw_ways_in(widgets, big, f"{game.title} against the AI", "With friends, and extra rules")
        rows = column(FRect(right.x, right.bottom - 144, right.w, 42), gap=9)
        self._draw_row(widgets, rows(), self._leading_to(*game.sideshows, "How to play"))
        self._draw_row(widgets, rows(), self._leading_to("Past matches", "Hall of fame"))
        self._draw_row(widgets, rows(), {**self._leading_to("Editor", "Settings"), "Quit": self.app.pop})
        festival, title = FRect(left.x + 2, left.y + 68, left.w - 4, 52), FESTIVAL_BILL.title
        widgets.button(title, festival, partial(self._open, title), icon="cloak", tint=_REGAL)
        canvas.text(_CREDIT, FRect(left.x, left.y + 306, left.w, 40), SMALL, align="centre", outline=1)

    def _draw_picker(self, widgets: Widgets, board: FRect) -> None:
        canvas = widgets.canvas
        canvas.panel("wood", board)
        is_narrow = board.w < _WIDTH
        pitch = min(94, (board.w - 32) / len(_GAMES))
        for place, (game, bill) in enumerate(MINIGAME_BILLS.items()):
            tile = FRect(0, 0, pitch - 10 + 4 * is_narrow, pitch - 10 + 4 * is_narrow)
            tile.center = (
                board.centerx + (place + 0.5 - len(_GAMES) / 2) * pitch,
                board.y + 56 - 12 * is_narrow,
            )
            colour, is_picked = LIVERIES[place % len(LIVERIES)].colour, game == self._picked
            if is_picked:
                canvas.frame(tile.inflate(9, 9), GOLD, 0, 12)
            widgets.tile(
                game,
                tile,
                partial(self._pick, game),
                colour if is_picked else WOOD,
                "" if is_picked else bill.title,
            )
            if place >= self._frames_drawn and self.app.loader.is_pending():
                continue
            pose, phase = ("cheer", self.app.clock / 0.9) if is_picked else ("idle", 0)
            canvas.stamp(
                figures.portrait(bill.figure, canvas.pixels(tile.h - 8), colour, pose, phase), tile.center
            )
        self._frames_drawn = min(self._frames_drawn + 1, len(_GAMES) + 1)
        name = FRect(board.x + 64, board.y + 100 - 22 * is_narrow, board.w - 128, 34)
        canvas.text(BILLS[self._picked].title, name, Style("heading", 29), GOLD, "centre", outline=1.5)
        for key, x in (("left", name.x - 18), ("right", name.right + 18)):
            step = FRect(0, 0, 34, 30).move_to(center=(x, name.centery))
            turn = partial(self._step_game, 1 if key == "right" else -1)
            widgets.icon_button(key, step, turn, f"Another game ({key_name(key)})")
        blurb = FRect(board.x + 20, name.bottom, board.w - 40, 20 + 24 * is_narrow)
        canvas.text(BILLS[self._picked].blurb, blurb, SMALL, CREAM, "centre")

    def _draw_menu(self, widgets: Widgets, room: FRect) -> None:
        game = BILLS[self._picked]
        big = column(FRect(room.topleft, (room.w, 54 if self._unfinished else 70)), gap=8)
        notes = f"{game.title} against the AI, at once", "Friends on one screen, places and extra rules"
        self._draw_ways_in(widgets, big, *notes)
        small = self._leading_to(*game.sideshows, "How to play", "Editor")
        self._draw_row(widgets, first := FRect(big().topleft, (room.w, 42)), small)
        shared = self._leading_to("Past matches", "Hall of fame")
        self._draw_row(widgets, last := FRect(room.x, first.bottom + 8, room.w, 42), shared)
        corner = FRect(widgets.canvas.rect.right - 232, max(last.y, room.bottom - 22), 220, 42)
        self._draw_row(widgets, corner, {**self._leading_to("Settings"), "Quit": self.app.pop})
        if (pointed := self.focus.hovered()) and pointed.name == "Quit":
            widgets.canvas.frame(pointed.rect.inflate(4, 4), CREAM, 2, 10)

    def _draw_ways_in(
        self, widgets: Widgets, big: Callable[[], FRect], practice: str, new_match: str
    ) -> None:
        """Given the notes under two of them."""
        game = BILLS[self._picked]
        if self._unfinished:
            path, played, names = self._unfinished
            who = f"{names[0]} and {len(names) - 1} more" if len(names) > 2 else ", ".join(names)
            note = f"{BILLS.get(played, game).title}: {who}"
            widgets.button(
                "Continue", big(), lambda: self._doors().carry_on(path), note=note, icon="play", tint=GO
            )
        tint = PLANK if self._unfinished else GO
        widgets.button(
            "Practice", big(), partial(self._open, "Practice"), note=practice, icon="target", tint=tint
        )
        widgets.button("New match", big(), partial(self._open, "New match"), note=new_match, icon="human")

    def _draw_row(self, widgets: Widgets, row: FRect, buttons: Mapping[str, Callable[[], object]]) -> None:
        self._in_rows.update(buttons)
        spare, x = row.w - 6 * (len(buttons) - 1), row.x
        letters = sum(len(label) + 3 for label in buttons)
        for label, press in buttons.items():
            box = FRect(x, row.y, spare * (len(label) + 3) / letters, row.h)
            widgets.button(label, box, press)
            x = box.right + 6

    def _leading_to(self, *labels: str) -> dict[str, Callable[[], object]]:
        return {label: partial(self._open, label) for label in labels}

    def _open(self, label: str) -> None:
        self._doors().open(label)

    def _doors(self) -> "Doors":
        self.app.loader.finish()
        from game.scenes.doors import Doors

        return Doors(self.app, self._picked)

    def _step_game(self, step: int) -> None:
        self._pick(cycled(_GAMES, self._picked, step))

    def _pick(self, game: str) -> None:
        self._picked = game
        self.app.change_settings(game=game)
        if self.focus.name == FESTIVAL_BILL.title:  # or the picture, and Enter, would stay with the Festival
            self.focus.name = "Practice"


def _unfinished() -> Glimpse | None:
    for path, record in unfinished_matches():
        return Glimpse(path, record.setup.game_name, record.setup.names())
    return None
