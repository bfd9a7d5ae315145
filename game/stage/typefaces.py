"""A line of text as runs, each in one font, script and direction. Sizes here are pixels.

The shipped fonts have Latin, Cyrillic and Greek. The system's are looked at only for other scripts.
"""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from game.folders import shipped
from game.stage import font_files
from game.stage.keeping import kept
from game.stage.theme import Colour

Face = Literal["heading", "bold", "plain"]

_FILES = {"heading": "Vollkorn-Black.ttf", "bold": "FiraSans-Bold.ttf", "plain": "FiraSans-Medium.ttf"}
_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"
_UNSEEN = re.compile("[\xad\u034f\u200b-\u200f\u2060-\u2064\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]")
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_EMOJI = range(0x1F000, 0x1FB00)
_EMOJI_HEIGHT = 1.15
_SMUDGED = 13
"""Up to this size an F runs into a thin letter, and the two read as an R."""
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
    **{"THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr"},
    **{"HANGUL": "Hang", "MONGOLIAN": "Mong", "JAVANESE": "Java", "BALINESE": "Bali", "ADLAM": "Adlm"},
}  # fmt: skip
"""Those that need shaping: the first word of their characters' names, and HarfBuzz's name for them."""
_WITHIN_A_NAME = re.compile(r"[\d\s'’.\-_]")


class Run(NamedTuple):
    text: str
    file: Path
    script: str = ""
    is_backwards: bool = False
    """Read from right to left."""

    def width(self, size: int) -> int:
        typeface, scale = self._typeface(size)
        return round(typeface.size(self._spaced(size))[0] * scale)

    def render(self, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
        """Its picture, and how far down that the baseline is. Only for a run that has a width."""
        typeface, scale = self._typeface(size)
        image = typeface.render(self._spaced(size), True, colour)
        ascent = typeface.get_ascent()
        if image.height > typeface.get_height():  # SDL lowers the line to make room for a tall accent
            ascent = max(ascent, *(glyph[3] if glyph else 0 for glyph in typeface.metrics(self.text)))
        if scale != 1:
            image = pygame.transform.smoothscale(image, [max(1, round(side * scale)) for side in image.size])
        return image, round(ascent * scale)

    def _spaced(self, size: int) -> str:
        if self.file == _file("heading"):  # its space is a fifth of an em, which outlined words close up
            return self.text.replace(" ", " \u2009")
        if size <= _SMUDGED and self.file.name in _FILES.values():
            return self.text.replace("Fl", "F\u200al").replace("Fi", "F\u200ai")
        return self.text

    def _typeface(self, size: int) -> tuple[pygame.font.Font, float]:
        typeface = _open(self.file, size, self.script, self.is_backwards)
        is_bitmap = self.file.name not in _FILES.values() and font_files.coverage(self.file).is_bitmap
        return typeface, size * _EMOJI_HEIGHT / typeface.get_height() if is_bitmap else 1


def font(face: Face, size: int) -> pygame.font.Font:
    return _open(_file(face), size, "", False)


@kept(maxsize=2000)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    """From left to right, as they are drawn."""
    if is_plain(line, face):
        return (Run(line, _file(face)),)
    pieces: list[Run] = []
    for cluster in clusters(line):
        pieces.append(_piece(cluster, face, pieces[-1] if pieces else None))
    return tuple(
        Run("".join(piece.text for piece in (list(alike)[::-1] if style[-1] else alike)), *style)
        for style, alike in groupby(_as_seen(pieces), key=lambda piece: piece[1:])
    )


def is_plain(line: str, face: Face) -> bool:
    """Whether the face's own font has it all, with nothing to join up or turn round."""
    return line.isascii() or all(each.isascii() or _stands_alone(each, face) for each in set(line))


@lru_cache(maxsize=1000)
def _stands_alone(character: str, face: Face) -> bool:
    is_ours = font_files.coverage(_file(face)).has(character)
    return is_ours and len(clusters(2 * character)) == 2 and ord(character) not in _EMOJI


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: each with its accents, and whatever is joined to it."""
    found: list[str] = []
    for each in text:
        clings = unicodedata.category(each)[0] == "M" or ord(each) in _SKIN_TONES or _UNSEEN.match(each)
        if found and (clings or (found[-1][-1] == _JOINER and ord(found[-1][0]) in _EMOJI)):
            found[-1] += each
        else:
            found.append(each)
    return found


def _piece(cluster: str, face: Face, before: Run | None) -> Run:
    seen = _UNSEEN.sub("", cluster)
    if not seen:
        return Run("", _file(face))
    is_emoji = _AS_EMOJI in cluster or ord(seen[0]) in _EMOJI
    word = "EMOJI" if is_emoji else unicodedata.name(seen[0], "?").replace("-", " ").split()[0]
    ours = next(
        (file for file in map(_file, _understudies(face)) if font_files.coverage(file).has(seen)), None
    )
    if ours and not is_emoji:
        return Run(seen, ours)
    script, is_backwards = _SCRIPTS.get(word, ""), unicodedata.bidirectional(seen[0]) in ("R", "AL")
    # Letters join up only within one font.
    if before and script and before.script == script and font_files.coverage(before.file).has(seen):
        return Run(cluster, before.file, script, is_backwards)
    if file := _system_font(seen, word, face != "plain") or _system_font(seen[0], word, face != "plain"):
        return Run(cluster, file, script, is_backwards)
    return Run(seen, ours or _file(face))


def _as_seen(pieces: list[Run]) -> Iterator[Run]:
    """Each stretch that reads backwards is turned round, but for the numbers in it.

    The sentence is always English, so a stretch ends where a name does: "A, B and C" stays in that order.
    """
    place = 0
    while place < len(pieces):
        end = place + 1
        if pieces[place].is_backwards:
            for ahead in range(end, len(pieces)):
                piece = pieces[ahead]
                if piece.is_backwards or piece.script == pieces[place].script != "":
                    end = ahead + 1
                elif not _WITHIN_A_NAME.match(piece.text):
                    break
        parts = groupby(pieces[place:end][::-1], key=lambda piece: piece.text.isdigit())
        for is_number, part in parts:
            yield from list(part)[::-1] if is_number else part
        place = end


def _understudies(face: Face) -> tuple[Face, Face]:
    return face, "bold" if face == "heading" else "heading"


@lru_cache(maxsize=4000)
def _system_font(characters: str, word: str, is_bold: bool) -> Path | None:
    able = (file for file in _likeliest_first(word, is_bold) if font_files.coverage(file).has(characters))
    return next((file for file in able if _leaves_ink(file, characters)), None)


@lru_cache(maxsize=64)
def _likeliest_first(word: str, is_bold: bool) -> list[Path]:
    """By name, so that few files need be opened, and so that the font is like our own."""
    word = "cjk" if word in ("HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH") else word.lower()

    def oddness(file: Path) -> tuple[bool, ...]:
        name = file.stem.lower()
        is_fancy = re.search("italic|oblique|mono|light|thin|black|condensed|lastresort", name) is not None
        return word not in name, is_fancy, "sans" not in name, ("bold" in name) != is_bold

    return sorted(font_files.system_fonts(), key=oddness)


def _leaves_ink(file: Path, characters: str) -> bool:
    """A file may be damaged, or its pictures of a kind that SDL cannot draw."""
    try:
        image = _open(file, 20, "", False).render(characters, True, "white")
    except (pygame.error, OSError):
        return False
    return characters.isspace() or bool(image.get_bounding_rect())


@cache
def _file(face: Face) -> Path:
    return shipped("assets", "fonts", _FILES[face])


@kept(maxsize=64)
def _open(file: Path, size: int, script: str, is_backwards: bool) -> pygame.font.Font:
    """Each holds about 0.3 MB."""
    pygame.font.init()
    # pygame would spell the path in UTF-8, whatever the locale.
    typeface = pygame.font.Font(os.fsencode(file), max(size, 4))
    if script:
        typeface.set_script(script)
    if is_backwards:
        typeface.set_direction(pygame.DIRECTION_RTL)
    return typeface
