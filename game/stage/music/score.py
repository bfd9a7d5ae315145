"""Reading a tune from `assets/music`. docs/sound.md describes the notation."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from game.folders import shipped

HOLD, REST = "-", "."
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
_SOFT = 0.55


class ScoreError(ValueError):
    pass


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    chords: str
    melody: str


class Player(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    decibels: float
    figure: str = ""
    """Repeated under the chords. With none, he plays the melody."""
    lowest: str = "C3"
    """A figure's roots and chords lie in the octave above this."""
    octave: int = 0
    pan: float = 0
    rounds: tuple[int, ...] = ()
    """The places in the form where he plays, from 1. With none, all of them."""


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    tempo: float
    beats: int
    """To the bar."""
    steps: int
    """To the beat."""
    form: str
    parts: dict[str, Part]
    band: tuple[Player, ...]
    swing: float = 0
    """How late every second step falls, as a share of a step."""
    room: float = 0.2
    """How much the place echoes."""

    @property
    def bar(self) -> int:
        return self.beats * self.steps

    def length(self) -> int:
        """In steps."""
        return sum(len(_steps(self.parts[name].melody, self.bar)) for name in self.form.split())

    def time_of(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 60 / self.tempo / self.steps


class Note(NamedTuple):
    step: int
    steps: int
    key: int
    """In semitones, with middle C at 60."""
    force: float = 1


def read_score(name: str) -> Score:
    return msgspec.convert(
        tomllib.loads(shipped("assets", "music", f"{name}.toml").read_text("utf-8")), Score
    )


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def key_of(word: str) -> int:
    if not (found := re.fullmatch(r"([A-G])([#b]?)(\d)", word)):
        raise ScoreError(f"{word!r} is not a note")
    return _LETTERS[found[1]] + _ACCIDENTALS[found[2]] + 12 * (int(found[3]) + 1)


def harmony(score: Score, part: Part) -> list[tuple[int, ...]]:
    """The chord at each step, root first. The chords of a bar share it equally."""
    bars = [[_chord(word) for word in bar.split()] for bar in part.chords.split("|")]
    if not all(bars) or len(bars) * score.bar != len(_steps(part.melody, score.bar)):
        raise ScoreError(f"{part.chords!r} is not a chord or more for each bar of the melody")
    return [bar[step * len(bar) // score.bar] for bar in bars for step in range(score.bar)]


def notes(score: Score, player: Player) -> Iterator[Note]:
    """All that he plays, once through the form."""
    parts = [score.parts[name] for name in score.form.split()]
    chords = [chord for part in parts for chord in harmony(score, part)]
    start = 0
    for number, part in enumerate(parts, start=1):
        words = melody = _steps(part.melody, score.bar)
        if player.figure:
            figure = _steps(player.figure, score.bar)
            words = [figure[step % len(figure)] for step in range(len(melody))]
        if number in (player.rounds or (number,)):
            for place, steps, word in _held(words):
                step = start + place
                if player.figure:
                    coming = chords[(step + steps) % len(chords)]
                    keys = _voiced(word, chords[step], coming, key_of(player.lowest))
                else:
                    keys = [key_of(word)]
                force = (_SOFT if word == "o" else 1) / len(keys) ** 0.5
                yield from (Note(step, steps, key + 12 * player.octave, force) for key in keys)
        start += len(melody)


def _steps(line: str, bar: int) -> list[str]:
    bars = [each.split() for each in line.split("|")]
    for words in bars:
        if len(words) != bar:
            raise ScoreError(f"the bar {' '.join(words)!r} has {len(words)} steps, not {bar}")
    return [word for words in bars for word in words]


def _held(words: list[str]) -> Iterator[tuple[int, int, str]]:
    """Where each note starts, for how many steps it lasts, and how it is written."""
    for place, word in enumerate(words):
        if word not in (HOLD, REST):
            end = next((each for each in range(place + 1, len(words)) if words[each] != HOLD), len(words))
            yield place, end - place, word


def _chord(word: str) -> tuple[int, ...]:
    found = re.fullmatch(r"([A-G])([#b]?)(.*)", word)
    if not found or found[3] not in _CHORDS:
        raise ScoreError(f"{word!r} is not a chord")
    return tuple(_LETTERS[found[1]] + _ACCIDENTALS[found[2]] + each for each in _CHORDS[found[3]])


def _voiced(word: str, chord: tuple[int, ...], coming: tuple[int, ...], lowest: int) -> list[int]:
    def folded(tone: int) -> int:
        return lowest + (tone - lowest) % 12

    root = folded(chord[0])
    match word:
        case "x" | "o":
            return [lowest]
        case "c":
            return [folded(tone) for tone in chord]
        case "1" | "3" | "5":
            return [root + chord[int(word) // 2] - chord[0]]
        case "8":
            return [root + 12]
        case ">":
            return [folded(coming[0]) - 1]
    raise ScoreError(f"{word!r} means nothing in a figure")
