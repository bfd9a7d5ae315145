"""Records from newer releases and from strangers."""

import json
import os
import sys

import pytest
from recorded import KEPT

from game import __version__
from game.storage import limits
from game.storage.files import BadFile, safe_file_name
from game.storage.records import SKIMMED_BYTES, read_record, skim_record

WHOLE = (KEPT / "finished.jsonl").read_text(encoding="utf-8")
HEADER, *EVENTS = WHOLE.splitlines(keepends=True)
FIRST_STEP = EVENTS[: EVENTS.index('{"event":"step_ended"}\n') + 1]
LONG = (KEPT / "dog-bowl.jsonl").read_text(encoding="utf-8").replace("\n", " " * 50 + "\n")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


def refusal(path, text=None, read=read_record):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        read(path)
    return caught.value.cause


def choice(answer):
    return f'{{"event":"chose","seat":0,"question":"which","answer":{answer}}}\n'


def roll(dice, sides, replaces=(), **more):
    made = {"purpose": "range", "seat": 0, "dice": dice, "sides": sides} | more
    told = {"event": "rolled", "roll": made, "faces": [1] * dice, "total": dice, "replaces": replaces}
    return json.dumps(told) + "\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"game":"git-tossing"', '"game":"darts"'),
        ('"players":3', '"players":3,"weather":"rain"'),
        ('"seed":', '"festival":1,"seed":'),
        ('"event":"match_ended"', '"event":"lunch"'),
    ],
    ids=["game", "term", "key", "event"],
)
@pytest.mark.parametrize("read", [read_record, skim_record])
def test_a_novelty_is_damage_only_if_the_release_is_not_newer(path, old, new, read):
    novel = WHOLE.replace(old, new, 1)
    assert refusal(path, novel, read).startswith("is damaged at line ")
    said = refusal(path, novel.replace('"0.1.0"', '"0.100.0"'), read)
    assert said.startswith(f"was made by a newer release, Gobfest 0.100.0; this is Gobfest {__version__}")


def test_a_newer_release_that_wrote_nothing_new_is_read(path):
    path.write_text(WHOLE.replace('"0.1.0"', '"9.0.0"'), encoding="utf-8")
    assert read_record(path) == read_record(KEPT / "finished.jsonl")


def test_broken_json_is_damage_whoever_wrote_it(path):
    said = refusal(path, "\n" + HEADER.replace('"0.1.0"', '"9.0.0"') + "{oops\n")
    assert said == "is damaged at line 3: it is not valid JSON"


@pytest.mark.parametrize(
    ("before", "seed", "fits"),
    [([], 0, True), (FIRST_STEP, 10**9 - 1, True), (FIRST_STEP, 10**9, False), ([], -1, False)]
    + [(FIRST_STEP[:-1], 5, False), ([*FIRST_STEP[:-1], '{"event":"step_restarted"}\n'], 5, True)],
)
def test_a_take_over_stands_between_steps_with_a_seed_in_range(path, before, seed, fits):
    text = "".join([HEADER, *before, f'{{"event":"taken_over","seed":{seed}}}\n'])
    if fits:
        path.write_text(text, encoding="utf-8")
        assert read_record(path).events[-1].seed == seed
    else:
        assert f"line {len(before) + 2}: the event called taken_over does not fit" in refusal(path, text)


PAST_THE_LIMITS = {
    "lines": ("\n" * limits.MOST_LINES, "50,000 lines"),
    "values": ("," * limits.MOST_VALUES, "1,000,000 values"),
    "line": (" " * limits.LONGEST_LINE + choice(0), "100,000 characters"),
    "unended-line": ("x" * (limits.LONGEST_LINE + 1), "100,000 characters"),
    "list": (choice([0] * 1001), "a list is longer"),
    "text": (choice(f'"{"a" * 201}"'), "text is longer"),
    "nesting": (choice("[" * 12 + "]" * 12), "nested deeper"),
    "recursion": (choice("[" * 9000 + "]" * 9000), "nested deeper"),
    "digits": (choice("9" * 9000), "out of all range"),
    "nan": (choice("NaN"), "out of all range"),
    "key": ('{"event":"step_ended","\\u001b[2J":1}\n', "cannot be shown"),
    "sum": (roll(100, 360), "100D360 is past the limits"),
    "best": (roll(20, 6, best=10), "past the limits"),
    "pool": (roll(101, 6, each=[4, None]), "past the limits"),
    "re-roll": (roll(12, 6, replaces=list(range(12))), "past the limits"),
    "notices": ('{"event":"step_restarted"}\n' * 501, "more than 500 times"),
}


@pytest.mark.parametrize(("body", "cause"), PAST_THE_LIMITS.values(), ids=PAST_THE_LIMITS)
def test_what_is_past_a_limit_is_refused_by_name(path, body, cause):
    assert cause in refusal(path, HEADER + body)


@pytest.mark.parametrize("read", [read_record, skim_record])
def test_what_is_no_ordinary_file_is_refused(path, read):
    assert "no such file" in refusal(path, read=read)
    assert "cannot be read" in refusal(path.parent, read=read)
    path.write_text(WHOLE, encoding="utf-8")
    os.truncate(path, limits.LARGEST_RECORD + 1)
    assert refusal(path, read=read) == "is larger than the limit of 20 MB"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_nobody_waits_for_a_pipe(path):
    os.mkfifo(path)
    assert refusal(path) == "is empty"
    assert "pipe" in refusal(path, read=skim_record)


def test_a_level_in_a_record_cannot_be_a_file(path):
    header = json.loads(HEADER)
    header["terms"]["level"] = "levels/git-tossing/bog.toml"
    assert "level: expected a table, got text" in refusal(path, json.dumps(header))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["", "\n" * SKIMMED_BYTES, '{"event":"ro'], ids=["plain", "blank", "torn"])
def test_a_skim_of_a_long_record_agrees_with_a_reading(path, encoding, ending):
    assert len(LONG) > 2 * SKIMMED_BYTES
    path.write_bytes((LONG + ending).replace("\n", "\r\n").encode(encoding))
    skimmed = skim_record(path)
    assert skimmed.setup.names() == ("Zoë", "Ma Sprocket")
    assert [event.scores for event in skimmed.events] == [(2, 0)]


def test_a_skim_does_not_read_the_middle(path):
    path.write_text(LONG[:20_000] + "\n" * limits.MOST_LINES + LONG[20_000:], encoding="utf-8")
    assert skim_record(path).ending
    assert "50,000 lines" in refusal(path)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Zoë v Big Olga", "Zoë v Big Olga"),
        ("../../etc/x", "etc x"),
        ('C:\\a<b>|"c"?*', "C a b c"),
        ("nul", "nul_"),
        ("COM1.", "COM1_"),
        ("-rf \x1b\u202e", "rf"),
        ("...", "match"),
        ("x" + "é" * 500, "x" + "é" * 59),
    ],
    ids=range(8),
)
def test_any_words_make_one_plain_file_name(text, name):
    assert safe_file_name(text) == name
