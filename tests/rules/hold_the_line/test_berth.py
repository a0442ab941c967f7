"""Only a charge ends within 2" of an enemy."""

import pytest

from tests.rules.hold_the_line.table import FAIL, Table, shoot
from wartable.rules.hold_the_line.orders import Decline, Dismount
from wartable.space.table.bases import distance

pytestmark = pytest.mark.rule("HL-20")


def apart(table, teams, enemy):
    bases = table.battle.bases
    return min(distance(bases[one], bases[other]) for one in teams for other in enemy.teams)


def surrounded(table):
    """In the table's corner, with enemies on all the ground within 4" of it."""
    ring = [(x, y) for x in (1, 4, 7) for y in (1, 4, 7)][1:]
    return table.blue("rifle half_track", (1, 1)), table.orange("observer", *ring)


def test_a_team_dismounts_on_the_side_away_from_the_enemy():
    table = Table()
    platoon = table.blue("rifle truck", (10, 10))
    enemy = table.orange("rifle", (6.9, 10))
    table.give(Dismount(platoon.id))
    assert table.places(platoon) == [(11.1, 10), (10, 10)]
    assert apart(table, platoon.teams, enemy) > 2


def test_a_team_with_no_room_clear_of_the_enemy_stays_aboard():
    table = Table()
    platoon, _ = surrounded(table)
    assert "no room to dismount" in table.refuses(Dismount(platoon.id), "HL-20")


@pytest.mark.rule("HL-22")
def test_a_survivor_leaves_a_wreck_clear_of_the_enemy():
    table = Table()
    platoon = table.blue("rifle half_track", (10, 10))
    enemy, gun = table.orange("observer", (6.9, 10)), table.orange("anti_tank_gun", (10, 20))
    table.give(shoot(gun, platoon), [3, 1], [3], [5])
    assert apart(table, platoon.teams, enemy) > 2


@pytest.mark.rule("HL-22")
def test_a_survivor_with_no_room_is_destroyed():
    table = Table()
    platoon, _ = surrounded(table)
    table.give(shoot(table.orange("anti_tank_gun", (1, 15)), platoon), [3, 1], [3], [5])
    assert (platoon.teams, platoon.destroyed) == ([], 1)


def test_a_vehicle_bogs_at_the_first_rough_ground_that_is_clear_of_the_enemy():
    table = Table()
    tank, enemy = table.blue("medium_tank", (49, 1)), table.orange("rifle", (51.5, 4))
    table.give(table.move(tank, 0, 8), [1])
    assert table.places(tank) == [(49, 7.05)]
    assert apart(table, tank.teams, enemy) > 2


@pytest.mark.rule("HL-27")
def test_a_team_that_breaks_off_keeps_clear_of_other_enemies():
    table = Table()
    rifles, behind = table.blue("rifle", (20, 10)), table.blue("observer", (21.5, 23))
    enemy = table.orange("observer", (20, 16))
    table.give(table.charge(rifles, 4), FAIL)
    table.give(Decline())
    assert enemy.teams and apart(table, enemy.teams, behind) > 2
