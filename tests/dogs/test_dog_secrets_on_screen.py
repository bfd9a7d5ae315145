"""What the screen gives away of a hidden dog, and when."""

import pygame
import pytest
from driver import Driver, finished
from pygame import Vector2

from game.engine.events import TakenOver
from game.match.games import GAMES
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.match.take_over import take_over
from game.rules.dogs.events import DogPlaced, DogShown
from game.rules.geometry import Point
from game.scenes.dogs.placing import PlaceDogPrompt
from game.scenes.dogs.unfound import unfound_dogs
from game.scenes.replay_scene import ReplayScene
from game.stage.inputs import Click
from game.storage.levels import find_level

GAME = GAMES["squigiators"]


def bout(players, seed=1):
    seats = parse_seats(players, GAME.seat_names)
    return arrange(GAME, seats, find_level(GAME, GAME.default_level), {"dogs": 1}, seed)


def never_shown(events):
    shown = {event.dog for event in events if isinstance(event, DogShown)}
    return tuple(event for event in events if isinstance(event, DogPlaced) and event.dog not in shown)


@pytest.fixture(scope="module")
def match():
    """One dog is found, and another is not."""
    matches = (finished(bout("random,random", seed)) for seed in range(40))
    return next(m for m in matches if never_shown(m.events) and DogShown in map(type, m.events))


@pytest.mark.parametrize("is_finished", [True, False])
def test_only_a_finished_replay_shows_the_dogs_that_nobody_found(match, is_finished):
    driver = Driver((320, 180))
    driver.app.push(ReplayScene(driver.app, match.setup, match.events if is_finished else match.events[:-2]))
    scene = driver.scene
    driver.wait(lambda: scene.projector)
    scene.projector.seek(scene.reel.end // 2)
    scene.update(0)
    assert scene.show.dog_handler.strays.unfound == (never_shown(match.events) if is_finished else ())


def test_finishing_a_take_over_does_not_give_away_the_dogs_of_its_original(match):
    copy = take_over(match.setup, match.events, len(match.events) - 3, ["random", "random"])
    copy.play_ai()
    assert copy.ending and TakenOver in map(type, copy.events) and never_shown(copy.events)
    assert unfound_dogs(copy.events) == ()


@pytest.mark.parametrize("players", ["human,random", "random,human"])
def test_a_jousters_dog_is_first_offered_where_it_reaches_only_his_rival(players):
    game = GAMES["joustin"]
    seats = parse_seats(players, game.seat_names)
    driver = Driver((320, 180))
    driver.begin(arrange(game, seats, find_level(game, game.default_level), {"dogs": 1}, 1))
    driver.wait(lambda: isinstance(driver.prompt, PlaceDogPrompt))
    spot, grounds = driver.prompt.spot(), driver.scene.match.question.grounds
    reached = [grounds.covers(spot, Point(spot.x, at.y)) for at in driver.scene.show.state.riders]
    assert reached == [player != "human" for player in players.split(",")]


def test_the_pointer_is_taken_off_the_last_dog(monkeypatch):
    moves = []
    monkeypatch.setattr(pygame.display, "get_init", lambda: True)
    monkeypatch.setattr(pygame.mouse, "get_focused", lambda: True)
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda *at: moves.append(at))
    driver = Driver((320, 180))
    driver.begin(bout("human,human"))
    driver.wait(lambda: isinstance(driver.prompt, PlaceDogPrompt))
    driver.press("confirm")
    strays = driver.scene.show.dog_handler.strays
    while driver.prompt.stage == "placing":
        driver.wait()
        spot = strays.plane(driver.scene.match.question.candidates()[0])
        driver.give(Click(strays.place.camera.to_screen(spot)))
        driver.wait()
    assert moves == [tuple(map(round, Vector2(strays.place.camera.viewport.center) / 4))]


def test_a_human_who_plays_only_the_ai_meets_no_curtain():
    driver, stages = Driver((320, 180)), set()
    driver.begin(bout("human,random"))
    driver.wait(lambda: isinstance(driver.prompt, PlaceDogPrompt))
    strays = driver.scene.show.dog_handler.strays
    while isinstance(driver.prompt, PlaceDogPrompt):
        stages.add(driver.prompt.stage)
        driver.wait()
        spot = strays.plane(driver.scene.match.question.candidates()[0])
        driver.give(Click(strays.place.camera.to_screen(spot)))
        driver.wait()
    assert (stages, strays.at_screen) == ({"placing"}, None)
