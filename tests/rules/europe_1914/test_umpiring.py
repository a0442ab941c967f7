"""The umpire's dials for the round and the phase."""

import pytest

from tests.rules.europe_1914.table import FRANCE, GERMANY, Table
from wartable.core.edits import SetValue
from wartable.core.errors import Refusal
from wartable.core.umpire import edited
from wartable.rules.europe_1914 import orders


def setting(t, **values):
    for key, value in values.items():
        t.position = edited(t.war, SetValue(key, value))[0].position
        t.war.position = t.position
    t.referee.begin()
    return t


def after_buying():
    """3 + 14 + 8 + 6 IPC are spent, of 35."""
    return Table().buying(GERMANY).buy(infantry=1, rail=1, transport=1, gifts=1)


def test_the_round_can_be_set_in_a_game_without_a_limit():
    assert setting(Table(rounds=0).buying(GERMANY), round=41).position.round == 41
    with pytest.raises(Refusal, match="from 1 to 15"):
        setting(Table().buying(GERMANY), round=16)


@pytest.mark.parametrize("phase", ["Move", "Fight", "Place"])
def test_purchases_arrive_whichever_phase_follows(phase):
    t = setting(after_buying(), phase=phase).until(orders.Placing)
    assert t.everything() == {
        "Berlin": {GERMANY: {"infantry": 1}},
        "SZ 17.3": {GERMANY: {"gift": 3}},
    }
    assert (t.war.books.rail, t.war.books.transport, t.treasury(GERMANY)) == (5, 2, 4)
    assert not t.position.turn.bought


@pytest.mark.parametrize("values", [{"phase": "Buy"}, {"power": "France"}])
def test_purchases_are_refunded_if_they_will_not_arrive(values):
    t = setting(after_buying(), **values)
    assert (t.treasury(GERMANY), t.treasury(FRANCE)) == (35, 24)
    assert t.until(orders.Placing).everything() == {}


def test_nobody_can_be_given_the_sahara():
    t = Table().buying(GERMANY)
    with pytest.raises(Refusal, match="no value 'owner'"):
        edited(t.war, SetValue("owner", "France", place=t["Sahara"]))
