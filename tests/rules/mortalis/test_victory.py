"""The game's length, its winner, and conceding."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis import preparing
from tests.rules.mortalis.table import BLUE, GREEN, ORANGE, PURPLE, TRUCK, Table
from wartable.core.orders import Concede, LastTurn, StopNow
from wartable.core.referee import Referee
from wartable.core.setup import HUMAN
from wartable.rules.mortalis import orders, sequence
from wartable.rules.mortalis.position import Where


def ending(turn, *throws, points=(5, 7, 6, 1)):
    table = Table(costs={})
    table.set_points(*points)
    table.position.turn, table.position.player_turns = turn, 4 * turn - 2
    table.end_turn(seat=GREEN)
    assert table.result is None
    table.end_turn(*throws)
    return table


@pytest.mark.rule("MO-16")
@pytest.mark.parametrize(("turn", "throws"), [(4, []), (5, [[3]]), (6, [[4]])])
def test_the_game_goes_on(turn, throws):
    table = ending(turn, *throws)
    assert (table.result, table.position.turn) == (None, turn + 1)
    assert len(table.events("goes_on")) == len(throws) and not table.events("stops")


@pytest.mark.rule("MO-16")
@pytest.mark.parametrize(("turn", "throws"), [(5, [[2]]), (6, [[3]]), (7, [])])
def test_the_game_ends_and_most_points_wins(turn, throws):
    result = ending(turn, *throws).result
    assert (result.winner, result.clause, result.scores) == (ORANGE, "MO-16", (5, 7, 6, 1))
    assert not result.ended_early


@pytest.mark.rule("MO-16")
def test_only_a_shared_lead_is_a_draw():
    assert ending(7, points=(7, 7, 6, 1)).result.winner is None
    assert ending(7, points=(6, 6, 7, 6)).result.winner == GREEN


@pytest.mark.rule("MO-13", "MO-16")
def test_the_adjustment_after_the_very_last_turn_counts():
    table = Table(costs={"not_holding": 2})
    table.set_points(4, 5, 3, 3)
    table.blue((36, 32))
    table.position.turn, table.position.player_turns = 7, 27
    table.end_turn(seat=PURPLE)
    assert (table.result.winner, table.result.scores) == (BLUE, (4, 3, 1, 1))


def test_the_players_may_agree_to_stop_now_or_after_this_turn():
    table = Table(costs={})
    table.set_points(5, 7, 6, 1)
    table.intervene(StopNow())
    assert table.result.winner == ORANGE and table.result.ended_early
    table = Table(costs={})
    table.intervene(LastTurn())
    for _ in range(4):
        assert table.result is None
        table.end_turn()
    assert table.result.ended_early
    assert not ending(7).result.ended_early


@pytest.mark.rule("MO-17")
@pytest.mark.parametrize(("points", "winner"), [((2, 0, 3, 1), GREEN), ((2, 0, 2, 1), None)])
def test_the_last_with_points_wins_at_once_and_none_left_is_a_draw(points, winner):
    table = Table()
    table.set_points(*points)
    table.adjust()
    assert (table.result.winner, table.result.clause) == (winner, "MO-17")


@pytest.mark.rule("MO-17")
def test_with_two_left_the_game_goes_on():
    table = Table()
    table.set_points(3, 0, 3, 1)
    table.adjust()
    assert table.result is None


@pytest.mark.rule("MO-17")
def test_one_who_concedes_takes_his_whole_army_away_and_the_others_play_on():
    table = Table()
    squad, enemy = table.blue((30, 10)), table.orange((30, 11))
    table.joined(squad, (32, 9)), table.aboard(table.blue((40, 10), like=TRUCK)), table.blue()
    table.lock(squad, enemy)
    table.intervene(Concede(BLUE))
    assert {unit.where for unit in table.battle.units if unit.seat == BLUE} == {Where.GONE}
    assert (table.points, table.result, enemy.foes) == ([0, 10, 10, 10], None, ())
    table.intervene(Concede(GREEN))
    table.intervene(Concede(ORANGE))
    assert table.result.winner == PURPLE and table.result.ended_early


def _rolled():
    return preparing.deploy_the_rest(preparing.marked(), 4, 3, 2, 1)


def _claimed():
    table = _rolled()
    table.give(orders.Agree())
    return table


@pytest.mark.rule("MO-17")
@pytest.mark.parametrize("seat", [BLUE, ORANGE])
@pytest.mark.parametrize(
    "stage",
    [
        lambda: Table(fresh=True),
        *(preparing.raised, preparing.cornered, preparing.dealt, preparing.marked),
        *(_rolled, _claimed),
    ],
    ids=["armies", "corners", "terrain", "reserves", "deployment", "first turn", "seizing"],
)
def test_one_who_concedes_during_the_set_up_is_asked_nothing_more(stage, seat):
    battle = stage().battle
    referee = Referee(battle, [HUMAN] * 4)
    referee.begin()
    referee.intervene(Concede(seat))
    while not battle.position.turn:
        (prompt,) = referee.prompts
        assert prompt.seat != seat
        is_army = isinstance(prompt, orders.ChooseForce)
        usual = preparing.army(*preparing.LEAST) if is_army else None
        referee.give(prompt.seat, usual or sequence.set_up_answer(battle, prompt))
    on_the_table = {unit.seat for unit in battle.units if unit.where is Where.TABLE}
    assert on_the_table == {BLUE, ORANGE, GREEN, PURPLE} - {seat}
    assert battle.problems() == []


@pytest.mark.rule("MO-16")
def test_the_umpire_can_go_to_any_turn_of_a_longer_game():
    battle = Table().battle
    battle.tables = replace(battle.tables, mission=replace(battle.tables.mission, sure_turns=8))
    assert next(battle.umpire().dials()).values == range(1, 11)
