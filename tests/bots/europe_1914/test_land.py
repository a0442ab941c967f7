"""The bot's judgement on land."""

from tests.bots.europe_1914.playing import army, choice, moves, size
from tests.rules.europe_1914.table import AUSTRIA, BRITAIN, FRANCE, GERMANY, RUSSIA, Table
from wartable.rules.europe_1914 import orders


def quiet(**options):
    """No minor is about to join, so the armies are those that a test puts down."""
    table = Table(**options).own(FRANCE, "Belgium", "Belgian Congo").own(GERMANY, "Bulgaria")
    return table.own(BRITAIN, "Canada", "Arabia").own(RUSSIA, "Romania")


def test_austria_opens_against_serbia_with_an_army_that_can_take_it():
    table = Table(deployed=True)
    moves(table, AUSTRIA, 1)
    assert size(table, AUSTRIA, "Serbia") >= 12


def test_two_armies_join_in_an_attack_that_neither_could_make_alone():
    def attackers(*lands):
        table = quiet().put("Poland", RUSSIA, infantry=12)
        for land in lands:
            table.put(land, GERMANY, infantry=5, artillery=4)
        moves(table, GERMANY)
        return size(table, GERMANY, "Poland")

    assert attackers("Prussia") == 0
    assert attackers("Prussia", "Silesia") > 12


def test_one_infantry_takes_a_backwater_while_the_army_marches_on_moscow():
    table = quiet().own(GERMANY, "Karelia").put("Karelia", GERMANY, infantry=12, artillery=6)
    table.put("Moscow", RUSSIA, infantry=4)
    moves(table, GERMANY)
    assert size(table, GERMANY, "Moscow") >= 13 and size(table, GERMANY, "Finland") <= 1


def test_an_army_runs_to_its_capital_sooner_than_take_empty_land():
    table = quiet().own(FRANCE, "Kiel", "Ruhr").put("Kiel", FRANCE, infantry=14, artillery=8)
    table.put("Berlin", GERMANY, infantry=3).put("Hanover", GERMANY, infantry=16)
    moves(table, GERMANY)
    assert size(table, GERMANY, "Berlin") >= 18


def test_an_army_does_not_go_raiding_with_the_enemy_two_marches_from_its_capital():
    table = quiet().put("Galicia", AUSTRIA, infantry=25, artillery=12)
    table.put("Sevastopol", RUSSIA, infantry=25, artillery=8)
    moves(table, RUSSIA)
    assert size(table, RUSSIA, "Ukraine", "Tatarstan") >= 30


def test_reserves_fill_the_trains_and_the_rest_march_the_same_way():
    table = quiet().put("Berlin", GERMANY, infantry=8, artillery=2)
    table.put("Alsace", GERMANY, infantry=10).put("Lorraine", FRANCE, infantry=16, artillery=6)
    table.own(GERMANY, *(p.name for p in table.war.places if p.owner == RUSSIA))
    made = moves(table, GERMANY)
    assert ("rail", "Berlin", "Alsace", {"infantry": 2, "artillery": 2}) in made
    assert size(table, GERMANY, "Hanover", "Kiel") == 6


def test_when_one_unit_a_turn_goes_by_rail_it_sends_one():
    table = quiet(rail_units="one").put("Berlin", GERMANY, infantry=8, artillery=2)
    table.put("Alsace", GERMANY, infantry=10).put("Lorraine", FRANCE, infantry=16, artillery=6)
    table.own(GERMANY, *(p.name for p in table.war.places if p.owner == RUSSIA))
    assert [sum(units.values()) for way, *_, units in moves(table, GERMANY) if way == "rail"] == [1]


def test_a_fighter_joins_the_guns_at_the_front():
    table = quiet().put("Paris", FRANCE, fighter=1).put("Alsace", GERMANY, infantry=14)
    table.put("Lorraine", FRANCE, infantry=5, artillery=5)
    moves(table, FRANCE)
    assert "fighter" in army(table, "Lorraine", FRANCE)


def test_an_optional_battle_is_fought_only_at_good_odds():
    def decision(**germans):
        table = quiet().put("Poland", RUSSIA, infantry=10).put("Poland", GERMANY, **germans)
        return choice(table.moving(GERMANY, 5).end())

    assert decision(infantry=10) == orders.EndPhase()
    assert isinstance(decision(infantry=7, artillery=7), orders.Attack)


def test_it_loses_a_fighter_to_keep_its_last_soldier():
    table = quiet().put("Poland", RUSSIA, infantry=2, fighter=1).put("Poland", GERMANY, infantry=5)
    table.moving(GERMANY, 5).end().dice((1, 1, 6, 6, 6)).give(orders.Attack(table["Poland"]))
    table.give(choice(table))
    assert army(table, "Poland", RUSSIA) == {"infantry": 1}
