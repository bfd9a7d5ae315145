"""What is drawn over the pit to explain it: wounds, trails, the dice of a blow. And the torches' glow."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

import pygame
from pygame import FRect, Vector2

from game.rules.squigiators.state import Body, State
from game.stage import dice_faces
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.comfort import throb
from game.stage.lamplight import glow
from game.stage.theme import BAD, CREAM, FADED_CREAM, GOLD, GOOD, INK, LIVERIES, Colour
from game.stage.tray import TUMBLE_SECONDS, Row

DOT_PITCH = 13
MOST_HEARTS = 4
WIDEST_TAG = MOST_HEARTS + 1.5
"""In hearts."""
_DIE = 32
_TAG_PADDING = 5
_LABEL = Style("bold", 17)
_HEMP: Colour = (216, 180, 116)
_TWIST: Colour = (128, 88, 48)
_PLATE: Colour = (44, 32, 40)


def draw_hearts(
    canvas: Canvas, left: Vector2, size: float, wounds: int, full: int, most: int = MOST_HEARTS
) -> None:
    """A lost wound is a cross, so that it is not told by colour alone. Past `most`, they are a figure."""
    if full > most:
        canvas.icon("heart", left + (size / 2, 0), size, alpha=1 if wounds else 0.3)
        box = FRect(0, 0, 1.4 * size, size + 8).move_to(midleft=left + (size, 0))
        canvas.text(str(wounds), box, Style("bold", round(size * 0.9)))
        return
    for place in range(full):
        at = left + (size * (place + 0.5), 0)
        if place < wounds:
            canvas.icon("heart", at, size)
        else:
            canvas.icon("cross", at, size * 0.62, FADED_CREAM, alpha=0.55)


def _plate_width(size: float, full: int) -> float:
    return size * ((full if full <= MOST_HEARTS else 2.2) + 1.5)


def tag_box(foot: Vector2, size: float, state: State, seat: int) -> FRect:
    """The room that a tag takes, with hearts of that size."""
    fighter = state.fighters[seat]
    width = max(_plate_width(size, state.profile(body).wounds) for body in fighter.bodies())
    return FRect(0, 0, width, len(fighter.bodies()) * (size + _TAG_PADDING)).move_to(midbottom=foot)


def spread(boxes: Iterable[FRect]) -> None:
    """Slide overlapping boxes apart. The push fades in as they come level, so that none jumps."""
    for left, right in combinations(sorted(boxes, key=lambda box: box.centerx), 2):
        level = pygame.math.clamp(1 + (min(left.bottom, right.bottom) - max(left.top, right.top)) / 10, 0, 1)
        push = max(0, left.right + 8 - right.left) * level / 2
        left.x -= push
        right.x += push


def draw_tag(canvas: Canvas, box: FRect, state: State, seat: int, is_up: bool) -> None:
    """A fighter's emblem and wounds, and his rider's above them."""
    fighter = state.fighters[seat]
    foot, size = Vector2(box.midbottom), round(box.h / len(fighter.bodies())) - _TAG_PADDING
    for row, body in enumerate(reversed(fighter.bodies())):
        full = state.profile(body).wounds
        plate = FRect(0, 0, _plate_width(size, full), size + 4).move_to(
            midbottom=foot - (0, row * (size + _TAG_PADDING))
        )
        if is_up:
            canvas.frame(plate.inflate(5, 5), GOLD, 0, plate.h)
        canvas.frame(plate, _PLATE, 0, plate.h / 2)
        mark = Vector2(plate.x + size * 0.5, plate.centery)
        if body is Body.RIDER:
            canvas.icon("hopper", mark, size + 5)
        else:
            canvas.badge(LIVERIES[seat], mark, size + 7)
        draw_hearts(canvas, mark + (size * 0.75, 0), size, fighter.wounds_of(body), full)
    if fighter.is_chewing:
        canvas.text("Mouth full", note_box(box), Style("bold", size - 1), GOLD, "centre", outline=2)


def note_box(tag: FRect) -> FRect:
    """The room over a tag, for a word about its fighter."""
    return FRect(0, 0, 100, 23).move_to(midbottom=tag.midtop + Vector2(0, 2))


def draw_dots(canvas: Canvas, camera: Camera, path: Sequence[Vector2], colour: Colour) -> None:
    for start, end in pairwise(map(camera.to_screen, path)):
        for along in range(0, int(start.distance_to(end)), DOT_PITCH):
            at = start.move_towards(end, along)
            canvas.disc(at, 4, INK)
            canvas.disc(at, 2.8, colour)


def draw_rope(canvas: Canvas, hook: Vector2, width: float) -> None:
    """From the top of the screen. The twists are counted from the hook, so they rise with it."""
    canvas.line(Vector2(hook.x, min(0, hook.y - 1)), hook, _HEMP, width)
    half = width / 2
    for y in range(round(min(hook.y, canvas.rect.h + 100)), 0, -round(2 * width)):
        twist = [(-half, 0), (half, -width), (half, -width - 1.5), (-half, -1.5)]
        canvas.polygon([(hook.x + across, y + down) for across, down in twist], _TWIST)


def draw_dashes(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour) -> None:
    """A way that does not get there: broken, and with a cross for a head."""
    for along in range(0, int(start.distance_to(end)) - 12, 22):
        canvas.line(start.move_towards(end, along), start.move_towards(end, along + 12), colour, 4)
    canvas.icon("cross", end, 22, colour)


def label_plate(canvas: Canvas, camera: Camera, at: Vector2, text: str) -> FRect:
    """Hanging from a point of the screen."""
    plate = FRect((0, 0), canvas.text_size(text, _LABEL, 400) + (18, 6)).move_to(midtop=at)
    return plate.clamp(camera.viewport)


def draw_label(canvas: Canvas, camera: Camera, at: Vector2, text: str, colour: Colour) -> None:
    plate = label_plate(canvas, camera, at, text)
    canvas.frame(plate, _PLATE, 0, 12)
    canvas.text(text, plate, _LABEL, colour, "centre")


def draw_blows(canvas: Canvas, top: Vector2, rows: Sequence[Row], room: float = math.inf) -> None:
    """The tray's rows for one attack, side by side under the fighters, where the eye already is.

    If they are wider than `room`, the earliest are left to the tray.
    """
    widths = [
        max(len(row.faces) * (_DIE + 4), canvas.text_size(row.title, SMALL, 300).x) + 22 for row in rows
    ]
    while len(rows) > 1 and sum(widths) + 20 > room:
        rows, widths = rows[1:], widths[1:]
    strip = FRect(0, 0, sum(widths) + 20, 106).move_to(midtop=top)
    canvas.panel("iron", strip)
    left = strip.x + 10
    for row, width in zip(rows, widths, strict=True):
        canvas.text(row.title, FRect(left, strip.y + 11, width, 20), SMALL, FADED_CREAM, "centre")
        spin = max(0, 1 - row.age / TUMBLE_SECONDS)
        for place, face in enumerate(row.faces):
            at = (left + width / 2 + (place - (len(row.faces) - 1) / 2) * (_DIE + 4), strip.y + 50)
            die = dice_faces.die((face - 1 + int(spin * 7) * 5) % 6 + 1, canvas.pixels(_DIE), 400 * spin**2)
            canvas.stamp(die, at, 0.35 if place in row.failed and not spin else 1)
        if not spin:
            colour = CREAM if row.is_good is None else GOOD if row.is_good else BAD
            canvas.text(row.result, FRect(left, strip.y + 70, width, 24), Style("bold", 18), colour, "centre")
        left += width


def draw_glow(canvas: Canvas, camera: Camera, torch: Actor, clock: float) -> None:
    flame = camera.to_screen(torch.at + torch.point("flame"))
    flicker = 1 + 0.07 * throb(clock * 11 + torch.at.x) + 0.05 * throb(clock * 17 + torch.at.y)
    shine(canvas, flame, torch.height * torch.scale * camera.inch * flicker)


def shine(canvas: Canvas, at: Vector2, radius: float) -> None:
    if canvas.rect.inflate(2 * radius, 2 * radius).collidepoint(at):
        light = glow(canvas.pixels(radius) // 4 * 4 + 4, (130, 72, 16))
        canvas.surface.blit(
            light, light.get_rect(center=at * canvas.unit), special_flags=pygame.BLEND_RGB_ADD
        )
