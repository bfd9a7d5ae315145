"""The one re-roll of the tribe lying last. The games know nothing of it: their table offers it."""

from game.engine.dice import Roll
from game.engine.events import Rolled
from game.engine.nesting import NestedTable
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.events import LegUpSpent
from game.rules.festival.questions import UseLegUp

MOST_DICE = 4


class BoutTable(NestedTable):
    def roll(self, roll: Roll) -> Rolled:
        rolled, holder = super().roll(roll), self.host.state.leg_up
        is_his = roll.seat is not None and self.guest.seats[roll.seat] == holder
        if not is_his or roll.purpose not in DISCIPLINES[self.guest.game].leg_up:
            return rolled
        dice = bad_dice(rolled)
        if not dice or not self.host.ask(UseLegUp(holder, (True, False), rolled, dice)):
            return rolled
        self.host.tell(LegUpSpent(holder))
        return self.reroll(rolled, dice)


def bad_dice(rolled: Rolled) -> tuple[int, ...]:
    """The places of those that let him down. None in a fair roll, so that he is not nagged."""
    roll, faces = rolled.roll, rolled.faces
    if roll.target:
        bad = [] if rolled.passed else list(range(roll.dice))
    elif rolled.total >= sum(total * chance for total, chance in roll.totals().items()):
        bad = []
    elif roll.each:
        bad = [place for place, face in enumerate(faces) if not roll.counts(face)]
    else:
        bad = [
            place
            for place in sorted(range(roll.dice), key=faces.__getitem__)
            if 2 * faces[place] <= roll.sides
        ]
    return tuple(sorted(bad[: MOST_DICE if roll.sides == 6 else 1]))
