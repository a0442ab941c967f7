"""Fire at a unit that moves past. The firer stands in E5; D5, D4, E4 and F5 go round him."""

import pytest

from tests.rules.battlefield.table import (
    ASSAULT,
    EAST,
    ORANGE,
    WEST,
    Table,
    at,
    attack,
    fire,
    hexes,
    move,
    scoring,
)
from wartable.rules.battlefield.orders import Act, DefensiveFire, Done, HoldFire

pytestmark = pytest.mark.rule("BF-49")


def passing(mover="cyclists", firer="riflemen", start="D5", ground=None, **state):
    table = Table(**(ground or {}))
    return table, table.model(mover, start), table.model(firer, "E5", seat=1, **state)


@pytest.mark.parametrize(
    ("start", "end", "provokes"),
    [
        ("D5", "D4", True),
        ("D5", "E5", True),
        ("E5", "F5", True),
        ("C5", "D5", False),
        ("D5", "C5", False),
    ],
)
def test_a_step_between_two_hexes_within_one_provokes(start, end, provokes):
    table, mover, firer = passing(start=start)
    table.give(move(mover, end))
    asked = DefensiveFire(1, firer.id, mover.id, (at(start), at(end)))
    assert table.prompt == (asked if provokes else Act(0))


@pytest.mark.parametrize(
    ("mover", "firer", "state", "provokes"),
    [
        ("light_tank", "riflemen", {}, True),
        ("light_tank", "light_tank", {}, True),
        ("riflemen", "light_tank", {}, False),
        ("riflemen", "riflemen", {"disrupted": True}, False),
        ("light_tank", "light_tank", {"damaged": True}, True),
        ("light_tank", "truck", {}, False),
        ("light_tank", "fighter", {"took_off": 1}, False),
    ],
)
def test_who_fires_at_whom(mover, firer, state, provokes):
    table, unit, _ = passing(mover, firer, **state)
    table.give(move(unit, "D4"))
    assert isinstance(table.prompt, DefensiveFire) == provokes


def test_friends_and_empty_vehicles_do_not_fire():
    table = Table()
    table.empty("medium_tank", "E5", ORANGE)
    table.soldier("riflemen", "E5")
    table.give(move(table.manned("light_tank", "D5"), "D4"))
    assert table.prompt == Act(0)


@pytest.mark.parametrize("hex", ["D5", "D4"])
@pytest.mark.parametrize("successes", [3, 8])
def test_any_hit_disrupts_and_stops_the_mover_in_the_chosen_hex(hex, successes):
    table, cyclist, _ = passing()
    table.give(move(cyclist, "D4 E3"))
    table.refuses(fire("E3"), "BF-49")
    table.refuses(Done(), "BF-49")
    table.give(fire(hex), scoring(successes, of=8))
    assert (cyclist.hex, cyclist.disrupted, cyclist.hits) == (at(hex), True, 0)
    table.end_turn()
    assert not cyclist.disrupted


def test_a_unit_fires_once_in_a_phase_and_keeps_its_attack():
    table, cyclist, firer = passing()
    table.give(move(cyclist, "D4 E4"))
    table.give(fire("D4"), scoring(2, of=8))
    assert (table.prompt, cyclist.hex, cyclist.disrupted) == (Act(0), at("E4"), False)
    table.until(ASSAULT)
    table.give(move(cyclist, "F5"))
    table.give(fire("F5"), scoring(0, of=8))
    table.until(ASSAULT, seat=1)
    table.give(attack(firer, cyclist), scoring(0, of=8))


def test_holding_fire_keeps_the_shot():
    table, cyclist, firer = passing()
    table.give(move(cyclist, "D4 E4"))
    table.give(HoldFire())
    assert table.prompt == DefensiveFire(1, firer.id, cyclist.id, hexes("D4 E4"))


def test_an_enemy_beside_only_the_last_step_is_asked():
    table, tank, firer = passing("light_tank", start="B5")
    table.give(move(tank, "C5 D5 E5"))
    assert table.prompt == DefensiveFire(1, firer.id, tank.id, hexes("D5 E5"))


@pytest.mark.parametrize(("face", "ends"), [(4, "E3"), (3, "D4")])
def test_cover_cancels_the_hit(face, ends):
    table, cyclist, _ = passing(ground={"terrain": {"town": "D4"}})
    table.give(move(cyclist, "D4 E3"))
    table.give(fire("D4"), scoring(8, of=8), [face])
    assert (cyclist.hex, cyclist.disrupted) == (at(ends), ends == "D4")


def test_enemies_are_asked_in_turn_until_the_mover_is_stopped():
    table, cyclist, _ = passing()
    second = table.soldier("riflemen", "E5", seat=1)
    table.soldier("riflemen", "C4", seat=1)
    table.give(move(cyclist, "D4"))
    table.give(fire("D4"), scoring(0, of=8))
    assert table.prompt.firer == second.id
    table.give(fire("D4"), scoring(3, of=8))
    assert table.prompt == Act(0)


def test_a_step_that_fails_its_roll_draws_no_fire():
    table, cyclist, _ = passing(ground={"streams": ["D5 D4"]})
    table.give(move(cyclist, "D4"), [3])
    assert table.prompt == Act(0)


@pytest.mark.rule("BF-48")
@pytest.mark.parametrize(("hex", "stopped"), [("D4", False), ("E4", True)])
def test_a_moving_vehicle_faces_the_way_that_it_drives(hex, stopped):
    table, tank, _ = passing("medium_tank", "at_gun", start="D4")
    table.give(move(tank, "E4", WEST))
    table.give(fire(hex), scoring(4, of=11))
    assert (tank.disrupted, tank.facing) == (stopped, EAST if stopped else WEST)


@pytest.mark.rule("BF-51")
def test_close_assault_serves_as_defensive_fire():
    table, tank, _ = passing("medium_tank")
    table.give(move(tank, "E5 F5"))
    table.give(fire("E5"), scoring(3, of=6))
    assert (tank.hex, tank.disrupted) == (at("E5"), True)
