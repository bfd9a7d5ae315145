"""The rolls of Git Tossing, and the Luck Gnoblar, who may interfere with any of them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from game.engine.dice import SCATTER, Roll, at_least, at_most
from game.engine.events import Rolled
from game.engine.frozen import replace
from game.rules.common_rolls import leadership_test, to_wound
from game.rules.dogs.rolls import boldness, hampered, hindrance
from game.rules.git_tossing.events import LuckSpent
from game.rules.git_tossing.questions import UseLuck
from game.rules.git_tossing.state import Advantage, State, TossTable

SQUASHING_STRENGTH = 4


class Purpose(StrEnum):
    ROLL_OFF = "roll-off"
    OBSTACLES = "obstacles"
    ADVANTAGE = "advantage"
    LUCK = "luck"
    SAUCE = "sauce"
    RANGE = "range"
    EAGLE_EYES = "eagle-eyes"
    SHORTFALL = "shortfall"
    LANDING = "landing"
    SQUASH = "squash"
    STUPIDITY = "stupidity"
    STAGGER = "stagger"
    SCATTER = "scatter"
    SHOUT = "shout"
    WIND = "wind"
    GUST = "gust"
    FUSE = "fuse"
    POWDER = "powder"
    APPETITE = "appetite"
    GULP = "gulp"


@lru_cache
def plain_roll(purpose: Purpose, seat: int, dice: int = 1) -> Roll:
    return Roll(purpose, seat, dice)


def sauce_test(state: State, seat: int) -> Roll:
    return leadership_test(Purpose.SAUCE, seat, state.terms.ogre.leadership)


def range_roll(state: State, seat: int) -> Roll:
    return plain_roll(Purpose.RANGE, seat, state.strength(seat) - state.terms.git.weight)


def landing_roll(state: State, git: int, strength: int) -> Roll:
    """The roll to wound, read from the git's side: a pass is a survivor."""
    survives = at_most(to_wound(strength, state.terms.git.toughness) - 1)
    return Roll(Purpose.LANDING, state.gits[git].owner, figure=git, target=survives)


def squash_roll(state: State, seat: int, under: int) -> Roll:
    kills = at_least(to_wound(SQUASHING_STRENGTH, state.terms.git.toughness))
    return Roll(Purpose.SQUASH, seat, figure=under, target=kills)


def stupidity_test(state: State, git: int) -> Roll:
    """A dog underfoot makes any git less likely to obey. Boldness only makes a wilful one more wilful."""
    stats = state.terms.git
    test = leadership_test(Purpose.STUPIDITY, state.gits[git].owner, stats.leadership, git)
    modifiers = (*hindrance(state.pack, git, -1 if stats.wilful else 1), *boldness(state.pack, git, -1))
    return replace(test, modifiers=modifiers) if modifiers else test


def stagger_roll(state: State, git: int, in_briar: bool) -> Roll:
    """The briars' extra die is the nearest that a git has to a charge bonus, so a startled one loses it."""
    dice = 2 if in_briar and not state.pack.plight(git).startled else 1
    return hampered(state.pack, git, Roll(Purpose.STAGGER, state.gits[git].owner, dice, figure=git, best=1))


def scatter_roll(state: State, git: int) -> Roll:
    return Roll(Purpose.SCATTER, state.gits[git].owner, sides=SCATTER, figure=git)


def shout_roll(state: State, seat: int) -> Roll:
    return Roll(Purpose.SHOUT, seat, dice=3 if state.has(seat, Advantage.BELLOWER) else 2, best=2)


def passes(table: TossTable, roll: Roll) -> bool:
    return roll.is_pass(_with_luck(table, roll).total) if _has_luck(table, roll) else table.passes(roll)


def total(table: TossTable, roll: Roll) -> int:
    return _with_luck(table, roll).total if _has_luck(table, roll) else table.total(roll)


def offer_luck(table: TossTable, seat: int, rolls: Sequence[Rolled]) -> list[Rolled] | None:
    """Let a lucky Ogre re-roll one die of rolls he has just made. Returns the new rolls, if he does."""
    if not table.state.ogres[seat].luck:
        return None
    question = UseLuck(seat, (None, *_rerollable(rolls)), tuple(rolls))
    answer = table.ask(question)
    if answer is None:
        return None
    roll, place = question.die(answer)
    table.tell(LuckSpent(seat, table.state.ogres[seat].luck - 1))
    return [*rolls[:roll], table.reroll(rolls[roll], [place]), *rolls[roll + 1 :]]


def _has_luck(table: TossTable, roll: Roll) -> bool:
    return roll.seat is not None and table.state.ogres[roll.seat].luck > 0


def _with_luck(table: TossTable, roll: Roll) -> Rolled:
    assert roll.seat is not None
    rolled = table.roll(roll)
    while lucky := offer_luck(table, roll.seat, [rolled]):
        [rolled] = lucky
    return rolled


def _rerollable(rolls: Sequence[Rolled]) -> list[int]:
    if all(map(_is_perfect, rolls)):
        return []
    fresh = [place in rolled.fresh() for rolled in rolls for place in range(len(rolled.faces))]
    return [number for number, is_fresh in enumerate(fresh) if is_fresh]


def _is_perfect(rolled: Rolled) -> bool:
    """Whether no Ogre could want it otherwise. Wounds never are: a dead git cannot stray or be squashed."""
    match rolled.roll.purpose:
        case Purpose.SAUCE | Purpose.FUSE:
            return bool(rolled.passed)
        case Purpose.RANGE | Purpose.EAGLE_EYES:
            return min(rolled.faces) == rolled.roll.sides
    return False
