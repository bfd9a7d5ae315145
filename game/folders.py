"""Where the shipped files are, and where the player's own go."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def shipped(*parts: str) -> Path:
    """A path under `assets` or `levels`, in an installed package or in a checkout."""
    installed = _PACKAGE / "_data"
    return (installed if installed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def data_home() -> Path:
    """The folder for matches and settings. It may not exist yet."""
    moved = os.environ.get("GOBFEST_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("gobfest", appauthor=False)


def cache_home() -> Path:
    """The folder for what can be made again, such as shaded figures. It may not exist yet."""
    if os.environ.get("GOBFEST_HOME"):
        return data_home() / "cache"
    return platformdirs.user_cache_path("gobfest", appauthor=False)
