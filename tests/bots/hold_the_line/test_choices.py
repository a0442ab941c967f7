"""The bot's judgement in small positions."""

import math
from random import Random

import pytest

from tests.rules.hold_the_line.table import BLUE, OBJECTIVES, ORANGE, Table, row
from wartable.bots.hold_the_line.bot import decide
from wartable.bots.hold_the_line.neighbours import sector_for
from wartable.rules.hold_the_line import orders
from wartable.rules.hold_the_line.position import Stage


def choice(table, stage=None, side=BLUE):
    """From what its seat may know. The order is a legal one."""
    if stage:
        table.go_to(stage, side)
    prompt = table.prompt
    order = decide(table.battle.view((prompt.seat,)), prompt, Random(0))
    table.battle.check(prompt, order)
    return order


@pytest.mark.parametrize(("y", "springs"), [(2, False), (18, True)])
def test_it_keeps_its_ambush_until_the_enemy_is_in_easy_range(y, springs):
    table = Table()
    table.orange("rifle", *row(10, 38, 3))
    guns = table.orange("anti_tank_gun anti_tank_gun")
    tanks = table.blue("medium_tank", *row(28, y, 3))
    table.position.companies[ORANGE].ambush = guns.id
    order = choice(table, Stage.AMBUSH, ORANGE)
    assert isinstance(order, orders.Place if springs else orders.Decline)
    if springs:
        table.give(order)
        assert choice(table, Stage.SHOOTING, ORANGE) == orders.Shoot(guns.id, tanks.id)


def test_it_bombards_the_enemy_that_has_no_friend_beside_it():
    table = Table()
    mortars = table.blue("mortar", *row(20, 2, 3))
    table.orange("heavy_mg", *row(10, 30, 3))
    table.blue("observer", *row(10, 26.7, 3))
    clear = table.orange("heavy_mg", *row(30, 30, 3))
    order = choice(table, Stage.SHOOTING)
    assert isinstance(order, orders.Bombard)
    assert order.platoon == mortars.id and order.team in clear.teams


def test_it_calls_aircraft_and_sends_them_where_there_is_no_flak():
    table = Table()
    table.position.companies[BLUE].air_dice = 3
    table.orange("medium_tank", *row(4, 30, 3))
    table.orange("flak_wagon", *row(4, 40, 2))
    exposed = table.orange("medium_tank", *row(33, 30, 3))
    table.give(choice(table, Stage.AIR), [5, 1, 1])
    assert choice(table, Stage.STRIKE).team in exposed.teams


@pytest.mark.parametrize("pinned", [True, False])
def test_it_assaults_machine_guns_only_once_they_are_pinned(pinned):
    table = Table()
    table.blue("rifle", *row(8, 32, 5))
    table.orange("heavy_mg", *row(9, 37, 3)).pinned = pinned
    assert isinstance(choice(table, Stage.ASSAULT), orders.Assault if pinned else orders.Done)


def test_attackers_close_on_an_objective():
    table = Table()
    tanks = table.blue("medium_tank", *row(20, 5, 3))
    table.give(choice(table, Stage.MOVEMENT))
    assert all(y > 14 for _, y in table.places(tanks))


@pytest.mark.parametrize("side", [BLUE, ORANGE])
@pytest.mark.parametrize("settled", [True, False])
def test_it_crosses_the_boundary_to_help_once_its_own_sector_is_settled(side, settled):
    table = Table(2)
    table.position.sectors[0].winner = side if settled else None
    tanks = table.platoon(2 * side, "medium_tank", *row(64, 38, 3))
    table.platoon(3 - 2 * side, "rifle", *row(105, 20, 5))
    table.give(choice(table, Stage.MOVEMENT, side))
    assert all(x > 72 for x, _ in table.places(tanks)) == settled


@pytest.mark.parametrize("side", [BLUE, ORANGE])
@pytest.mark.parametrize(
    ("at_home", "next_door", "helps"), [(1, 3, True), (5, 3, False), (1, 0, False)]
)
def test_it_sends_what_it_can_spare_to_a_neighbour_in_need(side, at_home, next_door, helps):
    """The numbers are of enemy platoons. It has four, and its neighbour one."""
    table, own, enemy = Table(2), 2 * side, 2 - 2 * side
    tanks = table.platoon(own, "medium_tank", *row(64, 38, 3))
    others = [table.platoon(own, "rifle", *row(x, 38, 3)) for x in (9, 19, 29)]
    table.platoon(own + 1, "rifle", *row(101, 38, 3))
    for seat, left, number in (enemy, 5, at_home), (enemy + 1, 95, next_door):
        for n in range(number):
            table.platoon(seat, "rifle", *row(left + 6 * n, 10, 3))
    table.give(choice(table, Stage.MOVEMENT, side))
    assert all(x > 72 for x, _ in table.places(tanks)) == helps
    assert [sector_for(table.battle, guard) for guard in others[::2]] == [0, 0]
    assert sector_for(table.battle, tanks) == helps


def test_a_defenders_reserves_make_for_the_threatened_objective():
    table = Table()
    table.blue("rifle", *row(8, 28, 3))
    tanks = table.entering(ORANGE, "light_tank light_tank")
    table.give(choice(table, Stage.MOVEMENT, ORANGE))
    assert math.dist(table.battle.centre(tanks), OBJECTIVES[0]) < 4
