"""A Rowdy race on the screen, driven as a player would."""

from dataclasses import replace
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest
from driver import Driver, finished
from pygame import FRect, Vector2
from racing import GAME, alone, race, track, under_way, wagon
from test_race_scenes import LONGEST, picture_of, pointing, watched

from game.engine.events import Chose
from game.rules.dogs.pack import Build, Dog, Pack
from game.rules.geometry import Point
from game.rules.snotling_500 import events as classic
from game.rules.snotling_500.questions import ANY_HEADING, LOCK, Steer
from game.rules.snotling_500.rowdy import events as told
from game.rules.snotling_500.rowdy.effort import Effort
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.terrain import MudEntry, RampEntry
from game.scenes.attractions import ATTRACTIONS
from game.scenes.dogs.strays import Caption, Strays
from game.scenes.results import ResultsScene
from game.scenes.snotling_500.aiming import AimingPrompt, SteerPrompt
from game.scenes.snotling_500.cast import plane
from game.scenes.snotling_500.rowdy import preview
from game.scenes.snotling_500.rowdy.driving import NAMES, DrivePrompt
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Hover, Wheel

SPRINT = track(("rock", 20, 12), length=36, width=14, mud=(MudEntry(17, 4, 4),), ramps=(RampEntry(13, 8, 8),))


def drives_given(scene):
    return [
        e.answer for e in scene.match.events if isinstance(e, Chose) and (e.seat, e.question) == (0, "drive")
    ]


def at_the_wheel(setup, **options):
    driver = Driver(**options)
    driver.begin(setup)
    driver.play(lambda: driver.press("confirm"), until=lambda: isinstance(driver.prompt, DrivePrompt))
    return driver


def test_a_race_can_be_driven_by_the_mouse_alone_at_every_effort():
    driver = Driver()
    scene, meant = driver.begin(race("human,easy", seed=1, level=SPRINT, rowdy=1)), []

    def answer():
        if not isinstance(driver.prompt, DrivePrompt):
            return driver.click("lane 2")
        effort = list(Effort)[len(meant) % 3]
        meant.append((effort.value, -12))
        driver.click(NAMES[effort])
        driver.give(Hover(pointing(driver, -12)))
        return driver.give(Click(pointing(driver, -12)))

    driver.play(answer)
    assert isinstance(driver.scene, ResultsScene)
    assert drives_given(scene) == meant
    assert len(meant) > 2


def test_a_race_can_be_driven_by_the_keys_alone_with_no_text_cut_short():
    driver = Driver((960, 540))
    players = ",".join(f"{'easy' if seat else 'human'}:{name}" for seat, name in enumerate(LONGEST))
    scene = driver.begin(race(players, seed=2, level=SPRINT, rowdy=1))
    driver.play(lambda: driver.press("1", "right", "right", "down", "confirm"))
    assert isinstance(driver.scene, ResultsScene)
    assert ("mad", 5) in drives_given(scene)
    assert driver.cut_short == set()


def test_more_effort_pulls_the_heading_in_and_every_effort_is_weighed():
    driver = at_the_wheel(race(rowdy=1))
    driver.press("1", *["up"] * 9)
    assert driver.prompt.heading == -45
    driver.give(Wheel(1))
    assert (driver.prompt.effort, driver.prompt.heading) == (Effort.PUMP, -30)
    coast, pump, mad = (driver.prompt.chances[effort].gain for effort in Effort)
    assert coast < pump < mad


def test_a_pin_stands_on_a_heading_that_its_effort_can_take():
    driver = at_the_wheel(race(rowdy=1))
    pins = []
    for _ in range(2):
        driver.press("1", *["up"] * 6)
        canvas = Canvas(driver.surface)
        canvas.icon = lambda name, at, size: pins.append((name, at))
        driver.prompt.draw_on_field(SimpleNamespace(canvas=canvas))
    assert driver.prompt.heading == -60
    assert [name for name, _ in pins] == ["pump", "flame"] * 2
    assert pins[:2] == pins[2:]


def test_skipping_leaves_the_same_wagons_and_marks_as_watching():
    setup = race("normal,normal,normal,normal", seed=8, level=SPRINT, rowdy=1)
    match = finished(setup)
    assert {classic.Rammed, told.Rebuilt, told.PumpBlew, told.Rested} <= set(map(type, match.events))
    seen = watched(setup, match.events, lambda driver: driver.app.update(0.11))
    skipped = watched(setup, match.events, lambda driver: driver.scene.playback.skip())
    assert picture_of(seen) == picture_of(skipped)
    for number, cart in seen.speedway.cast.carts.items():
        assert (cart.at, cart.body.lift) == (plane(match.state.position(number)), 0)
        assert cart.is_aboard == bool(match.state.wagons[number].wounds)
        assert not cart.is_aboard or cart.crew.at.distance_to(cart.footplate()) < 0.01


def test_how_to_play_fits():
    canvas = Canvas(Driver().surface)
    ATTRACTIONS[GAME.name].draw_rowdy_how_to_play(canvas, FRect(60, 90, 1160, 540), 1)
    assert canvas.cut_short == []


def test_no_sign_covers_a_doubles_tag():
    driver = at_the_wheel(
        race(rowdy=1, level=track(*[("rock", 10, y) for y in (4, 7, 10)], length=36, width=14))
    )
    boxes, meetings = {}, 0
    canvas = Canvas(driver.surface)
    canvas.text = lambda words, box, *_: boxes.update({words: box})
    driver.press("3")
    prompt = driver.prompt
    camera, outlook = driver.scene.show.speedway.camera, prompt._outlook
    for effort, heading in product((Effort.PUMP, Effort.MAD), range(-30, 31, 10)):
        boxes.clear()
        preview.draw_swerves(canvas, camera, outlook, effort, heading)
        tags = list(boxes.values())
        preview.draw_line(canvas, camera, outlook, effort, heading, None)
        signs = [box for words, box in boxes.items() if ":" in words]
        meetings += len(signs) * len(tags)
        assert all(sign.collidelist(tags) < 0 for sign in signs)
    assert meetings


def test_no_doubles_tag_covers_where_a_double_would_crash(monkeypatch):
    driver = at_the_wheel(race(rowdy=1, level=track(length=36, width=14)))
    crosses, tags, pairs = [], [], 0
    monkeypatch.setattr(preview, "draw_mark", lambda _, at, size, __: crosses.extend([at] * (size > 13)))
    monkeypatch.setattr(preview, "draw_tag", lambda _, tag, *__: tags.append(tag.inflate(17, 17)))
    driver.press(*["up"] * 6)
    for _ in range(30):
        driver.press("more", "more")
        crosses[:], tags[:] = [], []
        driver.scene.show.speedway.underlay(Canvas(driver.surface))
        pairs += len(crosses) * len(tags)
        assert not any(tag.collidepoint(at) for tag in tags for at in crosses)
    assert pairs


@pytest.mark.parametrize(("owner", "word"), [(0, "friend!"), (1, "ram!")])
@pytest.mark.parametrize(("kind", "question"), [(DrivePrompt, Drive(0, 0)), (SteerPrompt, Steer(0, 0, LOCK))])
def test_a_ram_on_a_team_mate_is_signed_as_such(kind, question, owner, word):
    driver = at_the_wheel(race(rowdy=1))
    show, signs = driver.scene.show, []
    state = under_way(wagon(0, 10, 12), wagon(owner, 14, 12))
    seen = SimpleNamespace(state=state, commentator=show.commentator)
    canvas = Canvas(driver.surface)
    canvas.text = lambda words, *_: signs.append(words)
    show.speedway.lettering = lambda *_: []
    kind(seen, show.speedway, question, print).draw_on_field(SimpleNamespace(canvas=canvas))
    assert f"3–11: {word}" in signs


def test_no_tag_lies_under_a_wagon():
    driver = at_the_wheel(race(rowdy=1, level=track(length=36, width=14)))
    driver.press("3")
    boxes, canvas, speedway = {}, Canvas(driver.surface), driver.scene.show.speedway
    canvas.text = lambda words, box, *_: boxes.update({words: box})
    speedway.underlay(canvas)
    rival = speedway.cast.carts[1]
    for words, box in list(boxes.items()):
        rival.put(speedway.camera.to_plane(Vector2(box.center)), 0)
        boxes.clear()
        speedway.underlay(canvas)
        assert words not in boxes or not boxes[words].colliderect(box)
    assert boxes


def test_a_dogs_caption_says_whose_it_is():
    show = at_the_wheel(race(rowdy=1, level=SPRINT)).scene.show
    strays = show.dog_handler.strays
    strays.cue_character(1, "whines")
    strays.announce(Caption("The dog whines", "The wagon stops.", (0, 0, 0)))
    assert strays.caption.cost == f"{show.commentator.names[1]}: The wagon stops."


def test_a_free_turn_starts_on_the_least_turn_that_is_clear_under_either_rules():
    level = track(("rock", 20, 12, 4))
    show = at_the_wheel(race(level=level, rowdy=1)).scene.show
    show.state = alone(16.99, 12, level, is_against=True)
    steer = show.prompt(Steer(0, 0, ANY_HEADING), print)
    drive = show.prompt(Drive(0, 0, is_free=True), print)
    assert steer.chances.crash < 0.25 > drive.chances[Effort.PUMP].crash
    assert 30 < abs(steer.heading) <= 100
    assert 30 < abs(drive.heading) <= 120
    assert show.prompt(Steer(0, 0, LOCK), print).heading == 0


def test_no_tag_or_sign_lies_under_the_words_of_a_dog(monkeypatch):
    level = track(*[("rock", 14, y) for y in (4, 7, 10)], length=36, width=14)
    for variants in ({}, {"rowdy": 1}):
        driver = Driver()
        driver.begin(race(level=level, **variants))
        driver.play(partial(driver.press, "confirm"), until=partial(is_aiming, driver))
        driver.app.update(3)
        driver.draw()
        show = driver.scene.show
        wanted = previewed(driver)
        assert any(":" in words for words in wanted)
        for box in wanted.values():
            monkeypatch.setattr(show.dog_handler.strays, "rooms", lambda *_, box=box: [box])
            assert box.collidelist(list(previewed(driver).values())) < 0


def is_aiming(driver):
    return isinstance(driver.prompt, AimingPrompt)


def previewed(driver):
    """Where each tag and sign of the preview is, by its words."""
    boxes, canvas = {}, Canvas(driver.surface)
    canvas.text = lambda words, box, *_: boxes.update({words: box})
    driver.scene.show.speedway.underlay(canvas)
    driver.prompt.draw_on_field(SimpleNamespace(canvas=canvas))
    return {words: box for words, box in boxes.items() if not words.isdigit()}


def test_a_dog_steps_aside_for_a_wagon_and_back_when_it_has_gone():
    show = at_the_wheel(race(rowdy=1, level=SPRINT)).scene.show
    show.state = replace(show.state, pack=Pack(1, (Dog(Point(25_000, 7_000), Build.STRONG), None)))
    strays = show.dog_handler.strays
    strays.settle()
    dog, home = strays.dogs[0], Vector2(25, 7)
    for parked, is_home in ((home - (0, 0.5), False), (home + (6, 0), True)):
        show.speedway.cast.carts[1].put(parked, 0)
        for _ in range(3):
            show.update(0.5)
        assert (dog.at == home) == is_home
        assert dog.at.distance_to(parked) >= 1


def test_the_words_of_a_dog_keep_off_the_numbered_spots(monkeypatch):
    for variants in ({}, {"rowdy": 1}):
        driver = Driver()
        driver.begin(race(level=SPRINT, **variants))
        driver.play(partial(driver.press, "confirm"), until=partial(is_aiming, driver))
        driver.app.update(3)
        driver.draw()
        spots, canvas = {}, Canvas(driver.surface)
        canvas.text = lambda words, box, *_, spots=spots: spots.update({words: box})
        driver.prompt.draw_on_field(SimpleNamespace(canvas=canvas))
        wanted = FRect(0, 0, 110, 20).move_to(center=spots["7"].center)
        monkeypatch.setattr(Strays, "plight_tags", lambda *_, wanted=wanted: [("Bold", wanted)])
        [(_, tag)] = driver.scene.show.dog_handler.strays.plight_tags(canvas)
        assert tag.collidelist([box for words, box in spots.items() if words.isdigit()]) < 0


def test_the_tags_of_wagons_nose_to_tail_do_not_cover_one_another():
    driver = at_the_wheel(race(rowdy=1, level=SPRINT))
    driver.app.update(3)
    driver.draw()
    show = driver.scene.show
    carts, inch = show.speedway.cast.carts, show.speedway.camera.inch
    carts[1].put(carts[0].at + (45 / inch, 0), 0)
    tags = show.speedway.tags(show.state)
    assert tags[0].right + 7 < tags[1].left  # its badge juts out by that much
