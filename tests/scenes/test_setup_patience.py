"""New match leaves its slow pictures to the painters."""

import pickle

import pygame
import pytest
from driver import Driver

from game.match.games import GAMES
from game.scenes import menu_parts
from game.scenes.setup_scene import SetupScene
from game.stage import atelier
from game.stage.canvas import Canvas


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


def test_a_draft_stands_in_for_a_large_ground_until_it_comes(orders, monkeypatch):
    monkeypatch.setattr(menu_parts, "_QUICK_PIXELS", 0)
    monkeypatch.setattr(menu_parts, "_turfs", {})
    canvas, finished = Canvas(pygame.Surface((640, 360))), pygame.Surface((640, 360))
    finished.fill("red")
    with atelier.patient():
        menu_parts.draw_ground(canvas)
        _, take = orders["turf", (640, 360)]
        take(finished)
        menu_parts.draw_ground(canvas)
    assert canvas.surface.get_at((320, 180)) == pygame.Color("red")
