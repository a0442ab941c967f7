"""A faulty file of a variant is reported with its name, the place and the cause."""

import re
import shutil

import pytest

from tests.rules.hold_the_line.table import FOLDER
from wartable.content.scenarios import read_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up

TABLES, UNITS, SCENARIO, MAP = "tables.toml", "units.toml", "scenario.toml", "bare.tmx"
FORCE = "forces/blue_infantry_600.toml"
BARE = """<map version="1.8" orientation="orthogonal" width="72" height="48" tilewidth="1"
tileheight="1"><properties><property name="pixels_per_inch" value="1"/></properties>
<objectgroup id="1" name="ground">
<object id="1" name="Copse" type="wood" x="10" y="10" width="6" height="6"/>
</objectgroup></map>"""


def edit(path, pattern, new):
    text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1, flags=re.MULTILINE)
    assert count
    path.write_text(text, "utf-8")


@pytest.fixture
def variant(tmp_path):
    """The shipped scenario, on one small sector file."""
    folder = shutil.copytree(FOLDER, tmp_path / "variant")
    (folder / MAP).write_text(BARE, "utf-8")
    edit(folder / SCENARIO, r"^sectors = \[[^\]]*\]", f'sectors = ["{MAP}"]')
    return folder


def fault_in(variant):
    with pytest.raises(BadInput) as error:
        set_up(read_scenario(variant), {}, 0)
    return str(error.value)


def test_the_variant_itself_is_sound(variant):
    assert list(set_up(read_scenario(variant), {}, 0).kit.sectors) == ["bare"]


def test_a_default_is_read_however_it_is_spelt(variant):
    edit(variant / SCENARIO, '^default = "mixed"', 'default = "Tank"')
    edit(variant / SCENARIO, '^default = "600"', "default = 1500")
    options = set_up(read_scenario(variant), {}, 0).options
    assert (options["blue_companies"], options["points"]) == ("tank", "1500")


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "cause"),
    [
        (TABLES, "^berth = 2", 'berth = "two"', "moving.berth", "number"),
        (TABLES, "^berth = 2", "brth = 2", "moving.brth", "no such key"),
        (TABLES, "^bog_test = 2", "bog_test = 7", "moving.bog_test", "from 1 to 6"),
        (TABLES, r"^\[mobility\]", "[speeds]", "mobility", ""),
        (TABLES, "^wood =", "forest =", "terrain", "forest"),
        (TABLES, r"\[8, 16\]", "[16, 8]", "preparation.objective_band", "HL-05"),
        (TABLES, "^objective_margin = 8", "objective_margin = 20", "objective_band", "HL-05"),
        (TABLES, "^entry_margin = 12", "entry_margin = 36", "entry_margin", "HL-11"),
        (TABLES, "^sector_points = 7", "sector_points = 5", "mission.winner_points", "HL-17"),
        (UNITS, '^mobility = "foot"', 'mobility = "fot"', "teams.command.mobility", "foot"),
        (UNITS, "^gun_shield = true", "carries = 1", "teams.anti_tank_gun", "only a vehicle"),
        (UNITS, r'^teams = \["command"\]', 'teams = ["ogre"]', "platoons.infantry_hq", "ogre"),
        (UNITS, "^carries = 2", "carries = 1", "platoons.motor_rifles", "room"),
        (FORCE, '"rifles"', '"riffles"', "roster.platoons", "rifles"),
        (FORCE, "^points = 600", "points = 300", "roster", "HL-01"),
        (SCENARIO, "^sides = .*", 'sides = ["A", "B", "C"]', "sides", "HL-01"),
        (SCENARIO, "^title = .*", 'title = ""', "title", "1 to 100 letters"),
        (SCENARIO, '"mixed"', '"mixt"', "options.blue_companies", "mixt"),
        (SCENARIO, MAP, "nowhere.tmx", "data.sectors", "nowhere.tmx"),
        (SCENARIO, f'"{MAP}"', f'"{MAP}", "./{MAP}"', "data.sectors", "two sectors"),
        (MAP, 'width="72"', 'width="60"', "map", "HL-02"),
        (MAP, 'type="wood"', 'type="swamp"', "Copse", "swamp"),
        (MAP, '"wood" .*/', '"river" x="0" y="31" width="72" height="10"/', "bottom", "HL-05"),
    ],
)
def test_a_fault_is_named(variant, file, old, new, place, cause):
    edit(variant / file, old, new)
    message = fault_in(variant)
    assert all(part in message for part in (file.split("/")[-1], place, cause)), message


@pytest.mark.rule("HL-01")
def test_both_sides_need_ready_made_companies_of_equal_points(variant):
    (variant / FORCE).unlink()
    assert "HL-01" in fault_in(variant)
