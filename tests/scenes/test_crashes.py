"""A crash keeps the player's work, writes a report, says where, and leaves a way on."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass

import pytest
from driver import GAME, Driver, contest
from unpainted import Pane, leave_unpainted

import game
from game import cli, folders
from game.match.thinker import Thinker, ThinkerCrashed
from game.scenes import launch
from game.scenes.crash import CrashScene, SafetyNet
from game.scenes.editor.scene import EditorScene
from game.scenes.live_scene import LiveScene
from game.scenes.pause import PauseScene
from game.scenes.title import TitleScene
from game.stage.window import Window
from game.storage import crashes, recorder
from game.storage.levels import read_written
from game.storage.library import past_matches
from game.storage.records import read_record


def topple(*_):
    raise ZeroDivisionError("a goblin fell over")


@pytest.fixture
def texts(monkeypatch):
    return leave_unpainted(monkeypatch)


@pytest.fixture
def driver(texts):
    driver = Driver()
    driver.surface, driver.net = Pane((960, 540)), SafetyNet(driver.app)
    return driver


@pytest.fixture
def nowhere(home, tmp_path, monkeypatch):
    """A file is in the way of every folder."""
    home.write_text("")
    monkeypatch.setattr(folders, "cache_home", lambda: home / "cache")
    monkeypatch.setattr(tempfile, "tempdir", str(home / "tmp"))
    yield
    recorder.catch_up_all()


def crash(driver):
    with pytest.raises(ZeroDivisionError) as caught:
        topple()
    last_word = driver.net.catch(caught.value)
    driver.app.update(1)
    return last_word


def said(driver, texts):
    texts.clear()
    driver.draw()
    assert not [text.words for text in texts if text.misfit()]
    return "\n".join(text.words for text in texts)


def mid_match(driver):
    scene = driver.begin(contest())
    driver.wait()
    driver.press("confirm")
    driver.wait()
    assert scene.match.events
    return scene


def test_the_match_is_kept_and_the_window_the_terminal_and_the_report_say_where(driver, texts, capsys):
    scene = mid_match(driver)
    crash(driver)
    (record,), (report,) = past_matches(), crashes.crashes_folder().iterdir()
    assert list(read_record(record).events) == scene.match.events
    for words in (said(driver, texts), capsys.readouterr().err):
        assert str(record) in words and str(report) in words
    for fact in (game.__version__, "Python 3.", "pygame-ce 2.", "in topple", "LiveScene", str(record)):
        assert fact in report.read_text("utf-8")


def test_the_match_carries_on_paused_and_a_second_crash_points_the_way_out(driver, texts):
    events = mid_match(driver).match.events
    crash(driver)
    driver.press("confirm")
    assert isinstance(driver.scene, PauseScene)
    assert driver.app.scenes[-2].match.events == events
    crash(driver)
    assert "same crash again" in said(driver, texts)
    driver.press("confirm")
    assert [type(scene) for scene in driver.app.scenes] == [TitleScene]
    assert len(past_matches()) == 1


def test_with_nowhere_to_write_the_report_is_on_the_terminal_and_the_match_in_memory(
    nowhere, driver, texts, capsys
):
    events = mid_match(driver).match.events
    crash(driver)
    assert "No report could be saved" in said(driver, texts)
    assert "in topple" in capsys.readouterr().err
    driver.click("Carry on")
    assert driver.app.scenes[-2].match.events == events


def test_a_report_goes_elsewhere_if_the_data_folder_is_blocked(home, tmp_path, monkeypatch):
    home.write_text("")
    monkeypatch.setattr(folders, "cache_home", lambda: tmp_path / "cache")
    assert crashes.report_crash(ValueError("\x1b[2J\udcff")).path.parent == tmp_path / "cache"


def test_only_the_newest_reports_are_kept():
    paths = [crashes.report_crash(ValueError(number)).path for number in range(crashes.MOST_KEPT + 2)]
    assert len(list(crashes.crashes_folder().iterdir())) == crashes.MOST_KEPT
    assert paths[-1].exists()


def editing(driver):
    driver.app.push(editor := EditorScene(driver.app, GAME, GAME.kit.blank()))
    editor.bench.retitle("First", "")
    return editor.bench


def test_unsaved_editing_becomes_a_new_file_and_the_old_one_stays(driver, texts):
    bench = editing(driver)
    old = bench.save(None)
    bench.retitle("First", "Second thoughts")
    crash(driver)
    assert [read_written(path)[1].blurb for path in (old, bench.path)] == ["", "Second thoughts"]
    assert str(bench.path) in said(driver, texts)
    driver.click("Back to the editor")
    assert driver.scene.bench.written == bench.written


def test_editing_that_cannot_be_saved_is_in_the_report_and_still_counts_as_unsaved(nowhere, driver, capsys):
    bench = editing(driver)
    crash(driver)
    assert '"First"' in capsys.readouterr().err
    driver.click("Back to the editor")
    assert driver.scene.bench.written == bench.written and driver.scene.bench.is_unsaved


def test_the_real_loop_survives_a_crash_and_stops_if_the_crash_screen_crashes_too(texts, monkeypatch):
    boxes = []
    monkeypatch.setattr(Window, "apologise", lambda _, words: boxes.append(words))
    monkeypatch.setattr(LiveScene, "update", topple)
    monkeypatch.setattr(CrashScene, "update", topple)
    with pytest.raises(SystemExit, match="1"):
        launch.open_match(contest(), None)
    assert "Something fell off" in [text.words for text in texts]
    assert str(past_matches()[0]) in boxes[0]


def test_a_command_that_crashes_leaves_a_report(monkeypatch, capsys):
    monkeypatch.setattr("game.cli.play._play_headless", topple)
    with pytest.raises(SystemExit, match="1"):
        cli.main(["play", "joustin", "--headless"])
    assert str(next(crashes.crashes_folder().iterdir())) in capsys.readouterr().err


@dataclass
class Sum:
    divisor: int

    def make(self):
        return 12 // self.divisor


def test_a_crash_in_the_ai_worker_reaches_the_window_with_its_traceback_and_the_worker_lives():
    thinker = Thinker()
    thinker.start()
    try:
        assert thinker._pipe.poll(60) and thinker.has_worker()
        with pytest.raises(ThinkerCrashed, match=r"(?s)ZeroDivisionError.*in make"):
            while True:
                thinker.think(Sum(0))
                assert thinker._pipe.poll(60)
        while not (thought := thinker.think(Sum(4))):
            assert thinker._pipe.poll(60)
        assert thought.answer == 3 and thinker.has_worker()
    finally:
        thinker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_fault_in_c_code_is_reported_at_the_next_start(home, monkeypatch):
    script = """
import os, resource, signal
from game.storage.crashes import watching_for_faults
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
with watching_for_faults():
    os.kill(os.getpid(), signal.SIGSEGV)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode
    monkeypatch.setattr(folders, "cache_home", lambda: home / "cache")
    assert "crashed last time" in crashes.report_faults()
    assert "Segmentation fault" in next(crashes.crashes_folder().iterdir()).read_text("utf-8")
    assert crashes.report_faults() is None
