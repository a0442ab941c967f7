"""Chains of colonies."""

import pytest

from tests.rules.europe_1914.table import (
    BRITAIN,
    FRANCE,
    GERMANY,
    Table,
)
from wartable.rules.europe_1914 import colonies, orders

pytestmark = pytest.mark.rule("GW-11")
SUDAN = "Anglo-Egyptian Sudan"


def budgets(t, power=BRITAIN):
    """Of the chains in Africa, by their first colony in the alphabet."""
    found = {min(map(t.war.name, c.colonies)): c.budget for c in colonies.chains(t.war, power)}
    return {name: budget for name, budget in found.items() if name != "Canada"}


def test_britain_begins_with_a_chain_of_7_and_nigeria():
    assert budgets(Table()) == {SUDAN: 7, "Nigeria": 1}


def test_a_chain_is_drawn_from_border_to_border_to_each_of_its_colonies():
    war = Table().war
    chain = max(colonies.chains(war, BRITAIN), key=lambda chain: len(chain.colonies))
    assert all(land in war.places[onto].lands for land, onto in chain.links)
    joined = {land for link in chain.links for land in link}
    assert joined > set(chain.colonies)
    assert len(chain.links) == len(joined) - 1


def test_across_the_sahara_nigeria_joins_the_chain():
    assert budgets(Table(chains="sahara")) == {SUDAN: 8}


def test_enemy_and_contested_colonies_cut_a_chain():
    assert budgets(Table().own(GERMANY, "Tunisia")) == {SUDAN: 6, "Gold Coast": 1, "Nigeria": 1}
    t = Table().put("Tunisia", FRANCE, infantry=1).put("Tunisia", GERMANY, infantry=1)
    assert budgets(t)[SUDAN] == 6
    t = Table().put("Rhodesia", BRITAIN, infantry=1).put("Rhodesia", GERMANY, infantry=1)
    assert budgets(t)[SUDAN] == 6


def test_a_conquered_colony_adds_its_value_and_links_others():
    assert budgets(Table().own(BRITAIN, "Togoland")) == {SUDAN: 9}


def test_a_chain_raises_free_units_up_to_its_value():
    t = Table().placing(BRITAIN).levy(("artillery", "Egypt"))
    with t.refused("GW-11", "takes 4 IPC; the chain has 3 of its 7 left"):
        t.levy(("artillery", "Gold Coast"))
    t.levy(("infantry", "Gold Coast"))
    assert t.at("Egypt") == {BRITAIN: {"artillery": 1}}
    assert t.at("Gold Coast") == {BRITAIN: {"infantry": 1}}
    assert t.treasury(BRITAIN) == 30


def test_a_territory_raises_no_more_units_than_its_value():
    t = Table().placing(BRITAIN)
    with t.refused("GW-11", "Rhodesia is worth 1, so it raises 1 unit"):
        t.levy(("infantry", "Rhodesia"), ("infantry", "Rhodesia"))
    t.levy(("convoy", "Egypt", "SZ 19")).levy(("infantry", "Egypt"))
    with t.refused("GW-11", "Egypt is worth 2, so it raises 2 units"):
        t.levy(("convoy", "Egypt", "SZ 28"))
    assert t.at("SZ 19") == {BRITAIN: {"convoy": 1}}


@pytest.mark.parametrize(
    ("levies", "words"),
    [
        ([("fighter", "Egypt")], "only infantry, artillery and convoys"),
        ([("infantry", "Algeria")], "land that Britain controls"),
        ([("infantry", "London")], "London is not in a chain"),
        ([("infantry", "London", None, "Egypt")], "London is not in a chain"),
        ([("infantry", "Nigeria", None, "Egypt")], "Nigeria is not in a chain"),
        ([("infantry", "Nigeria")], "1 of its 1 left"),
        ([("convoy", "Egypt", "SZ 9")], "zone beside Egypt"),
        ([("convoy", "Egypt")], "zone beside Egypt"),
        ([("infantry", "Egypt", "SZ 19")], "Only a convoy"),
        ([], "at least one"),
    ],
)
def test_what_a_chain_cannot_raise(levies, words):
    t = Table().placing(BRITAIN)
    with t.refused("GW-11", words):
        t.levy(*levies)


def test_an_unspent_budget_is_lost_and_a_spent_one_returns():
    t = Table().play(BRITAIN).placing(BRITAIN).levy(("artillery", "Egypt"))
    with t.refused("GW-11", "3 of its 7"):
        t.levy(("artillery", SUDAN))
    t.end().placing(BRITAIN).levy(("artillery", "Egypt"), ("infantry", "Egypt"))
    assert t.at("Egypt") == {BRITAIN: {"artillery": 2, "infantry": 1}}


def test_the_option_to_count_units():
    t = Table(colonial_output="units", colonial_placing="anywhere").placing(BRITAIN)
    t.levy(*[("artillery", "London", None, "Egypt")] * 6, ("artillery", "Egypt"))
    with t.refused("GW-11", "takes 1 unit; the chain has 0 of its 7"):
        t.levy(("infantry", "Egypt"))


def test_the_option_to_place_anywhere():
    t = Table(colonial_placing="anywhere").placing(BRITAIN)
    assert t.levy(("infantry", "Wales", None, "Egypt")).at("Wales") == {BRITAIN: {"infantry": 1}}


def test_a_power_with_no_capital_raises_nothing():
    t = Table().own(GERMANY, "London").placing(BRITAIN)
    with t.refused("GW-11", "not in a chain"):
        t.levy(("infantry", "Egypt"))


def test_the_standing_order_spends_the_whole_budget():
    t = Table().placing(BRITAIN)
    order = t.war.standing_answer(t.prompt, {"placing": "automatic"})
    assert sum({"infantry": 3, "artillery": 4}[levy.unit] for levy in order.levies) == 7 + 4
    t.give(order)
    assert t.war.standing_answer(t.prompt, {"placing": "automatic"}) == orders.EndPhase()
