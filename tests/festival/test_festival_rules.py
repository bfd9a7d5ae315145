from dataclasses import replace

import pytest
from fairground import festival

from game.engine.dice import Roll, at_least
from game.engine.events import MatchEnded, Rolled
from game.engine.nesting import Guest, Within
from game.engine.questions import Refused
from game.engine.scripted import ScriptedTable
from game.rules.festival import bouts, standings
from game.rules.festival import events as told
from game.rules.festival.festival import draw_lots, step
from game.rules.festival.leg_up import BoutTable, bad_dice
from game.rules.festival.programme import Fixture, ProgrammeFile
from game.rules.festival.questions import PlaceBet
from game.rules.festival.state import POINT, Bet, Phase
from game.rules.setup import Unplayable


def between(tribes, *events, points=None, **changes):
    """With the first of these events next. Points are whole ones."""
    setup = festival(",".join(["easy"] * tribes), *events)
    state = told.ProgrammeSet(setup.terms.level.fixtures).apply(setup.opening_state())
    return replace(state, points=tuple(POINT * each for each in points or [0] * tribes), **changes)


def stepped(state, dice=(), answers=()):
    table = ScriptedTable(state, dice, answers)
    step(table)
    return table


def whole(points):
    return [each / POINT for each in points]


@pytest.mark.parametrize(
    ("reached", "worth", "points"),
    [
        ((4, 3, 2, 1), 1, [5, 3, 2, 1]),
        ((1, 3, 2), 2, [4, 10, 6]),
        ((3, 3, 1, 1), 1, [4, 4, 1.5, 1.5]),
        ((2, 2, 2, 1), 1, [10 / 3, 10 / 3, 10 / 3, 1]),
        ((0, 0, 0, 0), 1, [2.75] * 4),
        ((1, 2), 1, [3, 5]),
    ],
)
def test_places_are_worth_five_three_two_and_one_and_ties_share(reached, worth, points):
    assert whole(standings.points_for(standings.places_of(reached), worth)) == points


def test_a_right_bet_pays_its_stake_times_the_tribes_and_a_wrong_one_is_lost():
    table = stepped(between(3, "squigiators"), answers=[(1, 3), (0, 2), (2, 0)])
    assert table.state.teeth == (2, 3, 5)
    table = stepped(replace(table.state, bouts=(), reached=(1, 3, 2)))
    assert (table.state.teeth, table.state.wins, whole(table.state.points)) == (
        (11, 3, 5),
        (0, 1, 0),
        [2, 5, 3],
    )


def test_when_nobody_wins_all_tie_and_the_stakes_come_back():
    assert standings.reached_in(MatchEnded((), (30, 20))) == (0, 0)
    table = stepped(between(2, "snotling-500"), answers=[(1, 3), (1, 1)])
    table = stepped(replace(table.state, bouts=()))
    assert (table.state.teeth, table.state.wins, whole(table.state.points)) == ((5, 5), (0, 0), [4, 4])


@pytest.mark.parametrize("answer", [(0, 3), (2, 1), (0, -1), (0.0, 1), "all", (0,)])
def test_a_bet_that_cannot_be_made_is_refused(answer):
    with pytest.raises(Refused):
        PlaceBet(0, tribes=2, most=2).accept(answer)


def test_a_toothless_tribe_is_not_asked_to_bet():
    table = stepped(between(2, "squigiators", teeth=(0, 1)), answers=[(0, 1)])
    assert table.state.bets == (Bet(0, 0), Bet(0, 1))


@pytest.mark.parametrize(("points", "leg_up"), [((5, 3, 2), 2), ((5, 2, 2), None), ((0, 0, 0), None)])
def test_only_a_tribe_lying_last_alone_gets_the_leg_up(points, leg_up):
    assert stepped(between(3, "squigiators", points=points), answers=[(0, 0)] * 3).state.leg_up == leg_up


def test_the_tribe_lying_last_gets_the_bye_and_the_leader_meets_the_lowest():
    three = stepped(between(3, "joustin", points=(3, 2, 5)), answers=[(0, 0)] * 3).state
    assert (three.bouts, three.byes, three.reached) == (((0, 2),), (1,), (0, 1, 0))
    four = stepped(between(4, "joustin", points=(3, 2, 5, 1)), answers=[(0, 0)] * 4).state
    assert (four.bouts, four.byes) == (((2, 3), (0, 1)), ())


def test_tribes_that_are_level_roll_off_for_the_bye():
    state = stepped(between(3, "joustin", points=(2, 2, 5)), dice=[1, 6], answers=[(0, 0)] * 3).state
    assert state.byes == (0,)


def test_a_drawn_bout_goes_to_a_roll_off_and_the_winners_meet():
    state = replace(between(4, "dog-bowl"), phase=Phase.EVENT, reached=(1, 0, 0, 0))
    table = ScriptedTable(replace(state, guest=Guest("dog-bowl", (2, 3), None)), [2, 5], [])
    bouts._end_bout(table, (2, 3), MatchEnded((), (1, 1)))
    assert stepped(table.state).state.bouts == ((0, 3),)
    assert standings.places_of((2, 0, 0, 1)) == (1, 3, 3, 2)


def test_the_leg_up_re_rolls_the_bad_dice_of_one_poor_roll_of_its_holders():
    state = between(4, "joustin", phase=Phase.EVENT, leg_up=3, guest=Guest("joustin", (1, 3), None))
    host = ScriptedTable(state, [1, 5, 2, 1, 6, 1], [False, True])
    table = BoutTable(host)
    totals = [table.total(Roll("tilt", seat)) for seat in (0, 1, 1, 1, 1)]
    assert (totals, host.state.leg_up) == ([1, 5, 2, 6, 1], None)


@pytest.mark.parametrize(
    ("roll", "faces", "bad"),
    [
        (Roll("range", 0, 4), (1, 6, 2, 3), (0, 2, 3)),
        (Roll("range", 0, 4), (1, 6, 4, 3), ()),
        (Roll("range", 0, 5), (3, 1, 1, 2, 2), (1, 2, 3, 4)),
        (Roll("to-hit", 0, 3, each=at_least(4)), (2, 5, 3), (0, 2)),
        (Roll("to-hit", 0, 3, each=at_least(4)), (4, 5, 3), ()),
        (Roll("landing", 0, target=at_least(5)), (4,), (0,)),
    ],
)
def test_which_dice_the_leg_up_is_offered_on(roll, faces, bad):
    total = roll.total(faces)
    assert bad_dice(Rolled(roll, faces, total, roll.is_pass(total) if roll.target else None)) == bad


def at_the_end(points, teeth, wins):
    state = between(len(points), "squigiators", points=points, teeth=teeth, wins=wins)
    return replace(state, results=((1,) * len(points),))


def test_every_five_teeth_are_a_point_and_most_points_takes_the_cloak():
    table = stepped(at_the_end((9, 8), teeth=(4, 14), wins=(2, 0)))
    assert (table.ending.winners, whole(table.ending.scores)) == ((1,), [9, 10])


def test_level_points_go_to_most_wins_and_then_to_a_joust():
    assert stepped(at_the_end((9, 9, 3), (0, 0, 0), wins=(1, 2, 3))).ending.winners == (1,)
    state = stepped(at_the_end((9, 3, 9), (0, 0, 0), wins=(1, 0, 1))).state
    assert (state.fixture.game, state.bouts) == ("joustin", ((0, 2),))
    assert stepped(replace(state, bouts=(), reached=(1, 0, 2))).ending.winners == (2,)


def test_lots_draw_no_game_twice_and_the_last_is_for_double():
    drawn = draw_lots(ScriptedTable(None, [4, 4, 1, 1, 1], []), 6)
    assert [fixture.game for fixture in drawn[:2]] == ["joustin", "throw-team-mate"]
    assert len(dict(drawn)) == 6 and [fixture.worth for fixture in drawn] == [1, 1, 1, 1, 1, 2]


def test_the_default_programme_and_the_forms_that_games_take_in_it():
    terms = festival("easy,easy,easy", drawn=4, rowdy=1, dogs=1).terms
    assert terms.level.fixtures == (
        *map(Fixture, ("git-tossing", "squigiators", "joustin")),
        ("snotling-500", 2),
    )
    games = terms.games
    assert (games.throw_team_mate.drives, games.dog_bowl.turns, games.dog_bowl.players) == (1, 2, 2)
    assert games.git_tossing.rowdy and games.joustin.rowdy and games.squigiators.dogs == 1


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"events": ()}, "1 to 12 events"),
        ({"events": ("festival",)}, "no event called 'festival'"),
        ({"events": ("joustin",), "double": ("dog-bowl",)}, "not among the `events`"),
    ],
)
def test_a_programme_that_cannot_be_played_says_why(keys, cause):
    with pytest.raises(Unplayable, match=cause):
        ProgrammeFile("Mine", **keys).level()


def test_a_games_secret_stays_off_the_shared_screen():
    secret = type("Secret", (), {"audience": lambda self: (1,)})()
    assert Within("joustin", secret).audience() == ()
    assert Within("joustin", MatchEnded((), ())).audience() is None
