"""Reduced motion, and having all the time that one needs."""

import math
from itertools import pairwise

import pygame
import pytest
from driver import Driver, contest
from pygame import FRect, Vector2
from unpainted import Pane, leave_unpainted

from game.scenes.booth import Booth
from game.scenes.dog_bowl.gunfire import Tracer
from game.scenes.festival import sparkle
from game.scenes.joustin.signs import draw_flash
from game.scenes.manager import MOST_NOTICES
from game.stage import figures
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.effects import STARS, Effects
from game.stage.inputs import Click, Hover
from game.stage.theme import GOLD
from game.storage.settings import Settings

SCREEN = FRect(0, 0, 1280, 720)


@pytest.fixture(params=[False, True], ids=["usual", "calm"])
def is_calm(request, monkeypatch):
    """Each test also runs without it, to show that there was something to calm."""
    monkeypatch.setattr(COMFORT, "is_calm", request.param)
    return request.param


def camera():
    made = Camera(FRect(0, 0, 40, 24))
    made.fit(SCREEN, SCREEN)
    return made


def track(moving):
    """Where a point of the ground is on the screen, for three seconds."""
    places = [moving.to_screen(Vector2())]
    for _ in range(180):
        moving.update(1 / 60)
        places.append(moving.to_screen(Vector2()))
    return places


def test_the_camera_does_not_shake(is_calm):
    shaken = camera()
    shaken.shake(14)
    assert (len(set(map(tuple, track(shaken)))) == 1) == is_calm


def test_the_camera_moves_at_under_half_the_speed_and_still_arrives(monkeypatch):
    fastest = {}
    for is_calm in (False, True):
        monkeypatch.setattr(COMFORT, "is_calm", is_calm)
        moving = camera()
        moving.look_at(Vector2(28, 15), 2)
        fastest[is_calm] = max(one.distance_to(other) for one, other in pairwise(track(moving)))
        assert moving.is_still()
    assert fastest[True] < fastest[False] / 2


def burst(canvas):
    effects = Effects()
    effects.burst(STARS, Vector2(20, 12))
    effects.draw(canvas, camera(), SCREEN)


FLASHES = {
    "stars": burst,
    "blow": lambda canvas: draw_flash(canvas, Vector2(600, 300), 40, 0.1),
    "gun": lambda canvas: Tracer(Vector2(5, 5), Vector2(30, 9), (90, 20, 20), True, 0.03).draw(
        canvas, camera()
    ),
    "fireworks": lambda canvas: sparkle.draw_fireworks(canvas, SCREEN, (GOLD,), 5.3, -math.inf),
    "confetti": lambda canvas: sparkle.draw_confetti(canvas, SCREEN, GOLD, 5, 0),
}


@pytest.mark.parametrize("flash", FLASHES)
def test_nothing_bright_bursts_out(is_calm, flash):
    canvas = Canvas(pygame.Surface((320, 180)))
    FLASHES[flash](canvas)
    assert (pygame.surfarray.array3d(canvas.surface).max() < 128) == is_calm


def test_a_gun_is_drawn_without_its_flash(is_calm):
    firing, spent = (figures.sprite("remote", "shoot", phase, height=48).image for phase in (0, 0.75))
    assert (pygame.image.tobytes(firing, "RGBA") == pygame.image.tobytes(spent, "RGBA")) == is_calm


def test_a_match_opens_without_a_blink_and_its_rings_hold_still(is_calm, monkeypatch):
    leave_unpainted(monkeypatch)
    rings, dimmed = [], []
    monkeypatch.setattr(Canvas, "ring", lambda _, at, radius, *rest: rings[-1].append((radius, *rest)))
    monkeypatch.setattr(Canvas, "dim", lambda _, share: dimmed.append(share))
    driver = Driver(settings=Settings(speed="instant", reduced_motion=is_calm))
    driver.surface = Pane((1280, 720))
    driver.begin(contest("human,human"))
    rings.append([])
    driver.draw()
    driver.wait()
    driver.app.update(5)
    for _ in range(3):
        rings.append([])
        driver.frame(0.13)
    assert rings[-1]
    assert (rings[-1] == rings[-2]) == is_calm
    assert (not dimmed) == is_calm


@pytest.fixture
def player(monkeypatch):
    leave_unpainted(monkeypatch)

    def seat(**settings):
        driver = Driver(settings=Settings(**settings))
        driver.surface = Pane((1280, 720))
        return driver

    return seat


def test_a_notice_stays_while_it_is_pointed_at(player):
    driver = player()
    driver.app.notify("Mind the squig.")
    driver.give(Hover(Vector2(830, 30)))
    driver.frame(60)
    assert driver.app.notices
    driver.give(Hover(Vector2(640, 500)))
    driver.frame(8)
    assert not driver.app.notices


def test_with_the_timers_off_notices_wait_to_be_dismissed(player):
    driver = player(timers=False)
    for number in range(MOST_NOTICES + 1):
        driver.app.notify(f"Notice {number}")
    driver.frame(600)
    driver.press("back")
    driver.give(Click(Vector2(830, 30)))
    assert list(driver.app.notices) == ["Notice 3", "Notice 4"]


@pytest.mark.parametrize("timers", [True, False])
def test_the_commentators_last_line_goes_unless_the_timers_are_off(timers):
    booth = Booth()
    booth.is_unhurried = not timers
    booth.say("And away he goes.", 0)
    booth.update(5)
    assert booth.line
    booth.update(10)
    assert bool(booth.line) != timers


@pytest.mark.parametrize("timers", [True, False])
def test_with_the_timers_off_play_waits_for_the_commentator(player, timers):
    driver = player(timers=timers)
    scene = driver.begin(contest())
    driver.app.update(0.01)
    lines = [f"Joke number {number}, which takes a while to tell." for number in range(4)]
    for line in lines:
        scene.show.booth.say(line, driver.app.clock)
    heard, begun, shown_by_last = set(), len(scene.playback.shown), None
    for _ in range(200):
        driver.app.update(0.2)
        heard.add(scene.show.booth.line)
        if shown_by_last is None and scene.show.booth.line == lines[-1]:
            shown_by_last = len(scene.playback.shown)
    assert (heard >= set(lines)) != timers
    assert timers or shown_by_last <= begun + 1 < len(scene.playback.shown)
