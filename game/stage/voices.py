"""The channels that effects play on, and the limiter that keeps their sum inside its share of full scale."""

from __future__ import annotations

import io
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from game.stage import headroom

VOICES = 16
HUSH_MILLISECONDS = 120
_RECOVER_SECONDS = 0.4
_WAV_HEADER = 44


class Take(NamedTuple):
    sound: pygame.mixer.Sound
    peak: float

    @classmethod
    def of(cls, wav: bytes) -> Take:
        count = int.from_bytes(wav[_WAV_HEADER - 4 : _WAV_HEADER], "little") // 2
        peak = np.abs(np.frombuffer(wav, "<i2", count, _WAV_HEADER)).max() / 32768
        return cls(pygame.mixer.Sound(file=io.BytesIO(wav)), float(peak))


@dataclass
class _Voice:
    take: Take
    volume: float
    pan: float
    is_crowd: bool
    gain: float = 0
    """As last set."""
    is_fading: bool = False
    """Then SDL has its volume in hand, and it can only fall."""


class Voices:
    """The limiter adds up peaks, not samples, so it holds however the sounds happen to line up."""

    def __init__(self) -> None:
        self.effects = self.crowd = 1.0
        self._channels = [pygame.mixer.Channel(number) for number in range(VOICES)]
        self._playing: dict[int, _Voice] = {}
        """By channel, oldest first."""
        self._squeeze = 1.0

    def start(self, take: Take, volume: float, pan: float, is_crowd: bool) -> None:
        self._forget_finished()
        free = (number for number in range(VOICES) if number not in self._playing)
        number = next(free, next(iter(self._playing), 0))
        self._playing.pop(number, None)
        self._channels[number].stop()
        voice = _Voice(take, volume, pan, is_crowd)
        # The others make room first, and it is at its own volume from its first sample.
        self._limit(0, voice)
        self._playing[number] = voice
        gain = self._asked(voice) * self._squeeze
        self._channels[number].set_volume(gain)
        self._channels[number].play(take.sound)
        self._set(number, gain)

    def update(self, seconds: float) -> None:
        self._forget_finished()
        self._limit(seconds / _RECOVER_SECONDS)

    def hush(self) -> None:
        for number, voice in self._playing.items():
            voice.is_fading = True
            self._channels[number].fadeout(HUSH_MILLISECONDS)

    def stop(self) -> None:
        for channel in self._channels:
            channel.stop()
        self._playing.clear()

    def _forget_finished(self) -> None:
        self._playing = {
            number: each for number, each in self._playing.items() if self._channels[number].get_busy()
        }

    def _asked(self, voice: _Voice) -> float:
        return voice.volume * (self.crowd if voice.is_crowd else self.effects)

    def _limit(self, recovery: float, *coming: _Voice) -> None:
        voices = [*self._playing.values(), *coming]
        room = headroom.EFFECTS - sum(each.take.peak * each.gain for each in voices if each.is_fading)
        asked = sum(each.take.peak * self._asked(each) for each in voices if not each.is_fading)
        squeeze = self._squeeze + recovery if self._playing else 1
        self._squeeze = min(squeeze, 1, max(room, 0) / asked if asked else 1)
        for number, voice in self._playing.items():
            gain = self._asked(voice) * self._squeeze
            if not voice.is_fading and gain != voice.gain:
                self._set(number, gain)

    def _set(self, number: int, gain: float) -> None:
        voice, settings = self._playing[number], pygame.mixer.get_init()
        voice.gain = gain
        # Outside stereo, SDL takes a left and a right as a direction at most, and loses the volume.
        if voice.pan and settings and settings[2] == 2:
            self._channels[number].set_volume(gain * min(1 - voice.pan, 1), gain * min(1 + voice.pan, 1))
        else:
            self._channels[number].set_volume(gain)
