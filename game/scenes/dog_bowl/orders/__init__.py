"""Everything that a human is asked in Dog Bowl, and the marks on the table that help him decide."""

from typing import Any

from game.engine.questions import Question
from game.rules.dog_bowl import questions as asked
from game.rules.dog_bowl.state import State
from game.scenes.dog_bowl.orders.deploying import DeployPrompt
from game.scenes.dog_bowl.orders.first_half import FirstHalfPrompt
from game.scenes.dog_bowl.orders.picks import RestartPrompt, RusherPrompt, first_turn_prompt
from game.scenes.dog_bowl.orders.reacting import ReactionPrompt, StandInPrompt
from game.scenes.dog_bowl.orders.second_half import SecondHalfPrompt
from game.scenes.dog_bowl.orders.stand_in import delegates
from game.scenes.dog_bowl.venue import Venue
from game.scenes.show import Give, Prompt, Show


def prompt_for(show: Show[State], venue: Venue, question: Question[Any], give: Give) -> Prompt:
    match question:
        case asked.WhoGoesFirst():
            return first_turn_prompt(show, question, give)
        case asked.Deploy():
            return DeployPrompt(show, venue, question, give)
        case asked.PlaceBall():
            return RestartPrompt(show, venue, question, give)
        case asked.PickRusher():
            return RusherPrompt(show, venue, question, give)
        case asked.FirstHalf():
            return FirstHalfPrompt(show, venue, question, give)
        case asked.Reactions() if question.seat in delegates(show):
            return StandInPrompt(show, question, give)
        case asked.Reactions():
            return ReactionPrompt(show, venue, question, give)
        case asked.SecondHalf():
            return SecondHalfPrompt(show, venue, question, give)
    raise LookupError(f"no prompt for {question.tag}")
