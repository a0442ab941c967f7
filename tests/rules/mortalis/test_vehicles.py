"""Armour, damage, a vehicle's fire, and passengers."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BLUE,
    CANNON,
    EAST,
    NORTH,
    ORANGE,
    RIFLE,
    SOUTH,
    TANK,
    TRUCK,
    Table,
    box,
    charge,
    row,
    shoot,
)
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Where

pytestmark = pytest.mark.rule("MO-29")

PIERCES = [4], [6]


def shelled(*throws, gun=CANNON, table=None, **sort):
    """Strength 8 at the armour 12 of the front of an Orange tank, which is 2" by 4"."""
    table = table or Table()
    tank = table.orange((30, 15), **{"like": TANK, "facing": NORTH} | sort)
    table.give(shoot(table.blue((30, 2), guns=[gun]), tank), *throws)
    return table, tank


@pytest.mark.parametrize(
    ("at", "armour"),
    [((36, 4), 12), ((40.8, 4), 12), ((41.2, 4), 11), ((30.8, 24), 11), ((31.2, 24), 10)],
)
def test_the_diagonals_of_the_hull_divide_its_armour(at, armour):
    table = Table()
    tank = table.orange((36, 14), like=TANK, facing=NORTH)
    assert table.rolls(shoot(table.blue(at, guns=[CANNON]), tank), [4]) == [{armour - 8: 1}]


@pytest.mark.parametrize(("throws", "lost"), [([[3]], 0), ([[4]], 1), ([[5], [1]], 1)])
def test_equal_glances_and_more_penetrates(throws, lost):
    table, tank = shelled([4], *throws)
    assert (table.harm(tank), bool(tank.shaken)) == (lost, len(throws) == 2)


@pytest.mark.parametrize(("strength", "throws"), [(5, []), (6, [[6]])])
def test_a_hit_that_cannot_equal_the_armour_is_not_rolled(strength, throws):
    table, tank = shelled([4], *throws, gun=replace(CANNON, strength=strength))
    assert table.harm(tank) == len(throws)


@pytest.mark.parametrize(("dice", "where"), [([4, 4, 3], Where.TABLE), ([4, 4, 4], Where.GONE)])
def test_without_hull_points_it_is_a_wreck(dice, where):
    assert shelled([4] * 3, dice, gun=replace(CANNON, shots=3))[1].where is where


@pytest.mark.parametrize(
    ("score", "ap", "is_open", "result"),
    [
        (2, 3, False, "shaken"),
        (3, 3, False, "stunned"),
        (4, 3, False, "weapon_lost"),
        (5, 3, False, "immobilised"),
        (2, 2, False, "stunned"),
        (2, 1, False, "weapon_lost"),
        (2, 7, True, "stunned"),
        (2, 1, True, "immobilised"),
    ],
)
def test_the_damage_table_and_its_modifiers(score, ap, is_open, result):
    gun = replace(CANNON, ap=ap)
    table, _ = shelled(*PIERCES, [score], gun=gun, open_topped=is_open, guns=[RIFLE])
    assert table.referee.transcript.events[-1].cause == result


@pytest.mark.parametrize(
    ("ap", "throws", "told"),
    [(1, [[6], [1]], " Add 2 to each roll for damage."), (3, [[6], [1]], ""), (1, [[4]], "")],
)
def test_the_log_gives_what_is_added_to_a_roll_for_damage(ap, throws, told):
    table, _ = shelled([4], *throws, gun=replace(CANNON, ap=ap))
    assert table.battle.narrate(table.events("struck")[0])[1] == f"On its front armour.{told}"


@pytest.mark.parametrize(("score", "may_move"), [(2, True), (3, False)])
def test_shaken_snaps_and_stunned_also_stands_for_one_turn(score, may_move):
    table, tank = shelled(*PIERCES, [score], guns=[RIFLE])
    order = shoot(tank, table.battle.units[1])
    table.end_turn()
    if may_move:
        table.allows(table.move(tank, 0, 1))
    else:
        table.refuses(table.move(tank, 0, 1), "MO-29")
    assert table.rolls(order) == [{6: 1}]
    table.end_turn()
    table.allows(table.move(tank, 0, 1))
    assert table.rolls(order) == [{4: 1}]


def test_a_weapon_is_lost_by_lot():
    table, tank = shelled(*PIERCES, [4], [2], guns=[RIFLE, replace(RIFLE, shots=2)])
    assert table.rolls(shoot(tank, table.battle.units[1])) == [{4: 1}]


def test_with_no_weapon_to_lose_it_is_immobilised_for_good():
    table, tank = shelled(*PIERCES, [4])
    table.end_turn(seat=ORANGE)
    assert "immobilised" in table.refuses(table.move(tank, 0, 1), "MO-29")


def test_immobilised_again_costs_another_hull_point():
    table, tank = shelled([4, 4], [6, 6], [5, 5], gun=replace(CANNON, shots=2), wounds=4)
    assert table.harm(tank) == 3


def test_an_explosion_is_a_strength_three_hit_on_each_model_within_a_die():
    table = Table()
    near = table.green((33.5, 15), (33.6, 16.5), toughness=4)
    _, tank = shelled(*PIERCES, [6], [2], [5], table=table)
    assert table.dice.rolls[-1].groups[0].needs == 5
    assert (tank.where, table.places(near)) == (Where.GONE, [(33.6, 16.5)])


@pytest.mark.parametrize("die", [4, 5])
@pytest.mark.parametrize(("save", "lost"), [(5, 0), (4, 1)])
def test_cover_saves_a_vehicle(die, save, lost):
    damage = [[1]] * (lost and die == 5)
    table, tank = shelled([4], [die], [save], *damage, table=Table(box("wood", 26, 12, 34, 18)))
    assert table.harm(tank) == lost


@pytest.mark.parametrize(("far", "pool"), [(0, {4: 3}), (6, {4: 1, 6: 2}), (6.1, {6: 3})])
def test_the_farther_it_moves_the_fewer_weapons_fire_well(far, pool):
    table = Table()
    tank = table.blue((30, 5), like=TANK, guns=[replace(RIFLE, type="heavy")] * 3, facing=SOUTH)
    table.give(table.move(tank, 0, far) if far else table.walk(tank, (30, 5)))
    assert table.rolls(shoot(tank, table.orange((40, 2)))) == [pool]


def loaded(**riders):
    table = Table()
    truck = table.blue((36, 5), like=TRUCK)
    return table, truck, table.aboard(truck, **riders)


def test_passengers_get_out_wholly_within_six_inches_and_may_shoot_but_not_charge():
    table, _, riders = loaded(guns=[RIFLE])
    enemy = table.orange((42, 12))
    table.refuses(shoot(riders, enemy), "MO-29")
    table.refuses(table.walk(riders, (36, 5), (42.6, 5)), "MO-29")
    table.give(table.walk(riders, (36, 5), (42.5, 5)))
    table.allows(shoot(riders, enemy))
    table.refuses(charge(riders, enemy), "MO-29")


@pytest.mark.parametrize("far", [6, 6.1])
def test_nobody_gets_out_after_more_than_six_inches(far):
    table, truck, riders = loaded()
    table.give(table.move(truck, 0, far))
    order = table.walk(riders, (36, 5 + far), (39, 5 + far))
    table.allows(order) if far == 6 else table.refuses(order, "MO-29")


def test_a_transport_moves_no_farther_once_they_are_out():
    table, truck, riders = loaded()
    table.give(table.walk(riders, (36, 5), (39, 5)))
    assert "already" in table.refuses(table.move(truck, 0, 1), "MO-26")


def test_nor_does_it_then_go_flat_out():
    table, truck, riders = loaded()
    table.give(table.walk(riders, (36, 5), (39, 5)))
    table.refuses(table.run(truck, 0, 1), "MO-29")


def test_a_unit_boards_with_every_model_within_two_inches():
    table = Table()
    truck, unit = table.blue((36, 12), like=TRUCK, facing=EAST), table.blue(*row(35, 5, 2))
    table.refuses(table.move(unit, 0, 3.4, truck), "MO-29")
    table.refuses(table.move(unit, 4.5, 3.5, truck), "MO-29")
    table.give(table.move(unit, 0, 3.5, truck))
    assert (unit.where, table.places(unit)) == (Where.ABOARD, [])


def test_a_transport_takes_one_unit_of_its_own_infantry_that_fits():
    table = Table()
    truck = table.blue((36, 12), like=TRUCK, facing=EAST)
    four, beast = table.blue(*row(34, 10, 4, 1.2)), table.blue((39, 12), kind=Kind.BEAST)
    three, one = table.blue(*row(34, 14, 3)), table.blue((33, 12))
    for unit in four, beast:
        table.refuses(table.move(unit, 0, 0, truck), "MO-29")
    table.give(table.move(three, 0, 0, truck))
    table.refuses(table.move(one, 0, 0, truck), "MO-29")


def test_passengers_of_a_wreck_get_out_unhurt_and_cannot_charge_in_their_next_turn():
    table, truck, riders = loaded(size=3)
    enemy = table.orange((36, 12), guns=[replace(CANNON, shots=3)])
    table.give(shoot(enemy, truck), [4] * 3, [4] * 3)
    assert (truck.where, len(table.places(riders))) == (Where.GONE, 3)
    table.end_turn()
    table.start(BLUE)
    table.refuses(charge(riders, enemy), "MO-29")


def test_an_explosion_is_a_strength_four_hit_on_each_passenger():
    table, truck, riders = loaded(size=3)
    table.give(shoot(table.orange((36, 20), guns=[CANNON]), truck), *PIERCES, [6], [1], [3, 2, 2])
    assert len(table.places(riders)) == 2


def test_passengers_who_find_no_room_are_lost():
    walls = [(25, 1, 34.9, 16), (37.1, 1, 47, 16), (34.9, 0, 37.1, 2.9), (34.9, 7.1, 37.1, 16)]
    table = Table(*(box("rocks", *wall) for wall in walls))
    truck = table.blue((36, 5), like=TRUCK, carries=19, wounds=1)
    riders = table.aboard(truck, size=4, width=1.9)
    table.give(shoot(table.orange((36, 20), guns=[CANNON]), truck), [4], [4])
    assert 1 <= len(riders.models) <= 2
    assert len(table.places(riders)) == len(riders.models)
