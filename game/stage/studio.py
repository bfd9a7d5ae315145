"""Where sounds are made and kept: a folder of WAV files in the cache, and a process that fills it."""

import io
import os
import shutil
import signal
import tempfile
import wave
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zlib import crc32

from game import __version__, folders
from game.match.workers import start_worker
from game.stage import crowds
from game.stage.sounds import RECIPES, TAKES, render
from game.stage.synth import RATE, Wave

MENU = "menu"
TUNES = (MENU, *crowds.CROWDS)
_FIRST = ("focus", "click")
"""Made before even the menu's tune, since they are the first that anyone hears."""
_CHECKSUM = 4


class Piece(NamedTuple):
    kind: Literal["effect", "tune", "murmur", "roar"]
    name: str
    take: int = 0

    def file_name(self) -> str:
        return f"{self.kind}-{self.name}-{self.take}.wav"


def repertoire() -> list[Piece]:
    """Everything, with one take of each effect ahead of the rest."""
    effects = [Piece("effect", name, take) for take in range(TAKES) for name in RECIPES]
    beds = [piece for place in crowds.CROWDS for piece in (Piece("murmur", place), Piece("roar", place))]
    return effects + [Piece("tune", name) for name in TUNES] + beds


def synthesise(piece: Piece) -> Wave:
    if piece.kind == "effect":
        return render(piece.name, piece.take)
    if piece.kind == "tune":
        # Imported here, since the window's own process never plays a score.
        from game.stage.music.score import read_score
        from game.stage.music.sequencer import perform

        return perform(read_score(piece.name))
    return crowds.murmur(piece.name) if piece.kind == "murmur" else crowds.roar(piece.name)


class Studio:
    def __init__(self) -> None:
        self.folder = folders.cache_home() / "sounds" / _edition()
        self._spare: tempfile.TemporaryDirectory[str] | None = None
        self._worker: Any = None
        self._pipe: Any = None
        self._may_work = False
        self._asked: set[Piece] = set()

    def open(self) -> bool:
        """Has whatever is missing made in another process. Returns False if that cannot be done."""
        self._may_work = True
        with suppress(OSError):
            if {path.name for path in self.folder.iterdir()} >= {each.file_name() for each in repertoire()}:
                return True
        return self._start()

    def is_working(self) -> bool:
        return self._worker is not None and self._worker.is_alive()

    def has(self, piece: Piece) -> bool:
        return os.access(self.folder / piece.file_name(), os.R_OK)

    def fetch(self, piece: Piece) -> bytes | None:
        """Its WAV file. One that is missing or damaged goes to the head of the worker's list."""
        path = self.folder / piece.file_name()
        with suppress(OSError):
            data = path.read_bytes()
            if len(data) > _CHECKSUM and _checksum(memoryview(data)[:-_CHECKSUM]) == data[-_CHECKSUM:]:
                return data
            path.unlink()
        # Asked for once only, so that a full disk does not start a worker every frame.
        if self._may_work and piece not in self._asked:
            self._asked.add(piece)
            if self.is_working() or self._start():
                with suppress(OSError):
                    self._pipe.send(piece)
        return None

    def make(self, piece: Piece) -> bytes:
        """Here and now."""
        data = _encode(synthesise(piece))
        with suppress(OSError):
            _store(self.folder, piece, data)
        return data

    def close(self) -> None:
        self._may_work = False
        if self._pipe:
            self._pipe.close()
            self._worker.terminate()
            self._worker.join(1)
        self._worker = self._pipe = None
        if self._spare:
            self._spare.cleanup()

    def _start(self) -> bool:
        try:
            if not _is_writable(self.folder):
                self._spare = tempfile.TemporaryDirectory(prefix="gobfest-", ignore_cleanup_errors=True)
                self.folder = Path(self._spare.name) / _edition()
            self._worker, self._pipe = start_worker(partial(_work, self.folder))
        except OSError:
            return False
        return True


def _work(folder: Path, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes however the game ends, even when it is killed, so no worker is left behind.
    with suppress(EOFError, OSError):
        if hasattr(os, "nice"):
            os.nice(5)
        for older in folder.parent.iterdir():
            if older != folder:
                shutil.rmtree(older, ignore_errors=True)
        urgent = [Piece("effect", name) for name in _FIRST]
        waiting = repertoire()
        while urgent or waiting:
            piece = (urgent or waiting).pop(0)
            if not (folder / piece.file_name()).exists():
                _store(folder, piece, _encode(synthesise(piece)))
            while pipe.poll():
                urgent.append(pipe.recv())


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        return os.access(folder, os.W_OK)
    return False


def _encode(samples: Wave) -> bytes:
    """A WAV file, which SDL converts to whatever the mixer has, then a checksum, which SDL ignores."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(samples.ndim)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes((samples.T * 32767).round().astype("int16").tobytes())
    return file.getvalue() + _checksum(file.getvalue())


def _checksum(data: bytes | memoryview) -> bytes:
    return crc32(data).to_bytes(_CHECKSUM)


def _store(folder: Path, piece: Piece, data: bytes) -> None:
    """Whole or not at all, since the window may look for it at any moment."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{os.getpid()}.part"
    draft.write_bytes(data)
    draft.replace(folder / piece.file_name())


@cache
def _edition() -> str:
    """Changes with any recipe, instrument or score, so that a stale sound is never played."""
    here = Path(__file__).parent
    sources = [here / f"{name}.py" for name in ("synth", "looping", "crowds", "headroom", "studio")]
    sources += [
        *here.glob("sounds/*.py"),
        *here.glob("music/*.py"),
        *folders.shipped("assets", "music").glob("*.toml"),
    ]
    checksum = crc32(__version__.encode())
    for source in sorted(sources):
        with suppress(OSError):
            checksum = crc32(source.read_bytes(), checksum)
    return f"{checksum:08x}"
