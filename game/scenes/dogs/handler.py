"""What a show hands its dog events and dog questions to."""

from typing import Any

from game.engine.events import Event
from game.engine.questions import Question
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.scenes.dogs import beats
from game.scenes.dogs.placing import PlaceDogPrompt
from game.scenes.dogs.strays import Strays
from game.scenes.prompts import Choice, ListPrompt
from game.scenes.show import Give, Prompt
from game.stage.timeline import Beat


class DogHandler:
    def __init__(self, strays: Strays) -> None:
        self.strays = strays

    def act_out(self, event: Event) -> Beat:
        return beats.act_out(self.strays, event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt | None:
        if isinstance(question, PlaceDog):
            return PlaceDogPrompt(self.strays, question, give)
        if not isinstance(question, Shoo):
            return None
        show = self.strays.show
        choices = [
            Choice(False, "Put up with it", "Carry on, at −1 on your rolls"),
            Choice(True, "Shoo it", self.strays.shooing_cost(question.character), "paw"),
        ]
        name = show.commentator.character_name(show.state, question.character)
        return ListPrompt(question.seat, "A dog underfoot", f"It will not leave {name} alone.", choices, give)
