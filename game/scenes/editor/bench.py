"""The level being edited: its history, the chosen piece, and whether it can be played. No drawing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.match.minigame import Minigame
from game.match.playability import caveats
from game.rules.kit import Dial, Piece, Placeable, Sheet
from game.rules.setup import Level, Unplayable
from game.scenes.editor.fitting import FINE_STEP, covers, settled, snapped
from game.storage.own_levels import save_level

MOST_PIECES = 1000
"""On a sheet. Every game's own limit is lower, and says so."""


class _Moment(NamedTuple):
    written: Any
    sheet: int
    chosen: int | None
    """A place among the sheet's pieces."""


@dataclass(frozen=True)
class Verdict:
    level: Level | None
    """None if it cannot be played."""
    fault: Unplayable | None
    """Why not, or else why some numbers of players do not fit, or what looks like a slip."""


class Bench:
    def __init__(self, game: Minigame, written: Any, path: Path | None = None) -> None:
        """`path` is the player's own file that it came from, if it did."""
        assert game.kit
        self.game, self.kit, self.path = game, game.kit, path
        self.snaps = True
        self._saved = written
        self._past: list[_Moment] = []
        self._future: list[_Moment] = []
        self._gesture: object = None
        self._judged: tuple[Any, Verdict] | None = None
        self._now = _Moment(written, 0, None)
        self.sheets = self.kit.sheets(written)

    @property
    def written(self) -> Any:
        return self._now.written

    @property
    def sheet_number(self) -> int:
        return self._now.sheet

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self._now.sheet]

    @property
    def piece(self) -> Piece | None:
        return None if self._now.chosen is None else self.sheet.pieces[self._now.chosen]

    @property
    def step(self) -> float:
        """How far a key moves a piece."""
        return self.sheet.snap if self.snaps or self.sheet.is_grid else FINE_STEP

    @property
    def is_unsaved(self) -> bool:
        return bool(self.written != self._saved)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def placeables(self) -> Sequence[Placeable]:
        return self.kit.placeables(self.written)

    def turn_to(self, sheet: int) -> None:
        self._go(_Moment(self.written, sheet, None))

    def piece_at(self, x: float, y: float, lowest: float = -math.inf) -> int | None:
        """The one on top, and of equals the smallest, so that any can be reached."""
        hits = [
            (-piece.kind.layer, piece.width * piece.depth, -number, number)
            for number, piece in enumerate(self.sheet.pieces)
            if piece.kind.layer >= lowest and covers(piece, x, y)
        ]
        if not hits:
            return None
        top = min(hits)[-1]
        return self._now.chosen if self._now.chosen in self._pile(self.sheet.pieces[top]) else top

    def beneath(self) -> int | None:
        """The next piece on the very same spot as the chosen one, as a carrier is under a ball."""
        pile = self._pile(self.piece) if self.piece else []
        return pile[pile.index(self._now.chosen or 0) - 1] if len(pile) > 1 else None

    def _pile(self, on: Piece) -> list[int]:
        return [number for number, each in enumerate(self.sheet.pieces) if (each.x, each.y) == (on.x, on.y)]

    def choose(self, number: int | None) -> None:
        self._now, self._gesture = self._now._replace(chosen=number), None

    def fit(self, piece: Piece) -> Piece:
        return settled(snapped(piece, self.step, self.sheet.is_grid), self.sheet)

    def place(self, kind: Placeable, x: float, y: float, gesture: object = None) -> None:
        self._add(Piece(kind, x, y, *kind.size), gesture)

    def duplicate(self) -> None:
        """Beside the chosen piece: on its right, or on its left at the edge."""
        if (piece := self.piece) and not piece.kind.is_single:
            shift = math.ceil(piece.width / self.step + 0.01 * (not self.sheet.is_grid)) * self.step
            has_room = piece.x + shift + piece.width / 2 <= self.sheet.width
            self._add(replace(piece, x=piece.x + (shift if has_room else -shift)))

    def alter(self, piece: Piece, gesture: object = None) -> None:
        """Put this in place of the chosen piece. The changes of one `gesture` are undone as one."""
        pieces = [
            piece if number == self._now.chosen else each for number, each in enumerate(self.sheet.pieces)
        ]
        self._set_out(pieces, piece, gesture)

    def delete(self) -> bool:
        """Returns whether there was anything that may go."""
        if self.piece is None or self.piece.kind.is_single:
            return False
        self._set_out([each for n, each in enumerate(self.sheet.pieces) if n != self._now.chosen], None)
        return True

    def turn(self, dial: Dial[Any], step: int) -> None:
        self._commit(dial.turn(step), None, ("dial", dial.page, dial.label, step))

    def retitle(self, name: str, blurb: str) -> None:
        self._commit(replace(self.written, name=name, blurb=blurb), self.piece, None)

    def adopt(self, written: Any) -> None:
        """Take up work that has not been saved."""
        self._commit(written, None, None)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    @property
    def is_judged(self) -> bool:
        return bool(self._judged and self._judged[0] is self.written)

    def verdict(self) -> Verdict:
        if self._judged is None or not self.is_judged:
            try:
                level = self.written.level()
                verdict = Verdict(level, next(iter(caveats(self.game, level)), level.remark()))
            except Unplayable as fault:
                verdict = Verdict(None, fault)
            self._judged = (self.written, verdict)
        return self._judged[1]

    def save(self, over: Path | None) -> Path:
        """Or raise `BadFile`. An unplayable level is saved too, to be finished another day."""
        self.path = save_level(self.game, self.written, self.written.name, over)
        self._saved = self.written
        return self.path

    def _add(self, piece: Piece, gesture: object = None) -> None:
        others = [
            each for each in self.sheet.pieces if not (piece.kind.is_single and each.kind == piece.kind)
        ]
        if len(others) < MOST_PIECES:
            piece = self.fit(piece)
            self._set_out([*others, piece], piece, gesture)

    def _set_out(self, pieces: Sequence[Piece], chosen: Piece | None, gesture: object = None) -> None:
        self._commit(self.kit.with_pieces(self.written, self._now.sheet, pieces), chosen, gesture)

    def _commit(self, written: Any, chosen: Piece | None, gesture: object) -> None:
        if written == self.written:
            return
        if gesture is None or gesture != self._gesture:
            self._past.append(self._now)
        before, self._gesture = self._now.chosen, gesture
        self._future.clear()
        self._go(_Moment(written, self._now.sheet, None))
        if chosen and self.sheet.pieces:
            self._now = self._now._replace(chosen=self._find(chosen, before))

    def _find(self, wanted: Piece, usual: int | None) -> int:
        """A kit may round a piece, change its kind or move it in the list. Of twins, keep to the same one."""

        def unlikeness(number: int) -> tuple[float, bool, bool, int]:
            piece = self.sheet.pieces[number]
            apart = math.dist(*((each.x, each.y, each.width, each.depth) for each in (piece, wanted)))
            return round(apart, 2), piece.kind != wanted.kind, number != usual, -number

        return min(range(len(self.sheet.pieces)), key=unlikeness)

    def _travel(self, source: list[_Moment], sink: list[_Moment]) -> None:
        """Both ways show the sheet on which the change was made."""
        if source:
            moment = source.pop()
            is_same_sheet = moment.sheet == self._now.sheet
            sink.append(self._now if is_same_sheet else _Moment(self.written, moment.sheet, None))
            self._gesture = None
            self._go(moment)

    def _go(self, moment: _Moment) -> None:
        self.sheets = self.kit.sheets(moment.written)
        if moment.sheet >= len(self.sheets):
            moment = _Moment(moment.written, len(self.sheets) - 1, None)
        self._now = moment
