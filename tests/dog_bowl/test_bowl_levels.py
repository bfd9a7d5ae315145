"""Home-made tables and teams: the editor's kit, the checks, and a crowded table's short cuts."""

import math
import shutil
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from bowl_staging import at, staged
from crowded.dog_bowl import crowded_dog_bowl

from game.commentary.script import Script
from game.match.dog_bowl import DOG_BOWL
from game.match.match import Match
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.blocks import is_any_crossed
from game.rules.dog_bowl.kit import YardKit
from game.rules.dog_bowl.lattice import Lattice
from game.rules.dog_bowl.own_teams import BandEntry, PlayerEntry, TeamEntry
from game.rules.dog_bowl.profiles import TROOPER, Kind, Trait
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.waypoints import Terrain, maze_for
from game.rules.dog_bowl.yard import SIDE, BlockEntry, YardFile
from game.rules.geometry import Point
from game.rules.setup import Misplaced, Unplayable
from game.scenes.lineup import Draft
from game.storage.levels import read_written
from game.storage.records import event_lines, header_line, read_record

KIT = YardKit()
EXAMPLE = Path(__file__).with_name("home_made_table.toml")
SHIPPED = sorted((Path(__file__).parents[2] / "levels" / "dog-bowl").glob("*.toml"))
SEATS = [Seat("Zoë", "random"), Seat("Bo", "random")]
MACHINE, HANDS = PlayerEntry(Kind.REMOTE), PlayerEntry(Kind.TROOPER)
PEN = tuple(
    BlockEntry("wall", *lengths)
    for lengths in ((13, 29, 6, 1), (13, 34, 6, 1), (13, 30, 1, 4), (18, 30, 1, 2))
)
"""Round a ball spot, with a door of two inches."""


def bringing(*players, name="Mine", blocks=()):
    return YardFile("Table", blocks=blocks, teams=(TeamEntry(name, players),))


def titles(level, entrants=()):
    return [team.title for team in arrange(DOG_BOWL, SEATS, level, {}, 1, entrants).terms.teams]


@pytest.mark.parametrize("path", [*SHIPPED, EXAMPLE], ids=lambda path: path.stem)
def test_a_table_comes_back_from_the_editor_unchanged(path):
    _, written = read_written(path)
    assert KIT.with_pieces(written, 0, KIT.sheets(written)[0].pieces) == written


def test_dials_pick_a_teams_figures_and_keep_its_stat_lines():
    def turned(written, label, way):
        return next(dial for dial in KIT.dials(written, 0) if dial.label == label).turn(way)

    _, written = read_written(EXAMPLE)
    written = turned(turned(turned(written, "Dustcart", 1), "Player 3", -1), "Player 4", 1)
    mine, new = turned(written, "Own teams", 1).level().teams
    assert [each.kind for each in mine.members] == ["trooper", "trooper", "berserker", "trooper"]
    assert (mine.members[0].arm, new.title) == (10, "Team 2")


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (bringing(), "Team 1 needs 1 to 6 players, not 0"),
        (bringing(MACHINE), "could never score"),
        (bringing(HANDS, replace(HANDS, wip=0)), r"player 2 \(trooper\): `wip` must be from 1 to 20, not 0"),
        (bringing(replace(HANDS, move=math.nan)), "`move` must be from 1 to 12, not nan"),
        (bringing(replace(HANDS, ranges=())), "1 to 8 bands"),
        (bringing(replace(HANDS, ranges=(BandEntry(math.inf),))), "`up_to` must be from"),
        (bringing(replace(HANDS, ranges=(BandEntry(4), BandEntry(4, 3)))), "the same `up_to`"),
        (bringing(replace(HANDS, name="\x1b[2J")), "plain text"),
        (bringing(HANDS, name="the-pack"), "a name of its own"),
        (bringing(HANDS, name="Us, Them"), "no comma"),
        (YardFile("Table", teams=(TeamEntry("Mine", (HANDS,)),) * 13), "12 teams at most"),
    ],
)
def test_a_team_that_cannot_play_is_refused(written, reason):
    with pytest.raises(Unplayable, match=reason):
        written.level()


def test_the_short_game_needs_a_carrier_among_the_first_four():
    level = bringing(*[MACHINE] * 4, HANDS).level()
    assert titles(level) == ["Mine", "Mongrels"]
    with pytest.raises(Unplayable, match="first 4 of Mine"):
        arrange(DOG_BOWL, SEATS, level, {"short": 1})


@pytest.mark.parametrize(
    ("written", "reason", "places"),
    [
        (YardFile("T", blocks=(BlockEntry("crate", 7, 23, 2, 2),)), r"1 \(crate\) covers", [(8, 24)]),
        (YardFile("T", blocks=(BlockEntry("wall", 20, 2, 40, 1),)), "wholly on the table", [(40, 2.5)]),
        (
            YardFile("T", blocks=(*PEN * 10, BlockEntry("wall", 18, 32, 1, 2))),
            r'no way .* more than 2\.6"',
            [(16, 32)],
        ),
        (bringing(replace(HANDS, base=2.2), blocks=PEN), "any carrier of Mine", [(16, 32)]),
        (
            YardFile("T", blocks=(BlockEntry("crate", 36, 0, 12, 21), BlockEntry("crate", 36, 27, 12, 21))),
            "right deployment zone",
            [(42, 10.5), (42, 37.5)],
        ),
    ],
)
def test_a_fault_says_where_it_is(written, reason, places):
    with pytest.raises(Misplaced, match=reason) as fault:
        written.level()
    assert list(fault.value.places) == places


def test_a_players_own_numbers_are_what_he_rolls_against():
    sniper = replace(HANDS, bs=17, dice=5, damage=19, ranges=(BandEntry(30, 2), BandEntry(3, -6))).profile()
    shot = attempts.shot(staged([(sniper, 14, 5)], [(TROOPER, 40, 5)]), 0, 1)
    assert (shot.value, shot.dice, shot.damage) == (19, 5, 19)
    assert HANDS.profile() == TROOPER
    assert replace(MACHINE, skills=(Trait.DOGGED,)).profile().can_carry


def test_seats_take_a_tables_teams_unless_they_name_others():
    level = bringing(HANDS, name="Bin Men").level()
    assert titles(level) == ["Bin Men", "Mongrels"]
    assert titles(level, ["Pack", " bin_men"]) == ["The Pack", "Bin Men"]
    with pytest.raises(Unplayable, match="did you mean 'Bin Men'"):
        titles(level, ["pack", "bin man"])


def test_set_up_offers_a_tables_teams_only_on_that_table():
    draft = Draft(DOG_BOWL, None)
    draft.levels = {draft.level: draft.levels[draft.level], "mine": bringing(HANDS).level()}
    draft.chairs[1].entrant = "pack"
    for expected in (["Mine", "The Pack"], ["Mongrels", "The Pack"]):
        draft.step_level(1)
        assert [team.title for team in draft.setup().terms.teams] == expected


def test_a_match_on_a_home_made_table_replays_without_its_file(tmp_path):
    path, kept = Path(shutil.copy(EXAMPLE, tmp_path)), tmp_path / "match.jsonl"
    path.write_text(path.read_text().replace("Dustcart", "{Dustcart"))
    match = Match(arrange(DOG_BOWL, SEATS, read_written(path)[1].level(), {"short": 1}, 2))
    match.play_ai()
    kept.write_text(header_line(match.setup, datetime.now(UTC)) + event_lines(match.events), encoding="utf-8")
    path.unlink()
    record = read_record(kept)
    assert (record.setup, record.events, record.ending) == (match.setup, tuple(match.events), match.ending)
    assert any(" {Dustcart the TAG" in line for line in Script(record.setup).lines(record.events))


def test_a_crowded_tables_short_cuts_miss_no_leg_and_no_wall():
    written, rng = crowded_dog_bowl(), Random(1)
    assert len(written.level().blocks) == 220
    yard = replace(written, blocks=(*written.blocks, BlockEntry("wall", 14, 5, 9, 1))).level()
    terrain = Terrain(yard.board, yard.blocks, 500)
    for waypoint in rng.sample(terrain.waypoints, 40):
        assert set(terrain.legs(waypoint)) == set(terrain.free_legs(waypoint, terrain.waypoints))
    for _ in range(150):
        start = rng.choice(terrain.waypoints).at
        end = Point(*(min(max(each + rng.randrange(-9000, 9000), 0), SIDE) for each in start))
        assert can_see(yard, start, end) != is_any_crossed(yard.wall_boxes, start, end)
        close = {block for block in yard.blocks if block.gap_to_leg(start, end) <= 500}
        assert close <= set(yard.index.along(start, end, 500))


def test_a_rough_way_can_be_walked_and_a_shut_pen_has_none():
    yard = crowded_dog_bowl().level()
    maze = maze_for(yard.board, yard.blocks, 800)
    lattice, start, end = Lattice(maze), at(16, 16), yard.goal(1).centre
    path = lattice.path(lattice.trails(start), end)
    assert (path[0], path[-1]) == (start, end)
    assert all(maze.is_free(*leg) for leg in pairwise(path))
    pen = tuple(entry.block() for entry in (*PEN, BlockEntry("wall", 18, 32, 1, 2)))
    shut = maze_for(yard.board, yard.blocks + pen, 500)
    assert shut.fits(at(16, 32))
    assert not Lattice(shut).joins(at(16, 32), start)
    assert shut.shortest(start, at(16, 32)) is None
