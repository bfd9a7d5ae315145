"""Throw Team-Mate's entry in the list of games."""

from game.ai.throw_team_mate import decide
from game.match.minigame import Minigame
from game.match.stakes import Stakes, dog_stakes, harms, neutral, wanted
from game.physics.throw_team_mate import measure
from game.rules.throw_team_mate import RULES
from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.kit import KIT
from game.rules.throw_team_mate.level_file import FixtureFile
from game.rules.throw_team_mate.questions import GiveOrder
from game.rules.throw_team_mate.sense import makes_sense
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.terms import PLAYERS, VARIANTS, Terms, agree_terms


def _owner(state: State, player: int) -> int | None:
    """The defence is nobody's: it rolls no dice, and its bruises cost no seat anything."""
    players = state.drive.players
    return state.seat if player in range(len(players)) and players[player].is_attacker else None


_STAKES: Stakes = {
    **dict.fromkeys((Purpose.REALLY_STUPID, Purpose.BONE_HEAD, Purpose.LONER), wanted),
    **dict.fromkeys((Purpose.RUSH, Purpose.DODGE, Purpose.PICK_UP, Purpose.CATCH), wanted),
    **dict.fromkeys((Purpose.ALWAYS_HUNGRY, Purpose.ESCAPE, Purpose.THROW, Purpose.LANDING), wanted),
    **dict.fromkeys((Purpose.ARMOUR, Purpose.INJURY), harms(_owner)),
    **dict.fromkeys((Purpose.SCATTER, Purpose.BOUNCE), neutral),
    **dog_stakes(_owner),
}

THROW_TEAM_MATE = Minigame(
    name="throw-team-mate",
    title="Throw Team-Mate",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Coach Gristle", "Old Nobble", "Ma Bunion", "Whistler"),
    variants=VARIANTS,
    level_file=FixtureFile,
    default_level="troll-bridge",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    decide=decide,
    stakes=_STAKES,
    characters=lambda state: state.drive.attackers(),
    undoable=(GiveOrder.tag,),
    kit=KIT,
)
