"""What the level editor can do to a track."""

from collections.abc import Sequence
from typing import get_args

from game.engine.frozen import replace
from game.rules.geometry import INCH
from game.rules.kit import Dial, Kit, Piece, Placeable, Sheet, choice_dial, number_dial, setter
from game.rules.snotling_500.stat_lines import CREW_SPANS, WAGON_SPANS
from game.rules.snotling_500.terrain import MUD_DIAMETERS, RAMP_LENGTH, RAMP_WIDTHS, MudEntry, RampEntry
from game.rules.snotling_500.track import (
    DIAMETERS,
    LENGTHS,
    WIDTHS,
    Clutter,
    Ground,
    ObstacleEntry,
    TrackFile,
)
from game.rules.stat_dials import stat_dials

_RUN_UP = RAMP_LENGTH / INCH

OBSTACLES = {
    kind: Placeable(kind.value, label, blurb, (across, across), DIAMETERS, is_round=True, layer=2)
    for kind, label, blurb, across in (
        (Clutter.ROCK, "Rock", "Solid. A wagon that meets it crashes.", 2),
        (Clutter.BUSH, "Bush", "As solid as a rock, and greener.", 2),
        (Clutter.DEAD_DWARF, "Dead dwarf", "As solid as a rock, and as stubborn.", 2.4),
    )
}
MUD = Placeable(
    "mud", "Mud", "Rowdy rules only: an inch of it costs two.", (5, 5), MUD_DIAMETERS, is_round=True
)
RAMP = Placeable(
    "ramp", "Ramp", 'Rowdy rules only: a jump of up to 5".', (_RUN_UP, 3), depths=RAMP_WIDTHS, layer=1
)


class TrackKit(Kit[TrackFile]):
    noun = "track"

    def blank(self) -> TrackFile:
        return TrackFile("New track")

    def placeables(self, written: TrackFile) -> Sequence[Placeable]:
        return (*OBSTACLES.values(), MUD, RAMP)

    def sheets(self, written: TrackFile) -> Sequence[Sheet]:
        pieces = (
            *(Piece(OBSTACLES[it.kind], it.x, it.y, it.diameter, it.diameter) for it in written.obstacles),
            *(Piece(MUD, it.x, it.y, it.diameter, it.diameter) for it in written.mud),
            # A file places a ramp by its lip.
            *(Piece(RAMP, it.x - _RUN_UP / 2, it.y, _RUN_UP, it.width) for it in written.ramps),
        )
        return (Sheet(written.length, written.width, written.ground, pieces),)

    def with_pieces(self, written: TrackFile, sheet: int, pieces: Sequence[Piece]) -> TrackFile:
        obstacles, mud, ramps = [], [], []
        for piece in pieces:
            x, y, across = round(piece.x, 3), round(piece.y, 3), round(piece.width, 3)
            if piece.kind == RAMP:
                ramps.append(RampEntry(round(piece.x + _RUN_UP / 2, 3), y, round(piece.depth, 3)))
            elif piece.kind == MUD:
                mud.append(MudEntry(x, y, across))
            else:
                obstacles.append(ObstacleEntry(Clutter(piece.kind.name), x, y, across))
        return replace(written, obstacles=tuple(obstacles), mud=tuple(mud), ramps=tuple(ramps))

    def dials(self, written: TrackFile, sheet: int) -> Sequence[Dial[TrackFile]]:
        return (
            number_dial("Length", written.length, LENGTHS, setter(written, "length"), 6, '{:g}"'),
            number_dial("Width", written.width, WIDTHS, setter(written, "width"), 2, '{:g}"'),
            choice_dial("Ground", written.ground, get_args(Ground), setter(written, "ground")),
            *stat_dials(written, "wagon", WAGON_SPANS, "Wagon"),
            *stat_dials(written, "crew", CREW_SPANS, "Crew"),
        )

    def piece_dials(self, written: TrackFile, piece: Piece) -> Sequence[Dial[Piece]]:
        if piece.kind in (MUD, RAMP):
            return ()
        kind = Clutter(piece.kind.name)
        return (choice_dial("Kind", kind, tuple(Clutter), lambda new: replace(piece, kind=OBSTACLES[new])),)
