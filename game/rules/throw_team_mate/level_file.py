"""A level as its TOML file gives it. See docs/throw-team-mate.md."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, cast

from game.engine.frozen import frozen
from game.engine.questions import Refused
from game.rules.setup import Unplayable
from game.rules.spelling import folded, suggestion
from game.rules.throw_team_mate.level import (
    DRIVES,
    MOST_ATTACKERS,
    MOST_DEFENDERS,
    Fault,
    Fixture,
    Lineup,
    Starter,
    profile_fault,
)
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import FIGURES, PROFILES, Kind, Profile, Skill

MOST_OWN_KINDS, MOST_AREAS = 24, 100

Kinds = Mapping[str, Profile]
"""By their folded names."""
USUAL_KINDS: Kinds = {folded(kind): profile for kind, profile in PROFILES.items()}


@frozen
class PlayerKeys:
    kind: str
    """A usual one, or the name of one of the file's `players`."""
    at: Square | None = None
    skills: tuple[Skill, ...] = ()
    """On top of those of his kind."""
    prone: bool = False
    movement: int | None = None
    agility: int | None = None
    armour: int | None = None
    without: tuple[Skill, ...] = ()
    """Skills of his kind that he lacks."""

    def starter(self, kinds: Kinds = USUAL_KINDS) -> Starter:
        if folded(self.kind) not in kinds:
            known = [each.own_name or each.kind.value for each in kinds.values()]
            raise Unplayable(
                f"is of the unknown kind {self.kind[:40]!r}; {suggestion(self.kind[:40], known)}"
            )
        usual = kinds[folded(self.kind)]
        _check_without(usual, self)
        return Starter(altered(usual, self), self.at, self.prone)


@frozen
class KindKeys:
    """A kind of player of the level's own. What is left out is as for the kind that he is `like`."""

    name: str
    like: Kind
    movement: int | None = None
    agility: int | None = None
    armour: int | None = None
    skills: tuple[Skill, ...] = ()
    without: tuple[Skill, ...] = ()

    def profile(self) -> Profile:
        return altered(PROFILES[self.like], self)._replace(own_name=self.name.strip())


def altered(usual: Profile, keys: PlayerKeys | KindKeys) -> Profile:
    figures = {key: getattr(keys, key) for key in FIGURES if getattr(keys, key) is not None}
    kept = tuple(skill for skill in usual.skills if skill not in keys.without)
    return usual._replace(skills=kept, **figures).trained(*keys.skills)


def _check_without(usual: Profile, keys: PlayerKeys | KindKeys) -> None:
    for skill in keys.without:
        if skill in keys.skills:
            raise Unplayable(f"has {skill.label} in both `skills` and `without`. Keep one.")
        if skill not in usual.skills:
            raise Unplayable(f"is `without` {skill.label}, which no {usual.name} has.")


@frozen
class AreaKeys:
    """A block of squares, from one corner to the opposite one."""

    first: Square
    last: Square

    def squares(self) -> Iterator[Square]:
        xs, ys = (range(min(ends), max(ends) + 1) for ends in zip(self.first, self.last, strict=True))
        return (Square(x, y) for x in xs for y in ys)


@frozen
class DriveKeys:
    ball: Square
    attackers: tuple[PlayerKeys, ...]
    defenders: tuple[PlayerKeys, ...] = ()
    marked: tuple[AreaKeys, ...] = ()

    def lineup(self, kinds: Kinds = USUAL_KINDS) -> Lineup:
        for key, most in (
            ("attackers", MOST_ATTACKERS),
            ("defenders", MOST_DEFENDERS),
            ("marked", MOST_AREAS),
        ):
            if (count := len(getattr(self, key))) > most:
                raise Unplayable(f"`{key}` holds {most} at most, not {count}.")
        for number, area in enumerate(self.marked, start=1):
            if not (area.first.is_on_pitch and area.last.is_on_pitch):
                raise Unplayable(f"Marked area {number} has a corner off the pitch.")
        attackers = tuple(_starters("Attacker", self.attackers, kinds))
        bare = Lineup(attackers, self.ball)
        inside = sorted({square for area in self.marked for square in area.squares()})
        marked = tuple(square for square in inside if not bare.is_crowding(square))
        return Lineup(attackers, self.ball, tuple(_starters("Defender", self.defenders, kinds)), marked)


def _starters(side: str, team: tuple[PlayerKeys, ...], kinds: Kinds) -> Iterator[Starter]:
    for number, each in enumerate(team, start=1):
        try:
            yield each.starter(kinds)
        except Unplayable as fault:
            raise Unplayable(f"{side} {number} {fault}") from None


@frozen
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

    @classmethod
    def of(cls, order: Order) -> "OrderKeys":
        mate = None if order.mate is None else order.mate + 1
        return cls(cast(Any, order.verb.value), order.actor + 1, order.path, mate, order.target)


@frozen
class FixtureFile:
    name: str
    drives: tuple[DriveKeys, ...]
    blurb: str = ""
    hint: str = ""
    rerolls: int = 0
    plan: tuple[OrderKeys, ...] = ()
    players: tuple[KindKeys, ...] = ()

    def kinds(self) -> Kinds:
        """Unchecked, for the editor's sake."""
        return {**USUAL_KINDS, **{folded(each.name): each.profile() for each in self.players}}

    def level(self) -> Fixture:
        self._check_players()
        if len(self.drives) > DRIVES:
            raise Unplayable(f"A match has {DRIVES} drives, and a puzzle has one drive and a plan.")
        drives, plan = tuple(self._lineups()), tuple(each.given() for each in self.plan)
        try:
            return Fixture(self.name, self.blurb, drives, plan, self.hint, self.rerolls)
        except Refused as refused:
            raise Unplayable(f"The plan is not allowed. {refused}") from None

    def _lineups(self) -> Iterator[Lineup]:
        for sheet, drive in enumerate(self.drives):
            try:
                yield drive.lineup(self.kinds())
            except Unplayable as fault:
                raise Fault(str(fault)).misplaced(None if self.plan else sheet) from None

    def _check_players(self) -> None:
        if len(self.players) > MOST_OWN_KINDS:
            raise Unplayable(f"`players` holds {MOST_OWN_KINDS} at most, not {len(self.players)}.")
        taken = {"", *USUAL_KINDS}
        for number, each in enumerate(self.players, start=1):
            try:
                _check_without(PROFILES[each.like], each)
                if reason := profile_fault(each.profile()):
                    raise Unplayable(reason)
                if folded(each.name) in taken:
                    raise Unplayable(f"needs a name that no other kind has, not {each.name!r}.")
            except Unplayable as fault:
                raise Unplayable(f"Number {number} of `players` {fault}") from None
            taken.add(folded(each.name))
