"""The charge, defensive fire, counterattacks and breaking off."""

import pytest

from tests.rules.hold_the_line.table import (
    BLUE,
    FAIL,
    ORANGE,
    PASS,
    Table,
    row,
    scoring,
    shoot,
)
from wartable.rules.hold_the_line.orders import Agree, Assault, Charge, Consolidate, Decline, Stand

pytestmark = pytest.mark.rule("HL-27")


def face_off(ours="rifle", theirs="observer", own=1, enemies=1):
    """A charge of 4" leaves 1" between them. Observers have no weapon for defensive fire."""
    table = Table()
    chargers = table.blue(ours, *row(20, 10, own))
    return table, chargers, table.orange(theirs, *row(20, 16, enemies))


def test_a_charge_of_4_must_bring_a_team_within_2():
    table, rifles, _ = face_off()
    table.refuses(table.charge(rifles, 4.1), "HL-20")
    table.refuses(table.charge(rifles, 2.9), "HL-27")
    table.allows(table.charge(rifles, 3))


@pytest.mark.parametrize("types", ["heavy_mg", "rifle half_track"])
def test_guns_and_transports_do_not_charge(types):
    table, platoon, _ = face_off(types)
    table.refuses(table.charge(platoon, 4), "HL-27")


def test_a_platoon_that_fired_at_its_full_rate_may_not_charge():
    table, rifles, enemy = face_off()
    hurried = table.blue("rifle", (22, 10))
    table.pool(shoot(rifles, enemy))
    table.pool(shoot(hurried, enemy, hurried=True))
    table.refuses(table.charge(rifles, 4), "HL-27")
    table.allows(table.charge(hurried, 4))


def test_a_hit_is_a_skill_test_with_no_save_even_dug_in_and_the_winner_moves_4():
    table, rifles, enemy = face_off()
    table.mark(enemy, dug_in=True)
    table.give(table.charge(rifles, 4), PASS)
    assert (enemy.teams, table.prompt) == ([], Consolidate(BLUE, rifles.id))
    table.refuses(table.move(rifles, 0, 4.1), "HL-20")
    table.refuses(table.move(rifles, 0, 4, double=True), "HL-27")
    table.give(table.move(rifles, 0, 4))
    assert table.places(rifles) == [(20, 18)]
    table.orange("observer", (20, 22))
    assert "already" in table.refuses(table.charge(rifles, 2), "HL-27")


def test_only_teams_within_2_fight_and_any_hit_pins():
    table = Table()
    enemy = table.orange("observer", *row(20, 16, 2))
    rifles = table.blue("rifle", (20, 10), (20, 8.9))
    table.give(table.charge(rifles, 3), PASS)
    assert (len(enemy.teams), enemy.pinned, table.prompt) == (1, True, Stand(ORANGE, enemy.id))


@pytest.mark.parametrize(("hits", "fight", "y"), [(4, [FAIL], 14), (5, [], 10)])
def test_five_hits_of_defensive_fire_drive_a_charge_back(hits, fight, y):
    table, rifles, guns = face_off(theirs="heavy_mg")
    table.mark(guns, moved=True, fired=True)
    table.give(table.charge(rifles, 4), scoring(hits, 6, 3), [3] * hits, *fight)
    assert (table.places(rifles), rifles.pinned) == ([(20, y)], hits == 5)


@pytest.mark.parametrize(("x", "fire"), [(25, [[1]]), (25.1, [])])
def test_platoons_within_4_join_the_defensive_fire_with_one_die_if_pinned(x, fire):
    table, rifles, _ = face_off()
    table.orange("heavy_mg", (x, 14)).pinned = True
    table.give(table.charge(rifles, 4), *fire, FAIL)
    assert len(table.events("defensive_fire")) == len(fire)


@pytest.mark.parametrize(("throws", "y"), [([[4, 5], [3], [1, 1]], 14), ([[4, 4], [3, 3]], 10)])
def test_defensive_fire_strikes_side_armour_and_two_tanks_stopped_end_the_charge(throws, y):
    table, tanks, _ = face_off("heavy_tank", "anti_tank_gun", own=3)
    table.give(table.charge(tanks, 4), [3, 3], *throws)
    moved_back = [at[1] for at in table.places(tanks)].count(10)
    assert moved_back == (y == 10)


def test_a_charge_with_nobody_left_to_fight_drives_nobody_off():
    table, tank, gun = face_off("heavy_tank", "anti_tank_gun")
    table.give(table.charge(tank, 4), [3, 1], [4], [3])
    assert (table.prompt, table.places(gun)) == (Charge(BLUE), [(20, 16)])


def test_a_tank_that_bogs_as_it_charges_drives_nobody_off():
    table = Table()
    tank, enemy = table.blue("medium_tank", (49, 2)), table.orange("observer", (49, 8))
    table.give(table.charge(tank, 4), [1])
    assert (table.prompt, table.places(enemy)) == (Charge(BLUE), [(49, 8)])


def test_infantry_must_find_the_nerve_to_charge_a_tank():
    table, rifles, _ = face_off(theirs="medium_tank")
    table.give(table.charge(rifles, 4), FAIL)
    assert table.places(rifles) == [(20, 10)]
    table.refuses(table.charge(rifles, 4), "HL-27")


@pytest.mark.parametrize(
    ("team", "armour", "bailed"),
    [("rifle", 2, [False]), ("pioneer", 4, [False]), ("pioneer", 2, []), ("rocket", 2, [])],
)
def test_a_tank_adds_a_die_to_its_top_armour(team, armour, bailed):
    table, infantry, tank = face_off(team, "medium_tank")
    table.give(table.charge(infantry, 4), PASS, [1] * 4, PASS, [armour])
    assert table.states(tank, "bailed") == bailed


def test_an_equal_roll_bails_the_tank_out_and_it_is_captured():
    table, rifles, tank = face_off(theirs="medium_tank")
    table.give(table.charge(rifles, 4), PASS, [1] * 4, PASS, [1])
    assert table.events("bailed") and table.events("captured") and not tank.teams


def test_a_counterattack_swaps_the_roles_with_no_more_defensive_fire():
    table, rifles, enemy = face_off(theirs="rifle")
    table.give(table.charge(rifles, 3), [1, 1], FAIL)
    table.give(Agree(), PASS, FAIL)
    assert table.prompt == Stand(BLUE, rifles.id)
    assert table.places(enemy)[0][1] < 15
    table.give(Agree(), PASS, PASS)
    assert (enemy.teams, table.prompt) == ([], Consolidate(BLUE, rifles.id))


@pytest.mark.parametrize(("answer", "throws"), [(Decline(), []), (Agree(), [FAIL])])
def test_a_platoon_that_does_not_counterattack_makes_a_normal_move_away(answer, throws):
    table, rifles, enemy = face_off()
    table.give(table.charge(rifles, 4), FAIL)
    table.give(answer, *throws)
    assert table.places(enemy) == [pytest.approx((20, 22), abs=0.05)]


@pytest.mark.parametrize(("y", "left"), [(44.4, 1), (44.6, 0)])
def test_a_team_still_within_4_after_breaking_off_is_lost(y, left):
    """The table's edge stops it at y = 47.5."""
    table = Table()
    rifles, enemy = table.blue("rifle", (20, y - 4)), table.orange("observer", (20, y))
    table.give(table.charge(rifles, 2), FAIL)
    table.give(Decline())
    assert len(enemy.teams) == left


def test_a_platoon_that_went_at_the_double_gives_no_defensive_fire():
    table, rifles, enemy = face_off(theirs="rifle")
    enemy.doubled = True
    table.give(table.charge(rifles, 4), PASS)
    assert not enemy.teams


def test_guns_fight_back_where_they_stand():
    table, rifles, mortar = face_off(theirs="mortar")
    table.give(table.charge(rifles, 4), FAIL)
    table.give(Agree(), PASS, PASS)
    assert (rifles.teams, table.places(mortar)) == ([], [(20, 16)])


def test_a_bailed_out_tank_frightens_nobody():
    table, rifles, tank = face_off(theirs="medium_tank")
    table.mark(tank, bailed=True)
    table.give(table.charge(rifles, 4), FAIL)
    assert table.events("captured") and not tank.teams


def test_a_bailed_out_tank_catches_nobody_who_breaks_off():
    table = Table()
    tanks = table.blue("light_tank", (16, 47), (24, 47), (20, 40), (20, 38), (20, 36))
    table.mark(tanks, 2, bailed=True)
    enemy = table.orange("observer", (20, 44))
    table.give(Assault(tanks.id, table.tracks(tanks, 0, 1.5)[2:]), FAIL)
    table.give(Decline())
    assert len(enemy.teams) == 1


def test_last_turns_fire_does_not_stop_a_charge():
    table, rifles, enemy = face_off()
    table.pool(shoot(rifles, enemy))
    table.start(BLUE)
    table.allows(table.charge(rifles, 4))
