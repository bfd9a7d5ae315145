"""The computer's players. Each is a pure function of what it may see, the question and a random source."""

from typing import Literal

Skill = Literal["easy", "normal", "hard"]
