"""The Snotling 500's entry in the list of games."""

from game.ai.snotling_500 import decide
from game.match.minigame import Minigame
from game.physics.snotling_500 import measure
from game.rules.snotling_500 import RULES
from game.rules.snotling_500.dogs import characters
from game.rules.snotling_500.sense import makes_sense
from game.rules.snotling_500.terms import PLAYERS, VARIANTS, Terms, agree_terms
from game.rules.snotling_500.track import TrackFile

SNOTLING_500 = Minigame(
    name="snotling-500",
    title="Snotling 500",
    rules=RULES,
    players=PLAYERS,
    seat_names=("Squeak", "Bogey", "Nubbin", "Widget", "Drip", "Mad Mildew"),
    variants=VARIANTS,
    level_file=TrackFile,
    default_level="dirt-straight",
    terms_type=Terms,
    agree_terms=agree_terms,
    makes_sense=makes_sense,
    physics=measure,
    decide=decide,
    characters=characters,
)
