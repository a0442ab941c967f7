"""Taking off, flight, anti-aircraft fire, combat drops and gliders."""

import pytest

from tests.rules.battlefield.table import (
    AIRSTRIKE,
    ASSAULT,
    BLUE,
    FLIGHT,
    ORANGE,
    WEST,
    Table,
    at,
    attack,
    board,
    dismount,
    drop,
    fire,
    fly,
    hexes,
    land,
    move,
    park,
    scoring,
)
from wartable.core.guide import Draft
from wartable.rules.battlefield.orders import Act, DefensiveFire, Done
from wartable.rules.battlefield.position import ALOFT, ON_MAP, RESERVE


@pytest.mark.rule("BF-18")
def test_a_boarded_aircraft_leaves_the_map_and_flies_from_the_next_turn():
    table = Table()
    pilot, fighter = table.soldier("riflemen", "C9"), table.empty("fighter", "C9")
    table.aloft("fighter")  # So that there is a Flight phase in this turn.
    table.give(board(pilot, fighter))
    assert table.battle.at(at("C9")) == []
    table.until(FLIGHT)
    table.refuses(fly(fighter, "G5"), "BF-18")
    table.next_turn()
    table.refuses(dismount(pilot), "BF-19")
    table.until(FLIGHT)
    table.give(fly(fighter, "G5"))
    assert table.battle.at(at("G5")) == [fighter]


@pytest.mark.rule("BF-18")
def test_a_parked_aircraft_is_shot_at_without_penalty_and_covers_as_a_vehicle():
    table = Table(ASSAULT, terrain={"town": "G5"})
    rifles, fighter = table.soldier("riflemen", "E5"), table.empty("fighter", "G5", ORANGE)
    table.give(attack(rifles, fighter), scoring(5, of=6), [4])
    assert fighter.hits == 2


@pytest.mark.rule("BF-19", "BF-20")
@pytest.mark.parametrize("hex", ["E5", "F5"])
def test_a_drop_lands_disrupted_on_three_and_loses_the_aircraft(hex):
    table = Table(AIRSTRIKE)
    fighter = table.flying("fighter", "E5")
    pilot = table.pilot(fighter)
    table.give(drop(fighter, hex), [3])
    assert (pilot.where, pilot.hex, pilot.disrupted) == (ON_MAP, at(hex), True)
    assert fighter.where is RESERVE
    table.end_turn()
    table.give(park(fighter, "C9"))


@pytest.mark.rule("BF-19", "BF-20")
def test_a_drop_kills_on_two():
    table = Table(AIRSTRIKE)
    fighter = table.flying("fighter", "E5")
    pilot = table.pilot(fighter)
    table.give(drop(fighter, "E5"), [2])
    assert (pilot.where, pilot.lost_by, fighter.where) == (RESERVE, 0, RESERVE)


@pytest.mark.rule("BF-19", "BF-37")
def test_a_paratrooper_lands_without_a_roll_and_can_act():
    table = Table(AIRSTRIKE)
    fighter = table.flying("fighter", "E5", pilot="paratroops")
    pilot = table.pilot(fighter)
    table.give(drop(fighter, "F5"))
    table.until(ASSAULT)
    table.give(move(pilot, "G5"))


@pytest.mark.rule("BF-19")
def test_a_drop_needs_a_near_dry_hex_with_room():
    table = Table(AIRSTRIKE, terrain={"water": "F5"})
    fighter = table.flying("fighter", "E5")
    table.soldier("riflemen", "D5")
    table.soldier("riflemen", "D5")
    table.refuses(drop(fighter, "G5"), "BF-19")
    table.refuses(drop(fighter, "F5"), "BF-43")
    table.refuses(drop(fighter, "D5"), "BF-43")


@pytest.mark.rule("BF-19")
def test_a_drop_replaces_the_airstrike():
    table = Table(FLIGHT)
    fighter, enemy = table.flying("fighter", "E5"), table.soldier("riflemen", "F5", seat=1)
    table.refuses(drop(fighter, "E5"), "BF-19")
    table.until(AIRSTRIKE)
    table.give(attack(fighter, enemy), scoring(0, of=8))
    table.refuses(drop(fighter, "E5"), "BF-19")


@pytest.mark.rule("BF-50")
def test_an_aircraft_is_placed_once_anywhere_without_another():
    table = Table()
    fighter, shaken = table.aloft("fighter"), table.aloft("fighter", disrupted=True)
    table.flying("dive_bomber", "G5", seat=1)
    table.empty("fighter", "C9")
    table.manned("light_tank", "N10")
    table.soldier("riflemen", "N10")
    table.refuses(fly(fighter, "N10"), "BF-50")
    table.until(FLIGHT)
    for hex in "G5", "C9":
        table.refuses(fly(fighter, hex), "BF-50")
    table.refuses(fly(shaken, "N10"), "BF-50")
    table.give(fly(fighter, "N10"))
    table.refuses(fly(fighter, "N9"), "BF-50")


@pytest.mark.rule("BF-50")
def test_an_aircraft_attacks_in_the_airstrike_and_sees_over_everything():
    table = Table(AIRSTRIKE, terrain={"hill": "F5"}, hedges=["F5 G5"])
    fighter, idle = table.flying("fighter", "E5"), table.flying("fighter", "E7")
    enemy = table.soldier("riflemen", "G5", seat=1)
    table.give(attack(fighter, enemy), scoring(5, of=6))
    assert enemy.hits == 2
    table.until(ASSAULT)
    table.refuses(attack(idle, enemy), "BF-50")
    table.refuses(move(idle, "F7"), "BF-50")


@pytest.mark.rule("BF-50")
@pytest.mark.parametrize(("type", "dice", "needs"), [("riflemen", 6, 5), ("flak_wagon", 7, 4)])
def test_fire_at_an_aircraft_is_at_minus_one_without_antiair(type, dice, needs):
    table = Table(ASSAULT, terrain={"forest": "F5 G5"})
    gunner, fighter = table.model(type, "E5"), table.flying("fighter", "G5", seat=1)
    table.give(attack(gunner, fighter), scoring(4, of=dice, needs=needs))
    assert fighter.hits == 1


@pytest.mark.rule("BF-50")
@pytest.mark.parametrize(
    ("type", "hex", "fires"),
    [
        ("aa_gun", "E5", True),
        ("aa_gun", "F5", True),
        ("aa_gun", "G5", False),
        ("machine_gun", "F5", False),
    ],
)
def test_only_antiair_fires_at_an_aircraft_placed_beside_it(type, hex, fires):
    table = Table(FLIGHT)
    fighter, gun = table.aloft("fighter"), table.soldier(type, hex, seat=1)
    table.give(fly(fighter, "E5"))
    assert table.prompt == (DefensiveFire(1, gun.id, fighter.id, hexes("E5")) if fires else Act(0))


@pytest.mark.rule("BF-50", "BF-19")
def test_an_aircraft_hit_by_flak_attacks_at_minus_one_and_cannot_drop():
    table = Table(FLIGHT)
    fighter, gun = table.aloft("fighter"), table.soldier("aa_gun", "F5", seat=1)
    table.give(fly(fighter, "E5"))
    table.give(fire("E5"), scoring(4, of=8))
    table.until(AIRSTRIKE)
    table.refuses(drop(fighter, "E5"), "BF-13")
    table.give(attack(fighter, gun), scoring(3, of=8, needs=5))
    assert gun.hits == 1


def gliding(**ground):
    table = Table(ASSAULT, **ground)
    pilot, glider = table.soldier("riflemen", "C9"), table.empty("glider_tank", "C9")
    table.give(board(pilot, glider))
    assert table.battle.at(at("C9")) == []
    table.next_turn()
    return table, glider


@pytest.mark.rule("BF-33")
def test_a_glider_lands_next_movement_phase_more_than_four_from_spawning_points():
    table, glider = gliding()
    table.refuses(Done(), "BF-33")
    table.refuses(land(glider, "F9"), "BF-33")
    table.refuses(land(glider, "I2"), "BF-33")
    table.give(land(glider, "G9", WEST))
    assert (glider.where, glider.hex, glider.facing) == (ON_MAP, at("G9"), WEST)
    table.give(move(glider, "H9 I9 J9"))


@pytest.mark.rule("BF-33")
@pytest.mark.parametrize("holder", [BLUE, ORANGE])
def test_a_glider_keeps_clear_of_captured_objectives_only(holder):
    table, glider = gliding(objectives={"B2": holder, "G2": None})
    table.refuses(land(glider, "F2"), "BF-33")
    table.give(land(glider, "G2"))


@pytest.mark.rule("BF-33")
def test_a_glider_lands_wherever_a_vehicle_could_stop():
    table, glider = gliding(terrain={"marsh": "G2"})
    table.empty("truck", "G3", ORANGE)
    table.soldier("riflemen", "G4", seat=1)
    table.soldier("riflemen", "G4")
    lit = table.battle.guide(table.prompt, Draft(piece=glider.id)).lit
    assert set(lit) & set(hexes("G2 G3 G4")) == {at("G4")}
    table.refuses(land(glider, "G2"), "BF-43")
    table.refuses(land(glider, "G3"), "BF-43")
    table.give(land(glider, "G4"))


@pytest.mark.rule("BF-33")
def test_a_glider_with_nowhere_to_land_stays_up():
    table, glider = gliding(objectives=dict.fromkeys(("C2", "H2", "G8", "L8"), BLUE))
    assert (table.prompt, glider.where) == (Act(0), ALOFT)


@pytest.mark.rule("BF-33")
def test_a_glider_flies_each_time_that_it_is_boarded():
    table, glider = gliding()
    pilot = table.pilot(glider)
    table.give(land(glider, "G5"))
    table.give(dismount(pilot))
    table.until(ASSAULT)
    table.give(board(pilot, glider))
    assert glider.where is ALOFT
