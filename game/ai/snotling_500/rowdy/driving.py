"""Choosing an effort and a heading, by dead reckoning: the AI never runs the physics."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from game.ai import Skill
from game.ai.snotling_500.rowdy.judgement import Judgement
from game.ai.snotling_500.rowdy.land import land
from game.rules.geometry import INCH, distance, heading
from game.rules.snotling_500.questions import PickLane
from game.rules.snotling_500.rowdy.effort import HOTTEST, Effort, blow_chance, coasting_speed, throws
from game.rules.snotling_500.rowdy.forecast import Outlook
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.state import State

SHAKY_HAND = 9
"""The easy driver's usual error, in degrees."""
WHIMS = {Effort.COAST: 1, Effort.PUMP: 5, Effort.MAD: 2}
"""How often the easy driver fancies each effort."""
RAMMING_RANGE = 11 * INCH
LAST_WORD = 0.5
"""What moving last in each round is worth, in inches."""
SHORTLIST = 2
"""The headings of each effort that the hard driver weighs over every roll."""
_USUAL = {Effort.PUMP: (5, 7, 9), Effort.MAD: (7, 10, 13)}
_TURNS = {"easy": (20, 60, 100), "normal": (20, 40, 60, 100), "hard": (10, 20, 30, 40, 60, 90, 130)}

_Throws = Sequence[tuple[int, int, bool, float]]


def drive(
    state: State, question: Drive, skill: Skill, rng: Random, efforts: Iterable[Effort] = Effort
) -> tuple[str, int]:
    scout, driver = _Scout(state, question, skill == "hard"), state.wagons[question.wagon]
    headings = [0, *(side * turn for turn in _TURNS[skill] for side in (-1, 1))]
    if skill == "easy":
        # He picks his effort on a whim, plans for a roll of 6, and does not quite go where he means to.
        effort = rng.choices(list(WHIMS), list(WHIMS.values()))[0]
        lock = question.lock(effort)
        meant = max((way for way in headings if abs(way) <= lock), key=lambda way: scout.move(way, 6)[0])
        return effort.value, max(-lock, min(lock, meant + round(rng.gauss(0, SHAKY_HAND))))
    if skill == "hard":
        headings += [way for way in _at_rivals(state, question) if way not in headings]
    coasting = coasting_speed(state, question.wagon)

    def roughly(choice: tuple[Effort, int]) -> float:
        return scout.expected(*choice, _usual_throws(choice[0], driver.heat, coasting))

    def closely(choice: tuple[Effort, int]) -> float:
        return scout.expected(*choice, _throws(choice[0], driver.heat, coasting))

    shortlist = []
    for effort in efforts:
        choices = [(effort, way) for way in headings if abs(way) <= question.lock(effort)]
        shortlist += sorted(choices, key=roughly, reverse=True)[:SHORTLIST]
    effort, way = max(shortlist, key=closely if skill == "hard" else roughly)
    return effort.value, way


def pick_lane(state: State, question: PickLane, skill: Skill, rng: Random) -> int:
    """Easy picks any. Normal wants the best ground. Hard also wants to move late."""
    if skill == "easy":
        return question.sample(rng)
    lanes = len(state.entered)

    def merit(lane: int) -> float:
        ground = land(state.track).ground_made(*state.track.start(lane, lanes))
        return ground + (skill == "hard") * LAST_WORD * lane / (lanes - 1) + rng.uniform(0, 0.1)

    return max(question.options, key=merit)


class _Scout:
    """Each line, and each speed along it, is reckoned once, however many efforts and swerves lead there."""

    def __init__(self, state: State, question: Drive, is_wily: bool) -> None:
        self._driver, self._outlook = state.wagons[question.wagon], Outlook(state, question)
        self._judgement = Judgement(state, question, is_wily)
        self._full = state.track.wagon.wounds
        self._moves: dict[tuple[int, int], tuple[float, float, float, float]] = {}

    def move(self, way: int, speed: int) -> tuple[float, float, float, float]:
        if (move := self._moves.get((way, speed))) is None:
            end = self._outlook.line(way).reckon(self._outlook.reach(speed))
            move = self._moves[way, speed] = self._judgement.of_move(end)
        return move

    def expected(self, effort: Effort, way: int, chances: _Throws) -> float:
        wounds, heat, worth = self._driver.wounds, self._driver.heat, self._judgement.worth
        if effort is Effort.COAST:
            wounds, heat = min(self._full, wounds + 1), 0
        elif effort is Effort.MAD:
            heat = min(HOTTEST, heat + 1)
        total = 0.0
        for speed, swerve, is_blown, chance in chances:
            # A blown pump that wrecks the wagon leaves it where it is.
            move = self.move(way + swerve, 0 if is_blown and wounds == 1 else speed)
            total += chance * worth(move, wounds - is_blown, heat)
        return total


@cache
def _usual_throws(effort: Effort, heat: int, coasting: int) -> _Throws:
    """A low, a middling and a high roll, with no thought of swerving."""
    blows = float(blow_chance(heat)) if effort is Effort.MAD else 0
    speeds = _USUAL.get(effort, (coasting,))
    held = [(speed, 0, False, (1 - blows) / len(speeds)) for speed in speeds]
    return [*held, (4, 0, True, blows)] if blows else held


@cache
def _throws(effort: Effort, heat: int, coasting: int) -> _Throws:
    """To halve the work, each speed of a swerve or of a blown pump stands for its neighbours too."""
    merged: dict[tuple[int, int, bool], float] = {}
    for (speed, swerve, is_blown), chance in throws(effort, heat, coasting).items():
        if swerve or is_blown:
            speed = speed // 3 * 3 + 1
        merged[speed, swerve, is_blown] = merged.get((speed, swerve, is_blown), 0) + float(chance)
    return [(*throw, chance) for throw, chance in merged.items()]


def _at_rivals(state: State, question: Drive) -> list[int]:
    start = state.position(question.wagon)
    rivals = [state.position(each) for each in state.running() if state.wagons[each].owner != question.seat]
    near = [rival for rival in rivals if rival.x > start.x and distance(start, rival) < RAMMING_RANGE]
    return [round(heading(start, rival)) for rival in near]
