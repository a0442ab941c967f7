"""What the window is given to say before a player commits."""

import msgspec
import pytest

from tests.rules.battlefield.table import ASSAULT, FLIGHT, Table, at, attack, move
from wartable.core.events import Kind
from wartable.core.guide import Draft
from wartable.core.referee import Transcript
from wartable.rules.battlefield import orders
from wartable.rules.battlefield.position import Phase
from wartable.rules.battlefield.showing import scene


def sentence(t, unit):
    return t.battle.guide(t.prompt, Draft(piece=unit.id)).text


def tip(t, unit, hex):
    preview = t.battle.preview(t.prompt, Draft(piece=unit.id, place=at(hex)))
    return msgspec.json.encode(preview.tip).decode()


def test_the_sentence_says_what_yellow_hexes_mean_only_when_there_are_some():
    t = Table(streams=["E5 F5"])
    wader, walker, passer = (t.soldier("riflemen", hex) for hex in ("E5", "B2", "K5"))
    t.soldier("machine_gun", "K4", seat=1)
    assert sentence(t, wader).endswith("to move. Yellow hexes need a roll.")
    assert sentence(t, passer).endswith("to move. Yellow hexes draw fire.")
    assert sentence(t, walker).endswith("to move.")


def test_a_model_that_has_moved_names_the_buttons_that_it_can_still_use():
    t = Table()
    tank = t.manned("light_tank", "E5")
    t.give(move(tank, "F5"))
    assert sentence(t, tank) == "Light tank: press Smoke, or end the phase."


def test_a_move_that_costs_nothing_says_why():
    t = Table(roads=["E5 F5"])
    tank, soldier = t.manned("light_tank", "E5"), t.soldier("riflemen", "E5")
    assert "0 of 3 points" in tip(t, tank, "F5") and "road is free" in tip(t, tank, "F5")
    assert "road" not in tip(t, tank, "D5")
    assert '1 of 1 point"' in tip(t, soldier, "F5") and "road" not in tip(t, soldier, "F5")


def test_a_flight_names_the_enemies_in_reach():
    t = Table(FLIGHT)
    bomber = t.aloft("dive_bomber")
    t.manned("medium_tank", "H5", seat=1)
    t.soldier("riflemen", "F5")
    assert "In reach: P2's medium tank\"" in tip(t, bomber, "G5")
    assert "No enemy is in reach" in tip(t, bomber, "F5")


def test_defensive_fire_names_the_step_that_provokes_it():
    t = Table()
    mover = t.soldier("riflemen", "E5")
    t.soldier("machine_gun", "E4", seat=1)
    t.give(move(mover, "F5"))
    assert t.battle.guide(t.prompt, Draft()).text.startswith("P1's rifleman moves from E5 to F5.")


@pytest.mark.parametrize(
    ("order", "labels"),
    [
        ([None, None, None, None], ["Go last", "Go first"]),
        ([2, None, None, 3], ["Go 3rd", "Go 2nd"]),
    ],
)
def test_only_the_first_and_last_places_are_called_so(order, labels):
    t = Table(options={"players": 2})
    t.position.order = order
    buttons = t.battle.guide(orders.ChoosePlace(0), Draft()).buttons
    assert [button.label for button in buttons] == labels


def test_the_log_says_that_a_disrupted_aircraft_misses_its_next_flight():
    t = Table()
    units = t.flying("fighter", "E5"), t.soldier("riflemen", "E5")
    events = [t.battle.event(Kind.STATUS, "disrupted", "BF-47", unit) for unit in units]
    assert ["cannot fly" in t.battle.narrate(event)[1] for event in events] == [True, False]


@pytest.mark.parametrize(("disrupted", "needs"), [(False, 4), (True, 5)])
def test_the_log_gives_the_score_that_a_shot_needed(disrupted, needs):
    t = Table(ASSAULT)
    firer = t.soldier("riflemen", "E5", disrupted=disrupted)
    target = t.soldier("riflemen", "F5", seat=1)
    t.referee.transcript = told = Transcript()
    t.give(attack(firer, target), [1] * 8)
    shot = next(event for event in told.events if event.cause == "attack")
    assert t.battle.narrate(shot)[1] == f"0 successes on {needs}+ against defence 4: no effect"


def test_a_click_beside_a_marked_enemy_attacks_it_if_the_model_cannot_move():
    t = Table(Phase.AIRSTRIKE)
    fighter, friend = t.flying("fighter", "E5"), t.soldier("riflemen", "F5")
    enemy = t.soldier("riflemen", "F5", seat=1)
    drafts = [Draft(piece=fighter.id, place=at("F5"), target=aim) for aim in (None, friend.id)]
    assert [t.battle.preview(t.prompt, d).outcome for d in drafts] == [attack(fighter, enemy)] * 2
    t.soldier("machine_gun", "F5", seat=1)
    assert "click the one to attack" in t.battle.preview(t.prompt, drafts[0]).outcome.reason


@pytest.mark.parametrize("turns", [2, 3])
def test_the_last_turn_promises_nothing_for_the_next(turns):
    t = Table(Phase.RESPAWN, options={"turns": turns})
    tank, soldier = t.spare("light_tank"), t.soldier("riflemen", "E5")
    assert ("too late" in t.battle.guide(t.prompt, Draft()).text) == (turns == 2)
    tank.respawning = True
    said = [mark.name for mark in scene.marks(t.battle, tank)]
    for cause, unit in ("respawns", soldier), ("killed", soldier), ("wrecked", soldier):
        said.append(t.battle.narrate(t.battle.event(Kind.STATUS, cause, "BF-21", unit))[1])
    assert ["next turn" in words for words in said] == [turns == 3] * 4


def test_a_disrupted_aircraft_looks_idle_and_the_log_says_why_it_stays_away():
    t = Table()
    t.aloft("fighter", disrupted=True), t.aloft("fighter", seat=1)
    tokens = scene.scene(t.battle).tracker.items[-1].items[1].items
    assert [token.faded for token in tokens] == [True, False]
    t.referee.transcript = Transcript()
    t.until(ASSAULT)
    told = [t.battle.narrate(event)[1] for event in t.referee.transcript.events]
    assert told.count("A disrupted aircraft cannot fly") == 1


@pytest.mark.parametrize("turns", [2, 3])
def test_a_loss_in_the_last_turn_but_one_is_told_as_such_when_the_last_has_begun(turns):
    t = Table(ASSAULT, options={"turns": turns})
    t.soldier("riflemen", "E5", hits=2)
    t.referee.transcript = Transcript()
    t.end_turn()
    (loss,) = (event for event in t.referee.transcript.events if event.cause == "killed")
    assert ("next turn" in t.battle.narrate(loss)[1]) == (turns == 3)
