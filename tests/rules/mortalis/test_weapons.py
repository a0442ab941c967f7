"""Weapon types, templates, blasts, barrages, scatter and pinning."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BOMB,
    CANNON,
    FAIL,
    FLAMER,
    MORTAR,
    NORTH,
    PASS,
    RIFLE,
    STAYS,
    TANK,
    WALKER,
    Table,
    box,
    charge,
    column,
    drifts,
    row,
    shoot,
)
from wartable.rules.mortalis import orders

pytestmark = pytest.mark.rule("MO-28")

HEAVY, ORDNANCE = replace(RIFLE, type="heavy", shots=3), replace(RIFLE, type="ordnance")
RAPID, PISTOL = replace(RIFLE, type="rapid_fire"), replace(RIFLE, type="pistol")
WALL = box("rocks", 25, 8, 47, 9, 3)


def landed(table):
    return table.events("blasted")[-1].blasts[0][0]


@pytest.mark.parametrize(("y", "dice"), [(18, 2), (18.1, 1)])
def test_rapid_fire_doubles_at_half_range(y, dice):
    table = Table()
    order = shoot(table.blue((30, 5), guns=[RAPID]), table.orange((30, y)))
    assert table.rolls(order) == [{4: dice}]


@pytest.mark.parametrize(
    ("gun", "still", "moved", "may_charge"),
    [
        (replace(RIFLE, shots=2), {4: 2}, {4: 2}, True),
        (PISTOL, {4: 1}, {4: 1}, True),
        (RAPID, {4: 2}, {4: 2}, False),
        (HEAVY, {4: 3}, {6: 3}, False),
        (ORDNANCE, {4: 1}, None, False),
    ],
)
def test_each_type_after_a_move_and_before_a_charge(gun, still, moved, may_charge):
    table = Table()
    stander, mover = table.blue((30, 5), guns=[gun]), table.blue((34, 5), guns=[gun])
    enemy = table.orange((32, 14))
    table.give(table.move(mover, 0, 1))
    assert table.rolls(shoot(stander, enemy)) == [still]
    if moved:
        assert table.rolls(shoot(mover, enemy)) == [moved]
    else:
        table.refuses(shoot(mover, enemy), "MO-28")
    if may_charge:
        table.allows(charge(stander, enemy))
    else:
        table.refuses(charge(stander, enemy), "MO-28")


def test_only_the_models_that_moved_this_turn_snap():
    table = Table()
    unit, enemy = table.blue(*row(30, 5, 2), guns=[HEAVY]), table.orange((30, 15))
    table.give(orders.Move(unit.id, table.tracks(unit, 0, 1)[:1]))
    assert table.rolls(shoot(unit, enemy)) == [{4: 3, 6: 3}]
    table.start(unit.seat)
    assert table.rolls(shoot(unit, enemy)) == [{4: 6}]


def test_a_walker_moves_fires_ordnance_and_charges():
    table = Table()
    walker, enemy = table.blue((30, 5), like=WALKER, guns=[ORDNANCE]), table.orange((30, 15))
    table.give(table.move(walker, 0, 2))
    assert table.rolls(shoot(walker, enemy)) == [{4: 1}]
    table.allows(charge(walker, enemy))


def test_ready_to_charge_fires_only_what_allows_it():
    table = Table()
    unit, enemy = table.blue((30, 5), guns=[RAPID, PISTOL]), table.orange((30, 12))
    assert table.rolls(shoot(unit, enemy, light=True)) == [{4: 1}]
    table.allows(charge(unit, enemy))


@pytest.mark.parametrize(("y", "hits"), [(13.95, 2), (14.1, 1)])
def test_a_template_hits_all_within_eight_inches_and_allows_no_cover(y, hits):
    table = Table(box("ruin", 26, 10, 34, 17))
    target = table.orange((30, 12), (30, y), (32.5, 12))
    table.give(shoot(table.blue((30, 5), guns=[FLAMER]), target), [4] * hits)
    assert len(target.models) == 3 - hits


@pytest.mark.parametrize("gun", [FLAMER, BOMB])
def test_templates_and_blasts_are_not_laid_on_friends_nor_snapped(gun):
    table = Table()
    firer, enemy = table.blue((30, 5), guns=[gun]), table.orange((30, 10))
    table.allows(shoot(firer, enemy))
    firer.grounded = 1
    table.refuses(shoot(firer, enemy), "MO-28")
    firer.grounded = 0
    table.blue((30, 11.9))
    table.refuses(shoot(firer, enemy), "MO-28")


@pytest.mark.parametrize(("area", "radius"), [("blast", 1.5), ("large_blast", 2.5)])
def test_a_blast_hits_each_model_that_it_touches(area, radius):
    table = Table()
    target = table.orange((30, 15), (30.5 + radius, 15), (29.4 - radius, 15))
    order = shoot(table.blue((30, 5), guns=[replace(BOMB, area=area)]), target)
    assert table.rolls(order, STAYS) == [{4: 2}]


@pytest.mark.parametrize(
    ("throws", "at"),
    [
        (drifts(3, 4, 4), (35, 15)),
        (drifts(12, 1, 3), (30, 14)),
        (([2], [6], [6, 6]), (30, 24)),
        (drifts(9, 1, 1), (30, 15)),
    ],
)
def test_a_blast_scatters_two_dice_less_ballistic_skill(throws, at):
    table = Table()
    table.rolls(shoot(table.blue((30, 5), guns=[BOMB]), table.orange((30, 15))), *throws)
    assert landed(table) == at


def test_a_scattered_blast_hits_friends():
    table = Table()
    friend, target = table.blue((35, 15)), table.orange((30, 15))
    table.give(shoot(table.blue((30, 5), guns=[BOMB]), target), *drifts(3, 4, 4), [4])
    assert (len(friend.models), len(target.models)) == (0, 1)


def test_a_blast_is_centred_on_the_model_aimed_at_and_kills_the_nearest_to_the_firer():
    table = Table()
    firer, target = table.blue((30, 5), guns=[BOMB]), table.orange(*column(30, 15, 3, 2.5))
    table.refuses(shoot(firer, target, aim=firer.own[0]), "MO-28")
    table.give(shoot(firer, target, aim=target.own[2]), STAYS, [4])
    assert (landed(table), table.places(target)) == ((30, 20), [(30, 17.5), (30, 20)])


@pytest.mark.parametrize(("areas", "at"), [([], (35, 15)), ([WALL], (38, 15))])
def test_a_barrage_at_what_it_cannot_see_scatters_in_full(areas, at):
    table = Table(*areas)
    table.give(shoot(table.blue((30, 5), guns=[MORTAR]), table.orange((30, 15))), *drifts(3, 4, 4))
    assert landed(table) == at


def test_other_blasts_need_sight():
    table = Table(WALL)
    table.refuses(shoot(table.blue((30, 5), guns=[BOMB]), table.orange((30, 15))), "MO-27")


def test_a_barrages_wounds_and_cover_count_from_its_centre_and_it_pins():
    table = Table(WALL)
    target = table.orange(*column(30, 15, 3, 2.5))
    order = shoot(table.blue((30, 5), guns=[MORTAR]), target, aim=target.own[2])
    table.give(order, STAYS, [4], FAIL)
    assert table.places(target) == [(30, 15), (30, 17.5)]
    assert target.grounded


def test_a_barrage_strikes_the_side_armour():
    table = Table()
    gun, tank = replace(MORTAR, strength=8), table.orange((30, 15), like=TANK, facing=NORTH)
    assert table.rolls(shoot(table.blue((30, 5), guns=[gun]), tank), STAYS) == [{11 - 8: 1}]


@pytest.mark.parametrize(
    ("gun", "throws", "is_pinned"),
    [
        (replace(RIFLE, pinning=True), [[3], FAIL], True),
        (replace(RIFLE, pinning=True), [[3], PASS], False),
        (replace(RIFLE, pinning=True), [[4]], False),
        (CANNON, [[3]], False),
    ],
)
def test_an_unsaved_wound_from_a_pinning_weapon_forces_a_test(gun, throws, is_pinned):
    table = Table()
    target = table.orange(*row(30, 15, 5), save=4)
    table.give(shoot(table.blue((30, 5), guns=[gun]), target), [4], [4], *throws)
    assert bool(target.grounded) == is_pinned
