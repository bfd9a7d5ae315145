"""Exact odds of a fight, from the same functions that play it.

Each attack is worked out once, on fighters who cannot die, and wounds are then counted off by arithmetic.
Playing out every round in full would take minutes with ten wounds a side.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.frozen import replace
from game.engine.odds import odds
from game.rules.dogs.pack import NO_DOGS, Pack, Plight
from game.rules.dogs.rolls import afflict, lose_nerve
from game.rules.geometry import Point
from game.rules.squigiators.fight import attack, strikers
from game.rules.squigiators.state import Body, PitTable, State

MOVER, FOE = 0, 1
_UNDYING = 99

_Wounds = tuple[int, int]
"""A fighter's own, and his rider's."""
_Health = tuple[_Wounds, _Wounds]
"""The mover's and the foe's."""
_UNHURT = (0, 0)


class Exchange(NamedTuple):
    """One round of a fight, for the mover."""

    kills: Fraction
    dies: Fraction
    loses: Fraction
    """Wounds on average, the rider's too."""


def exchange(state: State, seat: int, foe: int) -> Exchange:
    return _exchange(_alone(state, seat, foe))


def to_the_death(state: State, seat: int, foe: int) -> Fraction:
    """The mover's chance of winning, if he makes contact now and the two never part or shoo a dog."""
    return _to_the_death(_alone(state, seat, foe))


def _alone(state: State, seat: int, foe: int) -> State:
    """The two of them with nothing else about them, so that like fights are worked out once."""
    pair = tuple(replace(state.fighters[each], at=Point(0, 0)) for each in (seat, foe))
    pack = NO_DOGS
    for place, each in enumerate((seat, foe)):
        pack = pack.with_plight(place, _in_a_fight(state.pack.plight(each)))
    return State(state.terms, pair, state.kit, order=(MOVER, FOE), pack=pack)


def _in_a_fight(plight: Plight) -> Plight:
    """Only as much of it as changes a blow."""
    underfoot = None if plight.underfoot is None else 0
    return plight._replace(blocked_by=None, barked_at_by=None, is_down=False, underfoot=underfoot)


class _Moment(NamedTuple):
    """All that bears on the next attack, but for how many wounds are left."""

    pack: Pack
    riders: tuple[bool, bool]
    up: int
    is_fresh: bool
    to_come: tuple[tuple[int, Body], ...]
    """The attacks left in this round, by seat. There may be none."""


class _Result(NamedTuple):
    target: int
    lost: _Wounds
    then: _Moment


_Results = dict[_Result, Fraction]


class _Fight:
    def __init__(self, pair: State) -> None:
        self._pair = pair
        self.opening = self._round(_Moment(pair.pack, _riders(_health(pair)), MOVER, True, ()))
        self.next_attack, self.next_blood = cache(self._next_attack), cache(self._next_blood)
        self._attack = cache(self._work_out)

    def _state(self, pack: Pack, riders: tuple[bool, bool]) -> State:
        fighters = tuple(
            replace(each, wounds=_UNDYING, rider_wounds=_UNDYING * is_ridden)
            for each, is_ridden in zip(self._pair.fighters, riders, strict=True)
        )
        return replace(self._pair, fighters=fighters, pack=pack)

    def _round(self, moment: _Moment) -> _Moment:
        state = self._state(moment.pack, moment.riders)
        seats = strikers(state, moment.up, 1 - moment.up, moment.is_fresh)
        return moment._replace(
            to_come=tuple((seat, body) for seat in seats for body in state.fighters[seat].bodies())
        )

    def begin_turn(self, moment: _Moment, seat: int, is_fresh: bool) -> _Moment:
        def wake(table: PitTable) -> Pack:
            if not is_fresh:
                afflict(table, moment.up, startled=max(0, moment.pack.plight(moment.up).startled - 1))
            afflict(table, seat, is_helpless=False)
            if table.state.fighters[seat].body is Body.SQUIG:
                lose_nerve(table, seat)  # on the roll for its hop
            return table.state.pack

        (pack,) = odds(self._state(moment.pack, moment.riders), wake)
        return self._round(_Moment(pack, moment.riders, seat, is_fresh, ()))

    def _work_out(
        self, pack: Pack, is_ridden: bool, seat: int, body: Body, is_fresh: bool
    ) -> Mapping[tuple[_Wounds, Pack], Fraction]:
        def strike(table: PitTable) -> tuple[_Wounds, Pack]:
            attack(table, seat, body, 1 - seat, is_fresh)
            target = table.state.fighters[1 - seat]
            return (_UNDYING - target.wounds, _UNDYING * is_ridden - target.rider_wounds), table.state.pack

        return odds(self._state(pack, (is_ridden, is_ridden)), strike)

    def _next_attack(self, moment: _Moment) -> _Results:
        if not moment.to_come:
            return {_Result(MOVER, _UNHURT, self.begin_turn(moment, 1 - moment.up, False)): Fraction(1)}
        (seat, body), then = moment.to_come[0], moment._replace(to_come=moment.to_come[1:])
        if body is Body.RIDER and not moment.riders[seat]:
            return {_Result(MOVER, _UNHURT, then): Fraction(1)}
        ends = self._attack(moment.pack, moment.riders[1 - seat], seat, body, moment.is_fresh)
        return {
            _Result(1 - seat, lost, then._replace(pack=pack)): chance for (lost, pack), chance in ends.items()
        }

    def _next_blood(self, start: _Moment) -> _Results:
        """Misses go round in circles, so they are solved as equations. Empty if nobody can be hurt."""
        ways: dict[_Moment, _Results] = {}
        found = [start]
        for moment in found:
            if moment not in ways:
                ways[moment] = defaultdict(Fraction)
                for result, chance in self.next_attack(moment).items():
                    if result.lost == _UNHURT:
                        found.append(result.then)
                    ways[moment][result._replace(target=MOVER) if result.lost == _UNHURT else result] += (
                        chance
                    )
        for moment in reversed(ways):
            arrival = _Result(MOVER, _UNHURT, moment)
            leaving = 1 - ways[moment].pop(arrival, Fraction())
            for result in ways[moment]:
                ways[moment][result] /= leaving
            for others in ways.values():
                if share := others.pop(arrival, None):
                    for result, chance in ways[moment].items():
                        others[result] += share * chance
        return ways[start]


def _health(pair: State) -> _Health:
    one, other = ((each.wounds, each.rider_wounds) for each in pair.fighters)
    return one, other


def _riders(health: _Health) -> tuple[bool, bool]:
    return health[MOVER][1] > 0, health[FOE][1] > 0


def _after(health: _Health, result: _Result) -> tuple[_Health, _Moment]:
    (own, rider), (lost, rider_lost) = health[result.target], result.lost
    # A rider goes out with his squig.
    left = (own - lost, max(0, rider - rider_lost)) if own > lost else (0, 0)
    health = (left, health[FOE]) if result.target == MOVER else (health[MOVER], left)
    return health, result.then._replace(riders=_riders(health))


@lru_cache(maxsize=500)
def _exchange(pair: State) -> Exchange:
    fight = _Fight(pair)

    @cache
    def onward(health: _Health, moment: _Moment) -> Exchange:
        """Counting only the wounds lost from here on."""
        kills, dies = not health[FOE][0], not health[MOVER][0]
        if kills or dies or not moment.to_come:
            return Exchange(Fraction(kills), Fraction(dies), Fraction())
        ends: dict[tuple[_Health, _Moment], Fraction] = defaultdict(Fraction)
        lost = Fraction()
        for result, chance in fight.next_attack(moment).items():
            left, then = _after(health, result)
            lost += chance * (sum(health[MOVER]) - sum(left[MOVER]))
            ends[_as_far_as_it_matters(left, then), then] += chance
        parts = [(onward(*end), chance) for end, chance in ends.items()]
        won, died, later = (
            sum((end[part] * chance for end, chance in parts), Fraction()) for part in range(3)
        )
        return Exchange(won, died, lost + later)

    return onward(_health(pair), fight.opening)


def _as_far_as_it_matters(health: _Health, moment: _Moment) -> _Health:
    """For one who will not be struck again in this round, it matters only who is alive."""
    targets = {1 - seat for seat, _ in moment.to_come}
    one, other = (
        (own, rider) if seat in targets else (min(own, 1), min(rider, 1))
        for seat, (own, rider) in enumerate(health)
    )
    return one, other


def _to_the_death(pair: State) -> Fraction:
    alike = tuple(replace(each, wounds=1, rider_wounds=min(each.rider_wounds, 1)) for each in pair.fighters)
    return _wins_by_health(replace(pair, fighters=alike))(_health(pair))


@lru_cache(maxsize=100)
def _wins_by_health(pair: State) -> Callable[[_Health], Fraction]:
    """Working out one fight works out all that it may come to, so the odds after a wound cost nothing."""
    fight = _Fight(pair)

    @cache
    def wins(health: _Health, moment: _Moment) -> Fraction:
        if not health[MOVER][0] or not health[FOE][0]:
            return Fraction(bool(health[MOVER][0]))
        results = fight.next_blood(moment).items()
        return sum((chance * wins(*_after(health, result)) for result, chance in results), Fraction())

    opening = fight.begin_turn(fight.opening, MOVER, True)
    return lambda health: wins(health, opening)
