"""A level file's text, whichever program saved it."""

import codecs
from pathlib import Path

from game.storage.files import BadFile, decode, read_bytes
from game.storage.shapes import LARGEST_TOML

_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How RTF, Word and OpenDocument files begin."""


def read_text(path: Path) -> str:
    data = read_bytes(path, LARGEST_TOML)
    if data.startswith(_DOCUMENTS):
        raise BadFile(path, "is a word processor's document or an archive; save the level as plain text")
    if b"\0" in data and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # UTF-16 without its mark: every plain letter has a zero on the same side.
        is_little = data[1::2].count(0) > data[::2].count(0)
        data = (codecs.BOM_UTF16_LE if is_little else codecs.BOM_UTF16_BE) + data
        if data.count(0) * 8 < len(data):
            raise _not_text(path)
    text = decode(data)
    if "\0" in text:
        raise _not_text(path)
    # Text copied from a web page has no-break spaces, which nobody can see in order to mend them.
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _not_text(path: Path) -> BadFile:
    return BadFile(path, "is not plain text in UTF-8, UTF-16 or Windows-1252")
