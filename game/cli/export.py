"""`gobfest export`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli.replay import RecordFile
from game.cli.terminal import Failure, say
from game.storage.files import os_cause
from game.storage.records import read_record

SMALLEST, LARGEST = (320, 180), (7680, 4320)


def export(
    file: RecordFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.png", help="The picture to write.")],
    at: Annotated[
        float, typer.Option("--at", metavar="0..1", help="How far through the match: 0 the start, 1 the end.")
    ] = 1,
    size: Annotated[str, typer.Option("--size", metavar="WxH", help="In pixels.")] = "1280x720",
) -> None:
    """Save a picture of a recorded match. Needs no display."""
    if out.suffix.lower() != ".png":
        raise Failure(f"Cannot export {out}: pictures are PNG only, so the name must end in .png.")
    if not 0 <= at <= 1:
        raise Failure(f"--at is a number from 0 (the start) to 1 (the end), not {at:g}.")
    pixels = _parse_size(size)
    record = read_record(file)
    if not out.parent.is_dir():
        raise Failure(f"Cannot write {out}: there is no folder {out.parent}.")

    from game.scenes.snapshot import save_picture

    try:
        save_picture(record, out, at, pixels)
    except OSError as error:
        raise Failure(f"Cannot write {out}: {os_cause(error)}.") from None
    say(f"Wrote {out}")


def _parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise Failure(f"--size is a width and a height, as in 1280x720, not {text!r}.")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise Failure("--size is from {}x{} to {}x{}, not {}x{}.".format(*SMALLEST, *LARGEST, *size))
    return size
