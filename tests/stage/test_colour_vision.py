"""Seats, and success and failure, in greyscale and without each kind of cone."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect
from vision import VIEWS, difference

from game.stage import icons
from game.stage.canvas import Canvas
from game.stage.focus import Focus
from game.stage.speaker import Speaker
from game.stage.theme import BAD, GOOD, IRON, LIVERIES, Livery
from game.stage.tray import Row, Tray
from game.stage.widgets import Widgets


def test_the_measure_finds_a_blue_and_a_purple_that_are_confused():
    blue, purple = (54, 112, 214), (150, 84, 196)
    assert difference(blue, purple, "greyscale") < 1
    assert difference(blue, purple, "protanopia") < 6
    assert difference(blue, purple, "tritanopia") > 30


@pytest.mark.parametrize("view", VIEWS)
def test_the_seats_colours_stay_apart(view):
    least = min(difference(one.colour, other.colour, view) for one, other in combinations(LIVERIES, 2))
    assert least > (9 if view == "greyscale" else 20)


@pytest.mark.parametrize("view", VIEWS)
def test_good_and_bad_stay_apart(view):
    assert difference(GOOD, BAD, view) > 15


def test_the_emblems_alone_tell_small_badges_apart():
    badges = [pygame.surfarray.array3d(icons.badge(Livery(IRON, each.emblem), 18)) for each in LIVERIES]
    for one, other in combinations(badges, 2):
        assert (difference(one, other, "greyscale") > 20).sum() >= 20


def test_the_tray_marks_success_and_failure_by_shape(monkeypatch):
    monkeypatch.setattr("game.stage.tray.BAD", GOOD)
    pictures = []
    for is_good in (True, False):
        tray, canvas = Tray(), Canvas(pygame.Surface((1280, 720)))
        tray.put("save", Row("Save", None, (4,), "4", is_good, age=1))
        tray.draw(Widgets(canvas, Focus(Speaker.silent())), FRect(0, 0, 252, 100), {})
        pictures.append(pygame.surfarray.array3d(canvas.surface.subsurface(0, 0, 252, 100)))
    assert (difference(*pictures, "greyscale") > 20).sum() > 30
