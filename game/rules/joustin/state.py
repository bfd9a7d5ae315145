"""The state of a joust. It counts neither passes nor rounds, so that there are finitely many states."""

from game.engine.frozen import frozen
from game.engine.table import Table
from game.rules.dogs.pack import NO_DOGS, Pack, opening_pack
from game.rules.geometry import Point
from game.rules.joustin.rolls import CHARGE_BONUS, rival
from game.rules.joustin.terms import Terms
from game.rules.melee import Profile


@frozen
class State:
    terms: Terms
    wounds: tuple[int, ...]
    """Those that each Orc has left."""
    riders: tuple[Point, ...] = ()
    """Where each boar stands. Empty once an Orc has been knocked off."""
    charger: int | None = None
    """Who knocked the other off, until he has struck his first blows on foot."""
    to_strike: tuple[int, ...] = ()
    """Those who have yet to strike in this round on foot, in order."""
    pack: Pack = NO_DOGS

    @property
    def is_mounted(self) -> bool:
        return bool(self.riders)

    @property
    def winner(self) -> int | None:
        return rival(self.wounds.index(0)) if 0 in self.wounds else None

    def profile(self, seat: int) -> Profile:
        return self.terms.orcs[seat].profile

    def charge_bonus(self, seat: int) -> int:
        """To his Strength. With it goes the first strike, and a dog may have cost him both."""
        return CHARGE_BONUS if seat == self.charger and not self.pack.plight(seat).startled else 0


JoustTable = Table[State]


def opening_state(terms: Terms) -> State:
    (first, second), lists = terms.orcs, terms.lists
    wounds = first.profile.wounds, second.profile.wounds
    riders = lists.end(0, on_left=True), lists.end(1, on_left=False)
    return State(terms, wounds, riders, pack=opening_pack(terms.players, terms.dogs))
