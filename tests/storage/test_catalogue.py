"""What the library keeps on disk: its index, the titles and favourites, and the bin."""

import os
import shutil
from functools import partial
from pathlib import Path

import pytest

from game import folders
from game.scenes.library.billing import describe
from game.storage import catalogue as catalogue_module
from game.storage.bin import bin_folder, put_back, throw_away
from game.storage.catalogue import Catalogue
from game.storage.files import BadFile
from game.storage.labels import LONGEST_TITLE, Labels, LabelsFile
from game.storage.library import past_matches, paths_in
from game.storage.recorder import matches_folder

KEPT = Path(__file__).parents[1] / "records"


@pytest.fixture
def matches(home, monkeypatch):
    monkeypatch.setattr(folders, "cache_home", lambda: home / "cache")
    matches_folder().mkdir(parents=True)
    for name in ("joustin.jsonl", "unfinished.jsonl"):
        shutil.copy(KEPT / name, matches_folder())
    return matches_folder()


def catalogued():
    """The entries by name, and how many records had to be read for them."""
    read = []
    catalogue = Catalogue(
        partial(paths_in, matches_folder()), lambda record: read.append(record) or describe(record), "matches"
    )
    catalogue.look()
    catalogue.work(60)
    return {entry.name: entry for entry in catalogue.entries.values()}, len(read)


def test_only_what_has_changed_is_read_again(matches):
    first, read = catalogued()
    assert read == 2
    assert catalogued() == (first, 0)
    (matches / "joustin.jsonl").unlink()
    shutil.copy(KEPT / "finished.jsonl", matches / "unfinished.jsonl")
    entries, read = catalogued()
    assert (list(entries), read) == (["unfinished.jsonl"], 1)
    assert entries["unfinished.jsonl"].bill.is_finished


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:50], lambda data: data.replace(b"Unfin", b"Unfun")]
)
def test_a_spoiled_index_is_made_again(matches, home, spoil):
    first, _ = catalogued()
    index = home / "cache" / "matches.index"
    index.write_bytes(spoil(index.read_bytes()))
    assert catalogued() == (first, 2)


def test_a_record_is_listed_whatever_its_name_and_other_files_are_not(matches, monkeypatch):
    monkeypatch.setattr(catalogue_module, "BULKY", 1000)
    for name in ("LOUD.JSONL", "from Zoë.txt", "bare", ".joustin.jsonl.77", "._joustin.jsonl"):
        shutil.copy(KEPT / "joustin.jsonl", matches / name)
    (matches / "notes.txt").write_text("Beat Grug next time.")
    (matches / "folder.jsonl").mkdir()
    (matches / "empty.jsonl").touch()
    entries, _ = catalogued()
    named = {"LOUD.JSONL", "joustin.jsonl", "unfinished.jsonl", "empty.jsonl"}
    assert set(entries) == named | {"from Zoë.txt", "bare"}
    assert [entry.fault for entry in entries.values() if not entry.bill] == ["is empty"]
    assert {path.name for path in past_matches()} == named


def test_a_name_that_is_not_text_does_not_stop_the_index(matches):
    try:
        shutil.copy(KEPT / "joustin.jsonl", matches / os.fsdecode(b"caf\xe9.jsonl"))
    except (OSError, UnicodeError):
        pytest.skip("this system has no such names")
    assert catalogued()[0]["caf?.jsonl"].bill
    assert catalogued()[1] == 1


def test_the_bin_overwrites_nothing_either_way(matches):
    path = matches / "joustin.jsonl"
    first = throw_away(path)
    path.write_text("second")
    second = throw_away(path)
    path.write_text("third")
    assert put_back(second, path.name).read_text() == "second"
    assert put_back(first).read_bytes() == (KEPT / "joustin.jsonl").read_bytes()
    assert path.read_text() == "third"
    assert not paths_in(bin_folder())


def test_a_match_that_cannot_be_binned_stays(matches):
    bin_folder().write_text("in the way")
    with pytest.raises(BadFile, match="cannot be moved to the bin"):
        throw_away(matches / "joustin.jsonl")
    assert len(past_matches()) == 2


def reopened(complain=pytest.fail):
    file = LabelsFile(complain)
    file.refresh()
    return file.kept


def test_two_windows_keep_each_others_titles_and_stars():
    one, other = LabelsFile(pytest.fail), LabelsFile(pytest.fail)
    one.change(lambda labels: labels.titled("a", '../"x" \\ 🐸\n\x1b[2J' + "y" * 500))
    other.change(lambda labels: labels.starred("b", True))
    assert reopened().favourites == ("b",)
    assert reopened().title("a") == '../"x" \\ 🐸 [2J'.ljust(LONGEST_TITLE, "y")


def test_labels_may_outgrow_the_other_toml_files():
    many = Labels(titles={f"{number:0200}.jsonl": "x" * 60 for number in range(800)})
    LabelsFile(pytest.fail).change(lambda _: many)
    assert LabelsFile.path().stat().st_size > 200_000
    assert reopened() == many


def test_unreadable_labels_are_set_aside(home):
    home.mkdir()
    LabelsFile.path().write_text("favourites = [")
    said = []
    assert reopened(said.append) == Labels()
    assert (home / "library-unreadable-1.toml").read_text() == "favourites = ["
    assert "library-unreadable-1.toml" in said[0]


def test_the_released_labels_still_open(home):
    shutil.copytree(KEPT / "home", home)
    [name] = reopened().favourites
    assert reopened().title(name) == 'Zoë\'s "big" day / part 2 🐗'
