"""Income, convoys that arrive, lost capitals and liberation."""

import pytest

from tests.rules.europe_1914.table import (
    ALLIES,
    AUSTRIA,
    BRITAIN,
    DOMINION,
    FRANCE,
    GERMANY,
    ITALY,
    OTTOMAN,
    RUSSIA,
    Table,
)
from wartable.rules.europe_1914 import orders


@pytest.mark.rule("GW-05", "GW-12", "GW-04")
def test_opening_incomes():
    t = Table()
    assert [t.collects(power) for power in range(6)] == [26, 25, 31, 18, 14, 16]
    assert t.collects(DOMINION, round=2) == 6
    assert t.at_war(ITALY, ALLIES).collects(ITALY) == 12


@pytest.mark.rule("GW-05", "GW-12")
@pytest.mark.parametrize(
    ("land", "pays", "pays_without_minors"),
    [
        ("Poland", 3, 3),
        ("Ireland", 1, 1),
        ("Holland", 2, 0),
        ("Arabia", 1, 0),
        ("Egypt", 0, 0),
        ("Ethiopia", 0, 0),
        ("Canada", 0, 0),
        ("India", 0, 0),
    ],
)
def test_what_a_conquest_pays(land, pays, pays_without_minors):
    assert Table().own(GERMANY, land).collects(GERMANY) == 31 + pays
    assert Table(income="majors").own(GERMANY, land).collects(GERMANY) == 31 + pays_without_minors


@pytest.mark.rule("GW-12", "GW-43", "GW-48")
def test_contested_land_pays_nobody_and_a_contested_capital_is_not_lost():
    t = Table().put("Moscow", GERMANY, infantry=1).put("Moscow", RUSSIA, infantry=1)
    assert (t.collects(GERMANY), t.collects(RUSSIA)) == (31, 25 - 6)


@pytest.mark.rule("GW-14")
def test_convoys_are_absorbed_only_at_their_owners_base():
    t = Table().put("SZ 7", FRANCE, convoy=5).moving(FRANCE)
    with t.refused("GW-45", "2 zones, not 3"):
        t.sail("SZ 7", "SZ 3", "SZ 8", "SZ 15", convoy=1)
    t.sail("SZ 7", "SZ 14", "SZ 16", convoy=3).sail("SZ 7", "SZ 8", convoy=1).finish()
    assert t.treasury(FRANCE) == 24 + 18 + 3 * 2
    assert t.everything() == {"SZ 7": {FRANCE: {"convoy": 1}}, "SZ 8": {FRANCE: {"convoy": 1}}}


def paris_falls():
    t = Table().own(GERMANY, "Picardy").put("Picardy", GERMANY, infantry=1)
    return t.moving(GERMANY).march("Picardy", "Paris", infantry=1)


@pytest.mark.rule("GW-48", "GW-14")
def test_a_captured_capital_yields_its_treasury_and_its_power_only_moves_and_fights():
    t = paris_falls()
    assert (t.treasury(GERMANY), t.treasury(FRANCE)) == (35 + 24, 0)
    t.put("Brest", FRANCE, infantry=1).put("SZ 15", FRANCE, convoy=1).fund(FRANCE, 3).buying(FRANCE)
    with t.refused("GW-48", "no capital"):
        t.buy(infantry=1)
    t.end().march("Brest", "Picardy", infantry=1).finish().give(orders.Decline())
    assert (t.holder("Picardy"), t.treasury(FRANCE)) == (FRANCE, 3)


@pytest.mark.rule("GW-13")
def test_a_moved_capital_collects_a_quarter_rounded_down_and_takes_purchases():
    t = paris_falls().own(FRANCE, "Belgium").put("SZ 15", FRANCE, convoy=1).play(FRANCE)
    assert t.prompt == orders.Exile(FRANCE)
    for land in ("Algeria", "Picardy", "London", "Belgium"):
        with t.refused("GW-13", "regional land that France controls"):
            t.give(orders.MoveCapital(t[land]))
    t.own(GERMANY, "Belgium").give(orders.MoveCapital(t["Bordeaux"]))
    assert t.treasury(FRANCE) == (18 - 6 - 2) // 4 + 2
    assert t.buying(FRANCE).buy(infantry=1).finish().at("Bordeaux") == {FRANCE: {"infantry": 1}}
    t.moving(GERMANY).march("Paris", "Bordeaux", infantry=1).dice([1], [6]).attack("Bordeaux")
    assert (t.treasury(FRANCE), t.treasury(GERMANY)) == (0, 35 + 24 + 1 + 2)
    assert t.play(FRANCE).prompt == orders.Exile(FRANCE)


@pytest.mark.rule("GW-13")
@pytest.mark.parametrize(
    ("power", "capital", "captor", "may"),
    [
        (AUSTRIA, "Vienna", RUSSIA, True),
        (GERMANY, "Berlin", RUSSIA, True),
        (BRITAIN, "London", GERMANY, True),
        (RUSSIA, "Moscow", GERMANY, False),
        (OTTOMAN, "Constantinople", RUSSIA, False),
        (ITALY, "Rome", GERMANY, False),
    ],
)
def test_who_may_move_a_capital(power, capital, captor, may):
    t = Table().at_war(ITALY, ALLIES).own(captor, capital)
    assert t.collects(power) == 0
    assert (t.prompt == orders.Exile(power)) == may


@pytest.mark.rule("GW-13")
def test_a_power_with_no_regional_land_left_is_not_asked_to_move_its_capital():
    t = Table().own(GERMANY, "London", "Wales", "Yorkshire", "Scotland", "Ireland")
    assert t.collects(BRITAIN) == 0
    assert not isinstance(t.prompt, orders.Exile)


@pytest.mark.rule("GW-48")
def test_a_powers_land_is_liberated_but_a_minor_goes_to_its_captor():
    t = Table().own(GERMANY, "Picardy", "Belgium").put("London", BRITAIN, infantry=2)
    t.moving(BRITAIN).sail("London", "SZ 9", "Picardy", infantry=1)
    t.sail("London", "SZ 9", "Belgium", infantry=1)
    assert (t.holder("Picardy"), t.holder("Belgium")) == (FRANCE, BRITAIN)


@pytest.mark.rule("GW-48", "GW-13")
def test_a_liberator_keeps_land_until_the_capital_is_freed():
    t = Table().own(GERMANY, "Picardy", "Paris").put("London", BRITAIN, infantry=1)
    t.play(FRANCE).give(orders.MoveCapital(t["Brest"]))
    t.moving(BRITAIN).sail("London", "SZ 9", "Picardy", infantry=1)
    assert t.holder("Picardy") == BRITAIN
    t.moving(BRITAIN).march("Picardy", "Paris", infantry=1)
    assert t.holder("Picardy") == t.holder("Paris") == FRANCE
    assert t.collects(FRANCE) == 18


@pytest.mark.rule("GW-48", "GW-13")
def test_the_treasury_of_a_moved_capital_goes_to_the_captor_and_the_land_to_its_owner():
    t = Table().own(RUSSIA, "Berlin").own(GERMANY, "Picardy").put("London", BRITAIN, infantry=1)
    t.play(GERMANY).give(orders.MoveCapital(t["Picardy"])).fund(GERMANY, 7)
    t.moving(BRITAIN).sail("London", "SZ 9", "Picardy", infantry=1)
    assert (t.holder("Picardy"), t.treasury(BRITAIN), t.treasury(FRANCE)) == (FRANCE, 37, 24)
