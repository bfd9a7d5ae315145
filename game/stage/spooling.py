"""Large pictures that live in a nameless file, and take memory only while they are in use."""

import errno
import mmap
import shutil
import tempfile
from collections.abc import Generator
from contextlib import suppress
from typing import IO, NamedTuple

import pygame
from pygame import Rect, Surface

from game import folders
from game.stage.parcels import blank, mapped

_SLICE = 1 << 17
_WORTH_A_FILE = 1 << 20
_SPARE_DISK = 1 << 29
"""All are in bytes. On a full disk, painting on a mapped file can kill the process."""


class Spooled(NamedTuple):
    surface: Surface
    """Opaque. It may be drawn or painted on at any time."""
    pages: mmap.mmap | None = None

    def rest(self) -> None:
        if self.pages is not None:
            let_rest(self.pages)


def let_rest(pages: mmap.mmap) -> None:
    """Give their memory back until they are next touched. Windows has no such call, and does it unasked."""
    if hasattr(mmap, "MADV_DONTNEED"):
        pages.madvise(mmap.MADV_DONTNEED)


def nameless_file() -> IO[bytes]:
    """Or raise `OSError`. It is not in the system's temporary folder, which is often memory itself."""
    folder = folders.cache_home()
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < _SPARE_DISK:
        raise OSError(errno.ENOSPC, "The disk is nearly full")
    return tempfile.TemporaryFile(dir=folder)


def spool(picture: Surface) -> Generator[None, None, Spooled]:
    """A slice at a time. The picture stays in memory if it is small, or if the disk will not take it."""
    if 4 * picture.width * picture.height >= _WORTH_A_FILE:
        with suppress(OSError):
            return (yield from _write(picture))
    return Spooled(picture)


def spool_at_once(picture: Surface) -> Spooled:
    steps = spool(picture)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            spooled: Spooled = end.value
            return spooled


def cover(surface: Surface, image: Surface, at: tuple[int, int]) -> Rect:
    """Blit onto a spooled or `blank` surface. Blending alone would zero its alpha, and leave a hole."""
    covered = surface.blit(image, at)
    surface.fill((0, 0, 0, 255), covered, pygame.BLEND_RGBA_MAX)
    return covered


def _write(picture: Surface) -> Generator[None, None, Spooled]:
    band = blank((picture.width, max(1, _SLICE // (4 * picture.width))))
    with nameless_file() as file:
        for top in range(0, picture.height, band.height):
            yield
            filled = cover(band, picture, (0, -top))
            with memoryview(band.get_buffer()) as pixels:  # type: ignore[arg-type]
                file.write(pixels[: filled.h * band.get_pitch()])
        yield
        file.flush()
        pages = mmap.mmap(file.fileno(), 0)
    return Spooled(mapped(pages, picture.size), pages)
