"""Each kind of order is for a model of the player's own, and of the right kind."""

import pytest

from tests.rules.battlefield.table import (
    AIRSTRIKE,
    ASSAULT,
    FLIGHT,
    MOVEMENT,
    Table,
    attack,
    board,
    dismount,
    fly,
    headshot,
    move,
)
from wartable.rules.battlefield.orders import LaySmoke

ENEMY = 2


def victim(table):
    return table.manned("truck", "F5", ENEMY)


ORDERS = {
    "move": (MOVEMENT, lambda t, seat: move(t.soldier("riflemen", "E5", seat), "F5")),
    "board": (
        MOVEMENT,
        lambda t, seat: board(t.soldier("sniper", "E5", seat), t.empty("truck", "E5")),
    ),
    "dismount": (MOVEMENT, lambda t, seat: dismount(t.pilot(t.manned("truck", "E5", seat)))),
    "smoke": (MOVEMENT, lambda t, seat: LaySmoke(t.manned("light_tank", "E5", seat).id)),
    "attack": (ASSAULT, lambda t, seat: attack(t.soldier("riflemen", "E5", seat), victim(t))),
    "headshot": (ASSAULT, lambda t, seat: headshot(t.soldier("sniper", "E5", seat), victim(t))),
    "fly": (FLIGHT, lambda t, seat: fly(t.aloft("fighter", seat), "E5")),
    "strafe": (AIRSTRIKE, lambda t, seat: attack(t.flying("fighter", "F5", seat), victim(t))),
}


@pytest.mark.rule("BF-11")
@pytest.mark.parametrize("kind", ORDERS)
def test_an_order_that_is_good_for_ones_own_model_is_refused_for_a_teammates(kind):
    phase, order_for = ORDERS[kind]
    own, other = (Table(phase, options={"players": 2}) for _ in range(2))
    order = order_for(own, 0)
    own.battle.check(own.prompt, order)
    other.refuses(order_for(other, 1), "BF-11")


@pytest.mark.rule("BF-50")
def test_only_an_aircraft_can_be_flown_even_by_a_player_who_has_one():
    table = Table(FLIGHT)
    table.aloft("fighter")
    table.refuses(fly(table.manned("truck", "E5"), "F5"), "BF-50")
