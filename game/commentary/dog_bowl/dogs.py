"""What Dog Bowl says of stray dogs in its own way."""

from game.commentary.dog_bowl.words import nickname
from game.commentary.voice import Call
from game.engine.events import Event
from game.rules.dog_bowl.actions import Act
from game.rules.dog_bowl.dog_events import ShotStrayed
from game.rules.dog_bowl.events import Declared
from game.rules.dog_bowl.state import State
from game.rules.dogs.events import DogStruck, PlightChanged


def call_among_dogs(state: State, event: Event) -> Call | None:
    """None leaves it to the words that every game has."""
    match event:
        case Declared(action=action) if action.act is Act.SHOO:
            return Call(f"{nickname(state, action.model)} has had enough of the dog.")
        case DogStruck(is_shooed=True):
            return Call(f"{nickname(state, event.character)} spends the order shooing the dog.")
        case ShotStrayed(victim=None):
            return Call("The stray shot hits nobody.")
        case ShotStrayed(victim=int(victim)):
            is_friend = state.seat_of(victim) == state.seat_of(event.model)
            return Call(f"The stray shot hits {nickname(state, victim)}{', of the same side' * is_friend}.")
        case PlightChanged() if not state.models[event.character].is_up:
            return Call()  # one who is let off his fall because he is out cold does not "get up"
    return None
