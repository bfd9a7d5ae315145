"""The choices of a Rowdy bout: a handler's trick before the hop, and a throw from the stands."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from game.engine.frozen import frozen
from game.engine.questions import Question, Refused
from game.rules.contact import Disc
from game.rules.geometry import Point, parse_point
from game.rules.squigiators.pit import BASE, Pit
from game.rules.squigiators.rowdy.events import Missile

NOTHING: Literal["nothing"] = "nothing"
WIDEST_SWERVE = 90
"""Degrees to either side of straight ahead that a prodded squig can fling its prey."""


class Lob(NamedTuple):
    missile: Missile
    at: Point


class Prod(NamedTuple):
    prey: int
    swerve: int = 0
    """Clockwise from straight ahead."""


Trick = Literal["nothing"] | Lob | Prod


def is_open_floor(pit: Pit, at: Point) -> bool:
    """Whether a squig could stand there, other squigs aside."""
    base, walls = Disc(at, BASE), pit.walls()
    return min([walls.gap_to_edge(base), *map(base.gap, walls.posts)]) >= 0


@frozen
class PickTrick(Question[Trick]):
    """Nothing, something to lob and where, or whom to prod the squig at."""

    tag = "pick_trick"
    pit: Pit
    missiles: tuple[Missile, ...]
    prey: tuple[int, ...] = ()
    """Empty if there is no prod to use."""

    def accept(self, answer: object) -> Trick:
        match answer:
            case "nothing":
                return NOTHING
            case ("bait" | "puffball" as missile, where):
                if missile not in self.missiles:
                    raise Refused(f"You have no {missile} to throw.")
                if not is_open_floor(self.pit, at := parse_point(where)):
                    raise Refused("Aim at the open floor.")
                return Lob(self.missiles[self.missiles.index(missile)], at)
            case (int(prey), int(swerve)) if type(prey) is type(swerve) is int:
                if prey not in self.prey:
                    raise Refused("That is no enemy in the pit." if self.prey else "You have no prod to use.")
                if abs(swerve) > WIDEST_SWERVE:
                    raise Refused(f"A squig flings its prey {WIDEST_SWERVE}° to either side at most.")
                return Prod(prey, swerve)
        raise Refused("That is not one of the choices.")

    def candidates(self) -> Sequence[Trick]:
        spots = [at for at in self.pit.marks(8) if is_open_floor(self.pit, at)]
        lobs = [Lob(missile, at) for missile in self.missiles for at in spots]
        swerves = (0, -WIDEST_SWERVE, WIDEST_SWERVE)
        return [NOTHING, *lobs, *(Prod(prey, swerve) for prey in self.prey for swerve in swerves)]

    def sample(self, rng: Random) -> Trick:
        """Each kind of trick is as likely as any other."""
        kind = rng.randrange(-1 - bool(self.prey), len(self.missiles))
        if kind == -1:
            return NOTHING
        if kind < 0:
            return Prod(rng.choice(self.prey), rng.randint(-WIDEST_SWERVE, WIDEST_SWERVE))
        while True:
            at = Point(rng.randrange(self.pit.across), rng.randrange(self.pit.across))
            if is_open_floor(self.pit, at):
                return Lob(self.missiles[kind], at)

    def is_forced(self) -> bool:
        return not self.missiles and not self.prey


@frozen
class PickThrow(PickTrick):
    """For a player whose squig is out."""

    tag = "pick_throw"
