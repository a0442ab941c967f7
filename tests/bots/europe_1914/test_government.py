"""What the bot buys, and its politics."""

from msgspec.structs import replace

from tests.bots.europe_1914.playing import choice, moves, size, turn
from tests.rules.europe_1914.table import (
    ALLIES,
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    OTTOMAN,
    RUSSIA,
    USA,
    Table,
)
from wartable.bots.europe_1914 import crises
from wartable.rules.europe_1914 import orders


def settled(**options):
    """Italy wants no gifts."""
    return Table(**options).at_war(ITALY, ALLIES)


def test_it_buys_only_infantry_with_the_enemy_at_the_gates():
    table = settled().fund(FRANCE, 24).put("Lorraine", FRANCE, infantry=20)
    assert dict(choice(table.buying(FRANCE, 5)).units).keys() > {"infantry"}
    table.own(GERMANY, "Picardy").put("Picardy", GERMANY, infantry=12)
    assert choice(table.buying(FRANCE, 5)) == orders.Buy((("infantry", 8),))


def test_it_buys_cheap_rail_capacity_while_there_is_time_to_use_it():
    table = settled().fund(OTTOMAN, 16)
    assert choice(table.buying(OTTOMAN, 2)).rail == 1
    assert choice(table.buying(OTTOMAN, 14)).rail == 0
    table.position.last_round = True
    assert choice(table.buying(OTTOMAN, 2)).rail == 0


def test_it_buys_no_rail_capacity_that_it_could_not_use():
    for options, bought in ({}, 1), ({"rail_units": "one"}, 0):
        table = settled(**options).fund(OTTOMAN, 20)
        table.position.books[OTTOMAN].rail = 1
        assert choice(table.buying(OTTOMAN, 2)).rail == bought


def test_soldiers_queueing_for_ships_call_for_more_capacity_or_for_convoys():
    table = settled().put("London", BRITAIN, infantry=14)
    assert choice(table.fund(BRITAIN, 20).buying(BRITAIN, 5)).transport == 1
    assert choice(table.fund(BRITAIN, 12).buying(BRITAIN, 5)).convoys == ((FRANCE, 6),)


def test_britain_builds_a_ship_when_the_enemy_commands_the_channel():
    table = settled().fund(BRITAIN, 20).put("SZ 10", GERMANY, battleship=1)
    assert "battleship" in dict(choice(table.buying(BRITAIN, 5)).units)


def test_the_neutral_usa_sends_convoys_unless_submarines_wait_for_them():
    table = Table().fund(USA, 20)
    assert choice(table.buying(USA, 5)).convoys == ((BRITAIN, 6),)
    assert choice(table.put("SZ 1", GERMANY, submarine=1).buying(USA, 5)) == orders.EndPhase()


def test_a_chain_of_colonies_spends_its_budget_next_to_the_enemy():
    table = settled().put("Trans-Jordan", OTTOMAN, infantry=4)
    table.placing(BRITAIN, 2)
    table.give(choice(table))
    assert size(table, BRITAIN, "Egypt") == 2


def test_a_gift_is_given_when_it_wins_italy_and_would_arrive():
    table = Table().track(central=-4, allies=5).fund(BRITAIN, 20)
    assert choice(table.buying(BRITAIN, 5)).gifts >= 1
    assert choice(table.put("SZ 20", OTTOMAN, cruiser=2).buying(BRITAIN, 5)).gifts == 0


def test_it_does_not_court_italy_at_the_price_of_war_with_america():
    def courts(usa):
        return any(isinstance(o, orders.Influence) for o in turn(Table().track(usa=usa), AUSTRIA))

    assert courts(0) and not courts(9)


def test_a_neutral_is_violated_only_if_america_can_bear_it():
    def invaders(usa):
        table = settled().track(usa=usa).put("Kiel", GERMANY, infantry=7, artillery=6)
        table.own(FRANCE, "Belgium").own(GERMANY, "Bulgaria")
        moves(table, GERMANY)
        return size(table, GERMANY, "Holland", "Denmark")

    assert invaders(-8) and not invaders(7)


def test_unrestricted_warfare_needs_prey_and_nothing_to_fear_from_america():
    def declares(table):
        table.own(GERMANY, "Bulgaria").put("SZ 7", GERMANY, submarine=3)
        return orders.Unrestricted() in turn(table, GERMANY)

    assert declares(Table().at_war(USA, ALLIES).put("SZ 7", BRITAIN, convoy=4))
    assert not declares(Table().at_war(USA, ALLIES))
    assert not declares(Table().track(usa=8).put("SZ 7", BRITAIN, convoy=4))


def test_the_telegram_is_not_worth_its_risk():
    for usa in (-8, 0, 9):
        assert orders.Telegram() not in turn(Table().track(usa=usa), GERMANY)


def test_the_telegram_is_sent_in_a_variant_where_it_pays(monkeypatch):
    """Mexico has a huge army, and the USA raises nobody when it intercepts."""
    table = settled().track(usa=5)
    tables = table.war.tables
    telegram = replace(tables.usa.telegram, americans={}, mexicans={"mexican_infantry": 200})
    monkeypatch.setattr(
        table.war, "tables", replace(tables, usa=replace(tables.usa, telegram=telegram))
    )
    assert orders.Telegram() in turn(table, GERMANY)


def test_the_armistice_is_refused_when_moscow_is_about_to_fall():
    table = Table().put("Moscow", RUSSIA, infantry=10).fund(RUSSIA, 5)
    assert crises.accepts_armistice(table.put("Ukraine", GERMANY, infantry=10).war)
    assert not crises.accepts_armistice(table.put("Belarus", GERMANY, artillery=15).war)
