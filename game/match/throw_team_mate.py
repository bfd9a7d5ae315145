"""Throw Team-Mate's entry in the list of games."""

from game.ai.throw_team_mate import decide
from game.match.minigame import Minigame
from game.physics.throw_team_mate import measure
from game.rules.throw_team_mate import RULES
from game.rules.throw_team_mate.level_file import FixtureFile
from game.rules.throw_team_mate.questions import GiveOrder
from game.rules.throw_team_mate.sense import makes_sense
from game.rules.throw_team_mate.terms import PLAYERS, VARIANTS, Terms, agree_terms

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
    characters=lambda state: state.drive.attackers(),
    undoable=(GiveOrder.tag,),
)
