"""Whether a level that is sound in itself can seat a match."""

from game.match.minigame import Minigame
from game.rules.setup import Level, Unplayable


def caveats(game: Minigame, level: Level) -> list[Unplayable]:
    """The reasons of `misfits`, without their numbers of players."""
    return list(misfits(game, level).values())


def misfits(game: Minigame, level: Level) -> dict[int, Unplayable]:
    """Why each number of players that does not fit does not. If none fits, the first reason is raised."""
    counts, reasons = game.seat_counts(level), {}
    for players in counts:
        try:
            game.agree_terms(players, level, {}, game.entrants_for(players, (), level))
        except Unplayable as reason:
            reasons[players] = reason
    if len(reasons) == len(counts):
        raise reasons[counts[0]]
    return reasons
