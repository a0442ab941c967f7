"""Swimming, the tide, and what they destroy."""

import pytest

from tests.rules.rising_tide.table import FAIL, RUN, WALK, Table, row, scoring, shoot, track
from wartable.core.events import Track
from wartable.rules.rising_tide import planning
from wartable.rules.rising_tide.orders import Activate, Drive, Move
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, GUN, TROOPS, Stage


def climb(table, unit, craft, dx, dy, pace=WALK):
    return Move(unit.id, pace, onto=craft.id, climbers=table.tracks(unit, dx, dy))


def drive(table, unit, vehicle, dx, dy):
    return Drive(unit.id, track(vehicle.figures[0], table.places(vehicle)[0], dx, dy))


def crewed(table, kind, at=(60, 24)):
    vehicle = table.craft(kind, at, side=DEFENDER)
    return vehicle, table.passengers(vehicle, 2, arms="saw assault_rifle")


@pytest.mark.rule("RT-20")
@pytest.mark.parametrize("pace", [WALK, RUN])
def test_a_swimmer_moves_two_inches(pace):
    table = Table()
    band = table.band((60, 10))
    table.refuses(table.move(band, 2.05, pace=pace), "RT-28")
    table.do(table.move(band, 2, pace=pace))


@pytest.mark.rule("RT-20")
def test_a_figure_may_walk_into_the_water():
    table = Table()
    band = table.band((60, 23))
    table.refuses(table.move(band, 0, -4.05), "RT-28")
    table.do(table.move(band, 0, -4))


@pytest.mark.rule("RT-20")
@pytest.mark.parametrize(("penalty", "pool"), [("to_hit", {5: 4, 4: 2}), ("die", {4: 5})])
def test_swimmers_fire_at_a_penalty(penalty, pool):
    table = Table(swim_penalty=penalty)
    squad = table.squad((60, 19), (62, 19), (61, 21))
    assert table.pool(shoot(squad, table.band((60, 30)))) == pool


@pytest.mark.rule("RT-20")
def test_a_die_fewer_may_leave_none():
    table = Table(swim_penalty="die")
    table.refuses(shoot(table.band((60, 19)), table.squad((60, 30))), "RT-20")


@pytest.mark.rule("RT-20")
def test_fire_at_a_swimmer_has_no_penalty():
    table = Table()
    assert table.pool(shoot(table.squad((60, 30)), table.band((60, 15)))) == {4: 2}


@pytest.mark.rule("RT-21")
@pytest.mark.parametrize(("step", "kept"), [(-0.9, ["saw", "rocket"]), (-1.1, ["", ""])])
def test_weapons_larger_than_an_assault_rifle_are_lost_in_the_water(step, kept):
    table = Table()
    squad = table.squad(*row(60, 21, 4), arms="saw rocket assault_rifle submachine_gun")
    table.do(table.move(squad, 0, step))
    assert table.arms(squad) == [*kept, "assault_rifle", "submachine_gun"]


@pytest.mark.rule("RT-21")
def test_passing_through_water_is_enough():
    table = Table()
    squad = table.squad((60, 21), arms="saw")
    dip = Track(squad.figures[0], ((60, 21), (60, 19.5), (60, 21)), 0)
    table.do(Move(squad.id, tracks=(dip,)))
    assert table.arms(squad) == [""]


def needs_against(table, target):
    (needs,) = table.pool(shoot(table.squad((60, 28)), target, aim=True))
    return needs


@pytest.mark.rule("RT-22")
@pytest.mark.parametrize(
    ("kind", "y", "cover"), [("raft", 14.8, 3), ("raft", 14.9, 0), ("boat", 14, 0)]
)
def test_a_swimmer_within_an_inch_of_a_raft_has_hard_cover(kind, y, cover):
    table = Table()
    table.craft(kind, (60, 12))
    assert needs_against(table, table.band((60, y))) == 3 + cover


@pytest.mark.rule("RT-22")
def test_so_has_one_by_a_wreck():
    table = Table()
    boat = table.craft("boat", (60, 12))
    band = table.passengers(boat, 1)
    table.do(shoot(table.squad((70, 28), arms="rocket"), boat, aim=True), [3], [3])
    assert needs_against(table, band) == 3 + 3


@pytest.mark.rule("RT-22")
@pytest.mark.parametrize(("activates_again", "cover"), [(False, 0), (True, 3)])
def test_a_swimmer_who_fires_gives_it_up_until_his_next_activation(activates_again, cover):
    table = Table()
    table.craft("raft", (60, 12))
    band = table.band((60, 14))
    table.do(shoot(band, table.squad((70, 22)), aim=True), [1])
    if activates_again:
        table.again(band)
        table.give(table.move(band, 0.1), FAIL)
    assert needs_against(table, band) == 3 + cover


@pytest.mark.rule("RT-23")
@pytest.mark.parametrize(("y", "half"), [(14.6, 1), (27.6 + 1, 3)])
def test_climbing_aboard_costs_half_a_move(y, half):
    table = Table()
    kind, width = ("boat", 2) if half == 1 else ("truck", 1.8)
    craft = table.craft(kind, (60, y - half - 0.6 - width / 2), side=DEFENDER)
    farther = table.band((61.3, y + 0.1))
    band = table.band((60, y))
    table.refuses(climb(table, farther, craft, 0, -half - 0.1), "RT-23")
    table.refuses(climb(table, band, craft, 0, -half + 0.1), "RT-23")
    table.refuses(climb(table, band, craft, 0, -half, pace=RUN), "RT-23")
    table.do(climb(table, band, craft, 0, -half))
    assert (table.battle.carrier_of(band), craft.side) == (craft, ATTACKER)


@pytest.mark.rule("RT-23")
def test_nobody_boards_a_craft_that_the_enemy_holds():
    table = Table()
    boat = table.craft("boat", (60, 12))
    table.passengers(boat, 1)
    table.refuses(climb(table, table.squad((60, 14.6)), boat, 0, -1), "RT-23")
    table.allows(climb(table, table.band((60, 9.4)), boat, 0, 1))


@pytest.mark.rule("RT-23")
def test_those_who_cannot_reach_stay_in_the_water():
    table = Table()
    boat, band = table.craft("boat", (60, 12)), table.band((60, 14.5), (60, 16))
    table.do(planning.plan_boarding(table.battle, band, boat))
    assert [figure.aboard for figure in table.battle.members(band)] == [boat.id, None]


@pytest.mark.rule("RT-23")
def test_reaching_the_shore_costs_nothing():
    table = Table()
    band = table.band((60, 19))
    table.refuses(table.move(band, 0, 1 + 3.1), "RT-28")
    table.do(table.move(band, 0, 1 + 3))


@pytest.mark.rule("RT-24")
def test_the_lowest_contour_floods_and_figures_stay_where_they_were():
    table = Table()
    band = table.band((60, 35.9), (62, 36.1))
    table.end_turn()
    assert table.position.flood == 1
    assert table.places(band) == [(60, 35.9), (62, 36.1)]
    assert list(map(table.battle.is_in_water, band.figures)) == [True, False]


@pytest.mark.rule("RT-24")
def test_a_lesser_peak_becomes_an_island():
    table = Table()
    band = table.band((89, 89))
    table.allows(table.move(band, -4, -4))
    table.end_turn()
    assert table.events("tide")[0].facts["cut_off"] == 1
    assert not table.battle.is_in_water(band.figures[0])
    table.again(band)
    table.position.stage = Stage.ACTIVATIONS
    table.refuses(table.move(band, -4, -4), "RT-28")


@pytest.mark.rule("RT-24")
def test_drowned_terrain_neither_blocks_nor_covers():
    table = Table(flood=1)
    squad = table.squad((65, 92))
    table.allows(table.move(squad, 2))
    table.allows(shoot(squad, table.band((75, 92))))
    assert table.pool(shoot(squad, table.band((52, 92)))) == {4 + 1: 2}


@pytest.mark.rule("RT-25", "RT-21")
def test_the_flood_takes_emplacements_and_support_weapons_on_its_contour():
    table = Table(flood=1)
    low, high = table.gun((60, 39.9)), table.gun((64, 40.1))
    squad = table.squad((70, 39.9), (72, 40.1), arms="saw")
    table.end_turn()
    assert (low.role, table.arms(low), table.places(low)) == (TROOPS, ["pistol"], [(60, 39.9)])
    assert (high.role, table.arms(high)) == (GUN, ["heavy_machine_gun"])
    assert table.arms(squad) == ["", "saw"]


@pytest.mark.rule("RT-25")
@pytest.mark.parametrize("kind", ["truck", "amphibian", "grav_carrier"])
def test_only_crewed_amphibious_and_grav_vehicles_survive_it(kind):
    table = Table()
    vehicle, squad = crewed(table, kind)
    empty, dry = (table.craft(kind, at, side=DEFENDER) for at in ((80, 24), (80, 38)))
    table.end_turn()
    survives = kind != "truck"
    assert [bool(each.figures) for each in (vehicle, empty, dry)] == [survives, False, True]
    assert table.arms(squad) == ["saw" if survives else "", "assault_rifle"]
    assert len(table.places(squad)) == (0 if survives else 2)


@pytest.mark.rule("RT-25")
@pytest.mark.parametrize("kind", ["truck", "amphibian", "grav_carrier"])
def test_a_vehicle_moves_eight_inches_and_only_the_truck_keeps_to_land(kind):
    table = Table()
    vehicle, squad = crewed(table, kind)
    table.refuses(drive(table, squad, vehicle, 8.1, 0), "RT-25")
    table.allows(drive(table, squad, vehicle, 8, 0))
    if kind == "truck":
        table.refuses(drive(table, squad, vehicle, 0, -8), "RT-25")
    else:
        table.do(drive(table, squad, vehicle, 0, -8))
        assert table.places(vehicle) == [(60, 16)]


@pytest.mark.rule("RT-25", "RT-28")
@pytest.mark.parametrize(("step", "moved"), [(6, 6), (6.1, 0)])
def test_after_a_failed_roll_it_moves_no_farther_than_a_walk(step, moved):
    table = Table()
    vehicle, squad = crewed(table, "truck")
    table.give(drive(table, squad, vehicle, step, 0), FAIL)
    assert table.places(vehicle) == [(60 + moved, 24)]


@pytest.mark.rule("RT-26")
def test_power_armour_walks_three_inches_under_water_and_keeps_its_weapons():
    table = Table()
    squad = table.squad((60, 15), arms="saw", armour="powered")
    band = table.band((63, 28))
    table.refuses(table.move(squad, 3.05), "RT-28")
    table.do(table.move(squad, 3))
    assert table.pool(shoot(squad, band)) == {4 + 1: 3}


@pytest.mark.rule("RT-26")
def test_power_armour_outlasts_the_tide_and_has_no_cover_from_a_raft():
    table = Table(flood=1)
    table.craft("raft", (60, 12))
    squad = table.squad((60, 14), (62, 14), arms="saw", armour="powered")
    band = table.passengers(table.craft("boat", (60, 24)), 1)
    table.give(Activate(band.id), [6])
    table.do(shoot(band, squad, aim=True), [4], scoring(1, 1, needs=3))
    table.end_turn()
    assert table.arms(squad) == ["saw", "saw"]


@pytest.mark.rule("RT-27", "RT-24")
@pytest.mark.parametrize(
    ("tide", "floods"), [(1, [1, 2, 3, 4]), (2, [0, 1, 1, 2]), (3, [0, 0, 1, 1, 1, 2])]
)
def test_the_tide_rises_every_so_many_turns(tide, floods):
    table = Table(tide=tide)
    for turn, flood in enumerate(floods, 1):
        table.position.turn, table.position.stage = turn, Stage.ACTIVATIONS
        table.end_turn()
        assert table.position.flood == flood
