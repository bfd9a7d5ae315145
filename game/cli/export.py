"""`gobfest export`."""

import math
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from game.cli.replay import RecordFile
from game.cli.terminal import Failure, say
from game.engine.events import standing
from game.storage.files import draft_of, os_cause, replace_file
from game.storage.records import Record, read_record

SMALLEST, LARGEST = (320, 180), (7680, 4320)
LARGEST_GIF = (1920, 1080)


def export(
    file: RecordFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.png|OUT.gif", help="The picture or the GIF to write.")],
    at: Annotated[
        float | None,
        typer.Option(
            "--at",
            metavar="0..1",
            help="For a PNG, how far through the match: 0 the start, 1 the end (default).",
        ),
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(
            "--size", metavar="WxH", help="In pixels. By default 1280x720 for a PNG, 640x360 for a GIF."
        ),
    ] = None,
    start: Annotated[
        float | None,
        typer.Option("--from", metavar="0..1", help="For a GIF of a stretch, where it starts. By default 0."),
    ] = None,
    stop: Annotated[
        float | None,
        typer.Option("--to", metavar="0..1", help="For a GIF of a stretch, where it ends. By default 1."),
    ] = None,
) -> None:
    """Save a picture of a recorded match, or a GIF of its highlights or of a stretch. Needs no display."""
    if out.suffix.lower() not in (".png", ".gif"):
        raise Failure(f"Cannot export {out}: the name must end in .png or .gif.")
    is_gif = out.suffix.lower() == ".gif"
    if is_gif and at is not None:
        raise Failure("--at chooses the moment of a PNG. For a GIF, choose a stretch with --from and --to.")
    if not is_gif and (start, stop) != (None, None):
        raise Failure("--from and --to choose the stretch of a GIF. For a PNG, choose a moment with --at.")
    for flag, share in (("--at", at), ("--from", start), ("--to", stop)):
        if share is not None and not 0 <= share <= 1:
            raise Failure(f"{flag} is a number from 0 (the start) to 1 (the end), not {share:g}.")
    shares = None if (start, stop) == (None, None) else (start or 0, 1 if stop is None else stop)
    if shares and shares[0] >= shares[1]:
        raise Failure("--from must be less than --to, and {:g} is not less than {:g}.".format(*shares))
    usual, largest = ("640x360", LARGEST_GIF) if is_gif else ("1280x720", LARGEST)
    pixels = _parse_size(usual if size is None else size, largest)
    record = read_record(file)
    if not out.parent.is_dir():
        raise Failure(f"Cannot write {out}: there is no folder {out.parent}.")
    try:
        if is_gif:
            summary = f": {_save_gif(record, out, shares, pixels)}"
        else:
            from game.scenes.snapshot import save_picture

            save_picture(record, out, 1 if at is None else at, pixels)
            summary = ""
    except OSError as error:
        raise Failure(f"Cannot write {out}: {os_cause(error)}.") from None
    say(f"Wrote {out}{summary}")


def _save_gif(record: Record, out: Path, shares: tuple[float, float] | None, size: tuple[int, int]) -> str:
    from game.scenes.sharing.film import Film, NothingToFilm

    count = len(standing(record.events))
    stretch = shares and range(math.floor(shares[0] * count), math.ceil(shares[1] * count))
    try:
        film = Film(record.setup, record.events, stretch, size)
    except NothingToFilm as error:
        raise Failure(f"Cannot export {out}. {error}") from None
    _try_writing(out)
    _work_through(film.share_done for _ in film.work())
    replace_file(out, film.data)
    return film.summary()


def _try_writing(out: Path) -> None:
    """So that a read-only folder is found before the work and not after it."""
    if out.is_dir():
        raise Failure(f"Cannot write {out}: it is a folder.")
    draft_of(out).touch()
    draft_of(out).unlink()


def _work_through(shares_done: Iterable[float]) -> None:
    if not sys.stderr.isatty():
        for _ in shares_done:
            pass
        return
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("Making the GIF (Ctrl-C cancels)", total=1)
        for share in shares_done:
            progress.update(task, completed=share)


def _parse_size(text: str, largest: tuple[int, int]) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise Failure(f"--size is a width and a height, as in 1280x720, not {text!r}.")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, largest, strict=True)):
        raise Failure("--size is from {}x{} to {}x{}, not {}x{}.".format(*SMALLEST, *largest, *size))
    return size
