"""The layout that every game's how-to-play screen and level thumbnail share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.geometry import Board, inches
from game.stage import atelier
from game.stage.canvas import BODY, HEADING, LABEL, LAYOUT, SMALL, Canvas
from game.stage.hints import key_line, worded
from game.stage.theme import BLOOD, CREAM, FADED_CREAM, GAP, GOLD, INK, WOOD


class Note(NamedTuple):
    icon: str
    title: str
    text: str


def draw_ground_about(
    canvas: Canvas,
    at: Vector2,
    usually_at: Point,
    paint: Callable[[tuple[int, int], tuple[float, float], float], pygame.Surface],
) -> None:
    """A tableau's ground, with its origin `at` that place. `paint` takes a size, an origin and a unit.

    It is painted in steps of size, so that dragging the window's edge does not repaint it every frame.
    """
    width, height = (-(-side // 160) * 160 + 320 for side in canvas.surface.size)
    unit = round(canvas.unit, 1)
    origin = Vector2(width // 2, height // 2) + (Vector2(usually_at) - Vector2(LAYOUT) / 2) * unit
    canvas.surface.blit(paint((width, height), (origin.x, origin.y), unit), at * canvas.unit - origin)


def draw_thumbnail(
    canvas: Canvas, box: FRect, paint: Callable[[tuple[int, int]], pygame.Surface], board: Board | None
) -> None:
    """`paint` is given the size in pixels each frame, so it should be cached. Patient drawing pickles it."""
    if picture := atelier.picture(paint, (canvas.pixels(box.w), canvas.pixels(box.h))):
        canvas.stamp(picture, box.center)
    else:
        canvas.frame(box, WOOD, 0, 1)
        canvas.text("Raking the ground…", box.inflate(-16, 0), SMALL, CREAM, "centre")
    canvas.frame(box.inflate(4, 4), INK, 3, 4)
    if board:
        size = f"{inches(board.width)} × {inches(board.depth)}"
        canvas.text(size, FRect(box.x, box.bottom - 24, box.w - 8, 20), SMALL, CREAM, "right", outline=1.5)


def draw_steps(
    canvas: Canvas,
    room: FRect,
    aim: str,
    steps: Sequence[tuple[str, str]],
    illustrate: Callable[[int, Vector2], None],
) -> None:
    """The aim of the game over a card for each step. A picture stands on the point that it is given."""
    canvas.text(aim, FRect(room.x, room.y - 6, room.w, 30), HEADING, CREAM, "centre")
    width = (room.w + GAP) / len(steps) - GAP
    for place, (title, text) in enumerate(steps):
        card = FRect(room.x + place * (width + GAP), room.y + 32, width, 316)
        canvas.panel("hide", card)
        illustrate(place, Vector2(card.centerx, card.y + 162))
        canvas.text(title, FRect(card.x + 18, card.y + 182, card.w - 36, 30), HEADING, BLOOD, "centre")
        canvas.text(
            worded(text), FRect(card.x + 20, card.y + 216, card.w - 40, 86), BODY, INK, "centre", top=True
        )


def draw_notes(canvas: Canvas, room: FRect, heading: str, notes: Sequence[Note], keys: str) -> None:
    """Under the steps: a row of things worth knowing, and the controls."""
    canvas.text(heading, FRect(room.x, room.y + 358, room.w, 26), LABEL, GOLD, "centre")
    width = (room.w + GAP) / len(notes) - GAP
    for place, (icon, title, text) in enumerate(notes):
        cell = FRect(room.x + place * (width + GAP), room.y + 390, width, 88)
        canvas.panel("slot", cell)
        canvas.icon(icon, (cell.x + 33, cell.centery), 46)
        canvas.text(title, FRect(cell.x + 64, cell.y + 10, cell.w - 72, 22), LABEL)
        canvas.text(
            worded(text), FRect(cell.x + 64, cell.y + 33, cell.w - 72, 50), SMALL, FADED_CREAM, top=True
        )
    canvas.text(key_line(keys), FRect(room.x, room.bottom - 36, room.w, 24), BODY, CREAM, "centre")
