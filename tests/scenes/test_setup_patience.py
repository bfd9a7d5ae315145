"""New match leaves its slow pictures to the painters."""

import pickle

import pygame
import pytest
from driver import Driver

from game.match.games import GAMES
from game.scenes import menu_ground
from game.scenes.setup_scene import SetupScene
from game.stage import atelier
from game.stage.canvas import Canvas
from game.stage.spooling import Spooled
from game.storage.settings import Settings


@pytest.fixture
def orders(monkeypatch):
    """The painters are open, but nothing ever comes from them."""
    jobs = {}
    for painter in (atelier.FIGURE_PAINTER, atelier.GROUND_PAINTER):
        monkeypatch.setattr(painter, "is_open", True)
        monkeypatch.setattr(painter, "order", lambda key, job, take, *_: jobs.update({key: (job, take)}))
    return jobs


@pytest.mark.parametrize("name", GAMES)
def test_new_match_is_drawn_without_its_thumbnail(orders, name):
    driver = Driver()
    driver.app.push(SetupScene(driver.app, GAMES[name]))
    driver.draw()
    assert sum(b"_thumbnail" in pickle.dumps(job) for job, _ in orders.values()) == 1


def test_the_last_ground_stands_in_for_another_until_it_comes(orders, monkeypatch):
    small, finished = pygame.Surface((320, 180)), pygame.Surface((640, 360))
    small.fill("blue")
    finished.fill("red")
    monkeypatch.setattr(menu_ground, "_turfs", {small.size: Spooled(small)})
    menu_ground._stretched.cache_clear()
    canvas = Canvas(pygame.Surface((640, 360)))
    menu_ground.draw_ground(canvas)
    assert canvas.surface.get_at((600, 340)) == pygame.Color("blue")
    _, take = orders["turf", (640, 360)]
    take(finished)
    menu_ground.draw_ground(canvas)
    assert canvas.surface.get_at((600, 340)) == pygame.Color("red")
    assert menu_ground._turf(small.size) is small


def test_enlarged_boards_go_up_one_in_a_frame(orders):
    driver = Driver((320, 180), Settings(text_size=200))
    driver.app.push(SetupScene(driver.app, GAMES["git-tossing"]))
    counts = []
    for _ in range(5):
        driver.frame()
        counts.append(len(driver.scene.focus.controls))
    assert counts[0] < counts[1] < counts[2] < counts[3] == counts[4]
    assert driver.scene.focus.name == "Start"
