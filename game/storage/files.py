"""Reading and writing files without surprises."""

import codecs
import itertools
import os
import re
import unicodedata
from pathlib import Path

from game.rules.setup import is_printable

_MOST_NAME_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


class BadFile(Exception):
    """A file that cannot be used. The message names it and the cause, fit to show a player."""

    def __init__(self, path: Path, cause: str) -> None:
        # A cause may quote the file, which must not be able to drive the terminal.
        self.cause = printable(cause[:400])
        super().__init__(f"{path}: {self.cause}")


def printable(text: str) -> str:
    return "".join(each if is_printable(each) else "?" for each in text)


def os_cause(error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return "a file is in the way"
    return error.strerror.lower() if error.strerror else str(error)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadFile(path, f"cannot be read ({os_cause(error)})") from None
    if len(data) > most_bytes:
        raise BadFile(path, f"is larger than the limit of {most_bytes // 1000:,} kB")
    return data


def decode(data: bytes) -> str:
    """UTF-8 with or without its mark, UTF-16 with its mark, or failing those Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            # Not final: a write cut short may have split the last character.
            text = codecs.getincrementaldecoder("utf-8-sig")().decode(data, final=False)
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def replace_file(path: Path, data: bytes) -> None:
    """Write so that, whenever the process dies, the file is either as it was or whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> str:
    """Rename a file that cannot be used, so that it is not overwritten. Returns what to say of it."""
    names = (path.with_stem(f"{path.stem}-unreadable-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return "cannot be used"
    return f"cannot be used, and is now {aside.name}"


def safe_file_name(text: str) -> str:
    """Any words as the stem of a file's name: one plain part of a path, on every system."""
    plain = "".join(
        each if each.isalnum() or each in "'&+_-" or _is_accent(each) else " "
        for each in unicodedata.normalize("NFC", text)
    )
    # A leading dash reads as an option. File systems count bytes, not letters.
    name = " ".join(plain.split()).lstrip("- ")
    name = name.encode()[:_MOST_NAME_BYTES].decode(errors="ignore").rstrip()
    if _WINDOWS_DEVICE.fullmatch(name):
        return f"{name}_"
    return name or "match"


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
