"""Where a surviving git goes: steps 5 and 6."""

from functools import partial

from game.engine.dice import Roll
from game.engine.events import Rolled
from game.engine.scripted import ScriptedTable
from game.rules.geometry import INCH, Point, moved, tape_measure
from game.rules.git_tossing.events import CourseSet, GitBalked, GitLost, GitWalked, ShoutingEnded
from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.questions import Encourage, Shout, WhereToRun
from game.rules.git_tossing.rolls import offer_luck, scatter_roll, shout_roll, stagger_roll, total
from game.rules.git_tossing.state import Loss, State, TossTable
from game.rules.travel import Hazard, travel


def obey(table: TossTable, git: int) -> None:
    reach = total(table, _stagger(table.state, git)) * INCH
    walk(
        table, git, table.ask(WhereToRun(table.state.gits[git].owner, git, table.state.position(git), reach))
    )


def encourage(table: TossTable, git: int) -> None:
    """Roll a dazed git's course, let the loudest Ogre change it, and send him off."""
    state, start = table.state, table.state.position(git)
    seat = state.gits[git].owner

    def show_course() -> int:
        # A wilful git's scatter die is placed, not rolled, until somebody shouts it loose.
        heading = scatter[0].total if scatter else state.board.heading_to_nearest_edge(start)
        table.tell(CourseSet(git, heading, stagger.total * INCH))
        return heading

    stagger = table.roll(_stagger(state, git))
    scatter = [] if state.terms.git.wilful else [table.roll(scatter_roll(state, git))]
    heading = show_course()
    while lucky := offer_luck(table, seat, [stagger, *scatter]):
        stagger, *scatter = lucky
        heading = show_course()

    loudest = shout(table, seat)
    if loudest is not None:
        match table.ask(Encourage(loudest, _open_to_shouting(stagger, scatter), git, stagger, heading)):
            case Shout.DISTANCE:
                stagger = table.reroll(stagger, stagger.fresh())
                heading = show_course()
            case Shout.DIRECTION:
                scatter = [table.reroll(scatter[0], [0]) if scatter else table.roll(scatter_roll(state, git))]
                heading = show_course()
    walk(table, git, moved(start, heading, stagger.total * INCH))


def shout(table: TossTable, thrower: int) -> int | None:
    """The seat that shouts loudest, or None if that is tied."""
    seats = table.state.clockwise_from(thrower)
    shouts = {seat: table.roll(shout_roll(table.state, seat)) for seat in seats}
    lucky = [seat for seat in seats if table.state.ogres[seat].luck]
    # Each lucky Ogre has one go, which lasts until he is loudest or lets his dice stand.
    while outshouted := [seat for seat in lucky if seat != _loudest(shouts)]:
        seat = outshouted[0]
        lucky.remove(seat)
        while seat != _loudest(shouts) and (again := offer_luck(table, seat, [shouts[seat]])):
            [shouts[seat]] = again
    table.tell(ShoutingEnded(_loudest(shouts)))
    return _loudest(shouts)


def walk(table: TossTable, git: int, end: Point) -> None:
    def meet(kind: Terrain) -> bool:
        table.tell(GitLost(git, Loss.PIT) if kind is Terrain.PIT else GitBalked(git))
        return True

    hazards = [
        Hazard(obstacle.centre, obstacle.radius, partial(meet, obstacle.kind))
        for obstacle in table.state.obstacles
        if obstacle.kind is not Terrain.ROCKS
    ]
    reached = travel(table.state.position(git), end, hazards, lambda to: table.tell(GitWalked(git, to)))
    if reached and not table.state.board.holds(end):
        table.tell(GitLost(git, Loss.CROWD))


def foresee_walk(state: State, git: int, end: Point) -> tuple[Point, Loss | None, int]:
    """Where a walk would stop, whether the git would be lost, and what he would score."""
    trial = ScriptedTable(state)
    walk(trial, git, end)
    stop, loss = trial.told(GitWalked)[-1].to, trial.state.gits[git].loss
    return stop, loss, 0 if loss else tape_measure(state.corner(state.gits[git].owner), stop)


def _stagger(state: State, git: int) -> Roll:
    at = state.position(git)
    in_briar = any(obstacle.kind is Terrain.BRIAR and obstacle.covers(at) for obstacle in state.obstacles)
    return stagger_roll(state, git, in_briar)


def _open_to_shouting(stagger: Rolled, scatter: list[Rolled]) -> tuple[Shout, ...]:
    """No die is rolled a third time, so what luck has re-rolled stays as it is."""
    is_open = {
        Shout.KEEP: True,
        Shout.DISTANCE: bool(stagger.fresh()),
        Shout.DIRECTION: all(rolled.fresh() for rolled in scatter),
    }
    return tuple(option for option in Shout if is_open[option])


def _loudest(shouts: dict[int, Rolled]) -> int | None:
    top = max(rolled.total for rolled in shouts.values())
    seats = [seat for seat, rolled in shouts.items() if rolled.total == top]
    return seats[0] if len(seats) == 1 else None
