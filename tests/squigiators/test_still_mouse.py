"""An aim that follows the mouse shows where a click would go, even when only the view has moved."""

import pytest
from driver import Driver, contest
from pit_side import bout
from pygame import Surface, Vector2

from game.engine.events import Chose
from game.scenes.git_tossing.prompts import ObstaclePrompt
from game.scenes.squigiators.prompts import BossPrompt
from game.scenes.squigiators.rowdy.prompts import TrickPrompt
from game.stage.inputs import Click, Hover

MOUSE = Vector2(900, 500)
AIMS = {
    "obstacle": (lambda: contest("human,human", obstacles=1), ObstaclePrompt, []),
    "walk": (lambda: bout("human,easy", "duel"), BossPrompt, []),
    "bait": (lambda: bout("human,easy", "rowdy"), TrickPrompt, ["b"]),
    "prod": (lambda: bout("human,easy", "rowdy"), TrickPrompt, ["p"]),
}


def aiming(name):
    setup, kind, keys = AIMS[name]
    driver = Driver((320, 180))
    driver.begin(setup())
    driver.play(lambda: driver.press("confirm"), until=lambda: isinstance(driver.prompt, kind))
    driver.press(*keys)
    driver.draw()
    driver.scene.show.venue.camera.update(60)
    return driver


def resize(driver):
    driver.surface = Surface((480, 270))
    driver.frame()
    driver.frame()
    return MOUSE * 2 / 3


def pan(driver):
    camera = driver.scene.show.venue.camera
    camera.frame(Vector2(-6, 0), Vector2(-2, 3), margin=5)
    camera.update(60)
    driver.frame()
    return MOUSE


def answer(name, change, by_click, *keys):
    driver = aiming(name)
    match = driver.scene.match
    driver.give(Hover(MOUSE))
    driver.press(*keys)
    mouse, told = change(driver), len(match.events)
    driver.give(Click(mouse)) if by_click else driver.press("confirm")
    return next(event.answer for event in match.events[told:] if isinstance(event, Chose))


@pytest.mark.parametrize("change", [resize, pan])
@pytest.mark.parametrize("name", AIMS)
def test_a_click_plays_what_was_previewed(name, change):
    assert answer(name, change, by_click=False) == answer(name, change, by_click=True)


def test_an_arrow_takes_the_aim_from_the_mouse():
    assert answer("prod", resize, False, "up") == answer("prod", pan, False, "up")
