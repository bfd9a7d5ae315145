"""Text, set to fit its box. Sizes here are pixels."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.folders import shipped
from game.stage.theme import INK, Colour

Face = Literal["heading", "bold", "plain"]
Align = Literal["left", "centre", "right"]

_FILES = {"heading": "Vollkorn-Black.ttf", "bold": "FiraSans-Bold.ttf", "plain": "FiraSans-Medium.ttf"}
LEADING = 1.2
SHRINKS = (1, 0.92, 0.84, 0.76, 0.68, 0.6)
MOST_SQUEEZE = 1.8


class Lettering(NamedTuple):
    image: pygame.Surface
    margin: int
    """Clear pixels on every side, for accents and the outline."""
    is_cut: bool


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    squeeze: float
    """How many times too wide the lines are."""
    is_cut: bool


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(shipped("assets", "fonts", _FILES[face]), max(size, 4))


@lru_cache(maxsize=8000)
def width_of(line: str, face: Face, size: int) -> int:
    """Measuring a line costs a third as much as drawing it, and wrapping measures many."""
    return font(face, size).size(line)[0]


def wrap(text: str, face: Face, size: int, width: int) -> list[str]:
    lines: list[str] = []
    # A file's name may hold bytes that are no characters at all.
    for paragraph in text.encode(errors="replace").decode().split("\n"):
        if width_of(paragraph, face, size) <= width:
            lines.append(paragraph.lstrip(" "))
            continue
        lines.append("")
        for word in paragraph.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if lines[-1] and width_of(longer, face, size) > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return lines


@lru_cache(maxsize=2000)
def fit(text: str, face: Face, size: int, box: tuple[int, int]) -> Fit:
    """Wrap the text, then shrink it, then squeeze it, and only as a last resort cut it short."""
    width, height = box
    for shrink in SHRINKS:
        fitted = round(size * shrink)
        lines, room = wrap(text, face, fitted, width), max(1, int(height / (fitted * LEADING) + 0.15))
        if len(lines) <= room and all(width_of(line, face, fitted) <= width for line in lines):
            return Fit(tuple(lines), fitted, 1, is_cut=False)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    cut = [_cut(line, font(face, fitted), round(width * MOST_SQUEEZE)) for line in kept]
    widest = max(width_of(line, face, fitted) for line in cut)
    return Fit(tuple(cut), fitted, max(1, widest / max(1, width)), is_cut=cut != kept)


@lru_cache(maxsize=700)
def letter(
    text: str, face: Face, size: int, colour: Colour, box: tuple[int, int], align: Align, outline: int
) -> Lettering:
    """The text as `fit` sets it."""
    lines, size, squeeze, is_cut = fit(text, face, size, box)
    image, margin = _set(list(lines), face, size, colour, align, outline)
    if squeeze > 1:
        image = pygame.transform.smoothscale(image, (min(image.width, box[0] + margin), image.height))
    return Lettering(image, margin, is_cut)


def _cut(line: str, typeface: pygame.font.Font, width: int) -> str:
    while len(line) > 1 and typeface.size(line)[0] > width:
        line = line.removesuffix("…")[:-1] + "…"
    return line


def _set(
    lines: list[str], face: Face, size: int, colour: Colour, align: Align, outline: int
) -> tuple[pygame.Surface, int]:
    typeface, pitch, margin = font(face, size), round(size * LEADING), size // 4 + 2 * outline
    widths = [width_of(line, face, size) for line in lines]
    image = pygame.Surface((max(widths) + 2 * margin, pitch * len(lines) + 2 * margin), pygame.SRCALPHA)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        if not width:
            continue
        x = margin + round((max(widths) - width) * {"left": 0, "centre": 0.5, "right": 1}[align])
        # The fonts' own line boxes differ, so the capitals are centred instead.
        y = margin + row * pitch + round(pitch / 2 + size * 0.34) - typeface.get_ascent()
        if outline:
            dark = typeface.render(line, True, INK)
            for angle in range(0, 360, 20):
                shift = pygame.Vector2(outline, 0).rotate(angle)
                image.blit(dark, (x + round(shift.x), y + round(shift.y * (1.6 if shift.y > 0 else 1))))
        image.blit(typeface.render(line, True, colour), (x, y))
    return image, margin
