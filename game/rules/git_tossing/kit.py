"""What the level editor can do to a tossing field."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any, get_args

from game.engine.frozen import replace
from game.rules.git_tossing.field import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    FieldFile,
    Ground,
    ObstacleEntry,
    Terrain,
)
from game.rules.git_tossing.stats import RANGES
from game.rules.kit import Dial, Kit, Piece, Placeable, Sheet, choice_dial, number_dial, setter

_MM = 25.4
_DIAMETERS = (20, 40)
_WIDTHS = (_DIAMETERS[0] / _MM, _DIAMETERS[1] / _MM)
_PLACEABLES = {
    kind: Placeable(kind.value, label, blurb, (_WIDTHS[1], _WIDTHS[1]), _WIDTHS, is_round=True)
    for kind, label, blurb in (
        (Terrain.ROCKS, "Rocks", "A git who lands here is hit 1 Strength harder."),
        (Terrain.PIT, "Pit", "A git who lands or walks here is lost, and scores 0."),
        (Terrain.BRIAR, "Briars", "Blocks a walk. A git who lands here runs further."),
    )
}
_LABELS = {"weapon_skill": "Skill v. dogs", "strength": "Strength v. dogs"}
"""A git fights nobody else."""


class FieldKit(Kit[FieldFile]):
    noun = "field"

    def blank(self) -> FieldFile:
        return FieldFile("My field")

    def placeables(self, written: FieldFile) -> Sequence[Placeable]:
        return tuple(_PLACEABLES.values())

    def sheets(self, written: FieldFile) -> Sequence[Sheet]:
        pieces = tuple(
            Piece(_PLACEABLES[each.kind], each.x, each.y, each.diameter_mm / _MM, each.diameter_mm / _MM)
            for each in written.obstacles
        )
        return (Sheet(written.width, written.depth, written.ground, pieces),)

    def with_pieces(self, written: FieldFile, sheet: int, pieces: Sequence[Piece]) -> FieldFile:
        obstacles = tuple(
            ObstacleEntry(Terrain(each.kind.name), round(each.x, 3), round(each.y, 3), _diameter(each))
            for each in pieces
        )
        return replace(written, obstacles=obstacles)

    def dials(self, written: FieldFile, sheet: int) -> Sequence[Dial[FieldFile]]:
        sides = (SHORTEST_SIDE, LONGEST_SIDE)
        return (
            number_dial("Width", written.width, sides, setter(written, "width"), form='{:g}"'),
            number_dial("Depth", written.depth, sides, setter(written, "depth"), form='{:g}"'),
            choice_dial("Ground", written.ground, get_args(Ground), setter(written, "ground")),
            *(dial for who in ("ogre", "git", "dwarf") for dial in _stat_dials(written, who)),
        )

    def piece_dials(self, written: FieldFile, piece: Piece) -> Sequence[Dial[Piece]]:
        def resized(diameter: float) -> Piece:
            return replace(piece, width=diameter / _MM, depth=diameter / _MM)

        def changed(kind: Terrain) -> Piece:
            return replace(piece, kind=_PLACEABLES[kind])

        return (
            choice_dial("Kind", Terrain(piece.kind.name), tuple(Terrain), changed),
            number_dial("Across", round(_diameter(piece)), _DIAMETERS, resized, form="{:g} mm"),
        )


def _diameter(piece: Piece) -> float:
    return round(piece.width * _MM, 3)


def _stat_dials(written: FieldFile, who: str) -> Iterator[Dial[FieldFile]]:
    line = getattr(written, who)
    for key in (field.name for field in fields(line) if field.name != "name"):

        def change(value: Any, key: str = key) -> FieldFile:
            return setter(written, who)(setter(line, key)(value))

        label = key.title() if who == "ogre" else _LABELS.get(key, key.title())
        if key in RANGES:
            dial = number_dial(label, getattr(line, key), RANGES[key], change)
        else:
            dial = choice_dial(label, getattr(line, key), (False, True), change)
        yield dial._replace(page=who.title())
