"""Sight, hitting, wounding, saves, cover, going to ground, and who takes the wounds."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BOMB,
    CANNON,
    ORANGE,
    RIFLE,
    TROOPER,
    Table,
    box,
    charge,
    column,
    drifts,
    row,
    shoot,
)
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Kind

pytestmark = pytest.mark.rule("MO-27")


def duel(table, gun=RIFLE, **target):
    return shoot(table.blue((30, 5), guns=[gun]), table.orange((30, 15), **target))


def save_needed(table, order):
    """None if no save is thrown."""
    rolls = table.rolls(order, [6], [6])
    return next(iter(rolls[0])) if rolls else None


@pytest.mark.parametrize(("bs", "needs"), [(1, 6), (3, 4), (5, 2), (6, 2)])
def test_a_hit_needs_seven_less_ballistic_skill(bs, needs):
    table = Table()
    target = table.orange(*row(30, 15, 2))
    firers = table.blue(*row(30, 5, 2), guns=[RIFLE], bs=bs)
    table.give(shoot(firers, target), [needs, needs - 1], [6])
    assert len(target.models) == 1


@pytest.mark.parametrize(
    ("toughness", "needs"), [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 6), (8, None)]
)
def test_a_wound_needs_four_plus_toughness_less_strength(toughness, needs):
    table = Table()
    order = duel(table, replace(RIFLE, strength=4), toughness=toughness)
    assert table.rolls(order, [4]) == ([{needs: 1}] if needs else [])


def test_a_mixed_unit_has_the_toughness_of_most_of_its_models():
    table = Table()
    target = table.orange(*column(30, 15, 3), led_by=replace(TROOPER, toughness=5))
    assert table.rolls(shoot(table.blue((30, 5), guns=[RIFLE]), target), [4]) == [{4: 1}]


@pytest.mark.parametrize(("strength", "left"), [(5, 1), (6, 0)])
def test_twice_the_toughness_kills_outright(strength, left):
    table = Table()
    table.give(order := duel(table, replace(RIFLE, strength=strength), wounds=3), [4], [2])
    assert len(table.battle.units[order.target].models) == left


def test_only_models_in_range_fire():
    table = Table()
    firers = table.blue((30, 5), (30, 3), guns=[RIFLE])
    assert "24" in table.refuses(shoot(firers, table.green((28, 30.1))), "MO-27")
    assert table.rolls(shoot(firers, table.orange((30, 30)))) == [{4: 1}]


def test_the_target_is_an_enemy_on_the_board():
    table = Table()
    firer = table.blue((30, 5), guns=[RIFLE])
    for target in table.blue((30, 15)), table.orange():
        table.refuses(shoot(firer, target), "MO-27")
    table.refuses(orders.Shoot(firer.id, 9), "MO-27")


@pytest.mark.parametrize(("kind", "pool"), [(Kind.INFANTRY, 1), (Kind.MONSTER, 3)])
def test_a_model_fires_its_first_weapon_and_a_monster_two(kind, pool):
    table = Table()
    guns = [replace(RIFLE, shots=shots) for shots in (1, 2, 4)]
    order = shoot(table.blue((30, 5), guns=guns, kind=kind), table.orange((30, 15)))
    assert table.rolls(order) == [{4: pool}]


@pytest.mark.parametrize("kind", ["wood", "ruin"])
def test_woods_and_ruins_are_seen_into_and_out_of_but_not_through(kind):
    table = Table(box(kind, 26, 8, 34, 12, 3))
    north, inside = table.blue((30, 5), guns=[RIFLE]), table.orange((28, 11), guns=[RIFLE])
    table.allows(shoot(north, inside))
    table.allows(shoot(inside, north))
    assert kind.title() in table.refuses(shoot(north, table.orange((30, 15))), "MO-27")


@pytest.mark.rule("MO-02")
def test_a_hill_blocks_sight_only_if_higher_than_both_ends_and_the_objective_blocks():
    table = Table(box("contour", 26, 8, 46, 12, 1), box("contour", 38, 2, 46, 6, 1))
    target = table.orange((34, 15))
    table.refuses(shoot(table.blue((30, 5), guns=[RIFLE]), target), "MO-27")
    table.allows(shoot(table.blue((40, 5), guns=[RIFLE]), target))
    table.refuses(shoot(table.blue((36, 30), guns=[RIFLE]), table.green((36, 42))), "MO-27")


def test_wounds_go_to_the_nearest_model_until_it_dies():
    table = Table()
    target = table.orange((30, 18), (30, 15), (30, 16.5), wounds=2)
    table.give(shoot(table.blue((30, 5), guns=[replace(RIFLE, shots=3)]), target), *[[4] * 3] * 2)
    assert [table.battle.models[model].harm for model in target.own] == [0, 2, 1]
    assert table.places(target) == [(30, 18), (30, 16.5)]


def test_a_model_that_no_firer_sees_is_not_hurt():
    table = Table(box("rocks", 29, 12, 31, 13, 3))
    target = table.orange((30, 14), (33, 15))
    table.give(shoot(table.blue((30, 5), guns=[replace(RIFLE, shots=2)]), target), [4, 4], [4, 4])
    assert table.places(target) == [(30, 14)]


def test_the_strongest_wounds_are_taken_first():
    table = Table()
    firer = table.blue((30, 5), guns=[RIFLE, CANNON], kind=Kind.MONSTER)
    target = table.orange(*column(30, 15, 2), wounds=2)
    table.give(shoot(firer, target), [4, 4], [4], [4])
    assert [table.battle.models[model].harm for model in target.own] == [2, 1]


@pytest.mark.parametrize(
    ("ap", "armour", "invulnerable", "needs"),
    [(4, 3, 7, 3), (3, 3, 7, None), (2, 3, 7, None), (3, 3, 5, 5), (4, 3, 5, 3), (7, 5, 4, 4)],
)
def test_one_save_is_taken_and_ap_cancels_only_armour(ap, armour, invulnerable, needs):
    table = Table()
    order = duel(table, replace(RIFLE, ap=ap), save=armour, invulnerable=invulnerable)
    assert save_needed(table, order) == needs


def test_each_model_takes_its_own_save():
    table = Table()
    target = table.orange(*column(30, 15, 3), led_by=replace(TROOPER, save=3), save=5)
    order = shoot(table.blue((30, 5), guns=[replace(RIFLE, shots=4)]), target)
    table.give(order, [4] * 4, [4] * 4, [3], [2], [5, 4])
    assert table.places(target) == [(30, 18)]


@pytest.mark.parametrize(
    ("kind", "armour", "needs"),
    [("wood", 7, 5), ("crater", 7, 5), ("ruin", 5, 4), ("barricade", 7, 3), ("wood", 4, 4)],
)
def test_cover_saves_if_it_is_the_best(kind, armour, needs):
    table = Table(box(kind, 26, 14, 34, 17))
    assert save_needed(table, duel(table, save=armour)) == needs


@pytest.mark.parametrize(("left", "needs"), [(30.1, 5), (30.4, None)])
def test_a_quarter_hidden_is_cover(left, needs):
    table = Table(box("rocks", left, 13, 34, 14, 3))
    assert save_needed(table, duel(table)) == needs


@pytest.mark.parametrize(("x", "needs"), [(30, 5), (31, None)])
def test_another_unit_in_the_way_is_cover(x, needs):
    table = Table()
    table.green((x, 10))
    assert save_needed(table, duel(table)) == needs


@pytest.mark.parametrize(("areas", "needs"), [([], 6), ([box("ruin", 26, 14, 34, 17)], 3)])
def test_going_to_ground_betters_cover_by_one(areas, needs):
    table = Table(*areas, asks=[orders.GoToGround])
    table.give(duel(table), [4], [4])
    assert table.asked == (orders.GoToGround, ORANGE)
    assert table.rolls(orders.Agree()) == [{needs: 1}]


def test_a_unit_gone_to_ground_is_held_until_its_next_turn_has_ended():
    table = Table(asks=[orders.GoToGround])
    firer, unit = table.blue((30, 5), guns=[RIFLE]), table.orange((30, 15), guns=[RIFLE])
    table.give(shoot(firer, unit), [4], [4])
    table.give(orders.Agree(), [6])
    table.end_turn()
    for order in table.move(unit, 1, 0), table.run(unit, 1, 0), charge(unit, firer):
        table.refuses(order, "MO-27")
    assert table.rolls(shoot(unit, firer)) == [{6: 1}]
    table.end_turn()
    table.allows(table.move(unit, 1, 0))
    assert table.rolls(shoot(unit, firer)) == [{4: 1}]


@pytest.mark.parametrize(
    ("guns", "at", "clause", "why"),
    [
        ([], (30, 15), "MO-27", "has nothing to shoot with"),
        ([RIFLE], (30, 31), "MO-27", 'is 25" away, and the range is 24"'),
        ([RIFLE], (42, 5), "MO-27", "Rocks blocks the line of sight"),
        ([RIFLE], (10, 30), "MO-19", "A gap lies between"),
        ([BOMB], (30, 6.5), "MO-28", "laid on friends"),
    ],
)
def test_a_refused_shot_says_why(guns, at, clause, why):
    table = Table(box("rocks", 35, 2, 37, 8, 3))
    assert why in table.refuses(shoot(table.blue((30, 5), guns=guns), table.orange(at)), clause)


@pytest.mark.rule("MO-28")
def test_hits_stand_when_the_firer_is_killed_by_his_own_blast():
    table = Table()
    firer, target = table.blue((30, 5), guns=[BOMB]), table.orange((30, 10))
    bystander = table.green((31.5, 5))
    table.give(shoot(firer, target), *drifts(12, 4, 4), [4], [4])
    assert [len(unit.models) for unit in (firer, bystander, target)] == [0, 0, 1]


def test_a_long_gun_that_is_out_of_sight_is_not_taken_for_one_in_range():
    table, long_gun = Table(box("rocks", 35, 2, 37, 8, 3)), replace(RIFLE, range=48)
    firers = table.blue((34, 5), (34, 10), guns=[replace(RIFLE, range=6)])
    table.battle.models[firers.models[0]].type = table._profile(TROOPER, [long_gun], None, {})
    refusal = table.refuses(shoot(firers, table.orange((46, 8))), "MO-27")
    assert "who see Unit 1 have no weapon that reaches" in refusal
