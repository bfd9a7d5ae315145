"""The calculator, the forecasts and the routes, against known values, each other and play."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from driving import (
    GAME,
    ON_TARGET,
    attacker,
    defender,
    driving,
    levels,
    move,
    opening,
    pitch,
    play,
    puzzles,
    throw,
)
from typer.testing import CliRunner

from game.ai.throw_team_mate.rerolls import wants_reroll
from game.cli.odds import app
from game.engine.bulk import BulkTable
from game.engine.events import Rolled, apply_all
from game.engine.scripted import ScriptedTable
from game.rules.setup import Unplayable
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.dash import best_run, scoring_chance
from game.rules.throw_team_mate.forecast import forecast
from game.rules.throw_team_mate.odds import Fate, plain_throw, throw_odds
from game.rules.throw_team_mate.orders import END_DRIVE, order_refusal
from game.rules.throw_team_mate.pitch import Square, neighbours, scatter_map
from game.rules.throw_team_mate.players import PROFILES, Kind, Skill
from game.rules.throw_team_mate.questions import UseReroll
from game.rules.throw_team_mate.rehearsal import luck, rehearse
from game.rules.throw_team_mate.routes import move_order, routes
from game.rules.throw_team_mate.state import Phase

TROLL, OGRE, TREEMAN, GOBLIN, SNOTLING, HALFLING = (PROFILES[kind] for kind in list(Kind)[:6])
DRIVES = 2000


class Tally(BulkTable):
    """Plays a plan and then the bullet's best run, and notes what became of him."""

    def __init__(self, drive, plan, seed):
        super().__init__(replace(driving(drive), terms=opening(short=1).terms), seed, self.reply)
        self.orders, self.seen = list(plan), {"stopped"}
        while self.state.phase == Phase.DRIVING:
            GAME.rules.step(self)

    def reply(self, state, question):
        if isinstance(question, UseReroll):
            return question.check.purpose != "landing" or wants_reroll(state, question, "hard")
        if self.orders and not any(each.is_gormless for each in state.drive.players):
            return self.orders.pop(0)
        return best_run(state.drive) or END_DRIVE

    def tell(self, event):
        super().tell(event)
        match event:
            case told.ThrowFailed():
                self.seen = {"eaten" if event.how == "eaten" else "fumbled"}
            case told.CameDown():
                self.seen = {"crashed"}
            case told.Scored(feat="landing"):
                self.seen = {"landed"}
            case told.Scored(feat="touchdown"):
                self.seen.add("touchdown")


def check_by_play(drive, plan, chances):
    seen = Counter(outcome for seed in range(DRIVES) for outcome in Tally(drive, plan, seed).seen)
    for outcome, chance in chances.items():
        spread = sqrt(max(0, chance * (1 - chance)) / DRIVES)
        assert seen[outcome] / DRIVES == pytest.approx(chance, abs=3.5 * spread + 1e-9), outcome


def test_the_known_values():
    fates, touchdown = throw_odds(opening(), TROLL, GOBLIN, squares=6, to_go=13)
    assert [round(float(fates[fate]), 6) for fate in (Fate.EATEN, Fate.LANDED)] == [0.023148, 0.231481]
    assert (touchdown, sum(fates.values())) == (Fraction(112775, 663552), 1)


def test_zones_and_skills_change_only_the_fumble():
    fates, _ = throw_odds(opening(), OGRE.trained(Skill.PASS, Skill.ACCURATE), GOBLIN, 6, 13, zones=2)
    assert fates[Fate.FUMBLED] == Fraction(5, 6) * Fraction(1, 2) ** 2
    assert fates[Fate.LANDED] == fates[Fate.CRASHED]


@pytest.mark.parametrize(
    "case", [(TROLL, GOBLIN, 6, 13), (OGRE.trained(Skill.PASS), SNOTLING, 1, 7), (TREEMAN, HALFLING, 5, 6)]
)
def test_the_quick_forecast_is_the_exact_one(case):
    fates, touchdown = throw_odds(opening(), *case)
    drive, order = plain_throw(*case)
    assert forecast(drive, [order]) == pytest.approx(
        [*map(float, fates.values()), float(touchdown)], abs=1e-12
    )


def test_simulation_agrees_with_the_calculator():
    fates, touchdown = throw_odds(opening(), TROLL, GOBLIN, 2, 9)
    drive, order = plain_throw(TROLL, GOBLIN, 2, 9)
    chances = {"stopped" if fate == Fate.STUPID else fate: float(chance) for fate, chance in fates.items()}
    check_by_play(drive, [order], chances | {"touchdown": float(touchdown)})


@pytest.mark.parametrize("name", ["puzzle-10-rainy-day", "puzzle-12-cup-final"])
@pytest.mark.soak
def test_simulation_agrees_with_a_whole_plans_forecast(name):
    level = levels()[name]
    check_by_play(level.puzzle(), level.plan, forecast(level.puzzle(), level.plan)._asdict())


@pytest.mark.soak
def test_simulation_agrees_when_the_bullet_may_bounce_off_defenders_and_the_ball_to_fetch_it():
    pair = attacker("treeman", 17, 7), attacker("goblin", 16, 7)
    crowd = [defender(*at, kind="snotling") for at in [(22, 7), (22, 8), (23, 8), (23, 6), (24, 7)]]
    drive = pitch(*pair, *crowd, ball=(23, 7), reroll=True)
    check_by_play(drive, [throw((23, 7))], {"touchdown": forecast(drive, [throw((23, 7))]).touchdown})


def test_the_heat_map_is_the_512_scatters_with_those_that_reach_the_crowd_stopped_there():
    ends = Counter()
    for faces in product(range(1, 9), repeat=3):
        spot = Square(24, 1)
        for face in faces:
            spot = spot.scattered(face) if spot.is_on_pitch else spot
        ends[spot] += 1 / 512
    assert scatter_map(Square(24, 1)) == ends


@pytest.mark.parametrize("name", puzzles())
def test_a_rehearsal_lists_the_rolls_that_play_makes_and_ends_where_play_does(name):
    level = levels()[name]
    drive, risks = rehearse(level.puzzle(), level.plan)
    table = ScriptedTable(driving(level.puzzle()), [6] * len(risks) + [*ON_TARGET, 6, 6], level.plan)
    for _ in level.plan:
        GAME.rules.step(table)
    assert [event.roll for event in table.told(Rolled)][: len(risks)] == [
        risk.check.roll(0, risk.player) for risk in risks
    ]
    grabbed = table.events.index(table.told(told.Grabbed)[0])
    assert apply_all(driving(level.puzzle()), table.events[: grabbed + 1]).drive == drive


def every_path(drive, player, path=()):
    yield path
    for square in neighbours(path[-1] if path else drive.position(player)):
        if not order_refusal(drive, move(player, *path, square)):
            yield from every_path(drive, player, (*path, square))


@pytest.mark.parametrize("skills", [(), (Skill.DODGE,)])
def test_no_path_is_safer_than_the_route(skills):
    slow = attacker("lineman", 1, 1, *skills)
    slow = slow._replace(profile=slow.profile._replace(movement=2))
    drive = pitch(slow, defender(2, 1), defender(3, 3), defender(0, 3), ball=(1, 2), reroll=True)
    best = {}
    for path in every_path(drive, 0):
        end, chance = path[-1] if path else slow.at, luck(drive, rehearse(drive, [move(0, *path)])[1]).chance
        best[end] = max(best.get(end, 0), chance)
    assert {square: route.chance for square, route in routes(drive, 0).items()} == pytest.approx(best)


def test_a_click_goes_round_a_tackle_zone_rather_than_through_it():
    drive = pitch(attacker("goblin", 5, 5), defender(7, 5))
    assert play(drive, move_order(drive, 0, Square(9, 5))).told(Rolled) == []
    assert move_order(drive, 0, Square(14, 5)) is None


def test_the_best_run_leaves_a_marker_with_two_dodges_and_no_rush():
    flier = attacker("goblin", 19, 0)._replace(has_flown=True)
    drive = pitch(flier, defender(20, 0), ball=(19, 0))
    both_pass, one_is_rerolled = (2 / 3) ** 2, 2 * (1 / 3) * (2 / 3) ** 2
    assert scoring_chance(drive) == pytest.approx(both_pass + one_is_rerolled)
    assert best_run(drive) == move(0, (20, 1))


def test_the_command_prints_the_six_chances():
    words = "throw --thrower treeman --bullet halfling --squares 6 --to-go 12 --zones 1 --skills pass --json"
    chances = json.loads(CliRunner().invoke(app, words.split()).stdout)
    assert list(chances) == [*Fate, "touchdown"]
    assert (chances["stupid"], chances["fumbled"], chances["landed"]) == pytest.approx((0, 1 / 9, 4 / 9))


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--squares 7", "Too long"),
        ("--squares 0", "at least 1"),
        ("--to-go 3", "off the pitch"),
        ("--to-go 25", "1 to 24"),
        ("--skills block", "no throwing skill 'block'"),
    ],
)
def test_the_command_refuses_a_throw_that_cannot_be_made(words, reason):
    with pytest.raises(Unplayable, match=reason):
        CliRunner().invoke(app, ["throw", *words.split()], catch_exceptions=False)
