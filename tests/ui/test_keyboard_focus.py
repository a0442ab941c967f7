"""Every screen, dialog and pane, with key events alone."""

import pytest

from tests.ui.key_player import KeyPlayer
from tests.ui.test_hold_the_line import start
from tests.ui.test_orders import two_sides
from tests.ui.test_screens import faults
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.ui import theme


@pytest.fixture
def keys(window):
    window.app.settings.animation = "off"
    return KeyPlayer(window)


def out_of_reach(keys):
    """Controls on which the ring never comes to rest, in sight, in one round of Tab."""
    left = [spot.does for _, spot in keys.controls()]
    keys.press("F6")
    for _ in range(len(left)):
        keys.press("Tab")
        focus = keys.screen.focus
        assert focus.pane.rect.colliderect(focus.rect)
        left = [does for does in left if does is not focus.spot.does]
    return left


def test_tab_reaches_every_control_before_the_table(window, keys):
    keys.choose("Settings")
    assert not out_of_reach(keys)
    keys.press("Esc")
    assert keys.focused_words() == ["Settings"], "focus returns to where the dialog took it from"
    keys.choose("Battlefield")
    for page in "Balance lab", "Tutorial and drills":
        keys.choose(page)
        assert not out_of_reach(keys)
        keys.press("Esc")


def test_a_stepper_at_its_limit_keeps_the_ring_and_does_nothing(window, keys):
    keys.choose("Battlefield")
    keys.choose("Make a variant")
    keys.press("Esc", "Tab", "Right")
    ring = window.screen.focus.rect
    assert window.app.window.get_surface().get_at((ring.centerx, ring.top - 4))[:3] == theme.TEXT
    keys.press("Left", "Space", "Space", "Space")
    assert window.all_of("P2 · Orange") and not window.all_of("P3 .*")
    keys.press("Right", "Space")
    assert window.all_of("P4 · Orange")


def test_the_rulebook_is_searched_read_and_its_links_followed(window, keys):
    keys.choose("Battlefield")
    keys.choose("Rulebook")
    keys.press(*"a", "Space", *"hex", "Tab", "Space")
    assert window.all_of("a hex")
    keys.press("Ctrl+Backspace", "F6", "End")
    text = window.screen.focus.pane
    assert text.scroll == text.overflow > 0
    keys.press("Home")
    while not keys.focused_words():
        keys.press("Down")
    (clause,) = keys.focused_words()
    keys.press("Space")
    assert text.rect.contains(text.anchor(clause).move_to(height=40))


def test_the_umpire_the_log_and_the_timeline(window, keys, sit_at):
    sit_at(two_sides())
    before = set(window.pieces)
    keys.press("Shift+U")
    keys.choose("Add")
    keys.choose("Sniper|Rifleman")
    keys.press("Down", "Down", "Space", "Esc")
    (added,) = set(window.pieces) - before
    place = window.pieces[added].place
    keys.take(added)
    keys.press("Right", "Space")
    assert window.pieces[added].place == place + 1
    keys.press("Enter")
    visited = []
    while not visited or window.screen.focus:
        keys.press("F6")
        visited.append(window.screen.focus and window.screen.focus.pane)
    furniture = window.screen.furniture
    assert {furniture.bottom, furniture.top, furniture.sidebar, furniture.log} <= set(visited)
    keys.press("Shift+W", "Home", "Left")
    assert set(window.pieces) == before
    keys.press("Right")
    assert window.pieces[added].place == place
    keys.choose("Play on from here")
    keys.press(*"no", "Space", *"move", "Enter")
    assert window.screen.match.history.branches[-1].name == "no move"


def test_the_handover_puts_the_cursor_away(window, keys):
    start(window)
    while not window.screen.is_covered:
        keys.press("J")
        assert keys.by_control(lambda order: True)
    keys.press("Tab", "Tab", "Space")
    assert window.guide and window.screen.board.reticle is None


@pytest.mark.parametrize("name", shipped_ids())
def test_a_game_goes_from_the_home_screen_to_orders_by_the_cursor(window, keys, name):
    """tests/bench/keyboard.py goes on for two turns, and tries every kind of order."""
    window.resize((1280, 720))
    keys.start(find_scenario(name).title, "With friends", "Full set-up")
    while not any(by == "cursor" for _, by in keys.given):
        answers = len(window.screen.match.path)
        keys.answer()
        keys.wait()
        assert len(window.screen.match.path) > answers
    keys.press("?")
    assert window.all_of("F6, Shift.F6")
    assert not faults(window)
