"""The track's ground, in its strips."""

from functools import partial

import pygame
import pytest
from pygame import FRect, Surface, Vector2

from game.scenes.snotling_500.dirt import tread
from game.scenes.snotling_500.scroll import RACING, Mark, Scroll
from game.stage import spooling
from game.stage.camera import Camera
from game.stage.canvas import Canvas

TRACKS = [Mark(Vector2(x / 2, 4.5), partial(tread, 20, True)) for x in range(-8, 40)]


@pytest.fixture(autouse=True)
def every_strip_in_a_file(monkeypatch):
    monkeypatch.setattr(spooling, "_WORTH_A_FILE", 0)


def ruled(size, to_pixels, inch):
    ground = Surface(size, depth=32)
    ground.fill("tan")
    for x in range(-10, 30):
        ground.fill("brown", (round(to_pixels(Vector2(x, 0)).x), 0, 3, size[1]))
    return ground


def pixels(scroll, zoom=RACING, marks=(), frames=1):
    canvas, camera = Canvas(Surface((640, 360))), Camera(FRect(0, 0, 16, 9))
    canvas.surface.fill("magenta")
    camera.fit(canvas.rect, canvas.rect)
    camera.look_at(Vector2(8, 4.5), zoom)
    camera.update(60)
    scroll.marks = list(marks)
    for _ in range(frames):
        scroll.draw(canvas, camera)
    return pygame.surfarray.array3d(canvas.surface)


def test_strips_and_the_marks_across_them_join_up(monkeypatch):
    in_strips = pixels(Scroll(ruled), marks=TRACKS)
    monkeypatch.setattr(Scroll, "STRIP", 4000)
    assert (in_strips == pixels(Scroll(ruled), marks=TRACKS)).all()


@pytest.mark.parametrize("zoom", [1, 1.37, RACING, 2])
def test_the_ground_has_no_holes_at_any_zoom(zoom):
    assert pixels(Scroll(ruled), zoom, TRACKS)[..., 2].max() <= pygame.Color("tan").b


@pytest.mark.parametrize("zoom", [1, RACING])
def test_marks_can_be_wound_back(zoom):
    scroll = Scroll(ruled)
    marked = pixels(scroll, zoom, TRACKS)
    for marks in (TRACKS[:20], [*TRACKS[:10], *TRACKS[25:]], []):
        wound_back = pixels(scroll, zoom, marks)
        assert (wound_back == pixels(Scroll(ruled), zoom, marks)).all()
        assert (wound_back != marked).any()


@pytest.mark.parametrize("zoom", [1, RACING, 2])
def test_the_live_window_comes_to_the_same_picture_a_little_at_a_time(monkeypatch, zoom):
    at_once, scroll = pixels(Scroll(ruled), zoom, TRACKS), Scroll(ruled)
    monkeypatch.setattr("game.stage.atelier.is_patient", lambda: True)
    monkeypatch.setattr("game.stage.atelier.Atelier.order", lambda _, key, job, take, *urgency: take(job()))
    assert (pixels(scroll, zoom, TRACKS) != at_once).any()
    assert (pixels(scroll, zoom, TRACKS, frames=200) == at_once).all()


def test_the_old_ground_stays_until_that_for_a_new_window_is_painted(monkeypatch):
    def paint(size, *_):
        ground = Surface(size, depth=32)
        ground.fill("tan")
        return ground

    scroll, camera = Scroll(paint), Camera(FRect(0, 0, 16, 9))
    for size in ((64, 36), (128, 72)):
        canvas = Canvas(Surface(size))
        camera.fit(canvas.rect, canvas.rect)
        for _ in range(Scroll.FRAMES_TO_SETTLE + 2):
            scroll.draw(canvas, camera)
        assert canvas.surface.get_at((32, 18)).r > 200
        monkeypatch.setattr("game.stage.atelier.is_patient", lambda: True)
        monkeypatch.setattr("game.stage.atelier.Atelier.order", lambda *_: None)


def test_the_live_window_rubs_marks_out_at_once(monkeypatch):
    clean, scroll = pixels(Scroll(ruled)), Scroll(ruled)
    assert (pixels(scroll, marks=TRACKS) != clean).any()
    monkeypatch.setattr("game.stage.atelier.is_patient", lambda: True)
    monkeypatch.setattr("game.stage.atelier.Atelier.order", lambda *_: None)
    assert (pixels(scroll) == clean).all()
