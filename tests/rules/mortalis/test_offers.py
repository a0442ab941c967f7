"""The units and targets that are offered to a player, and the phases that end by themselves."""

import pytest

from tests.rules.mortalis.table import BLUE, FLYER, MORTAR, RIFLE, TANK, Table, box
from wartable.rules.mortalis import charges, orders, sequence, shots
from wartable.rules.mortalis.position import Way

ROCKS = box("rocks", 35, 2, 37, 8, 3)


def able(table, prompt):
    return list(sequence.able(table.battle, prompt(BLUE)))


@pytest.mark.rule("MO-27", "MO-28")
@pytest.mark.parametrize(("guns", "offered"), [([], ""), ([RIFLE], "nf"), ([MORTAR], "nhfb")])
def test_targets_are_the_enemies_that_can_be_shot_at_with_the_nearest_first(guns, offered):
    table = Table(ROCKS)
    firer = table.blue((30, 5), guns=guns)
    table.blue((26, 5))
    far, near, hidden = table.orange((30, 30)), table.green((30, 12)), table.orange((42, 5))
    enemies = {"n": near, "h": hidden, "f": far, "b": table.purple((33, 40))}
    found = [shot.target for shot in shots.targets(table.battle, firer)]
    assert found == [enemies[letter] for letter in offered]
    firer.acted = True
    assert not list(shots.targets(table.battle, firer))


@pytest.mark.rule("MO-31")
def test_a_charge_is_offered_on_enemies_in_sight_and_reach():
    table = Table(ROCKS)
    unit, far, near = table.blue((30, 5)), table.orange((33, 17)), table.green((26, 8))
    table.orange((40, 5))
    table.orange((27, 19))
    table.purple((27, 13), like=FLYER)
    assert list(charges.targets(table.battle, unit)) == [near, far]
    unit.no_charge = "ran"
    assert not list(charges.targets(table.battle, unit))


@pytest.mark.rule("MO-11")
def test_each_phase_offers_the_units_that_can_act_in_it():
    table = Table()
    free, tank = table.blue((30, 5)), table.blue((40, 5), like=TANK)
    armed, unarmed = table.blue((33, 5), guns=[RIFLE]), table.blue((27, 5))
    armed.grounded = unarmed.grounded = 1
    flyer, dropping = table.arriving(like=FLYER), table.arriving(Way.DEEP_STRIKE)
    table.blue()
    table.blue((45, 15)).acted = True
    table.orange((33, 12))
    assert able(table, orders.Manoeuvre) == [free, tank, flyer, dropping]
    assert able(table, orders.Fire) == [free, tank, armed]
    assert able(table, orders.Assault) == [free]


@pytest.mark.rule("MO-11")
@pytest.mark.parametrize("prompt", [orders.Manoeuvre, orders.Fire, orders.Assault])
def test_a_phase_ends_by_itself_once_nobody_can_act(prompt):
    table = Table()
    unit = table.blue((30, 5))
    table.orange((30, 12))
    assert sequence.only_answer(table.battle, prompt(BLUE)) is None
    unit.acted = True
    assert sequence.only_answer(table.battle, prompt(BLUE)) == orders.Done()
