import ast
import re
from pathlib import Path

import pygame
import pytest
from driver import Driver
from tour import tour, tourist
from unpainted import Pane, leave_unpainted

import game.scenes
from game.scenes.rulebook.scene import RulebookScene
from game.stage.bindings import KEYBOARD, PAD
from game.stage.hints import HINTS, key_line, key_name, worded
from game.stage.inputs import Devices, Press
from game.storage.settings import Settings

_NOT_ON_A_PAD = re.compile(r"\b(Enter|Esc|Tab|[Cc]licks?|[Tt]he wheel|[Aa]rrows|by mouse)\b")


@pytest.fixture(autouse=True)
def usual_hints():
    yield
    HINTS.follow(KEYBOARD, PAD, None, ())


def written_hints():
    for path in Path(game.scenes.__file__).parent.rglob("*.py"):
        if (
            re.search('".*' + _NOT_ON_A_PAD.pattern, source := path.read_text(encoding="utf-8"))
            and path.parent.name != "options"
        ):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                text = node.value if isinstance(node, ast.Constant) and id(node) not in docstrings else None
                if isinstance(text, str) and " " in text and _NOT_ON_A_PAD.search(text):
                    yield text


def test_no_hint_names_a_key_or_a_click_to_somebody_with_a_pad():
    HINTS.follow(KEYBOARD, PAD, "Some pad", ())
    hints = list(written_hints())
    assert len(hints) > 50
    assert [line for line in map(key_line, hints) if _NOT_ON_A_PAD.search(line)] == []


def test_hints_follow_the_pad_and_its_maker():
    HINTS.follow(KEYBOARD, PAD, "Xbox Controller", ())
    assert (
        worded("Click a ring, or use the arrows and Enter.")
        == "Press X on a ring, or use the left stick and A."
    )
    assert key_line("Arrows aim · + and − guess · T throw · U undo · H heckle · Esc pause") == (
        "Left stick aims · RT and LT guess · View heckle · Start pause · Y: throw, undo"
    )
    HINTS.follow(KEYBOARD, PAD, "PS4 Controller", ())
    assert (key_name("confirm"), key_name("2")) == ("Cross", "Triangle+→")


def test_hints_follow_rebound_keys():
    keys, _ = KEYBOARD.loaded({"up": "w", "left": "a", "down": "s", "right": "d", "confirm": "space"})
    HINTS.follow(keys, PAD, None, ())
    assert worded("Click a ring, or use the arrows and Enter.") == "Click a ring, or use W/A/S/D and Space."
    assert key_line("W warcry · Esc pause") == "Up arrow warcry · Esc pause"


@pytest.mark.parametrize("name", ["Enter", "Click the Git", "Tab (J)", "Esc", "arrows", "+/−"])
def test_a_players_name_is_never_reworded(name):
    HINTS.follow(KEYBOARD, PAD, "Some pad", [name])
    assert worded(f"{name} may click the jar.") == f"{name} may press X on the jar."


def test_bad_stored_bindings_are_ignored_and_named_and_the_good_ones_kept():
    keys = {"jump": "J", "up": "Banana", "back": "Q", "down": "Esc", "left": "K", "right": "K", "next": "n"}
    app = Driver(settings=Settings(keys=keys, buttons={"confirm": "Start"})).app
    app.update(0)
    bound = app.devices.keys.bound
    assert len(set(bound.values())) == len(KEYBOARD.usual)
    assert [bound[each] for each in ("up", "back", "right", "next")] == ["Up arrow", "Esc", "K", "N"]
    assert app.devices.buttons.bound == PAD.usual
    assert [notice.split(": ")[1] for notice in app.notices] == [
        "'jump', 'up', 'back', 'down', 'left'.",
        "'confirm'.",
    ]


def test_the_zero_key_is_a_shortcut():
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_0, scancode=pygame.KSCAN_0, mod=0, unicode="0")
    assert Devices().read(event, 1) == Press("0", types=True)


def test_no_screen_of_the_tour_draws_such_a_hint_for_a_pad(monkeypatch):
    follow = HINTS.follow
    monkeypatch.setattr(HINTS, "follow", lambda keys, buttons, _, names: follow(keys, buttons, "Pad", names))
    texts, driver, wrong = leave_unpainted(monkeypatch), tourist(), {}
    for stop in tour(driver):
        names_them_on_purpose = stop.startswith(("settings-keys", "settings-buttons"))
        if not (names_them_on_purpose or isinstance(driver.scene, RulebookScene)):
            texts.clear()
            driver.app.draw(Pane((640, 360)))
            wrong |= {
                text.words: stop
                for text in texts
                if _NOT_ON_A_PAD.search(text.words.removesuffix("X clicks"))
            }
    assert not wrong, "\n".join(f"{stop}: {words}" for words, stop in wrong.items())
