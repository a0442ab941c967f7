"""A faulty file of a variant is reported with its name, the place and the cause."""

import re

import pytest

from tests.rules.mortalis.table import FOLDER
from wartable.content.scenarios import read_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up

TABLES, UNITS, SCENARIO, FORCE = "tables.toml", "units.toml", "scenario.toml", "forces/ours.toml"
CENTRE, HILL, PIECES = "centre.tmx", "hill.tmx", "pieces.tmx"
_MAP = """<map version="1.8" orientation="orthogonal" width="24" height="24" tilewidth="1"
tileheight="1"><properties><property name="pixels_per_inch" value="1"/></properties>
<objectgroup id="1" name="ground">
<object id="1" name="{}" type="{}" x="10" y="10" width="4" height="4"/>
</objectgroup></map>"""
_ICON = re.search('^icon = "(.*)"', (FOLDER / UNITS).read_text("utf-8"), re.MULTILINE)[1]
_SKILLS = f'icon = "{_ICON}"\nws = 3\ntoughness = 3\nleadership = 7'
_COSTS = "not_holding", "opponent_holds", "absent", "leader_slain", "unit_lost", "invaded"


def _option(key, default):
    settings = f'choices = {{ {default} = "Any" }}' if default else "least = 0\nmost = 5"
    return f'[options.{key}]\nlabel = "{key}"\ndefault = {default!r}\n{settings}\n'


FILES = {
    TABLES: (FOLDER / TABLES).read_text("utf-8"),
    CENTRE: _MAP.format("Idol", "objective"),
    HILL: _MAP.format("Copse", "wood"),
    PIECES: _MAP.format("Crag", "rocks"),
    SCENARIO: f"""format = 1
title = "Variant"
rules = "mortalis"
author = "Us"
summary = "A variant."
sides = ["A", "B", "C", "D"]
[data]
killing_ground = "{CENTRE}"
hills = ["{HILL}", "{HILL}", "{HILL}", "{HILL}"]
terrain_set = "{PIECES}"
{_option("points", "750")}{_option("setup", "quick")}"""
    + "".join(_option(f"{side}_army", "ours") for side in ("blue", "orange", "green", "purple"))
    + "".join(_option(f"cost_{key}", 0) for key in _COSTS),
    UNITS: f"""format = 1
[factions.ours]
name = "Ours"
emblem = "{_ICON}"
[weapons]
rifle = {{ name = "Rifle", type = "rapid_fire", range = 24, strength = 3 }}
[blades]
[models.trooper]
name = "Trooper"
weapons = ["rifle"]
{_SKILLS}
[units.chief]
name = "Chief"
faction = "ours"
slot = "hq"
cost = 150
models = {{ trooper = 1 }}
[units.squad]
name = "Squad"
faction = "ours"
slot = "troops"
cost = 300
models = {{ trooper = 5 }}
""",
    FORCE: """format = 1
scenario = "mortalis"
name = "Ours"
points = 750
[roster]
faction = "ours"
units = ["chief", "squad", "squad"]
""",
}


def read(folder, files):
    (folder / "forces").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return set_up(read_scenario(folder), {}, 0)


def test_the_variant_itself_is_sound(tmp_path):
    assert [force.name for force in read(tmp_path, FILES).kit.forces] == ["Ours"]


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "cause"),
    [
        (TABLES, "berth = 1", 'berth = "one"', "moving.berth", "number"),
        (TABLES, "berth = 1", "brth = 1", "moving.brth", "no such key"),
        (TABLES, "berth = 1", "berth = ", "line", ""),
        (TABLES, "seize_on = 6", "seize_on = 7", "mission.seize_on", "from 1 to 6"),
        (TABLES, "wood =", "forest =", "terrain", "forest"),
        (TABLES, "cavalry =", "# cavalry =", "gaits", "cavalry"),
        (TABLES, "troops = [2, 6]", "troops = [6, 2]", "chart.troops", "least"),
        (TABLES, "6, fall_back_dice = 2 }", "6 }", "gaits.infantry", "MO-33"),
        (TABLES, "least_flight = 18", "least_flight = 37", "moving.least_flight", "MO-30"),
        (TABLES, "[8, 2.7]", "[2.7, 8]", "shooting.template", "length"),
        (UNITS, '"rapid_fire"', '"rapid"', "weapons.rifle", "rapid_fire"),
        (UNITS, "range = 24, ", "", "weapons.rifle", "range"),
        (UNITS, "range = 24", "range = 24, barrage = true", "weapons.rifle", "MO-28"),
        (UNITS, '["rifle"]', '["riffle"]', "models.trooper.weapons", "rifle"),
        (UNITS, "toughness = 3", "", "models.trooper", "toughness"),
        (UNITS, "ws = 3", "ws = 3\narmour = [10, 10, 10]", "models.trooper", "armour"),
        (UNITS, "ws = 3", 'ws = 3\ncharacter = "independent"', "units.squad", "by itself"),
        (UNITS, "trooper = 5", "ogre = 5", "units.squad.models", "ogre"),
        (UNITS, "cost = 300", 'cost = 300\ntransport = "chief"', "units.squad.transport", "MO-29"),
        (FORCE, '"chief"', '"cheif"', "roster.units", "chief"),
        (FORCE, '"chief", ', "", "roster.units", "MO-01"),
        (FORCE, '"chief"', '"chief", "chief"', "roster.units", "900"),
        (FORCE, "points = 750", "points = 2000", "points", "1500"),
        (FORCE, '"ours"', '"theirs"', "roster.faction", "theirs"),
        (SCENARIO, ', "D"', "", "sides", "MO-01"),
        (SCENARIO, f'["{HILL}", ', "[", "data.hills", "4"),
        (SCENARIO, CENTRE, "nowhere.tmx", "data.killing_ground", "nowhere.tmx"),
        (SCENARIO, '750 = "Any"', '750 = "Any", 1000 = "More"', "options.blue_army", "MO-01"),
        (SCENARIO, "options.cost_absent", "options.cost_away", "options", "cost_a"),
        (CENTRE, 'width="24"', 'width="30"', "map", "MO-02"),
        (CENTRE, 'x="10"', 'x="8"', "Idol", "MO-02"),
        (CENTRE, '"objective"', '"ruin"', "map", "MO-02"),
        (HILL, '"wood"', '"objective"', "Copse", "MO-02"),
        (HILL, '"wood"', '"swamp"', "Copse", "swamp"),
        (PIECES, '"rocks"', '"wood"', "map", "MO-04"),
        (PIECES, 'width="4"', 'width="13"', "Crag", "MO-05"),
    ],
)
def test_a_fault_is_named(tmp_path, file, old, new, place, cause):
    assert old in FILES[file]
    with pytest.raises(BadInput) as error:
        read(tmp_path, FILES | {file: FILES[file].replace(old, new, 1)})
    message = str(error.value).replace(str(tmp_path), "")
    assert all(part in message for part in (file.split("/")[-1], place, cause)), message
    assert "\n" not in message
