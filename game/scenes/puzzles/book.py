"""A game's puzzles and then the player's own, each with the stars that it has earned."""

from functools import partial

from pygame import FRect

from game.match.minigame import Minigame
from game.match.setup import arrange
from game.scenes.attractions import ATTRACTIONS
from game.scenes.lineup import usual_human
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground, grid_cell
from game.scenes.puzzles.attempt import PuzzleAttempt, own_puzzles_of, puzzles_of
from game.stage.beds import Ambience
from game.stage.canvas import BODY, LABEL, Style
from game.stage.theme import CREAM, GAP, GOLD, INK
from game.stage.widgets import Widgets
from game.storage.stars import MOST_STARS, StarsFile

ACROSS, DOWN = 4, 3
_RULES = "Stars are for your plan's chance of scoring, whatever the dice then do."


class PuzzleBookScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager, game: Minigame) -> None:
        super().__init__(app)
        self._game = game
        shipped, own = puzzles_of(game), own_puzzles_of(game)
        self._puzzles, self._shipped = shipped | own, list(shipped)
        self._leaves = [
            names[first : first + ACROSS * DOWN]
            for names in (list(shipped), list(own))
            for first in range(0, len(names), ACROSS * DOWN)
        ]
        self._leaf = 0
        self._file = StarsFile(app.notify)
        self.resume()

    def resume(self) -> None:
        self._file.refresh()
        self.focus.name = min(
            self._leaves[self._leaf], key=lambda name: (self.stars(name) > 0, self.stars(name) == MOST_STARS)
        )

    def stars(self, puzzle: str) -> int:
        return self._file.kept.of(self._game.name, puzzle)

    def ambience(self) -> Ambience:
        return Ambience("throw-team-mate")

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        names = self._leaves[self._leaf]
        is_own = names[0] not in self._shipped
        title = "Your own puzzles" if is_own else f"{self._game.title} puzzles"
        room = draw_board(canvas, canvas.centred(1180, 692), title)
        book = [name for name in self._puzzles if (name not in self._shipped) == is_own]
        first = FRect(room.topleft, ((room.w + GAP) / ACROSS - GAP, (room.h - 56) / DOWN - GAP))
        for place, name in enumerate(names):
            self._draw_page(widgets, grid_cell(first, place, ACROSS, GAP), book.index(name) + 1, name)
        back = FRect(room.x, room.bottom - 50, 140, 48)
        widgets.button("Back", back, self.go_back)
        if len(self._leaves) > 1:
            back = back.move(back.w + GAP, 0)
            label = "First page" if names is self._leaves[-1] else "More" if is_own else "Your own"
            widgets.button(label, back, self._turn, name="turn")
        total = FRect(room.right - 110, back.y, 110, back.h)
        canvas.icon("star", (total.x - 18, total.centery), 30, GOLD)
        canvas.text(
            f"{sum(map(self.stars, book))} of {MOST_STARS * len(book)}",
            total,
            Style("bold", 22),
            GOLD,
        )
        level = self._puzzles.get(self.focus.name or "")
        lesson = FRect(back.right + GAP, back.y - 4, total.x - back.right - 60, back.h + 4)
        canvas.text(f"{level.blurb}\n{_RULES}" if level else _RULES, lesson, BODY, CREAM, "centre")

    def _draw_page(self, widgets: Widgets, page: FRect, number: int, name: str) -> None:
        canvas, level = widgets.canvas, self._puzzles[name]
        widgets.button("", page, partial(self._attempt, name), name=name)
        picture = FRect(page.x + GAP, page.y + 10, page.w - 2 * GAP, page.h - 50)
        ATTRACTIONS[self._game.name].draw_level(canvas, picture, level)
        caption = FRect(picture.x, picture.bottom + 6, picture.w - 74, 24)
        canvas.text(f"{number}. {level.name}", caption, LABEL, outline=1)
        for star in range(MOST_STARS):
            is_earned = star < self.stars(name)
            at = (caption.right + 15 + 24 * star, caption.centery)
            canvas.icon("star", at, 24, GOLD if is_earned else INK, alpha=1 if is_earned else 0.45)

    def _turn(self) -> None:
        self._leaf = (self._leaf + 1) % len(self._leaves)

    def _attempt(self, name: str) -> None:
        seat = usual_human(self.app.settings, self._game)
        self.app.push(PuzzleAttempt.begin(self.app, arrange(self._game, [seat], self._puzzles[name], {})))
