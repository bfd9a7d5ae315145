"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from game.engine.events import Event, Rolled
from game.rules.geometry import INCH, Point
from game.rules.git_tossing import events as told
from game.rules.git_tossing.field import placing_refusal
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.state import Loss, State

LONGEST_FLIGHT_MS = 10_000
FURTHEST_STRAY = 12 * INCH


def makes_sense(state: State, event: Event) -> bool:
    def is_on_field(git: int) -> bool:
        return git in range(len(state.gits)) and state.gits[git].at is not None

    def is_near(*points: Point) -> bool:
        return all(state.board.holds(point, -FURTHEST_STRAY) for point in points)

    if isinstance(event, told.TossBegan):
        return (
            event.seat in state.order and event.git == len(state.gits) and state.tosses_left(event.seat) > 0
        )
    if getattr(event, "git", None) not in (None, *range(len(state.gits))):
        return False
    match event:
        case Rolled(roll=roll):
            return roll.purpose in tuple(Purpose) and roll.figure in (None, *range(len(state.gits)))
        case told.ContestBegan():
            return not any(placing_refusal(state.board, (), obstacle) for obstacle in event.obstacles)
        case told.ObstaclePlaced():
            return not placing_refusal(state.board, (), event.obstacle)
        case told.CornerTaken():
            return event.corner in range(len(state.board.corners()))
        case told.OrderSet():
            cornered = [seat for seat in state.seats if state.ogres[seat].corner is not None]
            return sorted(event.order) == cornered == list(state.seats)
        case told.SpotMeasured():
            return is_near(event.spot)
        case told.GitFlew():
            return (
                len(event.path) > 1
                and 0 < event.milliseconds < LONGEST_FLIGHT_MS
                and is_near(event.start, event.end)
            )
        case told.GitLanded():
            return is_near(event.at) and (event.under is None or is_on_field(event.under))
        case told.GitWalked():
            return is_on_field(event.git) and is_near(event.to)
        case told.GitLost():
            return is_on_field(event.git) or event.loss in (Loss.SAUCED, Loss.STRAINED, Loss.DROPPED)
        case told.GitDied() | told.GitCameRound() | told.CourseSet() | told.GitBalked() | told.TossScored():
            return is_on_field(event.git)
        case told.ShoutingEnded():
            return event.loudest in (None, *state.seats)
    return True
