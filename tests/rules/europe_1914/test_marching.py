"""Moves by land, air and rail, and control."""

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    RUSSIA,
    Table,
)
from wartable.rules.europe_1914 import movement, orders, routes


def contest(t, land, ours=GERMANY, theirs=RUSSIA):
    return t.put(land, ours, infantry=3).put(land, theirs, infantry=1)


@pytest.mark.rule("GW-43", "GW-20")
@pytest.mark.parametrize("unit", ["infantry", "artillery", "tank"])
def test_any_ground_unit_marches_one_territory_once_and_captures_it_if_empty(unit):
    t = Table().put("Silesia", GERMANY, **{unit: 1}).moving(GERMANY)
    with t.refused("GW-43", "1 territory, not 2"):
        t.march("Silesia", "Berlin", "Kiel", **{unit: 1})
    assert t.march("Silesia", "Poland", **{unit: 1}).holder("Poland") == GERMANY
    with t.refused("GW-43", "in Poland that can still move, not 1"):
        t.march("Poland", "Belarus", **{unit: 1})


@pytest.mark.rule("GW-43", "GW-01")
@pytest.mark.parametrize(
    ("path", "units", "clause", "words"),
    [
        (("Egypt", "Sahara"), {"infantry": 1}, "GW-01", "Sahara is impassable"),
        (("Egypt", "Paris"), {"infantry": 1}, "GW-43", "no way by land from Egypt to Paris"),
        (("Egypt", "SZ 19"), {"infantry": 1}, "GW-43", "no way by land"),
        (("Egypt",), {"infantry": 1}, "GW-43", "two or more spaces"),
        (("Egypt", "Egypt"), {"infantry": 1}, "GW-43", "none of them twice"),
        (("Egypt", "Libya"), {"infantry": 3}, "GW-43", "Britain has 2 infantry in Egypt"),
        (("Egypt", "Libya"), {"infantry": 0}, "GW-43", "not 0"),
        (("Egypt", "Libya"), {}, "GW-43", "at least one"),
    ],
)
def test_an_impossible_march_is_refused_with_its_cause(path, units, clause, words):
    t = Table().put("Egypt", BRITAIN, infantry=2).moving(BRITAIN)
    with t.refused(clause, words):
        t.march(*path, **units)


@pytest.mark.rule("GW-43")
def test_contested_land_is_left_only_for_own_land_or_an_old_front():
    t = contest(contest(Table(), "Poland"), "Ukraine").put("Prussia", GERMANY, infantry=1)
    contest(t, "Livonia", ours=AUSTRIA).moving(GERMANY)
    for barred in ("Galicia", "Belarus", "Livonia"):
        with t.refused("GW-43", "Poland is contested"):
            t.march("Poland", barred, infantry=1)
    t.march("Poland", "Silesia", infantry=1).march("Poland", "Ukraine", infantry=1)
    assert t.at("Poland")[GERMANY] == {"infantry": 1} and t.holder("Poland") is None


@pytest.mark.rule("GW-43")
def test_land_invaded_this_turn_is_no_old_front_nor_is_an_allys_land_with_own_units():
    t = contest(Table(), "Poland").own(GERMANY, "Moscow").put("Moscow", GERMANY, infantry=1)
    t.put("Belarus", RUSSIA, infantry=1).put("Galicia", GERMANY, infantry=1)
    t.moving(GERMANY).march("Moscow", "Belarus", infantry=1)
    for barred in ("Belarus", "Galicia"):
        with t.refused("GW-43", "Poland is contested"):
            t.march("Poland", barred, infantry=1)


@pytest.mark.rule("GW-43")
def test_abandoned_land_goes_to_the_dearest_enemy_army_when_movement_ends():
    t = contest(Table(), "Silesia").put("Silesia", FRANCE, artillery=1).moving(GERMANY)
    assert t.march("Silesia", "Berlin", infantry=3).end().holder("Silesia") == FRANCE


@pytest.mark.rule("GW-43", "GW-20")
def test_fighters_fly_two_spaces_to_friendly_land_or_their_own_ground_units():
    t = Table().put("Prussia", GERMANY, fighter=4, infantry=1).put("Ruhr", GERMANY, fighter=1)
    t.put("Poland", RUSSIA, infantry=1).moving(GERMANY)
    with t.refused("GW-43", "2 spaces, not 3"):
        t.fly("Prussia", "Berlin", "Kiel", "Ruhr")
    with t.refused("GW-43", "come down on land"):
        t.fly("Prussia", "SZ 11")
    with t.refused("GW-43", "does not touch"):
        t.fly("Prussia", "Vienna")
    with t.refused("GW-43", "over Holland"):
        t.fly("Ruhr", "Holland", "Kiel")
    with t.refused("GW-43", "Only fighters"):
        t.move("air", "Prussia", "Berlin", infantry=1)
    with t.refused("GW-43", "A march stops in Poland"):
        t.march("Prussia", "Poland", "Galicia", fighter=1)
    with t.refused("GW-20", "Poland is neither"):
        t.fly("Prussia", "Poland")
    t.fly("Prussia", "Poland", "Galicia").fly("Prussia", "SZ 11", "Berlin")
    t.march("Prussia", "Poland", infantry=1).fly("Prussia", "Poland")
    assert t.at("Galicia") == t.at("Berlin") == {GERMANY: {"fighter": 1}}
    assert t.at("Poland")[GERMANY] == {"infantry": 1, "fighter": 1}


@pytest.mark.rule("GW-49")
def test_austria_hungary_must_attack_serbia_in_its_first_turn_only():
    t = Table().put("Budapest", AUSTRIA, infantry=2).put("Trieste", AUSTRIA, infantry=1)
    t.moving(AUSTRIA).march("Budapest", "Vienna", infantry=2)
    with t.refused("GW-49", "must attack Serbia"):
        t.end()
    with t.refused("GW-49", "nothing with which to attack Serbia"):
        t.march("Trieste", "Vienna", infantry=1)
    assert t.march("Trieste", "Serbia", infantry=1).end().prompt == orders.Fighting(AUSTRIA)
    later = Table().put("Budapest", AUSTRIA, infantry=1).moving(AUSTRIA, round=2)
    assert later.end().prompt == orders.Fighting(AUSTRIA)


LINE = ("Prussia", "Berlin", "Hanover", "Munich", "Tyrolia")


@pytest.mark.rule("GW-15")
@pytest.mark.parametrize(("options", "most"), [({}, 3), ({"rail_range": 2}, 2)])
def test_the_range_of_a_train(options, most):
    t = Table(**options).put("Prussia", GERMANY, tank=1).moving(GERMANY)
    with t.refused("GW-15", f"{most} territories, not {most + 1}"):
        t.rail(*LINE[: most + 2], tank=1)
    assert t.rail(*LINE[: most + 1], tank=1).at(LINE[most]) == {GERMANY: {"tank": 1}}


@pytest.mark.rule("GW-15")
def test_each_unit_takes_a_credit_and_credits_refill_at_income():
    t = Table().put("Berlin", GERMANY, infantry=9).moving(GERMANY)
    t.rail("Berlin", "Silesia", "Galicia", infantry=3)
    with t.refused("GW-15", "2 rail credits, and Germany has 1 left"):
        t.rail("Berlin", "Kiel", infantry=2)
    t.rail("Berlin", "Kiel", infantry=1).until(orders.Placing)
    assert t.position.books[GERMANY].credits == 0
    assert t.end().play(GERMANY).position.books[GERMANY].credits == 4


@pytest.mark.rule("GW-15")
def test_only_unmoved_soldiers_go_by_rail_and_then_go_no_further():
    t = Table().put("Berlin", GERMANY, infantry=2, fighter=1).moving(GERMANY)
    t.march("Berlin", "Kiel", infantry=1).rail("Berlin", "Hanover", infantry=1)
    with t.refused("GW-15", "can still move"):
        t.rail("Kiel", "Ruhr", infantry=1)
    with t.refused("GW-43", "can still move"):
        t.march("Hanover", "Ruhr", infantry=1)
    with t.refused("GW-15", "Only infantry, artillery and tanks"):
        t.rail("Berlin", "Kiel", fighter=1)


@pytest.mark.rule("GW-15")
def test_trains_keep_to_friendly_rail_land_but_may_end_at_their_own_front():
    t = contest(contest(Table(), "Silesia"), "Bohemia", ours=AUSTRIA).own(GERMANY, "Sweden")
    t.own(GERMANY, "Finland").put("Finland", GERMANY, infantry=1)
    t.put("Berlin", GERMANY, infantry=1).moving(GERMANY)
    for path, words in [
        (("Berlin", "Prussia", "Poland"), "which Poland is not"),
        (("Berlin", "Kiel", "Holland"), "which Holland is not"),
        (("Berlin", "Silesia", "Galicia"), "which Silesia is not"),
        (("Silesia", "Berlin"), "which Silesia is not"),
        (("Berlin", "Hanover", "Bohemia"), "which Bohemia is not"),
        (("Finland", "Sweden"), "Sweden is not rail land"),
    ]:
        with t.refused("GW-15", words):
            t.rail(*path, infantry=1)
    assert (
        t.rail("Berlin", "Prussia", "Silesia", infantry=1).at("Silesia")[GERMANY]["infantry"] == 4
    )


@pytest.mark.rule("GW-15")
def test_the_option_of_one_unit_a_turn_by_rail():
    t = Table(rail_units="one").put("Berlin", GERMANY, infantry=9).moving(GERMANY)

    def trains():
        return [m.units for m in routes.moves(t.war, t["Berlin"], {"infantry": 5}, ("rail",))]

    assert set(trains()) == {(("infantry", 1),)}
    with t.refused("GW-15", "only one unit a turn goes by rail, not 2"):
        t.rail("Berlin", "Kiel", infantry=2)
    t.rail("Berlin", "Kiel", infantry=1)
    assert (t.position.books[GERMANY].credits, trains()) == (3, [])
    with t.refused("GW-15", "Germany has sent it"):
        t.rail("Berlin", "Hanover", infantry=1)
    t.give(orders.TakeBack(t.position.turn.moves[-1].id)).rail("Berlin", "Hanover", infantry=1)
    t.finish().moving(GERMANY).rail("Berlin", "Kiel", infantry=1)
    assert t.at("Kiel") == t.at("Hanover") == {GERMANY: {"infantry": 1}}


@pytest.mark.rule("GW-15")
def test_the_option_of_trains_that_stop_in_any_land():
    def table(rail_end):
        t = Table(rail_end=rail_end).put("Berlin", GERMANY, infantry=4)
        return t.put("Poland", RUSSIA, infantry=1).moving(GERMANY)

    t = table("held")
    with t.refused("GW-15", "friendly land, which Poland is not"):
        t.rail("Berlin", "Silesia", "Poland", infantry=2)
    t = table("any").rail("Berlin", "Silesia", "Poland", infantry=2)
    with t.refused("GW-15", "friendly land, which Poland is not"):
        t.rail("Berlin", "Silesia", "Poland", "Belarus", infantry=1)
    assert t.end().prompt == orders.Fighting(GERMANY)


@pytest.mark.rule("GW-15", "GW-16")
def test_the_destinations_that_light_up():
    t = Table().put("London", BRITAIN, infantry=1).moving(BRITAIN)
    found = routes.best_moves(t.war, t["London"], {"infantry": 1})
    ways = {t.war.name(space): move.way for space, move in found.items()}
    assert (ways["Wales"], ways["Scotland"], ways["Bordeaux"]) == ("march", "rail", "sea")
    assert {"Canada", "Kiel", "SZ 14"} <= ways.keys()
    assert not {"Paris", "Berlin", "SZ 1", "Belgium", "Portugal"} & ways.keys()


@pytest.mark.rule("GW-16", "GW-17", "GW-45")
@pytest.mark.parametrize("unit", ["infantry", "submarine"])
@pytest.mark.parametrize("origin", ["London", "SZ 9"])
def test_the_voyages_on_offer_are_all_that_the_referee_allows(origin, unit):
    t = Table().put(origin, BRITAIN, **{unit: 1}).moving(BRITAIN)
    war, start = t.war, t[origin]
    walks = [(start,)]
    for walk in walks:
        if len(walk) < 5 and (len(walk) == 1 or war.is_sea(walk[-1])):
            walks += [(*walk, onto) for onto in war.places[walk[-1]].neighbours]
    legal = {w for w in walks if not movement.move_bar(war, orders.Move("sea", w, ((unit, 1),)))}
    assert legal
    assert {move.path for move in routes.moves(war, start, {unit: 1}, ("sea",))} == legal
    assert all(path[-1] != start for path in routes.candidates(war, start, {unit: 1}, "sea"))


@pytest.mark.rule("GW-43")
@pytest.mark.parametrize("way", ["air", "march"])
def test_fighters_leave_contested_land_freely(way):
    t = contest(Table(), "Poland").put("Poland", GERMANY, fighter=1).moving(GERMANY)
    assert t.move(way, "Poland", "Galicia", fighter=1).at("Galicia") == {GERMANY: {"fighter": 1}}
