"""A variant's files, as people write and save them."""

import pytest

from wartable.content.amendments import Amendments, from_typed
from wartable.content.scenarios import find_scenario, read_scenario
from wartable.content.variants import new_variant
from wartable.core.errors import BadInput
from wartable.rules import ruleset_of, set_up


def kit_with(base, file, text, encoding="utf-8"):
    variant = new_variant("Café variant", find_scenario(base))
    (variant.folder / file.lower()).unlink(missing_ok=True)
    (variant.folder / file).write_bytes(f"format = 1\r\n{text}".encode(encoding))
    return set_up(read_scenario(variant.folder), {}, seed=0).kit


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_names_of_units_choices_and_files_may_be_in_any_letter_case(encoding):
    text = '[At-Rocket]\r\nCost = 9\r\nabilities = ["Smoke Screen"]'
    rocket = kit_with("battlefield", "Units.TOML", text, encoding).profiles["at_rocket"]
    assert (rocket.cost, rocket.abilities, rocket.name) == (
        9,
        ("smoke_screen",),
        "Anti-tank rocket",
    )


def test_a_line_replaces_a_table_in_braces_whole_in_any_letter_case():
    text = "[austria-hungary.forces]\nVIENNA = { Infantry = 2 }"
    forces = kit_with("europe_1914", "powers.toml", text).powers[0].forces
    assert forces["Vienna"] == {"infantry": 2} and "Bohemia" in forces


def test_an_entry_can_be_removed():
    assert (
        "barbed_wire"
        not in kit_with("battlefield", "units.toml", 'remove = ["Barbed wire"]').profiles
    )


def test_a_backslash_in_a_path_is_no_escape():
    text = 'based_on = "rising_tide"\n[data]\nislands = ["Rising_Tide\\three_sisters.tmx"]\n'
    text += '[options.island]\ndefault = "three_sisters"\nchoices = { three_sisters = "Sisters" }'
    assert list(kit_with("rising_tide", "scenario.toml", text).islands) == ["three_sisters"]


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("units.toml", "[riflemn]\ncost = 4", r"line 2.*did you mean riflemen"),
        ("tables.toml", "[rolls]\nsoldier_covr = 3", r"line 3.*did you mean soldier_cover"),
        ("tables.toml", "[rolls]\nattack = 3,5  # why", r"line 3.*decimal point"),
        ("units.toml", "[riflemen]\nname = “Rifles”", r"line 3.*straight quotes"),
        ("units.toml", '[riflemen]\nicon = "jep"', r"line 3.*did you mean pieces/jeep"),
        ("units.toml", '[riflemen]\nicon = "gone.png"', r"line 3.*no such file"),
        ("units.toml", 'remove = ["snipper"]', r"line 2.*did you mean sniper"),
        ("unit.toml", "", r"no file of this name \(did you mean units.toml"),
        ("units.toml.txt", "", r"no file of this name \(did you mean units.toml"),
        ("tables.toml", "a = nan", r"line 2.*ordinary number"),
        ("tables.toml", "a = " + "9" * 5000, r"line 2.*ordinary number"),
        ("tables.toml", "a." * 20 + "b = 1", r"line 2.*16 levels"),
        ("tables.toml", "a = " + "[" * 20 + "]" * 20, r"16 levels"),
        ("tables.toml", "#" * 300_001, r"limit is 300,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_is_named_with_its_line_and_its_likely_fix(file, text, message):
    with pytest.raises(BadInput, match=message):
        kit_with("battlefield", file, text)


def test_a_change_keeps_the_writers_comments_and_the_usual_value_is_not_kept():
    variant = new_variant("mine", find_scenario("battlefield"))
    (path := variant.folder / "tables.toml").write_text("format = 1\n[rolls]\nhedge = 2  # Low\n")
    file = Amendments(variant, "tables.toml")
    file.set(("rolls", "stream"), 6)
    assert "hedge = 2  # Low" in path.read_text() and "stream = 6" in path.read_text()
    file.set(("rolls", "stream"), 4)
    assert "stream" not in path.read_text()


def test_what_is_typed_becomes_a_value_like_the_old_one():
    assert from_typed("8, 6,0", [1]) == [8, 6, 0] and from_typed("12", "name") == "12"
    assert from_typed("hero, partisan", []) == ["hero", "partisan"]
    with pytest.raises(BadInput, match="decimal point"):
        from_typed("1,5", 2.0)


def test_a_misspelt_terrain_does_not_pass_for_a_new_one():
    with pytest.raises(BadInput, match=r"line 2, terrain.forrest: .*did you mean forest"):
        kit_with("battlefield", "tables.toml", "[terrain.forrest]\nsoldier = 3")


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("force/a.toml", "did you mean forces"),
        ("forces/a.toml.txt", "take .txt off"),
        ("summary.txt", "did you mean summary.md"),
    ],
)
def test_a_file_that_nothing_would_read_is_named(name, fix):
    variant = new_variant("Strays", find_scenario("battlefield"))
    (variant.folder / name).parent.mkdir(exist_ok=True)
    (variant.folder / name).write_text("format = 1")
    with pytest.raises(BadInput, match=fix):
        set_up(variant, {}, seed=0)


def test_the_keys_that_say_what_a_file_is_may_be_in_any_letter_case(tmp_path):
    (tmp_path / "scenario.toml").write_text('FORMAT = 1\nBased On = "Battlefield"')
    assert read_scenario(tmp_path).base.id == "battlefield"


def test_a_count_of_0_takes_a_unit_out_of_europes_forces():
    text = "[Germany.forces]\nBerlin = { infantry = 2, fighter = 0 }\nHanover = { infantry = 0 }"
    powers = kit_with("europe_1914", "powers.toml", text).powers
    (forces,) = (power.forces for power in powers if "Berlin" in power.forces)
    assert forces["Berlin"] == {"infantry": 2} and "Hanover" not in forces


def test_undoing_a_value_within_braces_brings_back_the_usual_one():
    variant = new_variant("Braces", find_scenario("mortalis"))
    text = "format = 1\n[gaits]\ninfantry = { move = 9, fall_back_dice = 2 }"
    (variant.folder / "tables.toml").write_text(text)
    (file := Amendments(variant, "tables.toml")).set(("gaits", "infantry", "move"), None)
    assert {line.keys[-1]: line.value for line in file.lines(("gaits", "infantry"))}["move"] == 6
    assert "MO-26" in file.remark(("gaits", "infantry"))


def test_a_new_line_may_be_a_table_or_a_yes_but_not_a_decimal_comma():
    assert from_typed("{ infantry = 2, tank = 1 }", None) == {"infantry": 2, "tank": 1}
    assert from_typed("True", None) is True
    with pytest.raises(BadInput, match="decimal point"):
        from_typed("1,5", None)


def test_any_number_of_guns_to_a_contour_is_settled_without_listing_every_way():
    kit = kit_with("rising_tide", "tables.toml", "[forces]\nguns_per_contour = [1, 100]")
    assert kit.tables.forces.guns_per_contour == (1, 100)


def test_free_units_do_not_make_an_army_of_any_size():
    variant = new_variant("Horde", find_scenario("mortalis"))
    (variant.folder / "tables.toml").write_text("format = 1\n[chart]\ntroops = [2, 100]")
    (variant.folder / "units.toml").write_text("format = 1\n[units.spawn]\ncost = 0")
    (force := variant.folder / "horde.txt").write_text(
        'format = 1\nscenario = "mortalis"\nname = "Horde"\npoints = 750\n'
        f'roster = {{ faction = "brood", units = {["elder"] + ["spawn"] * 90} }}'
    )
    with pytest.raises(BadInput, match="at most 250 models"):
        ruleset_of(variant).check_force(variant, force)


def test_half_a_table_in_braces_is_told_that_it_replaces_the_whole():
    with pytest.raises(BadInput, match="needs all its keys"):
        kit_with("mortalis", "tables.toml", "[gaits]\ninfantry = { fall_back_dice = 3 }")
