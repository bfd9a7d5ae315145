"""What the live window works out only now and then: its side panels, and the pictures of a crowd."""

from functools import partial
from random import Random

import pygame
import pytest
from pygame import FRect, Vector2

from game.stage import atelier, figures, glimpses, retracing, stopwatch
from game.stage.actors import Actor
from game.stage.canvas import Canvas
from game.stage.focus import Control, Focus
from game.stage.projection import Projection
from game.stage.retracing import Tracing
from game.stage.speaker import Speaker
from game.stage.theme import LIVERIES
from game.stage.widgets import Widgets


@pytest.fixture
def live(monkeypatch):
    monkeypatch.setattr(atelier, "is_patient", lambda: True)
    monkeypatch.setattr(atelier._pace, "frame_number", 0)


def frame(draw):
    widgets = Widgets(Canvas(pygame.Surface((320, 180))), Focus(Speaker.silent()))
    draw(widgets)
    atelier.tend_all()
    return pygame.image.tobytes(widgets.canvas.surface, "RGB"), widgets.focus.controls, widgets.focus.offers


def test_a_tracing_gives_the_same_picture_and_controls_in_the_frames_that_it_skips(live):
    calls, tracing = [], Tracing(every=4, turn=1)

    def panel(widgets):
        calls.append(atelier.frame_number())
        widgets.canvas.frame(FRect(10, 10, 400, 300), (90, 60, 30), 0)
        widgets.canvas.text("Hello", FRect(20, 20, 300, 60), alpha=0.5)
        widgets.canvas.ring((200, 200), 40, (255, 0, 0))
        widgets.canvas.line(Vector2(0, 0), Vector2(500, 500), (0, 255, 0), head=20)
        widgets.focus.add(Control("go", FRect(1, 2, 3, 4)))
        widgets.focus.offer("z", "Zoom")

    direct = frame(panel)
    for subject in "aaaaaabb":
        assert frame(lambda widgets, subject=subject: tracing.draw(widgets, subject, panel)) == direct
    assert calls == [0, 1, 5, 7]


@pytest.fixture
def asked(live, monkeypatch):
    asked = []

    def sprite(figure, pose, phase, *, height, **_):
        asked.append((atelier.frame_number(), pose, height))
        return figures.Sprite(pygame.Surface((9, 9)), (0, 0), {})

    monkeypatch.setattr(figures, "sprite", sprite)
    return asked


def test_a_crowd_is_looked_up_in_turns_and_a_player_always(asked):
    crowd = [Actor("fan-1", Vector2(), 2) for _ in range(3 * glimpses.FRAMES)]
    player = Actor("ogre", Vector2(), 5, livery=LIVERIES[0])
    for _ in range(10):
        for actor in (*crowd, player):
            actor.sprite(10)
        atelier.tend_all()
    for number in range(1, 10):
        assert [height for when, _, height in asked if when == number] == [20, 20, 20, 50]


def test_a_spectator_changes_his_pose_at_once_and_keeps_up_with_a_zoom(asked):
    fan = Actor("fan-1", Vector2(), 2)
    fan.sprite(10)
    fan.react("cheer", 1)
    fan.sprite(10)
    fan.sprite(10.5)
    fan.sprite(16)
    assert [(pose, height) for _, pose, height in asked] == [("idle", 20), ("cheer", 20), ("cheer", 32)]


def test_a_spectator_who_shrinks_as_the_camera_closes_in_keeps_his_turn_and_his_size(asked):
    fan = Actor("fan-1", Vector2(), 2)
    for zoom in range(10, 10 + 3 * glimpses.FRAMES):
        fan.scale = 7 / zoom
        fan.sprite(zoom * 1.1)
        atelier.tend_all()
    assert len(asked) <= 4
    assert [height for *_, height in asked] == pytest.approx([15.4] * len(asked))


def test_ground_that_comes_to_rest_is_smoothed_a_band_a_frame_and_a_moving_view_keeps_no_band(monkeypatch):
    painting = pygame.image.frombytes(Random(1).randbytes(4 * 90 * 200), (90, 200), "RGBX")

    def drawn(projection, is_still=True):
        screen = pygame.Surface((100, 250))
        screen.fill("magenta")
        projection.draw(screen, painting, pygame.Rect(3, 5, 70, 180), is_still)
        return pygame.surfarray.array3d(screen)

    smooth, projection = drawn(Projection()), Projection()
    monkeypatch.setattr(atelier, "is_patient", lambda: True)
    frames = [drawn(projection) for _ in range(4)]
    assert [(each == smooth).all(axis=(0, 2)).sum() // 72 for each in frames] == [1, 2, 3, 3]
    assert (frames[-1] == smooth).all() and not (frames[0] == (255, 0, 255)).all(axis=2).any()
    assert (frames[0][:, 144:] == frames[1][:, 144:]).all()  # the rough part does not shimmer meanwhile
    drawn(projection, is_still=False)
    assert not projection._bands


def test_a_spectator_who_has_gone_out_of_sight_gives_up_his_picture(asked):
    gone, seen = Actor("fan-1", Vector2(), 2), Actor("fan-1", Vector2(), 2)
    gone.sprite(10)
    for _ in range(3 * glimpses.FRAMES):
        seen.sprite(10)
        atelier.tend_all()
    glimpses.forget_stale()
    assert (gone in glimpses._glimpses, seen in glimpses._glimpses) == (False, True)


def test_a_panel_whose_text_is_slow_to_set_has_its_controls_at_once_and_is_never_shown_in_part(
    live, monkeypatch
):
    monkeypatch.setattr(retracing, "LETTERING_SECONDS", -1)
    tracing = Tracing(every=100, turn=99)

    def panel(widgets, words):
        widgets.canvas.frame(FRect(10, 10, 400, 300), (90, 60, 30), 0)
        widgets.canvas.text(words, FRect(20, 20, 300, 60))
        widgets.focus.add(Control(words, FRect(1, 2, 3, 4)))

    def traced(words):
        return frame(lambda widgets: tracing.draw(widgets, words, partial(panel, words=words)))

    old, new = frame(partial(panel, words="Old")), frame(partial(panel, words="New"))
    assert traced("Old") == old
    frames = [traced("New") for _ in range(5)]
    assert [picture for picture, *_ in frames] == [old[0]] * 3 + [new[0]] * 2
    assert all(controls == new[1] for _, controls, _ in frames)


def test_only_a_frame_that_is_slower_than_usual_puts_work_off(monkeypatch):
    watch, now = stopwatch.Stopwatch(), [0.0]
    monkeypatch.setattr(stopwatch, "perf_counter", lambda: now[0])

    def is_slow(seconds):
        with watch.timing():
            now[0] += seconds
        return watch.was_slow()

    assert [is_slow(each) for each in (0.001, 0.005, 0.02)] == [False, False, True]
    assert not watch.was_slow()
    assert not [is_slow(0.1) for _ in range(20)][-1]
