"""What can happen in a Rowdy joust, beside what can in any."""

from game.engine.events import Event
from game.engine.frozen import replace, with_one
from game.rules.joustin.events import Tumble
from game.rules.joustin.rolls import rival
from game.rules.joustin.rowdy.junk import Junk, Pile
from game.rules.joustin.rowdy.state import REMEMBERED, Move, RowdyState, Showing, Zone


class JunkDumped(Event, tag="junk_dumped"):
    piles: tuple[Pile, ...]

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, piles=self.piles)


class BoarsSettled(Event, tag="boars_settled"):
    favoured: tuple[Zone, ...]

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, favoured=self.favoured)


class Bellowed(Event, tag="bellowed"):
    """He has spent his warcry."""

    seat: int
    bonus: int
    """To his tilt, or on foot to his Attacks."""

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, lungs=with_one(state.lungs, self.seat, 0))


class Brewed(Event, tag="brewed"):
    """A warcry that is held in grows."""

    lungs: tuple[int, ...]

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, lungs=self.lungs)


class Revealed(Event, tag="revealed"):
    showings: tuple[Showing, ...]

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, seen=(*state.seen, self.showings)[-REMEMBERED:])


class Blocked(Event, tag="blocked"):
    """His shield was where the spear came, and has a dent to show for it."""

    seat: int
    shield_left: int

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, shields=with_one(state.shields, self.seat, self.shield_left))


class Jolted(Event, tag="jolted"):
    seat: int
    margin: int
    grip_left: int

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(state, grips=with_one(state.grips, self.seat, self.grip_left))


class Flung(Event, tag="flung"):
    """Off his boar by a spear, or along the ground by a boot."""

    seat: int
    milliseconds: int
    path: tuple[Tumble, ...]
    """Evenly spaced in time. `along` is his x, and the last is where he stops."""
    pile: int | None = None
    """The x of the pile that he hits."""
    hit_at: int = 0
    """The sample by which he has hit it."""


class Landed(Event, tag="landed"):
    """What came of being flung. The two then stand at `spots`."""

    seat: int
    junk: Junk | None
    piles: tuple[Pile, ...]
    spots: tuple[int, ...]
    wounds_left: int
    lungs: int
    is_exposed: bool
    charger: int | None
    next_up: int | None

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(
            state,
            piles=self.piles,
            spots=self.spots,
            wounds=with_one(state.wounds, self.seat, self.wounds_left),
            lungs=with_one(state.lungs, self.seat, self.lungs),
            exposed=with_one(state.exposed, self.seat, self.is_exposed),
            charger=self.charger,
            next_up=self.next_up,
            to_strike=(),
        )


class SquaredUp(Event, tag="squared_up"):
    """His turn on foot begins."""

    seat: int

    def apply(self, state: RowdyState) -> RowdyState:
        exposed = with_one(state.exposed, self.seat, False)
        return replace(state, to_strike=(self.seat,), next_up=rival(self.seat), exposed=exposed)


class WoundUp(Event, tag="wound_up"):
    seat: int
    move: Move
    is_exposed: bool = False

    def apply(self, state: RowdyState) -> RowdyState:
        return replace(
            state,
            exposed=with_one(state.exposed, self.seat, self.is_exposed),
            has_booted=with_one(state.has_booted, self.seat, self.move == Move.BOOT),
        )
