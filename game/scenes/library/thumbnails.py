"""Posters' pictures: painted by a worker process, one at a time, and kept in the cache folder."""

import hashlib
import io
import signal
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from game import __version__, folders
from game.match.workers import start_worker
from game.scenes.library.picture import paint_picture
from game.storage.files import BadFile, replace_file
from game.storage.library import Stamp, paths_in, stamps
from game.storage.records import read_record

MOST_IN_MEMORY = 64
MOST_ON_DISK = 2000
MOST_WORKERS = 3
"""One is started in place of one that has died, but not for ever."""


class Thumbnails:
    def __init__(self, condemn: Callable[[Stamp, str], None], may_paint: bool) -> None:
        """`condemn` is told of a record that turns out to be damaged."""
        self._condemn = condemn
        self._pictures: OrderedDict[Stamp, pygame.Surface | None] = OrderedDict()
        """None for one that is not on disk."""
        self._hopeless: set[Stamp] = set()
        self._pipe: Any = None
        self._asked: Stamp | None = None
        self._workers_left = MOST_WORKERS if may_paint else 0

    def get(self, stamp: Stamp) -> pygame.Surface | None:
        return self._pictures.get(stamp)

    def is_painting(self) -> bool:
        return self._asked is not None

    def update(self, wanted: Sequence[Stamp]) -> None:
        """Fetch at most one picture, so that no frame is long. The most wanted come first."""
        for stamp in wanted:
            if stamp not in self._pictures:
                self._keep(stamp, _load(stamp))
                return
            self._pictures.move_to_end(stamp)
        try:
            self._collect()
            missing = (each for each in wanted if not self.get(each) and each not in self._hopeless)
            if self._asked is None and (unpainted := next(missing, None)):
                self._ask(unpainted)
        except (OSError, EOFError):
            self._hopeless.update([self._asked] if self._asked else [])
            self._workers_left -= 1
            self.close()

    def close(self) -> None:
        """The worker ends when its pipe closes, as it does however the game ends."""
        if self._pipe:
            self._pipe.close()
        self._pipe = self._asked = None

    def _ask(self, stamp: Stamp) -> None:
        if self._workers_left <= 0:
            return
        if self._pipe is None:
            _, self._pipe = start_worker(_work)
        self._pipe.send(stamp)
        self._asked = stamp

    def _collect(self) -> None:
        if self._asked is None or not self._pipe.poll():
            return
        answer, stamp, self._asked = self._pipe.recv(), self._asked, None
        if isinstance(answer, bytes):
            self._keep(stamp, pygame.image.load(io.BytesIO(answer), "picture.jpg"))
        elif isinstance(answer, str):
            self._condemn(stamp, answer)
        else:
            self._hopeless.add(stamp)

    def _keep(self, stamp: Stamp, picture: pygame.Surface | None) -> None:
        self._pictures[stamp] = picture
        if len(self._pictures) > MOST_IN_MEMORY:
            self._pictures.popitem(last=False)


def develop(stamp: Stamp) -> bytes | str:
    """Paint a record's picture and keep it. Returns the JPEG, or what is wrong with the record."""
    try:
        record = read_record(Path(stamp.path))
    except BadFile as error:
        return error.cause
    jpeg, path = io.BytesIO(), _cached(stamp)
    pygame.image.save(paint_picture(record), jpeg, "jpg")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, jpeg.getvalue())
    return jpeg.getvalue()


def _folder() -> Path:
    return folders.cache_home() / "thumbnails"


def _cached(stamp: Stamp) -> Path:
    """The record's folder is no part of the name, so that a picture follows it to the bin and back."""
    key = ascii((__version__, Path(stamp.path).name, stamp.size, stamp.changed))
    return _folder() / f"{hashlib.blake2b(key.encode(), digest_size=12).hexdigest()}.jpg"


def _load(stamp: Stamp) -> pygame.Surface | None:
    with suppress(OSError, pygame.error):
        data = _cached(stamp).read_bytes()
        # A JPEG that was cut short would load, with its lower part grey.
        return pygame.image.load(io.BytesIO(data), "picture.jpg") if data.endswith(b"\xff\xd9") else None
    return None


def _prune() -> None:
    for stamp in sorted(stamps(paths_in(_folder())), key=lambda each: -each.changed)[MOST_ON_DISK:]:
        with suppress(OSError):
            Path(stamp.path).unlink()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _prune()
    with suppress(EOFError, OSError):
        while True:
            stamp, answer = pipe.recv(), None
            # A stranger's record may be one that cannot be drawn. Its poster keeps the stand-in.
            with suppress(Exception):
                answer = develop(stamp)
            pipe.send(answer)
