import errno
import os
import shutil
import tempfile

import pytest
from recorded import STARTED, carried_on, holds, played, record_text, setup_for

from game import folders
from game.match.match import Match
from game.storage import recorder as recording_module
from game.storage.library import past_matches, unfinished_matches
from game.storage.recorder import Recorder, bring_spares_home, catch_up_all, matches_folder
from game.storage.records import read_record
from game.storage.spares import spares


@pytest.fixture(autouse=True)
def no_earlier_trouble(monkeypatch):
    monkeypatch.setattr(recording_module, "_behind", set())


def recording(path=None):
    match = Match(setup_for(1))
    return match, Recorder(match, path)


def test_events_are_on_disk_as_soon_as_they_happen():
    match, recorder = recording()
    assert read_record(recorder.path).setup == match.setup
    assert match.advance()
    assert holds(recorder.path, match)
    match.change_seat(1, "human")
    assert holds(recorder.path, match)
    assert list(matches_folder().iterdir()) == [recorder.path]


def test_matches_begun_in_the_same_second_get_a_file_each():
    paths = {recording()[1].path for _ in range(4)}
    assert len(paths) == len(past_matches()) == 4


def test_an_existing_file_is_never_overwritten(tmp_path):
    path = tmp_path / "precious.jsonl"
    path.write_text("mine")
    match, recorder = recording(path)
    match.play_ai()
    assert path.read_text() == "mine"
    assert recorder.trouble == f"Cannot save to {path}: a file is in the way."


def test_play_goes_on_without_a_folder_and_is_saved_whole_once_there_is_one(home):
    home.write_text("in the way")
    match, recorder = recording()
    assert match.advance()
    assert recorder.trouble.startswith(f"Cannot save to {matches_folder()}: ")
    home.unlink()
    match.play_ai()
    assert recorder.trouble is None
    assert holds(recorder.path, played(1))


def test_a_folder_that_goes_and_comes_back_ends_with_one_whole_record(tmp_path, home):
    folder, away = tmp_path / "stick", tmp_path / "away"
    folder.mkdir()
    match, recorder = recording(folder / "match.jsonl")
    folder.rename(away)
    match.advance()
    assert "Cannot save" in recorder.trouble
    away.rename(folder)
    match.play_ai()
    assert recorder.trouble is None
    assert holds(folder / "match.jsonl", played(1))
    assert not home.exists()


def test_a_data_folder_deleted_during_play_is_made_again(home):
    match, _ = recording()
    match.advance()
    shutil.rmtree(home)
    match.play_ai()
    [path] = past_matches()
    assert holds(path, played(1))


def test_two_windows_continuing_one_match_do_not_mix_their_events(tmp_path):
    path = tmp_path / "match.jsonl"
    path.write_text(record_text(Match(setup_for(1))), encoding="utf-8")
    first, second = Match(setup_for(1)), Match(setup_for(1))
    recorders = [Recorder(match, path, STARTED) for match in (first, second)]
    first.advance()
    second.change_seat(0, "easy")
    second.play_ai()
    first.play_ai()
    assert recorders[0].path == path != recorders[1].path
    assert holds(path, first)
    assert holds(recorders[1].path, second)
    assert recorders[0].take_news() == []
    [news] = recorders[1].take_news()
    assert "another window" in news
    assert recorders[1].path.name in news
    assert recorders[1].take_news() == []


def test_continuing_from_an_old_reading_keeps_what_was_played_since():
    first, recorder = recording()
    stale = read_record(recorder.path)
    first.advance()
    second = Match(stale.setup, stale.events)
    assert Recorder(second, recorder.path, stale.started).path != recorder.path
    assert holds(recorder.path, first)


def test_catching_up_keeps_what_another_window_played_meanwhile(tmp_path, home):
    first, recorder = recording()
    path = recorder.path
    home.rename(tmp_path / "away")
    home.write_text("in the way")
    first.change_seat(0, "easy")
    home.unlink()
    (tmp_path / "away").rename(home)
    second, _ = carried_on(path)
    second.advance()
    first.advance()
    assert holds(path, second)
    assert holds(recorder.path, first)


def test_a_match_with_no_folder_is_kept_elsewhere_and_comes_home_at_the_next_start(home):
    home.write_text("in the way")
    match, recorder = recording()
    match.play_ai()
    assert holds(recorder.spare, match)
    [news] = recorder.take_news()
    assert str(matches_folder()) in news
    assert str(recorder.spare) in news
    assert bring_spares_home() is None
    home.unlink()
    assert "now among the past matches" in bring_spares_home()
    [path] = past_matches()
    assert holds(path, match)
    assert not recorder.spare.parent.exists()


def test_a_spare_that_comes_home_takes_the_place_of_its_own_beginning(tmp_path, home):
    match, recorder = recording()
    home.rename(tmp_path / "away")
    home.write_text("in the way")
    match.advance()
    home.unlink()
    (tmp_path / "away").rename(home)
    assert bring_spares_home()
    assert past_matches() == [recorder.path]
    assert holds(recorder.path, match)


def test_the_spare_goes_once_the_record_has_caught_up(home):
    home.write_text("in the way")
    match, recorder = recording()
    assert spares() == [recorder.spare]
    home.unlink()
    match.advance()
    assert spares() == []
    assert recorder.take_news()[-1] == f"The whole match is now saved in {recorder.path}."


def test_a_match_that_ended_with_nowhere_to_go_is_saved_as_the_game_closes(home, monkeypatch):
    home.write_text("in the way")
    monkeypatch.setattr(folders, "cache_home", lambda: home / "cache")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    match, recorder = recording()
    match.play_ai()
    assert not recorder.is_kept
    assert "not being saved" in recorder.take_news()[0]
    home.unlink()
    assert "now saved" in catch_up_all()[0]
    assert holds(recorder.path, match)


def test_a_disk_that_fills_in_mid_line_leaves_a_record_that_opens_and_catches_up():
    resource = pytest.importorskip("resource")
    match, recorder = recording()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (3000, limits[1]))
    try:
        match.play_ai()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert recorder.path.read_bytes()[-1:] != b"\n"
    events = read_record(recorder.path).events
    assert 0 < len(events) < len(match.events)
    assert list(events) == match.events[: len(events)]
    assert len(recorder.take_news()) == 1
    recorder.catch_up()
    assert list(matches_folder().iterdir()) == [recorder.path]
    assert holds(recorder.path, match)


def test_no_record_has_a_name_before_it_has_a_header(monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(list(matches_folder().glob("*.jsonl"))))
    recording()
    assert seen == [[]]


def test_a_disk_without_links_still_gives_each_match_its_own_file(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    assert {recording()[1].path for _ in range(3)} == set(matches_folder().iterdir())
    assert len(past_matches()) == 3


def test_only_old_drafts_are_swept_up():
    matches_folder().mkdir(parents=True)
    for name in (".old.jsonl.12", "..old.jsonl.12.12", ".fresh.jsonl.13", ".notes", "old.jsonl.1"):
        (matches_folder() / name).touch()
        if "fresh" not in name:
            os.utime(matches_folder() / name, (10**9, 10**9))
    bring_spares_home()
    assert {path.name for path in matches_folder().iterdir()} == {".fresh.jsonl.13", ".notes", "old.jsonl.1"}


def test_the_library_lists_the_last_played_first_and_offers_only_what_can_be_continued():
    assert past_matches() == []
    whole = record_text(played(1))
    texts = {"old": whole[:3000], "done": whole, "junk": "junk", "new": whole[:2000]}
    matches_folder().mkdir(parents=True)
    for age, (name, text) in enumerate(texts.items()):
        path = matches_folder() / f"{name}.jsonl"
        path.write_text(text, encoding="utf-8")
        os.utime(path, (10**9 + age * 10,) * 2)
    assert [path.stem for path in past_matches()] == ["new", "junk", "done", "old"]
    assert [path.stem for path, _ in unfinished_matches()] == ["new", "old"]
