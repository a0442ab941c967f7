"""What becomes of those aboard a vehicle or aircraft that is hit."""

import pytest

from tests.rules.battlefield.table import ASSAULT, Table, at, board
from wartable.rules.battlefield.position import ABOARD, ON_MAP, RESERVE


@pytest.mark.rule("BF-22")
@pytest.mark.parametrize(("face", "where"), [(1, RESERVE), (2, ABOARD)])
def test_a_damaged_vehicle_loses_its_occupant_on_a_one(face, where):
    table = Table(ASSAULT)
    tank = table.manned("light_tank", "E5", hits=2)
    pilot = table.pilot(tank)
    table.end_turn([face])
    assert (pilot.where, bool(tank.crew)) == (where, where is ABOARD)
    assert (tank.where, tank.hex, tank.damaged) == (ON_MAP, at("E5"), True)


@pytest.mark.rule("BF-22")
def test_a_vehicle_that_is_only_disrupted_or_was_damaged_earlier_needs_no_roll():
    table = Table(ASSAULT)
    tank = table.manned("light_tank", "E5", hits=1, damaged=True)
    table.end_turn()
    assert tank.crew


@pytest.mark.rule("BF-22")
def test_each_occupant_rolls_and_a_surviving_passenger_takes_over():
    table = Table(ASSAULT)
    carrier = table.manned("half_track", "E5", hits=2)
    passenger = table.aboard(carrier)
    table.end_turn([1], [2])
    assert carrier.crew == [passenger.id]


@pytest.mark.rule("BF-23")
def test_each_occupant_of_a_wreck_survives_on_four_disrupted_for_a_turn():
    table = Table(ASSAULT)
    carrier = table.manned("half_track", "E5", hits=3)
    pilot, passenger = table.pilot(carrier), table.aboard(carrier)
    table.end_turn([3], [4])
    assert (pilot.where, pilot.lost_by, carrier.where) == (RESERVE, 0, RESERVE)
    assert (passenger.where, passenger.hex, passenger.disrupted) == (ON_MAP, at("E5"), True)
    table.until(ASSAULT)
    assert passenger.disrupted
    table.end_turn()
    assert not passenger.disrupted


@pytest.mark.rule("BF-23")
def test_survivors_are_placed_even_in_a_full_hex():
    table = Table(ASSAULT)
    table.aboard(table.manned("half_track", "E5", hits=3))
    table.soldier("riflemen", "E5")
    table.end_turn([4], [4])
    assert len(table.battle.at(at("E5"))) == 3


@pytest.mark.rule("BF-23")
def test_a_soldier_who_boards_with_fatal_counters_makes_no_roll():
    table = Table(ASSAULT)
    tank, doomed = table.empty("light_tank", "E5", hits=3), table.soldier("riflemen", "E5", hits=2)
    table.give(board(doomed, tank))
    table.end_turn()
    assert doomed.where is RESERVE


@pytest.mark.rule("BF-24", "BF-37")
@pytest.mark.parametrize(
    ("type", "face", "lives"),
    [
        ("riflemen", 5, False),
        ("riflemen", 6, True),
        ("paratroops", 3, False),
        ("paratroops", 4, True),
    ],
)
def test_a_pilot_shot_down_survives_on_six_or_a_paratrooper_on_four(type, face, lives):
    table = Table(ASSAULT)
    fighter = table.flying("fighter", "E5", pilot=type, hits=2)
    pilot = table.pilot(fighter)
    table.end_turn([face])
    assert table.battle.at(at("E5")) == ([pilot] if lives else [])
    assert (pilot.disrupted, fighter.where) == (lives, RESERVE)


@pytest.mark.rule("BF-24")
def test_a_pilot_over_water_comes_down_on_the_nearest_land():
    table = Table(ASSAULT, terrain={"water": "E5 D4 E4 D5 D6 E6"})
    pilot = table.pilot(table.flying("fighter", "E5", hits=2))
    table.end_turn([6])
    assert pilot.hex == at("F5")


@pytest.mark.rule("BF-22", "BF-20")
def test_a_glider_whose_pilot_dies_in_the_air_is_lost():
    table = Table(ASSAULT)
    glider, pilot = table.empty("glider_tank", "E5", hits=2), table.soldier("riflemen", "E5")
    table.give(board(pilot, glider))
    table.end_turn([1])
    assert (pilot.where, glider.where) == (RESERVE, RESERVE)
