"""After the last toss, each Ogre has a secret word with the referee, Gurund Shortstrider."""

from collections.abc import Mapping
from itertools import pairwise

from game.engine.dice import Modifier, Roll, at_least
from game.rules.geometry import INCH
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.rowdy.events import CalledOut, Judged, SackHanded, SackOpened, TentOpened
from game.rules.git_tossing.rowdy.questions import BRIBE, QUIET, HaveAWord, Word
from game.rules.git_tossing.state import State, TossTable

BRIBE_AND_FINE = 9 * INCH
"""What the two add up to: the hungrier he is, the less he minds being insulted."""


def gulp_roll(briber: int) -> Roll:
    return Roll(Purpose.GULP, briber, target=at_least(6))


def is_worth_a_word(state: State) -> bool:
    """Whether any two Ogres are near enough for a bribe and a fine to change their places."""
    bests = sorted(filter(None, map(state.best, state.seats)))
    return any(longer - shorter <= BRIBE_AND_FINE for shorter, longer in pairwise(bests))


def visit_gurund(table: TossTable) -> None:
    state = table.state
    if not is_worth_a_word(state):
        return
    bribe = table.total(Roll(Purpose.APPETITE, None, modifiers=(Modifier("greed", 1),))) * INCH
    fine = BRIBE_AND_FINE - bribe
    table.tell(TentOpened(bribe, fine))
    # The words stay out of the state, so no view can give one away.
    words: dict[int, Word] = {}
    for seat in state.order:
        words[seat] = table.ask(HaveAWord(seat, _open_words(state, seat), bribe, fine))
        table.tell(SackHanded(seat))
    for seat in sorted(state.order, key=state.best):
        _open_sack(table, seat, words, bribe, fine)


def _open_words(state: State, seat: int) -> tuple[Word, ...]:
    """An Ogre who has not scored has nothing to lengthen, and nothing to be fined."""
    if not state.best(seat):
        return (QUIET,)
    return (QUIET, BRIBE, *(rival for rival in state.seats if rival != seat and state.best(rival)))


def _open_sack(table: TossTable, seat: int, words: Mapping[int, Word], bribe: int, fine: int) -> None:
    accusers = [accuser for accuser, word in words.items() if word == seat]
    for accuser in accusers:
        table.tell(CalledOut(accuser, seat))
    has_meat = words[seat] == BRIBE
    table.tell(SackOpened(seat, has_meat))
    if has_meat:
        best, score = max(_scores(table.state, seat), key=lambda mark: mark[1])
        if accusers and not table.passes(gulp_roll(seat)):
            table.tell(Judged(seat, "caught", ((best, 0),)))
        else:
            table.tell(Judged(seat, "bribed", ((best, score + bribe),)))
        return
    for accuser in accusers:
        marks = tuple((git, max(0, score - fine)) for git, score in _scores(table.state, accuser))
        table.tell(Judged(accuser, "fined", marks))


def _scores(state: State, seat: int) -> list[tuple[int, int]]:
    return [(number, git.score) for number, git in enumerate(state.gits) if git.owner == seat and git.score]
