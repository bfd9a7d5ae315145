"""Making a file's name out of whatever a player typed."""

import os
import re
import unicodedata

_MOST_NAME_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def safe_file_name(text: str) -> str:
    """Any words as the stem of a file's name: one plain part of a path, on every system."""
    plain = "".join(
        _spelt(each) if each.isalnum() or each in "'&+_-" or _is_accent(each) else " "
        for each in unicodedata.normalize("NFC", text)
    )
    # A leading dash reads as an option. File systems count bytes, not letters.
    name = " ".join(plain.split()).lstrip("- ")
    name = name.encode()[:_MOST_NAME_BYTES].decode(errors="ignore").rstrip()
    if _WINDOWS_DEVICE.fullmatch(name):
        return f"{name}_"
    return name or "match"


def _spelt(character: str) -> str:
    """As near to it as this locale can put in a file's name."""
    try:
        os.fsencode(character)
    except UnicodeError:
        return "".join(
            filter(str.isalnum, unicodedata.normalize("NFD", character).encode("ascii", "ignore").decode())
        )
    return character


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
