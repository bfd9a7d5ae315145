"""The pictures and words for Rowdy's zones and junk, which the field, the prompts and the posters share."""

from typing import NamedTuple

from game.rules.joustin.rowdy.junk import Junk
from game.rules.joustin.rowdy.state import Zone
from game.stage import effects
from game.stage.theme import BAD, CREAM, GOLD, GOOD, Colour

ZONE_ICONS = {Zone.HEAD: "orc-head", Zone.BELLY: "orc-belly", Zone.BOOTS: "boot"}


class Look(NamedTuple):
    effect: str
    """On the pile's label."""
    cry: str
    """When he lands in it."""
    colour: Colour
    spray: effects.Spray
    sound: str


JUNK = {
    Junk.ROCKS: Look("A wound", "Rocks! A wound", BAD, effects.CHIPS, "rocks"),
    Junk.DUNG: Look(
        "Wide open", "Stuck! Wide open", GOLD, effects.Spray((110, 69, 34), 26, 8, 0.17, 20), "dung-squelch"
    ),
    Junk.HAY: Look(
        "Up first", "Boing! Up first", GOOD, effects.Spray((240, 208, 96), 30, 6, 0.11, 6), "boing"
    ),
    Junk.BEER: Look(
        "New warcry", "Glug! A new warcry", GOOD, effects.Spray(CREAM, 30, 8, 0.14, 16), "barrel-burst"
    ),
}


def picture(junk: Junk) -> str:
    """The name of both its figure and its icon."""
    return f"junk-{junk}"
