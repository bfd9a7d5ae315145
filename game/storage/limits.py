"""How much a record may hold: far more than any match, and too little to hold the game up."""

from game.engine.dice import SCATTER
from game.engine.events import Rolled
from game.storage.files import printable
from game.storage.shapes import Misshapen

LARGEST_RECORD = 20_000_000
MOST_LINES = 50_000
MOST_VALUES = 1_000_000
LONGEST_LINE = 100_000
LONGEST_LIST = 1_000
LONGEST_TEXT = 200
DEEPEST = 12
LARGEST_NUMBER = 10**9
"""No number in an event comes near this."""
MOST_NOTICES = 500
"""Restarts, changes of seat and take-overs, all of which are looked through whenever a step is voided."""
MOST_DICE = 100
MOST_PIPS = 180
"""On the highest faces of dice that are added up: thirty D6, or nine D20."""
MOST_KEPT = MOST_REROLLED = 4
MOST_MODIFIERS = 20


def excess_in(text: str) -> str | None:
    """What a whole record has too much of, found without parsing it."""
    if text.count("\n") + (not text.endswith("\n")) > MOST_LINES:
        return f"has more than the limit of {MOST_LINES:,} lines"
    # Every value follows one of these.
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        return f"has more than the limit of {MOST_VALUES:,} values"
    return None


def check_values(data: object, depth: int = 1) -> None:
    """Refuse what JSON allows but no match holds, and which could not be drawn or written again."""
    if isinstance(data, str):
        if len(data) > LONGEST_TEXT:
            raise Misshapen(f"some text is longer than the limit of {LONGEST_TEXT} characters")
        if printable(data) != data:
            raise Misshapen("some text has a character that cannot be shown")
    elif isinstance(data, (list, dict)):
        if depth > DEEPEST:
            raise too_deep()
        if len(data) > LONGEST_LIST:
            raise Misshapen(f"a list is longer than the limit of {LONGEST_LIST:,}")
        for each in (*data, *data.values()) if isinstance(data, dict) else data:
            # Most values are small numbers or short words, and a call for each would be most of the reading.
            if type(each) is int and -LARGEST_NUMBER <= each <= LARGEST_NUMBER:
                continue
            if not (type(each) is str and len(each) <= LONGEST_TEXT and each.isprintable()):
                check_values(each, depth + 1)
    elif isinstance(data, (int, float)) and not abs(data) <= LARGEST_NUMBER:
        raise out_of_range()


def check_roll(rolled: Rolled) -> None:
    """Refuse a roll whose exact odds would take more than a moment to work out."""
    roll = rolled.roll
    is_added_up = roll.each is None and roll.dice > 1
    keeps_many = roll.best is not None and MOST_KEPT < roll.best < roll.dice
    has_big_dice = roll.sides > 6 and roll.dice > 1
    if (
        roll.dice > MOST_DICE
        or roll.sides > SCATTER
        or (is_added_up and (roll.dice * roll.sides > MOST_PIPS or keeps_many))
        or (has_big_dice and ((roll.best or roll.dice) < roll.dice or len(rolled.replaces) > 1))
        or len(rolled.replaces) > MOST_REROLLED
        or len(roll.modifiers) > MOST_MODIFIERS
    ):
        raise Misshapen(f"a roll of {roll.dice}D{roll.sides} is past the limits on dice")


def too_deep() -> Misshapen:
    return Misshapen(f"it is nested deeper than the limit of {DEEPEST}")


def out_of_range() -> Misshapen:
    return Misshapen("a number is out of all range")
