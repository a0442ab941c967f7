"""Queued orders and standing orders."""

import pytest

from tests.rules.rising_tide.table import FAIL, PASS, SOUTH, Table, row, shoot
from wartable.rules.rising_tide import tasks
from wartable.rules.rising_tide.orders import (
    ChooseUnit,
    Done,
    Guard,
    Hold,
    Lose,
    Queue,
    React,
    Reaction,
    Wait,
)
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, Activation, Aim, Stage, Task

pytestmark = pytest.mark.rule("RT-28")


def queue(aim, *units, **details):
    return Queue(tuple(unit.id for unit in units), Task(aim, **details))


def clubmen(table, *xs):
    return [table.band((x, 28), arms="club") for x in xs]


def rolled(table):
    events = table.referee.transcript.events
    return [event.pieces[0] for event in events if event.cause in ("passed", "failed")]


def test_queued_units_roll_and_act_in_the_order_given():
    table = Table()
    one, other, idle = clubmen(table, 50, 70, 90)
    table.give(queue(Aim.GO, other, one, point=(60, 28)), PASS, PASS)
    assert rolled(table) == [other.id, one.id]
    assert table.places(one)[0] == pytest.approx((56, 28), abs=0.05)
    assert table.places(other)[0] == pytest.approx((64, 28), abs=0.05)
    assert (table.prompt, idle.tried, table.position.queue) == (ChooseUnit(ATTACKER), False, [])


def test_the_queue_outlasts_a_change_of_play():
    table = Table()
    one, other = clubmen(table, 60, 70)
    table.give(queue(Aim.ADVANCE, one, other), FAIL)
    assert table.places(one)[0] == pytest.approx((60, 34), abs=0.05)
    assert (table.prompt, table.places(other)) == (ChooseUnit(DEFENDER), [(70, 28)])
    table.give(Hold(table.gunners[0].id), FAIL, PASS)
    assert table.places(other)[0][1] > 33


@pytest.mark.parametrize("target_dies", [False, True])
def test_a_unit_is_asked_again_only_if_its_order_has_become_illegal(target_dies):
    table = Table()
    squad, one, other = table.squad((60, 28)), table.band((70, 28)), table.band((70, 32))
    table.give(queue(Aim.FIRE, one, other, target=squad.id), FAIL)
    if target_dies:
        table.kill(squad)
    table.give(Hold(table.gunners[0].id), FAIL, *([] if target_dies else [PASS, [4], [1]]))
    assert (other.tried, other.task) == (not target_dies, None)
    assert len(table.events("task_void")) == target_dies
    if target_dies:
        assert table.prompt == ChooseUnit(ATTACKER)
    else:
        assert table.suppressed(squad) == 1


@pytest.mark.parametrize("task", [Task(Aim.ADVANCE), Task(Aim.GO, point=(60, 40))])
def test_a_queued_unit_that_fails_goes_on_as_far_as_it_may(task):
    table = Table(numbers={"moves": {"failed": 3}})
    (band,) = clubmen(table, 60)
    table.give(Queue((band.id,), task), FAIL)
    assert table.places(band)[0] == pytest.approx((60, 31), abs=0.05)


@pytest.mark.parametrize("aim", [Aim.FIRE, Aim.GUARD])
def test_a_unit_queued_to_fire_or_guard_stays_put_if_it_fails(aim):
    table = Table()
    band, _ = table.band((60, 28)), table.squad((70, 28))
    table.give(queue(aim, band), FAIL)
    assert (table.places(band), band.on_guard, band.task) == ([(60, 28)], False, None)
    assert table.prompt == ChooseUnit(DEFENDER)


@pytest.mark.rule("RT-33")
def test_a_queued_unit_that_has_failed_in_close_combat_has_an_order_to_hold():
    table = Table()
    band, _ = table.band((60, 28)), table.squad((62, 28))
    table.position.active = Activation(band.id, passed=False)
    assert tasks.order_for(table.battle, band, Task(Aim.ADVANCE)) == Hold(band.id)


@pytest.mark.rule("RT-33")
@pytest.mark.parametrize(
    ("task", "throws", "fights"),
    [
        (Task(Aim.ADVANCE), [PASS, [1], [1]], True),
        (Task(Aim.GO, point=(40, 28)), [PASS, [1], [1]], True),
        (Task(Aim.ADVANCE), [FAIL], False),
        (Task(Aim.FIRE), [PASS], False),
    ],
)
def test_a_queued_unit_in_close_combat_fights_on_or_holds(task, throws, fights):
    table = Table()
    band, _ = table.band((60, 28)), table.squad((62, 28))
    table.give(Queue((band.id,), task), *throws)
    assert (bool(table.events("struck")), band.task, table.position.active) == (fights, None, None)
    assert not table.events("task_void")


def test_an_advance_ends_with_a_shot():
    table = Table()
    band = table.band((60, 22), arms="pistol")
    table.squad((68, 28))
    table.give(queue(Aim.ADVANCE, band), PASS, [1])
    assert table.events("fired")


def test_passengers_advance_off_a_beached_boat_but_not_into_the_sea():
    table = Table()
    beached = table.passengers(table.craft("boat", (60, 17.6), SOUTH), 6, arms="club")
    afloat = table.passengers(table.craft("boat", (80, 15), SOUTH), 2, arms="club")
    table.give(queue(Aim.ADVANCE, beached, afloat), PASS, PASS)
    assert (len(table.places(beached)), table.places(afloat)) == (6, [])
    assert table.battle.problems() == []


def test_an_advance_assaults_a_door_gunner_in_reach():
    table = Table()
    band = table.band((50, 60), arms="club")
    table.give(queue(Aim.ADVANCE, band), PASS, [4], [1], [1])
    assert not table.gunners[0].figures


@pytest.mark.rule("RT-16")
def test_an_advance_seizes_the_unguarded_aircraft():
    table = Table()
    table.kill(*table.gunners)
    table.give(queue(Aim.ADVANCE, table.band((49, 60))), PASS)
    assert table.result.clause == "RT-16"


def test_an_advancing_escort_brings_the_vips():
    table = Table()
    table.put_vips((60, 28))
    table.give(queue(Aim.ADVANCE, table.squad((62, 28))), PASS)
    assert table.places(table.vips)[0][1] > 32


def test_fire_at_will_goes_on_guard_without_a_target():
    table = Table()
    one, other = table.squad((60, 28)), table.squad((70, 28))
    table.give(queue(Aim.FIRE, one), PASS)
    table.give(queue(Aim.GUARD, other), PASS)
    assert one.on_guard
    assert other.on_guard


def test_done_has_the_remaining_units_hold():
    table = Table()
    units = clubmen(table, 50, 60)
    table.play_to(ATTACKER)
    table.give(Done(), PASS, PASS)
    assert [table.places(unit) for unit in units] == [[(50, 28)], [(60, 28)]]
    assert table.prompt == ChooseUnit(DEFENDER)


def test_a_queued_order_must_make_sense():
    table = Table()
    squad, (band, tried) = table.squad((40, 28)), clubmen(table, 50, 60)
    table.do(Hold(tried.id))
    for order in (
        queue(Aim.HOLD, band, band),
        queue(Aim.HOLD, band, squad),
        queue(Aim.HOLD, band, tried),
        queue(Aim.GO, band),
        queue(Aim.ADVANCE, band, point=(1, 1)),
        queue(Aim.FIRE, band, target=tried.id),
        queue(Aim.GUARD, band, target=squad.id),
    ):
        table.refuses(order, "RT-28")


def standing(table, **settings):
    return table.battle.standing_answer(table.prompt, settings)


@pytest.mark.rule("RT-31")
def test_a_standing_order_gives_up_the_worst_armed():
    table = Table()
    band = table.band(*row(60, 28, 3), arms="rifle club pistol", quality="green")
    _, club, pistol = band.figures
    table.give(shoot(table.squad((50, 28)), band), PASS, [4, 4])
    assert standing(table) is None
    assert standing(table, losses="cheapest first") == Lose((club,), (pistol,))


def test_a_standing_order_answers_reactions():
    table = Table()
    guard, band = table.squad((60, 97)), table.band((73, 92))
    table.do(Guard(guard.id))
    table.do(table.move(band, 0, 6))
    answers = [standing(table, reactions=setting) for setting in ("ask", "always", "never")]
    assert answers == [None, React(band.id), Wait()]


def test_a_standing_order_lets_the_boats_steer_themselves():
    table = Table(Stage.BOATS)
    table.passengers(table.craft("raft", (60, 10)), 1)
    assert (standing(table), standing(table, boats="automatic")) == (None, Done())


def test_always_firing_spends_no_guard_on_an_empty_boat():
    table = Table()
    gun, boat = table.gun((24, 30), facing=180), table.craft("boat", (10, 30))
    prompt, always = Reaction(gun.side, gun.id, (boat.id,)), {"reactions": "always"}
    assert table.battle.standing_answer(prompt, always) == Wait()
    table.passengers(boat, 2)
    assert table.battle.standing_answer(prompt, always) == React(boat.id)
