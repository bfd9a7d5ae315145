"""Reading and writing files without surprises."""

import codecs
import itertools
import os
import re
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.rules.setup import is_printable
from game.storage.file_names import safe_file_name as safe_file_name

if sys.platform != "win32":
    import fcntl

_LONGEST_WAIT = 1.0
"""Seconds for another copy's turn. One that takes longer has been suspended."""
_STALE_AFTER = 3600
_DRAFT = re.compile(r"\..+\.(jsonl|toml)(\.\d+)+")


class BadFile(Exception):
    """A file that cannot be used. The message names it and the cause, fit to show a player."""

    def __init__(self, path: Path, cause: str) -> None:
        # A cause may quote the file, which must not be able to drive the terminal.
        self.cause = printable(cause[:400])
        super().__init__(f"{printable(str(path))}: {self.cause}")


def printable(text: str) -> str:
    # Python's test is stricter than ours, and far faster.
    if text.isprintable() or all(map(is_printable, set(itertools.filterfalse(str.isprintable, text)))):
        return text
    # Under an ASCII locale, Python holds each byte of a UTF-8 path as a lone surrogate.
    with suppress(UnicodeError):
        text = text.encode(errors="surrogateescape").decode(errors="surrogateescape")
    return "".join(each if is_printable(each) else "?" for each in text)


def shown_path(path: Path | None) -> str:
    """As its owner would know it: a name that is UTF-8 on the disk is read so, whatever the locale says."""
    with suppress(UnicodeError):
        return printable(os.fsencode(str(path)).decode())
    return printable(str(path))


def os_cause(error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return "a file is in the way"
    return error.strerror.lower() if error.strerror else str(error)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with open(path, "rb", opener=_open_at_once) as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(data) > most_bytes:
        raise _too_large(path, most_bytes)
    return data


def read_ends(path: Path, most_bytes: int, each_end: int) -> tuple[bytes, bytes]:
    """The first and the last bytes of a file. A short one is all in the first."""
    try:
        with open(path, "rb", buffering=0, opener=_open_at_once) as file:
            facts = os.fstat(file.fileno())
            if not stat.S_ISREG(facts.st_mode):
                raise BadFile(path, "is a pipe or a device, not a file")
            if facts.st_size > most_bytes:
                raise _too_large(path, most_bytes)
            if facts.st_size <= 2 * each_end:
                return file.read(2 * each_end), b""
            head = file.read(each_end)
            file.seek(-each_end, os.SEEK_END)
            return head, file.read(each_end)
    except OSError as error:
        raise _unreadable(path, error) from None


def _open_at_once(path: str, flags: int) -> int:
    """An ordinary open of a named pipe waits for ever for somebody to write to it."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def _unreadable(path: Path, error: OSError) -> BadFile:
    return BadFile(path, f"cannot be read ({os_cause(error)})")


def _too_large(path: Path, most_bytes: int) -> BadFile:
    limit = f"{most_bytes // 10**6} MB" if most_bytes % 10**6 == 0 else f"{most_bytes // 1000:,} kB"
    return BadFile(path, f"is larger than the limit of {limit}")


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


def draft_of(path: Path) -> Path:
    """A hidden name beside a file, which is this process's own."""
    return path.with_name(f".{path.name}.{os.getpid()}")


def replace_file(path: Path, data: bytes) -> None:
    """Write so that, whenever the process dies, the file is either as it was or whole."""
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            # Or a power cut could keep the new name and lose what is under it.
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def create_file(names: Iterable[Path], beside: Path, data: bytes | bytearray) -> Path:
    """The file gets its name only once it is whole, so no death leaves an empty one."""
    nameless = draft_of(beside)
    try:
        replace_file(nameless, bytes(data))
        return rename_to_free(nameless, names)
    finally:
        nameless.unlink(missing_ok=True)


def rename_to_free(path: Path, names: Iterable[Path]) -> Path:
    """Give a file the first of the names that nothing has, or raise `FileExistsError`."""
    for name in names:
        try:
            os.link(path, name)  # unlike a rename, it never overwrites
        except FileExistsError:
            continue
        except OSError:  # a memory stick has no links
            if os.path.lexists(name):
                continue
            path.rename(name)
        else:
            path.unlink()
        return name
    raise FileExistsError(path)


def numbered(path: Path) -> Iterator[Path]:
    """The name, and then the same with -2, -3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))


def sweep_drafts(folder: Path) -> None:
    """Delete the drafts that killed processes left behind."""
    with suppress(OSError):
        for draft in (each for each in folder.glob(".*") if _DRAFT.fullmatch(each.name)):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _STALE_AFTER:
                    draft.unlink()


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out between a look at a file and the write that depends on it.

    The lock dies with the process. Where folders cannot be locked, as on Windows, the look has to do.
    """
    with ExitStack() as held:
        if sys.platform != "win32":
            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                held.callback(os.close, descriptor)
                until = time.monotonic() + _LONGEST_WAIT
                while time.monotonic() < until:
                    with suppress(BlockingIOError):
                        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    time.sleep(0.001)
        yield


def set_aside(path: Path) -> str:
    """Rename a file that cannot be used, so that it is not overwritten. Returns what to say of it."""
    names = (path.with_stem(f"{path.stem}-unreadable-{number}") for number in itertools.count(1))
    try:
        aside = rename_to_free(path, names)
    except OSError:
        return "cannot be used"
    return f"cannot be used, and is now {aside.name}"
