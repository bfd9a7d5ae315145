"""The AI's sauce, luck, running and shouting."""

from random import Random
from statistics import fmean

from game.ai import Skill
from game.engine.events import Rolled
from game.engine.frozen import replace
from game.engine.table import chance_on_reroll
from game.rules.geometry import INCH, Point, distance, heading, moved
from game.rules.git_tossing.dogs import foresee_dog
from game.rules.git_tossing.questions import Encourage, Shout, UseLuck, UseSauce, WhereToRun
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.stagger import average_score
from game.rules.git_tossing.state import State


def use_sauce(state: State, question: UseSauce, skill: Skill, rng: Random) -> bool:
    if skill == "easy":
        return rng.random() < 0.3
    rivals = [seat for seat in state.seats if seat != question.seat and state.tosses_left(seat)]
    if skill == "normal":
        return rng.random() < 1 / sum(map(state.tosses_left, rivals))
    # Any toss is as likely as another to be a rival's best, so wait, and then spoil the strongest arm's last.
    strongest = max(map(state.strength, rivals))
    return state.tosses_left(question.thrower) == 1 and state.strength(question.thrower) == strongest


def use_luck(state: State, question: UseLuck, skill: Skill) -> int | None:
    def gain(answer: int) -> float:
        roll, place = question.die(answer)
        return _inches_gained(state, question.rolls[roll], place, skill, is_alone=len(question.rolls) == 1)

    best = max((option for option in question.options if option is not None), key=gain)
    # Luck is worth keeping only while there are tosses to spend it on.
    thrift = 1.4 if skill != "hard" or state.tosses_left(question.seat) > 1 else 0.4
    return best if gain(best) > thrift else None


def _inches_gained(state: State, rolled: Rolled, place: int, skill: Skill, is_alone: bool) -> float:
    """Roughly what re-rolling one die is worth."""
    rise = fmean(rolled.roll.outcomes_of_reroll(rolled.faces, [place])) - rolled.total
    rescue = float(chance_on_reroll(rolled, [place])) if rolled.passed is False else 0
    match rolled.roll.purpose:
        case Purpose.RANGE | Purpose.POWDER:
            return rise
        case Purpose.STAGGER if is_alone and not state.terms.git.wilful:
            return rise  # with no scatter die beside it, the git is obeying
        case Purpose.SHORTFALL:
            return -rise
        case Purpose.FUSE:
            return 12 * rescue
        case Purpose.SAUCE:
            return 6 * rescue
        case Purpose.SQUASH if rolled.roll.figure is not None:
            return 0 if state.gits[rolled.roll.figure].owner == rolled.roll.seat else 5 * rescue
        case Purpose.STUPIDITY if not state.terms.git.wilful:
            return 3.5 * rescue
        case Purpose.LANDING if skill == "easy":
            return 6 * rescue  # he is fond of his gits
        case Purpose.EAGLE_EYES:
            return rise / 2
    return 0


def where_to_run(state: State, question: WhereToRun, skill: Skill, rng: Random) -> Point:
    if skill == "easy":
        away = heading(state.corner(question.seat), question.start) + rng.uniform(-30, 30)
        end = state.board.nearest(moved(question.start, away, question.reach))
        if not foresee_dog(state, question.start, end):
            return end
    return best_run(state, question)


def best_run(state: State, question: WhereToRun) -> Point:
    state = _round_about(state, question.start, question.reach)
    return max(question.candidates(), key=lambda end: average_score(state, question.git, end))


def encourage(state: State, question: Encourage, skill: Skill, rng: Random) -> Shout:
    if skill == "easy":
        return question.sample(rng)
    scores = expected_scores(state, question)
    pick = max if state.gits[question.git].owner == question.seat else min
    return pick(question.options, key=scores.__getitem__)


def expected_scores(state: State, question: Encourage) -> dict[Shout, float]:
    """The toss's average length after each thing that the loudest Ogre can do."""
    start, stagger = state.position(question.git), question.stagger
    lengths = stagger.roll.outcomes_of_reroll(stagger.faces, stagger.fresh())
    state = _round_about(state, start, max(stagger.total, *lengths) * INCH)

    def score(way: int, steps: int) -> float:
        return average_score(state, question.git, moved(start, way, steps * INCH))

    return {
        Shout.KEEP: score(question.heading, stagger.total),
        Shout.DISTANCE: fmean(score(question.heading, steps) for steps in lengths),
        Shout.DIRECTION: fmean(score(way, stagger.total) for way in range(0, 360, 5)),
    }


def _round_about(state: State, start: Point, reach: int) -> State:
    """Less the obstacles that no walk could meet, since hundreds of walks are tried."""
    near = (each for each in state.obstacles if distance(start, each.centre) < reach + each.radius + INCH)
    return replace(state, obstacles=tuple(near))
