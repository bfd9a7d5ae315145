"""A model's stat line while a stray dog has slowed it."""

from functools import lru_cache
from typing import Any

from game.engine.frozen import frozen
from game.rules.dog_bowl.profiles import Profile
from game.rules.dogs.pack import Plight


@frozen
class _Hobbled(Profile):
    def __post_init__(self) -> None:
        """It is made from a line that was checked, and its MOV may be less than any team's can."""


@lru_cache(maxsize=64)
def hobbled(profile: Profile, plight: Plight, is_held_up: bool) -> Profile:
    """Standing up takes half the first move. Backing away from a dog is half a move, and the whole order."""
    first, second = profile.mov
    is_blocked = plight.blocked_by is not None
    if not (is_blocked or plight.is_down):
        return profile
    mov = (0, 0) if is_held_up else (first // 2, 0 if is_blocked else second)
    line: dict[str, Any] = vars(profile) | {"mov": mov}
    return _Hobbled(**line)
