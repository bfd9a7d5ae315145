"""What a throw is worth once it has left the hand: the scatter, the landing and the run."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.dash import dash
from game.rules.throw_team_mate.drive import RUSHES, Drive, Stance
from game.rules.throw_team_mate.pitch import (
    END_ZONE,
    SCATTERS,
    Square,
    around,
    neighbours,
    resting_places,
    scatter_map,
)
from game.rules.throw_team_mate.players import Profile, Skill
from game.rules.throw_team_mate.rehearsal import Luck
from game.rules.throw_team_mate.territories import GETS_BY, enters_territory


class Worth(NamedTuple):
    """A chance without the team re-roll, and with it."""

    without: float
    with_reroll: float

    def given(self, luck: Luck) -> float:
        return self.without * luck.without + self.with_reroll * luck.with_reroll


NOTHING = Worth(0.0, 0.0)
MOST_FOR_REBOUNDS = 17
"""With more players, a touchdown after bouncing off a defender is left out: it takes seconds to add up."""


class Descent:
    """One bullet in the air over one pitch."""

    def __init__(self, drive: Drive, bullet: int) -> None:
        self._drive, self._bullet, self._him = drive, bullet, drive.players[bullet]
        self._has_ball = drive.carrier == bullet
        self._taken, self._zones = drive.taken(but=bullet), drive.tackle_zones()
        self._dash = dash(drive, bullet)
        self._allowed = checks.LONER.chance if self._him.has(Skill.LONER) else 1
        self._nearest = END_ZONE - (0 if self._him.has_acted else self._him.profile.movement + RUSHES)
        if not self._has_ball and (drive.carrier is not None or self._him.has_acted):
            self._nearest = END_ZONE + SCATTERS + 1
        # One with no ball to drop could bounce off a defender from further back.
        self.shortest_aim = self._nearest - SCATTERS if self._has_ball else 0
        """No target in an earlier column can score."""
        self._squares: dict[Square, Worth] = {}
        self._targets: dict[Square, Worth] = {}

    def lands(self, target: Square) -> Worth:
        """The chance that he ends the flight on his feet."""
        without = with_reroll = 0.0
        for square, share in scatter_map(target).items():
            if square.is_on_pitch and square not in self._taken:
                odds = checks.landing(self._him.profile, self._zones[square]).chance
                without += share * odds
                with_reroll += share * odds * (1 + (1 - odds) * self._allowed)
        return Worth(without, with_reroll)

    def scores(self, target: Square) -> Worth:
        """The chance of a touchdown, by the landing or his own action after it."""
        if target.x < self.shortest_aim:
            return NOTHING
        if target not in self._targets:
            without = with_reroll = 0.0
            known = self._squares.get
            for square, share in scatter_map(target).items():
                worth = known(square) or self.from_square(square)
                if worth is not NOTHING:
                    without += share * worth[0]
                    with_reroll += share * worth[1]
            self._targets[target] = Worth(without, with_reroll)
        return self._targets[target]

    def from_square(self, square: Square) -> Worth:
        """The chance of a touchdown if the scatter ends here."""
        if square not in self._squares:
            self._squares[square] = self._on(square)
        return self._squares[square]

    def _on(self, square: Square) -> Worth:
        if not square.is_on_pitch or self._nearest > END_ZONE:
            return NOTHING
        if square not in self._taken:
            return self._on_ground(square, is_flat=False) if square.x >= self._nearest else NOTHING
        victim = self._drive.player_at(square)
        assert victim is not None
        if self._has_ball or self._drive.players[victim].is_attacker or not self._could_score_from_a_fall:
            return NOTHING
        if len(self._drive.players) > MOST_FOR_REBOUNDS:
            return NOTHING
        carried_off = _carried_off(self._drive.players[victim].profile)
        stays = descent(self._drive.with_player(victim, stance=Stance.PRONE), self._bullet)
        goes = descent(self._drive.with_player(victim, at=None), self._bullet)
        return _mixed([(1 - carried_off, stays._rebound(square)), (carried_off, goes._rebound(square))])

    @cached_property
    def _could_score_from_a_fall(self) -> bool:
        """Whether the loose ball is near enough, were it to bounce off everybody that it might."""
        found, edge = {self._drive.ball}, [self._drive.ball]
        while edge:
            more = self._taken.intersection(neighbours(edge.pop())) - found
            found |= more
            edge += more
        moves = self._drive.with_player(self._bullet, stance=Stance.PRONE).moves_of(self._bullet)
        return END_ZONE - max(square.x for square in found) <= moves + RUSHES

    def _rebound(self, square: Square) -> Worth:
        places = resting_places(square, around, self._taken.__contains__)
        return _mixed([(places[at], self._on_ground(at, is_flat=True)) for at in places if at.is_on_pitch])

    def _on_ground(self, square: Square, is_flat: bool) -> Worth:
        if not self._has_ball and square == self._drive.ball:
            places = resting_places(square, neighbours, (self._taken | {square}).__contains__)
            bounced = {at: descent(self._drive._replace(ball=at), self._bullet) for at in places}
            return _mixed([(places[at], bounced[at]._on_ground(square, is_flat)) for at in places])
        fallen = NOTHING if self._has_ball else self._after_a_fall(square)
        if is_flat:
            return fallen
        upright = self._run(square, self._him.profile.movement)
        if self._drive.is_wary and enters_territory(self._drive.dogs, None, square):
            upright = _mixed([(GETS_BY, upright)])
        odds = checks.landing(self._him.profile, self._zones[square]).chance
        without = odds * upright.without + (1 - odds) * fallen.without
        rerolled = self._allowed * without + (1 - self._allowed) * fallen.without
        return Worth(without, odds * upright.with_reroll + (1 - odds) * max(rerolled, fallen.with_reroll))

    def _after_a_fall(self, square: Square) -> Worth:
        moves = self._drive.with_player(self._bullet, stance=Stance.PRONE).moves_of(self._bullet)
        return _mixed([(1 - armour_breaks(self._him.profile), self._run(square, moves))])

    def _run(self, square: Square, moves: int) -> Worth:
        moves, dodge = -RUSHES if self._him.has_acted else moves, self._him.has_dodge_left
        without = self._dash.chance(square, moves, dodge, False)
        has_use = without and self._drive.can_reroll
        return Worth(without, self._dash.chance(square, moves, dodge, True) if has_use else without)


_descent = lru_cache(maxsize=300)(Descent)


def descent(drive: Drive, bullet: int) -> Descent:
    """`drive` is as it stands when he leaves the hand."""
    aloft = drive.with_player(bullet, at=None, plight=None, has_met_dog=False)
    return _descent(aloft._replace(active=None, moves=0), bullet)


def _mixed(shares: list[tuple[float, Worth]]) -> Worth:
    return Worth(*(sum(share * worth[side] for share, worth in shares) for side in (0, 1)))


@cache
def armour_breaks(profile: Profile) -> float:
    return float(checks.armour_roll(profile, None, None).chance())


@cache
def _carried_off(profile: Profile) -> float:
    totals = checks.injury_roll(profile, None, None).totals()
    worse = sum(chance for total, chance in totals.items() if checks.injury(total) != Stance.STUNNED)
    return armour_breaks(profile) * float(worse)
