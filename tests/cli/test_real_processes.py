"""What only a real process shows: signals, pipes, encodings, workers and imports."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest
from commands import FINISHED, HEADLESS, finish, gobfest, start

from game.match.match import Match
from game.storage.library import past_matches, unfinished_matches
from game.storage.recorder import Recorder
from game.storage.records import read_record

LONG_MATCH = (*HEADLESS, "--seed", 1, "--players", "easy,easy,easy,easy", "--variant", "series=5")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def long_match_under_way():
    """It cannot finish, since it has more to say than its unread pipe holds."""
    process = start(*LONG_MATCH, bufsize=0, pipesize=4096)
    for _ in range(40):
        assert process.stdout.readline()
    return process


def test_a_killed_match_is_continued_with_the_same_dice():
    process = long_match_under_way()
    process.kill()
    finish(process)
    [(path, _)] = unfinished_matches()
    record = read_record(path)
    assert len(record.events) > 20
    match = Match(record.setup, record.events)
    Recorder(match, path, record.started)
    match.play_ai()
    assert gobfest("replay", path, "--text") == gobfest(*LONG_MATCH)


@posix_only
def test_ctrl_c_stops_quietly_and_leaves_a_match_to_continue():
    # A test run started in the background ignores Ctrl-C, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = long_match_under_way()
    signal.signal(signal.SIGINT, before)
    process.send_signal(signal.SIGINT)
    result = finish(process)
    assert (result.status, result.err) == (130, "")
    assert len(list(unfinished_matches())) == 1


@posix_only
def test_a_closed_pipe_is_quiet_and_the_record_is_still_whole():
    with long_match_under_way() as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert read_record(past_matches()[0]).ending


@posix_only
@pytest.mark.parametrize("command", [("replay", FINISHED, "--text"), ("odds", "toss")])
def test_a_pipe_that_nobody_reads_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = finish(start(*command, stdout=writer))
    os.close(writer)
    assert (result.status, result.err) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_under_stdout_gets_one_message():
    with Path("/dev/full").open("wb") as full:
        result = finish(start("--version", stdout=full))
    assert result.err.splitlines() == [result.refusal()]
    assert "no space left" in result.err


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Zoe"), ("cp1252", "Zoë")])
def test_characters_that_stdout_lacks_get_stand_ins(encoding, name):
    result = finish(start("replay", FINISHED, "--text", env={"PYTHONIOENCODING": encoding}), encoding)
    assert (result.status, result.err) == (0, "")
    assert f"{name} to toss." in result.out
    assert " -> " in result.out


def test_workers_give_the_same_totals_as_one_process():
    flags = ("simulate", "git-tossing", "--players", "easy,random", "--seed", 5, "--matches", 60, "--json")
    shared, alone = finish(start(*flags, "--jobs", 2)), gobfest(*flags)
    assert shared.err == ""
    assert json.loads(shared.out) | {"seconds": 0} == json.loads(alone.out) | {"seconds": 0}


def test_a_text_command_does_not_load_pygame():
    imports = finish(start(*HEADLESS, env={"PYTHONPROFILEIMPORTTIME": "1"})).err
    assert "game.cli.play" in imports
    assert "pygame" not in imports
