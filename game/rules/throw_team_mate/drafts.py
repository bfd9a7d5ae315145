"""Changes that the editor makes to a whole level: a fresh plan, and from match to puzzle and back."""

from game.engine.frozen import replace
from game.rules.setup import Unplayable
from game.rules.throw_team_mate.best_plan import best_plan
from game.rules.throw_team_mate.level import DRIVES, is_set_out
from game.rules.throw_team_mate.level_file import AreaKeys, FixtureFile, OrderKeys, PlayerKeys
from game.rules.throw_team_mate.pitch import END_ZONE, WIDTH, Square

_MARKED = AreaKeys(Square(END_ZONE - 8, 1), Square(END_ZONE - 1, WIDTH - 2))
_FIRST_GUESS = (OrderKeys("throw", 1, (), 2, Square(END_ZONE - 6, WIDTH // 2)),)
"""It is a plan that makes a file a puzzle, so one is needed even while no throw can score."""


def with_best_plan(puzzle: FixtureFile) -> FixtureFile:
    """Unchanged if none is found. The hint goes with the plan that it told of."""
    try:
        lineup = puzzle.drives[0].lineup(puzzle.kinds())
    except Unplayable:
        return puzzle
    found = best_plan(lineup.drive(puzzle.rerolls > 0, is_puzzle=True)) if is_set_out(lineup) else None
    plan = tuple(map(OrderKeys.of, found or ()))
    return replace(puzzle, plan=plan, hint="") if plan and plan != puzzle.plan else puzzle


def as_puzzle(match: FixtureFile, sheet: int) -> FixtureFile:
    """That drive alone, with its defenders spread over the marked squares."""
    drive = match.drives[sheet]
    taken = {drive.ball, *(each.at for each in drive.attackers)}
    free = sorted({square for area in drive.marked for square in area.squares()} - taken)
    spread = free[:: max(1, len(free) // max(1, len(drive.defenders)))]
    defenders = tuple(replace(each, at=at) for each, at in zip(drive.defenders, spread, strict=False))
    drive = replace(drive, defenders=defenders, marked=())
    return with_best_plan(replace(match, drives=(drive,), plan=_FIRST_GUESS))


def as_match(puzzle: FixtureFile) -> FixtureFile:
    """Its drive three times over, with the defenders back in the dugout."""
    drive = puzzle.drives[0]
    roster = tuple(replace(each, at=None, prone=False) for each in drive.defenders)
    drive = replace(drive, defenders=roster or (PlayerKeys("lineman"),), marked=(_MARKED,))
    return replace(puzzle, drives=(drive,) * DRIVES, plan=(), hint="", rerolls=0)
