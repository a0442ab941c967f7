"""Bombardments and aircraft."""

import pytest
from msgspec.structs import replace

from tests.rules.hold_the_line.table import BLUE, ORANGE, Table, bombard, row, shoot
from wartable.rules.hold_the_line import orders
from wartable.rules.hold_the_line.orders import Agree, Decline, Strike
from wartable.rules.hold_the_line.position import Stage


def battery_and(target="heavy_mg", *points, guns=3, gun="mortar"):
    table = Table()
    enemy = table.orange(target, *(points or [(20, 30)]))
    return table, table.blue(gun, *row(20, 2, guns)), enemy


def flight_over(target="heavy_mg", point=(20, 30), players=1):
    table = Table(players)
    enemy = table.orange(target, point)
    table.position.flight = BLUE
    table.go_to(Stage.STRIKE, BLUE)
    return table, enemy, Strike(enemy.teams[0])


def with_air(blue, orange=0):
    table = Table()
    table.orange("rifle", (20, 30))
    for company, dice in zip(table.position.companies, (blue, orange), strict=True):
        company.air_dice = dice
    table.start(BLUE)
    return table


@pytest.mark.rule("HL-26")
@pytest.mark.parametrize("failed", [0, 1, 2])
@pytest.mark.parametrize("hit", [True, False])
def test_each_failed_try_to_range_in_adds_one_and_any_hit_pins(failed, hit):
    table, battery, target = battery_and()
    table.give(bombard(battery, target), *[[2]] * failed, [3], [3 + failed + hit], *[[5]] * hit)
    assert target.pinned == hit


@pytest.mark.rule("HL-26")
def test_three_tries_at_the_score_to_hit_and_the_guns_have_fired():
    table, battery, target = battery_and("rifle")
    table.give(bombard(battery, target), [4], [4], [4])
    assert table.events("off_target")
    table.refuses(bombard(battery, target), "HL-26")


@pytest.mark.rule("HL-26")
@pytest.mark.parametrize(
    ("guns", "throws", "hits"),
    [
        (2, [[4, 3], [3]], 0),
        (2, [[4, 3], [4], [5]], 1),
        (5, [[4, 3], [5]], 1),
        (6, [[4, 3], [4], [5, 5]], 2),
    ],
)
def test_two_guns_roll_hits_again_and_six_their_misses(guns, throws, hits):
    table, battery, target = battery_and("heavy_mg", *row(20, 30, 2), guns=guns)
    table.give(bombard(battery, target), [3], *throws)
    assert table.events("bombarded")[0].facts["hits"] == hits


@pytest.mark.rule("HL-26")
def test_the_template_is_six_inches_square_and_strikes_friends_too():
    table, battery, target = battery_and("heavy_mg", (20, 30), (23.5, 33.5), (16.4, 30))
    friends = table.blue("rifle", (20, 26.5))
    table.give(bombard(battery, target), [3], [4, 4, 4], [4, 4], [2])
    assert (table.places(target), friends.teams) == ([(16.4, 30)], [])


@pytest.mark.rule("HL-26")
def test_shells_strike_top_armour_and_ignore_gun_shields():
    table, battery, tank = battery_and("medium_tank", gun="howitzer")
    gun = table.orange("anti_tank_gun", (22, 30))
    table.give(bombard(battery, tank), [3], [4, 4], [2], [4], [4])
    assert (tank.teams, gun.teams) == ([], [])


@pytest.mark.rule("HL-26")
def test_a_battery_must_be_in_range_and_have_kept_still():
    table, battery, far = battery_and("heavy_mg", (20, 43.1), guns=1)
    near = table.orange("heavy_mg", (20, 41.5))
    table.refuses(bombard(battery, far), "HL-26")
    table.allows(bombard(battery, near))
    table.refuses(bombard(battery, battery), "HL-26")
    table.give(table.move(battery, 0, 1))
    table.refuses(bombard(battery, near), "HL-26")


@pytest.mark.rule("HL-26")
@pytest.mark.parametrize("spotter", ["observer", "commander"])
def test_a_hidden_battery_needs_its_own_observer_or_commander_to_keep_still_and_see(spotter):
    table = Table(2)
    battery, target = table.blue("mortar", (60, 2)), table.orange("heavy_mg", (60, 26))
    table.blue("rifle", (50, 26))
    table.commander(1, (52, 25))
    table.observer(table.blue("mortar", (62, 2)), (54, 24))
    table.refuses(bombard(battery, target), "HL-26")
    at = 66, 26
    eyes = table.observer(battery, at) if spotter == "observer" else table.commander(BLUE, at)
    table.allows(bombard(battery, target))
    table.mark(eyes, moved=True)
    table.refuses(bombard(battery, target), "HL-26")


@pytest.mark.rule("HL-30")
@pytest.mark.parametrize(
    ("dice", "left", "comes"), [([4, 4, 4], 2, 0), ([1, 1, 5], 2, 1), ([5], 1, 1)]
)
def test_any_five_brings_a_flight_and_the_pool_shrinks_to_one_die(dice, left, comes):
    table = with_air(len(dice))
    table.give(Agree(), dice)
    assert table.position.companies[BLUE].air_dice == left
    table.end_step()
    table.end_step()
    assert isinstance(table.prompt, orders.ChooseStrike if comes else orders.Charge)


@pytest.mark.rule("HL-30")
@pytest.mark.parametrize(
    ("answer", "throws", "flight", "left"),
    [(Agree(), [[5, 5, 5]], BLUE, 2), (Agree(), [[1, 1, 6]], None, 2), (Decline(), [], BLUE, 3)],
)
def test_any_six_intercepts(answer, throws, flight, left):
    table = with_air(1, 3)
    table.give(Agree(), [5])
    assert table.prompt == orders.Interception(ORANGE)
    table.give(answer, *throws)
    assert (table.position.flight, table.position.companies[ORANGE].air_dice) == (flight, left)


@pytest.mark.rule("HL-30")
@pytest.mark.parametrize(
    ("size", "throws", "left"),
    [
        (1, [[3], [3], [2]], 1),
        (2, [[3], [3], [4]], 0),
        (5, [[3], [2]], 1),
        (5, [[2]], 1),
        (6, [[3], [2], [3], [4]], 0),
    ],
)
def test_a_flight_has_one_try_and_its_size_gives_its_rerolls(size, throws, left):
    table, target, strike = flight_over()
    table.give(strike, [size], *throws)
    assert len(target.teams) == left


@pytest.mark.rule("HL-30")
@pytest.mark.parametrize(("armour", "left"), [(5, 1), (4, 0)])
def test_rockets_have_anti_tank_six_against_the_top(armour, left):
    table, tank, strike = flight_over("medium_tank")
    table.give(strike, [2], [3], [3], [armour], [3])
    assert table.states(tank, "bailed") == [True] * left


@pytest.mark.rule("HL-30")
def test_aircraft_do_not_strike_within_16_of_their_own_side():
    table, _, strike = flight_over(players=2)
    table.platoon(1, "rifle", (20, 12.9))
    table.allows(strike)
    table.platoon(1, "rifle", (3, 30))
    table.refuses(strike, "HL-30")


@pytest.mark.rule("HL-30")
@pytest.mark.parametrize(
    ("x", "throws", "downed"),
    [(30, [[4, 4, 4, 3], [4, 4, 3]], [2]), (30, [[4, 3, 3, 3], [3], [1]], [0]), (30.1, [[1]], [])],
)
def test_anti_aircraft_guns_in_range_need_skill_and_then_firepower(x, throws, downed):
    table, _, strike = flight_over(point=(5, 30))
    table.orange("anti_aircraft_gun", (x, 30))
    table.give(strike, [2], *throws)
    assert [event.facts["downed"] for event in table.events("flak")] == downed


@pytest.mark.rule("HL-08", "HL-30")
def test_the_buyer_directs_the_aircraft_anywhere_after_all_other_shooting():
    table = Table(3)
    far, rifles = table.platoon(5, "heavy_mg", (170, 30)), table.blue("rifle", (20, 2))
    table.position.companies[0].air_dice = 1
    table.start(BLUE)
    assert table.prompts == (orders.AirSupport(0),)
    table.give(Agree(), [5])
    table.end_step()
    table.refuses(Strike(far.teams[0]), "HL-19")
    table.end_step()
    assert table.prompts == (orders.ChooseStrike(0),)
    table.refuses(shoot(rifles, far), "HL-30", seat=0)
    table.give(Strike(far.teams[0]), [2], [3], [3], [1])
    assert not far.teams


@pytest.mark.rule("HL-30")
@pytest.mark.parametrize(("state", "flak"), [("pinned", [[1]]), ("doubled", [])])
def test_anti_aircraft_guns_roll_one_die_if_pinned_and_none_after_the_double(state, flak):
    table, guns, strike = flight_over("anti_aircraft_gun")
    setattr(guns, state, True)
    table.give(strike, [2], *flak, [1])
    assert len(table.events("flak")) == len(flak)


@pytest.mark.rule("HL-30")
def test_a_broken_company_does_not_intercept():
    table = with_air(1, 3)
    table.position.companies[ORANGE].broken = True
    table.give(Agree(), [5])
    assert table.prompt == orders.Manoeuvre(BLUE)


@pytest.mark.rule("HL-26", "HL-30")
def test_nothing_ranges_in_on_a_seven():
    table, target, strike = flight_over("rifle")
    tables = table.battle.tables
    wary = replace(tables.skills["trained"], hit_on=5)
    table.battle.tables = replace(tables, skills={"trained": wary})
    assert "7" in table.refuses(strike, "HL-30")
    assert "7" in table.refuses(bombard(table.blue("mortar", (20, 2)), target), "HL-26")


@pytest.mark.rule("HL-25", "HL-26")
def test_smoke_makes_ranging_in_harder_and_may_not_follow_a_bombardment():
    table = Table()
    target = table.orange("heavy_mg", (20, 15))
    first, second, third = (table.blue("mortar", point) for point in row(20, 2, 3))
    table.give(bombard(first, target, smoke=True), [3])
    assert table.pool(bombard(second, target)) == {5: 1}
    table.refuses(bombard(third, target, smoke=True), "HL-25")


@pytest.mark.rule("HL-20")
def test_a_gun_that_stayed_behind_does_not_bombard_while_its_platoon_is_at_the_double():
    table = Table()
    mortars, enemy = table.blue("mortar", *row(10, 5, 3)), table.orange("rifle", (10, 30))
    table.allows(bombard(mortars, enemy))
    mortars.doubled = True
    table.refuses(bombard(mortars, enemy), "HL-20")
