"""What is agreed before a Festival."""

from enum import StrEnum

from game.engine.frozen import frozen
from game.rules.dogs import DOGS
from game.rules.festival.disciplines import DECIDER, DISCIPLINES, Agreed, seats_in_bout
from game.rules.festival.programme import Programme
from game.rules.setup import Unplayable, Variant, check_seats, rowdy

PLAYERS = range(2, 5)
DRAWN = Variant("drawn", "Drawn by lot", "The dice pick the events.", (4, 5, 6, 2, 3), "{} events")
VARIANTS = (DRAWN, DOGS, rowdy("House rules in the four games that have them."))


class Banner(StrEnum):
    BOAR = "boar"
    SKULL = "skull"
    SQUIG = "squig"
    MUSHROOM = "mushroom"
    CLEAVER = "cleaver"
    TOOTH = "tooth"


@frozen
class Terms:
    level: Programme
    banners: tuple[Banner, ...]
    games: Agreed
    drawn: int = 0
    """How many events are drawn by lot, in place of the level's."""
    dogs: int = 0
    rowdy: bool = False

    def __post_init__(self) -> None:
        check_players(self.players)
        if self.drawn not in (0, *DRAWN.amounts):
            raise Unplayable(f"2 to {len(DISCIPLINES)} events can be drawn, not {self.drawn}.")
        for game in games_needed(self.level, self.drawn):
            terms = self.games.of(game)
            if terms is None or terms.players != seats_in_bout(game, self.players):
                raise Unplayable(f"{DISCIPLINES[game].title} has no terms for {self.players} tribes.")

    @property
    def players(self) -> int:
        return len(self.banners)


def check_players(players: int) -> None:
    check_seats("The Festival", players, PLAYERS, "tribes")


def games_needed(programme: Programme, drawn: int) -> tuple[str, ...]:
    listed = DISCIPLINES if drawn else [fixture.game for fixture in programme.fixtures]
    return tuple(dict.fromkeys([*listed, DECIDER]))
