"""A Rowdy toss: the technique, the flight on the wind, and the skid."""

from game.rules.geometry import INCH, Board, Point, distance, heading, tape_measure, towards
from game.rules.git_tossing.dogs import after_toss, flush_out_dogs
from game.rules.git_tossing.events import GitDied, GitLanded, GitLost
from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.landing import come_round, score_toss, touch_down
from game.rules.git_tossing.questions import Flight
from game.rules.git_tossing.rolls import passes, range_roll, total
from game.rules.git_tossing.rowdy.events import GitBowled, GitDrifted, TechniqueUsed
from game.rules.git_tossing.rowdy.questions import ChooseTechnique, PointCannon, Skid
from game.rules.git_tossing.rowdy.techniques import (
    HANDLING,
    carried,
    fuse_roll,
    has_technique,
    powder_roll,
    roll_wind,
)
from game.rules.git_tossing.state import Loss, State, Technique, TossTable
from game.rules.git_tossing.toss import aim_within, toss

CROWD_DEPTH = 3 * INCH
"""No git flies further than this past the rope before somebody catches him."""


def rowdy_toss(table: TossTable) -> None:
    if len(table.state.gits) % len(table.state.order) == 0:
        roll_wind(table)
    toss(table, launch)


def launch(table: TossTable, seat: int, git: int) -> None:
    max_range = total(table, range_roll(table.state, seat)) * INCH
    technique = None
    if has_technique(table.state, seat):
        technique = table.ask(ChooseTechnique(seat, (None, *Technique), max_range))
    if technique:
        table.tell(TechniqueUsed(git, technique))
    aimed = fire(table, seat, git) if technique is Technique.CANNON else aim_within(table, git, max_range)
    if aimed is None:
        return
    state, corner = table.state, table.state.corner(seat)
    spot = _caught(state.board, corner, carried(corner, aimed, state.wind, technique))
    if HANDLING[technique].sail:
        table.tell(GitDrifted(git, aimed, spot))
    table.measure(Flight(git, corner, spot, heavy=state.terms.git.weight > 0))
    come_down(table, git, spot)
    after_toss(table)


def fire(table: TossTable, seat: int, git: int) -> Point | None:
    """Where the cannon sends him, or None if it sends him everywhere."""
    corner = table.state.corner(seat)
    mark = table.ask(PointCannon(seat, table.state.board, corner))
    if not passes(table, fuse_roll(seat)):
        table.tell(GitLost(git, Loss.PIECES))
        return None
    return towards(corner, mark, total(table, powder_roll(table.state, seat)) * INCH)


def come_down(table: TossTable, git: int, spot: Point) -> None:
    technique = table.state.gits[git].technique
    if not table.state.board.holds(spot):
        table.tell(GitLanded(git, spot, "ground"))
        table.tell(GitLost(git, Loss.CROWD))
        return
    on = touch_down(table, git, spot)
    if on in ("ground", "git") and HANDLING[technique].skid:
        skid(table, git, HANDLING[technique].skid)
    if table.state.gits[git].loss:
        return
    if technique is Technique.CANNON:
        flush_out_dogs(table, git)
        table.tell(GitDied(git))
    else:
        # Wings let him down as gently as another git would.
        come_round(table, git, "git" if technique is Technique.WINGS else on)
    score_toss(table, git)


def skid(table: TossTable, git: int, length: int) -> None:
    state, start = table.state, table.state.position(git)
    way = round(heading(state.corner(state.gits[git].owner), start), 2)
    others = tuple((other, each.at) for other, each in enumerate(state.gits) if each.at and other != git)
    skidded = table.measure(Skid(git, start, way, length, others, state.obstacles, state.board))
    # His own fate comes last, since it may end the toss.
    for slid, path in reversed(skidded.slides):
        if loss := _loss_at(state, path[-1]):
            table.tell(GitLost(slid, loss))
        elif slid != git:
            table.tell(GitBowled(slid, tape_measure(state.corner(state.gits[slid].owner), path[-1])))


def _loss_at(state: State, at: Point) -> Loss | None:
    if not state.board.holds(at):
        return Loss.CROWD
    return Loss.PIT if any(each.kind is Terrain.PIT and each.covers(at) for each in state.obstacles) else None


def _caught(board: Board, corner: Point, spot: Point) -> Point:
    while not board.holds(spot, -CROWD_DEPTH):
        spot = towards(corner, spot, distance(corner, spot) - INCH)
    return spot
