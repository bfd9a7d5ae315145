"""The fonts that the system has, and which characters a font file can draw."""

import os
import struct
import sys
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3), (0, 2), (0, 1), (0, 0))
"""By platform and encoding, the fullest first."""
_MOST_BYTES = 4_000_000


@dataclass(frozen=True)
class Coverage:
    edges: tuple[int, ...] = ()
    """Where each run of characters starts and stops, in turn."""
    is_bitmap: bool = False
    """Such a font, which is of emoji, comes in one size."""

    def has(self, characters: str) -> bool:
        return all(bisect_right(self.edges, ord(each)) % 2 for each in characters)


@cache
def coverage(path: Path) -> Coverage:
    """Read from its character map, since pygame measures a missing glyph like any other. Empty if unsound."""
    try:
        with path.open("rb") as file:
            tables = _tables(file)
            start, length = tables[b"cmap"]
            file.seek(start)
            return Coverage(
                _edges(file.read(min(length, _MOST_BYTES))), b"CBDT" in tables or b"sbix" in tables
            )
    except (OSError, LookupError, struct.error):
        return Coverage()


@cache
def system_fonts() -> tuple[Path, ...]:
    found = (
        Path(folder, name)
        for root in font_folders()
        for folder, _, names in os.walk(root)
        for name in names
        if name.lower().endswith(_SUFFIXES)
    )
    return tuple(sorted(path for path in set(found) if path.is_file()))


def font_folders() -> list[str]:
    home = os.path.expanduser("~")  # noqa: PTH111 (`Path.home` raises if there is none)
    if sys.platform == "win32":
        windows, local = os.environ.get("WINDIR", "C:/Windows"), os.environ.get("LOCALAPPDATA", home)
        return [f"{windows}/Fonts", f"{local}/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{home}/Library/Fonts"]
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    own = os.environ.get("XDG_DATA_HOME") or f"{home}/.local/share"
    return [f"{home}/.fonts", *(f"{folder}/fonts" for folder in (own, *shared.split(":")) if folder)]


def _tables(file: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """Where each starts, and its length. Of a collection, pygame opens the first font."""
    head = file.read(16)
    file.seek(struct.unpack_from(">I", head, 12)[0] if head.startswith(b"ttcf") else 0)
    (count,) = struct.unpack(">4xH6x", file.read(12))
    return {
        tag: (start, length) for tag, start, length in struct.iter_unpack(">4s4xII", file.read(16 * count))
    }


def _edges(cmap: bytes) -> tuple[int, ...]:
    (count,) = struct.unpack_from(">2xH", cmap)
    maps = {(system, code): at for system, code, at in struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])}
    for start in (maps[kind] for kind in _UNICODE_MAPS if kind in maps):
        (form,) = struct.unpack_from(">H", cmap, start)
        if form == 12:
            (count,) = struct.unpack_from(">I", cmap, start + 12)
            groups = struct.iter_unpack(">II4x", cmap[start + 16 : start + 16 + 12 * count])
            return tuple(edge for first, last in groups for edge in (first, last + 1))
        if form == 4:
            return _segment_edges(cmap, start)
    return ()


def _segment_edges(cmap: bytes, start: int) -> tuple[int, ...]:
    (span,) = struct.unpack_from(">H", cmap, start + 6)
    ends, starts, detours = start + 14, start + 16 + span, start + 16 + 3 * span
    columns = (struct.unpack_from(f">{span // 2}H", cmap, at) for at in (starts, ends, detours))
    edges: list[int] = []
    for number, (first, last, detour) in enumerate(zip(*columns, strict=True)):
        if first == 0xFFFF:
            break
        if detour:  # to a list of glyphs, which may have gaps
            glyphs = struct.unpack_from(f">{last - first + 1}H", cmap, detours + 2 * number + detour)
            edges += (edge for code, glyph in enumerate(glyphs, first) if glyph for edge in (code, code + 1))
        else:
            edges += (first, last + 1)
    return tuple(edges)
