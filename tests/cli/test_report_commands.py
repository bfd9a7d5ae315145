"""`simulate`, `odds` and `check`."""

import itertools
import json

import pytest
from commands import FINISHED, HEADLESS, ROOT, UNFINISHED, gobfest

from game import __version__
from game.match.simulation import simulate
from game.storage.library import past_matches
from game.storage.records import read_record

SIMULATE = ("simulate", "git-tossing")
BOG = ROOT / "levels" / "git-tossing" / "bog.toml"


def test_the_version():
    assert gobfest("--version") == (0, f"gobfest {__version__}\n", "")


def test_a_simulation_counts_the_matches_that_play_would_give(home):
    players = ("--players", "easy,random,normal")
    result = gobfest(*SIMULATE, *players, "--seed", 10, "--matches", 6, "--json")
    assert (result.status, result.err, home.exists()) == (0, "", False)
    for seed in range(10, 16):
        gobfest(*HEADLESS, *players, "--seed", seed)
    winners = [read_record(path).ending.winners for path in past_matches()]
    totals = json.loads(result.out)
    assert set(totals) == {"matches", "wins", "draws", "actions", "seconds"}
    assert totals["wins"] == [winners.count((seat,)) for seat in range(3)]
    assert totals["matches"] == sum(totals["wins"]) + totals["draws"] == 6


def test_the_simulation_table_agrees_with_the_json():
    flags = (*SIMULATE, "--seed", 3, "--matches", 10)
    wins = json.loads(gobfest(*flags, "--json").out)["wins"][0]
    rows = [line.split() for line in gobfest(*flags).out.splitlines()]
    assert ["Grug", "(normal)", str(wins), f"{wins * 10}.0%"] in [row[:4] for row in rows]


def test_rotated_wins_are_counted_by_player_and_by_seat():
    flags = ("simulate", "joustin", "--entrants", "warboss,boy", "--seed", 3, "--matches", 20, "--json")
    plain, rotated = (json.loads(gobfest(*flags, *more).out) for more in ((), ("--rotate",)))
    assert "seat_wins" not in plain
    assert rotated["seat_wins"] == plain["wins"] == [20, 0] and rotated["wins"] == [10, 10]


def test_a_habit_is_played_and_a_wrong_one_is_refused():
    flags = (
        "simulate",
        "snotling-500",
        "--rules",
        "rowdy",
        "--seed",
        1,
        "--matches",
        2,
        "--rotate",
        "--players",
    )
    assert json.loads(gobfest(*flags, "easy,always-coast", "--json").out)["wins"] == [2, 0]
    assert "It has: always-coast" in gobfest(*flags, "easy,always-fly").refusal()


@pytest.mark.parametrize(
    ("flags", "chances"),
    [
        ("", (2 / 3, 5 / 54, 13 / 54)),
        ("--git dwarf --strength 4 --lands-on ground", (1 / 2, 1 / 12, 5 / 12)),
        ("--git gnoblar --strength 4 --lands-on rocks", (5 / 6, 5 / 108, 13 / 108)),
        ("--git gnoblar --strength 10 --lands-on git", (1 / 2, 5 / 36, 13 / 36)),
        ("--git dwarf --strength 1", (1 / 6, 5 / 36, 25 / 36)),
    ],
)
def test_the_odds_of_a_toss(flags, chances):
    said = json.loads(gobfest("odds", "toss", *flags.split(), "--json").out)
    assert said == dict(zip(("dies", "obeys", "dazed"), chances, strict=True))


def test_the_odds_table_has_exact_fractions():
    assert ["obeys", "9.26%", "5/54"] in [line.split() for line in gobfest("odds", "toss").out.splitlines()]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate git-tossing --players human,easy", "simulate takes AI seats only"),
        ("simulate git-tossing --matches 0", "--matches"),
        ("simulate git-tossing --jobs 0", "--jobs"),
        ("odds toss --strength 11", "--strength"),
        ("odds toss --git halfling", "halfling"),
        ("odds toss --lands-on pit", "--lands-on"),
        ("replay nowhere.jsonl --text", "nowhere.jsonl: cannot be read"),
        ("check", "FILE"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gets_one_message(command, cause):
    assert cause in gobfest(*command.split()).refusal()


def test_check_says_what_each_file_holds():
    result = gobfest("check", BOG, FINISHED, UNFINISHED)
    level, finished, unfinished = result.out.splitlines()
    assert (result.status, result.err) == (0, "")
    assert level.startswith(f"{BOG}: a level for Git Tossing: Gorger Bog (width: 28, depth: 20")
    assert finished.startswith(f"{FINISHED}: a record of Git Tossing on Old Quarry: Zoë (normal)")
    assert " wins. " in finished
    assert unfinished.endswith("Unfinished.")


def test_check_tells_levels_from_records_by_what_is_in_them(tmp_path):
    (tmp_path / "a.txt").write_bytes(BOG.read_bytes())
    (tmp_path / "b.txt").write_bytes(FINISHED.read_bytes())
    level, record = gobfest("check", tmp_path / "a.txt", tmp_path / "b.txt").out.splitlines()
    assert "a level for" in level
    assert "a record of" in record


def test_check_goes_on_past_bad_files(tmp_path):
    (tmp_path / "junk.jsonl").write_text("junk")
    (tmp_path / "junk.png").write_bytes(bytes(range(256)))
    bad = [tmp_path / "junk.jsonl", tmp_path / "junk.png", tmp_path / "missing.toml", tmp_path]
    result = gobfest("check", *bad, BOG)
    assert result.status == 1
    assert [line.split(": ")[0] for line in result.err.splitlines()] == [str(path) for path in bad]
    assert "not a Gobfest match record" in result.err
    assert "Gorger Bog" in result.out


def test_check_says_when_a_last_line_was_cut_short(tmp_path):
    cut = tmp_path / "cut.jsonl"
    cut.write_bytes(FINISHED.read_bytes()[:-5])
    assert "Unfinished. Its last line was cut short" in gobfest("check", cut).out
    assert "cut short" not in gobfest("check", FINISHED).out


def test_ctrl_c_prints_the_matches_played_so_far(monkeypatch):
    def interrupted(*arguments):
        yield from itertools.islice(simulate(*arguments), 3)
        raise KeyboardInterrupt

    whole = json.loads(gobfest(*SIMULATE, "--seed", 4, "--matches", 3, "--json").out)
    monkeypatch.setattr("game.match.simulation.simulate", interrupted)
    result = gobfest(*SIMULATE, "--seed", 4, "--matches", 500, "--json")
    assert result.status == 130
    assert "Stopped after 3 of 500 matches" in result.err
    assert json.loads(result.out) | {"seconds": 0} == whole | {"seconds": 0}
