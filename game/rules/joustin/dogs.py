"""Stray dogs in the lists: where they may lie, what a bite is, and what they do to an Orc's rolls."""

from functools import cache

from game.engine.frozen import frozen
from game.rules.contact import Disc
from game.rules.dogs.grounds import Box, Grounds
from game.rules.dogs.meeting import Character, shoo
from game.rules.dogs.outing import Outing
from game.rules.dogs.pack import Build
from game.rules.dogs.rolls import bite, blow, boldness, hindrance, lose_nerve
from game.rules.geometry import INCH, Point
from game.rules.joustin.events import Bitten
from game.rules.joustin.lists import BOAR_BASE, Lists
from game.rules.joustin.rolls import SEATS, can_unseat, can_wound_on_foot, mounted_save, rival
from game.rules.joustin.state import JoustTable, State
from game.rules.melee import Modifiers

VERGE = 5 * INCH
"""How far from the middle line a dog may lie. From the last of it, a territory reaches only one lane."""


@cache
def grounds_of(lists: Lists) -> Grounds:
    """The boars change ends, so all four marks are kept clear."""
    marks = [lists.end(seat, on_left) for seat in SEATS for on_left in (True, False)]
    end = max(mark.x for mark in marks)
    keep_off = tuple(("a boar's starting place", Disc(mark, BOAR_BASE // 2)) for mark in marks)
    return Grounds(Box(-end, -VERGE, end, VERGE), keep_off)


@frozen
class Jouster(Character):
    """An Orc and his boar. His number is his seat."""

    def position(self) -> Point:
        state: State = self.table.state
        return state.riders[self.seat]

    def take_bite(self, build: Build) -> bool:
        table, orc = self.table, self.table.state.profile(self.seat)
        is_hurt = bite(table, build, orc.weapon_skill, orc.toughness) and not saves(table, self.seat)
        wounds_left: int = table.state.wounds[self.seat] - is_hurt
        table.tell(Bitten(self.seat, wounds_left))
        return wounds_left > 0

    def strike(self, build: Build) -> bool:
        orc = self.table.state.profile(self.seat)
        return blow(self.table, self.seat, self.number, build, orc.weapon_skill, orc.strength, orc.attacks)


def outing_of(table: JoustTable, seat: int) -> Outing:
    return Outing(Jouster(table, seat, seat, grounds_of(table.state.terms.lists)))


def spend_luck(table: JoustTable, seat: int) -> Modifiers:
    """What dogs add to the roll that he is about to make in the saddle. Boldness lasts for only that one."""
    pack = table.state.pack
    if not pack.plights:
        return ()
    lose_nerve(table, seat)
    return hindrance(pack, seat) + boldness(pack, seat)


def saves(table: JoustTable, seat: int) -> bool:
    return table.passes(mounted_save(seat, spend_luck(table, seat)))


def spends_turn_shooing(table: JoustTable, seat: int) -> bool:
    if table.state.pack.plight(seat).underfoot is None:
        return False
    outing = outing_of(table, seat)
    if not must_shoo(table.state, seat):
        return outing.spends_turn_shooing()
    shoo(outing.who)
    return True


def must_shoo(state: State, seat: int) -> bool:
    """Whether the dog alone makes him harmless. If he could keep it then, the joust might never end."""
    can_hurt = can_unseat if state.is_mounted else can_wound_on_foot
    orcs = state.profile(seat), state.profile(rival(seat))
    return can_hurt(*orcs) and not can_hurt(*orcs, hindrance(state.pack, seat))
