"""The state of a Snotling 500 match."""

from typing import Any, Self

from game.engine.frozen import frozen, replace, with_one
from game.engine.table import Table
from game.rules.dogs.pack import NO_DOGS, Pack, opening_pack
from game.rules.geometry import Point
from game.rules.snotling_500.terms import WAGON, Terms
from game.rules.snotling_500.track import RADIUS, START_LINE, Track


@frozen
class Wagon:
    owner: int
    at: Point | None = None
    """None until it has a lane, and when it is not in the run-off."""
    heading: int = 0
    """Of its last move. 0 is straight down the track."""
    wounds: int = WAGON.wounds
    """Left."""
    is_against: bool = False
    """Whether its last move ended against something."""
    is_broken_down: bool = False
    heat: int = 0
    """Of its pump, under Rowdy rules."""
    run_on: int = 0
    """The inches that its last move lets it coast, under Rowdy rules."""

    @property
    def is_running(self) -> bool:
        """On the track and not a wreck. One that is waiting for its pit crew is still in the running."""
        return self.at is not None and self.wounds > 0


@frozen
class State:
    terms: Terms
    wagons: tuple[Wagon, ...]
    """A wagon's id is its place here."""
    entered: tuple[int, ...]
    """The wagons in this race, or once it is over, those that led it."""
    banked: tuple[int, ...]
    """Each seat's distance in the races that are over."""
    race: int = 0
    """Any after the first is a run-off."""
    order: tuple[int, ...] = ()
    """The wagons from left to right. Empty until they are lined up, and again when the race is over."""
    round: int = 0
    up: int | None = None
    """The wagon whose turn it is, or was last."""
    pack: Pack = NO_DOGS

    @property
    def track(self) -> Track:
        return self.terms.level

    @property
    def seats(self) -> range:
        return range(self.terms.players)

    def position(self, wagon: int) -> Point:
        at = self.wagons[wagon].at
        if at is None:
            raise LookupError(f"wagon {wagon} is not on the track")
        return at

    def on_track(self) -> list[int]:
        return [number for number, wagon in enumerate(self.wagons) if wagon.at is not None]

    def running(self) -> list[int]:
        return [number for number in self.order if self.wagons[number].is_running]

    def still_to_move(self) -> list[int]:
        """The running wagons that have a turn to come in this round."""
        later = self.order if self.up is None else self.order[self.order.index(self.up) + 1 :]
        return [number for number in later if self.wagons[number].is_running]

    def progress(self, wagon: int) -> int:
        return progress_at(self.position(wagon))

    def counted(self, wagon: int) -> int:
        """A wreck counts as far as the finish line and no further, so that none ranks above the winner."""
        progress = self.progress(wagon)
        return progress if self.wagons[wagon].wounds else min(progress, self.track.course)

    def has_crossed(self, wagon: int) -> bool:
        return self.progress(wagon) > self.track.course

    def standings(self) -> list[int]:
        """The wagons on the track, the leader first and the wrecks last."""
        return sorted(self.on_track(), key=lambda each: (not self.wagons[each].wounds, -self.progress(each)))

    def with_wagon(self, wagon: int, **changes: Any) -> Self:
        changed = replace(self.wagons[wagon], **changes)
        return replace(self, wagons=with_one(self.wagons, wagon, changed))


RaceTable = Table[State]


def progress_at(centre: Point) -> int:
    """How far the front of a base is past the start line, as it is scored: to a hundredth of an inch."""
    return (centre.x + RADIUS - START_LINE + 5) // 10 * 10


def opening_state(terms: Terms) -> State:
    wounds = terms.level.wagon.wounds
    wagons = tuple(
        Wagon(seat, wounds=wounds) for seat in range(terms.players) for _ in range(terms.wagons_each)
    )
    pack = opening_pack(terms.players, terms.dogs)
    return State(terms, wagons, entered=tuple(range(len(wagons))), banked=(0,) * terms.players, pack=pack)
