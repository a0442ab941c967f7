"""The VIPs: escorts, the dash, and fire at them."""

import pytest

from tests.rules.rising_tide.table import COVER, FAIL, RUN, Table, column, row, shoot
from wartable.rules.rising_tide import planning
from wartable.rules.rising_tide.orders import Departure, Hold, Move, Pace, Wait
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER


def escorted(vip=(50, 28), escort=(50, 30), **more):
    table = Table(**more)
    table.put_vips(vip)
    return table, table.squad(escort)


def dash(table):
    table.position.vips_have_run = False
    table.play_to(DEFENDER)


@pytest.mark.rule("RT-12")
@pytest.mark.parametrize(("pace", "most"), [(Pace.WALK, 6), (RUN, 6), (COVER, 3)])
def test_vips_move_at_their_escorts_rate_and_at_most_six_inches(pace, most):
    table, escort = escorted()
    table.refuses(table.move(escort, most, pace=pace, vips=(most + 0.1, 0)), "RT-12")
    table.do(table.move(escort, most, pace=pace, vips=(most, 0)))
    assert table.places(table.vips) == [(50 + most, 28)]


@pytest.mark.rule("RT-12")
def test_they_end_within_four_inches_of_it():
    table, escort = escorted()
    table.refuses(table.move(escort, 0, 1, vips=(0, -2.2)), "RT-12")
    table.allows(table.move(escort, 0, 1, vips=(0, -2.1)))


@pytest.mark.rule("RT-12")
def test_they_move_once_a_turn():
    table, escort = escorted()
    other = table.squad((56, 26))
    table.do(table.move(escort, 6, vips=(6, 0)))
    table.refuses(table.move(other, 1, vips=(1, 0)), "RT-12")
    table.new_turn([1] * 4, [1], [6], [1], [1])
    assert not table.battle.members(table.vips)[0].moved


@pytest.mark.rule("RT-12")
def test_they_go_along_when_the_escort_fails_its_roll():
    table, escort = escorted()
    table.give(table.move(escort, 6, vips=(6, 0)), FAIL)
    assert table.places(table.vips) == [(56, 28)]


@pytest.mark.rule("RT-12")
def test_only_the_defenders_troops_escort_and_vips_never_activate():
    table = Table()
    table.put_vips((50, 28))
    following = table.tracks(table.vips, 1, 0)
    table.refuses(Move(table.band((50, 32)).id, vips=following), "RT-12")
    table.refuses(Move(table.gun((50, 25)).id, vips=following), "RT-04")
    table.refuses(table.move(table.vips, 1), "RT-28")


@pytest.mark.rule("RT-12", "RT-20")
def test_flooded_vips_swim_with_their_escort():
    table, escort = escorted(flood=1)
    table.refuses(table.move(escort, 2, vips=(2.1, 0)), "RT-12")
    table.allows(table.move(escort, 2, vips=(2, 0)))


@pytest.mark.rule("RT-12")
def test_one_drag_brings_all_ten_along():
    table = Table()
    escort = table.squad(*column(24, 57.5, 3))
    before = table.places(table.vips)
    table.do(planning.plan(table.battle, escort, Pace.WALK, (34, 62), escorting=True))
    after = table.places(table.vips)
    assert all(new[0] > old[0] + 2 for old, new in zip(before, after, strict=True))


@pytest.mark.rule("RT-13")
def test_vips_stay_put_until_a_unit_comes_within_four_inches():
    table, squad = escorted(escort=(60, 28))
    table.refuses(table.move(squad, -4.8, vips=(1, 0)), "RT-13")
    table.do(table.move(squad, -4.9, vips=(1, 0)))
    assert table.places(table.vips) == [(51, 28)]


@pytest.mark.rule("RT-13")
def test_an_escort_may_leave_them_and_they_stay():
    table, escort = escorted()
    table.do(table.move(escort, 12, pace=RUN))
    table.end_turn()
    assert table.places(table.vips) == [(50, 28)]


@pytest.mark.rule("RT-14")
def test_within_eight_inches_they_dash_for_the_aircraft_without_an_escort():
    table = Table()
    table.put_vips((60, 49.2), (60, 70.9))
    dash(table)
    near, far = table.places(table.vips)
    assert near == pytest.approx((60, 55.2), abs=0.03)
    assert far == (60, 70.9)


@pytest.mark.rule("RT-14")
def test_they_dash_when_play_first_comes_to_the_defender_and_that_is_their_move():
    table = Table()
    table.put_vips((60, 49.2))
    band, squad = table.band((60, 28)), table.squad((63, 54))
    table.band((70, 28))
    table.position.vips_have_run = False
    table.play_to(ATTACKER)
    assert table.places(table.vips) == [(60, 49.2)]
    table.give(Hold(band.id), FAIL)
    assert table.places(table.vips)[0][1] > 55
    table.refuses(table.move(squad, 0, -1, vips=(0, -1)), "RT-12")


@pytest.mark.rule("RT-14")
def test_an_enemy_beside_the_way_does_not_stop_them_and_they_board_on_contact():
    table = Table()
    table.put_vips((60, 51.3), (21, 60))
    band = table.band((62, 52))
    dash(table)
    assert table.prompt == Departure(DEFENDER)
    table.give(Wait())
    assert table.battle.passengers(table.aircraft) == table.battle.members(table.vips)[:1]
    assert "away" in table.refuses(shoot(band, table.vips), "RT-31")


@pytest.mark.rule("RT-14")
@pytest.mark.parametrize(("step", "aboard"), [(1.2, 1), (1.1, 0)])
def test_an_escorted_vip_boards_on_contact(step, aboard):
    table, escort = escorted((60, 56), (63, 55))
    table.do(Move(escort.id, vips=table.tracks(table.vips, 0, step)))
    assert len(table.position.escaped) == aboard


@pytest.mark.rule("RT-31")
def test_hits_on_the_vips_fall_at_random_on_them_and_on_troops_within_four_inches():
    table = Table()
    table.put_vips((50, 28), (50, 26.5))
    first, second = table.vips.figures
    escort = table.squad((44.9, 28), (43.6, 28))
    band = table.band(*row(60, 28, 3))
    table.do(shoot(band, table.vips), [5, 5, 5], [2, 2, 3], [4])
    assert table.dice.rolls[2].groups[0].sides == 3
    assert table.vips.figures == [first]
    assert table.battle.figures[second].dead
    assert [figure.suppressed for figure in table.battle.members(escort)] == [True, False]
