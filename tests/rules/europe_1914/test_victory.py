"""How the game ends."""

import pytest

from tests.rules.europe_1914.table import (
    ALLIES,
    CENTRAL,
    FRANCE,
    GERMANY,
    ITALY,
    OTTOMAN,
    RUSSIA,
    USA,
    Table,
)
from wartable.core.orders import Concede, LastTurn, StopNow
from wartable.rules.europe_1914 import orders

pytestmark = pytest.mark.rule("GW-51")


def winner(t):
    return t.referee.result.winner if t.referee.result else "nobody yet"


@pytest.mark.parametrize(
    ("capitals", "wins"),
    [
        (("Paris",), False),
        (("Paris", "Moscow"), True),
        (("London", "Rome"), True),
        (("Moscow", "Rome"), False),
        (("Paris", "Japan/Australia"), False),
    ],
)
def test_the_central_powers_need_two_capitals_with_paris_or_london(capitals, wins):
    t = Table().at_war(ITALY, ALLIES).own(GERMANY, *capitals)
    assert winner(t.play(OTTOMAN)) == "nobody yet"
    assert winner(t.play(USA)) == (CENTRAL if wins else "nobody yet")


@pytest.mark.parametrize(
    ("capitals", "wins"),
    [
        (("Berlin",), False),
        (("Berlin", "Vienna"), True),
        (("Berlin", "Rome"), True),
        (("Vienna", "Constantinople"), False),
    ],
)
def test_the_allies_need_berlin_and_another(capitals, wins):
    t = Table().at_war(ITALY, CENTRAL).own(FRANCE, *capitals)
    assert winner(t.play(USA)) == "nobody yet"
    assert winner(t.play(OTTOMAN)) == (ALLIES if wins else "nobody yet")


def test_the_limit_is_15_rounds_or_none():
    assert winner(Table().play(USA, round=14)) == "nobody yet"
    assert winner(Table().play(USA, round=15)) is None
    assert winner(Table(rounds=0).play(USA, round=15)) == "nobody yet"


def test_at_the_limit_capitals_decide_and_then_land():
    t = Table().own(GERMANY, "Poland", "Ukraine", "Belarus")
    assert winner(t.play(USA, round=15)) == CENTRAL
    t = Table().own(GERMANY, "Poland", "Ukraine", "Belarus").own(RUSSIA, "Vienna")
    assert winner(t.play(USA, round=15)) == ALLIES
    assert t.referee.result.scores == (0, 1)
    assert t.referee.result.reason.startswith("Round 15 was the last.")


def test_land_that_joined_a_side_is_no_growth():
    t = Table(rounds=4).track(-10, 15, usa=8).buying(GERMANY).give(orders.Unrestricted())
    while not t.referee.result:
        t.give(
            orders.TakeSeat(ITALY) if isinstance(t.prompt, orders.Seating) else orders.EndPhase()
        )
    assert (t.side(ITALY), t.side(USA), winner(t)) == (ALLIES, ALLIES, None)


def test_the_players_may_concede_stop_or_call_the_last_round():
    t = Table().buying(RUSSIA)
    t.referee.intervene(Concede(ALLIES))
    assert winner(t) == CENTRAL
    t = Table().own(RUSSIA, "Galicia").buying(RUSSIA)
    t.referee.intervene(StopNow())
    assert winner(t) == ALLIES
    t = Table().buying(OTTOMAN)
    t.referee.intervene(LastTurn())
    assert winner(t.finish()) == "nobody yet"
    assert winner(t.finish()) is None and t.referee.result.ended_early
