"""What the level editor can do to a pit."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from game.engine.frozen import replace
from game.rules.kit import Dial, Kit, Piece, Placeable, Sheet, choice_dial, number_dial, setter
from game.rules.squigiators.pit import (
    NARROWEST,
    THICKEST_PILLAR,
    THINNEST_PILLAR,
    WIDEST,
    PillarEntry,
    PitFile,
    Shape,
)
from game.rules.squigiators.stat_lines import SPANS
from game.rules.stat_dials import stat_dials

PILLAR = Placeable(
    "pillar",
    "Pillar",
    'Squigs bounce off it. Keep it 2" clear of the wall and the rest.',
    (PillarEntry.diameter, PillarEntry.diameter),
    (THINNEST_PILLAR, THICKEST_PILLAR),
    is_round=True,
)


class PitKit(Kit[PitFile]):
    noun = "pit"

    def blank(self) -> PitFile:
        return PitFile("New pit")

    def placeables(self, written: PitFile) -> Sequence[Placeable]:
        return (PILLAR,)

    def sheets(self, written: PitFile) -> Sequence[Sheet]:
        pieces = tuple(Piece(PILLAR, it.x, it.y, it.diameter, it.diameter) for it in written.pillars)
        return (Sheet(written.across, written.across, written.shape, pieces),)

    def with_pieces(self, written: PitFile, sheet: int, pieces: Sequence[Piece]) -> PitFile:
        pillars = (PillarEntry(round(it.x, 3), round(it.y, 3), round(it.width, 3)) for it in pieces)
        return replace(written, pillars=tuple(pillars))

    def dials(self, written: PitFile, sheet: int) -> Sequence[Dial[PitFile]]:
        return (
            choice_dial("Shape", written.shape, get_args(Shape), setter(written, "shape")),
            number_dial(
                "Across", written.across, (NARROWEST, WIDEST), partial(_resized, written), 2, '{:g}"'
            ),
            *stat_dials(written, "squig", SPANS, "Squig"),
            *stat_dials(written, "boss", SPANS, "Big Boss"),
        )


def _resized(written: PitFile, across: float) -> PitFile:
    """A pit grows from its middle, so that a pattern of pillars stays there."""
    shift = (across - written.across) / 2
    pillars = (replace(it, x=round(it.x + shift, 3), y=round(it.y + shift, 3)) for it in written.pillars)
    return replace(written, across=across, pillars=tuple(pillars))
