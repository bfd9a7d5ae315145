"""What a human is asked in Dog Bowl, answered by mouse and by keys."""

from collections import Counter
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest
from bowl_driving import BowlDriver
from bowl_staging import AWAY_GOAL, at, block, staged
from pygame import Surface, Vector2

from game.engine.events import Chose
from game.rules.contact import Disc
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act
from game.rules.dog_bowl.face_off import face_off_odds, rank
from game.rules.dog_bowl.forecast import after_move, threats
from game.rules.dog_bowl.profiles import HOUND, REMOTE, TROOPER, VETERAN
from game.rules.dog_bowl.sight import has_cover
from game.rules.dog_bowl.state import Ball
from game.scenes.dog_bowl import advice
from game.scenes.dog_bowl.orders import rolls
from game.scenes.dog_bowl.orders.deploying import DeployPrompt
from game.scenes.dog_bowl.orders.first_half import FirstHalfPrompt
from game.scenes.dog_bowl.orders.panel import percent
from game.scenes.dog_bowl.orders.picks import RestartPrompt, RusherPrompt
from game.scenes.dog_bowl.orders.reacting import ReactionPrompt
from game.scenes.dog_bowl.orders.second_half import SecondHalfPrompt
from game.stage.inputs import Click, Hover, Wheel

SCREEN = block("wall", 28, 2, 29, 14)
HIDDEN = [(TROOPER, 31, 4)]


@pytest.fixture
def position(monkeypatch):
    drivers = []

    def begin(state):
        drivers.append(BowlDriver.at_position(state, monkeypatch))
        return drivers[-1]

    yield begin
    assert not any(driver.cut_short for driver in drivers)


def by_keys(driver):
    if isinstance(driver.prompt, ReactionPrompt):
        driver.press(*["w", "next"] * len(driver.prompt.chosen))
    driver.press("confirm")


def by_mouse(driver):
    prompt = driver.prompt
    if isinstance(prompt, ReactionPrompt):
        for model in prompt.chosen:
            driver.click_button(f"wait {model}")
    if isinstance(prompt, ReactionPrompt | DeployPrompt):
        driver.click_button("go")
    elif hasattr(prompt, "pointer"):
        driver.click_point(prompt.pointer)
    else:
        driver.click_button("Go first")


@pytest.mark.parametrize("answer", [pytest.param(by_keys, marks=pytest.mark.soak), by_mouse])
def test_a_short_match_is_played_to_a_goal_by_taking_the_advice(answer):
    driver = BowlDriver(variants={"short": 1}, size=(320, 180))
    driver.play(lambda: answer(driver))
    assert sum(driver.match.ending.scores) > 0


def test_a_model_is_deployed_by_hand_and_never_on_another():
    driver = BowlDriver()
    driver.keys("confirm")
    prompt = driver.prompt
    (first, place), (second, other), *_ = prompt.places.items()
    driver.click_point(place)
    driver.click_point(other)
    assert "A model cannot stand on another." in driver.app.notices
    driver.click_at(24, 45)
    driver.keys("next", "up", "up", "confirm", "confirm")
    state = driver.match.state
    assert state.position(first) == at(36.8 if prompt.seat else 11.2, 45)
    assert state.position(second) == (other.x, other.y - 1000)
    assert not driver.cut_short


def test_a_card_lifts_its_model_for_deploying():
    driver = BowlDriver()
    driver.keys("confirm")
    for model in list(driver.prompt.places)[:2]:
        driver.click_button(f"card {model}")
        assert driver.prompt.lifted == model


def test_pointing_shows_the_way_round_a_wall_its_watchers_and_its_ball(position):
    wall = block("wall", 20, 22, 21, 26)
    state = staged([(HOUND, 19, 23)], [(TROOPER, 40, 24), (TROOPER, 2, 47)], [wall])
    driver = position(state.with_ball(1, Ball(at(17, 27))))
    driver.click_at(19, 23)
    plan = driver.hover(24.3, 24.3)
    assert len(plan.path) > 2 and plan.onward[-1] == at(24, 24)
    assert [sighting.enemy for sighting in plan.sightings] == [1, 2]
    plan = driver.hover(18.5, 24.5)
    assert [sighting.enemy for sighting in plan.sightings] == [2]
    assert "grab" not in plan.headline and "grab" in driver.hover(17.2, 27.3).headline


def test_a_click_near_a_crate_takes_cover_and_one_on_an_enemy_charges(position):
    state = staged(
        [(TROOPER, 10, 10), (TROOPER, 27, 40)], [(TROOPER, 30, 41)], [block("crate", 13, 9, 15, 11)]
    )
    driver = position(state)
    driver.click_at(10, 10)
    assert has_cover(state.yard, Disc(driver.hover(12.2, 10).path[-1], TROOPER.radius), at(30, 10))
    driver.click_at(27, 40)
    driver.click_at(30, 41)
    driver.keys("confirm")
    assert driver.match.state.touching(1) == (2,)
    driver.keys("r")
    assert any("can only fight" in notice for notice in driver.app.notices)
    driver.click_at(30, 41)
    assert driver.told(told.Declared)[-1].action.act is Act.FIGHT


def test_a_shot_is_shown_against_the_declared_reaction_and_from_the_spot_picked(position):
    driver = position(staged([(TROOPER, 10, 8)], [(TROOPER, 28, 8)]))
    driver.click_at(10, 8)
    driver.click_at(13.9, 8)
    driver.keys("d", "confirm")
    assert driver.hover(28, 8).gauges[0].chance == face_off_odds(14, 3, 11).active
    driver.give(Wheel(1))
    assert driver.prompt.plan.gauges[0].chance == face_off_odds(8, 3, 11).active
    driver.click_at(28, 8)
    shot = driver.told(told.Attempted)[0].attempt
    assert (shot.start, shot.value) == (at(10, 8), 8)


def test_the_risk_shown_counts_every_fall_of_the_dice():
    state = staged([(VETERAN, 10, 8)], [(TROOPER, 20, 8), (REMOTE, 16, 9)])
    state = after_move(state, 0, (at(10, 8),)).state
    attacks, dodge = threats(state), attempts.dodge(state, 0)
    hurt = Counter()
    for ours, *faces in product(range(1, 21), repeat=3):
        unhurt = Fraction(1)
        for attack, face in zip(attacks, faces, strict=True):
            if (theirs := rank(face, attack.value)) > rank(ours, dodge.value):
                unhurt *= 0 if theirs.is_critical else Fraction(20 - attack.damage + VETERAN.arm, 20)
        hurt[1 - unhurt] += 1
    assert rolls.danger(state, dodge, attacks).chance == sum(p * ways for p, ways in hurt.items()) / 8000


def test_a_refused_throw_says_why_and_costs_nothing_and_a_pass_is_one_click(position):
    driver = position(staged([(TROOPER, 10, 8), (TROOPER, 14, 12)], HIDDEN, [SCREEN], carrying=[0]))
    driver.keys("confirm", "s")
    before = list(driver.match.events)
    driver.keys("t")
    driver.click_at(25, 16)
    assert 'A ball can be thrown 12" at most.' in driver.app.notices
    assert driver.match.events == before
    driver.keys("back")
    assert driver.hover(14, 12).gauges[0].label == "Caught"
    driver.click_at(14, 12)
    assert driver.told(told.Declared)[-1].action[1:3] == (Act.THROW, 1)


def test_a_lob_goes_over_a_wall_that_a_throw_cannot(position):
    walls = [block("wall", 35, 20, 36, 28), SCREEN]
    driver = position(staged([(HOUND, 33, 24)], [(TROOPER, 27, 3)], walls, carrying=[0]))
    driver.click_at(33, 24)
    driver.click_button("Lob it blind")
    assert driver.hover(*AWAY_GOAL).gauges[0].chance >= Fraction(10, 20)
    driver.click_at(*AWAY_GOAL)
    assert driver.told(told.Declared)[0].action[1:4] == (Act.LOB, None, at(*AWAY_GOAL))


def test_the_preview_keeps_under_a_still_mouse_while_the_camera_moves(position):
    driver = position(staged([(HOUND, 33, 24)], [(TROOPER, 27, 3)], carrying=[0]))
    driver.click_at(33, 24)
    mouse = driver.on_screen(at(38, 20))
    driver.give(Hover(mouse))
    for key in ("l", "z"):
        driver.press(key)
        driver.scene.show.venue.camera.update(60)
        driver.app.update(0.01)
    previewed = driver.prompt.plan.action
    assert previewed.act is Act.LOB and previewed[3] != at(38, 20)
    driver.give(Click(mouse))
    driver.wait()
    assert driver.told(told.Declared)[0].action == previewed


def test_the_preview_keeps_under_a_still_mouse_through_a_resize(position):
    driver = position(staged([(HOUND, 33, 24)], [(TROOPER, 27, 3)]))
    venue, (width, height) = driver.scene.show.venue, driver.surface.size
    driver.give(Hover(Vector2(800, 600)))
    driver.surface = Surface((2 * width, 2 * height))
    driver.frame()
    assert venue.camera.to_screen(venue.plane(driver.prompt.pointer)).distance_to((400, 300)) < 1


def test_the_advice_is_to_shoot_a_carrier_who_is_near_the_bowl(position):
    driver = position(staged([(TROOPER, 15, 15)], [(HOUND, 20, 26)], carrying=[1]))
    driver.keys("confirm", "confirm", "confirm", "confirm")
    assert driver.told(told.Declared)[0].action[1:3] == (Act.SHOOT, 1)


def test_a_lob_s_preview_marks_those_who_see_the_thrower(position):
    walls = [block("wall", 25, 20, 26, 28)]
    driver = position(staged([(HOUND, 30, 24)], [(TROOPER, 40, 10), (TROOPER, 20, 24)], walls, carrying=[0]))
    driver.keys("confirm", "l")
    lob = driver.hover(34, 26)
    assert lob.action.act is Act.LOB
    assert [each.enemy for each in lob.sightings] == [tag.on for tag in lob.tags if tag.icon == "eye"] == [1]


def test_whoever_may_shoot_at_a_lob_is_in_shot_while_it_is_aimed(position):
    driver = position(staged([(HOUND, 30, 24)], [(TROOPER, 34, 6), (TROOPER, 34, 42)], carrying=[0]))
    driver.keys("confirm", "l")
    assert all(60 < driver.on_screen(at(34, y)).y < 660 for y in (6, 42))


def test_a_carrier_in_a_fight_is_refused_the_lob_before_he_aims_it(position):
    driver = position(staged([(HOUND, 30, 24)], [(TROOPER, 31.3, 24)], carrying=[0]))
    driver.keys("confirm", "l")
    assert not driver.prompt.is_lobbing
    assert any("only fight" in notice for notice in driver.app.notices)


def test_the_tip_in_a_fight_is_not_about_running_or_shooting(position):
    driver = position(staged([(TROOPER, 30, 24)], [(TROOPER, 31, 24)]))
    topics = []
    for _ in range(3):
        driver.keys("confirm")
        topics.append(advice._topic(SimpleNamespace(prompt=driver.prompt, tag="other")))
    assert topics == ["fight", "other", "fight"]


def test_those_reacting_to_a_lob_are_told_of_it(position):
    driver = position(staged([(HOUND, 30, 24)], [(TROOPER, 40, 10)], carrying=[0]))
    driver.keys("confirm", "l", "confirm")
    assert "lobbing" in driver.prompt.text and "face-off" not in driver.prompt.chosen[1].note


def test_all_reactions_are_on_one_screen_and_one_press_accepts_them(position):
    driver = position(staged([(TROOPER, 10, 8)], [(VETERAN, 14.5 + 4 * n, 14.5) for n in range(6)]))
    driver.keys("confirm", "s")
    assert driver.prompt.seat == 1 and "M" * 14 in driver.prompt.banner
    assert {f"shoot {model}" for model in range(1, 7)} <= driver.controls().keys()
    driver.click_button("dodge 1")
    driver.click_at(15.8, 15.8)
    driver.keys("next", "w", "next", "d", "down", "down", "confirm")
    first, second, third, *rest = (event.action for event in driver.told(told.Reacted))
    assert after_move(driver.match.state, 1, first.path).picks_up is not None
    assert (second.act, third.path[-1]) == (Act.WAIT, at(22.5, 15.5))
    assert [action.act for action in rest] == [Act.SHOOT] * 3
    assert isinstance(driver.prompt, SecondHalfPrompt)


def test_reactions_can_be_left_to_the_ai_once_or_until_taken_back(position):
    driver = position(staged([(HOUND, 1, 1)], [(TROOPER, 47, 47)], pool=4))

    def order(*keys):
        driver.keys("confirm", "s", *keys)
        driver.wait(lambda: isinstance(driver.prompt, SecondHalfPrompt))
        driver.keys("d", "confirm")

    order("a")
    order("l")
    order()
    assert sum(chose.question == "reactions" for chose in driver.told(Chose)) == 3
    driver.keys("e", "y", "a", "e", "y")
    driver.wait(lambda: isinstance(driver.prompt, ReactionPrompt))


def test_a_double_click_neither_ends_the_turn_nor_spends_an_order(position):
    driver = position(staged([(TROOPER, 10, 8)], HIDDEN, [SCREEN]))
    for spot in (driver.controls()["End turn"].rect.center, driver.on_screen(at(10, 8))):
        for _ in range(2):
            driver.give(Click(Vector2(spot)))
        driver.wait()
    driver.keys("back", "e", "confirm")
    assert driver.match.state.pool == 3 and not driver.told(told.TurnEnded)
    driver.keys("e", "y")
    assert driver.prompt.seat == 1


def test_an_order_with_no_roll_can_be_undone(position):
    driver = position(staged([(TROOPER, 10, 8)], HIDDEN, [SCREEN]))
    driver.keys("confirm", "confirm", "confirm", "u")
    assert (driver.match.state.pool, driver.match.state.position(0)) == (3, at(10, 8))


def test_the_mouse_on_its_way_to_the_panel_does_not_change_the_answer(position):
    driver = position(staged([(TROOPER, 14, 14)], HIDDEN, [SCREEN]))
    driver.keys("confirm")
    driver.hover(11, 11)
    driver.give(Hover(Vector2(driver.controls()["go"].rect.center)))
    driver.click_button("go")
    assert driver.match.state.ball_of(0) is not None


def test_the_ball_and_the_first_rusher_go_where_they_are_clicked(position):
    state = staged([(HOUND, 5, 5), (HOUND, 5, 40)], HIDDEN, [SCREEN], active=None, turns_begun=2)
    driver = position(state.with_ball(0, Ball(owed_to=0)).with_ball(4, Ball(at(45, 45))))
    assert isinstance(driver.prompt, RestartPrompt)
    driver.click_at(32.5, 31)
    assert driver.match.state.balls[0].at == at(32, 32)
    assert isinstance(driver.prompt, RusherPrompt)
    driver.keys("next", "confirm")
    assert driver.told(told.OrderGiven)[0].model == 1


def test_a_model_that_cannot_be_ordered_says_why(position):
    driver = position(staged([(HOUND, 5, 5), (TROOPER, 5, 30)], HIDDEN, [SCREEN], pool=0, own_orders=(0,)))
    driver.click_button("card 1")
    assert any("do not share" in notice for notice in driver.app.notices)
    assert isinstance(driver.prompt, FirstHalfPrompt) and driver.prompt.model is None


def test_no_chance_is_rounded_to_a_certainty():
    chances = (0, Fraction(1, 1000), Fraction(1, 2), Fraction(999, 1000), 1)
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<1%", "50%", ">99%", "100%"]
