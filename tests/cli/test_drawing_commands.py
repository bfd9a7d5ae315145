"""What the commands that draw hand to the scenes, which are stood in for here."""

import sys
from unittest.mock import Mock

import pytest
from commands import FINISHED, gobfest

from game.stage.window import NoDisplay
from game.storage.records import read_record


@pytest.fixture(autouse=True)
def scenes(monkeypatch):
    stand_in = Mock()
    for name in ("launch", "snapshot"):
        monkeypatch.setitem(sys.modules, f"game.scenes.{name}", stand_in)
    return stand_in


def test_no_arguments_open_the_title_screen(scenes):
    assert gobfest() == (0, "", "")
    scenes.open_title.assert_called_once_with()


def test_play_seats_a_human_against_a_normal_ai_and_leaves_the_save_file_to_be_made(scenes, tmp_path):
    assert gobfest("play", "git-tossing", "--save", tmp_path / "new.jsonl").status == 0
    setup, save = scenes.open_match.call_args.args
    assert [seat.player for seat in setup.seats] == ["human", "normal"]
    assert save == tmp_path / "new.jsonl"
    assert not save.exists()


def test_replay_opens_the_record(scenes):
    assert gobfest("replay", FINISHED).status == 0
    scenes.open_replay.assert_called_once_with(read_record(FINISHED), FINISHED)


@pytest.mark.parametrize(
    ("command", "advice"),
    [([], "--headless"), (["play", "git-tossing"], "--headless"), (["replay", FINISHED], "--text")],
)
def test_with_no_display_the_cause_comes_with_advice(scenes, command, advice):
    for opener in (scenes.open_title, scenes.open_match, scenes.open_replay):
        opener.side_effect = NoDisplay("There is no display.")
    said = gobfest(*command).refusal()
    assert said.startswith("Error: There is no display. ")
    assert advice in said


@pytest.mark.parametrize(
    ("flags", "at", "size"),
    [("", 1, (1280, 720)), ("--at 0 --size 320x180", 0, (320, 180)), ("--size 7680X4320", 1, (7680, 4320))],
)
def test_export_passes_on_the_moment_and_the_size(scenes, tmp_path, flags, at, size):
    assert gobfest("export", FINISHED, tmp_path / "end.PNG", *flags.split()).status == 0
    scenes.save_picture.assert_called_once_with(read_record(FINISHED), tmp_path / "end.PNG", at, size)


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.jpg", "", "must end in .png or .gif"),
        ("no/a.png", "", "there is no folder"),
        ("a.png", "--at 1.5", "--at is a number from 0"),
        ("a.png", "--at nan", "--at is a number from 0"),
        ("a.png", "--size big", "as in 1280x720"),
        ("a.png", "--size 319x180", "from 320x180 to 7680x4320"),
        ("a.png", "--size 1280x4321", "from 320x180 to 7680x4320"),
    ],
)
def test_a_bad_export_is_refused_before_drawing(scenes, tmp_path, name, flags, cause):
    assert cause in gobfest("export", FINISHED, tmp_path / name, *flags.split()).refusal()
    scenes.save_picture.assert_not_called()


def test_a_picture_that_cannot_be_written_is_named(scenes, tmp_path):
    scenes.save_picture.side_effect = PermissionError(13, "Permission denied")
    said = gobfest("export", FINISHED, tmp_path / "a.png").refusal()
    assert said == f"Error: Cannot write {tmp_path / 'a.png'}: permission denied."
