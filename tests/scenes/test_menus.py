"""Everything round a match: set-up, pause, results, past matches, and trouble with saving."""

from dataclasses import replace

import pygame
import pytest
from driver import GAME, Driver, contest, finished

from game.engine.events import SeatChanged
from game.match.games import GAMES
from game.rules.git_tossing.events import TossBegan, TossScored
from game.scenes.backcloth import draw_company
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.live_scene import LiveScene
from game.scenes.match_scene import DisputeScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.scenes.setup_scene import SetupScene
from game.scenes.title import TitleScene
from game.stage.canvas import Canvas
from game.storage.library import past_matches
from game.storage.records import read_record
from game.storage.settings import load_settings


def at_results(seed=1):
    driver = Driver()
    played = driver.begin(contest("hard,normal", seed))
    driver.wait()
    return driver, played


def go_to(driver, name):
    """By the keyboard alone."""
    for _ in driver.controls():
        if driver.scene.focus.name == name:
            return
        driver.press("next")
    raise AssertionError(f"the keyboard cannot reach {name}")


def test_set_up_is_remembered_even_if_the_window_closes_on_it():
    driver = Driver()
    driver.click("New match")
    driver.click("dwarfs")
    assert load_settings()[0].lineups[GAME.name].variants == {"dwarfs": 1}


def test_set_up_by_keyboard_is_played_and_remembered():
    driver = Driver()
    driver.press("down", "confirm")
    go_to(driver, "name 0")
    driver.type("Mo")
    driver.press("m", "erase")
    driver.type("üg")
    go_to(driver, "+ Add a player")
    driver.press("confirm", "right")
    for name in ("level", "series", "series", "dwarfs"):
        go_to(driver, name)
        driver.press("right")
    go_to(driver, "Start")
    driver.press("confirm")

    setup = driver.scene.setup
    assert [(seat.name, seat.player) for seat in setup.seats] == [
        ("Müg", "human"),
        ("Big Olga", "normal"),
        ("Old Mungo", "hard"),
    ]
    assert (setup.terms.level.name, setup.terms.first_to, setup.terms.git.kind) == ("Gorger Bog", 3, "dwarf")
    assert not driver.app.settings.muted

    later = Driver(settings=load_settings()[0])
    later.click("New match")
    later.click("Start")
    assert (later.scene.setup.seats, later.scene.setup.terms) == (setup.seats, setup.terms)


@pytest.mark.parametrize("name", [" ", "big olga"])
def test_a_blank_or_taken_name_does_not_start(name):
    driver = Driver()
    driver.click("New match")
    driver.click("name 0")
    driver.type(name)
    driver.click("Start")
    assert isinstance(driver.scene, SetupScene)


@pytest.mark.parametrize(
    "size", [(960, 540), (1366, 768), pytest.param((2560, 1080), marks=pytest.mark.soak)]
)
def test_the_menus_text_fits(size):
    driver = Driver(size)
    driver.begin(contest(",".join(f"hard:{'W' * 13}{seat}" for seat in range(4))))
    driver.press("back")
    driver.click("How to play")
    assert isinstance(driver.scene, HowToPlayScene)
    driver.press("back", "back")
    driver.wait()
    driver.click("Done")
    for screen in ("New match", "Past matches"):
        driver.click(screen)
        driver.press("back")
    assert isinstance(driver.scene, TitleScene)
    assert not driver.cut_short


def test_a_seat_passes_to_the_ai_and_back_from_the_pause_menu():
    driver = Driver()
    played = driver.begin(contest("human,normal"))
    driver.wait()
    driver.press("back")
    for name in ("player 0", "player 0", "player 1", "player 1"):
        driver.click(name)
    driver.click("Carry on")
    driver.wait()
    assert played.match.question.seat == 1
    changes = [event for event in read_record(past_matches()[0]).events if isinstance(event, SeatChanged)]
    assert changes == [SeatChanged(0, "normal"), SeatChanged(1, "human")]


def test_a_match_left_in_mid_toss_is_continued_with_the_same_dice():
    driver = Driver()
    left = driver.begin(contest("human,normal"))
    driver.play(
        driver.answer_by_mouse,
        until=lambda: isinstance(driver.prompt, AimPrompt) and len(left.match.state.gits) > 2,
    )

    later = Driver()
    later.click("Continue")
    later.wait()
    assert later.scene.match.question == left.match.question
    assert later.scene.show.state == left.show.state
    later.play(later.answer_by_mouse)
    later.click("Done")
    assert "Continue" not in later.controls()
    assert len(past_matches()) == 1


def test_a_rematch_has_new_dice_and_the_tally_counts_both():
    driver, first = at_results()
    driver.click("Rematch")
    second = driver.scene
    driver.wait()
    assert isinstance(second, LiveScene)
    assert replace(second.setup, seed=first.setup.seed) == first.setup != second.setup
    winners = first.match.ending.winners + second.match.ending.winners
    assert driver.app.tally == {"Grug": winners.count(0), "Big Olga": winners.count(1)}


def test_a_dispute_shows_the_winning_toss_again_and_comes_back():
    driver, played = at_results()
    driver.click("Dispute!")
    dispute, before = driver.scene, len(driver.scene.playback.shown)
    assert isinstance(dispute, DisputeScene)
    driver.wait()
    again = dispute.playback.shown[before - 1 :]
    assert [event.git for event in again if isinstance(event, TossBegan)] == [
        played.match.state.longest_toss()
    ]
    assert [event.score for event in again if isinstance(event, TossScored)] == [
        max(played.match.ending.scores)
    ]
    assert sum(driver.app.tally.values()) == 1


def test_watching_it_again_comes_back_to_the_results():
    driver, _ = at_results()
    results = driver.scene
    driver.click("Watch it again")
    assert isinstance(driver.scene, ReplayScene)
    driver.wait(lambda: driver.scene.projector)
    driver.press("back")
    driver.click("Stop watching")
    assert driver.scene is results


def test_a_past_match_is_watched_without_rules_or_physics(monkeypatch):
    _, played = at_results()
    idle = replace(GAME, physics=None, decide=None, rules=replace(GAME.rules, step=None))
    monkeypatch.setitem(GAMES, GAME.name, idle)
    driver = Driver()
    driver.click("Past matches")
    driver.press("confirm")
    replay = driver.scene
    driver.wait()
    assert isinstance(replay, ReplayScene)
    assert isinstance(driver.scene, ResultsScene)
    assert replay.show.state == played.show.state
    assert replay.show.log == played.show.log
    assert not driver.app.tally


def test_a_bad_file_is_listed_with_its_fault_and_hides_nothing(home):
    at_results()
    (home / "matches" / "junk.jsonl").write_text("hello\n")
    driver = Driver()
    driver.click("Past matches")
    assert {path.name for path in past_matches()} <= set(driver.controls())
    driver.click("junk.jsonl")
    assert list(driver.app.notices) == ["junk.jsonl is not a Gobfest match record."]


def test_with_nowhere_to_save_the_game_says_so_and_plays_on(home):
    home.write_text("a file where the folder should be")
    driver, played = at_results()
    assert played.match.ending == finished(played.setup).ending
    assert (
        sum("the match is kept in" in notice and "Cannot save" in notice for notice in driver.app.notices)
        == 1
    )


def test_mute_is_one_key_and_is_remembered():
    driver = Driver()
    driver.press("m")
    assert driver.app.speaker.muted
    assert load_settings()[0].muted


def test_no_shadow_falls_out_of_a_backcloth():
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.surface.fill("white")
    draw_company(canvas, pygame.FRect(100, 100, 400, 200), ["ogre-1"], 0)
    assert pygame.transform.average_color(canvas.surface, (100, 304, 400, 30))[:3] == (255, 255, 255)


def test_picking_a_game_takes_the_title_off_the_festival():
    driver = Driver((320, 180))
    driver.draw()
    driver.scene.focus.name = "The Festival"
    driver.click("joustin")
    driver.press("confirm")
    assert driver.scene.setup.game_name == "joustin"
