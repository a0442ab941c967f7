"""The odds that are shown, against arithmetic and against what resolution gives."""

import statistics

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BOMB,
    CANNON,
    FLAMER,
    NORTH,
    RIFLE,
    TANK,
    TROOPER,
    Table,
    box,
    charge,
    column,
    row,
    shoot,
)
from wartable.rules.mortalis import charges, closing, deep_strike, odds, orders, shots
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Way, Where

TRIALS = 400


def assert_mean(seen, expected):
    """Within three and a half standard errors. The seeds are fixed."""
    error = statistics.pstdev(map(float, seen)) / len(seen) ** 0.5
    assert error > 0
    assert statistics.fmean(seen) == pytest.approx(expected, abs=3.5 * error)


def shown(table, firer, target):
    return odds.shot_odds(table.battle, shots.shot(table.battle, firer, target))


def assert_resolution_agrees(table, firer, target):
    expected, slain, wounds = shown(table, firer, target), [], []
    for referee in table.trials(shoot(firer, target), TRIALS):
        battle = referee.state
        models = [(battle.models[m], battle.profile(m).wounds) for m in target.own]
        slain.append(sum(model.dead for model, _ in models))
        wounds.append(sum(most if model.dead else model.harm for model, most in models))
    assert expected.exact
    assert_mean(slain, expected.slain)
    assert_mean(wounds, expected.wounds)


@pytest.mark.rule("MO-27")
def test_two_shots_at_one_model_in_armour():
    table = Table()
    firer, target = (
        table.blue((30, 5), guns=[replace(RIFLE, shots=2)]),
        table.orange((30, 15), save=5),
    )
    dies = 1 - (1 - 1 / 2 * 1 / 2 * 2 / 3) ** 2
    assert shown(table, firer, target)[:3] == pytest.approx((1, dies, dies))


@pytest.mark.rule("MO-29")
def test_one_shot_at_a_tank():
    table = Table()
    firer = table.blue((30, 5), guns=[replace(CANNON, ap=1)])
    found = shown(table, firer, table.orange((30, 15), like=TANK, facing=NORTH))
    assert found.slain == pytest.approx(1 / 2 * 2 / 6 * 3 / 6)


@pytest.mark.rule("MO-29")
@pytest.mark.parametrize(
    ("tank", "immobile", "lost"),
    [
        ({"guns": [RIFLE]}, False, [1, 1, 1, 1, 1, 3]),
        ({"guns": [RIFLE]}, True, [1, 1, 1, 1, 2, 3]),
        ({}, True, [1, 1, 1, 2, 2, 3]),
        ({"open_topped": True}, True, [1, 1, 2, 2, 3, 3]),
    ],
)
def test_hull_points_lost_to_each_face_of_the_damage_die(tank, immobile, lost):
    table = Table()
    firer = table.blue((30, 5), guns=[replace(CANNON, strength=10)])
    target = table.orange((30, 15), like=TANK, **tank)
    target.immobile = immobile
    assert shown(table, firer, target).wounds == pytest.approx(1 / 2 * sum(lost) / 6)


@pytest.mark.rule("MO-29")
@pytest.mark.parametrize(("guns", "immobilised_twice"), [([RIFLE], 1), ([], 4)])
def test_two_shots_wreck_a_tank_by_an_explosion_or_by_immobilising_it_twice(
    guns, immobilised_twice
):
    table = Table()
    firer = table.blue((30, 5), guns=[replace(CANNON, strength=10, shots=2)])
    found = shown(table, firer, table.orange((30, 15), like=TANK, guns=guns))
    assert found.slain == pytest.approx(1 / 2 * 1 / 6 + 1 / 4 * (11 + immobilised_twice) / 36)


def test_mixed_fire_at_a_mixed_unit_partly_in_a_ruin():
    table = Table(box("ruin", 26, 16, 34, 20))
    guns = [replace(RIFLE, shots=4, strength=4), CANNON]
    target = table.orange(*column(30, 15, 4), led_by=replace(TROOPER, wounds=2, save=6))
    assert_resolution_agrees(table, table.blue((30, 5), guns=guns, kind=Kind.MONSTER), target)


def test_a_blast_and_a_template_beside_a_gap():
    table = Table()
    guns = [replace(BOMB, area="large_blast", strength=5), FLAMER]
    firer = table.blue((44, 14), guns=guns, kind=Kind.MONSTER, bs=2)
    assert_resolution_agrees(table, firer, table.orange(*row(41, 21, 5), save=5))


def test_guns_at_a_tank_in_a_wood():
    table = Table(box("wood", 26, 12, 34, 18))
    firer = table.blue((30, 2), guns=[replace(CANNON, shots=4, ap=2)], bs=5)
    tank = table.orange((30, 15), like=TANK, facing=NORTH, guns=[RIFLE])
    assert_resolution_agrees(table, firer, tank)


@pytest.mark.rule("MO-31")
@pytest.mark.parametrize(
    ("areas", "chance"), [([], 21 / 36), ([box("wood", 26, 7, 34, 9)], 69 / 216)]
)
def test_a_charge_of_seven_inches(areas, chance):
    table = Table(*areas)
    unit, target = table.blue((30, 5)), table.orange((30, 13))
    lead = closing.approach(table.battle, unit, target.id)
    assert charges.chance(table.battle, unit, lead) == pytest.approx(chance)
    trials = table.trials(charge(unit, target), TRIALS)
    assert_mean([bool(referee.state.units[unit.id].foes) for referee in trials], chance)


@pytest.mark.rule("MO-34", "MO-25")
@pytest.mark.parametrize("aim", [(45, 20), (45, 26)], ids=["on a hill", "with a second roll"])
def test_a_mishap(aim):
    table = Table(box("rocks", 34, 14, 42, 32))
    unit, mishaps = table.arriving(Way.DEEP_STRIKE, size=3), []
    table.orange(*row(44, 32, 4))
    for referee in table.trials(orders.DeepStrike(unit.id, aim), TRIALS):
        battle, (prompt,) = referee.state, referee.prompts
        if isinstance(prompt, orders.Rescatter):
            found = deep_strike.comes_down(battle, battle.units[unit.id], aim, prompt.landing)
            referee.give(unit.seat, orders.Decline() if isinstance(found, dict) else orders.Agree())
        mishaps.append(battle.units[unit.id].where is not Where.TABLE)
    assert_mean(mishaps, deep_strike.mishap_chance(table.battle, unit, aim))
