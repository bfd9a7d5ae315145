"""Figures' frames, kept in nameless files. A crowd has more than memory should hold, but uses few at once."""

import mmap
from collections.abc import Generator, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from weakref import WeakSet, WeakValueDictionary, finalize

import pygame

from game.stage import atelier
from game.stage.shelf import Shelf, weight
from game.stage.spooling import let_rest, nameless_file
from game.stage.sprites import Sprite

_CRATES = 12
"""Each keeps a file open. With fewer, to drop one would hold up a frame."""
_SLICE = 1 << 19
_SECONDS_TO_REFILL = 100
"""A joust would write 20 MB a second, and wear the disk. Once filled, the cellar is renewed no faster."""


class _Crate:
    """One file, which is filled from its start and dropped whole."""

    def __init__(self, size: int) -> None:
        self._file = nameless_file()
        self.seal = finalize(self, self._file.close)
        self._file.truncate(size)
        self.pages = mmap.mmap(self._file.fileno(), size)
        self.filled = 0
        self.frames: dict[Hashable, Sprite] = {}

    def pack(self, image: pygame.Surface) -> Generator[None, None, pygame.Surface]:
        """Through the file and not the map, so that a full disk raises an error and does not kill us."""
        start = self.filled
        with memoryview(image.get_buffer()) as pixels:  # type: ignore[arg-type]
            for at in range(0, len(pixels), _SLICE):
                yield
                self.filled += self._file.write(pixels[at : at + _SLICE])
        self._file.flush()
        return pygame.image.frombuffer(memoryview(self.pages)[start : self.filled], image.size, "BGRA")


class Cellar(Shelf[Sprite]):
    """A shelf with more room below. What is laid down there takes memory only while it is used."""

    def __init__(self, megabytes: int, megabytes_on_disk: int, megabytes_on_stairs: int = 0) -> None:
        super().__init__(megabytes)
        self._crates: Shelf[_Crate] = Shelf(megabytes_on_disk)
        self._stairs: Shelf[Sprite] = Shelf(megabytes_on_stairs or megabytes // 2)
        """For what comes faster than the disk should be written."""
        self._crate_of: WeakValueDictionary[Hashable, _Crate] = WeakValueDictionary()
        self._filling: _Crate | None = None
        self._mapped: WeakSet[mmap.mmap] = WeakSet()
        """Of every crate, and of any that has been dropped while one of its frames is still in use."""
        self._frame_number = -1
        self._paid_until = 0.0
        """When all that has been written would have been, at the steady rate."""

    def get(self, key: Hashable) -> Sprite | None:
        crate = self._crate_of.get(key)
        if crate is None or not self._crates.get(crate):
            return self._stairs.get(key) or super().get(key)
        if self._frame_number != atelier.frame_number():
            self._frame_number = atelier.frame_number()
            for pages in self._mapped:
                let_rest(pages)
        return crate.frames[key]

    def put_back(self, key: Hashable) -> None:
        """It has been used. A zoom through a crowd would otherwise have most of the cellar in memory."""
        if crate := self._crate_of.get(key):
            let_rest(crate.pages)

    def lay_down(self, key: Hashable, frame: Sprite) -> Iterator[None]:
        """A slice at a time, of a frame from a parcel. If the disk will not take it, it goes on the shelf."""
        size, now = weight(frame.image), monotonic()
        if self._paid_until > now + _SECONDS_TO_REFILL:
            self._stairs.put(key, frame, frame.image)
            return
        with suppress(OSError):
            crate = self._crate_for(size)
            crate.frames[key] = replace(frame, image=(yield from crate.pack(frame.image)))
            self._crate_of[key] = self._filling = self._crates.put_weighed(crate, crate, len(crate.pages))
            self._paid_until = max(now, self._paid_until) + _SECONDS_TO_REFILL * size / self._crates.budget
            return
        self.put(key, frame, frame.image)

    def clear(self) -> None:
        super().clear()
        self._crates.clear()
        self._stairs.clear()
        self._filling, self._paid_until = None, 0

    def _crate_for(self, size: int) -> _Crate:
        """It is `_filling` again only if the packing succeeds."""
        crate, self._filling = self._filling, None
        if crate and crate.filled + size <= len(crate.pages):
            return crate
        if crate:
            crate.seal()
        crate = _Crate(max(size, self._crates.budget // _CRATES))
        self._mapped.add(crate.pages)
        return crate
