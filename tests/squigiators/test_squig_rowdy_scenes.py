"""Rowdy bouts on the screen, played as a person would."""

import pytest
from driver import Driver
from pit_side import bout, placed
from pygame import Vector2

from game.engine.dice import Roll, at_least
from game.engine.events import Chose, Rolled
from game.match.seats import LONGEST_NAME
from game.rules.squigiators.questions import PickPrey
from game.rules.squigiators.rowdy.questions import NOTHING, Lob, PickThrow, Prod
from game.scenes.squigiators import blows
from game.scenes.squigiators.rowdy import forecast
from game.stage.inputs import Click

LONG_NAMES = ",".join(f"human:{'W' * (LONGEST_NAME - 1)}{seat}" for seat in range(3))


def started(players, size=(480, 270)):
    driver = Driver(size)
    scene = driver.begin(bout(players, "rowdy", seed=3))
    driver.wait()
    return driver, scene


def choices(scene):
    return [event.answer for event in scene.match.events if isinstance(event, Chose)]


def click_floor(driver, x, y):
    driver.draw()
    driver.give(Click(driver.scene.show.venue.camera.to_screen(Vector2(x, y))))


def test_each_trick_by_mouse_alone():
    driver, scene = started("human,human")
    driver.click("Prod")
    driver.click("Back")
    driver.click("Bait")
    click_floor(driver, 2, -5)
    assert choices(scene)[0].at == pytest.approx((20_000, 13_000), abs=5)
    driver.wait()
    driver.click("Prod")
    click_floor(driver, 0, -17)
    assert choices(scene)[1].swerve == 90  # he is heading left, so up is clockwise
    driver.wait()
    driver.click("Let it hop")
    assert choices(scene)[2] == NOTHING


def test_a_bout_by_keys_alone_with_a_throw_from_the_stands_and_no_text_cut_short():
    driver, scene = started(LONG_NAMES, (960, 540))

    def answer():
        question = scene.match.question
        if getattr(question, "prey", ()) and not isinstance(question, PickThrow):
            driver.press(*(("b", "up") if not choices(scene) else ("p", "up")))
        driver.press("confirm")

    driver.play(answer, until=lambda: isinstance(scene.match.question, PickThrow))
    driver.press("b")
    assert scene.prompt.aim.missile == "bait"
    driver.draw()
    driver.press("b", "left", "confirm")
    assert choices(scene)[0].missile == "bait"
    assert any(isinstance(each, Prod) and each.swerve for each in choices(scene))
    assert isinstance(choices(scene)[-1], Lob)
    assert choices(scene)[-1].missile == "puffball"
    assert driver.cut_short == set()


def test_a_handler_with_nothing_left_still_sets_his_own_turn_going():
    driver, scene = started("human,human")
    show, gone = scene.show, []
    show.state = placed((5, 18), (10, 18), variant="rowdy")
    assert show.cue(gone.clear) is None
    show.state = show.state.with_fighter(0, bait=0, jabs=0)
    scene.prompt = show.cue(lambda: gone.append(True))
    assert {"Bait", "Prod"}.isdisjoint(driver.controls())
    driver.click("Let it hop")
    assert gone == [True]


def test_the_preview_of_a_fling_gives_the_odds_and_the_harm_of_each_number_of_hits():
    state = placed((18, 18), (26, 18), variant="rowdy")
    flings = forecast.flings(state, 0, Prod(1))
    assert [each.chance for each in flings] == [3 / 8, 3 / 8, 1 / 8]
    assert [each.injuries.get(1) for each in flings] == [None, ("wall", 1), ("wall", 2)]
    assert [each.hits for each in forecast.flings(state.with_fighter(1, is_chewing=True), 0, Prod(1))] == [3]


def test_after_a_throw_of_bait_every_squig_of_a_tie_is_in_view():
    driver, scene = started("human,human,human,human")
    venue, seat = scene.show.venue, scene.match.question.seat
    driver.click("Bait")
    click_floor(driver, *(venue.cast.gladiators[seat].at.rotate(90) * 0.8))
    driver.wait()
    for _ in range(20):  # for the camera to settle
        venue.update(0.1)
    assert isinstance(scene.match.question, PickPrey)
    for enemy in scene.match.question.options:
        assert venue.camera.viewport.collidepoint(venue.camera.to_screen(venue.cast.gladiators[enemy].at))


def test_a_re_roll_to_hit_takes_the_place_of_the_first_on_the_board():
    _, scene = started("human,human")
    show, roll = scene.show, Roll("to-hit", 0, 2, each=at_least(4))
    for rolled in Rolled(roll, (1, 2), 0), Rolled(roll, (5, 1), 1, replaces=(0, 1)):
        next(blows.throw_dice(show, show.venue, rolled), None)
    assert [row.faces for row in show.venue.blows] == [(5, 1)]
