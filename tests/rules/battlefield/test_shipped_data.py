"""The catalogue, forces, mapsheets and rulebook that come with the scenario."""

from itertools import product

import pytest
from msgspec import structs

from tests.rules.battlefield.table import BLUE, PROFILES
from wartable.bots.players import built_in
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import find_scenario
from wartable.core.referee import Referee
from wartable.rules import set_up
from wartable.rules.battlefield.forces import chosen_force
from wartable.rules.battlefield.game import Battlefield
from wartable.rules.battlefield.kit import Ability
from wartable.rules.battlefield.position import Laid, Layout
from wartable.rules.battlefield.terrain import Ground


@pytest.fixture(scope="module")
def setup():
    return set_up(find_scenario("battlefield"), {}, 0)


def test_every_ability_is_on_a_unit_of_a_ready_made_force(setup):
    listed = {t for force in setup.kit.forces.values() for t in force.soldiers + force.vehicles}
    assert {ability for type in listed for ability in PROFILES[type].abilities} == set(Ability)


@pytest.mark.parametrize(
    ("type", "cost", "defence", "speed", "at_vehicles", "at_soldiers", "notes"),
    [
        ("riflemen", 3, 4, 1, (2, 0, 0), (8, 6, 0), {"close_assault": 6}),
        ("officer", 7, 4, 1, (2, 0, 0), (6, 0, 0), {"initiative": 2}),
        ("machine_gun", 8, 4, 1, (3, 3, 2), (9, 8, 6), {"attacks": 2}),
        ("at_rocket", 4, 4, 1, (10, 6, 0), (4, 0, 0), {"range": 2, "close_assault": 11}),
        ("sniper", 11, 3, 1, (1, 1, 1), (6, 6, 6), {"accuracy": 1, "abilities": ("headshot",)}),
        ("paratroops", 8, 5, 1, (2, 0, 0), (9, 7, 0), {"close_assault": 7}),
        ("at_gun", 8, 3, 0, (11, 9, 7), (3, 3, 3), {"abilities": ("artillery",)}),
        ("half_track", 6, 2, 4, (2, 2, 2), (6, 5, 4), {"rear": 2, "transport": 1}),
        (
            "light_tank",
            13,
            3,
            3,
            (10, 8, 6),
            (7, 7, 6),
            {"rear": 3, "abilities": ("smoke_screen",)},
        ),
        ("medium_tank", 22, 5, 3, (15, 13, 11), (7, 7, 6), {"rear": 3}),
        (
            "fighter",
            14,
            4,
            0,
            (4, 3, 0),
            (8, 6, 0),
            {"kind": "aircraft", "abilities": ("antiair",)},
        ),
    ],
)
def test_the_typical_units(type, cost, defence, speed, at_vehicles, at_soldiers, notes):
    profile = PROFILES[type]
    assert (profile.cost, profile.defence, profile.speed) == (cost, defence, speed)
    assert (profile.against_vehicles, profile.against_soldiers) == (at_vehicles, at_soldiers)
    assert {key: getattr(profile, key) for key in notes} == notes


@pytest.mark.parametrize("pool", ["soldiers", "players"])
def test_every_ready_made_force_is_legal_at_every_size(setup, pool):
    kit = setup.kit
    for name, players, soldiers in product(kit.forces, range(1, 7), range(1, 7)):
        options = {"players": players, "soldiers": soldiers, "pool": pool, "blue_force": name}
        models = chosen_force(
            Battlefield.start(structs.replace(setup, options=setup.options | options)), BLUE
        )
        size = players * (soldiers if pool == "soldiers" else 1) + 2
        men = [kit.price(type) for type in models if PROFILES[type].kind == "soldier"]
        machines = [kit.price(type) for type in models if PROFILES[type].kind != "soldier"]
        assert len(men) == size
        assert sum(men) <= size * 5 + 10
        assert 0 < sum(machines) <= size * 10


def test_a_game_with_too_small_a_pool_is_played_to_its_end(setup):
    options = setup.options | {"players": 2, "soldiers": 4, "pool": "players"}
    referee = Referee(Battlefield.start(structs.replace(setup, options=options)), ["random"] * 4)
    decide = built_in("battlefield", "random")
    referee.begin()
    while referee.prompts:
        prompt = referee.prompts[0]
        referee.give(prompt.seat, decide(referee.state, prompt, referee.rng_for(prompt.seat)))
    assert (referee.state.position.turn, referee.state.problems()) == (7, [])


def reached(start, onward):
    found, frontier = {start}, [start]
    while frontier:
        new = set(onward(frontier.pop())) - found
        found |= new
        frontier += new
    return found


def assert_joined(ground):
    dry = {hex for hex in ground.grid.hexes if ground.passable(hex, vehicle=False)}
    assert reached(min(dry), ground.soldier_steps.__getitem__) == dry, ground.layout
    paved = {hex for hex, _ in ground.roads}
    network = reached(min(paved), lambda hex: [b for a, b in ground.roads if a == hex])
    assert network == paved, ground.layout


def test_every_sheet_joins_every_other_either_way_round(setup):
    ways = [Laid(name, turned) for name in setup.kit.sheets for turned in (False, True)]
    for pair in product(ways, repeat=2):
        assert_joined(Ground(setup.kit, Layout(pair)))
        north, south = pair
        assert_joined(Ground(setup.kit, Layout((north, north, south, south), square=True)))


def test_the_sheets_use_every_terrain_and_hexside_feature(setup):
    sheets = setup.kit.sheets.values()
    assert {(sheet.columns, sheet.rows) for sheet in sheets} == {(7, 10)}
    used = {name for sheet in sheets for name in sheet.terrain}
    assert used == {"clear", "forest", "hill", "town", "marsh", "water"}
    for feature in "roads", "streams", "hedges":
        assert any(any(getattr(sheet, feature)) for sheet in sheets), feature


def test_the_rulebook_has_one_entry_for_each_clause():
    clauses = [entry.clause for entry in rulebook_of("battlefield") if entry.clause]
    assert clauses == [f"BF-{number:02}" for number in range(1, 52)]
