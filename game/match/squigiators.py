"""Squig-iators' entry in the list of games."""

from game.ai.squigiators import decide
from game.match.minigame import Minigame
from game.physics.squigiators import measure
from game.rules.squigiators import RULES
from game.rules.squigiators.pit import PitFile
from game.rules.squigiators.sense import makes_sense
from game.rules.squigiators.state import State
from game.rules.squigiators.terms import PLAYERS, VARIANTS, Terms, agree_terms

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
    characters=State.standing,
)
