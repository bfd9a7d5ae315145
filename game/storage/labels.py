"""The titles and stars that the player has given to past matches. The records themselves never change."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.rules.setup import Unplayable, is_printable
from game.storage.keepsake import Keepsake

LONGEST_TITLE = 60
MOST_LABELS = 20_000
"""Of each kind. That many of the longest names and titles still fit in the file."""


def plain_title(text: str) -> str:
    """One line of characters that can be shown, cut to length. A space at its end stays, for typing on."""
    spaced = (" " if each.isspace() else each for each in text.lstrip()[: 4 * LONGEST_TITLE])
    return "".join(filter(is_printable, spaced))[:LONGEST_TITLE]


@dataclass(frozen=True)
class Labels:
    """Both go by the name of the record's file."""

    favourites: tuple[str, ...] = ()
    titles: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if max(len(self.favourites), len(self.titles)) > MOST_LABELS:
            raise Unplayable(f"The library has room for {MOST_LABELS:,} titles and as many favourites.")

    def title(self, name: str) -> str:
        return plain_title(self.titles[name]).strip() if name in self.titles else ""

    def titled(self, name: str, title: str) -> "Labels":
        """A blank title takes the old one away."""
        titles = self.titles | {name: plain_title(title).strip()}
        return replace(self, titles={each: words for each, words in titles.items() if words})

    def starred(self, name: str, is_favourite: bool) -> "Labels":
        others = tuple(each for each in self.favourites if each != name)
        return replace(self, favourites=(*others, name) if is_favourite else others)

    def copied(self, name: str, new_name: str) -> "Labels":
        return self.titled(new_name, self.title(name)).starred(new_name, name in self.favourites)


class LabelsFile(Keepsake[Labels]):
    file_name, format, title = "library.toml", 1, "The list of titles and favourites"
    most_bytes = 32_000_000

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(Labels(), complain)
