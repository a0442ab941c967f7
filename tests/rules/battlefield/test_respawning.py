"""How soldiers and vehicles come back."""

import pytest

from tests.rules.battlefield.table import (
    ASSAULT,
    BLUE,
    MOVEMENT,
    ORANGE,
    Table,
    at,
    attack,
    board,
    move,
    park,
    scoring,
    spawn,
)
from wartable.rules.battlefield.orders import Act, Deploy, Done
from wartable.rules.battlefield.position import ON_MAP, RESERVE, Stage

HELD = {"G5": BLUE, "J8": ORANGE, "G1": None}


def arriving(type="riflemen", **ground):
    table = Table(objectives=HELD, **ground)
    table.position.stage = Stage.ARRIVALS
    return table, table.spare(type)


def wrecked(**ground):
    table = Table(ASSAULT, objectives=HELD, **ground)
    tank = table.empty("light_tank", "E2", hits=3, damaged=True, disrupted=True)
    return table, tank


@pytest.mark.rule("BF-21")
def test_a_lost_soldier_is_free_for_a_teammate_in_the_next_turn():
    table = Table(ASSAULT, options={"players": 2})
    lost = table.soldier("sniper", "E5", hits=2)
    table.spare("riflemen")
    table.next_turn()
    table.refuses(spawn(lost, "B9"), "BF-21")
    table.until(MOVEMENT, seat=1)
    table.give(spawn(lost, "B9"))
    assert (lost.seat, lost.hits) == (1, 0)


@pytest.mark.rule("BF-21")
def test_his_own_player_goes_without_for_a_turn():
    table = Table(ASSAULT)
    lost = table.soldier("sniper", "E5", hits=2)
    table.next_turn()
    assert table.prompt == Act(0)
    table.next_turn()
    table.give(spawn(lost, "B9"))


@pytest.mark.rule("BF-25")
@pytest.mark.parametrize("hex", ["C9", "H5"])
def test_a_vehicle_returns_beside_the_spawning_point_or_a_held_objective(hex):
    table, tank = wrecked()
    table.soldier("riflemen", "A9")
    table.end_turn()
    assert (table.position.turn, table.prompt) == (3, Deploy(BLUE))
    for barred in "B9", "G5", "D9", "A9", "K8", "H1":
        table.refuses(park(tank, barred), "BF-25")
    table.refuses(Done(), "BF-25")
    table.give(park(tank, hex))
    assert table.battle.at(at(hex)) == [tank]


@pytest.mark.rule("BF-25")
def test_a_vehicle_waits_for_a_free_hex():
    table = Table(ASSAULT, terrain={"water": "A8 B8 A9 A10 B10"})
    tank, blocker = table.empty("light_tank", "E2", hits=3), table.soldier("riflemen", "C9")
    table.next_turn()
    assert tank.where is RESERVE
    table.give(move(blocker, "D9"))
    table.end_turn()
    table.give(park(tank, "C9"))


@pytest.mark.rule("BF-25")
@pytest.mark.parametrize("first", [BLUE, ORANGE])
def test_the_teams_respawn_in_the_order_in_which_they_deployed(first):
    table, _ = wrecked()
    table.spare("truck", ORANGE)
    table.position.deploys_first = first
    table.end_turn()
    assert table.prompt == Deploy(first)


@pytest.mark.rule("BF-26")
def test_a_respawning_vehicle_is_untouchable_for_a_turn_and_then_as_new():
    table, tank = wrecked()
    rifles, enemy = table.soldier("riflemen", "I5"), table.soldier("sniper", "E5", seat=1)
    table.end_turn()
    table.give(park(tank, "H5"))
    table.until(MOVEMENT)
    table.refuses(move(tank, "I5"), "BF-26")
    table.give(move(rifles, "H5"))
    table.until(ASSAULT)
    table.refuses(board(rifles, tank), "BF-26")
    table.until(ASSAULT, seat=1)
    table.refuses(attack(enemy, tank), "BF-26")
    table.give(attack(enemy, rifles), scoring(4, of=6, needs=3))  # No cover roll follows.
    table.next_turn()
    table.next_turn()
    table.give(board(rifles, tank))
    assert (tank.damaged, tank.disrupted, tank.hits) == (False, False, 0)


@pytest.mark.rule("BF-26")
def test_a_respawned_vehicle_can_be_boarded_in_the_very_next_turn():
    table = Table(ASSAULT)
    tank, rifles = table.empty("truck", "C9", respawning=True), table.soldier("riflemen", "C9")
    table.next_turn()
    table.give(board(rifles, tank))


@pytest.mark.rule("BF-27")
@pytest.mark.parametrize("hex", ["B9", "G5"])
def test_a_soldier_enters_at_the_spawning_point_or_a_held_objective(hex):
    table, rifles = arriving()
    table.soldier("riflemen", hex, seat=1)
    for barred in "C9", "J8", "G1", "M2", "A1":
        table.refuses(spawn(rifles, barred), "BF-27")
    table.give(spawn(rifles, hex))
    assert (rifles.where, rifles.hex, rifles.seat) == (ON_MAP, at(hex), 0)


@pytest.mark.rule("BF-27")
def test_only_the_spawning_point_has_no_stacking_limit():
    table, rifles = arriving()
    for hex in "B9", "B9", "G5", "G5":
        table.soldier("riflemen", hex)
    table.refuses(spawn(rifles, "G5"), "BF-43")
    table.give(spawn(rifles, "B9"))


@pytest.mark.rule("BF-27")
def test_after_the_first_turn_a_player_may_stay_short():
    table, rifles = arriving()
    table.give(Done())
    assert (table.prompt, rifles.where) == (Act(0), RESERVE)


@pytest.mark.rule("BF-01")
def test_a_player_never_has_more_than_his_share_of_soldiers():
    table, rifles = arriving(options={"soldiers": 1})
    table.aloft("glider_tank")
    table.refuses(spawn(rifles, "B9"), "BF-01")


@pytest.mark.rule("BF-38")
@pytest.mark.parametrize("hex", ["A1", "N5", "E10", "B9"])
def test_a_partisan_may_also_enter_at_an_empty_edge_hex(hex):
    table, partisan = arriving("partisans", terrain={"water": "A3"})
    table.soldier("riflemen", "N7", seat=1)
    table.refuses(spawn(partisan, "B2"), "BF-38")
    table.refuses(spawn(partisan, "N7"), "BF-38")
    table.refuses(spawn(partisan, "A3"), "BF-43")
    table.give(spawn(partisan, hex))
    assert partisan.hex == at(hex)


@pytest.mark.rule("BF-25")
def test_a_vehicle_does_not_respawn_on_a_spawning_point_beside_an_objective():
    table = Table(ASSAULT, objectives={"C9": BLUE})
    truck = table.spare("truck")
    table.end_turn()
    table.refuses(park(truck, "B9"), "BF-25")
