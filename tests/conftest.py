import gc
import itertools
import os

import pytest
from hypothesis import settings
from rough import paint_roughly

from game import folders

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


def pytest_collection_finish():
    gc.freeze()  # all that was imported stays to the end


@pytest.fixture
def effort(request):
    """How many of a long test's seeded trials to run: all in a soak, and otherwise the first fifth."""
    return lambda trials: trials if request.config.getoption("--soak") else trials // 5


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homes")
    return (folder / str(number) for number in itertools.count())


@pytest.fixture(autouse=True)
def home(request, homes, monkeypatch):
    """Each test has a data folder of its own, which does not exist yet."""
    # Each `tmp_path` is numbered by listing all those before it, so one is not made just for this.
    home = request.getfixturevalue("tmp_path") / "home" if "tmp_path" in request.fixturenames else next(homes)
    monkeypatch.setenv("GOBFEST_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def run_cache(tmp_path_factory):
    """One folder for all of a run's processes."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(autouse=True)
def rough_pictures(run_cache, monkeypatch):
    paint_roughly(monkeypatch)
    monkeypatch.setattr(folders, "cache_home", lambda: run_cache)
