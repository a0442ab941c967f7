"""A real process, killed without warning, loses at most the answer being given."""

import os
import subprocess
import sys
from random import Random

import pytest

from tests.core import toy
from wartable.core.audit import audit
from wartable.core.saves import read_save, resume

PLAYER = """
import pathlib, sys
from tests.core import toy
from wartable.core.recorder import Recorder

game = Recorder.start(toy.Cups, toy.setup(rounds=10**6), ["bot"] * 3, pathlib.Path(sys.argv[1]))
while True:
    print(game.referee.answers, flush=True)
    toy.answer(game)
"""


@pytest.mark.parametrize("seed", range(6))
def test_a_killed_game_reopens_with_every_answer_that_it_had_taken(seed, path):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", PLAYER, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        told = [process.stdout.readline() for _ in range(1 + seed * Random(seed).randrange(60))]
        process.kill()
        taken = int((b"".join(told) + process.stdout.read()).split(b"\n")[-2])
    save = read_save(path, lambda name: toy.Cups)
    game = resume(save, writing=True)
    kept = game.referee.answers
    assert kept in (taken, taken + 1)
    toy.answer(game)
    assert audit(read_save(path, lambda name: toy.Cups)).refereed == kept + 2
