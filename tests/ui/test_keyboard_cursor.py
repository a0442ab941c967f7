"""All that the mouse does on a board, done with the cursor."""

import pygame
import pytest

from tests.rules.battlefield.table import at
from tests.ui.key_player import KeyPlayer
from tests.ui.test_measured_gestures import offer, readings
from tests.ui.test_orders import two_sides
from tests.ui.toy_table import LEADER, RINGLEADER, SECOND_SQUAD, SQUAD
from wartable.core.guide import Gesture, Guide
from wartable.ui import theme
from wartable.ui.board.areas.cursor import Stop
from wartable.ui.board.reticle import Reticle
from wartable.ui.kit.bearings import ARROWS


@pytest.fixture
def keys(window):
    window.app.settings.animation = "off"
    return KeyPlayer(window)


def test_on_hexes_it_shows_the_tip_takes_a_waypoint_and_gives_a_facing(window, keys, sit_at):
    table = two_sides()
    tank = table.manned("medium_tank", "E5")
    sit_at(table)
    keys.take(tank.id)
    keys.press("Up", "Shift+Space", "Down", "Right")
    assert "To F5: 2 of 3 points" in window.text
    x, y = window.screen.board.rect_of_place(at("F5")).midleft
    assert window.app.window.get_surface().get_at((x, y - 15))[:3] == theme.WHITE
    keys.press("C", "Left", "Left", "Space")
    assert (window.pieces[tank.id].place, window.pieces[tank.id].facing) == (at("F5"), 180)


def test_it_jumps_to_a_target_first_and_goes_round_a_crowded_hex(window, keys, sit_at):
    table = two_sides()
    soldier = table.soldier("riflemen", "E5")
    enemies = [table.soldier("riflemen", "F5", seat=1).id for _ in range(2)]
    sit_at(table)
    keys.take(soldier.id)
    keys.press("J")
    under = [window.screen.gestures.piece]
    for _ in range(2):
        keys.press("Shift+Right")
        under.append(window.screen.gestures.piece)
    assert set(under) == {*enemies, None}
    keys.press("Shift+Right", "Space")
    assert window.screen.match.history.path[1].order["target"] == under[0]


def test_a_unit_is_picked_up_turned_and_put_down_to_a_tenth_of_an_inch(window, keys, drill):
    keys.press("Tab", "Space", "Up", "Shift+Space", "Right", "Right", "Shift+Up", "E")
    assert drill.previewed[-1].via == ((31.5, 29),)
    window.point((300, 300))
    keys.press("Space")
    assert window.models[LEADER].at == pytest.approx((32, 28.9))
    assert window.screen.match.path[-1].order["facing"] == 15


def test_a_move_is_laid_out_and_single_figures_are_then_carried(window, keys, drill):
    keys.press("Tab", "C", "Up", "Up", "Up", "Ctrl+Space")
    assert len(window.screen.match.path) == 1
    keys.press("J", "Space", "Right")
    draft = drill.previewed[-1]
    assert (draft.model, draft.point, len(draft.staged)) == (LEADER + 2, (34, 27), 5)
    keys.press("Esc")
    assert window.guide.draft.staged


def test_gathering_picking_aiming_and_the_tools(window, keys, drill):
    keys.press("Tab", "Up", "Up", "Shift+C", *["Down"] * 11, "Space")
    assert window.guide.draft.group == (SQUAD, SECOND_SQUAD)
    keys.steer((30, 30))
    keys.press("Shift+Space")
    assert window.guide.draft.group == (SECOND_SQUAD,)
    keys.press("M", "Space", *["Down"] * 8, "Space")
    assert readings(window) == ['6.8"']
    keys.press("M")
    offer(window, drill, Gesture.PICK_MODEL)
    keys.press("J", "G", "J", "Space")
    assert window.guide.draft.picked == (RINGLEADER + 1,)
    assert (RINGLEADER, "ranges") in drill.surveys
    offer(window, drill, Gesture.AIM)
    keys.press("Up", "Up", "C", "Left")
    assert (drill.previewed[-1].point, drill.previewed[-1].towards) == ((51.5, 22), (50.5, 22))


def test_it_stays_in_view_and_gives_way_to_the_mouse(window, keys, drill):
    board = window.screen.board
    keys.press("Tab", *"++++++++")
    for _ in range(25):
        keys.press("Down")
        assert board.uncovered.contains(board.reticle.rect(1))
    assert keys.cursor.stop == (31.5, 55)
    keys.press(*["Ctrl+Up"] * 10, "Space")
    assert keys.cursor.is_in_view
    assert len(window.screen.match.path) == 1, "nothing is clicked out of sight"
    window.point(board.uncovered.center)
    assert board.reticle is None


def test_on_a_map_of_areas(window, keys):
    keys.start("Europe 1914", "With friends", "Quick start")
    keys.press("Down")
    assert window.screen.focus.pane is window.screen.furniture.tray, "a form has the arrows"
    keys.press("I", "J")
    while keys.cursor.stop.place != window.place("Vienna"):
        keys.press("J")
    before = window.stacks("Vienna")
    keys.press("Shift+Right", "Space", "F6", "Space", "Space", "Esc", "J", "Space")
    assert window.stacks("Vienna")["infantry"] == 2
    assert window.stacks("Vienna")["artillery"] == before["artillery"]
    keys.press("Shift+Left", "Space")
    assert window.stacks("Vienna") == before

    spaces = range(len(window.screen.board.board.map.spaces))
    steps = {
        place: {
            keys.cursor._stepped(Stop(place), w, False, Guide(text="")).place
            for w in ARROWS.values()
        }
        for place in spaces
    }
    reached = {window.place("Vienna")}
    for _ in spaces:
        reached = reached.union(*(steps[place] for place in reached))
    assert reached == set(spaces), "the arrows lead to every space"


@pytest.mark.parametrize(("point", "corner"), [((20, 200), "topright"), ((590, 20), "bottomright")])
def test_its_keys_are_not_written_under_a_tray(point, corner):
    pygame.font.init()
    picture, reticle = pygame.Surface((600, 400)), Reticle(point, keys=(("Space", "click"),))
    tray = pygame.Rect(0, 0, 200, 60).move_to(**{corner: getattr(picture.get_rect(), corner)})
    tray.move_ip(-60, 0)
    reticle.draw(picture, picture.get_rect(), tray, 1)
    picture.set_colorkey((0, 0, 0))
    assert not picture.subsurface(tray).get_bounding_rect()
    assert picture.subsurface(500, 60, 100, 280).get_bounding_rect()
