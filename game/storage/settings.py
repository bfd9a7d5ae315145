"""What is remembered between runs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.folders import data_home
from game.match.seats import Seat
from game.storage.files import BadFile, os_cause, set_aside
from game.storage.shapes import read_toml, save_toml

Speed = Literal["slow", "normal", "fast", "instant"]


@dataclass(frozen=True)
class Lineup:
    """A game's set-up screen as it was last left."""

    seats: tuple[Seat, ...]
    level: str
    variants: dict[str, int] = field(default_factory=dict)
    entrants: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    muted: bool = False
    fullscreen: bool = False
    speed: Speed = "normal"
    lineups: dict[str, Lineup] = field(default_factory=dict)
    game: str = ""
    """The one last picked on the title screen."""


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
        return Settings(), f"Using the default settings: {path.name} {set_aside(path)} ({error.cause})."


def save_settings(settings: Settings) -> str | None:
    """Returns what went wrong, if anything did."""
    return save_toml(settings_path(), settings)
