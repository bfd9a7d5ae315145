import os
import shutil

from recorded import STARTED, played, record_text, setup_for

from game.match.match import Match
from game.storage.library import past_matches, unfinished_matches
from game.storage.recorder import Recorder, matches_folder
from game.storage.records import read_record


def recording(path=None):
    match = Match(setup_for(1))
    return match, Recorder(match, path)


def holds(path, match):
    return read_record(path).events == tuple(match.events)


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
