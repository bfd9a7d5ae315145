"""A set-up while it is being chosen, and so perhaps not playable yet."""

from contextlib import suppress
from dataclasses import dataclass

from game.match.games import GAMES
from game.match.minigame import Minigame
from game.match.seats import LONGEST_NAME, Player, Seat, spare_name
from game.match.setup import Setup, arrange
from game.rules.setup import Entrants, Unplayable, Variant, is_printable
from game.scenes.cycling import cycled
from game.scenes.cycling import stepped as stepped
from game.storage.levels import shipped_levels
from game.storage.own_levels import own_levels
from game.storage.settings import Lineup, Settings


@dataclass
class Chair:
    """A seat that is being edited, so its name may be empty for now."""

    name: str
    player: Player
    entrant: str = ""
    own_entrant: str = ""
    """The player's own, kept while he looks through the ready-made ones."""

    def rename(self, name: str) -> None:
        self.name = "".join(filter(is_printable, name))[:LONGEST_NAME]


class Draft:
    def __init__(self, game: Minigame, remembered: Lineup | None) -> None:
        """Starts from as much of the remembered line-up as still fits the game."""
        self.game = game
        files = own_levels(game)
        own = {each.key: each.level for each in files if each.level}
        levels = shipped_levels(game) | own
        self.levels = {name: level for name, level in levels.items() if not level.is_puzzle}
        self.own_names = frozenset(own)
        self.left_out = len(files) - len(own)
        """How many of the player's own files cannot be played."""
        self.seat_counts = game.seat_counts()
        self.chairs: list[Chair] = []
        usual = (Seat(game.seat_names[0], "human"), Seat(game.seat_names[1], "normal"))
        lineup = remembered or Lineup(usual, game.default_level)
        self.level = lineup.level if lineup.level in self.levels else game.default_level
        for seat in lineup.seats if len(lineup.seats) in self.seat_counts else usual:
            self.chairs.append(Chair(seat.name, seat.player, self._usual_entrant()))
        if entrants := self.entrants:
            for chair, entrant in zip(self.chairs, lineup.entrants, strict=False):
                with suppress(Unplayable):
                    entrants.describe(entrant)
                    if entrant in entrants.choices or entrants.own_numbers(entrant):
                        chair.entrant = entrant
        self.variants = {
            variant.name: lineup.variants[variant.name]
            for variant in game.variants
            if lineup.variants.get(variant.name) in variant.amounts
        }

    @property
    def entrants(self) -> Entrants | None:
        """The game's, with any that the chosen level brings."""
        entrants, level = self.game.entrants, self.levels.get(self.level)
        return entrants.on(level) if entrants and level else entrants

    def add_chair(self) -> None:
        taken = [chair.name for chair in self.chairs]
        name = spare_name(self.game.seat_names, len(taken), taken)
        self.chairs.append(Chair(name, "normal", self._usual_entrant()))

    def step_level(self, step: int) -> None:
        before = self.entrants
        self.level = cycled(list(self.levels), self.level, step)
        if before and (entrants := self.entrants):
            for seat, chair in enumerate(self.chairs):
                if chair.entrant in before.brought or seat < len(entrants.brought):
                    chair.entrant = entrants.usual(seat)

    def step_variant(self, variant: Variant, step: int) -> None:
        if amount := cycled((None, *variant.amounts), self.variants.pop(variant.name, None), step):
            self.variants[variant.name] = amount

    def lineup(self) -> Lineup:
        """Or raise `Unplayable`, for a name that cannot be."""
        seats = tuple(Seat(chair.name.strip(), chair.player) for chair in self.chairs)
        entrants = tuple(chair.entrant for chair in self.chairs if chair.entrant)
        return Lineup(seats, self.level, dict(self.variants), entrants)

    def setup(self) -> Setup:
        """Or raise `Unplayable`."""
        lineup = self.lineup()
        return arrange(self.game, lineup.seats, self.levels[self.level], self.variants, None, lineup.entrants)

    def _usual_entrant(self) -> str:
        return entrants.usual(len(self.chairs)) if (entrants := self.entrants) else ""


def known_humans(settings: Settings) -> list[str]:
    """The names of those who sit in any game's remembered line-up."""
    return [seat.name for each in settings.lineups.values() for seat in each.seats if seat.player == "human"]


def usual_human(settings: Settings, game: Minigame) -> Seat:
    """Who is at the keys when a game starts with no set-up: the first human to have typed his name."""
    # Neither a tribe's name nor a stock one is anybody's own.
    names = [name for name in (game.name, *settings.lineups) if name in GAMES and name in settings.lineups]
    named = (
        seat
        for name in names
        for seat in settings.lineups[name].seats
        if seat.player == "human" and seat.name not in GAMES[name].seat_names
    )
    return next(named, Seat(game.seat_names[0], "human"))
