"""The force builder, house rules, and files that are dropped on the window."""

import pygame
import pytest

from tests.ui.club import still
from tests.ui.test_screens import faults
from wartable.content import places
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.content.variants import amend, new_variant
from wartable.rules import rules_named, set_up
from wartable.ui.board.areas import counters
from wartable.ui.screens.new_game import NewGame
from wartable.ui.screens.workshop import Workshop


def choose(window, name):
    still(window)
    window.click("New game", shipped_ids().index(name))


def name_it(window, name):
    window.type(name)
    window.press("Enter")


def step(window, label, by):
    """The stepper of the card with this label."""
    line = window.find(label)
    beside = (r for r in window.all_of(r"\d+") if r.x > line.x and abs(r.y - line.y) < 18)
    window.click_at(min(beside, key=tuple).move(26 * by, 0).center)


def state(window):
    return window.screen.match.recorder.referee.state


@pytest.mark.parametrize(
    ("name", "out", "breach", "into", "is_fielded"),
    [
        ("battlefield", "Officer", "BF-02", "Sergeant", lambda s: s.units[5].type == "sergeant"),
        (
            "hold_the_line",
            "Infantry headquarters",
            "HL-01",
            "Infantry headquarters",
            lambda s: s.position.companies[0].roster.platoons[-1] == "infantry_hq",
        ),
        (
            "mortalis",
            None,
            None,
            None,
            lambda s: (s.armies[0].roster.faction, s.options.points) == ("brood", "1000"),
        ),
        ("rising_tide", "SAW", "RT-02", "RPG", lambda s: s.options.armour == "powered"),
    ],
)
def test_a_force_is_built_saved_and_chosen_at_set_up(window, name, out, breach, into, is_fielded):
    choose(window, name)
    window.click("Forces")
    window.click("Start from it")
    name_it(window, "Ours")
    if out:
        step(window, out, -1)
        assert f"Read rule {breach}" in window.text and not faults(window)
        step(window, into, 1)
    assert "It is legal" in window.text and not faults(window)
    window.press("Enter")
    window.press("Enter")
    window.click("Ours")
    window.click("Quick start")
    assert is_fielded(state(window))


def test_a_half_made_force_is_kept_but_not_offered(window):
    choose(window, "mortalis")
    window.click("Forces")
    window.click("Start from it")
    name_it(window, "Ours")
    window.click("Dune Runners")
    assert len(window.all_of("Read rule MO-01")) == 2
    window.press("Enter")
    window.press("Enter")
    assert "Not legal, so not offered: ours.toml" in window.text and not window.all_of("Ours")


def test_a_variant_is_made_changed_and_played_in_the_window(window, tmp_path):
    (picture := pygame.Surface((2000, 2000))).fill((255, 0, 255))
    pygame.image.save(picture, tmp_path / "our men.jpg")
    choose(window, "battlefield")
    window.click("Airborne")
    window.click("Make a variant")
    name_it(window, "Club night")
    window.click("Units")
    window.click("Light tank")
    step(window, "Speed", 1)
    window.post(pygame.DROPFILE, file=str(tmp_path / "our men.jpg"))
    window.frame(1)
    assert "It can be played" in window.text and not faults(window)
    window.app.go_home()
    window.click("Club night")
    window.click("Quick start")
    assert state(window).options.blue_force == "airborne"
    assert state(window).profiles["light_tank"].speed == 4
    window.frame()
    drawn = pygame.mask.from_threshold(window.app.window.get_surface(), (255, 0, 255), (30, 30, 30))
    assert drawn.count() > 50


def test_a_picture_dropped_on_a_unit_of_an_area_map_is_on_its_counters(window, tmp_path):
    (picture := pygame.Surface((90, 90))).fill((255, 0, 255))
    pygame.image.save(picture, tmp_path / "poilu.png")
    still(window)
    window.app.push(Workshop(window.app, new_variant("Poilus", find_scenario("europe_1914"))))
    window.frame()
    for words in "Tables", "Units", "Infantry":
        window.click(words)
    assert "GW-08" in window.text
    window.post(pygame.DROPFILE, file=str(tmp_path / "poilu.png"))
    setup = set_up(find_scenario("poilus"), {}, seed=0)
    pieces = rules_named(setup.rules).start(setup).scene().pieces
    icon = next(piece.icon for piece in pieces if piece.type == "infantry")
    assert counters._silhouette(icon, 20, (0, 0, 0)).get_at((8, 8)).r > 240


def test_a_variant_whose_prices_break_a_force_opens_for_mending(window):
    variant = new_variant("Dear", find_scenario("mortalis"))
    amend(variant.folder / "tables.toml", ["chart", "troops"], [4, 6])
    window.screen.refresh()
    window.click("Dear")
    assert "is not legal" in window.text
    window.click("Forces")
    window.click("Mend it")
    assert "4 to 6 units from Troops" in window.text and list(variant.folder.glob("forces/*"))


def test_a_slip_in_a_variants_tables_is_not_blamed_on_a_force(window):
    variant = new_variant("Slip", find_scenario("rising_tide"))
    ready = variant.force_files[0]
    (variant.folder / "forces").mkdir()
    (variant.folder / "forces/mine.toml").write_bytes(ready.read_bytes())
    window.app.push(screen := NewGame(window.app, variant))
    (variant.folder / "tables.toml").write_text("format = 1\n[moves]\nwalk = 6,5")
    screen._read_again()
    screen.refresh()
    window.frame()
    assert "decimal point" in window.text and "not offered" not in window.text


def test_a_dropped_variant_force_or_map_is_opened(window, home, monkeypatch, tmp_path):
    new_variant("Ours", find_scenario("battlefield"))
    window.screen.refresh()
    for words in "Ours", "House rules", "Send to a friend":
        window.click(words)
    window.until(lambda: "is written" in window.text)
    monkeypatch.setenv("WARTABLE_HOME", str(tmp_path))
    window.app.go_home()
    for file, words in (
        (next(home.rglob("*.wartable-variant")), "now on your home screen"),
        (places.SCENARIOS / "mortalis/forces/levy_750.toml", "FURNACE LEVY"),
        (places.MAPS / "rising_tide/last_hill.tmx", "LAST HILL"),
    ):
        window.post(pygame.DROPFILE, file=str(file))
        window.until(lambda words=words: words.lower() in window.text.lower())
    assert (tmp_path / "scenarios/ours").is_dir() and list(tmp_path.glob("forces/mortalis/*"))


def test_a_variants_rulebook_gives_its_own_numbers(window):
    variant = new_variant("Dug in", find_scenario("battlefield"))
    amend(variant.folder / "tables.toml", ["rolls", "soldier_cover"], 3)
    window.screen.refresh()
    window.click("Dug in")
    window.click("Quick start")
    window.wait()
    window.press("R")
    assert "Rolls · soldier cover 3 4" in window.text and not faults(window)
    window.type("BF-46 house")
    assert "House rule. Rolls · soldier cover: 3 (usually 4)." in window.text
