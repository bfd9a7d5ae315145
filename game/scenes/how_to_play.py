"""A game's rules on one screen."""

from collections.abc import Sequence

from pygame import FRect

from game.match.minigame import Minigame
from game.scenes.attractions import ATTRACTIONS
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import VIEW, draw_board, draw_ground, views
from game.scenes.rulebook.scene import DOGS_PAGE, RulebookScene
from game.stage.inputs import Input, Press
from game.stage.theme import GAP
from game.stage.widgets import GO, Widgets


class HowToPlayScene(Scene):
    is_menu = True

    def __init__(
        self, app: SceneManager, game: Minigame, is_rowdy: bool = False, pages: Sequence[str] = ()
    ) -> None:
        """`pages` are those of the rulebook, if a match has settled which apply."""
        super().__init__(app)
        self._pages = pages or (game.name, DOGS_PAGE)
        self._game = game
        self._rowdy_page = ATTRACTIONS[game.name].draw_rowdy_how_to_play
        self._is_rowdy = is_rowdy and self._rowdy_page is not None

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.key == "confirm" and (self.focus.name or "").startswith(VIEW):
            self.focus.name = "Got it"
        super().handle(given)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        title = f"{self._game.title}: Rowdy rules" if self._is_rowdy else f"How to play {self._game.title}"
        room = draw_board(canvas, canvas.centred(1220, 692), title)
        done = FRect(0, 0, 220, 44).move_to(midbottom=room.midbottom)
        room.h -= done.h + GAP
        page = (self._is_rowdy and self._rowdy_page) or ATTRACTIONS[self._game.name].draw_how_to_play
        page(canvas, room, self.app.clock)
        if self.app.text_scale > 1:
            bands = ((room.y + 36, 312), (room.y + 366, 150))
            for view in views(widgets.canvas, self.app.text_scale, room, bands):
                widgets.focus.add(view)
        widgets.button("Got it", done, self.go_back, tint=GO)
        widgets.button("The full rules", FRect(room.x, done.y, 260, done.h), self._open_rules, shortcut="b")
        if self._rowdy_page:
            other = "The Classic game" if self._is_rowdy else "What Rowdy adds"
            box = FRect(room.right - 260, done.y, 260, done.h)
            widgets.button(other, box, self._turn_page, shortcut="r", name="Turn the page")

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self._pages))

    def _turn_page(self) -> None:
        self._is_rowdy = not self._is_rowdy
