"""The log says what the dice needed."""

import pytest

from tests.rules.mortalis.table import BLUE, CANNON, RIFLE, TANK, Table, box, charge, row, shoot


def told(table, cause):
    return table.battle.narrate(table.events(cause)[-1])


@pytest.mark.parametrize(("fleeing", "needs"), [(False, "4+"), (True, "6+")])
def test_a_shot_gives_the_score_that_it_needed(fleeing, needs):
    table = Table()
    firer, target = table.blue((30, 5), guns=[RIFLE]), table.orange((30, 15))
    firer.falling_back = fleeing
    table.give(shoot(firer, target), [1])
    assert told(table, "fired")[1] == f"0 hits from 1 shot needing {needs}."


@pytest.mark.parametrize(("left", "needs"), [(1, "needed a double 1"), (2, "needed 7 or less")])
def test_a_remnant_is_told_why_it_cannot_regroup(left, needs):
    table = Table()
    unit = table.blue(*row(30, 20, 5))
    table.thin(unit, left)
    unit.falling_back = True
    table.start(BLUE, [4, 4], [1, 1])
    assert needs in told(table, "failed")[1]


def test_hits_of_both_kinds_on_armour_are_counted_apart():
    table = Table()
    firers = table.blue(*row(30, 25, 2), guns=[CANNON])
    table.give(shoot(firers, table.orange((30, 5), like=TANK)), [6, 6], [4, 5], [1])
    assert told(table, "struck")[0].endswith("takes 1 glancing hit and 1 penetrating hit")


def test_spare_wounds_on_a_destroyed_unit_do_not_read_as_saved():
    table = Table()
    firers = table.blue(*row(30, 5, 3), guns=[RIFLE])
    table.give(shoot(firers, table.orange((30, 15))), [6, 6, 6], [6, 6, 6])
    assert told(table, "killed")[1] == "3 wounds, enough to finish it."


@pytest.mark.parametrize(
    ("areas", "dice", "rolled"),
    [
        ((), [2, 1], "It rolled 3, and"),
        ((box("wood", 26, 8, 34, 10, 0),), [6, 2, 1], "It rolled 3 on the lowest two dice"),
    ],
)
def test_a_charge_through_difficult_terrain_says_which_dice_count(areas, dice, rolled):
    table = Table(*areas)
    table.give(charge(table.blue((30, 9)), table.orange((30, 15))), dice)
    assert told(table, "charge_failed")[1].startswith(rolled)
