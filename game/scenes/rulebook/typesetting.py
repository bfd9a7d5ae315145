"""Blocks set on one long sheet. Lengths here are pixels."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect

from game.scenes.rulebook.pages import Block, Heading, Paragraph, Span, Table, Words, plain
from game.stage import lettering
from game.stage.lettering import Face
from game.stage.theme import BLOOD, CREAM, FADED_INK, INK, WOOD, Colour

_LEADING = 1.38
_HEADINGS = {1: 2.2, 2: 1.55, 3: 1.2}
_DAGGER: Colour = (206, 84, 40)
_STRIPES: tuple[Colour, Colour] = ((244, 228, 190), (226, 202, 154))


class Run(NamedTuple):
    """Words in one face, on one line."""

    box: Rect
    text: str
    face: Face
    size: int
    colour: Colour


class Section(NamedTuple):
    heading: Heading
    top: int


class Sheet:
    def __init__(self, blocks: Sequence[Block], width: int, size: int) -> None:
        self.width, self.size, self.height = width, size, 0
        self.runs: list[Run] = []
        self.sections: list[Section] = []
        self._fills: list[tuple[Rect, Colour]] = []
        for block in blocks:
            match block:
                case Heading():
                    self._heading(block)
                case Paragraph():
                    self._paragraph(block)
                case Table():
                    self._table(block)

    def window(self, top: int, height: int) -> pygame.Surface:
        image, seen = pygame.Surface((self.width, height), pygame.SRCALPHA), Rect(0, top, self.width, height)
        for box, colour in self._fills:
            if box.colliderect(seen):
                image.fill(colour, box.clip(seen).move(0, -top))
        for box, text, face, size, colour in self.runs:
            if box.colliderect(seen):
                room = (2 * self.width, 2 * size)
                words, margin, _ = lettering.letter(text, face, size, colour, room, "left", 0)
                image.blit(words, (box.x - margin, box.centery - top - words.height // 2))
        return image

    def _heading(self, heading: Heading) -> None:
        size = round(self.size * _HEADINGS.get(heading.level, 1.1))
        self.height += round(self.size * (2.4 if heading.level == 1 else 0.8)) * bool(self.height)
        self.sections.append(Section(heading, self.height))
        colour = BLOOD if heading.level < 3 else WOOD
        self.height = self._set((Span(heading.text),), 0, self.height, self.width, size, colour, "heading")
        if heading.level < 3:
            rule = max(1, self.size // (5 if heading.level == 1 else 10))
            self._fills.append((Rect(0, self.height, self.width, rule), FADED_INK))
        self.height += self.size // (2 if heading.level < 3 else 5)

    def _paragraph(self, paragraph: Paragraph) -> None:
        indent = self._indent(paragraph.depth)
        if paragraph.marker:
            left = self._indent(paragraph.depth - 1) + self.size // 4
            self._set((Span(paragraph.marker, True),), left, self.height, self.width, self.size, BLOOD)
        # Words are measured one by one, so a whole line may come out a few pixels longer.
        width = self.width - indent - self.size
        self.height = self._set(paragraph.words, indent, self.height, width, self.size, INK)
        self.height += round(self.size * (0.4 if paragraph.depth else 0.7))

    def _table(self, table: Table) -> None:
        left, size, pad = self._indent(table.depth), round(self.size * 0.92), self.size // 2
        widths = _column_widths(table, self.width - left, size, 2 * pad + 2)
        rows = table.rows
        if widths is None:
            rows, widths = _stacked(table), [self.width - left]
        for number, row in enumerate(rows):
            is_head, top, x = row is table.rows[0], self.height, left
            for cell, width in zip(row, widths, strict=True):
                foot = self._set(
                    cell, x + pad, top + pad // 2, width - 2 * pad, size, CREAM if is_head else INK
                )
                self.height, x = max(self.height, foot + pad // 2), x + width
            colour = WOOD if is_head else _STRIPES[number % 2]
            self._fills.append((Rect(left, top, sum(widths), self.height - top), colour))
        self._fills.append((Rect(left, self.height, sum(widths), max(1, self.size // 10)), WOOD))
        self.height += self.size

    def _indent(self, depth: int) -> int:
        return round(depth * self.size * 1.7)

    def _set(
        self, words: Words, left: int, top: int, width: int, size: int, colour: Colour, face: Face = "plain"
    ) -> int:
        """Returns where the last line ends."""
        lines: list[list[Span]] = [[]]
        used = 0
        for word in _unbreakables(words):
            if used and used + _width(word, size, face, trimmed=True) > width:
                lines.append([])
                used = 0
            lines[-1] += word
            used += _width(word, size, face)
        pitch = round(size * _LEADING)
        for line in lines:
            x = left
            for (is_bold, is_dagger), spans in groupby(
                line, key=lambda span: (span.is_bold, span.text == "†")
            ):
                text = plain(tuple(spans))
                own: Face = "bold" if is_bold else face
                # Lettering drops a leading space, so the run is moved along instead.
                x += lettering.width_of(" ", own, size) * text.startswith(" ")
                box = Rect(x, top, lettering.width_of(text.lstrip(" "), own, size), pitch)
                if text.strip():
                    # In the same ink, a dagger would be read as the word's last letter.
                    self.runs.append(Run(box, text.strip(" "), own, size, _DAGGER if is_dagger else colour))
                x = box.right
            top += pitch
        return top


def _unbreakables(words: Words) -> list[Words]:
    """Each word with the space after it. A word may change face, as a bold one does at its comma."""
    found: list[list[Span]] = [[]]
    for span in words:
        for piece in re.findall(r"†|[^ †]+| +", span.text):
            if not piece.isspace() and found[-1] and found[-1][-1].text.isspace():
                found.append([])
            found[-1].append(span._replace(text=piece))
    return [tuple(word) for word in found]


def _width(words: Words, size: int, face: Face = "plain", trimmed: bool = False) -> int:
    spans = [span for span in words if not (trimmed and span.text.isspace())]
    return sum(lettering.width_of(span.text, "bold" if span.is_bold else face, size) for span in spans)


def _column_widths(table: Table, room: int, size: int, padding: int) -> list[int] | None:
    """Each gets its longest word, and the rest goes to those that would wrap. None if that cannot fit."""
    columns = list(zip(*table.rows, strict=True))
    most = [padding + size // 3 + max(_width(cell, size) for cell in column) for column in columns]
    if sum(most) <= room:
        return most
    least = [
        padding + max(_width(word, size, trimmed=True) for cell in column for word in _unbreakables(cell))
        for column in columns
    ]
    if sum(least) > room:
        return None
    # By the root, so that a column of short labels is not starved by one of whole sentences.
    wants = [max(0, high - low) ** 0.5 for low, high in zip(least, most, strict=True)]
    spare = (room - sum(least)) / sum(wants)
    widths = [min(high, low + int(want * spare)) for low, high, want in zip(least, most, wants, strict=True)]
    widths[most.index(max(most))] += room - sum(widths)
    return widths


def _stacked(table: Table) -> tuple[tuple[Words, ...], ...]:
    """A table that is too wide, with each row as one run of labelled values."""
    head, *body = table.rows

    def labelled(row: Sequence[Words]) -> Words:
        spans: list[Span] = []
        for title, cell in zip(head, row, strict=True):
            if cell:
                spans += [Span(f"{plain(title)}: " * bool(plain(title)), True), *cell, Span(" · ")]
        return tuple(spans[:-1])

    return tuple((labelled(row),) for row in body)
