"""Recon moves, the attackers' entry, and the defenders' reserves."""

import pytest

from tests.rules.hold_the_line.table import BLUE, ORANGE, Table, row
from wartable.core.edits import RemovePiece
from wartable.rules.hold_the_line import orders
from wartable.rules.hold_the_line.position import Stage, Where


def before_the_game(*types, players=1):
    table = Table(players)
    table.position.turn = 0
    platoons = [table.blue(each) for each in types]
    table.go_to(Stage.DEPLOYMENT, BLUE)
    table.end_step()
    return table, *platoons


@pytest.mark.rule("HL-10")
def test_only_recon_moves_before_the_game_once_and_at_its_normal_rate():
    table, cars, tanks = before_the_game("armoured_car", "light_tank")
    table.refuses(table.entry(tanks, 20, 4), "HL-10")
    table.refuses(table.entry(cars, 20, 8.1), "HL-20")
    table.refuses(table.entry(cars, 20, 9, double=True), "HL-10")
    table.give(table.entry(cars, 20, 8))
    table.refuses(table.move(cars, 1, 0), "HL-10")
    table.end_step()
    assert (table.position.turn, tanks.where) == (1, Where.ENTERING)
    table.give(table.move(cars, 0, 8))


@pytest.mark.rule("HL-10")
def test_recon_keeps_16_from_the_enemy_and_comes_on_12_from_a_boundary():
    table, cars = before_the_game("armoured_car", players=2)
    table.orange("rifle", (20, 24.52))
    table.refuses(table.entry(cars, 20, 7), "HL-10")
    table.allows(table.entry(cars, 20, 6.9))
    table.refuses(table.entry(cars, 59.6, 2), "HL-10")
    table.allows(table.entry(cars, 59.4, 2))


@pytest.mark.rule("HL-11")
def test_the_attackers_go_first_and_whoever_is_not_brought_on_comes_on_anyway():
    table, rifles = before_the_game("rifle rifle")
    table.end_step()
    assert (table.position.turn, table.prompts) == (1, (orders.Manoeuvre(BLUE),))
    table.end_step()
    assert table.states(rifles, "moved") == [True, True]
    assert all(y <= 6.52 for _, y in table.places(rifles))


@pytest.mark.rule("HL-11", "HL-12")
@pytest.mark.parametrize(("first", "clause"), [(0, "HL-11"), (3, "HL-12")])
@pytest.mark.parametrize(
    ("sector", "good", "bad"), [(0, 1, 90), (1, 84.6, 84.4), (1, 131.4, 131.6), (2, 215, 156.4)]
)
def test_platoons_come_on_in_their_sector_12_from_a_boundary(first, clause, sector, good, bad):
    table = Table(3)
    platoon = table.entering(first + sector, "rifle")
    table.refuses(table.entry(platoon, bad, 6), clause)
    table.refuses(table.entry(platoon, good, 6.1), "HL-20")
    table.give(table.entry(platoon, good, 6))


@pytest.mark.rule("HL-11")
def test_a_platoon_comes_on_together_and_in_its_transports_unless_it_leaves_them():
    table = Table()
    pair, riding, walking = (table.entering(BLUE, f"rifle {t}") for t in ("rifle", *["truck"] * 2))
    table.refuses(table.entry(pair, 10, 3), "HL-11")
    table.give(table.entry(riding, 20, 8))
    table.give(orders.Dismount(walking.id))
    table.refuses(table.entry(walking, 30, 8), "HL-20")
    table.give(table.entry(walking, 30, 6))
    assert (len(riding.teams), len(walking.teams)) == (2, 1)


@pytest.mark.rule("HL-12")
@pytest.mark.parametrize(("turn", "dice", "arrive"), [(1, [4], 0), (1, [5], 1), (3, [5, 4, 6], 2)])
def test_reserves_roll_a_die_for_each_turn_and_each_five_brings_a_platoon(turn, dice, arrive):
    table = Table()
    waiting = [table.orange("rifle") for _ in range(3)]
    table.position.turn = turn
    table.start(BLUE)
    table.start(ORANGE, dice)
    for platoon in waiting[:arrive]:
        table.give(orders.BringOn(platoon.id))
    assert table.prompts == (orders.Manoeuvre(ORANGE),)
    table.refuses(table.entry(waiting[-1], 20, 3), "HL-12")
    table.end_step()
    assert sum(platoon.where is Where.TABLE for platoon in waiting) == arrive


@pytest.mark.rule("HL-12", "HL-29")
def test_the_ambush_does_not_come_from_reserve_and_spare_successes_are_lost():
    table = Table()
    ambush, first, second = (table.orange("rifle") for _ in range(3))
    table.position.companies[ORANGE].ambush = ambush.id
    table.start(ORANGE)
    table.give(orders.Decline(), [6])
    table.refuses(orders.BringOn(ambush.id), "HL-12")
    table.give(orders.BringOn(first.id))
    table.position.turn = 2
    table.start(ORANGE)
    table.give(orders.Decline(), [6, 6])
    assert (ambush.where, second.where) == (Where.HELD, Where.ENTERING)
    assert table.prompts == (orders.Manoeuvre(ORANGE),)


@pytest.mark.rule("HL-12")
def test_a_platoon_with_no_room_to_come_on_is_no_loss_and_tries_again_next_turn():
    table = Table()
    wall = table.blue("rifle", *row(1, 46, 24, 3))
    table.blue("rifle", *row(1, 42, 24, 3))
    late = table.entering(ORANGE, "heavy_mg")
    table.go_to(Stage.MOVEMENT, ORANGE)
    table.end_step()
    assert (late.where, len(table.events("no_room"))) == (Where.ENTERING, 1)
    for team in list(wall.teams):
        table.battle.take_off(team)
    table.start(ORANGE)
    table.end_step()
    assert late.where is Where.TABLE


@pytest.mark.rule("HL-12")
def test_reserves_that_an_umpire_takes_away_as_they_are_called_are_not_asked_for():
    table = Table()
    waiting = table.orange("rifle"), table.orange("rifle")
    table.start(ORANGE, [5])
    assert table.prompt == orders.ChooseReserve(ORANGE)
    for platoon in waiting:
        table.referee.edit(RemovePiece(platoon.id))
    assert table.prompt == orders.Manoeuvre(ORANGE)
