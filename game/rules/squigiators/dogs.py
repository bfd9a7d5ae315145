"""Stray dogs in the pit: where they may lie, and what a bite and a stray blade are here."""

from functools import lru_cache

from game.engine.frozen import frozen
from game.rules.contact import Disc
from game.rules.dogs.grounds import Box, Grounds
from game.rules.dogs.meeting import Character
from game.rules.dogs.pack import Build
from game.rules.dogs.rolls import bite, blow
from game.rules.geometry import INCH, Point
from game.rules.squigiators.events import Unhurt
from game.rules.squigiators.fight import attacks_of, roll_shield, take_hits, wound
from game.rules.squigiators.moves import sweep_of
from game.rules.squigiators.pit import BASE, Pit
from game.rules.squigiators.state import Body, PitTable, State

FLING = 8 * INCH
"""How far the Big Boss's weapon flies out of his hand."""


@lru_cache(maxsize=16)
def grounds(pit: Pit, players: int) -> Grounds:
    far = pit.across - BASE
    floor = (
        Disc(pit.board.centre(), pit.across // 2 - BASE)
        if pit.shape == "round"
        else Box(BASE, BASE, far, far)
    )
    return Grounds(floor, tuple(("a fighter", Disc(mark, BASE)) for mark in pit.marks(players)), pit.pillars)


def grounds_of(state: State) -> Grounds:
    return grounds(state.pit, state.terms.players)


@frozen
class _Fighter(Character):
    def position(self) -> Point:
        state: State = self.table.state
        return state.position(self.seat)

    def take_bite(self, build: Build) -> bool:
        """A rider is out of its reach."""
        table, body = self.table, self.table.state.fighters[self.seat].body
        own = table.state.profile(body)
        if bite(table, build, own.weapon_skill, own.toughness):
            if roll_shield(table, self.seat, 1):
                table.tell(Unhurt(self.seat, "shield"))
            else:
                wound(table, self.seat, body, 1, by=None, is_dog_bite=True)
        return self.seat not in table.state.fallen

    def strike(self, build: Build) -> bool:
        state, seat = self.table.state, self.seat
        for body in state.fighters[seat].bodies():
            own = state.profile(body)
            if blow(
                self.table, seat, seat, build, own.weapon_skill, own.strength, attacks_of(state, seat, body)
            ):
                return True
        return False


class Squig(_Fighter):
    shoves_through = True


class BigBoss(_Fighter):
    is_armed = True

    def misfire(self, way: int) -> None:
        """It hits the first thing in its way."""
        table, state = self.table, self.table.state
        swept = table.measure(sweep_of(state, self.seat, way, FLING))
        if swept.hit == "body":
            squig = state.enemies(self.seat)[swept.which or 0]
            take_hits(table, squig, Body.SQUIG, 1, state.terms.boss.strength, by=self.seat)


def character(table: PitTable, seat: int) -> Character:
    kind = BigBoss if table.state.fighters[seat].body is Body.BOSS else Squig
    return kind(table, seat, seat, grounds_of(table.state))
