"""Plays the game's sounds, or stays quietly out of the way where there is nothing to play them on."""

from __future__ import annotations

import io
import random
import wave
from collections.abc import Iterator

import pygame

from game.stage.chatter import stderr_discarded
from game.stage.sounds import RECIPES, TAKES, render
from game.stage.synth import RATE

VOICES = 16
BUFFER_SAMPLES = 512
HUSH_MILLISECONDS = 120


class Speaker:
    """Sounds by name. With no audio device `available` is False, and nothing is synthesised or played."""

    def __init__(self, muted: bool = False) -> None:
        self._start(muted, available=_open_mixer())

    @classmethod
    def silent(cls) -> Speaker:
        """A speaker that never touches the mixer."""
        speaker = cls.__new__(cls)
        speaker._start(muted=False, available=False)
        return speaker

    def _start(self, muted: bool, available: bool) -> None:
        self.available = available
        self._muted = muted
        self._sounds: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._last_take: dict[str, int] = {}
        self._random = random.Random()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and self._live():
            pygame.mixer.stop()

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Plays any take but the last one heard. Volume runs from 0 to 1, pan from -1 (left) to 1."""
        if name not in RECIPES:
            raise KeyError(name)
        if self._muted or volume <= 0 or not self._live():
            return
        take = self._random.choice([take for take in range(TAKES) if take != self._last_take.get(name)])
        self._last_take[name] = take
        channel = pygame.mixer.find_channel(force=True)
        channel.play(self._sound(name, take))
        volume, pan = min(volume, 1.0), max(-1.0, min(pan, 1.0))
        if _is_stereo():
            channel.set_volume(volume * min(1 - pan, 1), volume * min(1 + pan, 1))
        else:
            # Outside stereo, SDL takes a left and a right as a direction at most, and loses the volume.
            channel.set_volume(volume)

    def hush(self) -> None:
        """Quickly fades out whatever is playing."""
        if self._live():
            pygame.mixer.fadeout(HUSH_MILLISECONDS)

    def prepare(self) -> Iterator[None]:
        """Synthesises every take, yielding after each so that the work can be spread over frames."""
        for name in RECIPES:
            for take in range(TAKES):
                if not self._live():
                    return
                self._sound(name, take)
                yield

    def close(self) -> None:
        """Releases the audio device. The speaker is silent from then on."""
        if self._live():
            pygame.mixer.quit()
        self._sounds.clear()
        self.available = False

    def _live(self) -> bool:
        # pygame.quit() can close the mixer behind our back.
        return self.available and pygame.mixer.get_init() is not None

    def _sound(self, name: str, take: int) -> pygame.mixer.Sound:
        if (name, take) not in self._sounds:
            self._sounds[name, take] = pygame.mixer.Sound(file=_wav(name, take))
        return self._sounds[name, take]


def _wav(name: str, take: int) -> io.BytesIO:
    """A take as a WAV file, which SDL converts to whatever rate, format and channels the mixer has."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes((render(name, take) * 32767).round().astype("int16").tobytes())
    file.seek(0)
    return file


def _is_stereo() -> bool:
    settings = pygame.mixer.get_init()
    return settings is not None and settings[2] == 2


def _open_mixer() -> bool:
    try:
        with stderr_discarded():
            pygame.mixer.init(RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(VOICES)
    except (pygame.error, NotImplementedError):  # the second from a pygame built without its mixer
        return False
    return True
