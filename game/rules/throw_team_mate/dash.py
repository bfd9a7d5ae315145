"""The bullet's run for the end zone, played as well as it can be."""

from collections.abc import Sequence
from functools import cache, lru_cache

from game.rules.dogs.pack import Plight
from game.rules.throw_team_mate.checks import LONER, RUSH, Check, dogged, step_checks
from game.rules.throw_team_mate.drive import RUSHES, Drive, zones_around
from game.rules.throw_team_mate.orders import Order, Verb
from game.rules.throw_team_mate.pitch import END_ZONE, Square, gap, neighbours
from game.rules.throw_team_mate.players import Profile, Skill
from game.rules.throw_team_mate.rehearsal import Luck, passing
from game.rules.throw_team_mate.territories import GETS_BY, enters_territory

_ROUNDING = 1e-12


class Dash:
    """The chance of scoring from any square of one pitch, choosing each step after the last one's dice.

    `moves` is what he has left before rushing; `dodge` and `team` are whether he still has those re-rolls.
    Boldness is left out of his `plight`, and a run that meets one of the `dogs` is marked down.
    """

    def __init__(
        self,
        profile: Profile,
        taken: frozenset[Square],
        markers: tuple[Square, ...],
        ball: Square | None,
        plight: Plight | None,
        rushes: int,
        dogs: tuple[Square, ...],
    ) -> None:
        self._plight, self._rushes, self._dogs = plight, rushes, dogs
        self._profile, self._taken, self._ball = profile, taken, ball
        self._zones = zones_around(markers)
        self._allowed = LONER.chance if Skill.LONER in profile.skills else 1
        self._with_ball: Dash = (
            self if ball is None else _dash(profile, taken, markers, None, plight, rushes, dogs)
        )
        self._known: dict[tuple[Square, int, bool, bool], tuple[float, Square | None]] = {}

    def chance(self, at: Square, moves: int, dodge: bool, team: bool) -> float:
        return self.best_step(at, moves, dodge, team)[0]

    def best_step(self, at: Square, moves: int, dodge: bool, team: bool) -> tuple[float, Square | None]:
        ball = self._ball
        to_go = END_ZONE - at.x if ball is None else max(1, gap(at, ball)) + END_ZONE - ball.x
        if not 0 < to_go <= moves + self._rushes:
            return float(to_go == 0), None
        key = (at, moves, dodge, team)
        if (best := self._known.get(key)) is None:
            best = (0.0, None)
            ceiling = _unopposed(min(to_go, max(0, to_go - moves)), team)
            too_far_back = END_ZONE - moves - self._rushes
            for to in neighbours(at):
                if to.x > too_far_back and to not in self._taken:
                    onward = self._with_ball if to == ball else self
                    chance = onward._after(self._checks(at, to, moves), to, moves - 1, dodge, team)
                    if self._dogs and enters_territory(self._dogs, at, to):
                        chance *= GETS_BY
                    if chance > best[0] + _ROUNDING:
                        best = (chance, to)
                        if chance > ceiling - _ROUNDING:
                            break
            self._known[key] = best
        return best

    def until_a_roll(self, at: Square, moves: int, dodge: bool, team: bool) -> tuple[Square, ...]:
        """The best path, as far as its first roll. What is best after that hangs on the re-rolls left."""
        to = self.best_step(at, moves, dodge, team)[1]
        if to is None:
            return ()
        return (to,) if self._checks(at, to, moves) else (to, *self.until_a_roll(to, moves - 1, dodge, team))

    def _checks(self, at: Square, to: Square, moves: int) -> tuple[Check, ...]:
        must_dodge, finds_ball = at in self._zones, to == self._ball
        if moves > 0 and not must_dodge and not finds_ball:
            return ()
        step = step_checks(self._profile, moves <= 0, must_dodge, self._zones.get(to, 0), finds_ball)
        return tuple(dogged(each, self._profile, self._plight) for each in step) if self._plight else step

    def _after(self, checks: Sequence[Check], at: Square, moves: int, dodge: bool, team: bool) -> float:
        if not checks:
            return self.best_step(at, moves, dodge, team)[0]
        rest = checks[1:]
        first_time = self._after(rest, at, moves, dodge, team)
        if not first_time:
            return 0.0
        odds = checks[0].chance
        if dodge and checks[0].skill:
            second_time = self._after(rest, at, moves, False, team)
        elif team:
            second_time = self._allowed * self._after(rest, at, moves, dodge, False)
        else:
            second_time = 0
        return odds * (first_time + (1 - odds) * second_time)


def dash(drive: Drive, player: int) -> Dash:
    """For a player who has the ball, or must first pick it up where it lies."""
    him = drive.players[player]
    # Anybody further back than he could run from is left out, so that more pitches share one answer.
    edge = END_ZONE - him.profile.movement - RUSHES - 1
    taken = frozenset(square for square in drive.taken(but=player) if square.x >= edge)
    markers = tuple(square for square in drive.markers() if square.x >= edge)
    ball, dogs = (
        None if drive.carrier == player else drive.ball,
        drive.dogs_for(player) if drive.is_wary else (),
    )
    return _dash(him.profile, taken, markers, ball, him.plight, him.rushes, dogs)


def scoring_chance(drive: Drive) -> float:
    """Of a touchdown by the flier's own action from here. It is 0 until somebody has flown."""
    player = _runner(drive)
    return 0.0 if player is None else dash(drive, player).chance(*_start(drive, player))


def best_run(drive: Drive) -> Order | None:
    """The flier's best next order, or None if he cannot score."""
    player = _runner(drive)
    path = () if player is None else dash(drive, player).until_a_roll(*_start(drive, player))
    return Order(Verb.MOVE, player, path) if path else None


def _runner(drive: Drive) -> int | None:
    player = drive.flier()
    return (
        player if player is not None and drive.can_act(player) and drive.carrier in (None, player) else None
    )


def _start(drive: Drive, player: int) -> tuple[Square, int, bool, bool]:
    return (
        drive.position(player),
        drive.moves_of(player),
        drive.players[player].has_dodge_left,
        drive.can_reroll,
    )


_dash = lru_cache(maxsize=200)(Dash)


@cache
def _unopposed(rushes: int, team: bool) -> float:
    return passing((RUSH,) * rushes, False, False, Luck(not team, team)).chance
