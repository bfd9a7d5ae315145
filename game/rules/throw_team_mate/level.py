"""A level: the three drives of a match, or the one drive of a puzzle."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.rules.setup import Level, Unplayable, is_printable
from game.rules.throw_team_mate.drive import Drive, Player, Stance
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.orders import Plan, parse_order
from game.rules.throw_team_mate.pitch import LENGTH, WIDTH, Square
from game.rules.throw_team_mate.plans import has_a_chance
from game.rules.throw_team_mate.players import Profile, Skill
from game.rules.throw_team_mate.rehearsal import plan_refusal

DRIVES = 3
MOST_ATTACKERS, MOST_DEFENDERS, MOST_IN_A_PUZZLE = 6, 6, 11
ELBOW_ROOM = 2
"""No defender is set out this near to an attacker or the ball."""
LONGEST_HINT = 160
_WITS = (Skill.REALLY_STUPID, Skill.BONE_HEAD, Skill.THROW_TEAM_MATE)


class Starter(NamedTuple):
    profile: Profile
    at: Square | None
    """None for a defender whom the rival sets out."""
    is_prone: bool = False


@dataclass(frozen=True)
class Lineup:
    """How a drive begins."""

    attackers: tuple[Starter, ...]
    ball: Square
    """An attacker on this square is holding it."""
    defenders: tuple[Starter, ...] = ()
    marked: tuple[Square, ...] = ()
    """Where the rival may put defenders."""

    def drive(self, can_reroll: bool = False, is_puzzle: bool = False) -> Drive:
        players = tuple(
            Player(each.profile, each.at, is_attacker, Stance.PRONE if each.is_prone else Stance.STANDING)
            for team, is_attacker in ((self.attackers, True), (self.defenders, False))
            for each in team
        )
        drive = Drive(players, self.ball, None, can_reroll, is_puzzle)
        return drive._replace(carrier=drive.player_at(self.ball))

    def is_crowding(self, square: Square) -> bool:
        return square in self._crowded

    @cached_property
    def _crowded(self) -> set[Square]:
        near, offsets = (
            [self.ball, *(each.at for each in self.attackers if each.at)],
            range(-ELBOW_ROOM, ELBOW_ROOM + 1),
        )
        return {Square(x + dx, y + dy) for x, y in near for dx in offsets for dy in offsets}


@dataclass(frozen=True)
class Fixture(Level):
    drives: tuple[Lineup, ...]
    plan: Plan = ()
    """A puzzle's three-star plan. The rest is for puzzles too."""
    hint: str = ""
    rerolls: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.drives) != (1 if self.is_puzzle else DRIVES):
            raise Unplayable(f"A match has {DRIVES} drives, and a puzzle has one drive and a plan.")
        for number, lineup in enumerate(self.drives, start=1):
            if fault := _team_fault(lineup) or self._defence_fault(lineup):
                raise Unplayable(fault if self.is_puzzle else f"Drive {number}: {fault}")
        if len(self.hint) > LONGEST_HINT or not all(map(is_printable, self.hint)):
            raise Unplayable(f"A hint is one line of plain text, {LONGEST_HINT} characters at most.")
        if self.is_puzzle:
            self._check_puzzle()
        elif self.hint or self.rerolls:
            raise Unplayable("Only a puzzle has a hint or re-rolls of its own.")

    @property
    def is_puzzle(self) -> bool:
        return bool(self.plan)

    def puzzle(self) -> Drive:
        return self.drives[0].drive(self.rerolls > 0, is_puzzle=True)

    @cached_property
    def par(self) -> float:
        """The three-star plan's chance of a touchdown."""
        return plan_chance(self.puzzle(), self.plan)

    def _check_puzzle(self) -> None:
        if self.rerolls not in (0, 1):
            raise Unplayable(f"A puzzle has 0 or 1 re-rolls, not {self.rerolls}.")
        if refusal := plan_refusal(self.puzzle(), tuple(map(parse_order, self.plan))):
            raise Unplayable(f"The plan is not allowed. {refusal}")
        if not self.par:
            raise Unplayable("The plan has no chance of a touchdown.")

    def _defence_fault(self, lineup: Lineup) -> str | None:
        most = MOST_IN_A_PUZZLE if self.is_puzzle else MOST_DEFENDERS
        if len(lineup.defenders) > most:
            return f"The defence has {most} players at most."
        if self.is_puzzle:
            is_placed = all(each.at for each in lineup.defenders) and not lineup.marked
            return None if is_placed else "A puzzle gives each defender his square, and marks none."
        if not lineup.defenders or any(each.at or each.is_prone for each in lineup.defenders):
            return "A match lists the defenders, but leaves it to the rival to stand them on the pitch."
        if not lineup.marked or len(set(lineup.marked)) < len(lineup.marked):
            return "Some squares must be marked for the defence, each of them once."
        if not all(square.is_on_pitch and not lineup.is_crowding(square) for square in lineup.marked):
            return "A marked square is off the pitch, or too near an attacker or the ball."
        return None if has_a_chance(lineup.drive()) else "No throw can score, even with no defence."


def _team_fault(lineup: Lineup) -> str | None:
    everyone = (*lineup.attackers, *lineup.defenders)
    squares = [each.at for each in everyone if each.at]
    if not 2 <= len(lineup.attackers) <= MOST_ATTACKERS or not all(each.at for each in lineup.attackers):
        return f"There must be 2 to {MOST_ATTACKERS} attackers, each with his square."
    if not all(square.is_on_pitch for square in (*squares, lineup.ball)):
        return f"A square is off the pitch: x goes from 0 to {LENGTH - 1}, and y from 0 to {WIDTH - 1}."
    if len(set(squares)) < len(squares):
        return "Two players are on one square."
    if any(each.at == lineup.ball for each in everyone if each.is_prone or each in lineup.defenders):
        return "Only a standing attacker can start with the ball."
    for profile in (each.profile for each in everyone):
        if not (1 <= profile.movement <= 9 and 1 <= profile.agility <= 6 and 2 <= profile.armour <= 11):
            return f"The {profile.name} has figures that no player has."
        if Skill.RIGHT_STUFF in profile.skills and any(skill in profile.skills for skill in _WITS):
            return "A player with Right Stuff cannot be a thrower, Really Stupid or a Bone-head."
    return None
