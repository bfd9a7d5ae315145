import gc
import os

import pytest
from hypothesis import settings

from game import folders
from game.stage import figures
from game.stage.camera import Backdrop

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The tests keep many whole matches, which the collector would otherwise look through over and over.
gc.set_threshold(50_000, 20, 50)


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="Run the long trials too, and all at full length.")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("soak")])
        items[:] = [item for item in items if not item.get_closest_marker("soak")]


@pytest.fixture
def effort(request):
    """How many of a long test's seeded trials to run: all in a soak, and otherwise the first fifth."""
    return lambda trials: trials if request.config.getoption("--soak") else trials // 5


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own, which does not exist yet."""
    monkeypatch.setenv("GOBFEST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def run_cache(tmp_path_factory):
    """One folder for all of a run's processes."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(autouse=True)
def rough_pictures(run_cache, monkeypatch):
    """Painting is most of the cost of a scene, so it is done coarsely, and figures are shaded once a run."""
    monkeypatch.setattr(figures, "_BUCKETS", figures._BUCKETS[:1])
    monkeypatch.setattr(figures, "_HEIGHT_STEPS", 2)
    monkeypatch.setattr(Backdrop, "MOST_PIXELS", 100_000)
    monkeypatch.setattr(folders, "cache_home", lambda: run_cache)
