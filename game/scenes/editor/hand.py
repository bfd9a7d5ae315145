"""What the mouse and the keys do on the board: place, pick up, drag, pull and pan."""

import math
from collections.abc import Callable
from dataclasses import replace

from pygame import Vector2

from game.rules.kit import Piece, Placeable
from game.scenes.editor.bench import Bench
from game.scenes.editor.fitting import Corner, grown, handles, pulled
from game.scenes.editor.lens import Lens
from game.stage.inputs import DIRECTIONS
from game.stage.speaker import Speaker

HANDLE = 5
"""A handle's radius, on the screen."""
SLACK = 4
"""A click that slips less than this is no drag."""


class Hand:
    def __init__(self, bench: Bench, lens: Lens, speaker: Speaker) -> None:
        self.tool: Placeable | None = None
        """What a click on bare ground puts there."""
        self.at = Vector2(bench.sheet.width, bench.sheet.depth) / 2
        """On the sheet: under the pointer, or where the keys have taken it."""
        self.is_by_keys = False
        self._bench, self._lens, self._speaker = bench, lens, speaker
        self._drag: Callable[[Vector2], None] | None = None

    def take(self, tool: Placeable | None, is_dragging: bool = False) -> None:
        """From the palette, out of which a piece can also be dragged."""
        self.tool, self._drag = tool, self._carry_in if tool and is_dragging else None
        self._bench.choose(None)

    def ghost(self) -> Piece | None:
        """What would be placed."""
        if self.tool is None or self._drag or self.under() is not None or self.handle():
            return None
        return self._bench.fit(Piece(self.tool, self.at.x, self.at.y, *self.tool.size))

    def under(self) -> int | None:
        """The piece to pick up. A tool goes on top of whatever lies lower than it."""
        return self._bench.piece_at(self.at.x, self.at.y, self.tool.layer if self.tool else -math.inf)

    def handle_places(self) -> dict[Corner, Vector2]:
        """On the screen, standing off a little so that a small piece can still be picked up."""
        if (piece := self._bench.piece) is None:
            return {}
        box = self._lens.box(piece).inflate(4 * HANDLE, 4 * HANDLE)
        return {
            each: Vector2(each).elementwise() * Vector2(box.size) / 2 + box.center for each in handles(piece)
        }

    def handle(self) -> Corner | None:
        """The one under the pointer, which a click pulls whatever the tool."""
        pointer = self._lens.to_screen(self.at)
        near = (each for each, at in self.handle_places().items() if at.distance_to(pointer) <= HANDLE + 3)
        return None if self.is_by_keys else next(near, None)

    def let_go(self) -> None:
        self._drag = None

    def point(self, screen: Vector2, is_dragging: bool) -> bool:
        """Returns whether something is being dragged."""
        self.at, self.is_by_keys = self._lens.to_sheet(screen), False
        if not is_dragging:
            self.let_go()
        elif self._drag:
            self._drag(screen)
            return True
        return False

    def click(self, screen: Vector2) -> None:
        self.point(screen, is_dragging=False)
        bench, gesture = self._bench, object()
        if corner := self.handle():
            self._begin_pull(corner, gesture)
        elif (number := self.under()) is not None:
            bench.choose(number)
            self._speaker.play("focus")
            self._begin_move(screen, gesture)
        elif self.tool and self._lens.board.collidepoint(screen):
            self._place(self.tool, gesture)
            self._begin_move(screen, gesture)
        else:
            bench.choose(None)
            self._begin_pan(screen)

    def press(self, key: str) -> bool:
        """Returns whether the key is one of the board's."""
        bench, piece = self._bench, self._bench.piece
        if key in DIRECTIONS:
            self._step(Vector2(DIRECTIONS[key]) * bench.step)
        elif key != "confirm":
            return False
        elif piece:
            bench.choose(None)
            self._speaker.play("place")
        elif (number := self.under()) is not None:
            bench.choose(number)
            self._speaker.play("focus")
        elif self.tool:
            self._place(self.tool, None)
        self.is_by_keys = True
        return True

    def resize(self, across: int, down: int) -> None:
        if piece := self._bench.piece:
            bigger = grown(piece, across, down, self._bench.step, self._bench.sheet)
            self._bench.alter(bigger, ("resize", across, down))

    def _step(self, by: Vector2) -> None:
        bench, sheet = self._bench, self._bench.sheet
        if piece := bench.piece:
            bench.alter(moved := bench.fit(replace(piece, x=piece.x + by.x, y=piece.y + by.y)), "keys")
            self.at = Vector2(moved.x, moved.y)
        else:
            cell = Placeable("", "", "", (bench.step, bench.step), is_round=not sheet.is_grid)
            spot = bench.fit(Piece(cell, self.at.x + by.x, self.at.y + by.y, *cell.size))
            self.at = Vector2(spot.x, spot.y)
        self._lens.reveal(self.at)

    def _place(self, tool: Placeable, gesture: object) -> None:
        self._bench.choose(None)
        self._bench.place(tool, self.at.x, self.at.y, gesture)
        self._speaker.play("place" if self._bench.piece else "refuse")

    def _carry_in(self, screen: Vector2) -> None:
        if self.tool and self._lens.board.clip(self._lens.window).collidepoint(screen):
            self._place(self.tool, gesture := object())
            self._begin_move(screen, gesture)

    def _begin_move(self, start: Vector2, gesture: object) -> None:
        bench, held, grip = self._bench, self._bench.piece, self.at
        has_left = False

        def drag(screen: Vector2) -> None:
            nonlocal has_left
            has_left = has_left or screen.distance_to(start) > SLACK
            if held and bench.piece and has_left:
                by = self.at - grip
                bench.alter(bench.fit(replace(bench.piece, x=held.x + by.x, y=held.y + by.y)), gesture)

        self._drag = drag

    def _begin_pull(self, corner: Corner, gesture: object) -> None:
        bench, held = self._bench, self._bench.piece
        assert held
        edge = Vector2(held.x + corner[0] * held.width / 2, held.y + corner[1] * held.depth / 2)
        stand_off = self.at - edge

        def drag(screen: Vector2) -> None:
            to = self.at - stand_off
            if bench.piece:
                bench.alter(pulled(held, corner, to.x, to.y, bench.step, bench.sheet), gesture)

        self._drag = drag

    def _begin_pan(self, start: Vector2) -> None:
        grip = self._lens.to_sheet(start)
        self._drag = lambda screen: self._lens.pan(screen - self._lens.to_screen(grip))
