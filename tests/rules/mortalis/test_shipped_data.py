"""The ready-made armies."""

from collections import Counter
from itertools import product

import pytest

from tests.rules.mortalis.table import FOLDER
from wartable.content.scenarios import read_scenario
from wartable.rules import set_up

LEVELS = 750, 1000, 1500
CHART = {
    "hq": (1, 2),
    "troops": (2, 6),
    "elites": (0, 3),
    "fast_attack": (0, 3),
    "heavy_support": (0, 3),
}


@pytest.fixture(scope="module")
def kit():
    return set_up(read_scenario(FOLDER), {}, 0).kit


def units_of(kit, *forces):
    """With their transports."""
    units = [kit.catalogue.units[key] for force in forces for key in force.roster.units]
    return units + [kit.catalogue.units[unit.transport] for unit in units if unit.transport]


@pytest.mark.rule("MO-01")
def test_four_armies_are_legal_at_each_level_and_spend_nearly_all_of_it(kit):
    assert len(kit.catalogue.factions) == 4
    ready = sorted((force.roster.faction, force.points) for force in kit.forces)
    assert ready == sorted(product(kit.catalogue.factions, LEVELS))
    for force in kit.forces:
        units = units_of(kit, force)
        taken = Counter(unit.slot for unit in units)
        assert all(least <= taken[slot] <= most for slot, (least, most) in CHART.items()), force
        assert 0.9 * force.points <= sum(unit.cost for unit in units) <= force.points, force


def test_between_them_they_use_every_slot_type_and_way_of_arriving(kit):
    units = units_of(kit, *kit.forces)
    models = [kit.catalogue.models[key] for unit in units for key in unit.models]
    assert {unit.slot for unit in units} == {*CHART, None}
    assert {way for unit in units for way in unit.talents} == {
        "deep_strike",
        "outflank",
        "infiltrate",
    }
    kinds = "infantry monster jump beast cavalry bike walker vehicle flyer"
    assert {model.kind for model in models} == set(kinds.split())
    assert {model.character for model in models} == {"", "leader", "independent"}
    for trait in "fearless", "swarm", "fast", "open_topped", "carries", "grenades", "two_weapons":
        assert any(getattr(model, trait) for model in models), trait


def test_between_them_they_use_every_type_of_weapon(kit):
    units, catalogue = units_of(kit, *kit.forces), kit.catalogue
    models = [catalogue.models[key] for unit in units for key in unit.models]
    guns = [catalogue.weapons[key] for model in models for key in model.weapons]
    assert {gun.type for gun in guns} == {"assault", "pistol", "rapid_fire", "heavy", "ordnance"}
    assert {gun.area for gun in guns} == {"", "template", "blast", "large_blast"}
    for trait in "barrage", "pinning", "anti_air":
        assert any(getattr(gun, trait) for gun in guns), trait
    assert {catalogue.blades[m.blade].unwieldy for m in models if m.blade} == {True, False}
