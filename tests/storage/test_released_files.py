"""Files as the first release wrote them. They are never made again: players have files like them."""

import shutil
from pathlib import Path

import pytest
from recorded import commentary

from game.folders import data_home
from game.match.games import GAMES
from game.storage.ladder import LadderFile
from game.storage.records import event_lines, read_record
from game.storage.settings import load_settings
from game.storage.stars import StarsFile

KEPT = Path(__file__).parents[1] / "records"


@pytest.mark.parametrize("path", sorted(KEPT.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_record_opens_whole(path):
    record = read_record(path)
    assert event_lines(record.events).splitlines() == path.read_text(encoding="utf-8").splitlines()[1:]
    assert bool(record.ending) == (not path.stem.startswith("unfinished"))
    assert any("Zoë" in line for line in commentary(record)[1:])


def test_every_game_has_a_record_here():
    assert {read_record(path).setup.game_name for path in KEPT.glob("*.jsonl")} == GAMES.keys()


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
