"""Squig-iators' entry in the list of games."""

from game.ai.squigiators import decide
from game.ai.squigiators.rowdy.habits import HABITS
from game.match.minigame import Minigame
from game.match.stakes import Stakes, dog_stakes, neutral, wanted
from game.physics.squigiators import measure
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.melee import Blow
from game.rules.squigiators import RULES
from game.rules.squigiators.fight import WHO_IS_HIT
from game.rules.squigiators.kit import PitKit
from game.rules.squigiators.moves import HOP
from game.rules.squigiators.pit import PitFile
from game.rules.squigiators.rowdy.knocks import SLAM
from game.rules.squigiators.sense import makes_sense
from game.rules.squigiators.state import State
from game.rules.squigiators.terms import PLAYERS, VARIANTS, Terms, agree_terms

_STAKES: Stakes = {
    **dict.fromkeys((HOP, Blow.HIT, Blow.WOUND, Blow.SAVE, SLAM), wanted),
    **dict.fromkeys((ROLL_OFF, SCATTERING, WHO_IS_HIT), neutral),
    **dog_stakes(lambda state, seat: seat),
}

SQUIGIATORS = Minigame(
    name="squigiators",
    title="Squig-iators",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Nibbles", "Mrs Chomp", "Gums", "Dribble", "Wee Malice", "Biscuit"),
    variants=VARIANTS,
    level_file=PitFile,
    default_level="round",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    decide=decide,
    stakes=_STAKES,
    habits=HABITS,
    characters=State.standing,
    kit=PitKit(),
)
