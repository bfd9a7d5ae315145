"""What the level editor can do to the lists. Nothing is placed on them, so it is all dials."""

from collections.abc import Iterator, Sequence
from typing import get_args

from game.engine.frozen import replace
from game.rules.geometry import INCH
from game.rules.joustin.lists import (
    BOAR_BASE,
    FURTHEST,
    MOST_ORCS,
    NEAREST,
    STAT_KEYS,
    Ground,
    ListsFile,
    OrcEntry,
)
from game.rules.joustin.orcs import RANKS, STAT_RANGE, Rank
from game.rules.kit import Dial, Kit, Piece, Placeable, Sheet, choice_dial, number_dial, setter
from game.rules.spelling import folded

RUN_OFF = 3
"""Inches of the sheet beyond the middle of each boar."""
DEPTH = 13
ORC_PAGES = 4
"""The rest are brought to the front by the dial for the left rider."""

_NAMES = tuple(
    first + last
    for last in ("gut", "tusk", "jaw", "snout", "fist")
    for first in ("Rot", "Iron", "Mud", "Grim", "Bog")
)
_BREEDS = {"savage-" * savage + rank: (rank, savage) for savage in (False, True) for rank in Rank}


class ListsKit(Kit[ListsFile]):
    noun = "tiltyard"

    def blank(self) -> ListsFile:
        return ListsFile("My tiltyard")

    def placeables(self, written: ListsFile) -> Sequence[Placeable]:
        return ()

    def sheets(self, written: ListsFile) -> Sequence[Sheet]:
        return (Sheet(written.apart + BOAR_BASE / INCH + 2 * RUN_OFF, DEPTH, written.ground),)

    def with_pieces(self, written: ListsFile, sheet: int, pieces: Sequence[Piece]) -> ListsFile:
        return written

    def dials(self, written: ListsFile, sheet: int) -> Sequence[Dial[ListsFile]]:
        orcs = written.orcs

        def mustered(count: int) -> ListsFile:
            return replace(written, orcs=(*orcs, OrcEntry(_spare_names(orcs)[0]))[:count])

        dials = [
            number_dial("Apart", written.apart, (NEAREST, FURTHEST), setter(written, "apart"), form='{:g}"'),
            choice_dial("Ground", written.ground, get_args(Ground), setter(written, "ground")),
            number_dial("Own Orcs", len(orcs), (0, MOST_ORCS), mustered),
        ]
        if len(orcs) > 1:
            dials.append(
                Dial("Left rider", orcs[0].name, lambda way: replace(written, orcs=orcs[way:] + orcs[:way]))
            )
        for number in range(min(len(orcs), ORC_PAGES)):
            dials += [dial._replace(page=f"Orc {number + 1}") for dial in _orc_dials(written, number)]
        return dials


def _spare_names(orcs: Sequence[OrcEntry]) -> list[str]:
    taken = {folded(orc.name) for orc in orcs}
    return [name for name in _NAMES if folded(name) not in taken] or [_NAMES[0]]


def _orc_dials(written: ListsFile, number: int) -> Iterator[Dial[ListsFile]]:
    orc, before, after = written.orcs[number], written.orcs[:number], written.orcs[number + 1 :]

    def swapped(other: OrcEntry) -> ListsFile:
        return replace(written, orcs=(*before, other, *after))

    def bred(breed: str) -> ListsFile:
        rank, savage = _BREEDS[breed]
        return swapped(replace(orc, rank=rank, savage=savage))

    names = choice_dial(
        "Name", orc.name, _spare_names(before + after), lambda name: swapped(replace(orc, name=name))
    )
    yield names._replace(value=orc.name)
    yield choice_dial("Rank", "savage-" * orc.savage + orc.rank, tuple(_BREEDS), bred)
    for key, figure, usual in zip(STAT_KEYS, orc.stats, RANKS[orc.rank].stats, strict=True):

        def trained(value: int, key: str = key, usual: int = usual) -> ListsFile:
            return swapped(setter(orc, key)(None if value == usual else value))

        yield number_dial(
            key.replace("_", " ").capitalize(), figure, (STAT_RANGE[0], STAT_RANGE[-1]), trained
        )
