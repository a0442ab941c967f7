"""Flying, leaving the airspace, and fire at flyers. A flyer faces south unless turned."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BLUE,
    BOMB,
    CANNON,
    EAST,
    FLAMER,
    FLYER,
    NORTH,
    RIFLE,
    STAYS,
    Table,
    box,
    charge,
    shoot,
)
from wartable.rules.mortalis.orders import Fly
from wartable.rules.mortalis.position import Where

pytestmark = pytest.mark.rule("MO-30")


def flying(at=(30, 28), *areas, **sort):
    table = Table(*areas)
    return table, table.blue(at, like=FLYER, **sort)


def test_it_flies_18_to_36_inches_once():
    table, flyer = flying()
    table.allows(Fly(flyer.id, (30, 46)))
    for y in 45.9, 64.1:
        table.refuses(Fly(flyer.id, (30, y)), "MO-30")
    table.refuses(table.move(flyer, 0, 6), "MO-30")
    table.give(Fly(flyer.id, (30, 64)))
    table.refuses(Fly(flyer.id, (30, 90)), "MO-30")
    table.refuses(table.run(flyer, 0, 1), "MO-30")


def test_it_pivots_by_at_most_a_right_angle_and_not_at_all_if_stunned():
    table, flyer = flying()
    table.allows(Fly(flyer.id, (50, 28)))
    table.refuses(Fly(flyer.id, (50, 27.5)), "MO-30")
    flyer.stunned = 1
    table.refuses(Fly(flyer.id, (31, 48)), "MO-30")
    table.allows(Fly(flyer.id, (30, 48)))


def test_it_passes_over_anything_but_ends_over_a_clear_space():
    table, flyer = flying((30, 28), box("rocks", 26, 44, 34, 48, 3))
    table.orange((30, 55))
    for y in 47, 55:
        table.refuses(Fly(flyer.id, (30, y)), "MO-30")
    table.allows(Fly(flyer.id, (30, 60)))


def test_one_that_was_not_flown_flies_when_the_phase_ends():
    table, flyer = flying()
    table.end_phase()
    assert table.places(flyer) == [(30, 46)]


def test_with_no_legal_flight_it_crashes():
    table, flyer = flying((30, 28), box("rocks", 26, 42, 34, 70, 3))
    flyer.immobile = True
    table.end_phase()
    assert flyer.where is Where.GONE


@pytest.mark.rule("MO-18")
def test_it_comes_on_from_its_own_edge():
    table = Table()
    flyer = table.arriving(like=FLYER)
    table.refuses(Fly(flyer.id, (30, 52), (30, 72)), "MO-18")
    table.refuses(Fly(flyer.id, (30, 20)), "MO-18")
    table.give(Fly(flyer.id, (30, 20), (30, 0)))
    assert table.places(flyer) == [(30, 20)]


@pytest.mark.rule("MO-20")
@pytest.mark.parametrize(
    ("facing", "to", "leaves"),
    [(NORTH, (44, -4), True), (EAST, (60, 30), True), (EAST, (50, 40), False)],
)
def test_over_an_edge_or_a_gap_it_leaves_and_returns_next_turn_without_a_roll(facing, to, leaves):
    table, flyer = flying((44, 15), facing=facing)
    table.give(Fly(flyer.id, to))
    assert table.places(flyer) == ([] if leaves else [to])
    table.start(BLUE)
    assert flyer.where is (Where.ARRIVING if leaves else Where.TABLE)


def test_it_fires_four_weapons_at_full_skill_over_any_terrain():
    table, flyer = flying((30, 2), box("rocks", 26, 25, 34, 27, 3), guns=[RIFLE] * 5)
    table.give(Fly(flyer.id, (30, 20)))
    assert table.rolls(shoot(flyer, table.orange((30, 30)))) == [{4: 4}]


@pytest.mark.parametrize(("anti_air", "needs"), [(False, 6), (True, 4)])
def test_only_anti_air_weapons_fire_at_it_without_snapping(anti_air, needs):
    table, flyer = flying()
    firer = table.orange((30, 40), guns=[replace(CANNON, anti_air=anti_air)])
    assert table.rolls(shoot(firer, flyer)) == [{needs: 1}]


def test_it_takes_no_cover():
    table, flyer = flying((30, 28), box("ruin", 26, 24, 34, 32, 3))
    table.give(shoot(table.orange((30, 40), guns=[CANNON]), flyer), [6], [4])
    assert table.harm(flyer) == 1


@pytest.mark.parametrize("gun", [FLAMER, BOMB])
def test_it_is_not_charged_nor_hit_by_blasts_or_templates(gun):
    table, flyer = flying()
    enemy = table.orange((30, 34), guns=[replace(gun, anti_air=True, strength=10)])
    table.refuses(charge(enemy, flyer), "MO-30")
    table.refuses(shoot(enemy, flyer), "MO-28")
    table.give(shoot(enemy, table.green((30, 30.6))), *[STAYS] * (gun is BOMB), [1])
    assert not table.events("struck")
