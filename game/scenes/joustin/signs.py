"""What is written over the lists: warcries, the sums of the tilt, wounds, and the flash of a blow."""

import math
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from game.commentary.joustin.words import STAT_NAMES
from game.engine.events import Rolled
from game.rules.joustin.state import State
from game.rules.numerals import signed
from game.stage import dice_faces
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.comfort import COMFORT
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, LIVERIES
from game.stage.tray import TUMBLE_SECONDS

T = TypeVar("T")

FLASH_SECONDS = 0.22
PLATES_DEPTH = 122
"""From the top of the field to the foot of the tilt's sums, with any plans over them."""
_CRY = Style("heading", 27)


class Sign(NamedTuple, Generic[T]):
    what: T
    since: float
    """The age of the venue when it went up."""


def burst(centre: Vector2, radii: Vector2, spikes: int, depth: float) -> list[Vector2]:
    """A jagged oval."""
    points = []
    for corner in range(2 * spikes):
        reach = 1 - depth * (corner % 2) + depth * 0.25 * math.sin(corner * 2.4)
        points.append(centre + Vector2(reach, 0).rotate(180 * corner / spikes).elementwise() * radii)
    return points


def draw_flash(canvas: Canvas, at: Vector2, inch: float, age: float) -> None:
    if age < FLASH_SECONDS and not COMFORT.is_calm:
        radius = inch * (0.6 + 0.6 * math.sin(math.pi * age / FLASH_SECONDS))
        for colour, share in ((INK, 1.08), (GOLD, 1), (CREAM, 0.6)):
            canvas.polygon(burst(at, Vector2(radius * share), 9, 0.5), colour)


def draw_warcry(canvas: Canvas, within: FRect, head: Vector2, seat: int, words: str, age: float) -> None:
    size = canvas.text_size(words, _CRY, 200)
    radii = Vector2(size.x * 0.62 + 34, size.y * 0.62 + 30)
    room = FRect((0, 0), 2 * radii).move_to(midbottom=head - (0, 14)).clamp(within.inflate(-GAP, -GAP))
    swell = 1 + 0.18 * math.exp(-7 * age) * math.cos(24 * age)
    centre = Vector2(room.center)
    way = (head - centre or Vector2(0, 1)).normalize()
    for colour, grow in ((INK, 9), (LIVERIES[seat].colour, 6), (CREAM, 0)):
        root = way.rotate(90) * (18 + grow)
        canvas.polygon([centre - root, head + way * grow, centre + root], colour)
        canvas.polygon(burst(centre, radii * swell + (grow, grow), 15, 0.2), colour)
    canvas.text(words, FRect((0, 0), size).move_to(center=centre), _CRY, INK, "centre")


def tilt_plate(viewport: FRect, is_left: bool) -> FRect:
    """At the top, where it hides only the crowd."""
    width = min(330, viewport.w / 2 - 2 * GAP)
    left = viewport.centerx - GAP - width if is_left else viewport.centerx + GAP
    return FRect(left, viewport.y + 16, width, 76)


def draw_tilt_die(
    canvas: Canvas, plate: FRect, rolled: Rolled, age: float, has_hit: bool, die: FRect
) -> None:
    """The plate, with the die tumbling on it. Words that pop up keep off it."""
    canvas.bubbles.append(plate)
    if has_hit:
        canvas.frame(plate.inflate(12, 12), GOLD, 0, 12)
    canvas.panel("iron", plate)
    canvas.badge(LIVERIES[rolled.roll.seat or 0], (plate.x + 12, plate.y + 6), 34)
    unsettled = max(0, 1 - age / TUMBLE_SECONDS)
    face = (rolled.faces[0] - 1 + math.ceil(unsettled * 6)) % 6 + 1
    canvas.stamp(dice_faces.die(face, canvas.pixels(die.w), 500 * unsettled**2), die.center)


def draw_tilt(canvas: Canvas, plate: FRect, rolled: Rolled, age: float, has_hit: bool) -> None:
    """The die, what is added to it, and the sum."""
    draw_tilt_die(canvas, plate, rolled, age, has_hit, FRect(plate.x + 30, plate.centery - 26, 52, 52))
    terms = FRect(plate.x + 88, plate.y + 8, plate.w - 188, 40)
    stats, luck = rolled.roll.modifiers[:2], sum(amount for _, amount in rolled.roll.modifiers[2:])
    added = [*stats, ("Dog", luck)] if luck else stats
    for place, (label, amount) in enumerate(added):
        cell = FRect(terms.x + place * terms.w / len(added), terms.y, terms.w / len(added), terms.h)
        figure = signed(amount)
        canvas.text(figure, cell, Style("bold", 24 if luck else 32), CREAM, "centre", outline=1)
        canvas.text(
            STAT_NAMES.get(label, label),
            FRect(cell.x - 3, cell.bottom - 2, cell.w + 6, 20),
            SMALL,
            FADED_CREAM,
            "centre",
        )
    if age >= TUMBLE_SECONDS:
        total = FRect(terms.right, plate.y + 12, 88, plate.h - 24)
        canvas.text(f"= {rolled.total}", total, Style("bold", 42), GOLD, "centre", outline=2)


def tag_width(state: State, seat: int) -> float:
    return min(28 * state.profile(seat).wounds, 170) + 50


def tag_box(feet: Vector2, state: State, seat: int) -> FRect:
    return FRect(0, 0, tag_width(state, seat), 36).move_to(midtop=feet + (0, 8))


def draw_tag(canvas: Canvas, feet: Vector2, state: State, seat: int) -> None:
    """Under an Orc: whose he is, and his wounds."""
    tag = tag_box(feet, state, seat)
    canvas.frame(tag.inflate(4, 4), LIVERIES[seat].colour, 0, 20)
    canvas.frame(tag, INK, 0, 18)
    canvas.badge(LIVERIES[seat], (tag.x + 18, tag.centery), 34)
    draw_wounds(canvas, FRect(tag.x + 39, tag.centery - 14, tag.w - 50, 28), state, seat)


def draw_wounds(canvas: Canvas, row: FRect, state: State, seat: int) -> None:
    """A heart for each of his wounds. Those that he has lost are crossed out."""
    full = state.profile(seat).wounds
    pitch = min(row.h, row.w / full)

    for wound in range(full):
        at, is_left = (row.x + pitch * (wound + 0.5), row.centery), wound < state.wounds[seat]
        canvas.icon("heart", at, pitch, alpha=1 if is_left else 0.3)
        if not is_left:
            canvas.icon("cross", at, pitch * 0.6)
