"""What the players agree before a match: the table, the teams and the number of turns."""

from collections.abc import Mapping, Sequence

from game.engine.frozen import frozen, replace
from game.rules.dog_bowl.profiles import Team, find_team
from game.rules.dog_bowl.yard import Yard
from game.rules.dogs import DOGS
from game.rules.setup import Unplayable, Variant, check_seats

PLAYERS = range(2, 3)
TURNS, TEAM_SIZE = 4, 6
SHORT_TURNS, SHORT_TEAM_SIZE = 2, 4

VARIANTS = (Variant("short", "Short game", "Two turns, and each team's first four."), DOGS)


@frozen
class Terms:
    level: Yard
    teams: tuple[Team, ...]
    turns: int
    """For each side."""
    dogs: int = 0

    def __post_init__(self) -> None:
        check_seats("Dog Bowl", self.players, PLAYERS)
        if not 1 <= self.turns <= TURNS:
            raise Unplayable(f"A match is 1 to {TURNS} turns, not {self.turns}.")
        if not all(1 <= len(team.members) <= TEAM_SIZE for team in self.teams):
            raise Unplayable(f"A team has 1 to {TEAM_SIZE} models.")
        if self.dogs not in (0, *DOGS.amounts):
            raise Unplayable(f"A player hides up to {DOGS.amounts[-1]} dogs, not {self.dogs}.")

    @property
    def players(self) -> int:
        return len(self.teams)


def agree_terms(players: int, level: Yard, variants: Mapping[str, int], entrants: Sequence[str]) -> Terms:
    check_seats("Dog Bowl", players, PLAYERS)
    turns, size = (SHORT_TURNS, SHORT_TEAM_SIZE) if "short" in variants else (TURNS, TEAM_SIZE)
    chosen = (find_team(entrant, level.teams) for entrant in entrants)
    teams = tuple(replace(team, members=team.members[:size]) for team in chosen)
    for team in teams:
        if not any(member.can_carry for member in team.members):
            raise Unplayable(
                f"None of the first {size} of {team.title} can hold a ball, so it could never score."
            )
    return Terms(level, teams, turns, variants.get(DOGS.name, 0))
