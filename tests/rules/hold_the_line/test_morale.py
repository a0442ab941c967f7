"""Platoon and company morale, commanders and warriors."""

import pytest

from tests.rules.hold_the_line.table import (
    BLUE,
    FAIL,
    ORANGE,
    PASS,
    Table,
    bombard,
    row,
    shoot,
)
from wartable.rules.hold_the_line import morale, orders
from wartable.rules.hold_the_line.position import Stage, Where

pytestmark = pytest.mark.rule("HL-28")
HIT, NO_SAVE, LIVES, DIES = [6, 1], [1], [3], [4]


def hunted(*points, types="command"):
    """Orange's commander, in range of Blue's rifles only at (20, 20)."""
    table = Table()
    commander = table.commander(ORANGE, *(points or [(20, 20)]), types=types)
    return table, commander, shoot(table.blue("rifle", (20, 3)), commander)


@pytest.mark.parametrize(
    ("teams", "earlier", "throws", "left"), [(3, 1, [], 2), (3, 2, [PASS], 2), (3, 2, [FAIL], 0)]
)
def test_a_platoon_tests_once_more_teams_are_destroyed_than_fighting(teams, earlier, throws, left):
    table = Table()
    target = table.orange("rifle", *row(20, 15, teams))
    target.destroyed = earlier
    table.give(shoot(table.blue("rifle", (20, 3)), target), HIT, NO_SAVE)
    table.end_step(*throws)
    assert len(target.teams) == left
    table.go_to(Stage.MOVEMENT, BLUE)
    table.end_step()


def test_bailed_out_tanks_count_neither_as_fighting_nor_as_destroyed():
    for tanks, throws in (3, []), (2, [PASS]):
        table = Table()
        target = table.mark(table.orange("light_tank", *row(20, 15, tanks)), 1, bailed=True)
        table.give(shoot(table.blue("anti_tank_gun", (20, 3)), target), HIT, [6])
        table.end_step(*throws)
        assert len(table.events("held")) == len(throws)


@pytest.mark.parametrize(("lost", "throws", "broken"), [(1, [], 0), (2, [PASS], 0), (2, [FAIL], 1)])
def test_a_company_tests_with_more_platoons_lost_than_on_the_table(lost, throws, broken):
    table = Table(2)
    table.blue("rifle", (20, 3))
    table.commander(BLUE, (22, 3))
    table.lose(BLUE, lost)
    table.start(BLUE, *throws)
    assert table.position.companies[BLUE].broken == broken


def test_a_company_below_half_with_no_commander_breaks_without_a_roll():
    table = Table(2)
    table.lose(BLUE, 1)
    table.battle.take_off(table.battle.commander(BLUE).teams[0])
    table.start(BLUE)
    assert table.prompts == (orders.Manoeuvre(1),)


@pytest.mark.rule("HL-15")
def test_a_broken_company_takes_its_ambush_reserves_and_aircraft_with_it_and_they_are_no_loss():
    table = Table(2)
    table.lose(2, 2)
    company, ambush = table.position.companies[2], table.orange("anti_tank_gun truck")
    company.ambush, company.air_dice = ambush.id, 3
    others = table.orange("rifle truck", (20, 30)), table.entering(2, "rifle truck")
    others += (table.orange("rifle"),)
    table.start(ORANGE, FAIL)
    assert {platoon.where for platoon in (ambush, *others)} == {Where.GONE}
    assert (table.prompts, morale.platoons_lost(table.battle, 2)) == ((orders.Manoeuvre(3),), 2)
    table.end_turn()
    table.end_turn()
    assert table.prompts == (orders.Manoeuvre(3),)


@pytest.mark.rule("HL-09")
@pytest.mark.parametrize(("seat", "x", "again"), [(0, 25, [PASS]), (0, 25.1, []), (1, 22, [])])
def test_a_platoon_rolls_again_with_its_own_commander_in_command_distance(seat, x, again):
    table = Table(2)
    platoon = table.blue("rifle", (20, 5))
    platoon.pinned = True
    table.commander(seat, (x, 5))
    table.start(BLUE, FAIL, *again)
    assert platoon.pinned != bool(again)


def led_by(warrior):
    """A platoon of his own, and a teammate's, both beside him."""
    table = Table(2)
    table.rate(BLUE, warrior=warrior)
    table.commander(BLUE, (22, 5))
    return table, table.platoon(0, "rifle", (20, 5)), table.platoon(1, "rifle", (24, 5))


@pytest.mark.rule("HL-09")
def test_the_old_bear_steadies_only_his_own():
    table, own, other = led_by("old_bear")
    own.pinned = other.pinned = True
    table.start(BLUE, [2], [2])
    assert (own.pinned, other.pinned) == (False, True)


@pytest.mark.rule("HL-09")
def test_the_greyhound_hurries_only_his_own():
    table, own, other = led_by("greyhound")
    table.refuses(table.move(other, 0, 6.1), "HL-20")
    table.refuses(table.move(own, 0, 8.1), "HL-20")
    table.give(table.move(own, 0, 8))


@pytest.mark.rule("HL-09")
def test_the_badger_drills_only_his_own():
    table, own, other = led_by("badger")
    table.give(orders.DigIn(other.id), FAIL)
    table.give(orders.DigIn(own.id), FAIL, PASS)
    assert table.states(own, "dug_in") + table.states(other, "dug_in") == [True, False]


@pytest.mark.rule("HL-09", "HL-12")
def test_the_clockmaker_adds_a_die_for_his_own_reserves_while_he_lives():
    table = Table(2)
    table.rate(2, warrior="clockmaker")
    for seat in 2, 3:
        table.platoon(seat, "rifle")
    table.start(ORANGE, [1, 1], [1])
    table.battle.take_off(table.battle.commander(2).teams[0])
    table.start(ORANGE, [1], [1])


@pytest.mark.parametrize(("fate", "places"), [(LIVES, [(20, 25)]), (DIES, [])])
def test_a_commander_dies_on_four_or_takes_over_the_nearest_team(fate, places):
    table, commander, shot = hunted()
    hosts = table.orange("rifle", (20, 27), (20, 25))
    table.give(shot, HIT, NO_SAVE, fate)
    assert table.places(commander) == places
    assert (len(hosts.teams), hosts.destroyed) == (2 - len(places), 0)


@pytest.mark.parametrize(
    ("types", "points"),
    [("rifle", row(20, 25.1, 2)), ("rifle", [(20, 22)]), ("light_tank", row(20, 22, 2))],
    ids=["too far", "a platoon's last", "not his kind"],
)
def test_with_no_team_to_take_over_he_dies(types, points):
    table, commander, shot = hunted()
    table.orange(types, *points)
    table.give(shot, HIT, NO_SAVE)
    assert not commander.teams


def test_the_loss_of_his_empty_jeep_does_not_touch_the_commander():
    table, commander, shot = hunted((20, 22), (20, 20), types="command jeep")
    hosts = table.orange("rifle", *row(20, 24, 2))
    table.give(shot, HIT, NO_SAVE)
    assert (table.places(commander), len(hosts.teams)) == ([(20, 22)], 2)


@pytest.mark.parametrize(("throws", "team"), [([[5]], "command"), ([[4], LIVES], "rifle")])
def test_a_commander_in_a_destroyed_jeep_rolls_his_save_first(throws, team):
    table, commander, shot = hunted(types="command jeep")
    table.orange("rifle", *row(20, 24, 2))
    table.give(shot, HIT, NO_SAVE, *throws)
    assert table.states(commander, "type") == [team]


@pytest.mark.rule("HL-26")
def test_a_team_hit_under_a_template_does_not_escape_the_hit_by_being_taken_over():
    table, commander, _ = hunted()
    hosts = table.orange("rifle", (20, 22), (20, 24.5), (20, 26))
    battery = table.blue("mortar", *row(5, 2, 3))
    table.give(bombard(battery, commander), [5], [4, 4], NO_SAVE, NO_SAVE, LIVES)
    assert (table.places(commander), table.places(hosts)) == ([(20, 24.5)], [(20, 26)])


@pytest.mark.rule("HL-27")
def test_a_commander_cut_down_in_an_assault_fights_on_with_his_new_team():
    table = Table()
    commander = table.commander(ORANGE, (20, 16), types="observer")
    hosts = table.orange("observer", (20, 18), (20, 21))
    table.give(table.charge(table.blue("rifle", (20, 10)), 4), PASS, LIVES)
    assert table.prompt == orders.Stand(ORANGE, commander.id)
    assert (table.places(commander), table.places(hosts)) == ([(20, 18)], [(20, 21)])


@pytest.mark.rule("HL-27")
def test_a_commander_shot_down_as_he_charges_does_not_carry_the_charge_on_from_behind():
    table = Table()
    commander, enemy = table.commander(BLUE, (20, 10)), table.orange("rifle", (20, 16))
    table.blue("rifle", (20, 11.5), (20, 8))
    table.give(table.charge(commander, 4), HIT, NO_SAVE, LIVES)
    assert (table.prompt, table.places(enemy)) == (orders.Charge(BLUE), [(20, 16)])


@pytest.mark.rule("HL-09")
def test_a_commander_does_not_take_over_a_teammates_team():
    table = Table(2)
    commander = table.commander(2, (20, 20))
    table.platoon(3, "rifle", *row(20, 22, 2))
    table.give(shoot(table.blue("rifle", (20, 3)), commander), HIT, NO_SAVE)
    assert not commander.teams


def test_a_tank_commander_takes_over_a_tank_that_is_not_bailed_out():
    table = Table()
    commander = table.commander(ORANGE, (20, 15), types="light_tank")
    table.mark(table.orange("light_tank", (20, 17), (20, 19)), 1, bailed=True)
    table.give(shoot(table.blue("anti_tank_gun", (20, 3)), commander), HIT, [3], LIVES)
    assert table.places(commander) == [(20, 19)]


@pytest.mark.rule("HL-27")
def test_a_commander_who_is_caught_breaking_off_does_not_escape():
    table = Table()
    commander = table.commander(ORANGE, (20, 47), types="observer")
    table.orange("observer", (24.5, 47.5), (26, 47.5))
    table.give(table.charge(table.blue("rifle", (18, 43)), 2), FAIL)
    table.give(orders.Decline())
    assert not commander.teams


def test_a_bailed_out_commander_gives_no_second_roll():
    table = Table()
    table.blue("rifle", (20, 5)).pinned = True
    table.mark(table.commander(BLUE, (22, 5), types="light_tank"), bailed=True)
    table.start(BLUE, FAIL, FAIL)
    assert table.events("still_pinned") and table.events("still_bailed")


@pytest.mark.rule("HL-09")
def test_the_old_bears_company_fights_on_with_a_two():
    table, _, _ = led_by("old_bear")
    table.lose(BLUE, 2)
    table.start(BLUE, [2])
    assert table.events("fights_on")


def broken_beside_a_teammate():
    """Seat 2 has broken, with all its air dice. Seat 3 fights on."""
    table = Table(2)
    table.blue("rifle", (20, 5))
    table.lose(2, 1)
    table.position.companies[2].air_dice = 3
    table.start(ORANGE, FAIL)
    return table


@pytest.mark.rule("HL-15")
def test_a_broken_company_calls_no_aircraft_and_takes_no_step():
    table = broken_beside_a_teammate()
    for step in orders.Manoeuvre, orders.Fire, orders.Charge:
        assert table.prompts == (step(3),)
        table.end_step()


@pytest.mark.rule("HL-15")
def test_a_broken_company_intercepts_nothing_and_tests_no_more():
    table = broken_beside_a_teammate()
    table.platoon(3, "rifle", (90, 40))
    table.position.companies[0].air_dice = 1
    table.start(BLUE)
    table.give(orders.Agree(), [5])
    assert table.position.flight == 0
    table.start(ORANGE)
    assert len(table.events("broke")) == 1
