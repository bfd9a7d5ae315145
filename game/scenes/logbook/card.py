"""One roll, laid out as a sum."""

from pygame import FRect, Vector2

from game.engine.dice import SCATTER
from game.engine.events import Rolled
from game.scenes.logbook.entries import Throw
from game.scenes.logbook.workings import workings
from game.stage import dice_faces
from game.stage.canvas import BODY, LABEL, Canvas, Style
from game.stage.icons import mix
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, IRON, LIVERIES, SMALL_GAP

_PADDING, _DIE, _BADGE = 18, 50, 34
_TRAY = 3 * _DIE + GAP
_VALUE = Style("bold", 16)
_LABELS_SHARE = 0.55
_KEY_ROWS = ("Total", "Target", "Dice that met it")


def card_height(canvas: Canvas, throw: Throw, width: float) -> float:
    heading, rows = _heights(canvas, throw, width)
    dice = -(-len(throw.rolled.faces) // _across(throw.rolled)) * _pitch(throw.rolled)
    return heading + max(sum(rows), dice) + 2 * _PADDING


def draw_card(canvas: Canvas, box: FRect, throw: Throw, seen: FRect) -> None:
    """Words that have been scrolled out of what is `seen` are not set."""
    canvas.panel("iron", box)
    room = box.inflate(-2 * _PADDING, -2 * _PADDING + SMALL_GAP)
    heading, heights = _heights(canvas, throw, box.w)
    indent = 0 if throw.seat is None else _BADGE
    if throw.seat is not None:
        canvas.badge(LIVERIES[throw.seat], (room.x + 13, room.y + (heading - SMALL_GAP) / 2), 26)
    title = FRect(room.x + indent, room.y, room.w - indent, heading - SMALL_GAP)
    if title.colliderect(seen):
        canvas.text(throw.text, title, LABEL, GOLD)
    top, width = room.y + heading, room.w - _TRAY
    _draw_dice(canvas, Vector2(room.x, top), throw.rolled, throw.turn)
    for number, ((label, value), height) in enumerate(zip(workings(throw), heights, strict=True)):
        row = FRect(room.x + _TRAY, top, width, height)
        if number % 2 == 0:
            canvas.frame(row, mix(IRON, INK, 0.45), 0, 4)
        left = FRect(row.x + SMALL_GAP, top, width * _LABELS_SHARE - GAP, height)
        right = FRect(left.right + SMALL_GAP, top, width * (1 - _LABELS_SHARE) - SMALL_GAP, height)
        if row.colliderect(seen):
            canvas.text(label, left, BODY, CREAM if label in _KEY_ROWS else FADED_CREAM)
            canvas.text(value, right, _VALUE, GOLD if label in _KEY_ROWS else CREAM, "right")
        top += height


def _heights(canvas: Canvas, throw: Throw, width: float) -> tuple[float, list[float]]:
    """Of the heading, and of each row."""
    inside = width - 2 * _PADDING
    left, right = (inside - _TRAY) * _LABELS_SHARE - GAP, (inside - _TRAY) * (1 - _LABELS_SHARE) - SMALL_GAP
    rows = [
        max(canvas.text_size(label, BODY, left).y, canvas.text_size(value, _VALUE, right).y) + 4
        for label, value in workings(throw)
    ]
    return max(26, canvas.text_size(throw.text, LABEL, inside - _BADGE).y) + SMALL_GAP, rows


def _across(rolled: Rolled) -> int:
    count = len(rolled.faces)
    return 2 if count <= 2 else 3 if count <= 9 else 5 if count <= 25 else 10


def _pitch(rolled: Rolled) -> float:
    return 3 * _DIE / _across(rolled)


def _draw_dice(canvas: Canvas, corner: Vector2, rolled: Rolled, turn: float) -> None:
    """A die that does not count is faded and crossed, and one that was re-rolled is marked."""
    sides, across, pitch = rolled.roll.sides, _across(rolled), _pitch(rolled)
    size, discards = canvas.pixels(pitch * 0.82), rolled.roll.discards(rolled.faces)
    for place, face in enumerate(rolled.faces):
        at = corner + Vector2(place % across + 0.5, place // across + 0.5) * pitch
        if sides == SCATTER:
            image = dice_faces.scatter_die(size, rolled.total + turn)
        else:
            image = dice_faces.die(face, size) if sides == 6 else dice_faces.numbered_die(face, sides, size)
        canvas.stamp(image, at, 0.5 if place in discards else 1)
        if place in discards:
            canvas.icon("cross", at + Vector2(0.3, 0.3) * pitch, pitch * 0.36)
        if place in rolled.spent:
            canvas.icon("reroll", at + Vector2(0.3, -0.3) * pitch, pitch * 0.42)
