"""Sight over contours and past terrain."""

import pytest

from tests.rules.rising_tide.table import Table, shoot

pytestmark = pytest.mark.rule("RT-30")


@pytest.mark.parametrize(
    ("one", "other", "blocker"),
    [
        ((30, 42), (42, 30), None),
        ((30, 43), (43, 30), "Contour 2"),
        ((38, 41), (41, 38), None),
        ((38, 46), (46, 38), "Contour 3"),
        ((34, 50), (47, 37), "Contour 3"),
        ((34, 50), (43, 41), None),
        ((60, 30), (60, 50), None),
        ((86, 92), (98, 92), "Knoll"),
        ((64, 92), (72, 92), "Hut"),
        ((64, 97), (72, 97), None),
        ((68, 82), (68, 98), "Hut"),
        ((68, 78), (68, 98), None),
        ((44, 92), (35.1, 92), None),
        ((44, 92), (34.9, 92), "Wood"),
        ((44, 92), (28, 92), "Wood"),
        ((48, 92), (56, 92), "Rocks"),
        ((52, 82), (52, 98), None),
    ],
)
def test_what_is_higher_than_both_ends_blocks_sight_both_ways(one, other, blocker):
    table = Table()
    squad, band = table.squad(one), table.band(other)
    for order in shoot(squad, band), shoot(band, squad):
        if blocker:
            assert blocker in table.refuses(order, "RT-30")
        else:
            table.allows(order)


def test_only_the_figures_that_see_the_target_fire_and_figures_block_nothing():
    table = Table()
    squad = table.squad((60, 97), (62, 97), (64.5, 94.5))
    assert table.pool(shoot(squad, table.band((74, 97)))) == {4: 4}


def test_the_flood_lifts_swimmers_above_drowned_ground():
    table = Table(flood=2)
    assert table.pool(shoot(table.squad((30, 43)), table.band((43, 30)))) == {5: 2}
