"""Each minor power's entry, by attack and by itself."""

import pytest

from tests.rules.europe_1914.table import (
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

TROOPS = {
    "Belgium": {"Belgium": {"infantry": 3}, "Belgian Congo": {"infantry": 1}},
    "Spain": {
        "Spain": {"infantry": 6, "artillery": 2, "fighter": 1},
        "Spanish Morocco": {"infantry": 2},
    },
    "Portugal": {
        "Portugal": {"infantry": 1},
        "SZ 14": {"cruiser": 1},
        "Angola": {"infantry": 1},
        "Portuguese East Africa": {"artillery": 1},
    },
    "Switzerland": {"Switzerland": {"swiss_infantry": 3}},
    "Serbia": {"Serbia": {"infantry": 5}},
    "Greece": {"Greece": {"infantry": 5, "artillery": 3, "fighter": 1}, "SZ 17.6": {"cruiser": 1}},
    "Albania": {"Albania": {"infantry": 2}},
    "Bulgaria": {"Bulgaria": {"infantry": 7, "artillery": 3}},
    "Romania": {"Romania": {"infantry": 8}},
    "Arabia": {"Arabia": {"infantry": 3}},
    "Ethiopia": {"Ethiopia": {"infantry": 3, "artillery": 1}},
    "Sweden": {"Sweden": {"infantry": 4, "artillery": 2}, "SZ 12": {"cruiser": 2}},
    "Norway": {"Norway": {"infantry": 4, "artillery": 1}, "SZ 5": {"battleship": 1}},
    "Canada": {"Canada": {"infantry": 4}, "SZ 2": {"cruiser": 1, "convoy": 2}},
    "India": {"India": {"infantry": 4}},
    "Japan/Australia": {"Japan/Australia": {"infantry": 6}, "SZ 33": {"cruiser": 2}},
    "Denmark": {"Denmark": {"infantry": 3, "artillery": 1}},
    "Holland": {"Holland": {"infantry": 3, "artillery": 1}},
    "Persia": {"Persia": {"infantry": 3, "artillery": 1}},
    "Afghanistan": {"Afghanistan": {"infantry": 1, "artillery": 1}},
}
PATRONS = {"Belgium": FRANCE, "Portugal": FRANCE, "Serbia": RUSSIA, "Romania": RUSSIA}
PATRONS |= {"Arabia": BRITAIN, "Canada": BRITAIN, "India": DOMINION, "Japan/Australia": DOMINION}


def has_joined(t, minor, power):
    troops = {space: t.at(space).get(power) for space in TROOPS[minor]}
    lands = [space for space in TROOPS[minor] if not space.startswith("SZ")]
    owners = {t.position.owners[t[land]] for land in lands}
    assert (troops, owners) == (TROOPS[minor], {power}) or owners == {None}
    return owners == {power}


def attack(t, land, power=GERMANY, declared=False, infantry=1):
    """From a neighbour that is not a minor if there is one, or else from the sea."""
    place = t.war.places[t[land]]
    near = [
        n for n in place.lands if t.position.owners[n] is not None and t.war.places[n].owner < ITALY
    ]
    origin = t.war.name(near[0] if near else place.seas[0])
    if near:
        t.own(power, origin)
    t.put(origin, power, infantry=infantry).moving(power)
    return t.move("march" if near else "sea", origin, land, infantry=infantry, declared=declared)


@pytest.mark.rule("GW-21", "GW-22", "GW-25", "GW-30")
@pytest.mark.parametrize("minor", [minor for minor in TROOPS if minor != "Bulgaria"])
def test_an_attacked_minor_raises_its_troops_for_its_patron_or_the_power_chosen(minor):
    t = attack(Table(), minor)
    if minor not in PATRONS:
        assert t.prompt.among == (RUSSIA, FRANCE, BRITAIN, DOMINION)
        t.give(orders.Protect(BRITAIN))
    power = PATRONS.get(minor, BRITAIN)
    assert has_joined(t, minor, power)
    assert {space for space, host in t.everything().items() if power in host} == {*TROOPS[minor]}


@pytest.mark.rule("GW-21", "GW-27")
def test_bulgaria_attacked_by_an_ally_goes_to_the_ottomans():
    assert has_joined(attack(Table(), "Bulgaria", BRITAIN), "Bulgaria", OTTOMAN)


@pytest.mark.rule("GW-21")
def test_an_attack_on_a_colony_mobilises_the_whole_minor():
    assert has_joined(attack(Table(), "Angola"), "Portugal", FRANCE)
    t = attack(Table(), "Balearic Islands").give(orders.Protect(FRANCE))
    assert has_joined(t, "Spain", FRANCE) and t.holder("Balearic Islands") == GERMANY


@pytest.mark.rule("GW-21")
def test_a_friend_enters_only_by_declaring_an_attack_which_sends_it_to_the_enemy():
    t = Table().put("Picardy", BRITAIN, infantry=1).moving(BRITAIN)
    with t.refused("GW-21", "declare an attack"):
        t.march("Picardy", "Belgium", infantry=1)
    t.march("Picardy", "Belgium", infantry=1, declared=True)
    with t.refused("GW-21", "Austria-Hungary, Germany or the Ottoman Empire"):
        t.give(orders.Protect(FRANCE))
    t.referee.give(OTTOMAN, orders.Protect(GERMANY))
    assert has_joined(t, "Belgium", GERMANY)


@pytest.mark.rule("GW-23", "GW-27", "GW-29", "GW-30", "GW-24", "GW-04")
@pytest.mark.parametrize(
    ("minor", "power", "round"),
    [
        ("Canada", BRITAIN, 1),
        ("Belgium", FRANCE, 2),
        ("India", DOMINION, 2),
        ("Japan/Australia", DOMINION, 2),
        ("Portugal", BRITAIN, 3),
        ("Bulgaria", GERMANY, 4),
        ("Arabia", BRITAIN, 4),
    ],
)
def test_a_minor_joins_as_its_movement_phase_begins(minor, power, round):
    t = Table().buying(AUSTRIA)
    while (t.position.round, t.prompt) != (round, orders.Buying(power)):
        t.end()
    assert not has_joined(t, minor, power)
    assert has_joined(t.end(), minor, power)
    assert t.position.turn.fresh[t[minor]] == TROOPS[minor][minor]


@pytest.mark.rule("GW-22")
def test_the_other_minors_never_join_by_themselves():
    t = Table(rounds=6).buying(AUSTRIA)
    while not t.referee.result:
        t.end()
    joined = {minor for minor in TROOPS if t.holder(minor) is not None}
    assert joined == {
        "Canada",
        "Belgium",
        "India",
        "Japan/Australia",
        "Portugal",
        "Bulgaria",
        "Arabia",
    }


@pytest.mark.rule("GW-23")
def test_a_minor_mobilises_only_once():
    assert has_joined(attack(Table(), "Belgium").moving(FRANCE, round=2), "Belgium", FRANCE)


@pytest.mark.rule("GW-24")
@pytest.mark.parametrize(("asked", "joins_later"), [("once", False), ("every_turn", True)])
def test_portugal_needs_lorraine(asked, joins_later):
    t = Table(portugal=asked).own(GERMANY, "Lorraine").moving(BRITAIN, round=3)
    assert not has_joined(t, "Portugal", BRITAIN)
    t.own(FRANCE, "Lorraine").moving(BRITAIN, round=4)
    assert has_joined(t, "Portugal", BRITAIN) == joins_later


@pytest.mark.rule("GW-24")
def test_a_contested_lorraine_is_not_controlled():
    t = Table().put("Lorraine", FRANCE, infantry=1).put("Lorraine", GERMANY, infantry=1)
    assert not has_joined(t.moving(BRITAIN, round=3), "Portugal", BRITAIN)


@pytest.mark.rule("GW-25")
@pytest.mark.parametrize(("hits", "left"), [(3, 3), (4, 2), (5, 1), (6, 0)])
def test_the_swiss_defend_at_4_and_take_two_hits(hits, left):
    t = attack(Table(), "Switzerland", infantry=6).give(orders.Protect(FRANCE))
    t.dice([1] * hits + [6] * (6 - hits), [4, 5, 5]).attack("Switzerland")
    assert t.at("Switzerland").get(FRANCE, {}).get("swiss_infantry", 0) == left
    assert t.at("Switzerland")[GERMANY] == {"infantry": 5}


@pytest.mark.rule("GW-25")
def test_swiss_wounds_heal_and_abroad_or_attacking_they_are_plain_infantry():
    t = Table().own(FRANCE, "Switzerland")
    for land in ("Switzerland", "Lorraine"):
        t.put(land, FRANCE, swiss_infantry=2).put(land, GERMANY, infantry=1)
    for _ in range(2):
        t.moving(GERMANY).dice([1], [6, 6]).attack("Switzerland")
    assert t.at("Switzerland")[FRANCE] == {"swiss_infantry": 2}
    t.dice([1], [6, 6]).attack("Lorraine").moving(FRANCE).dice([6, 6], [1]).attack("Switzerland")
    assert t.rolls[-3:-1] == [[(2, 3)], [(2, 2)]]
    assert t.at("Lorraine")[FRANCE] == t.at("Switzerland")[FRANCE] == {"swiss_infantry": 1}


BALKANS = ("Bulgaria", "Serbia", "Albania")


def is_mined_for_germany(t):
    t.own(GERMANY, "Constantinople").put("SZ 19", GERMANY, cruiser=1).moving(GERMANY)
    return bool(t.sail("SZ 19", "SZ 20", cruiser=1).rolls)


@pytest.mark.rule("GW-26")
def test_greece_joins_britain_with_a_mined_base_when_the_allies_hold_the_balkans():
    for missing in BALKANS:
        t = Table().own(RUSSIA, *(land for land in BALKANS if land != missing))
        assert not has_joined(t.moving(BRITAIN), "Greece", BRITAIN)
    t = Table().own(RUSSIA, *BALKANS)
    assert not has_joined(t.play(FRANCE), "Greece", BRITAIN)
    assert has_joined(t.moving(BRITAIN), "Greece", BRITAIN)
    assert is_mined_for_germany(t)


@pytest.mark.rule("GW-26")
def test_the_greek_port_opens_once_britains_second_movement_is_over():
    t = Table().play(BRITAIN).play(FRANCE, round=2).moving(BRITAIN)
    assert not t.position.early_port
    assert t.end().position.early_port and not has_joined(t, "Greece", BRITAIN)


@pytest.mark.rule("GW-26")
def test_the_greek_port_opens_when_lorraine_is_retaken_later():
    t = Table().own(GERMANY, "Lorraine").put("Picardy", FRANCE, infantry=1).play(BRITAIN, round=2)
    assert not t.position.early_port
    assert t.moving(FRANCE, round=3).march("Picardy", "Lorraine", infantry=1).position.early_port


@pytest.mark.rule("GW-26")
def test_the_greek_port_serves_the_allies_alone_and_never_has_mines():
    t = Table().play(BRITAIN, round=2).own(GERMANY, "Lorraine")
    t.put("SZ 20", RUSSIA, damaged_battleship=1, convoy=1).put("SZ 20", AUSTRIA, convoy=1)
    assert (t.collects(RUSSIA), t.collects(AUSTRIA)) == (25 + 2, 26)
    assert t.at("SZ 20")[RUSSIA] == {"battleship": 1}
    assert has_joined(t.own(RUSSIA, *BALKANS).moving(BRITAIN), "Greece", BRITAIN)
    assert not is_mined_for_germany(t)
    t.war.destroy(t["Greece"], t.at("Greece"), "lost", "GW-44")
    assert t.own(GERMANY, "Greece").put("SZ 20", FRANCE, convoy=1).collects(FRANCE) == 18 - 2 + 2


@pytest.mark.rule("GW-27", "GW-40")
@pytest.mark.parametrize(("hits", "joins"), [(4, False), (5, True)])
def test_bulgaria_joins_germany_the_moment_that_serbia_falls(hits, joins):
    t = Table().put("Budapest", AUSTRIA, infantry=5).moving(AUSTRIA)
    t.march("Budapest", "Serbia", infantry=5).dice([1] * hits + [6] * (5 - hits)).attack("Serbia")
    assert has_joined(t, "Bulgaria", GERMANY) == joins
    assert t.usa == (2 if joins else 0)


@pytest.mark.rule("GW-28")
@pytest.mark.parametrize(
    ("held", "enemy", "joins"),
    [
        (("Serbia", "Galicia"), {"artillery": 1}, True),
        (("Serbia", "Galicia"), {"tank": 1}, False),
        (("Serbia",), {"infantry": 1}, False),
    ],
)
def test_romania_needs_four_neighbours_and_a_lead_of_20(held, enemy, joins):
    t = Table().own(RUSSIA, *held).put("Budapest", AUSTRIA, **enemy)
    t.put("Ukraine", RUSSIA, infantry=4).put("Sevastopol", FRANCE, artillery=3)
    t.put("Moscow", RUSSIA, infantry=9).put("SZ 21", RUSSIA, cruiser=2)
    assert not has_joined(t.play(BRITAIN), "Romania", RUSSIA)
    assert has_joined(t.moving(RUSSIA), "Romania", RUSSIA) == joins


@pytest.mark.rule("GW-29")
def test_trans_jordan_yields_its_captor_one_infantry_once_and_arabia_still_has_three():
    t = Table().put("Egypt", FRANCE, artillery=2).moving(FRANCE)
    t.march("Egypt", "Trans-Jordan", artillery=1)
    assert t.at("Trans-Jordan") == {FRANCE: {"artillery": 1, "infantry": 1}}
    t.moving(FRANCE).march("Trans-Jordan", "Egypt", artillery=1, infantry=1)
    t.own(OTTOMAN, "Trans-Jordan").moving(FRANCE).march("Egypt", "Trans-Jordan", artillery=1)
    assert t.at("Trans-Jordan") == {FRANCE: {"artillery": 1}}
    assert has_joined(t.moving(BRITAIN, round=4), "Arabia", BRITAIN)


@pytest.mark.rule("GW-26")
def test_a_greece_that_has_mobilised_gets_no_early_port():
    t = Table().own(RUSSIA, *BALKANS).play(BRITAIN).play(BRITAIN, round=2)
    assert t.put("SZ 20", RUSSIA, convoy=1).play(RUSSIA).at("SZ 20") == {RUSSIA: {"convoy": 1}}
