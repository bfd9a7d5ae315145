"""The commentary for Dog Bowl."""

from collections import Counter
from collections.abc import Sequence

from game.commentary.dog_bowl import highlights, words
from game.commentary.dog_bowl.dogs import call_among_dogs
from game.commentary.dog_bowl.facts import describe
from game.commentary.dog_bowl.quips import QUIPS
from game.commentary.highlight import Highlight
from game.commentary.voice import Call, Commentator
from game.engine.dice import Roll
from game.engine.events import Event, MatchEnded, Rolled
from game.rules.dog_bowl.actions import Purpose
from game.rules.dog_bowl.balls import drop_length
from game.rules.dog_bowl.events import Moved, OrderEnded, TurnEnded
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.terms import TURNS, Terms
from game.rules.dogs.rolls import DogRoll
from game.rules.geometry import inches

_COMMONPLACE = {
    "rush": 3,
    "saved": 3,
    "fled": 2,
    "held": 4,
    "wounded": 2,
    "pick-up": 2,
    "dodged": 3,
    "critical": 2,
}
"""Occasions that come so often that only one in this many gets a line."""


class BowlCommentator(Commentator):
    quips = QUIPS

    def __init__(self, names: Sequence[str], flavour: int) -> None:
        super().__init__(names, flavour)
        self._diver: int | None = None
        """The model whose dive was the last to be logged in this order."""
        self._commonplaces: Counter[str] = Counter()

    def score(self, terms: Terms, score: int) -> str:
        return str(score)

    def score_heading(self, terms: Terms) -> str:
        return "Goals"

    def extras(self, terms: Terms) -> list[str]:
        return ["Short game"] if terms.turns < TURNS else []

    def character_name(self, state: State, character: int) -> str:
        return words.nickname(state, character)

    def call(self, state: State, event: Event) -> Call:
        call = call_among_dogs(state, event) or super().call(state, event)
        if isinstance(event, OrderEnded):
            self._diver = None
        elif isinstance(event, Moved) and event.gait == "dodge" and call.fact:
            # Each leg is an event, and two alike would read as two dodges.
            if event.model == self._diver:
                return call._replace(fact="")
            self._diver = event.model
        return call

    def roll_words(self, state: State, rolled: Rolled) -> tuple[str, str, str]:
        title, needs, result = super().roll_words(state, rolled)
        return title, needs, f'{result}"' if rolled.roll.purpose == DogRoll.RUN else result

    def headline(self, ending: MatchEnded) -> str:
        return super().headline(ending) if ending.winners else "A draw"

    def needs(self, state: State, roll: Roll) -> str:
        if roll.purpose == Purpose.ARMOUR and roll.target and roll.target.low is not None:
            return f"needs {max(1, roll.target.low - sum(each.amount for each in roll.modifiers))}+"
        value = _value(roll)
        return "" if value is None else words.needs(value)

    def roll_title(self, state: State, roll: Roll) -> str:
        return words.PURPOSES[Purpose(roll.purpose)]

    def roll_result(self, state: State, rolled: Rolled) -> str:
        purpose, face = rolled.roll.purpose, rolled.faces[0]
        if purpose == Purpose.SCATTER:
            return words.bearing(face)
        if purpose == Purpose.DROP:
            model = rolled.roll.figure
            is_from_centre = model is not None and state.models[model].at == state.yard.board.centre()
            return f"{inches(drop_length(face))} {words.bearing(face, is_from_centre)}"
        if purpose == Purpose.ARMOUR:
            return "saved" if rolled.passed else "wound"
        if purpose == Purpose.GUTS:
            return "holds" if rolled.passed else "flinches"
        is_critical = _value(rolled.roll) in rolled.faces
        if rolled.roll.each:
            return f"{rolled.total or 'none'} on target{', critical!' * is_critical}"
        return "critical!" if is_critical else "success" if rolled.passed else "failure"

    def character_seat(self, state: State, character: int) -> int:
        return state.seat_of(character)

    def game_highlight(self, state: State, event: Event) -> Highlight | None:
        return highlights.highlight(state, event)

    def call_game_event(self, state: State, event: Event) -> Call:
        fact, occasion, blanks = describe(state, event, self.names)
        if isinstance(event, TurnEnded) and event.apply(state).is_over:
            lead = state.goals[0] - state.goals[1]
            last_word = self.quip("won" if lead else "drawn", side=self.names[lead < 0])
            return Call(fact.format(**blanks), last_word)
        if occasion in _COMMONPLACE:
            is_due = self._commonplaces[occasion] % _COMMONPLACE[occasion] == 0
            self._commonplaces[occasion] += 1
            occasion = occasion if is_due else ""
        return self.fill_in(fact, occasion, blanks)


def _value(roll: Roll) -> int | None:
    target = roll.each or roll.target
    return target.high if target else None
