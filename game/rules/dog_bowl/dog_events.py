"""What stray dogs add to Dog Bowl's events. The rest are the same in every game."""

from game.engine.events import Event
from game.engine.frozen import replace
from game.rules.dog_bowl.state import State
from game.rules.geometry import Point


class HeldUp(Event, tag="held_up"):
    """These are now all the models that a block or a fall keeps on the spot until their side's next turn."""

    models: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, held_up=self.models)


class ShotStrayed(Event, tag="shot_strayed"):
    """From a gun that went off in a fall. If it found somebody, his armour roll follows."""

    model: int
    to: Point
    victim: int | None
