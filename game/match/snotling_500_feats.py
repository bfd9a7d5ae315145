"""The Snotling 500's entries for the hall of fame."""

from collections.abc import Iterator

from game.engine.events import Event
from game.match.feats import Feat, Honour
from game.rules.geometry import inches
from game.rules.snotling_500.events import FlagDropped, RaceEnded, TurnBegan
from game.rules.snotling_500.state import State


def feats(state: State, event: Event) -> Iterator[Feat]:
    """Each driver's first wagon home. The fewest rounds is fastest, and then the furthest past the line."""
    if isinstance(event, RaceEnded) and not state.track.has_own_stat_lines:
        home = sorted(filter(state.has_crossed, state.running()), key=state.progress)
        for wagon in {state.wagons[each].owner: each for each in home}.values():
            yield _finish(state, wagon)


def _finish(state: State, wagon: int) -> Feat:
    terms, track = state.terms, state.track
    past_line = state.progress(wagon) - track.course
    extras = {f"{inches(past_line)} past the line": True, "run-off": state.race > 1, "dogs": terms.dogs > 0}
    return Feat(
        Honour.RACE,
        state.wagons[wagon].owner,
        terms.rowdy,
        division=f"{track.name}, {inches(track.course)}",
        merit=(-state.round, past_line),
        result=f"{state.round} round{'s' * (state.round != 1)}",
        where=track.name,
        notes=tuple(note for note, applies in extras.items() if applies),
        begins=lambda event: isinstance(event, FlagDropped),
        clinches=lambda event: isinstance(event, TurnBegan) and event.wagon == wagon,
    )
