"""Command Dependent, Headshot, Hero, Smoke Screen and Vanguard."""

import pytest
from msgspec import structs

from tests.rules.battlefield.table import (
    AIRSTRIKE,
    ASSAULT,
    BLUE,
    GRID,
    MOVEMENT,
    ORANGE,
    PROFILES,
    Table,
    at,
    attack,
    board,
    dismount,
    fire,
    headshot,
    land,
    move,
    scoring,
    spawn,
)
from wartable.rules.battlefield.kit import Ability
from wartable.rules.battlefield.orders import Agree, Consent, Done, LaySmoke, SendHero
from wartable.rules.battlefield.position import ABOARD, ON_MAP, RESERVE, Stage


@pytest.mark.rule("BF-32")
@pytest.mark.parametrize(
    ("place", "moves"),
    [
        (lambda table: table.soldier("officer", "E5"), True),
        (lambda table: table.soldier("officer", "D5", seat=1), True),
        (lambda table: table.manned("truck", "D5", pilot="officer"), True),
        (lambda table: table.soldier("officer", "C5"), False),
        (lambda table: table.soldier("officer", "D5", disrupted=True), False),
        (lambda table: table.soldier("officer", "D5", seat=2), False),
        (lambda table: table.soldier("riflemen", "D5"), False),
    ],
    ids=["same hex", "teammate's", "driving", "two away", "disrupted", "enemy", "no commander"],
)
def test_command_dependent_needs_a_commander_in_the_movement_phase(place, moves):
    table = Table(options={"players": 2})
    conscript = table.soldier("conscripts", "E5")
    place(table)
    if not moves:
        table.refuses(move(conscript, "F5"), "BF-32")
        table.refuses(board(conscript, table.empty("truck", "E5")), "BF-32")
        table.until(ASSAULT)
    table.give(move(conscript, "F5"))


def sniping(**ground):
    table = Table(ASSAULT, **ground)
    return table, table.soldier("sniper", "E5"), table.manned("half_track", "H5", seat=1)


@pytest.mark.rule("BF-34")
@pytest.mark.parametrize(("successes", "where"), [(2, ABOARD), (3, RESERVE)])
def test_a_headshot_kills_the_pilot_at_once_whatever_the_cover(successes, where):
    table, sniper, carrier = sniping(terrain={"town": "H5"})
    pilot = table.pilot(carrier)
    table.give(headshot(sniper, carrier), scoring(successes, of=6, needs=3))
    assert pilot.where is where
    table.refuses(attack(sniper, carrier), "BF-42")
    table.end_turn()
    assert (carrier.where, carrier.disrupted) == (ON_MAP, False)


@pytest.mark.rule("BF-34")
def test_a_passenger_takes_over_after_a_headshot():
    table, sniper, carrier = sniping()
    passenger = table.aboard(carrier, seat=1)
    table.give(headshot(sniper, carrier), scoring(3, of=6, needs=3))
    table.until(ASSAULT, seat=1)
    table.give(move(carrier, "I5"))
    assert carrier.crew == [passenger.id]


@pytest.mark.rule("BF-34")
def test_a_headshot_needs_a_manned_vehicle_in_sight():
    table, sniper, carrier = sniping(terrain={"hill": "F5"})
    table.refuses(headshot(sniper, carrier), "BF-44")
    table.refuses(headshot(sniper, table.empty("truck", "C5", ORANGE)), "BF-34")
    table.refuses(headshot(sniper, table.soldier("riflemen", "D5", seat=1)), "BF-34")
    table.refuses(headshot(sniper, table.flying("fighter", "B5", seat=1)), "BF-34")


@pytest.mark.rule("BF-34")
def test_a_headshot_is_tried_once_in_each_life():
    table, sniper, carrier = sniping(objectives={"E5": BLUE})
    table.give(headshot(sniper, carrier), scoring(0, of=6, needs=3))
    table.next_turn(ASSAULT)
    table.refuses(headshot(sniper, carrier), "BF-34")
    sniper.hits = 2
    table.next_turn()
    table.next_turn()
    table.give(spawn(sniper, "E5"))
    table.until(ASSAULT)
    table.give(headshot(sniper, carrier), scoring(0, of=6, needs=3))


@pytest.mark.rule("BF-35")
def test_a_hero_replaces_a_soldier_who_is_free_again_at_once():
    table = Table(options={"players": 2})
    hero, rifles = table.spare("hero"), table.soldier("riflemen", "G5")
    table.give(SendHero(hero.id, rifles.id))
    assert (table.battle.at(at("G5")), hero.seat) == ([hero], 0)
    table.give(move(hero, "H5"))
    table.until(MOVEMENT, seat=1)
    table.give(spawn(rifles, "B9"))


@pytest.mark.rule("BF-35")
def test_a_hero_takes_the_seat_of_a_soldier_in_a_vehicle():
    table = Table()
    hero, truck = table.spare("hero"), table.manned("truck", "C5")
    pilot, passenger = table.pilot(truck), table.aboard(truck)
    table.give(SendHero(hero.id, pilot.id))
    assert (truck.crew, hero.carrier, hero.seat) == ([hero.id, passenger.id], truck.id, 0)
    assert (pilot.seat, pilot.carrier) == (None, None)
    table.give(move(truck, "D5 E5 F5 G5"))


@pytest.mark.rule("BF-35")
def test_a_hero_replaces_only_a_friend_on_the_map_at_the_start_of_the_phase():
    table = Table()
    hero, rifles = table.spare("hero"), table.soldier("riflemen", "G5")
    truck = table.manned("truck", "C5")
    others = table.soldier("riflemen", "K5", seat=1), table.soldier("hero", "A1")
    for other in truck, table.pilot(table.aloft("fighter")), *others:
        table.refuses(SendHero(hero.id, other.id), "BF-35")
    table.refuses(SendHero(table.spare("sniper").id, rifles.id), "BF-35")
    table.give(move(truck, "D5"))
    table.refuses(SendHero(hero.id, rifles.id), "BF-35")


@pytest.mark.rule("BF-35")
@pytest.mark.parametrize("yes", [True, False])
def test_a_teammate_must_consent_and_gets_the_hero(yes):
    table = Table(options={"players": 2})
    hero, rifles = table.spare("hero"), table.soldier("riflemen", "G5", seat=1)
    table.give(SendHero(hero.id, rifles.id))
    assert table.prompt == Consent(1, hero.id, rifles.id)
    table.give(Agree(yes))
    assert (hero.seat, rifles.seat) == ((1, None) if yes else (None, 1))
    if not yes:
        table.refuses(SendHero(hero.id, rifles.id), "BF-35")


@pytest.mark.rule("BF-35", "BF-21")
def test_a_hero_does_not_return_early_to_the_player_who_lost_him():
    table = Table(options={"players": 2})
    hero, rifles = table.spare("hero"), table.soldier("riflemen", "G5", seat=1)
    hero.lost_in, hero.lost_by = 1, 1
    table.refuses(SendHero(hero.id, rifles.id), "BF-21")


@pytest.mark.rule("BF-35")
def test_a_hero_ignores_being_disrupted():
    table = Table()
    hero, enemy = table.soldier("hero", "D5"), table.soldier("riflemen", "E5", seat=1)
    table.give(move(hero, "D4"))
    table.give(fire("D5"), scoring(5, of=8))
    assert (hero.hex, hero.disrupted) == (at("D4"), True)
    table.until(ASSAULT)
    table.give(attack(hero, enemy), scoring(4, of=10))
    assert enemy.hits == 1


@pytest.mark.rule("BF-39")
def test_smoke_blocks_sight_in_out_and_through_until_the_turn_ends():
    table = Table()
    tank, behind = table.manned("light_tank", "E5"), table.soldier("riflemen", "D5")
    enemy = table.soldier("sniper", "H5", seat=1)
    table.give(LaySmoke(tank.id))
    table.give(move(tank, "F5"))
    assert table.position.smoke == []
    table.until(MOVEMENT, seat=1)
    assert table.position.smoke == [at("F5")]
    table.until(ASSAULT)
    table.refuses(attack(tank, enemy), "BF-39")
    table.until(ASSAULT, seat=1)
    table.refuses(attack(enemy, tank), "BF-39")
    table.refuses(attack(enemy, behind), "BF-39")
    table.next_turn(ASSAULT)
    table.give(attack(tank, enemy), scoring(0, of=7))


@pytest.mark.rule("BF-39")
def test_smoke_does_not_hinder_aircraft_or_attacks_within_its_hex():
    table = Table(AIRSTRIKE)
    table.position.smoke = [at("E5")]
    fighter, rifles = table.flying("fighter", "F5"), table.soldier("riflemen", "E5")
    enemy = table.soldier("riflemen", "E5", seat=1)
    table.give(attack(fighter, enemy), scoring(4, of=8))
    table.until(ASSAULT)
    table.give(attack(rifles, enemy), scoring(4, of=8))
    assert enemy.hits == 2


@pytest.mark.rule("BF-39")
def test_smoke_is_laid_once_in_each_life_in_the_movement_phase():
    table = Table(ASSAULT)
    tank = table.manned("light_tank", "C9")
    table.refuses(LaySmoke(tank.id), "BF-39")
    table.next_turn()
    table.refuses(LaySmoke(table.manned("medium_tank", "E5").id), "BF-39")
    table.give(LaySmoke(tank.id))
    table.next_turn()
    table.refuses(LaySmoke(tank.id), "BF-39")
    tank.hits = 3
    table.end_turn([1])
    table.next_turn()
    table.aboard(tank)
    table.until(MOVEMENT)
    table.give(Done())  # The lost pilot is not taken again.
    table.give(LaySmoke(tank.id))


@pytest.mark.rule("BF-40")
def test_a_vanguard_has_two_more_in_the_phase_in_which_it_sets_out():
    table = Table()
    table.position.stage = Stage.ARRIVALS
    scout = table.spare("scouts")
    table.give(spawn(scout, "B9"))
    table.next_turn()
    table.refuses(move(scout, "C9 D9 E9 F9"), "BF-43")
    table.give(move(scout, "C9 D9 E9"))
    table.until(ASSAULT)
    table.refuses(move(scout, "F9 G9"), "BF-43")


@pytest.mark.rule("BF-40")
def test_a_vanguard_vehicle_has_its_bonus_in_the_phase_of_boarding():
    table = Table()
    pilot, car = table.soldier("riflemen", "C9"), table.empty("armoured_car", "C9")
    table.give(board(pilot, car))
    table.refuses(move(car, "D9 E9 F9 G9 H9 I9"), "BF-43")
    table.give(move(car, "D9 E9 F9 G9 H9"))


@pytest.mark.rule("BF-40")
@pytest.mark.parametrize(
    ("path", "stream", "keeps"), [("C9", "B9 C9", True), ("C9 D9", "C9 D9", False)]
)
def test_a_vanguard_that_is_stopped_keeps_its_bonus_only_if_it_never_left(path, stream, keeps):
    table = Table(streams=[stream])
    scout = table.soldier("scouts", "B9")
    table.give(move(scout, path), [3])
    table.until(ASSAULT)
    if keeps:
        table.give(move(scout, "B8 C7 D7"))
    else:
        table.refuses(move(scout, "B8 C7"), "BF-43")


@pytest.mark.rule("BF-40")
def test_a_vanguard_who_boards_loses_his_bonus():
    table = Table()
    scout, truck = table.soldier("scouts", "B9"), table.empty("truck", "B9")
    table.give(board(scout, truck))
    table.until(ASSAULT)
    table.give(dismount(scout))
    table.refuses(move(scout, "C9"), "BF-43")


@pytest.mark.rule("BF-40")
def test_a_vanguard_glider_has_set_out_once_it_takes_off():
    both = structs.replace(
        PROFILES["light_tank"], abilities=(Ability.GLIDERBORNE, Ability.VANGUARD)
    )
    table = Table(profiles={"both": both})
    pilot, glider = table.soldier("riflemen", "C9"), table.empty("both", "C9")
    table.give(board(pilot, glider))
    table.next_turn()
    table.give(land(glider, "G5"))
    table.refuses(move(glider, "H5 I5 J5 K5"), "BF-43")


@pytest.mark.rule("BF-32")
def test_a_commander_in_the_air_is_beside_nobody():
    table = Table()
    commander = table.aloft("fighter", pilot="officer")
    table.refuses(move(table.soldier("conscripts", GRID.name(commander.hex)), "B1"), "BF-32")


@pytest.mark.rule("BF-32")
def test_only_where_a_command_dependent_unit_starts_matters():
    table = Table(profiles={"runner": structs.replace(PROFILES["conscripts"], speed=2)})
    runner, truck = table.soldier("runner", "E5"), table.empty("truck", "F5")
    table.soldier("officer", "D5")
    table.give(move(runner, "F5"))
    table.give(board(runner, truck))
    assert truck.crew == [runner.id]


@pytest.mark.rule("BF-35")
def test_a_teammate_who_declined_may_be_asked_again_in_the_next_turn():
    table = Table(options={"players": 2})
    hero, rifles = table.spare("hero"), table.soldier("riflemen", "G5", seat=1)
    table.give(SendHero(hero.id, rifles.id))
    table.give(Agree(False))
    table.next_turn()
    table.give(Done())
    table.give(SendHero(hero.id, rifles.id))
    assert table.prompt == Consent(1, hero.id, rifles.id)


@pytest.mark.rule("BF-35", "BF-21")
@pytest.mark.parametrize(
    ("lost_in", "lost_by"),
    [(1, 0), (2, 0), (2, 2)],
    ids=["by the sender", "just now", "by a third"],
)
def test_a_hero_who_is_not_free_cannot_be_sent(lost_in, lost_by):
    table = Table(options={"players": 3})
    hero, rifles = table.spare("hero"), table.soldier("riflemen", "G5", seat=1)
    hero.lost_in, hero.lost_by = lost_in, lost_by
    table.refuses(SendHero(hero.id, rifles.id), "BF-21")
