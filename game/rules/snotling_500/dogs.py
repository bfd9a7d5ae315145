"""Stray dogs at the races: where they may lie, and what a wagon is to one."""

from functools import lru_cache

from game.rules.contact import TOUCH
from game.rules.dogs.grounds import TERRITORY, Box, Grounds
from game.rules.dogs.meeting import Character
from game.rules.dogs.pack import Build, Dog
from game.rules.dogs.rolls import bite, blow
from game.rules.geometry import Point, distance, entry
from game.rules.snotling_500.damage import wound
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import RADIUS, START_LINE, Track


@lru_cache(maxsize=8)
def grounds(track: Track) -> Grounds:
    return Grounds(
        Box(START_LINE, RADIUS, track.finish_line, track.width - RADIUS),
        keep_off=(
            ("the start line", Box(0, 0, START_LINE, track.width)),
            ("the finish line", Box(track.finish_line, 0, track.length, track.width)),
        ),
        solids=track.walls.posts,
    )


def characters(state: State) -> range:
    return range(len(state.wagons))


class Racer(Character):
    """A wagon is bitten, and its crew hit back."""

    shoves_through = True

    def position(self) -> Point:
        state: State = self.table.state
        return state.position(self.number)

    def take_bite(self, build: Build) -> bool:
        own = self.table.state.track.wagon
        if bite(self.table, build, own.weapon_skill, own.toughness):
            wound(self.table, self.number, 1)
        state: State = self.table.state
        return state.wagons[self.number].is_running

    def strike(self, build: Build) -> bool:
        crew = self.table.state.track.crew
        return blow(self.table, self.seat, self.number, build, crew.weapon_skill, crew.strength, crew.attacks)


def first_met(dogs: list[Dog], start: Point, end: Point) -> tuple[float, Dog] | None:
    """How far along a move it meets one of these dogs, and which. An `Outing` measures it the same way."""
    met = [
        (along, dog)
        for dog in dogs
        if (along := entry(start, end, dog.at, TERRITORY - TOUCH)) is not None and not is_inside(dog, start)
    ]
    return min(met, key=lambda pair: pair[0], default=None)


def is_inside(dog: Dog, point: Point) -> bool:
    return distance(dog.at, point) < TERRITORY
