"""What Dog Bowl's screens say is true of the team and the position, and is not covered up."""

from dataclasses import replace

from bowl_driving import BowlDriver
from bowl_staging import AWAY_GOAL, at, block, staged

from game.commentary.dog_bowl.facts import _declared
from game.match.dog_bowl import DOG_BOWL
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.events import Declared, OrderGiven
from game.rules.dog_bowl.profiles import HOUND, REMOTE, TROOPER
from game.rules.dog_bowl.state import Ball, Order
from game.rules.dogs.pack import Plight
from game.scenes.dog_bowl.orders import coach, movement
from game.scenes.dog_bowl.orders.dogs import dog_advice

SMALL = (480, 270)


def test_a_team_is_listed_with_the_short_games_four_apart():
    assert (
        DOG_BOWL.entrants.describe("pack") == "Hound, 2 Berserkers, Trooper. A full game adds Hound, Trooper."
    )


def test_the_coach_offers_no_shot_to_a_model_that_has_none(monkeypatch):
    state = staged([(TROOPER, 10, 20)], [(TROOPER, 40, 20)], [block("wall", 20, 5, 21, 40)])
    driver = BowlDriver.at_position(state.with_ball(0, Ball(at(13, 20))), monkeypatch, size=SMALL)
    driver.click_at(10, 20)
    driver.keys("s")
    assert driver.prompt.text == "A ball is in reach: click it to run on."


def test_the_coach_offers_cover_only_to_those_who_take_it():
    state = staged([(TROOPER, 10, 20), (TROOPER, 10, 10), (HOUND, 10, 30)], [(TROOPER, 40, 4)], carrying=[0])
    assert "cover" in coach.errand(state, 1)
    assert "cover" not in coach.errand(state, 2)


def test_a_goals_headline_is_gone_before_the_next_dice(monkeypatch):
    state = staged([(TROOPER, 35, 24)], [(TROOPER, 40, 30), (TROOPER, 30, 36)], carrying=[0])
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.click_at(35, 24)
    driver.keys("s", "confirm")
    driver.hover(*AWAY_GOAL)
    driver.prompt.choose()
    venue, has_cheered = driver.scene.show.venue, False
    for _ in range(200):
        driver.scene.playback.update(0.05, "normal")
        has_cheered |= venue.headline is not None
        if venue.board.hands:
            break
    assert has_cheered
    assert venue.board.hands
    assert venue.headline is None or venue.headline.age > venue.headline.seconds - 0.1


def test_no_surprise_is_explained_with_or_without_a_dog_underfoot():
    state = staged([(TROOPER, 10, 20)], [(TROOPER, 40, 4)])
    for plight, advise in ((Plight(startled=1), coach.errand), (Plight(underfoot=0, startled=1), dog_advice)):
        assert "No surprise" in advise(replace(state, pack=state.pack.with_plight(0, plight)), 0)


def test_a_card_that_names_no_target_spends_nothing(monkeypatch):
    state = staged([(REMOTE, 10, 20), (TROOPER, 10, 30)], [(TROOPER, 40, 20)], [block("wall", 20, 5, 21, 40)])
    driver = BowlDriver.at_position(state, monkeypatch, size=SMALL)
    driver.click_at(10, 20)
    driver.click_button("card 0")
    assert not driver.told(OrderGiven)
    driver.keys("s")
    for card in ("card 0", "card 1"):
        driver.click_button(card)
    assert not driver.told(Declared)
    assert any("First finish" in notice for notice in driver.app.notices)
    driver.keys("t")
    assert "He has no ball to throw." in driver.app.notices


def test_the_first_to_see_a_run_is_named():
    state = staged([(TROOPER, 10, 20)], [(TROOPER, 40, 20)], [block("wall", 12, 5, 13, 21)])
    plan = movement.plan_second_move(OrderGiven(0, "pool").apply(state), Act.MOVE, at(10, 24))
    assert plan.note.startswith("Gasket would see him")


def test_the_coach_promises_no_orders_that_a_carrier_cannot_have():
    team = [(TROOPER, 10, 20), (HOUND, 10, 30)]
    state = staged(team, [(TROOPER, 40, 4)], carrying=[0], pool=1, own_orders=(1,))
    assert "order after order" not in coach.advise(state, (0, 1)).text


def test_a_move_too_short_to_measure_is_logged_as_staying_put():
    state = staged([(TROOPER, 10, 20)], [(TROOPER, 40, 20)], order=Order(0, (at(10, 20),)))
    words = [_declared(state, Action(0, Act.MOVE, path=(at(10, 20), at(x, 20))))[0] for x in (10.02, 11)]
    assert words == ["{it} stays put.", '{it} moves 1".']
