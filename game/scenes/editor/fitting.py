"""The geometry of moving and resizing a piece, in its sheet's measure."""

from dataclasses import replace

from game.rules.kit import Piece, Sheet, Span

Corner = tuple[int, int]
"""Of a piece: -1, 0 or 1 across, and the same down."""
FINE_STEP = 0.1


def covers(piece: Piece, x: float, y: float) -> bool:
    across, down = (
        abs(x - piece.x) / max(piece.width / 2, 1e-6),
        abs(y - piece.y) / max(piece.depth / 2, 1e-6),
    )
    return across**2 + down**2 <= 1 if piece.kind.is_round else max(across, down) <= 1


def snapped(piece: Piece, step: float, is_grid: bool = False) -> Piece:
    """A round piece goes by its centre. Any other, or any on a grid, goes by its corner: edges then meet."""
    dx, dy = (0, 0) if piece.kind.is_round and not is_grid else (piece.width / 2, piece.depth / 2)
    return replace(piece, x=_nearest(piece.x - dx, step) + dx, y=_nearest(piece.y - dy, step) + dy)


def settled(piece: Piece, sheet: Sheet) -> Piece:
    """Wholly on the sheet, if it is small enough."""
    # Rounded inwards, as a file has only so many decimals.
    dx, dy = (-(-round(side * 5000) // 10) / 1000 for side in (piece.width, piece.depth))
    return replace(
        piece, x=_within(piece.x, (dx, sheet.width - dx)), y=_within(piece.y, (dy, sheet.depth - dy))
    )


def handles(piece: Piece) -> list[Corner]:
    """Where it can be pulled."""
    kind = piece.kind
    if kind.is_round:
        return [(1, 0), (0, 1), (-1, 0), (0, -1)] if kind.widths else []
    across, down = ((-1, 1) if span else (0,) for span in (kind.widths, kind.depths))
    return [(x, y) for x in across for y in down if x or y]


def pulled(piece: Piece, corner: Corner, x: float, y: float, step: float, sheet: Sheet) -> Piece:
    """With that handle dragged to a point. The opposite one stays put, or a round piece's centre does."""
    kind = piece.kind
    if kind.is_round and kind.widths:
        reach = max(0, (x - piece.x) * corner[0] + (y - piece.y) * corner[1])
        across = _within(_nearest(2 * reach, FINE_STEP), kind.widths)
        return settled(replace(piece, width=across, depth=across), sheet)
    middle_x, width = _stretched(
        piece.x, piece.width, corner[0], _within(x, (0, sheet.width)), kind.widths, step
    )
    middle_y, depth = _stretched(
        piece.y, piece.depth, corner[1], _within(y, (0, sheet.depth)), kind.depths, step
    )
    return settled(replace(piece, x=middle_x, y=middle_y, width=width, depth=depth), sheet)


def grown(piece: Piece, across: int, down: int, step: float, sheet: Sheet) -> Piece:
    """So many steps wider and deeper, as the keys and dials do it."""
    if piece.kind.is_round:
        change = (across or down) * _round_step(piece, step)
        return pulled(piece, (1, 0), piece.x + (piece.width + change) / 2, piece.y, step, sheet)
    width, depth = (
        _within(_nearest(side + steps * step, step), span) if steps and span else side
        for side, steps, span in (
            (piece.width, across, piece.kind.widths),
            (piece.depth, down, piece.kind.depths),
        )
    )
    x, y = piece.x + (width - piece.width) / 2, piece.y + (depth - piece.depth) / 2
    return settled(replace(piece, x=x, y=y, width=width, depth=depth), sheet)


def _round_step(piece: Piece, step: float) -> float:
    """A pebble has less than an inch between its least and its most."""
    least, most = piece.kind.widths or (0, 0)
    return step if most - least > 3 * step else FINE_STEP


def _stretched(middle: float, side: float, end: int, to: float, span: Span | None, step: float) -> Span:
    """The middle and the length of one side."""
    if not (end and span):
        return middle, side
    anchor = middle - end * side / 2
    side = _within((_nearest(to, step) - anchor) * end, span)
    return anchor + end * side / 2, round(side, 3)


def _nearest(value: float, step: float) -> float:
    return round(round(value / step) * step, 3)


def _within(value: float, span: Span) -> float:
    return min(max(value, span[0]), span[1])
