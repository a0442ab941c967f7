"""Files of format 1, which every later release must open.

Until the first release, the saves may be made again, from the project's root:

    rm tests/samples/skirmish-1.wartable
    wartable simulate tests/samples/skirmish --games 1 --seed 1 --players random \\
        --set players=1 --set turns=2 --keep tests/samples
    rm tests/samples/flood-1.wartable
    wartable simulate tests/samples/flood --games 1 --seed 1 --keep tests/samples
"""

from pathlib import Path

import pytest

import wartable
from wartable.cli.main import main

HERE = Path(__file__).parent


SAMPLES = {"skirmish": "combined_arms", "flood": "veterans"}
"""Each scenario, with its force."""


@pytest.mark.parametrize("part", ["{}", "{}/forces/{}.toml", "{}-1.wartable"])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_sound(name, part):
    assert main(["check", str(HERE / part.format(name, SAMPLES[name]))]) == 0


@pytest.mark.parametrize("name", SAMPLES)
def test_a_save_opens_at_its_end(name):
    game = wartable.open_game(HERE / f"{name}-1.wartable", read_only=True)
    assert game.result and game.scene()["pieces"]
