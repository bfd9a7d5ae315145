"""The log worked out again from the public events, this time keeping the dice behind each line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.commentary.script import commentator_for
from game.engine.dice import Modifier
from game.engine.events import Chose, Event, Notice, Rewinder, Rolled, StepEnded, Undone, is_visible
from game.engine.nesting import Within, guest_of, innermost
from game.match.setup import Setup
from game.scenes.attractions import ATTRACTIONS
from game.scenes.logbook.clerk import Clerk


@dataclass(frozen=True)
class Throw:
    """One roll, with all that is needed to explain it."""

    rolled: Rolled
    text: str
    seat: int | None
    """At the match's own table, whichever it is in a Festival's event."""
    target_parts: tuple[Modifier, ...] = ()
    before: "Throw | None" = None
    """What it was a re-roll of."""
    turn: float = 0
    """Of its field on the screen, which a scatter die's arrow must follow."""


@dataclass(frozen=True)
class Entry:
    text: str
    begins_step: bool
    throws: tuple[Throw, ...] = ()
    earlier: tuple[Throw, ...] = ()
    """The other rolls of its step so far, the latest first."""
    is_choice: bool = False


class _Step:
    """The dice of the step that is under way."""

    def __init__(self, lasting: Iterable[Throw] = ()) -> None:
        self.lasting = list(lasting)
        self.throws: list[Throw] = []
        self.unexplained: list[Throw] = []
        self.has_lines = False

    def add(self, throw: Throw) -> Throw:
        """A re-roll takes the place of the roll that it replaces."""
        roll = throw.rolled.roll
        if throw.rolled.replaces:
            before = next((each for each in reversed(self.throws) if each.rolled.roll == roll), None)
            if before and len(before.rolled.faces) == len(throw.rolled.faces):
                throw = replace(throw, before=before, target_parts=before.target_parts)
                self.throws = [each for each in self.throws if each is not before]
                self.unexplained = [each for each in self.unexplained if each is not before]
        self.throws.append(throw)
        self.unexplained.append(throw)
        return throw

    def behind(self, event: Event, clerk: Clerk) -> list[Throw]:
        if isinstance(event, Chose | Notice) or clerk.announces_roll(event):
            return []
        known = [*self.lasting, *self.throws]
        chosen = clerk.decided_by(event, [each.rolled for each in known])
        fresh, self.unexplained = self.unexplained, []
        if chosen is None:
            return fresh
        return [each for each in known if any(each.rolled is rolled for rolled in chosen)]

    def entry(self, text: str, throws: list[Throw], is_choice: bool) -> Entry:
        earlier = [each for each in reversed(self.throws) if all(each is not own for own in throws)]
        begins, self.has_lines = not self.has_lines, True
        return Entry(text, begins, tuple(throws), tuple(earlier), is_choice)


def entries(setup: Setup, events: Iterable[Event], turns: Mapping[str, float] | None = None) -> list[Entry]:
    """One for each line of the log. Secret events are passed over, as they are on the screen."""
    commentator, state = commentator_for(setup), setup.opening_state()
    rewinder, step = Rewinder(state), _Step()
    found: list[Entry] = []
    announced: tuple[int, tuple[Modifier, ...]] | None = None
    for event in events:
        if not is_visible(event, None):
            continue
        own, guest = innermost(event), guest_of(state) if isinstance(event, Within) else None
        game = guest.game if guest else setup.game_name
        clerk, turn = ATTRACTIONS[game].clerk, (turns or {}).get(game, 0)
        fact = commentator.call(state, event).fact
        state = rewinder.after(state, event)
        if isinstance(own, Rolled):
            seat = guest.seats[own.roll.seat] if guest and own.roll.seat is not None else own.roll.seat
            throw = step.add(Throw(own, fact, seat, announced[1] if announced else (), turn=turn))
            if announced:
                found[announced[0]] = replace(found[announced[0]], throws=(throw,))
            if own.roll.purpose in clerk.lasting:
                others = [each for each in step.lasting if each.rolled.roll.purpose != own.roll.purpose]
                step.lasting = [*others, throw]
            announced = None
            found.append(step.entry(fact, [throw], is_choice=False))
        elif fact:
            announced = (len(found), clerk.target_parts(own)) if clerk.announces_roll(own) else None
            throws = list({id(each): each for each in step.behind(own, clerk)}.values())
            found.append(step.entry(fact, throws, isinstance(own, Chose)))
        if isinstance(own, StepEnded | Undone):
            step = _Step(step.lasting)
    return found
