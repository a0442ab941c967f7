"""The bot's judgement at sea."""

import pytest

from tests.bots.europe_1914.playing import army, moves, size, turn
from tests.rules.europe_1914.table import (
    ALLIES,
    BRITAIN,
    DOMINION,
    FRANCE,
    GERMANY,
    OTTOMAN,
    USA,
    Table,
)
from wartable.bots.europe_1914.reasons import reason
from wartable.rules.europe_1914 import orders

FRANCE_AND_BELGIUM = ("Picardy", "Belgium", "Brest", "Bordeaux", "Lorraine", "Paris", "Burgundy")


def western_front(**options):
    table = Table(**options).own(FRANCE, "Belgium").own(BRITAIN, "Canada", "Arabia")
    table.put("Belgium", FRANCE, infantry=20).put("Lorraine", FRANCE, infantry=20)
    for land in ("Ruhr", "Alsace", "Kiel", "Berlin"):
        table.put(land, GERMANY, infantry=12)
    return table


@pytest.mark.parametrize(("transport", "crossing"), [("zone", 8), ("nation", 4)])
def test_britain_fills_its_ships_for_france(transport, crossing):
    table = western_front(transport=transport).put("London", BRITAIN, infantry=12)
    moves(table, BRITAIN)
    assert size(table, BRITAIN, *FRANCE_AND_BELGIUM) == crossing


@pytest.mark.parametrize("submarines", [0, 2])
def test_the_americans_are_in_france_in_two_turns_and_wait_in_no_submarines_reach(submarines):
    table = western_front().at_war(USA, ALLIES).put("United States", USA, infantry=6)
    table.position.books[USA].transport = 6
    if submarines:
        table.put("SZ 7", GERMANY, submarine=submarines)
    moves(table, USA)
    assert not submarines or not any(USA in table.position.forces[z] for z in table.war.world.seas)
    moves(table, USA)
    assert size(table, USA, *FRANCE_AND_BELGIUM) == 6


def test_the_dominion_brings_its_army_to_the_ottoman_front():
    table = Table().own(BRITAIN, "Arabia").own(DOMINION, "India")
    table.put("Japan/Australia", DOMINION, infantry=3).put("Ankara", OTTOMAN, infantry=4)
    for _ in range(2):
        moves(table, DOMINION)
    assert size(table, DOMINION, "Mesopotamia", "Arabia") == 3


def test_a_fleet_attacks_a_weaker_one_but_not_its_equal_behind_mines():
    def ends(zone, **germans):
        table = Table().put("SZ 9", BRITAIN, battleship=1, cruiser=2).put(zone, GERMANY, **germans)
        table.own(BRITAIN, "Canada")
        return [end for _, start, end, _ in moves(table, BRITAIN) if start == "SZ 9"]

    assert ends("SZ 5", cruiser=1) == ["SZ 5"]
    assert ends("SZ 10", battleship=1, cruiser=2) == []


def test_convoys_sail_round_a_submarine_to_be_absorbed():
    table = Table().own(BRITAIN, "Canada", "Arabia").put("SZ 2", BRITAIN, convoy=3)
    table.put("SZ 3", GERMANY, submarine=2)
    table.fund(BRITAIN, 0)
    path = next(order.path for order in turn(table, BRITAIN) if getattr(order, "way", "") == "sea")
    assert path == (table["SZ 2"], table["SZ 7"], table["SZ 8"])
    assert "convoy" not in army(table, "SZ 8", BRITAIN)


def test_a_damaged_battleship_goes_home():
    table = Table().put("SZ 5", GERMANY, damaged_battleship=1)
    assert moves(table, GERMANY)[-1][2] in ("SZ 10", "SZ 11")


def test_a_hint_gives_the_exact_odds_at_sea():
    table = Table().put("SZ 22", GERMANY, submarine=1).put("SZ 22", FRANCE, cruiser=1, convoy=1)
    prompt, zone = table.moving(GERMANY).end().prompt, table["SZ 22"]
    assert "25% to clear it" in reason(table.war, prompt, orders.Attack(zone))
    assert "sink 0.7 IPC for 2.0 lost" in reason(table.war, prompt, orders.Raid(zone))
