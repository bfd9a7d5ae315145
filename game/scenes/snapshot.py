"""A picture of a recorded match, made without a window."""

import io
from pathlib import Path

import pygame

from game.engine.events import standing
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MatchScene
from game.stage.speaker import Speaker
from game.storage.files import replace_file
from game.storage.records import Record
from game.storage.settings import Settings


def save_picture(record: Record, out: Path, at: float, size: tuple[int, int]) -> None:
    """Write a PNG of the match as it stood after the share `at` of its events."""
    app, events = SceneManager(Speaker.silent(), Settings()), standing(record.events)
    scene = MatchScene(app, record.setup, past=events[: max(1, round(at * len(events)))])
    scene.has_buttons = False
    app.push(scene)
    surface, png = pygame.Surface(size), io.BytesIO()
    app.draw(surface)
    pygame.image.save(surface, png, "png")
    replace_file(out, png.getvalue())
