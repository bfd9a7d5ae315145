"""TOML as people type it.

`tomllib` forgets the line of each value and takes only exact syntax, so the layout is followed here and only
single values are handed to it. Whatever it reads as a level means the same here.
"""

import re
import tomllib
from bisect import bisect_right
from functools import lru_cache
from typing import NoReturn

from game.rules.spelling import folded
from game.storage.forgiving.places import Place, Slip, Typed, shortened
from game.storage.limits import DEEPEST, LONGEST_LIST

_SPACE = re.compile(r"(?:[^\S\n]|[\u200b\ufeff])*+")
_BLANK = re.compile(r"(?:[\s\u200b\ufeff]|#[^\n]*+)*+")
_BARE_KEY = re.compile(r"[\w-](?:[\w'’\u2010-\u2015-]|[^\S\n])*+")
_STRING = re.compile(
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}'
    r"|'''(?:[^']|'(?!''))*+'{3,5}"
    r'|"(?!"")(?:[^"\\\n]|\\.)*+"'
    r"|'(?!'')[^'\n]*+'"
)
# A curly mark may also be an apostrophe or mean inches, so it closes the text only where a value can end.
_CURLY = r"[“”„\"]((?:“[^“”\n]*+”|[^“\n])*?)[“”\"](?=END)|[‘’']([^‘\n]*?)[’'](?=END)"
_CURLY_ALONE = re.compile(_CURLY.replace("END", r"[ \t]*+(?:[#\n]|\Z)"))
_CURLY_AMONG = re.compile(_CURLY.replace("END", r"[ \t]*+(?:[#\n,=.\]}]|\Z)"))
_CURLY_SHORTEST = re.compile(r"“([^“”\n]*+)”|‘([^‘’\n]*+)’")
_QUOTES = tuple("\"'“”„‘’")
_ATOM = re.compile(r"[^\s\u200b\ufeff,\]}#]*+")
_REST = re.compile(r"[^\n,\]}#]{0,80}")
_REST_OF_LINE = re.compile(r"[^\n#]{0,200}")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)")
_AFTER_COMMA = re.compile(r",([0-9]++)[^\n=,}]*+(?:[,}\n]|\Z)")
_NEXT_PAIR = re.compile(r"\[\[[^\W\d]|[\w -]{1,60}=")
MINUSES = str.maketrans("−–‐‑", "----")


def parse(text: str) -> Typed:
    """The file's top table, or raise `Slip`."""
    return _Parser(text).file()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._headed: set[int] = set()
        """The ids of the tables and lists that a heading has named."""

    def file(self) -> Typed:
        table = top = Typed({}, Place())
        while self._skip(_BLANK):
            if self._text[self._at] == "[":
                table = last = self._heading(top)
            else:
                last = self._pair(table, 0)
            if self._skip(_SPACE) not in ("", "\n", "#"):
                self._fail_after(last, "expected the end of the line", "each key has a line of its own")
        return top

    def _heading(self, top: Typed) -> Typed:
        close = "]]" if self._take("[[") else "]"
        if close == "]":
            self._take("[")
        *parents, key = self._keys(top)
        if not self._take(close):
            self._fail(top, f"expected {close} to close the heading, got {self._next()}")
        parent = self._descend(top, parents)
        found = _keys_of(parent).get(folded(key))
        if close == "]":
            if found is None or not isinstance(found.value, dict) or id(found) in self._headed:
                found = self._add(parent, key, Typed({}, parent.place.key(key, self._line())))
            self._headed.add(id(found))
            return found
        if found is None or not isinstance(found.value, list) or id(found) not in self._headed:
            found = self._add(parent, key, Typed([], parent.place.key(key, self._line())))
            self._headed.add(id(found))
        assert isinstance(found.value, list)
        found.value.append(Typed({}, self._next_item(found)))
        return found.value[-1]

    def _next_item(self, items: Typed) -> Place:
        """No game takes so many of anything, so the rest of the file is not worth waiting for."""
        assert isinstance(items.value, list)
        if len(items.value) >= LONGEST_LIST:
            problem = (
                f"has over {LONGEST_LIST:,} entries, more than any game takes; see its page for the limit"
            )
            raise Slip(items.place, problem)
        return items.place.item(len(items.value) + 1, self._line())

    def _pair(self, table: Typed, depth: int) -> Typed:
        *parents, key = self._keys(table)
        if not self._take("="):
            hint = "; write = in place of the colon" if self._text.startswith(":", self._at) else ""
            self._fail(table, f"expected = and a value after {shortened(key)!r}, got {self._next()}{hint}")
        parent = self._descend(table, parents)
        return self._add(parent, key, self._value(parent.place.key(key, self._line()), depth))

    def _keys(self, table: Typed) -> list[str]:
        keys: list[str] = []
        while not keys or self._take("."):
            if len(keys) >= DEEPEST:
                raise _too_deep(self._line())
            if self._skip(_SPACE) in _QUOTES:
                keys.append(self._string(Place(self._line(), table.place.path), is_alone=False))
            elif bare := self._match(_BARE_KEY):
                keys.append(bare[0].rstrip())
            else:
                is_comment = self._text.startswith(("//", ";"), self._at)
                hint = "; a comment starts with #" if is_comment else ""
                if self._text.startswith("```", self._at):
                    hint = "; delete the ``` lines, which came with the copied example"
                self._fail(table, f"expected a key, got {self._next()}{hint}")
        self._skip(_SPACE)
        return keys

    def _descend(self, table: Typed, keys: list[str]) -> Typed:
        for key in keys:
            found = _keys_of(table).get(folded(key))
            if found and isinstance(found.value, list) and id(found) in self._headed:
                table = found.value[-1]
            elif found and isinstance(found.value, dict):
                table = found
            else:
                table = self._add(table, key, Typed({}, table.place.key(key, self._line())))
        return table

    def _add(self, table: Typed, key: str, typed: Typed) -> Typed:
        typed.key = key
        first = _keys_of(table).setdefault(folded(key), typed)
        if first is not typed:
            spelt = "" if first.key == key else f"as {shortened(first.key)!r} "
            raise Slip(typed.place, f"is given twice, first {spelt}on line {first.place.line}; keep one")
        return typed

    def _value(self, place: Place, depth: int) -> Typed:
        if depth >= DEEPEST:
            raise _too_deep(place.line)
        if self._skip(_SPACE) in _QUOTES:
            return Typed(self._string(place, is_alone=depth == 0), place)
        if self._take("["):
            return self._bracketed(Typed([], place), "]", depth + 1)
        if self._take("{"):
            return self._bracketed(Typed({}, place), "}", depth + 1)
        return self._bare(place, is_alone=depth == 0)

    def _bracketed(self, whole: Typed, close: str, depth: int) -> Typed:
        while self._is_more(whole, close):
            if isinstance(whole.value, list):
                last = self._value(self._next_item(whole), depth)
                whole.value.append(last)
            else:
                last = self._pair(whole, depth)
                self._refuse_decimal_comma(last)
            end = self._at
            self._skip(_BLANK)
            if not self._take(",") and self._is_more(whole, close):
                self._at = end
                self._fail_after(last, f"expected a comma or {close}", "is a comma missing?")
        self._take(close)
        return whole

    def _is_more(self, whole: Typed, close: str) -> bool:
        following = self._skip(_BLANK)
        if following == close:
            return False
        has_overrun = _NEXT_PAIR.match(self._text, self._at) if close == "]" else following in ("{", "[")
        if has_overrun or following in ("", "]", "}"):
            opening = "[" if close == "]" else "{"
            problem = f"the {opening} is never closed; expected {close} before {self._next()}"
            raise Slip(whole.place, problem + (f" on line {self._line()}" if following else ""))
        return True

    def _string(self, place: Place, is_alone: bool) -> str:
        if straight := self._match(_STRING):
            return _unquoted(straight[0], place)
        is_long = self._text.startswith(('"""', "'''"), self._at)
        if not is_long and (
            curly := self._match(_CURLY_ALONE if is_alone else _CURLY_AMONG) or self._match(_CURLY_SHORTEST)
        ):
            if curly[1] is None:
                return curly[2]
            escaped = re.sub(r'\\.|"', lambda found: '\\"' if found[0] == '"' else found[0], curly[1])
            return _unquoted(f'"{escaped}"', place)
        raise Slip(place, "the text has no closing quote" + ("" if is_long else " on its line"))

    def _bare(self, place: Place, is_alone: bool) -> Typed:
        start = self._at
        atom = self._ahead(_ATOM)
        if not atom or atom.startswith("="):
            raise Slip(place, f"expected a value, got {self._next()}")
        value = _number_or_truth(atom)
        self._at += len(atom)
        rest = self._ahead(_REST).strip()
        has_unit = "=" not in rest and (rest[:1].isalpha() or "/" in rest[1:3])
        if value is None or has_unit:
            self._at = start
            words = self._ahead(_REST_OF_LINE if is_alone else _REST).strip()
            words = shortened(atom if "=" in words else words)
            quoted = f"'{words}'" if '"' in words else f'"{words}"'
            raise Slip(place, f"a word, or a length with its unit, goes in quotes: write {quoted}")
        typed = Typed(value, place, atom)
        if is_alone:
            self._refuse_decimal_comma(typed)
        return typed

    def _refuse_decimal_comma(self, last: Typed) -> None:
        if type(last.value) is int and (digits := _AFTER_COMMA.match(self._text, self._at)):
            whole, part = last.shown(), shortened(digits[1])
            fix = f"{whole}.{part}" + (f" or {whole}{part}, whichever is meant" if len(part) == 3 else "")
            raise Slip(last.place, f"outside quotes a comma ends the number {whole},{part}; write {fix}")

    def _fail_after(self, last: Typed, expected: str, hint: str) -> NoReturn:
        if isinstance(last.value, str) and self._text[self._at - 1] in _QUOTES and self._ahead(_ATOM):
            hint = "for a quote mark inside text, use the other kind round it, as in '6\"' or \"6'\""
        place = Place(self._line(), last.place.path)
        self._skip(_BLANK)
        raise Slip(place, f"{expected}, got {self._next()}; {hint}")

    def _fail(self, table: Typed, problem: str) -> NoReturn:
        raise Slip(Place(self._line(), table.place.path), problem)

    def _next(self) -> str:
        if self._at >= len(self._text):
            return "the end of the file"
        words = self._ahead(_REST_OF_LINE).strip()
        return repr(shortened(words)) if words else "the end of the line"

    def _line(self) -> int:
        return bisect_right(self._line_starts, self._at)

    def _ahead(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        return found[0] if found else ""

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _skip(self, pattern: re.Pattern[str]) -> str:
        """Returns the character that comes next."""
        following = self._text[self._at : self._at + 1]
        if "#" < following <= "~" or following == '"':  # mostly, there is nothing to skip
            return following
        self._match(pattern)
        return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        self._skip(_SPACE)
        is_there = self._text.startswith(mark, self._at)
        self._at += len(mark) * is_there
        return is_there


def _keys_of(table: Typed) -> dict[str, Typed]:
    assert isinstance(table.value, dict)
    return table.value


def _unquoted(string: str, place: Place) -> str:
    if string[1:3] != string[0] * 2 and "\\" not in string and string.isprintable():
        return string[1:-1]
    try:
        return str(tomllib.loads(f"v = {string}")["v"])
    except ValueError:
        if "\\" in string and string[0] == '"':
            raise Slip(place, "a backslash in text starts an escape; write \\\\ for a plain one") from None
        raise Slip(place, "the text has a character that cannot be shown") from None


@lru_cache(maxsize=256)
def _number_or_truth(atom: str) -> bool | int | float | None:
    atom = atom.lower().translate(MINUSES)
    if _DECIMAL.fullmatch(atom):
        # Python refuses to make an int of thousands of digits.
        return float(atom) if "." in atom or len(atom) > 100 else int(atom)
    try:
        value = tomllib.loads(f"v = {atom.replace('infinity', 'inf')}")["v"]
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, (int, float)) else None


def _too_deep(line: int) -> Slip:
    return Slip(Place(line), f"is nested too deeply; the limit is {DEEPEST}")
