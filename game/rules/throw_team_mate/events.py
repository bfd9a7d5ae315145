"""What can happen in Throw Team-Mate.

A throw is told as: `Grabbed`; then `ThrowFailed`, or up to three `Scattered` and `BulletFlew`; if he hits
somebody, `KnockedDown` for that player and more `Scattered`; `CameDown`; and `Landed` or `KnockedDown`.
"""

from enum import StrEnum
from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import replace, with_one
from game.rules.dogs.pack import opening_pack
from game.rules.throw_team_mate.drive import Stance
from game.rules.throw_team_mate.orders import Plan
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import Skill
from game.rules.throw_team_mate.state import Phase, State

Botch = Literal["eaten", "escaped", "fumbled"]
Fall = Literal["rush", "dodge", "landing", "hit", "collision", "dog"]
"""The player underneath a bullet is `hit`; the bullet's own fall is the `collision`."""
Feat = Literal["touchdown", "landing", "knock-down"]


class Ending(StrEnum):
    TOUCHDOWN = "touchdown"
    TURNOVER = "turnover"
    CALLED_OFF = "called-off"
    NOBODY_LEFT = "nobody-left"
    PLAN_FAILED = "plan-failed"


class DriveBegan(Event, tag="drive_began"):
    seat: int
    round: int
    can_reroll: bool

    def apply(self, state: State) -> State:
        level = state.terms.level
        drive = level.drives[self.round].drive(self.can_reroll, level.is_puzzle)
        pack = state.pack._replace(plights=())
        for number, dog in state.lairs:
            pack = pack.with_dog(number, dog)
        return replace(
            state,
            pack=pack,
            drive=drive,
            phase=Phase.SETTING_UP,
            begun=state.begun + 1,
            round=self.round,
            seat=self.seat,
        )


class DefenceSet(Event, tag="defence_set"):
    seat: int
    squares: tuple[Square | None, ...]
    """For each defender of the roster. None leaves him in the dugout."""

    def apply(self, state: State) -> State:
        return replace(state, drive=state.drive.with_defence(self.squares), phase=Phase.DRIVING)


class PlanCommitted(Event, tag="plan_committed"):
    plan: Plan
    chance: float
    stars: int

    def apply(self, state: State) -> State:
        return replace(state, plan=self.plan, chance=self.chance, stars=self.stars, phase=Phase.DRIVING)


class PlanFollowed(Event, tag="plan_followed"):
    """The first order in `state.plan` is about to be carried out."""

    def apply(self, state: State) -> State:
        return replace(state, plan=state.plan[1:])


class Activated(Event, tag="activated"):
    player: int
    moves: int
    declares_pass: bool = False

    def apply(self, state: State) -> State:
        passer = self.player if self.declares_pass else state.drive.passer
        state = state.with_player(self.player, has_acted=True)
        return state.with_drive(active=self.player, moves=self.moves, passer=passer)


class Dithered(Event, tag="dithered"):
    """He has failed his Really Stupid or Bone-head roll, and that was his action."""

    player: int

    def apply(self, state: State) -> State:
        return state.with_player(self.player, is_gormless=True).with_drive(active=None)


class StoodUp(Event, tag="stood_up"):
    player: int
    moves: int

    def apply(self, state: State) -> State:
        return state.with_player(self.player, stance=Stance.STANDING).with_drive(moves=self.moves)


class Stepped(Event, tag="stepped"):
    """One square. Any rolls for it come after."""

    player: int
    to: Square
    moves: int

    def apply(self, state: State) -> State:
        return replace(
            state, drive=state.drive.with_player(self.player, at=self.to)._replace(moves=self.moves)
        )


class HandedOff(Event, tag="handed_off"):
    """The ball is held out. The roll to catch it comes after."""

    player: int
    mate: int

    def apply(self, state: State) -> State:
        return state.with_drive(active=None, has_handed_off=True)


class BallTaken(Event, tag="ball_taken"):
    """Picked up, or caught."""

    player: int

    def apply(self, state: State) -> State:
        return state.with_drive(carrier=self.player, ball=state.drive.position(self.player))


class BallBounced(Event, tag="ball_bounced"):
    """One square."""

    start: Square
    to: Square

    def apply(self, state: State) -> State:
        return state.with_drive(carrier=None, ball=self.to)


class SkillUsed(Event, tag="skill_used"):
    """Dodge or Pass gives a re-roll."""

    player: int
    skill: Skill

    def apply(self, state: State) -> State:
        return state.with_player(self.player, has_used_dodge=True) if self.skill == Skill.DODGE else state


class RerollSpent(Event, tag="reroll_spent"):
    seat: int
    left: int

    def apply(self, state: State) -> State:
        return replace(
            state.with_drive(can_reroll=False), rerolls=with_one(state.rerolls, self.seat, self.left)
        )


class Grabbed(Event, tag="grabbed"):
    """The bullet is in the thrower's hand. The state keeps him on his square until he comes down."""

    player: int
    bullet: int
    target: Square

    def apply(self, state: State) -> State:
        return state.with_drive(active=None)


class ThrowFailed(Event, tag="throw_failed"):
    """Unless he is eaten, the bullet now rolls to land in his own square."""

    player: int
    bullet: int
    how: Botch

    def apply(self, state: State) -> State:
        return state.with_player(self.bullet, at=None, stance=Stance.EATEN) if self.how == "eaten" else state


class Scattered(Event, tag="scattered"):
    """One square: of the aim before the flight, or of the bullet himself as he bounces off a player."""

    bullet: int
    start: Square
    to: Square
    is_rebound: bool = False


class Moment(NamedTuple):
    """One sample of a flight. Lengths are thousandths of a square."""

    along: int
    height: int
    tumble: int
    """Degrees turned since the release."""


class BulletFlew(Event, tag="bullet_flew"):
    bullet: int
    start: Square
    """The thrower's."""
    end: Square
    """One square off the pitch, if he is bound for the crowd."""
    milliseconds: int = 0
    path: tuple[Moment, ...] = ()
    """Evenly spaced in time."""


class CameDown(Event, tag="came_down"):
    """The flight is over: in an open square, or off the pitch in the crowd."""

    bullet: int
    at: Square

    def apply(self, state: State) -> State:
        at = self.at if self.at.is_on_pitch else None
        return state.with_player(self.bullet, at=at, has_flown=True, has_met_dog=False)


class Landed(Event, tag="landed"):
    """On his feet, after a flight or a fumble."""

    bullet: int


class KnockedDown(Event, tag="knocked_down"):
    player: int
    by: Fall

    def apply(self, state: State) -> State:
        is_stunned = state.drive.players[self.player].stance == Stance.STUNNED
        return state if is_stunned else state.with_player(self.player, stance=Stance.PRONE)


class Injured(Event, tag="injured"):
    """A stunned player lies where he is. The others are carried off."""

    player: int
    injury: Stance

    def apply(self, state: State) -> State:
        at = state.drive.players[self.player].at if self.injury == Stance.STUNNED else None
        return state.with_player(self.player, stance=self.injury, at=at)


class Scored(Event, tag="scored"):
    seat: int
    feat: Feat
    points: int
    """His total."""

    def apply(self, state: State) -> State:
        return replace(state, points=with_one(state.points, self.seat, self.points))


class DriveEnded(Event, tag="drive_ended"):
    seat: int
    how: Ending
    squares_left: int
    """His total."""

    def apply(self, state: State) -> State:
        squares_left = with_one(state.squares_left, self.seat, self.squares_left)
        return replace(state.with_drive(active=None), phase=Phase.BETWEEN, plan=(), squares_left=squares_left)


class DogsCleared(Event, tag="dogs_cleared"):
    """A round is over. The next one's players line up, for new dogs to be hidden round them."""

    round: int

    def apply(self, state: State) -> State:
        terms = state.terms
        _, first = terms.turn(state.begun)
        drive = terms.level.drives[self.round].drive(state.rerolls[first] > 0)
        pack = opening_pack(terms.players, terms.dogs)
        return replace(state, drive=drive, round=self.round, pack=pack, lairs=())


class LairsNoted(Event, tag="lairs_noted"):
    """Dogs have just been found, and will be back in those spots for the round's other drives."""

    def apply(self, state: State) -> State:
        return replace(state, lairs=tuple(sorted((state.pack.shown() | dict(state.lairs)).items())))


class Waylaid(Event, tag="waylaid"):
    """What meeting a dog, or shooing it, has cost him: some squares of his move, or all his action."""

    player: int
    squares: int
    is_stopped: bool

    def apply(self, state: State) -> State:
        state = state.with_player(self.player, has_met_dog=True)
        if self.is_stopped:
            return state.with_player(self.player, has_acted=True).with_drive(active=None)
        if self.player == state.drive.active:
            return state.with_drive(moves=state.drive.moves - self.squares)
        return state.with_player(self.player, moves_lost=self.squares)
