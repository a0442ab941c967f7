"""Where the government of `hard` differs from the bot's."""

from tests.bots.test_looking_ahead import choice
from tests.rules.europe_1914.table import ALLIES, FRANCE, GERMANY, ITALY, OTTOMAN, Table
from wartable.bots.players import BOT, HARD
from wartable.rules.europe_1914 import italy


def test_it_buys_a_fighter_for_a_few_guns():
    table = Table().at_war(ITALY, ALLIES).fund(GERMANY, 18)
    table.put("Berlin", GERMANY, infantry=6, artillery=3).buying(GERMANY, 2)
    bought = {kind: dict(choice(kind, table.war, table.prompt).units) for kind in (BOT, HARD)}
    assert "fighter" in bought[HARD] and "fighter" not in bought[BOT]


def test_it_sends_italy_no_gifts_into_a_blockade_that_its_escort_would_not_beat():
    def gifts(escorts):
        table = Table().fund(FRANCE, 24)
        harbour = table.war.name(italy.harbour(table.war))
        table.put(harbour, OTTOMAN, battleship=1).put("SZ 16", FRANCE, battleship=escorts)
        table.buying(FRANCE, 1)
        return choice(HARD, table.war, table.prompt).gifts

    assert gifts(escorts=2) and not gifts(escorts=1)
