"""Every action is heard, in the place that it belongs to, and can be read instead."""

from collections import Counter
from pathlib import Path

import pytest
from driver import Driver, contest, finished
from pygame import FRect, Vector2

from game.engine.events import Event, is_visible
from game.engine.nesting import innermost
from game.match.games import GAMES, PLAYABLE
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.festival.events import BoutBegan
from game.scenes.booth import WINDOW
from game.scenes.editor.scene import EditorScene
from game.scenes.event_sounds import CUES
from game.scenes.match_scene import MARGIN, MatchScene
from game.scenes.options.scene import OptionsScene
from game.scenes.pause import PauseScene
from game.scenes.sides import SIDE
from game.stage.beds import STIRRING, Ambience
from game.stage.captions import CAPTIONS, LINES, SECONDS, Captions
from game.stage.inputs import Click, Press, Typed
from game.stage.sounds import RECIPES
from game.storage.levels import find_level
from game.storage.records import read_record
from game.storage.settings import Settings, load_settings, settings_path

RECORDS = Path(__file__).parent.parent / "records"
QUICK = ("rowdy-git-tossing", "rowdy-joustin", "rowdy-snotling-500", "squigiators")
STEP = 0.25
PAUSES = {"Chose", "OrderEnded"}
"""These hold the screen only so that something can be read. A choice clicks as it is made."""


def listening(driver):
    heard, play = [], driver.app.speaker.play
    driver.app.speaker.play = lambda name, volume=1: (heard.append(name), play(name, volume))
    return heard


def silent_actions(setup, events):
    """The kinds of event that took time on the screen and made no sound."""
    driver = Driver()
    heard, show, silent = listening(driver), MatchScene(driver.app, setup).show, Counter()
    show.timeline.step = STEP
    for event in events:
        if is_visible(event, None):
            heard.clear()
            frames = [show.update(STEP) for _ in show.perform(event)]
            if frames and not heard:
                silent[type(innermost(event)).__name__] += 1
    return silent.keys() - PAUSES


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(path.stem, marks=[] if path.stem in QUICK else pytest.mark.soak)
        for path in sorted(RECORDS.glob("*.jsonl"))
    ],
)
def test_every_action_in_a_record_is_heard(name):
    record = read_record(RECORDS / f"{name}.jsonl")
    assert not silent_actions(record.setup, record.events)


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_action_is_heard_under_every_variant(game):
    seats = [Seat(name, "random") for name in game.seat_names[: max(2, game.players[0])]]
    most, silent = {variant.name: variant.amounts[-1] for variant in game.variants}, set()
    dogs = {"dogs": most["dogs"]}
    for seed, variant in enumerate([{}, *({name: amount} for name, amount in most.items())] * 2):
        amounts = variant | dogs if seed > len(most) else variant
        setup = arrange(game, seats, find_level(game, game.default_level), amounts, seed)
        silent |= silent_actions(setup, finished(setup).events)
    assert not silent


def test_the_tables_name_real_sounds_and_events():
    assert {*CAPTIONS, *STIRRING, *(cue.sound for cue in CUES.values())} <= RECIPES.keys()
    assert all(issubclass(kind, Event) for kind in CUES)
    assert {name for name in RECIPES if name.startswith("dog-")} <= CAPTIONS.keys()


def answered(driver, heard, given):
    driver.app.update(1)
    heard.clear()
    driver.give(given)
    return bool(heard)


def test_the_menus_and_aiming_answer_the_hand():
    driver = Driver((320, 180))
    heard = listening(driver)
    driver.click("New match")
    driver.click(next(name for name, control in driver.controls().items() if control.edit))
    assert all(answered(driver, heard, given) for given in (Typed("x"), Press("erase"), Press("back")))
    driver.begin(contest())
    driver.play(driver.answer_by_keys, until=lambda: type(driver.prompt).__name__ == "AimPrompt")
    assert answered(driver, heard, Press("down"))
    assert not answered(driver, heard, Press("f9")), "it does nothing"


def test_the_editor_answers_the_hand():
    driver, game = Driver((320, 180)), GAMES["git-tossing"]
    heard = listening(driver)
    driver.app.push(EditorScene(driver.app, game, game.kit.blank()))
    driver.click(next(name for name in driver.controls() if name.startswith("tool ")))
    place = Click(Vector2(driver.scene.lens.board.center))
    assert all(
        answered(driver, heard, given) for given in (place, Press("left"), Press("more"), Press("erase"))
    )


def test_the_place_changes_only_once_the_fair_has_faded_out():
    """Or the fair would lose its pictures, and be veiled and painted again just to fade."""
    app, record = Driver().app, read_record(RECORDS / "festival.jsonl")
    bout = next(place for place, event in enumerate(record.events) if isinstance(event, BoutBegan))
    app.push(scene := MatchScene(app, record.setup, record.events[:bout], [record.events[bout]]))
    seen = set()
    while scene.playback.is_busy():
        scene.playback.update(0.05, "normal")
        seen.add((app.ambience().place, scene.show.bout is not None))
    assert seen == {("festival", False), (record.events[bout].game, True)}


def test_the_tune_follows_the_place_and_ducks_under_the_pause_menu():
    driver, record = Driver(), read_record(RECORDS / "festival.jsonl")
    app = driver.app
    assert app.ambience() == Ambience("menu")
    bout = next(place for place, event in enumerate(record.events) if isinstance(event, BoutBegan))
    app.push(scene := MatchScene(app, record.setup, record.events[:bout], [record.events[bout]]))
    assert app.ambience() == Ambience("festival")
    scene.playback.catch_up()
    game = record.events[bout].game
    assert app.ambience() == Ambience(game) and game in PLAYABLE
    app.push(PauseScene(scene))
    assert app.ambience() == Ambience(game, is_paused=True)
    app.push(OptionsScene(app))
    assert app.ambience() == Ambience(game), "or its volume could not be judged"


def test_a_highlight_stirs_the_crowd_unless_it_is_skipped():
    driver, record = Driver(), read_record(RECORDS / "joustin.jsonl")
    stirs = []
    driver.app.speaker.mood.stir = stirs.append
    MatchScene(driver.app, record.setup, record.events)
    assert not stirs
    playback = MatchScene(driver.app, record.setup, coming=record.events).playback
    while playback.is_busy() and 1 not in stirs:
        playback.update(1, "fast")
    assert 1 in stirs


def test_a_volume_out_of_range_is_brought_in_and_a_change_is_heard(home):
    home.mkdir(parents=True)
    settings_path().write_text("effects_volume = 900\ncrowd_volume = -4\n")
    driver = Driver((320, 180), load_settings()[0])
    heard = listening(driver)
    assert driver.app.settings.volumes() == [1, 0, 0.5]
    driver.app.push(OptionsScene(driver.app))
    driver.click("Crowd")
    assert (load_settings()[0].crowd_volume, heard[-1]) == (10, "cheer")


def test_captions_are_few_and_brief():
    captions = Captions()
    for name in ("click", "cheer", "thud", "cheer", "whistle", "dog-bark", "dog-bark"):
        captions.hear(name)
        captions.update(0.1)
    assert list(captions.lines) == ["[The crowd cheers]", "[Whistle]", "[A dog barks]"]
    assert len(captions.lines) == LINES
    captions.update(SECONDS)
    assert not captions.lines


def test_captions_show_when_muted_grow_with_the_text_and_keep_off_a_decision(monkeypatch):
    boxes, draw = [], Captions.draw
    monkeypatch.setattr(Captions, "draw", lambda *given: boxes.append(draw(*given)))
    driver = Driver((320, 180), Settings(speed="instant", muted=True))
    driver.app.speaker.muted = True
    driver.begin(contest())
    driver.wait()
    driver.app.speaker.play("cheer")
    booth = driver.scene.show.booth
    booth.say("A hush falls, apart from the chewing.", driver.app.clock, at_once=True)
    driver.draw()
    assert not boxes
    for size in (100, 200):
        driver.app.change_settings(captions=True, text_size=size)
        driver.draw()
        screen = driver.app.draw(driver.surface).rect
        assert screen.contains(boxes[-1]) and boxes[-1].right <= driver.scene.field_room(screen).left
        assert boxes[-1].bottom < booth.top
    assert boxes[-1].w > 1.3 * boxes[0].w
    assert "[The crowd cheers]" not in driver.cut_short


@pytest.mark.parametrize("size", [100, 200])
def test_captions_keep_off_the_commentator_under_a_full_scoreboard(monkeypatch, size):
    boxes, draw = [], Captions.draw
    monkeypatch.setattr(Captions, "draw", lambda *given: boxes.append(draw(*given)))
    driver = Driver((960, 540), Settings(speed="instant", captions=True, text_size=size))
    driver.begin(contest("human,human,human,human"))
    driver.wait()
    driver.app.speaker.play("skittles")
    booth = driver.scene.show.booth
    booth.say("A hush falls, apart from the chewing. " * 4, driver.app.clock, at_once=True)
    for _ in range(4):
        driver.draw()
    screen = driver.app.draw(driver.surface).rect
    window = FRect((0, 0), WINDOW).move_to(bottomleft=(MARGIN, screen.bottom - MARGIN))
    speech = FRect(MARGIN, booth.top, SIDE, window.top - booth.top)
    assert boxes[-1].collidelist([window, speech, driver.scene.field_room(screen)]) == -1
    assert CAPTIONS["skittles"] not in driver.cut_short
