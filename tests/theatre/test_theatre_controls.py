import shutil

import pytest
from driver import Driver, contest, finished
from pygame import Vector2
from viewing import RECORDS, theatre

from game.engine.events import Rolled, SeatChanged, StepEnded, TakenOver, standing
from game.match.match import Match
from game.match.take_over import take_over
from game.scenes.live_scene import LiveScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.stage.inputs import Click, Hover, Wheel
from game.storage.records import read_record


def test_a_paused_replay_stands_still_until_it_is_played():
    driver = theatre("finished", paused=False)
    projector = driver.scene.projector
    driver.wait(lambda: projector.position > 10)
    driver.press("confirm")
    position = projector.position
    for _ in range(50):
        driver.app.update(0.1)
    assert projector.position == position
    driver.click("Play")
    driver.wait(lambda: projector.position > position)


def test_each_rate_takes_its_share_of_the_time():
    driver = theatre("finished")
    projector, seconds = driver.scene.projector, {}
    driver.press("less", "less", "less")
    for _ in range(6):
        projector.seek(projector.reel.stops[2])
        projector.is_paused = False
        seconds[projector.rate] = driver.wait(lambda: projector.position > projector.reel.stops[3], 1 / 30)
        driver.press("more")
    assert list(seconds) == [0.25, 0.5, 1, 2, 4, 8]
    for rate, taken in seconds.items():
        assert taken * rate == pytest.approx(seconds[1], rel=0.2)


def test_steps_and_lines_go_forwards_and_back():
    driver = theatre("joustin")
    projector, reel = driver.scene.projector, driver.scene.reel
    driver.press("left", "right", "right")
    assert projector.position == reel.stops[2]
    driver.press("left")
    assert projector.position == reel.stops[1]
    driver.press("down", "down", "up")
    assert projector.position == next(line.position for line in reel.lines if line.position > reel.stops[1])
    driver.press("9", "right")
    assert projector.is_over and isinstance(driver.scene, ReplayScene)
    driver.press("confirm")
    assert (projector.position, projector.is_paused) == (0, False)


def test_the_log_the_timeline_and_its_marks_can_be_clicked():
    driver = theatre("finished")
    projector, reel = driver.scene.projector, driver.scene.reel
    driver.click("line 3")
    assert driver.scene.show.log[-1] == reel.lines[3].text
    assert "line 50" not in driver.controls()
    driver.give(Wheel(-23))
    driver.click("line 48")
    assert driver.scene.show.log[-1] == reel.lines[48].text

    track = driver.controls()["timeline"].rect
    driver.give(Click(Vector2(track.center)))
    assert projector.position == pytest.approx(reel.end / 2, abs=1)
    driver.give(Hover(Vector2(-50, 0), dragging=True))
    assert projector.position == 0

    mark = max(int(name.split()[1]) for name in driver.controls() if name.startswith("mark"))
    driver.click(f"mark {mark}")
    assert not projector.is_paused
    assert projector.position == max(stop for stop in reel.stops if stop < mark)


def test_a_stretch_is_marked_in_either_order_and_unmarked():
    driver = theatre("finished")
    scene, stops = driver.scene, driver.scene.reel.stops
    assert scene.stretch() is None
    driver.press("right", "right", "o", "left", "i")
    assert scene.stretch() == range(stops[1], stops[2])
    driver.press("right", "right", "i")
    assert scene.stretch() == range(stops[3], scene.reel.end)
    driver.press("i")
    assert scene.stretch() is None


def test_the_results_come_at_the_end_and_lead_back_to_the_theatre():
    driver = theatre("joustin")
    scene = driver.scene
    scene.projector.seek(scene.reel.end - 1)
    driver.press("confirm")
    driver.wait()
    assert isinstance(driver.scene, ResultsScene)
    driver.click("Back to the replay")
    driver.press("left")
    assert driver.scene is scene and "timeline" in driver.controls()
    assert not driver.cut_short


def test_a_replay_shows_who_had_a_seat_at_the_time():
    match, driver = Match(contest("human,normal")), Driver()
    match.change_seat(0, "hard")
    driver.app.push(ReplayScene(driver.app, match.setup, match.events))
    driver.wait(lambda: driver.scene.projector)
    players = [driver.scene.reel.wound_to(position).show.seats[0].player for position in (0, 1)]
    assert players == ["human", "hard"]


@pytest.mark.parametrize("name", ["finished", "snotling-500", "throw-team-mate-puzzle", "dog-bowl"])
def test_taking_over_makes_a_new_match_and_leaves_the_old_one(name, tmp_path):
    path = tmp_path / "old.jsonl"
    shutil.copy(RECORDS / f"{name}.jsonl", path)
    before, driver = path.read_bytes(), theatre(path)
    reel = driver.scene.reel
    driver.press("5", "t")
    start = driver.app.scenes[-2].projector.position
    driver.click("Take over")
    live = driver.scene
    assert isinstance(live, LiveScene) and start in reel.stops
    driver.wait()
    past, new = (
        standing(read_record(path).events)[: reel.place(start)],
        read_record(live.recorder.path).events,
    )
    assert list(new[: len(past)]) == past and isinstance(new[len(past)], TakenOver)
    assert "human" in [seat.player for seat in live.match.seats]
    assert live.recorder.path != path and path.read_bytes() == before


def test_thinking_better_of_a_take_over_keeps_the_viewers_place():
    driver = theatre("squigiators")
    projector = driver.scene.projector
    projector.seek(projector.reel.stops[-2] + 3)
    driver.press("t", "back")
    assert projector.position == projector.reel.stops[-2] + 3


def test_a_record_that_stops_between_steps_is_taken_over_whole():
    driver = theatre("unfinished-joustin")
    events = driver.scene.reel.events
    driver.press("end", "t", "confirm")
    assert isinstance(events[-1], StepEnded) and driver.scene.match.events[: len(events)] == events


def test_a_take_over_has_fresh_dice_which_it_keeps_when_it_is_resumed():
    old = finished(contest("easy,easy"))
    place = [place for place, event in enumerate(old.events) if isinstance(event, StepEnded)][2] + 1

    def dice(match):
        match.play_ai()
        return [event.faces for event in match.events[place:] if isinstance(event, Rolled)]

    one, other = (take_over(old.setup, old.events, place + 2, ["easy", "hard"], seed) for seed in (1, 2))
    assert one.events[place:] == [TakenOver(1), SeatChanged(1, "hard")]
    one.advance()
    resumed = Match(one.setup, one.events)
    assert dice(old) != dice(one) == dice(resumed) != dice(other)


def test_the_timeline_takes_in_its_marks_so_that_its_tip_lies_clear_of_them():
    driver = theatre("finished")
    driver.draw()
    boxes = {control.name: control.rect for control in driver.scene.focus.controls}
    marks = [box for name, box in boxes.items() if name.startswith("mark ")]
    assert marks
    assert all(box.top > boxes["timeline"].top - 2 for box in marks)


def test_no_tip_lingers_where_the_pointer_was_before_a_dialog():
    driver = theatre("finished")
    driver.draw()
    driver.click("Luck")
    driver.give(Hover(Vector2(5, 5)))
    driver.press("back")
    assert driver.scene.focus.hovered() is None


def test_the_timelines_tip_goes_once_it_has_been_used():
    driver = theatre("finished")
    driver.draw()
    focus = driver.scene.focus
    line = next(control.rect for control in focus.controls if control.name == "timeline")
    at = Vector2(line.centerx, line.bottom - 2)
    driver.give(Hover(at))
    assert focus.explained().name == "timeline"
    driver.give(Click(at))
    assert focus.explained() is None


def test_the_luck_report_is_enlarged_whole_and_the_arrows_walk_it():
    driver = theatre("finished")
    driver.app.change_settings(text_size=200)
    driver.draw()
    driver.press("l")
    first = driver.app.magnifier.view.copy()
    driver.press("right", "right")
    assert driver.app.magnifier.view.x > first.x + first.w / 2
