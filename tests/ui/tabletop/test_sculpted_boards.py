"""A table with gaps, and the terrain that is set out on it."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import Rect

from wartable.core.tabletop import Area, Tabletop
from wartable.space.table.measures import rectangle
from wartable.ui import theme
from wartable.ui.board.tabletop import TabletopPainter, boards, overlay

ZOOM = 12
BOARDS = (
    Area("gap", "Gap", rectangle(0, 0, 10, 10)),
    Area("contour", "Foot", rectangle(11, 0, 20, 8), 1),
    Area("contour", "Top", rectangle(15, 0, 20, 4), 2),
)
"""Three boards of 10", with a hill on the upper right one."""
KINDS = "ruin", "crater", "rocks", "barricade", "wood", "paving", "objective"


def picture(*areas, part=(0, 0, 20 * ZOOM, 20 * ZOOM)):
    painter = TabletopPainter(Tabletop("Corner", 20, 20, BOARDS + areas), flood=None)
    return pygame.surfarray.array3d(painter.paint(Rect(part), ZOOM)).astype(int)


def within(pixels, left, top, right, bottom):
    return pixels[
        round(left * ZOOM) : round(right * ZOOM), round(top * ZOOM) : round(bottom * ZOOM)
    ]


def piece(kind):
    return Area(kind, kind, rectangle(13, 13, 17, 17))


def test_a_gap_is_void_behind_a_wall_that_covers_no_ground():
    pixels = picture()
    assert (within(pixels, 0, 0, 6, 6) == theme.BACKGROUND).all()
    wall, ground = (within(pixels, 0, y, 9, y + 0.7).mean(axis=(0, 1)) for y in (9.1, 10.1))
    assert wall.sum() > sum(theme.BACKGROUND) + 200
    assert wall.argmax() == ground.argmin() == 2


def test_a_seam_shows_on_each_join():
    pixels = picture()
    across, down = within(pixels, 11, 9, 19, 11), within(pixels, 9, 11, 11, 19)
    for line in across.mean(axis=(0, 2)), down.mean(axis=(1, 2)):
        assert line.argmin() in (ZOOM - 1, ZOOM)
        assert line.min() < 0.7 * np.median(line)


def test_each_level_is_paler_and_has_a_cliff_except_at_the_boards_edge():
    pixels = picture()
    flat, foot, top = (within(pixels, x, y, x + 2, y + 2) for x, y in ((14, 14), (12, 1), (17, 1)))
    assert flat.mean() + 12 < foot.mean() < top.mean() - 12
    assert within(pixels, 13, 7.3, 19, 8).mean() < 0.8 * flat.mean()
    assert within(pixels, 17, 0.2, 19, 0.8).mean() > 0.9 * top.mean()


def test_each_kind_shows_where_it_stands_and_has_a_look_of_its_own():
    looks = [picture(), *(picture(piece(kind)) for kind in KINDS)]
    for one, other in combinations(looks, 2):
        assert within(np.abs(one - other), 13, 13, 17, 17).mean() > 8
        assert not within(one - other, 0, 0, 20, 9).any()


@pytest.mark.parametrize("kind", ["contour", "gap", *KINDS])
def test_a_sliver_or_a_hollow_outline_is_painted_too(kind):
    hollow = (12, 12), (18, 12), (18, 18), (17.5, 18), (17.5, 12.5), (12, 12.5)
    for outline in hollow, rectangle(15, 15, 15.5, 15.25):
        assert (picture(Area(kind, "Odd", outline, 1)) != picture()).any()


def test_squares_join_without_a_seam():
    part = picture(piece("ruin"), part=(101, 77, 90, 120))
    assert np.abs(picture(piece("ruin"))[101:191, 77:197] - part).max() <= 1


def test_placing_a_piece_paints_only_that_piece(monkeypatch):
    picture(piece("ruin"))
    drawn, render = [], overlay.rendered
    monkeypatch.setattr(overlay, "rendered", lambda *args: drawn.append(args) or render(*args))
    monkeypatch.setattr(boards, "survey", lambda *_: pytest.fail("the ground was painted again"))
    picture(piece("ruin"), Area("crater", "New", rectangle(2, 13, 6, 17)))
    assert len(drawn) == 1
