"""Each kind of Battlefield order, given with the mouse."""

import pygame

from tests.rules.battlefield.table import AIRSTRIKE, ASSAULT, FLIGHT, MOVEMENT, Table, at
from wartable.rules.battlefield.position import Stage


def said(window, sentence):
    window.wait()
    return sentence in window.text


def two_sides(phase=ASSAULT, **ground):
    """Each side has a soldier far away, so that the phase does not end by itself."""
    table = Table(phase, **ground)
    table.soldier("riflemen", "A1")
    table.soldier("riflemen", "N10", seat=1)
    return table


def test_a_click_on_a_piece_lights_its_moves_and_a_click_on_one_makes_it(window, sit_at):
    table = two_sides()
    soldier = table.soldier("riflemen", "E5")
    sit_at(table)
    assert window.guide.lit == ()
    surface = window.app.window.get_surface()
    window.wait_for_ground()
    unlit = surface.get_at(window.hex("F5"))
    window.click_at(window.piece(soldier.id))
    assert sorted(window.guide.lit) == [at(h) for h in ("D4", "E4", "D5", "F5", "D6", "E6")]
    assert surface.get_at(window.hex("F5")).b > unlit.b + 20
    window.click_at(window.hex("F5"))
    assert said(window, "P1's rifleman moves to F5")
    assert window.pieces[soldier.id].place == at("F5")


def test_one_drag_moves_a_piece(window, sit_at):
    table = two_sides()
    tank = table.manned("medium_tank", "E5")
    sit_at(table)
    window.drag(window.piece(tank.id), window.hex("H5"))
    assert said(window, "moves to H5")


def test_pressing_on_a_lit_hex_and_dragging_sets_the_facing(window, sit_at):
    table = two_sides()
    tank = table.manned("medium_tank", "E5")
    sit_at(table)
    window.click_at(window.piece(tank.id))
    window.drag(window.hex("G5"), window.hex("C5"))
    window.wait()
    assert (window.pieces[tank.id].place, window.pieces[tank.id].facing) == (at("G5"), 180)


def test_a_waypoint_bends_the_path(window, sit_at):
    table = two_sides()
    tank = table.manned("medium_tank", "E5")
    sit_at(table)
    window.click_at(window.piece(tank.id))
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    window.click_at(window.hex("E4"))
    pygame.key.set_mods(0)
    window.point(window.hex("F5"))
    assert "To F5: 2 of 3 points" in window.text


def test_turning_on_the_spot(window, sit_at):
    table = two_sides()
    tank = table.manned("medium_tank", "E5")
    sit_at(table)
    window.click_at(window.piece(tank.id))
    window.click("Turn")
    window.click_at(window.hex("E6"))
    assert said(window, "turns on the spot")
    assert window.pieces[tank.id].facing == 60


def test_boarding_passes_the_choice_to_the_vehicle(window, sit_at):
    table = two_sides()
    soldier, tank = table.soldier("riflemen", "E5"), table.empty("medium_tank", "E5")
    sit_at(table)
    window.click_at(window.piece(soldier.id))
    window.click_at(window.piece(tank.id))
    assert said(window, "P1's rifleman boards the medium tank")
    assert at("G5") in window.guide.lit
    assert at("H5") not in window.guide.lit


def test_dismounting(window, sit_at):
    table = two_sides()
    tank = table.manned("medium_tank", "E5")
    sit_at(table)
    window.click_at(window.piece(tank.id))
    window.press("D")
    assert said(window, "P1's rifleman dismounts in E5")
    assert window.pieces[tank.id].label == "EMPTY"


def test_hovering_over_a_target_shows_the_odds_and_a_click_fires(window, sit_at):
    table = two_sides()
    mine, theirs = table.soldier("riflemen", "E5"), table.soldier("riflemen", "H5", seat=1)
    sit_at(table)
    window.click_at(window.piece(mine.id))
    window.point(window.piece(theirs.id))
    # Of the 64 ways that six dice fall, 42 have under 4 successes, 15 exactly 4, and 7 more.
    assert "Range 3 (medium) · 6 dice needing 4+" in window.text
    assert "No effect 66% Disrupted 23% Destroyed 11%" in window.text
    window.click_at(window.piece(theirs.id))
    assert said(window, "P1's rifleman fires on P2's rifleman")


def test_a_blocked_shot_names_what_blocks_it_and_links_to_the_rule(window, sit_at):
    table = two_sides(terrain={"forest": "F5"})
    mine, theirs = table.soldier("riflemen", "E5"), table.soldier("riflemen", "H5", seat=1)
    sit_at(table)
    window.click_at(window.piece(mine.id))
    window.point(window.piece(theirs.id))
    assert "blocked by the forest at F5" in window.text
    window.click_at(window.piece(theirs.id))
    assert window.all_of("That is not allowed")
    window.click("Read rule BF-44")
    assert window.find("BF-44").top < 150
    window.press("Esc")
    assert window.all_of("End phase")


def test_a_headshot(window, sit_at):
    table = two_sides()
    sniper, tank = table.soldier("sniper", "E5"), table.manned("medium_tank", "H5", seat=1)
    sit_at(table)
    window.click_at(window.piece(sniper.id))
    window.click("Headshot", nth=-1)
    window.click_at(window.piece(tank.id))
    assert said(window, "the pilot of P2's medium tank")


def test_wrecking_ones_own_vehicle_takes_a_button(window, sit_at):
    table = two_sides()
    soldier, truck = table.soldier("at_rocket", "E5"), table.empty("truck", "F5")
    sit_at(table)
    window.click_at(window.piece(soldier.id))
    assert window.guide.targets == ()
    window.click("Wreck a vehicle")
    window.click_at(window.piece(truck.id))
    assert said(window, "fires on Blue's truck")


def test_smoke(window, sit_at):
    table = two_sides(MOVEMENT)
    tank = table.manned("light_tank", "E5")
    sit_at(table)
    window.click_at(window.piece(tank.id))
    window.click("Smoke")
    window.wait()
    window.click("End phase")
    assert "Your rifleman and light tank can still act." in window.text
    window.click("Yes, go on")
    assert said(window, "lays smoke in E5")


def test_a_teammate_is_asked_about_the_hero(window, sit_at):
    table = Table(options={"players": 2, "soldiers": 1})
    table.spare("hero")
    table.soldier("riflemen", "E5")
    other = table.soldier("sniper", "G5", seat=1)
    sit_at(table)
    window.click("Send the Hero")
    window.click_at(window.piece(other.id))
    assert window.all_of("P2 · BLUE")
    window.click("Accept")
    assert said(window, "P2's hero takes over in G5")


def test_a_partisan_spawns_at_the_edge(window, sit_at):
    table = Table(options={"soldiers": 1})
    table.spare("partisans")
    table.position.stage = Stage.ARRIVALS
    sit_at(table)
    window.click("Partisan")
    for place in "G10", "G1":
        assert not window.screen.pane_at(window.hex(place)), "the tray hides a lit hex"
    window.click_at(window.hex("G10"))
    assert said(window, "slips in at G10")


def test_a_glider_lands(window, sit_at):
    table = Table(options={"soldiers": 1})
    table.aloft("glider_tank")
    table.position.stage = Stage.ARRIVALS
    sit_at(table)
    window.click_at(window.hex("H6"))
    assert said(window, "lands in H6")


def test_flying(window, sit_at):
    table = two_sides(FLIGHT)
    table.aloft("fighter")
    sit_at(table)
    window.click_at(window.hex("H6"))
    assert said(window, "P1's fighter flies to H6")


def test_a_combat_drop(window, sit_at):
    table = two_sides(AIRSTRIKE)
    table.flying("fighter", "H6", pilot="paratroops")
    sit_at(table)
    window.click("Combat drop")
    window.click_at(window.hex("I6"))
    assert said(window, "P1's paratrooper drops into I6")


def passing_an_enemy(window, sit_at):
    table = two_sides()
    mover = table.soldier("riflemen", "E5")
    table.soldier("machine_gun", "E4", seat=1)
    return mover, sit_at(table)


def test_defensive_fire_is_the_other_players_choice(window, sit_at):
    mover, _ = passing_an_enemy(window, sit_at)
    window.drag(window.piece(mover.id), window.hex("F5"))
    assert window.all_of("P2 · ORANGE")
    window.click(r"Fire at F5 \(75%\)")
    assert said(window, "P2's machine gun fires defensively on P1's rifleman")


def test_a_save_resumes_in_the_middle_of_a_move(window, sit_at):
    mover, save = passing_an_enemy(window, sit_at)
    window.drag(window.piece(mover.id), window.hex("F5"))
    window.click_at(window.control("Menu"))
    window.click("Home screen")
    window.post(pygame.DROPFILE, file=str(save))
    window.click("Hold fire")
    assert said(window, "moves to F5")


def test_a_standing_order_answers_for_a_seat(window, sit_at):
    mover, _ = passing_an_enemy(window, sit_at)
    window.click_at(window.control("Menu"))
    window.click("Players, standing orders")
    window.click("Never", nth=2)
    window.press("Esc")
    window.press("Esc")
    window.drag(window.piece(mover.id), window.hex("F5"))
    assert said(window, "P2's machine gun holds its fire")


def test_a_click_on_an_empty_enemy_vehicle_walks_over_to_it(window, sit_at):
    table = two_sides()
    soldier, tank = table.soldier("riflemen", "E5"), table.empty("medium_tank", "F5", team=1)
    sit_at(table)
    window.click_at(window.piece(soldier.id))
    window.click_at(window.piece(tank.id))
    assert said(window, "P1's rifleman moves to F5")


def test_a_move_beyond_reach_is_told_its_true_cost(window, sit_at):
    table = two_sides()
    soldier = table.soldier("riflemen", "B5")
    sit_at(table)
    window.drag(window.piece(soldier.id), window.hex("E6"))
    assert "that costs 4 movement points, and it has 1" in window.text


def test_flight_warns_of_anti_aircraft_fire(window, sit_at):
    table = two_sides(FLIGHT)
    table.aloft("fighter")
    table.soldier("aa_gun", "H6", seat=1)
    sit_at(table)
    assert len(window.guide.risky) == 7
    window.point(window.hex("I6"))
    assert "Draws anti-aircraft fire from P2's anti-aircraft gun" in window.text


def test_a_harmed_tank_shows_its_present_values_and_why_it_cannot_move(window, sit_at):
    table = two_sides(MOVEMENT)
    tank = table.manned("medium_tank", "E5", damaged=True, disrupted=True)
    sit_at(table)
    window.click_at(window.piece(tank.id))
    assert "0 Speed (of 3) 4 Front (of 5) 2 Rear (of 3)" in window.text
    assert "P1's medium tank cannot act now: it is disrupted." in window.text


def test_a_drop_that_is_barred_says_why(window, sit_at):
    table = two_sides(AIRSTRIKE)
    table.flying("fighter", "M9", disrupted=True)
    sit_at(table)
    window.click("Combat drop")
    assert "the fighter is disrupted" in window.text


def test_the_log_says_when_a_player_does_nothing(window, sit_at):
    table = Table(MOVEMENT)
    table.soldier("riflemen", "E5")
    table.soldier("riflemen", "K5", seat=1, disrupted=True)
    sit_at(table)
    window.press("Enter")
    window.press("Enter")
    assert said(window, "P1 passes")
    window.click("Go without")
    window.press("Enter")
    assert said(window, "P2 does nothing No model can act")
