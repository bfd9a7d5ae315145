"""Crash reports. See docs/files.md."""

import faulthandler
import os
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game import __version__, folders
from game.storage.files import numbered, printable, shown_path

MOST_KEPT = 20
_LIBRARIES = ("pygame-ce", "pymunk", "numpy")
_WATCH = ".crash-watch-"
_STALE_AFTER = 7 * 24 * 3600


class Report(NamedTuple):
    cause: str
    text: str
    path: Path | None
    """None if nowhere could be written."""

    def whereabouts(self) -> str:
        if self.path is None:
            return "No report could be saved anywhere, so it is on the terminal."
        return f"The report is in {shown_path(self.path)}"


def crashes_folder() -> Path:
    return folders.data_home() / "crashes"


def report_crash(error: BaseException, facts: Sequence[str] = (), appendix: str = "") -> Report:
    """Write a report, and say on stderr where it is. `facts` say what became of the player's work."""
    cause = printable(traceback.format_exception_only(error)[0].partition("\n")[0][:200])
    return _file(cause, facts, "".join(traceback.format_exception(error)) + appendix)


@contextmanager
def watching_for_faults() -> Iterator[None]:
    """A fault in a library's C code leaves Python no last word, but can leave a trace for `report_faults`."""
    path = folders.cache_home() / f"{_WATCH}{os.getpid()}"
    with ExitStack() as undo:
        with suppress(OSError):
            if not faulthandler.is_enabled():
                path.parent.mkdir(parents=True, exist_ok=True)
                undo.callback(_discard, path)
                faulthandler.enable(undo.enter_context(path.open("w", encoding="ascii")))
                undo.callback(faulthandler.disable)
        yield


def report_faults() -> str | None:
    """Returns what to tell the player, if an earlier run died of one."""
    news = None
    with suppress(OSError):
        for path in sorted(folders.cache_home().glob(f"{_WATCH}*")):
            trace = path.read_text(encoding="ascii", errors="replace")
            # An empty one is of a window that is still open, or was killed.
            if trace or time.time() - path.stat().st_mtime > _STALE_AFTER:
                path.unlink()
            # Windows also notes exceptions that a library goes on to handle.
            if "Fatal Python error" in trace or "access violation" in trace:
                kept = "This was in an earlier run. Any match is kept up to its last move."
                report = _file(trace.partition("\n")[0], [kept], trace)
                news = f"The game crashed last time. Any match is kept. {report.whereabouts()}"
    return news


def _file(cause: str, facts: Sequence[str], trace: str) -> Report:
    now = datetime.now().astimezone()
    heading = [
        f"Gobfest {__version__} crashed: {cause}",
        f"When: {now.isoformat(timespec='seconds')}",
        f"System: {platform.platform()}, Python {platform.python_version()}, {', '.join(_libraries())}",
        f"File names are in: {sys.getfilesystemencoding()}",
        f"Arguments: {sys.argv[1:]}",
    ]
    text = "".join(f"{printable(line)}\n" for line in (*heading, *facts, "", *trace.splitlines()))
    report = Report(cause, text, _save(f"gobfest-crash-{now:%Y-%m-%d-%H%M%S}.txt", text.encode()))
    # There may be no stderr, or it may be a file on the disk that is full.
    with suppress(OSError, ValueError):
        if sys.stderr:
            lines = [heading[0], *facts, report.whereabouts()] if report.path else text.splitlines()
            for line in lines:
                _complain(f"{printable(line)}\n")
    return report


def _complain(line: str) -> None:
    """A path that the locale cannot spell goes out as the bytes it is, so that it can still be pasted."""
    try:
        line.encode(sys.stderr.encoding or "utf-8")
    except UnicodeError:
        sys.stderr.buffer.write(line.encode())
    else:
        sys.stderr.write(line)
    sys.stderr.flush()


def _libraries() -> Iterator[str]:
    from importlib import metadata  # which is slow to import, and needed only after a crash

    for name in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            yield f"{name} {metadata.version(name)}"


def _save(name: str, data: bytes) -> Path | None:
    for place in (crashes_folder, folders.cache_home, lambda: Path(tempfile.gettempdir())):
        with suppress(OSError):
            place().mkdir(parents=True, exist_ok=True)
            path = next(each for each in numbered(place() / name) if not os.path.lexists(each))
            file = path.open("xb")
            try:
                with file:
                    file.write(data)
            except OSError:
                _discard(path)
                continue
            _prune()
            return path
    return None


def _prune() -> None:
    with suppress(OSError):
        reports = sorted(
            crashes_folder().glob("gobfest-crash-*.txt"), key=lambda path: path.stat().st_mtime_ns
        )
        for path in reports[:-MOST_KEPT]:
            path.unlink()


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
