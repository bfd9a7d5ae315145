"""What a Rowdy driver can know before he rolls. The chances are exact as far as the first thing met."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from game.rules.geometry import INCH, Point, towards
from game.rules.snotling_500.course import modifiers
from game.rules.snotling_500.dogs import first_met, is_inside
from game.rules.snotling_500.rowdy.effort import Effort, Throw, coasting_speed, throws
from game.rules.snotling_500.rowdy.questions import Career, Drive, traffic
from game.rules.snotling_500.rowdy.reckoning import Line, Reckoned
from game.rules.snotling_500.state import State, progress_at


class Chances(NamedTuple):
    gain: float
    """The average, straight down the track."""
    swerve: Fraction
    crash: Fraction
    ram: Fraction
    jump: Fraction
    finish: Fraction
    dog: Fraction
    """Of meeting a known one."""


class Outlook:
    """For one wagon's next move. Each line is reckoned once, whatever effort or swerve leads to it.

    It allows for what dogs have already done to the wagon, but not for what one might do on the way.
    """

    def __init__(self, state: State, question: Drive) -> None:
        wagon = question.wagon
        self.traffic, self.coasting = traffic(state, wagon), coasting_speed(state, wagon)
        self._driver = state.wagons[wagon]
        self._dogs = [] if question.has_met_dog else list(state.pack.at_home().values())
        self._extra = sum(each.amount for each in modifiers(state, wagon))
        self._inch = INCH // 2 if state.pack.plight(wagon).is_down else INCH
        self._lines: dict[int, Line] = {}

    def reach(self, speed: int) -> int:
        return max(0, speed + self._extra) * self._inch

    def line(self, heading: int) -> Line:
        if heading not in self._lines:
            self._lines[heading] = Line(self.traffic, heading)
        return self._lines[heading]

    def career(self, heading: int, speed: int) -> Career:
        """What physics would be asked."""
        return Career(self.traffic, heading, self.reach(speed))

    def throws(self, effort: Effort) -> Mapping[Throw, Fraction]:
        return throws(effort, self._driver.heat, self.coasting)

    def end(self, heading: int, throw: Throw) -> Reckoned:
        is_wrecked = throw.is_blown and self._driver.wounds == 1
        return self.line(heading + throw.swerve).reckon(0 if is_wrecked else self.reach(throw.speed))

    def meeting(self, heading: int, throw: Throw) -> Point | None:
        """Where the move first has its wheels in a known dog's territory, before it meets anything else."""
        end, line = self.end(heading, throw), self.line(heading + throw.swerve)
        marks = [0, *(mark for flight in end.flights for mark in flight), end.along]
        start = self.traffic.start
        for down, up in zip(marks[::2], marks[1::2], strict=True):
            if down <= up and (met := first_met(self._dogs, start, line.point(up))):
                if met[0] >= down:
                    return towards(start, line.point(up), met[0])
                if any(is_inside(dog, line.point(down)) and not is_inside(dog, start) for dog in self._dogs):
                    return line.point(down)
        return None

    def chances(self, effort: Effort, heading: int) -> Chances:
        odds, track = self.throws(effort), self.traffic.track
        ends = {throw: self.end(heading, throw) for throw in odds}

        def chance(holds: Callable[[Reckoned], object]) -> Fraction:
            return sum((odds[throw] for throw, end in ends.items() if holds(end)), Fraction())

        return Chances(
            sum(float(odds[throw]) * (end.x - self.traffic.start.x) for throw, end in ends.items()),
            sum((odds[throw] for throw in odds if throw.swerve), Fraction()),
            chance(lambda end: end.is_crash),
            chance(lambda end: end.is_ram),
            chance(lambda end: end.flights),
            chance(lambda end: progress_at(end.at) > track.course),
            sum((odds[throw] for throw in odds if self._dogs and self.meeting(heading, throw)), Fraction()),
        )
