"""What the Festival itself asks."""

from collections.abc import Sequence

from game.engine.events import Rolled
from game.engine.frozen import frozen
from game.engine.questions import Pick, Question, Refused
from game.rules.festival.state import Bet


@frozen
class PlaceBet(Question[Bet]):
    """The answer is a tribe and a stake. A right bet pays its stake times the number of tribes."""

    tag = "place_bet"
    tribes: int
    most: int

    def accept(self, answer: object) -> Bet:
        match answer:
            case (int(on), int(stake)) if on in range(self.tribes) and 0 <= stake <= self.most:
                return Bet(int(on), int(stake)) if stake else Bet(self.seat, 0)
        raise Refused(f"A bet is up to {self.most} teeth on one of the tribes.")

    def candidates(self) -> Sequence[Bet]:
        bets = [Bet(on, stake) for stake in range(1, self.most + 1) for on in range(self.tribes)]
        return [Bet(self.seat, 0), *bets]

    def is_forced(self) -> bool:
        return not self.most


@frozen
class UseLegUp(Pick[bool]):
    tag = "use_leg_up"
    rolled: Rolled
    """In the game's own seat numbers."""
    dice: tuple[int, ...]
    """The places of those that would be rolled again."""
