import shutil
import sys
from pathlib import Path

import pytest

from wartable.cli.main import main

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command beside the scenario `own` and `game.wartable`: exit code, output, errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    shutil.copytree(SAMPLES / "skirmish", "own")
    shutil.copy(SAMPLES / "skirmish-1.wartable", "game.wartable")
    return lambda line: (main(line.split()), *capsys.readouterr())
