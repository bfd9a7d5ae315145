"""Where notices lie."""

import pytest
from driver import Driver, contest

from game.scenes.options.scene import OptionsScene
from game.storage.settings import Settings


def box_of_a_notice(driver):
    driver.app.notify("A model cannot stand on another.")
    driver.draw()
    (box,) = driver.app._board._boxes.values()
    return box


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_notice_keeps_off_the_heading_of_a_menu(text_size):
    driver = Driver((320, 180), Settings(text_size=text_size))
    driver.app.push(OptionsScene(driver.app))
    box = box_of_a_notice(driver)
    assert box.top > 360
    assert text_size > 100 or not box.colliderect(driver.controls()["Done"].rect)


def test_with_larger_text_a_notice_keeps_off_the_field():
    driver = Driver((320, 180), Settings(text_size=200))
    scene = driver.begin(contest("human,easy"))
    box = box_of_a_notice(driver)
    assert not box.colliderect(scene.field_room(driver.app.draw(driver.surface).rect))
