"""What the games' full set-ups share in the window: steps, forms, trays and the bar."""

import pygame
import pytest

from tests.ui.club import setup_of, sit, still, wait
from wartable.core.guide import Refused
from wartable.core.recorder import Recorder
from wartable.lab.games import play_on
from wartable.rules import rules_named
from wartable.ui.kit.widgets import Pill


def open_at(window, tmp_path, name, prompt_type, **options):
    """Bots set up until such a prompt, and from there people have every seat."""
    setup, path = setup_of(name, setup="full", **options), tmp_path / "game.wartable"
    recorder = Recorder.start(rules_named(name), setup, ["bot"] * len(setup.seats), path)
    while recorder.referee.prompts[0].type_name() != prompt_type:
        play_on(recorder)
    for seat in range(len(setup.seats)):
        recorder.set_player(seat, "human")
    still(window)
    window.app.settings.open_table = True
    window.post(pygame.DROPFILE, file=str(path))
    wait(window)


def lit_step(window):
    phases = window.screen.furniture.top.widget.items[2].items
    return [each.text for each in phases if isinstance(each, Pill)]


@pytest.mark.parametrize(
    ("name", "step"),
    [("hold_the_line", "Companies"), ("mortalis", "Armies"), ("rising_tide", "Forces")],
)
def test_the_step_is_named_and_its_form_can_be_laid_aside(window, name, step):
    sit(window, name, setup="full")
    middle = window.screen.furniture.board.center
    assert lit_step(window) == [step] and window.screen.pane_at(middle)
    window.click("See the board")
    assert not window.screen.pane_at(middle)
    window.press("B")
    assert window.screen.pane_at(middle)


def test_a_platoon_that_is_put_down_refuses_the_next_only_once_the_mouse_moves(window, tmp_path):
    open_at(window, tmp_path, "hold_the_line", "deploy", players=1)
    at = window.screen.furniture.zones[0].center
    window.click_at(at)
    wait(window)
    window.frame()
    assert isinstance(window.screen.gestures.preview.outcome, Refused)
    assert not window.screen.tip_behind()
    window.point((at[0] + 8, at[1]))
    window.point(at)
    assert window.screen.tip_behind()


def test_a_tray_keeps_off_the_lit_half_although_a_caption_has_just_stood_opposite(window, tmp_path):
    open_at(window, tmp_path, "hold_the_line", "deploy", players=1)
    furniture = window.screen.furniture
    for _ in range(2):
        furniture.caption.rect = furniture.tray.rect.copy()
        window.screen.refresh()
        window.frame()
        assert furniture.zones and furniture.tray.rect.collidelist(furniture.zones) < 0
        window.press("Z")
        window.frame(1)


def test_the_attackers_lit_edge_can_be_clicked(window, tmp_path):
    open_at(window, tmp_path, "hold_the_line", "choose_edge", players=1)
    window.click_at(window.on_table(30, 0.5))
    wait(window)
    assert "comes from the top" in window.text


def test_the_first_turn_is_passed_on_taken_and_tried_for(window, tmp_path):
    open_at(window, tmp_path, "mortalis", "go_first")
    view = window.screen.view
    best, second, third, last = (view.setup.seats[n].name for n in view.position.candidates)
    assert lit_step(window) == ["First turn"] and f"If you pass it to {second}" in window.text
    for words in "Pass it on", "Go first":
        window.click(words)
        wait(window)
    for name, words in (third, "Let it be"), (last, "Try to seize it"):
        assert window.all_of(name.upper()) and f"{second} has claimed the first turn" in window.text
        window.click(words)
        wait(window)
    tried = next(e for e in window.screen.match.path[-1].events if e.clause == "MO-10")
    first = last if tried.throws[0].faces == (6,) else second
    assert first != best and window.screen.scene.status.endswith(first)


def test_a_second_click_on_the_yellow_button_does_not_pause(window):
    sit(window, "battlefield", ("human", "bot"), setup="full")
    window.app.settings.animation = "normal"
    yellow = window.find("Play on these").center
    window.click_at(yellow)
    assert window.all_of("Pause")
    window.click_at((yellow[0] + 50, yellow[1]))
    assert not window.screen.match.paused
