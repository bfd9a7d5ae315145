"""Quit lies in the title screen's corner, where a pointer passes on its way to resize the window."""

from driver import Driver
from pygame import Vector2

from game.stage.inputs import Hover


def test_pointing_at_quit_does_not_set_enter_to_it_but_a_click_still_quits():
    driver = Driver((320, 180))
    driver.draw()
    focus = driver.scene.focus
    before, spot = focus.name, next(each.rect.center for each in focus.controls if each.name == "Quit")
    driver.give(Hover(Vector2(spot)))
    assert focus.name == before != "Quit"
    driver.click("Quit")
    assert not driver.app.scenes
