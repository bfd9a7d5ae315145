"""Every screen, at each common size of window, has room for its text."""

import pytest
from pygame import FRect
from tour import kinds_of, tour, tourist
from unpainted import Pane, leave_unpainted

from game.scenes.manager import Scene
from game.stage.canvas import BODY, Canvas

SIZES = [(960, 540), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
ALIKE = ("rules", "threading", "share", "last-lines", "naming", "unsaved")
"""Much the same in every game, so outside a soak only Joustin's are laid out."""


def test_the_tour_visits_every_screen_and_its_text_fits_at_every_size(monkeypatch, request):
    kinds = kinds_of(Scene)
    texts, driver = leave_unpainted(monkeypatch), tourist()
    visited, misfits = set(), {}
    for stop in tour(driver):
        visited.update(type(driver.scene).__mro__)
        if stop.endswith(ALIKE) and not stop.startswith("joustin") and not request.config.getoption("--soak"):
            continue
        for size in SIZES:
            texts.clear()
            driver.app.draw(Pane(size))
            assert texts, f"{stop} says nothing"
            for text in texts:
                if wrong := text.misfit():
                    misfits.setdefault(text.words, f"{stop} at {size}: {text.words!r} is {wrong}")
    complaints = [f"tests/tour.py has no stop at {kind.__name__}" for kind in kinds - visited]
    complaints += misfits.values()
    assert not complaints, "\n".join(complaints)


@pytest.mark.parametrize(
    ("box", "wrong"),
    [
        ((10, 10, 300, 30), None),
        ((10, 10, 20, 16), "cut short"),
        ((10, 10, 55, 16), "squeezed"),
        ((1200, 10, 300, 30), "off the screen"),
    ],
)
def test_each_kind_of_misfit_is_noticed(monkeypatch, box, wrong):
    texts = leave_unpainted(monkeypatch)
    Canvas(Pane((1920, 1080))).text("Rounding up the gits", FRect(box), BODY)
    assert texts[0].misfit() == wrong
