"""Tracks of a player's own: the editor's kit, faults that point, stat lines, and the record."""

from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from crowded.snotling_500 import crowded_snotling_500
from racing import BARE, GAME, alone, play, race, track, under_way, wagon

from game.commentary.script import Script
from game.match.match import Match
from game.rules.kit import Piece
from game.rules.setup import Misplaced, Unplayable
from game.rules.snotling_500.events import RaceEnded
from game.rules.snotling_500.forecast import wound_chance, wreck_chance
from game.rules.snotling_500.kit import RAMP
from game.rules.snotling_500.questions import LOCK, Steer
from game.rules.snotling_500.stat_lines import CrewEntry, WagonEntry
from game.rules.snotling_500.terrain import MudEntry, RampEntry
from game.storage.levels import find_level, read_written
from game.storage.records import event_lines, header_line, read_record

KIT = GAME.kit
SHIPPED = sorted((Path(__file__).parents[2] / "levels" / GAME.name).glob("*.toml"))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_track_comes_back_from_the_editor_unchanged(path):
    _, written = read_written(path)
    assert KIT.with_pieces(written, 0, KIT.sheets(written)[0].pieces) == written


def test_a_ramp_is_held_by_its_middle_and_written_by_its_lip():
    assert KIT.with_pieces(KIT.blank(), 0, [Piece(RAMP, 20, 9, 2.5, 4)]).ramps == (RampEntry(21.25, 9, 4),)


@pytest.mark.parametrize("way", [-1, 1])
def test_every_dial_stops_at_a_playable_end(way):
    written = KIT.blank()
    for place in list(range(len(KIT.dials(written, 0)))) * 40:
        written = KIT.dials(written, 0)[place].turn(way)
    level = written.level()
    assert (level.length, level.wagon.wounds, level.crew.attacks) == (
        (288_000, 10, 10) if way > 0 else (36_000, 1, 0)
    )


@pytest.mark.parametrize(
    ("obstacles", "more", "places"),
    [
        ([("rock", 40, 6), ("rock", 5, 6)], {}, [(5, 6)]),
        ([("rock", 21, 7), ("rock", 40, 6), ("bush", 20, 6)], {}, [(21, 7), (20, 6)]),
        ([("rock", 30, 2), ("rock", 50, 2), ("rock", 30, 6)], {"width": 8}, [(30, 2), (30, 6)]),
        ([], {"mud": (MudEntry(30, 1),)}, [(30, 1)]),
        ([("rock", 27, 9)], {"ramps": (RampEntry(30, 9),)}, [(28.75, 9), (27, 9)]),
    ],
)
def test_a_fault_points_at_the_pieces_to_blame(obstacles, more, places):
    with pytest.raises(Misplaced) as fault:
        track(*obstacles, **more)
    assert list(fault.value.places) == places


def test_a_wagon_that_crashes_could_hardly_wreck_is_refused():
    with pytest.raises(Unplayable, match="wagon's `toughness` must be 1 to 7, not 8"):
        track(wagon=WagonEntry(toughness=8))


def test_a_ram_is_rolled_with_the_tracks_stat_lines():
    level = track(wagon=WagonEntry(strength=6, wounds=9), crew=CrewEntry(3, 4, attacks=1))
    state = under_way(wagon(0, 20, 12, wounds=9), wagon(1, 24, 12, wounds=9), level=level)
    speed, impact, roller, crew = (2, 3), (1, 2), (2, 2, 1), (3, 4)
    assert play(state, (*speed, *impact, *roller, *crew), [0]).state.wagons[1].wounds == 6


def test_the_odds_know_the_stat_lines():
    level = track(wagon=WagonEntry(strength=1, toughness=5), crew=CrewEntry(strength=5, attacks=2))
    assert wreck_chance(2, level.wagon, level.crew) == Fraction(1, 16)
    assert [wound_chance(speed, level.wagon) * 6 for speed in (3, 7, 11)] == [0, 1, 3]


def test_a_finish_with_own_stat_lines_is_no_feat():
    levels = (BARE, track(crew=CrewEntry(attacks=4)))
    feats = [list(GAME.feats(alone(62, level=level), RaceEnded((0,), (1, 0)))) for level in levels]
    assert list(map(len, feats)) == [1, 0]


def test_the_hard_driver_steers_on_a_crowded_track_with_sturdy_wagons():
    level = replace(crowded_snotling_500(), wagon=WagonEntry(wounds=10)).level()
    state = under_way(wagon(0, 5, 12, wounds=10), wagon(1, 272, 12, wounds=7), level=level)
    question = Steer(0, 0, LOCK)
    assert not question.refusal(GAME.decide(state, question, "hard", Random(1)))


@pytest.mark.parametrize("variants", [{}, {"rowdy": 1}], ids=str)
def test_a_race_on_a_home_made_track_replays_without_its_file(variants, tmp_path):
    path, saved = tmp_path / "mine.toml", tmp_path / "race.jsonl"
    path.write_text('game = "snotling-500"\nname = "Mine"\nlength = "36in"\nwagon = { wounds = 8 }')
    match = Match(race("hard,normal", level=find_level(GAME, str(path)), **variants))
    match.play_ai()
    saved.write_text(header_line(match.setup, datetime.now(UTC)) + event_lines(match.events))
    path.unlink()
    record = read_record(saved)
    assert record.ending
    assert record.events == tuple(match.events)
    assert any("T 4 and W 8" in line for line in Script(record.setup).lines(record.events))
