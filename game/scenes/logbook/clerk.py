"""What a game knows about which dice lie behind which line."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.engine.dice import Modifier
from game.engine.events import Event, Rolled


@dataclass(frozen=True)
class Clerk:
    """Unless it says otherwise, a line comes of the dice that were rolled since the line before."""

    causes: Mapping[type[Event], Collection[str]] = field(default_factory=dict)
    """The purposes of the rolls that decide an event, where other lines may come between."""
    lasting: Collection[str] = ()
    """The purposes of rolls that still count in later steps, such as the wind's."""

    def decided_by(self, event: Event, rolls: Sequence[Rolled]) -> Sequence[Rolled] | None:
        """Which of the step's rolls so far, or None to go by the usual rule."""
        if type(event) not in self.causes:
            return None
        latest = {(each.roll.purpose, each.roll.seat): each for each in rolls}
        return [each for each in latest.values() if each.roll.purpose in self.causes[type(event)]]

    def announces_roll(self, event: Event) -> bool:
        """Whether its line is about the roll that comes next."""
        return False

    def target_parts(self, announcement: Event) -> tuple[Modifier, ...]:
        """What the announced roll's target was added up from."""
        return ()
