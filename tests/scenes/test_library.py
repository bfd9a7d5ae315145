"""The wall of posters, by mouse and by keys, and records dropped on the window."""

import json
import shutil
import time
from pathlib import Path

import pygame
import pytest
from driver import Driver, contest

from game.match.ladder import Ladder
from game.scenes.ladder.joust import LadderJoust
from game.scenes.library import thumbnails
from game.scenes.library.drops import DroppedScene
from game.scenes.live_scene import LiveScene
from game.scenes.past_matches import PastMatchesScene
from game.scenes.pause import PauseScene
from game.scenes.replay_scene import ReplayScene
from game.stage.inputs import Press, Typed
from game.storage.bin import bin_folder
from game.storage.ladder import LadderFile
from game.storage.library import past_matches, stamps
from game.storage.recorder import matches_folder

KEPT = Path(__file__).parents[1] / "records"


def shelve(name, kept="joustin", day=1, first_player=None):
    header, rest = (KEPT / f"{kept}.jsonl").read_text(encoding="utf-8").split("\n", 1)
    keys = json.loads(header) | {"started": f"2026-03-{day:02}T12:00:00+00:00"}
    keys["seats"][0]["name"] = first_player or keys["seats"][0]["name"]
    matches_folder().mkdir(parents=True, exist_ok=True)
    (matches_folder() / name).write_text(f"{json.dumps(keys)}\n{rest}", encoding="utf-8")
    return matches_folder() / name


def library(driver=None):
    driver = driver or Driver()
    driver.app.push(PastMatchesScene(driver.app))
    driver.wait(lambda: not driver.scene.catalogue.is_busy())
    return driver


@pytest.fixture
def driver():
    shelve("a.jsonl", day=3, first_player="René Q")
    shelve("z.JSONL", "unfinished", day=2)
    shelve("m.jsonl", "finished", day=1)
    return library()


def shown(driver):
    return "".join(entry.name[0] for entry in driver.scene.shown)


def drop(driver, *paths):
    for path in paths:
        driver.app.give(driver.app.devices.read(pygame.Event(pygame.DROPFILE, file=str(path)), 1))
    driver.app.update(0.01)


def test_posters_go_by_date_played_and_the_filters_add_up(driver):
    assert shown(driver) == "azm"
    driver.click("game")
    assert shown(driver) == "zm"
    driver.click("is_finished")
    assert shown(driver) == "m"
    driver.click("Star m.jsonl")
    driver.scene.show_all()
    driver.click("Favourites")
    assert shown(driver) == "m"


def test_typed_words_find_players_places_and_titles(driver):
    driver.press("right", "r")
    driver.type("The Big One")
    driver.press("confirm")
    place = driver.scene.shown[0].bill.place
    for words, found in (("q RENE", "a"), (place, "a"), ("big one", "z"), ("big nothing", "")):
        driver.press("s")
        driver.type(words)
        assert shown(driver) == found
        driver.press("back")
        assert shown(driver) == "azm"


@pytest.mark.parametrize("words", ["", "nothing like it"])
def test_leaving_the_search_gives_the_letter_keys_back_to_the_posters(driver, words):
    driver.press("s")
    driver.type(words)
    driver.press("back")
    driver.draw()
    driver.app.give(Press("f", types=True))
    driver.app.update(0.01)
    assert driver.scene.labels().favourites == ("a.jsonl",)


def test_a_click_on_a_poster_s_button_takes_the_keys_from_the_search(driver):
    driver.press("s")
    driver.click("Star m.jsonl")
    assert driver.scene.focus.name == "m.jsonl"


def test_the_key_that_opens_a_field_is_not_typed_into_it(driver):
    for key in "rs":
        driver.draw()
        driver.app.give(Press(key, types=True))
        driver.app.give(Typed(key))
        driver.frame()
        driver.frame()
        driver.press("confirm")
        assert (driver.scene.sieve.text, driver.scene.labels().titles) == ("", {})


def test_the_mouse_alone_can_give_a_title_and_the_record_is_untouched(driver):
    before = {path: path.read_bytes() for path in past_matches()}
    for name in ("Rename a.jsonl", "Suggest one", "Save"):
        driver.click(name)
    assert library().scene.labels().title("a.jsonl").startswith("The Rumble at ")
    assert {path: path.read_bytes() for path in past_matches()} == before


def test_deletions_are_undone_in_turn_and_the_bin_outlasts_the_window(driver):
    driver.press("f", "delete", "delete", "delete")
    assert not past_matches()
    driver.press("u", "u")
    assert shown(driver) == "zm"
    later = library()
    later.press("b")
    assert shown(later) == "a"
    later.press("u", "back")
    assert shown(later) == "azm"
    assert later.scene.labels().favourites == ("a.jsonl",)
    assert not list(bin_folder().iterdir())


def test_a_double_click_deletes_one_match(driver):
    driver.click("Delete a.jsonl")
    driver.click("Delete z.JSONL")
    assert shown(driver) == "zm"


def test_an_unfinished_match_is_watched_or_continued(driver):
    for key, kind in (("w", ReplayScene), ("c", LiveScene)):
        driver.scene.seek("z.JSONL")
        driver.press(key)
        assert type(driver.scene) is kind
        driver.app.pop()


def test_the_keys_reach_every_page():
    for day in range(1, 19):
        shelve(f"{day}.jsonl", day=day)
    driver = library()
    for key, page, day in (("less", 1, 10), ("left", 0, 11), ("end", 2, 1), ("more", 1, 9), ("home", 0, 18)):
        driver.press(key)
        assert (driver.scene.page, driver.scene.focus.name) == (page, f"{day}.jsonl")


def test_the_ladders_open_challenge_cannot_be_deleted():
    driver, file = Driver(), LadderFile(pytest.fail)
    file.change(lambda _: Ladder().joined_by("Zed").challenged_by("Zed", 5))
    LadderJoust.for_challenge(driver.app, file)
    library(driver).press("delete")
    assert file.challenge_record()
    assert "open challenge" in next(iter(driver.app.notices))


def damaged(path):
    lines = path.read_text(encoding="utf-8").split("\n")
    path.write_text("\n".join([*lines[:5], "oops", *lines[6:]]), encoding="utf-8")


def is_a_picture(surface):
    return len({tuple(surface.get_at((x, 150))) for x in range(surface.width)}) > 50


def test_a_painted_picture_is_kept_until_its_record_changes():
    path = shelve("a.jsonl", "unfinished")
    [stamp] = stamps([str(path)])
    thumbnails.develop(stamp)
    assert is_a_picture(library().scene.thumbnails.get(stamp))
    damaged(path)
    driver = library()
    assert driver.scene.thumbnails.get(driver.scene.shown[0].stamp) is None
    driver.press("confirm")
    assert driver.scene.shown[0].fault.startswith("is damaged at line 6")
    driver.press("delete")
    assert not past_matches()


@pytest.mark.soak
def test_the_worker_paints_pictures_and_finds_damage_in_the_middle_of_a_record():
    [stamp] = stamps([str(shelve("good.jsonl", day=1))])
    damaged(shelve("bad.jsonl", day=2))
    driver = Driver()
    driver.app.may_start_workers = True
    scene = library(driver).scene
    driver.wait(lambda: time.sleep(0.005) or scene.thumbnails.get(stamp))
    assert is_a_picture(scene.thumbnails.get(stamp))
    assert scene.shown[0].fault.startswith("is damaged at line 6")
    driver.press("back")


def test_a_record_dropped_on_a_live_match_is_watched_and_nothing_is_lost(tmp_path):
    driver = Driver()
    live = driver.begin(contest())
    driver.wait()
    dropped = Path(shutil.copy(KEPT / "unfinished.jsonl", tmp_path))
    before = (list(live.match.events), live.prompt, dropped.stat().st_mtime_ns)
    drop(driver, dropped)
    assert isinstance(driver.scene, ReplayScene)
    driver.app.update(1)
    driver.app.pop()
    assert isinstance(driver.scene, PauseScene)
    driver.app.pop()
    assert driver.scene is live
    assert (list(live.match.events), live.prompt, dropped.stat().st_mtime_ns) == before


def test_each_bad_thing_dropped_gets_its_message(tmp_path):
    driver = Driver()
    (tmp_path / "photos").mkdir()
    (tmp_path / "note.txt").write_text("hello\n")
    drop(driver, tmp_path / "photos", tmp_path / "note.txt")
    assert len(driver.app.scenes) == 1
    assert [text[:17] for text in driver.app.notices] == ["photos is a folde", "note.txt is not a"]


def test_of_several_dropped_the_first_plays_and_the_rest_wait_behind_it():
    driver = Driver()
    drop(driver, KEPT / "joustin.jsonl", KEPT / "unfinished.jsonl")
    assert driver.scene.setup.game_name == "joustin"
    driver.app.pop()
    assert isinstance(driver.scene, DroppedScene)
    assert sorted(shown(driver)) == ["j", "u"]
    assert not [name for name in driver.controls() if name.startswith(("Continue", "Delete"))]
