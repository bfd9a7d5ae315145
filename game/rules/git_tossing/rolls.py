"""The rolls of Git Tossing, and the Luck Gnoblar, who may interfere with any of them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from game.engine.dice import SCATTER, Roll, at_least, at_most
from game.engine.events import Rolled
from game.engine.frozen import replace, shared
from game.rules.common_rolls import leadership_test, to_wound
from game.rules.dogs.rolls import boldness, hampered, hindrance
from game.rules.git_tossing.events import LuckSpent
from game.rules.git_tossing.questions import UseLuck
from game.rules.git_tossing.state import Advantage, State, TossTable

SQUASHING_STRENGTH = 4

_roll, _luck_spent = shared(Roll), shared(LuckSpent)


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


_BEST_PASSED, _BEST_HIGH = (Purpose.SAUCE, Purpose.FUSE), (Purpose.RANGE, Purpose.EAGLE_EYES)


@lru_cache
def plain_roll(purpose: Purpose, seat: int, dice: int = 1) -> Roll:
    return Roll(purpose, seat, dice)


def sauce_test(state: State, seat: int) -> Roll:
    return leadership_test(Purpose.SAUCE, seat, state.terms.ogre.leadership)


def range_roll(state: State, seat: int) -> Roll:
    return _range_roll(seat, state.strength(seat) - state.terms.git.weight)


@lru_cache
def _range_roll(seat: int, dice: int) -> Roll:
    return Roll(Purpose.RANGE, seat, dice)


def landing_roll(state: State, git: int, strength: int) -> Roll:
    """The roll to wound, read from the git's side: a pass is a survivor."""
    return _landing_roll(state.gits[git].owner, git, to_wound(strength, state.terms.git.toughness))


@lru_cache
def _landing_roll(seat: int, git: int, wounds_on: int) -> Roll:
    return Roll(Purpose.LANDING, seat, figure=git, target=at_most(wounds_on - 1))


def squash_roll(state: State, seat: int, under: int) -> Roll:
    kills = at_least(to_wound(SQUASHING_STRENGTH, state.terms.git.toughness))
    return Roll(Purpose.SQUASH, seat, figure=under, target=kills)


def stupidity_test(state: State, git: int) -> Roll:
    """A dog underfoot makes any git less likely to obey. Boldness only makes a wilful one more wilful."""
    stats = state.terms.git
    test = leadership_test(Purpose.STUPIDITY, state.gits[git].owner, stats.leadership, git)
    if not state.pack.plights:
        return test
    modifiers = (*hindrance(state.pack, git, -1 if stats.wilful else 1), *boldness(state.pack, git, -1))
    return replace(test, modifiers=modifiers) if modifiers else test


def stagger_roll(state: State, git: int, in_briar: bool) -> Roll:
    """The briars' extra die is the nearest that a git has to a charge bonus, so a startled one loses it."""
    dice = 2 if in_briar and not state.pack.plight(git).startled else 1
    return hampered(state.pack, git, _roll(Purpose.STAGGER, state.gits[git].owner, dice, figure=git, best=1))


def scatter_roll(state: State, git: int) -> Roll:
    return _roll(Purpose.SCATTER, state.gits[git].owner, sides=SCATTER, figure=git)


def shout_roll(state: State, seat: int) -> Roll:
    return _roll(Purpose.SHOUT, seat, dice=3 if state.has(seat, Advantage.BELLOWER) else 2, best=2)


def passes(table: TossTable, roll: Roll) -> bool:
    if roll.seat is not None and table.state.ogres[roll.seat].luck:
        return roll.is_pass(_with_luck(table, roll.seat, roll).total)
    return table.passes(roll)


def total(table: TossTable, roll: Roll) -> int:
    if roll.seat is not None and table.state.ogres[roll.seat].luck:
        return _with_luck(table, roll.seat, roll).total
    return table.total(roll)


def offer_luck(table: TossTable, seat: int, rolls: Sequence[Rolled]) -> list[Rolled] | None:
    """Let a lucky Ogre re-roll one die of rolls he has just made. Returns the new rolls, if he does."""
    if not table.state.ogres[seat].luck:
        return None
    question = UseLuck(seat, (None, *_rerollable(rolls)), tuple(rolls))
    answer = table.ask(question)
    if answer is None:
        return None
    roll, place = question.die(answer)
    table.tell(_luck_spent(seat, table.state.ogres[seat].luck - 1))
    return [*rolls[:roll], table.reroll(rolls[roll], [place]), *rolls[roll + 1 :]]


def _with_luck(table: TossTable, seat: int, roll: Roll) -> Rolled:
    rolled = table.roll(roll)
    while lucky := offer_luck(table, seat, [rolled]):
        [rolled] = lucky
    return rolled


def _rerollable(rolls: Sequence[Rolled]) -> list[int]:
    if all(map(_is_perfect, rolls)):
        return []
    numbers, dice_before = [], 0
    for rolled in rolls:
        for place in rolled.fresh():
            numbers.append(dice_before + place)
        dice_before += len(rolled.faces)
    return numbers


def _is_perfect(rolled: Rolled) -> bool:
    """Whether no Ogre could want it otherwise. Wounds never are: a dead git cannot stray or be squashed."""
    if rolled.roll.purpose in _BEST_PASSED:
        return bool(rolled.passed)
    return rolled.roll.purpose in _BEST_HIGH and min(rolled.faces) == rolled.roll.sides
