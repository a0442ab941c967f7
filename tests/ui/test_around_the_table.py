"""Real dice in the window, players' names and colours, clocks and sounds."""

import pygame
import pytest

from tests.ui.club import sit, still, wait
from wartable.core.saves import read_save
from wartable.rules import rules_named
from wartable.ui import sounds, theme
from wartable.ui.settings import Person, load_settings

NAME = "<b>Zoë & Co</b>"


def fire(window):
    window.click_at(window.piece(0))
    window.click_at(window.piece(1))


@pytest.fixture
def asked_for_six_dice(window, skirmish):
    for words in "Players, standing orders", "Real ones", "Close", "Back to the game":
        if not window.screen.dialogs:
            window.press("Esc")
        window.click(words)
    fire(window)
    assert "Roll 6 dice" in window.text and "4 or more" in window.text
    assert not window.guide


def enter(window, digits):
    for key in (*digits, "Enter"):
        window.press(key)


def thrown(window):
    return window.screen.match.history.head.dice[0]


def test_wrong_dice_are_asked_for_again(window, skirmish, asked_for_six_dice):
    furniture = window.screen.furniture
    assert furniture.bottom.rect.top == furniture.board.bottom, "the bar hides none of the board"
    enter(window, "123457")
    assert "No face is 7" in window.text
    enter(window, "12345")
    assert "That is 5 dice, and the throw has 6" in window.text
    enter(window, "112236")
    assert thrown(window) == (1, 1, 2, 2, 3, 6) and "1 success on 4+ against" in window.text
    assert read_save(skirmish, rules_named).history.head.by_hand == [0]


def test_the_number_of_successes_is_enough(window, asked_for_six_dice):
    window.press("S")
    enter(window, "7")
    assert "from 0 to 6" in window.text
    enter(window, "1")
    assert "1 success on 4+ against" in window.text


def test_dice_can_be_given_with_the_mouse_alone(window, asked_for_six_dice):
    for face in 1, 1, 2, 2, 3, 6:
        window.click_at(window.control(f"A {face}$"))
    window.click("OK")
    assert thrown(window) == (1, 1, 2, 2, 3, 6)
    window.click("Correct dice")
    window.click("Give successes")
    window.click_at(next(r for w, r in window.screen.furniture.sidebar.words() if w == "0").center)
    assert thrown(window) == (0,) * 6


def test_the_umpire_can_step_in_after_real_dice(window, asked_for_six_dice):
    enter(window, "111111")
    window.press("Shift+U")
    assert "UMPIRE" in window.text


def test_the_program_rolls_one_throw_on_request(window, asked_for_six_dice):
    window.press("A")
    assert len(thrown(window)) == 6 and not window.screen.match.history.head.by_hand


def test_a_slip_is_corrected_freely_until_the_next_answer(window, asked_for_six_dice):
    enter(window, "111111")
    window.press("Ctrl+D")
    window.press("Esc")
    assert thrown(window) == (1,) * 6
    window.click("Correct dice")
    enter(window, "111114")
    assert thrown(window) == (1, 1, 1, 1, 1, 4) and "taken back" not in window.text
    window.drag(window.piece(2), window.hex("A2"))
    wait(window)
    window.press("Ctrl+D")
    assert "No dice have been typed" in window.text


def test_a_name_stays_text_and_is_remembered_with_its_colour(window):
    still(window)
    window.click("New game")
    window.click("With friends")
    window.click("P1 · Blue")
    window.type(NAME)
    window.click("Yellow")
    window.press("Enter")
    window.click("Quick start")
    window.until(lambda: f"{NAME} rolls" in window.text, seconds=1)
    assert load_settings()[0].people == [Person(NAME, theme.LIVERIES["Yellow"])]
    window.app.go_home()
    window.click("New game")
    assert f"{NAME} · P1 · Blue" in window.text


def test_a_name_can_be_pasted_with_the_command_key(window, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Zoë\n")
    window.click("New game")
    window.click("P1 · Blue")
    window.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LMETA, unicode="v")
    window.press("Enter")
    assert "Zoë · P1 · Blue" in window.text


def test_a_players_pieces_wear_his_colour_for_that_game_only(window):
    sit(window, "battlefield", people=[Person("Zoë", "#f2dc3c")], players=1)
    assert theme.side_colour(0) == (0xF2, 0xDC, 0x3C)
    window.app.go_home()
    assert theme.side_colour(0) == theme.SIDES[0]


def test_only_the_deciding_seats_clock_runs_and_it_is_saved(window, skirmish):
    window.app.settings.clocks = "30"
    for _ in range(5):
        window.frame(1)
    assert window.all_of("29:55") and window.all_of("30:00")
    window.app.go_home()
    window.post(pygame.DROPFILE, file=str(skirmish))
    assert window.all_of("29:55")


def test_a_shot_is_heard_unless_the_table_is_muted(window, skirmish, monkeypatch):
    heard, load = [], sounds._loaded
    monkeypatch.setattr(sounds, "_loaded", lambda name: heard.append(name) or load(name))
    window.app.settings.animation = "normal"
    window.press("Ctrl+M")
    window.drag(window.piece(2), window.hex("A2"))
    wait(window)
    assert not heard
    window.press("Ctrl+M")
    fire(window)
    wait(window)
    assert {"dice", "shot"} <= set(heard)


def test_a_key_saves_a_picture_of_the_board(window, skirmish, home):
    window.press("F12")
    window.until(lambda: list(home.rglob("*.png")))
    assert any(pygame.image.load(each).width > 1000 for each in home.rglob("*.png"))
