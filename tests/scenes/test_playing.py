"""Whole contests, and each optional power, through the same inputs that a player has."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import groupby
from statistics import fmean, stdev

import pytest
from driver import Driver, contest, finished
from pygame import Vector2

from game.ai.git_tossing.aiming import EYE_ERROR
from game.engine.events import Chose, Rolled
from game.rules.dogs import DOG_EVENTS
from game.rules.geometry import inches
from game.rules.git_tossing.events import ContestEnded, GitDied, GitDipped, SpotMeasured, TossBegan
from game.rules.git_tossing.state import Advantage
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.git_tossing.sauce import SaucePrompt
from game.scenes.results import ResultsScene
from game.stage.canvas import Canvas
from game.stage.cursor import Cursor
from game.stage.inputs import Press, Wheel

LONGEST_NAMES = "human:WWWWWWWWWWWWWW,human:ЖЖЖЖЖЖЖЖЖЖЖЖЖЖ,human:{git} %s,hard:Γίγας"


@cache
def seed_where(first_seat_has, second_seat_has=None):
    """A seed in which the first seat rolls that advantage outright and tosses first."""
    for seed in range(2000):
        match = finished(contest("hard,hard", seed))
        chose = any(isinstance(each, Chose) and each.question == "choose_advantage" for each in match.events)
        first, second = (ogre.advantages[0] for ogre in match.state.ogres)
        is_plain = second in (Advantage.BELLOWER, Advantage.STRONGARM)
        fits = second is second_seat_has if second_seat_has else is_plain
        if first is first_seat_has and fits and match.state.gits[0].owner == 0 and not chose:
            return seed
    raise AssertionError("no such seed")


def aiming(advantage=Advantage.BELLOWER, **options):
    driver = Driver(**options)
    driver.begin(contest("human,hard", seed_where(advantage)))
    driver.play(driver.answer_by_keys, until=lambda: isinstance(driver.prompt, AimPrompt))
    return driver


def told(driver, kind):
    return [event for event in driver.scene.match.events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("device", "size", "seed", "options"),
    [
        ("keys", (960, 540), 1, {"level": "quarry", "dwarfs": 1, "obstacles": 1}),
        ("mouse", (960, 540), 2, {"series": 2, "honest_guess": 1, "obstacles": 1}),
        pytest.param("mouse", (2560, 1080), 3, {"level": "bog", "dwarfs": 1}, marks=pytest.mark.soak),
        pytest.param("keys", (1024, 768), 4, {}, marks=pytest.mark.soak),
    ],
)
def test_either_device_alone_plays_a_match_and_all_text_fits(device, size, seed, options):
    driver = Driver(size)
    scene = driver.begin(contest(LONGEST_NAMES, seed, **options))
    driver.play(driver.answer_by_keys if device == "keys" else driver.answer_by_mouse)
    driver.draw()
    assert isinstance(driver.scene, ResultsScene)
    assert scene.show.state == scene.match.state
    assert not driver.cut_short


def test_a_newcomer_tosses_within_three_clicks_of_the_title(monkeypatch):
    # A seed in which nobody has to choose an advantage and no human has a jar.
    monkeypatch.setattr("game.match.setup.fresh_seed", lambda: 4)
    driver = Driver()
    driver.click("Practice")
    driver.wait()
    driver.click_field(0.4)
    driver.click("Toss!")
    assert any(event.question == "pick_spot" and event.seat == 0 for event in told(driver, Chose))
    assert [seat.player for seat in driver.scene.match.seats] == ["human", "easy", "normal"]


def test_an_ordinary_toss_is_about_eight_seconds_of_animation():
    driver = Driver(speed="normal")
    scene = driver.begin(contest("hard,hard", seed_where(Advantage.BELLOWER)))
    seconds = Counter()
    while len(scene.show.state.gits) < 6:
        driver.app.update(1 / 60)
        seconds[len(scene.show.state.gits) - 1] += 1 / 60
    ordinary = [seconds[event.git] for event in told(driver, GitDied) if event.git < 5]
    assert ordinary
    assert all(6 < length < 9 for length in ordinary), ordinary


def test_nothing_written_while_aiming_depends_on_how_far_the_spot_is(monkeypatch):
    driver, written, write = aiming(), [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, text, *a, **k: (written.append(text), write(self, text, *a, **k))[1]
    )
    screens = []
    for share in (0.2, 0.8, 1.9):
        driver.click_field(share)
        written.clear()
        driver.draw()
        screens.append(list(written))
    assert screens[0] == screens[1] == screens[2]
    assert 'Field 24" × 24"' in "\n".join(screens[0])
    assert driver.scene.show.venue.tape is None


def test_spot_and_guess_can_be_changed_until_the_toss():
    driver = aiming()
    driver.click_field(1.5)
    driver.click_field(0.25)
    driver.press("less", "less", "more")
    driver.give(Wheel(-1))
    assert not told(driver, SpotMeasured)
    driver.press("confirm")
    [measured] = told(driver, SpotMeasured)
    assert measured.guess == measured.max_range - 1000
    assert measured.distance == pytest.approx(0.25 * 12_000 * 2**0.5, abs=20)


def test_enter_alone_never_throws_a_git():
    driver = aiming()
    for _ in range(3):
        driver.press("confirm")
        driver.app.update(1)
    assert not told(driver, SpotMeasured)


def test_a_run_of_skips_answers_nothing_until_the_player_pauses():
    driver = Driver(speed="normal")
    scene = driver.begin(contest("human,human"))
    for _ in range(40):
        driver.press("confirm")
        driver.app.update(0.3)
    assert scene.match.question.tag == "pick_corner"
    assert not told(driver, Chose)
    driver.app.update(1)
    driver.press("confirm")
    assert [event.question for event in told(driver, Chose)] == ["pick_corner"]


def test_every_joke_stays_long_enough_to_be_read():
    driver = Driver(speed="normal")
    scene, spells = driver.begin(contest("hard,normal", 3)), []
    while driver.scene is scene:
        driver.app.update(0.05)
        spells.append(scene.show.booth.line)
    seconds = [len(list(frames)) * 0.05 for line, frames in groupby(spells) if line]
    assert len(seconds) > 12
    assert min(seconds[:-1]) > 1.8


def test_counting_taps_of_a_key_measures_nothing():
    driver, lengths = aiming(), []
    random.seed(1)
    for _ in range(50):
        cursor = Cursor(driver.scene.show.venue.camera, driver.app.devices, Vector2(), lambda at: at)
        for _ in range(90):
            cursor.handle(Press("right"))
        lengths.append(cursor.at.x)
    assert stdev(lengths) / fmean(lengths) > EYE_ERROR["easy"]


def test_the_camera_turns_and_zooms_differently_in_each_contest():
    venues = [Driver().begin(contest(seed=seed)).show.venue for seed in range(6)]
    assert len({round(venue.arena.turn, 2) for venue in venues}) == 6
    assert len({round(venue.camera.wide_shot.h, 2) for venue in venues}) == 6


def test_the_keyboard_cursor_accelerates(monkeypatch):
    driver = aiming()
    venue = driver.scene.show.venue
    cursor = Cursor(venue.camera, driver.app.devices, venue.cast.fire.at, lambda at: at)
    monkeypatch.setattr(driver.app.devices, "steering", lambda: venue.cast.fire.at.normalize())
    steps = []
    for _ in range(4):
        before = cursor.at
        cursor.update(0.1)
        steps.append(before.distance_to(cursor.at))
    assert steps[0] < steps[1] < steps[2] < steps[3]


def test_luck_is_a_die_to_click_while_aiming():
    driver = aiming(Advantage.LUCK)
    luck = driver.scene.match.state.ogres[0].luck
    driver.click("die 2")
    assert told(driver, Rolled)[-1].replaces == (1,)
    assert driver.scene.match.state.ogres[0].luck == luck - 1


def test_a_lucky_ogre_who_just_tosses_keeps_his_luck():
    driver = aiming(Advantage.LUCK)
    luck = driver.scene.match.state.ogres[0].luck
    driver.click_field(0.3)
    driver.click("Toss!")
    assert told(driver, SpotMeasured)
    assert driver.scene.match.state.ogres[0].luck == luck


def test_a_jar_opened_early_goes_on_the_next_rivals_git():
    driver = aiming(Advantage.SAUCE)
    driver.click(next(name for name in driver.controls() if name.startswith("jar")))
    driver.play(
        driver.answer_by_mouse,
        until=lambda: told(driver, GitDipped) or isinstance(driver.prompt, SaucePrompt),
    )
    driver.wait(lambda: told(driver, GitDipped))
    assert told(driver, GitDipped) == [GitDipped(seat=0, git=1)]


def test_a_jar_keeps_its_key_when_another_is_spent():
    show = Driver().begin(contest("human,human,human")).show
    saucy = replace(show.state.ogres[0], advantages=(Advantage.SAUCE,), has_sauce=True)
    show.state = replace(show.state, ogres=(saucy, replace(saucy, has_sauce=False), saucy))
    assert [show.jars.key(seat) for seat in (0, 2)] == ["j", "l"]


def test_at_instant_speed_a_series_stops_to_show_how_each_contest_ended():
    driver = Driver()
    driver.begin(contest("human,hard", series=2))
    driver.play(driver.answer_by_keys, until=lambda: "is over" in driver.prompt.title)
    assert inches(told(driver, ContestEnded)[0].longest) in driver.prompt.text
    driver.press("confirm")
    assert driver.scene.match.state.contest == 2


def test_an_unopened_jar_holds_nothing_up():
    driver = aiming(Advantage.SAUCE)
    driver.play(driver.answer_by_mouse, until=lambda: isinstance(driver.prompt, SaucePrompt))
    driver.wait(lambda: len(told(driver, TossBegan)) == 3)
    assert not told(driver, GitDipped)


def test_skipping_reaches_the_same_end_sooner():
    setup, frames = contest("hard,easy,normal", 5, "bog", dwarfs=1, honest_guess=1), {}
    for skips in (False, True):
        driver = Driver(speed="normal")
        scene = driver.begin(setup)
        driver.draw()
        frames[skips] = 0
        while driver.scene is scene:
            if skips:
                scene.playback.skip()
            driver.app.update(0.05)
            frames[skips] += 1
        assert scene.show.state == finished(setup).state
    assert frames[True] < frames[False] / 5


def test_every_kind_of_event_can_be_drawn_as_it_is_acted_out():
    unseen = {kind.tag for kind in contest().game.rules.events if kind not in DOG_EVENTS} | {
        "sauced",
        "strained",
        "dropped",
        "pit",
        "crowd",
        "squashed",
    }

    def kinds(event):
        return {event.tag, getattr(event, "loss", None)}

    firsts = {}
    for seed in range(400):
        rules = {"rowdy": 1} if seed % 2 else {"honest_guess": 1}
        setup = contest("random,normal,easy,easy", seed, "bog", dwarfs=1, obstacles=1, **rules)
        if unseen & set().union(*map(kinds, finished(setup).events)):
            driver = Driver(speed="normal")
            scene, shown = driver.begin(setup), set()
            while driver.scene is scene:
                driver.app.update(0.3)
                for event in scene.playback.shown[-1:]:
                    if unseen & kinds(event) and firsts.setdefault(frozenset(kinds(event)), event) is event:
                        driver.draw()
            shown = set().union(*map(kinds, scene.playback.shown))
            assert scene.show.state == scene.match.state
            unseen -= shown
        if not unseen:
            break
    assert not unseen
