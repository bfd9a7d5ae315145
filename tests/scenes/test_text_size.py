"""Text up to 200%: what grows in place, and what the reading glass makes up for."""

from dataclasses import replace

import pygame
import pytest
from driver import Driver, contest
from legibility import clashes, reached
from pygame import FRect, Vector2
from tour import stage, tour, tourist
from tour_legs import answer_somehow
from unpainted import Pane, leave_unpainted

from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.manager import Scene
from game.scenes.options.scene import OptionsScene
from game.scenes.query import QueryScene
from game.stage.canvas import BODY, Canvas
from game.stage.inputs import Click, Hover
from game.storage.settings import Settings


class Sketch(Scene):
    def __init__(self, app, draw):
        super().__init__(app)
        self._draw = draw

    def draw(self, widgets):
        self._draw(widgets)


@pytest.fixture
def drawn(monkeypatch):
    return leave_unpainted(monkeypatch)


def reader(draw=None, text_size=200):
    driver = tourist(text_size)
    driver.surface = Pane((1280, 720))
    if draw:
        driver.app.push(Sketch(driver.app, draw))
    driver.draw()
    return driver


def sizes(driver):
    return {text.text: reached(text, driver.app.text_scale) for text in driver.app.proof.showing}


@pytest.mark.parametrize(
    ("stored", "size"), [(100, 16), (150, 24), (200, 32), (-3, 16), (0, 16), (10**6, 32)]
)
def test_text_with_room_takes_the_size_that_is_nearest_the_stored_one(drawn, stored, size):
    reader(lambda widgets: widgets.canvas.text("Git", FRect(0, 0, 300, 60)), stored)
    assert drawn[-1].fit.size == size


def test_like_texts_grow_alike_from_the_first_frame(drawn):
    def draw(widgets):
        widgets.canvas.text("Git", FRect(0, 0, 130, 36))
        widgets.canvas.text("Leadbelcher", FRect(0, 50, 130, 36))

    reader(draw)
    assert 16 < drawn[-2].fit.size == drawn[-1].fit.size < 32


@pytest.mark.parametrize("is_icon", [False, True])
def test_text_stops_short_of_what_shares_its_box(drawn, is_icon):
    def draw(widgets):
        widgets.canvas.text("Leadbelcher", box := FRect(0, 0, 200, 40))
        if is_icon:
            widgets.canvas.icon("star", (160, 20), 24)
        else:
            widgets.canvas.text("12 teeth", box, align="right")

    reader(draw)
    name = next(text for text in reversed(drawn) if text.words == "Leadbelcher")
    assert name.fit.size > 16
    assert name.taken.right < (148 if is_icon else drawn[-1].taken.left)


def test_a_picture_made_meanwhile_keeps_the_usual_size(drawn):
    reader(lambda _: Canvas(Pane((1280, 720))).text("Git", FRect(0, 0, 300, 60), BODY))
    assert drawn[-1].fit.size == 16


@pytest.mark.parametrize("legs", ["git-tossing-menus", pytest.param("", marks=pytest.mark.soak)])
def test_nothing_is_cut_or_overlaps_or_is_smaller_than_usual(drawn, legs):
    driver = reader()
    for stop in tour(driver, legs):
        driver.app.notices.clear()
        driver.draw()
        assert not clashes(driver.app.proof.showing), stop
        assert all(size >= 1 for size in sizes(driver).values() if size), stop
    assert not driver.cut_short


def test_stepping_reads_every_text_that_falls_short_at_twice_its_size(drawn):
    driver = reader()
    driver.app.push(OptionsScene(driver.app))
    driver.scene.is_menu = False  # for a screenful of fixed boxes
    driver.draw()
    short = [(text.text, 2 * max(12, text.size)) for text in driver.app.proof.showing if text.is_short]
    read = []
    for _ in short:
        driver.press("read")
        driver.draw()
        read += [(text, style.size) for text, style in driver.app.glass.showing]
        assert FRect(0, 0, 1280, 720).contains(driver.app.glass.box)
    assert len(read) > 10
    assert read == short
    driver.press("back")
    assert len(driver.app.scenes) == 2, "Esc only puts the glass down"


def test_the_glass_follows_the_focus_and_the_pointer(drawn):
    def draw(widgets):
        widgets.canvas.text("Series", FRect(100, 100, 190, 18))
        widgets.stepper("series", "Off", FRect(300, 95, 130, 30), lambda _: None)
        widgets.canvas.text("Small print", FRect(100, 400, 200, 18))

    driver = reader(draw)
    glass = driver.app.glass
    driver.press("next")
    driver.draw()
    assert [text for text, _ in glass.showing] == ["Series", "Off"]
    assert not glass.box.colliderect(300, 95, 130, 30)
    for at, expected in (((110, 409), [("Small print", BODY._replace(size=32))]), ((900, 600), [])):
        driver.give(Hover(Vector2(at)))
        driver.draw()
        assert glass.showing == expected


def test_the_glass_leaves_a_new_question_uncovered_until_the_focus_is_moved(drawn):
    driver = reader()
    stage(driver, "joustin-prompts-rowdy-joustin-brawl")
    driver.draw()
    assert not driver.app.glass.showing
    driver.press("down")
    driver.draw()
    assert driver.app.glass.showing[0][0].startswith("Wallop")


def test_the_asking_panel_grows_and_its_buttons_are_where_they_are_drawn(drawn):
    driver = reader()
    driver.app.settings = replace(driver.app.settings, coaching=False)
    driver.begin(contest())
    driver.wait()
    while not isinstance(driver.prompt, AimPrompt):
        answer_somehow(driver.scene)
        driver.wait()
    driver.click_field(0.55)
    driver.draw()
    assert sizes(driver)[driver.prompt.text] >= 1.5
    label = next(text for text in driver.app.proof.showing if text.text == "Toss!")
    button = driver.controls()["Toss!"].rect
    assert button.w > 340
    assert button.contains(label.ink())
    driver.give(Click(Vector2(button.topleft) + (3, 3)))
    assert not isinstance(driver.prompt, AimPrompt)


@pytest.mark.parametrize("text_size", [150, 200])
def test_the_title_has_all_its_buttons_in_view_at_once(drawn, text_size):
    driver = reader(text_size=text_size)
    assert not driver.app.magnifier.view
    assert all(FRect(0, 0, 1280, 720).contains(control.rect) for control in driver.controls().values())
    assert sizes(driver)["Practice"] >= text_size / 100
    driver.click("Settings")
    assert isinstance(driver.scene, OptionsScene)


def test_dice_that_are_asked_about_grow_before_the_title_does(drawn):
    driver = reader()
    stage(driver, "git-tossing-prompts-finished-use_luck")
    assert driver.controls()["die 1"].rect.w > 1.5 * 36


def test_the_results_are_enlarged_whole(drawn):
    driver = reader()
    stage(driver, "joustin-match-results")
    assert driver.controls()["Rematch"].rect.h > 60


def test_a_dialog_is_enlarged_whole(drawn):
    widths = []
    for text_size in (100, 200):
        driver = reader(text_size=text_size)
        driver.app.push(QueryScene(driver.app, "Sure?", "It cannot be undone.", {"Yes": lambda: None}))
        widths.append(driver.controls()["Yes"].rect.w)
        driver.click("Yes")
    assert widths[1] > 1.7 * widths[0]


def test_back_at_the_usual_size_the_picture_is_as_it_was():
    def draw(widgets):
        widgets.canvas.surface.fill("black")
        widgets.button("Toss!", FRect(20, 20, 200, 40), lambda: None)

    driver, pictures = Driver(settings=Settings()), []
    driver.app.push(Sketch(driver.app, draw))
    for text_size in (100, 200, 100):
        driver.app.settings = Settings(text_size=text_size)
        driver.draw()
        pictures.append(pygame.image.tobytes(driver.surface, "RGB"))
    assert pictures[0] == pictures[2] != pictures[1]
