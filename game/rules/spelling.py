"""Words as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_IGNORED = re.compile(r"[\s_'`\u2018\u2019\u00ad\u2010-\u2015-]+")


def folded(word: str) -> str:
    """The same for every spelling that differs only in case, spaces, hyphens, underscores and apostrophes."""
    # macOS keeps accents apart from their letters, and some keyboards type full-width ones.
    return _IGNORED.sub("", unicodedata.normalize("NFKC", word)).casefold()


def suggestion(word: str, known: Iterable[str]) -> str:
    """How to end a message about a word that is not known: with the nearest that is, or with them all."""
    words = list(known)
    spellings = {folded(each): each for each in reversed(words)}
    # No known word is long, and comparing a long one is slow.
    nearest = difflib.get_close_matches(folded(word)[:100], spellings, n=1)
    if nearest:
        return f"did you mean {spellings[nearest[0]]!r}?"
    return f"expected one of: {', '.join(words)}" if words else "expected none"
