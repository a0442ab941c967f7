"""Hints and threats."""

import pytest
import shapely

from tests.rehearsal.games import begun
from wartable.bots.deciding import decide_unrecorded
from wartable.content.scenarios import shipped_ids
from wartable.core.codec import plain
from wartable.core.dice import SeededDice
from wartable.core.edits import AddPiece
from wartable.core.referee import Referee
from wartable.lab.advice import ghost_of, hint_for
from wartable.lab.games import play_on
from wartable.rules.europe_1914.position import FRANCE


def copied(recorder, seed):
    referee = Referee(recorder.referee.state.copy(), recorder.history.players, SeededDice(seed))
    referee.answers = recorder.referee.answers
    referee.begin()
    return referee


def covers(threats, ink, point):
    washes = (wash for wash in threats.shapes if wash.ink == ink)
    parts = (shapely.Polygon(rings[0], rings[1:]) for wash in washes for rings in wash.polygons)
    return any(part.contains(shapely.Point(point)) for part in parts)


@pytest.mark.parametrize("name", shipped_ids())
def test_a_hint_is_the_bot_s_order_with_a_ghost_whatever_the_dice_to_come(name):
    recorder, ghosts = begun(name), 0
    for _ in range(12):
        if not recorder.referee.mid_order:
            prompt, state = recorder.referee.prompts[0], recorder.referee.state
            hint = hint_for(copied(recorder, 1), prompt.seat)
            assert hint == hint_for(copied(recorder, 2), prompt.seat)
            assert hint.order == decide_unrecorded("bot", recorder.referee, prompt)
            if hint.event and hint.event.pieces[0] in state.umpire().pieces():
                ghost = ghost_of(hint.event, state.scene(), state.piece(hint.event.pieces[0]))
                ghosts += bool(ghost.ghosts or ghost.path)
        play_on(recorder)
    assert ghosts


@pytest.mark.parametrize("name", shipped_ids())
def test_working_out_threats_changes_nothing(name):
    state = begun(name, answers=25).referee.state
    before = plain(state.position)
    threats = state.view((0,)).threats(0)
    assert threats.reach or threats.shapes
    assert plain(state.position) == before


def test_a_rifleman_reaches_two_hexes_and_shoots_five():
    recorder = begun("battlefield")
    names = recorder.referee.state.umpire().places()
    recorder.edit(AddPiece("riflemen", 2, names.index("I6")))
    state = recorder.referee.state
    threats, distance = state.threats(0), state.ground.grid.distance[names.index("I6")]
    assert max(distance[hex] for hex in threats.reach) == 2
    assert max(distance[hex] for hex in threats.fire) == 1 + 4
    assert names.index("E8") not in threats.reach
    assert not state.threats(2).reach


def test_germany_threatens_the_french_border_and_not_the_atlantic_coast():
    state = begun("europe_1914").referee.state
    reach = {state.name(place) for place in state.threats(FRANCE).reach}
    assert "Lorraine" in reach
    assert "Paris" not in reach


def test_a_threat_does_not_cross_a_gap():
    recorder = begun("mortalis")
    seat = next(s for s in range(4) if recorder.referee.state.arm(s) == 0)
    kinds = recorder.referee.state.catalogue.units
    stock = recorder.referee.state.umpire().stock(seat)
    kind = next(each.kind for each in stock if kinds[each.kind].slot == "troops")
    number = recorder.edit(AddPiece(kind, seat, at=(44, 3))).events[0].pieces[0]
    threats = recorder.referee.state.threats((seat + 1) % 4, number)
    assert covers(threats, "danger", (44, 12))
    assert not any(covers(threats, ink, (62, 25)) for ink in ("danger", "accent"))
