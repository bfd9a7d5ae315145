"""Choosing a heading. Doubles go their own way whatever is chosen, so only the other rolls are weighed."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from game.ai import Skill
from game.ai.snotling_500.dogs import Wariness
from game.ai.snotling_500.going import crash_cost, going
from game.ai.snotling_500.prospects import Prospects
from game.physics.snotling_500 import measure
from game.rules.geometry import INCH, distance, heading
from game.rules.snotling_500.course import Stop
from game.rules.snotling_500.forecast import STEERED, Forecast
from game.rules.snotling_500.questions import LOCK, Steer
from game.rules.snotling_500.state import State

RAM = 8.0
"""What the normal driver thinks a ram is worth, in inches."""
WALL_SHY = 0.12
"""The inches that the normal driver gives to be one nearer the middle, where he is easier to stalk."""
SHAKY_HAND = 9
"""The easy driver's usual error, in degrees."""
MOST_HEADINGS = 24
"""That the hard driver weighs, which bounds his thinking."""
REACH = (max(STEERED) + 2) * INCH

_CHANCES = {speed: float(chance) for speed, chance in STEERED.items()}

Worth = Callable[[int, int, Stop], float]
"""Of a heading, a speed and where they end."""


def steer(state: State, question: Steer, skill: Skill, rng: Random) -> int:
    wagon, lock = question.wagon, question.lock
    forecast, wariness = Forecast(state, wagon, measure), Wariness(state, question)
    if skill == "easy":
        # He plans for a low roll, never thinks of ramming, and does not quite go where he means to.
        meant = _best(forecast, _spread(lock, 15), _plain_worth(state, wagon, wariness, ram=0), {5: 1})
        return max(-lock, min(lock, meant + round(rng.gauss(0, SHAKY_HAND))))
    if skill == "normal":
        ram = 0 if state.pack.plight(wagon).startled else RAM
        worth = _plain_worth(state, wagon, wariness, ram, WALL_SHY)
        return _best(forecast, _spread(lock, 10), worth, _CHANCES)
    aimed = [each for each in _at_rivals(state, wagon) if abs(each) <= lock]
    headings = list(dict.fromkeys([*_spread(lock, 5 if lock == LOCK else 12), *aimed]))[:MOST_HEADINGS]
    return _best(forecast, headings, Prospects(state, wagon, wariness).after, _CHANCES)


def _best(forecast: Forecast, headings: Iterable[int], worth: Worth, chances: Mapping[int, float]) -> int:
    def expected(heading: int) -> float:
        stops = forecast.steered(heading)
        return sum(chance * worth(heading, speed, stops[speed]) for speed, chance in chances.items())

    return max(headings, key=expected)


def _spread(lock: int, step: int) -> list[int]:
    """The straightest first. A driver who may turn right round looks at fewer of the ways back."""
    turns = [*range(step, min(lock, 90) + 1, step), *(turn for turn in (110, 145) if turn < lock)]
    return [0, *(side * turn for turn in turns for side in (-1, 1))]


def _at_rivals(state: State, wagon: int) -> list[int]:
    start, seat = state.position(wagon), state.wagons[wagon].owner
    rivals = [state.position(each) for each in state.running() if state.wagons[each].owner != seat]
    return [round(heading(start, rival)) for rival in rivals if distance(start, rival) < REACH]


def _plain_worth(state: State, wagon: int, wariness: Wariness, ram: float, shyness: float = 0) -> Worth:
    """Inches down the track, less a crash and the dogs, and plus a ram."""
    made = going(state.track).ground_made

    def worth(heading: int, speed: int, stop: Stop) -> float:
        off_centre = abs(stop.at.y - state.track.width / 2) / INCH
        gained = made(stop.at) - wariness.cost(stop.at) - shyness * off_centre
        if stop.victim is not None:
            is_team_mate = state.wagons[stop.victim].owner == state.wagons[wagon].owner
            return gained + (-RAM if is_team_mate else ram)
        return gained - (crash_cost(speed, state.track.wagon) if stop.into else 0)

    return worth
