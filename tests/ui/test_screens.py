"""The screens around the table, and the fit of every screen at every size."""

import gc
from collections import Counter
from itertools import combinations

import pygame
import pytest

from tests.ui.driver import Driver
from wartable.cli.main import main
from wartable.content.places import MAPS
from wartable.ui.app import App, usual_size
from wartable.ui.caches import SurfaceCache
from wartable.ui.screens.home import Home


def test_the_rulebook_is_searched_by_typing(window):
    window.click("Battlefield")
    window.click("Rulebook")
    assert window.all_of("BF-01 .*")
    window.type("gliderborne")
    assert window.all_of("BF-33 .*")
    assert not window.all_of("BF-01 .*")
    window.type(" qqq")
    assert "No rule mentions that." in window.text
    for _ in range(4):
        window.press("Backspace")
    assert window.all_of("BF-33 .*")


def test_tab_and_enter_reach_the_controls(window):
    window.press("Shift+Tab")
    window.press("Shift+Tab")
    window.press("Enter")
    assert window.all_of("Interface scale")


@pytest.mark.parametrize(
    ("step", "players"),
    [(0, ["easy", "hard"]), (1, ["easy", "human", "human", "hard", "bot", "bot"])],
    ids=["fewer", "more"],
)
def test_seats_keep_their_players_when_the_teams_change_size(window, step, players):
    window.click("Battlefield")
    window.click("Easy", 0)
    window.click("Hard", 2)
    window.click_at(window.beside("Players in each team", step))
    window.click("Quick start")
    assert list(window.screen.match.history.players) == players


def test_settings_are_remembered(window):
    small = window.find("Battlefield").width
    window.click("Settings")
    window.click("125%")
    other = App(Home, (1366, 768))
    assert Driver(other).find("Battlefield").width == pytest.approx(small * 1.25, abs=6)
    other.close()


def test_damaged_settings_give_way_to_the_usual_ones(home):
    (home / "settings.json").write_text('{"scale": 7}')
    app = App(Home, (1366, 768))
    assert "so the usual settings apply" in Driver(app).text
    assert app.layout.scale == 1
    app.close()


def test_a_file_that_is_no_save_gets_a_message(window, tmp_path):
    (tmp_path / "notes.txt").write_text("shopping")
    window.post(pygame.DROPFILE, file=str(tmp_path / "notes.txt"))
    assert "this is not a wartable save" in window.text


def faults(window):
    """Words that overlap, leave their pane sideways, or are shortened on a button; and keys
    that two buttons claim."""
    window.point((-1, -1))
    keys = Counter(s.key for pane in window.screen.live_panes for s in pane.spots() if s.key)
    found = [f"two buttons have the key {key}" for key, buttons in keys.items() if buttons > 1]
    for pane in window.screen.live_panes:
        words = pane.words()
        if pane.rect and not window.app.area.contains(pane.rect):
            found.append(f"a pane leaves the window: {words[:1]}")
        buttons = [spot.rect for spot in pane.spots() if spot.key]
        for text, rect in words:
            sideways = rect.left < pane.rect.left or rect.right > pane.rect.right
            if sideways or (pane.overflow <= 0 and not pane.rect.contains(rect)):
                found.append(f"{text!r} is cut off")
            if text.endswith("…") and (len(text) < 4 or rect.collidelist(buttons) >= 0):
                found.append(f"{text!r} is shortened")
        for (one, rect), (other, rect2) in combinations(words, 2):
            if rect.inflate(-2, -2).colliderect(rect2):
                found.append(f"{one!r} overlaps {other!r}")
    return found


@pytest.mark.parametrize(
    ("size", "scale"),
    [
        ((1280, 720), "100%"),
        ((1280, 720), "200%"),
        ((1920, 1080), "200%"),
        ((3840, 2160), "200%"),
    ],
)
def test_nothing_overlaps_or_is_cut_off(window, size, scale):
    def look():
        assert faults(window) == []

    window.resize(size)
    window.click("Settings")
    window.click("Off")
    window.click(scale)
    look()
    window.press("Esc")
    look()
    window.click("Battlefield")
    window.click("With friends")
    for _ in range(4):
        window.click_at(window.beside("Players in each team", 1))
    look()
    window.click("Rulebook")
    look()
    window.press("Esc")
    window.click("Full set-up")
    while not window.guide.ready:
        look()
        window.press("Shift+A")
        window.wait()
        if "Choose a soldier" in window.guide.text:
            look()
            for _ in range(2):
                window.press("A")
                window.wait()
    window.press("Tab")
    look()
    for entry in "Mouse and keys", "Players, standing orders", "Stop now":
        window.click_at(window.control("Menu"))
        look()
        window.click(entry)
        look()
        if entry != "Stop now":
            window.press("Esc")
            window.press("Esc")
    window.click("Yes")
    assert window.all_of("Look at the board")
    look()


def test_zooming_leaves_every_picture_cache_within_its_bound(window):
    window.click("Battlefield")
    window.click("Quick start")
    for turns in 3, 2, 2, 3, -1, -2, -2, -2, -2, -3:
        window.wheel((500, 350), turns)
        window.wait_for_ground()
    gc.unfreeze()
    caches = [thing for thing in gc.get_objects() if isinstance(thing, SurfaceCache)]
    gc.freeze()
    held = [sum(s.width * s.height * 4 for s in cache._surfaces.values()) for cache in caches]
    assert max(size / cache.most_bytes for size, cache in zip(held, caches, strict=True)) > 0.9
    assert all(size <= cache.most_bytes for size, cache in zip(held, caches, strict=True))


def watch(monkeypatch, arguments, until):
    """Runs a command that opens the window, up to a point."""
    seen = []

    def run(app):
        window = Driver(app)
        window.until(lambda: until(window) and not seen.append(window.text), seconds=5)

    monkeypatch.setattr(App, "run", run)
    assert main([*arguments, "--size", "1280x720"]) == 0
    return seen[-1]


def test_play_goes_straight_to_the_table(monkeypatch):
    arguments = ["play", "Battlefield", "--players", "bot,human", "--set", "turns=3", "--seed", "1"]
    text = watch(monkeypatch, arguments, lambda window: window.guide)
    assert "Turn 1 of 3" in text
    assert "· ORANGE" in text


def test_demo_briefs_and_then_lets_bots_play_unsaved(monkeypatch, home):
    text = watch(monkeypatch, ["demo"], lambda window: len(window.screen.match.path) > 2)
    assert "Take a seat" in text
    assert not (home / "saves").exists()


def test_demo_replays_a_save_without_changing_it(monkeypatch, tmp_path, capsys):
    simulate = ["simulate", "battlefield", "--games", "1", "--set", "turns=2", "--seed", "4"]
    assert main([*simulate, "--keep", str(tmp_path)]) == 0
    (save,) = tmp_path.iterdir()
    before = save.read_bytes()
    text = watch(monkeypatch, ["demo", str(save)], lambda window: window.screen.dialogs)
    assert "Objectives held" in text
    assert save.read_bytes() == before


@pytest.mark.parametrize(("flags", "size"), [(["--plain"], (2880, 3441)), ([], (1920, 1080))])
def test_a_map_is_rendered(tmp_path, flags, size):
    picture = tmp_path / "sheet.png"
    assert main(["render", str(MAPS / "battlefield/lake.tmx"), "-o", str(picture), *flags]) == 0
    drawn = pygame.image.load(picture)
    assert drawn.size == size
    assert (drawn.get_at((size[0] - 1, 0)).a == 0) == bool(flags)
    assert drawn.get_at((size[0] // 2, size[1] // 2)).a == 255


def test_the_usual_window_of_a_full_hd_desktop_is_scaled_up_and_filled(window):
    window.resize(usual_size(1920, 1080))
    assert window.app.layout.scale == 1.25
    assert window.find("Stop when you like").top > 0.8 * window.app.area.height
    assert window.screen.body.overflow <= 0
