"""The range, and the figures that it gives for an eye."""

import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from driver import GAME, Driver

from game.ai.git_tossing.aiming import EYE_ERROR
from game.folders import data_home
from game.match import eye
from game.match.eye import Guess, RangeBook
from game.rules.geometry import INCH, Board, distance
from game.scenes.range.progress import ProgressScene
from game.scenes.range.scene import RangeScene
from game.scenes.title import TitleScene
from game.stage.canvas import Canvas
from game.stage.inputs import Press, Typed
from game.stage.timeline import Timeline
from game.storage.range_book import RangeFile

DAY = date(2026, 3, 1)
SAMPLE = Path(__file__).parents[1] / "records" / "home" / "range.toml"


def kept():
    file = RangeFile(pytest.fail)
    file.refresh()
    return file.kept


def on_the_range(**options):
    driver = Driver(**options)
    driver.app.push(RangeScene(driver.app, GAME, Random(1)))
    driver.app.update(1)
    return driver, driver.scene


def test_the_git_who_marks_a_wild_guess_is_not_hidden_by_the_crowd():
    butts = on_the_range()[1].butts
    next(butts.pace_out(Guess(30 * INCH, butts.distance), Timeline(), lambda sound: None))
    assert max(butts.actors(), key=lambda actor: actor.depth()).figure == "gnoblar"


def test_spots_are_on_the_field_at_every_distance_that_the_dice_allow():
    board, rng = Board(24 * INCH, 24 * INCH), Random(1)
    spots = [(corner, eye.pick_spot(board, corner, rng)) for corner in board.corners() * 100]
    assert all(board.holds(spot) for _, spot in spots)
    assert {int(distance(*pair) / INCH) for pair in spots} == set(range(4, 24))


def test_the_ais_lines_are_the_average_miss_of_its_noisy_eye():
    rng = Random(1)
    for skill, miss in eye.ai_misses().items():
        sampled = fmean(abs(rng.lognormvariate(0, EYE_ERROR[skill]) - 1) for _ in range(8000))
        assert miss == pytest.approx(sampled, rel=0.03)
    assert list(map(eye.sharpest_beaten, (0.02, 0.05, 0.1, 0.2))) == ["hard", "normal", "easy", None]


def test_the_running_average_forgets_and_only_a_steady_lean_is_a_bias():
    long, short, true = Guess(12_000, 10_000), Guess(9_000, 10_000), Guess(10_000, 10_000)
    averages = eye.running_average([long, short, *[true] * 10])
    assert [*averages[:2], *averages[-2:]] == pytest.approx([0.2, 0.15, 0.01, 0])
    assert eye.bias([short] * 4 + [true]) == pytest.approx(-0.08)
    assert eye.bias([long, short] * 3) is None
    assert eye.bias([long] * 4) is None


def test_the_book_is_bounded_and_days_outlive_their_guesses(monkeypatch):
    for limit, most in (("MOST_GUESSES", 4), ("MOST_DAYS", 3), ("MOST_PLAYERS", 2)):
        monkeypatch.setattr(eye, limit, most)
    book = RangeBook().with_guess("Al", Guess(5000, 5000), DAY).with_guess("Bo", Guess(5000, 5000), DAY)
    for turn in range(12):
        book = book.with_guess("ZOË" if turn else "Zoë", Guess(11_000, 10_000), DAY + timedelta(turn // 3))
    assert [each.name for each in book.players] == ["Bo", "Zoë"]
    zoe = book.of("zoë")
    assert [(day.date.day, day.count, day.average_miss) for day in zoe.days] == [
        (n, 3, 0.1) for n in (2, 3, 4)
    ]
    assert [day.day for day in zoe.dates()] == [3, 4, 4, 4]


def test_a_round_by_keys_is_kept_and_never_looks_the_same_twice(monkeypatch):
    monkeypatch.setattr("game.scenes.range.scene.ROUND", 3)
    driver, scene = on_the_range(size=(320, 180))
    scales, distances = set(), []
    for _ in range(3):
        driver.press("up", "left")
        scales.add(scene.butts.camera.inch)
        distances.append(scene.butts.distance)
        assert scene.butts.corner.distance_to(scene.butts.spot) == pytest.approx(
            distances[-1] / INCH, abs=0.01
        )
        for _ in range(2):
            driver.app.update(1)
            driver.press("confirm")
    assert len(scales) == 3
    assert isinstance(driver.scene, ProgressScene)
    assert kept().of("Grug").recent() == [Guess(16_500, each) for each in distances]
    driver.app.update(1)
    driver.press("confirm")
    assert (driver.scene, scene.round) == (scene, [])


def test_a_guess_can_be_typed():
    _, scene = on_the_range()
    guesses = []
    for text in ("12.5", "7", "9", "0", "21,4", "x"):
        for character in text:
            scene.handle(Typed(character))
        guesses.append(scene.guess)
    scene.handle(Press("erase"))
    assert [*guesses, scene.guess] == [12_500, 7_000, 9_000, 500, 21_500, 21_500, 21_000]


def test_the_pacing_can_be_skipped_and_hammering_makes_no_guess():
    driver, scene = on_the_range(size=(320, 180), speed="normal")
    driver.press("confirm", "confirm")
    assert scene.butts.paced == scene.butts.distance
    driver.app.update(1)
    driver.press("confirm", "confirm", "confirm")
    assert (len(scene.round), scene.butts.paced) == (1, 0)


def test_by_mouse_a_friend_takes_over_and_has_a_history_of_his_own():
    data_home().mkdir()
    shutil.copy(SAMPLE, data_home())
    before = kept()
    driver = Driver((960, 540))
    for control in (
        "git-tossing",
        "The range",
        "Progress",
        "view",
        "player",
        "go on",
        "guess",
        "Pace it out",
    ):
        driver.click(control)
        driver.app.update(1)
    driver.click("Progress")
    driver.app.update(1)
    driver.click("Leave")
    assert isinstance(driver.scene, TitleScene)
    assert not driver.cut_short
    assert (before.players[-1].name, len(before.of("Zoë").days)) == ("Zoë", 2)
    assert kept().of("Zoë") == before.of("Zoë")
    assert kept().of("Bo").guesses == (*before.of("Bo").guesses, 15_500)


@pytest.mark.parametrize("old, new", [("distances = [", "distances = [0,"), ("count = 3", "count = 0")])
def test_a_file_that_makes_no_sense_is_set_aside(old, new):
    data_home().mkdir()
    RangeFile.path().write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    driver, scene = on_the_range()
    assert "starts afresh" in next(iter(driver.app.notices))
    assert scene.name == "Grug"


def test_the_gits_remark_keeps_off_the_cross_and_off_him():
    driver, scene = on_the_range(size=(320, 180))
    butts, canvas = scene.butts, Canvas(driver.surface)
    butts.settle(Guess(butts.distance, butts.distance), 0)
    git = next(actor for actor in butts.actors() if actor.speech)
    git.at = butts.spot + (0, git.height + 1)
    butts.draw(canvas, canvas.rect, None)
    for kept_clear in (butts.spot, git.at - (0, git.height / 2)):
        assert not canvas.bubbles[-1].collidepoint(butts.camera.to_screen(kept_clear))
