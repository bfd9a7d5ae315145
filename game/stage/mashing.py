"""Keeping presses that were meant to skip an animation from answering the question after it."""

from pygame import Vector2

from game.stage.inputs import DIRECTIONS, Click, Hover, Input, Press

BLINK = 0.25
"""Seconds after a question appears in which nobody can have read it."""
RHYTHM = 0.7
"""The same press again within this many seconds is one more of a run."""
SAME_PLACE = 12
BREATHER = 3.0
"""Seconds in which to take in a screen that one more press would leave for good."""


class MashGuard:
    def __init__(self) -> None:
        self._raised_at: float | None = None
        self._last: Input | None = None
        self._last_at = 0.0

    def raise_at(self, now: float) -> None:
        """Something new has appeared. The guard stays up until the player does something deliberate."""
        self._raised_at = now

    def swallows(self, given: Input, now: float) -> bool:
        match given, self._last:
            case Click(at), Click(before):
                is_repeat = at.distance_to(before) < SAME_PLACE
            case Press("confirm"), Press("confirm"):
                is_repeat = True
            case Click() | Press("confirm"), _:
                is_repeat = False
            case Press(), _:
                self._raised_at = None
                return False
            case _:
                return False
        is_run = is_repeat and now - self._last_at < RHYTHM
        self._last, self._last_at = given, now
        if self._raised_at is not None and (is_run or now - self._raised_at < BLINK):
            return True
        self._raised_at = None
        return False


class Breather:
    """For a screen that must be seen, however slow the run of presses that led to it.

    Enter, and a click where the pointer already was, wait until it is over. Moving to a button ends it.
    """

    def __init__(self, now: float, pointer: Vector2) -> None:
        self._until, self._pointer = now + BREATHER, Vector2(pointer)

    def share_left(self, now: float) -> float:
        return max(0, self._until - now) / BREATHER

    def swallows(self, given: Input, now: float) -> bool:
        match given:
            case Click(at) | Hover(at) if at.distance_to(self._pointer) >= 2 * SAME_PLACE:
                self._until = now
            case Press(key) if key in (*DIRECTIONS, "next", "previous"):
                self._until = now
            case Click() | Press("confirm"):
                return now < self._until
        return False
