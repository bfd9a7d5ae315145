"""What every game's commentary has in common."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from game.commentary import dogs
from game.commentary.highlight import Highlight
from game.engine.dice import SCATTER, Roll
from game.engine.events import Event, MatchEnded, Rolled, SeatChanged, StepRestarted, TakenOver, Undone
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.dogs.events import DogEvent, DogMet, DogReacted
from game.rules.dogs.pack import Temper
from game.rules.dogs.rolls import DogRoll, by_thirds
from game.rules.dogs.sense import is_about_dogs
from game.rules.melee import Blow

_SHARED_ROLLS = {
    ROLL_OFF: "Roll-off",
    SCATTERING: "Direction",
    Blow.HIT: "To hit",
    Blow.WOUND: "To wound",
    Blow.SAVE: "Save",
}
_COUNTED: Mapping[str, str] = {Blow.HIT: "hit", Blow.WOUND: "wound", Blow.SAVE: "save"}


class Call(NamedTuple):
    """What is said of one event. Either part may be empty."""

    fact: str = ""
    quip: str = ""


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def ordinal(place: int) -> str:
    """For places up to 20th."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def counted(number: int, thing: str) -> str:
    """
    >>> counted(0, "hit"), counted(1, "hit"), counted(2, "hit")
    ('no hits', '1 hit', '2 hits')
    """
    return f"{number or 'no'} {thing}{'s' * (number != 1)}"


def quoted(text: str) -> str:
    """For use in a template, since a level file may have put braces in a name.

    >>> quoted("Imp :}").format()
    'Imp :}'
    """
    return text.replace("{", "{{").replace("}", "}}")


class Patter:
    """Deals the lines for each occasion in an order of its own, and remembers how far it has got."""

    def __init__(self, flavour: int) -> None:
        self._flavour = flavour
        self._dealt: Counter[tuple[str, ...]] = Counter()

    def is_spent(self, lines: Sequence[str]) -> bool:
        return self._dealt[tuple(lines)] >= len(lines)

    def deal(self, occasion: str, lines: Sequence[str]) -> str:
        """Two games may have an occasion of the same name, so the count goes by the lines."""
        deck, key = list(lines), tuple(lines)
        Random(f"{self._flavour} {occasion}").shuffle(deck)
        self._dealt[key] += 1
        return deck[self._dealt[key] % len(deck)]


class Commentator(ABC):
    """Hears a match's public events in order. The same events and flavour always get the same words."""

    quips: ClassVar[Mapping[str, Sequence[str]]]
    repeats_himself: ClassVar[bool] = True
    """Whether he starts again on an occasion's lines when all have been heard, or says nothing."""

    def __init__(self, names: Sequence[str], flavour: int) -> None:
        self.names = names
        self.flavour = flavour
        self.patter = Patter(flavour)
        """A Festival's commentators all share one."""
        self._temper: Temper | None = None
        """Of the dog being met, which says how to read its next die."""

    def call(self, state: Any, event: Event) -> Call:
        """`state` is as it stood before the event."""
        match event:
            case Rolled():
                if event.roll.purpose == DogRoll.TYPE:
                    self._temper = by_thirds(tuple(Temper), event.total)
                return Call(self._roll_fact(state, event))
            case MatchEnded():
                return Call(self.verdict(state.terms, event))
            case SeatChanged(seat=seat, player="human"):
                return Call(f"A human takes over {self.names[seat]}.")
            case SeatChanged(seat=seat, player=player):
                return Call(f"The {player} AI takes over {self.names[seat]}.")
            case TakenOver():
                return Call("The match is taken over from here, with fresh dice.")
            case Undone():
                return Call("That move is taken back.")
            case StepRestarted():
                return Call("The rules have changed since this match was saved, so this turn starts afresh.")
            case DogEvent():
                return self._call_dog_event(state, event)
        return Call() if is_about_dogs(event) else self.call_game_event(state, event)

    def quip(self, occasion: str, **blanks: str) -> str:
        """A line for the occasion. None is heard twice until all have been heard."""
        lines = dogs.QUIPS.get(occasion) or self.quips[occasion]
        if self.patter.is_spent(lines) and not self.repeats_himself:
            return ""
        return self.patter.deal(occasion, lines).format(**blanks)

    def fill_in(self, fact: str, occasion: str, blanks: Mapping[str, str]) -> Call:
        """A fact from its template, with a quip if there is an occasion for one.

        Names go in as blanks, or else `quoted`, so that braces in one are only braces.
        """
        return Call(fact.format(**blanks), self.quip(occasion, **blanks) if occasion else "")

    def character_name(self, state: Any, character: int) -> str:
        """What a stray dog's victim is called. This will do where each seat has one character."""
        return self.names[character]

    def character_seat(self, state: Any, character: int) -> int:
        """Whose a stray dog's victim is. This will do where each seat has one character."""
        return character

    def highlight(self, state: Any, event: Event) -> Highlight | None:
        """If the event is worth seeing again. `state` is as it stood before it."""
        if isinstance(event, DogReacted) and event.outcome in dogs.HIGHLIGHTS:
            label, weight = dogs.HIGHLIGHTS[event.outcome]
            return Highlight(self.character_seat(state, event.character), label, "paw", weight)
        return self.game_highlight(state, event)

    def game_highlight(self, state: Any, event: Event) -> Highlight | None:
        return None

    def roll_words(self, state: Any, rolled: Rolled) -> tuple[str, str, str]:
        """What any roll is for, what it needs, and what it came to."""
        roll = rolled.roll
        if is_about_dogs(rolled):
            return (
                dogs.ROLLS[roll.purpose],
                Commentator.needs(self, state, roll),
                dogs.roll_result(rolled, self._temper),
            )
        return self.roll_title(state, roll), self.needs(state, roll), self.roll_result(state, rolled)

    def needs(self, state: Any, roll: Roll) -> str:
        """The target of a roll in words, such as "needs 1–2"."""
        if roll.each:
            return f"needs {(roll.each.low or 0) - sum(each.amount for each in roll.modifiers)}+"
        if roll.target is None:
            return "D3" if roll.halved else ""
        low, high = roll.target
        if high is None:
            return f"needs {low}+"
        if roll.dice > 1 and low is None:
            return f"needs {high} or less"
        return f"needs {high}" if (low or 1) == high else f"needs {low or 1}–{high}"

    def headline(self, ending: MatchEnded) -> str:
        winners = [self.names[seat] for seat in ending.winners]
        if not winners:
            return "Nobody wins"
        return f"{winners[0]} wins" if len(winners) == 1 else f"{listed(winners)} share the win"

    def verdict(self, terms: Any, ending: MatchEnded) -> str:
        scores = [
            f"{name} {self.score(terms, score)}"
            for name, score in zip(self.names, ending.scores, strict=True)
        ]
        return f"{self.headline(ending)}. {', '.join(scores)}."

    def roll_title(self, state: Any, roll: Roll) -> str:
        """What a roll is for, in a few words. This knows the shared rolls; a game adds its own."""
        return _SHARED_ROLLS[roll.purpose]

    def roll_result(self, state: Any, rolled: Rolled) -> str:
        """What the dice came to, in a word or two."""
        if rolled.roll.purpose in _COUNTED:
            return counted(rolled.total, _COUNTED[rolled.roll.purpose])
        return f"{rolled.total}°" if rolled.roll.sides == SCATTER else str(rolled.total)

    @abstractmethod
    def call_game_event(self, state: Any, event: Event) -> Call: ...

    @abstractmethod
    def score(self, terms: Any, score: int) -> str:
        """A final score as it is written."""

    @abstractmethod
    def score_heading(self, terms: Any) -> str:
        """What the final scores are."""

    @abstractmethod
    def extras(self, terms: Any) -> list[str]:
        """The optional rules in play."""

    def _call_dog_event(self, state: Any, event: DogEvent) -> Call:
        character, dog = getattr(event, "character", None), getattr(event, "dog", None)
        if isinstance(event, DogMet):
            self._temper = state.pack.known()[dog].temper
        fact, occasion = dogs.describe(state.pack, event)
        if not fact:
            return Call()
        who = "" if character is None else self.character_name(state, character)
        owner = "" if dog is None else self.names[state.pack.owner(dog)]
        return self.fill_in(fact, occasion, {"who": who, "owner": owner})

    def _roll_fact(self, state: Any, rolled: Rolled) -> str:
        roll, (title, needs, result) = rolled.roll, self.roll_words(state, rolled)
        who = "" if roll.seat is None else f"{self.names[roll.seat]}: "
        notes = ", ".join(filter(None, ["re-roll" if rolled.replaces else "", needs]))
        faces = "" if roll.sides == SCATTER else ", ".join(map(str, rolled.faces))
        outcome = result if faces in ("", result.rstrip('"')) else f"{faces} → {result}"
        return f"{who}{title}{f' ({notes})' if notes else ''}: {outcome}"
