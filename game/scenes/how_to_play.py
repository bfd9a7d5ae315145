"""A game's rules on one screen."""

from pygame import FRect

from game.match.minigame import Minigame
from game.scenes.attractions import ATTRACTIONS
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground
from game.stage.theme import GAP
from game.stage.widgets import GO, Widgets


class HowToPlayScene(Scene):
    def __init__(self, app: SceneManager, game: Minigame) -> None:
        super().__init__(app)
        self._game = game

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1220, 692), f"How to play {self._game.title}")
        done = FRect(0, 0, 220, 44).move_to(midbottom=room.midbottom)
        room.h -= done.h + GAP
        ATTRACTIONS[self._game.name].draw_how_to_play(canvas, room, self.app.clock)
        widgets.button("Got it", done, self.go_back, tint=GO)
