"""The wind, and what each way of launching a git does to him."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.dice import SCATTER, Roll, at_least
from game.engine.frozen import replace
from game.rules.geometry import INCH, Point, heading, moved
from game.rules.git_tossing.rolls import Purpose, range_roll
from game.rules.git_tossing.rowdy.events import WindChanged
from game.rules.git_tossing.state import State, Technique, TossTable, Wind

POWDER_DICE = 2
"""On top of the Ogre's range dice."""
ROLLS_FURTHER = 1.6
"""A bowled git rolls where a thrown one ploughs, so the same speed takes him this many times as far."""


class Handling(NamedTuple):
    sail: int
    """How many times over the wind carries him."""
    glide: int
    skid: int


HANDLING: Mapping[Technique | None, Handling] = {
    None: Handling(sail=1, glide=0, skid=3 * INCH),
    Technique.WINGS: Handling(sail=3, glide=5 * INCH, skid=0),
    Technique.SLINGSHOT: Handling(sail=0, glide=0, skid=7 * INCH),
    Technique.CANNON: Handling(sail=0, glide=0, skid=0),
}


def roll_wind(table: TossTable) -> None:
    way = table.total(Roll(Purpose.WIND, None, sides=SCATTER))
    table.tell(WindChanged(Wind(way, table.total(Roll(Purpose.GUST, None, halved=True)) * INCH)))


def carried(corner: Point, spot: Point, wind: Wind, technique: Technique | None) -> Point:
    """Where a git comes down who would otherwise have hit the spot."""
    sail, glide, _ = HANDLING[technique]
    return moved(moved(spot, heading(corner, spot), glide), wind.heading, wind.strength * sail)


def has_technique(state: State, seat: int) -> bool:
    return not any(git.technique for git in state.gits if git.owner == seat)


def fuse_roll(seat: int) -> Roll:
    return Roll(Purpose.FUSE, seat, target=at_least(2))


def powder_roll(state: State, seat: int) -> Roll:
    arm = range_roll(state, seat)
    return replace(arm, purpose=Purpose.POWDER, dice=arm.dice + POWDER_DICE)
