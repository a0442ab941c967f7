"""The bot's judgement, in small positions."""

import math
from random import Random

from msgspec.structs import replace

from tests.rules.mortalis.table import BLUE, BOMB, RIFLE, TABLES, TANK, TRUCK, Table, row
from wartable.bots.mortalis import bot
from wartable.bots.mortalis.manoeuvre import stride
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.position import Stage, Way

MIDDLE = 36, 36


def choice(table, stage=Stage.MOVEMENT):
    table.go_to(stage, BLUE)
    order = bot.decide(table.battle, table.prompt, Random(0))
    table.battle.check(table.prompt, order)
    return order


def ends(order):
    return [track.path[-1] for track in order.tracks]


def test_it_makes_for_the_objective_and_stays_there():
    table = Table()
    table.blue(*row(35, 18, 3), guns=[RIFLE])
    assert all(y > 23 for _, y in ends(choice(table)))
    table = Table()
    table.blue(*row(35, 33, 3), guns=[RIFLE])
    assert choice(table) == orders.Done()


def test_a_transport_slower_than_combat_speed_keeps_to_its_move():
    table = Table()
    gaits = TABLES.gaits | {"vehicle": replace(TABLES.gaits["vehicle"], move=2)}
    table.battle.tables = replace(TABLES, gaits=gaits)
    table.aboard(truck := table.blue((36, 22), like=TRUCK), size=2)
    assert stride(table.battle, truck) == 2


def test_with_nothing_to_shoot_at_it_runs():
    table = Table()
    table.blue(*row(35, 18, 3), guns=[RIFLE])
    assert isinstance(choice(table, Stage.SHOOTING), orders.Run)


def test_of_two_like_targets_it_shoots_the_leaders():
    for points, leader in ((5, 9, 5, 4), 0), ((5, 4, 5, 9), 1):
        table = Table()
        table.blue(*row(35, 33, 3), guns=[RIFLE])
        targets = table.orange((46, 26)), table.purple((27, 26))
        table.set_points(*points)
        assert choice(table, Stage.SHOOTING).target == targets[leader].id


def test_it_shoots_the_unit_that_denies_it_the_objective():
    table = Table()
    table.blue(*row(35, 33, 3), guns=[RIFLE])
    table.orange((36, 29))
    denier = table.orange((39.5, 37))
    assert choice(table, Stage.SHOOTING).target == denier.id


def test_it_centres_a_blast_in_the_thick_of_a_unit():
    table = Table()
    table.blue((36, 33), guns=[BOMB])
    target = table.orange(*row(26, 26, 5))
    assert choice(table, Stage.SHOOTING).aim == target.models[2]


def test_it_charges_only_what_it_can_expect_to_beat():
    for attacks, wounds, charges in (9, 1, True), (1, 9, False):
        table = Table()
        table.blue((30, 28), attacks=attacks, strength=6, initiative=5)
        table.orange((33, 28), attacks=6, wounds=wounds)
        for key, kind in table.battle.catalogue.units.items():
            table.battle.catalogue.units[key] = replace(kind, cost=50)
        assert isinstance(choice(table, Stage.ASSAULT), orders.Charge) == charges


def test_its_reserves_come_on_near_the_killing_ground():
    table = Table()
    table.arriving(slot="fast_attack", size=2)
    assert all(math.dist(at, MIDDLE) < 24 for at in ends(choice(table)))
    table = Table()
    table.arriving(Way.DEEP_STRIKE, size=3)
    assert math.dist(choice(table).at, MIDDLE) < 12


def test_passengers_ride_until_they_are_near():
    for y, gets_out in (6, False), (27, True):
        table = Table()
        truck = table.blue((36, y), like=TRUCK)
        riders = table.aboard(truck, size=2)
        table.go_to(Stage.MOVEMENT, BLUE)
        truck.acted = True
        order = bot.decide(table.battle, table.prompt, Random(0))
        assert (getattr(order, "unit", None) == riders.id) == gets_out


def test_without_points_it_drives_out_of_the_killing_ground():
    table = Table()
    table.blue((30, 29), like=TANK)
    table.set_points(0, 5, 5, 5)
    ((x, y),) = ends(choice(table))
    assert min(x, y) < 22
