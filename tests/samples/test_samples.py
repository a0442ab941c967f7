"""Files of format 1, which every later release must open.

Until the first release, the save may be made again, from the project's root:

    rm tests/samples/skirmish-1.wartable
    wartable simulate tests/samples/skirmish --games 1 --seed 1 --players random \\
        --set players=1 --set turns=2 --keep tests/samples
"""

from pathlib import Path

import pytest

import wartable
from wartable.cli.main import main

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "name", ["skirmish", "skirmish/forces/combined_arms.toml", "skirmish-1.wartable"]
)
def test_a_sample_is_sound(name):
    assert main(["check", str(HERE / name)]) == 0


def test_the_save_opens_at_its_end():
    game = wartable.open_game(HERE / "skirmish-1.wartable", read_only=True)
    assert game.result and game.scene()["pieces"]
