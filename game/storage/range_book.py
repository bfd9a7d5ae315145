"""Each player's guesses on the range."""

from collections.abc import Callable

from game.match.eye import RangeBook
from game.storage.keepsake import Keepsake


class RangeFile(Keepsake[RangeBook]):
    file_name, format, title = "range.toml", 1, "The range's book"
    most_bytes = 1_000_000

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(RangeBook(), complain)
