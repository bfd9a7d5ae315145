"""Everybody at a joust, and where they start."""

from collections.abc import Iterator
from random import Random

from pygame import Vector2

from game.rules.joustin.orcs import Orc, Rank
from game.rules.joustin.state import State
from game.scenes.joustin import stands
from game.scenes.joustin.flats import Banner, Flat, Onlooker, Prop
from game.scenes.joustin.grounds import FAR_FENCE, GATE, NEAR_FENCE, hut_x
from game.scenes.joustin.jouster import Jouster, plane
from game.stage.actors import Actor
from game.stage.icons import mix
from game.stage.theme import LIVERIES, Colour

FAN_HEIGHT = 2.35
FANS = ("orc-fan-1", "orc-fan-2", "orc-fan-3")
_SPREAD = 19
"""How far the camp goes on past each end, for the widest of screens."""
_MUD: Colour = (112, 96, 78)

_BLACK_ORCS = (Rank.BLACK_ORC, Rank.BLACK_ORC_BOSS, Rank.BLACK_ORC_BIG_BOSS, Rank.BLACK_ORC_WARBOSS)


def orc_figure(orc: Orc) -> str:
    """On foot. An Orc with a stat line of his own looks like the rank that has as many wounds."""
    if orc.is_savage:
        return "orc-savage"
    if orc.rank in _BLACK_ORCS:
        return "orc-black"
    if orc.profile.wounds > 2:
        return "orc-warboss"
    return "orc-boss" if orc.profile.wounds > 1 or orc.rank is Rank.BOSS else "orc-boy"


def supporters_colour(seat: int) -> Colour:
    """Grubbier than their Orc's, so that he stands out from them."""
    return mix(LIVERIES[seat].colour, _MUD, 0.5)


class Cast:
    def __init__(self, state: State, rng: Random) -> None:
        self.jousters = [
            Jouster(orc_figure(orc), LIVERIES[seat], plane(state.riders[seat]))
            for seat, orc in enumerate(state.terms.orcs)
        ]
        self.end = abs(plane(state.riders[0]).x)
        """From the middle to where the boars start."""
        self.far = FAR_FENCE - 1.1 * bool(state.pack.each)
        """The y of the stands' foot. They are set back from a verge where a dog may lie."""
        self._front_row = self.far - stands.FRONT - 0.2
        self.huts = [
            Prop("hut", Vector2(way * hut_x(self.end), self.far - 1.3), 4.7, LIVERIES[seat].colour)
            for seat, way in enumerate((-1, 1))
        ]
        self.drummer = Onlooker("drummer", Vector2(0, self._front_row), FAN_HEIGHT + 0.1, _MUD)
        self.goblin = Flat("beer-goblin", Vector2(0, self._front_row - stands.TIER), 2.7, _MUD)
        self._near_row = NEAR_FENCE + (5.4 if state.pack.each else 4.5 if state.terms.rowdy else 2.9)
        """They stand back from a verge where a dog or junk may lie, or their heads would hide it."""
        self.fans = [list(self._supporters(seat, rng)) for seat in range(len(self.huts))]
        self.props = [
            Prop("totem", Vector2(-0.1, self.far - stands.HEIGHT - 0.3), 3.4, _MUD),
            *(prop for seat in range(len(self.huts)) for prop in self._camp(seat, rng)),
        ]

    def everyone(self) -> list[Actor]:
        riders = [actor for jouster in self.jousters for actor in (jouster.boar, jouster.body)]
        return [*riders, *self.huts, self.drummer, self.goblin, *self.fans[0], *self.fans[1], *self.props]

    def rouse_crowd(self, backing: int | None, seconds: float) -> None:
        """That Orc's supporters cheer, and all others jeer."""
        for seat, fans in enumerate(self.fans):
            for number, fan in enumerate(fans):
                if number % 5 != 4:
                    fan.react("cheer" if seat == backing else "jeer", seconds * (0.75 + number % 4 / 6))

    def _supporters(self, seat: int, rng: Random) -> Iterator[Onlooker]:
        way, colour = 1 if seat else -1, supporters_colour(seat)
        for y, x, height in (
            (self._front_row, 2.2, FAN_HEIGHT),
            (self._front_row - stands.TIER, 1.7, FAN_HEIGHT),
            (self._near_row, 1.3, FAN_HEIGHT + 0.3),
        ):
            while x < self.end + _SPREAD:
                if y > 0 or abs(x - hut_x(self.end)) > GATE + 0.8:
                    at = Vector2(way * x, y + rng.uniform(-0.08, 0.08))
                    yield Onlooker(rng.choice(FANS), at, height, colour, flip=way > 0)
                x += rng.uniform(1.7, 2.1) + (x > self.end + 4 or y > 0) * rng.uniform(0.5, 1.2)

    def _camp(self, seat: int, rng: Random) -> Iterator[Actor]:
        way, colour, hut = 1 if seat else -1, LIVERIES[seat].colour, hut_x(self.end)
        behind = self.far - stands.HEIGHT
        for figure, x, y, height in (
            ("tribal-banner-1", 3.6, behind + 0.4, 4.4),
            ("tribal-banner-2", hut + GATE + 0.5, behind + 0.7, 4.7),
            ("tribal-banner-1", self.end + 7, behind + 0.4, 4.7),
            ("spear-rack", self.end + 4.2, self.far + 0.8, 3.1),
            ("barrel", 5.6, behind - 1.6, 1.5),
            ("bush", hut + 3, behind - 1.6, 2),
            ("pie-stall" if seat else "ale-cart", self.end + 10.5, behind - 0.4, 4.4),
            ("hut", 5.2, behind - 4.6, 4.7),
            ("bush", 1.2, behind - 4.4, 2),
            ("totem", self.end + 15, behind - 0.2, 4.5),
        ):
            kind, paint = (Banner, colour) if "banner" in figure else (Prop, supporters_colour(seat))
            yield kind(figure, Vector2(way * x, y + rng.uniform(-0.1, 0.1)), height, paint, flip=way < 0)
