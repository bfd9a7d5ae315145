"""What a lucky re-roll is likely to do, in a sentence."""

from collections.abc import Callable
from itertools import combinations
from statistics import fmean

from game.ai.git_tossing.tricks import expected_scores
from game.commentary.git_tossing import words
from game.engine.events import Rolled
from game.engine.table import chance_on_reroll
from game.rules.geometry import INCH, inches, moved
from game.rules.git_tossing.events import CourseSet
from game.rules.git_tossing.questions import Encourage, Shout, UseLuck
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.stagger import average_score, foresee_walk
from game.rules.git_tossing.state import State
from game.rules.numerals import whole_percent
from game.scenes.git_tossing.dice import is_good
from game.scenes.show import Show
from game.stage.tray import LONGEST_LINE

_NO_HOPE = "No single re-roll can change it, but two might."
_EITHER_WAY = (Purpose.POWDER, Purpose.SCATTER)
"""Rolls with no best face."""


def can_help(show: Show[State], question: UseLuck, course: CourseSet | None) -> bool:
    """Whether the luck that he has left could, at best, do him any good."""
    state, (rolled, *scatter) = show.state, question.rolls
    purpose, fresh = rolled.roll.purpose, rolled.fresh()
    if purpose in _EITHER_WAY or any(map(Rolled.fresh, scatter)):
        return True
    if purpose == Purpose.STUPIDITY and is_good(state, rolled):
        return False  # one who obeys can be sent wherever he might have wandered
    spending = combinations(fresh, min(len(fresh), state.ogres[question.seat].luck))
    totals = {total for dice in spending for total in rolled.roll.outcomes_of_reroll(rolled.faces, dice)}
    if rolled.roll.target:
        return any(rolled.roll.is_pass(total) != rolled.passed for total in totals)
    if purpose == Purpose.STAGGER and course:
        start = state.position(course.git)
        scores = {
            total: foresee_walk(state, course.git, moved(start, course.heading, total * INCH))[2]
            for total in (rolled.total, *totals)
        }
        # A shorter walk may keep him clear of a dog.
        is_wary = bool(state.pack.each) and min(totals) < rolled.total
        return is_wary or max(scores.values()) > scores[rolled.total]
    if purpose == Purpose.SHOUT:  # a tie is enough to silence the loudest
        return max(totals) > rolled.total and max(totals) >= _loudest_rival(show, rolled)
    return min(totals) < rolled.total if purpose == Purpose.SHORTFALL else max(totals) > rolled.total


def reroll_odds(show: Show[State], question: UseLuck, course: CourseSet | None) -> str:
    """Of the die that is most worth re-rolling."""
    rolled = question.rolls[0]
    if rolled.roll.purpose == Purpose.STAGGER and course:
        return _course_odds(show.state, question, course)
    if rolled.roll.target:
        return _test_odds(show.state, rolled)
    is_shortfall = rolled.roll.purpose == Purpose.SHORTFALL
    place = (max if is_shortfall else min)(rolled.fresh(), key=rolled.faces.__getitem__)
    totals = rolled.roll.outcomes_of_reroll(rolled.faces, [place])

    def share(holds: Callable[[int], bool]) -> str:
        return whole_percent(fmean(map(holds, totals)))

    if rolled.roll.purpose == Purpose.SHOUT:
        top = _loudest_rival(show, rolled)
        if max(totals) < top:
            return f"No single re-roll can match the loudest shout, {top}, but two might."
        if max(totals) == top:
            return f"{_rerolling(rolled, place)}: {share(lambda total: total == top)} to tie for loudest."
        return f"{_rerolling(rolled, place)}: {share(lambda total: total > top)} to shout loudest."
    more, less = share(lambda total: total > rolled.total), share(lambda total: total < rolled.total)
    better, worse = (less, more) if is_shortfall else (more, less)
    chances = f"{better} better, {worse} worse"
    if rolled.roll.purpose == Purpose.POWDER:  # further may be off the field
        chances = f"{more} further, {less} shorter"
    return f"{_rerolling(rolled, place)}: {chances}."


def _rerolling(rolled: Rolled, place: int) -> str:
    """A die is named by the number that re-rolls it."""
    if len(rolled.faces) > LONGEST_LINE:
        return f"Re-rolling a {rolled.faces[place]}"
    return f"Re-rolling die {place + 1}" if len(rolled.faces) > 1 else "A re-roll"


def _test_odds(state: State, rolled: Rolled) -> str:
    """A pass is not always what he wants, so this names the other result."""
    changes = {
        place: abs(bool(rolled.passed) - chance_on_reroll(rolled, [place])) for place in rolled.fresh()
    }
    place = max(changes, key=changes.__getitem__)
    if not changes[place]:
        return _NO_HOPE
    is_wilful = rolled.roll.purpose == Purpose.STUPIDITY and state.terms.git.wilful
    results = words.WILFUL_RESULTS if is_wilful else words.TEST_RESULTS.get(rolled.roll.purpose)
    other = (results or ("fails", "passes"))[not rolled.passed]
    return f"{_rerolling(rolled, place)}: {whole_percent(changes[place])} for “{other}”."


def _course_odds(state: State, question: UseLuck, course: CourseSet) -> str:
    (stagger, *scatter), start = question.rolls, state.position(course.git)

    def average(place: int) -> float:
        lengths = stagger.roll.outcomes_of_reroll(stagger.faces, [place])
        ends = (moved(start, course.heading, steps * INCH) for steps in lengths)
        return fmean(average_score(state, course.git, end) for end in ends)

    averages = []
    if stagger.fresh():
        place = max(stagger.fresh(), key=average)
        die = f"die {place + 1}" if len(stagger.faces) > 1 else "the distance"
        averages.append(f"{die} averages {inches(round(average(place)))}")
    if any(map(Rolled.fresh, scatter)):
        scores = expected_scores(state, Encourage(question.seat, (), course.git, stagger, course.heading))
        averages.append(
            f"the direction {'' if averages else 'averages '}{inches(round(scores[Shout.DIRECTION]))}"
        )
    return f"Re-rolling {', '.join(averages)}."


def _loudest_rival(show: Show[State], own: Rolled) -> int:
    """Shouts are no part of the state, but they all lie in the tray."""
    rivals = (seat for seat in show.state.seats if seat != own.roll.seat)
    rows = (show.tray.rows.get((Purpose.SHOUT, seat)) for seat in rivals)
    return max((own.roll.total(row.faces) for row in rows if row), default=own.total)
