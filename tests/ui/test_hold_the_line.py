"""Hold the Line in the window: its secret, its long table, and a game with the mouse."""

import math
from functools import cache

import pygame
from msgspec import structs
from pygame import Vector2

from tests.ui.test_screens import faults
from wartable.bots.players import by_seat
from wartable.content.scenarios import find_scenario
from wartable.core.orders import Order
from wartable.rules import set_up
from wartable.ui import theme
from wartable.ui.board.measured import tags
from wartable.ui.kit.widgets import Entry
from wartable.ui.table import opening

PEOPLE = "human", "human"


@cache
def scenario():
    return find_scenario("hold_the_line")


def start(window, sides=PEOPLE, seats=None, seed=3, **options):
    """Blue attacks."""
    setup = set_up(scenario(), {"players": 1, "attackers": "blue"} | options, seed)
    window.app.settings.animation = "off"
    opening.start(window.app, setup, seats or by_seat(setup, sides))
    wait(window)


def wait(window):
    screen = window.screen
    window.until(lambda: window.guide or screen.is_covered or screen.dialogs, seconds=1)


def position(window):
    return window.screen.match.recorder.referee.state.position


def asked(window):
    prompt = window.screen.match.prompt
    return prompt.type_name(), prompt.seat


def go_on(window):
    """The yellow button, and yes to any question."""
    window.press("Enter" if any(b.primary for b in window.guide.buttons) else "A")
    if window.all_of("Yes, go on"):
        window.click("Yes, go on")
    wait(window)


def go_on_until(window, condition):
    while not condition():
        assert not window.screen.is_covered
        go_on(window)


def arrive(window):
    window.click("I am here")
    wait(window)


def shows_only_the_cover(window):
    picture = window.app.window.get_surface().copy()
    picture.fill(theme.BACKGROUND, window.screen.panes[0].rect)
    bare = pygame.mask.from_threshold(picture, theme.BACKGROUND, (1, 1, 1))
    return bare.count() == picture.width * picture.height and "Over to" in window.text


def knows_the_ambush(window):
    log = window.screen._commentary._log
    screen, match = window.screen, window.screen.match
    whole = log.panel(screen.view, match, 0)
    return "lies in ambush" in repr(whole) or "In ambush" in repr(screen.scene.tracker)


def test_the_handover_hides_the_ambush_from_the_first_frame_on(window):
    start(window)
    assert not knows_the_ambush(window)
    go_on_until(window, lambda: window.screen.is_covered)
    assert asked(window) == ("spring_ambush", 1)
    assert shows_only_the_cover(window) and not knows_the_ambush(window)
    assert not faults(window)
    for key in "Enter", "A", "Ctrl+Z":
        window.press(key)
    window.click_at((20, 400))
    assert asked(window) == ("spring_ambush", 1) and shows_only_the_cover(window)

    arrive(window)
    assert knows_the_ambush(window)
    window.app.settings.animation = "normal"
    while asked(window)[1] == 1:
        window.press("Enter" if any(b.primary for b in window.guide.buttons) else "A")
        if window.all_of("Yes, go on"):
            window.press("Enter")
        while not (window.guide or window.screen.is_covered):
            is_shown = window.screen.playback.is_up_to_date
            assert asked(window)[1] == 1 or not is_shown or not knows_the_ambush(window)
            window.frame(0.5)
    window.frame()
    assert shows_only_the_cover(window)
    arrive(window)
    assert not knows_the_ambush(window)
    assert position(window).companies[1].ambush not in window.pieces


def test_a_defender_who_only_interrupts_is_shown_no_secret_and_needs_no_handover(window):
    start(window, points="1500", seed=5)
    while asked(window)[1] == 0:
        window.press("A")
        wait(window)
    assert asked(window)[0] != "spring_ambush" and position(window).companies[1].ambush is not None
    assert not window.screen.is_covered and not knows_the_ambush(window)


def test_the_form_for_reserves_is_secret_but_not_from_a_teammate(window):
    start(window, players=2, setup="full")
    go_on_until(window, lambda: window.screen.is_covered)
    assert asked(window)[0] == "choose_disposition" and shows_only_the_cover(window)
    arrive(window)
    assert window.all_of("Ambush") and not faults(window)
    go_on_until(window, lambda: asked(window)[1] < 2)
    assert shows_only_the_cover(window)


def test_people_who_play_only_against_bots_need_no_handover(window):
    start(window, ("bot", "human"), setup="full")
    go_on_until(window, lambda: asked(window)[0] == "spring_ambush")
    assert knows_the_ambush(window) and not window.screen.is_covered


def test_an_open_table_shows_the_ambush_to_all(window):
    start(window)
    for words in "Settings", "Open table", "Close", "Back to the game":
        if words == "Settings":
            window.press("Esc")
        window.click(words)
    assert asked(window)[1] == 0 and knows_the_ambush(window)
    go_on_until(window, lambda: asked(window)[0] == "spring_ambush")
    assert not window.screen.is_covered


def sector_in_view(window):
    window.frame(1)
    camera = window.screen.board.camera
    return int(camera.to_board(camera.view.center)[0] // 72)


def test_the_minimap_and_the_keys_move_along_the_table(window):
    start(window, players=3)
    rect = window.screen.board.minimap.rect
    own = position(window).companies[asked(window)[1]].sector
    assert sector_in_view(window) == own > 0 and not faults(window)
    window.press("Ctrl+3")
    assert sector_in_view(window) == 2
    window.click_at(rect.center)
    assert sector_in_view(window) == 1
    window.drag(rect.center, (rect.left - 30, rect.centery))
    assert sector_in_view(window) == 0
    far = [p.id for p in window.pieces.values() if p.models and p.models[0].at[0] > 160]
    window.screen.board.show_one_of(far)
    assert sector_in_view(window) == 2, "targets that are all out of sight are gone to"
    window.press("Ctrl+0")
    window.frame(1)
    assert all(window.screen.furniture.board.collidepoint(window.on_table(x, 9)) for x in (0, 216))


def test_the_view_comes_back_to_where_the_player_had_put_it(window):
    start(window, players=3)
    board, seat = window.screen.board, asked(window)[1]
    assert sector_in_view(window) > 0
    window.click_at((board.minimap.rect.left + 4, board.minimap.rect.centery))
    board.show_one_of(
        [p.id for p in window.pieces.values() if p.models and p.models[0].at[0] > 160]
    )
    assert sector_in_view(window) == 2
    board.attend(seat)
    assert sector_in_view(window) == 0


def test_the_view_goes_to_the_sector_that_a_player_has_drawn(window):
    start(window, seats=("bot", "bot", "bot", "human", "bot", "bot"), players=3, setup="full")
    go_on_until(window, lambda: asked(window)[0] == "choose_objective")
    assert sector_in_view(window) == position(window).companies[3].sector > 0


def test_teammates_play_in_any_order_and_bots_wait_until_told(window):
    start(window, seats=("human", "human", "bot", "human", "human", "human"), players=3)
    go_on_until(window, lambda: position(window).turn and asked(window) == ("manoeuvre", 0))
    window.press("A")
    wait(window)
    own = next(number for number, piece in window.pieces.items() if piece.seat == 0)
    window.press("Ctrl+T")
    assert asked(window) == ("manoeuvre", 1) and sector_in_view(window) == 1
    assert "P2 · BLUE" in window.text and not faults(window)
    window.press("Ctrl+1")
    window.frame(1)
    window.click_at(window.model(window.pieces[own].models[0].id))
    assert asked(window) == ("manoeuvre", 0)

    assert not position(window).companies[2].done
    window.click("Bots first")
    window.until(lambda: position(window).companies[2].done)
    wait(window)
    assert asked(window) == ("manoeuvre", 0) and not window.all_of("Bots first")


def causes(window):
    return {event.cause for play in window.screen.match.path for event in play.events}


def click_a_target(window):
    for target in window.guide.targets:
        window.point(window.model(window.pieces[target].models[0].id))
        if isinstance(window.screen.gestures.preview.outcome, Order):
            window.click_at(window.app.pointer)
            return True
    return False


def advance(window):
    """Drag a platoon on foot or on tracks at the nearest enemy, as far as it may go."""
    enemies = [m.at for p in window.pieces.values() if p.side == 1 for m in p.models]
    for number in window.guide.ready if enemies else ():
        if len(window.pieces[number].models) < 3:
            continue
        model = window.pieces[number].models[0]
        enemy = min(enemies, key=lambda at: math.dist(at, model.at))
        goal = Vector2(enemy).move_towards(model.at, 4.5)
        window.carry(window.model(model.id), window.on_table(*goal))
        if isinstance(window.screen.gestures.preview.outcome, Order):
            window.drop()
            return True
        window.press("Esc")
        window.drop()
    return False


def spring(window):
    depth = 4 if not position(window).attackers_at_top else 44
    for x in range(12, 66, 6):
        window.point(window.on_table(x, depth))
        if isinstance(window.screen.gestures.preview.outcome, Order):
            window.click_at(window.app.pointer)
            return True
    return False


def click_on(window):
    """The yellow button, or else the first card of the tray."""
    tray = [spot for spot in window.screen.furniture.tray.spots() if spot.does is not None]
    label = next((button.label for button in window.guide.buttons if button.primary), None)
    if label or not tray:
        window.click(label or "No strike", -1)
    else:
        window.click_at(tray[0].rect.center)
    if window.all_of("Yes, go on"):
        window.click("Yes, go on")


def test_a_game_of_one_sector_with_the_mouse(window):
    start(window, blue_companies="tank", orange_companies="infantry", turns=4)
    hands = {
        ("spring_ambush", 1): spring,
        ("manoeuvre", 0): advance,
        ("fire", 1): click_a_target,
        ("charge", 0): click_a_target,
    }
    done, covers = set(), 0
    while not window.screen.match.result:
        if window.screen.is_covered:
            covers += 1
            arrive(window)
        question = asked(window)
        if question in hands and hands[question](window):
            done.add(question)
        else:
            click_on(window)
        wait(window)
    assert done == set(hands)
    assert {"ambushed", "fired", "charged", "fought"} <= causes(window)
    assert covers == 1, "no secret is left once the ambush is sprung"
    assert window.all_of("Play again")


def test_the_scale_bar_stays_above_a_second_row_of_buttons(window, monkeypatch):
    start(window)
    go_on_until(window, lambda: asked(window)[0] == "manoeuvre")
    furniture, ends = window.screen.furniture, []
    one_row = furniture.bottom.rect.top
    crowded = structs.replace(window.guide, buttons=window.guide.buttons * 8)
    monkeypatch.setattr(window.screen.gestures, "guide", crowded)
    monkeypatch.setattr(tags, "stroke", lambda _, start, end, *look: ends.extend((start, end)))
    window.screen.refresh()
    window.frame()
    assert ends and max(y for _, y in ends) < furniture.bottom.rect.top < one_row


def test_each_company_has_its_colour_in_the_log(window):
    start(window, players=2)
    screen = window.screen
    entries = [entry for _, entry in screen._commentary._log._entries.values()]
    colours = {entry.colour for entry in entries if isinstance(entry, Entry)} - {""}
    assert len(colours) == 4 and {piece.colour for piece in screen.scene.pieces} <= colours
