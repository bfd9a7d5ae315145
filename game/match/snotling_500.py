"""The Snotling 500's entry in the list of games."""

from functools import partial
from random import Random
from typing import Any

from game.ai.snotling_500 import decide
from game.ai.snotling_500.rowdy.driving import drive
from game.engine.questions import Question
from game.match.minigame import Minigame
from game.match.snotling_500_feats import feats
from game.match.stakes import Stakes, dog_stakes, harms, neutral, wanted
from game.physics.snotling_500 import measure
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.melee import Blow
from game.rules.snotling_500 import RULES
from game.rules.snotling_500.course import Purpose
from game.rules.snotling_500.dogs import characters
from game.rules.snotling_500.kit import TrackKit
from game.rules.snotling_500.rowdy.effort import STRAIN, Effort
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.rowdy.sense import makes_sense
from game.rules.snotling_500.state import State
from game.rules.snotling_500.terms import PLAYERS, VARIANTS, Terms, agree_terms
from game.rules.snotling_500.track import TrackFile


def _owner(state: State, wagon: int) -> int | None:
    return state.wagons[wagon].owner if wagon in range(len(state.wagons)) else None


def _always(effort: Effort, state: State, question: Question[Any], answer: object) -> object:
    """He steers as well as the hard AI would for that effort."""
    if not isinstance(question, Drive) or question.accept(answer)[0] == effort:
        return answer
    return drive(state, question, "hard", Random(0), [effort])


_STAKES: Stakes = {
    STRAIN: wanted,
    Purpose.SPEED: wanted,
    ROLL_OFF: neutral,
    # In a crash, or a ram on a team-mate, he rolls against himself.
    **dict.fromkeys((Purpose.IMPACT, Blow.HIT, Blow.WOUND), harms(_owner)),
    SCATTERING: neutral,
    **dog_stakes(_owner),
}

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
    stakes=_STAKES,
    feats=feats,
    characters=characters,
    habits={effort.value: partial(_always, effort) for effort in Effort},
    kit=TrackKit(),
)
