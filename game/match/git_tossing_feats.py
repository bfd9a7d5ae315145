"""Git Tossing's entries for the hall of fame."""

from collections.abc import Iterator

from game.engine.events import Event
from game.match.feats import Feat, Honour
from game.rules.geometry import inches
from game.rules.git_tossing.events import ContestEnded, SpotMeasured, TossBegan
from game.rules.git_tossing.state import Advantage, State


def feats(state: State, event: Event) -> Iterator[Feat]:
    """Each Ogre's longest toss. Until the contest is over, a git may yet be squashed or bowled.

    A toss with home-made stat lines cannot be compared with any other.
    """
    if isinstance(event, ContestEnded) and not state.terms.has_own_stats:
        for seat in state.seats:
            if state.best(seat):
                yield _longest_toss(state, seat)


def _longest_toss(state: State, seat: int) -> Feat:
    terms, score = state.terms, state.best(seat)
    git = [(each.owner, each.score) for each in state.gits].index((seat, score))
    technique = state.gits[git].technique
    extras = {
        f"with the {technique}": technique is not None,
        "Strongarm": state.has(seat, Advantage.STRONGARM),
        "obstacles": terms.obstacles,
        "honest guess": terms.honest_guess and not terms.rowdy,
        "dogs": terms.dogs > 0,
    }

    def is_the_toss(event: Event) -> bool:
        return isinstance(event, TossBegan) and event.git == git

    return Feat(
        Honour.TOSS,
        seat,
        terms.rowdy,
        division="Dwarfs" if terms.git.kind == "dwarf" else "Gnoblars",
        merit=(score,),
        result=inches(score),
        where=terms.level.name,
        notes=tuple(note for note, applies in extras.items() if applies),
        begins=is_the_toss,
        clinches=is_the_toss,
        decides=lambda event: isinstance(event, SpotMeasured) and event.git == git,
    )
