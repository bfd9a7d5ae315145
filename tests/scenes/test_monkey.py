"""Seeded nonsense from the mouse and keyboard, through every scene."""

from random import Random

import pygame
import pytest
from driver import Driver
from pygame import Vector2

from game.match.games import PLAYABLE
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.scenes.live_scene import LiveScene
from game.scenes.title import TitleScene
from game.stage.inputs import Click, Hover, Press, Typed, Wheel
from game.storage.levels import shipped_levels
from game.storage.library import past_matches
from game.storage.records import read_record

KEYS = [*["confirm"] * 8, "up", "down", "left", "right", "next", "more", "less", "erase", *"123jkhnd"]


def nonsense(rng, driver):
    at = Vector2(rng.uniform(0, 1280), rng.uniform(0, 720))
    controls = [control for control in driver.scene.focus.controls if control.name != "pause"]
    aimed = Vector2(rng.choice(controls).rect.center) if controls else at
    return rng.choices(
        [
            Press(rng.choice(KEYS)),
            Press("back"),
            Click(at),
            Click(aimed),
            Hover(at, dragging=rng.random() < 0.5),
            Wheel(rng.choice((-1, 1))),
            Typed(rng.choice(["é", "🐸", "\u200d", "{0}", "\x1b", "中"])),
        ],
        weights=[12, 0.2, 4, 3, 2, 1, 1],
    )[0]


@pytest.mark.parametrize(("seed", "game"), list(enumerate(PLAYABLE.values())), ids=PLAYABLE)
def test_nonsense_breaks_nothing_and_leaves_records_that_open(seed, game, monkeypatch, effort):
    rng = Random(seed)
    for module in ("game.match.setup", "game.scenes.live_scene"):
        monkeypatch.setattr(f"{module}.fresh_seed", lambda: rng.randrange(1000))
    driver = Driver(speed=("instant", "fast")[seed % 2])
    level = rng.choice([level for level in shipped_levels(game).values() if not level.is_puzzle])
    variants = {
        variant.name: variant.amounts[0] for variant in rng.sample(game.variants, min(1, len(game.variants)))
    }
    driver.begin(arrange(game, parse_seats("human,human", game.seat_names), level, variants, seed))
    answers = 0
    for step in range(effort(450)):
        if step % 200 == 50:
            driver.surface = pygame.Surface(rng.choice([(640, 360), (900, 361), (641, 700)]))
        scene, before = driver.scene, driver.prompt
        driver.draw()
        driver.app.give(nonsense(rng, driver))
        driver.app.update(0.2)
        answers += isinstance(scene, LiveScene) and before is not None and scene.prompt is not before
        if not driver.app.scenes:
            driver.app.push(TitleScene(driver.app))
    assert answers > 2
    assert all(read_record(path).setup for path in past_matches())
