"""Direct fire: dice, scores, the spread of hits, saves, armour and pinning."""

from itertools import product
from random import Random

import pytest

from tests.rules.hold_the_line.table import (
    BLUE,
    FAIL,
    HOUSE,
    NORTH,
    ORANGE,
    PASS,
    SOUTH,
    Table,
    bombard,
    row,
    scoring,
    shoot,
)
from wartable.rules.hold_the_line import shots
from wartable.rules.hold_the_line.orders import Allocate, SpreadHits
from wartable.rules.hold_the_line.position import Smoke, Stage
from wartable.space.table.bases import Base


def duel(shooter, target, gap=10, **more):
    """The target has moved, so it is in the open."""
    table = Table()
    enemy = table.mark(table.orange(target, (20, 3 + gap), **more), moved=True)
    return table, table.blue(shooter, (20, 2)), enemy


def fate(table, tank):
    return "destroyed" if not tank.teams else "bailed" if table.states(tank, "bailed")[0] else ""


@pytest.mark.rule("HL-22")
@pytest.mark.parametrize(("team", "full", "slow"), [("heavy_mg", 6, {3: 1}), ("rocket", 1, {4: 1})])
@pytest.mark.parametrize("cause", ["", "moved", "pinned", "hurried"])
def test_rate_of_fire_falls_to_one_die_or_a_worse_score(team, full, slow, cause):
    table, shooter, target = duel(team, "rifle", 6)
    table.mark(shooter, moved=cause == "moved").pinned = cause == "pinned"
    pool = table.pool(shoot(shooter, target, hurried=cause == "hurried"))
    assert pool == (slow if cause else {3: full})


@pytest.mark.rule("HL-22")
@pytest.mark.parametrize(("skill", "needs"), [("conscript", 2), ("trained", 3), ("veteran", 4)])
@pytest.mark.parametrize(("gap", "more"), [(16, 0), (16.1, 1), (24, 1)])
def test_the_score_is_the_targets_and_one_more_beyond_16(skill, needs, gap, more):
    table, shooter, target = duel("heavy_mg", "rifle", gap)
    table.rate(ORANGE, skill=skill)
    assert table.pool(shoot(shooter, target)) == {needs + more: 6}


@pytest.mark.rule("HL-22")
def test_no_fire_out_of_range_at_friends_at_a_score_of_seven_or_twice():
    table, shooter, far = duel("heavy_mg", "rifle", 24.1)
    table.rate(ORANGE, skill="veteran")
    table.refuses(shoot(shooter, far), "HL-22")
    table.refuses(shoot(shooter, table.blue("rifle", (25, 2))), "HL-22")
    assert "7" in table.refuses(shoot(shooter, table.orange("rifle", (20, 20))), "HL-22")
    near = table.orange("rifle", (20, 10))
    assert table.pool(shoot(shooter, near)) == {6: 6}
    table.refuses(shoot(shooter, near), "HL-22")


@pytest.mark.rule("HL-22")
def test_teams_out_of_range_of_one_enemy_may_fire_at_another():
    table = Table()
    rifles = table.blue("rifle", (20, 10), (20, 14))
    assert table.pool(shoot(rifles, table.orange("light_tank", (20, 30)))) == {3: 2}
    assert table.pool(shoot(rifles, table.orange("light_tank", (25, 12)))) == {3: 2}


@pytest.mark.rule("HL-22")
@pytest.mark.parametrize(
    ("arms", "moved", "dice"), [("main", 0, 4), ("main", 1, 3), ("machine_guns", 1, 4)]
)
def test_a_tanks_two_machine_guns_roll_four_alone_and_two_beside_its_gun(arms, moved, dice):
    table, tank, target = duel("medium_tank", "rifle")
    table.mark(tank, moved=bool(moved))
    assert table.pool(shoot(tank, target, arms=arms)) == {3: dice}


@pytest.mark.rule("HL-22")
@pytest.mark.parametrize(("team", "save"), [("rifle", 3), ("heavy_mg", 5)])
def test_infantry_saves_on_three_and_guns_on_five(team, save):
    for die in save, save - 1:
        table, shooter, target = duel("rifle", team)
        table.give(shoot(shooter, target), [3, 2], [die])
        assert len(target.teams) == (die == save)


@pytest.mark.rule("HL-22", "HL-21")
@pytest.mark.parametrize(("firepower", "left"), [(5, 1), (6, 0)])
@pytest.mark.parametrize(
    ("team", "point", "dug_in"),
    [("rifle", (44, 12), True), ("rifle", HOUSE, False), ("anti_tank_gun", (44, 12), False)],
)
def test_bulletproof_cover_and_gun_shields_need_firepower(team, point, dug_in, firepower, left):
    table = Table()
    target = table.mark(table.orange(team, point), dug_in=dug_in)
    table.give(shoot(table.blue("rifle", (47, 2)), target), [6, 1], [1], [firepower])
    assert len(target.teams) == left


@pytest.mark.rule("HL-22")
def test_a_gun_shield_is_no_help_from_behind():
    table, shooter, gun = duel("rifle", "anti_tank_gun", facing=SOUTH)
    table.give(shoot(shooter, gun), [3, 1], [4])
    assert not gun.teams


@pytest.mark.rule("HL-22")
def test_the_owner_spreads_hits_evenly_over_the_teams_in_range():
    table = Table()
    table.spreads = False
    target = table.orange("rifle", (20, 24), (22, 24), (20, 28))
    first, second, beyond = target.teams
    table.give(shoot(table.blue("heavy_mg", (20, 2)), target), scoring(3, 6, 6))
    assert isinstance(table.prompt, SpreadHits) and table.prompt.seat == ORANGE
    for wrong in (first,) * 3, (first, second, beyond), (first, second):
        table.refuses(Allocate(wrong), "HL-22")
    table.give(Allocate((first, first, second)), [3, 2, 3])
    assert target.teams == [second, beyond]


@pytest.mark.rule("HL-23")
@pytest.mark.parametrize(
    ("throws", "expected"),
    [
        ([[5]], ""),
        ([[4], [3]], "bailed"),
        ([[4], [2]], ""),
        ([[3], [3]], "destroyed"),
        ([[3], [2]], "bailed"),
    ],
)
def test_armour_six_against_anti_tank_ten(throws, expected):
    table, shooter, tank = duel("medium_tank", "medium_tank")
    table.give(shoot(shooter, tank), [3, 1, 1, 1], *throws)
    assert fate(table, tank) == expected


@pytest.mark.rule("HL-23")
@pytest.mark.parametrize(
    ("point", "equals"), [((30, 19.4), 3), ((30, 19.6), 4), ((20, 3), 3), ((20, 2.9), 2)]
)
def test_front_armour_is_for_shooters_ahead_of_the_hull_and_one_better_beyond_16(point, equals):
    """Anti-tank 12 against armour 9 in front, and 8 at the side."""
    table = Table()
    tank = table.orange("heavy_tank", (20, 20), facing=NORTH)
    table.give(shoot(table.blue("anti_tank_gun", point), tank), [6, 1], [equals], [6])
    assert fate(table, tank) == "bailed"


@pytest.mark.rule("HL-23")
@pytest.mark.parametrize(("nerve", "expected"), [(PASS, "bailed"), (FAIL, "destroyed")])
def test_a_crew_bailed_out_again_tests_its_motivation(nerve, expected):
    table, gun, tank = duel("anti_tank_gun", "medium_tank")
    table.give(shoot(gun, tank), [3, 3], [6, 6], [3, 3], nerve)
    assert fate(table, tank) == expected


@pytest.mark.rule("HL-23")
@pytest.mark.parametrize(("morale", "needs"), [("reluctant", 5), ("confident", 4), ("fearless", 3)])
def test_a_bailed_out_tank_does_nothing_until_it_remounts(morale, needs):
    table, tank, enemy = duel("medium_tank", "rifle")
    table.rate(BLUE, motivation=morale)
    table.mark(tank, bailed=True)
    table.start(BLUE, [needs - 1])
    table.refuses(table.move(tank, 0, 1), "HL-23")
    table.refuses(shoot(tank, enemy), "HL-22")
    table.start(BLUE, [needs])
    table.allows(shoot(tank, enemy))


@pytest.mark.rule("HL-24")
@pytest.mark.parametrize("same_step", [True, False])
def test_five_hits_in_one_step_pin(same_step):
    table, guns, target = duel("heavy_mg", "rifle")
    table.give(shoot(guns, target), scoring(4, 6, 3), [3] * 4)
    assert not target.pinned
    if not same_step:
        table.end_step()
    table.give(shoot(table.blue("rifle", (22, 2)), target), [3, 1], [3])
    assert target.pinned == same_step


@pytest.mark.rule("HL-24")
def test_armour_is_not_pinned():
    table, guns, tank = duel("heavy_mg", "medium_tank")
    table.give(shoot(guns, tank), [6] * 6)
    assert not tank.pinned


@pytest.mark.rule("HL-24")
def test_a_pinned_platoon_only_falls_back_until_it_rallies():
    table, rifles, enemy = duel("rifle", "rifle", 4)
    mortars = table.blue("mortar", *row(5, 2, 2))
    rifles.pinned = mortars.pinned = True
    table.start(BLUE, FAIL, FAIL)
    table.refuses(table.move(rifles, 0, 0.1), "HL-24")
    table.refuses(table.move(mortars, -1, 0, double=True), "HL-24")
    table.allows(table.move(rifles, 0, -1))
    table.refuses(bombard(mortars, enemy), "HL-24")
    table.refuses(table.charge(rifles, 3), "HL-24")
    table.start(BLUE, PASS, FAIL)
    table.allows(table.move(rifles, 0, 1))


@pytest.mark.rule("HL-24")
def test_a_pinned_platoon_may_not_flee_towards_one_enemy_from_several_others():
    table = Table()
    rifles = table.blue("rifle", (20, 20))
    rifles.pinned = True
    for x in 17, 19, 21, 23:
        table.orange("rifle", (x, 12))
    table.orange("rifle", (20, 30))
    table.allows(table.move(rifles, 0, 2))  # 7" from the nearest, before and after
    table.refuses(table.move(rifles, 0, 2.1), "HL-24")


@pytest.mark.rule("HL-24")
def test_a_platoon_pinned_by_its_own_guns_loses_a_shot_that_needed_a_six():
    table, rocket, enemy = duel("rocket", "rifle", 2)
    table.rate(ORANGE, skill="veteran")
    table.mark(enemy, moved=False)
    mortars = table.blue("mortar", *row(5, 2, 3))
    table.allows(shoot(rocket, enemy))
    assert shots.has_target(table.battle, rocket)
    table.give(bombard(mortars, enemy), [6], [1, 4], [3])
    assert rocket.pinned and not shots.has_target(table.battle, rocket)
    table.refuses(shoot(rocket, enemy), "HL-22")


@pytest.mark.rule("HL-22")
def test_the_score_is_that_of_the_easiest_team_seen():
    table = Table()
    target = table.mark(table.orange("rifle", *row(20, 12, 2)), 1, moved=True)
    assert table.pool(shoot(table.blue("rifle", (20, 2)), target)) == {3: 2}


@pytest.mark.rule("HL-22")
def test_a_building_is_not_bulletproof_for_a_truck():
    table = Table()
    target = table.orange("rifle truck", HOUSE)
    table.give(shoot(table.blue("rifle", (47, 2)), target), [6, 1], [4], [4])
    assert not target.teams


@pytest.mark.rule("HL-23")
def test_a_shot_that_was_previewed_loses_the_dice_of_a_tank_that_has_since_bailed_out():
    table = Table()
    tanks, target = table.blue("light_tank", *row(20, 27, 2)), table.orange("heavy_mg", (20, 31))
    mortars, order = table.blue("mortar", *row(5, 2, 3)), shoot(tanks, target, arms="machine_guns")
    spot = table.orange("heavy_mg", (17, 27))
    table.allows(order)
    table.give(bombard(mortars, spot), [3], [4, 1], [1], [6])
    assert table.pool(order) == {3: 4}


@pytest.mark.rule("HL-24")
def test_the_half_tracks_of_a_pinned_platoon_may_advance():
    table, platoon, _ = duel("rifle half_track", "rifle")
    platoon.pinned = True
    table.give(table.move(platoon, 0, 3))
    assert table.states(platoon, "moved") == [True, True]


def test_the_quick_look_for_a_target_agrees_with_the_shot():
    rng, answers = Random(1), set()
    kinds = "rifle", "rocket", "medium_tank", "howitzer", "half_track", "flak_wagon"
    for _ in range(150):
        table = Table()
        table.rate(ORANGE, skill=rng.choice(("trained", "veteran")))
        x, far = rng.uniform(40, 66), rng.uniform(3, 30)
        own = table.mark(table.blue(rng.choice(kinds), (x, 2)), moved=rng.random() < 0.5)
        enemy = table.orange(rng.choice(kinds[:3]), (x, 2 + far), (x + 2, 4 + far))
        table.mark(enemy, fired=rng.random() < 0.5, moved=rng.random() < 0.3)
        table.position.smoke += [Smoke(BLUE, Base((x + 0.5, 4), 2))] * (rng.random() < 0.4)
        for arms, smoke in product(("best", "main", "machine_guns"), (False, True)):
            manner, battle = shots.Manner(arms, smoke=smoke), table.battle
            quick = shots.can_hit(battle, shots.firers(battle, own, manner), enemy, manner)
            assert quick == isinstance(shots.shot(battle, own, enemy, manner), shots.Shot)
            answers.add(quick)
    assert answers == {True, False}


@pytest.mark.parametrize(("firer", "asks"), [("rifle", False), ("light_tank", True)])
def test_the_owner_spreads_only_hits_that_can_do_harm(firer, asks):
    table = Table()
    table.spreads = False
    own, tanks = table.blue(firer, (10, 5)), table.orange("medium_tank", *row(10, 15, 3))
    table.give(shoot(own, tanks, arms="main"), *([[3, 1, 1, 1]] if asks else [[3, 1]]))
    assert table.referee.mid_order == asks


def test_the_log_says_that_a_company_had_no_target():
    for y, told in (15, 0), (40, 1):
        table = Table()
        table.blue("rifle", (10, 5))
        table.orange("rifle", (10, y))
        table.go_to(Stage.SHOOTING, BLUE)
        table.end_step()
        assert len(table.events("no_targets")) == told
