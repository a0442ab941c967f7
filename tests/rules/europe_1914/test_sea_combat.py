"""Battles at sea, and raids on convoys."""

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    Table,
)
from wartable.rules.europe_1914 import orders

SEA = "SZ 22"


def fleets(german, french):
    return Table().put(SEA, GERMANY, **german).put(SEA, FRANCE, **french)


def raid(t):
    return t.give(orders.Raid(t[SEA]))


@pytest.mark.rule("GW-46")
def test_warships_fire_at_their_values_until_the_attacker_stops_and_stays():
    fleet = {"submarine": 1, "cruiser": 1, "battleship": 1, "convoy": 1, "fighter": 1}
    t = fleets(fleet, fleet).moving(GERMANY).end().give(orders.Decline()).attack(SEA)
    for answer in (orders.Attack(t[SEA]), orders.Decline()):
        assert t.prompt == orders.Diving(GERMANY, t[SEA], 1)
        t.give(orders.Submerge(0)).give(orders.Submerge(0))
        assert t.prompt == orders.PressingOn(GERMANY, t[SEA])
        with t.refused("GW-46", f"about {SEA}"):
            t.attack("SZ 1")
        t.give(answer)
    assert t.rolls == [[(1, 2), (1, 3), (1, 4)]] * 4
    assert t.at(SEA) == {GERMANY: fleet, FRANCE: fleet}


@pytest.mark.rule("GW-46")
def test_fire_is_simultaneous_and_submarines_have_no_first_strike():
    t = fleets({"submarine": 1}, {"cruiser": 1}).moving(GERMANY).dice([2], [3]).attack(SEA)
    assert t.at(SEA) == {}


@pytest.mark.rule("GW-46")
def test_a_submerged_submarine_leaves_the_battle_but_not_the_zone():
    t = fleets({"cruiser": 2}, {"submarine": 2}).moving(GERMANY).attack(SEA)
    with t.refused("GW-46", "From 0 to 2"):
        t.give(orders.Submerge(3))
    t.dice([1, 1], [6]).give(orders.Submerge(1))
    assert t.at(SEA)[FRANCE] == {"submarine": 1} and t.prompt == orders.Fighting(GERMANY)


@pytest.mark.rule("GW-46")
def test_a_battleship_is_damaged_fights_on_unweakened_and_sinks_at_the_second_hit():
    t = fleets({"cruiser": 1}, {"battleship": 1}).moving(GERMANY).dice([3], [5]).attack(SEA)
    assert t.at(SEA)[FRANCE] == {"damaged_battleship": 1}
    assert t.dice([3], [4]).attack(SEA).at(SEA) == {}
    t = fleets({"cruiser": 2}, {"battleship": 1}).moving(GERMANY).dice([3, 3], [5]).attack(SEA)
    assert FRANCE not in t.at(SEA)


@pytest.mark.rule("GW-46")
@pytest.mark.parametrize(("zone", "mended"), [("SZ 15", True), ("SZ 8", False), ("SZ 7", False)])
def test_repair_is_free_at_the_powers_own_base(zone, mended):
    t = Table().put(zone, FRANCE, damaged_battleship=1).buying(BRITAIN)
    assert t.at(zone) == {FRANCE: {"damaged_battleship": 1}}
    assert ("battleship" in t.buying(FRANCE).at(zone)[FRANCE]) == mended
    assert t.treasury(FRANCE) == 24


@pytest.mark.rule("GW-16", "GW-18", "GW-46")
def test_in_battle_warships_are_lost_before_convoys_and_troops():
    t = fleets({"cruiser": 2}, {"cruiser": 2, "convoy": 2, "infantry": 2}).moving(GERMANY)
    t.dice([1, 6], [6, 6]).attack(SEA)
    assert t.at(SEA)[FRANCE] == {"cruiser": 1, "convoy": 2, "infantry": 2}
    t = fleets({"submarine": 2}, {"cruiser": 1, "submarine": 1, "convoy": 2, "infantry": 2})
    t.moving(GERMANY).attack(SEA).dice([1, 1], [1, 1]).give(orders.Submerge(0))
    assert t.at(SEA) == {FRANCE: {"convoy": 2, "infantry": 2}}


@pytest.mark.rule("GW-16", "GW-46")
def test_unescorted_troops_and_convoys_sink_without_a_roll_and_cannot_attack():
    t = fleets({"cruiser": 1}, {"infantry": 2, "convoy": 1}).moving(FRANCE).end()
    with t.refused("GW-46", "no battle to fight"):
        t.attack(SEA)
    assert t.moving(GERMANY).attack(SEA).at(SEA) == {GERMANY: {"cruiser": 1}} and not t.rolls
    t = fleets({"cruiser": 1, "infantry": 1}, {"cruiser": 1}).moving(GERMANY)
    assert GERMANY not in t.dice([6], [1]).attack(SEA).at(SEA)


def crossing(submarines=2, **ships):
    t = Table().put(SEA, GERMANY, submarine=submarines).put("SZ 13", FRANCE, **ships)
    return t.moving(FRANCE).sail("SZ 13", SEA, "SZ 23", **ships)


@pytest.mark.rule("GW-18")
def test_a_raid_on_passing_convoys_is_one_round_in_which_they_die_first():
    t = crossing(convoy=2, cruiser=1)
    assert t.prompt == orders.Raiding(GERMANY, t[SEA])
    raid(t.dice([2, 3], [3]))
    assert t.rolls == [[(2, 2)], [(1, 3)]]
    assert t.at(SEA) == {GERMANY: {"submarine": 1}}
    assert t.at("SZ 23") == {FRANCE: {"convoy": 1, "cruiser": 1}}
    assert t.prompt == orders.Moving(FRANCE)


@pytest.mark.rule("GW-18")
def test_hits_beyond_the_convoys_fall_on_warships_and_then_troops():
    t = raid(crossing(3, convoy=1, cruiser=1, infantry=2).dice([1, 1, 1], [6]))
    assert t.at("SZ 23") == {FRANCE: {"infantry": 1}}
    t = raid(crossing(convoy=1, battleship=1).dice([1, 1], [6]))
    assert t.at("SZ 23") == {FRANCE: {"damaged_battleship": 1}}


@pytest.mark.rule("GW-18")
def test_convoys_never_fire_and_the_submarines_may_let_them_pass():
    assert raid(crossing(convoy=3)).rolls == [[(2, 2)]]
    t = crossing(convoy=1).give(orders.Decline())
    assert t.at("SZ 23") == {FRANCE: {"convoy": 1}} and not t.rolls
    assert crossing(cruiser=1).prompt == orders.Moving(FRANCE)


@pytest.mark.rule("GW-18")
def test_a_group_is_raided_once_a_turn_whether_it_comes_or_lies_there():
    t = Table().put(SEA, GERMANY, submarine=1).put("SZ 13", FRANCE, convoy=1).moving(FRANCE)
    raid(t.sail("SZ 13", SEA, convoy=1)).end()
    assert t.prompt == orders.Fighting(FRANCE)
    assert raid(t.moving(FRANCE).end()).prompt == orders.Fighting(FRANCE)
    assert len(t.rolls) == 2


@pytest.mark.rule("GW-18")
def test_convoys_that_lay_in_the_zone_of_a_raid_are_not_raided_again():
    t = fleets({"submarine": 1}, {"convoy": 1}).put("SZ 13", FRANCE, convoy=1).moving(FRANCE)
    raid(t.sail("SZ 13", SEA, convoy=1))
    assert t.end().prompt == orders.Fighting(FRANCE)


@pytest.mark.rule("GW-18")
def test_in_its_own_turn_a_submarine_raids_in_place_of_a_battle():
    t = fleets({"submarine": 1, "cruiser": 1}, {"convoy": 2}).put(SEA, BRITAIN, battleship=1)
    t.put("SZ 13", GERMANY, cruiser=1).put("SZ 13", FRANCE, convoy=1).moving(GERMANY).end()
    with t.refused("GW-18", "needs submarines and enemy convoys"):
        t.give(orders.Raid(t["SZ 13"]))
    raid(t.dice([2], [4]))
    assert t.at(SEA) == {GERMANY: {"cruiser": 1}, FRANCE: {"convoy": 1}, BRITAIN: {"battleship": 1}}
    with t.refused("GW-46", "has had its fighting"):
        t.attack(SEA)


@pytest.mark.rule("GW-19")
def test_unrestricted_submarines_raid_at_4_until_germanys_next_turn():
    t = fleets({"submarine": 2}, {"convoy": 3}).moving(GERMANY).give(orders.Unrestricted())
    with t.refused("GW-19", "already declared"):
        t.give(orders.Unrestricted())
    raid(t.end().dice([4, 5]))
    assert t.at(SEA)[FRANCE] == {"convoy": 2}
    raid(t.moving(FRANCE).end())
    with t.refused("GW-19", "Only Germany"):
        t.give(orders.Unrestricted())
    raid(t.moving(GERMANY).end())
    assert t.rolls == [[(2, 4)], [(2, 4)], [(2, 2)]]


@pytest.mark.rule("GW-19")
def test_unrestricted_warfare_helps_neither_an_ally_nor_a_battle():
    t = fleets({"submarine": 1}, {"convoy": 1, "cruiser": 1}).put(SEA, AUSTRIA, submarine=1)
    t.moving(GERMANY).give(orders.Unrestricted()).attack(SEA).give(orders.Decline())
    raid(t.moving(AUSTRIA).end())
    assert t.rolls == [[(1, 2)], [(1, 3)]] * 2


@pytest.mark.rule("GW-18")
def test_a_voyage_past_two_packs_is_raided_by_one():
    t = Table().put(SEA, GERMANY, submarine=1).put("SZ 23", AUSTRIA, submarine=1)
    t.put("SZ 13", FRANCE, convoy=1).moving(FRANCE).sail("SZ 13", SEA, "SZ 23", convoy=1)
    assert raid(t).end().prompt == orders.Fighting(FRANCE)


@pytest.mark.rule("GW-18")
def test_a_move_that_is_taken_back_does_not_shield_convoys_that_lay_there():
    t = fleets({"submarine": 1}, {"convoy": 1}).put("SZ 13", FRANCE, convoy=1).moving(FRANCE)
    t.sail("SZ 13", SEA, convoy=1).give(orders.Decline()).take_back(1).end()
    assert t.prompt == orders.Raiding(GERMANY, t[SEA])
