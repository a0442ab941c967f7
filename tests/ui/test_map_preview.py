"""The map preview, and the choice of a map of one's own."""

import pytest

from tests.maps.making import inspected, png, sheet, table, thing
from wartable.content import ownmaps, places
from wartable.ui.board.ground import Ground
from wartable.ui.mapping.handling import KNOB
from wartable.ui.screens.map_preview import open_map

COPSE = thing("wood", 10, 10, 8, 4, name="Copse")


@pytest.fixture(autouse=True)
def _unpainted(monkeypatch):
    """Painting has tests of its own, and would take most of the time of these."""
    monkeypatch.setattr(Ground, "_order", lambda self, squares: None)
    monkeypatch.setattr("wartable.ui.board.ground._OVERVIEW_PIXELS", 10_000)


def settle(window):
    window.frame(1)
    window.until(lambda: not window.screen.desk.is_busy)
    window.frame()


@pytest.fixture
def show(window, tmp_path):
    def show(text):
        (path := tmp_path / "mine.tmx").write_text(text)
        open_map(window.app, path)
        settle(window)
        return path

    return show


def at(window, x, y):
    return tuple(map(round, window.screen.canvas.camera.to_window((x, y))))


def grip(window, which):
    screen = window.screen
    grips = screen.handling.grips(screen.handling.piece.frame, screen.canvas.camera, 1)
    return tuple(map(round, grips[which]))


def box_in(path, name):
    area = next(area for area in inspected(path).board.table.areas if area.name == name)
    xs, ys = zip(*area.outline, strict=True)
    return pytest.approx((min(xs), min(ys), max(xs), max(ys)), abs=0.2)


def test_it_follows_the_file_through_a_fault_and_a_broken_save(window, show):
    path = show(table(COPSE))
    assert "wood, 2 high" in window.text and "Nothing here would spoil a game" in window.text
    window.point(at(window, 11, 11))
    assert "Difficult, conceals" in window.text

    path.write_text(table(COPSE + thing("feild", 30, 30, 5, 5)))
    settle(window)
    assert "did you mean field?" in window.text and "(300, 300)" in window.text
    window.press("Enter")
    assert window.screen.desk

    path.write_text(table(COPSE)[:90])
    settle(window)
    assert "The XML ends early" in window.text and "wood, 2 high" in window.text

    path.write_text(table(thing("field", 30, 30, 5, 5), 60, 40))
    settle(window)
    assert "a sector is 72" in window.text and "wood" not in window.text


def test_it_waits_for_a_missing_tileset_and_follows_it(window, show, tmp_path):
    show(sheet(["......"] * 2).replace(str(places.MAPS / "battlefield"), "."))
    assert "The file is not found" in window.text
    (tmp_path / "tile.png").write_bytes(png(8, 8))
    for terrain in "forest", "hill":
        tile = f'<tile id="20" type="{terrain}"><image source="tile.png"/></tile>'
        (tmp_path / "terrain.tsx").write_text(f"<tileset>{tile}</tileset>")
        settle(window)
        assert len(window.all_of(terrain)) == 12 + 1


def test_a_piece_is_dragged_resized_turned_and_saved(window, show):
    path = show(table(COPSE))
    window.drag(at(window, 12, 12), at(window, 32, 22))
    window.drag(grip(window, (1, 0)), at(window, 42, 22))
    window.drag(grip(window, KNOB), at(window, 50, 22))
    assert "90°" in window.text and box_in(path, "Copse") == (10, 10, 18, 14)
    window.click("Save")
    settle(window)
    assert box_in(path, "Copse") == (34, 16, 38, 28) and "not yet saved" not in window.text


def test_a_shipped_table_is_changed_by_keys_alone_and_played(window, home):
    open_map(window.app, ownmaps.starter("sector"))
    settle(window)
    for key in "Tab", "Tab", "Right", "Shift+Up", "Ctrl+Right", "]", "Ctrl+Z", *"E" * 6, "D":
        window.press(key)
    window.press("Enter")
    window.type("Rye Hill")
    window.press("Enter")
    path = home / "maps" / "rye_hill.tmx"
    assert box_in(path, "Wheat") == (12.5, 29.65, 20.5, 42.15)
    assert box_in(path, "Wheat 2") == (14.5, 31.65, 22.5, 44.15)
    window.frame()
    assert "Quick start" in window.text and "rye_hill" in window.text


def test_changes_are_never_lost_unasked(window, show, home):
    path = show(table(COPSE))
    for key in "Tab", "Down", "Esc", "Esc":
        window.press(key)
    assert "Save the map?" in window.text
    window.press("Esc")
    path.write_text(table(""))
    settle(window)
    settle(window)
    assert "The file has changed" in window.text and not window.all_of("Save")
    window.app.go_home()
    assert box_in(home / "maps" / "mine_recovered.tmx", "Copse") == (10, 10.5, 18, 14.5)


def test_a_new_island_is_begun_chosen_and_read_again_when_the_game_starts(window, home):
    window.click("(?i)Rising Tide")
    window.click("Maps")
    window.click("New island")
    window.press("Enter")
    settle(window)
    window.press("Esc")
    window.until(lambda: window.all_of("Use"), seconds=1)
    window.click("Use")
    window.click("Done")
    assert window.all_of("My island")
    path = home / "maps" / "my_island.tmx"
    path.write_text(path.read_text().replace("Boulders", "Menhirs"))
    window.click("Quick start")
    assert "Menhirs" in [area.name for area in window.screen.board.board.table.areas]
