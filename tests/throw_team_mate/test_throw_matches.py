"""Matches, defences, puzzles and level files."""

from dataclasses import replace
from random import Random

import pytest
from driving import (
    AHEAD,
    BACK,
    GAME,
    LEFT,
    ON_TARGET,
    RIGHT,
    driving,
    ending,
    hand_off,
    levels,
    move,
    opening,
    play,
    puzzles,
    ready,
    squares,
    straight,
    throw,
)
from lessons import IGNORING, attempt, best_ignoring

from game.commentary.throw_team_mate import ThrowCommentator
from game.commentary.throw_team_mate.quips import QUIPS
from game.engine.events import MatchEnded, Rolled
from game.engine.questions import Refused
from game.engine.scripted import ScriptedTable
from game.folders import shipped
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.setup import Unplayable
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.contest import result
from game.rules.throw_team_mate.events import Ending
from game.rules.throw_team_mate.forecast import stars
from game.rules.throw_team_mate.level import Lineup, Starter
from game.rules.throw_team_mate.orders import END_DRIVE
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import PROFILES, Kind
from game.rules.throw_team_mate.questions import CommitPlan, SetDefence
from game.storage.files import BadFile
from game.storage.levels import read_level

FIRST, MINDER = "puzzle-01-up-he-goes", "puzzle-03-the-minder"


def finished(state, answers, dice=()):
    table = ScriptedTable(state, dice, answers)
    while not table.ending:
        GAME.rules.step(table)
    table.check_spent()
    return table


def seated(players, level):
    return Match(arrange(GAME, parse_seats(players, GAME.seat_names), levels()[level], {}, seed=1))


def no_defence(number):
    return (None,) * len(levels()[GAME.default_level].drives[number].defenders)


def test_each_player_has_each_drive_and_the_next_one_defends():
    answers = [answer for number in range(3) for _ in range(3) for answer in (no_defence(number), END_DRIVE)]
    table = finished(opening(3), answers)
    assert [(event.round, event.seat) for event in table.told(told.DriveBegan)] == [
        (number, seat) for number in range(3) for seat in range(3)
    ]
    assert [event.seat for event in table.told(told.DefenceSet)] == [1, 2, 0] * 3
    assert table.ending == MatchEnded((0, 1, 2), (0, 0, 0))


def test_the_short_match_is_one_drive_each():
    assert len(finished(opening(short=1), [no_defence(0), END_DRIVE] * 2).told(told.DriveBegan)) == 2


@pytest.mark.parametrize(
    ("rerolls", "offered"), [(0, [False] * 3), (1, [True, False, False]), (2, [True, True, False])]
)
def test_rerolls_last_the_whole_match(rerolls, offered):
    answers = []
    for number, lineup in enumerate(levels()[GAME.default_level].drives):
        troll_forgets = [straight(0, lineup.attackers[0].at, 1), *[True] * offered[number]]
        answers += [no_defence(number), *troll_forgets, END_DRIVE, no_defence(number), END_DRIVE]
    table = finished(opening(rerolls=rerolls), answers, dice=[1] * (3 + rerolls))
    assert [event.can_reroll for event in table.told(told.DriveBegan) if event.seat == 0] == offered
    assert table.state.rerolls == (0, rerolls)


@pytest.mark.parametrize(
    ("points", "left", "winners"),
    [((8, 1, 1), (30, 2, 2), (0,)), ((8, 8, 1), (9, 4, 0), (1,)), ((8, 8, 8), (4, 5, 4), (0, 2))],
)
def test_points_win_then_the_fewest_squares_left(points, left, winners):
    assert result(replace(opening(3), points=points, squares_left=left)) == MatchEnded(winners, points)


@pytest.mark.parametrize(
    ("defence", "reason"),
    [
        (((15, 7), None, None), "within two squares"),
        (((25, 7), None, None), "marked squares"),
        (((20, 7), (20, 7), None), "share a square"),
        (((20, 7),) * 4, "not a defence"),
    ],
)
def test_a_bad_defence_is_refused(defence, reason):
    assert reason in SetDefence(1, levels()[GAME.default_level].drives[0]).refusal(defence)


def test_a_defence_that_leaves_no_chance_is_refused():
    """The Ogre can just reach the Goblin, by the one diagonal."""
    attackers = (Starter(PROFILES[Kind.OGRE], Square(2, 0)), Starter(PROFILES[Kind.GOBLIN], Square(10, 8)))
    lineup = Lineup(
        attackers, Square(10, 8), (Starter(PROFILES[Kind.LINEMAN], None),), squares((5, 3), (5, 9))
    )
    question = SetDefence(1, lineup)
    assert "no chance of a touchdown" in question.refusal(((5, 3),))
    assert question.refusal(((5, 9),)) is None
    assert {question.sample(Random(seed)) for seed in range(9)} == {(None,), ((5, 9),)}


def test_a_refused_order_costs_nothing_and_a_move_without_dice_can_be_undone():
    match = seated("human,human", GAME.default_level)
    match.advance()
    match.answer(no_defence(0))
    match.advance()
    before = (list(match.events), match.state, match.question)
    with pytest.raises(Refused, match="Too long"):
        match.answer(throw((22, 7)))
    assert (match.events, match.state, match.question) == before
    match.answer(move(2, (9, 9)))
    match.advance()
    match.undo()
    assert match.state == before[1]


def test_there_are_twelve_puzzles_each_with_a_lesson_and_a_hint():
    assert [name[:9] for name in puzzles()] == [f"puzzle-{number:02}" for number in range(1, 13)]
    assert all(level.blurb and level.hint for level in puzzles().values())


@pytest.mark.parametrize("name", puzzles())
@pytest.mark.soak
def test_the_best_plan_that_ignores_a_lesson_earns_fewer_stars(name):
    level, is_ignoring = levels()[name], IGNORING[name[7:9]]
    assert not is_ignoring(attempt(level.puzzle(), level.plan))
    ignoring = best_ignoring(level.puzzle(), is_ignoring)
    assert stars(ignoring, level.par) < stars(level.par, level.par) == 3
    # Without the hand-off, or the throw after the ball, there is no scoring at all.
    assert (ignoring == 0) == (name[7:9] in ("05", "11"))


def test_stars_are_given_before_any_die_and_kept_when_the_dice_fail():
    level = levels()[FIRST]
    table = finished(opening(1, FIRST), [level.plan], dice=[1])
    [committed] = table.told(told.PlanCommitted)
    assert table.events.index(committed) < table.events.index(table.told(Rolled)[0])
    assert (committed.stars, committed.chance) == (3, pytest.approx(level.par))
    assert (ending(table), table.ending) == (Ending.PLAN_FAILED, MatchEnded((0,), (3,)))


def test_a_poor_plan_earns_no_star_even_if_it_scores():
    answers = [(throw((15, 7)),), straight(1, (18, 7), 7)]
    table = finished(opening(1, FIRST), answers, dice=[2, 2, AHEAD, AHEAD, AHEAD, 4, 2])
    assert (ending(table), table.ending) == (Ending.TOUCHDOWN, MatchEnded((), (0,)))


def test_a_fumble_ends_a_puzzle_and_after_a_flight_only_the_bullet_acts():
    assert ending(finished(opening(1, FIRST), [(throw((19, 7)),)], dice=[2, 1, 4])) == Ending.PLAN_FAILED
    plan = (levels()[MINDER].plan[-1],)
    table = finished(opening(1, MINDER), [plan, END_DRIVE], dice=[4, 2, 3, *ON_TARGET, 4])
    assert "only the bullet" in table.questions[-1].refusal(move(2, (6, 11)))


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ((), "ends with the throw"),
        ((move(1, (12, 8)),), "ends with the throw"),
        ((throw((19, 7)), move(1, (12, 8))), "ends with the throw"),
        ((move(1, (11, 7)), throw((19, 7))), "beside the Goblin"),
    ],
)
def test_a_bad_plan_is_refused(plan, reason):
    assert reason in CommitPlan(0, levels()[FIRST].puzzle(), ()).refusal(plan)


@pytest.mark.parametrize(
    ("players", "level", "variants", "reason"),
    [
        (2, FIRST, {}, "for one player"),
        (1, "treetop", {}, "2 to 4"),
        (5, "treetop", {}, "2 to 4"),
        (1, FIRST, {"short": 1}, "no variants"),
    ],
)
def test_puzzles_are_for_one_and_matches_for_two_to_four(players, level, variants, reason):
    with pytest.raises(Unplayable, match=reason):
        opening(players, level, **variants)


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        (FIRST, "at = [13, 7]", "at = [12, 7]", "one square"),
        (FIRST, "at = [13, 7]", "at = [13, 15]", "off the pitch"),
        (FIRST, "[19, 7]", "[20, 7]", "plan is not allowed. Too long"),
        (FIRST, "[19, 7]", "[9, 7]", "no chance"),
        (FIRST, ", target = [19, 7]", "", "plan is not allowed"),
        (FIRST, "at = [12, 7]", "at = [12, 7], prone = true", "standing attacker"),
        (FIRST, "ogre", "oger", "did you mean 'ogre'"),
        (FIRST, "plan =", "rerolls = 2\nplan =", "0 or 1 re-rolls"),
        ("treetop", '"treeman", at = [12, 8]', '"treeman", at = [2, 8]', "Drive 1: No throw can score"),
        ("treetop", '{ kind = "treeman" },', '{ kind = "treeman" },' * 81, "holds 80 at most"),
        ("treetop", "[23, 13]", "[26, 13]", "off the pitch"),
        ("treetop", "blurb =", 'hint = "Psst"\nblurb =', "Only a puzzle"),
    ],
)
def test_a_bad_level_is_refused_with_the_cause(name, old, new, reason, tmp_path):
    path = tmp_path / "level.toml"
    path.write_text((shipped("levels", GAME.name) / f"{name}.toml").read_text().replace(old, new))
    with pytest.raises(BadFile, match=reason):
        read_level(path)


@pytest.mark.parametrize(
    ("drive", "order", "dice", "fact", "occasion"),
    [
        (ready(thrower="troll"), throw(), [2, 1, 1, LEFT], "The Troll eats the Goblin.", "eaten"),
        (ready(thrower="troll"), throw(), [2, 1, 2, 4], "squirms out", "escaped"),
        (ready(thrower="troll"), throw(), [1], "The pass action is wasted.", "dither"),
        (ready(), throw((14, 1)), [2, LEFT, LEFT, 6, 6, RIGHT], "in the crowd", "crowd"),
        (
            ready(),
            throw((15, 7)),
            [2, BACK, RIGHT, LEFT, 1, 1, LEFT, 1, 1, LEFT],
            "Treeman is flat",
            "hit-mate",
        ),
        (ready(), hand_off(1, 0), [6], "The Goblin hands off to the Treeman.", "hand-off"),
    ],
)
def test_rare_moments_are_called_and_no_quip_repeats_until_all_are_heard(drive, order, dice, fact, occasion):
    events, commentator, calls = play(drive, order, dice=dice).events, ThrowCommentator(["{A}", "B"], 1), []
    for _ in QUIPS[occasion]:
        state = driving(drive)
        for event in events:
            calls.append(commentator.call(state, event))
            state = event.apply(state)
    assert len({call.quip for call in calls if fact in call.fact}) == len(QUIPS[occasion])
