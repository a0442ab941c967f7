"""Small positions in which the right choice is plain."""

from random import Random

import pytest

from tests.rules.battlefield.table import (
    AIRSTRIKE,
    ASSAULT,
    BLUE,
    FLIGHT,
    GRID,
    ORANGE,
    Table,
    at,
    attack,
    board,
    dismount,
    drop,
    fire,
    headshot,
    move,
    spawn,
)
from wartable.bots.battlefield.bot import decide
from wartable.rules.battlefield import orders
from wartable.rules.battlefield.position import Phase, Stage


def choice(table):
    order = decide(table.battle, table.prompt, Random(0))
    table.battle.check(table.prompt, order)
    return order


def play_phase(table):
    """The first seat's orders, in a phase that needs no dice."""
    given = []
    while (order := choice(table)) != orders.Done():
        given.append(order)
        table.give(order)
    return given


def test_it_walks_to_a_vehicle_and_boards_it_for_a_far_objective():
    table = Table(objectives={"L5": None})
    soldier, car = table.soldier("riflemen", "C5"), table.empty("jeep", "B5")
    assert play_phase(table) == [move(soldier, "B5")]
    table.until(ASSAULT)
    assert play_phase(table)[0] == board(soldier, car)
    assert GRID.distance[car.hex][at("L5")] == 6


def test_it_walks_onto_a_near_objective_rather_than_fetch_a_truck():
    table = Table(objectives={"F5": None})
    soldier = table.soldier("riflemen", "E5")
    table.empty("truck", "C5")
    assert choice(table) == move(soldier, "F5")


def test_it_steals_a_tank():
    table = Table(objectives={"L8": None})
    soldier, tank = table.soldier("riflemen", "E5"), table.empty("medium_tank", "E5", ORANGE)
    assert choice(table) == board(soldier, tank)


def test_two_vehicles_take_an_objective_each():
    table = Table(objectives={"G3": None, "G7": None})
    cars = [table.manned("jeep", "E5"), table.manned("jeep", "D5")]
    play_phase(table)
    assert {car.hex for car in cars} == {at("G3"), at("G7")}


def test_it_stays_on_an_enemy_objective_until_it_is_captured_and_then_moves_on():
    table = Table(objectives={"E5": ORANGE, "L8": None})
    car = table.manned("jeep", "E5")
    for _ in range(2):
        assert play_phase(table) == []
        table.next_turn()
    assert table.position.objectives[0].holder == BLUE
    play_phase(table)
    assert GRID.distance[car.hex][at("L8")] < GRID.distance[at("E5")][at("L8")]


def test_it_stays_to_defend_an_objective_that_the_enemy_is_near():
    table = Table(objectives={"E5": BLUE, "A3": None})
    table.soldier("riflemen", "E5")
    table.soldier("riflemen", "G5", seat=1)
    assert play_phase(table) == []


def test_in_the_last_turn_it_goes_for_what_it_can_still_reach():
    table = Table(ASSAULT, objectives={"D5": ORANGE, "G5": None}, options={"turns": 2})
    soldier = table.soldier("riflemen", "E5")
    assert choice(table) == move(soldier, "D5")


@pytest.mark.parametrize(("scoring", "goes_back"), [("captured", False), ("occupied", True)])
def test_it_ends_on_its_own_objective_only_if_that_scores(scoring, goes_back):
    options = {"turns": 2, "scoring": scoring}
    table = Table(ASSAULT, objectives={"D5": BLUE}, options=options)
    soldier = table.soldier("machine_gun", "E5")
    table.soldier("sniper", "I5", seat=1)
    assert (choice(table) == move(soldier, "D5")) == goes_back


def test_it_dismounts_for_an_objective_in_a_marsh_and_does_not_get_back_in():
    table = Table(objectives={"F5": None}, terrain={"marsh": "F5"})
    car = table.manned("jeep", "E5")
    pilot = table.pilot(car)
    assert play_phase(table) == [dismount(pilot)]
    table.until(ASSAULT)
    assert play_phase(table) == [move(pilot, "F5")]


def test_it_dismounts_when_another_vehicle_fills_the_objective():
    table = Table(objectives={"F5": None})
    truck = table.manned("truck", "E5")
    table.empty("truck", "F5", ORANGE)
    assert choice(table) == dismount(table.pilot(truck))


def test_a_passenger_gets_out_at_the_objective():
    table = Table(objectives={"F5": None})
    passenger = table.aboard(table.manned("half_track", "F5"))
    assert choice(table) == dismount(passenger)


def test_it_drives_round_a_stream():
    table = Table(objectives={"G5": None}, streams=["E5 F5"])
    table.manned("jeep", "E5")
    path = choice(table).path
    assert path[-1] == at("G5")
    assert path[0] != at("F5")


@pytest.mark.parametrize("wood", ["D4", "E4"])
def test_of_two_equal_ways_it_takes_the_one_with_cover(wood):
    table = Table(objectives={"E3": None}, terrain={"forest": wood})
    soldier = table.soldier("riflemen", "E5")
    assert choice(table) == move(soldier, wood)


def test_a_tank_on_guard_turns_its_front_to_the_enemy():
    table = Table(objectives={"H5": None})
    tank = table.manned("medium_tank", "H5", facing=0)
    table.manned("light_tank", "D5", seat=1)
    play_phase(table)
    assert tank.hex == at("H5")
    assert GRID.ahead_of(tank.hex, tank.facing, at("D5"))


def test_it_shoots_at_the_target_in_the_open():
    table = Table(ASSAULT, objectives={"E5": None}, terrain={"town": "G5"})
    gun = table.soldier("machine_gun", "E5")
    table.soldier("riflemen", "G5", seat=1)
    exposed = table.soldier("riflemen", "C5", seat=1)
    assert choice(table) == attack(gun, exposed)


def test_it_wastes_no_shot_on_the_doomed():
    table = Table(ASSAULT, objectives={"E5": None})
    gun = table.soldier("machine_gun", "E5")
    table.soldier("sniper", "F5", seat=1, hits=2)
    other = table.soldier("riflemen", "B5", seat=1)
    assert choice(table) == attack(gun, other)


def test_it_wrecks_its_own_tank_only_to_stop_a_thief():
    table = Table(ASSAULT, objectives={"E5": None})
    gun, tank = table.soldier("at_gun", "E5"), table.empty("light_tank", "H5")
    assert choice(table) == orders.Done()
    table.soldier("riflemen", "H5", seat=1)
    assert choice(table) == attack(gun, tank)


def test_a_sniper_tries_a_headshot_on_a_tank():
    table = Table(ASSAULT, objectives={"E5": None})
    sniper, tank = table.soldier("sniper", "E5"), table.manned("heavy_tank", "J5", seat=1)
    assert choice(table) == headshot(sniper, tank)


@pytest.mark.parametrize(("enemy", "hides"), [("heavy_tank", True), ("truck", False)])
def test_it_lays_smoke_when_outgunned(enemy, hides):
    table = Table(objectives={"E5": None})
    tank = table.manned("light_tank", "E5")
    table.manned(enemy, "I5", seat=1, facing=3)
    assert (orders.LaySmoke(tank.id) in play_phase(table)) == hides


def test_artillery_moves_up_in_the_assault_phase():
    table = Table(ASSAULT, objectives={"G5": None})
    gun = table.soldier("mortar", "E5")
    assert choice(table) == move(gun, "F5 G5")


def test_a_paratrooper_is_dropped_on_an_open_objective():
    table = Table(FLIGHT, objectives={"K8": None})
    plane = table.aloft("fighter", pilot="paratroops")
    play_phase(table)
    table.until(AIRSTRIKE)
    assert choice(table) == drop(plane, "K8")


def test_with_nothing_to_capture_a_bomber_strikes():
    table = Table(FLIGHT, objectives={"C3": BLUE})
    table.soldier("riflemen", "C3")
    plane, tank = table.aloft("dive_bomber"), table.manned("light_tank", "K8", seat=1)
    play_phase(table)
    table.until(AIRSTRIKE)
    assert choice(table) == attack(plane, tank)


def test_it_boards_a_glider_and_lands_it_on_the_objective():
    table = Table(objectives={"K9": None})
    soldier, glider = table.soldier("riflemen", "B8"), table.empty("glider_tank", "B8")
    assert play_phase(table) == [board(soldier, glider)]
    table.next_turn()
    landing = choice(table)
    assert (landing.unit, landing.hex) == (glider.id, at("K9"))


def test_it_spawns_at_the_forward_objective():
    table = Table(objectives={"H5": BLUE, "K5": None})
    table.position.stage = Stage.ARRIVALS
    soldier = table.spare("riflemen")
    assert choice(table) == spawn(soldier, "H5")


def test_against_a_tank_it_spawns_the_rocket():
    table = Table(objectives={"H5": BLUE})
    table.position.stage = Stage.ARRIVALS
    table.spare("sergeant")
    rocket = table.spare("at_rocket")
    table.manned("light_tank", "I5", seat=1)
    assert choice(table) == spawn(rocket, "H5")


def test_a_hero_relieves_a_disrupted_soldier():
    table = Table(objectives={"E5": None})
    table.soldier("riflemen", "A1")
    hero, soldier = table.spare("hero"), table.soldier("riflemen", "E5", disrupted=True)
    assert choice(table) == orders.SendHero(hero.id, soldier.id)


def test_defensive_fire_stops_the_mover_short_of_the_objective():
    table = Table(objectives={"F5": None})
    mover = table.soldier("riflemen", "E5")
    table.soldier("riflemen", "E4", seat=1)
    table.give(move(mover, "F5"))
    assert choice(table) == fire("E5")


@pytest.mark.parametrize(("rival", "first"), [("J5", True), ("N10", False)])
def test_it_goes_first_only_to_win_a_race(rival, first):
    table = Table(Phase.INITIATIVE, objectives={"G5": None})
    table.position.order = [None, None]
    table.manned("light_tank", "D5")
    table.manned("heavy_tank", rival, seat=1)
    assert choice(table) == orders.TakePlace(first)
