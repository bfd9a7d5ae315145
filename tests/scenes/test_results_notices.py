"""Notices that arrive with the results."""

from driver import Driver, contest

from game.scenes.results import WIDTH, ResultsScene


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
