"""What is remembered between runs."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Literal

from game.folders import data_home
from game.match.seats import Seat
from game.storage.files import BadFile, os_cause, set_aside, taking_turns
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
    effects_volume: int = 100
    crowd_volume: int = 70
    music_volume: int = 50
    captions: bool = False
    text_size: int = 100
    reduced_motion: bool = False
    coaching: bool = True
    timers: bool = True
    """Whether an optional power lapses, and a notice goes, if it is left alone for a moment."""
    keys: dict[str, str] = field(default_factory=dict)
    """The key of each action that has been moved from its usual one."""
    buttons: dict[str, str] = field(default_factory=dict)
    """The same for pads."""

    def volume(self, key: str) -> int:
        """The setting of that name, from 0 to 100, whatever number the file holds."""
        return min(max(int(getattr(self, key)), 0), 100)

    def volumes(self) -> list[float]:
        """Effects, crowd and music, from 0 to 1."""
        return [self.volume(f"{bus}_volume") / 100 for bus in ("effects", "crowd", "music")]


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


def save_settings(settings: Settings, since: Settings | None = None) -> str | None:
    """Returns what the player should be told, if anything. An unreadable file is never overwritten.

    Only what differs from `since` is written over the file's own, which another window may have changed.
    """
    path, notice = settings_path(), None
    with taking_turns(path.parent):
        try:
            if path.is_file():
                stored = read_toml(path, Settings)
                settings = _merged(stored, since, settings) if since else settings
        except OSError as error:
            return f"Cannot save to {path.parent}: {os_cause(error)}."
        except BadFile as error:
            notice = f"{path.name} {set_aside(path)} ({error.cause})."
            if path.exists():
                return f"The settings are not being saved: {notice}"
        return save_toml(path, settings) or notice


def _merged(stored: Settings, before: Settings, after: Settings) -> Settings:
    names = [each.name for each in fields(Settings)]
    changes = {name: getattr(after, name) for name in names if getattr(after, name) != getattr(before, name)}
    lineups = {game: each for game, each in after.lineups.items() if each != before.lineups.get(game)}
    changes["lineups"] = stored.lineups | lineups
    return replace(stored, **changes)
