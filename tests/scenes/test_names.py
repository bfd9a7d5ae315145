"""Names in any script, or in none, and folders with such names under any locale."""

import os
import shutil
import subprocess
import sys
import unicodedata
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from tour_legs import PLAYED, RECORDS

from game import folders
from game.commentary.script import Script
from game.match.match import Match
from game.match.seats import Seat
from game.scenes.sharing import outbox
from game.stage import font_files, lettering, typefaces
from game.stage.theme import CREAM
from game.storage.recorder import Recorder
from game.storage.records import read_record

FACES = ("heading", "bold", "plain")
OURS = [
    "Zoë Đặng Łukasz Þórður İıĞ ŐŰ Ștț Ǯǿ ɓɗŋ Ọ̀ṣun ẞ",
    "Щукин Ґандзя Їжак Љубица Ўлад Ә Ң Ӯ Ѣ Ива́н",
    "Ωμέγα Ἀχιλλεύς ᾯ ΐ ς",
]
AWKWARD = [
    "🐸👨‍👩‍👧",
    "../a\\b:*?",
    "{0}{name}%s{",
    "\u200d",
    "محمد علي",
    "孙悟空",
    "Z" + "\u0301" * 13,
    "[b]$x\"'",
]


def forget_fonts():
    for module in (font_files, typefaces, lettering):
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each is not typefaces._open:
                each.cache_clear()


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The system's only folder of fonts, which is empty."""
    monkeypatch.setattr(font_files, "font_folders", lambda: [str(tmp_path)])
    forget_fonts()
    yield tmp_path
    forget_fonts()


def drawn(text, face="bold", box=(900, 60)):
    return lettering.letter(text, face, 24, CREAM, box, "left", 1)


def pixels(text):
    return pygame.image.tobytes(drawn(text).image, "RGBA")


@pytest.mark.parametrize("face", FACES)
def test_latin_cyrillic_and_greek_are_all_in_our_own_fonts_and_no_other_is_looked_for(face, installed):
    for line in OURS:
        drawn(line, face)
        assert all(font_files.coverage(run.file).has(run.text) for run in typefaces.runs(line, face))
    assert font_files.system_fonts.cache_info().misses == 0
    assert not font_files.coverage(typefaces._file(face)).has("孙")


def test_an_accent_typed_apart_looks_the_same():
    assert pixels(unicodedata.normalize("NFD", "Zoë Й ά")) == pixels("Zoë Й ά") != pixels("Zoe И α")


def test_what_our_fonts_lack_comes_from_the_first_sound_font_that_has_it(installed, monkeypatch):
    fira, vollkorn = typefaces._file("bold"), typefaces._file("heading")
    monkeypatch.setattr(typefaces, "_file", lambda _: vollkorn)
    (installed / "a-torn.ttf").write_bytes(fira.read_bytes()[:40_000])
    (installed / "b-empty.otf").touch()
    shutil.copy(fira, installed / "c-whole.ttf")
    runs = typefaces.runs("AἈἈB", "bold")
    assert [(run.text, run.file.name) for run in runs] == [
        ("A", vollkorn.name),
        ("ἈἈ", "c-whole.ttf"),
        ("B", vollkorn.name),
    ]


def test_a_name_that_reads_backwards_is_turned_round_and_the_sentence_is_not(installed, monkeypatch):
    monkeypatch.setattr(typefaces, "_system_font", lambda *_: installed / "any.ttf")
    runs = typefaces.runs("אב 12 גד, הו: 34", "bold")
    assert [run.text for run in runs] == ["גד", " 12 ", "אב", ", ", "הו", ": 34"]
    assert [run.script for run in runs if run.is_backwards] == ["Hebr"] * 3


def test_arabic_letters_join_up_where_the_system_has_a_font():
    (run,) = typefaces.runs("سسس", "bold")
    if not run.is_backwards:
        pytest.skip("no font here has Arabic")
    assert lettering.width_of("سسس", "bold", 40) < 2.7 * lettering.width_of("س", "bold", 40)


@pytest.mark.parametrize("has_fonts", [True, False])
def test_nothing_is_too_odd_to_draw(has_fonts, request):
    if not has_fonts:
        request.getfixturevalue("installed")
    for text in [*AWKWARD, "", "\0\t\x1b\udcff\xad\ufeff", "\u0301", "W" * 2000, "🐸" * 30, "क्ष" * 14]:
        for box in ((200, 30), (1, 1), (90, 200)):
            image, margin, _ = drawn(text, "heading", box)
            assert image.width <= box[0] + 2 * margin


def test_a_path_is_broken_at_its_slashes_and_none_of_it_is_lost():
    path = "/home/grug" + "/a-long-folder" * 8
    fit = lettering.fit(path, "plain", 16, (300, 200))
    assert "".join(fit.lines) == path and fit.size == 16
    assert all(line.endswith("/") for line in fit.lines[:-1])


@pytest.mark.parametrize("game", PLAYED)
def test_awkward_names_come_through_commentary_records_and_shared_files_whole(game):
    record = read_record(RECORDS / f"{PLAYED[game][0]}.jsonl")
    count = len(record.setup.seats)
    for first in range(0, len(AWKWARD), count):
        names = (AWKWARD * 2)[first : first + count]
        setup = replace(record.setup, seats=tuple(Seat(name, "human") for name in names))
        story = "\n".join(Script(setup).lines(record.events))
        assert all(name in story for name in names)
        path = outbox.save(outbox.file_name(setup, ".jsonl"), Recorder(Match(setup)).path.read_bytes())
        assert path.parent == outbox.folder() and read_record(path).setup == setup


@pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere, the locale does not decide how paths are spelt"
)
def test_folders_with_spaces_and_chinese_work_under_an_ascii_locale(tmp_path):
    install, home = (
        Path(os.fsdecode(os.fsencode(tmp_path) + name.encode())) for name in ("/游 戏", "/数 据")
    )
    install.mkdir()
    shutil.copytree(folders.shipped("assets", "fonts"), install / "assets" / "fonts")
    script = rf"""
import sys
from pathlib import Path
from game import folders
folders._PACKAGE = Path(sys.argv[1], "game")
from game.stage import lettering
from game.storage import files
assert sys.getfilesystemencoding() == "ascii"
lettering.letter("Zo\xeb \u5b59", "bold", 20, (0, 0, 0), (99, 30), "left", 0)
folders.data_home().mkdir()
(folders.data_home() / files.safe_file_name({"Zoë v 孙 Gran"!a})).touch()
assert files.printable(folders.data_home().name) == {"数 据"!a}
"""
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "GOBFEST_HOME": str(home)}
    subprocess.run([sys.executable, "-c", script, install], env=os.environ | plain, check=True)
    assert [path.name for path in home.iterdir()] == ["Zoe v Gran"]


def test_a_heading_s_figures_stand_on_the_line_and_are_taller_than_its_small_letters():
    *digits, small = lettering.font("heading", 100).metrics("0123456789x")
    assert all(bottom > -5 and top > 1.2 * small[3] for _, _, bottom, top, _ in digits)


def test_a_squares_name_is_never_broken_across_lines():
    for width in range(60, 200, 5):
        lines = lettering.wrap("He runs to (25, 3), and falls (on a 1)", "plain", 16, width)
        assert any("(25, 3)" in line for line in lines)
        assert " ".join(lines) == "He runs to (25, 3), and falls (on a 1)"


@pytest.mark.parametrize("size", [12, 14, 16, 18])
def test_small_headings_keep_their_words_apart(size):
    apart, joined = (lettering.width_of(words, "heading", size) for words in ("Hall of", "Hallof"))
    assert apart - joined >= size / 4


@pytest.mark.parametrize("face", ["heading", "bold", "plain"])
def test_guessing_a_lines_width_from_its_words_wraps_it_as_measuring_does(face, monkeypatch):
    text = 'AVAST, ye Flinty "WAVY" Troll. To Valter (Y, T) fly 12.5" of Tar, if A. J. is off at 7 to 1'
    cases = [(size, width) for size in (7, 13, 24, 60) for width in range(4 * size, 40 * size, size // 2)]
    guessed = [lettering.wrap(text, face, *case) for case in cases]
    monkeypatch.setattr(lettering, "_is_wider", lambda *line: lettering.width_of(*line[:3]) > line[3])
    assert guessed == [lettering.wrap(text, face, *case) for case in cases]


@pytest.mark.parametrize("face", FACES)
def test_the_short_cut_for_plain_lines_sets_them_as_the_long_way_does(face, monkeypatch):
    lines = [f"A{chr(code)}b “c”" for code in (*range(0xA0, 0x500), *range(0x2000, 0x2200), 0xFEFF, 0xFE0F)]
    plain = [line for line in lines if typefaces.is_plain(line, face)]
    quick = list(map(typefaces.runs.__wrapped__, plain, [face] * len(plain)))
    monkeypatch.setattr(typefaces, "is_plain", lambda *_: False)
    assert quick == [typefaces.runs.__wrapped__(line, face) for line in plain]
    assert 300 < len(plain) < len(lines) - 112  # no accent stands alone
