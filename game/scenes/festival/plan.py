"""A Festival that is being set up: its tribes and its programme."""

from dataclasses import replace

from game.match.games import FESTIVAL, GAMES
from game.match.setup import Setup, arrange
from game.rules.festival.programme import Fixture, Programme
from game.rules.festival.terms import DRAWN, Banner
from game.rules.setup import ROWDY, Entrants, Unplayable
from game.scenes.cycling import cycled
from game.scenes.lineup import Chair, Draft
from game.storage.settings import Lineup

OWN, BY_LOT = "own", "drawn"
"""Programmes that are not level files."""


class Plan(Draft):
    """The line-up keeps a programme of one's own among its variants: each game, in order, with its worth."""

    def __init__(self, remembered: Lineup | None) -> None:
        super().__init__(FESTIVAL, remembered)
        if remembered is None:
            self.variants[ROWDY] = 1
        kept = remembered.variants if remembered else {}
        self.own = [Fixture(game, worth) for game, worth in kept.items() if game in GAMES and worth in (1, 2)]
        if DRAWN.name in self.variants or (remembered and remembered.level == OWN and self.own):
            self.level = BY_LOT if DRAWN.name in self.variants else OWN
        for chair in self.chairs:
            self._give_banner(chair)

    @property
    def entrants(self) -> Entrants | None:
        """No programme brings banners, and the chosen one may not be a level."""
        return FESTIVAL.entrants

    def add_chair(self) -> None:
        super().add_chair()
        self._give_banner(self.chairs[-1])

    def fixtures(self) -> list[Fixture]:
        if self.level == BY_LOT:
            return []
        return self.own if self.level == OWN else list(self._programme(self.level).fixtures)

    def programme_name(self) -> str:
        return {OWN: "Your own", BY_LOT: "Drawn by lot"}.get(self.level) or self.levels[self.level].name

    def step_level(self, step: int) -> None:
        names = [*self.levels, BY_LOT, *[OWN] * bool(self.own)]
        self.level = cycled(names, self.level, step) if self.level in names else names[0]
        self.variants.pop(DRAWN.name, None)
        if self.level == BY_LOT:
            self.variants[DRAWN.name] = DRAWN.amounts[0]

    def step_lots(self, step: int) -> None:
        self.variants[DRAWN.name] = cycled(DRAWN.amounts, self.variants[DRAWN.name], step)

    def step_banner(self, chair: Chair, step: int) -> None:
        taken = [other.entrant for other in self.chairs if other is not chair]
        free = [banner.value for banner in Banner if banner not in taken or banner == chair.entrant]
        chair.entrant = cycled(free, chair.entrant, step)

    def cycle(self, game: str) -> None:
        """From off the programme to on it, to double points, and off again."""
        fixtures = self.fixtures()
        if game not in dict(fixtures):
            self.own = [*fixtures, Fixture(game)]
        else:
            bumped = [Fixture(each, worth + (each == game)) for each, worth in fixtures]
            self.own = [each for each in bumped if each.worth <= 2]
        self.level = OWN
        self.variants.pop(DRAWN.name, None)

    def lineup(self) -> Lineup:
        lineup = super().lineup()
        return replace(lineup, variants=lineup.variants | dict(self.own))

    def setup(self) -> Setup:
        lineup = self.lineup()
        programme = self._programme(self.level if self.level in self.levels else FESTIVAL.default_level)
        if self.level == OWN:
            if not self.own:
                raise Unplayable("Put at least one game on the programme.")
            programme = replace(programme, name="A Day of Our Own", blurb="", fixtures=tuple(self.own))
        return arrange(FESTIVAL, lineup.seats, programme, self.variants, None, lineup.entrants)

    def _programme(self, name: str) -> Programme:
        programme = self.levels[name]
        assert isinstance(programme, Programme)
        return programme

    def _give_banner(self, chair: Chair) -> None:
        taken = [other.entrant for other in self.chairs if other is not chair]
        if chair.entrant not in tuple(Banner) or chair.entrant in taken:
            chair.entrant = next(banner.value for banner in Banner if banner not in taken)
