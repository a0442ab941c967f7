"""A faulty file of a variant is reported with its name, the place and the cause."""

import shutil

import pytest

from tests.rules.battlefield.table import (
    FOLDER,
)
from wartable.content import places
from wartable.content.scenarios import read_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up

FORCE = "forces/airborne.toml"


@pytest.fixture
def variant(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "variant")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def fault_in(variant):
    with pytest.raises(BadInput) as error:
        set_up(read_scenario(variant), {}, 0)
    return error.value


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "cause"),
    [
        ("scenario.toml", '"Orange"]', '"Orange", "Green"]', "sides", "two teams"),
        ("scenario.toml", "least = 2", "least = 1", "options.sheets", "from 2 to 4"),
        (
            "scenario.toml",
            "{ combined_arms =",
            '{ navy = "Navy", combined_arms =',
            "blue_force",
            "navy",
        ),
        ("scenario.toml", "village.tmx", "nowhere.tmx", "data.sheets", "no map"),
        ("scenario.toml", "ford.tmx", "village.tmx", "data.sheets", "two sheets"),
        ("units.toml", "cost = 3", 'cost = "three"', "riflemen.cost", "without quotes"),
        ("units.toml", "defence = 4", "defense = 4", "riflemen.defense", "did you mean defence"),
        ("units.toml", "[8, 6, 0]", "[8, 6]", "riflemen.against_soldiers", "3 items"),
        ("units.toml", '["hero"]', '["villain"]', "hero.abilities", "villain"),
        ("tables.toml", "hedge = 5", "hedge = 7", "rolls.hedge", "from 1 to 6"),
        ("tables.toml", "bail_out = 4", "", "rolls", "bail_out"),
        ("tables.toml", "[1, 4, 8]", "[4, 1, 8]", "attacks", "farther out"),
        ("tables.toml", "vehicle = 2", "vehicle = 0", "terrain.forest.vehicle", "from 1 to"),
        (FORCE, '"officer"', '"oficer"', "soldiers", "did you mean officer"),
        (FORCE, '"officer"', '"headquarters"', "soldiers", "BF-04"),
        (FORCE, '"jeep"', '"sniper"', "vehicles", "does not belong"),
    ],
)
def test_a_fault_in_a_toml_file(variant, file, old, new, place, cause):
    edit(variant / file, old, new)
    error = fault_in(variant)
    assert error.file == variant / file
    assert error.place.startswith("line ")
    assert place in error.place
    assert cause in error.cause


def test_a_force_needs_a_soldier_cheap_enough_for_any_team(variant):
    (variant / FORCE).write_text(
        'format = 1\nscenario = "battlefield"\nname = "Few"\nsoldiers = ["sniper"]\n'
    )
    error = fault_in(variant)
    assert (error.file, error.place) == (variant / FORCE, "line 4, soldiers")
    assert "at most 5 points" in error.cause


def write_sheet(path, properties, columns=7, rows=10, stagger="odd"):
    """A sheet of one tile, which has these properties."""
    shutil.copy(next((places.MAPS / "battlefield" / "tiles").glob("*.png")), path.parent / "t.png")
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    path.write_text(f"""<map version="1.8" orientation="hexagonal" width="{columns}" height="{rows}"
         tilewidth="26" tileheight="30" hexsidelength="15" staggeraxis="y"
         staggerindex="{stagger}">
        <tileset firstgid="1" name="t" tilewidth="26" tileheight="30" tilecount="1" columns="0">
         <tile id="0"><properties>{listed}</properties>
          <image source="t.png" width="26" height="30"/></tile>
        </tileset>
        <layer id="1" name="ground" width="{columns}" height="{rows}">
         <data encoding="csv">{",".join("1" * columns * rows)}</data>
        </layer></map>""")


CLEAR = {"terrain": "clear"}


@pytest.mark.parametrize(
    ("properties", "shape", "place", "cause"),
    [
        ({"terrain": "forrest"}, {}, "layer 'ground', column 0, row 0", "did you mean forest"),
        (CLEAR | {"road": "E N"}, {}, "layer 'ground', column 0, row 0", "no hexside 'N'"),
        ({"road": "E"}, {}, "column 0, row 0", "property `terrain`"),
        ({"terrain": "water", "road": "E"}, {}, "column 0, row 0", "through water"),
        (CLEAR, {"rows": 9}, "map properties", "even number"),
        (CLEAR, {"stagger": "even"}, "map properties", "stagger index odd"),
        (CLEAR, {"columns": 31}, "map properties", "at most 30"),
        (CLEAR, {"columns": 8}, "map properties", "7 by 10"),
    ],
)
def test_a_fault_in_a_mapsheet(variant, properties, shape, place, cause):
    write_sheet(variant / "own.tmx", properties, **shape)
    edit(variant / "scenario.toml", "battlefield/ford.tmx", "own.tmx")
    error = fault_in(variant)
    assert (error.file, error.place) == (variant / "own.tmx", place)
    assert cause in error.cause
