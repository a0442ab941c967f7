"""A faulty file of a variant is reported with its name, the place and the cause."""

import re
import shutil

import pytest

from tests.rules.rising_tide.table import AREAS, FOLDER, box
from wartable.cli.main import main
from wartable.content.scenarios import read_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up

TABLES, FORCE, SCENARIO = "tables.toml", "forces/veterans.toml", "scenario.toml"


def write_island(path, areas):
    objects = "".join(
        f'<object id="{number}" name="{area.name}" type="{area.kind}" x="0" y="0">'
        f'<properties><property name="height" value="{area.height}"/></properties>'
        f'<polygon points="{" ".join(f"{x},{y}" for x, y in area.outline)}"/></object>'
        for number, area in enumerate(areas, 1)
    )
    path.write_text(
        '<map version="1.8" orientation="orthogonal" width="6" height="6" tilewidth="20" '
        'tileheight="20"><properties><property name="pixels_per_inch" value="1"/></properties>'
        f'<objectgroup id="1" name="island">{objects}</objectgroup></map>',
        "utf-8",
    )
    return path


def edit(path, pattern, new):
    text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1, flags=re.MULTILINE)
    assert count
    path.write_text(text, "utf-8")


@pytest.fixture
def variant(tmp_path):
    """The shipped scenario, on the square island alone."""
    folder = shutil.copytree(FOLDER, tmp_path / "variant")
    write_island(folder / "last_hill.tmx", AREAS)
    edit(folder / SCENARIO, r"^islands = \[[^\]]*\]", 'islands = ["last_hill.tmx"]')
    edit(folder / SCENARIO, r"^choices = \{ last_hill.*", 'choices = { last_hill = "Squares" }')
    return folder


def fault_in(variant):
    with pytest.raises(BadInput) as error:
        set_up(read_scenario(variant), {}, 0)
    return error.value


def test_the_variant_itself_is_sound(variant, capsys):
    files = [str(variant / name) for name in (SCENARIO, FORCE, "last_hill.tmx")]
    assert main(["check", *files]) == 0
    assert capsys.readouterr().out.count("a sound") == 3


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "cause"),
    [
        (TABLES, "^walk = 6", 'walk = "six"', "moves.walk", "must be a number"),
        (TABLES, "^walk = 6", "wlak = 6", "moves.wlak", "no such key"),
        (TABLES, "^swim = 2", "swim = 0", "moves.swim", "from 0.5"),
        (TABLES, "^dash = 8", "", "escape", "dash"),
        (TABLES, "activation = 5", "activation = 7", "qualities.green.activation", "from 2 to 6"),
        (TABLES, r'\["club", ', '["clubb", ', "forces.attacker_weapons", "did you mean club"),
        (TABLES, r'kinds = \["raft"', 'kinds = ["truck"', "boats.kinds", "'truck'"),
        (TABLES, ", hard = 3", "", "shooting.cover", "hard"),
        (TABLES, "^attackers = 20", "attackers = 7", "forces.attackers", "cannot be split"),
        (TABLES, 'attackers = "green"', 'attackers = "raw"', "defenders", "'raw'"),
        (TABLES, "^wood = ", "swamp = ", "terrain", "'swamp'"),
        (FORCE, r"troops = \d", "troops = 3", "units", "RT-02"),
        (FORCE, '"saw"', '"pike"', "units", "not one of: saw, rocket"),
        (FORCE, '"missile",', "", "guns", "RT-04"),
        (FORCE, '"veteran"', '"elite"', "quality", "one of"),
        (SCENARIO, '"Attacker"]', '"Attacker", "Sea"]', "sides", "two sides"),
        (SCENARIO, "last_hill.tmx", "nowhere.tmx", "data.islands", "no map"),
        (SCENARIO, '"Squares"', '"Squares", atoll = "Atoll"', "options.island", "atoll"),
        (SCENARIO, "^least = 1", "least = 0", "options.tide", "from 1 to 6"),
        (SCENARIO, '"30 regulars"', '"30", green = "40"', "options.defenders", "no force"),
        (SCENARIO, "^most = 2", "most = 0", "options.extra_units", "so many VIPs"),
    ],
)
def test_a_fault_in_a_toml_file(variant, file, old, new, place, cause):
    edit(variant / file, old, new)
    error = fault_in(variant)
    assert error.file == variant / file
    assert place in error.place
    assert cause in error.cause


def test_check_reports_a_faulty_force(variant, capsys):
    edit(variant / FORCE, '"saw"', '"pike"')
    assert main(["check", str(variant / FORCE)]) == 2
    assert re.search(r"veterans\.toml: line \d+.*'pike'", capsys.readouterr().err)


def without(*names):
    return [area for area in AREAS if area.name not in names]


@pytest.mark.rule("RT-01")
@pytest.mark.parametrize(
    ("areas", "words"),
    [
        ([*AREAS, box("contour", "Spur", 30, 50, 38, 54, 2)], "'Spur': it crosses contour"),
        (without("Pad"), "no pad"),
        (without("Launch"), "no boat"),
        ([*without("Pad"), box("pad", "Strip", 44, 44, 47, 47)], "'Strip': it must lie wholly"),
        (without("Contour 4", "Contour 5"), "too few for 8 emplacements"),
    ],
)
def test_an_unplayable_island_is_refused_alone_and_in_its_scenario(variant, capsys, areas, words):
    path = write_island(variant / "last_hill.tmx", areas)
    error = fault_in(variant)
    assert (error.file, words in str(error)) == (path, True)
    assert main(["check", str(path)]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("added", "without", "cause"),
    [
        (box("wood", "Sliver", 30, 30, 40, 30.01, 2), "", "object 'Sliver': it is too thin"),
        (box("building", "Shed", 61, 61, 63, 63, 2), "", "object 'Shed': it stands where the a"),
        (box("building", "Pier", 20, 59, 22, 61, 2), "", "object 'Pier': it stands where the V"),
        (box("pad", "Ledge", 48, 58, 50, 60), "Pad", "object 'Ledge': the door gunners need"),
    ],
)
def test_an_island_without_room_for_the_pieces_is_refused(variant, added, without, cause):
    write_island(variant / "last_hill.tmx", [*(a for a in AREAS if a.name != without), added])
    with pytest.raises(BadInput, match=f"last_hill.tmx: layer .*, {cause}"):
        set_up(read_scenario(variant), {}, seed=0)


@pytest.mark.parametrize(
    ("pattern", "new", "cause"),
    [
        ('"craft/raft"', '"craft/punt"', "craft.raft.picture: the program has no picture"),
        (r"^guns_per_contour = .*", "guns_per_contour = [3, 2]", "write the least first"),
        (r"^from_vips = 18", "from_vips = 100", "object 'Launch': no shore is more than"),
    ],
)
def test_tables_that_cannot_be_played_are_refused(variant, pattern, new, cause):
    edit(variant / TABLES, pattern, new)
    with pytest.raises(BadInput, match=cause):
        set_up(read_scenario(variant), {}, seed=0)


def test_letter_case_and_dashes_in_ids_do_not_matter(variant):
    edit(variant / TABLES, '^small_arm = "assault_rifle"', 'small_arm = "Assault-Rifle"')
    edit(variant / FORCE, '"veteran"', '"VETERAN"')
    kit = set_up(read_scenario(variant), {}, seed=0).kit
    assert kit.tables.forces.small_arm == "assault_rifle"
    assert ("veteran", "light") in [(force.quality, force.armour) for force in kit.forces]
