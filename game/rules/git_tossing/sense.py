"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from game.engine.events import Event, MatchEnded, Rolled, StepEnded
from game.rules.geometry import INCH, Point
from game.rules.git_tossing import events as told
from game.rules.git_tossing.field import LONGEST_SIDE, placing_refusal
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import Loss, State
from game.rules.git_tossing.terms import ROUNDS

LONGEST_FLIGHT_MS = 10_000
FURTHEST_STRAY = 12 * INCH
LONGEST_LENGTH = 4 * LONGEST_SIDE * INCH
MOST_LUCK = 12


def makes_sense(state: State, event: Event) -> bool:
    is_between_tosses = all(git.score is not None for git in state.gits)
    match event:
        case Rolled(roll=roll):
            return roll.purpose in tuple(Purpose) and roll.figure in (None, *range(len(state.gits)))
        case StepEnded():
            return is_between_tosses
        case MatchEnded():
            return bool(state.gits) and not state.order
        case told.ContestBegan():
            return (
                not state.order
                and event.number == state.contest + 1
                and len(event.kept) == len(state.ogres)
                and not any(placing_refusal(state.board, (), obstacle) for obstacle in event.obstacles)
            )
        case told.ObstaclePlaced():
            return not placing_refusal(state.board, (), event.obstacle)
        case told.CornerTaken():
            taken = [ogre.corner for ogre in state.ogres]
            is_free = event.corner in range(len(state.board.corners())) and event.corner not in taken
            return is_free and state.contest > 0 and taken[event.seat] is None
        case told.Stocked(luck=luck) | told.LuckSpent(luck_left=luck):
            return 0 <= luck <= MOST_LUCK
        case told.OrderSet():
            cornered = [seat for seat in state.seats if state.ogres[seat].corner is not None]
            return not state.gits and sorted(event.order) == cornered == list(state.seats)
        case told.TossBegan():
            return (
                is_between_tosses
                and state.pack.is_placed
                and event.seat in state.order
                and event.git == len(state.gits)
                and event.round == ROUNDS + 1 - state.tosses_left(event.seat) <= ROUNDS
            )
        case told.ShoutingEnded():
            return not is_between_tosses and event.loudest in (None, *state.seats)
        case told.GitLost(loss=Loss.SQUASHED):
            return not is_between_tosses and event.git in state.squashable()
        case told.ContestEnded():
            return (
                is_between_tosses
                and len(event.wins) == len(state.order) > 0
                and all(0 <= wins <= state.contest for wins in event.wins)
                and are_lengths(event.longest)
            )
    git = getattr(event, "git", None)
    return git is None or (not is_between_tosses and git == len(state.gits) - 1 and _fits_toss(state, event))


def _fits_toss(state: State, event: Event) -> bool:
    """For an event that befalls the git who is being tossed."""
    has_landed = state.gits[-1].at is not None

    match event:
        case told.GitDipped():
            return not has_landed
        case told.SpotMeasured():
            lengths = (event.guess, event.max_range, event.distance)
            return not has_landed and are_near(state, event.spot) and are_lengths(*lengths)
        case told.GuessAltered(guess=length) | told.FellShort(by=length):
            return not has_landed and are_lengths(length)
        case told.GitFlew():
            return (
                not has_landed
                and len(event.path) > 1
                and all(are_lengths(abs(moment.along), abs(moment.height)) for moment in event.path)
                and 0 < event.milliseconds < LONGEST_FLIGHT_MS
                and are_near(state, event.start, event.end)
            )
        case told.GitLanded():
            under_fits = event.under in state.squashable() if event.on == "git" else event.under is None
            return not has_landed and are_near(state, event.at) and under_fits
        case told.GitLost():
            return has_landed == (event.loss in (Loss.PIT, Loss.CROWD))
        case told.GitWalked():
            return has_landed and are_near(state, event.to)
        case told.CourseSet(length=length) | told.TossScored(score=length):
            return has_landed and are_lengths(length)
    return has_landed


def are_lengths(*lengths: int) -> bool:
    return all(0 <= length <= LONGEST_LENGTH for length in lengths)


def are_near(state: State, *points: Point) -> bool:
    """On the field, or no further off it than a git can stray."""
    return all(state.board.holds(point, -FURTHEST_STRAY) for point in points)
