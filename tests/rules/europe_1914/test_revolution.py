"""The Russian Revolution and the armistice."""

import pytest

from tests.rules.europe_1914.table import (
    ALLIES,
    AUSTRIA,
    FRANCE,
    GERMANY,
    RUSSIA,
    USA,
    Table,
)
from wartable.rules.europe_1914 import orders

pytestmark = pytest.mark.rule("GW-50")
THREE = ("Belarus", "Livonia", "Ukraine")


def pressed(**options):
    return Table(**options).own(GERMANY, *THREE, "Poland")


def share(t, land):
    return t.put(land, GERMANY, infantry=2).put(land, RUSSIA, infantry=1)


def revolts(t, round=4):
    return isinstance(t.play(RUSSIA, round).prompt, orders.Armistice)


def armistice(t):
    return t.play(RUSSIA, round=4).give(orders.Accept())


def test_it_comes_from_round_4_after_russias_turn_unless_switched_off():
    assert revolts(pressed())
    assert not revolts(pressed(), round=3)
    assert not revolts(pressed(revolution="off"))
    assert pressed().play(AUSTRIA, round=4).prompt == orders.Buying(RUSSIA)


def test_it_needs_three_neighbours_controlled_and_one_more_territory_reached():
    assert not revolts(Table().own(GERMANY, *THREE))
    assert revolts(Table().own(GERMANY, *THREE, "Karelia"))
    assert revolts(share(Table().own(GERMANY, *THREE), "Finland"))
    assert not revolts(share(Table().own(GERMANY, *THREE), "Moscow"))
    assert not revolts(share(pressed().own(GERMANY, "Finland"), "Ukraine"))


def test_moscow_must_be_russian_or_contested():
    assert not revolts(pressed().own(GERMANY, "Moscow"))
    assert revolts(share(pressed().own(GERMANY, "Moscow"), "Moscow"))


def test_refused_it_is_offered_again():
    t = pressed().play(RUSSIA, round=4).give(orders.Decline())
    assert (t.side(RUSSIA), t.usa) == (ALLIES, 0)
    assert revolts(t, round=5)


@pytest.mark.rule("GW-36", "GW-40", "GW-33")
def test_russia_leaves_the_war_and_the_tracks_shift():
    t = armistice(pressed())
    assert (t.side(RUSSIA), t.italy, t.usa) == (None, (5, -2), 4)
    assert t.play(AUSTRIA, round=5).prompt == orders.Buying(GERMANY)


def test_russia_goes_home_and_gives_up_other_land():
    t = pressed().own(RUSSIA, "Serbia", "Romania", "Galicia", "Prussia")
    for land in ("Serbia", "Romania", "Galicia", "Moscow"):
        t.put(land, RUSSIA, infantry=1)
    t.put("SZ 21", RUSSIA, cruiser=1).put("Romania", FRANCE, infantry=1)
    armistice(share(t, "Prussia"))
    assert [space for space, host in t.everything().items() if RUSSIA in host] == ["Moscow"]
    holders = [t.holder(land) for land in ("Serbia", "Romania", "Galicia", "Prussia")]
    assert holders == [None, FRANCE, AUSTRIA, GERMANY]


@pytest.mark.rule("GW-48", "GW-13")
def test_a_capital_that_russia_gives_up_is_freed():
    t = pressed().own(RUSSIA, "Vienna").own(GERMANY, "Galicia")
    t.play(AUSTRIA).give(orders.MoveCapital(t["Budapest"]))
    assert armistice(t).collects(AUSTRIA) == 26


def test_a_minor_that_is_neutral_again_mobilises_afresh():
    t = pressed().put("Trieste", AUSTRIA, infantry=1).moving(AUSTRIA)
    t.march("Trieste", "Serbia", infantry=1).dice([6], [1] * 5).attack("Serbia")
    armistice(t).put("Trieste", AUSTRIA, infantry=1).moving(AUSTRIA)
    t.march("Trieste", "Serbia", infantry=1).give(orders.Protect(FRANCE))
    assert t.at("Serbia")[FRANCE] == {"infantry": 5}


def test_the_central_powers_keep_their_conquests_and_garrison_shared_land():
    t = armistice(share(pressed(), "Sevastopol").put("Ukraine", GERMANY, infantry=1))
    assert t.collects(GERMANY) == 31 + 2 + 2 + 3 + 3 + 3  # With Bulgaria.
    t.moving(GERMANY)
    with t.refused("GW-50", "no army may enter Moscow"):
        t.march("Ukraine", "Moscow", infantry=1)
    with t.refused("GW-50", "One infantry must stay"):
        t.march("Sevastopol", "Ukraine", infantry=2)
    t.march("Ukraine", "Sevastopol", infantry=1).march("Sevastopol", "Ukraine", infantry=2).end()
    with t.refused("GW-44", "no battle"):
        t.attack("Sevastopol")


def test_shared_land_pays_nobody_even_if_a_central_power_had_held_it():
    t = armistice(share(pressed().own(GERMANY, "Sevastopol"), "Sevastopol"))
    assert t.collects(GERMANY) == 31 + 2 + 2 + 3 + 3 + 3


def test_other_allies_have_one_movement_phase_to_leave():
    t = armistice(pressed().put("Sevastopol", FRANCE, infantry=2)).moving(FRANCE)
    with t.refused("GW-50", "no army may enter Tatarstan"):
        t.march("Sevastopol", "Tatarstan", infantry=1)
    t.sail("Sevastopol", "SZ 21", infantry=1).end()
    assert (t.at("Sevastopol"), t.at("SZ 21")) == ({}, {FRANCE: {"infantry": 1}})


@pytest.mark.rule("GW-51")
def test_moscow_does_not_count_as_captured():
    t = armistice(share(pressed().own(GERMANY, "Moscow", "Paris"), "Moscow"))
    assert not t.play(USA).referee.result


@pytest.mark.parametrize("holder", [RUSSIA, GERMANY])
def test_shared_land_is_nobodys_and_is_shut_to_the_allies(holder):
    t = share(pressed().own(holder, "Sevastopol"), "Sevastopol").put("SZ 21", FRANCE, infantry=1)
    assert armistice(t).moving(FRANCE).holder("Sevastopol") is None
    with t.refused("GW-50", "no army may enter Sevastopol"):
        t.sail("SZ 21", "Sevastopol", infantry=1)


def test_an_allys_land_that_only_russians_defended_falls():
    assert armistice(share(pressed(), "Picardy")).holder("Picardy") == GERMANY
