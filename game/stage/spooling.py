"""Large pictures that live in a nameless file, and take memory only while they are in use."""

import errno
import mmap
import shutil
import tempfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from typing import IO, NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game import folders

_SLICE = 1 << 17
_WORTH_A_FILE = 1 << 20
_SPARE_DISK = 1 << 29
"""All are in bytes. On a full disk, painting on a mapped file can kill the process."""
_pages_of: WeakKeyDictionary[Surface, mmap.mmap] = WeakKeyDictionary()


def blank(size: tuple[int, int]) -> Surface:
    """An opaque surface whose memory is found as it is painted on. Clearing a large one takes frames."""
    return mapped(mmap.mmap(-1, 4 * size[0] * size[1], access=mmap.ACCESS_COPY), size)


def mapped(pages: mmap.mmap, size: tuple[int, int]) -> Surface:
    """An opaque surface whose pixels are those pages."""
    surface = pygame.image.frombuffer(pages, size, "BGRA")
    surface.set_alpha(None)
    return surface


class Spooled(NamedTuple):
    surface: Surface
    """Opaque. It may be drawn or painted on at any time."""
    pages: mmap.mmap | None = None

    def rest(self) -> None:
        if self.pages is not None:
            let_rest(self.pages)


def let_rest(pages: mmap.mmap, start: int = 0, stop: int | None = None) -> None:
    """Give their memory back until they are next touched. Windows has no such call, and does it unasked."""
    start, stop = start - start % mmap.PAGESIZE, len(pages) if stop is None else stop
    if start < stop and hasattr(mmap, "MADV_DONTNEED"):
        pages.madvise(mmap.MADV_DONTNEED, start, stop - start)


def rest_picture(picture: Surface, but: Rect | None = None) -> None:
    """If it is spooled. The rows of the part that is in use may be left out."""
    if (pages := _pages_of.get(picture)) is not None:
        top, bottom = (but.top, but.bottom) if but else (0, 0)
        let_rest(pages, stop=top * picture.get_pitch())
        if bottom < picture.height:
            let_rest(pages, start=bottom * picture.get_pitch())


def nameless_file() -> IO[bytes]:
    """Or raise `OSError`. It is not in the system's temporary folder, which is often memory itself."""
    folder = folders.cache_home()
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < _SPARE_DISK:
        raise OSError(errno.ENOSPC, "The disk is nearly full")
    return tempfile.TemporaryFile(dir=folder)


def spool(picture: Surface) -> Generator[None, None, Spooled]:
    """A slice at a time. The picture stays in memory if it is small, or if the disk will not take it."""
    if (pages := _pages_of.get(picture)) is not None:  # it came spooled from its parcel
        return Spooled(picture, pages)
    if 4 * picture.width * picture.height >= _WORTH_A_FILE:
        with suppress(OSError):
            return (yield from spool_pixels(_slices_of(picture), picture.size))
    return Spooled(picture)


def spool_pixels(slices: Iterable[bytes], size: tuple[int, int]) -> Generator[None, None, Spooled]:
    """A step for each slice of an opaque picture's BGRA. It may raise `OSError`."""
    with nameless_file() as file:
        for pixels in slices:
            file.write(pixels)
            yield
        file.flush()
        pages = mmap.mmap(file.fileno(), 0)
    _pages_of[picture := mapped(pages, size)] = pages
    return Spooled(picture, pages)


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


def _slices_of(picture: Surface) -> Iterator[bytes]:
    band = blank((picture.width, max(1, _SLICE // (4 * picture.width))))
    for top in range(0, picture.height, band.height):
        filled = cover(band, picture, (0, -top))
        yield band.get_buffer().raw[: filled.h * band.get_pitch()]
