"""The Share board, by mouse and by keyboard."""

import errno
import multiprocessing
import os
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest
from driver import Driver

from game.scenes import file_manager
from game.scenes.sharing import outbox, scene
from game.scenes.sharing.scene import ShareScene
from game.scenes.sharing.studio import Print
from game.storage.records import read_record

FINISHED = Path(__file__).parents[1] / "records" / "finished.jsonl"
RECORD = read_record(FINISHED)


def board(path=FINISHED, stretch=None, events=RECORD.events):
    driver = Driver()
    driver.app.scenes[:] = [ShareScene(driver.app, RECORD.setup, events, path, stretch)]
    return driver


def shared():
    return sorted(outbox.folder().glob("*")) + sorted(outbox.folder().glob(".*"))


@pytest.fixture
def studio(monkeypatch):
    kind = Mock(return_value=Mock(share_done=0.5, preview=None, **{"poll.return_value": None}))
    monkeypatch.setattr(scene, "Studio", kind)
    return kind


@pytest.fixture
def popen(monkeypatch):
    kind = Mock(return_value=Mock(**{"poll.return_value": 0}))
    monkeypatch.setattr(file_manager.subprocess, "Popen", kind)
    return kind


def test_copies_are_the_same_bytes_and_never_overwrite(home):
    driver = board()
    driver.click("Save a copy")
    first = driver.scene.saved
    assert first == home / "shared" / "Git Tossing - Zoë v Big Olga v Old Mungo.jsonl"
    first.write_text("mine")
    driver.press("next", "next", "next", "next", "confirm")
    assert first.read_text() == "mine"
    assert driver.scene.saved.read_bytes() == FINISHED.read_bytes()
    assert len(shared()) == 2
    assert not driver.cut_short


@pytest.mark.parametrize(
    "path", [None, FINISHED.with_name("gone.jsonl"), FINISHED.with_name("joustin.jsonl")]
)
def test_a_match_without_its_file_is_written_afresh(path):
    sharing = board(path).scene
    sharing.save_copy()
    copy = read_record(sharing.saved)
    assert (copy.setup, copy.events) == (RECORD.setup, RECORD.events)


def test_files_go_to_downloads_unless_the_home_is_moved(monkeypatch, tmp_path):
    monkeypatch.delenv("GOBFEST_HOME")
    monkeypatch.setattr(outbox.platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    assert outbox.save("a.gif", b"GIF") == tmp_path / "Downloads" / "a.gif"


def test_a_full_disk_gives_one_message_and_leaves_nothing(monkeypatch):
    def fill(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    sharing = board().scene
    monkeypatch.setattr(os, "fsync", fill)
    sharing.save_copy()
    assert sharing.message == f"Cannot write to {outbox.folder()}: no space left on device."
    assert (shared(), sharing.saved) == ([], None)


def test_an_unwritable_folder_is_found_before_any_filming(studio, home):
    home.mkdir()
    (home / "shared").touch()
    sharing = board().scene
    sharing.film_highlights()
    assert "a file is in the way" in sharing.message
    studio.assert_not_called()


@pytest.mark.parametrize(
    ("platform", "command"),
    [
        ("linux", ["xdg-open", FINISHED.parent]),
        ("darwin", ["open", "-R", FINISHED]),
        ("win32", ["explorer", "/select,", FINISHED]),
    ],
)
def test_each_system_is_asked_in_its_own_way_and_with_no_shell(popen, monkeypatch, platform, command):
    sharing = board().scene
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        popen.return_value.poll.return_value = int(platform == "win32")
        sharing.show_record()
        sharing.update(0)
    assert popen.call_args.args == (list(map(str, command)),)
    assert "shell" not in popen.call_args.kwargs
    assert sharing.heading == "Opening the folder"


@pytest.mark.parametrize(
    "trouble", [{"side_effect": FileNotFoundError}, {"return_value.poll.return_value": 3}]
)
def test_with_no_file_manager_the_path_is_given(popen, trouble):
    popen.configure_mock(**trouble)
    sharing = board().scene
    sharing.show_record()
    sharing.update(0)
    assert (sharing.heading, sharing.message) == ("No file manager would open", f"The file is {FINISHED}")


def test_with_no_stretch_it_says_how_to_choose_one(studio):
    sharing = board().scene
    sharing.film_stretch()
    assert "press I" in sharing.message
    studio.assert_not_called()


def test_a_gif_by_keyboard_is_saved_and_can_be_shown(studio, popen):
    driver = board(stretch=range(3, 9))
    driver.press("confirm")
    assert studio.call_args.args[2] == range(3, 9)
    assert list(driver.controls()) == ["Cancel"]
    studio.return_value.poll.return_value = Print(b"GIF89a", "1.0 seconds, 0.1 MB.")
    driver.frame(1)
    assert [path.read_bytes() for path in shared()] == [b"GIF89a"]
    assert str(outbox.folder()) in driver.scene.message
    driver.press("confirm")
    popen.assert_called_once()
    assert not driver.cut_short


def test_a_worker_that_dies_is_reported(studio):
    studio.return_value.poll.side_effect = EOFError
    sharing = board().scene
    sharing.film_highlights()
    sharing.update(0)
    assert (sharing.heading, shared()) == ("The GIF could not be made", [])


def test_cancelling_stops_the_worker_and_leaves_no_file():
    others = set(multiprocessing.active_children())
    sharing = board().scene
    sharing.film_highlights()
    (worker,) = set(multiprocessing.active_children()) - others
    sharing.go_back()
    assert not worker.is_alive()
    assert (sharing.heading, shared(), sharing.app.scenes) == ("Cancelled", [], [sharing])


@pytest.mark.soak
def test_a_real_worker_makes_a_gif():
    sharing = board(stretch=range(1), events=RECORD.events[:1]).scene
    sharing.film_stretch()
    while sharing.heading == "Making the GIF":
        sharing.update(0)
        time.sleep(0.02)
    assert sharing.saved.read_bytes().startswith(b"GIF89a")
