"""The presenter's view, its tools and notes, and the audience's window."""

import pygame
import pytest

from tests.ui.club import audience_text, over_the_board, played, sit, still, wait
from tests.ui.test_screens import faults
from wartable.content.scenarios import shipped_ids
from wartable.core.events import Kind
from wartable.ui import theme
from wartable.ui.presenting import audience
from wartable.ui.table import opening


def walk(window, piece, to):
    window.drag(window.piece(piece), window.hex(to))
    wait(window)


def open_audience(window):
    window.press("F8")
    window.click("In a window")


@pytest.mark.parametrize("name", shipped_ids())
def test_one_key_shows_a_room_the_score_the_tracker_and_a_caption(window, name):
    window.resize((1280, 720))
    still(window)
    opening.sit_down(window.app, played(name, 12))
    window.screen.match.paused = True
    window.press("F9")
    screen = window.screen
    assert screen.playback.told.text in window.text
    assert all(f"{score.label} {score.value}" in window.text for score in screen.scene.scores)
    assert screen.furniture.sidebar.words() and screen.furniture.sidebar.overflow <= 0
    assert min(rect.height for _, rect in screen.words()) >= 16
    assert not faults(window)
    window.press("F7")
    palette = screen.furniture.palette
    assert len({spot.rect.size for spot in palette.spots()}) == 1, "no button is squeezed"
    window.press("F9")
    assert screen.furniture.log.scroll >= screen.furniture.log.overflow


def test_a_rooms_controls_hide_none_of_the_lit_edge(window):
    window.resize((1280, 720))
    sit(window, "hold_the_line", players=1, attackers="blue")
    window.press("F9")
    furniture = window.screen.furniture
    assert window.all_of("At the double") and furniture.bottom.rect.top == furniture.board.bottom
    assert furniture.zones and furniture.tray.rect.collidelist(furniture.zones) < 0


def test_the_light_theme_is_for_the_presenters_view_alone(window, skirmish):
    def corner():
        return window.app.window.get_surface().get_at((2, 2))[:3]

    window.press("F9")
    window.press("F10")
    assert corner() == theme.LIGHT.panel
    window.press("F9")
    assert corner() == theme.DARK.panel


def test_the_camera_goes_to_a_fight_by_degrees_unless_a_hand_has_moved_it(window, skirmish):
    def fire():
        window.click_at(window.piece(0))
        window.click_at(window.piece(1))
        places = []
        while window.screen.animation and window.screen.playback.told.kind is Kind.ATTACKED:
            window.frame(0.1)
            places.append(camera.place)
        return set(places)

    window.app.settings.animation = "normal"
    window.press("F9")
    camera = window.screen.board.camera
    assert len(fire()) > 3
    wait(window)
    window.press("Ctrl+Z")
    window.click("Take it back")
    window.wheel(camera.view.center, -1)
    window.frame(1)
    assert len(fire()) == 1


def test_without_motion_the_caption_is_told_over_a_still_board(window, skirmish):
    window.press("F9")
    window.drag(window.piece(0), window.hex("F5"))
    wait(window)
    camera = window.screen.board.camera
    window.click_at(window.piece(2))
    window.click_at(window.hex("A2"))
    place = window.piece(2)
    window.frame(0.2)
    assert window.piece(2) == place and not camera.is_gliding


def test_drawings_and_bookmarks_are_saved_and_a_clicker_steps_through_them(window, skirmish):
    window.press("F7")
    window.drag(window.hex("B3"), window.hex("D4"))
    window.press("Esc")
    window.press("Ctrl+B")
    window.type("<b>First</b> look here")
    window.press("Enter")
    walk(window, 0, "F5")
    assert not window.screen.presenter.marks
    window.press("Ctrl+B")
    window.type("Then here")
    window.press("Enter")
    walk(window, 2, "A2")

    window.post(pygame.DROPFILE, file=str(skirmish))
    wait(window)
    window.press("Page Down")
    assert "<b>First</b> look here" in over_the_board(window)
    assert [mark.look for mark in window.screen.presenter.marks] == ["arrow"]
    window.press("Page Down")
    assert "Then here" in over_the_board(window)
    window.press("Page Up")
    assert "look here" in over_the_board(window)
    window.press("Page Down")
    window.press("Page Down")
    assert window.guide and not window.screen.rehearsal.aside


def test_a_circle_can_be_drawn_and_rubbed_out_by_keys(window, skirmish):
    for key in "F7", "4", "Space", "Right", "Right", "Space":
        window.press(key)
    assert [mark.look for mark in window.screen.presenter.marks] == ["circle"]
    window.press("Backspace")
    assert not window.screen.presenter.marks


def test_the_spotlight_dims_all_but_what_it_is_on(window, skirmish):
    window.wait_for_ground()
    surface, near, far = window.app.window.get_surface(), window.hex("G7"), window.hex("M2")
    before = surface.get_at(near), surface.get_at(far)
    window.press("Ctrl+S")
    window.point(near)
    assert surface.get_at(near) == before[0]
    assert sum(surface.get_at(far)[:3]) < sum(before[1][:3]) / 2


def test_the_audience_follows_the_game_without_its_controls(window, skirmish):
    open_audience(window)
    walk(window, 0, "F5")
    assert "moves to F5" in audience_text(window)
    assert "End phase" in window.text and "End phase" not in audience_text(window)
    window.press("Ctrl+Z")
    assert "moves to" not in audience_text(window)


def test_the_audience_sees_no_secret_even_at_an_open_table(window):
    window.app.settings.open_table = True
    sit(window, "hold_the_line", players=1, attackers="blue")
    open_audience(window)
    state = window.screen.match.recorder.referee.state
    assert state.position.companies[1].ambush is not None
    assert "In ambush" in repr(window.screen.scene.tracker)
    assert window.app.audience.showing.scene == state.view(()).scene() != window.screen.scene
    # That there is an ambush follows from the public count of reserves. Which platoon it is, not.
    assert "in ambush" not in audience_text(window).lower().replace("· 1 in ambush", "")


@pytest.mark.parametrize("mishap", ["closed", "unplugged", "broken"])
def test_the_game_goes_on_whatever_befalls_the_audiences_window(
    window, skirmish, monkeypatch, home, mishap
):
    open_audience(window)
    if mishap == "closed":
        window.post(pygame.WINDOWCLOSE, window=window.app.audience.window)
    elif mishap == "unplugged":
        monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 0)
    else:
        monkeypatch.setattr(audience.Showing, "update", lambda *_: 1 / 0)
    window.frame()
    assert window.app.audience is None and window.app.running
    assert ("F8 opens it again" in over_the_board(window)) == (mishap != "closed")
    if mishap == "broken":
        (home / "errors.log").unlink()
    walk(window, 0, "F5")
    assert "moves to F5" in window.text
