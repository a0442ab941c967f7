"""Distances, terrain, bogging, command, and going at the double."""

import pytest

from tests.rules.hold_the_line.table import BLUE, FAIL, ORANGE, PASS, Table, row, shoot
from wartable.core.events import Track
from wartable.rules.hold_the_line import command, planning
from wartable.rules.hold_the_line.orders import Move

pytestmark = pytest.mark.rule("HL-20")
RATES = {
    "medium_tank": (12, 12, 8),
    "flak_wagon": (16, 12, 4),
    "armoured_car": (16, 8, 4),
    "rifle": (6, 6, 6),
    "heavy_mg": (6, 6, 6),
    "anti_tank_gun": (4, 4, 4),
    "howitzer": (2, 2, 2),
}


@pytest.mark.parametrize("team", RATES)
def test_each_type_has_its_rate_on_road_across_country_and_in_the_rough(team):
    table = Table()
    for start, most in zip([(41.5, 2), (20, 2), (60, 5)], RATES[team], strict=True):
        platoon = table.blue(team, start)
        table.refuses(table.move(platoon, 0, most + 0.1), "HL-20")
        table.allows(table.move(platoon, 0, most))


def test_a_platoon_moves_once_and_only_for_its_owner():
    table = Table(2)
    platoon = table.blue("rifle", (20, 5))
    table.refuses(table.move(platoon, 1, 0), "HL-20", seat=1)
    table.give(table.move(platoon, 1, 0))
    table.refuses(table.move(platoon, 1, 0), "HL-20")


@pytest.mark.parametrize(
    "track",
    [
        Track(0, ((20, 5), (20, 6)), 0),
        Track(2, (), 0),
        Track(2, ((20, 9), (20, 10)), 0),
        Track(2, ((20, 5), (20, float("nan"))), 0),
        Track(2, ((20, 5), (20, 6)), float("inf")),
        Track(2, ((20, 5), (20, 0)), 0),
    ],
)
def test_a_faulty_track_is_refused(track):
    table = Table()
    table.refuses(Move(table.blue("rifle", (20, 5)).id, (track,)), "HL-20")


def test_a_river_is_crossed_only_at_the_ford():
    table = Table()
    table.refuses(table.move(table.blue("rifle", (62, 28)), 0, 6), "HL-20")
    table.give(table.move(table.blue("rifle", (65.5, 28)), 0, 6))


@pytest.mark.parametrize(
    ("start", "needs"),
    [((49, 2), 2), ((60, 4), 2), ((49, 40), 2), ((49, 12), 4), ((65.5, 27.5), 4)],
)
def test_a_vehicle_bogs_where_the_rough_ground_begins(start, needs):
    for die, far in (needs, 6), (needs - 1, 2.05):
        table = Table()
        tank = table.blue("medium_tank", start)
        table.give(table.move(tank, 0, 6), [die])
        assert table.places(tank) == [pytest.approx((start[0], start[1] + far))]
        assert table.states(tank, "bogged") == [die < needs]


def test_a_bogged_vehicle_does_nothing_until_it_passes_a_skill_test():
    table = Table()
    tank = table.mark(table.blue("medium_tank", (20, 5)), bogged=True)
    table.start(BLUE, FAIL)
    table.refuses(table.move(tank, 0, 1), "HL-23")
    table.refuses(shoot(tank, table.orange("rifle", (20, 15))), "HL-22")
    table.start(BLUE, PASS)
    table.give(table.move(tank, 0, 1))


@pytest.mark.parametrize(
    ("skill", "tanks", "others"), [("conscript", 4, 2), ("trained", 6, 4), ("veteran", 8, 6)]
)
def test_a_team_that_moves_ends_within_command_distance(skill, tanks, others):
    table = Table()
    table.rate(BLUE, skill=skill)
    for team, y, reach in ("light_tank", 5, tanks), ("rifle", 15, others):
        platoon = table.blue(team, *row(10, y, 2, reach))
        table.refuses(Move(platoon.id, table.tracks(platoon, 1.1, 0)[1:]), "HL-20")
        table.give(Move(platoon.id, table.tracks(platoon, 1, 0)[1:]))


def test_a_move_passes_through_friends_and_ends_over_2_from_the_enemy():
    table = Table()
    platoon = table.blue("rifle", (20, 10))
    table.blue("rifle", (20, 12))
    table.orange("rifle", (20, 18))
    table.refuses(table.move(platoon, 0, 2), "HL-20")
    table.refuses(table.move(platoon, 0, 5.1), "HL-20")
    table.give(table.move(platoon, 0, 4.9))


def test_the_double_is_twice_as_far_off_rough_ground_and_8_from_the_enemy_all_the_way():
    table = Table()
    tank = table.blue("medium_tank", (20, 2))
    table.refuses(table.move(tank, 0, 24.1, double=True), "HL-20")
    table.refuses(table.move(table.blue("rifle", (49, 2)), 0, 3, double=True), "HL-20")
    table.orange("rifle", (29.1, 14))
    table.allows(table.move(tank, 0, 24, double=True))
    table.orange("rifle", (11.1, 14))
    table.refuses(table.move(tank, 0, 24, double=True), "HL-20")


def test_the_double_keeps_its_distance_from_the_corner_of_an_enemy_base():
    table = Table()
    tank = table.blue("medium_tank", (20, 2))
    table.orange("rifle", (29.3, 14), facing=45)  # The corner is 0.71" from its middle.
    table.allows(table.move(tank, 0, 24, double=True))
    table.orange("rifle", (10.85, 14), facing=45)
    table.refuses(table.move(tank, 0, 24, double=True), "HL-20")


def test_after_the_double_a_platoon_cannot_fight_and_draws_twice_the_dice_for_a_turn():
    table = Table()
    runners, enemy = table.blue("rifle", (20, 2)), table.orange("rifle", (20, 25))
    table.give(table.move(runners, 0, 12, double=True))
    table.refuses(shoot(runners, enemy), "HL-20")
    table.refuses(table.charge(runners, 4), "HL-20")
    assert table.pool(shoot(enemy, runners)) == {3: 4}
    table.start(BLUE)
    table.start(ORANGE)
    assert table.pool(shoot(enemy, runners)) == {5: 2}


def test_a_platoon_may_leave_its_bogged_leader_behind():
    table = Table()
    tanks = table.mark(table.blue("light_tank", *row(20, 5, 3)), 1, bogged=True)
    table.refuses(table.move(tanks, 0, 12), "HL-20")
    table.give(Move(tanks.id, table.tracks(tanks, 0, 12)[1:]))


@pytest.mark.rule("HL-23")
def test_a_crew_must_remount_before_it_can_free_its_vehicle():
    table = Table()
    tank = table.mark(table.blue("light_tank", (20, 5)), bogged=True, bailed=True)
    table.start(BLUE, FAIL)
    table.start(BLUE, PASS, PASS)
    table.allows(table.move(tank, 0, 1))


def test_a_planned_move_brings_a_team_that_is_out_of_command_back_into_it():
    table = Table()
    rifles = table.blue("rifle", *row(10, 10, 3), (20, 10))
    table.give(planning.plan(table.battle, rifles, (13.6, 13)))
    assert all(y > 11 for _, y in table.places(rifles))
    assert not command.out_of_command(table.battle, rifles, table.battle.standing(rifles))
