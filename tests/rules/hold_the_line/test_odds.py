"""The odds that are shown, against arithmetic and against what resolution gives."""

import statistics

import pytest

from tests.rules.hold_the_line.table import Table, bombard, row, shoot
from wartable.rules.hold_the_line import artillery, odds, shooting

TRIALS = 500


def shown(table, order):
    return odds.shot_odds(table.battle, shooting.shot_of(table.battle, 0, order))


def assert_resolution_agrees(table, order, target, expected):
    """Within four standard errors. The seeds are fixed."""
    teams, outcomes = list(target.teams), []
    for after in table.trials(order, TRIALS):
        states, platoon = [after.teams[team] for team in teams], after.platoons[target.id]
        newly_bailed = sum(t.bailed and not table.battle.teams[t.id].bailed for t in states)
        outcomes.append((sum(team.gone for team in states), newly_bailed, platoon.pinned))
    for seen, mean in zip(zip(*outcomes, strict=True), expected[1:], strict=True):
        error = statistics.pstdev(map(int, seen)) / TRIALS**0.5
        assert sum(seen) / TRIALS == pytest.approx(mean, abs=4 * error + 1e-9)


@pytest.mark.rule("HL-22")
def test_two_rifle_dice_at_a_team_in_the_open():
    table = Table()
    target = table.mark(table.orange("rifle", (20, 20)), moved=True)
    kills = 4 / 6 * 2 / 6
    expected = 2 * 4 / 6, 1 - (1 - kills) ** 2, 0, 0
    assert shown(table, shoot(table.blue("rifle", (20, 10)), target)) == pytest.approx(expected)


@pytest.mark.rule("HL-22", "HL-24")
def test_mixed_fire_at_infantry_partly_dug_in():
    table = Table()
    target = table.mark(table.orange("rifle", *row(20, 20, 6)), fired=True)
    table.mark(target, 3, dug_in=True)
    order = shoot(table.blue("heavy_mg rifle rocket", *row(20, 12, 3)), target)
    assert_resolution_agrees(table, order, target, shown(table, order))


@pytest.mark.rule("HL-23")
def test_guns_at_tanks_one_of_them_bailed_out():
    table = Table()
    target = table.mark(table.orange("heavy_tank", *row(20, 20, 2)), 1, bailed=True)
    order = shoot(table.blue("anti_tank_gun", *row(20, 10, 3)), target)
    assert_resolution_agrees(table, order, target, shown(table, order))


@pytest.mark.rule("HL-26")
@pytest.mark.parametrize(("guns", "team"), [(2, "heavy_mg"), (6, "medium_tank")])
def test_a_bombardment(guns, team):
    table = Table()
    target = table.orange(team, *row(20, 30, 4))
    battery = table.blue("howitzer", *row(20, 2, guns))
    falling = artillery.barrage(table.battle, battery, target.teams[0])
    ranging, expected = odds.barrage_odds(table.battle, falling, 1)
    assert ranging == pytest.approx(1 - (2 / 6) ** 3)
    assert_resolution_agrees(table, bombard(battery, target), target, expected)
