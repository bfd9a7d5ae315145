"""Showing a file in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path


class FileManager:
    """One request to show a file. It is never waited for, since some stay until their window is closed."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._process: subprocess.Popen[bytes] | None
        quiet = subprocess.DEVNULL
        try:
            self._process = subprocess.Popen(
                _command(self.path, sys.platform),
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
                env=_environment(),
            )
        except OSError:
            self._process = None

    def has_failed(self) -> bool:
        # Explorer's status is 1 even when it works.
        return self._process is None or (bool(self._process.poll()) and sys.platform != "win32")


def _environment() -> dict[str, str]:
    """In a folder built by PyInstaller, our own libraries come first, and would break another program."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def _command(path: Path, platform: str) -> list[str]:
    if platform == "win32":
        return ["explorer", "/select,", str(path)]
    return ["open", "-R", str(path)] if platform == "darwin" else ["xdg-open", str(path.parent)]
