"""Rulings for awkward moments: a failed roll, a held beach, a deserted VIP."""

import pytest

from tests.rules.rising_tide.table import ASSAULT, COVER, FAIL, PASS, WALK, Table, row, shoot, track
from wartable.core.guide import Draft
from wartable.rules.rising_tide import orders, planning, tasks
from wartable.rules.rising_tide.position import DEFENDER, Stage

SHORT_WALK = {"moves": {"failed": 3}}


@pytest.mark.rule("RT-12")
def test_a_bound_escort_may_not_leave_a_vip_who_has_no_other():
    table = Table(escorts="bound")
    table.put_vips((24, 24))
    escort = table.squad((26, 24))
    table.allows(table.move(escort, 3.1))  # 5.1" between centres, less 1.1" of bases
    table.refuses(table.move(escort, 3.2), "RT-12")
    table.allows(table.move(escort, 6, vips=(6, 0)))


@pytest.mark.rule("RT-12")
def test_a_bound_escort_may_go_once_another_unit_has_the_vip():
    table = Table(escorts="bound")
    table.put_vips((24, 24))
    escort = table.squad((26, 24))
    table.squad((24, 27))
    table.allows(table.move(escort, 6))


@pytest.mark.rule("RT-28")
def test_a_unit_that_fails_swims_its_full_two_inches():
    table = Table(numbers=SHORT_WALK)
    band = table.band((10, 30))
    table.give(orders.Activate(band.id), FAIL)
    table.allows(table.move(band, 2))
    table.refuses(table.move(band, 2.1), "RT-28")


@pytest.mark.rule("RT-28")
def test_after_a_failed_roll_one_button_goes_the_same_way():
    table = Table(numbers=SHORT_WALK)
    squad = table.squad((24, 24))
    table.give(table.move(squad, 6), FAIL)
    assert table.places(squad) == [(24, 24)]
    table.give(table.battle.guide(table.prompt, Draft()).buttons[-1].does)
    assert table.places(squad) == [(27, 24)]


@pytest.mark.rule("RT-10")
def test_an_enemy_on_the_landing_place_can_be_assaulted_from_the_boat():
    table = Table()
    band = table.passengers(table.craft("boat", (17.7, 30)), 3)
    guard = table.squad((20.75, 30))
    order = planning.plan_assault(table.battle, band, guard)
    assert order.pace is ASSAULT and len(order.tracks) == 3
    table.allows(order)


@pytest.mark.rule("RT-17")
def test_the_aircraft_leaves_when_the_last_vip_outside_is_killed():
    table = Table()
    table.put_vips((24, 24), aboard=2)
    table.do(shoot(table.band((24, 32)), table.vips), [6], [1])
    assert (table.result.winner, len(table.position.escaped)) == (DEFENDER, 2)


@pytest.mark.rule("RT-20")
def test_a_whole_boatload_can_go_over_the_side_just_short_of_the_shore():
    table = Table()
    band = table.passengers(table.craft("boat", (17.1, 30)), 6)
    table.do(planning.plan(table.battle, band, WALK, (26, 30)))
    assert len(table.places(band)) == 6


@pytest.mark.rule("RT-14")
def test_a_vip_whose_dash_would_end_among_friends_stops_just_short_of_them():
    table = Table()
    table.put_vips((51.2, 60))
    for y in range(-3, 4):
        table.squad(*row(55.2, round(60 + 1.25 * y, 2), 2, step=1.25))
    table.position.vips_have_run = False
    table.play_to(DEFENDER)
    assert table.places(table.vips)[0][0] > 53


@pytest.mark.rule("RT-33")
def test_attackers_among_the_vips_and_the_vips_can_both_be_shot_at():
    table = Table()
    table.put_vips((24, 24))
    near, far, squad = table.band((26, 24)), table.band((24, 32)), table.squad(*row(34, 24, 2))
    table.allows(shoot(squad, near))
    table.allows(shoot(far, table.vips))


@pytest.mark.rule("RT-31")
@pytest.mark.parametrize(("armour", "save"), [("none", 0), ("light", 5)])
def test_attackers_wear_what_the_tables_say(armour, save):
    table = Table(numbers={"forces": {"attacker_armour": armour}})
    table.new_turn([1, 1, 1, 1], [1], [12], [3], [5])
    (band,) = table.battle.fighters(1 - DEFENDER)
    assert table.battle.save(band) == save


@pytest.mark.rule("RT-33")
def test_a_unit_that_fails_in_close_combat_is_not_asked_to_walk():
    table = Table()
    band, squad = table.band((60, 28)), table.squad((62, 28))
    table.give(orders.Activate(band.id), FAIL)
    assert table.prompt == orders.ChooseUnit(squad.side)


@pytest.mark.rule("RT-31")
def test_nobody_picks_casualties_when_all_are_killed():
    table = Table()
    squad, band = table.squad(*row(50, 28, 2)), table.band(*row(60, 28, 2), quality="green")
    table.suppress(band, 1)
    table.give(shoot(squad, band, aim=True), PASS, [6, 6, 6, 6])
    assert not band.figures


@pytest.mark.rule("RT-28")
def test_taking_cover_on_the_spot_is_told():
    table = Table()
    squad = table.squad((24, 24))
    table.do(orders.Move(squad.id, COVER))
    assert [event.pieces for event in table.events("ducked")] == [(squad.id,)]


@pytest.mark.rule("RT-24")
def test_the_tide_counts_the_figures_that_it_catches_and_not_their_vehicles():
    table = Table()
    table.put_vips((50, 50))
    table.band(*row(24, 24, 2))
    table.craft("truck", (30, 30), side=DEFENDER)
    table.end_turn()
    assert table.events("tide")[0].facts["caught"] == 2


@pytest.mark.rule("RT-08")
def test_a_boat_is_said_to_sail_and_how_far_it_is_from_land():
    table = Table(Stage.BOATS)
    boat = table.craft("boat", (10, 30))
    table.passengers(boat, 2)
    table.give(orders.Steer(boat.id, track(boat.figures[0], (10, 30), 3, 0)), [6], [1])
    (sailed,) = table.events("sailed")
    prow = 13 + table.battle.base_of(boat).length / 2
    assert (sailed.clause, sailed.facts["gap"]) == ("RT-08", round(100 * (20 - prow)))


@pytest.mark.parametrize(("point", "moves"), [(None, False), ((50, 50), True)])
def test_a_defender_by_the_pad_stays_clear_of_it_unless_he_is_sent_somewhere(point, moves):
    table = Table()
    squad = table.squad((54, 56))
    assert isinstance(tasks.approach(table.battle, squad, point), orders.Move) == moves
