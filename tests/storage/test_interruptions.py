"""Real processes that are killed, locked out of their folder or run side by side, and cut records."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pytest
from recorded import KEPT, carried_on, holds, played, record_text, setup_for

from game.engine.events import Chose
from game.match.match import Match
from game.storage.files import BadFile
from game.storage.recorder import Recorder, bring_spares_home, matches_folder
from game.storage.records import read_record
from game.storage.stars import StarsFile

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and POSIX signals")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def forked(work):
    """A real process that needs no time to start."""
    if child := os.fork():
        return child
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def has_succeeded(child):
    return os.waitpid(child, 0)[1] == 0


def kill_soon(work, seconds):
    """Returns how many times `work` had called what it is given."""
    ours, theirs = os.pipe()
    child = forked(lambda: work(lambda count=1: os.write(theirs, b"." * count)))
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as pipe:
        assert pipe.read(1)
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return len(pipe.read())


@posix_only
def test_a_killed_match_keeps_every_event_that_anybody_saw(tmp_path, effort):
    def play(tick):
        match = Match(setup_for(1))
        tick()
        Recorder(match, path)
        match.listeners.append(lambda events: tick(len(events)))
        match.play_ai()

    whole = played(1).events
    for seed in range(effort(40) * effort(10) // 2):
        path = tmp_path / f"{seed}.jsonl"
        seen = kill_soon(play, Random(seed).random() ** 2 / 25)
        if seen or path.exists():
            match, _ = carried_on(path)
            assert len(match.events) >= seen
            match.play_ai()
            assert match.events == whole
            assert holds(path, match)


@posix_only
@pytest.mark.soak
@pytest.mark.parametrize("seed", range(6))
def test_the_killed_command_leaves_a_match_that_ends_as_it_would_have(seed):
    flags = f"--headless --seed {seed} --players normal:Zoë,random --level quarry --variant obstacles"
    command = [sys.executable, "-m", "game", "play", "git-tossing", *flags.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=KEPT.parents[1]) as process:
        for _ in range(Random(seed).randrange(1, 30)):
            process.stdout.readline()
        process.kill()
    [path] = matches_folder().glob("*.jsonl")
    match, _ = carried_on(path)
    match.play_ai()
    assert match.events == played(seed, variants=("obstacles",)).events


@posix_only
def test_a_kill_never_tears_the_file_of_progress(effort):
    def solve(tick):
        file = StarsFile(pytest.fail)
        for number in range(10_000):
            file.change(lambda stars, number=number: stars.with_attempt(str(seed), str(number), 1))
            tick()

    for seed in range(effort(20)):
        more = kill_soon(solve, Random(seed).random() / 100)
        file = StarsFile(pytest.fail)
        file.refresh()
        assert len(file.kept.stars[str(seed)]) > more


@posix_only
def test_two_copies_at_once_lose_none_of_each_others_progress(home):
    def solve(game):
        file = StarsFile(pytest.fail)
        for number in range(15):
            file.change(lambda stars, number=number: stars.with_attempt(game, str(number), 1))

    home.mkdir()
    assert all(map(has_succeeded, [forked(lambda: solve("one")), forked(lambda: solve("other"))]))
    file = StarsFile(pytest.fail)
    file.refresh()
    assert [len(puzzles) for puzzles in file.kept.stars.values()] == [15, 15]


@posix_only
def test_two_copies_racing_through_one_match_each_keep_their_own(tmp_path, effort):
    def play(player):
        match = Match(record.setup)
        Recorder(match, path, record.started)
        match.change_seat(1, player)
        match.play_ai()

    for trial in range(effort(10)):
        path = tmp_path / f"{trial}.jsonl"
        path.write_text(record_text(Match(setup_for(1))), encoding="utf-8")
        record = read_record(path)
        children = [forked(lambda each=each: play(each)) for each in ("easy", "random")]
        assert all(map(has_succeeded, children))
        [other] = matches_folder().iterdir()
        records = [read_record(path), read_record(other)]
        assert sorted(each.events[0].player for each in records if each.ending) == ["easy", "random"]
        other.unlink()


@posix_only
def test_a_folder_that_turns_read_only_loses_nothing():
    def play():
        if os.getuid() == 0:
            os.setuid(65534)  # nothing is read-only to root
        with tempfile.TemporaryDirectory() as folder:
            os.environ["GOBFEST_HOME"] = folder
            recorder = Recorder(match)
            match.advance()
            recorder.path.chmod(0o444)
            Path(folder, "matches").chmod(0o555)
            match.play_ai()
            assert "permission denied. For now, the match is kept in" in recorder.take_news()[0]
            Path(folder, "matches").chmod(0o755)
            assert bring_spares_home()
            assert holds(recorder.path, played(1))

    match = Match(played(1).setup)
    read_record(KEPT / "unfinished.jsonl")  # another user may be unable to import what this needs
    assert has_succeeded(forked(play))


@pytest.mark.parametrize("kept", sorted(KEPT.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_record_cut_anywhere_loses_only_the_torn_event(kept, tmp_path, request):
    whole, path, events = kept.read_bytes(), tmp_path / "cut.jsonl", read_record(kept).events
    ends, rng = [place for place, byte in enumerate(whole) if byte == ord("\n")], Random(kept.stem)
    lines = range(len(ends) - 1)
    for line in lines if request.config.getoption("--soak") else rng.sample(lines[:60], 1):
        for cut in (ends[line], ends[line] + 1, rng.randrange(ends[line] + 2, ends[line + 1])):
            path.write_bytes(whole[:cut])
            assert read_record(path).events == events[:line]


@pytest.mark.soak
@pytest.mark.parametrize("kept", sorted(KEPT.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_cut_match_of_any_game_goes_on_to_the_same_end(kept, tmp_path):
    """Today's rules play the match first, since they may have been mended since the record was made."""
    whole, rng, path = Match(read_record(kept).setup), Random(1), tmp_path / "cut.jsonl"
    while not whole.ending:
        whole.answer(whole.question.sample(rng)) if whole.question else whole.advance()
    data = record_text(whole).encode()
    for cut in rng.sample(range(data.index(b"\n"), len(data)), 5):
        path.write_bytes(data[:cut])
        match, _ = carried_on(path)
        rest = whole.events[len(match.events) :]
        answers = (event.answer for event in rest if isinstance(event, Chose) and not event.automatic)
        while not match.ending:
            match.answer(next(answers)) if match.question else match.advance()
        assert path.read_bytes() == data


def test_a_cut_inside_a_character_spoils_no_name(tmp_path):
    path, whole = tmp_path / "cut.jsonl", (KEPT / "unfinished.jsonl").read_bytes()
    path.write_bytes(whole + '{"event":"chose","question":"é'.encode()[:-1])
    assert read_record(path) == read_record(KEPT / "unfinished.jsonl")
    for cut in (3, whole.index("ë".encode()) + 1):
        path.write_bytes(whole[:cut])
        with pytest.raises(BadFile, match="is damaged at line 1"):
            read_record(path)
