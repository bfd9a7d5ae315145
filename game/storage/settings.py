"""What is remembered between runs."""

import itertools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import tomli_w

from game.folders import data_home
from game.match.seats import Seat
from game.storage.files import BadFile, os_cause, replace_file
from game.storage.shapes import plain, read_toml

Speed = Literal["slow", "normal", "fast", "instant"]


@dataclass(frozen=True)
class Lineup:
    """A game's set-up screen as it was last left."""

    seats: tuple[Seat, ...]
    level: str
    variants: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    muted: bool = False
    fullscreen: bool = False
    speed: Speed = "normal"
    lineups: dict[str, Lineup] = field(default_factory=dict)


def settings_path() -> Path:
    return data_home() / "settings.toml"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and anything the player should be told. An unreadable file is set aside."""
    path = settings_path()
    try:
        return (read_toml(path, Settings) if path.is_file() else Settings()), None
    except OSError as error:
        return Settings(), f"Cannot read {path}: {os_cause(error)}."
    except BadFile as error:
        return Settings(), f"Using the default settings: {path.name} {_set_aside(path)} ({error.cause})."


def save_settings(settings: Settings) -> str | None:
    """Returns what went wrong, if anything did."""
    try:
        data_home().mkdir(parents=True, exist_ok=True)
        replace_file(settings_path(), tomli_w.dumps(plain(settings)).encode())
    except OSError as error:
        return f"Cannot save to {data_home()}: {os_cause(error)}."
    return None


def _set_aside(path: Path) -> str:
    names = (path.with_name(f"settings-unreadable-{number}.toml") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return "cannot be used"
    return f"cannot be used, and is now {aside.name}"
