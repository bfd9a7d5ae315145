"""The AI coach, judged by exact chances rather than by matches won."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from driving import (
    attacker,
    driving,
    levels,
    pitch,
    puzzles,
    throw,
)

from game.ai.throw_team_mate import decide
from game.ai.throw_team_mate.attack import best_plan, give_order, make_plan
from game.rules.throw_team_mate import checks
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.orders import END_DRIVE, Verb
from game.rules.throw_team_mate.pitch import Square, neighbours, range_bands
from game.rules.throw_team_mate.questions import CommitPlan, SetDefence, UseReroll
from game.rules.throw_team_mate.rehearsal import after_plan, plan_refusal
from game.rules.throw_team_mate.routes import routes

SKILLS = ("easy", "normal", "hard")


@pytest.mark.parametrize("name", puzzles())
def test_hard_matches_the_three_star_plan_without_being_shown_it(name):
    level = levels()[name]
    question = CommitPlan(0, level.puzzle(), fallback=())
    plan = question.accept(decide(None, question, "hard", Random(0)))
    assert plan_chance(level.puzzle(), plan) >= level.par - 1e-12


@pytest.mark.parametrize("name", [name for name in puzzles() if len(levels()[name].drives[0].attackers) == 2])
def test_no_run_up_and_target_beats_hard_or_three_stars(name):
    drive = levels()[name].puzzle()
    throws = [
        throw(target, *route.path)
        for square, route in routes(drive, 0).items()
        if square in neighbours(drive.position(1))
        for target in range_bands(square)
    ]
    best = pytest.approx(max(plan_chance(drive, [each]) for each in throws))
    assert (plan_chance(drive, best_plan(drive)), levels()[name].par) == (best, best)


def test_each_coach_plans_better_than_the_one_below():
    def share(level, skill, seed):
        return plan_chance(level.puzzle(), make_plan(level.puzzle(), skill, Random(seed))) / level.par

    easy, normal, hard = (
        mean(share(level, skill, seed) for level in puzzles().values() for seed in range(3))
        for skill in SKILLS
    )
    assert 0.3 < easy < normal - 0.1 < hard - 0.12


def test_easy_forgets_the_helper():
    drive = levels()["puzzle-03-the-minder"].puzzle()
    assert [len(make_plan(drive, skill, Random(0))) for skill in SKILLS] == [1, 2, 2]


@pytest.mark.parametrize("number", range(3))
def test_each_coach_leaves_less_of_a_chance_than_the_one_below(number):
    lineup = levels()["treetop"].drives[number]
    defences = [decide(None, SetDefence(1, lineup), skill, Random(0)) for skill in SKILLS]
    drives = [lineup.drive().with_defence(defence) for defence in defences]
    easy, normal, hard = (plan_chance(drive, best_plan(drive)) for drive in drives)
    assert easy > normal > hard > 0


@pytest.mark.parametrize("idler", [(15, 7), (21, 7)])
def test_hard_moves_a_team_mate_off_the_throwing_square_or_the_target(idler):
    pair = attacker("treeman", 13, 6), attacker("halfling", 14, 7)
    walls = [attacker("lineman", 15, 6), attacker("lineman", 15, 8)] if idler == (15, 7) else []
    clear, cluttered = (
        pitch(*pair, *others, ball=(14, 7)) for others in ([], [attacker("goblin", *idler), *walls])
    )
    assert plan_refusal(cluttered, best_plan(cluttered)) is None
    assert plan_chance(cluttered, best_plan(cluttered)) == pytest.approx(plan_chance(clear, best_plan(clear)))


def test_hard_stands_a_fallen_bullet_up_and_throws_him_into_the_end_zone():
    drive = pitch(attacker("ogre", 17, 7), attacker("goblin", 18, 8, prone=True), ball=(19, 8))
    fetch, thrown = best_plan(drive)
    assert after_plan(drive, [fetch]).carrier == 1
    assert thrown.target.x >= 24


def test_with_no_touchdown_to_be_had_normal_throws_for_a_point_then_gains_ground():
    drive = pitch(attacker("treeman", 2, 7), attacker("goblin", 1, 7), ball=(1, 7))
    assert give_order(drive, "easy", Random(0)) == END_DRIVE
    assert give_order(drive, "normal", Random(0)).verb == Verb.THROW
    assert give_order(drive._replace(passer=0), "normal", Random(0)).path[-1].x >= 7


@pytest.mark.parametrize(
    ("x", "last_drive", "answers"),
    [(20, False, [True] * 3), (10, False, [True, True, False]), (10, True, [True] * 3)],
)
def test_hard_keeps_his_reroll_from_a_landing_that_cannot_score_unless_it_is_his_last_drive(
    x, last_drive, answers
):
    flier = attacker("goblin", x, 7)._replace(has_flown=True)
    state = replace(driving(pitch(flier, ball=Square(x, 7), reroll=True)), round=2 * last_drive)
    question = UseReroll(0, (False, True), 0, checks.landing(flier.profile, 0))
    assert [decide(state, question, skill, Random(0)) for skill in SKILLS] == answers
