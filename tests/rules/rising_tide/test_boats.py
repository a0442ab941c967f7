"""Boats: their arrival, movement, landing and sinking."""

import math

import pytest

from tests.rules.rising_tide.table import ASSAULT, SOUTH, Table, row, scoring, shoot, track
from wartable.rules.rising_tide import boats, embarking, orders
from wartable.rules.rising_tide.orders import Done, Helm, Move, Steer
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, Stage

INITIATIVE = [1], [2]


def boat(hour=12, kind=3, arms=5):
    return [hour], [kind], [arms]


def one_boat(table, **dice):
    table.new_turn([1, 1, 1, 1], [1], *boat(**dice))
    return table.battle.all_craft()[-1]


def steer(table, craft, dx, dy):
    return Steer(craft.id, track(craft.figures[0], table.places(craft)[0], dx, dy, SOUTH))


def getting_off(table, unit, *ends, **more):
    starts = embarking.starts(table.battle, unit).items()
    tracks = (
        track(figure, base.at, x - base.at[0], y - base.at[1])
        for (figure, base), (x, y) in zip(starts, ends, strict=False)
    )
    return Move(unit.id, tracks=tuple(tracks), **more)


@pytest.mark.rule("RT-07")
@pytest.mark.parametrize(
    ("troops", "loads"),
    [([6, 5, 2, 1], [4, 4, 3, 3]), ([6, 6, 6, 6], [24]), ([1, 1, 1, 1], [2, 1, 1])],
)
def test_four_dice_of_troops_share_the_boats_evenly_from_the_first_turn(troops, loads):
    table = Table()
    table.position.turn = 0
    boats = [throw for n in range(len(loads)) for throw in boat(hour=3 * n + 1)]
    table.new_turn(troops, [len(loads)], *boats)
    assert table.position.turn == 1
    assert [len(table.battle.passengers(craft)) for craft in table.battle.all_craft()] == loads
    assert [len(unit.figures) for unit in table.battle.fighters(ATTACKER)] == loads
    assert [roll.groups[0].sides for roll in table.dice.rolls[:3]] == [6, 4, 12]


@pytest.mark.rule("RT-08")
@pytest.mark.parametrize(
    ("hour", "flood", "centre"),  # The centre is half of the boat's 4.8" behind its bow.
    [
        (12, 0, (60, 11.6)),
        (3, 0, (108.4, 60)),
        (6, 0, (60, 108.4)),
        (12, 1, (60, 27.6)),
        (1, 0, (60 + 48.4 * math.tan(math.pi / 6), 11.6)),
    ],
)
def test_a_boat_appears_six_inches_off_the_present_shore_on_its_bearing(hour, flood, centre):
    table = Table(flood=flood)
    assert table.places(one_boat(table, hour=hour))[0] == pytest.approx(centre, abs=0.02)


@pytest.mark.rule("RT-08", "RT-29")
def test_boats_on_one_bearing_lie_abreast():
    table = Table()
    table.new_turn([1, 1, 1, 1], [4], *boat() * 4)
    assert {round(table.places(craft)[0][1], 1) for craft in table.battle.all_craft()} == {11.6}
    assert table.battle.problems() == []


@pytest.mark.rule("RT-08")
def test_in_a_full_sea_boats_lie_in_ranks_and_then_turn_back(monkeypatch):
    monkeypatch.setattr(boats, "_ABREAST", (0,))
    monkeypatch.setattr(boats, "_RANKS", 2)
    table = Table()
    table.new_turn([1, 1, 1, 1], [3], *boat() * 2, *boat()[:2])
    first, second = (table.places(craft)[0][1] for craft in table.battle.all_craft())
    assert first - second == pytest.approx(table.battle.tables.craft["boat"].length, abs=0.02)
    assert len(table.battle.fighters(ATTACKER)) == 2 and table.battle.problems() == []


@pytest.mark.rule("RT-08")
def test_a_steered_boat_moves_five_inches_once_a_turn_and_not_over_land():
    table = Table(Stage.BOATS)
    craft, inshore = table.craft("boat", (60, 8), SOUTH), table.craft("boat", (80, 17), SOUTH)
    table.passengers(craft, 2), table.passengers(inshore, 2)
    table.refuses(steer(table, craft, 3, 4.1), "RT-08")
    table.give(steer(table, craft, 3, 4))
    assert table.places(craft) == [(63, 12)]
    table.refuses(steer(table, craft, 0, 1), "RT-08")
    table.refuses(steer(table, inshore, 0, 4), "RT-08")


@pytest.mark.rule("RT-08", "RT-10")
def test_a_boat_left_to_itself_makes_for_the_shore_and_touches_it_with_its_second_move():
    table = Table()
    craft = one_boat(table)
    assert table.prompt == Helm(ATTACKER)
    table.give(Done(), *INITIATIVE)
    assert table.places(craft)[0] == pytest.approx((60, 16.6), abs=0.02)
    assert not embarking.touches_land(table.battle, craft)
    one_boat(table, hour=6)
    table.give(Done(), *INITIATIVE)
    assert embarking.touches_land(table.battle, craft)


@pytest.mark.rule("RT-08")
def test_it_makes_for_the_land_with_the_pad_rather_than_a_nearer_islet():
    table = Table(Stage.BOATS, flood=1)
    craft = table.craft("raft", (100, 82))
    table.passengers(craft, 1)
    table.give(Done(), *INITIATIVE)
    assert table.places(craft)[0] == pytest.approx((95, 82), abs=0.02)


@pytest.mark.rule("RT-08")
def test_an_empty_boat_lies_still_and_the_defender_steers_one_that_he_holds():
    table = Table(Stage.BOATS)
    empty, taken = table.craft("boat", (60, 8)), table.craft("boat", (80, 8), side=DEFENDER)
    table.passengers(taken, 1)
    assert table.prompt == Helm(DEFENDER)
    table.refuses(steer(table, empty, 1, 0), "RT-08")
    table.give(Done(), *INITIATIVE)
    assert table.places(empty) == [(60, 8)]


@pytest.mark.rule("RT-09")
@pytest.mark.parametrize(
    ("die", "kind"), list(enumerate(["raft", "raft", "boat", "boat", "boat", "armed_boat"], 1))
)
def test_a_die_gives_the_kind_of_boat(die, kind):
    assert one_boat(Table(), kind=die).craft == kind


@pytest.mark.rule("RT-09")
@pytest.mark.parametrize(("kind", "needs"), [("raft", 4), ("boat", 5), ("armed_boat", 5)])
def test_a_boat_gives_soft_cover_and_a_raft_none(kind, needs):
    table = Table()
    band = table.passengers(table.craft(kind, (60, 12)), 3)
    assert table.pool(shoot(table.squad((60, 28)), band)) == {needs: 2}


@pytest.mark.rule("RT-09")
@pytest.mark.parametrize(("kind", "dice"), [("boat", 2), ("armed_boat", 2 + 4)])
def test_the_worst_armed_passenger_works_an_armed_boats_gun(kind, dice):
    table = Table()
    band = table.passengers(table.craft(kind, (60, 12)), 3, arms="rifle club rifle")
    assert table.pool(shoot(band, table.squad((60, 28)))) == {5: dice}


@pytest.mark.rule("RT-09")
def test_a_unit_in_two_craft_works_the_gun_of_the_second():
    table = Table()
    band = table.passengers(table.craft("raft", (55, 12)), 2, arms="club")
    table.battle.embark(band.figures[1], table.craft("armed_boat", (60, 12)))
    assert table.pool(shoot(band, table.squad((60, 28)))) == {5: 4}


@pytest.mark.rule("RT-10")
def test_passengers_walk_off_a_boat_that_touches_land():
    table = Table()
    band = table.passengers(table.craft("boat", (60, 17.6), SOUTH), 2)
    table.refuses(getting_off(table, band, (60, 26.2), (60, 24)), "RT-28")
    table.do(getting_off(table, band, (60, 26), (60, 24)))
    assert table.places(band) == [(60, 26), (60, 24)]
    assert table.events("landed")


@pytest.mark.rule("RT-10")
def test_they_may_assault_from_it():
    table = Table()
    band = table.passengers(table.craft("boat", (60, 17.6), SOUTH), 1)
    table.squad((60, 31))
    table.do(getting_off(table, band, (60, 28), pace=ASSAULT), [1], [1])


@pytest.mark.rule("RT-10", "RT-33")
def test_a_walk_off_a_boat_keeps_clear_of_the_enemy_like_any_other():
    table = Table()
    band = table.passengers(table.craft("boat", (60, 17.6), SOUTH), 1)
    table.squad((60, 29.1))
    table.refuses(getting_off(table, band, (60, 26)), "RT-33")
    table.allows(getting_off(table, band, (60, 25.8)))


@pytest.mark.rule("RT-10", "RT-20")
def test_short_of_the_shore_they_can_only_jump_overboard():
    table = Table()
    band = table.passengers(table.craft("boat", (60, 14), SOUTH), 1)
    # The bow is at 16.4, so the swimmer starts 0.6" beyond it, and swims 2".
    x, y = embarking.starts(table.battle, band)[band.figures[0]].at
    assert y == 17
    table.refuses(orders.Move(band.id, tracks=(track(band.figures[0], (x, y), 0, 2.1),)), "RT-28")
    table.do(orders.Move(band.id, tracks=(track(band.figures[0], (x, y), 0, 2),)))
    assert table.places(band) == [(x, 19)]


@pytest.mark.rule("RT-10", "RT-24")
def test_the_shore_recedes_from_a_beached_boat():
    table = Table()
    craft = table.craft("boat", (60, 17.6), SOUTH)
    band = table.passengers(craft, 1)
    table.end_turn()
    assert (table.places(craft), table.battle.carrier_of(band)) == ([(60, 17.6)], craft)
    assert not embarking.touches_land(table.battle, craft)


def under_fire(kind, arms, passengers=3):
    table = Table()
    craft = table.craft(kind, (60, 12))
    band = table.passengers(craft, passengers)
    return table, craft, band, shoot(table.squad(*row(60, 28, 2), arms=arms), craft)


@pytest.mark.rule("RT-11")
def test_small_arms_cannot_harm_a_craft():
    table, _, _, order = under_fire("raft", "assault_rifle")
    table.refuses(order, "RT-11")


@pytest.mark.rule("RT-11")
def test_each_unsaved_hit_costs_a_boat_one_of_its_three_hull():
    table, craft, band, order = under_fire("boat", "saw assault_rifle")
    table.do(order, [4, 4, 4], scoring(1, 3, needs=5))
    assert (craft.hull, len(table.battle.passengers(craft))) == (1, len(band.figures))


@pytest.mark.rule("RT-11")
@pytest.mark.parametrize(
    ("kind", "weapon", "hits", "killed_on"),
    [("raft", "saw", [4, 3, 3], 5), ("boat", "rocket", [4], 4)],
)
def test_each_passenger_of_a_sunken_craft_dies_or_swims_from_the_spot(
    kind, weapon, hits, killed_on
):
    table, craft, band, order = under_fire(kind, f"{weapon} assault_rifle")
    table.do(order, hits, scoring(1, 3, killed_on))
    assert not craft.figures
    assert len(table.places(band)) == len(band.figures) == 2
    assert all(math.dist(at, (60, 12)) < 2.1 for at in table.places(band))
    assert table.battle.problems() == []


@pytest.mark.rule("RT-11", "RT-21")
def test_armour_may_save_a_passenger_but_not_his_support_weapon():
    table = Table()
    craft = table.craft("raft", (60, 12), side=DEFENDER)
    squad = table.passengers(craft, 2, arms="saw")
    band = table.passengers(table.craft("armed_boat", (70, 12)), 1)
    table.do(shoot(band, craft), scoring(1, 4, needs=5), [5, 5], [5, 4])
    assert table.arms(squad) == [""]


@pytest.mark.rule("RT-27")
@pytest.mark.parametrize(("tide", "speed"), [(2, 2.5), (3, 1.66)])
def test_a_slow_tide_slows_the_boats(tide, speed):
    table = Table(Stage.BOATS, tide=tide)
    craft = table.craft("boat", (60, 8), SOUTH)
    table.passengers(craft, 1)
    table.refuses(steer(table, craft, 0, speed + 0.1), "RT-08")
    table.give(steer(table, craft, 0, speed), *INITIATIVE)


@pytest.mark.rule("RT-11")
def test_one_anti_armour_hit_among_others_makes_the_sinking_deadlier():
    table, _, band, order = under_fire("raft", "rocket saw")
    table.do(order, [4, 4, 1, 1], scoring(1, 3, needs=4))
    assert len(band.figures) == 2


@pytest.mark.rule("RT-11")
def test_a_vehicle_destroyed_on_land_leaves_its_survivors_there_and_no_wreck():
    table = Table()
    truck = table.craft("truck", (60, 28))
    band = table.passengers(truck, 2, arms="saw")
    table.do(shoot(table.squad((75, 28), arms="rocket"), truck), [4], [3, 3])
    assert (len(table.places(band)), table.arms(band)) == (2, ["saw", "saw"])
    assert table.position.wrecks == []
