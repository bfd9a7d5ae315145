"""Setting up, winning, and the series."""

from dataclasses import replace

import pytest
from tossing import PLAIN, SAUCY, STRONG, before_set_up, contest, lucky, lying, obstacle, play

from game.engine.events import MatchEnded
from game.engine.questions import Refused
from game.rules.git_tossing.events import ContestEnded
from game.rules.git_tossing.state import Advantage, Ogre
from game.rules.setup import Unplayable

ROLL_OFF, CORNERS, NO_SUPPLIES = [6, 1], [0, 1], [1, 1]
OBSTACLES = {"obstacles": 1}


def finished(*tosses, ogres=(), first_to=None):
    """A contest after its last toss, given each seat's three scores."""
    gits = [lying(seat, 5, 5, scores[turn]) for turn in range(3) for seat, scores in enumerate(tosses)]
    return contest(*(ogres or [PLAIN] * len(tosses)), variants=first_to and {"series": first_to}, gits=gits)


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(Unplayable, match="2 to 4"):
        before_set_up(players)


def test_corners_are_picked_from_the_high_roller_down_and_tossing_goes_clockwise_from_him():
    table = play(before_set_up(3), [4, 2, 6, 1, 1, 1], [2, 1, 3])
    assert [(question.seat, question.options) for question in table.questions] == [
        (2, (0, 1, 2, 3)),
        (0, (0, 1, 3)),
        (1, (0, 3)),
    ]
    assert table.state.order == (2, 1, 0)


def test_those_tied_in_the_roll_off_roll_again_among_themselves():
    table = play(before_set_up(4), [5, 3, 5, 3, 2, 2, 1, 2, 6, 5, 1, 1, 1, 1], [0, 1, 2])
    assert table.state.order == (2, 0, 1, 3)


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ([1], Ogre(0, ("strongarm",))),
        ([2], Ogre(0, ("eagle-eyes",))),
        ([3, 2], Ogre(0, ("luck",), luck=1)),
        ([3, 3], Ogre(0, ("luck",), luck=2)),
        ([3, 5], Ogre(0, ("luck",), luck=3)),
        ([4], Ogre(0, ("sauce",), has_sauce=True)),
        ([5], Ogre(0, ("bellower",))),
    ],
)
def test_the_advantage_table(dice, expected):
    assert play(before_set_up(), [*ROLL_OFF, *dice, 1], CORNERS).state.ogres[0] == expected


def test_a_six_chooses_any_advantage():
    table = play(before_set_up(), [*ROLL_OFF, 6, 1], [*CORNERS, "sauce"])
    assert len(table.questions[-1].options) == 5
    assert table.state.ogres[0] == replace(SAUCY, corner=0)


@pytest.mark.parametrize(("die", "each"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_one_d3_says_how_many_obstacles_each_places_in_turn_before_the_roll_off(die, each):
    placed = [obstacle("rocks", 2 + 2 * number, 5) for number in range(2 * each)]
    table = play(before_set_up(variants=OBSTACLES), [die, *ROLL_OFF, *NO_SUPPLIES], placed + CORNERS)
    assert [question.seat for question in table.questions[:-2]] == [0, 1] * each
    assert table.state.obstacles == tuple(placed)


def test_a_player_who_declines_places_no_more():
    answers = [None, obstacle("pit", 5, 5), obstacle("briar", 6.5, 5), *CORNERS]
    table = play(before_set_up(variants=OBSTACLES), [4, *ROLL_OFF, *NO_SUPPLIES], answers)
    assert [question.seat for question in table.questions[:-2]] == [0, 1, 1]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (obstacle("pit", 10, 10, radius=0.79), "40 mm"),
        (obstacle("pit", 10, 10, radius=0.39), "20 to"),
        (obstacle("pit", 0.74, 10), "on the field"),
        (obstacle("pit", 10, 23.26), "on the field"),
        (obstacle("pit", 6.49, 5), "on top"),
        (("lava", (10_000, 10_000), 500), "not an obstacle"),
    ],
)
def test_where_an_obstacle_may_not_go(answer, reason):
    with pytest.raises(Refused, match=reason):
        play(before_set_up(variants=OBSTACLES, obstacles=[obstacle("rocks", 5, 5)]), [1], [answer])


@pytest.mark.parametrize(
    ("tosses", "winners"),
    [
        ([(14, 14, 14), (0, 14.01, 0)], (1,)),
        ([(15, 3, 0), (14, 14, 14), (9, 9, 15)], (0, 2)),
        ([(0, 0, 0), (0, 0, 0)], ()),
    ],
)
def test_the_single_longest_toss_wins_equals_share_and_zero_wins_nothing(tosses, winners):
    bests = tuple(round(max(scores) * 1000) for scores in tosses)
    assert play(finished(*tosses)).ending == MatchEnded(winners, bests)


@pytest.mark.parametrize(
    ("first_to", "wins", "bests", "wins_after", "champion"),
    [
        (2, (0, 0), (9, 5), (1, 0), None),
        (2, (1, 1), (9, 5), (2, 1), 0),
        (3, (1, 1), (9, 5), (2, 1), None),
        (2, (0, 1), (9, 9), (1, 2), 1),
        (2, (1, 1), (9, 9), (2, 2), None),
        (2, (2, 2), (5, 9), (2, 3), 1),
        (2, (1, 1), (0, 0), (1, 1), None),
    ],
)
def test_a_series_is_first_to_n_and_goes_on_while_the_lead_is_shared(
    first_to, wins, bests, wins_after, champion
):
    ogres = [Ogre(wins=each) for each in wins]
    table = play(finished(*[(best, 0, 0) for best in bests], ogres=ogres, first_to=first_to))
    assert table.told(ContestEnded)[0].wins == wins_after
    assert table.ending == (None if champion is None else MatchEnded((champion,), wins_after))


def between_contests(winner, loser=PLAIN):
    return play(finished((9, 0, 0), (5, 0, 0), ogres=[winner, loser], first_to=5)).state


def test_a_winner_adds_an_advantage_he_lacks_and_a_loser_starts_again():
    state = play(between_contests(STRONG, lucky(2)), [*ROLL_OFF, 1, 1, 5, 2], CORNERS).state
    assert state.ogres == (Ogre(0, ("strongarm", "bellower"), wins=1), Ogre(1, ("eagle-eyes",)))


def test_a_winner_chooses_only_among_what_he_lacks():
    table = play(between_contests(STRONG), [*ROLL_OFF, 6, 1], [*CORNERS, "bellower"])
    assert table.questions[-1].options == ("eagle-eyes", "luck", "sauce", "bellower")


def test_a_winner_with_everything_rolls_only_for_fresh_luck_and_has_a_full_jar():
    ogre = Ogre(advantages=tuple(Advantage), luck=3)
    state = play(between_contests(ogre), [*ROLL_OFF, 1, 1], CORNERS).state
    assert state.ogres[0] == Ogre(0, tuple(Advantage), luck=1, has_sauce=True, wins=1)


def test_each_contest_of_a_series_is_set_up_afresh_with_new_gits():
    state = replace(between_contests(STRONG), obstacles=(obstacle("pit", 5, 5),))
    state = play(state, [1, 6, 1, 5], [3, 2]).state
    assert (state.contest, state.order, state.gits, state.obstacles) == (2, (1, 0), (), ())
    assert [ogre.corner for ogre in state.ogres] == [2, 3]
