"""An Orc's stat line in words, for those who do not know the tabletop game's letters."""

from collections.abc import Sequence

from pygame import FRect

from game.commentary.joustin.words import STAT_NAMES
from game.stage.canvas import Canvas, Style
from game.stage.theme import CREAM, FADED_CREAM

_COLUMNS = ((0, 0.31), (0.31, 0.325), (0.635, 0.365))
"""The start and width of each, as shares. Toughness is the longest word."""
_SINGULARS = {"Wounds": "Wound", "Attacks": "Attack"}
_NAME, _VALUE = Style("plain", 12), Style("bold", 17)


def draw_stats(canvas: Canvas, table: FRect, stats: Sequence[int]) -> list[FRect]:
    """In two rows. Returns the cell of each."""
    cells = []
    canvas.panel("slot", table)
    inner = table.inflate(-6, -4)
    for place, (name, value) in enumerate(zip(STAT_NAMES.values(), stats, strict=True)):
        row, (start, width) = place // len(_COLUMNS), _COLUMNS[place % len(_COLUMNS)]
        cell = FRect(inner.x + start * inner.w, inner.y + row * inner.h / 2, width * inner.w, inner.h / 2)
        canvas.text(str(value), FRect(cell.topleft, (19, cell.h)), _VALUE, CREAM, "centre")
        canvas.text(
            _SINGULARS.get(name, name) if value == 1 else name,
            FRect(cell.x + 19, cell.y + 1, cell.w - 19, cell.h),
            _NAME,
            FADED_CREAM,
        )
        cells.append(cell)
    return cells
