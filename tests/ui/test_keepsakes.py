"""Reports, handouts and pictures, from the window and the command line."""

from contextlib import closing
from io import BytesIO

import pygame
from msgspec import structs

from tests.rehearsal.games import begun
from wartable.cli.main import main
from wartable.core.journal import Sitter
from wartable.ui import exporting, reporting
from wartable.ui.plates import Press

VIOLET = "#9933ff"


def test_a_folder_that_cannot_be_written_gets_another_try(window, home, tmp_path):
    (home / "reports").write_text("in the way")
    exporting.save(window.screen, "report", "<b>Zoë</b>.html", lambda path: path.write_text("Hi"))
    window.until(lambda: "The report could not be saved there" in window.text)
    assert "is not a folder" in window.text
    window.type(str(tmp_path))
    window.press("Enter")
    window.until(lambda: "The report is written" in window.text)
    assert (tmp_path / "b Zoë b.html").read_text() == "Hi"


def test_f12_saves_a_picture_of_the_board(window, home, tmp_path):
    recorder = begun("battlefield", tmp_path / "a.wartable")
    for seat in range(4):
        recorder.set_player(seat, "human")
    window.post(pygame.DROPFILE, file=str(tmp_path / "a.wartable"))
    window.wait()
    window.press("F12")
    window.until(lambda: "The picture is written" in window.text)
    assert pygame.image.load(next(home.glob("reports/Battlefield*.png"))).size == (1920, 1080)


def test_the_commands_write_pages_in_the_players_colours(tmp_path, monkeypatch, capsys):
    for limit in "_TURN_PIXELS", "_FEWEST_PIXELS", "_COVER_PIXELS", "_PRINT_PIXELS":
        monkeypatch.setattr(reporting, limit, 20_000)
    monkeypatch.chdir(tmp_path)
    begun("battlefield", tmp_path / "a.wartable").remark(Sitter(0, 0, "Zoë", VIOLET))
    assert main(["handout", "a.wartable", "-o", "handout.html"]) == 0
    assert VIOLET in (tmp_path / "handout.html").read_text(encoding="utf-8")
    assert main(["report", "a.wartable", "-o", "report.html"]) == 0
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count("data:image/jpeg") == 2
    assert main(["report", "a.wartable", "-o", "a.wartable/report.html"]) == 2
    assert "is not a folder" in capsys.readouterr().err
    assert main(["report", "battlefield", "-o", "report.html"]) == 2


def test_each_plate_shows_its_own_tide():
    scene = structs.replace(begun("rising_tide").referee.state.scene(), pieces=(), shapes=())
    drowned = structs.replace(scene, board=structs.replace(scene.board, flood=99))
    with closing(Press(10_000)) as press:
        pictures = [pygame.image.load(BytesIO(press.plate(s).jpeg)) for s in (scene, drowned)]
    dry, wet = (
        pygame.transform.average_color(each, each.get_rect().scale_by(0.3)) for each in pictures
    )
    assert dry[2] < dry[0] and wet[2] > wet[0]
