"""What a player is told before a shot or a charge, and while he spreads hits."""

import re

import pytest

from tests.rehearsal.test_advice import covers
from tests.rules.hold_the_line.table import Table, bombard, row, shoot
from tests.rules.hold_the_line.test_artillery import battery_and, with_air
from wartable.core.guide import Draft, Refused
from wartable.rules.hold_the_line import assault, movement, victory
from wartable.rules.hold_the_line.orders import (
    Charge,
    ChooseStrike,
    Fire,
    Hit,
    Manoeuvre,
    SpreadHits,
)
from wartable.rules.hold_the_line.position import COMMAND, Smoke, Stage
from wartable.rules.hold_the_line.showing import pieces, scene
from wartable.space.table.bases import Base


def tip(table, prompt, platoon, target):
    return repr(table.battle.preview(prompt, Draft(piece=platoon.id, target=target.id)).tip)


def test_a_shot_names_long_range_when_only_some_firers_suffer_it():
    table = Table()
    tanks, target = table.blue("medium_tank", (10, 10), (10, 6)), table.orange("rifle", (10, 25))
    assert "long range +1 for some" in tip(table, Fire(0), tanks, target)
    assert "long range" not in tip(table, Fire(0), table.blue("medium_tank", (14, 12)), target)


def test_a_shot_names_the_smoke_that_raises_its_score():
    table = Table()
    rifles, target = table.blue("rifle", (10, 10)), table.orange("rifle", (10, 20))
    assert "smoke" not in tip(table, Fire(0), rifles, table.mark(target, moved=True))
    table.position.smoke.append(Smoke(1, Base((10, 15), 2)))
    assert "smoke +2" in tip(table, Fire(0), rifles, target)
    assert table.pool(shoot(rifles, target)) == {5: 2}


def test_a_charge_says_what_could_stop_it():
    table = Table()
    rifles, tank = table.blue("rifle", (10, 10)), table.orange("medium_tank", (10, 15))
    on_foot = tip(table, Charge(0), rifles, tank)
    assert "must pass 4+ to go near tanks" in on_foot and "5 hits would drive it back" in on_foot
    tanks, in_field = table.blue("medium_tank", (49, 2)), table.orange("rifle", (49, 8))
    driven = tip(table, Charge(0), tanks, in_field)
    assert "2 tanks stopped would" in driven and "or bog (17%)" in driven
    assert "near tanks" not in driven


def test_a_shot_names_the_cover_that_only_some_firers_meet():
    table = Table()
    rifles, target = (
        table.blue("rifle", (2, 10), (22, 10)),
        table.orange("rifle", (2, 25), (22, 25)),
    )
    table.mark(target, first=1, fired=True)
    assert "concealed +1 · gone to ground +1 for some" in tip(table, Fire(0), rifles, target)
    assert table.pool(shoot(rifles, target)) == {4: 2, 5: 2}
    (fired,) = table.events("fired")
    assert table.battle.narrate(fired)[1] == "0 hits from 4 dice needing 4+ or 5+."


def test_a_battery_is_offered_first_and_a_commander_last():
    table = Table()
    commander, rifles = table.blue("command", (14, 10), role=COMMAND), table.blue("rifle", (10, 10))
    mortars = table.blue("mortar", (6, 10))
    table.orange("rifle", (10, 22))
    table.go_to(Stage.SHOOTING, 0)
    assert table.battle.guide(Fire(0), Draft()).ready == (mortars.id, rifles.id, commander.id)
    smoking = Draft(piece=mortars.id, form=("smoke",))
    assert "to lay smoke on" in table.battle.guide(Fire(0), smoking).text


def test_only_platoons_with_no_reason_to_stay_are_named_as_not_having_moved():
    table = Table()
    table.observer(table.blue("mortar", (6, 10)), (2, 10))
    table.blue("rifle", (14, 10)).pinned = True
    assert table.battle.guide(Manoeuvre(0), Draft()).unused == ""
    rifles = table.blue("rifle", (10, 10))
    assert table.battle.guide(Manoeuvre(0), Draft()).unused == f"{rifles.name} has not moved."


def test_an_even_number_of_teams_comes_on_square_to_the_edge():
    table = Table()
    rifles = table.entering(0, "rifle rifle rifle rifle")
    order = table.battle.preview(Manoeuvre(0), Draft(piece=rifles.id, point=(20, 4))).outcome
    assert {(track.facing, track.path[-1][1]) for track in order.tracks} == {(90, 4)}


def test_the_aircraft_are_told_which_sectors_have_targets():
    table = Table(players=2)
    table.blue("rifle", (10, 10)), table.orange("rifle", (10, 20))
    far = table.orange("rifle", (90, 30))
    guide = table.battle.guide(ChooseStrike(0), Draft())
    assert "enemy in second for" in guide.text and guide.targets == (far.id,)


@pytest.mark.parametrize(("side", "last"), [(0, 2), (1, 3)])
def test_a_countdown_shortens_the_number_of_turns_shown(side, last):
    table = Table()
    table.position.ends = 3, side
    assert table.battle.scene().status == f"Turn 1 of {last} · Blue"


def test_a_tank_that_cannot_reach_the_fight_is_not_sent_into_a_house():
    table = Table()
    tanks, target = table.blue("medium_tank", (49, 21), (52, 23)), table.orange("rifle", (49, 15))
    usual = assault.plan(table.battle, tanks, target)
    offered = table.battle.preview(Charge(0), Draft(piece=tanks.id, target=target.id)).outcome
    risks = [[movement.bog_risk(table.battle, t) for t in o.tracks] for o in (usual, offered)]
    assert risks[0].count("very_difficult") == 2 and risks[1].count("very_difficult") == 1
    table.allows(offered)


def test_targets_that_are_all_in_the_next_sector_are_said_to_be_there():
    table = Table(players=2)
    tanks, _ = table.blue("medium_tank", (70, 40)), table.orange("rifle", (80, 40))
    assert "enemy in second for" in table.battle.guide(Fire(0), Draft(piece=tanks.id)).text
    table.orange("rifle", (66, 44))
    assert "enemy for" in table.battle.guide(Fire(0), Draft(piece=tanks.id)).text


def test_a_platoon_with_a_team_yet_to_fire_is_not_shown_as_spent():
    table = Table()
    rifles, _ = table.blue("rifle", *row(10, 10, 2)), table.orange("rifle", (10, 20))
    table.go_to(Stage.SHOOTING, 0)
    table.mark(rifles, first=1, fired=True)
    assert f"the rest of {rifles.name}" in table.battle.guide(Fire(0), Draft()).text
    assert not pieces.piece(table.battle, rifles).faded
    assert pieces.piece(table.battle, table.mark(rifles, fired=True)).faded


def test_a_shot_says_when_it_is_useless_and_what_it_gives_up():
    table = Table()
    rifles, tank = table.blue("rifle", (10, 10)), table.orange("medium_tank", (10, 20))
    assert "cannot harm" in tip(table, Fire(0), rifles, tank)
    assert "no longer gone to ground" in tip(table, Fire(0), rifles, tank)
    on_foot = tip(table, Fire(0), table.mark(rifles, moved=True), table.orange("rifle", (14, 20)))
    assert "cannot harm" not in on_foot and "no longer" not in on_foot


def test_a_move_names_the_enemies_that_it_brings_into_range_and_sight():
    table = Table()
    rifles, target = table.blue("rifle", (46, 10)), table.orange("rifle", (46.5, 24))

    def told(point):
        return repr(table.battle.preview(Manoeuvre(0), Draft(piece=rifles.id, point=point)).tip)

    assert target.name not in told((49, 12))  # The house is between them.
    assert target.name not in told((42, 6.5))  # It is too far.
    assert f"In range and sight: {target.name}" in told((41, 12))


def test_a_platoon_dragged_too_near_the_enemy_stops_short_in_its_own_shape():
    table = Table()
    tanks = table.blue("medium_tank", *row(10, 10, 3, step=2))
    table.orange("rifle", (14, 17))
    order = table.battle.preview(Manoeuvre(0), Draft(piece=tanks.id, point=(12, 15))).outcome
    assert sorted(track.path[-1] for track in order.tracks) == row(10, 13.75, 3, step=2)


def test_a_charge_on_foot_has_the_chance_that_it_is_driven_back():
    table = Table()
    rifles, target = table.blue("rifle", (10, 10)), table.orange("rifle", *row(9, 15, 3))
    # Five or six of six dice at 3+: (6 * 32 + 64) / 729.
    assert re.search("Driven back.*35%", tip(table, Charge(0), rifles, target))


def spreading(table):
    platoon = table.orange("rifle", *row(10, 30, 3))
    seen = tuple(platoon.teams[:2])
    return platoon, SpreadHits(1, platoon.id, (Hit("Gun", seen), *[Hit("Rifles", seen)] * 2))


def test_hits_of_the_worst_weapon_are_starred():
    table = Table()
    guide = table.battle.guide(spreading(table)[1], Draft())
    assert sorted(label.text for label in guide.shapes) == ["1", "2*"]
    assert "1 hit from Gun (*) and 2 hits from Rifles." in guide.text


def test_a_hit_moved_to_a_team_that_was_not_seen_gets_the_reason():
    table = Table()
    platoon, prompt = spreading(table)
    draft = Draft(piece=platoon.id, picked=(platoon.teams[0],), model=platoon.teams[2])
    outcome = table.battle.preview(prompt, draft).outcome
    assert isinstance(outcome, Refused) and "could see and reach" in outcome.reason


@pytest.mark.parametrize(("kind", "reach"), [("rifle", 6 + 4 + 2), ("medium_tank", 12 + 4 + 2)])
def test_the_threat_of_an_assault_is_a_move_a_charge_and_the_reach_to_fight(kind, reach):
    table = Table()
    table.orange(kind, (20, 30))
    threats, edge = table.battle.threats(0), 29.5
    assert covers(threats, "danger", (20, edge - reach + 0.1))
    assert not covers(threats, "danger", (20, edge - reach - 0.3))


@pytest.mark.parametrize("kind", ["anti_tank_gun", "heavy_mg"])
def test_guns_threaten_no_assault(kind):
    table = Table()
    table.orange(kind, (20, 30))
    assert [wash.ink for wash in table.battle.threats(0).shapes] == ["accent"]


def detail(table, cause):
    return table.battle.narrate(table.events(cause)[0])[1]


def test_the_log_says_what_became_of_each_hit():
    table = Table()
    gun, target = table.blue("heavy_mg", (10, 10)), table.orange("rifle", (10, 20))
    table.mark(target, dug_in=True, fired=True)
    table.give(shoot(gun, target), [6, 6, 6, 6, 1, 1], [3, 2, 2, 2], [6, 5, 5])
    assert detail(table, "destroyed") == "4 hits: 1 saved, 2 failed the firepower roll."


@pytest.mark.parametrize(
    ("save", "firepower", "cause", "words"),
    [
        ([4], None, "unharmed", "1 hit: 1 saved."),
        ([3], [3], "bailed", "1 hit: none saved, 1 only equalled the armour."),
        ([2], [2], "bailed", "1 hit: none saved, 1 failed the firepower roll."),
        ([2], [3], "destroyed", "1 hit: none saved."),
    ],
)
def test_the_log_says_why_a_tank_fared_as_it_did(save, firepower, cause, words):
    table = Table()
    own, target = table.blue("medium_tank", (10, 10)), table.orange("medium_tank", (10, 30))
    table.give(shoot(own, target, arms="main"), [6, 1], *filter(None, (save, firepower)))
    assert detail(table, cause) == words


def test_a_charge_names_its_foe_and_is_not_offered_at_one_beyond():
    table = Table()
    rifles, near = table.blue("rifle", (10, 10)), table.orange("rifle", (10, 15))
    far = table.orange("rifle", (10, 25))
    assert f"Assault {near.name}" in tip(table, Charge(0), rifles, near)
    outcome = table.battle.preview(Charge(0), Draft(piece=rifles.id, target=far.id)).outcome
    assert isinstance(outcome, Refused) and "too far away" in outcome.reason


def warnings(table):
    """In the tracker, and on ending the defender's movement."""
    guide = table.battle.guide(Manoeuvre(1), Draft())
    return "Blue holds 1A" in repr(scene.scene(table.battle).tracker), "1A" in guide.unused


def test_the_defender_is_warned_of_an_objective_that_he_is_about_to_lose():
    table = Table()
    table.orange("rifle", (20, 38))
    table.go_to(Stage.MOVEMENT, 1)
    assert warnings(table) == (False, False)
    table.blue("rifle", (10, 36))
    assert warnings(table) == (True, True)
    table.position.ends = 1, 1
    assert warnings(table) == (False, False), "the battle ends before the objective counts"
    table.position.ends = None
    table.orange("rifle", (10, 41))
    assert warnings(table) == (False, False)


def test_nobody_must_test_once_the_battle_is_over():
    table = Table()
    table.lose(0, 2)
    assert "must test" in repr(scene.scene(table.battle).tracker)
    list(victory.end_game(table.battle, ""))
    assert "must test" not in repr(scene.scene(table.battle).tracker)


def test_the_call_for_aircraft_tells_of_an_enemy_who_could_intercept():
    texts = [(t := with_air(3, dice)).battle.guide(t.prompt, Draft()).text for dice in (0, 2)]
    assert "intercept" not in texts[0]
    assert "The enemy may then intercept (31%)." in texts[1]


@pytest.mark.parametrize(("failed", "which"), [(0, "The first die"), (2, "Die 3")])
def test_the_log_tells_the_dice_that_range_in_from_those_that_hit(failed, which):
    table, battery, enemy = battery_and()
    table.give(bombard(battery, enemy), *[[1]] * failed, [6], [1])
    event = next(each for each in table.referee.transcript.events if each.cause == "bombarded")
    assert re.match(rf"{which} ranges in, needing \d\+\. 0 hits", table.battle.narrate(event)[1])


def test_a_strike_that_is_aimed_at_another_team_says_why():
    table = Table()
    table.blue("rifle", (20, 14))
    enemy = table.orange("rifle", (20, 30), (20, 33))
    drafts = [Draft(target=enemy.id, model=team) for team in enemy.teams]
    near, far = (table.battle.preview(ChooseStrike(0), draft) for draft in drafts)
    assert near.outcome == far.outcome
    assert "Aimed at another team. The aircraft would abort" in repr(near.tip)
    assert "another team" not in repr(far.tip)
