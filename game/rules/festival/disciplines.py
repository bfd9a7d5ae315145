"""The games that can be on a programme, and what the Festival needs to know of each."""

from typing import Any, NamedTuple

from game.engine.frozen import frozen
from game.engine.table import Rules
from game.rules import dog_bowl, git_tossing, joustin, snotling_500, squigiators, throw_team_mate
from game.rules.dog_bowl.terms import Terms as BowlTerms
from game.rules.git_tossing.terms import Terms as TossTerms
from game.rules.joustin.terms import Terms as JoustTerms
from game.rules.snotling_500.terms import Terms as RaceTerms
from game.rules.squigiators.terms import Terms as PitTerms
from game.rules.throw_team_mate.terms import Terms as ThrowTerms


class Discipline(NamedTuple):
    title: str
    rules: Rules[Any]
    leg_up: tuple[str, ...]
    """The purposes of the rolls that the leg-up may re-roll."""
    leg_up_words: str
    is_knock_out: bool = False
    """It takes only two."""


DISCIPLINES = {
    "git-tossing": Discipline("Git Tossing", git_tossing.RULES, ("range",), "a range roll"),
    "snotling-500": Discipline("Snotling 500", snotling_500.RULES, ("speed",), "a speed roll"),
    "squigiators": Discipline("Squig-iators", squigiators.RULES, ("to-hit",), "a roll to hit"),
    "joustin": Discipline("Joustin'", joustin.RULES, ("tilt",), "a tilt", is_knock_out=True),
    "throw-team-mate": Discipline("Throw Team-Mate", throw_team_mate.RULES, ("landing",), "a landing"),
    "dog-bowl": Discipline(
        "Dog Bowl", dog_bowl.RULES, ("throw", "shot"), "a throw or a shot", is_knock_out=True
    ),
}
DECIDER = "joustin"
"""What settles a tie for the cloak."""


@frozen
class Agreed:
    """The terms of each game that may be played. Each has a field, so that a record's are checked."""

    git_tossing: TossTerms | None = None
    snotling_500: RaceTerms | None = None
    squigiators: PitTerms | None = None
    joustin: JoustTerms | None = None
    throw_team_mate: ThrowTerms | None = None
    dog_bowl: BowlTerms | None = None

    @classmethod
    def from_names(cls, terms: dict[str, Any]) -> "Agreed":
        return cls(**{game.replace("-", "_"): each for game, each in terms.items()})

    def of(self, game: str) -> Any:
        return getattr(self, game.replace("-", "_"))


def seats_in_bout(game: str, tribes: int) -> int:
    return 2 if DISCIPLINES[game].is_knock_out else tribes
