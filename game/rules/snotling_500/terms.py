"""What the players agree before a race: the track, and how many wagons each brings."""

from collections.abc import Mapping, Sequence

from game.engine.frozen import frozen
from game.rules.dogs import DOGS
from game.rules.geometry import inches
from game.rules.setup import ROWDY, Unplayable, Variant, check_seats, rowdy
from game.rules.snotling_500 import stat_lines
from game.rules.snotling_500.track import NARROWEST_GAP, Track

PLAYERS = range(2, 7)
WAGONS_EACH = range(1, 4)
MOST_WAGONS = 10

WAGON, CREW = stat_lines.WAGON, stat_lines.CREW
"""The usual ones. Those in a race are its track's."""

VARIANTS = (
    Variant(
        "wagons",
        "Wagons",
        f"Race a team. The track takes {MOST_WAGONS} in all.",
        tuple(WAGONS_EACH[1:]),
        "{} each",
        off_label="1 each",
    ),
    DOGS,
    rowdy("Coast or pump like mad, with mud, ramps and shunts."),
)


@frozen
class Terms:
    players: int
    level: Track
    wagons_each: int
    dogs: int = 0
    rowdy: bool = False

    def __post_init__(self) -> None:
        check_seats("The Snotling 500", self.players, PLAYERS)
        if self.wagons_each not in WAGONS_EACH:
            raise Unplayable(f"A player races 1 to {WAGONS_EACH[-1]} wagons, not {self.wagons_each}.")
        if self.dogs not in (0, *DOGS.amounts):
            raise Unplayable(f"A player hides up to {DOGS.amounts[-1]} dogs, not {self.dogs}.")
        wagons = self.players * self.wagons_each
        if wagons > MOST_WAGONS:
            raise Unplayable(
                f"Too many wagons: {self.players} players with {self.wagons_each} each make {wagons},"
                f" and a race takes {MOST_WAGONS} at most."
            )
        if self.level.width < wagons * NARROWEST_GAP:
            raise Unplayable(
                f"The lanes are too narrow: a wagon needs {inches(NARROWEST_GAP)}, so a track"
                f" {inches(self.level.width)} wide takes {self.level.width // NARROWEST_GAP}, not {wagons}."
            )


def agree_terms(
    players: int, level: Track, variants: Mapping[str, int], entrants: Sequence[str] = ()
) -> Terms:
    is_rowdy = ROWDY in variants
    track = level if is_rowdy else level.classic()
    return Terms(players, track, variants.get("wagons", 1), variants.get(DOGS.name, 0), is_rowdy)
