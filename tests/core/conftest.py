import pytest

from tests.core import toy
from wartable.core.recorder import Recorder


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cups.wartable"


@pytest.fixture
def game(path):
    """A saved toy game at Ann's first turn."""
    recorder = Recorder.start(toy.Cups, toy.setup(), ["human"] * 3, path)
    toy.to_first_raid(recorder)
    return recorder
