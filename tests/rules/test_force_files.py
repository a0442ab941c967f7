"""A force's `scenario` key, in every game that has forces."""

import shutil

import pytest

from wartable.cli.main import main
from wartable.content import places
from wartable.content.scenarios import read_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up

GAMES = sorted(folder.parent.name for folder in places.SCENARIOS.glob("*/forces"))


def variant_with(tmp_path, game, name):
    """A copy of a game in which one force names `name`, and that force's file."""
    scenario = read_scenario(shutil.copytree(places.SCENARIOS / game, tmp_path / "club_night"))
    force = scenario.force_files[0]
    force.write_text(force.read_text("utf-8").replace(f'"{game}"', f'"{name}"', 1), "utf-8")
    return scenario, force


@pytest.mark.parametrize("game", GAMES)
def test_a_force_for_another_game_is_refused(tmp_path, capsys, game):
    scenario, force = variant_with(tmp_path, game, "europe_1914")
    with pytest.raises(BadInput, match=rf'line \d+, scenario: .*europe_1914.*"{game}"') as error:
        set_up(scenario, {}, 0)
    assert force.name in str(error.value)
    assert main(["check", str(force)]) == 2
    assert "europe_1914" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["Rising-Tide", "Club night"])
def test_a_force_may_name_its_variant_or_the_game(tmp_path, name):
    _, force = variant_with(tmp_path, "rising_tide", name)
    assert main(["check", str(force)]) == 0
