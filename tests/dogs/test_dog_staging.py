"""What a player sees of a meeting. The pit stands in for every game, since they share the code."""

import pytest
from driver import Driver
from pygame import Vector2

from game.commentary import dog_costs
from game.engine.dice import Roll
from game.engine.events import Rolled, StepEnded
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.dogs import events as told
from game.rules.dogs.pack import Build, Outcome, Plight, Temper
from game.rules.dogs.rolls import DogRoll
from game.scenes.dogs.strays import CAPTION_SECONDS, Strays
from game.scenes.match_scene import MatchScene
from game.storage.levels import find_level

GAME = GAMES["squigiators"]


@pytest.fixture
def staged():
    """A pit in which dog 0 has just been found."""
    seats = parse_seats("easy,easy", GAME.seat_names)
    match = Match(arrange(GAME, seats, find_level(GAME, GAME.default_level), {"dogs": 1}, 1))
    match.play_ai()
    placed = match.events[: match.events.index(told.DogsHidden()) + 2]
    assert isinstance(placed[-1], StepEnded)
    at = next(event.at for event in placed if isinstance(event, told.DogPlaced))
    driver = Driver((320, 180), speed="normal")
    driver.app.push(MatchScene(driver.app, match.setup, [*placed, told.DogShown(0, at, Build.STRONG)]))
    driver.draw()
    return driver, driver.scene.show.dog_handler.strays


def play(driver, *events, then=0):
    driver.scene.playback.add(events)
    while driver.scene.playback.is_busy():
        driver.app.update(0.1)
    for _ in range(round(then * 10)):
        driver.app.update(0.1)


def test_every_game_says_what_each_outcome_costs():
    assert len(Strays.__subclasses__()) == len(GAMES)
    assert all(strays.costs.keys() == set(Outcome) for strays in Strays.__subclasses__())


def test_a_caption_says_what_the_dog_did_and_then_goes(staged):
    driver, strays = staged
    play(driver, told.DogReacted(0, 0, Outcome.WHINES, Temper.FRIENDLY))
    assert strays.caption[:2] == ("The dog whines", dog_costs.SQUIGIATORS[Outcome.WHINES])
    play(driver, then=CAPTION_SECONDS)
    assert strays.caption is None


def test_a_caption_does_not_stay_for_the_next_meeting(staged):
    driver, strays = staged
    play(driver, told.DogReacted(0, 0, Outcome.WHINES, Temper.FRIENDLY), told.DogMet(1, 0))
    assert strays.caption is None


@pytest.mark.parametrize(("met", "rows"), [(0, 0), (1, 1)])
def test_the_tray_does_not_give_a_dog_the_build_of_another(staged, met, rows):
    driver, strays = staged
    driver.scene.show.tray.clear()
    found = told.DogShown(1, strays.pack.known()[0].at, Build.WEAK)
    play(driver, Rolled(Roll(DogRoll.BUILD, None), (2,), 2), found, told.DogMet(0, met))
    assert len(driver.scene.show.tray.rows) == rows


def test_a_dogs_tag_gives_way_to_the_games_own_readings(staged, monkeypatch):
    driver, strays = staged
    play(driver, told.DogReacted(0, 0, Outcome.HIDES, Temper.COWARDLY), then=CAPTION_SECONDS + 1)
    monkeypatch.setattr(strays.place, "actors", list)
    canvas, view = driver.app.draw(driver.surface), strays.place.camera.viewport
    (tag,) = strays._tags(canvas, view)
    monkeypatch.setattr(strays, "readings", lambda *_: [tag.box])
    assert not strays._tags(driver.app.draw(driver.surface), view)


def test_tags_are_laid_out_once_a_frame_however_many_ask(staged, monkeypatch):
    driver, strays = staged
    layouts = []
    monkeypatch.setattr(strays, "readings", lambda *_: layouts.append(1) or [])
    canvas, view = driver.app.draw(driver.surface), strays.place.camera.viewport
    strays.rooms(canvas, view)
    assert len(layouts) == 1
    driver.app.draw(driver.surface)
    assert len(layouts) == 2


def test_a_dog_that_bit_waits_to_be_hit_back_and_then_goes_home(staged):
    driver, strays = staged
    home = strays.dogs[0].at.copy()
    play(driver, told.DogReacted(0, 0, Outcome.ATTACKS, Temper.FIERCE), then=1.5)
    play(driver, told.DogStruck(0, 0), then=1)
    assert strays.dogs[0].at == strays.beside(strays.figure_of(0), strays.dogs[0], home)
    play(driver, then=2.5)
    assert strays.dogs[0].at == home


def test_a_blocker_goes_home_only_once_it_blocks_nobody(staged):
    driver, strays = staged
    home = strays.dogs[0].at.copy()
    blocked = told.PlightChanged(0, Plight(blocked_by=0))
    play(driver, told.DogReacted(0, 0, Outcome.BLOCKS, Temper.FIERCE), blocked, then=4)
    assert strays.dogs[0].at != home
    play(driver, told.PlightChanged(0, Plight()), then=4)
    assert strays.dogs[0].at == home


def test_a_dogs_type_tag_gives_way_to_a_fighters_hearts(staged):
    driver, strays = staged
    play(driver, told.DogReacted(0, 0, Outcome.BARKS, Temper.FIERCE))
    tags, fighter = [], strays.figure_of(0)
    strays._draw_tag = lambda canvas, text, tag, colour: tags.append(text)
    driver.draw()
    assert tags == ["Fierce"]
    strays.dogs[0].at = fighter.at - (0, fighter.height * fighter.scale + 1)
    driver.draw()
    assert tags == ["Fierce"]


@pytest.mark.parametrize("side", ["midleft", "midright", "midbottom"])
def test_the_tags_of_two_at_the_edge_keep_off_the_panels_and_each_other(staged, side):
    driver, strays = staged
    play(driver, *(told.PlightChanged(seat, Plight(startled=1)) for seat in (0, 1)))
    camera, tags = strays.place.camera, []
    strays._draw_tag = lambda canvas, text, tag, colour: tags.append(tag)
    edge = camera.to_plane(Vector2(getattr(camera.viewport.inflate(-20, -20), side)))
    for figure in map(strays.figure_of, (0, 1)):
        figure.at = edge - (0, figure.base)
    driver.draw()
    first, second = tags
    assert camera.viewport.contains(first.union(second)) and not first.colliderect(second)


def test_somebody_out_of_shot_has_no_tag(staged):
    driver, strays = staged
    play(driver, told.PlightChanged(0, Plight(startled=1)))
    camera, tags = strays.place.camera, []
    strays._draw_tag = lambda canvas, text, tag, colour: tags.append(tag)
    strays.figure_of(0).at = camera.to_plane(Vector2(camera.viewport.midleft) - (150, 0))
    driver.draw()
    assert not tags


def test_a_seat_given_to_the_ai_while_placing_leaves_nothing_of_it_on_the_screen():
    """The joust would go on saying which lanes his last spot reached."""
    game, driver = GAMES["joustin"], Driver((320, 180))
    seats = parse_seats("human,easy", game.seat_names)
    scene = driver.begin(arrange(game, seats, find_level(game, game.default_level), {"dogs": 1}, 1))
    strays = scene.show.dog_handler.strays
    driver.wait()
    driver.prompt._enter("placing")  # the button would have the lists painted first, which is slow
    assert strays.at_screen == 0
    scene.change_seat(0, "easy")
    driver.wait(lambda: scene.show.state.pack.is_placed)
    assert strays.at_screen is None
