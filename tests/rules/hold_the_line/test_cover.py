"""Digging in, concealment, sight and smoke."""

import pytest

from tests.rules.hold_the_line.table import (
    BLUE,
    FAIL,
    FIELD,
    HOUSE,
    ORANGE,
    PASS,
    WOOD,
    Table,
    bombard,
    shoot,
)
from wartable.rules.hold_the_line.orders import DigIn


@pytest.mark.rule("HL-21")
@pytest.mark.parametrize(
    ("team", "point", "states", "needs"),
    [
        ("rifle", (44, 7), {"moved": True}, 3),
        ("rifle", (44, 7), {"fired": True}, 4),
        ("rifle", (44, 7), {}, 5),
        ("heavy_mg", (44, 7), {}, 3),
        ("heavy_mg", (44, 7), {"dug_in": True, "fired": True}, 4),
        ("light_tank", FIELD, {"moved": True}, 4),
        ("light_tank", WOOD, {}, 5),
        ("rifle", HOUSE, {"moved": True}, 4),
    ],
)
def test_concealment_and_going_to_ground_each_add_one(team, point, states, needs):
    table = Table()
    target = table.mark(table.orange(team, point), **states)
    assert table.pool(shoot(table.blue("rifle", (49, 2)), target)) == {needs: 2}


@pytest.mark.rule("HL-21")
@pytest.mark.parametrize(("die", "dug"), [(PASS, True), (FAIL, False)])
def test_digging_in_is_a_skill_test_instead_of_moving_and_shooting(die, dug):
    table = Table()
    rifles, enemy = table.blue("rifle", (20, 10), (22, 10)), table.orange("rifle", (20, 15))
    table.give(DigIn(rifles.id), die)
    assert table.states(rifles, "dug_in") == [dug, dug]
    table.refuses(table.move(rifles, 1, 0), "HL-20")
    table.refuses(shoot(rifles, enemy), "HL-22")
    table.refuses(table.charge(rifles, 3), "HL-27")
    table.start(BLUE)
    table.give(table.move(rifles, 1, 0))
    assert table.states(rifles, "dug_in") == [False, False]
    table.refuses(DigIn(table.blue("light_tank", (5, 5)).id), "HL-21")


@pytest.mark.rule("HL-21")
@pytest.mark.parametrize(
    ("eye", "seen", "hidden"),
    [
        ((60, 2), (60, 11.9), (60, 12.2)),
        ((49, 11), (49, 17.9), (49, 22)),
        ((52, 25), (52, 31), (52, 37)),
    ],
    ids=["wood", "building", "hill"],
)
def test_what_blocks_sight(eye, seen, hidden):
    for point in seen, hidden:
        table = Table()
        order = shoot(table.blue("rifle", eye), table.orange("rifle", point))
        if point == seen:
            table.allows(order)
        else:
            assert "blocks" in table.refuses(order, "HL-21")


@pytest.mark.rule("HL-25")
@pytest.mark.parametrize(("die", "needs"), [(3, 5), (2, 3)])
def test_a_smoke_hit_does_no_harm_and_hides_both_ways_as_if_gone_to_ground(die, needs):
    table = Table()
    tank, gun = table.blue("medium_tank", (20, 10)), table.orange("anti_tank_gun", (20, 20))
    table.give(shoot(tank, gun, smoke=True), [die, 1])
    assert [smoke.area.width for smoke in table.position.smoke] == [2] * (die == 3)
    assert table.pool(shoot(table.blue("rifle", (25, 12)), gun)) == {needs: 2}
    assert table.pool(shoot(gun, tank)) == {needs: 2}


@pytest.mark.rule("HL-25")
def test_a_screen_fills_the_template_limits_sight_to_16_and_clears_in_its_sides_turn():
    table = Table()
    mortar, mark = table.blue("mortar", (5, 5)), table.orange("light_tank", (20, 15))
    near, far, beside = (table.orange("light_tank", p) for p in ((22, 22), (22, 24), (26, 24)))
    gun = table.blue("anti_tank_gun", (22, 5))
    table.allows(shoot(gun, far))
    table.give(bombard(mortar, mark, smoke=True), [3])
    table.refuses(shoot(gun, far), "HL-25")
    table.allows(shoot(gun, near))
    table.allows(shoot(gun, beside))
    table.start(ORANGE)
    table.refuses(shoot(far, gun), "HL-25")
    table.start(BLUE)
    table.allows(shoot(gun, far))


@pytest.mark.rule("HL-25")
def test_smoke_comes_before_the_companys_other_fire_and_only_from_weapons_that_have_it():
    table = Table(2)
    enemy, rifles = table.orange("light_tank", (20, 15)), table.blue("rifle", (20, 5))
    table.refuses(shoot(rifles, enemy, smoke=True), "HL-22")
    table.pool(shoot(rifles, enemy))
    table.refuses(shoot(table.blue("medium_tank", (23, 5)), enemy, smoke=True), "HL-25")
    table.refuses(bombard(table.blue("mortar", (26, 5)), enemy, smoke=True), "HL-25")
    table.allows(shoot(table.platoon(1, "medium_tank", (29, 5)), enemy, smoke=True))
