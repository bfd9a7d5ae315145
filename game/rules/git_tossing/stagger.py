"""Where a surviving git goes: steps 5 and 6."""

from functools import partial

from game.engine.dice import Roll
from game.engine.events import Rolled
from game.engine.frozen import replace, shared
from game.engine.scripted import ScriptedTable
from game.rules.dogs.pack import NO_DOGS
from game.rules.geometry import INCH, Board, Point, moved, tape_measure
from game.rules.git_tossing.dogs import foresee_dog, outing, swing_at_blocker
from game.rules.git_tossing.events import CourseSet, GitBalked, GitLost, GitWalked, ShoutingEnded
from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.questions import Encourage, Shout, WhereToRun
from game.rules.git_tossing.rolls import offer_luck, scatter_roll, shout_roll, stagger_roll, total
from game.rules.git_tossing.state import Loss, State, TossTable
from game.rules.travel import Hazard, travel

_shouting_ended = shared(ShoutingEnded)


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
        if table.is_watched:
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
    loudest = _loudest(shouts)
    table.tell(_shouting_ended(loudest))
    return loudest


def walk(table: TossTable, git: int, end: Point) -> None:
    def meet(kind: Terrain) -> bool:
        table.tell(GitLost(git, Loss.PIT) if kind is Terrain.PIT else GitBalked(git))
        return True

    def arrive(to: Point) -> None:
        table.tell(GitWalked(git, to))

    hazards = [
        Hazard(obstacle.centre, obstacle.radius, partial(meet, obstacle.kind))
        for obstacle in table.state.obstacles
        if obstacle.kind is not Terrain.ROCKS
    ]
    start, board = table.state.position(git), table.state.board
    if table.state.pack.each:
        # A territory may reach over the edge, but there the crowd gets him first.
        trip, last = outing(table, git), _last_on_field(board, start, end)
        reached = trip.go(start, last, arrive, hazards)
        swing_at_blocker(trip.who)
        if reached and last != end:
            arrive(end)
    else:
        reached = travel(start, end, hazards, arrive)
    if reached and not board.holds(end):
        table.tell(GitLost(git, Loss.CROWD))


def foresee_walk(state: State, git: int, end: Point) -> tuple[Point, Loss | None, int]:
    """Where a walk would stop, whether the git would be lost, and what he would score, dogs aside."""
    if not state.obstacles and state.board.holds(end):  # the AI weighs hundreds of these
        return end, None, tape_measure(state.corner(state.gits[git].owner), end)
    trial = ScriptedTable(replace(state, pack=NO_DOGS) if state.pack.each else state)
    walk(trial, git, end)
    stop, loss = trial.told(GitWalked)[-1].to, trial.state.gits[git].loss
    return stop, loss, 0 if loss else tape_measure(state.corner(state.gits[git].owner), stop)


def average_score(state: State, git: int, end: Point) -> float:
    """Of a walk, allowing for the dogs that this state knows of."""
    stop, _, score = foresee_walk(state, git, end)
    if meeting := foresee_dog(state, state.position(git), stop):
        rim, chance = meeting
        return float(chance * tape_measure(state.corner(state.gits[git].owner), rim) + (1 - chance) * score)
    return score


def _last_on_field(board: Board, start: Point, end: Point) -> Point:
    edge = board.nearest(end)
    shares = [
        (edge[axis] - start[axis]) / (end[axis] - start[axis]) for axis in (0, 1) if edge[axis] != end[axis]
    ]
    share = min(shares, default=1)
    return board.nearest(
        Point(*(round(near + share * (far - near)) for near, far in zip(start, end, strict=True)))
    )


def _stagger(state: State, git: int) -> Roll:
    at = state.position(git)
    in_briar = any(obstacle.kind is Terrain.BRIAR and obstacle.covers(at) for obstacle in state.obstacles)
    return stagger_roll(state, git, in_briar)


def _open_to_shouting(stagger: Rolled, scatter: list[Rolled]) -> tuple[Shout, ...]:
    """No die is rolled a third time, so what luck has re-rolled stays as it is."""
    options = [Shout.KEEP]
    if stagger.fresh():
        options.append(Shout.DISTANCE)
    if all(map(Rolled.fresh, scatter)):
        options.append(Shout.DIRECTION)
    return tuple(options)


def _loudest(shouts: dict[int, Rolled]) -> int | None:
    top = max([rolled.total for rolled in shouts.values()])
    seats = [seat for seat, rolled in shouts.items() if rolled.total == top]
    return seats[0] if len(seats) == 1 else None
