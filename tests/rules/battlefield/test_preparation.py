"""Mapsheets, objectives, spawning points and deployment."""

import pytest

from tests.rules.battlefield.table import (
    BLUE,
    BOARD,
    GRID,
    MOVEMENT,
    ORANGE,
    WEST,
    Table,
    at,
    hexes,
    park,
)
from wartable.rules.battlefield.orders import (
    ChooseForce,
    ChooseObjective,
    ChooseSheets,
    ChooseSpawn,
    Deploy,
    Done,
    LaySheets,
    PlaceObjective,
    PlaceSpawn,
    PlaceVehicle,
    TakeForce,
)
from wartable.rules.battlefield.position import ON_MAP, RESERVE, Laid, Layout, Objective, Phase

FORCE = TakeForce((*["riflemen"] * 2, "officer", "half_track", "fighter"))


def preparing(objectives=0, sheets=2, **ground):
    options = {"soldiers": 1, "objectives": objectives, "sheets": sheets}
    return Table(Phase.SHEETS, options=options, **ground)


def at_spawns(objective=None, throws=([6, 1], [3, 3]), force=FORCE, **ground):
    table = preparing(objectives=int(bool(objective)), **ground)
    table.give(LaySheets(BOARD))
    if objective:
        table.give(PlaceObjective(at(objective)))
    table.give(force)
    table.give(force, *throws)
    return table


def at_deployment(**more):
    table = at_spawns(**more)
    table.give(PlaceSpawn(at("B9")))
    table.give(PlaceSpawn(at("M2")))
    return table


@pytest.mark.rule("BF-05")
@pytest.mark.parametrize(
    ("count", "square", "size"),
    [(2, False, (14, 10)), (3, False, (21, 10)), (4, False, (28, 10)), (4, True, (14, 20))],
)
def test_sheets_join_into_one_board(count, square, size):
    table = preparing(sheets=count)
    table.give(LaySheets(Layout((Laid("west"),) * count, square)))
    grid = table.battle.ground.grid
    assert (grid.columns, grid.rows) == size


@pytest.mark.rule("BF-05")
@pytest.mark.parametrize(
    "layout",
    [
        Layout((Laid("west"),)),
        Layout((Laid("west"),) * 3),
        Layout(BOARD.sheets, square=True),
        Layout((Laid("west"), Laid("moon"))),
    ],
)
def test_the_layout_must_fit_the_game(layout):
    preparing().refuses(LaySheets(layout), "BF-05")


@pytest.mark.rule("BF-05")
def test_a_turned_sheet_takes_its_terrain_and_hexsides_round():
    table = preparing(terrain={"town": "A1"}, hedges=["A1 B1"])
    table.give(LaySheets(Layout((Laid("east"), Laid("west", turned=True)))))
    ground = table.battle.ground
    assert [hex for hex in GRID.hexes if ground.names[hex] == "town"] == [at("N10")]
    assert ground.hedges == {hexes("N10 M10"), hexes("M10 N10")}


@pytest.mark.rule("BF-05")
def test_sheets_drawn_by_lot_differ_and_may_be_turned():
    table = Table(Phase.SHEETS, options={"map": "random"})
    table.dice.waiting.extend([(2,), (2,), (1,), (1,)])
    assert table.prompt == ChooseSheets(0)
    assert table.position.layout.sheets == (Laid("east", turned=True), Laid("west"))
    assert not table.dice.waiting


@pytest.mark.rule("BF-05")
def test_the_teams_place_objectives_alternately_on_dry_land():
    table = preparing(objectives=3, terrain={"water": "G1"})
    table.give(LaySheets(BOARD))
    table.refuses(PlaceObjective(at("G1")), "BF-43")
    for seat, hex in (0, "G3"), (1, "G4"), (0, "G5"):
        assert table.prompt == ChooseObjective(seat)
        table.give(PlaceObjective(at(hex)))
        if seat:
            table.refuses(PlaceObjective(at(hex)), "BF-05")
    assert table.position.objectives == [Objective(hex) for hex in hexes("G3 G4 G5")]
    assert table.prompt == ChooseForce(0)


@pytest.mark.rule("BF-06")
def test_an_objective_must_leave_each_team_a_spawning_point():
    table = preparing(objectives=2)
    table.give(LaySheets(BOARD))
    table.give(PlaceObjective(at("B3")))
    table.refuses(PlaceObjective(at("B8")), "BF-06")


@pytest.mark.rule("BF-06", "BF-07")
@pytest.mark.parametrize(
    ("throws", "first"),
    [
        (([6, 1], [3, 3]), BLUE),
        (([3, 3], [6, 1]), ORANGE),
        (([4, 2], [3, 3], [1, 1], [1, 2]), ORANGE),
    ],
)
def test_the_higher_roll_places_its_point_first_and_deploys_last(throws, first):
    table = at_spawns(throws=throws)
    for team in first, 1 - first:
        assert table.prompt == ChooseSpawn(team)
        table.give(PlaceSpawn(at(("B9", "M2")[team])))
    assert table.prompt == Deploy(1 - first)


@pytest.mark.rule("BF-06")
def test_a_spawning_point_is_in_the_teams_first_three_columns():
    table = at_spawns(terrain={"water": "A5"})
    table.refuses(PlaceSpawn(at("A5")), "BF-43")
    for too_far, legal in ("D5 N5", "C5"), ("K5 A1", "L5"):
        for hex in hexes(too_far):
            table.refuses(PlaceSpawn(hex), "BF-06")
        table.give(PlaceSpawn(at(legal)))
    assert table.position.spawns == [at("C5"), at("L5")]


@pytest.mark.rule("BF-06")
def test_a_spawning_point_is_more_than_three_from_an_objective():
    table = at_spawns("F5")
    table.refuses(PlaceSpawn(at("C5")), "BF-06")
    table.give(PlaceSpawn(at("B5")))


@pytest.mark.rule("BF-07")
def test_vehicles_start_next_to_the_spawning_point_and_soldiers_off_the_map():
    table = at_deployment(terrain={"marsh": "N2"})
    *_, enemy, _ = table.position.units[:5]
    *soldiers, carrier, fighter = table.position.units[5:]
    for hex in "M2", "K2", "C9":
        table.refuses(park(carrier, hex), "BF-07")
    table.refuses(park(carrier, "N2"), "BF-43")
    table.refuses(park(enemy, "L2"), "BF-25")
    table.refuses(park(soldiers[0], "L2"), "BF-25")
    table.give(park(carrier, "L2", WEST))
    table.refuses(park(fighter, "L2"), "BF-07")
    table.refuses(Done(), "BF-07")
    table.give(park(fighter, "M1"))
    assert (carrier.hex, carrier.facing, carrier.respawning) == (at("L2"), WEST, False)
    assert [soldier.where for soldier in soldiers] == [RESERVE] * 3
    assert table.prompt == Deploy(BLUE)


@pytest.mark.rule("BF-07")
def test_a_vehicle_that_finds_no_room_waits_and_then_respawns():
    table = at_deployment(force=TakeForce((*["riflemen"] * 3, *["truck"] * 7)))
    table.until(MOVEMENT)
    trucks = [unit for unit in table.position.units if (unit.type, unit.team) == ("truck", BLUE)]
    assert [truck.where for truck in trucks] == [ON_MAP] * 6 + [RESERVE]
    freed, trucks[0].hex = trucks[0].hex, at("G5")
    table.end_turn()
    table.give(PlaceVehicle(trucks[6].id, freed))
    assert trucks[6].respawning
