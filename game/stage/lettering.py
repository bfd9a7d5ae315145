"""Text, set to fit its box. Sizes here are pixels."""

import re
import string
import textwrap
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import pygame

from game.stage.keeping import kept, shelved
from game.stage.theme import INK, Colour
from game.stage.typefaces import Face as Face
from game.stage.typefaces import clusters, is_plain, runs
from game.stage.typefaces import font as font

Align = Literal["left", "centre", "right"]

ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
LEADING = 1.2
SHRINKS = (1, 0.92, 0.84, 0.76, 0.68, 0.6)
MOST_SQUEEZE = 1.8
LONGEST_WORD = 24
"""One that is longer, such as a path or a Chinese sentence, may be broken across lines. No name is."""
_USUAL_LETTERS = string.ascii_letters + string.digits + ".,:%+"
_BREAKS = re.compile(r" (?!\d+\))|(?<!\d,) ")
"""Any space but that within the name of a square, such as (25, 3)."""
_CONTROLS = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ufffe\uffff]")
_PILED_ACCENTS = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")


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


@kept(maxsize=8000)
def width_of(line: str, face: Face, size: int) -> int:
    """Measuring a line costs a third as much as drawing it, and wrapping measures many."""
    return sum(run.width(size) for run in runs(line, face))


def _is_wider(line: str, face: Face, size: int, width: int) -> bool:
    """Its words, which come up again and again, settle it unless it is a near thing."""
    if len(words := line.split(" ")) > 2 and is_plain(line, face):
        space = width_of("n n", face, size) - width_of("nn", face, size)
        guess = sum(width_of(word, face, size) + space for word in words) - space
        if abs(guess - width) > len(words) * (2 + size / 8):
            return guess > width
    return width_of(line, face, size) > width


def wrap(text: str, face: Face, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in _drawable(text).split("\n"):
        if not _is_wider(paragraph, face, size, width):
            lines.append(paragraph.lstrip(" "))
            continue
        lines.append("")
        for word in _BREAKS.split(paragraph):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if len(word) > LONGEST_WORD and width_of(word, face, size) > width:
                lines[-1:] = _broken(longer, face, size, width)
            elif lines[-1] and _is_wider(longer, face, size, width):
                lines.append(word)
            else:
                lines[-1] = longer
    return lines


@kept(maxsize=2000)
def fit(text: str, face: Face, size: int, box: tuple[int, int]) -> Fit:
    """Wrap the text, then shrink it, then squeeze it, and only as a last resort cut it short."""
    width, height = box
    for shrink in SHRINKS:
        fitted = max(1, round(size * shrink))
        lines, room = wrap(text, face, fitted, width), max(1, int(height / (fitted * LEADING) + 0.15))
        if len(lines) <= room and all(width_of(line, face, fitted) <= width for line in lines):
            return Fit(tuple(lines), fitted, 1, is_cut=False)
    kept = [*lines[: room - 1], _rest(text, lines, room - 1)] if len(lines) > room else lines
    cut = [_cut(line, face, fitted, round(width * MOST_SQUEEZE)) for line in kept]
    widest = max(width_of(line, face, fitted) for line in cut)
    return Fit(tuple(cut), fitted, max(1, widest / max(1, width)), is_cut=cut != kept)


@shelved(megabytes=4)
def letter(
    text: str, face: Face, size: int, colour: Colour, box: tuple[int, int], align: Align, outline: int
) -> Lettering:
    """The text as `fit` sets it."""
    lines, size, squeeze, is_cut = fit(text, face, size, box)
    image, margin = _set(lines, face, size, colour, align, outline)
    if squeeze > 1:
        image = pygame.transform.smoothscale(image, (min(image.width, box[0] + margin), image.height))
    return Lettering(image, margin, is_cut)


def cut_letters(face: Face, size: int) -> Iterator[None]:
    """A few at each step. A letter's first use at a size takes forty times as long as any later one."""
    for letters in textwrap.wrap(_USUAL_LETTERS, 8):
        font(face, size).render(letters, True, INK)
        yield


def _drawable(text: str) -> str:
    if not text.isascii():
        # A file's name may hold bytes that the locale could not read, or that are no characters at all.
        with suppress(UnicodeError):
            text = text.encode(errors="surrogateescape").decode()
        # A font's own é is better drawn than its e and its accent.
        text = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
        text = _PILED_ACCENTS.sub(r"\1", text)
    return _CONTROLS.sub(" ", text)


def _rest(text: str, lines: list[str], first: int) -> str:
    """The lines from the `first` on as one, with no space where a word was broken."""
    text, place = _drawable(text).replace("\n", " "), 0
    for line in lines[:first]:
        place = text.find(line, place) + len(line)
    return text[place:].strip(" ")


def _broken(line: str, face: Face, size: int, width: int) -> list[str]:
    """After a slash or a space, where there is one."""
    lines, left = [], clusters(line)
    while left:
        count = max(1, _how_many_fit(left, "", face, size, width))
        if count < len(left):
            count = next((end for end in range(count, count // 2, -1) if left[end - 1] in "/\\ "), count)
        lines.append("".join(left[:count]).rstrip(" "))
        del left[:count]
    return lines


def _cut(line: str, face: Face, size: int, width: int) -> str:
    if len(line) <= 1 or width_of(line, face, size) <= width:
        return line
    whole = clusters(line)
    return "".join(whole[: _how_many_fit(whole, "…", face, size, width)]) + "…"


def _how_many_fit(characters: list[str], ending: str, face: Face, size: int, width: int) -> int:
    def is_too_many(count: int) -> bool:
        return width_of("".join(characters[:count]) + ending, face, size) > width

    return bisect_left(range(1, min(len(characters), width) + 1), True, key=is_too_many)


def _set(
    lines: tuple[str, ...], face: Face, size: int, colour: Colour, align: Align, outline: int
) -> tuple[pygame.Surface, int]:
    pitch, margin = round(size * LEADING), size // 4 + 2 * outline
    widths = [width_of(line, face, size) for line in lines]
    image = pygame.Surface((max(widths) + 2 * margin, pitch * len(lines) + 2 * margin), pygame.SRCALPHA)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = margin + round((max(widths) - width) * ACROSS[align])
        # The fonts' own line boxes differ, so the capitals are centred instead.
        baseline, placed = margin + row * pitch + round(pitch / 2 + size * 0.34), []
        for run in runs(line, face):
            if advance := run.width(size):
                picture, ascent = run.render(size, colour)
                placed.append((picture, (x, baseline - ascent)))
                x += advance
        for picture, corner in placed if outline else ():
            _outline(image, picture, corner, outline)
        image.blits(placed)
    return image, margin


def _outline(image: pygame.Surface, picture: pygame.Surface, corner: tuple[int, int], width: int) -> None:
    dark = picture.copy()
    dark.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    dark.fill(INK, special_flags=pygame.BLEND_RGB_ADD)
    for angle in range(0, 360, 20):
        shift = pygame.Vector2(width, 0).rotate(angle)
        image.blit(
            dark, (corner[0] + round(shift.x), corner[1] + round(shift.y * (1.6 if shift.y > 0 else 1)))
        )
