"""A page of the level editor's dials for a stat line."""

from collections.abc import Mapping
from functools import partial
from typing import Any, TypeVar

from game.engine.frozen import replace
from game.rules.kit import Dial, Span, number_dial

W = TypeVar("W")


def stat_dials(written: W, field: str, spans: Mapping[str, Span], page: str) -> list[Dial[W]]:
    """One for each of the `spans`, which are keys of the dataclass that the level has in that field."""
    level: Any = written
    line = getattr(level, field)

    def change(key: str, value: int) -> Any:
        return replace(level, **{field: replace(line, **{key: value})})

    dials = (
        number_dial(key.replace("_", " ").capitalize(), getattr(line, key), span, partial(change, key))
        for key, span in spans.items()
    )
    return [dial._replace(page=page) for dial in dials]
