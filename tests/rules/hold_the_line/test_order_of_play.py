"""The four steps, and the order of the first."""

import pytest

from tests.rules.hold_the_line.table import BLUE, ORANGE, PASS, Table, shoot
from wartable.rules.hold_the_line import orders
from wartable.rules.hold_the_line.position import Smoke
from wartable.space.table.bases import Base

pytestmark = pytest.mark.rule("HL-19")


def test_each_side_moves_shoots_and_assaults_in_turn():
    table = Table()
    for side in BLUE, ORANGE:
        for step in orders.Manoeuvre, orders.Fire, orders.Charge:
            assert (table.position.turn, table.prompts) == (1, (step(side),))
            table.end_step()
    assert (table.position.turn, table.prompts) == (2, (orders.Manoeuvre(BLUE),))


def test_an_order_of_another_step_is_refused():
    table = Table()
    rifles, enemy = table.blue("rifle", (20, 10)), table.orange("rifle", (20, 16))
    table.refuses(shoot(rifles, enemy), "HL-19", seat=BLUE)
    table.end_step()
    table.refuses(table.move(rifles, 1, 0), "HL-19", seat=BLUE)
    table.refuses(table.charge(rifles, 4), "HL-19", seat=BLUE)


def test_teammates_share_a_step_in_any_order_until_all_have_finished():
    table = Table(2)
    first, second = table.platoon(0, "rifle", (20, 10)), table.platoon(1, "rifle", (90, 10))
    table.give(table.move(second, 1, 0))
    table.give(table.move(first, 1, 0))
    table.give(orders.Done(), seat=1)
    assert table.prompts == (orders.Manoeuvre(0),)
    table.give(orders.Done())
    assert table.prompts == (orders.Fire(0), orders.Fire(1))


def test_the_order_of_the_starting_step():
    table = Table()
    table.blue("rifle", (5, 5))
    table.mark(table.orange("light_tank", (20, 30)), bogged=True)
    table.mark(table.orange("light_tank", (24, 30)), bailed=True)
    table.orange("rifle", (28, 30)).pinned = True
    table.orange("rifle")
    table.lose(ORANGE, 4)
    company = table.position.companies[ORANGE]
    company.ambush, company.air_dice = table.orange("rifle").id, 1
    table.position.smoke.append(Smoke(ORANGE, Base((5, 5), 2)))
    table.start(ORANGE, PASS)
    assert table.prompt == orders.SpringAmbush(ORANGE)
    table.give(orders.Decline())
    table.give(orders.Agree(), [1], [1], PASS, PASS, PASS)
    assert [event.cause for event in table.referee.transcript.events] == [
        *("turn", "fights_on", "no_flight", "reserves"),
        *("rallied", "remounted", "freed", "smoke_clears"),
    ]
