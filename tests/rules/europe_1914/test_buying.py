"""Purchases, and where they appear."""

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    OTTOMAN,
    RUSSIA,
    Table,
)
from wartable.rules.europe_1914 import orders

PRICES = {"infantry": 3, "artillery": 4, "tank": 5, "fighter": 6}
PRICES |= {"battleship": 12, "cruiser": 8, "submarine": 4}


@pytest.mark.rule("GW-08")
@pytest.mark.parametrize(("unit", "price"), PRICES.items())
def test_prices_to_the_last_ipc(unit, price):
    t = Table().fund(FRANCE, 2 * price - 1).buying(FRANCE, round=4)
    with t.refused("GW-08", f"costs {2 * price} IPC, and France has {2 * price - 1}"):
        t.buy(**{unit: 2})
    assert t.fund(FRANCE, 2 * price).buy(**{unit: 2}).treasury(FRANCE) == 0


@pytest.mark.rule("GW-08", "GW-09")
@pytest.mark.parametrize(
    ("order", "clause", "words"),
    [
        (orders.Buy((("infantry", 0),)), "GW-08", "1 or more"),
        (orders.Buy((("infantry", -1),)), "GW-08", "1 or more"),
        (orders.Buy((("infantry", 9), ("infantry", 1))), "GW-08", "each purchase once"),
        (orders.Buy((("swiss_infantry", 1),)), "GW-08", "cannot be bought"),
        (orders.Buy(rail=-1), "GW-09", "sold back"),
        (orders.Buy(transport=-1), "GW-09", "sold back"),
    ],
)
def test_nonsense_is_not_for_sale(order, clause, words):
    t = Table().buying(GERMANY)
    with t.refused(clause, words):
        t.give(order)


@pytest.mark.rule("GW-49")
def test_tanks_are_on_sale_from_round_4():
    t = Table().buying(RUSSIA, round=3)
    with t.refused("GW-49", "from round 4"):
        t.buy(tank=1)
    assert t.buying(RUSSIA, round=4).buy(tank=1).finish().at("Moscow") == {RUSSIA: {"tank": 1}}


@pytest.mark.rule("GW-09")
@pytest.mark.parametrize(
    ("power", "more", "price"),
    [
        (OTTOMAN, {"rail": 1}, 6),
        (GERMANY, {"rail": 1}, 14),
        (GERMANY, {"transport": 1}, 8),
        (FRANCE, {"rail": 3}, 10 + 12 + 14),
        (AUSTRIA, {"rail": 1, "transport": 2}, 10 + 6 + 8),
    ],
)
def test_each_step_of_capacity_costs_6_and_twice_what_is_held(power, more, price):
    t = Table().fund(power, price - 1).buying(power)
    with t.refused("GW-09", f"costs {price} IPC"):
        t.buy(**more)
    assert t.fund(power, price).buy(**more).treasury(power) == 0


@pytest.mark.rule("GW-09")
def test_new_capacity_serves_from_the_next_turn():
    t = Table().put("Smyrna", OTTOMAN, infantry=3).buying(OTTOMAN).buy(rail=1, transport=1)
    with t.refused("GW-15", "has 0 left"):
        t.rail("Smyrna", "Ankara", infantry=1)
    with t.refused("GW-16", "room for 1, not 2"):
        t.sail("Smyrna", "SZ 19", infantry=2)
    t.finish().moving(OTTOMAN).rail("Smyrna", "Ankara", infantry=1)
    assert t.sail("Smyrna", "SZ 19", infantry=2).at("Smyrna") == {}


@pytest.mark.rule("GW-10")
def test_purchases_appear_after_combat_in_the_capital_even_if_it_is_contested():
    t = Table().put("Vienna", AUSTRIA, infantry=1).put("Vienna", RUSSIA, infantry=1)
    t.buying(AUSTRIA).buy(infantry=2, fighter=1, cruiser=1).until(orders.Fighting)
    assert t.at("Vienna")[AUSTRIA] == {"infantry": 1}
    assert t.end().at("Vienna")[AUSTRIA] == {"infantry": 3, "fighter": 1}
    assert t.at("SZ 18") == {AUSTRIA: {"cruiser": 1}}


@pytest.mark.rule("GW-10")
def test_ships_are_launched_at_original_bases_and_the_rest_away_from_the_enemy():
    t = Table().own(GERMANY, "Brest").put("SZ 10", BRITAIN, cruiser=1)
    t.buying(GERMANY).buy(submarine=3).until(orders.Placing)
    with t.refused("GW-10", "SZ 10 or SZ 11"):
        t.give(orders.Launch(t["SZ 15"], (("submarine", 1),)))
    with t.refused("GW-10", "3 submarines to place, not 4"):
        t.give(orders.Launch(t["SZ 10"], (("submarine", 4),)))
    with t.refused("GW-10", "at least one"):
        t.give(orders.Launch(t["SZ 10"]))
    with t.refused("GW-14", "0 convoys"):
        t.give(orders.Launch(t["SZ 10"], convoys=((AUSTRIA, 1),)))
    t.give(orders.Launch(t["SZ 10"], (("submarine", 1),))).end()
    assert t.at("SZ 10")[GERMANY] == {"submarine": 1}
    assert t.at("SZ 11") == {GERMANY: {"submarine": 2}}


@pytest.mark.rule("GW-10", "GW-14")
def test_no_ship_is_bought_without_a_base():
    t = Table().own(RUSSIA, "Trieste").buying(AUSTRIA)
    with t.refused("GW-10", "naval base"):
        t.buy(cruiser=1)
    with t.refused("GW-14", "naval base"):
        t.buy(convoys=((GERMANY, 1),))


@pytest.mark.rule("GW-10")
def test_ships_whose_base_is_lost_in_the_same_turn_are_refunded():
    t = Table().put("Trieste", AUSTRIA, infantry=1).put("Trieste", RUSSIA, infantry=1)
    t.buying(AUSTRIA).buy(cruiser=1).march("Trieste", "Vienna", infantry=1).until(orders.Placing)
    assert (t.treasury(AUSTRIA), t.at("SZ 18")) == (26, {})


@pytest.mark.rule("GW-14")
def test_convoys_are_bought_for_friends_up_to_12_ipc_each():
    t = Table().buying(AUSTRIA)
    with t.refused("GW-14", "cost 14 IPC, and the limit is 12"):
        t.buy(convoys=((GERMANY, 7),))
    for stranger in (AUSTRIA, FRANCE, ITALY, 99):
        with t.refused("GW-14", "same side"):
            t.buy(convoys=((stranger, 1),))
    with t.refused("GW-14", "not for oneself"):
        t.buy(convoy=1)
    t.buy(convoys=((GERMANY, 6), (OTTOMAN, 6))).until(orders.Placing)
    assert t.treasury(AUSTRIA) == 26 - 24
    assert t.at("SZ 18") == {GERMANY: {"convoy": 6}, OTTOMAN: {"convoy": 6}}


@pytest.mark.rule("GW-10")
def test_troops_whose_capital_is_lost_in_the_same_turn_are_refunded():
    t = Table().put("Vienna", AUSTRIA, infantry=1).put("Vienna", RUSSIA, infantry=1)
    t.buying(AUSTRIA).buy(infantry=2).march("Vienna", "Bohemia", infantry=1).until(orders.Placing)
    assert (t.treasury(AUSTRIA), t.at("Vienna")) == (6, {RUSSIA: {"infantry": 1}})
