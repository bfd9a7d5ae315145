"""What each roll needs. Play, the odds on the screen and the AI all take their numbers from here."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.dice import Modifier, Roll, at_least
from game.rules.dogs.pack import Plight
from game.rules.dogs.rolls import BOLD, UNDERFOOT
from game.rules.throw_team_mate.drive import Drive, Stance
from game.rules.throw_team_mate.pitch import DIRECTIONS, Range, Square, gap
from game.rules.throw_team_mate.players import Profile, Skill


class Purpose(StrEnum):
    REALLY_STUPID = "really-stupid"
    BONE_HEAD = "bone-head"
    RUSH = "rush"
    DODGE = "dodge"
    PICK_UP = "pick-up"
    CATCH = "catch"
    ALWAYS_HUNGRY = "always-hungry"
    ESCAPE = "escape"
    THROW = "throw"
    LANDING = "landing"
    LONER = "loner"
    SCATTER = "flight-scatter"
    BOUNCE = "bounce"
    ARMOUR = "armour"
    INJURY = "injury"


class Check(NamedTuple):
    """A D6 that passes or fails."""

    purpose: Purpose
    need: int
    """The lowest face that passes, with the modifiers already counted. 7 if none does."""
    modifiers: tuple[Modifier, ...] = ()
    skill: Skill | None = None
    """The player's own skill that re-rolls it."""

    @property
    def chance(self) -> float:
        return (7 - self.need) / 6

    def roll(self, seat: int, player: int) -> Roll:
        target = at_least(self.need + _sum(self.modifiers))
        return Roll(self.purpose, seat, figure=player, target=target, modifiers=self.modifiers)


RUSH = Check(Purpose.RUSH, 2)
ALWAYS_HUNGRY = Check(Purpose.ALWAYS_HUNGRY, 2)
ESCAPE = Check(Purpose.ESCAPE, 2)
LONER = Check(Purpose.LONER, 4)
_OF_AGILITY = (Purpose.DODGE, Purpose.PICK_UP, Purpose.CATCH, Purpose.LANDING)


def dogged(check: Check, profile: Profile, plight: Plight | None, is_next: bool = False) -> Check:
    """The check as dogs have left it. Boldness counts only if it `is_next` of all his rolls."""
    if plight is None:
        return check
    extra = _counting((UNDERFOOT, -(plight.underfoot is not None)), (BOLD, plight.is_bold and is_next))
    modifiers = (*check.modifiers, *extra)
    if check.purpose == Purpose.THROW:
        return check._replace(need=min(max(2 - _sum(modifiers), 2), 7), modifiers=modifiers)
    plain = 7 - profile.agility if check.purpose in _OF_AGILITY else check.need + _sum(check.modifiers)
    return check._replace(need=min(max(plain - _sum(modifiers), 2), 6), modifiers=modifiers)


def face_needed(roll: Roll) -> int:
    """What the dice themselves must show to pass a roll that has a target."""
    assert roll.target
    return (roll.target.low or 0) - _sum(roll.modifiers)


def wits(drive: Drive, player: int) -> Check | None:
    """The roll that he must pass to act at all, if there is one."""
    him = drive.players[player]
    if him.has(Skill.REALLY_STUPID):
        return really_stupid(has_helper(drive, player))
    return Check(Purpose.BONE_HEAD, 2) if him.has(Skill.BONE_HEAD) else None


@cache
def really_stupid(is_helped: bool) -> Check:
    return Check(Purpose.REALLY_STUPID, 2 if is_helped else 4, _counting(("Helper", 2 * is_helped)))


def has_helper(drive: Drive, player: int) -> bool:
    mates = [each for each in drive.players if each.is_attacker and each.is_standing]
    at = drive.position(player)
    return any(each.at and gap(each.at, at) == 1 and not each.has(Skill.REALLY_STUPID) for each in mates)


@cache
def step_checks(
    profile: Profile, must_rush: bool, must_dodge: bool, zones: int, finds_ball: bool
) -> tuple[Check, ...]:
    """The rolls for one step into a square with so many tackle zones on it, in the order they are made."""
    wanted = (must_rush, must_dodge, finds_ball)
    checks = (RUSH, dodge(profile, zones), _agility(Purpose.PICK_UP, profile, zones, ("Pick-up", 1)))
    return tuple(check for check, is_wanted in zip(checks, wanted, strict=True) if is_wanted)


def dodge(profile: Profile, zones: int) -> Check:
    felt = 0 if Skill.STUNTY in profile.skills else zones
    check = _agility(Purpose.DODGE, profile, felt, ("Dodge", 1), ("Titchy", Skill.TITCHY in profile.skills))
    return check._replace(skill=Skill.DODGE) if Skill.DODGE in profile.skills else check


def catch(profile: Profile, zones: int) -> Check:
    return _agility(Purpose.CATCH, profile, zones, ("Hand-off", 1))


@cache
def landing(profile: Profile, zones: int) -> Check:
    return _agility(Purpose.LANDING, profile, zones)


@cache
def throw(profile: Profile, band: Range, zones: int) -> Check:
    """To pass is not to fumble. Agility has no part in it, and a 6 is not sure to do."""
    modifiers = _counting(
        ("Team-mate", -1),
        ("Quick", band == Range.QUICK),
        ("Strong Arm", band == Range.SHORT and Skill.STRONG_ARM in profile.skills),
        ("Accurate", Skill.ACCURATE in profile.skills),
        ("Tackle zones", -zones),
    )
    need = min(max(2 - _sum(modifiers), 2), 7)
    return Check(Purpose.THROW, need, modifiers, Skill.PASS if Skill.PASS in profile.skills else None)


def direction_roll(purpose: Purpose, seat: int, player: int | None) -> Roll:
    return Roll(purpose, seat, sides=len(DIRECTIONS), figure=player)


def armour_roll(profile: Profile, seat: int | None, player: int | None) -> Roll:
    """To pass is to break the armour."""
    return Roll(Purpose.ARMOUR, seat, dice=2, figure=player, target=at_least(profile.armour + 1))


def injury_roll(profile: Profile, seat: int | None, player: int | None) -> Roll:
    stunty = _counting(("Stunty", Skill.STUNTY in profile.skills))
    return Roll(Purpose.INJURY, seat, dice=2, figure=player, modifiers=stunty)


def injury(total: int) -> Stance:
    return Stance.STUNNED if total <= 7 else Stance.KNOCKED_OUT if total <= 9 else Stance.CASUALTY


def checks_for_step(drive: Drive, player: int, to: Square) -> tuple[Check, ...]:
    """For the active player's next step."""
    zones, profile = drive.tackle_zones(), drive.players[player].profile
    finds_ball = drive.carrier is None and to == drive.ball
    return step_checks(profile, drive.moves <= 0, zones[drive.position(player)] > 0, zones[to], finds_ball)


def _agility(purpose: Purpose, profile: Profile, zones: int, *bonuses: tuple[str, int]) -> Check:
    modifiers = _counting(*bonuses, ("Tackle zones", -zones))
    return Check(purpose, min(max(7 - profile.agility - _sum(modifiers), 2), 6), modifiers)


def _counting(*modifiers: tuple[str, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(label, int(amount)) for label, amount in modifiers if amount)


def _sum(modifiers: tuple[Modifier, ...]) -> int:
    return sum(each.amount for each in modifiers)
