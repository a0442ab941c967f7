"""Europe 1914 in the window, with mouse and key events alone."""

from importlib import import_module
from itertools import combinations
from pathlib import Path

import pygame
import pygame.freetype
import pytest

from tests.ui.test_screens import faults
from wartable.cli.main import main
from wartable.core.codec import order_from
from wartable.rules.europe_1914 import orders
from wartable.ui import theme
from wartable.ui.board.areas.animation import AreaAnimation
from wartable.ui.board.atlas import Names

ROOT = Path(__file__).parents[2]


def start(window, company="With friends"):
    window.click("Europe 1914")
    window.click(company)
    assert not faults(window)
    window.click("Quick start")
    if company != "Watch bots":
        window.wait()


def given(window):
    match = window.screen.match
    return [order_from(match.recorder.rules, p.order) for p in match.path if p.by == "person"]


def ways(window):
    spaces = window.screen.board.board.map.spaces
    return {spaces[n].name: way for n, way in zip(window.guide.lit, window.guide.ways, strict=True)}


def send(window, start, goal):
    window.carry(start, window.ground(goal))
    window.point(window.ground(goal))  # A tray may have come up over the first point.
    window.drop()
    window.wait()


def colour_at(window, point):
    window.point((-1, -1))
    window.wait_for_ground()
    area = pygame.Rect(point, (0, 0)).inflate(6, 6)
    return pygame.Vector3(pygame.transform.average_color(window.app.window.get_surface(), area)[:3])


@pytest.fixture
def moving(window):
    """Austria-Hungary has bought, and is to move."""
    start(window)
    window.click(r"Buy \d+ infantry")
    window.wait()
    return window


def test_armies_and_parts_of_them_march_go_by_rail_and_are_taken_back(moving):
    window = moving
    window.click_at(window.ground("Vienna"))
    assert "Send 12 infantry and 2 artillery in Vienna" in window.text
    assert (ways(window)["Trieste"], ways(window)["Berlin"]) == ("march", "rail")
    window.click("Half")
    window.click_at(window.counter("Trieste", "infantry"))
    window.wait()
    assert window.stacks("Vienna") == {"infantry": 6, "artillery": 1}
    assert window.stacks("Trieste") == {"infantry": 12, "artillery": 3}
    assert window.guide.draft.piece is None

    board = window.screen.board
    window.carry(window.counter("Bohemia", "artillery"), window.ground("Ruhr"))
    assert "Uses 2 of 2 rail credits" in window.text
    window.drop()
    window.wait()
    assert given(window)[-1].way == "rail"
    assert window.stacks("Bohemia") == {"infantry": 6}

    arrow, course = next(board.courses())
    assert arrow.count == 7
    window.click_at(tuple(pygame.Vector2(board.muster.tally_of(course)) + board.camera.origin))
    window.wait()
    assert window.stacks("Vienna") == {"infantry": 12, "artillery": 2}
    assert [arrow.way for arrow in board.arrows] == ["rail"]

    answers, origin = len(given(window)), board.camera.origin
    send(window, window.counter("Galicia", "infantry"), "Moscow")
    assert "That is not allowed" in window.text
    window.press("Esc")
    window.drag(window.ground("Budapest"), window.ground("Serbia"))
    assert board.camera.origin != origin
    assert len(given(window)) == answers


def test_the_map_shows_control_overlays_pages_and_all_that_is_in_a_space(moving):
    window, board = moving, moving.screen.board

    window.point(window.ground("Berlin"))
    note = [word for word, _ in window.screen.furniture.note.words()]
    assert {"Berlin", "Germany", *map(str, window.stacks("Berlin").values())} <= set(note)

    spot = window.on_table(*board.anchor(window.place("Romania")))
    before = colour_at(window, spot)
    window.press("O")
    window.click("Colonial chains")
    assert "Britain: " in window.text
    assert colour_at(window, spot).distance_to(before) > 15
    window.click_at(window.control("Show control"))
    assert colour_at(window, spot) == before

    window.press("F2")
    for title, shown in (
        ("Powers", "Army value"),
        ("Politics", "Entry"),
        ("Minor powers", "Belgium"),
    ):
        window.click(title)
        assert shown in window.text
        assert not faults(window)
    window.press("Esc")


OFFENSIVES = {
    "Austria-Hungary": [("Budapest", "Serbia"), ("Galicia", "Ukraine")],
    "Russia": [("Poland", "Silesia")],
    "Germany": [("Ruhr", "Belgium"), ("Alsace", "Lorraine")],
    "France": [("Paris", "Picardy")],
    "Britain": [("Yorkshire", "Picardy")],
    "Ottoman": [("Ankara", "Mesopotamia")],
}


def test_a_whole_round_is_played_with_the_mouse(window):
    start(window)
    match, offensives = window.screen.match, dict(OFFENSIVES)
    while window.screen.view.round == 1:
        prompt, guide, answers = match.prompt, window.guide, len(match.path)
        if isinstance(prompt, orders.Losses):
            assert window.screen.board.pointing.pointed_out[-1] == prompt.space
        power = match.recorder.setup.seats[prompt.seat].name
        if isinstance(prompt, orders.Buying) and power == "Germany":
            card = window.find("Submarine")
            steppers = [
                s.rect
                for s in window.screen.furniture.tray.spots()
                if s.does and s.rect.y > card.bottom
            ]
            window.click_at(next(rect for rect in steppers if rect.x > card.x).center)
            window.click("Buy", -1)
        elif isinstance(prompt, orders.Buying):
            window.click(r"Buy (\d+ infantry|nothing)", -1)
        elif isinstance(prompt, orders.Moving) and power in offensives:
            for home, goal in offensives.pop(power):
                with window.holding("Shift"):
                    send(window, window.counter(home, "infantry"), goal)
                assert given(window)[-1].path[-1] == window.place(goal)
            if power == "Germany":
                assert "Influence Italy" not in window.text
                window.click("Diplomacy")
                window.click(r"Ours \+1")
        elif guide.lit and isinstance(prompt, orders.Fighting | orders.Placing):
            window.click_at(window.ground(guide.lit[0]))
        elif buttons := [button.label for button in guide.buttons if button.primary]:
            window.click(buttons[0], -1)
        else:
            window.click("Do it for me")
            window.until(lambda answers=answers: len(match.path) > answers)
        if window.screen.dialogs:
            window.click("Yes, go on")
        assert len(match.path) > answers, window.text
        window.frame()
        window.wait()
        assert not faults(window)
    kinds = {type(order) for order in given(window)}
    assert {orders.Buy, orders.Attack, orders.Lose, orders.Launch, orders.Raise} <= kinds
    assert orders.Influence in kinds
    assert {"march", "sea"} <= {o.way for o in given(window) if isinstance(o, orders.Move)}
    assert not offensives
    window.press("F2")
    window.click("Last battle")
    assert " attacks" in window.text


def test_bots_turns_are_shown_briskly_and_leave_the_stacks_where_the_rules_do(window, monkeypatch):
    played, begin = [], AreaAnimation.__init__

    def noting(animation, view, script):
        begin(animation, view, script)
        played.append((animation, script, sum(map(animation._duration, script.events))))

    monkeypatch.setattr(AreaAnimation, "__init__", noting)
    start(window, "Watch bots")
    window.until(lambda: window.screen.view.round == 2, seconds=0.25)
    assert sum(seconds for *_, seconds in played) < 30
    for animation, script, _ in played[:-1]:
        # By silhouette, since no event says that damage or repair changes a ship's type.
        shown, real = (
            sorted((p.place, p.seat, p.icon) for p in pieces for _ in range(p.count))
            for pieces in (animation._pieces.values(), script.after.pieces)
        )
        assert shown == real, [event.text for event in script.events]


def test_the_map_file_is_rendered_with_its_owners_in_colour(tmp_path):
    file, output = ROOT / "maps/europe_1914/europe_1914.tmx", tmp_path / "map.png"
    assert main(["render", str(file), "-o", str(output), "--size", "430x270"]) == 0
    picture = pygame.image.load(output)
    sea, russia, france = (
        pygame.Vector3(pygame.transform.average_color(picture, (x, y, 8, 8))[:3])
        for x, y in ((30, 190), (360, 70), (140, 112))
    )
    assert min(a.distance_to(b) for a, b in combinations((sea, russia, france), 2)) > 30


def test_the_fitted_map_leaves_its_names_readable_at_1366_by_768(moving):
    window, board = moving, moving.screen.board
    window.resize((1366, 768))
    window.wait_for_ground()
    counters = [board.rect_of(stand) for stand in board.stands]
    for words, box in Names(board.board.map).layout(round(board.camera.zoom)):
        box = box.move(board.camera.origin)
        covered = sum(box.clip(rect).w * box.clip(rect).h for rect in counters)
        assert covered <= 0.2 * box.w * box.h, words.lines
    assert sum(bool(stand.pin) for stand in board.stands) <= 4


def test_the_odds_of_pending_battles_can_be_seen_while_moves_can_still_be_changed(moving):
    window = moving
    assert "Odds" not in window.text
    send(window, window.counter("Budapest", "infantry"), "Serbia")
    window.point(window.ground("Serbia"))
    window.frame(1)
    window.frame()
    assert "Attack in Serbia" in window.text
    assert "Bulgaria joins Germany" in window.text
    window.click(r"Odds \(1\)")
    assert "Chance to clear it" in window.text
    assert not faults(window)
    window.press("B")
    assert "Chance to clear it" not in window.text
    assert isinstance(window.screen.match.prompt, orders.Moving)


def test_the_windows_font_has_every_character_of_the_rulebook():
    text = (ROOT / "scenarios/europe_1914/rulebook.md").read_text(encoding="utf-8")
    pygame.freetype.init()
    font = pygame.freetype.Font(
        import_module(theme.REGULAR).ROOT / "files/FiraSans-Regular.ttf", 12
    )
    assert [letter for letter in set(text) - {"\n"} if font.get_metrics(letter) == [None]] == []


def test_the_new_game_screen_says_that_the_set_up_is_fixed(window):
    window.click("Europe 1914")
    assert "set-up is fixed" in window.text
