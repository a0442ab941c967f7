"""Initiative, the roll to activate, the actions, and reaction fire."""

import pytest

from tests.rules.rising_tide.table import ASSAULT, COVER, FAIL, PASS, RUN, WALK, Table, row, shoot
from wartable.core.events import Track
from wartable.rules.rising_tide.orders import (
    Activate,
    ChooseUnit,
    Command,
    Done,
    Guard,
    Hold,
    Move,
    React,
    Reaction,
    Wait,
)
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, Stage

pytestmark = pytest.mark.rule("RT-28")


def facing_off(**squad):
    table = Table(numbers=squad.pop("numbers", None))
    return table, table.squad(*row(50, 28, 4), **squad), table.band(*row(72, 28, 3))


def passes_on(table, unit):
    """The least die that activates a unit."""
    suppressed = table.suppressed(unit)
    for die in range(1, 7):
        table.give(Hold(unit.id), [die])
        if table.events("passed"):
            return die
        table.again(unit)
        table.suppress(unit, suppressed)
    return None


@pytest.mark.parametrize(
    ("throws", "winner"),
    [([4, 3], DEFENDER), ([3, 4], ATTACKER), ([5, 5, 2, 2, 1, 2], ATTACKER)],
)
def test_the_higher_die_has_the_initiative_and_ties_are_rolled_again(throws, winner):
    table = Table(Stage.BOATS)
    table.band((60, 28))
    table.dice.waiting.extend((die,) for die in throws)
    assert table.prompt == ChooseUnit(winner)
    assert not table.dice.waiting


def test_play_passes_when_a_unit_fails_until_every_unit_has_tried_once():
    table, squad, band = facing_off()
    other = table.band((80, 24))
    left, right = table.gunners
    for unit, die, then in [
        (squad, PASS, DEFENDER),
        (left, FAIL, ATTACKER),
        (band, FAIL, DEFENDER),
        (right, PASS, ATTACKER),
    ]:
        table.give(Hold(unit.id), die)
        assert (table.prompt, table.position.flood) == (ChooseUnit(then), 0)
    table.refuses(Hold(band.id), "RT-28")
    table.give(Hold(other.id), FAIL)
    assert table.position.flood == 1


def test_only_the_side_in_play_activates_and_one_unit_at_a_time():
    table, squad, band = facing_off()
    table.give(Activate(squad.id), PASS)
    for order in Hold(band.id), Hold(table.gunners[0].id), Activate(squad.id), Hold(99):
        table.refuses(order, "RT-28")


@pytest.mark.parametrize(("quality", "needs"), [("green", 5), ("regular", 4), ("veteran", 3)])
def test_activation_by_quality(quality, needs):
    table, squad, _ = facing_off(quality=quality)
    assert passes_on(table, squad) == needs


def test_seeing_no_enemy_helps_by_one():
    table = Table()
    table.band((60, 85))
    assert passes_on(table, table.squad((60, 28), quality="regular")) == 3


@pytest.mark.rule("RT-31")
def test_each_suppressed_figure_hinders_by_one():
    table, squad, _ = facing_off()
    table.suppress(squad, 2)
    assert passes_on(table, squad) == 5


@pytest.mark.rule("RT-29")
@pytest.mark.parametrize(("x", "needs"), [(55.7, 3), (55.8, 4)])
def test_so_does_each_straggler(x, needs):
    table = Table()
    table.band((70, 28))
    assert passes_on(table, table.squad((50, 28), (51.5, 28), (x, 28))) == needs


def test_a_six_always_passes_and_a_one_always_fails():
    table = Table()
    table.band((90, 28))
    assert passes_on(table, table.squad(*row(50, 28, 3, step=6), quality="green")) == 6
    table = Table(numbers={"qualities": {"veteran": {"activation": 2}}})
    assert passes_on(table, table.squad((50, 28))) == 2


@pytest.mark.parametrize(("pace", "most"), [(WALK, 6), (RUN, 12), (COVER, 3), (ASSAULT, 8)])
def test_how_far_each_action_moves(pace, most):
    table = Table()
    squad = table.squad((50, 28))
    table.band((61, 28) if pace is ASSAULT else (80, 28))
    table.refuses(table.move(squad, most + 0.05, pace=pace), "RT-28")
    table.dice.rest = 1
    table.do(table.move(squad, most, pace=pace))
    assert table.places(squad) == [(50 + most, 28)]
    assert (table.prompt == Command(DEFENDER, squad.id)) == (pace is WALK)


def test_a_run_may_go_downhill_but_not_uphill_across_a_contour():
    table = Table()
    below, above = table.squad((50, 30)), table.squad((60, 42))
    table.refuses(table.move(below, 0, 6, pace=RUN), "RT-28")
    table.allows(table.move(below, 0, 5.9, pace=RUN))
    table.allows(table.move(below, 0, 6))
    table.allows(table.move(above, 0, -12, pace=RUN))


def test_a_unit_walks_and_then_fires_unaimed():
    table, squad, band = facing_off()
    table.do(table.move(squad, 6))
    for order in shoot(squad, band, aim=True), table.move(squad, 1), Guard(squad.id):
        table.refuses(order, "RT-28")
    assert table.pool(shoot(squad, band)) == {4: 8}
    assert table.prompt == ChooseUnit(DEFENDER)


def test_or_fires_unaimed_and_then_walks():
    table, squad, band = facing_off()
    table.pool(shoot(squad, band))
    for order in shoot(squad, band), table.move(squad, 1, pace=RUN):
        table.refuses(order, "RT-28")
    table.do(table.move(squad, 6))
    assert table.prompt == ChooseUnit(DEFENDER)


def test_aiming_helps_by_one_and_takes_the_whole_action():
    table, squad, band = facing_off()
    assert table.pool(shoot(squad, band, aim=True)) == {3: 8}
    assert table.prompt == ChooseUnit(DEFENDER)


def test_a_unit_that_fails_may_only_walk():
    table, squad, band = facing_off()
    table.give(shoot(squad, band), FAIL)
    assert table.prompt == Command(DEFENDER, squad.id)
    for order in shoot(squad, band), Guard(squad.id), table.move(squad, 1, pace=RUN):
        table.refuses(order, "RT-28")
    table.refuses(table.move(squad, 6.1), "RT-28")
    table.give(table.move(squad, 6))
    assert table.prompt == ChooseUnit(ATTACKER)


@pytest.mark.parametrize(
    ("failed", "pace", "step", "stands"),
    [(6, WALK, 6, True), (6, RUN, 3, False), (3, WALK, 3, True), (3, WALK, 3.1, False)],
)
def test_a_move_ordered_before_a_failed_roll_stands_if_it_needed_none(failed, pace, step, stands):
    table, squad, _ = facing_off(numbers={"moves": {"failed": failed}})
    table.give(table.move(squad, step, pace=pace), FAIL)
    assert table.places(squad)[0] == (50 + step * stands, 28)
    assert table.prompt == (ChooseUnit(ATTACKER) if stands else Command(DEFENDER, squad.id))


@pytest.mark.parametrize(("activates_again", "needs"), [(False, 5), (True, 4)])
def test_taking_cover_gives_a_grade_until_the_next_activation(activates_again, needs):
    table, squad, band = facing_off()
    table.do(table.move(band, 1, pace=COVER))
    if activates_again:
        table.again(band)
        table.do(Hold(band.id))
    assert table.pool(shoot(squad, band)) == {needs: 8}


def on_guard():
    """The hut hides the band, until it moves 6" to the south."""
    table = Table()
    guard, band = table.squad((60, 97)), table.band((73, 92), (74.5, 92))
    table.do(Guard(guard.id))
    return table, guard, band


def test_a_guard_has_one_unaimed_shot_at_an_enemy_that_comes_into_view():
    table, guard, band = on_guard()
    other = table.band((76, 92))
    table.do(table.move(band, 0, 6))
    assert table.prompt == Reaction(DEFENDER, guard.id, (band.id,))
    table.refuses(React(other.id), "RT-28")
    table.give(React(band.id), [3, 3])
    table.give(Hold(band.id))
    table.do(table.move(other, 0, 6))
    assert table.prompt == Command(ATTACKER, other.id)
    assert not table.suppressed(band)


def test_a_guard_that_holds_its_fire_stays_on_guard():
    table, guard, band = on_guard()
    other = table.band((76, 92))
    table.do(table.move(band, 0, 6))
    table.give(Wait())
    table.give(Hold(band.id))
    table.do(table.move(other, 0, 6))
    assert table.prompt == Reaction(DEFENDER, guard.id, (other.id,))


@pytest.mark.parametrize(
    "path",
    [((73, 99), (75, 99)), ((76, 92), (77, 92)), ((72, 94.5), (72, 97), (72, 94.5))],
    ids=["in view throughout", "hidden throughout", "hidden again at the end"],
)
def test_no_other_move_draws_a_reaction(path):
    table, _, _ = on_guard()
    band = table.band(path[0])
    table.do(Move(band.id, tracks=(Track(band.figures[0], path, 0),)))
    assert not isinstance(table.prompt, Reaction)


def test_being_on_guard_ends_with_the_next_activation():
    table, guard, band = on_guard()
    table.again(guard)
    table.do(Hold(guard.id))
    table.do(table.move(band, 0, 6))
    assert table.prompt == Command(ATTACKER, band.id)


def test_a_new_boat_draws_a_reaction():
    table = Table()
    guard = table.squad((60, 24))
    table.do(Guard(guard.id))
    table.new_turn([1] * 4, [1], [12], [3], [5])
    table.give(Done())
    assert table.prompt == Reaction(DEFENDER, guard.id, (table.battle.fighters(ATTACKER)[0].id,))


@pytest.mark.rule("RT-31")
def test_figures_suppressed_by_a_reaction_stay_so_until_the_end_of_their_next_activation():
    table, _, band = on_guard()
    table.do(table.move(band, 0, 6))
    table.give(React(band.id), [4, 4])
    assert table.position.active is None
    assert table.suppressed(band) == 2
    table.again(band)
    table.give(Hold(band.id), [5])
    assert table.events("failed")
    assert table.suppressed(band) == 0


def test_play_stays_with_a_side_that_fails_when_the_other_has_no_unit_left():
    table = Table()
    table.give(Hold(table.gunners[0].id), FAIL)
    assert (table.prompt, table.events("play_passes")) == (ChooseUnit(DEFENDER), [])


@pytest.mark.rule("RT-33")
def test_a_guard_in_close_combat_has_no_reaction():
    table, _, band = on_guard()
    table.band((58, 97))
    table.do(table.move(band, 0, 6))
    assert table.prompt == ChooseUnit(ATTACKER)
