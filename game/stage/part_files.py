"""Shaded parts of figures, kept on disk."""

import struct
import zlib
from contextlib import suppress

import pygame

from game import folders
from game.stage.shading import Cutout

_HEADER = struct.Struct("<4i")


def recall(file_name: str) -> Cutout | None:
    """A part from the disk, unless it is missing or damaged, which zlib's checksum reveals."""
    try:
        data = zlib.decompress((folders.cache_home() / "figures" / file_name).read_bytes())
        left, top, width, height = _HEADER.unpack_from(data)
        image = pygame.image.frombytes(data[_HEADER.size :], (width, height), "BGRA")
    except (OSError, ValueError, zlib.error, struct.error):
        return None
    return Cutout(image, complex(left, top))


def store(file_name: str, cutout: Cutout) -> None:
    header = _HEADER.pack(round(cutout.corner.real), round(cutout.corner.imag), *cutout.image.size)
    folder = folders.cache_home() / "figures"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / file_name).write_bytes(
            zlib.compress(header + pygame.image.tobytes(cutout.image, "BGRA"), 1)
        )
