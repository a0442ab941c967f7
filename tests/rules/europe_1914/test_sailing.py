"""Ships and troops at sea: ranges, canals, mines, capacity and ports."""

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    OTTOMAN,
    Table,
)
from wartable.rules.europe_1914 import orders

SOUTH = ("SZ 13", "SZ 22", "SZ 23", "SZ 24", "SZ 25")


@pytest.mark.rule("GW-45", "GW-16")
@pytest.mark.parametrize(
    ("unit", "most"),
    [("cruiser", 3), ("battleship", 2), ("submarine", 2), ("infantry", 2), ("fighter", 2)],
)
def test_ranges_at_sea(unit, most):
    t = Table().put("SZ 13", BRITAIN, **{unit: 1}).moving(BRITAIN)
    with t.refused("GW-16" if unit in ("infantry", "fighter") else "GW-45", f"{most} zones, not"):
        t.sail(*SOUTH[: most + 2], **{unit: 1})
    assert t.sail(*SOUTH[: most + 1], **{unit: 1}).at(SOUTH[most]) == {BRITAIN: {unit: 1}}


@pytest.mark.rule("GW-45")
@pytest.mark.parametrize("guard", ["cruiser", "battleship", "damaged_battleship"])
def test_surface_warships_stop_all_but_submarines_and_need_not_be_fought(guard):
    t = Table().put("SZ 13", BRITAIN, cruiser=1, submarine=1).put("SZ 22", GERMANY, **{guard: 1})
    t.moving(BRITAIN)
    with t.refused("GW-45", "Enemy warships in SZ 22"):
        t.sail(*SOUTH[:3], cruiser=1, submarine=1)
    t.sail(*SOUTH[:3], submarine=1).sail(*SOUTH[:2], cruiser=1).finish()
    assert t.at("SZ 22") == {GERMANY: {guard: 1}, BRITAIN: {"cruiser": 1}} and not t.rolls


@pytest.mark.rule("GW-45")
def test_submarines_convoys_and_troops_stop_nobody():
    t = Table().put("SZ 13", BRITAIN, cruiser=1)
    t.put("SZ 22", GERMANY, submarine=1, convoy=1, infantry=1).moving(BRITAIN)
    assert t.sail(*SOUTH[:3], cruiser=1).at("SZ 23") == {BRITAIN: {"cruiser": 1}}


@pytest.mark.rule("GW-03")
def test_the_adriatic_is_open_unless_the_option_seals_it():
    t = Table().put("SZ 18", AUSTRIA, cruiser=1).moving(AUSTRIA)
    with t.refused("GW-45", "SZ 18 does not touch SZ 17.3"):
        t.sail("SZ 18", "SZ 17.3", cruiser=1)
    assert t.sail("SZ 18", "SZ 17.6", "SZ 17.3", cruiser=1).at("SZ 17.3")
    t = Table(adriatic="sealed").put("SZ 18", AUSTRIA, cruiser=1).moving(AUSTRIA)
    with t.refused("GW-03", "does not touch"):
        t.sail("SZ 18", "SZ 17.6", cruiser=1)


@pytest.mark.rule("GW-06")
@pytest.mark.parametrize("path", [("SZ 10", "SZ 11"), ("SZ 11", "SZ 10")])
@pytest.mark.parametrize(
    ("held", "passes"),
    [
        ((), False),
        (("Denmark",), False),
        (("Sweden",), False),
        (("Denmark", "Sweden"), True),
        (("Kiel",), True),
    ],
)
def test_the_baltic_needs_kiel_or_both_denmark_and_sweden(path, held, passes):
    t = Table().own(FRANCE, *held).put(path[0], BRITAIN, submarine=1).moving(BRITAIN)
    if passes:
        assert t.sail(*path, submarine=1).at(path[1]) == {BRITAIN: {"submarine": 1}}
    else:
        with t.refused("GW-06", "Kiel, or Denmark and Sweden"):
            t.sail(*path, submarine=1)


@pytest.mark.rule("GW-06")
def test_a_contested_kiel_shuts_the_canal():
    t = Table().put("Kiel", GERMANY, infantry=1).put("Kiel", BRITAIN, infantry=1)
    t.put("SZ 10", GERMANY, cruiser=1).moving(GERMANY)
    with t.refused("GW-06"):
        t.sail("SZ 10", "SZ 11", cruiser=1)


@pytest.mark.rule("GW-45")
def test_suez_needs_egypt_from_the_start_of_the_turn():
    t = Table().put("SZ 19", OTTOMAN, cruiser=1).put("Trans-Jordan", OTTOMAN, infantry=1)
    t.moving(OTTOMAN).march("Trans-Jordan", "Egypt", infantry=1)
    with t.refused("GW-45", "began the turn holding Egypt"):
        t.sail("SZ 19", "SZ 28", cruiser=1)
    assert t.moving(OTTOMAN).sail("SZ 19", "SZ 28", cruiser=1).at("SZ 28")


@pytest.mark.rule("GW-45", "GW-46")
def test_each_ship_rolls_in_each_mined_zone_that_it_enters_and_is_hit_on_a_1():
    t = Table().put("SZ 10", GERMANY, cruiser=3, battleship=1).moving(GERMANY)
    t.dice([1, 2, 2, 1], [2, 1, 2]).sail("SZ 10", "SZ 9", "SZ 8", cruiser=3, battleship=1)
    assert t.rolls == [[(3, 1), (1, 1)], [(2, 1), (1, 1)]]
    assert t.everything() == {"SZ 8": {GERMANY: {"cruiser": 1, "damaged_battleship": 1}}}


@pytest.mark.rule("GW-45")
def test_staying_leaving_and_a_friends_mines_cost_no_roll():
    t = Table().put("SZ 9", GERMANY, cruiser=2).put("SZ 19", GERMANY, cruiser=1).moving(GERMANY)
    t.sail("SZ 9", "SZ 10", cruiser=1).sail("SZ 19", "SZ 20", cruiser=1).finish()
    assert not t.rolls


@pytest.mark.rule("GW-45")
def test_mines_work_while_a_port_is_contested_and_then_serve_its_captor():
    def rolls(t, power):
        return len(
            t.put("SZ 5", power, cruiser=1).moving(power).sail("SZ 5", "SZ 10", cruiser=1).rolls
        )

    contested = Table().put("Kiel", GERMANY, infantry=1).put("Kiel", FRANCE, infantry=1)
    assert rolls(contested, FRANCE) == 1
    assert rolls(Table().own(FRANCE, "Kiel"), FRANCE) == 0
    assert rolls(Table().own(FRANCE, "Kiel"), GERMANY) == 1


@pytest.mark.rule("GW-16", "GW-45")
def test_troops_that_strike_mines_do_not_land():
    t = Table().put("London", BRITAIN, infantry=1).moving(BRITAIN)
    t.dice([1]).sail("London", "SZ 9", "SZ 10", "Kiel", infantry=1)
    assert (t.holder("Kiel"), t.at("Kiel"), t.at("SZ 10")) == (GERMANY, {}, {})


@pytest.mark.rule("GW-16")
def test_capacity_holds_in_each_zone_and_counts_those_who_landed_from_it():
    t = Table().put("London", BRITAIN, infantry=12).put("SZ 9", BRITAIN, artillery=1)
    t.put("SZ 9", FRANCE, infantry=2).moving(BRITAIN).sail("London", "SZ 9", "Picardy", infantry=2)
    with t.refused("GW-16", "can carry 4 units in SZ 9, and has room for 1, not 2"):
        t.sail("London", "SZ 9", infantry=2)
    t.sail("London", "SZ 9", infantry=1).sail("SZ 9", "Picardy", artillery=1)
    with t.refused("GW-16", "room for 0, not 1"):
        t.sail("London", "SZ 9", "Picardy", infantry=1)
    t.sail("London", "SZ 9", "SZ 8", "Picardy", infantry=4)
    assert t.at("Picardy") == {BRITAIN: {"infantry": 6, "artillery": 1}}


@pytest.mark.rule("GW-16")
def test_the_option_of_one_total_for_the_turn():
    t = Table(transport="nation").put("London", BRITAIN, infantry=9).moving(BRITAIN)
    t.sail("London", "SZ 9", "Picardy", infantry=3)
    with t.refused("GW-16", "4 units a turn, and has room for 1, not 2"):
        t.sail("London", "SZ 8", "Picardy", infantry=2)
    t.take_back(1).sail("London", "SZ 8", "Picardy", infantry=4)
    assert t.at("Picardy") == {BRITAIN: {"infantry": 4}}


@pytest.mark.rule("GW-16", "GW-45")
@pytest.mark.parametrize(
    ("path", "clause", "words"),
    [
        (("London", "SZ 9", "Picardy"), "GW-45", "cannot board in SZ 9"),
        (("London", "SZ 7"), "GW-16", "London has no coast on SZ 7"),
        (("London", "SZ 8", "Paris"), "GW-16", "Paris has no coast on SZ 8"),
        (("London", "SZ 8", "Brest", "SZ 15"), "GW-16", "land only at its ends"),
        (("London", "Wales"), "GW-16", "crosses sea zones"),
        (("London", "SZ 8", "SZ 9", "SZ 5"), "GW-45", "Enemy warships in SZ 9"),
        (("London", "SZ 8", "SZ 9", "Picardy"), "GW-47", "clear it first"),
    ],
)
def test_an_impossible_voyage_is_refused_with_its_cause(path, clause, words):
    t = Table().put("London", BRITAIN, infantry=1).put("SZ 9", GERMANY, cruiser=1).moving(BRITAIN)
    with t.refused(clause, words):
        t.sail(*path, infantry=1)


@pytest.mark.rule("GW-17")
def test_warships_enter_only_their_own_port_as_their_whole_move():
    t = Table().put("SZ 8", BRITAIN, cruiser=2, convoy=1).put("SZ 15", BRITAIN, cruiser=1)
    t.moving(BRITAIN)
    for path, unit, words in [
        (("SZ 8", "London"), "cruiser", "no naval base in London on SZ 8"),
        (("SZ 15", "Brest"), "cruiser", "no naval base in Brest"),
        (("SZ 8", "SZ 9", "London"), "cruiser", "whole move"),
        (("SZ 8", "Wales"), "convoy", "Only warships"),
    ]:
        with t.refused("GW-17", words):
            t.sail(*path, **{unit: 1})
    assert t.sail("SZ 8", "Wales", cruiser=1).at("Wales") == {BRITAIN: {"cruiser": 1}}


@pytest.mark.rule("GW-17")
def test_a_ship_in_port_leaves_only_for_the_bases_zone():
    t = Table().put("London", BRITAIN, cruiser=1).moving(BRITAIN)
    with t.refused("GW-17", "inland"):
        t.march("London", "Wales", cruiser=1)
    with t.refused("GW-17", "not on SZ 8"):
        t.sail("London", "SZ 8", cruiser=1)
    with t.refused("GW-17", "whole move"):
        t.sail("London", "SZ 9", "SZ 5", cruiser=1)
    assert t.sail("London", "SZ 9", cruiser=1).at("SZ 9") == {BRITAIN: {"cruiser": 1}}


@pytest.mark.rule("GW-17")
def test_a_ship_in_port_fights_holds_the_land_and_is_repaired():
    t = (
        Table()
        .put("Kiel", GERMANY, battleship=1)
        .own(FRANCE, "Ruhr")
        .put("Ruhr", FRANCE, infantry=1)
    )
    t.moving(FRANCE).march("Ruhr", "Kiel", infantry=1).dice([2], [4]).attack("Kiel")
    assert t.rolls == [[(1, 2)], [(1, 4)]]
    assert (t.holder("Kiel"), t.at("Kiel")) == (GERMANY, {GERMANY: {"damaged_battleship": 1}})
    assert t.buying(GERMANY).at("Kiel") == {GERMANY: {"battleship": 1}}
    assert t.prompt == orders.Buying(GERMANY)
