"""Every game in the list, through the menus that they share."""

from random import Random

import pytest
from driver import Driver

from game.match.games import GAMES, PLAYABLE
from game.match.seats import Seat
from game.match.setup import arrange
from game.scenes.attractions import ATTRACTIONS
from game.scenes.live_scene import LiveScene
from game.scenes.setup_scene import SetupScene
from game.scenes.title import TitleScene
from game.storage.levels import find_level, shipped_levels
from game.storage.settings import Lineup, Settings, load_settings

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def set_up(name, size=(640, 360)):
    driver = Driver(size)
    driver.click(name)
    driver.click("New match")
    return driver


def test_every_game_has_a_screen():
    assert ATTRACTIONS.keys() == PLAYABLE.keys()


def test_the_arrows_pick_a_game_and_the_title_opens_on_it_next_time():
    driver = Driver()
    driver.press("right", "right", "left")
    assert Driver(settings=load_settings()[0]).scene.game is list(GAMES.values())[1]


@each_game
def test_practice_is_two_clicks_away(game):
    driver = Driver()
    driver.click(game.name)
    driver.click("Practice")
    assert isinstance(driver.scene, LiveScene)
    assert driver.scene.setup.game is game
    assert [seat.player == "human" for seat in driver.scene.setup.seats].count(True) == 1


@each_game
def test_a_full_table_of_long_names_fits_every_menu(game):
    driver = set_up(game.name, (960, 540))
    while "+ Add a player" in driver.controls():
        driver.click("+ Add a player")
    levels = [level for level in shipped_levels(game).values() if not level.is_puzzle]
    for name in ["level"] * len(levels) + [variant.name for variant in game.variants]:
        driver.click(name)
    driver.press("back")
    seats = [Seat(f"{'W' * 13}{seat}", "random") for seat in range(game.players[-1])]
    driver.begin(
        arrange(game, seats, find_level(game, game.default_level), {}, Random(game.name).randrange(99))
    )
    driver.press("back")
    driver.click("How to play")
    driver.press("back", "back")
    driver.wait()
    driver.click("Done")
    driver.click("Past matches")
    driver.press("back")
    assert isinstance(driver.scene, TitleScene)
    assert not driver.cut_short


def test_a_set_up_that_cannot_work_says_why_at_once_and_does_not_start():
    driver = set_up("snotling-500")
    for name in ("+ Add a player", "+ Add a player", "wagons", "wagons", "Start"):
        driver.click(name)
    assert isinstance(driver.scene, SetupScene)
    assert "12" in driver.scene.complaint
    driver.click("remove 3")
    driver.click("Start")
    assert len(driver.scene.setup.seats) == 3


def test_a_stat_line_of_ones_own_is_stepped_played_and_remembered():
    driver = set_up("joustin")
    while "WS 0" not in driver.controls():
        driver.click("entrant 0")
    for name in ("WS 0", "A 0", "A 0", "entrant 1"):
        driver.click(name)
    assert not driver.cut_short
    later = Driver(settings=load_settings()[0])
    later.click("New match")
    later.click("Start")
    assert [orc.name for orc in later.scene.setup.terms.orcs] == ["6/4/5/2/4/5", "black-orc-big-boss"]


@pytest.mark.parametrize(("elsewhere", "called"), [("Gruntle", "Grug"), ("Anna", "Anna")])
def test_only_a_typed_name_carries_over_to_practice(elsewhere, called):
    lineup = Lineup((Seat(elsewhere, "human"), Seat("Old Thump", "easy")), GAMES["joustin"].default_level)
    driver = Driver(settings=Settings(lineups={"joustin": lineup}))
    driver.click("git-tossing")
    driver.click("Practice")
    assert driver.scene.setup.seats[0].name == called
