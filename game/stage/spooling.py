"""Large pictures that live in a nameless file, and take memory only while they are in use."""

import mmap
import shutil
import tempfile
from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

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
        """Give its memory back until it is next touched. Windows has no such call, and does it unasked."""
        if self.pages is not None and hasattr(mmap, "MADV_DONTNEED"):
            self.pages.madvise(mmap.MADV_DONTNEED)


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
    # Not the system's temporary folder, which is often memory itself.
    folder = folders.cache_home()
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < _SPARE_DISK:
        return Spooled(picture)
    band = blank((picture.width, max(1, _SLICE // (4 * picture.width))))
    with tempfile.TemporaryFile(dir=folder) as file:
        for top in range(0, picture.height, band.height):
            yield
            filled = cover(band, picture, (0, -top))
            with memoryview(band.get_buffer()) as pixels:  # type: ignore[arg-type]
                file.write(pixels[: filled.h * band.get_pitch()])
        yield
        file.flush()
        pages = mmap.mmap(file.fileno(), 0)
    return Spooled(mapped(pages, picture.size), pages)
