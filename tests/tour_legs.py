"""The legs of the tour of every screen. Each stages some screens in a driver, and yields a name for each."""

from contextlib import redirect_stderr
from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame

from game.engine.events import Chose, SeatChanged, standing
from game.engine.nesting import as_asked, innermost
from game.match.decisions import decision
from game.match.games import FESTIVAL, GAMES
from game.match.match import Match
from game.match.seats import LONGEST_NAME, Seat
from game.match.setup import arrange
from game.rules.setup import ROWDY
from game.scenes.crash import SafetyNet
from game.scenes.editor.naming import NamingScene
from game.scenes.editor.workshop import WorkshopScene
from game.scenes.fame.scene import HallOfFameScene
from game.scenes.festival.setup import FestivalSetupScene
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.ladder.scene import LadderScene
from game.scenes.library.drops import DroppedScene
from game.scenes.library.scene import LibraryScene
from game.scenes.live_scene import LiveScene
from game.scenes.options.rebinding import RebindingScene
from game.scenes.options.scene import PAGES, OptionsScene
from game.scenes.puzzles.attempt import scene_for
from game.scenes.puzzles.book import PuzzleBookScene
from game.scenes.range.scene import RangeScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.scenes.setup_scene import SetupScene
from game.stage.action_list import ActionList
from game.stage.screen_keyboard import ScreenKeyboard
from game.storage.levels import find_level, shipped_levels
from game.storage.recorder import Recorder
from game.storage.records import read_record
from game.storage.settings import Lineup

RECORDS = Path(__file__).parent / "records"
NAMES = [
    name[:LONGEST_NAME]
    for name in (
        "Mawmaw Wombwam",
        "Щукомышь Жмыхов",
        "Ωμέγα Μπάμπουρας",
        "WARBOSS GRUMBO",
        "Đặng Þórðarson",
        "Mmm Wormwood Jr",
    )
]
"""As long as a name may be, and wider than most."""
PLAYED = {
    "git-tossing": ("finished", "stray-dogs", "home-made-git-tossing", "rowdy-git-tossing"),
    "joustin": ("joustin", "rowdy-joustin"),
    "snotling-500": ("snotling-500", "rowdy-snotling-500"),
    "squigiators": ("rowdy-squigiators",),
    "throw-team-mate": ("throw-team-mate", "throw-team-mate-puzzle"),
    "dog-bowl": ("dog-bowl",),
    "festival": ("festival",),
}
"""Records that between them ask most kinds of question."""


def full_table(game, variants=(), player="human", seed=1):
    seats = [Seat(name, player) for name in NAMES[: game.players[-1]]]
    amounts = {each.name: each.amounts[0] for each in game.variants if each.name in variants}
    return arrange(game, seats, find_level(game, game.default_level), amounts, seed)


def menus(game, driver):
    app, title = driver.app, driver.scene
    if game is FESTIVAL:
        title.focus.name = FESTIVAL.title
    else:
        title.game = game
    driver.draw()
    yield "title"
    for rules in ("classic", ROWDY)[: 1 + _has_rowdy(game)]:
        lineup = Lineup(full_table(game).seats, game.default_level, {ROWDY: 1} if rules == ROWDY else {})
        app.settings = replace(app.settings, lineups={**app.settings.lineups, game.name: lineup})
        app.push(FestivalSetupScene(app) if game is FESTIVAL else SetupScene(app, game))
        yield f"set-up-{rules}"
        app.push(HowToPlayScene(app, game, is_rowdy=rules == ROWDY))
        yield f"how-to-play-{rules}"
        go_home(driver)


def prompts(game, driver):
    """Each kind of question in the game's records, as it is put to a human."""
    for stem in PLAYED[game.name]:
        setup, events = renamed(stem)
        asked = set()
        for place, event in enumerate(events):
            chose = innermost(event)
            if isinstance(chose, Chose) and not chose.automatic and chose.question not in asked:
                asked.add(chose.question)
                sit_down(driver, Match(setup, events[:place]))
                yield f"{stem}-{chose.question}"
                go_home(driver)


def match(game, driver):
    """A full table from its first question to its results, and all that opens from there."""
    scene, seen = driver.begin(full_table(game, EXTRAS.get(game.name, ()))), set()
    while not scene.match.ending:
        driver.wait()
        if scene.prompt is None:
            break
        question = scene.match.question
        kind = as_asked(question).tag if question else "cue"
        if kind not in seen:
            yield kind
            if not seen:
                scene.go_back()
                yield "pause"
                for name, button in (("rules", "The rules"), ("log", "The log and its dice")):
                    driver.click(button)
                    yield name
                    driver.app.pop()
                driver.app.return_to(scene)
            seen.add(kind)
        answer_somehow(scene)
    driver.wait(lambda: isinstance(driver.scene, ResultsScene))
    yield "results"
    openers = {
        "luck": scene.report_luck,
        "share": scene.share,
        "last-lines": scene.open_log,
        "dispute": scene.dispute,
    }
    for name, show in openers.items():
        results = driver.scene
        show()
        if driver.scene is not results:
            yield name
            driver.app.return_to(results)


def theatre(game, driver):
    setup, events = renamed(PLAYED[game.name][0])
    driver.app.push(scene := ReplayScene(driver.app, setup, events))
    yield "threading"
    driver.wait(lambda: scene.projector)
    driver.press("5")
    yield "middle"
    driver.press("v")
    yield "log"
    driver.app.pop()
    driver.press("t")
    yield "take-over"


def editor(game, driver):
    if game.kit is None:
        return
    app = driver.app
    app.push(WorkshopScene(app, game))
    yield "workshop"
    driver.click("new")
    yield "blank"
    app.pop()
    driver.click(next(iter(shipped_levels(game))))
    scene = driver.scene
    for sheet in range(len(scene.bench.sheets))[:2]:
        scene.bench.turn_to(sheet)
        yield f"sheet-{sheet + 1}"
    app.push(NamingScene(app, scene.bench))
    yield "naming"
    app.pop()
    scene.bench.retitle(" ".join(NAMES[:2]), "")
    scene.go_back()
    yield "unsaved"


def settings(driver):
    driver.app.push(scene := OptionsScene(driver.app))
    for scene.page in PAGES:
        yield scene.page
    for name, is_pad in (("keys", False), ("buttons", True)):
        driver.app.push(RebindingScene(driver.app, is_pad))
        yield name
        driver.click("bind confirm")
        yield f"{name}-listening"
        driver.app.pop()


def pad(driver):
    """What a pad lays over a scene."""
    app = driver.app

    def press(button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if given := app.devices.read(pygame.event.Event(kind, instance_id=0, button=button), 1):
                driver.give(given)

    app.push(scene := SetupScene(app, GAMES["joustin"]))
    scene.focus.name = "name 0"
    press(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(app.helm.sheet, ScreenKeyboard)
    yield "keyboard"
    driver.begin(full_table(GAMES["git-tossing"]))
    driver.wait()
    yield "question"
    press(pygame.CONTROLLER_BUTTON_Y)
    assert isinstance(app.helm.sheet, ActionList)
    yield "actions"
    app.devices.read(pygame.event.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0), 1)
    driver.draw()  # which puts its list away


def library(driver):
    app = driver.app
    for stem in ("finished", "unfinished", "festival", "dog-bowl"):
        Recorder(Match(*renamed(stem)))
    app.push(scene := LibraryScene(app))
    driver.wait(lambda: not scene.catalogue.is_busy())
    yield "wall"
    driver.press("r")
    yield "rename"
    app.return_to(scene)
    driver.press("delete")
    yield "deleted"
    driver.wait(lambda: True)
    driver.click("Bin")
    yield "bin"
    app.push(DroppedScene(app, sorted(RECORDS.glob("rowdy*.jsonl"))))
    yield "dropped"


def fame(driver):
    driver.app.push(HallOfFameScene(driver.app))
    yield "hall"


def ladder(driver):
    driver.app.push(LadderScene(driver.app))
    yield "newcomer"
    driver.click("Join")
    yield "joined"
    driver.click("challenge")
    driver.wait()
    yield "joust"


def the_range(driver):
    driver.app.push(scene := RangeScene(driver.app, GAMES["git-tossing"]))
    scene.begin_round(NAMES[0])
    yield "guess"
    driver.press("confirm")
    driver.wait(lambda: True)
    yield "paced"
    driver.press("p")
    yield "progress"


def puzzles(driver):
    driver.app.push(PuzzleBookScene(driver.app, GAMES["throw-team-mate"]))
    yield "book"


def crash(driver):
    net = SafetyNet(driver.app)
    driver.begin(full_table(GAMES["joustin"]))
    for name in ("first", "again"):
        with redirect_stderr(None):
            net.catch(ZeroDivisionError("a goblin was divided by nothing"))
        yield name
        driver.wait(lambda: True)
        driver.click("Carry on")


BY_GAME = (menus, prompts, match, theatre, editor)
OTHERS = (settings, pad, library, fame, ladder, the_range, puzzles, crash)
EXTRAS = {"squigiators": ("hoppers",), "throw-team-mate": ("short",), "dog-bowl": ("short",)}
"""Variants that ask questions which no record has, or that make a match quick to play."""


def answer_somehow(scene: LiveScene):
    """As the random AI would, or by setting the turn going."""
    match, scene.prompt = scene.match, None
    if match.question is None:
        match.advance()
    else:
        match.answer(decision(match.setup, match.state, match.question, "random", len(match.events)).make())


def _has_rowdy(game):
    return any(variant.name == ROWDY for variant in game.variants)


@cache
def renamed(stem):
    record = read_record(RECORDS / f"{stem}.jsonl")
    seats = tuple(Seat(name, "human") for name in NAMES[: len(record.setup.seats)])
    events = [event for event in standing(record.events) if not isinstance(event, SeatChanged)]
    return replace(record.setup, seats=seats), tuple(events)


def sit_down(driver, match):
    match.advance()
    driver.app.push(scene_for(match.setup)(driver.app, match, Recorder(match)))
    driver.wait()


def go_home(driver):
    driver.app.return_to(driver.app.scenes[0])
    driver.app.notices.clear()
