"""The timeline, branches, the umpire, hints, threats and drills, with the mouse."""

import re

import pygame
import pytest

from tests.rehearsal.games import begun
from wartable.content import places
from wartable.content.drills import drill_files
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.recorder import Recorder
from wartable.core.shapes import Label
from wartable.rules import rules_named, set_up
from wartable.ui.table import opening

TUTORIALS = [places.SCENARIOS / name / "drills/tutorial.toml" for name in shipped_ids()]


@pytest.fixture
def join(window, tmp_path):
    """People take every seat of a bot game."""

    def sit(name, answers):
        window.app.change_setting("open_table", True)
        recorder = begun(name, tmp_path / "game.wartable", answers)
        for seat in range(len(recorder.setup.seats)):
            recorder.set_player(seat, "human")
        opening.sit_down(window.app, recorder)
        window.wait()
        window.frame()

    return sit


def on_the_timeline(window, share):
    track = window.screen.furniture.bottom.anchor("timeline").inflate(-16, 0)
    return round(track.left + share * track.width), track.centery


def test_the_timeline_goes_back_by_dragging_by_order_and_by_turn(window, join):
    join("battlefield", 70)
    now = dict(window.pieces)
    window.click_at(window.control("What if"))
    window.drag(on_the_timeline(window, 1), on_the_timeline(window, 0))
    assert "order 0 of" in window.text
    assert "enters play" not in window.text
    window.click_at(window.control("An order on"))
    assert "Turn 1 of 7 · order 1 of" in window.text
    window.click_at(window.control("A turn on"))
    assert "Turn 2 of 7 · order" in window.text
    assert window.pieces != now
    window.press("Esc")
    assert window.pieces == now
    assert window.guide


def test_a_branch_is_named_and_both_lines_are_kept(window, join):
    join("battlefield", 70)
    now = dict(window.pieces)
    window.press("Shift+W")
    window.click_at(on_the_timeline(window, 0.2))
    then = dict(window.pieces)
    window.click("Play on from here")
    window.type("Left hookk")
    window.press("Backspace")
    window.press("Enter")
    assert window.pieces == then
    assert window.guide
    window.press("Shift+W")
    assert window.all_of("Left hook")
    window.click("Branches")
    window.click("The game as played")
    assert window.pieces == now


def test_a_position_saved_as_a_drill_is_listed_and_opens(window, join):
    join("battlefield", 30)
    now = dict(window.pieces)
    window.press("Shift+W")
    window.click("Save as drill")
    window.type("Bridge <b>")
    window.press("Enter")
    window.press("Enter")
    window.app.go_home()
    window.click("Battlefield")
    window.click("Tutorial and drills")
    window.scroll_to("Bridge <b>")
    window.click("Bridge <b>")
    assert window.pieces == now
    assert "Win the game from here." in window.text


def test_the_umpire_adds_moves_changes_and_removes_on_hexes(window, join):
    join("battlefield", 0)
    window.press("Shift+U")
    window.click("Add")
    window.click("Sniper" if window.all_of("Sniper") else "Rifleman")
    window.click_at(window.hex("E8"))
    assert "impossible position" in window.text
    window.click_at(window.hex("G5"))
    window.press("Esc")
    (soldier,) = (piece for piece in window.pieces.values() if piece.seat == 0)
    window.drag(window.piece(soldier.id), window.hex("K3"))
    assert f"The umpire moves {soldier.name} to K3" in window.text
    window.click_at(window.beside("Disrupted", 1))
    assert window.pieces[soldier.id].marks
    window.click("Remove")
    assert soldier.id not in window.pieces
    window.click("Undo")
    assert soldier.id in window.pieces
    window.click("Game")
    assert "Objective A, in" in window.text
    window.click_at(window.beside("Turn", 0))
    window.click("Play on")
    assert "Turn 2 of 7" in window.text
    assert "UMPIRE" not in window.text


def test_the_umpire_drags_a_unit_or_one_model_on_a_measured_table(window, join):
    join("mortalis", 0)
    window.press("Shift+U")
    unit = max(window.pieces.values(), key=lambda piece: len(piece.models))
    first, second = (model.id for model in unit.models[:2])
    window.drag(window.model(first), window.on_table(36, 43))
    assert window.models[first].at == pytest.approx((36, 43), abs=4)
    stays = window.models[second].at
    with window.holding("Ctrl"):
        window.drag(window.model(first), window.on_table(36, 30))
    assert window.models[first].at == pytest.approx((36, 30), abs=1.5)
    assert window.models[second].at == stays


def test_the_umpire_moves_part_of_a_stack_and_sets_a_treasury(window, join):
    join("europe_1914", 0)
    window.press("Shift+U")
    berlin, kiel = window.stacks("Berlin")["infantry"], window.stacks("Kiel")["infantry"]
    window.click_at(window.counter("Berlin", "infantry"))
    window.click_at(window.beside("Move or remove", 0))
    window.drag(window.counter("Berlin", "infantry"), window.ground("Kiel"))
    assert window.stacks("Berlin")["infantry"] == 1
    assert window.stacks("Kiel")["infantry"] == kiel + berlin - 1
    window.click("Add")
    listed_at = window.find("Cruiser")
    window.click("Cruiser")
    assert window.find("Cruiser") == listed_at
    window.click("Game")
    window.scroll_to("Russia")
    window.click_at(window.beside("Russia", 3))
    assert "The umpire sets Treasuries" in window.text


def test_the_umpire_gives_no_ambush_away(window, tmp_path):
    setup = set_up(find_scenario("hold_the_line"), {"players": 1, "attackers": "blue"}, 1)
    opening.sit_down(window.app, Recorder.start(rules_named(setup.rules), setup, ["human"] * 2))
    window.wait()
    window.press("Shift+U")
    assert "Rifle platoon 1 (P1)" in window.text
    assert "(P2)" not in window.text
    window.click("Game")
    window.click_at(window.beside("To play", 0))
    window.click("Orange")
    window.click("Play on")
    window.click("I am here")
    window.press("Shift+U")
    window.scroll_to("Rifle platoon .P2.")
    window.click("Rifle platoon .P2.")
    window.click_at(window.beside("In ambush", 1))
    (told,) = window.screen.match.history.head.events
    assert (told.text, told.pieces) == ("The umpire changes P2's ambush", ())


def test_a_drill_marks_the_table_and_a_step_can_be_skipped(window):
    window.post(pygame.DROPFILE, file=str(places.SCENARIOS / "rising_tide/drills/tutorial.toml"))
    window.wait()
    assert "Escort" not in labels_on_the_table(window)
    window.press("Space")
    assert "Escort" in labels_on_the_table(window)
    window.press("Space")
    window.click("Skip")
    assert "STEP 4 OF" in window.text.upper()


def labels_on_the_table(window):
    shown = window.screen.rehearsal.over(window.screen.scene)
    return [shape.text for shape in shown.shapes if isinstance(shape, Label)]


def test_a_hint_shows_a_ghost_and_can_be_followed(window, join):
    join("mortalis", 0)
    window.click("Hint")
    window.until(lambda: window.all_of("Do it"))
    window.frame()
    ghosts, before = window.ghosts, window.models
    assert ghosts
    window.click("Do it")
    window.wait()
    assert not window.all_of("Do it")
    assert any(window.models[number].at != before[number].at for number in ghosts)


def test_a_hint_says_its_move_and_esc_closes_it_before_it_opens_the_menu(window, join):
    join("europe_1914", 1)
    window.click("Hint")
    window.until(lambda: window.all_of("Do it"))
    assert re.search(r"Do it Austria-Hungary marches \d+ .* from .* to ", window.text)
    window.press("Esc")
    assert not (window.all_of("Do it") or window.screen.dialogs)
    window.press("Esc")
    assert window.screen.dialogs


@pytest.mark.parametrize("name", ["battlefield", "rising_tide", "europe_1914"])
def test_threats_tint_the_board_until_they_are_closed(window, join, name):
    def redness():
        window.wait_for_ground()
        board = window.app.window.get_surface().subsurface(window.screen.furniture.board)
        return pygame.transform.average_color(board.subsurface(350, 150, 450, 350))[0]

    join(name, 25)
    plain = redness()
    window.click_at(window.control("The enemy's threats"))
    assert "THREATS TO" in window.text.upper()
    assert redness() > plain + 5
    window.press("Shift+T")
    assert redness() == pytest.approx(plain, abs=1)


def test_move_now_cuts_hard_short(window, tmp_path, monkeypatch):
    recorder, asked = begun("battlefield", answers=10, player="bot"), []
    for seat in range(4):
        recorder.set_player(seat, "hard")
    thinker = window.app.thinker()
    ask = thinker.ask
    monkeypatch.setattr(thinker, "ask", lambda *given: asked.append(given[1:]) or ask(*given))
    opening.sit_down(window.app, recorder)
    window.frame()
    seat = asked[0][0]
    window.click("Move now")
    window.until(lambda: asked[-1][0] != seat, seconds=1)
    assert (asked[0], asked[-2], asked[-1][1]) == ((seat, "hard"), (seat, "bot"), "hard")


@pytest.mark.parametrize("path", TUTORIALS, ids=lambda path: path.parents[1].name)
def test_a_tutorial_shows_each_step_up_to_its_goal(window, path):
    window.app.change_setting("animation", "off")
    window.post(pygame.DROPFILE, file=str(path))
    assert "STEP 1 OF" in window.text.upper()
    for _ in range(120):
        window.wait()
        window.frame()
        if window.screen.dialogs:
            break
        if window.all_of("Show me"):
            window.click("Show me")
        else:
            window.press("Space")
    assert window.all_of("Goal met")
    window.click("More drills")
    assert len(window.all_of("Play")) == len(drill_files(path.parent))
