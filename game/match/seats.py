"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from game.rules.setup import Unplayable, is_printable

Player = Literal["human", "easy", "normal", "hard", "random"]
PLAYERS: tuple[Player, ...] = get_args(Player)
LONGEST_NAME = 14


@dataclass(frozen=True)
class Seat:
    name: str
    player: Player

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise Unplayable("Every player needs a name.")
        if len(self.name) > LONGEST_NAME:
            raise Unplayable(f"The name {self.name[:40]!r} is longer than {LONGEST_NAME} characters.")
        if not all(map(is_printable, self.name)):
            raise Unplayable(f"The name {self.name!r} has a character that cannot be shown.")


def parse_player(word: str) -> Player:
    for player in PLAYERS:
        if player == word.strip().lower():
            return player
    raise Unplayable(f"{word!r} is not a kind of player. The kinds are: {', '.join(PLAYERS)}.")


def reseated(seats: Sequence[Seat], seat: int, player: str) -> tuple[Seat, ...]:
    return (*seats[:seat], Seat(seats[seat].name, parse_player(player)), *seats[seat + 1 :])


def parse_seats(text: str, spare_names: Sequence[str]) -> tuple[Seat, ...]:
    """Read a list such as `human:Grug,hard,easy`. Seats with no name get a spare one."""
    entries = [entry.partition(":") for entry in text.split(",")]
    taken = [name.strip() for _, _, name in entries]
    seats: list[Seat] = []
    for number, (kind, _, name) in enumerate(entries):
        seats.append(Seat(name.strip() or spare_name(spare_names, number, taken), parse_player(kind)))
        taken.append(seats[-1].name)
    return tuple(seats)


def spare_name(spare_names: Sequence[str], seat: int, taken: Sequence[str]) -> str:
    """The seat's usual name, or another if somebody has that one."""
    folded = [name.casefold() for name in taken]
    free = [name for name in (*spare_names[seat:], *spare_names) if name.casefold() not in folded]
    return free[0] if free else f"Player {seat + 1}"
