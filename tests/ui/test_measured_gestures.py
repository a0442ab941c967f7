"""What the mouse and keys make of a measured table, whatever the game."""

import pygame
import pytest
import shapely

from tests.ui import toy_table
from tests.ui.toy_table import LEADER, MOB, RINGLEADER, SECOND_LEADER, SECOND_SQUAD, SQUAD
from wartable.core.guide import Gesture
from wartable.core.shapes import Label, Region


def near(*point):
    return pytest.approx(point, abs=0.15)


def offer(window, drill, *gestures):
    drill.gestures = gestures
    window.screen.recover()


def readings(window):
    return [shape.text for shape in window.screen.board.overlay.shapes if isinstance(shape, Label)]


def test_a_drag_carries_the_unit_by_where_it_was_taken_hold_of(window, drill):
    window.carry(window.on_table(31.9, 30.3), window.on_table(34.9, 27.3))
    draft = drill.previewed[-1]
    assert (draft.piece, draft.model, draft.carrying) == (SQUAD, LEADER + 1, True)
    assert draft.point == near(34.5, 27)
    assert window.ghosts[LEADER].at == near(33, 27)
    assert window.models[LEADER].at == (30, 30)
    window.drop()
    window.wait()
    assert window.models[LEADER].at == near(33, 27)


def test_a_click_chooses_a_unit_and_another_on_open_ground_moves_it(window, drill):
    window.click_at(window.model(LEADER + 2))
    assert window.guide.draft.piece == SQUAD
    window.click_at(window.on_table(30, 26))
    assert not any(draft.carrying or draft.model is not None for draft in drill.previewed)
    window.wait()
    assert window.models[LEADER].at == near(30, 26)


def test_a_refused_drop_slides_back_and_says_why(window, drill):
    window.drag(window.model(LEADER), window.on_table(30, 18))
    assert window.all_of('That is farther than 6".')
    window.frame(0.12)
    assert 20 < window.ghosts[LEADER].at[1] < 28
    window.point((5, 5))
    window.frame(1)
    assert not window.ghosts
    assert window.models[LEADER].at == (30, 30)


@pytest.mark.parametrize("how", ["Esc", "back", "off the table", "other button"])
def test_a_drag_can_be_called_off(window, drill, how):
    start = window.model(LEADER)
    window.carry(start, window.on_table(33, 27))
    if how == "Esc":
        window.press("Esc")
    elif how == "other button":
        window.click_at(window.app.pointer, button=3)
    else:
        window.point((start[0] + 2, start[1]) if how == "back" else (5, 5))
    window.drop()
    assert len(window.screen.match.path) == 1
    assert not window.screen.dialogs


def test_waypoints_and_turns_go_into_the_draft(window, drill):
    window.click_at(window.model(LEADER))
    with window.holding("Shift"):
        window.click_at(window.on_table(27, 28))
    window.carry(window.model(LEADER), window.on_table(29, 26))
    zoom = window.screen.board.camera.zoom
    for key in "Space", "E", "E", "Q":
        window.press(key)
    window.wheel(window.on_table(32, 26), -2)
    first, second = drill.previewed[-1].via
    assert (first, second) == (near(27, 28), near(29, 26))
    assert window.screen.board.camera.zoom == zoom
    window.drop()
    assert window.screen.match.path[-1].order["facing"] == 45


def test_ctrl_lays_a_move_out_and_a_ghost_can_then_be_dragged(window, drill):
    with window.holding("Ctrl"):
        window.drag(window.model(LEADER), window.on_table(30, 25))
    assert len(window.screen.match.path) == 1
    window.carry(window.on_table(33, 25), window.on_table(35, 26))
    draft = drill.previewed[-1]
    assert (draft.model, len(draft.staged), draft.tentative) == (LEADER + 2, 5, False)
    assert draft.point == near(35, 26)
    window.press("Esc")
    assert window.guide.draft.staged, "letting go of one figure keeps the rest laid out"


def test_aiming_gives_a_point_and_a_direction(window, drill):
    offer(window, drill, Gesture.AIM)
    window.click_at(window.on_table(44, 20))
    assert (drill.previewed[-1].point, drill.previewed[-1].towards) == (near(44, 20), None)
    window.carry(window.on_table(44, 20), window.on_table(48, 16))
    assert (drill.previewed[-1].point, drill.previewed[-1].towards) == (near(44, 20), near(48, 16))


def test_when_a_point_is_wanted_a_click_chooses_nobody_and_a_drag_pans(window, drill):
    offer(window, drill, Gesture.PICK_POINT)
    x, y = window.model(LEADER)
    window.click_at((x, y))
    assert (window.guide.draft.piece, drill.previewed[-1].model) == (None, LEADER)
    window.drag((x, y), (x + 60, y))
    assert (window.guide.draft.piece, window.model(LEADER)) == (None, (x + 60, y))


def test_models_are_picked_one_by_one(window, drill):
    offer(window, drill, Gesture.PICK_MODEL)
    for model in RINGLEADER + 3, RINGLEADER:
        window.click_at(window.model(model))
    assert window.guide.draft.picked == (RINGLEADER + 3, RINGLEADER)


def test_shift_gathers_ready_units_by_clicks_or_a_box(window, drill):
    window.click_at(window.model(LEADER))
    with window.holding("Shift"):
        window.click_at(window.model(SECOND_LEADER))
        assert window.guide.draft.group == (SQUAD, SECOND_SQUAD)
        window.click_at(window.model(LEADER))
        assert window.guide.draft.group == (SECOND_SQUAD,)
        window.drag(window.on_table(20, 20), window.on_table(56, 33))
    assert window.guide.draft.group == (SECOND_SQUAD, SQUAD)
    assert MOB not in window.guide.draft.group


def test_a_preview_is_asked_for_once_a_frame_and_only_when_something_changed(window, drill):
    window.carry(window.model(LEADER), window.on_table(33, 27))
    drill.previewed.clear()
    for x in 32, 33, 34:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=window.on_table(x, 26)))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_z, mod=0))
    window.frame()
    window.point(window.app.pointer)
    assert len(drill.previewed) == 1


def test_the_tip_never_covers_a_ghost_nor_one_label_another(window, drill):
    window.carry(window.model(LEADER), window.on_table(33, 27))
    board = window.screen.board
    for point in (33, 27), (40, 24), (51, 23), (1, 6), (80, 57), (4, 57):
        window.point(window.on_table(*point))
        ghosts = [board.rect_of(model) for model in window.ghosts.values()]
        assert window.find("They march.*").inflate(20, 16).collidelist(ghosts) < 0
        assert len(board.tags) == 7
        assert all(len(tag.inflate(-2, -2).collidelistall(board.tags)) == 1 for tag in board.tags)


def test_the_note_names_the_terrain_and_its_height(window, drill):
    window.point(window.on_table(3, 30))
    assert window.screen.furniture.note.words()[0][0] == 'Water · swim 2"'
    areas = [(area, shapely.Polygon(area.outline)) for area in toy_table.TABLE.areas]
    wood = next(shape for area, shape in areas if area.kind == "wood").representative_point()
    height = max(a.height for a, shape in areas if a.kind == "contour" and shape.contains(wood))
    window.point(window.on_table(wood.x, wood.y))
    assert f"height {height:g} · soft cover" in window.screen.furniture.note.words()[0][0]


def test_the_ruler_measures_from_edge_to_edge_and_gives_no_orders(window, drill):
    window.press("M")
    window.drag(window.model(LEADER), window.model(SECOND_LEADER))
    assert readings(window) == ['6.8"']
    window.click_at(window.model(toy_table.HULL + 10))
    window.click_at(window.model(toy_table.HULL + 11))
    assert readings(window) == ['0.2"']
    assert (window.guide.draft.piece, len(window.screen.match.path)) == (None, 1)
    window.press("Esc")
    assert not (readings(window) or window.screen.dialogs)


def test_sight_is_worked_out_once_for_a_place_and_never_in_a_drag(window, drill):
    window.press("V")
    window.click_at(window.model(RINGLEADER))
    window.point(window.on_table(3, 30))
    assert [type(shape) for shape in window.screen.board.overlay.surveyed] == [Region]
    window.carry(window.model(LEADER), window.model(SECOND_LEADER))
    assert drill.surveys == [(RINGLEADER, "sight"), (LEADER, "sight")]
    window.press("Esc")
    window.press("G")
    window.point(window.model(RINGLEADER))
    assert drill.surveys.count((RINGLEADER, "sight")) == 1
    assert len(window.screen.board.overlay.surveyed) == 2


def test_centimetres_reach_cards_and_refusals_but_not_names(window, drill):
    for words in "Menu", "Settings", "Centimetres":
        window.click_at(window.control(words) if words == "Menu" else window.find(words).center)
    window.press("Esc")
    window.press("Esc")
    window.drag(window.model(LEADER), window.on_table(30, 18))
    assert 'moves 15\xa0cm from "Hill 203"' in window.text
    assert "farther than 15\xa0cm." in window.text


def test_a_button_sets_a_standing_order_which_is_consulted_once_a_position(window, drill):
    window.click("Always")
    window.until(lambda: drill.position.flood)
    window.wait()
    for _ in range(20):
        window.frame()
    assert window.screen.match.history.standing[0] == {"tide": "once"}
    assert drill.standing_asked == 2


def test_the_list_of_keys_is_that_of_the_board(window, drill):
    window.press("?")
    assert "The ruler" in window.text
    assert "hex" not in window.text


def test_a_carried_unit_leaves_no_ring_behind(window, drill):
    def rim():
        at = window.on_table(30, 30)
        return max(window.app.window.get_surface().get_at((at[0] - n, at[1])).r for n in range(16))

    window.wait_for_ground()
    window.click_at(window.model(LEADER))
    chosen = rim()
    window.carry(window.model(LEADER), window.on_table(34, 26))
    assert rim() < chosen - 20
