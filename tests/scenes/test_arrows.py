"""The arrows alone reach every control of the menus that are in columns."""

import pytest
from tour import tourist
from unpainted import Pane, leave_unpainted

from game.match.games import GAMES
from game.scenes.setup_scene import SetupScene


def out_of_reach(driver):
    driver.draw()
    found = [driver.scene.focus.name]
    for name in found:
        for key in ("up", "down") if driver.controls()[name].adjust else ("up", "down", "left", "right"):
            driver.scene.focus.name = name
            driver.press(key)
            found += {driver.scene.focus.name}.difference(found)
    return {name for name, control in driver.controls().items() if control.focusable}.difference(found)


@pytest.mark.parametrize(("game", "text_size"), [("git-tossing", 100), ("dog-bowl", 100), (None, 200)])
def test_the_arrows_reach_everything(monkeypatch, game, text_size):
    leave_unpainted(monkeypatch)
    driver = tourist(text_size)
    driver.surface = Pane((1280, 720))
    if game:
        driver.app.push(SetupScene(driver.app, GAMES[game]))
    assert not out_of_reach(driver)
