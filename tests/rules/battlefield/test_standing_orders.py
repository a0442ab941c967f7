"""Prompts that a seat answers once and for all."""

import pytest

from tests.rules.battlefield.table import Table, at, fire, move
from wartable.core.orders import ASK
from wartable.rules.battlefield.orders import Agree, HoldFire, SendHero, TakePlace


def standing(table, key, setting):
    assert table.battle.standing_answer(table.prompt, {}) is None
    assert table.battle.standing_answer(table.prompt, {key: ASK}) is None
    return table.battle.standing_answer(table.prompt, {key: setting})


@pytest.mark.parametrize(("town", "open_ground"), [("D5", "D4"), ("D4", "D5")])
def test_defensive_fire_is_held_or_aimed_where_there_is_no_cover(town, open_ground):
    table = Table(terrain={"town": town})
    table.soldier("riflemen", "E5", seat=1)
    table.give(move(table.soldier("riflemen", "D5"), "D4"))
    assert standing(table, "defensive_fire", "always") == fire(open_ground)
    assert standing(table, "defensive_fire", "never") == HoldFire()


def test_a_place_in_the_order():
    table = Table()
    table.end_turn()
    assert standing(table, "initiative", "first") == TakePlace(first=True)
    assert standing(table, "initiative", "last") == TakePlace(first=False)


def test_vehicles_are_placed_dearest_first_towards_the_objectives():
    table = Table(objectives={"H9": None})
    table.spare("truck")
    tank = table.spare("medium_tank")
    table.end_turn()
    table.give(standing(table, "vehicles", "automatic"))
    assert tank.hex == at("C9")


def test_a_hero_is_accepted_or_declined():
    table = Table(options={"players": 2})
    table.give(SendHero(table.spare("hero").id, table.soldier("riflemen", "G5", seat=1).id))
    assert standing(table, "hero", "always") == Agree(True)
    assert standing(table, "hero", "never") == Agree(False)
