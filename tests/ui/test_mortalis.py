"""Mortalis in the window: a view that turns, the set-up, and a game with the mouse."""

import math
import statistics
from functools import cache

import numpy as np
import pygame
import pytest
from pygame import Rect, Vector2

from tests.ui import test_hold_the_line
from tests.ui.mortalis_player import AROUND, MIDDLE, MousePlayer
from tests.ui.test_screens import faults
from wartable.content.scenarios import find_scenario
from wartable.core.orders import Order
from wartable.rules import set_up
from wartable.ui.board.measured import figures
from wartable.ui.board.measured.pictures import COARSE
from wartable.ui.kit import shapes
from wartable.ui.settings import load_settings
from wartable.ui.table import opening


@cache
def scenario():
    return find_scenario("mortalis")


def start(window, seed=3, **options):
    window.app.settings.animation = "off"
    opening.start(window.app, set_up(scenario(), options, seed), ["human"] * 4)
    window.wait()


def asked(window):
    return window.screen.match.prompt.type_name()


def board_rect(window):
    rect = Rect(window.on_table(0, 0), (0, 0))
    rect.size = Vector2(window.on_table(72, 72)) - rect.topleft
    rect.normalize()
    return rect


def picture(window):
    return window.app.window.get_surface().subsurface(board_rect(window)).copy()


def hues(window):
    """Of the bare ground, as red less green: light falls anew on a turned table, but hues stay."""
    board, sheet = window.screen.board, pygame.Surface(window.app.window.size, 0, 32)
    board.ground.draw(sheet, board.camera)
    small = pygame.transform.smoothscale(sheet.subsurface(board_rect(window)), (24, 24))
    red, green, _ = pygame.surfarray.array3d(small).T.astype(float)
    return red - green


def test_a_key_turns_the_ground_with_all_that_stands_on_it(window):
    start(window)
    window.wait_for_ground()
    before, unturned = picture(window), hues(window)
    middle = Vector2(window.on_table(*MIDDLE))
    north = window.on_table(36, 0) - middle
    window.press("Z")
    assert math.dist(window.on_table(36, 0), middle + north.rotate(90)) < 2
    for _ in "at once", "when it is painted":
        errors = [np.square(hues(window) - np.rot90(unturned, -n)).mean() for n in range(4)]
        assert min(errors) == errors[1]
        window.wait_for_ground()
    window.press("Shift+Z")
    assert pygame.image.tobytes(picture(window), "RGB") == pygame.image.tobytes(before, "RGB")
    window.press("?")
    window.scroll_to(r"Z, Shift\+Z")
    assert window.all_of(r"Z, Shift\+Z")


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_view_zooms_at_the_pointer_and_drops_a_unit_under_it(window, turns):
    start(window)
    for _ in range(turns):
        window.press("Z")
    afoot = (window.pieces[unit].models for unit in window.guide.ready)
    model = next(models[0] for models in afoot if len(models) == 1 and not models[0].length)
    held = window.model(model.id)
    window.wheel(held, 6)
    assert math.dist(window.model(model.id), held) < 8
    held = window.model(model.id)
    window.carry(held, window.on_table(*Vector2(model.at).move_towards(MIDDLE, 2)))
    assert isinstance(window.screen.gestures.preview.outcome, Order)
    ghost = window.screen.board.rect_of(window.ghosts[model.id])
    assert ghost.collidepoint(window.app.pointer)
    assert ghost.collidelist(window.screen.board.tags) < 0
    window.drop()
    window.wait()
    assert window.model(model.id) != held


def test_the_view_can_turn_to_each_player_and_that_is_remembered(window):
    def is_at_the_bottom():
        seat = window.screen.match.prompt.seat
        home = MIDDLE + Vector2(30, 0).rotate(window.screen.scene.board.seats_at[seat])
        return window.on_table(*home)[1] > window.on_table(*MIDDLE)[1] + 200

    def next_turn():
        seat = window.screen.view.position.seat
        while window.screen.view.position.seat == seat:
            test_hold_the_line.go_on(window)

    start(window)
    while is_at_the_bottom():
        next_turn()
    window.press("Esc")
    for words in "Settings", "Turns to the player", "Close", "Back to the game":
        window.click(words)
    assert load_settings()[0].turn_to_player
    for _ in range(3):
        assert is_at_the_bottom()
        next_turn()
    window.press("Z")
    window.press("Tab")
    assert not is_at_the_bottom()


def test_a_long_table_turns_by_halves_and_its_minimap_with_it(window):
    test_hold_the_line.start(window, ("human", "random"), players=3)
    board = window.screen.board
    window.press("Z")
    assert window.on_table(0, 0) > window.on_table(10, 0)
    window.click_at((board.minimap.rect.left + 4, board.minimap.rect.centery))
    assert board.camera.to_board(board.camera.view.center)[0] > board.camera.size[0] * 2 / 3


def test_the_four_armies_differ_in_outline():
    def look(side):
        return figures.token(COARSE, figures.Figure(1, None, "", side, "plain", False))

    for drawn in look, lambda side: shapes.side_tile("star", 80, side):
        masks = [pygame.mask.from_surface(drawn(side)) for side in range(4)]
        for number, one in enumerate(masks):
            for other in masks[:number]:
                shared = one.overlap_area(other, (0, 0))
                assert one.count() + other.count() - 2 * shared > 0.04 * shared


def test_terrain_is_turned_and_put_down_under_no_tray_and_without_a_flash(window):
    start(window, setup="full")
    while asked(window) != "choose_terrain":
        window.click("Take this army")
        window.wait()
    corners = (24, 24), (48, 24), (48, 48), (24, 48)
    for corner in corners:
        window.click_at(window.on_table(*corner))
        window.wait()
    window.wait_for_ground()
    tray, whole = window.screen.furniture.tray.rect, board_rect(window)
    assert tray and tray.collidelist([whole.scale_by(1, 1 / 3), whole.scale_by(1 / 3, 1)]) < 0
    assert not faults(window)

    window.point((5, 5))
    bare = picture(window)
    window.click("Ruined tower")
    window.press("E")
    for at in (Vector2(36, 12) + step for step in AROUND):
        window.point(window.on_table(*at))
        if isinstance(window.screen.gestures.preview.outcome, Order):
            break
    far_away = Rect(window.on_table(30, 32), (100, 60))
    before = pygame.surfarray.array3d(window.app.window.get_surface().subsurface(far_away))
    window.click_at(window.app.pointer)
    window.wait()
    assert window.screen.view.position.terrain[-1].turn == 15
    after = pygame.surfarray.array3d(window.app.window.get_surface().subsurface(far_away))
    assert np.array_equal(before, after)

    window.point((5, 5))
    window.wait_for_ground()
    laid = Rect(0, 0, 30, 30).move_to(center=at * whole.width / 72)
    was, now = (pygame.surfarray.array3d(each.subsurface(laid)) for each in (bare, picture(window)))
    assert np.std(now - was.astype(float)) > 15, "more than the lit square's tint has changed"


def test_moves_that_the_rules_lay_out_can_be_dragged_elsewhere(window):
    start(window)
    player = MousePlayer(window, adjusts=True)
    for seat in range(4):
        window.screen.match.recorder.set_standing(seat, "short", "ask")
    while asked(window) != "adjust" or not window.ghosts:
        player.answer()
    proposed = window.ghosts
    player.answer()
    assert player.orders["Shift"] == 1
    assert any(window.models[number].at != ghost.at for number, ghost in proposed.items())


def test_four_people_play_a_game_with_the_mouse(window):
    start(window, cost_not_holding=5)
    player = MousePlayer(window)
    player.play()
    assert window.all_of("How a game is decided.*") and not faults(window)
    assert {"Move", "Run", "Shoot", "Charge"} <= player.orders.keys()
    assert statistics.median(player.presses.values()) <= 30
    path = window.screen.match.path
    assert any(play.by == "standing order" for play in path), "though nobody has set one"
