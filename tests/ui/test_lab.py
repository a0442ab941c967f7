"""The balance lab and "Who is winning?", with the mouse."""

import re
import threading

import pygame
import pytest

from tests.rehearsal.games import begun
from wartable.lab.games import play_on
from wartable.ui.screens import lab_results
from wartable.ui.table import chances


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    for module in lab_results, chances:
        monkeypatch.setattr(module, "all_cores", lambda: 1)


def is_playing():
    return any(thread.name == "batch" for thread in threading.enumerate())


def count(window, pattern):
    found = re.search(pattern, window.text)
    return int(found[1]) if found else 0


def sit_down(window, path, recorder):
    for seat in range(len(recorder.setup.seats)):
        recorder.set_player(seat, "human")
    window.post(pygame.DROPFILE, file=str(path))
    window.wait()


def test_an_option_is_compared_stopped_and_written_down(window, home):
    window.click("Battlefield")
    window.click("Balance lab")
    window.click("10,000")
    window.click("Soldier pool")
    window.click(r"Players \+ 2")
    window.press("Enter")
    assert "Choose at least two values" in window.text
    window.click("Turns")
    window.click("Random", 1)
    window.click("Play the games")
    window.until(lambda: count(window, r"(\d+) of 20,000 games") >= 2, seconds=1)
    assert window.all_of("Turns: 8") and window.all_of("Orange · random")
    window.click("Stop")
    window.until(lambda: "Stopped after" in window.text, seconds=1)
    games = count(window, r"Stopped after (\d+)")
    assert "Turns: 7 or 8?" in window.text and not is_playing()
    window.press("Esc")
    assert "Leave the results?" in window.text
    window.click("Cancel")
    window.click("Write the spreadsheet")
    window.until(lambda: "The spreadsheet is written" in window.text)
    (file,) = home.glob("reports/*.csv")
    assert len(file.read_bytes().splitlines()) == games + 1


def test_a_position_goes_to_the_lab_and_into_a_report(window, home, tmp_path):
    recorder = begun("battlefield", tmp_path / "a.wartable")
    while recorder.referee.state.round < 7:
        play_on(recorder)
    sit_down(window, tmp_path / "a.wartable", recorder)
    window.press("Shift+W")
    window.click("Balance lab")
    assert "The position at Turn 7, the last" in window.text
    window.click("20")
    window.click("Play the games")
    window.until(lambda: "20 of 20 games played" in window.text, seconds=1)
    assert "Who held each objective at the end?" in window.text
    (home / "reports").write_text("in the way")
    window.click("Write the spreadsheet")
    window.until(lambda: "It cannot be written" in window.text)
    (home / "reports").unlink()
    window.click("Cancel")
    window.until(lambda: "Write the report" in window.text)
    window.click("Write the report")
    window.until(lambda: "The report is written" in window.text)
    html = next(home.glob("reports/*.html")).read_text(encoding="utf-8")
    assert "from a saved position: Turn 7" in html and "began after the first turn" in html


def test_who_is_winning_sharpens_and_stops_when_play_moves_on(window, tmp_path):
    recorder = begun("battlefield", tmp_path / "a.wartable", seed=1)
    while recorder.referee.state.round < 4 or not recorder.referee.mid_order:
        play_on(recorder)
    sit_down(window, tmp_path / "a.wartable", recorder)
    saved = (tmp_path / "a.wartable").read_bytes()

    def margin_after(games):
        window.until(lambda: count(window, r"(\d+) games? between bots") >= games)
        low, high = re.search(r"Draw \S+% (\d+)–(\d+)%", window.text).groups()
        return int(high) - int(low)

    window.click_at(window.control("Menu"))
    window.click(r"Who is winning\?")
    first = margin_after(1)
    assert margin_after(2 * count(window, r"(\d+) games? between") + 8) < first
    assert (tmp_path / "a.wartable").read_bytes() == saved
    window.press("A")
    window.until(lambda: "the position changed" in window.text and not is_playing(), seconds=1)
    window.wait()
    window.click("Ask again")
    assert is_playing()
    window.click_at(window.control("Close"))
    window.until(lambda: not is_playing())
    assert "Who is winning?" not in window.text


def test_who_is_winning_knows_what_the_viewer_does_and_is_not_shown_to_the_next(
    window, tmp_path, monkeypatch
):
    recorder = begun("hold_the_line", tmp_path / "a.wartable")
    recorder.set_player(1, "human")
    window.post(pygame.DROPFILE, file=str(tmp_path / "a.wartable"))
    window.wait()
    plans = []
    monkeypatch.setattr(chances.Batch, "run", lambda batch, **_: plans.extend(batch.study.plans))
    window.press("Shift+W")
    window.click(r"Who is winning\?")
    window.until(lambda: plans)
    assert plans[0].viewer == (1,) and plans[0].setup.seed != recorder.setup.seed
    assert len(window.all_of(r"Who is winning\?")) == 2
    window.screen.match.admit(0)
    window.frame()
    assert len(window.all_of(r"Who is winning\?")) == 1
