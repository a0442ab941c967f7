"""Range, hits, cover, counters, facing and close assault."""

import pytest

from tests.rules.battlefield.table import (
    ASSAULT,
    EAST,
    NORTH_WEST,
    ORANGE,
    SOUTH_EAST,
    WEST,
    Table,
    attack,
    board,
    dismount,
    move,
    scoring,
)
from wartable.rules.battlefield.position import ON_MAP, RESERVE


def duel(attacker, start, target, end, *, ground=None, **state):
    table = Table(ASSAULT, **(ground or {}))
    return table, table.model(attacker, start), table.model(target, end, seat=1, **state)


@pytest.mark.rule("BF-45")
@pytest.mark.parametrize(
    ("hex", "at_soldier", "at_vehicle"),
    [("A5", 9, 3), ("B5", 9, 3), ("C5", 8, 3), ("E5", 8, 3), ("F5", 6, 2), ("I5", 6, 2)],
)
def test_the_dice_follow_the_range_band_and_the_target(hex, at_soldier, at_vehicle):
    table, gun, soldier = duel("machine_gun", "A5", "riflemen", hex)
    table.give(attack(gun, soldier), scoring(4, of=at_soldier))
    table.give(attack(gun, truck := table.empty("half_track", hex, ORANGE)), scoring(2, at_vehicle))
    assert (soldier.hits, truck.hits) == (1, 1)


@pytest.mark.rule("BF-45")
@pytest.mark.parametrize(
    ("attacker", "target", "hex"),
    [
        ("machine_gun", "riflemen", "J5"),
        ("riflemen", "riflemen", "F5"),
        ("riflemen", "half_track", "C5"),
        ("at_rocket", "half_track", "D5"),
    ],
)
def test_no_attack_beyond_a_units_reach(attacker, target, hex):
    table, unit, enemy = duel(attacker, "A5", target, hex)
    table.refuses(attack(unit, enemy), "BF-45")


@pytest.mark.rule("BF-45")
def test_a_rocket_reaches_two_hexes():
    table, rocket, carrier = duel("at_rocket", "A5", "half_track", "C5")
    table.refuses(attack(rocket, table.pilot(carrier)), "BF-45")
    table.give(attack(rocket, carrier), scoring(2, of=6))
    assert carrier.hits == 1


@pytest.mark.rule("BF-45")
@pytest.mark.parametrize(("successes", "hits"), [(4, 0), (5, 1), (6, 2), (9, 2), (10, 3), (13, 3)])
def test_successes_against_a_defence_of_five(successes, hits):
    table, tank, target = duel("medium_tank", "E5", "medium_tank", "G5", facing=WEST)
    table.give(attack(tank, target), scoring(successes, of=13))
    assert target.hits == hits


@pytest.mark.rule("BF-45")
def test_counters_add_up_and_do_nothing_until_the_casualty_phase():
    table, gun, victim = duel("machine_gun", "E5", "riflemen", "G5")
    table.give(attack(gun, victim), scoring(4, of=8))
    table.give(attack(gun, victim), scoring(4, of=8))
    table.until(ASSAULT, seat=1)
    table.give(attack(victim, gun), scoring(4, of=6))
    table.end_turn()
    assert (victim.where, gun.disrupted, gun.hits) == (RESERVE, True, 0)


@pytest.mark.rule("BF-45", "BF-47")
@pytest.mark.parametrize(
    ("type", "state", "after"),
    [
        ("truck", {"hits": 1}, (ON_MAP, True, False)),
        ("truck", {"hits": 2}, (ON_MAP, True, True)),
        ("truck", {"hits": 3}, (RESERVE, False, False)),
        ("truck", {"disrupted": True}, (ON_MAP, False, False)),
        ("truck", {"disrupted": True, "hits": 1}, (ON_MAP, True, False)),
        ("truck", {"damaged": True}, (ON_MAP, False, True)),
        ("truck", {"damaged": True, "hits": 1}, (ON_MAP, True, True)),
        ("truck", {"damaged": True, "hits": 2}, (RESERVE, False, False)),
        ("fighter", {"hits": 1}, (ON_MAP, True, False)),
        ("fighter", {"hits": 2}, (RESERVE, False, False)),
    ],
)
def test_what_the_casualty_phase_does(type, state, after):
    table = Table(ASSAULT)
    unit = table.empty(type, "E5", **state)
    table.end_turn()
    assert (unit.where, unit.disrupted, unit.damaged) == after


@pytest.mark.rule("BF-46")
@pytest.mark.parametrize(
    ("target", "dice", "needs", "terrain"),
    [
        *[("riflemen", 7, 4, terrain) for terrain in ("forest", "hill", "town", "marsh")],
        *[("medium_tank", 15, 5, terrain) for terrain in ("forest", "hill", "town")],
    ],
)
@pytest.mark.parametrize(("start", "penalty"), [("E5", 0), ("F5", 1)])
@pytest.mark.parametrize(("short_by", "hits"), [(0, 1), (1, 2)])
def test_cover_limits_an_attack_to_one_counter(
    target, dice, needs, terrain, start, penalty, short_by, hits
):
    table, tank, enemy = duel(
        "medium_tank", start, target, "F5", ground={"terrain": {terrain: "F5"}}
    )
    table.give(attack(tank, enemy), scoring(5, of=dice), [needs + penalty - short_by])
    assert enemy.hits == hits


@pytest.mark.rule("BF-46")
@pytest.mark.parametrize("before", [1, 2])
def test_cover_adds_nothing_to_a_counter_already_there(before):
    ground = {"terrain": {"town": "F5"}}
    table, gun, tank = duel("at_gun", "E5", "light_tank", "F5", ground=ground, hits=before)
    table.give(attack(gun, tank), scoring(11, of=11), [5])
    assert tank.hits == before


@pytest.mark.rule("BF-46")
def test_a_marsh_does_not_cover_a_vehicle():
    table, gun, tank = duel("at_gun", "E5", "light_tank", "F5", ground={"terrain": {"marsh": "F5"}})
    table.give(attack(gun, tank), scoring(4, of=11))
    assert tank.hits == 2


@pytest.mark.rule("BF-46")
@pytest.mark.parametrize(
    ("start", "hedges", "covered"),
    [
        ("C5", ["D5 E5"], True),
        ("C5", ["C5 D5"], False),
        ("G5", ["D5 E5"], False),
        ("E7", ["D6 E5"], False),
        ("E7", ["D6 E5 E6"], True),
    ],
)
def test_a_hedge_covers_from_shots_across_it(start, hedges, covered):
    table, rifles, enemy = duel("riflemen", start, "riflemen", "E5", ground={"hedges": hedges})
    table.give(attack(rifles, enemy), scoring(5, of=6), *[[4]] * covered)
    assert enemy.hits == (1 if covered else 2)


WEAKENED = [{"disrupted": True}, {"damaged": True}, {"disrupted": True, "damaged": True}]


@pytest.mark.rule("BF-47")
@pytest.mark.parametrize("state", WEAKENED)
def test_a_weakened_unit_attacks_at_minus_one_once(state):
    table = Table(ASSAULT)
    tank, enemy = table.manned("light_tank", "E5", **state), table.soldier("riflemen", "G5", 1)
    table.give(attack(tank, enemy), scoring(4, of=7, needs=5))
    assert enemy.hits == 1


@pytest.mark.rule("BF-47")
@pytest.mark.parametrize("state", WEAKENED)
def test_a_weakened_unit_has_one_less_defence_once(state):
    table, gun, tank = duel("at_gun", "E5", "medium_tank", "G5", facing=WEST, **state)
    table.give(attack(gun, tank), scoring(4, of=9))
    assert tank.hits == 1


@pytest.mark.rule("BF-47")
def test_defence_never_falls_below_one():
    table, gun, motorcycle = duel("at_gun", "E5", "motorcycle", "G5", damaged=True)
    table.give(attack(gun, motorcycle), scoring(0, of=9))
    assert motorcycle.hits == 0


@pytest.mark.rule("BF-47")
def test_a_disrupted_unit_does_not_move_turn_board_or_dismount():
    table = Table()
    tank = table.manned("light_tank", "E5", disrupted=True)
    rifles, truck = table.soldier("riflemen", "G5", disrupted=True), table.empty("truck", "G5")
    table.refuses(move(tank, "F5"), "BF-47")
    table.refuses(move(tank, "", WEST), "BF-47")
    table.refuses(move(rifles, "F5"), "BF-47")
    table.refuses(board(rifles, truck), "BF-47")
    table.refuses(dismount(table.aboard(truck, disrupted=True)), "BF-47")


@pytest.mark.rule("BF-47")
def test_a_damaged_vehicle_is_one_slower():
    table = Table()
    tank = table.manned("light_tank", "E5", damaged=True)
    table.refuses(move(tank, "F5 G5 H5"), "BF-43")
    table.give(move(tank, "F5 G5"))


@pytest.mark.rule("BF-48")
@pytest.mark.parametrize(
    ("start", "dice", "front"),
    [
        ("F5", 11, True),
        ("E4", 11, True),
        ("E6", 11, True),
        ("E2", 9, True),
        ("E3", 9, False),
        ("E7", 9, False),
        ("D4", 11, False),
        ("D5", 11, False),
        ("E5", 11, False),
    ],
)
def test_front_defence_faces_strictly_within_ninety_degrees(start, dice, front):
    table, gun, tank = duel("at_gun", start, "medium_tank", "E5", facing=EAST)
    table.give(attack(gun, tank), scoring(5, of=dice))
    assert tank.hits == (1 if front else 2)


@pytest.mark.rule("BF-48")
@pytest.mark.parametrize(
    ("path", "facing", "faces"),
    [("F5", NORTH_WEST, NORTH_WEST), ("E6", None, SOUTH_EAST), ("", WEST, WEST)],
)
def test_a_vehicle_faces_as_ordered_or_else_as_it_drove(path, facing, faces):
    table = Table()
    tank = table.manned("light_tank", "E5")
    table.refuses(move(tank, path, 6), "BF-48")
    table.give(move(tank, path, facing))
    assert tank.facing == faces


@pytest.mark.rule("BF-51")
def test_close_assault_is_against_a_vehicle_in_the_same_hex_without_cover():
    table, rifles, tank = duel(
        "riflemen", "E5", "medium_tank", "E5", ground={"terrain": {"town": "E5"}}
    )
    table.give(attack(table.soldier("riflemen", "D5"), tank), scoring(2, of=2))
    table.give(attack(table.soldier("riflemen", "E5"), table.soldier("riflemen", "E5", 1)), [1] * 8)
    table.give(attack(rifles, tank), scoring(4, of=6))
    assert tank.hits == 2


@pytest.mark.rule("BF-51")
def test_artillery_moves_two_in_the_assault_phase_instead_of_firing():
    table = Table()
    gun, enemy = table.soldier("at_gun", "E5"), table.soldier("riflemen", "K5", seat=1)
    table.refuses(move(gun, "F5"), "BF-51")
    table.until(ASSAULT)
    table.refuses(move(gun, "F5 G5 H5"), "BF-43")
    table.give(move(gun, "F5 G5"))
    table.refuses(attack(gun, enemy), "BF-42")


@pytest.mark.rule("BF-45")
def test_a_unit_takes_at_most_three_counters():
    table, gun, tank = duel("at_gun", "E5", "light_tank", "F5", hits=2)
    table.give(attack(gun, tank), scoring(11, of=11))
    assert tank.hits == 3
