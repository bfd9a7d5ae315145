"""What the level editor can place on a table. A team's stat lines are left to the file, and kept."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import get_args

from game.engine.frozen import replace
from game.rules.dog_bowl.blocks import BlockKind
from game.rules.dog_bowl.own_teams import MOST_PLAYERS, PlayerEntry, TeamEntry
from game.rules.dog_bowl.profiles import DEFAULT_TEAM, TEAMS, Kind
from game.rules.dog_bowl.yard import SIDE, THINNEST_BLOCK, BlockEntry, Ground, YardFile
from game.rules.geometry import INCH
from game.rules.kit import Dial, Kit, Piece, Placeable, Sheet, choice_dial, setter
from game.rules.spelling import folded

_SIZES = (THINNEST_BLOCK / INCH, SIDE / INCH)
PLACEABLES: dict[BlockKind, Placeable] = {
    "wall": Placeable(
        "wall", "Wall", "Stops moves and sight. Only a lob goes over.", (1, 5), _SIZES, _SIZES, layer=1
    ),
    "crate": Placeable(
        "crate", "Crate", "Stops moves, and covers a model touching it.", (2, 2), _SIZES, _SIZES
    ),
}
_TEAM_PAGES = 5
_NOBODY = "nobody"


class YardKit(Kit[YardFile]):
    noun = "table"

    def blank(self) -> YardFile:
        return YardFile("New table", twinned=True, blocks=(BlockEntry("wall", 13, 21, 1, 6),))

    def placeables(self, written: YardFile) -> Sequence[Placeable]:
        return tuple(PLACEABLES.values())

    def sheets(self, written: YardFile) -> Sequence[Sheet]:
        return (Sheet(SIDE / INCH, SIDE / INCH, written.ground, tuple(map(_piece, written.blocks))),)

    def with_pieces(self, written: YardFile, sheet: int, pieces: Sequence[Piece]) -> YardFile:
        return replace(written, blocks=tuple(map(_entry, pieces)))

    def dials(self, written: YardFile, sheet: int) -> Sequence[Dial[YardFile]]:
        return [
            choice_dial("Ground", written.ground, get_args(Ground), setter(written, "ground")),
            choice_dial("Twinned", written.twinned, (False, True), setter(written, "twinned")),
            Dial("Own teams", str(len(written.teams)), partial(_step_teams, written)),
            *(
                dial
                for team in range(len(written.teams[:_TEAM_PAGES]))
                for dial in _team_dials(written, team)
            ),
        ]

    def piece_dials(self, written: YardFile, piece: Piece) -> Sequence[Dial[Piece]]:
        turned = replace(piece, width=piece.depth, depth=piece.width)
        lie = "Square" if piece.width == piece.depth else "Across" if piece.width > piece.depth else "Down"
        return [
            choice_dial("Kind", piece.kind.name, [*PLACEABLES], lambda k: replace(piece, kind=PLACEABLES[k])),
            Dial("Lies", lie, lambda way: turned),
        ]


def _piece(entry: BlockEntry) -> Piece:
    x, y = entry.x + entry.width / 2, entry.y + entry.depth / 2
    return Piece(PLACEABLES[entry.kind], x, y, entry.width, entry.depth)


def _entry(piece: Piece) -> BlockEntry:
    lengths = (piece.x - piece.width / 2, piece.y - piece.depth / 2, piece.width, piece.depth)
    return BlockEntry("wall" if piece.kind.name == "wall" else "crate", *(round(n, 3) for n in lengths))


def _step_teams(written: YardFile, way: int) -> YardFile:
    if way < 0:
        return replace(written, teams=written.teams[:-1])
    if len(written.teams) >= _TEAM_PAGES:
        return written
    taken = {folded(team.name) for team in written.teams}
    name = next(name for n in count(len(written.teams) + 1) if folded(name := f"Team {n}") not in taken)
    players = tuple(PlayerEntry(member.kind) for member in TEAMS[DEFAULT_TEAM].members)
    return replace(written, teams=(*written.teams, TeamEntry(name, players)))


def _team_dials(written: YardFile, team: int) -> Iterator[Dial[YardFile]]:
    """Only the last player can be dropped, so that nobody changes place under the pointer."""
    players = written.teams[team].players
    for place in range(min(len(players) + 1, MOST_PLAYERS)):
        player = players[place] if place < len(players) else None
        choices = [*Kind, *[_NOBODY] * (place >= max(1, len(players) - 1))]
        label = (player and player.name) or f"Player {place + 1}"
        change = partial(_with_figure, written, team, place)
        dial = choice_dial(label, player.figure if player else _NOBODY, choices, change)
        yield dial._replace(value=dial.value.replace("Tag", "TAG"), page=f"Team {team + 1}")


def _with_figure(written: YardFile, team: int, place: int, figure: str) -> YardFile:
    teams, players = list(written.teams), list(written.teams[team].players)
    if figure == _NOBODY:
        del players[place:]
    elif place < len(players):
        players[place] = replace(players[place], figure=Kind(figure))
    else:
        players.append(PlayerEntry(Kind(figure)))
    teams[team] = replace(teams[team], players=tuple(players))
    return replace(written, teams=tuple(teams))
