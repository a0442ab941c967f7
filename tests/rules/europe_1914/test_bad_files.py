"""A faulty file of a variant is reported with its name, the place and the cause."""

import shutil
from functools import cache

import pytest

from wartable.content import mapfiles, places
from wartable.content.scenarios import read_scenario
from wartable.core.errors import BadInput
from wartable.rules import set_up
from wartable.rules.europe_1914 import reading
from wartable.rules.europe_1914.game import Europe1914

TABLES, POWERS, MINORS, SCENARIO = "tables.toml", "powers.toml", "minors.toml", "scenario.toml"
_MAPS, _WORLDS = cache(mapfiles.load_map), {}


@pytest.fixture
def variant(tmp_path, monkeypatch):
    """The map is the same in all, and slow to read."""
    read = reading.read_world

    def read_world(tiled):
        if tiled.path not in _WORLDS:
            _WORLDS[tiled.path] = read(tiled)
        return _WORLDS[tiled.path]

    monkeypatch.setattr(mapfiles, "load_map", _MAPS)
    monkeypatch.setattr(reading, "read_world", read_world)
    return shutil.copytree(places.SCENARIOS / "europe_1914", tmp_path / "variant")


def edit(path, old, new):
    """Gives the number of the line."""
    before, found, after = path.read_text("utf-8").partition(old)
    assert found
    path.write_text(before + new + after, "utf-8")
    return before.count("\n") + 1


def fault_in(variant):
    with pytest.raises(BadInput) as error:
        set_up(read_scenario(variant / SCENARIO), {}, 0)
    return error.value


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (POWERS, "Bohemia =", "Bohemie =", "did you mean Bohemia"),
        (POWERS, "Bohemia =", "Bohemai =", "did you mean Bohemia"),
        (POWERS, "Bohemia =", "Paris =", "Paris is not their land"),
        (POWERS, "Hanover = { infantry", "Hanover = { infantery", "did you mean infantry"),
        (POWERS, "Hanover = { infantry", "Hanover = { cruiser", "can begin in Hanover"),
        (POWERS, "Hanover = { infantry = 6", "Hanover = { infantry = -6", "from 0 to 100"),
        (POWERS, "Hanover = { infantry = 6", "Hanover = { infantry = 101", "from 0 to 100"),
        (POWERS, '"SZ 7" = { submarine', '"SZ 7" = { tank', "can begin in SZ 7"),
        (POWERS, "treasury = 35", 'treasury = "lots"', "without quotes"),
        (POWERS, "[Dominion]", "[Dominions]", "did you mean Dominion"),
        (MINORS, 'power = "France"', 'power = "Frence"', "did you mean France"),
        (MINORS, "troops.Serbia", "troops.Greece", "Greece is not their land"),
        (MINORS, 'land = "Trans-Jordan"', 'land = "Jordan"', "not a territory"),
        (TABLES, "cost = 3", "cost = 0", "1"),
        (TABLES, "cost = 8, attack = 3", "cost = 8, attack = 0", "needs an attack"),
        (TABLES, "dogfight = 2", "dogfight = 0", "1"),
        (TABLES, "mines = 1", "mine = 1", "no such key"),
        (TABLES, "start = 2,", "start = 9,", "start must lie"),
        (TABLES, 'ward = "Albania"', 'ward = "Albanie"', "did you mean Albania"),
        (TABLES, 'leaves = "Venice"', 'leaves = "Paris"', "not Italian land"),
        (TABLES, 'checked_after = "USA"', 'checked_after = "America"', "not a power"),
        (SCENARIO, "europe_1914.tmx", "nowhere.tmx", "there is no map"),
        (SCENARIO, ', "Allies"]', ', "Allies", "Others"]', "two sides"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(variant, file, old, new, cause):
    line = edit(variant / file, old, new)
    fault = fault_in(variant)
    assert fault.file == variant / file
    assert cause in fault.cause
    assert f"line {line}" in fault.place


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (TABLES, "up_to = 18", "up_to = 17", "reach 18"),
        (TABLES, "\ntank =", "\n#", "lacks the key tank"),
        (TABLES, 'ward = "Albania"', 'ward = "Paris"', "not the home of a minor"),
        (TABLES, 'first_target = "Serbia"', 'first_target = "Angola"', "not the home of a minor"),
        (MINORS, 'minor = "Greece"', 'minor = "Paris"', "not the home of a minor"),
        (MINORS, "[minors.Serbia]", "[minors.Angola]", "Angola is a colony"),
        (SCENARIO, 'sealed = "Sealed"', 'shut = "Shut"', "shut"),
    ],
)
def test_rules_that_could_not_be_played_are_refused(variant, file, old, new, words):
    edit(variant / file, old, new)
    fault = fault_in(variant)
    assert fault.file == variant / file and words in str(fault)


def test_a_missing_file_is_named(variant):
    (variant / MINORS).unlink()
    assert fault_in(variant).file == variant / MINORS


def test_a_sound_change_is_played(variant):
    edit(variant / POWERS, "Hanover = { infantry = 6", "Hanover = { tank = 2")
    war = Europe1914.start(set_up(read_scenario(variant / SCENARIO), {}, 0))
    assert war.army(war.numbers["Hanover"], 2) == {"tank": 2}
