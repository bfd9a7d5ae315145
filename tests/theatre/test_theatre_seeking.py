"""A seek shows what playing up to there shows."""

from random import Random

import pygame
import pytest
from viewing import theatre

from game.engine.events import apply_all
from game.scenes.playback import LONG_ENOUGH
from game.scenes.theatre.copies import copy_of
from game.stage import effects

GAMES = ["finished", "snotling-500", "squigiators", "joustin", "throw-team-mate", "dog-bowl", "stray-dogs"]
GAMES += ["festival", "rowdy-git-tossing", "rowdy-snotling-500", "rowdy-squigiators", "rowdy-joustin"]


def picture_at_rest(driver):
    """The whole screen once the dust has settled, with everybody at the same point of his breathing."""
    scene = driver.scene
    playing, scene.show = scene.show, copy_of(scene.show)
    for _ in range(3):
        driver.app.clock += LONG_ENOUGH
        scene.show.update(LONG_ENOUGH)
    place = scene.show.current_place()
    for actor in place.everyone():
        actor.phase = 100.0
    place.age = 1e6
    scene.show.update(0)
    place.effects = effects.Effects()
    clock, driver.app.clock = driver.app.clock, 1e6
    driver.draw()
    scene.show, driver.app.clock = playing, clock
    return pygame.image.tobytes(driver.surface, "RGB")


@pytest.mark.parametrize("name", GAMES)
def test_a_seek_draws_the_same_pixels_as_playing_up_to_there(name, effort):
    driver = theatre(name, paused=False)
    scene = driver.scene
    projector, reel = scene.projector, scene.reel
    inner = reel.stops[1:-1][: effort(40)]
    stops = sorted(Random(name).sample(inner, min(len(inner), effort(15))))
    played, done = {}, 0
    for stop in stops:
        # Fed a stretch at a time, or the next step would begin in the frame in which this one ends.
        projector.playback._queue.clear()
        projector.playback.add(reel.events[done:stop])
        while projector.playback.is_busy():
            projector.update(0.1)
            driver.app.clock += 0.1
        projector.playback.add(reel.events[stop:])
        projector.is_paused, done = True, stop
        played[stop] = picture_at_rest(driver)
        projector.is_paused = False
    assert len(set(played.values())) == len(stops) > 0

    projector.is_paused = True
    for stop in reversed(stops):
        projector.seek(reel.end)
        driver.frame()
        projector.seek(stop)
        driver.app.update(0.01)
        is_same = picture_at_rest(driver) == played[stop]
        assert is_same, f"at {stop}"


@pytest.mark.parametrize("name", GAMES)
def test_a_seek_to_any_event_has_its_state_and_its_log(name):
    scene = theatre(name).scene
    reel = scene.reel
    for position in [*Random(name).sample(range(reel.end), 8), *reel.stops[-2:]]:
        show = reel.wound_to(position).show
        assert show.state == apply_all(scene.setup.opening_state(), reel.events[:position])
        if position in reel.stops:  # a show may hold a line back within a step
            assert list(show.log) == [line.text for line in reel.lines if line.position <= position][-30:]
