"""How the three coaches differ. They weigh the same things, with more or less care."""

from typing import NamedTuple

from game.ai import Skill


class Temper(NamedTuple):
    openings: int
    """How many first moves he thinks through to the dice. This count is what bounds his time."""
    headings: int
    """How many directions he tries for a move that is going nowhere in particular."""
    caution: float
    """How much of the danger to his own models he notices."""
    defence: float
    """How much the enemy's next goal weighs against his own."""
    whim: float
    """The spread, in goals, of his misjudgement of each choice."""
    dozing: float
    """How often a model of his lets its reaction go."""


TEMPERS: dict[Skill, Temper] = {
    "easy": Temper(openings=1, headings=0, caution=0.1, defence=0, whim=0.25, dozing=0.4),
    "normal": Temper(openings=2, headings=2, caution=0.5, defence=0.2, whim=0.08, dozing=0.1),
    "hard": Temper(openings=5, headings=4, caution=1, defence=1, whim=0, dozing=0),
}
