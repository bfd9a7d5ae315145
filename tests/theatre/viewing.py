"""Sitting down in the theatre with a stored record."""

from pathlib import Path

from driver import Driver

from game.scenes.replay_scene import ReplayScene
from game.storage.records import read_record

RECORDS = Path(__file__).parents[1] / "records"


def theatre(path, size=(640, 360), paused=True, **options):
    """A driver with the record threaded. `path` may be the name of one in the tests."""
    path = path if isinstance(path, Path) else RECORDS / f"{path}.jsonl"
    record, driver = read_record(path), Driver(size, speed="normal")
    driver.app.push(ReplayScene(driver.app, record.setup, record.events, path=path, **options))
    while not driver.scene.projector:
        driver.app.update(0.01)
    driver.scene.projector.is_paused = paused
    return driver
