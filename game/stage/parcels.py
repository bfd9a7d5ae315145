"""Sending pictures between processes by file. A pipe holds so little that the window would have to wait."""

import io
import pickle
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from game.stage.spooling import blank as blank
from game.stage.spooling import mapped as mapped
from game.stage.spooling import spool_pixels

WHOLE_GROUND, _SLICE = 1 << 23, 1 << 19
"""Bytes. Nothing else is as large as a whole ground."""


class _Packer(pickle.Pickler):
    """It sets surfaces aside, since they do not pickle."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.pictures: list[pygame.Surface] = []

    def persistent_id(self, value: object) -> int | None:
        if not isinstance(value, pygame.Surface):
            return None
        self.pictures.append(value)
        return len(self.pictures) - 1


class _Unpacker(pickle.Unpickler):
    def __init__(self, pickled: bytes, pictures: list[pygame.Surface]) -> None:
        super().__init__(io.BytesIO(pickled))
        self._pictures = pictures

    def persistent_load(self, number: int) -> pygame.Surface:
        return self._pictures[number]


def pack(made: object, parcel: Path) -> None:
    packer = _Packer(pickled := io.BytesIO())
    packer.dump(made)
    with parcel.open("wb") as file:
        shapes = [(picture.size, picture.get_flags() & pygame.SRCALPHA) for picture in packer.pictures]
        pickle.dump((shapes, pickled.getvalue()), file)
        for picture in packer.pictures:
            for top in range(0, picture.height, 64):
                band = pygame.Rect(0, top, picture.width, 64).clip(picture.get_rect())
                file.write(pygame.image.tobytes(picture.subsurface(band), "BGRA"))


def unpack(parcel: Path) -> Generator[None, None, Any]:
    """A slice at a time. It returns what was packed, and the file is gone."""
    pictures: list[pygame.Surface] = []
    with parcel.open("rb") as file:
        shapes, pickled = pickle.load(file)
        for size, flags in shapes:
            pictures.append((yield from _read_picture(file, size, flags)))
    parcel.unlink()
    return _Unpacker(pickled, pictures).load()


def _read_picture(
    file: io.BufferedReader, size: tuple[int, int], flags: int
) -> Generator[None, None, pygame.Surface]:
    """A whole ground is spooled, if the disk will take it."""
    beginning, length = file.tell(), 4 * size[0] * size[1]
    starts = range(0, length, _SLICE)
    if not flags and length > WHOLE_GROUND:
        with suppress(OSError):
            slices = (file.read(min(_SLICE, length - start)) for start in starts)
            return (yield from spool_pixels(slices, size)).surface
        file.seek(beginning)
    picture = pygame.Surface(size, flags, 32) if flags else blank(size)
    with memoryview(picture.get_buffer()) as pixels:  # type: ignore[arg-type]
        for start in starts:
            if start:
                yield
            file.readinto(pixels[start : start + _SLICE])
    return picture
