"""Whether a stored Rowdy event refers only to things that exist."""

from game.engine.events import Event
from game.rules.git_tossing import sense as classic
from game.rules.git_tossing.events import GitLost
from game.rules.git_tossing.rowdy import events as told
from game.rules.git_tossing.sense import are_lengths, are_near
from game.rules.git_tossing.state import Loss, State


def makes_sense(state: State, event: Event) -> bool:
    """For any event of Git Tossing, under either rules."""
    if type(event).__module__ == told.__name__:
        return state.terms.rowdy and bool(state.order) and _fits(state, event)
    if isinstance(event, GitLost) and event.loss is Loss.CHEATED:
        return False  # only a verdict strikes a toss off
    if state.terms.rowdy and isinstance(event, GitLost) and event.loss in (Loss.PIT, Loss.CROWD):
        return _was_bowled(state, event.git) or classic.makes_sense(state, event)
    return classic.makes_sense(state, event)


def _fits(state: State, event: Event) -> bool:
    is_tossing = bool(state.gits) and state.gits[-1].score is None
    is_tossed = is_tossing and getattr(event, "git", None) == len(state.gits) - 1
    has_landed = is_tossed and state.gits[-1].at is not None

    match event:
        case told.WindChanged(wind=(way, strength)):
            return not is_tossing and 0 <= way <= 360 and 0 <= strength <= classic.FURTHEST_STRAY
        case told.TechniqueUsed():
            return is_tossed and not has_landed and state.gits[-1].technique is None
        case told.GitDrifted():
            return is_tossed and not has_landed and are_near(state, event.aimed, event.to)
        case told.GitSkidded():
            gits = [slide.git for slide in event.slides]
            return (
                has_landed
                and 0 < event.milliseconds < classic.LONGEST_FLIGHT_MS
                and gits[:1] == [event.git]
                and all(_was_bowled(state, git) for git in gits[1:])
                and all(len(path) > 1 and are_near(state, *path) for _, path in event.slides)
            )
        case told.GitBowled():
            return _was_bowled(state, event.git) and are_lengths(event.score)
        case told.TentOpened():
            return not is_tossing and are_lengths(event.bribe, event.fine)
        case told.CalledOut():
            return not is_tossing and event.accused in state.seats
        case told.Judged():
            own = [number for number, git in enumerate(state.gits) if git.owner == event.seat and git.at]
            return (
                not is_tossing
                and 0 < len(event.marks) == len(dict(event.marks))
                and all(git in own and are_lengths(score) for git, score in event.marks)
            )
    return not is_tossing


def _was_bowled(state: State, git: int) -> bool:
    """Whether he is one whom the git being tossed could have hit."""
    is_earlier = git in range(len(state.gits) - 1)
    return is_earlier and state.gits[-1].score is None and state.gits[git].at is not None
