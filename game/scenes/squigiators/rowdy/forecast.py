"""What a human is told about a trick before he plays it."""

from dataclasses import replace
from typing import NamedTuple

from game.ai.squigiators.foresight import Run, run_at
from game.ai.squigiators.rowdy.reckoning import spread
from game.physics.sweeps import sweep
from game.physics.tumbles import tumble
from game.rules.geometry import INCH, Point, distance, heading
from game.rules.melee import to_hit
from game.rules.squigiators.moves import heading_to, sweep_of
from game.rules.squigiators.pit import BASE
from game.rules.squigiators.plights import next_modifiers
from game.rules.squigiators.rowdy.events import Tumbled
from game.rules.squigiators.rowdy.knocks import MOST_KNOCKS, Injury, Kick, injuries, knock_back, tumble_of
from game.rules.squigiators.rowdy.lobs import MOUTHFUL, blown_from, scented
from game.rules.squigiators.rowdy.questions import Prod
from game.rules.squigiators.rowdy.turn import JAB
from game.rules.squigiators.state import State


class Fling(NamedTuple):
    hits: int
    chance: float
    """Of that many hits, once the squig is there."""
    tumbled: Tumbled
    injuries: dict[int, Injury]


def run_to_bait(state: State, seat: int, bait: Point) -> Run:
    here = state.position(seat)
    gap = max(0, distance(here, bait) - MOUTHFUL)
    is_clear = not gap or sweep(sweep_of(state, seat, heading(here, bait), gap)).hit is None
    bonus = sum(each.amount for each in next_modifiers(state, seat)) * INCH
    return Run(bait, gap, is_clear, gap * (2 if state.pack.plight(seat).is_down else 1) - bonus)


def drawn_to(state: State, bait: Point) -> list[int]:
    """The squigs that would go for bait there, from where they are now."""
    laid = replace(state, baits=(*state.baits, bait))
    return [seat for seat in state.standing() if scented(laid, seat) == bait]


def prodded_run(state: State, seat: int, prey: int) -> Run:
    run = run_at(state, seat, prey)
    return run._replace(needs=run.needs - JAB.amount * INCH)


def flings(state: State, seat: int, prod: Prod) -> list[Fling]:
    """For each number of hits, by the same physics that will decide it. The last stands for any more."""
    squig, way = state.terms.squig, heading_to(state, seat, prod.prey)
    run = run_at(state, seat, prod.prey)
    there = state.with_fighter(seat, at=run.end) if run.is_clear and run.gap > BASE / 50 else state
    hindrance = sum(each.amount for each in next_modifiers(state, seat) if each.amount < 0)
    each = (7 + hindrance - to_hit(squig.weapon_skill, squig.weapon_skill)) / 6
    found = []
    chances = spread(squig.attacks + 1, 1 if state.is_helpless(prod.prey) else each)
    for hits, chance in enumerate([*chances[:MOST_KNOCKS], sum(chances[MOST_KNOCKS:])]):
        if hits and chance:
            tumbled = tumble(tumble_of(there, Kick(prod.prey, way + prod.swerve, knock_back(hits))))
            found.append(Fling(hits, chance, tumbled, injuries(tumbled, seat)))
    return found


def burst(state: State, seat: int, at: Point) -> tuple[Tumbled, dict[int, Injury]]:
    """If the puffball comes down exactly there."""
    kicks = blown_from(state, at)
    tumbled = tumble(tumble_of(state, *kicks)) if kicks else Tumbled((), ())
    return tumbled, injuries(tumbled, seat, tuple(kick.seat for kick in kicks))
