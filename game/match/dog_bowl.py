"""Dog Bowl's entry in the list of games."""

from collections import Counter

from game.ai.dog_bowl import decide
from game.match.minigame import Minigame
from game.match.stakes import Stakes, dog_stakes, neutral, wanted
from game.physics.dog_bowl import measure
from game.rules.dog_bowl import RULES
from game.rules.dog_bowl.actions import Purpose
from game.rules.dog_bowl.dogs import characters
from game.rules.dog_bowl.kit import YardKit
from game.rules.dog_bowl.profiles import DEFAULT_TEAM, TEAMS, Profile, Team, find_team
from game.rules.dog_bowl.questions import FirstHalf
from game.rules.dog_bowl.sense import makes_sense
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.terms import PLAYERS, SHORT_TEAM_SIZE, VARIANTS, Terms, agree_terms
from game.rules.dog_bowl.yard import Yard, YardFile
from game.rules.setup import Entrants


def _describe(entrant: str) -> str:
    return _members(find_team(entrant))


def _own_teams(yard: Yard) -> dict[str, str]:
    return {team.title: _members(team) for team in yard.teams}


def _members(team: Team) -> str:
    """True with the short game on or off."""
    first, rest = team.members[:SHORT_TEAM_SIZE], team.members[SHORT_TEAM_SIZE:]
    return f"{_counted(first)}. A full game adds {_counted(rest)}." if rest else _counted(first)


def _counted(members: tuple[Profile, ...]) -> str:
    numbers = Counter(profile.title for profile in members)
    return ", ".join(title if number == 1 else f"{number} {title}s" for title, number in numbers.items())


_STAKES: Stakes = {
    **dict.fromkeys((Purpose.INITIATIVE, Purpose.SHOT, Purpose.THROW, Purpose.FIGHT), wanted),
    **dict.fromkeys((Purpose.DODGE, Purpose.ARMOUR, Purpose.GUTS), wanted),
    **dict.fromkeys((Purpose.SCATTER, Purpose.DROP), neutral),
    **dog_stakes(State.seat_of),
}

DOG_BOWL = Minigame(
    name="dog-bowl",
    title="Dog Bowl",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Rustjaw", "Ma Sprocket"),
    variants=VARIANTS,
    level_file=YardFile,
    default_level="scrapyard",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    decide=decide,
    stakes=_STAKES,
    characters=characters,
    undoable=(FirstHalf.tag,),
    kit=YardKit(),
    entrants=Entrants(
        label="Team",
        choices={name: team.title for name, team in TEAMS.items()},
        default=DEFAULT_TEAM,
        describe=_describe,
        from_level=_own_teams,
    ),
)
