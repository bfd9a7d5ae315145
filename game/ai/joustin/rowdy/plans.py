"""Choosing a plan: each is weighed against what the rival is likely to do."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from random import Random

from game.ai import Skill
from game.ai.joustin.rowdy.brawl import Fighter, Turn, chance, landed_in
from game.ai.joustin.rowdy.reading import Odds, expect
from game.physics.joustin_rowdy import place_hit
from game.rules.joustin.rolls import CHARGE_BONUS, rival
from game.rules.joustin.rowdy.junk import Junk, Pile, in_the_way
from game.rules.joustin.rowdy.questions import HARDEST, Plan
from game.rules.joustin.rowdy.rolls import BOAR_BONUS, LEADS, standing_edge
from game.rules.joustin.rowdy.state import LOUDEST, Breath, RowdyState, Zone

_WHIM: dict[Skill, float] = {"easy": 0.1, "normal": 0.03, "hard": 0.008}
"""How far he misjudges each plan's chance of winning. A little keeps even the hard one from being read."""
_SWINGS = ((-3, 0.25), (0, 0.5), (3, 0.25))
"""What the plans of a later pass may add to his lead."""


def choose_plan(view: RowdyState, question: Plan, skill: Skill, rng: Random) -> tuple[Zone, Zone, Breath]:
    seat = question.seat
    aims, guards = read_rival(view, rival(seat), remembers=skill == "hard")
    worths = {
        breath: _plan_worths(view, seat, breath == Breath.SHOUT, aims, guards)
        for breath in {option[2]: None for option in question.options}
    }
    whims = {part: rng.gauss(0, _WHIM[skill]) for part in (*product("ag", Zone), *Breath)}

    def appeal(plan: tuple[Zone, Zone, Breath]) -> float:
        aim, guard, breath = plan
        return worths[breath][aim, guard] + whims["a", aim] + whims["g", guard] + whims[breath]

    return max(question.options, key=appeal)


def read_rival(view: RowdyState, seat: int, remembers: bool = True) -> tuple[Odds, Odds]:
    """Where that seat is likely to aim, and to guard."""
    passes, other = view.seen if remembers else (), rival(seat)
    last_aims = [None, *(each[other].aim for each in passes)]
    aims = [(each[seat].favoured, each[seat].aim, None) for each in passes]
    guards = [(each[other].favoured, each[seat].guard, last_aims[n]) for n, each in enumerate(passes)]
    return expect(aims, view.favoured[seat], None), expect(guards, view.favoured[other], last_aims[-1])


def landing(view: RowdyState, victim: int, aim: Zone, margin: int) -> Pile | None:
    """What he lands in, if that aim unseats him in the middle of the lists."""
    place, piles = place_hit(aim, min(margin, HARDEST)), in_the_way(view.piles, 0, view.way_back(victim))
    return None if place is None or place >= len(piles) else piles[place]


@lru_cache(maxsize=64)
def _falls(piles: tuple[Pile, ...]) -> Mapping[Zone, Mapping[int, Junk | None]]:
    """What each aim and force throws him into."""
    junk: dict[int | None, Junk] = {place: pile.junk for place, pile in enumerate(piles)}
    return {aim: {n: junk.get(place_hit(aim, n)) for n in range(1, HARDEST + 1)} for aim in Zone}


def _plan_worths(
    view: RowdyState, seat: int, shouts: bool, aims: Odds, guards: Odds
) -> Mapping[tuple[Zone, Zone], float]:
    other, edge = rival(seat), standing_edge(view, seat)
    own, his = (Fighter(view.profile(n), view.wounds[n], view.lungs[n] > 0) for n in (seat, other))
    own = own._replace(has_cry=own.has_cry and not shouts)
    next_cry = min(view.lungs[seat] + 1, LOUDEST) * own.has_cry

    behind_me, behind_him = (_falls(in_the_way(view.piles, 0, view.way_back(n))) for n in (seat, other))
    if_won = {junk: _after_fall(own, his, junk) for junk in (*Junk, None)}
    if_lost = {junk: 1 - _after_fall(his, own, junk) for junk in (*Junk, None)}
    own_grip, his_grip = view.grips[seat], view.grips[other]
    riding_on = {
        lead: _riding_on(own, his, (own_grip + min(lead, 0), his_grip - max(lead, 0)), edge, next_cry)
        for lead in range(1 - own_grip, his_grip)
    }
    known: dict[tuple[int, Zone, Zone], float] = {}

    def tilt_worth(ahead: int, aim: Zone, his_aim: Zone) -> float:
        if (key := (ahead, aim, his_aim)) not in known:
            total = 0.0
            for dice, likely in LEADS:
                if (lead := ahead + dice) >= his_grip:
                    total += likely * if_won[behind_him[aim][min(lead, HARDEST)]]
                elif -lead >= own_grip:
                    total += likely * if_lost[behind_me[his_aim][min(-lead, HARDEST)]]
                else:
                    total += likely * riding_on[lead]
            known[key] = total
        return known[key]

    worths = dict.fromkeys(product(Zone, Zone), 0.0)
    for (aim, guard), his_aim in product(worths, Zone):
        ahead = edge + view.lungs[seat] * shouts + view.shields[seat] * (guard == his_aim)
        ahead += BOAR_BONUS * ((aim == view.favoured[seat]) - (his_aim == view.favoured[other]))
        blocked, clear = (
            tilt_worth(ahead - view.shields[other], aim, his_aim),
            tilt_worth(ahead, aim, his_aim),
        )
        worths[aim, guard] += aims[his_aim] * (clear + guards[aim] * (blocked - clear))
    return worths


@lru_cache(maxsize=1024)
def _after_fall(rider: Fighter, fallen: Fighter, junk: Junk | None) -> float:
    """The chance of the Orc who stayed on."""
    fallen = landed_in(fallen, junk)._replace(has_booted=True)
    rider = rider._replace(has_booted=True)
    if junk == Junk.HAY:
        return 1 - chance(Turn(fallen, rider), 0)
    return chance(Turn(rider, fallen, junk == Junk.DUNG, CHARGE_BONUS), 0)


@lru_cache(maxsize=4096)
def _riding_on(own: Fighter, his: Fighter, grips: tuple[int, int], edge: int, cry: int) -> float:
    """His chance if both stay on, keeping his warcry for the brawl or spending it in the next pass."""

    def with_race(orc: Fighter, stays_on: float) -> float:
        won = math.fsum(_after_fall(orc, his, junk) for junk in (Junk.ROCKS, None)) / 2
        lost = 1 - math.fsum(_after_fall(his, orc, junk) for junk in (Junk.ROCKS, None)) / 2
        return stays_on * won + (1 - stays_on) * lost

    kept = with_race(own, _race(*grips, edge, 0))
    return max(kept, with_race(own._replace(has_cry=False), _race(*grips, edge, cry))) if cry else kept


@cache
def _race(own: int, his: int, edge: int, cry: int) -> float:
    """The chance that his rival's grip goes first, with `cry` added to the first tilt."""
    if own <= 0 or his <= 0:
        return float(own > 0)
    leads = [(edge + cry + lead + swing, p * q) for (lead, p), (swing, q) in product(LEADS, _SWINGS)]
    decided = [(lead, p) for lead, p in leads if lead]
    total = sum(p * _race(own + min(lead, 0), his - max(lead, 0), edge, 0) for lead, p in decided)
    return total / sum(p for _, p in decided)
