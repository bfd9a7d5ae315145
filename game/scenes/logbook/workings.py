"""A roll's arithmetic in words, row by row."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.commentary.joustin.words import STAT_NAMES
from game.engine.dice import SCATTER, Roll, Target
from game.rules.numerals import fine_percent, signed
from game.scenes.logbook.entries import Throw

Row = tuple[str, str]

_SPELT_OUT = STAT_NAMES | {"ARM": "Armour"}
"""Records name some modifiers by a stat line's letters."""


@lru_cache(maxsize=200)
def workings(throw: Throw) -> tuple[Row, ...]:
    rolled, roll = throw.rolled, throw.rolled.roll
    if roll.sides == SCATTER:
        was = [("Before the re-roll", f"{throw.before.rolled.total}°")] if throw.before else []
        return *was, ("Scatter die", f"{rolled.total}°"), ("Chance", "every direction alike")
    return *_history(throw), *_sum(throw), *_target(throw), *_chances(throw)


def _history(throw: Throw) -> Iterator[Row]:
    if before := throw.before:
        yield from _history(before)
        old, new = before.rolled.faces, throw.rolled.faces
        yield "Re-rolled", ", ".join(f"{old[place]} → {new[place]}" for place in throw.rolled.replaces)


def _sum(throw: Throw) -> Iterator[Row]:
    roll, faces = throw.rolled.roll, throw.rolled.faces
    dice = f"{roll.dice if roll.dice > 1 else ''}D{roll.sides}"
    if roll.each:
        yield f"{dice}, each on its own", ", ".join(map(str, faces))
    else:
        kept = [face for place, face in enumerate(faces) if place not in roll.discards(faces)]
        added = " + ".join(map(str, kept)) + f" = {sum(kept)}" * (len(kept) > 1)
        yield dice + f", the best {roll.best}" * (len(kept) < len(faces)), added
        if roll.halved:
            yield "Halved, rounding up", str((sum(kept) + 1) // 2)
    for label, amount in roll.modifiers:
        name = _SPELT_OUT.get(label, label)
        yield name[:1].upper() + name[1:] + ", on each die" * bool(roll.each), signed(amount)
    if not roll.modifiers and len(throw.target_parts) < 2:
        yield "Modifiers", "none"
    if not roll.each:
        yield "Total", _number(throw.rolled.total)


def _target(throw: Throw) -> Iterator[Row]:
    rolled, roll = throw.rolled, throw.rolled.roll
    for place, (label, amount) in enumerate(throw.target_parts):
        yield (f"{label}, on the target", signed(amount)) if place else (f"Target from {label}", str(amount))
    if roll.each:
        yield "Target for each die", _bounds(roll.each)
        yield "Dice that met it", f"{rolled.total} of {roll.dice}"
    if roll.target:
        yield "Target", f"{_bounds(roll.target)}: {'met' if roll.is_pass(rolled.total) else 'missed'}"


def _chances(throw: Throw) -> Iterator[Row]:
    """As they stood before these dice fell. For a re-roll, the dice that were kept are given."""
    rolled, roll, totals = throw.rolled, throw.rolled.roll, _totals(throw)
    if roll.target:
        passing = sum(chance for total, chance in totals.items() if roll.is_pass(total))
        yield "Chance of meeting it", _percent(passing if rolled.chance is None else rolled.chance)
        return
    if roll.each:
        yield "Chance for each die", _percent(_share_of_faces(roll))
    yield f"Chance of exactly {_number(rolled.total)}", _percent(totals.get(rolled.total, 0))
    if min(totals) < rolled.total < max(totals):
        at_least = sum(chance for total, chance in totals.items() if total >= rolled.total)
        yield f"Chance of {_number(rolled.total)} or more", _percent(at_least)


def _totals(throw: Throw) -> Mapping[int, float]:
    rolled = throw.rolled
    if rolled.replaces:
        outcomes = rolled.roll.outcomes_of_reroll(rolled.faces, rolled.replaces)
        return {total: ways / len(outcomes) for total, ways in Counter(outcomes).items()}
    return {total: float(chance) for total, chance in rolled.roll.totals().items()}


def _share_of_faces(roll: Roll) -> float:
    return sum(map(roll.counts, range(1, roll.sides + 1))) / roll.sides


def _bounds(target: Target) -> str:
    low, high = target
    if low is None:
        return "anything" if high is None else f"{_number(high)} or less"
    if high is None:
        return f"{_number(low)} or more"
    return _number(low) if low == high else f"{_number(low)} to {_number(high)}"


def _percent(chance: float) -> str:
    return fine_percent(round(chance, 12))


def _number(number: int) -> str:
    return str(number).replace("-", "−")
