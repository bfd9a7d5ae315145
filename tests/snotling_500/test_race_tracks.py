"""The shipped tracks, what is refused, and what a stored event may refer to."""

from dataclasses import replace

import pytest
from racing import BARE, GAME, TRACKS, at, race, track

from game.engine.events import Rolled, events_in
from game.match.match import Match
from game.rules.dogs import DOG_EVENTS
from game.rules.setup import Unplayable
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.rowdy import events as rowdy_events
from game.rules.snotling_500.sense import makes_sense
from game.rules.snotling_500.track import Clutter
from game.storage.files import BadFile
from game.storage.levels import find_level

WALL_OF_ROCKS = [("rock", 30, y, 4) for y in (3.5, 9.2, 14.8, 20.5)]


def test_five_tracks_run_from_the_bare_board_to_a_thick_one_and_one_is_longer():
    tracks = list(TRACKS.values())
    thickest = max(tracks, key=lambda each: len(each.obstacles))
    assert (tracks[0].board, tracks[0].obstacles) == (BARE.board, ())
    assert sorted(each.length for each in tracks) == [72_000] * 4 + [108_000]
    assert len(thickest.obstacles) > 20
    assert {each.kind for each in thickest.obstacles} == set(Clutter)


@pytest.mark.parametrize(
    ("obstacles", "sizes", "reason"),
    [
        ([("rock", 5, 6)], {}, r"Obstacle 1 \(rock\) is where the wagons start"),
        ([("bush", 6.9, 12)], {}, "where the wagons start"),
        ([("rock", 20, 6), ("bush", 21, 7)], {}, r"Obstacle 2 \(bush\) overlaps obstacle 1"),
        ([("rock", 20, 0.5)], {}, "wholly on the track"),
        ([("rock", 20, 9, 5)], {}, "1 to 4 inches across"),
        (WALL_OF_ROCKS, {}, "no way through.* 1, 2, 3, 4"),
        ([("rock", 30, 4, 4)], {"width": 8}, "no way through"),
        ([("rock", 9 + n // 10 * 4, 1 + n % 10 * 2, 1) for n in range(401)], {}, "400 obstacles at most"),
        ([], {"length": 20}, "36 to 288 inches long, not 20"),
        ([], {"width": 50}, "8 to 48 inches wide, not 50"),
        ([], {"width": float("nan")}, "`width` must be an ordinary number"),
    ],
)
def test_a_track_that_cannot_work_is_refused_with_the_reason(obstacles, sizes, reason):
    with pytest.raises(Unplayable, match=reason):
        track(*obstacles, **sizes)


def test_one_gap_is_a_way_through_and_a_barrier_past_the_finish_is_none():
    assert track(*WALL_OF_ROCKS[:3], ("rock", 30, 21, 4)).obstacles
    assert track(*[(kind, 66, y, size) for kind, _, y, size in WALL_OF_ROCKS]).obstacles


@pytest.mark.parametrize(
    ("players", "level", "variants", "reason"),
    [
        (4, BARE, {"wagons": 3}, "Too many wagons: 4 players with 3 each make 12"),
        (6, BARE, {"wagons": 2}, "10 at most"),
        (2, BARE, {"wagons": 4}, "takes 2 to 3, not 4"),
        (1, BARE, {}, "2 to 6 players, not 1"),
        (7, BARE, {}, "2 to 6 players, not 7"),
        (3, track(width=12), {"wagons": 2}, "lanes are too narrow.* takes 5, not 6"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_with_the_reason(players, level, variants, reason):
    with pytest.raises(Unplayable, match=reason):
        race(",".join(["easy"] * players), level=level, **variants)


def test_a_level_file_is_read_in_inches_and_a_bad_one_names_its_fault(tmp_path):
    path = tmp_path / "mine.toml"
    text = (
        'game = "snotling-500"\nname = "Mine"\nlength = 90\nobstacles = [{ kind = "bush", x = 20, y = 3.5 }]'
    )
    path.write_text(text)
    level = find_level(GAME, str(path))
    assert (level.finish_line, level.obstacles) == (78_000, (("bush", at(20, 3.5), 1000),))
    path.write_text(text.replace("x = 20", "x = 5"))
    with pytest.raises(BadFile, match="where the wagons start"):
        find_level(GAME, str(path))


DAMAGE = {
    told.RaceBegan: [{"number": 3}, {"wounds": 0}],
    told.LaneTaken: [{"wagon": 99}, {"lane": -1}, {"at": at(-5, 5)}],
    told.FlagDropped: [{"order": ()}, {"order": (0,) * 10}],
    told.TurnBegan: [{"wagon": -1}, {"round": 500}],
    told.Veered: [{"wagon": 99}, {"heading": 999}],
    told.Swept: [{"to": at(999, 0)}],
    told.WagonMoved: [{"wagon": 99}, {"to": at(5, 99)}, {"heading": -999}],
    told.Crashed: [{"wagon": 99}, {"strength": -1}],
    told.Rammed: [{"victim": 99}],
    told.Jolted: [{"victim": 99}, {"milliseconds": 0}, {"recoil": ()}, {"debris": (((10**8, 0, 0),) * 2,)}],
    told.Damaged: [{"wagon": 99}, {"wounds_left": -1}, {"wounds_left": 3}],
    told.BrokeDown: [{"wagon": 99}],
    told.Mended: [{"wagon": 99}],
    told.CrossedLine: [{"wagon": 99}, {"by": -1}],
    told.RaceEnded: [{"leaders": (99,)}, {"banked": ()}, {"banked": (-1,) * 5}],
}


def test_every_played_event_makes_sense_and_no_damaged_one_does():
    seen = set()
    for seed in range(4):
        match = Match(race("normal,normal,easy,normal,random", seed, wagons=2))
        match.play_ai()
        state = opening = match.setup.opening_state()
        for event in match.events:
            assert makes_sense(state, event), event
            for changes in DAMAGE.get(type(event), ()):
                assert not makes_sense(state, replace(event, **changes)), (event, changes)
                assert isinstance(event, told.RaceBegan) or not makes_sense(opening, event)
            if isinstance(event, Rolled):
                assert not makes_sense(state, replace(event, roll=replace(event.roll, purpose="sauce")))
            seen.add(type(event))
            state = event.apply(state)
    assert seen >= set(DAMAGE) == set(GAME.rules.events) - {*DOG_EVENTS, *events_in(rowdy_events)}
