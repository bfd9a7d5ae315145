"""The title screen."""

from pygame import FRect

from game.match.games import GAMES
from game.match.seats import Seat, spare_name
from game.match.setup import arrange
from game.scenes.attractions import ATTRACTIONS
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.live_scene import LiveScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_ground
from game.scenes.past_matches import PastMatchesScene, open_past_match
from game.scenes.setup_scene import SetupScene
from game.stage.canvas import LAYOUT, SMALL, Style
from game.stage.theme import CREAM, GOLD
from game.stage.widgets import GO, PLANK, Widgets, column
from game.storage.levels import find_level
from game.storage.library import unfinished_matches


class TitleScene(Scene):
    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._game = next(iter(GAMES.values()))
        self.resume()

    def resume(self) -> None:
        self._unfinished = next(unfinished_matches(), None)

    def go_back(self) -> None:
        self.focus.name = "Quit"

    def draw(self, widgets: Widgets) -> None:
        canvas, app, game = widgets.canvas, self.app, self._game
        stage = canvas.centred(*LAYOUT)
        draw_ground(canvas)
        ATTRACTIONS[game.name].draw_tableau(canvas, stage, app.clock)
        x = stage.x + 70
        canvas.text(
            "Gobfest", FRect(x - 30, stage.y + 30, 460, 140), Style("heading", 112), GOLD, "centre", outline=5
        )
        motto = FRect(x - 30, stage.y + 158, 460, 34)
        canvas.text("Big sports. Small volunteers.", motto, Style("heading", 25), CREAM, "centre", outline=2)

        big = column(FRect(x, stage.y + (222 if self._unfinished else 246), 400, 70))
        if self._unfinished:
            path, record = self._unfinished
            note = ", ".join(record.setup.names())
            widgets.button(
                "Continue", big(), lambda: open_past_match(app, path), note=note, icon="play", tint=GO
            )
        note, tint = f"{game.title} against two AI ogres", PLANK if self._unfinished else GO
        widgets.button("Practice", big(), self._practise, note=note, icon="target", tint=tint)
        note = "Friends on one screen, fields and extra rules"
        widgets.button("New match", big(), lambda: app.push(SetupScene(app, game)), note=note, icon="human")
        small = column(FRect(x + 50, big().y + 4, 300, 46), gap=10)
        widgets.button("How to play", small(), lambda: app.push(HowToPlayScene(app, game)))
        widgets.button("Past matches", small(), lambda: app.push(PastMatchesScene(app)))
        widgets.button("Quit", small(), app.pop)

        corner = FRect(canvas.rect.right - 54, 12, 42, 42)
        widgets.icon_button("fullscreen", corner, app.toggle_fullscreen, "Full screen", "fullscreen")
        widgets.icon_button(
            "mute" if app.settings.muted else "sound", corner.move(-50, 0), app.toggle_sound, "Sound", "m"
        )
        credit = FRect(14, canvas.rect.bottom - 30, 700, 22)
        canvas.text(
            "An unofficial fan work. Git Tossing is a tabletop game by Avian.", credit, SMALL, outline=1
        )

    def _practise(self) -> None:
        game, lineup = self._game, self.app.settings.lineups.get(self._game.name)
        humans = [seat.name for seat in (lineup.seats if lineup else ()) if seat.player == "human"]
        seats = [Seat(humans[0] if humans else game.seat_names[0], "human")]
        for player in ("easy", "normal"):
            seats.append(Seat(spare_name(game.seat_names, len(seats), [seat.name for seat in seats]), player))
        scene = LiveScene.begin(self.app, arrange(game, seats, find_level(game, game.default_level), {}))
        scene.formalities = ATTRACTIONS[game.name].formalities
        self.app.push(scene)
