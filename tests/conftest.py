"""Keeps every test away from the user's own files, screen and speakers."""

import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_collection_finish():
    """Looking over the collected tests again and again takes a sixth of the suite's time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARTABLE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty WARTABLE_HOME for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WARTABLE_HOME", str(folder))
    return folder
