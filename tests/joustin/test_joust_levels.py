"""Lists of a player's own, and the Orcs that they bring."""

from datetime import UTC, datetime

import pytest
from crowded.joustin import crowded_joustin
from driver import Driver

from game.commentary.script import Script
from game.match.joustin import JOUSTIN
from game.match.match import Match
from game.match.playability import caveats
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.joustin.lists import ListsFile, OrcEntry
from game.rules.joustin.odds import forecast
from game.rules.setup import Unplayable
from game.scenes.setup_scene import SetupScene
from game.storage.levels import read_level
from game.storage.own_levels import levels_folder
from game.storage.records import event_lines, header_line, read_record

KIT = JOUSTIN.kit
SEATS = parse_seats("normal,easy", JOUSTIN.seat_names)
FEUD = """game = "joustin"
name = "Family Feud"
orcs = [{ name = "Uncle {0}", rank = "Big 'Un", wounds = 2 }, { name = "Nob", attacks = 1 }]
"""


@pytest.fixture
def feud():
    path = levels_folder() / "feud.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(FEUD)
    return path


def riders(written, *entrants):
    return [orc.title for orc in arrange(JOUSTIN, SEATS, written.level(), {}, 1, entrants).terms.orcs]


def test_a_levels_orcs_ride_unless_others_are_picked():
    assert riders(crowded_joustin()) == ["Cousin 1", "Cousin 2"]
    assert riders(crowded_joustin(), "COUSIN-17", "boy") == ["Cousin 17", "Boy"]
    assert riders(ListsFile("Yard", orcs=(OrcEntry("Nob"),)))[1] == "Big Boss"
    with pytest.raises(Unplayable, match="did you mean 'Cousin 17'"):
        riders(crowded_joustin(), "cusin 17", "boy")


@pytest.mark.parametrize(
    ("orc", "reason"),
    [
        (OrcEntry("N-O-B"), "already called"),
        (OrcEntry("Savage Boss"), "is a rank"),
        (OrcEntry("Nob, Junior"), "no comma"),
        (OrcEntry("5/4/5/2/4/3"), "needs a letter"),
        (OrcEntry("Nob\x1b"), "plain text"),
        (OrcEntry("Uncle", wounds=0), "`wounds` is 1 to 10, not 0"),
    ],
)
def test_a_bad_orc_is_refused_by_his_number(orc, reason):
    with pytest.raises(Unplayable, match=f"Orc 2: .*{reason}"):
        ListsFile("Yard", orcs=(OrcEntry("Nob"), orc)).level()


def test_a_first_pair_who_cannot_hurt_each_other_is_refused():
    orcs = tuple(OrcEntry(name, strength=1, toughness=10) for name in ("Nob", "Uncle"))
    with pytest.raises(Unplayable, match="Nob against Uncle might never end"):
        caveats(JOUSTIN, ListsFile("Yard", orcs=orcs).level())


def test_the_dials_muster_a_full_roster_and_each_of_them_turns_back():
    written = KIT.blank()
    for _ in range(21):
        written = next(dial for dial in KIT.dials(written, 0) if dial.label == "Own Orcs").turn(1)
    assert len(written.level().orcs) == 20
    for place, dial in enumerate(KIT.dials(written, 0)):
        assert dial.turn(-1).level() != written.level()
        assert KIT.dials(dial.turn(-1), 0)[place].turn(1) == written


def test_the_forecast_and_set_up_know_a_levels_orcs(feud):
    entrants = JOUSTIN.entrants.on(read_level(feud)[1])
    assert entrants.forecast(["Uncle {0}", "Nob"]) == forecast(["4/4/4/2/3/1", "5/4/5/2/4/1"])
    driver = Driver()
    driver.app.push(SetupScene(driver.app, JOUSTIN))
    driver.scene.focus.name = "level"
    driver.press("left")
    driver.draw()
    assert driver.app.settings.lineups["joustin"].entrants == ("Uncle {0}", "Nob")


def test_a_joust_outlives_its_level_file(feud, tmp_path):
    match, kept = Match(arrange(JOUSTIN, SEATS, read_level(feud)[1], {}, 1)), tmp_path / "match.jsonl"
    match.play_ai()
    kept.write_text(header_line(match.setup, datetime.now(UTC)) + event_lines(match.events), encoding="utf-8")
    feud.unlink()
    record = read_record(kept)
    again = Match(record.setup)
    again.play_ai()
    assert tuple(again.events) == record.events
    assert [orc.line for orc in record.setup.terms.orcs] == ["4/4/4/2/3/1", "5/4/5/2/4/1"]
    assert any("(Uncle {0})" in line for line in Script(record.setup).lines(record.events))
