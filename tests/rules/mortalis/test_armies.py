"""The force chart and the points."""

import pytest

from tests.rules.mortalis.preparing import LEAST, army, raised
from tests.rules.mortalis.table import SEATS, Table
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Roster

pytestmark = pytest.mark.rule("MO-01")


def test_each_of_four_players_chooses_an_army_and_is_his_own_side():
    table = Table(fresh=True)
    for seat in SEATS[:3]:
        assert table.asked == (orders.ChooseForce, seat)
        table.give(army(*LEAST))
    assert table.asked == (orders.ChooseForce, 3)
    assert [table.battle.side_of(seat) for seat in SEATS] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("unit", "slot", "least", "most"),
    [
        ("chief", "HQ", 1, 2),
        ("squad", "Troops", 2, 6),
        ("scouts", "Elites", 0, 3),
        ("drop", "Fast Attack", 0, 3),
        ("flyer", "Heavy Support", 0, 3),
    ],
)
def test_each_slot_has_its_limits(unit, slot, least, most):
    table, others = Table(fresh=True), [each for each in LEAST if each != unit]
    for number in least, most:
        table.allows(army(*others, *[unit] * number))
    for number in {least - 1, most + 1} - {-1}:
        assert slot in table.refuses(army(*others, *[unit] * number), "MO-01")


def test_an_army_may_spend_its_points_and_not_one_more():
    table = Table(fresh=True)
    table.allows(army("chief", "squad", "squad", "giant"))
    assert "751" in table.refuses(army("chief", "squad", "riders", "giant"), "MO-01")
    Table(fresh=True, points=1000).allows(army("chief", "squad", "riders", "giant"))


def test_a_transport_takes_no_slot_and_cannot_be_bought_alone():
    table = Table(fresh=True)
    table.allows(army("chief", *["riders"] * 6))
    table.refuses(army(*LEAST, "truck"), "MO-01")


def test_units_are_those_of_one_known_army():
    table = Table(fresh=True)
    assert "stranger" in table.refuses(army(*LEAST, "stranger"), "MO-01")
    assert "ogre" in table.refuses(army(*LEAST, "ogre"), "MO-01")
    assert "nobody" in table.refuses(orders.TakeForce(Roster("nobody", LEAST)), "MO-01")


def test_the_first_hq_in_the_list_is_the_leader():
    assert raised(("squad", "chief", "chief", "squad")).position.armies[0].leader == 1
