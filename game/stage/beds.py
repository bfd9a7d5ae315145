"""What plays on under the effects: the tune, and the crowd with its mood."""

from __future__ import annotations

import io
import math
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.stage.crowds import CROWDS
from game.stage.studio import MENU, Piece, Studio

CHANNELS = 6
FADE_SECONDS = 1.2
DUCKED = 0.3
_DUCK_SECONDS = 0.35
_RISE_SECONDS, _SETTLE_SECONDS, _COOL_SECONDS = 0.25, 2.5, 25

STIRRING = {
    **dict.fromkeys(("cheer", "squig-crowd", "fanfare", "record", "finish-bell", "start-horn"), 0.7),
    **dict.fromkeys(("scream", "dwarf-scream", "boar-gallop", "ramp-launch", "fair-drum-roll"), 0.5),
    **dict.fromkeys(("spin", "fuse", "stretch", "pitch-windup", "pump-frenzy", "war-drums"), 0.35),
    **dict.fromkeys(("warcry", "squig-warcry", "squig-snarl", "bowl-alert", "bowl-klaxon", "heckle"), 0.3),
}
"""How far the crowd rises at the sounds that mean something is about to happen, or just has."""


class Ambience(NamedTuple):
    place: str = MENU
    is_paused: bool = False


class Mood:
    """From 0, a murmur, to 1, a roar. It rises fast and settles slowly, and lively play keeps it warm."""

    def __init__(self) -> None:
        self.level = self._thrill = self._warmth = 0.0

    def stir(self, amount: float) -> None:
        self._thrill = max(self._thrill, min(amount, 1))
        self._warmth = min(self._warmth + 0.08 * amount**2, 0.25)

    def update(self, seconds: float) -> None:
        self.level += (max(self._thrill, self._warmth) - self.level) * -math.expm1(-seconds / _RISE_SECONDS)
        self._thrill *= math.exp(-seconds / _SETTLE_SECONDS)
        self._warmth *= math.exp(-seconds / _COOL_SECONDS)


@dataclass
class _Loop:
    channel: pygame.mixer.Channel
    share: float = 0


class Deck:
    """Two channels that cross-fade. Their shares never add up to more than one."""

    def __init__(self, studio: Studio, first_channel: int) -> None:
        self._studio = studio
        self._free = [pygame.mixer.Channel(first_channel + each) for each in range(2)]
        self.loops: dict[Piece, _Loop] = {}

    def load(self, piece: Piece | None) -> bool:
        """Starts it, in silence, if it is ready and has not been started. Returns whether it did."""
        if piece is None or piece in self.loops or not self._free:
            return False
        if (data := self._studio.fetch(piece)) is None:
            return False
        channel = self._free.pop()
        sound = pygame.mixer.Sound(file=io.BytesIO(data))
        sound.set_volume(0)
        channel.play(sound, loops=-1)
        self.loops[piece] = _Loop(channel)
        return True

    def update(self, seconds: float, wanted: Piece | None, volume: float) -> None:
        step = seconds / FADE_SECONDS
        for piece, loop in sorted(self.loops.items(), key=lambda each: each[0] == wanted):
            others = sum(each.share for each in self.loops.values()) - loop.share
            loop.share = min(loop.share + step, 1 - others) if piece == wanted else loop.share - step
            if piece != wanted and loop.share <= 0:
                self._drop(piece)
            elif sound := loop.channel.get_sound():
                sound.set_volume(max(loop.share, 0) * volume)

    def stop(self) -> None:
        for piece in list(self.loops):
            self._drop(piece)

    def _drop(self, piece: Piece) -> None:
        self._free.append(self.loops.pop(piece).channel)
        self._free[-1].stop()


class Beds:
    def __init__(self, studio: Studio, first_channel: int) -> None:
        self.tune, self.murmur, self.roar = (Deck(studio, first_channel + 2 * each) for each in range(3))
        self._duck = 1.0

    def update(self, seconds: float, ambience: Ambience, music: float, crowd: float, mood: float) -> None:
        """A loop whose volume is 0 is let go."""
        place, step = ambience.place, seconds / _DUCK_SECONDS
        self._duck = max(self._duck - step, DUCKED) if ambience.is_paused else min(self._duck + step, 1)
        has_crowd = crowd > 0 and place in CROWDS
        mix = (
            (self.tune, Piece("tune", place) if music > 0 else None, music * (1 - 0.3 * mood)),
            (self.murmur, Piece("murmur", place) if has_crowd else None, crowd * (1 - 0.5 * mood)),
            (self.roar, Piece("roar", place) if has_crowd else None, crowd * mood),
        )
        any(deck.load(piece) for deck, piece, _ in mix)  # one file a frame at most
        for deck, piece, volume in mix:
            deck.update(seconds, piece, volume * self._duck)

    def stop(self) -> None:
        for deck in (self.tune, self.murmur, self.roar):
            deck.stop()
