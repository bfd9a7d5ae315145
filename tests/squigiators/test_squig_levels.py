"""Pits of a player's own: the editor's kit, faults that point, stat lines, and the record."""

from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

import pytest
from crowded.squigiators import crowded_squigiators
from pit_side import GAME, bout, empty, pit, placed, play

from game.commentary.script import Script
from game.engine.odds import odds
from game.match.match import Match
from game.match.playability import caveats
from game.rules.setup import Misplaced, Unplayable
from game.rules.squigiators.chances import exchange, to_the_death
from game.rules.squigiators.fight import fight
from game.rules.squigiators.pit import PillarEntry, PitFile
from game.rules.squigiators.rowdy.events import Tumbled
from game.rules.squigiators.stat_lines import BossEntry, SquigEntry
from game.storage.levels import read_written
from game.storage.records import event_lines, header_line, read_record

KIT = GAME.kit
SHIPPED = sorted((Path(__file__).parents[2] / "levels" / GAME.name).glob("*.toml"))
LOCKED = ((10, 30), (11.003, 30))


def own(**lines):
    return PitFile("Mine", **lines).level()


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_pit_comes_back_from_the_editor_unchanged(path):
    _, written = read_written(path)
    assert KIT.with_pieces(written, 0, KIT.sheets(written)[0].pieces) == written


def test_a_pit_grows_from_its_middle():
    written = replace(KIT.blank(), pillars=(PillarEntry(18, 18),))
    grown = next(dial for dial in KIT.dials(written, 0) if dial.label == "Across").turn(1)
    assert (grown.across, grown.pillars) == (38, (PillarEntry(19, 19),))


def test_a_crowded_pit_seats_any_number():
    assert caveats(GAME, crowded_squigiators().level()) == []


@pytest.mark.parametrize(
    ("pillars", "places"),
    [
        ([(10, 9), (20, 20), (9, 9)], [(10, 9), (9, 9)]),
        ([(20, 20), (2, 9)], [(2, 9)]),
        ([(20, 20, 7)], [(20, 20)]),
        ([(26.75, 4)], [(26.75, 4)]),
    ],
)
def test_a_fault_points_at_the_pillars_to_blame(pillars, places):
    with pytest.raises(Misplaced) as fault:
        empty(3, level=pit(*pillars))
    assert list(fault.value.places) == places


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ({"squig": SquigEntry(attacks=7)}, "squig's `attacks` must be 1 to 6, not 7"),
        ({"boss": BossEntry(wounds=0)}, "Big Boss's `wounds` must be 1 to 10, not 0"),
        ({"squig": SquigEntry(toughness=9)}, "never wound a squig of Toughness 9. Give the squig Strength 6"),
        ({"boss": BossEntry(toughness=10)}, "never wound a Big Boss"),
    ],
)
def test_stat_lines_that_cannot_work_are_refused(lines, reason):
    with pytest.raises(Unplayable, match=reason):
        own(**lines)


def test_a_harmless_boss_may_ride_but_not_duel():
    level = own(squig=SquigEntry(toughness=8))
    assert empty(variant="hoppers", level=level)
    with pytest.raises(Unplayable, match="Big Boss of Strength 4 can never wound"):
        empty(variant="duel", level=level)


def test_six_bites_wound_by_the_pits_stat_line_but_fling_no_further_than_three():
    state = placed(*LOCKED, variant="rowdy", level=own(squig=SquigEntry(strength=6, wounds=7, attacks=6)))
    table = play(state, 1, 2, *[4] * 6, 2, 2, 1, 1, 1, 1, answers=["nothing"])
    assert table.state.fighters[1].wounds == 6
    assert any(isinstance(event, Tumbled) for event in table.events)
    assert table.state.position(1).x == pytest.approx(29_000, abs=600)


def test_the_odds_of_a_round_are_those_of_playing_it_out_in_every_way():
    level = own(squig=SquigEntry(wounds=2, attacks=1), boss=BossEntry(strength=6, wounds=1, attacks=1))
    state = placed(*LOCKED, variant="hoppers", level=level)

    def one_round(table):
        fight(table, 0, 1, is_fresh=True)
        mover = table.state.fighters[0]
        return 1 in table.state.fallen, 0 in table.state.fallen, 3 - mover.wounds - mover.rider_wounds

    ends = odds(state, one_round).items()
    assert list(exchange(state, 0, 1)) == [sum(end[part] * share for end, share in ends) for part in range(3)]


def test_the_odds_to_the_death_follow_the_stat_lines():
    frail, sturdy = (placed(*LOCKED, level=own(squig=SquigEntry(wounds=each, attacks=1))) for each in (1, 10))
    # A bite kills one time in three, and the order of bites goes A, B, B, A for ever.
    assert to_the_death(frail, 0, 1) == Fraction(1, 3) * (1 + Fraction(2, 3) ** 3) / (1 - Fraction(2, 3) ** 4)
    assert 0.5 < to_the_death(sturdy, 0, 1) < 0.51


@pytest.mark.parametrize("variant", ["duel", "rowdy"])
def test_a_bout_in_a_home_made_pit_replays_without_its_file(variant, tmp_path):
    path, saved = tmp_path / "mine.toml", tmp_path / "bout.jsonl"
    path.write_text('game = "squigiators"\nname = "Mine"\nsquig = { strength = 7, attacks = 4 }')
    match = Match(bout("hard,normal", variant, level=str(path)))
    match.play_ai()
    saved.write_text(header_line(match.setup, datetime.now(UTC)) + event_lines(match.events))
    path.unlink()
    record = read_record(saved)
    assert record.ending
    assert record.events == tuple(match.events)
    assert any(
        "Squigs here have Skill 3, Strength 7" in line for line in Script(record.setup).lines(record.events)
    )
