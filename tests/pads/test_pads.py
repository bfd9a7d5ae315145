"""Real SDL pads, made of software, against the real scenes."""

from dataclasses import replace

import pygame
import pytest
from driver import Driver, contest, finished
from pygame import Vector2
from virtual_pad import WHEEL, Rig

from game.match.games import FESTIVAL, GAMES
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.festival.programme import Fixture
from game.rules.git_tossing.state import Advantage
from game.scenes.festival.bouts import BoutPrompt
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.live_scene import LiveScene
from game.scenes.options.scene import OptionsScene
from game.scenes.pause import PauseScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.setup_scene import SetupScene
from game.stage.hints import HINTS, key_name
from game.stage.inputs import Click, Press
from game.stage.screen_keyboard import ACROSS, ALPHABETS
from game.storage.levels import find_level
from game.storage.settings import load_settings


@pytest.fixture
def rig():
    rig = Rig(Driver((320, 180)))
    yield rig
    rig.close()
    Driver().app.helm.follow_devices()


def go_to(rig, pad, name):
    for _ in range(40):
        if rig.driver.scene.focus.name == name:
            return
        pad.tap("RB")
    raise AssertionError(f"{name} is out of reach")


def listed(rig):
    rig.driver.draw()
    return [control.name for control in rig.app.helm.sheet.focus.controls]


def choose(rig, pad, name):
    pad.tap("Y")
    pad.tap(*["RB"] * listed(rig).index(name), "A")


def spell(rig, pad, letters):
    sheet = rig.app.helm.sheet
    for letter in letters:
        while letter not in ALPHABETS[sheet.alphabet]:
            pad.tap("RB")
        now = divmod(int(sheet.focus.name.split()[1]), ACROSS)
        down, across = Vector2(divmod(ALPHABETS[sheet.alphabet].index(letter), ACROSS)) - now
        pad.tap(*["Down" if down > 0 else "Up"] * abs(int(down)))
        pad.tap(*["Right" if across > 0 else "Left"] * abs(int(across)), "A")


def answer(rig, pad):
    """With the least thought that gets past any question."""
    asked = rig.driver.prompt
    for buttons in (["A"], ["Down", "A"], ["RB", "A"], ["Right", "A"], ["Left", "Left", "A"]):
        rig.pump(0.8)
        pad.tap(*buttons)
        if rig.driver.prompt is not asked:
            return
    pad.tap("Y")
    entries = rig.app.helm.sheet.under.controls
    ending = next(each.name for each in entries if each.shortcut in ("e", "n"))
    pad.tap("B")
    choose(rig, pad, ending)


def aiming(rig, players="human,human"):
    rig.driver.begin(contest(players))
    rig.driver.play(rig.driver.answer_by_keys, until=lambda: isinstance(rig.driver.prompt, AimPrompt))
    rig.driver.draw()
    return rig.driver.prompt


def test_a_pad_alone_names_a_player_in_three_alphabets_and_starts_a_match(rig):
    pad = rig.plug()
    pad.tap("Down", "A")
    assert isinstance(rig.driver.scene, SetupScene)
    go_to(rig, pad, "name 0")
    pad.tap("A")
    spell(rig, pad, "abcбβ")
    pad.tap("LT", "RT", "A", "B")
    pad.tap("LB", "A")
    assert rig.driver.scene.setup.seats[0].name == "Abcб Β"


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.soak] * (name != "git-tossing"))
        for name in GAMES
        if name != FESTIVAL.name
    ],
)
def test_a_pad_alone_picks_each_game_and_answers_its_questions(rig, effort, name):
    pad, driver = rig.plug(), rig.driver
    while driver.scene.game.name != name:
        pad.tap("Right")
    pad.tap("A")
    scene, answered = driver.scene, 0
    for _ in range(effort(14)):
        driver.wait()
        if driver.scene is not scene:
            break
        asked = driver.prompt
        answer(rig, pad)
        answered += driver.prompt is not asked
    assert isinstance(scene, LiveScene)
    assert answered >= 1 + (driver.scene is scene)


def test_the_mouse_alone_can_type():
    driver = Driver((320, 180))
    for name in ("New match", "name 0", "on-screen keyboard"):
        driver.click(name)
    for name in ("Кириллица", "key 1", "key 0", "key 0", "Rub out", "Done"):
        driver.draw()
        control = next(each for each in driver.app.helm.sheet.focus.controls if each.name == name)
        driver.give(Click(Vector2(control.rect.center)))
    assert driver.controls()["name 0"].value == "Ба"
    assert driver.app.helm.sheet is None


def test_a_stick_steers_by_how_far_it_is_pushed_and_a_held_button_repeats(rig):
    pad, devices = rig.plug(), rig.app.devices
    pad.tilt(LX=0.6)
    gently = devices.steering()
    pad.tilt(LX=1)
    assert 0 < gently.x < 0.4 and devices.steering() == (1, 0)
    pad.tilt(LX=0)
    pad.hold("RT")
    assert [devices.tick(0.2) for _ in range(3)] == [[], [Press("more")], [Press("more")]]
    pad.hold("RT", False)
    assert not devices.tick(1) and not devices.steering()


def test_the_pointer_clicks_and_drags(rig):
    pad, prompt = rig.plug(), aiming(rig)
    bar = rig.driver.controls()["guess bar"].rect
    pad.tilt(RX=1)
    pad.tilt(RX=0)
    rig.app.devices.pointer = Vector2(bar.x + 20, bar.centery)
    pad.hold("X")
    short = prompt._guess
    pad.tilt(LX=1)
    rig.pump(0.1)
    assert prompt._guess > short
    assert not prompt._cursor.has_moved


def test_a_seats_pad_answers_only_for_it_until_the_other_pad_is_gone(rig):
    mine, his, prompt = rig.plug(), rig.plug(), aiming(rig)
    pads = rig.app.devices.pads
    pads.give(pads.plugged[mine.id], prompt.seat)
    pads.give(pads.plugged[his.id], 1 - prompt.seat)
    guess = prompt._guess
    his.tap("LT", "Right", "A", "A", "Y")
    assert (rig.driver.prompt, prompt._guess, prompt._cursor.has_moved) == (prompt, guess, False)
    assert listed(rig) == ["Heckle", "whose pad"]
    mine.tap("LT")
    assert prompt._guess < guess
    assert any("pad 2 waits" in notice for notice in rig.app.notices)
    his.tap("B", "Start")
    assert isinstance(rig.driver.scene, PauseScene)
    assert not any("pad 2 waits" in notice for notice in rig.app.notices)
    his.tap("Start")
    mine.hold("Left")
    mine.unplug()
    assert not rig.app.devices.steering()
    assert any(f"can play seat {prompt.seat + 1}" in notice for notice in rig.app.notices)
    his.tap("RT")
    assert prompt._guess == guess
    rig.plug()
    his.tap("LT")
    assert prompt._guess == guess


def test_only_the_latest_news_of_each_pad_is_shown(rig):
    first, _ = rig.plug(), rig.plug()
    first.unplug()
    assert list(rig.app.notices) == ["Pad 2 is ready.", "Pad 1 is unplugged."]
    rig.plug()
    assert list(rig.app.notices) == ["Pad 2 is ready.", "Pad 1 is ready."]


def test_in_a_festival_a_pad_follows_its_tribe_into_a_bout_that_renumbers_the_seats(rig):
    programme = replace(find_level(FESTIVAL, FESTIVAL.default_level), fixtures=(Fixture("joustin", 1),))
    driver, pads = rig.driver, rig.app.devices.pads
    driver.begin(arrange(FESTIVAL, [Seat(name, "human") for name in ("Aa", "Bb", "Cc")], programme, {}, 1))
    scene = driver.scene
    for _ in range(60):
        driver.wait()
        if isinstance(driver.prompt, BoutPrompt) and driver.prompt.seat != driver.prompt.prompt.seat:
            break
        scene._give(scene.match.question.candidates()[0]) if scene.match.question else scene._go()
    prompt, right, wrong = driver.prompt, rig.plug(), rig.plug()
    pads.give(pads.plugged[right.id], prompt.seat)
    pads.give(pads.plugged[wrong.id], prompt.prompt.seat)
    wrong.chord("Up")
    assert driver.prompt is prompt
    right.chord("Up")
    assert driver.prompt is not prompt and rig.app.helm.sheet is None


def test_a_waiting_pad_can_open_its_own_jar_of_sauce_and_nobody_elses(rig):
    mine, his, prompt = rig.plug(), rig.plug(), aiming(rig)
    show, pads, rival = rig.driver.scene.show, rig.app.devices.pads, 1 - prompt.seat
    saucy = tuple(replace(ogre, advantages=(Advantage.SAUCE,), has_sauce=True) for ogre in show.state.ogres)
    show.state = replace(show.state, ogres=saucy)
    pads.give(pads.plugged[mine.id], prompt.seat)
    pads.give(pads.plugged[his.id], rival)
    his.tap("Y")
    assert [name.split()[1] for name in listed(rig) if name.startswith("jar")] == [str(rival)]
    his.tap("A")
    assert show.jars.armed == {rival}


@pytest.mark.soak
def test_a_pad_works_the_theatre_and_the_editor(rig):
    pad, driver, match = rig.plug(), rig.driver, finished(contest("easy,easy"))
    rig.app.push(theatre := ReplayScene(rig.app, match.setup, match.events))
    driver.wait(lambda: driver.draw() or theatre.projector)
    choose(rig, pad, "offer end")
    assert driver.wait(lambda: theatre.projector.position == theatre.reel.end, seconds=0.001) < 1
    rig.app.leave(theatre)
    driver.click("Editor")
    pad.tap("A")
    bench = driver.scene.bench
    before = bench.written
    pad.chord("Right")
    pad.tap("Right", "A")
    assert bench.written != before
    choose(rig, pad, "Undo")
    assert bench.written == before


def test_a_wheel_and_a_pad_with_stuck_or_drifting_axes_leave_the_keys_alone(rig):
    wheel, pad = rig.plug(kind=WHEEL, stuck={"LX": 1}), rig.plug(stuck={"LY": 1, "RX": -1, "RT": 1})
    rig.driver.draw()
    title, devices = rig.driver.scene, rig.app.devices
    focused = title.focus.name
    wheel.tap("A")
    for drift in (0.2, 0.4, -0.3, 0.1):
        pad.tilt(LX=drift, LY=1 - abs(drift) / 10)
        rig.pump(0.5)
    assert list(devices.pads.plugged) == [pad.id]
    assert (rig.driver.scene, title.focus.name, HINTS.pad, devices.shows_pointer) == (
        title,
        focused,
        None,
        False,
    )
    pad.tilt(LX=1)  # and now this one jams too
    assert HINTS.pad is None
    rig.key(pygame.K_DOWN)
    assert title.focus.name != focused
    assert not devices.tick(1) and not devices.steering()


def test_a_rebound_button_swaps_works_is_shown_and_is_kept(rig):
    pad = rig.plug()
    rig.app.push(OptionsScene(rig.app))
    for name in ("Controls", "Pad buttons", "bind confirm"):
        rig.driver.click(name)
    scene = rig.driver.scene
    pad.tap("B")
    assert rig.driver.scene is scene
    assert load_settings()[0].buttons == {"confirm": "B", "back": "A"}
    assert key_name("confirm") == "B"
    pad.tap("B", "Start", "B", "RT")
    assert load_settings()[0].buttons == {"confirm": "RT", "back": "A", "more": "B"}
    rig.driver.click("Reset them all")
    pad.tap("B")
    assert rig.driver.scene is not scene and not load_settings()[0].buttons


def test_a_rebound_key_works_everywhere_but_in_a_name_and_escape_stays(rig):
    rig.app.push(OptionsScene(rig.app))
    for name in ("Controls", "Keys", "bind up"):
        rig.driver.click(name)
    rig.key(pygame.K_ESCAPE)
    assert not rig.app.settings.keys
    rig.driver.click("bind down")
    rig.key(pygame.K_s, "s")
    assert load_settings()[0].keys == {"down": "S", "s": "Down arrow"}
    for key, letter in (
        (pygame.K_ESCAPE, ""),
        (pygame.K_ESCAPE, ""),
        (pygame.K_s, "s"),
        (pygame.K_RETURN, ""),
    ):
        rig.key(key, letter)
    rig.driver.click("name 0")
    rig.key(pygame.K_s, "s")
    assert rig.driver.controls()["name 0"].value == "s"
