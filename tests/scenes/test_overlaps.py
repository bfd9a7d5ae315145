"""No text stays under other text, or half under a panel, while a match is played."""

import pytest
from driver import Driver
from overlaps import clashes, lingering, table, watch
from pygame import FRect
from unpainted import Pane, leave_unpainted

from game.match.games import GAMES
from game.stage.canvas import Canvas
from game.stage.theme import INK

SIZE = (1280, 720)


@pytest.mark.parametrize("name", GAMES)
def test_no_text_lingers_under_anything(name, monkeypatch, request):
    seeds, answers = ((1, 2, 3), 40) if request.config.getoption("--soak") else ((1,), 10)
    driver = Driver(speed="normal")
    leave_unpainted(monkeypatch, is_noting=False)
    driver.surface, marks = Pane(SIZE), watch(monkeypatch)
    assert not [clash for seed in seeds for clash in lingering(driver, table(name, seed), marks, answers)]
    assert marks


@pytest.mark.parametrize(
    ("cover", "is_clash"),
    [((140, 90, 200, 50), True), ((90, 90, 300, 50), False), ((90, 150, 300, 50), False)],
)
def test_only_a_cover_over_part_of_a_text_is_a_clash(monkeypatch, cover, is_clash):
    leave_unpainted(monkeypatch, is_noting=False)
    marks, canvas = watch(monkeypatch), Canvas(Pane(SIZE))
    canvas.text("Rounding up the gits", FRect(100, 100, 250, 30))
    canvas.frame(FRect(cover), INK, 0)
    assert bool(list(clashes(marks, canvas.unit))) == is_clash
