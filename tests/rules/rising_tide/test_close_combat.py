"""Assaults, and the fights that follow."""

import pytest

from tests.rules.rising_tide.table import ASSAULT, FAIL, RUN, Table, column, row, scoring, shoot
from wartable.rules.rising_tide import spacing
from wartable.rules.rising_tide.orders import Guard, Hold, Move

pytestmark = pytest.mark.rule("RT-33")


def fight_on(unit):
    return Move(unit.id, ASSAULT)


def engaged(number=1, **squad):
    table = Table()
    return table, table.squad(*column(50, 26, number), **squad), table.band(*column(53, 26, number))


def test_only_an_assault_ends_within_two_inches_of_an_enemy_and_it_must():
    table = Table()
    squad = table.squad((50, 28))
    table.band((58, 28))
    table.allows(table.move(squad, 4.7))
    table.refuses(table.move(squad, 4.8), "RT-33")
    table.refuses(table.move(squad, 4.8, pace=RUN), "RT-33")
    table.refuses(table.move(squad, 4.7, pace=ASSAULT), "RT-33")
    table.allows(table.move(squad, 4.8, pace=ASSAULT))


def test_each_engaged_figure_rolls_against_expertise_and_all_strike_at_once():
    table, squad, band = engaged(2)
    table.do(fight_on(squad), [4, 4], scoring(1, 2, needs=5), [4])
    assert (len(squad.figures), len(band.figures)) == (1, 0)


def test_a_miss_and_a_save():
    table, squad, band = engaged()
    table.do(fight_on(squad), [3], [5], [5])
    assert (len(squad.figures), len(band.figures)) == (1, 1)


def test_only_figures_within_two_inches_strike_or_fall():
    table = Table()
    squad = table.squad((50, 27.5), (50, 28.7), (48.7, 28))
    band = table.band((52, 28), (53.3, 28))
    rear = band.figures[1]
    table.do(fight_on(squad), [6, 6], [1])
    assert band.figures == [rear]


@pytest.mark.parametrize(
    ("weapon", "needs"), [("club", 4), ("pistol", 4), ("shotgun", 4), ("rifle", 5)]
)
def test_handy_weapons_help_by_one(weapon, needs):
    table = Table()
    table.squad((50, 28))
    assert table.pool(fight_on(table.band((52, 28), arms=weapon))) == {needs: 1}


def test_power_armour_rolls_two_dice():
    table, squad, _ = engaged(2, armour="powered")
    assert table.pool(fight_on(squad)) == {4: 4}


def test_cover_and_suppression_play_no_part():
    table = Table()
    squad, band = table.squad((49, 92)), table.band((51, 92), (51, 93.5))
    table.suppress(band, 1)
    table.do(fight_on(squad), [4], [1, 1])
    assert len(band.figures) == 1


def test_the_engaged_cannot_shoot_be_shot_at_or_walk_away():
    table, squad, band = engaged()
    free_squad, free_band = table.squad((40, 28)), table.band((64, 28))
    for order in (
        shoot(squad, free_band),
        shoot(free_squad, band),
        shoot(free_band, squad),
        table.move(squad, -6),
        table.move(squad, -6, pace=ASSAULT),
        Guard(squad.id),
    ):
        table.refuses(order, "RT-33")


def test_nor_break_off_to_assault_somebody_else():
    table, squad, _ = engaged()
    table.band((42, 26))
    table.refuses(table.move(squad, -6, pace=ASSAULT), "RT-33")
    table.allows(table.move(squad, 1, pace=ASSAULT))


def test_a_fight_goes_on_at_the_end_of_a_turn_in_which_it_was_not_fought():
    table, squad, band = engaged()
    table.give(Hold(squad.id), FAIL)
    table.end_turn([4], [1])
    assert not band.figures


def test_but_not_twice():
    table, squad, _ = engaged()
    table.do(fight_on(squad), [1], [1])
    table.end_turn()
    table.new_turn([1] * 4, [1], [6], [1], [1])
    assert not squad.fought


def test_vips_do_not_strike_and_hold_nobody():
    table = Table()
    table.put_vips(*row(50, 28, 2))
    band = table.band((54, 28))
    table.allows(table.move(band, 6))
    table.do(fight_on(band), [5])
    assert table.places(table.vips) == [(50, 28)]


def test_a_soldier_in_reach_is_struck_before_a_nearer_vip():
    table = Table()
    table.put_vips((52.5, 28))
    band, squad = table.band((54, 28)), table.squad((57, 28))
    table.do(fight_on(band), [5], [1], [1])
    assert (len(table.vips.figures), squad.figures) == (1, [])


def test_passengers_are_never_engaged():
    table = Table()
    band = table.passengers(table.craft("truck", (54, 28)), 2)
    squad = table.squad((50, 28))
    table.refuses(table.move(squad, 1, pace=ASSAULT), "RT-33")
    table.allows(table.move(squad, 1))
    table.allows(shoot(squad, band))


def test_a_craft_and_its_passengers_beside_an_enemy_are_not_engaged():
    table = Table()
    boat = table.craft("boat", (17.6, 30))
    band, near = table.passengers(boat, 2), table.squad((21, 30), arms="saw")
    far = table.squad((30, 34), arms="saw")
    for one, other in (near, boat), (near, band), (far, boat), (far, band), (band, near):
        table.allows(shoot(one, other))


def test_the_aircraft_holds_nobody_in_close_combat():
    table = Table()
    table.kill(*table.gunners)
    band, squad = table.band((60, 64)), table.squad((60, 70))
    table.allows(shoot(band, squad))
    table.allows(shoot(squad, band))
    assert not spacing.foes(table.battle, table.aircraft)
