"""The dice behind each line of the log."""

import pytest
from driver import Driver, contest
from tour_legs import PLAYED, renamed
from unpainted import leave_unpainted

from game.engine.dice import Modifier, Roll, at_least
from game.engine.events import Chose, Rolled, is_visible
from game.engine.nesting import innermost
from game.scenes.logbook.entries import Throw, entries
from game.scenes.logbook.opening import told_so_far
from game.scenes.logbook.scene import LogScene, account
from game.scenes.logbook.workings import workings
from game.scenes.match_scene import MatchScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.theatre.reel import Reel
from game.stage import dice_faces


@pytest.fixture
def driver(monkeypatch):
    leave_unpainted(monkeypatch)
    return Driver()


def entry(stem, *words):
    return next(each for each in entries(*renamed(stem)) if all(word in each.text for word in words))


def purposes(found):
    return [throw.rolled.roll.purpose for throw in found.throws]


@pytest.mark.parametrize("stem", [stem for stems in PLAYED.values() for stem in stems])
def test_every_line_has_an_entry_and_every_public_roll_its_workings(stem):
    setup, events = renamed(stem)
    found = entries(setup, events)
    assert [each.text for each in found] == [line.text for line in Reel(setup, events).lines]
    rolls = [innermost(each) for each in events if isinstance(innermost(each), Rolled)]
    throws = [each.throws[0] for each in found if each.throws and each.throws[0].text == each.text]
    assert [throw.rolled for throw in throws] == rolls
    for throw in throws:
        assert throw.seat is None or throw.text.startswith(setup.seats[throw.seat].name)
        assert any(label.startswith("Chance") for label, _ in workings(throw))


def test_a_roll_is_laid_out_as_a_sum():
    roll = Roll("test", 0, 3, target=at_least(9), modifiers=(Modifier("dog underfoot", -1),), best=2)
    assert workings(Throw(Rolled(roll, (2, 6, 5), 10, True), "", 0)) == (
        ("3D6, the best 2", "6 + 5 = 11"),
        ("Dog underfoot", "−1"),
        ("Total", "10"),
        ("Target", "9 or more: met"),
        ("Chance of meeting it", "35.6%"),  # 77 in 216 keep 10 or more
    )


def test_a_stat_that_modifies_a_roll_is_spelt_out():
    roll = Roll("test", 0, 1, modifiers=(Modifier("ARM", 1), Modifier("S", 4), Modifier("WS", 5)))
    labels = [label for label, _ in workings(Throw(Rolled(roll, (2,), 12, None), "", 0))]
    assert labels[1:4] == ["Armour", "Strength", "Skill"]


def test_a_re_roll_shows_the_old_die_and_the_chance_given_those_kept():
    (throw,) = entry("rowdy-git-tossing", "Range (re-roll): 5, 2, 2, 5").throws
    rows = dict(workings(throw))
    assert (rows["Re-rolled"], rows["Chance of exactly 14"], rows["Chance of 14 or more"]) == (
        "2 → 5",
        "16.7%",
        "33.3%",
    )


def test_a_d20_shows_what_its_target_was_made_of_from_either_line():
    found = entry("dog-bowl", "fires at", "Skill 12, Range −3")
    rows = dict(workings(found.throws[0]))
    assert (rows["Target from Skill"], rows["Range, on the target"]) == ("12", "−3")


def test_a_result_has_the_rolls_that_decided_it_and_no_others():
    face_offs = [each for each in entries(*renamed("dog-bowl")) if "wins the face-off" in each.text]
    assert {len(each.throws) for each in face_offs} == {2}
    assert max(len(each.earlier) for each in face_offs) > 0
    assert sorted(purposes(entry("rowdy-git-tossing", "by the wind"))) == ["gust", "wind"]
    assert account(entry("throw-team-mate", "Drive 1"))[1:] == ["No dice were involved."]


def test_a_secret_changes_nothing_in_it():
    setup, events = renamed("stray-dogs")
    public = [each for each in events if is_visible(each, None)]
    assert any(isinstance(each, Chose) and each.secret for each in events)
    assert entries(setup, events) == entries(setup, public)


def test_dice_that_are_still_tumbling_are_not_given_away(driver):
    setup, events = renamed("throw-team-mate")
    scatter = next(at for at, each in enumerate(events) if isinstance(each, Rolled) and each.roll.sides == 8)
    scene = MatchScene(driver.app, setup, events[: scatter - 2], events[scatter - 2 : scatter + 8])
    while scene.playback.is_busy():
        scene.playback.update(0.3, "normal")
        assert [each.text for each in told_so_far(setup, scene.playback)][-30:] == list(scene.show.log)


def test_a_live_line_opens_by_mouse_and_the_log_by_keys_and_from_the_pause_menu(driver):
    scene = driver.begin(contest())
    driver.wait()
    driver.click("log -2")
    log = driver.scene
    assert log.entries[log.picked].text == scene.show.log[-2]
    driver.press("down")
    assert log.entries[log.picked].text == scene.show.log[-1]
    driver.press("back", "v")
    assert driver.scene.picked == len(scene.show.log) - 1
    driver.press("home")
    driver.click("line 1")
    assert driver.scene.picked == 1
    driver.press("v", "back")
    driver.click("The log and its dice")
    assert isinstance(driver.scene, LogScene)


def test_the_scatter_die_points_as_it_did_on_the_turned_field(driver, monkeypatch):
    scene = driver.begin(contest("easy,easy", rowdy=1))
    driver.wait()
    found, drawn, paint = told_so_far(scene.setup, scene.playback), [], dice_faces.scatter_die
    line = next(at for at, each in enumerate(found) if each.text.startswith("The wind blows"))
    monkeypatch.setattr(dice_faces, "scatter_die", lambda size, way: drawn.append(way) or paint(size, way))
    scene.open_log(line)
    driver.press("left")
    assert drawn[-1] == found[line].throws[0].rolled.total + scene.show.venue.arena.turn


def test_the_theatre_opens_it_at_the_line_that_has_been_reached(driver):
    driver.app.push(scene := ReplayScene(driver.app, *renamed("joustin")))
    driver.wait(lambda: scene.projector)
    driver.click("line 2")
    scene.projector.is_paused = True
    driver.click("line 2")
    assert driver.scene.picked == 2
    driver.press("back", "down", "v")
    assert driver.scene.picked == 3
