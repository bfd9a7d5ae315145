"""Frames as a GIF with one palette, in which each frame holds only what has changed."""

import struct
import zlib
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from game.stage.theme import Colour

_CLEAR = 255
"""The palette's last entry, which leaves a pixel as it was."""
_LEAVE_IN_PLACE = 1
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_SAMPLES = 40_000
_SHADES = 64
"""Of each of red, green and blue. A palette of 255 colours needs no finer."""


class _Change(NamedTuple):
    """Both parts are compressed, or a minute of frames would take most of a gigabyte."""

    where: bytes
    shades: bytes
    hundredths: int


class Reel:
    """Takes frames one by one, and keeps them until the palette can be chosen from them all."""

    def __init__(self, size: tuple[int, int], exact: Sequence[Colour] = ()) -> None:
        """`exact` colours get a place in the palette however little they are used."""
        self.size = size
        self.hundredths = 0
        self._exact = exact
        self._changes: list[_Change] = []
        self._samples: list[NDArray[np.uint32]] = []
        self._last = np.full(size[0] * size[1], _SHADES**3, np.uint32)

    def add(self, frame: pygame.Surface, hundredths: int) -> None:
        pixels = np.frombuffer(pygame.image.tobytes(frame, "RGBX"), "<u4")
        shades = ((pixels & 0xFC) << 10 | (pixels & 0xFC00) >> 4 | (pixels & 0xFC0000) >> 18).astype(
            np.uint32
        )
        is_new = shades != self._last
        new, self._last = shades[is_new], shades
        where = zlib.compress(np.packbits(is_new).tobytes(), 1)
        self._changes.append(_Change(where, zlib.compress(new.tobytes(), 1), hundredths))
        # The root favours small changes, which are the figures, over new shots, which are mostly ground.
        self._samples.append(new[:: max(1, int(len(new) ** 0.5 / 4))].copy())
        self.hundredths += hundredths

    def encode(self, under: int | None = None) -> Generator[float, None, bytes]:
        """Yields the share done. Frames are dropped, and never time, until it is `under` so many bytes."""
        palette = self._palette()
        yield 0
        nearest = _nearest(palette)
        header = b"GIF89a" + struct.pack("<HHBBB", *self.size, 0xF7, 0, 0) + palette.ljust(768, b"\0")
        stride = 1
        while True:
            data = bytearray(header + _LOOP_FOR_EVER)
            for share, frame in self._frames(nearest, stride):
                data += frame
                yield share
            data += b";"
            if under is None or len(data) < under:
                return bytes(data)
            if stride >= len(self._changes):
                raise ValueError(f"not even one frame fits in {under} bytes")
            stride = max(stride + 1, stride * len(data) // under)

    def _palette(self) -> bytes:
        samples = np.concatenate(self._samples)
        picture = _as_picture(samples[:: max(1, len(samples) // _SAMPLES)])
        chosen = picture.quantize(
            _CLEAR - len(self._exact), Image.Quantize.MAXCOVERAGE, kmeans=_SAMPLES // 20
        )
        colours = (chosen.getpalette() or [])[: 3 * (_CLEAR - len(self._exact))]
        return bytes([*(part for colour in self._exact for part in colour), *colours])

    def _frames(self, nearest: NDArray[np.uint8], stride: int) -> Iterator[tuple[float, bytes]]:
        wanted = np.zeros(len(self._last), np.uint8)
        shown = np.full(self.size[::-1], _CLEAR, np.uint8)
        hundredths = 0
        for number, change in enumerate(self._changes):
            is_new = np.unpackbits(np.frombuffer(zlib.decompress(change.where), np.uint8), count=len(wanted))
            wanted[is_new.view(bool)] = nearest[np.frombuffer(zlib.decompress(change.shades), np.uint32)]
            hundredths += change.hundredths
            # Counted from the end, so that the last frame is always kept.
            if (len(self._changes) - 1 - number) % stride == 0:
                picture = wanted.reshape(shown.shape)
                yield (number + 1) / len(self._changes), _difference(shown, picture, hundredths)
                shown, hundredths = picture.copy(), 0


def _difference(before: NDArray[np.uint8], after: NDArray[np.uint8], hundredths: int) -> bytes:
    differs = before != after
    rows, columns = (np.flatnonzero(differs.any(axis)) if differs.any() else [0] for axis in (1, 0))
    box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    patch = Image.fromarray(np.where(differs[box], after[box], np.uint8(_CLEAR)))
    corner = int(columns[0]), int(rows[0])
    return b"".join(
        GifImagePlugin.getdata(
            patch, corner, duration=hundredths * 10, transparency=_CLEAR, disposal=_LEAVE_IN_PLACE
        )
    )


def _nearest(palette: bytes) -> NDArray[np.uint8]:
    """For every shade, its entry in the palette. Dithering would make still ground shimmer."""
    holder = Image.new("P", (1, 1))
    holder.putpalette(palette)
    every_shade = _as_picture(np.arange(_SHADES**3, dtype=np.uint32))
    return np.asarray(every_shade.quantize(palette=holder, dither=Image.Dither.NONE), np.uint8).ravel()


def _as_picture(shades: NDArray[np.uint32]) -> Image.Image:
    parts = np.stack([shades >> 12, shades >> 6 & 63, shades & 63], axis=-1)
    return Image.fromarray((parts * 4 + 2).astype(np.uint8)[np.newaxis])
