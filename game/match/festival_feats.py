"""The Festival's entries for the hall of fame: its winner, and whatever was done in its games."""

from collections.abc import Callable, Iterator, Mapping

from game.engine.events import Event, Rolled
from game.engine.nesting import Within, innermost
from game.match.feats import Feat, Honour
from game.match.minigame import Minigame
from game.rules.festival.events import CloakAwarded, ProgrammeSet
from game.rules.festival.state import POINT, State


def feats(games: Mapping[str, Minigame], state: State, event: Event) -> Iterator[Feat]:
    if isinstance(event, Within) and state.guest:
        for feat in games[event.game].feats(state.guest.state, event.event):
            yield feat._replace(
                seat=state.guest.seats[feat.seat],
                notes=(*feat.notes, "in a Festival"),
                begins=_inside(feat.begins),
                clinches=_inside(feat.clinches),
                decides=_inside(feat.decides),
            )
    elif isinstance(event, CloakAwarded):
        yield _cloak(state, event.seat)


def _inside(is_it: Callable[[Event], bool]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, Within) and is_it(event.event)


def _cloak(state: State, seat: int) -> Feat:
    """Points depend on the programme and the company, so winners are listed and not ranked."""
    notes = (f"{len(state.seats)} tribes", f"won {state.wins[seat]} of {len(state.programme)}")
    return Feat(
        Honour.FESTIVAL,
        seat,
        state.terms.rowdy,
        division="",
        merit=(),
        result=f"{round(state.points[seat] / POINT, 1):g} points",
        where=state.terms.level.name,
        notes=(*notes, *["dogs"] * (state.terms.dogs > 0)),
        begins=lambda event: isinstance(event, ProgrammeSet),
        clinches=lambda event: isinstance(innermost(event), Rolled),
    )
