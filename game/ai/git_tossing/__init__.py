"""The AI Ogre."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.git_tossing.aiming import Sighting, aim
from game.ai.git_tossing.preparing import choose_advantage, hide_dog, pick_corner, place_obstacle, usual_toss
from game.ai.git_tossing.rowdy import aiming as windy
from game.ai.git_tossing.rowdy.gurund import have_a_word
from game.ai.git_tossing.tricks import encourage, use_luck, use_sauce, where_to_run
from game.engine.questions import Question
from game.rules.dogs.grounds import PlaceDog
from game.rules.git_tossing import questions as asked
from game.rules.git_tossing.rowdy.questions import ChooseTechnique, HaveAWord, PointCannon
from game.rules.git_tossing.state import State


def decide(
    view: State | Sighting | windy.WindySighting, question: Question[Any], skill: Skill, rng: Random
) -> object:
    match view, question:
        case Sighting(), asked.PickSpot():
            return aim(view, question, skill, rng)
        case windy.WindySighting(), ChooseTechnique():
            return windy.choose_technique(view, question, skill, rng)
        case windy.WindySighting(), asked.PickSpot():
            return windy.aim(view, question.max_range, skill, rng)
        case windy.WindySighting(), PointCannon():
            return windy.point_cannon(view, skill, rng)
        case State(), HaveAWord():
            return have_a_word(view, question, skill, rng)
        case State(), asked.PlaceObstacle():
            return place_obstacle(question, skill, rng, usual_toss(view))
        case State(), asked.PickCorner():
            return pick_corner(view, question, skill, rng)
        case State(), asked.ChooseAdvantage():
            return choose_advantage(question, skill, rng)
        case State(), PlaceDog():
            return hide_dog(view, question, skill, rng)
        case State(), asked.UseSauce():
            return use_sauce(view, question, skill, rng)
        case State(), asked.UseLuck():
            return use_luck(view, question, skill)
        case State(), asked.WhereToRun():
            return where_to_run(view, question, skill, rng)
        case State(), asked.Encourage():
            return encourage(view, question, skill, rng)
    raise LookupError(f"the AI Ogre cannot answer {question.tag} from a {type(view).__name__}")
