"""The dogs that nobody found, for the replay of a finished match to give away."""

from collections.abc import Sequence

from game.engine.events import Event, MatchEnded, TakenOver, standing
from game.rules.dogs.events import DogPlaced, DogsHidden, DogShown

Hiding = tuple[DogPlaced, ...]


def unfound_dogs(events: Sequence[Event]) -> tuple[Hiding, ...]:
    """For each time that dogs were hidden, those that stayed so.

    An unfinished match tells nothing. Nor does a take-over, whose original may still be being played.
    """
    if not events or not isinstance(events[-1], MatchEnded) or any(isinstance(e, TakenOver) for e in events):
        return ()
    hidings: list[dict[int, DogPlaced]] = []
    placed: dict[int, DogPlaced] = {}
    for event in standing(events):
        if isinstance(event, DogPlaced):
            placed[event.dog] = event
        elif isinstance(event, DogsHidden):
            hidings.append(placed)
            placed = {}
        elif isinstance(event, DogShown):
            (placed or (hidings[-1] if hidings else {})).pop(event.dog, None)
    return tuple(tuple(hiding.values()) for hiding in hidings)
