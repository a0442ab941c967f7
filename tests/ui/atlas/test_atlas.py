"""The painted map of spaces, and its names."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from tests.content.test_areamaps import read_area_map
from wartable.core.areamap import AreaMap, Space
from wartable.tiled import read_map
from wartable.ui.board.atlas import AtlasPainter, Fill, Names

ROOT = Path(__file__).parents[3]
RED, BLUE = (220, 30, 30), (30, 30, 220)
ZOOM = 20
MIDDLE = Rect(560, 220, 400, 260)


@pytest.fixture(scope="module")
def board():
    return read_area_map(read_map(ROOT / "maps" / "europe_1914" / "europe_1914.tmx")).map


def number(board, name):
    return [space.name for space in board.spaces].index(name)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def redness(board, fill):
    belgium = number(board, "Belgium")
    x, y = (n * ZOOM for n in board.spaces[belgium].anchor)
    seen = pixels(AtlasPainter(board, {belgium: fill}).paint(Rect(x - 8, y - 8, 16, 16), ZOOM))
    return seen[..., 0] - seen[..., 2]


def test_land_shows_its_holder_and_contested_land_both(board):
    assert (redness(board, Fill(RED)) > 50).mean() > 0.9
    assert (redness(board, Fill(BLUE)) < -50).mean() > 0.9
    contested = redness(board, Fill(RED, BLUE))
    assert (contested > 50).mean() > 0.25 and (contested < -50).mean() > 0.25


def test_squares_painted_on_a_thread_join(board):
    painter = AtlasPainter(board, {})
    part = Rect(MIDDLE.x + 77, MIDDLE.y + 31, 200, 200)
    with ThreadPoolExecutor(1) as thread:
        alone = pixels(thread.submit(painter.paint, part, ZOOM).result())
    within = pixels(painter.paint(MIDDLE, ZOOM))[77:277, 31:231]
    assert (abs(alone - within).max(axis=2) > 24).mean() < 0.002


def test_a_change_of_control_alters_only_what_is_stale(board):
    ruhr, belgium = number(board, "Ruhr"), number(board, "Belgium")
    before = AtlasPainter(board, {ruhr: Fill(RED), belgium: Fill(BLUE)})
    after = AtlasPainter(board, {ruhr: Fill(RED), belgium: Fill(RED)})
    change = abs(pixels(before.paint(MIDDLE, ZOOM)) - pixels(after.paint(MIDDLE, ZOOM)))
    (stale,) = after.stale(before, ZOOM)
    xs, ys = np.nonzero(change.max(axis=2) > 24)
    assert len(xs) > 1000 and stale.width * stale.height < 200 * 150
    assert all(stale.collidepoint(x + MIDDLE.x, y + MIDDLE.y) for x, y in zip(xs, ys, strict=True))
    assert after.stale(after, ZOOM) == []


def test_a_planned_base_is_marked_when_it_opens(board):
    greece = number(board, "Greece")
    x, y = (n * ZOOM for n in board.spaces[greece].ports[0].at)
    shut, opened = (
        pixels(AtlasPainter(board, {greece: fill}).paint(Rect(x - 5, y - 5, 10, 10), ZOOM)).mean()
        for fill in (Fill(), Fill(opened=True))
    )
    assert opened < shut - 20


@pytest.mark.parametrize("kind", ["land", "sea"])
def test_a_map_of_one_bare_space_is_painted(kind):
    only = Space("Only", kind, (((1, 1), (9, 1), (9, 9), (1, 9)),), (5, 4), (5, 5))
    picture = AtlasPainter(AreaMap("", "", 10, 10, (only,)), {}).paint(Rect(0, 0, 200, 200), ZOOM)
    red, _, blue, _ = picture.get_at((100, 100))
    assert (red > blue) == (kind == "land")


@pytest.mark.parametrize("zoom", [11, 18, 40, 384])
def test_every_space_is_named_and_no_names_collide(board, zoom):
    layout = Names(board).layout(zoom)
    written = {"".join(words.lines).replace(" ", "") for words, _ in layout}
    assert written >= {space.name.replace(" ", "") for space in board.spaces}
    assert not [
        (a, b) for (a, one), (b, other) in combinations(layout, 2) if one.colliderect(other)
    ]


def test_a_name_is_lettered_at_its_anchor(board):
    x, y = (n * ZOOM for n in board.spaces[number(board, "Spain")].label)
    surface = Surface((100, 40), pygame.SRCALPHA)
    Names(board).letter(surface, Rect(x - 50, y - 20, 100, 40), ZOOM)
    assert surface.get_bounding_rect().center == pytest.approx((50, 20), abs=3)


def test_a_lit_edge_parts_for_a_name(board):
    names, lines = Names(board), Surface(MIDDLE.size, pygame.SRCALPHA)
    lines.fill(RED)
    names.part(lines, MIDDLE, ZOOM)
    name = next(box for words, box in names.layout(ZOOM) if words.halo and MIDDLE.contains(box))
    assert lines.get_at(name.move(-MIDDLE.x, -MIDDLE.y).center).a == 0
    assert pygame.mask.from_surface(lines).count() > MIDDLE.width * MIDDLE.height * 0.6
