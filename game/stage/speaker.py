"""Plays the game's sounds, or stays quietly out of the way where there is nothing to play them on."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.stage.beds import CHANNELS, STIRRING, Ambience, Beds, Mood
from game.stage.captions import Captions
from game.stage.chatter import stderr_discarded
from game.stage.sounds import RECIPES, TAKES
from game.stage.studio import Piece, Studio
from game.stage.synth import RATE
from game.stage.voices import HUSH_MILLISECONDS, VOICES, Take, Voices

__all__ = ["BUFFER_SAMPLES", "HUSH_MILLISECONDS", "VOICES", "Speaker", "Volumes"]

BUFFER_SAMPLES = 512
HELD_TAKES = 32
FROM_THE_CROWD = frozenset({"cheer", "groan", "laugh", "pitch-ooh", "squig-crowd"})
_ANSWER_SECONDS = 0.06


class Volumes(NamedTuple):
    """Each from 0 to 1."""

    effects: float = 1
    crowd: float = 1
    music: float = 1


class _Rig(NamedTuple):
    studio: Studio
    voices: Voices
    beds: Beds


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
        self.captions = Captions()
        self.mood = Mood()
        self._muted = muted
        self._rig = _Rig(studio := Studio(), Voices(), Beds(studio, VOICES)) if available else None
        self._takes: dict[Piece, Take] = {}
        """The one heard longest ago comes first."""
        self._last_take: dict[str, int] = {}
        self._random = random.Random()
        self._quiet_for = _ANSWER_SECONDS

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and (rig := self._live()):
            rig.voices.stop()
            rig.beds.stop()

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Plays any take but the last one heard. Volume runs from 0 to 1, pan from -1 (left) to 1."""
        if name not in RECIPES:
            raise KeyError(name)
        if volume <= 0:
            return
        volume, self._quiet_for = min(volume, 1.0), 0
        self.captions.hear(name)
        self.mood.stir(STIRRING.get(name, 0) * volume)
        if not self._muted and (rig := self._live()) and (take := self._pick(rig.studio, name)):
            rig.voices.start(take, volume, max(-1.0, min(pan, 1.0)), name in FROM_THE_CROWD)

    def answer(self, name: str = "notch") -> None:
        """For something that the player did, unless it has just made a sound of its own."""
        if self._quiet_for >= _ANSWER_SECONDS:
            self.play(name)

    def hush(self) -> None:
        """Quickly fades out the effects. The tune and the crowd carry on."""
        self.captions.lines.clear()
        if rig := self._live():
            rig.voices.hush()

    def update(self, seconds: float, ambience: Ambience, volumes: Volumes) -> None:
        """Once a frame."""
        self._quiet_for += seconds
        self.captions.update(seconds)
        self.mood.update(seconds)
        if not self._muted and (rig := self._live()):
            rig.voices.effects, rig.voices.crowd = volumes.effects, volumes.crowd
            rig.voices.update(seconds)
            rig.beds.update(seconds, ambience, volumes.music, volumes.crowd, self.mood.level)

    def open_studio(self) -> bool:
        """Has another process make whatever the cache lacks. Returns False if none would start."""
        rig = self._live()
        return rig is None or rig.studio.open()

    def prepare(self) -> Iterator[None]:
        """Makes every effect that the cache lacks in this process, yielding after each take."""
        for name in RECIPES:
            for take in range(TAKES):
                if not (rig := self._live()):
                    return
                if not rig.studio.has(piece := Piece("effect", name, take)):
                    rig.studio.make(piece)
                yield

    def close(self) -> None:
        """Releases the audio device. The speaker is silent from then on."""
        if self._live():
            pygame.mixer.quit()
        if self._rig:
            self._rig.studio.close()
        self._takes.clear()
        self._rig, self.available = None, False

    def _live(self) -> _Rig | None:
        # pygame.quit() can close the mixer behind our back.
        return self._rig if self.available and pygame.mixer.get_init() is not None else None

    def _pick(self, studio: Studio, name: str) -> Take | None:
        """While the worker is at it, only a take that is ready will do, since making one may cost a frame."""
        pieces = [Piece("effect", name, take) for take in range(TAKES)]
        if is_working := studio.is_working():
            pieces = [piece for piece in pieces if studio.has(piece)] or pieces[:1]
        fresh = [piece for piece in pieces if piece.take != self._last_take.get(name)]
        piece = self._random.choice(fresh or pieces)
        if (take := self._takes.pop(piece, None)) is None:
            if (wav := studio.fetch(piece)) is None and is_working:
                return None
            take = Take.of(wav or studio.make(piece))
        self._takes[piece], self._last_take[name] = take, piece.take
        if len(self._takes) > HELD_TAKES:
            del self._takes[next(iter(self._takes))]
        return take


def _open_mixer() -> bool:
    try:
        with stderr_discarded():
            pygame.mixer.init(RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(VOICES + CHANNELS)
    except (pygame.error, NotImplementedError):  # the second from a pygame built without its mixer
        return False
    return True
