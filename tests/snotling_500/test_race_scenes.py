"""The race on the screen, driven as a player would."""

from dataclasses import replace

import pytest
from driver import Driver, finished
from pygame import FRect, Surface, Vector2
from racing import GAME, TRACKS, play, race, to_move, under_way, wagon

from game.engine.events import Chose
from game.match.match import Match
from game.physics.snotling_500 import measure
from game.rules.geometry import INCH
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.forecast import Forecast
from game.scenes.attractions import ATTRACTIONS
from game.scenes.match_scene import MatchScene
from game.scenes.results import ResultsScene
from game.scenes.snotling_500.aiming import SteerPrompt
from game.scenes.snotling_500.cast import Cart, plane
from game.scenes.snotling_500.strip import places
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Hover, Wheel

LONGEST = [f"{'W' * 13}{letter}" for letter in "ABCDEF"]


def at_the_wheel(setup, **options):
    driver = Driver(**options)
    driver.begin(setup)
    driver.play(lambda: driver.press("confirm"), until=lambda: isinstance(driver.prompt, SteerPrompt))
    return driver


def pointing(driver, heading):
    driver.draw()
    show = driver.scene.show
    ahead = plane(show.state.position(show.state.up)) + Vector2(4, 0).rotate(heading)
    return show.speedway.camera.to_screen(ahead)


def headings_given(scene):
    return [
        e.answer for e in scene.match.events if isinstance(e, Chose) and (e.seat, e.question) == (0, "steer")
    ]


def test_a_race_can_be_driven_by_the_mouse_alone_with_one_click_a_move():
    driver = Driver()
    scene, meant = driver.begin(race("human,easy", seed=4)), []

    def answer():
        if isinstance(driver.prompt, SteerPrompt):
            meant.append(12 if len(meant) % 2 else -12)
            driver.give(Hover(pointing(driver, meant[-1])))
            driver.give(Click(pointing(driver, meant[-1])))
        else:
            driver.click("lane 2")

    driver.play(answer)
    assert isinstance(driver.scene, ResultsScene)
    assert headings_given(scene) == meant != []


def test_a_team_can_be_driven_by_the_keys_alone():
    driver = Driver()
    scene = driver.begin(race("human,easy", seed=2, wagons=2))
    driver.play(lambda: driver.press("down", "less", "confirm"))
    assert isinstance(driver.scene, ResultsScene)
    assert set(headings_given(scene)) == {4}


def test_steering_stops_at_the_lock_and_shows_the_rules_own_chances():
    driver = at_the_wheel(race("human,normal,normal,normal", level="last-stand"))
    driver.press(*["up"] * 8)
    state = driver.scene.match.state
    assert driver.prompt.heading == -30
    assert driver.prompt.chances == Forecast(state, state.up, measure).chances(-30)


def test_a_click_on_a_heading_that_is_not_on_show_only_aims():
    driver = at_the_wheel(race())
    driver.give(Click(pointing(driver, 25)))
    assert (driver.prompt.heading, headings_given(driver.scene)) == (25, [])
    driver.give(Click(pointing(driver, 25)))
    assert headings_given(driver.scene) == [25]


def test_reaching_for_the_pump_button_keeps_the_heading_that_the_pointer_rested_on():
    driver = at_the_wheel(race())
    start, button = pointing(driver, -20), driver.controls()["Pump!"].rect.center
    driver.give(Hover(start))
    driver.app.update(0.5)
    passed = set()
    for step in range(1, 11):
        driver.give(Hover(start.lerp(button, step / 10)))
        passed.add(driver.prompt.heading)
    driver.click("Pump!")
    assert max(passed) > 0
    assert headings_given(driver.scene) == [-20]


@pytest.mark.parametrize("size", [(320, 180), (400, 225)], ids=["pan", "resize"])
def test_the_line_stays_on_a_still_mouse_when_the_view_changes(size):
    driver = at_the_wheel(race(), size=(320, 180))
    mouse = pointing(driver, 20)
    driver.give(Hover(mouse))
    driver.surface = Surface(size)
    driver.scene.show.speedway.camera.survey(30)
    driver.frame()
    driver.app.update(3)
    driver.frame()
    shown = driver.prompt.heading
    driver.give(Click(mouse * 320 / size[0]))
    assert headings_given(driver.scene) == [shown] != [20]


def test_the_wheel_takes_the_heading_from_a_still_mouse():
    driver = at_the_wheel(race())
    driver.app.update(3)
    driver.give(Hover(pointing(driver, 20)))
    driver.give(Wheel(1))
    driver.frame()
    assert driver.prompt.heading == 19


def test_the_final_order_counts_wrecks_as_the_results_do():
    state = under_way(wagon(0, 40, 4), wagon(1, 66, 12, wounds=0), wagon(2, 58, 20))
    assert places(state) == {2: 1, 0: 2}
    ended = play(to_move(state, 2), dice=[1, 2], answers=[0], steps=2).state
    assert ended.banked[2] > ended.banked[1] > ended.banked[0]
    assert list(places(ended).items()) == [(2, 1), (1, 2), (0, 3)]


def turn_with(kind):
    """A scene about to act out the first turn that has such an event, and no more."""
    setup = race("normal,normal,normal", seed=19, level="the-squeeze", wagons=2)
    events = finished(setup).events
    first = next(place for place, event in enumerate(events) if isinstance(event, kind))
    end = next(place for place in range(first, len(events)) if isinstance(events[place], told.TurnBegan))
    driver = Driver(speed="normal")
    driver.app.push(MatchScene(driver.app, setup, events[:first], events[first:end]))
    return driver


def test_a_rams_dice_stay_in_the_order_that_they_were_rolled():
    driver = turn_with(told.Rammed)
    driver.wait(until=lambda: not driver.scene.playback.is_busy())
    titles = [row.title for row in driver.scene.show.tray.rows.values()]
    assert titles[-4:] == ["Ram", "To wound: needs 4+", "Crew attacks: needs 4+", "To wound: needs 6+"]


def test_a_wagon_is_not_said_to_be_driving_during_its_pit_stop():
    driver, said = turn_with(told.Mended), set()
    while driver.scene.playback.is_busy():
        said.add(driver.scene.show.status()[1])
        driver.app.update(0.05)
    assert [status.endswith("is broken down") for status in said] == [True]


def test_the_camera_keeps_every_steered_roll_in_view():
    driver = Driver()
    driver.begin(race("human,human,human", seed=3, level="long-haul"))
    checked = []

    def answer():
        if isinstance(driver.prompt, SteerPrompt):
            driver.draw()
            driver.app.update(2)
            state, camera = driver.scene.match.state, driver.scene.show.speedway.camera
            stops = [Forecast(state, state.up, measure).steered(heading)[11].at for heading in (-30, 0, 30)]
            checked.extend(camera.viewport.collidepoint(camera.to_screen(plane(each))) for each in stops)
        driver.press("confirm")

    driver.play(answer, until=lambda: len(checked) > 45)
    assert len(checked) > 45
    assert all(checked)


def watched(setup, events, step):
    driver = Driver(speed="fast")
    scene = MatchScene(driver.app, setup, coming=events)
    driver.app.push(scene)
    while scene.playback.is_busy():
        step(driver)
    return scene.show


def picture_of(show):
    place = show.speedway
    carts = [(cart.at, cart.heading, cart.body.pose, cart.crew.at) for cart in place.cast.carts.values()]
    return show.state, list(show.log), carts, place.scrap, [mark.at for mark in place.backdrop.marks]


def test_skipping_leaves_the_same_wagons_skid_marks_and_debris_as_watching():
    setup = race("normal,normal,normal", seed=6, level="the-squeeze", wagons=2)
    match = finished(setup)
    assert {told.Rammed, told.Crashed, told.Mended} <= set(map(type, match.events))
    seen = watched(setup, match.events, lambda driver: driver.app.update(0.11))
    skipped = watched(setup, match.events, lambda driver: driver.scene.playback.skip())
    assert picture_of(seen) == picture_of(skipped)
    assert len(seen.speedway.scrap) > 10 < len(seen.speedway.backdrop.marks)
    for number, cart in seen.speedway.cast.carts.items():
        assert cart.at == plane(match.state.position(number))


def test_the_pit_crew_runs_out_to_the_wagon_and_goes_away_again():
    setup = race("normal,normal,normal", seed=6, level="the-squeeze", wagons=2)
    events = finished(setup).events
    place = next(place for place, event in enumerate(events) if isinstance(event, told.Mended))
    driver = Driver(speed="normal")
    driver.app.push(MatchScene(driver.app, setup, events[:place], [events[place]]))
    cast, gaps = driver.scene.show.speedway.cast, []
    cart = cast.carts[events[place].wagon]
    assert cart.body.pose == "broken"
    for _ in range(50):
        driver.app.update(0.1)
        gaps += [each.at.distance_to(cart.at) for each in cast.mechanics[:1]]
    assert gaps[0] > 2.5 > min(gaps)
    assert (cast.mechanics, cart.body.pose) == ([], "idle")


def dead_heat():
    """Drivers who go straight on often tie, as their moves are whole inches."""
    for seed in range(200):
        match = Match(race("human,human,human", seed=seed))
        while not match.ending:
            if match.question is None:
                match.advance()
            else:
                match.answer(0 if match.question.tag == "steer" else match.question.candidates()[0])
        if [len(event.order) for event in match.events if isinstance(event, told.FlagDropped)] == [3, 2]:
            return match.setup, match.events
    raise AssertionError("nobody tied")


def test_a_run_off_is_shown_on_a_clean_track_with_only_the_tied_wagons():
    setup, events = dead_heat()
    second = [place for place, event in enumerate(events) if isinstance(event, told.FlagDropped)][1]
    driver = Driver()
    driver.app.push(MatchScene(driver.app, setup, events[: second + 1], events[second + 1 :]))
    driver.draw()
    speedway = driver.scene.show.speedway
    assert (sorted(speedway.cast.carts), speedway.backdrop.marks) == (sorted(events[second].order), [])
    assert len(speedway.cast.carts) == 2
    assert driver.cut_short == set()


@pytest.mark.parametrize(("seats", "variants"), [(6, {}), (5, {"wagons": 2}), (3, {"wagons": 3})])
def test_no_text_is_cut_short_with_the_longest_names(seats, variants):
    players = ",".join(f"{'normal' if seat else 'human'}:{name}" for seat, name in enumerate(LONGEST[:seats]))
    driver = Driver((960, 540))
    scene = driver.begin(race(players, seed=1, **variants))
    driver.play(lambda: driver.press("confirm"), until=lambda: driver.scene.match.state.round > 2)
    scene.change_seat(0, "normal")
    driver.wait()
    driver.draw()
    assert isinstance(driver.scene, ResultsScene)
    assert driver.cut_short == set()


def test_a_heckle_comes_from_the_crowd_and_changes_nothing():
    driver = at_the_wheel(race())
    before = list(driver.scene.match.events)
    driver.press("h")
    assert sum(bool(fan.speech) for fan in driver.scene.show.speedway.cast.fans) == 1
    assert driver.scene.match.events == before


def test_the_posters_fit_and_each_track_has_its_own_thumbnail():
    attraction, canvas, pictures = ATTRACTIONS[GAME.name], Canvas(Driver().surface), set()
    attraction.draw_how_to_play(canvas, FRect(60, 90, 1160, 540), 1)
    for level in TRACKS.values():
        attraction.draw_level(canvas, FRect(0, 0, 240, 120), level)
        pictures.add(canvas.surface.get_buffer().raw)
    assert (len(pictures), canvas.cut_short) == (len(TRACKS), [])


def test_the_tags_of_wagons_out_of_shot_do_not_pile_up():
    driver = at_the_wheel(race("human,human,human,human,human,human"))
    driver.app.update(3)
    driver.draw()
    show = driver.scene.show
    tags = list(show.speedway.tags(show.state).values())
    assert [len(tag.collidelistall(tags)) for tag in tags] == [1] * 6


def test_a_draft_that_the_window_has_outgrown_still_lies_under_the_right_feet():
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    speedway, canvas = driver.scene.show.speedway, Canvas(Surface((320, 180)))
    middle = speedway.camera.to_plane(Vector2(canvas.rect.center))
    draft = Surface((200, 200))
    draft.fill("red", (10, 90, 20, 20))
    speedway.backdrop._draft = draft, FRect(0, 0, 20, 20).move_to(center=middle + Vector2(8, 0))
    speedway.backdrop._made_for = speedway.backdrop._wanted
    speedway.backdrop._draw_draft(canvas, speedway.camera)
    assert canvas.surface.get_at((160, 90)).r > 200


def test_no_double_is_named_under_a_rival_wherever_he_stands(monkeypatch):
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    show, labels = driver.scene.show, []
    speedway, canvas, up = show.speedway, Canvas(Surface((320, 180))), show.state.up
    monkeypatch.setattr(Canvas, "text", lambda _, words, box, *__, **___: labels.append(box))
    speedway.underlay(canvas)
    for label in labels[1:]:
        labels.clear()
        speedway.cast.carts[1 - up].put(speedway.camera.to_plane(Vector2(label.center)), 0)
        speedway.underlay(canvas)
        assert labels
        assert label not in labels


def test_a_wagon_in_view_keeps_its_tag_beside_it_and_off_it():
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    driver.draw()
    show = driver.scene.show
    camera, view = show.speedway.camera, show.speedway.camera.viewport
    for at in map(Vector2, ((60, 400), (view.right + 150, 200), (view.centerx, view.bottom - 5))):
        show.speedway.cast.carts[1].put(camera.to_plane(at), 0)
        tag = show.speedway.tags(show.state)[1]
        assert abs(tag.centerx - at.x) < 5
        assert 0.9 < abs(tag.centery - at.y) / camera.inch < 2


def test_a_wagon_is_drawn_hardly_longer_than_its_base(monkeypatch):
    # A rough picture's size is rounded, and its outline is fat.
    monkeypatch.setattr("game.stage.figures._BUCKETS", (128,))
    for number in range(3):
        body = Cart(number, 0, Vector2()).body
        inch = 128 / body.height
        assert body.sprite(inch).image.get_bounding_rect(128).w / inch < 2.3 * body.base


@pytest.mark.parametrize("down", [0, 25, 60])
def test_no_wagon_is_left_behind_the_buttons(down):
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    driver.app.update(3)
    driver.draw()
    show = driver.scene.show
    camera, rival = show.speedway.camera, show.speedway.cast.carts[1 - show.state.up]
    rival.put(camera.to_plane(Vector2(camera.viewport.right + 150, down)), 0)
    driver.app.update(3)
    assert not -camera.inch < camera.to_screen(rival.at).y < 46 + camera.inch


def test_a_driver_draws_back_only_for_a_rival_that_would_then_be_seen():
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    camera, at = driver.scene.show.speedway.camera, Vector2(30, 6)
    camera.follow(at)
    close = camera.goal()
    camera.take_in(at, [at - (15, 0)])
    assert camera.goal() == close
    camera.take_in(at, [at + (0, 12)])
    assert camera.goal().collidepoint(at + (0, 14))
    assert camera.goal().h < 1.2 * close.h


def test_an_unseen_wagon_s_tag_keeps_off_a_wagon_at_the_edge():
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    show = driver.scene.show
    camera, carts = show.speedway.camera, show.speedway.cast.carts
    edge = Vector2(camera.viewport.midtop) + (0, 14)
    carts[0].put(camera.to_plane(edge), 0)
    carts[1].put(carts[0].at - (0, 6), 0)
    assert not show.speedway.tags(show.state)[1].inflate(camera.inch, camera.inch).collidepoint(edge)


def test_a_tag_goes_above_its_wagon_when_another_stands_just_below():
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    show = driver.scene.show
    state, speedway = show.state, show.speedway
    upper = state.position(state.up)
    below = replace(state.wagons[1 - state.up], at=upper._replace(y=upper.y + 2 * INCH))
    crowded = replace(state, wagons=tuple(state.wagons[n] if n == state.up else below for n in range(2)))
    middle = speedway.camera.to_screen(plane(upper)).y
    assert speedway.tags(crowded)[state.up].bottom < middle < speedway.tags(state)[state.up].top


def test_tags_at_the_edge_leave_room_for_each_other_s_flames():
    driver = at_the_wheel(race("human,human"))
    driver.draw()
    state, speedway = driver.scene.show.state, driver.scene.show.speedway
    for cart in speedway.cast.carts.values():
        cart.put(speedway.camera.to_plane(Vector2(speedway.camera.viewport.centerx, -200)), 0)
    hot = replace(state, wagons=tuple(replace(each, heat=2) for each in state.wagons))
    left, right = sorted(speedway.tags(hot).values(), key=lambda tag: tag.x)
    assert right.x - left.right > 40
