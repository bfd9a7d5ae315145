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
