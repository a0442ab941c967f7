"""What the table does in every game: undo, the log, the camera, endings, bots and errors."""

import pygame
import pytest

from tests.rules.battlefield.table import ASSAULT, Table, at
from wartable.rules.battlefield import victory


@pytest.fixture
def duel():
    table = Table(ASSAULT, objectives={"H8": 1})
    table.soldier("riflemen", "E5")
    table.soldier("riflemen", "H5", seat=1)
    table.soldier("riflemen", "A1")
    table.soldier("riflemen", "N10", seat=1)
    return table


def walk(window):
    window.drag(window.piece(0), window.hex("F5"))
    window.wait()


def shoot(window):
    window.click_at(window.piece(0))
    window.click_at(window.piece(1))
    window.wait()


def from_menu(window, label):
    window.click_at(window.control("Menu"))
    window.click(label)


def test_undo_and_redo_are_free_without_a_roll(window, sit_at, duel):
    sit_at(duel)
    walk(window)
    window.press("Ctrl+Z")
    assert window.pieces[0].place == at("E5")
    assert "moves to" not in window.text
    assert "taken back" not in window.text
    window.press("Ctrl+Y")
    window.wait()
    assert window.pieces[0].place == at("F5")


def test_undo_past_a_roll_asks_is_logged_and_gives_the_same_dice(window, sit_at, duel):
    sit_at(duel)
    shoot(window)
    outcome = [word for word, _ in window.screen.words() if "against defence" in word]
    window.click("Undo")
    window.click("Cancel")
    assert "fires on" in window.text
    window.click("Undo")
    window.click("Take it back")
    assert "fires on" not in window.text
    assert "Play was taken back" in window.text
    shoot(window)
    assert outcome[0] in window.text


def test_a_move_slides_and_any_key_skips_it(window, sit_at, duel):
    sit_at(duel)
    start = window.piece(0)
    window.drag(start, window.hex("F5"))
    window.frame(0.12)
    midway = window.piece(0)
    window.press("X")
    assert start[0] < midway[0] < window.piece(0)[0]
    assert window.all_of("End phase")


def test_animations_can_be_turned_off(window, sit_at, duel):
    window.click("Settings")
    window.click("Off")
    window.press("Esc")
    sit_at(duel)
    window.drag(window.piece(0), window.hex("F5"))
    assert window.all_of("End phase")


def test_a_held_key_ends_one_phase_only(window, sit_at, duel):
    sit_at(duel)
    window.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r")
    for _ in range(5):
        window.frame(1)
    assert window.all_of(r"Finished\?") and pygame.key.get_repeat() == (0, 0)


def test_a_held_arrow_repeats_but_one_let_go_during_a_slow_frame_does_not(window, sit_at, duel):
    sit_at(duel)
    window.press("Tab")
    cursor = window.screen.gestures.cursor
    window.post(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, unicode="")
    stepped = cursor.stop
    window.frame(0.3)
    assert cursor.stop == stepped
    window.frame(0.1)
    repeated = cursor.stop
    pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_LEFT, mod=0))
    window.frame(2)
    assert stepped != repeated == cursor.stop


def test_the_wheel_zooms_at_the_pointer_and_a_key_fits_the_board(window, sit_at, duel):
    sit_at(duel)
    here, there = window.piece(0), window.piece(1)
    window.wheel(here, 4)
    assert window.piece(0) == pytest.approx(here, abs=2)
    assert window.piece(1)[0] - here[0] > 1.6 * (there[0] - here[0])
    window.drag((700, 500), (600, 450))
    assert window.piece(0) == pytest.approx((here[0] - 100, here[1] - 50), abs=2)
    window.press("F")
    assert (window.piece(0), window.piece(1)) == (here, there)


def test_a_log_entry_shows_its_place(window, sit_at, duel):
    sit_at(duel)
    walk(window)
    window.wheel(window.hex("N10"), 12)
    board = window.screen.furniture.board
    assert not board.collidepoint(window.piece(0))
    window.click("P1's rifleman moves to F5")
    assert board.collidepoint(window.piece(0))


def test_a_seat_is_told_what_another_person_did_to_it(window, sit_at, duel):
    sit_at(duel)
    shoot(window)
    assert "SINCE" not in window.text.upper()
    window.press("Enter")
    window.press("Enter")
    window.wait()
    assert "Since P2's last turn P1's rifleman fires on P2's rifleman" in window.text


@pytest.mark.parametrize(
    ("ending", "verdict", "why"),
    [
        ("Stop now", "Orange wins", "The game ended early. The players agreed to stop."),
        ("Concede: Orange", "Blue wins", "Orange conceded. The game ended early."),
    ],
)
def test_ending_early(window, sit_at, duel, ending, verdict, why):
    sit_at(duel)
    from_menu(window, ending)
    window.click("Yes")
    window.wait()
    assert window.all_of(verdict)
    assert why in window.text


def test_the_clock_stops_while_paused_and_then_ends_the_game(window, sit_at):
    table = Table(ASSAULT, options={"minutes": 1})
    table.soldier("riflemen", "E5")
    sit_at(table)
    for _ in range(10):
        window.frame(1)
    assert window.all_of("0:50")
    window.press("P")
    for _ in range(10):
        window.frame(1)
    assert window.all_of("0:50")
    window.press("P")
    window.until(lambda: "Time is up" in window.text, seconds=1)
    window.wait()
    window.press("Enter")
    window.press("Enter")
    window.wait()
    assert window.all_of("Blue wins")


def test_do_it_for_me_answers_once_or_for_the_phase(window, sit_at, duel):
    sit_at(duel)
    window.click("Do it for me")
    window.wait()
    assert window.all_of("P1 · BLUE")
    assert window.all_of("P1's rifleman (moves|fires|is held).*")
    window.click("Rest of phase")
    window.wait()
    assert window.all_of("P2 · ORANGE")


def stubborn(game, prompt, rng):
    return {"type": "dismount", "unit": 0}


def test_a_bot_that_is_refused_leaves_its_seat_to_a_person(window, sit_at, duel):
    sit_at(duel)
    window.screen.match.set_player(0, f"{__name__}:stubborn")
    window.until(lambda: "The bot for P1 has stopped" in window.text)
    assert "cannot dismount" in window.text
    window.press("Enter")
    assert window.all_of("Try the bot again")
    walk(window)
    assert window.pieces[0].place == at("F5")


def test_an_error_keeps_the_last_good_position(window, sit_at, home, monkeypatch):
    table = Table(ASSAULT)
    table.soldier("riflemen", "E5")
    save = sit_at(table)
    before = save.read_bytes()
    monkeypatch.setattr(victory, "settle_objectives", lambda battle: 1 / 0)
    walk(window)
    assert window.all_of("Something went wrong")
    assert save.name in window.text.replace(" ", "")
    assert "errors.log" in window.text.replace(" ", "")
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    (home / "errors.log").unlink()
    window.press("Enter")
    assert window.pieces[0].place == at("E5")
    assert save.read_bytes() == before


def test_a_damaged_save_goes_on_as_a_new_file(window, sit_at, duel):
    save = sit_at(duel)
    walk(window)
    from_menu(window, "Home screen")
    first, second, third = save.read_bytes().splitlines(keepends=True)
    damaged = first + second + b"not a line\n" + third
    save.write_bytes(damaged)
    window.post(pygame.DROPFILE, file=str(save))
    assert "line 3" in window.text
    window.press("Enter")
    walk(window)
    assert save.read_bytes() == damaged
    assert len(save.with_stem("position-2").read_bytes().splitlines()) == 3


def test_a_clicked_button_shows_no_tip_until_the_pointer_has_left(window, sit_at, duel):
    sit_at(duel)
    fit = window.control("Fit the board")
    window.click_at(fit)
    assert "Fit the board" not in window.text
    window.point((0, 0))
    window.point(fit)
    assert "Fit the board" in window.text


def test_a_log_that_was_scrolled_back_returns_to_the_end_with_an_order(window, sit_at, duel):
    sit_at(duel)
    log = window.screen.furniture.log
    while log.overflow <= 0:
        window.press("A")
        window.wait()
    window.wheel(log.rect.center, 20)
    assert log.scroll == 0
    window.press("Enter")
    if window.all_of("Yes, go on"):
        window.click("Yes, go on")
    window.wait()
    assert log.scroll == log.overflow


@pytest.mark.parametrize(("button", "springs_back"), [(1, True), (3, False)])
def test_a_drag_that_misses_leaves_a_fitted_board_where_it_was(
    window, sit_at, duel, button, springs_back
):
    sit_at(duel)
    x, y = before = window.hex("N10")
    window.point(before)
    window.post(pygame.MOUSEBUTTONDOWN, pos=before, button=button)
    window.point((x - 200, y))
    assert window.hex("N10") == (x - 200, y)
    window.post(pygame.MOUSEBUTTONUP, pos=(x - 200, y), button=button)
    window.frame(1)
    assert (window.hex("N10") == before) == springs_back


def test_the_press_that_skips_a_move_can_take_up_the_next_piece(window, sit_at, duel):
    sit_at(duel)
    window.drag(window.piece(0), window.hex("F5"))
    assert window.screen.animation
    window.drag(window.piece(2), window.hex("B1"))
    window.wait()
    assert window.pieces[2].place == at("B1")
