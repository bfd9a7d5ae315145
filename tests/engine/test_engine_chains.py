"""Pools, re-rolling until, and the odds of matches that go round in circles."""

from fractions import Fraction

import pytest

from game.engine.chains import match_odds, odds_from_every_state
from game.engine.dice import Modifier, Roll, at_least
from game.engine.events import Event, MatchEnded
from game.engine.odds import Endless, odds
from game.engine.scripted import ScriptedTable
from game.engine.table import Rules
from game.rules.common_rolls import roll_off, scatter
from game.rules.melee import roll_to_hit, roll_to_save, roll_to_wound


class Moved(Event):
    to: int

    def apply(self, state):
        return self.to


def tug_of_war(table):
    """The rope moves up on 5+ and down on 1, and whoever gets it to his end wins."""
    face = table.total(Roll("tug", None))
    table.tell(Moved(table.state + (face >= 5) - (face == 1)))
    if table.state in (0, 4):
        table.tell(MatchEnded((table.state // 4,), (0, 0)))


def test_a_game_that_goes_back_and_forth_has_the_gamblers_ruin_odds():
    everywhere = odds_from_every_state(2, Rules(int, tug_of_war, ()))
    for start in (1, 2, 3):
        up = (1 - Fraction(1, 2) ** start) / (1 - Fraction(1, 2) ** 4)
        assert everywhere[start] == {(1,): up, (0,): 1 - up}


def test_a_game_that_can_fall_into_a_circle_has_no_odds():
    def step(table):
        if table.state == 0 and table.passes(Roll("luck", None, target=at_least(2))):
            table.tell(MatchEnded((0,), (1,)))
        else:
            table.tell(Moved(table.state % 2 + 1))

    with pytest.raises(Endless):
        match_odds(0, Rules(int, step, ()))


def test_a_pools_odds_are_those_of_its_faces():
    pool = Roll("pool", 0, dice=3, each=at_least(4), modifiers=(Modifier("mud", -1),))
    assert pool.totals() == odds(None, lambda table: table.roll(pool).total)
    assert pool.totals()[3] == Fraction(1, 27)


def test_a_roll_off_is_fair_for_all_its_ties():
    assert set(odds(None, lambda table: tuple(roll_off(table, range(3)))).values()) == {Fraction(1, 6)}


def test_a_scatter_die_is_rolled_until_it_is_allowed():
    table = ScriptedTable(None, dice=[200, 91, 45])
    assert scatter(table, 0, None, lambda way: way <= 90) == 45
    table.check_spent()
    assert odds(None, lambda table: scatter(table, 0, None, lambda way: way > 357)) == dict.fromkeys(
        (358, 359, 360), Fraction(1, 3)
    )
    with pytest.raises(Endless):
        odds(None, lambda table: scatter(table, 0, None, lambda _: False))


def blows(table, attacks):
    wounds = roll_to_wound(table, 0, None, roll_to_hit(table, 0, None, attacks, 4, 3), 4, 4)
    return wounds - roll_to_save(table, 1, None, wounds, 6)


def test_an_outcome_has_the_odds_of_its_rolls():
    merged = odds(None, lambda table: table.outcome(blows, 3))
    assert merged == odds(None, lambda table: blows(table, 3))
    assert merged[3] == (Fraction(2, 3) * Fraction(1, 2) * Fraction(5, 6)) ** 3


def test_no_dice_are_rolled_for_no_hits_or_a_hopeless_wound():
    table = ScriptedTable(None)
    assert roll_to_wound(table, 0, None, 0, 4, 4) == roll_to_wound(table, 0, None, 3, 1, 5) == 0
    assert table.events == []
