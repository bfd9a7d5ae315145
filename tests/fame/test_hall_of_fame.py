"""Who gets into the hall of fame, and the wall that shows them."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from driver import Driver, contest, finished

from game.engine.events import MatchEnded, SeatChanged, StepEnded, TakenOver, apply_all
from game.engine.nesting import Guest, Within
from game.folders import data_home
from game.match.fame import LATEST, MOST_BOARDS, PLACES, Entry, Hall, Scout
from game.match.feats import Honour
from game.match.games import find_game
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.match.take_over import take_over
from game.rules.geometry import INCH, Point
from game.rules.git_tossing.events import ContestEnded, GitLost, SpotMeasured, TossBegan, TossScored
from game.rules.git_tossing.rowdy.events import GitBowled, TechniqueUsed
from game.rules.git_tossing.state import Loss, Technique
from game.rules.snotling_500 import events as raced
from game.rules.snotling_500.track import RADIUS, START_LINE
from game.scenes.fame.herald import Herald
from game.scenes.fame.scene import HallOfFameScene
from game.scenes.live_scene import LiveScene
from game.scenes.replay_scene import ReplayScene
from game.storage.bin import put_back, throw_away
from game.storage.fame import HallFile, NoReplay, replay_of
from game.storage.levels import find_level
from game.storage.recorder import Recorder
from game.storage.records import read_record

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
GNOBLARS = (Honour.TOSS, False, "Gnoblars")
SAMPLE = Path(__file__).parents[1] / "records" / "home" / "fame.toml"


def set_up(name, players, **variants):
    game = find_game(name)
    return arrange(
        game, parse_seats(players, game.seat_names), find_level(game, game.default_level), variants, 1
    )


def scouted(setup, *events):
    return Scout(setup).follow(events, NOON)


def tossed(seat, git, inches):
    return TossBegan(seat, git, 1), TossScored(git, inches * INCH), StepEnded()


def entry(merit, /, **changes):
    return replace(
        Entry(
            Honour.TOSS, "Zoë", "human", 0, f"{merit}", "Long Meadow", NOON, merit, 0, "", False, "Gnoblars"
        ),
        **{"merit": (merit,)} | changes,
    )


def kept():
    file = HallFile(pytest.fail)
    file.refresh()
    return file.kept


@cache
def played():
    return finished(contest("easy,easy", seed=3))


def recorded(save=None):
    """A whole contest, entered as if humans had played it."""
    match = Match(contest("human:Zoë,human:Bo", seed=3), played().events)
    recorder = Recorder(match, save)
    Herald(match, recorder, pytest.fail)
    return recorder.path


END = ContestEnded((0,), 0, (1, 0))


def test_each_ogre_enters_his_longest_toss_that_still_stands_at_the_end():
    tosses = [*tossed(0, 0, 20), *tossed(1, 1, 9), *tossed(0, 2, 12), *tossed(0, 3, 11)]
    squashed = [GitLost(0, Loss.SQUASHED), GitLost(1, Loss.SQUASHED)]
    assert not scouted(contest(), *tosses)
    (only,) = scouted(contest(), *tosses, *squashed, END)
    assert (only.board, only.name, only.result, tosses[only.place].git) == (GNOBLARS, "Grug", '12"', 2)


def test_dwarfs_and_rowdy_rules_have_boards_of_their_own_and_a_bowled_git_counts_where_he_lies():
    (dwarf,) = scouted(contest(dwarfs=1), *tossed(0, 0, 9), END)
    fired = [*tossed(0, 0, 9), TechniqueUsed(0, Technique.CANNON), GitBowled(0, 11 * INCH), END]
    (bowled,) = scouted(contest(rowdy=1), *fired)
    assert dwarf.board == (Honour.TOSS, False, "Dwarfs")
    assert (bowled.board[1], bowled.result, bowled.notes) == (True, '11"', ("with the cannon",))


def race(setup, rounds, *past_line):
    """Each wagon ends that many inches past the line."""
    line = START_LINE + setup.terms.level.course - RADIUS
    moves = [
        event
        for wagon, inches in enumerate(past_line)
        for event in (
            raced.TurnBegan(wagon, rounds),
            raced.LaneTaken(wagon, 0, Point(line + inches * INCH, 0)),
        )
    ]
    return [raced.FlagDropped(tuple(range(len(past_line)))), *moves]


def test_races_rank_by_rounds_then_by_distance_and_only_wagons_that_got_home_count():
    setup, end = set_up("snotling-500", "human:A,human:B,human:C", wagons=2), raced.RaceEnded((), (0, 0, 0))
    slow = scouted(setup, *race(setup, 8, 2, 5, 6, 3, 9, -1), raced.Damaged(4, 0), end)
    fast = scouted(replace(setup, seed=2), *race(setup, 7, 1), end)
    ranked = Hall().with_entries(slow + fast).ranked(fast[0].board)
    assert [(each.name, each.result, each.notes[0]) for each in ranked] == [
        ("A", "7 rounds", '1" past the line'),
        ("B", "8 rounds", '6" past the line'),
        ("A", "8 rounds", '5" past the line'),
    ]
    assert setup.terms.level.name in fast[0].division


def test_a_feat_belongs_to_whoever_had_the_seat_for_most_of_it():
    setup, end = set_up("snotling-500", "hard,human"), raced.RaceEnded((), (0, 0))
    flag, *finish = race(setup, 7, 1, 2)
    swap, laps = [SeatChanged(0, "human"), SeatChanged(1, "easy")], [StepEnded()] * 20
    for events, players in (([*laps, *swap], ["hard", "human"]), ([*swap, *laps], ["human", "easy"])):
        assert [each.player for each in scouted(setup, flag, *events, *finish, end)] == players


@pytest.mark.parametrize(("before", "aimer"), [("human", "easy"), ("easy", "human")])
def test_a_toss_belongs_to_whoever_aimed_it(before, aimer):
    began, *rest = tossed(0, 0, 9)
    aimed = SpotMeasured(0, Point(9 * INCH, 0), 9 * INCH, 12 * INCH, 9 * INCH)
    events = began, SeatChanged(0, aimer), aimed, SeatChanged(0, before), *rest, END
    assert [each.player for each in scouted(contest(f"{before},hard"), *events)] == [aimer]


def test_a_take_over_enters_only_what_was_done_after_it():
    (fresh,) = scouted(contest(), *tossed(0, 0, 20), TakenOver(5), *tossed(1, 1, 9), END)
    assert (fresh.seat, fresh.notes) == (1, ("taken over",))
    original = played()
    copy = take_over(original.setup, original.events, len(original.events) - 1, ["human", "human"])
    Herald(copy, Recorder(copy), pytest.fail)
    copy.play_ai()
    assert copy.ending == original.ending
    assert not HallFile.path().exists()


def test_a_festival_enters_its_winner_and_the_feats_of_its_games():
    match = finished(set_up("festival", "random,random"))
    entries = scouted(match.setup, *match.events)
    (winner,) = [each for each in entries if each.honour is Honour.FESTIVAL]
    assert MatchEnded((winner.seat,), match.state.points) == match.ending
    tosses = [each for each in entries if each.honour is Honour.TOSS]
    assert tosses
    for toss in tosses:
        began = match.events[toss.place].event
        assert (type(began), began.seat, toss.notes[-1]) == (TossBegan, toss.seat, "in a Festival")
    last_step = (
        max(place for place, event in enumerate(match.events[:-3]) if isinstance(event, StepEnded)) + 1
    )
    copied = [*match.events[:last_step], TakenOver(1), *match.events[last_step:]]
    assert not Scout(match.setup).catch_up(copied, NOON)


def test_a_feat_inside_a_festival_goes_to_the_tribe_in_that_seat():
    setup, toss = set_up("festival", "human,human"), contest()
    guest = Guest("git-tossing", (1, 0), apply_all(toss.opening_state(), tossed(0, 0, 9)))
    (feat,) = setup.game.feats(replace(setup.opening_state(), guest=guest), Within("git-tossing", END))
    assert feat.seat == 1


def test_the_same_moment_has_one_entry_which_is_the_best():
    first, better = entry(10), entry(12, seed=10)
    assert Hall().with_entries([first, replace(first, record="other"), entry(9, seed=10)]).entries == (first,)
    assert Hall().with_entries([first, better]).entries == (better,)


def test_the_hall_is_bounded_and_the_ai_never_pushes_a_human_out():
    hall = Hall().with_entries(
        [*map(entry, range(20)), *(entry(merit, player="hard") for merit in range(50, 70))]
    )
    assert [each.merit[0] for each in hall.ranked(GNOBLARS)] == list(range(19, 19 - PLACES, -1))
    assert len(hall.ranked(GNOBLARS, with_ai=True)) == 2 * PLACES
    hall = hall.with_entries(entry(1, division=str(track), player="easy") for track in range(MOST_BOARDS + 5))
    assert len(hall.divisions(Honour.TOSS, False, with_ai=True)) == MOST_BOARDS
    assert hall.divisions(Honour.TOSS, False) == ["Gnoblars"]
    winners = [entry(seed, honour=Honour.FESTIVAL, merit=()) for seed in range(LATEST + 2)]
    assert Hall().with_entries(winners).ranked(winners[0].board) == winners[:1:-1]


def test_a_match_enters_once_however_often_it_is_continued():
    events = played().events
    path = Recorder(Match(contest("human:Zoë,human:Bo", seed=3), events[:-2])).path
    driver = Driver()
    driver.app.push(LiveScene.carry_on(driver.app, path, read_record(path)))
    driver.wait()
    first = kept()
    assert [each.merit[0] for each in first.entries] == list(played().ending.scores)
    assert [notice[:12] for notice in driver.app.notices] == ["Hall of fame"]
    Herald(Match(read_record(path).setup, events), driver.app.scenes[1].recorder, pytest.fail).announce()
    assert kept() == first


def test_a_lost_record_says_why_and_keeps_its_entry():
    path = recorded()
    feat = kept().entries[0]
    binned = throw_away(path)
    with pytest.raises(NoReplay, match="in the bin"):
        replay_of(feat)
    assert put_back(binned) == replay_of(feat)[0]
    with pytest.raises(NoReplay, match="no longer holds"):
        replay_of(replace(feat, seed=4))
    with pytest.raises(NoReplay, match="could not be saved"):
        replay_of(replace(feat, record=""))
    path.write_text("rubbish")
    with pytest.raises(NoReplay, match="not a Gobfest match record"):
        replay_of(feat)
    path.unlink()
    driver = Driver()
    driver.app.push(HallOfFameScene(driver.app))
    driver.click("toss 1")
    assert "moved or deleted" in next(iter(driver.app.notices))
    assert [plaque.has_replay for plaque in driver.scene.page(Honour.TOSS).plaques] == [False, False]


def test_a_plaque_opens_the_theatre_at_that_very_toss(tmp_path):
    recorded(save=tmp_path / "elsewhere.jsonl")
    driver = Driver()
    driver.app.push(HallOfFameScene(driver.app))
    second = driver.scene.page(Honour.TOSS).plaques[1].entry
    driver.press("down", "confirm")
    theatre = driver.scene
    assert isinstance(theatre, ReplayScene)
    while theatre.projector is None:
        driver.app.update(0)
    began = theatre.reel.events[theatre.projector.position]
    assert (began, began.seat) == (played().events[second.place], second.seat)
    assert not theatre.projector.is_paused


def test_the_wall_shows_humans_until_asked_and_fits_the_longest_words():
    longest = {
        "name": "W" * 14,
        "where": "The Very Long Meadow of Mordor",
        "notes": ("Strongarm", "obstacles") * 2,
    }
    entries = [entry(merit, honour=honour, **longest) for honour in Honour for merit in range(8)]
    others = [entry(50, player="normal", **longest), entry(60, rowdy=True)]
    HallFile(pytest.fail).change(lambda hall: hall.with_entries(others + entries))
    driver = Driver((960, 540))
    driver.app.push(HallOfFameScene(driver.app))
    tops = []
    for control in ("toss page", "who", "rules"):
        driver.click(control)
        tops.append(driver.scene.page(Honour.TOSS).plaques[0].entry.merit)
    assert tops == [(1,), (50,), (60,)]
    assert not driver.cut_short


def test_the_released_file_opens_whole():
    data_home().mkdir()
    shutil.copy(SAMPLE, data_home())
    assert {each.honour for each in kept().entries} == set(Honour)
    assert kept().ranked(GNOBLARS)[0].name == "Zoë"


@pytest.mark.parametrize("old, new", [("+00:00", ""), ('"Zoë"', '"\\u001b"'), ("seat = 0", "seat = -1")])
def test_a_file_that_makes_no_sense_is_set_aside(old, new):
    data_home().mkdir()
    HallFile.path().write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    driver = Driver()
    HallOfFameScene(driver.app)
    assert "starts afresh" in next(iter(driver.app.notices))
    assert (data_home() / "fame-unreadable-1.toml").exists()
