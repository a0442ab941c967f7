"""What `hard` reckons with in Mortalis that `bot` does not."""

import pytest
from msgspec.structs import replace

from tests.bots.test_looking_ahead import choice
from tests.rules.mortalis.table import BLUE, TRUCK, Stage, Table, row
from wartable.bots.mortalis.attacks import rout_chance
from wartable.bots.mortalis.forecast import Forecast
from wartable.bots.players import HARD

COSTS = {"opponent_holds": 4, "invaded": 2}


def test_a_transport_raids_a_rivals_square_with_its_passengers_aboard():
    table = Table(costs={"invaded": 2})
    truck = table.blue((45, 36), like=TRUCK)
    table.aboard(truck, size=2)
    table.go_to(Stage.MOVEMENT, BLUE)
    table.give(choice(HARD, table.battle, table.prompt))
    assert table.battle.is_in(truck, 1)
    assert choice(HARD, table.battle, table.prompt).ends_phase


def test_an_invader_who_is_locked_in_combat_is_expected_to_stay():
    def stake(is_locked):
        table = Table(costs=COSTS)
        guard, invader = table.blue((36, 10)), table.orange((36, 11))
        if is_locked:
            table.lock(guard, invader)
        return Forecast(table.battle, BLUE).stake(invader)

    assert stake(is_locked=True) > stake(is_locked=False) > 0


def test_a_holder_matters_most_when_its_army_is_the_nearest_rival():
    def stake(points):
        table = Table(costs=COSTS)
        table.battle.armies[1].points = points
        holder = table.orange((36, 38))
        return Forecast(table.battle, BLUE).stake(holder)

    assert stake(points=10) > stake(points=2)


def test_a_unit_that_a_variant_gives_away_free_is_reckoned_with():
    table = Table(costs=COSTS)
    free, units = table.blue((36, 10)), table.battle.catalogue.units
    units.update({key: replace(unit, cost=0) for key, unit in units.items()})
    table.orange((36, 38))
    table.go_to(Stage.MOVEMENT, BLUE)
    assert choice(HARD, table.battle, table.prompt).unit == free.id


def test_a_rout_needs_a_quarter_of_the_unit_lost_and_a_failed_test():
    """One kill on average leaves one to three of four dead with a chance of 5 in 3e."""
    table = Table()
    steady, fearless = (table.orange(*row(50, y, 4), fearless=y > 30) for y in (30, 40))
    steady.strength = fearless.strength = 4
    assert rout_chance(table.battle, steady, 1) == pytest.approx(0.6131 * 15 / 36, abs=1e-4)
    assert rout_chance(table.battle, fearless, 1) == 0
