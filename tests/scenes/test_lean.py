"""What keeps the start quick, a still menu cheap and the memory level. tests/benchmarks has the figures."""

import gc
import shutil
import subprocess
import sys
import weakref
from pathlib import Path

import pygame
import pytest

from game.match.games import GAMES, PLAYABLE
from game.rules.throw_team_mate.pitch import Square, around
from game.scenes.attractions import ATTRACTIONS
from game.scenes.bills import BILLS, MINIGAME_BILLS
from game.scenes.cleaner import Cleaner
from game.scenes.manager import Scene, SceneManager
from game.scenes.pacing import REST_SECONDS, Pacer
from game.scenes.sideshows import SIDESHOWS
from game.stage import atelier, keeping
from game.stage.beds import Ambience
from game.stage.inputs import Press
from game.stage.shelf import Shelf, make_room_for
from game.stage.speaker import Speaker
from game.storage.library import glimpse_unfinished, matches_folder, unfinished_matches
from game.storage.settings import Settings

FINISHED = Path(__file__).parents[1] / "records" / "finished.jsonl"
TITLE = """
import sys, pygame, game.cli.failures, game.cli.windowed
from game.scenes.launch import SceneManager, Speaker, TitleScene, load_settings
app = SceneManager(Speaker.silent(), load_settings()[0])
app.loader.put_off()
TitleScene(app)
print(*sys.modules)
"""


class Menu(Scene):
    def draw(self, widgets):
        pass


class Field(Menu):
    played = 0

    def update(self, seconds):
        self.played += seconds

    def is_still(self):
        return False

    def ambience(self):
        return Ambience("joustin")


@pytest.fixture
def app():
    app = SceneManager(Speaker.silent(), Settings())
    app.push(Menu(app))
    return app


def frames_drawn(app, pacer, seconds):
    """At a frame a second."""
    drawn = 0
    for _ in range(seconds):
        drawn += pacer.should_draw()
        app.update(1)
    return drawn


def test_the_title_screen_loads_no_game():
    loaded = subprocess.run([sys.executable, "-c", TITLE], capture_output=True, text=True, check=True).stdout
    games = [f"game.rules.{name.replace('-', '_')}" for name in PLAYABLE]
    heavy = {*games, "game.ai", "game.commentary", "pymunk", "PIL", "rich", "typer", "markdown_it"}
    assert "game.scenes.title" in loaded.split() and not heavy & set(loaded.split())


def test_the_bills_agree_with_the_games():
    assert list(MINIGAME_BILLS) == list(GAMES)
    for name, game in PLAYABLE.items():
        bill = BILLS[name]
        assert (bill.title, bill.figure) == (game.title, ATTRACTIONS[name].figure(None, 0))
        assert bill.sideshows == tuple(SIDESHOWS.get(name, ()))


def test_a_glimpse_finds_the_match_that_can_be_continued():
    matches_folder().mkdir(parents=True)
    shutil.copy(FINISHED, matches_folder())
    for number, junk in enumerate((b"", b"[]", b'{"seats": 3}', b"\xff")):
        (matches_folder() / f"junk-{number}.jsonl").write_bytes(junk)
    assert glimpse_unfinished() is None
    (matches_folder() / "begun.jsonl").write_bytes(b"".join(FINISHED.read_bytes().splitlines(True)[:3]))
    path, record = next(unfinished_matches())
    assert glimpse_unfinished() == (path, record.setup.game_name, record.setup.names())


def test_a_menu_comes_to_rest_and_wakes_for_an_input_a_notice_or_the_window(app):
    pacer = Pacer(app)
    assert frames_drawn(app, pacer, 60) == REST_SECONDS
    pacer.notice([pygame.Event(pygame.JOYAXISMOTION)])
    assert not pacer.should_draw()
    app.give(Press("down"))
    assert frames_drawn(app, pacer, 60) == REST_SECONDS
    pacer.notice([pygame.Event(pygame.WINDOWEXPOSED)])
    assert frames_drawn(app, pacer, 60) == REST_SECONDS
    app.notify("News")
    assert frames_drawn(app, pacer, 60) > REST_SECONDS  # its going is drawn too


def test_a_match_never_rests_but_waits_undrawn_while_minimised(app):
    app.push(field := Field(app))
    pacer = Pacer(app)
    assert frames_drawn(app, pacer, 60) == 60
    pacer.notice([pygame.Event(pygame.WINDOWMINIMIZED)])
    app.update_unseen(5)
    assert not pacer.should_draw() and field.played == app.clock == 60
    pacer.notice([pygame.Event(pygame.WINDOWRESTORED)])
    assert pacer.should_draw()


def test_a_shelf_keeps_within_its_bytes():
    shelf, picture = Shelf(1), pygame.Surface((300, 300))
    for key in range(10):
        shelf.put(key, picture, picture)
    assert [key for key in range(10) if shelf.get(key)] == [8, 9]


def test_a_places_pictures_are_freed_when_it_is_left(app, monkeypatch):
    monkeypatch.setattr(keeping, "_emptiers", [])  # or later tests would paint everything again
    monkeypatch.setattr(gc, "collect", lambda: 0)
    paint = keeping.kept(maxsize=2)(lambda: pygame.Surface((1, 1)))
    app.push(Field(app))
    cleaner, picture = Cleaner(app), weakref.ref(paint())
    app.push(Menu(app))
    cleaner.tidy()
    assert picture() is not None
    app.return_to(app.scenes[0])
    cleaner.tidy()
    assert picture() is None


def test_every_shelf_grows_with_a_window_past_full_hd():
    usual = atelier._pictures.budget
    try:
        make_room_for((3840, 2160))
        assert atelier._pictures.budget == 4 * usual
    finally:
        make_room_for((960, 540))
    assert atelier._pictures.budget == usual


def test_the_games_load_without_what_only_the_rulebook_and_the_gifs_need():
    script = "import sys, game.scenes.doors; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "game.scenes.rulebook.pages" in loaded.split() and not {"PIL", "markdown_it"} & set(loaded.split())


def test_the_rules_workings_are_forgotten_when_a_place_is_left(app, monkeypatch):
    monkeypatch.setattr(keeping, "_emptiers", [])
    monkeypatch.setattr(gc, "collect", lambda: 0)
    app.push(Field(app))
    cleaner = Cleaner(app)
    around(Square(3, 3))
    cleaner.tidy()
    assert around.cache_info().currsize
    app.return_to(app.scenes[0])
    cleaner.tidy()
    assert not around.cache_info().currsize
