"""The opening position, the order of play, and the rulebook."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    DOMINION,
    FRANCE,
    GERMANY,
    OTTOMAN,
    PHASES,
    RUSSIA,
    USA,
    Table,
)
from wartable.content.rulebook import Paragraph, rulebook_of
from wartable.content.scenarios import find_scenario
from wartable.rules.europe_1914 import orders

PUBLISHED = tomllib.loads(Path(__file__).with_name("published_setup.toml").read_text("utf-8"))
SEATS = ["Austria-Hungary", "Russia", "Germany", "France", "Britain", "Ottoman"]
SEATS += ["Dominion", "Italy", "USA"]
HOUSE_CHANGES = {
    ("German East Africa", "artillery"): 1,
    ("Union of South Africa", "artillery"): -1,
    ("Picardy", "infantry"): -2,
    ("Burgundy", "infantry"): -2,
    ("Rome", "infantry"): -3,
    ("Berlin", "infantry"): -3,
    ("Kiel", "artillery"): -1,
}


@pytest.mark.rule("GW-01", "GW-02", "GW-03", "GW-04")
def test_the_units_are_the_published_ones_with_the_house_changes():
    due = {}
    for power, forces in PUBLISHED.items():
        for space, army in forces.items():
            kinds = ({*army} | {"artillery"}) - {"transport"}
            changed = {k: army.get(k, 0) + HOUSE_CHANGES.get((space, k), 0) for k in kinds}
            due[space] = {SEATS.index(power): {k: n for k, n in changed.items() if n}}
    for space in ("Canada", "SZ 2", "India", "SZ 29", "SZ 1"):
        del due[space]
    due["SZ 17.3"], due["United States"] = due.pop("SZ 17"), {USA: {"infantry": 3}}
    assert Table(deployed=True).everything() == due


@pytest.mark.rule("GW-02")
def test_the_usa_may_keep_its_guns_and_a_fleet_that_fights_nobody():
    t = Table(deployed=True, us_forces="published")
    assert t.at("United States") == {USA: {"infantry": 3, "artillery": 2}}
    assert t.at("SZ 1") == {USA: {"battleship": 1, "cruiser": 1}}
    t.put("SZ 2", GERMANY, cruiser=1).moving(GERMANY).sail("SZ 2", "SZ 1", "SZ 13", cruiser=1)
    assert t.at("SZ 13") == {GERMANY: {"cruiser": 1}} and not t.rolls


@pytest.mark.rule("GW-01", "GW-09", "GW-32", "GW-38")
def test_the_books_and_tracks():
    t = Table()
    books = t.position.books
    assert [each.treasury for each in books] == [26, 25, 35, 24, 30, 16, 0, 0, 0]
    assert [each.rail for each in books] == [2, 2, 4, 2, 4, 0, 0, 1, 1]
    assert [each.credits for each in books] == [2, 2, 4, 2, 4, 0, 0, 1, 1]
    assert [each.transport for each in books] == [0, 0, 1, 2, 4, 1, 3, 2, 1]
    assert (t.italy, t.usa) == ((2, -2), 0)


@pytest.mark.rule("GW-07", "GW-04")
def test_the_order_of_play_and_of_the_phases():
    t, asked = Table().buying(AUSTRIA), []
    assert [seat.name for seat in t.war.setup.seats] == SEATS
    while t.position.round < 3:
        asked.append(t.prompt)
        t.end()
    first = [AUSTRIA, RUSSIA, GERMANY, FRANCE, BRITAIN, OTTOMAN]
    turns = [*first, USA, *first, DOMINION, USA]
    assert asked == [phase(power) for power in turns for phase in PHASES]


@pytest.mark.rule("GW-07")
def test_an_order_out_of_its_phase_is_refused():
    t = Table().put("Berlin", GERMANY, infantry=1).buying(GERMANY)
    with t.refused("GW-07", "buying phase"):
        t.march("Berlin", "Kiel", infantry=1)
    t.end()
    with t.refused("GW-07", "time for moves"):
        t.buy(infantry=1)
    with t.refused("", "not that seat's"):
        t.referee.give(FRANCE, orders.EndPhase())


@pytest.mark.rule("GW-07", "GW-44")
def test_phases_and_battles_that_leave_no_choice_pass_by_themselves():
    t = Table(patient=False).put("Budapest", AUSTRIA, infantry=1).fund(AUSTRIA, 1).buying(AUSTRIA)
    assert t.prompt == orders.Moving(AUSTRIA)
    t.march("Budapest", "Serbia", infantry=1).end()
    assert t.rolls == [[(1, 2)], [(5, 3)]]
    assert t.prompt == orders.Buying(RUSSIA)


def test_the_rulebook_has_every_clause_with_its_origin_and_every_ruling():
    entries = [entry for entry in rulebook_of("europe_1914") if entry.clause]
    assert [entry.clause for entry in entries] == [f"GW-{n:02}" for n in range(1, 52)]
    assert all(e.blocks[0].text.startswith(("Published:", "House rule:")) for e in entries)
    rulings = [b.text for e in entries for b in e.blocks if isinstance(b, Paragraph) and b.ruling]
    numbers = [int(n) for text in rulings for n in re.findall(r"\[(\d+)\]$", text)]
    assert sorted(numbers) == list(range(1, 47))
    words = " ".join(rulings)
    options = find_scenario("europe_1914").options
    assert [key for key, o in options.items() if f'"{o.label}"' not in words] == ["revolution"]
