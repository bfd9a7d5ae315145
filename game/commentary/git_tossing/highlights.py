"""The big moments of Git Tossing."""

from game.commentary.git_tossing.words import TECHNIQUES
from game.commentary.highlight import Highlight
from game.engine.events import Event
from game.rules.geometry import inches
from game.rules.git_tossing import events as told
from game.rules.git_tossing.rowdy import events as rowdy
from game.rules.git_tossing.state import Loss, State

_LOSSES = {
    Loss.SAUCED: ("Eats the {git}", "sauce", 3),
    Loss.STRAINED: ("Strains and drops him", "cross", 1),
    Loss.DROPPED: ("Short of the field", "cross", 1),
    Loss.PIT: ("Into the Gorger pit", "pit", 2),
    Loss.CROWD: ("Eaten by the crowd", "fork", 2),
    Loss.SQUASHED: ("{git} squashed", "skull", 2),
    Loss.PIECES: ("The cannon misfires", "cannon", 3),
    Loss.CHEATED: ("Caught bribing", "elf-meat", 3),
}
_VERDICTS = {
    "bribed": ("Buys the referee", "elf-meat", 2),
    "caught": _LOSSES[Loss.CHEATED],
    "fined": ("Fined for slander", "turnip", 2),
}


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.GitLost():
            label, icon, weight = _LOSSES[event.loss]
            git = state.terms.git.title
            return Highlight(state.gits[event.git].owner, label.format(git=git), icon, weight)
        case told.TossScored() if event.score > (best := max(map(state.best, state.seats))):
            label = f"{'New longest toss' if best else 'The toss to beat'}: {inches(event.score)}"
            return Highlight(state.gits[event.git].owner, label, "throw", 3 if best else 2)
        case told.GitDied():
            return Highlight(state.gits[event.git].owner, "A fatal landing", "skull", 1)
        case told.ContestEnded(winners=(winner,)):
            return Highlight(winner, f"Wins with {inches(event.longest)}", "crown", 1)
        case rowdy.TechniqueUsed():
            return Highlight(state.gits[event.git].owner, TECHNIQUES[event.technique], event.technique, 1)
        case rowdy.GitBowled():
            weight = 3 if event.git == state.longest_toss() else 2
            label = f"Bowls a toss of {inches(state.gits[event.git].score or 0)} to {inches(event.score)}"
            return Highlight(state.gits[-1].owner, label, "crash", weight)
        case rowdy.Judged():
            return Highlight(event.seat, *_VERDICTS[event.verdict])
    return None
