import json
from pathlib import Path

import pytest
from recorded import STARTED, commentary, played, record_text

from game.match.match import Match
from game.rules.dogs import DOG_EVENTS
from game.storage.files import BadFile
from game.storage.recorder import Recorder
from game.storage.records import Record, read_record, skim_record

KEPT = Path(__file__).parents[1] / "records"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


def cause_of_refusal(path, text):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        read_record(path)
    assert str(caught.value).startswith(f"{path}: ")
    return caught.value.cause


def continued(path):
    record = read_record(path)
    match = Match(record.setup, record.events)
    Recorder(match, path, record.started)
    match.play_ai()
    return match


def test_every_kind_of_event_is_read_back_as_it_was_written(path):
    unseen = set(played(0).setup.game.rules.events) - set(DOG_EVENTS)
    for seed in range(100):
        variants = ("obstacles", "dwarfs", "honest-guess", "series")[: seed % 4 + 1] + ("rowdy",) * (
            seed % 3 == 1
        )
        match = played(seed, players="random,easy,random,easy", variants=variants)
        path.write_text(record_text(match), encoding="utf-8")
        assert read_record(path) == Record(match.setup, STARTED, tuple(match.events))
        unseen -= set(map(type, match.events))
        if not unseen:
            break
    assert not unseen


def test_a_record_cut_at_or_within_any_line_is_continued_to_the_same_match(path):
    whole = record_text(played(1, players="easy:Zoë,random")).encode()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for cut in [*(end + 1 for end in ends), *(end - 7 for end in ends[1:]), *ends[::10]]:
        path.write_bytes(whole[:cut])
        continued(path)
        assert path.read_bytes() == whole, f"cut at byte {cut}"


def test_a_turn_that_no_longer_fits_the_rules_restarts_and_the_record_still_opens(path):
    lines = record_text(played(1)).splitlines(keepends=True)
    at = next(number for number, line in enumerate(lines) if '"purpose":"range"' in line)
    path.write_text("".join(lines[:at]) + lines[at].replace('"range"', '"shortfall"'), encoding="utf-8")
    match = continued(path)
    record = read_record(path)
    assert record.events == tuple(match.events)
    assert record.ending == played(1).ending
    assert sum("starts afresh" in line for line in commentary(record)) == 1


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\n\n")],
)
def test_a_record_saved_by_an_editor_can_be_continued(path, encoding, newline):
    whole = record_text(played(1))
    path.write_bytes(newline.join(whole.splitlines()[:40]).encode(encoding))
    assert len(read_record(path).events) == 39
    continued(path)
    assert path.read_bytes() == whole.encode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (" \n\n", "is empty"),
        ("Dear diary\n", "is not a Gobfest match record"),
        ('{"name": "Grug"}\n', "is not a Gobfest match record"),
        ("[" * 100_000, "is not a Gobfest match record"),
        ('{"gobfest":"match","form', "is damaged at line 1: it is not valid JSON"),
    ],
    ids=["empty", "blank", "text", "other-json", "deep", "torn-header"],
)
def test_what_is_no_record_is_refused(path, text, cause):
    assert cause_of_refusal(path, text) == cause


def test_a_newer_format_is_named_and_not_called_damage(path):
    header = {"gobfest": "match", "format": 99, "release": "9.1.0", "novelty": True}
    assert "made by Gobfest 9.1.0 in format 99" in cause_of_refusal(path, json.dumps(header) + "\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"game":"git-tossing"', '"game":"darts"', "no game called 'darts'"),
        ('"players":2', '"players":3', "2 seats for 3 players"),
        ("[24000,24000]", f"[24000,{10**400}]", "out of all range"),
        ("2026-03-14", "0001-01-01", "likely date"),
        ('"event":"order_set"', '"event":order_set', "not valid JSON"),
        ('"event":"order_set"', '"event":"lunch"', "unknown event 'lunch'"),
        ('"event":"step_ended"', '"event":"step_ended","x":1', "unknown key 'x'; expected none"),
        ('"round":1', '"round":1.0', "round: expected a whole number, got a number with a point"),
        ('"git":0,"round"', '"git":5,"round"', "toss_began does not fit"),
        ('"faces":[', '"faces":[7,', "rolled does not fit"),
        ('"passed":false', '"passed":"no"', "passed: expected true or false or nothing, got text"),
        ('"question":"', '"question":"\\ud800', "cannot be shown"),
        ('"scores":[', '"scores":[1,', "match_ended does not fit"),
    ],
    ids=range(13),
)
def test_damage_is_reported_with_its_line(path, old, new, cause):
    whole = record_text(played(1))
    number = whole[: whole.index(old)].count("\n") + 1
    said = cause_of_refusal(path, whole.replace(old, new, 1))
    assert said.startswith(f"is damaged at line {number}: ")
    assert cause in said


def test_nothing_may_follow_the_result(path):
    whole = record_text(played(1))
    said = cause_of_refusal(path, whole + '{"event":"step_ended"}\n')
    assert said.startswith(f"is damaged at line {len(whole.splitlines()) + 1}: ")


def test_a_skim_has_the_set_up_and_the_last_event(path):
    match = played(1)
    path.write_text(record_text(match), encoding="utf-8")
    assert skim_record(path) == Record(match.setup, STARTED, (match.ending,))


def test_an_unfinished_record_from_the_first_release_can_be_finished(path):
    path.write_bytes((KEPT / "unfinished.jsonl").read_bytes())
    before = read_record(path).events
    continued(path)
    after = read_record(path)
    assert after.ending
    assert after.events[: len(before)] == before
