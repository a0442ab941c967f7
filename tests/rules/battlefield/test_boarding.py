"""Getting into, out of and away with vehicles."""

import pytest

from tests.rules.battlefield.table import (
    ASSAULT,
    BLUE,
    MOVEMENT,
    ORANGE,
    WEST,
    Table,
    at,
    attack,
    board,
    dismount,
    fire,
    headshot,
    move,
    park,
    scoring,
)
from wartable.rules.battlefield.orders import Deploy
from wartable.rules.battlefield.position import ABOARD, ON_MAP, RESERVE


@pytest.mark.rule("BF-12")
@pytest.mark.parametrize("phase", [MOVEMENT, ASSAULT])
def test_a_boarded_vehicle_moves_at_its_speed_less_one(phase):
    table = Table(phase)
    rifles, tank = table.soldier("riflemen", "E5"), table.empty("light_tank", "E5")
    table.give(board(rifles, tank))
    assert (rifles.where, tank.crew) == (ABOARD, [rifles.id])
    table.refuses(move(tank, "F5 G5 H5"), "BF-43")
    table.give(move(tank, "F5 G5"))
    table.next_turn()
    table.give(move(tank, "H5 I5 J5"))


@pytest.mark.rule("BF-12")
def test_boarding_needs_the_same_hex_and_a_point():
    table = Table()
    rifles, tank = table.soldier("riflemen", "D5"), table.empty("light_tank", "E5")
    cyclist, truck = table.soldier("cyclists", "D7"), table.empty("truck", "E7")
    table.refuses(board(rifles, tank), "BF-12")
    table.give(move(rifles, "E5"))
    table.refuses(board(rifles, tank), "BF-12")
    table.give(move(cyclist, "E7"))
    table.give(board(cyclist, truck))
    table.refuses(dismount(cyclist), "BF-13")
    table.until(ASSAULT)
    table.give(board(rifles, tank))


@pytest.mark.rule("BF-12")
def test_only_the_vehicles_values_count():
    table = Table(ASSAULT)
    tank = table.manned("light_tank", "E5", pilot="sniper")
    enemy = table.manned("medium_tank", "G5", seat=1)
    table.refuses(attack(table.pilot(tank), enemy), "BF-12")
    table.refuses(headshot(tank, enemy), "BF-34")
    table.give(attack(tank, enemy), scoring(3, of=8))
    assert enemy.hits == 1


@pytest.mark.rule("BF-12")
def test_a_pilots_boarding_costs_the_attack_and_a_passengers_does_not():
    table = Table(ASSAULT)
    pilot, tank = table.soldier("riflemen", "E5"), table.empty("light_tank", "E5")
    passenger, carrier = table.soldier("riflemen", "F5"), table.manned("half_track", "F5")
    enemy = table.soldier("riflemen", "H5", seat=1)
    table.give(board(pilot, tank))
    table.refuses(attack(tank, enemy), "BF-12")
    table.give(board(passenger, carrier))
    table.refuses(move(carrier, "E5 D5 C5 B5"), "BF-43")
    table.give(attack(carrier, enemy), scoring(0, of=5))


@pytest.mark.rule("BF-12", "BF-51")
def test_artillery_boards_only_a_gun_tractor_and_only_in_the_assault_phase():
    table = Table()
    gun, carrier = table.soldier("at_gun", "E5"), table.empty("half_track", "E5")
    towed, truck = table.soldier("at_gun", "G5"), table.empty("truck", "G5")
    table.refuses(board(towed, truck), "BF-51")
    table.until(ASSAULT)
    table.refuses(board(gun, carrier), "BF-12")
    table.give(board(towed, truck))


@pytest.mark.rule("BF-13")
@pytest.mark.parametrize("phase", [MOVEMENT, ASSAULT])
def test_dismounting_costs_a_point_and_the_vehicles_move(phase):
    table = Table(phase)
    carrier = table.manned("half_track", "E5")
    cyclist = table.aboard(carrier, "cyclists")
    table.give(dismount(cyclist))
    assert (cyclist.where, cyclist.hex, cyclist.carrier) == (ON_MAP, at("E5"), None)
    table.refuses(move(carrier, "F5"), "BF-13")
    table.refuses(move(cyclist, "F5 G5"), "BF-43")
    table.give(move(cyclist, "F5"))


@pytest.mark.rule("BF-13")
def test_neither_attacks_in_the_phase_of_a_dismount():
    table = Table(ASSAULT)
    carrier, enemy = table.manned("half_track", "E5"), table.soldier("riflemen", "G5", seat=1)
    passenger = table.aboard(carrier)
    table.give(dismount(passenger))
    table.refuses(attack(carrier, enemy), "BF-13")
    table.refuses(attack(passenger, enemy), "BF-42")


@pytest.mark.rule("BF-13")
@pytest.mark.parametrize("path", ["F5", ""], ids=["driven", "turned"])
def test_no_dismounting_after_the_vehicle_has_moved_in_the_phase(path):
    table = Table()
    tank = table.manned("light_tank", "E5")
    table.give(move(tank, path, WEST))
    table.refuses(dismount(table.pilot(tank)), "BF-13")
    table.until(ASSAULT)
    table.give(dismount(table.pilot(tank)))


@pytest.mark.rule("BF-13", "BF-36")
def test_only_mechanized_tactics_dismounts_after_an_attack():
    table = Table(ASSAULT)
    carrier, enemy = table.manned("half_track", "E5"), table.soldier("riflemen", "G5", seat=1)
    mounted = table.aboard(carrier, "armoured_infantry")
    table.give(attack(carrier, enemy), scoring(0, of=5))
    table.refuses(dismount(table.pilot(carrier)), "BF-13")
    table.give(dismount(mounted))
    table.next_turn()
    table.give(move(mounted, "D5"))
    table.give(dismount(table.pilot(carrier)))


@pytest.mark.rule("BF-13", "BF-36")
def test_only_mechanized_tactics_leaves_a_disrupted_vehicle():
    table = Table()
    carrier = table.manned("half_track", "E5", disrupted=True)
    mounted = table.aboard(carrier, "armoured_infantry")
    table.refuses(dismount(table.pilot(carrier)), "BF-13")
    table.give(dismount(mounted))


@pytest.mark.rule("BF-36")
def test_mechanized_tactics_dismounts_after_a_move_in_the_movement_phase_only():
    table = Table()
    early, late = (table.manned("truck", hex, pilot="armoured_infantry") for hex in ("E5", "E7"))
    table.give(move(early, "F5"))
    table.give(dismount(table.pilot(early)))
    table.until(ASSAULT)
    table.give(move(late, "F7"))
    table.refuses(dismount(table.pilot(late)), "BF-13")


@pytest.mark.rule("BF-13")
def test_defensive_fire_counts_as_an_attack():
    table = Table()
    mover, tank = table.manned("medium_tank", "D5"), table.manned("light_tank", "E5", seat=1)
    table.give(move(mover, "D4"))
    table.give(fire("D4"), scoring(0, of=10))
    table.until(ASSAULT, seat=1)
    table.refuses(dismount(table.pilot(tank)), "BF-13")


@pytest.mark.rule("BF-13")
def test_a_soldier_needs_room_to_dismount():
    table = Table()
    tank, beside = table.manned("light_tank", "E5"), table.soldier("riflemen", "E5")
    table.refuses(dismount(table.pilot(tank)), "BF-43")
    table.give(move(beside, "F5"))
    table.give(dismount(table.pilot(tank)))


@pytest.mark.rule("BF-14")
def test_an_empty_vehicle_neither_moves_nor_attacks():
    table = Table(ASSAULT)
    tank, enemy = table.empty("light_tank", "E5"), table.soldier("riflemen", "G5", seat=1)
    table.refuses(move(tank, "D5"), "BF-14")
    table.refuses(attack(tank, enemy), "BF-14")


@pytest.mark.rule("BF-14")
@pytest.mark.parametrize(("type", "holds"), [("light_tank", 1), ("half_track", 2)])
def test_a_vehicle_holds_its_capacity_and_one(type, holds):
    table = Table()
    vehicle = table.empty(type, "B9")
    for _ in range(holds):
        table.give(board(table.soldier("riflemen", "B9"), vehicle))
    table.refuses(board(table.soldier("riflemen", "B9"), vehicle), "BF-14")


@pytest.mark.rule("BF-14")
def test_a_teammates_passenger_is_his_own_and_takes_over():
    table = Table(options={"players": 2})
    carrier = table.manned("half_track", "E5")
    pilot, passenger = table.pilot(carrier), table.aboard(carrier, seat=1)
    table.refuses(dismount(passenger), "BF-11")
    table.until(MOVEMENT, seat=1)
    table.refuses(move(carrier, "F5"), "BF-11")
    table.until(ASSAULT)
    table.give(dismount(pilot))
    table.next_turn(seat=1)
    table.give(move(carrier, "F5"))


@pytest.mark.rule("BF-15")
def test_a_team_attacks_only_the_empty_ones_of_its_own_models():
    table = Table(ASSAULT)
    gun, empty = table.soldier("at_gun", "E5"), table.empty("half_track", "G5")
    table.refuses(attack(gun, table.manned("half_track", "F5")), "BF-15")
    table.refuses(attack(gun, table.soldier("riflemen", "D5")), "BF-15")
    table.give(attack(gun, empty), scoring(4, of=9))
    table.end_turn()
    assert empty.where is RESERVE


@pytest.mark.rule("BF-16")
@pytest.mark.parametrize(
    ("hex", "allowed"), [("M2", False), ("L2", False), ("K2", True), ("G5", True)]
)
def test_an_empty_vehicle_can_be_stolen_except_at_its_spawning_point(hex, allowed):
    table = Table(objectives={"G5": ORANGE})
    thief, tank = table.soldier("riflemen", hex), table.empty("light_tank", hex, ORANGE)
    if allowed:
        table.give(board(thief, tank))
        table.give(move(tank, "", WEST))
        assert table.battle.team_of(tank) == BLUE
    else:
        table.refuses(board(thief, tank), "BF-16")


@pytest.mark.rule("BF-16")
def test_nobody_rides_with_the_enemy():
    table = Table()
    table.refuses(board(table.soldier("riflemen", "E5"), table.manned("truck", "E5", 1)), "BF-16")


@pytest.mark.rule("BF-16")
def test_a_stolen_vehicle_left_empty_is_its_owners_again():
    table = Table()
    tank = table.empty("light_tank", "E5", ORANGE)
    thief = table.aboard(tank)
    table.soldier("riflemen", "E5")
    table.give(dismount(thief))
    assert table.battle.team_of(tank) == ORANGE


@pytest.mark.rule("BF-17")
def test_a_stolen_vehicle_respawns_for_its_first_owner():
    table = Table()
    thief, tank = table.soldier("riflemen", "E5"), table.empty("light_tank", "E5", ORANGE, hits=3)
    table.give(board(thief, tank))
    table.end_turn([4])
    assert table.prompt == Deploy(ORANGE)
    table.refuses(park(tank, "C9"), "BF-25")
    table.give(park(tank, "L2"))
    assert table.battle.team_of(tank) == ORANGE


@pytest.mark.rule("BF-16")
def test_a_vehicle_already_stolen_takes_a_passenger_at_its_spawning_point():
    table = Table()
    carrier, rifles = table.empty("half_track", "L2", ORANGE), table.soldier("riflemen", "L2")
    thief = table.aboard(carrier)
    table.give(board(rifles, carrier))
    assert carrier.crew == [thief.id, rifles.id]


@pytest.mark.rule("BF-12")
def test_nobody_boards_an_aircraft_overhead():
    table = Table(ASSAULT)
    table.refuses(board(table.soldier("riflemen", "E5"), table.flying("fighter", "E5")), "BF-12")
