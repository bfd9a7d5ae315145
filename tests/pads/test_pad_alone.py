"""Long errands with nothing but a pad, from the title screen where they can be."""

import pytest
from driver import Driver, contest, finished
from test_pads import answer, choose, go_to
from unpainted import leave_unpainted
from virtual_pad import Rig

from game.engine.events import Chose
from game.engine.nesting import innermost
from game.match.games import FESTIVAL, GAMES
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.setup import ROWDY
from game.scenes.dogs.placing import PlaceDogPrompt
from game.scenes.festival.betting import BetPrompt
from game.scenes.library.scene import BinScene, LibraryScene
from game.scenes.range.progress import ProgressScene
from game.scenes.range.scene import RangeScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.stage.screen_keyboard import ScreenKeyboard
from game.storage.levels import find_level
from game.storage.recorder import Recorder

pytestmark = pytest.mark.soak


@pytest.fixture
def rig(monkeypatch):
    leave_unpainted(monkeypatch)
    rig = Rig(Driver((320, 180)))
    yield rig
    rig.close()
    Driver().app.helm.follow_devices()


@pytest.fixture
def pad(rig):
    return rig.plug()


def begin(rig, game, variants, players="human,easy"):
    seats = parse_seats(players, game.seat_names)
    return rig.driver.begin(arrange(game, seats, find_level(game, game.default_level), variants, 1))


def chosen(scene):
    own = (innermost(event) for event in scene.match.events)
    return [each for each in own if isinstance(each, Chose) and each.seat == 0 and not each.automatic]


def press(rig, pad, name):
    rig.pump(0.8)
    rig.driver.draw()
    go_to(rig, pad, name)
    pad.tap("A")


@pytest.mark.parametrize("name", ["git-tossing", "joustin", "snotling-500", "squigiators"])
def test_a_whole_rowdy_match_and_a_rematch(rig, pad, name):
    scene = begin(rig, GAMES[name], {ROWDY: 1})
    rig.driver.play(lambda: answer(rig, pad))
    assert isinstance(rig.driver.scene, ResultsScene) and chosen(scene)
    press(rig, pad, "Rematch")
    assert not rig.driver.scene.match.ending


def test_a_bet_on_another_tribe(rig, pad):
    scene, driver = begin(rig, FESTIVAL, {}), rig.driver
    driver.play(lambda: answer(rig, pad), until=lambda: isinstance(driver.prompt, BetPrompt))
    pad.tap("Right", "Up", "A")
    bet = chosen(scene)[-1].answer
    assert bet.on == 1 and bet.stake > 0


def test_placing_stray_dogs(rig, pad):
    scene, driver = begin(rig, GAMES["git-tossing"], {"dogs": 2}), rig.driver
    driver.play(lambda: answer(rig, pad), until=lambda: isinstance(driver.prompt, PlaceDogPrompt))
    spots = []
    for _ in range(20):
        if not isinstance(prompt := driver.prompt, PlaceDogPrompt):
            break
        if prompt.stage == "placing":
            before = prompt.spot()
            pad.tap("Down")
            if scene.match.question.refusal(prompt.spot()):
                pad.tap("Up", "Up")
            assert prompt.spot() != before
            spots.append(prompt.spot())
        pad.tap("A")
        driver.wait()
    placed = [each.answer for each in chosen(scene) if each.answer in spots]
    assert len(placed) == 2


def test_a_round_on_the_range(rig, pad):
    press(rig, pad, "The range")
    scene = rig.driver.scene
    assert isinstance(scene, RangeScene)
    rig.pump(0.8)
    first = scene.guess
    pad.tap("RT", "Right")
    assert scene.guess > first
    for _ in range(40):
        if rig.driver.scene is scene:
            rig.pump(0.8)
            pad.tap("A")
    assert isinstance(rig.driver.scene, ProgressScene)
    pad.tap("B", "B")
    assert len(rig.app.scenes) == 1


def test_the_library_stars_renames_bins_restores_and_shows_a_match(rig, pad):
    driver = rig.driver
    path = Recorder(finished(contest("easy,easy"))).path
    press(rig, pad, "Past matches")
    library = driver.scene
    assert isinstance(library, LibraryScene)

    def act(key):
        driver.wait(lambda: not driver.scene.catalogue.is_busy())
        driver.draw()
        choose(rig, pad, next(each.name for each in driver.scene.focus.controls if each.shortcut == key))

    act("f")
    assert path.name in library.labels().favourites
    act("r")
    pad.tap("A")
    assert isinstance(rig.app.helm.sheet, ScreenKeyboard)
    pad.tap("A", "B")
    press(rig, pad, "Save")
    assert library.labels().title(path.name).endswith(("A", "a"))
    act("delete")
    assert not path.exists()
    act("b")
    assert isinstance(driver.scene, BinScene)
    act("u")
    assert path.exists()
    pad.tap("B")
    driver.wait(lambda: not library.catalogue.is_busy())
    press(rig, pad, next(name for name in driver.controls() if path.name in name))
    assert isinstance(driver.scene, ReplayScene)
