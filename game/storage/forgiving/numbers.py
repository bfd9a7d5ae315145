"""Numbers and lengths that were typed in quotes."""

import re
import unicodedata
from fractions import Fraction

from game.rules.spelling import suggestion
from game.storage.forgiving.places import Slip, Typed
from game.storage.forgiving.syntax import MINUSES

_LONGEST = 60
_MILLIMETRES: dict[str, int | Fraction] = {
    "mm": 1,
    "cm": 10,
    "m": 1000,
    "in": Fraction("25.4"),
    "ft": Fraction("304.8"),
}
_NAMES = {
    "mm": "millimetre millimetres millimeter millimeters",
    "cm": "centimetre centimetres centimeter centimeters",
    "m": "metre metres meter meters",
    "in": "inch inches ins \" '' ” “ ″ ’’ ′′",
    "ft": "foot feet ' ’ ‘ ′",
}
_UNITS = {name: unit for unit, names in _NAMES.items() for name in (unit, *names.split())}
_NUMBER = r"(?:[0-9]+[ -]+)?[0-9]+/0*[1-9][0-9]*|(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[+-]?[0-9]{1,3})?"
_UNIT = r"[^\W\d_]+|[\"”“″'’‘′]{1,2}"
_MEASURE = re.compile(rf"([+-]?) *({_NUMBER}) *(?:({_UNIT})\.?(?:[ ,-]*({_NUMBER}) *({_UNIT})\.?)?)?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")


def measure(typed: Typed, unit: str | None, wanted: str) -> Fraction:
    """The text's number. Where there is a `unit` the text may have any, and is converted to that one."""
    text = str(typed.value).strip()
    found = _MEASURE.fullmatch(_tidied(text)) if len(text) <= _LONGEST else None
    if not found:
        raise Slip(typed.place, f"expected {wanted}, got {typed.shown()}")
    sign, digits, name, more_digits, more_name = found.groups()
    number = _number(digits, typed)
    if name and unit is None:
        got = "the length " if name in _UNITS else ""
        raise Slip(typed.place, f"expected {wanted}, got {got}{typed.shown()}")
    if name and unit:
        number *= _MILLIMETRES[_unit(name, typed)]
        if more_name:
            if (_unit(name, typed), _unit(more_name, typed)) != ("ft", "in"):
                raise Slip(typed.place, f"expected one length, or feet and then inches, got {typed.shown()}")
            number += _number(more_digits, typed) * _MILLIMETRES["in"]
        number /= _MILLIMETRES[unit]
    return -number if sign == "-" else number


def comes_to(typed: Typed, inches: float) -> bool:
    """Whether it is a quoted number or length of that size, as nearly as a message rounds it."""
    try:
        return isinstance(typed.value, str) and abs(measure(typed, "in", "") - Fraction(inches)) < 0.01
    except Slip:
        return False


def _tidied(text: str) -> str:
    # A word processor makes one character of 1/2.
    text = re.sub("[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    return " ".join(text.replace("\N{FRACTION SLASH}", "/").translate(MINUSES).lower().split())


def _number(digits: str, typed: Typed) -> Fraction:
    if _THOUSANDS.fullmatch(digits):
        readings = f"{float(digits.replace(',', '.')):g} or {digits.replace(',', '')}"
        raise Slip(typed.place, f"{digits!r} could mean {readings}; write the one that is meant")
    parts = re.split("[ -]+", digits) if "/" in digits else [digits.replace(",", ".")]
    return sum(map(Fraction, parts), Fraction())


def _unit(name: str, typed: Typed) -> str:
    if name not in _UNITS:
        known = [each for each in _UNITS if each.isalpha() and len(each) > 3] if len(name) > 3 else []
        hint = suggestion(name, known)
        if not hint.endswith("?"):
            hint = f"expected one of: {', '.join(_MILLIMETRES)}"
        raise Slip(typed.place, f"unknown unit {name!r} in {typed.shown()}; {hint}")
    return _UNITS[name]
