"""Notices and presses that arrive with the results."""

import pytest
from driver import Driver, contest
from pygame import Vector2

from game.scenes.results import WIDTH, ResultsScene
from game.stage.inputs import Click, Press


def test_a_notice_keeps_off_the_board():
    driver = Driver((320, 180))
    driver.begin(contest("easy,easy"))
    driver.wait(lambda: isinstance(driver.scene, ResultsScene))
    driver.app.notify("Hall of fame: somebody has made the longest toss that anybody here has ever seen")
    driver.draw()
    assert max(box.right for box in driver.app._board._boxes.values()) < 1280 - WIDTH


def test_a_remark_is_left_behind_once_seen_and_a_warning_is_not():
    driver = Driver((320, 180))
    scene = driver.begin(contest("human,easy"))
    driver.app.remark("A fine toss")
    driver.app.notify("The disk is full")
    scene.go_back()
    assert list(driver.app.notices) == ["A fine toss", "The disk is full"]
    driver.draw()
    scene.open_log()
    assert list(driver.app.notices) == ["The disk is full"]


def test_a_remark_that_was_seen_does_not_follow_the_player_back():
    driver = Driver((320, 180))
    scene = driver.begin(contest("human,easy"))
    driver.app.remark("Saved")
    driver.draw()
    driver.app.leave(scene)
    assert not driver.app.notices


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_slow_run_of_presses_does_not_skip_the_results(by_mouse):
    driver = Driver((320, 180))
    played = driver.begin(contest("easy,easy"))
    played.focus.pointer = over_done = Vector2(1200, 675)
    driver.wait(lambda: isinstance(driver.scene, ResultsScene))
    results, press = driver.scene, Click(over_done) if by_mouse else Press("confirm")
    for _ in range(3):
        assert driver.scene is results
        driver.give(press)
        driver.app.update(1)
    assert driver.scene is results
    driver.give(press)
    assert driver.scene is not results


def test_moving_to_a_button_ends_the_wait():
    driver = Driver((320, 180))
    driver.begin(contest("easy,easy"))
    driver.wait(lambda: isinstance(driver.scene, ResultsScene))
    driver.press("next", "confirm")
    assert not isinstance(driver.scene, ResultsScene)
