"""One character's turn among the dogs. With the switch off, it is `travel` and nothing more."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.frozen import frozen
from game.engine.questions import Pick
from game.rules.contact import TOUCH
from game.rules.dogs.meeting import Character, meet, shoo, show_dog
from game.rules.dogs.pack import Dog, Outcome, Pack
from game.rules.geometry import Point, distance, towards
from game.rules.travel import Hazard, travel

STOPPING = (Outcome.ATTACKS, Outcome.BLOCKS, Outcome.WHINES)


@frozen
class Shoo(Pick[bool]):
    """Whether to spend the turn getting rid of the dog underfoot."""

    tag = "shoo"
    character: int


class Outing:
    """Call `begin_turn`, then `set_off` and `go` or `step` for the move, then `end_turn`."""

    def __init__(self, who: Character) -> None:
        self.who = who
        self.outcome: Outcome | None = None
        """Of this move's meeting. There is one at most."""
        self.left = 0.0
        """Of the move, in the units of `set_off`."""
        self._allowance = 0.0
        pack: Pack = who.table.state.pack
        self._is_quiet = not (pack.dogs or pack.plights)
        """There are no dogs, and none can turn up in mid-turn, so there is nothing to look out for."""

    def begin_turn(self) -> bool:
        """It is on its guard again, and a dog that barked has another go. Returns whether it may move."""
        if self._is_quiet:
            return True
        who, barker = self.who, self.who.plight.barked_at_by
        who.afflict(is_helpless=False, barked_at_by=None)
        if barker is not None and self._is_inside(barker, who.position()):
            self.outcome = meet(who, barker)
        return self.outcome not in STOPPING

    def spends_turn_shooing(self) -> bool:
        """Ask, if there is a dog underfoot. For a game whose turns have no orders to choose from."""
        who = self.who
        if self._is_quiet or who.plight.underfoot is None:
            return False
        if not who.table.ask(Shoo(who.seat, (False, True), who.number)):
            return False
        shoo(who)
        return True

    def set_off(self, allowance: float) -> float:
        """Begin a move of that length. Returns what is left of it once a fallen character has stood up."""
        self._allowance = self.left = allowance
        if not self._is_quiet:
            self._stand_up()
        return self.left

    def go(
        self, start: Point, end: Point, arrive: Callable[[Point], None], hazards: Iterable[Hazard] = ()
    ) -> bool:
        """One straight leg, as `travel` goes it. Returns whether `end` was reached."""
        if self._is_quiet and not hazards:
            arrive(end)
            self.left -= distance(start, end)
            return True
        hazards, had_met = tuple(hazards), self.outcome is not None
        if travel(start, end, [*hazards, *self._dogs_on_the_way(start)], arrive):
            self.left -= distance(start, end)
            return True
        if had_met or self.outcome is None:
            return False  # one of the game's own hazards
        if self.outcome in STOPPING:
            return False
        here = self.who.position()
        self.left -= distance(start, here)
        if self.outcome is not Outcome.TRIPS:
            return self.go(here, end, arrive, hazards)
        if not self._stand_up():
            return False
        if self.left >= distance(here, end):
            return self.go(here, end, arrive, hazards)
        self.go(here, towards(here, end, self.left), arrive, hazards)
        return False

    def step(self, before: Point | None, cost: float = 0) -> bool:
        """For a character that has just come from a square, or from the air. Returns whether it goes on."""
        here, self.left = self.who.position(), self.left - cost
        self.look_round()
        dogs = sorted(self._dogs().items(), key=lambda pair: distance(here, pair[1].at))
        entered = [n for n, _ in dogs if self._is_inside(n, here) and not self._is_inside(n, before)]
        if self.outcome is not None or not entered:
            return True
        self.outcome = meet(self.who, entered[0])
        return self._stand_up() if self.outcome is Outcome.TRIPS else self.outcome not in STOPPING

    def look_round(self) -> None:
        """Show the dogs that are near enough to where it stands."""
        for number, dog in self._dogs().items():
            if distance(self.who.position(), dog.at) <= self.who.grounds.sighting:
                show_dog(self.who.table, number)

    def face_the_blocker(self) -> None:
        """After the turn in which it could hit the dog or back out. Still inside, it rolls again."""
        who, blocker = self.who, self.who.plight.blocked_by
        who.afflict(blocked_by=None)
        if blocker is not None and self._is_inside(blocker, who.position()):
            self.outcome = meet(who, blocker)

    def end_turn(self) -> None:
        if not self._is_quiet:
            self.who.afflict(startled=max(0, self.who.plight.startled - 1))

    def _stand_up(self) -> bool:
        """Returns whether it is on its feet."""
        if self.who.plight.is_down and self.left >= self._allowance / 2 > 0:
            self.left -= self._allowance / 2
            self.who.afflict(is_down=False)
        return not self.who.plight.is_down

    def _dogs_on_the_way(self, start: Point) -> list[Hazard]:
        """Each is met a touch inside its territory, so that a character it stops is truly in it."""
        if not self._dogs():
            return []
        self.look_round()
        grounds, hazards = self.who.grounds, []
        for number, dog in self._dogs().items():
            if dog.build is None and grounds.sighting > grounds.territory:
                hazards.append(Hazard(dog.at, grounds.sighting, partial(self._sight, number)))
            if self.outcome is None and not self._is_inside(number, start):
                hazards.append(Hazard(dog.at, grounds.territory - TOUCH, partial(self._meet, number)))
        return hazards

    def _sight(self, dog: int) -> bool:
        show_dog(self.who.table, dog)
        return False

    def _meet(self, dog: int) -> bool:
        """It always ends the leg, since a dog that ran off or a fall changes the rest of it."""
        self.outcome = meet(self.who, dog)
        return True

    def _dogs(self) -> dict[int, Dog]:
        pack: Pack = self.who.table.state.pack
        return {} if self._is_quiet else pack.at_home()

    def _is_inside(self, dog: int, point: Point | None) -> bool:
        dogs = self._dogs()
        return point is not None and dog in dogs and self.who.grounds.covers(dogs[dog].at, point)
