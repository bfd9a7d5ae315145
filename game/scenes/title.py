"""The title screen, where a game is picked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.match.games import FESTIVAL, GAMES
from game.match.minigame import Minigame
from game.scenes.attractions import ATTRACTIONS
from game.scenes.editor.workshop import WorkshopScene
from game.scenes.fame.scene import HallOfFameScene
from game.scenes.festival.setup import FestivalSetupScene
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.library.drops import play_dropped
from game.scenes.lineup import stepped
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_ground
from game.scenes.options.scene import OptionsScene
from game.scenes.past_matches import PastMatchesScene, open_past_match
from game.scenes.practice import practice
from game.scenes.setup_scene import SetupScene
from game.scenes.sideshows import SIDESHOWS, Sideshow
from game.stage import figures
from game.stage.canvas import HEADING, LAYOUT, SMALL, Style
from game.stage.inputs import Input, Press
from game.stage.theme import CREAM, GAP, GOLD, LIVERIES, WOOD
from game.stage.widgets import GO, PLANK, Widgets, column, key_name
from game.storage.levels import find_level
from game.storage.library import unfinished_matches

_WIDTH = 440
_REGAL = (112, 52, 142)
_CREDIT = "An unofficial fan work, after tabletop games by Avian and other fans."


class TitleScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._games = list(GAMES.values())
        self.game = next((game for game in self._games if game.name == app.settings.game), self._games[0])
        self._announced: set[str] = set()
        """A picture's first frame is slow while its figures are shaded, so one that says so goes first."""
        self._rows: list[FRect] = []
        """Of small buttons, along which left and right move instead of picking a game."""
        self.resume()

    def resume(self) -> None:
        self._unfinished = next(unfinished_matches(), None)
        if self._unfinished and self.focus.name == FESTIVAL.title:
            self.focus.name = "Continue"

    def take_dropped(self, paths: Sequence[Path]) -> None:
        play_dropped(self.app, paths)

    def go_back(self) -> None:
        self.focus.name = "Quit"

    def handle(self, given: Input) -> None:
        is_in_row = any(
            control.name == self.focus.name and control.rect.collidelist(self._rows) >= 0
            for control in self.focus.controls
        )
        if isinstance(given, Press) and given.key in ("left", "right") and not is_in_row:
            self.app.speaker.play("click")
            self._step_game(1 if given.key == "right" else -1)
        else:
            super().handle(given)

    def draw(self, widgets: Widgets) -> None:
        canvas, app = widgets.canvas, self.app
        stage = canvas.centred(*LAYOUT)
        draw_ground(canvas)
        pictured = FESTIVAL.name if self.focus.name == FESTIVAL.title else self.game.name
        if pictured in self._announced:
            ATTRACTIONS[pictured].draw_tableau(canvas, stage, app.clock)
        else:
            self._announced.add(pictured)
            waiting = FRect(stage.x + 520, stage.centery - 20, stage.w - 520, 40)
            canvas.text("Rounding up the volunteers…", waiting, HEADING, CREAM, "centre", outline=2)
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
            FESTIVAL.title,
            FRect(left.x, left.y + 138, left.w, 74),
            lambda: app.push(FestivalSetupScene(app)),
            note=ATTRACTIONS[FESTIVAL.name].blurb,
            icon="cloak",
            tint=_REGAL,
        )

        corner = FRect(canvas.rect.right - 54, 12, 42, 42)
        widgets.icon_button("fullscreen", corner, app.toggle_fullscreen, "Full screen", "fullscreen")
        sound = "mute" if app.settings.muted else "sound"
        widgets.icon_button(sound, corner.move(-50, 0), app.toggle_sound, "Sound", "m")
        canvas.text(_CREDIT, FRect(14, canvas.rect.bottom - 28, 700, 22), SMALL, outline=1)

    def _draw_picker(self, widgets: Widgets, board: FRect) -> None:
        canvas = widgets.canvas
        canvas.panel("wood", board)
        pitch = min(94, (board.w - 32) / len(self._games))
        for place, game in enumerate(self._games):
            tile = FRect(0, 0, pitch - 10, pitch - 10)
            tile.center = (board.centerx + (place + 0.5 - len(self._games) / 2) * pitch, board.y + 56)
            colour, is_picked = LIVERIES[place % len(LIVERIES)].colour, game is self.game
            if is_picked:
                canvas.frame(tile.inflate(9, 9), GOLD, 0, 12)
            widgets.tile(
                game.name,
                tile,
                partial(self._pick, game),
                colour if is_picked else WOOD,
                "" if is_picked else game.title,
            )
            pose, phase = ("cheer", self.app.clock / 0.9) if is_picked else ("idle", 0)
            figure = ATTRACTIONS[game.name].figure(None, 0)
            canvas.stamp(
                figures.portrait(figure, canvas.pixels(tile.h - 8), colour, pose, phase), tile.center
            )
        name = FRect(board.x + 64, board.y + 100, board.w - 128, 34)
        canvas.text(self.game.title, name, Style("heading", 29), GOLD, "centre", outline=1.5)
        for key, x in (("left", name.x - 18), ("right", name.right + 18)):
            step = FRect(0, 0, 34, 30).move_to(center=(x, name.centery))
            turn = partial(self._step_game, 1 if key == "right" else -1)
            widgets.icon_button(key, step, turn, f"Another game ({key_name(key)})")
        blurb = FRect(board.x + 20, name.bottom, board.w - 40, 20)
        canvas.text(ATTRACTIONS[self.game.name].blurb, blurb, SMALL, CREAM, "centre")

    def _draw_menu(self, widgets: Widgets, room: FRect) -> None:
        app, game, self._rows = self.app, self.game, []
        big = column(FRect(room.topleft, (room.w, 54 if self._unfinished else 70)), gap=8)
        if self._unfinished:
            path, record = self._unfinished
            note = f"{record.setup.game.title}: {', '.join(record.setup.names()[:2])}"
            note += " and others" * (len(record.setup.seats) > 2)
            widgets.button(
                "Continue", big(), lambda: open_past_match(app, path), note=note, icon="play", tint=GO
            )
        note, tint = f"{game.title} against the AI, at once", PLANK if self._unfinished else GO
        widgets.button("Practice", big(), self._practise, note=note, icon="target", tint=tint)
        note = "Friends on one screen, places and extra rules"
        widgets.button("New match", big(), lambda: app.push(SetupScene(app, game)), note=note, icon="human")
        small: dict[str, Callable[[], object]] = {
            **{label: partial(self._open, scene) for label, scene in SIDESHOWS.get(game.name, {}).items()},
            "How to play": lambda: app.push(HowToPlayScene(app, game)),
            "Editor": lambda: app.push(WorkshopScene(app, game)),
        }
        self._draw_row(widgets, FRect(big().topleft, (room.w, 42)), small)
        shared: dict[str, Callable[[], object]] = {
            "Past matches": lambda: app.push(PastMatchesScene(app)),
            "Hall of fame": lambda: app.push(HallOfFameScene(app)),
        }
        self._draw_row(widgets, last := FRect(room.x, self._rows[0].bottom + 8, room.w, 42), shared)
        corner = FRect(widgets.canvas.rect.right - 232, max(last.y, room.bottom - 22), 220, 42)
        self._draw_row(widgets, corner, {"Settings": lambda: app.push(OptionsScene(app)), "Quit": app.pop})

    def _draw_row(self, widgets: Widgets, row: FRect, buttons: Mapping[str, Callable[[], object]]) -> None:
        self._rows.append(row)
        spare, x = row.w - 6 * (len(buttons) - 1), row.x
        letters = sum(len(label) + 3 for label in buttons)
        for label, press in buttons.items():
            box = FRect(x, row.y, spare * (len(label) + 3) / letters, row.h)
            widgets.button(label, box, press)
            x = box.right + 6

    def _open(self, sideshow: Sideshow) -> None:
        self.app.push(sideshow(self.app, self.game))

    def _step_game(self, step: int) -> None:
        self._pick(self._games[stepped(self._games, self.game, step)])

    def _pick(self, game: Minigame) -> None:
        self.game = game
        self.app.change_settings(game=game.name)

    def _practise(self) -> None:
        self.app.push(practice(self.app, self.game, find_level(self.game, self.game.default_level), {}))
