"""Files as each release wrote them. They are never made again: players have files like them."""

import shutil
from random import Random

import pytest
from recorded import KEPT, carried_on, commentary, holds

from game.folders import data_home
from game.match.games import PLAYABLE
from game.storage.ladder import LadderFile
from game.storage.records import event_lines, read_record, skim_record
from game.storage.settings import load_settings
from game.storage.stars import StarsFile


@pytest.mark.parametrize("path", sorted(KEPT.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_record_opens_whole(path):
    record = read_record(path)
    assert event_lines(record.events).splitlines() == path.read_text(encoding="utf-8").splitlines()[1:]
    assert bool(record.ending) == (not path.stem.startswith("unfinished"))
    assert any("Zoë" in line for line in commentary(record)[1:])


def test_every_game_has_a_finished_and_an_unfinished_record_here():
    kept = {(each.setup.game_name, bool(each.ending)) for each in map(skim_record, KEPT.glob("*.jsonl"))}
    assert kept == {(game, is_finished) for game in PLAYABLE for is_finished in (True, False)}


@pytest.mark.parametrize("kept", sorted(KEPT.glob("unfinished*.jsonl")), ids=lambda path: path.stem)
def test_an_unfinished_record_is_continued_to_an_end_in_its_own_file(kept, tmp_path):
    path, before, rng = shutil.copy(kept, tmp_path / "match.jsonl"), read_record(kept).events, Random(1)
    match, recorder = carried_on(path)
    while not match.ending:
        match.answer(match.question.sample(rng)) if match.question else match.advance()
    assert (recorder.path, recorder.take_news()) == (path, [])
    assert holds(path, match)
    assert tuple(match.events[: len(before)]) == before


def test_the_settings_the_ladder_and_the_stars_open_whole():
    shutil.copytree(KEPT / "home", data_home(), dirs_exist_ok=True)
    (settings, trouble), ladder, stars = load_settings(), LadderFile(pytest.fail), StarsFile(pytest.fail)
    ladder.refresh()
    stars.refresh()
    assert (trouble, settings.game, settings.speed) == (None, "joustin", "fast")
    assert settings.lineups["joustin"].entrants == ("boy", "5/4/5/2/4/3")
    assert settings.lineups["git-tossing"].variants == {"series": 3}
    assert [(member.name, member.wins) for member in ladder.kept.humans()] == [("Zoë", 1)]
    assert ladder.kept.challenge.challenger == "Zoë"
    assert stars.kept.of("throw-team-mate", "puzzle-01-up-he-goes") == 2
