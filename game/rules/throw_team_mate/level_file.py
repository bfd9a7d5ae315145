"""A level as its TOML file gives it. See docs/throw-team-mate.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.engine.questions import Refused
from game.rules.setup import Unplayable
from game.rules.throw_team_mate.level import Fixture, Lineup, Starter
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import PROFILES, Kind, Skill


@dataclass(frozen=True)
class PlayerKeys:
    kind: Kind
    at: Square | None = None
    skills: tuple[Skill, ...] = ()
    """On top of those of his kind."""
    prone: bool = False

    def starter(self) -> Starter:
        return Starter(PROFILES[self.kind].trained(*self.skills), self.at, self.prone)


@dataclass(frozen=True)
class AreaKeys:
    """A block of squares, from one corner to the opposite one."""

    first: Square
    last: Square

    def squares(self) -> Iterator[Square]:
        xs, ys = (range(min(ends), max(ends) + 1) for ends in zip(self.first, self.last, strict=True))
        return (Square(x, y) for x in xs for y in ys)


@dataclass(frozen=True)
class DriveKeys:
    ball: Square
    attackers: tuple[PlayerKeys, ...]
    defenders: tuple[PlayerKeys, ...] = ()
    marked: tuple[AreaKeys, ...] = ()

    def lineup(self) -> Lineup:
        if not all(area.first.is_on_pitch and area.last.is_on_pitch for area in self.marked):
            raise Unplayable("A marked area has a corner off the pitch.")
        attackers = tuple(each.starter() for each in self.attackers)
        bare = Lineup(attackers, self.ball)
        inside = sorted({square for area in self.marked for square in area.squares()})
        marked = tuple(square for square in inside if not bare.is_crowding(square))
        return Lineup(attackers, self.ball, tuple(each.starter() for each in self.defenders), marked)


@dataclass(frozen=True)
class OrderKeys:
    """Players go by their place in `attackers`, counted from 1."""

    order: Literal["move", "run-up", "hand-off", "throw"]
    player: int
    path: tuple[Square, ...] = ()
    mate: int | None = None
    target: Square | None = None

    def given(self) -> Order:
        mate = None if self.mate is None else self.mate - 1
        return Order(Verb(self.order), self.player - 1, self.path, mate, self.target)


@dataclass(frozen=True)
class FixtureFile:
    name: str
    drives: tuple[DriveKeys, ...]
    blurb: str = ""
    hint: str = ""
    rerolls: int = 0
    plan: tuple[OrderKeys, ...] = ()

    def level(self) -> Fixture:
        drives, plan = tuple(each.lineup() for each in self.drives), tuple(each.given() for each in self.plan)
        try:
            return Fixture(self.name, self.blurb, drives, plan, self.hint, self.rerolls)
        except Refused as refused:
            raise Unplayable(f"The plan is not allowed. {refused}") from None
