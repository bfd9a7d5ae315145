"""Home-made levels: the editor's kit, the checks for play, and players of a level's own."""

import re
from dataclasses import replace

import pytest
from crowded.throw_team_mate import crowded_throw_team_mate

from game.commentary.script import Script
from game.folders import shipped
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.match.throw_team_mate import THROW_TEAM_MATE as GAME
from game.rules.kit import Piece
from game.rules.setup import Misplaced, Unplayable
from game.rules.throw_team_mate.best_plan import best_plan
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.kit import ATTACKERS, BALL, KIT
from game.rules.throw_team_mate.level_file import KindKeys, PlayerKeys
from game.rules.throw_team_mate.outlines import ranked_outlines
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.players import Kind, Skill
from game.storage.levels import read_level, read_written
from game.storage.recorder import Recorder
from game.storage.records import read_record

SHIPPED = {path.stem: path for path in shipped("levels", GAME.name).glob("*.toml")}
TROLL, GOBLIN = KIT.blank().drives[0].attackers
DRIVE = """
[[drives]]
ball = [12, 7]
attackers = [{ kind = "ogre", at = [11, 6], agility = 3 }, { kind = "BOG_SPRITE", at = [12, 7] }]
defenders = [{ kind = "lineman", armour = 4 }]
marked = [{ first = [17, 2], last = [22, 12] }]
"""
HOME_MADE = f"""
game = "throw-team-mate"
name = "Bog End"
players = [{{ name = "Bog Sprite", like = "snotling", movement = 8, agility = 4, without = ["titchy"] }}]
{DRIVE * 3}"""


def written(name):
    return read_written(SHIPPED[name])[1]


def turned(dials, label, way=1):
    return next(dial for dial in dials if dial.label == label).turn(way)


def second_drive(**changes):
    blank = KIT.blank()
    return replace(blank, drives=(blank.drives[0], replace(blank.drives[1], **changes), blank.drives[2]))


def test_every_shipped_level_comes_back_from_its_pieces():
    for level in map(written, SHIPPED):
        for number, sheet in enumerate(KIT.sheets(level)):
            assert KIT.with_pieces(level, number, sheet.pieces) == level


def test_a_new_piece_is_given_figures_and_skills_and_keeps_only_what_differs():
    blank, piece = KIT.blank(), Piece(ATTACKERS[Kind.TROLL], 3.5, 4.5, 1, 1)
    for label in ("Kind", "Movement", "Bone-head", "Accurate", "Agility"):
        piece = turned(KIT.piece_dials(blank, piece), label)
    piece = turned(KIT.piece_dials(blank, piece), "Agility", -1)
    edited = KIT.with_pieces(blank, 0, [*KIT.sheets(blank)[0].pieces, piece])
    assert edited.drives[0].attackers[-1] == PlayerKeys(
        "ogre", Square(3, 4), (Skill.ACCURATE,), movement=6, without=(Skill.BONE_HEAD,)
    )


def test_the_dials_fill_the_defence_and_all_turn_on_an_empty_pitch():
    edited = turned(KIT.dials(turned(KIT.dials(KIT.blank(), 1), "Ogre"), 1), "Their armour", -1)
    roster = edited.level().drives[1].defenders
    assert [(each.profile.kind, each.profile.armour) for each in roster] == [("lineman", 11)] * 3 + [
        ("ogre", 11)
    ]
    for level in (KIT.blank(), written("puzzle-12-cup-final")):
        empty = KIT.with_pieces(level, 0, [])
        for dial in KIT.dials(empty, 0):
            with pytest.raises(Misplaced, match="Nobody can throw"):
                dial.turn(1).level()


def test_a_puzzle_that_an_edit_has_broken_is_mended_with_a_new_plan():
    puzzle = written("puzzle-01-up-he-goes")
    broken = KIT.with_pieces(
        puzzle, 0, [replace(each, y=each.y - 4) for each in KIT.sheets(puzzle)[0].pieces]
    )
    with pytest.raises(Misplaced, match=r"Too long.*order 1") as fault:
        broken.level()
    assert fault.value.places == ((13.5, 3.5), (12.5, 3.5))
    mended = turned(KIT.dials(broken, 0), "Three-star plan")
    assert mended.level().par == pytest.approx(puzzle.level().par, rel=0.05)
    assert not mended.hint


def test_a_drive_becomes_a_puzzle_and_a_match_again():
    puzzle = turned(KIT.dials(KIT.blank(), 1), "Played as")
    assert len(puzzle.level().puzzle().markers()) == 3
    assert not turned(KIT.dials(puzzle, 0), "Played as").level().is_puzzle


@pytest.mark.parametrize(
    ("attackers", "reason", "places"),
    [
        ([GOBLIN], "Nobody can throw", {(13.5, 7.5)}),
        ([TROLL], "nobody to throw", {(12.5, 6.5)}),
        ([TROLL, GOBLIN, TROLL], r"attacker 1 \(Troll\) and attacker 3", {(12.5, 6.5)}),
        ([TROLL, replace(GOBLIN, prone=True)], r"attacker 2 \(Goblin\) is on it", {(13.5, 7.5)}),
        ([replace(TROLL, movement=10), GOBLIN], "Attacker 1 .* from 1 to 9", {(12.5, 6.5)}),
        ([replace(TROLL, at=Square(0, 0)), GOBLIN], "No throw can score", {(0.5, 0.5), (13.5, 7.5)}),
        ([TROLL, replace(GOBLIN, at=None)], "Give attacker 2", set()),
        ([TROLL, replace(GOBLIN, without=(Skill.LONER,))], "which no Goblin has", set()),
        ([TROLL] * 51, "50 at most", set()),
    ],
)
def test_a_fault_points_at_its_drive_and_squares(attackers, reason, places):
    with pytest.raises(Misplaced, match=f"Drive 2: .*{reason}") as fault:
        second_drive(attackers=tuple(attackers)).level()
    assert (fault.value.sheet, set(fault.value.places)) == (1, places)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"name": "TROLL"}, "no other kind has"),
        ({"name": " "}, "no other kind has"),
        ({"name": "a\x1b[2J"}, "plain text"),
        ({"name": "n" * 17}, "16 characters"),
        ({"armour": 12}, "2 to 11"),
        ({"skills": (Skill.BONE_HEAD,)}, "has Right Stuff"),
        ({"skills": (Skill.DODGE,), "without": (Skill.DODGE,)}, "Keep one"),
    ],
)
def test_a_bad_kind_is_refused_even_if_nobody_is_of_it(changes, reason):
    with pytest.raises(Unplayable, match=reason):
        replace(KIT.blank(), players=(replace(KindKeys("Imp", Kind.GOBLIN), **changes),)).level()


def test_figures_change_the_chance_of_scoring():
    def chance(**figures):
        drive = second_drive(attackers=(TROLL, replace(GOBLIN, **figures))).drives[1].lineup().drive()
        return plan_chance(drive, best_plan(drive))

    assert chance(movement=4) < chance() < chance(movement=8)
    assert chance(agility=4) == pytest.approx(chance() * 4 / 3)


def test_a_match_with_its_own_players_replays_without_the_file(tmp_path):
    path, saved = tmp_path / "bog.toml", tmp_path / "match.jsonl"
    path.write_text(HOME_MADE)
    seats = parse_seats("normal:Zoë,easy", GAME.seat_names)
    match = Match(arrange(GAME, seats, read_level(path)[1], {"short": 1}, 2))
    Recorder(match, saved)
    match.play_ai()
    path.unlink()
    record = read_record(saved)
    assert (record.events, record.setup.terms) == (tuple(match.events), match.setup.terms)
    assert any("picks up the Bog Sprite" in line for line in Script(record.setup).lines(record.events))


@pytest.mark.parametrize("name", ["Imp {2}", "Imp :}"])
@pytest.mark.parametrize(
    ("stem", "seats", "line"),
    [
        ("troll-bridge", "normal,normal", r"{} \d is sent"),
        ("puzzle-01-up-he-goes", "normal", "throws the {} at"),
    ],
)
def test_braces_in_the_name_of_a_kind_are_only_braces(tmp_path, name, stem, seats, line):
    path, typed = tmp_path / "imps.toml", SHIPPED[stem].read_text().replace('"goblin"', f'"{name}"')
    path.write_text(f'players = [{{ name = "{name}", like = "goblin" }}]\n{typed}')
    match = Match(arrange(GAME, parse_seats(seats, GAME.seat_names), read_level(path)[1], {}, 2))
    match.play_ai()
    assert re.search(line.format(re.escape(name)), "\n".join(Script(match.setup).lines(match.events)))


def test_a_crowd_is_accepted_and_searched_through_a_few_of_its_players():
    crowded = crowded_throw_team_mate()
    assert sum(each.kind != BALL for each in KIT.sheets(crowded)[0].pieces) == 50
    found = ranked_outlines(crowded.level().drives[2].drive())
    assert 0 < len(found) < 2000
    assert len({leg.player for outline in found for leg in outline.legs}) <= 6
