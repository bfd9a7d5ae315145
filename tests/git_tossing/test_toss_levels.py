"""Fields of a player's own: the kit, the checks, and stat lines."""

from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction

import pytest
from crowded.git_tossing import crowded_git_tossing

from game.commentary.script import Script
from game.engine.events import Rolled
from game.folders import shipped
from game.match.git_tossing import GIT_TOSSING
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.git_tossing.events import ContestEnded
from game.rules.git_tossing.field import FieldFile, ObstacleEntry, Terrain
from game.rules.git_tossing.landing import Fate, landing_odds
from game.rules.git_tossing.state import opening_state
from game.rules.git_tossing.stats import DwarfEntry, GitEntry, OgreEntry
from game.rules.setup import Misplaced, Unplayable
from game.storage.levels import read_level, read_written
from game.storage.records import event_lines, header_line, read_record

KIT = GIT_TOSSING.kit
GIANTS = """game = "git-tossing"
name = "Giants' Yard"
width = "3'"
obstacles = [{ kind = "Pit", x = 18, y = 15, diameter_mm = "3 cm" }]
ogre = { strength = 7 }
git = { name = "{Snotling}", toughness = 6 }
"""


def terms_on(written, **variants):
    return GIT_TOSSING.agree_terms(2, written.level(), variants, ())


def played_on(field):
    match = Match(arrange(GIT_TOSSING, parse_seats("normal,easy", GIT_TOSSING.seat_names), field, {}, 1))
    match.play_ai()
    return match


def test_pieces_go_back_as_they_came():
    files = [read_written(path)[1] for path in shipped("levels", "git-tossing").glob("*.toml")]
    for written in (*files, KIT.blank()):
        assert KIT.with_pieces(written, 0, KIT.sheets(written)[0].pieces) == written


def test_every_dial_turns_and_turns_back():
    written = FieldFile("Yard", git=GitEntry(weight=1))
    for place, dial in enumerate(KIT.dials(written, 0)):
        assert dial.turn(1).level() != written.level()
        assert KIT.dials(dial.turn(1), 0)[place].turn(-1) == written


@pytest.mark.parametrize("width", KIT.placeables(KIT.blank())[0].widths)
def test_an_obstacle_may_be_resized_to_either_limit(width):
    written = FieldFile("Yard", obstacles=(ObstacleEntry(Terrain.PIT, 5, 5, 30),))
    piece = replace(KIT.sheets(written)[0].pieces[0], width=width, depth=width)
    assert KIT.with_pieces(written, 0, [piece]).level().obstacles[0].radius == round(width * 1000) // 2


@pytest.mark.parametrize(
    ("second", "reason", "places"),
    [
        ((5.5, 5), r"Move it off obstacle 1 \(rocks\)", ((5.5, 5), (5, 5))),
        ((23.9, 5), "wholly on the field", ((23.9, 5),)),
        ((12, 5, 41), "20 to 40 mm", ((12, 5),)),
    ],
)
def test_a_misplaced_obstacle_is_named_and_pointed_at(second, reason, places):
    obstacles = (ObstacleEntry(Terrain.ROCKS, 5, 5), ObstacleEntry(Terrain.PIT, *second))
    with pytest.raises(Misplaced, match=rf"Obstacle 2 \(pit\).*{reason}") as fault:
        FieldFile("Yard", obstacles=obstacles).level()
    assert fault.value.places == places


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"ogre": OgreEntry(strength=11)}, "An Ogre's `strength` is 1 to 10, not 11"),
        ({"git": GitEntry(leadership=1)}, "A git's `leadership` is 2 to 12"),
        ({"git": GitEntry(weapon_skill=0)}, "`weapon_skill` is 1 to 10"),
        ({"git": GitEntry(weight=4)}, "cannot lift the Gnoblar"),
        ({"dwarf": DwarfEntry(weight=4)}, "cannot lift the Dwarf"),
        ({"git": GitEntry(name="\x1b[2J")}, "plain text"),
        ({"obstacles": (ObstacleEntry(Terrain.PIT, 5, 5),) * 301}, "300 obstacles at most"),
    ],
)
def test_what_is_past_a_limit_is_refused(keys, reason):
    with pytest.raises(Unplayable, match=reason):
        FieldFile("Yard", **keys).level()


def test_the_weakest_ogres_toss_gnoblars_but_not_dwarfs():
    written = FieldFile("Yard", ogre=OgreEntry(strength=1))
    assert terms_on(written).ogre.strength == 1
    with pytest.raises(Unplayable, match="cannot lift the Dwarf"):
        terms_on(written, dwarfs=1)


def test_the_odds_follow_the_stat_line_of_whoever_is_thrown():
    written = FieldFile("Yard", git=GitEntry(toughness=8, leadership=12), dwarf=DwarfEntry(toughness=1))
    git, dwarf = (opening_state(terms_on(written, **variants)) for variants in ({}, {"dwarfs": 1}))
    assert landing_odds(git, 4, "ground")[Fate.OBEYS] == 1
    assert landing_odds(dwarf, 4, "ground")[Fate.DIES] == Fraction(5, 6)


def test_the_strongest_ogre_has_odds_with_strongarm_too():
    state = opening_state(
        terms_on(FieldFile("Yard", ogre=OgreEntry(strength=10), git=GitEntry(toughness=10)))
    )
    assert landing_odds(state, 11, "ground")[Fate.DIES] == Fraction(2, 3)


def test_only_the_usual_stat_lines_earn_fame():
    def feats(written):
        return list(GIT_TOSSING.feats(played_on(written.level()).state, ContestEnded((), 0, (0, 0))))

    assert feats(crowded_git_tossing())
    assert not feats(FieldFile("Yard", ogre=OgreEntry(strength=5)))
    assert not feats(FieldFile("Yard", git=GitEntry(toughness=4)))


def test_a_match_outlives_its_level_file(tmp_path):
    level, kept = tmp_path / "giants.toml", tmp_path / "match.jsonl"
    level.write_text(GIANTS)
    match = played_on(read_level(level)[1])
    kept.write_text(header_line(match.setup, datetime.now(UTC)) + event_lines(match.events), encoding="utf-8")
    level.unlink()
    record = read_record(kept)
    again = Match(record.setup)
    again.play_ai()
    assert tuple(again.events) == record.events
    ranges = [
        each.roll for each in record.events if isinstance(each, Rolled) and each.roll.purpose == "range"
    ]
    assert min(roll.dice for roll in ranges) == 7
    commentary = "\n".join(Script(record.setup).lines(record.events))
    assert "Ogres S7 Ld7, {Snotling} T6 Ld5" in commentary
    assert commentary.count("{Snotling}") > 1
