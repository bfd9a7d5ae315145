"""Rowdy rules on scripted dice, the physics under them, and the AI that plays them."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from pit_side import GAME, MISSES, bout, pit, placed, play, point

from game.engine.dice import Roll, at_least
from game.engine.events import Rolled
from game.match.simulation import simulate
from game.physics.tumbles import tumble
from game.rules.dogs.pack import Build, Dog, Pack
from game.rules.geometry import distance, moved
from game.rules.setup import Unplayable
from game.rules.squigiators.events import TurnBegan
from game.rules.squigiators.rowdy import events as told
from game.rules.squigiators.rowdy.knocks import Kick, tumble_of
from game.rules.squigiators.rowdy.questions import NOTHING, Lob, Prod, is_open_floor
from game.rules.squigiators.rowdy.turn import question_for
from game.rules.squigiators.sense import makes_sense
from game.rules.squigiators.terms import agree_terms

SEVEN, DOUBLE = (2, 5), (2, 2)
ONE_HIT, TWO_HITS = (4, 1, 1), (4, 4, 1, 1)
"""With the rolls to wound, which fail."""
EAST, SOUTH = 360, 90


def rowdy(*places, baits=(), **more):
    return replace(placed(*places, variant="rowdy", **more), baits=tuple(point(*bait) for bait in baits))


def with_one_out(*places):
    """The first seat is out, and it is his turn."""
    return replace(rowdy((1, 1), *places).with_fighter(0, at=None, wounds=0), fallen=(0,))


def wounds(table):
    return [fighter.wounds for fighter in table.state.fighters]


def is_near(table, seat, x, y, within=0.35):
    return distance(table.state.position(seat), point(x, y)) < within * 1000


def test_the_duel_is_refused():
    with pytest.raises(Unplayable, match="Classic only"):
        agree_terms(2, pit(), {"duel": 1, "rowdy": 1})


@pytest.mark.parametrize(("bites", "ends_at"), [(ONE_HIT, 16), (TWO_HITS, 22)])
def test_each_hit_knocks_the_victim_6_inches_and_he_cannot_bite_back(bites, ends_at):
    table = play(rowdy((5, 18), (10, 18)), *SEVEN, *bites, answers=[NOTHING])
    assert is_near(table, 1, ends_at, 18)
    assert is_near(table, 0, 9, 18, 0.01)


def test_a_victim_who_is_missed_bites_back_and_knocks_back():
    table = play(rowdy((15, 18), (20, 18)), *SEVEN, *MISSES, *ONE_HIT, answers=[NOTHING])
    assert is_near(table, 0, 13, 18)


@pytest.mark.parametrize(
    ("x", "slam", "left"), [(30, (), 4), (32, (2,), 3), (32, (1,), 4), (35, (2,), 2), (35, (1,), 4)]
)
def test_a_wall_takes_a_wound_on_2_or_more_and_two_at_speed_and_a_bump_takes_none(x, slam, left):
    table = play(rowdy((x - 5, 18), (x, 18)), *SEVEN, *ONE_HIT, *slam, answers=[NOTHING])
    assert wounds(table) == [4, left]


def test_a_pillar_hurts_as_a_wall_does():
    state = rowdy((5, 18), (10, 18), level=pit((15, 18, 2)))
    assert wounds(play(state, *SEVEN, *ONE_HIT, 2, answers=[NOTHING])) == [4, 3]


def test_a_squig_knocked_into_another_passes_on_its_speed_and_each_is_hurt_on_4_or_more():
    table = play(rowdy((5, 18), (10, 18), (13, 18)), *SEVEN, *ONE_HIT, 3, 4, answers=[NOTHING])
    assert sorted(wounds(table)) == [3, 4, 4]
    assert table.state.position(1).x < 13_000 < 15_000 < table.state.position(2).x


def test_a_slam_can_end_the_bout():
    state = rowdy((30, 18), (35, 18)).with_fighter(1, wounds=1)
    assert play(state, *SEVEN, *ONE_HIT, 2, answers=[NOTHING]).ending.scores == (1, 0)


def test_bait_strays_an_inch_and_a_squig_stops_to_eat_it_and_heals():
    state = rowdy((10, 18), (14, 18)).with_fighter(0, wounds=2)
    table = play(state, SOUTH, *SEVEN, answers=[Lob("bait", point(10, 22))])
    assert is_near(table, 0, 10, 22.5, 0.01)
    eater = table.state.fighters[0]
    assert (eater.wounds, eater.bait, eater.is_chewing, table.state.baits) == (3, 2, True, ())


def test_bait_that_would_stray_into_the_wall_stays_on_its_mark():
    table = play(rowdy((5, 5), (5, 30)), EAST, *SEVEN, answers=[Lob("bait", point(35.2, 18))])
    assert table.state.baits == (point(35.2, 18),)


@pytest.mark.parametrize(("y", "ends_at"), [(26, (10, 25)), (26.1, (17, 18))])
def test_bait_is_smelt_from_8_inches_and_a_meal_heals_no_more_than_was_lost(y, ends_at):
    table = play(rowdy((10, 18), (30, 18), baits=[(10, y)]), *SEVEN, answers=[NOTHING])
    assert is_near(table, 0, *ends_at, 0.01)
    assert wounds(table) == [4, 4]


def test_a_full_mouth_is_hit_without_a_roll_until_its_own_turn():
    state = rowdy((5, 18), (10, 18)).with_fighter(1, is_chewing=True)
    bitten = play(state, *SEVEN, 3, 3, answers=[NOTHING])
    assert wounds(bitten) == [4, 2]
    assert not play(bitten.state, *SEVEN, answers=[NOTHING]).state.fighters[1].is_chewing


def test_the_prod_beats_bait_and_the_nearest_enemy_and_adds_3_inches_a_bite_and_an_aim():
    state = rowdy((5, 10), (15, 10), (5, 4), baits=[(3, 10)])
    table = play(state, *SEVEN, 1, 1, 4, 1, answers=[Prod(1, 90)])
    assert is_near(table, 1, 15, 16)
    assert table.state.fighters[0].jabs == 2


@pytest.mark.parametrize(("trick", "y"), [(NOTHING, 14), (Prod(1), 17)])
def test_a_double_beats_both_bait_and_prod(trick, y):
    table = play(rowdy((10, 10), (15, 10), baits=[(5, 10)]), *DOUBLE, SOUTH, answers=[trick])
    assert is_near(table, 0, 10, y, 0.01)


def test_what_is_used_up_is_refused_and_with_nothing_left_nobody_is_asked():
    state = rowdy((5, 18), (30, 18))
    assert "open floor" in question_for(state, 0).refusal(Lob("bait", point(40, 18)))
    assert "no puffball" in question_for(state, 0).refusal(Lob("puffball", point(9, 9)))
    assert "90°" in question_for(state, 0).refusal(Prod(1, 91))
    spent = state.with_fighter(0, bait=0, jabs=0)
    assert "no bait" in question_for(spent, 0).refusal(Lob("bait", point(9, 9)))
    assert "no prod" in question_for(spent, 0).refusal(Prod(1))
    assert is_near(play(spent, *SEVEN), 0, 12, 18, 0.01)


def test_a_rider_knocks_nobody_back():
    terms = agree_terms(2, pit(), {"hoppers": 1, "rowdy": 1})
    state = replace(rowdy((5, 18), (10, 18)), terms=terms).with_fighter(0, rider_wounds=2)
    table = play(state, *SEVEN, 6, 1, 1, 1, *MISSES, *MISSES, answers=[NOTHING])
    assert table.state.position(1) == point(10, 18)


def test_a_squig_sent_flying_meets_no_dog():
    state = replace(rowdy((3, 18), (8, 18)), pack=Pack(1, (Dog(point(15, 18), Build.WEAK), None)))
    assert is_near(play(state, *SEVEN, *ONE_HIT, answers=[NOTHING]), 1, 14, 18)


def test_a_puffball_from_the_stands_blows_those_within_4_inches_8_away_and_stings_on_5():
    state = with_one_out((21, 18), (18, 14.5), (13.5, 18))
    table = play(state, EAST, 5, 4, answers=[Lob("puffball", point(17, 18))])
    assert is_near(table, 1, 29, 18)
    assert is_near(table, 2, 18, 6.5)
    assert table.state.position(3) == point(13.5, 18)
    assert wounds(table) == [0, 3, 4, 4]


def test_one_puffball_never_fells_the_last_two():
    state = with_one_out((20, 18), (15, 18)).with_fighter(1, wounds=1).with_fighter(2, wounds=1)
    assert play(state, EAST, 6, answers=[Lob("puffball", point(17, 18))]).ending.winners == (2,)


@pytest.mark.parametrize("shape", ["round", "square"])
def test_a_pile_up_against_the_wall_ends_with_everybody_apart_and_on_the_floor(shape, effort):
    rng, level = Random(shape), pit((28, 18, 3), shape=shape)
    for _ in range(effort(150)):
        state = rowdy((35.49, 18), (34.48, 18), (33.9, 18.83), (33.9, 17.17), level=level)
        kicks = [Kick(seat, rng.uniform(0, 360), 18_000) for seat in rng.sample(range(4), 2)]
        tumbled = tumble(tumble_of(state, *kicks))
        after = tumbled.apply(state)
        assert makes_sense(state, tumbled)
        assert all(is_open_floor(level, after.position(seat)) for seat in after.seats)
        assert min(one.gap(other) for one, other in combinations(map(after.base, after.seats), 2)) >= 0
    assert tumble(tumble_of(state, *kicks)) == tumbled


STAGED = replace(with_one_out((10, 18), (20, 18)), baits=(point(5, 5),))
PATH = (told.Waypoint(0, point(10, 18)), told.Waypoint(9, point(12, 18)))
OUTSIDE = point(37, 1)


@pytest.mark.parametrize(
    ("sound", "changes"),
    [
        (told.Lobbed(0, "bait", point(9, 9), 2), [{"seat": 3}, {"at": OUTSIDE}, {"bait_left": 3}]),
        (told.Prodded(1, 2, 2), [{"seat": 0}, {"prey": 0}, {"prey": 1}, {"jabs_left": -1}]),
        (told.Lured(1, point(5, 5)), [{"seat": 0}, {"bait": point(6, 6)}]),
        (told.Gobbled(1, point(5, 5), 4), [{"seat": 0}, {"bait": point(6, 6)}, {"wounds": 5}]),
        (told.Swallowed(1), [{"seat": 0}]),
        (told.Slammed(1, "wall", 2, 0), [{"seat": 0}, {"by": 3}, {"wounds_left": 5}]),
        (TurnBegan(0), [{"seat": 3}]),
        (
            Rolled(Roll("slam", 0, figure=1, target=at_least(2)), (3,), 3, True),
            [{"roll": Roll("slam", 0, figure=0, target=at_least(2))}, {"roll": Roll("slam", 0, figure=1)}],
        ),
        (
            told.Tumbled((told.Flight(1, PATH),), (told.Crash(5, 1, "wall", 900),)),
            [
                {"flights": (told.Flight(0, PATH),)},
                {"flights": (told.Flight(1, PATH[:1]),)},
                {"flights": (told.Flight(1, PATH[::-1]),)},
                {"flights": (told.Flight(1, (*PATH, told.Waypoint(10, OUTSIDE))),)},
                {"flights": (told.Flight(1, (*PATH, told.Waypoint(10**6, point(9, 9)))),)},
                {"crashes": (told.Crash(5, 0, "wall", 900),)},
            ],
        ),
    ],
)
def test_a_damaged_event_makes_no_sense_and_nor_does_a_sound_one_in_a_classic_bout(sound, changes):
    assert makes_sense(STAGED, sound)
    assert [change for change in changes if makes_sense(STAGED, replace(sound, **change))] == []
    assert not makes_sense(replace(STAGED, terms=replace(STAGED.terms, rowdy=False)), sound)


def hard(state):
    return GAME.decide(state, question_for(state, 0), "hard", Random(1))


def test_hard_saves_its_tricks_at_the_start_and_flings_its_prey_at_the_near_wall():
    assert hard(rowdy((1, 18), (35, 18))) == NOTHING
    assert hard(rowdy((8, 34), (16, 34))).swerve > 45


def test_hard_feeds_a_hurt_squig_that_is_out_of_reach():
    trick = hard(rowdy((12, 18), (32, 18)).with_fighter(0, wounds=1))
    assert distance(trick.at, point(12, 18)) < 8000


def test_from_the_stands_hard_blows_the_leader_into_the_wall():
    state = with_one_out((33, 18), (18, 3)).with_fighter(2, wounds=2)
    assert hard(state) == Lob("puffball", moved(point(33, 18), 180, 2500))


@pytest.mark.parametrize(("habit", "kind"), [("hop", str), ("bait", Lob), ("prod", Prod), ("no-prod", str)])
def test_a_habit_overrules_the_hard_ai(habit, kind):
    state = rowdy((8, 34), (16, 34)) if habit != "prod" else rowdy((1, 18), (35, 18))
    assert isinstance(GAME.habits[habit](state, question_for(state, 0), hard(state)), kind)


@pytest.mark.soak
@pytest.mark.parametrize(("rival", "least"), [("random", 0.7), ("easy", 0.55)])
def test_hard_wins_most_bouts(rival, least):
    *_, totals = simulate(bout(f"hard,{rival}", "rowdy"), 300)
    assert totals.wins[0] / totals.matches >= least
