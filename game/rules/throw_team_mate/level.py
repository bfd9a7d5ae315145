"""A level: the three drives of a match, or the one drive of a puzzle."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from game.engine.frozen import frozen
from game.rules.setup import Level, Misplaced, Unplayable, is_printable
from game.rules.throw_team_mate.drive import Drive, Player, Stance
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.orders import Plan, parse_order
from game.rules.throw_team_mate.pitch import LENGTH, WIDTH, Square
from game.rules.throw_team_mate.plans import has_a_chance
from game.rules.throw_team_mate.players import FIGURES, LONGEST_NAME, Profile, Skill
from game.rules.throw_team_mate.rehearsal import MOST_ORDERS, draft_refusal, plan_refusal

DRIVES = 3
MOST_ATTACKERS, MOST_DEFENDERS, MOST_IN_A_PUZZLE = 50, 80, 80
ELBOW_ROOM = 2
"""No defender is set out this near to an attacker or the ball."""
LONGEST_HINT = 160
_WITS = (Skill.REALLY_STUPID, Skill.BONE_HEAD, Skill.THROW_TEAM_MATE)


class Starter(NamedTuple):
    profile: Profile
    at: Square | None
    """None for a defender whom the rival sets out."""
    is_prone: bool = False


class Fault(NamedTuple):
    reason: str
    squares: Iterable[Square | None] = ()

    def misplaced(self, drive: int | None) -> Misplaced:
        """`drive` counts from 0, and is None in a puzzle."""
        places = [
            (square.x + 0.5, square.y + 0.5) for square in self.squares if square and square.is_on_pitch
        ]
        return Misplaced(
            self.reason if drive is None else f"Drive {drive + 1}: {self.reason}", places, drive or 0
        )


@frozen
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


@frozen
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
        for sheet, lineup in enumerate(self.drives):
            for fault in _faults(lineup, self.is_puzzle):
                raise fault.misplaced(None if self.is_puzzle else sheet)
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
        drive, plan = self.puzzle(), tuple(map(parse_order, self.plan))
        if refusal := plan_refusal(drive, plan):
            counts = range(1, min(len(plan), MOST_ORDERS) + 1)
            number = next((count for count in counts if draft_refusal(drive, plan[:count])), len(plan))
            order = plan[number - 1]
            named = [drive.position(each) for each in drive.attackers() if each in (order.player, order.mate)]
            raise Fault(f"The plan is not allowed. {refusal} See order {number}.", named).misplaced(None)
        if not self.par:
            raise Fault("The plan has no chance of a touchdown.", [plan[-1].target]).misplaced(None)


def profile_fault(profile: Profile) -> str | None:
    """What is wrong with him, to follow his name."""
    if len(profile.own_name) > LONGEST_NAME or not all(map(is_printable, profile.own_name)):
        return f"needs a name of plain text, {LONGEST_NAME} characters at most."
    for key, (least, most) in FIGURES.items():
        if not least <= getattr(profile, key) <= most:
            return f"has figures that no player has: `{key}` goes from {least} to {most}."
    if Skill.RIGHT_STUFF in profile.skills and any(skill in profile.skills for skill in _WITS):
        return "has Right Stuff, so he cannot be a thrower, Really Stupid or a Bone-head."
    return None


def is_set_out(puzzle: Lineup) -> bool:
    """Whether there is nothing to mend before a plan is looked for."""
    return next(_faults(puzzle, is_puzzle=True), None) is None


def _faults(lineup: Lineup, is_puzzle: bool) -> Iterator[Fault]:
    """Only the first is meant to be taken: each check counts on those before it."""
    if len(lineup.attackers) > MOST_ATTACKERS:
        yield Fault(f"There must be 2 to {MOST_ATTACKERS} attackers, not {len(lineup.attackers)}.")
    if len(lineup.defenders) > MOST_DEFENDERS:
        yield Fault(f"The defence has {MOST_DEFENDERS} players at most, not {len(lineup.defenders)}.")
    yield from _player_faults(lineup)
    yield from _throwing_faults(lineup)
    if not is_puzzle:
        yield from _match_faults(lineup)
    elif lineup.marked or not all(each.at for each in lineup.defenders):
        yield Fault("A puzzle gives each defender his square, and marks none.")


def _player_faults(lineup: Lineup) -> Iterator[Fault]:
    edges = f"is off the pitch: x goes from 0 to {LENGTH - 1}, and y from 0 to {WIDTH - 1}."
    if not lineup.ball.is_on_pitch:
        yield Fault(f"The ball {edges}")
    standing: dict[Square, str] = {}
    for side, team in (("attacker", lineup.attackers), ("defender", lineup.defenders)):
        for number, (profile, at, is_prone) in enumerate(team, start=1):
            if fault := profile_fault(profile):
                yield Fault(f"{side.capitalize()} {number} {fault}", [at])
            him = f"{side} {number} ({profile.name})"
            if at is None:
                if side == "attacker":
                    yield Fault(f"Give {him} his square, as in `at = [12, 7]`.")
                continue
            if not at.is_on_pitch:
                yield Fault(f"The square of {him} {edges}")
            if at in standing:
                yield Fault(f"Two players are on one square: {standing[at]} and {him}. Move one.", [at])
            if at == lineup.ball and (is_prone or side == "defender"):
                yield Fault(f"Only a standing attacker can start with the ball, and {him} is on it.", [at])
            standing[at] = him


def _throwing_faults(lineup: Lineup) -> Iterator[Fault]:
    skills = {skill for each in lineup.attackers for skill in each.profile.skills}
    squares = [each.at for each in lineup.attackers]
    if Skill.THROW_TEAM_MATE not in skills:
        yield Fault("Nobody can throw. Add an attacker with Throw Team-Mate, such as a Troll.", squares)
    if Skill.RIGHT_STUFF not in skills:
        yield Fault("There is nobody to throw. Add an attacker with Right Stuff, such as a Goblin.", squares)


def _match_faults(lineup: Lineup) -> Iterator[Fault]:
    if not lineup.defenders or any(each.at or each.is_prone for each in lineup.defenders):
        yield Fault(
            "A match lists one or more defenders, but leaves it to the rival to stand them on the pitch.",
            [each.at for each in lineup.defenders],
        )
    if not lineup.marked:
        yield Fault("Mark some squares for the defence, more than two from any attacker and the ball.")
    if len(set(lineup.marked)) < len(lineup.marked):
        yield Fault("A square is marked for the defence twice.")
    if wrong := [square for square in lineup.marked if not square.is_on_pitch or lineup.is_crowding(square)]:
        yield Fault("A marked square is off the pitch, or too near an attacker or the ball.", wrong)
    if not has_a_chance(lineup.drive()):
        parts = {Skill.THROW_TEAM_MATE, Skill.RIGHT_STUFF}
        yield Fault(
            "No throw can score, even with no defence. "
            "Bring the thrower, the bullet and the ball nearer each other, or the end zone.",
            {lineup.ball, *(each.at for each in lineup.attackers if parts & set(each.profile.skills))},
        )
