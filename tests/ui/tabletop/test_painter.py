"""The ground of a measured table."""

import numpy as np
import pygame
import pytest
from pygame import Rect

from wartable.core.tabletop import Area, Tabletop
from wartable.ui import theme
from wartable.ui.board.tabletop import TabletopPainter
from wartable.ui.board.tabletop.overlay import PICTURES


def box(kind, left, top, right, bottom, height=0):
    return Area(kind, kind, ((left, top), (right, top), (right, bottom), (left, bottom)), height)


HILL = (
    box("contour", 4, 4, 28, 24, 1),
    box("contour", 8, 8, 24, 20, 2),
    box("contour", 12, 11, 20, 17, 3),
    box("contour", 25, 5, 27, 7, 2),
)
THINGS = (
    box("wood", 5, 5, 11, 7.5),
    box("rocks", 8.5, 8.5, 11, 11),
    box("building", 5, 9, 7.5, 11),
    box("pad", 14, 12, 18, 16),
    box("boat", 0.5, 6, 4, 7.5),
)
BARE, FURNISHED = Tabletop("Bare", 32, 28, HILL), Tabletop("Furnished", 32, 28, HILL + THINGS)
ZOOM = 12


def pixels(painter, area=None, zoom=ZOOM):
    area = area or Rect(0, 0, 32 * zoom, 28 * zoom)
    return pygame.surfarray.array3d(painter.paint(area, zoom)).astype(int)


def within(area, margin=0):
    (left, top), _, (right, bottom), _ = area.outline
    xs, ys = (np.indices((32 * ZOOM, 28 * ZOOM)) + 0.5) / ZOOM
    return (
        (xs > left - margin) & (xs < right + margin) & (ys > top - margin) & (ys < bottom + margin)
    )


def above(height, margin):
    none = within(HILL[0], -100)
    return sum((within(contour, margin) for contour in HILL if contour.height > height), none)


@pytest.mark.parametrize(("zoom", "flood"), [(8, 0), (15, 1), (37, 0), (70, 2), (160, 1)])
def test_squares_join_without_a_seam(zoom, flood):
    painter = TabletopPainter(FURNISHED, flood, hatched=True)
    x, y = 8 * zoom, 8 * zoom
    joined = np.block(
        [
            [[pixels(painter, Rect(left, top, 256, 256), zoom)] for top in (y - 256, y)]
            for left in (x - 256, x)
        ]
    )
    across = pixels(painter, Rect(x - 101, y - 77, 230, 190), zoom)
    assert np.abs(joined[155:385, 179:369] - across).max() <= 1


@pytest.mark.parametrize("flood", [0, 1, 2, 3])
def test_water_covers_the_contours_up_to_the_flood_and_no_more(flood):
    picture = pixels(TabletopPainter(BARE, flood))
    blue = picture[..., 2] > picture[..., 0] + 15
    assert blue[~above(flood, 0.9)].mean() > 0.999
    assert not blue[above(flood, -0.15)].any()


def test_the_sea_is_paler_over_each_higher_drowned_contour():
    picture = pixels(TabletopPainter(BARE, 3))
    bands = [~above(0, 1), *(above(n, -1) & ~above(n + 1, 1) for n in range(3))]
    assert (np.diff([picture[band].mean() for band in bands]) > 3).all()


@pytest.mark.parametrize("flood", [0, 1, 2])
def test_only_the_next_band_is_hatched(flood):
    plain, hatched = (pixels(TabletopPainter(BARE, flood, hatch)) for hatch in (False, True))
    change = (hatched - plain)[..., 0]
    assert not change[~above(flood, 0.15) | above(flood + 1, -0.15)].any()
    band = above(flood, -0.15) & ~above(flood + 1, 0.15)
    assert 0.1 < (change[band] < -10).mean() < 0.5


def test_shadows_fall_to_the_lower_right():
    row = pixels(TabletopPainter(BARE))[:, 10 * ZOOM : 18 * ZOOM].mean(axis=(1, 2))
    assert row[round(24.2 * ZOOM)] < 0.85 * row[round(7.8 * ZOOM)]


@pytest.mark.parametrize("thing", THINGS, ids=lambda thing: thing.kind)
def test_things_show_where_they_stand_and_dimly_when_drowned(thing):
    table = Tabletop("One", 32, 28, (*HILL, thing))
    dry, drowned = (
        np.abs(pixels(TabletopPainter(table, flood)) - pixels(TabletopPainter(BARE, flood)))
        for flood in (0, 3)
    )
    assert not dry[~within(thing, 1)].any()
    assert dry[within(thing)].mean() > 15
    share = drowned[within(thing)].mean() / dry[within(thing)].mean()
    assert share > 0.8 if thing.kind == "boat" else 0.02 < share < 0.5


def test_beyond_the_table_is_background():
    picture = pixels(TabletopPainter(BARE, None), Rect(-10, -10, 20, 20))
    assert (picture[:10] == theme.BACKGROUND).all()
    assert (picture[10:, 10:] != theme.BACKGROUND).any(axis=2).all()


def test_zooming_does_not_grow_the_cache_without_bound(monkeypatch):
    monkeypatch.setattr(PICTURES, "most_bytes", 600_000)
    for zoom in range(100, 112):
        TabletopPainter(FURNISHED).paint(Rect(7 * zoom, 6 * zoom, 8, 8), zoom)
    assert 0 < PICTURES.bytes <= 600_000


def test_the_sea_runs_on_beyond_the_table():
    for corner in -900, 5000:
        red, _, blue = pixels(TabletopPainter(BARE), Rect(corner, corner, 40, 40)).transpose()
        assert (blue > red + 50).all()


def colour_at(areas, x, y):
    painter = TabletopPainter(Tabletop("Dry", 32, 28, tuple(areas)), flood=None)
    return pixels(painter, Rect(x * ZOOM - 3, y * ZOOM - 3, 6, 6)).mean(axis=(0, 1))


RIVER, ROAD = box("river", 14, 0, 18, 28), box("road", 0, 12, 32, 16)


def test_a_dry_table_is_green_and_its_hills_are_paler():
    cloth, hill = colour_at(HILL, 2, 2), colour_at(HILL, 16, 14)
    assert cloth.argmax() == hill.argmax() == 1
    assert hill.sum() > cloth.sum() + 40


def test_each_flat_kind_has_a_look_of_its_own():
    kinds = "field", "road", "river", "ford", "none"
    looks = [colour_at([box(kind, 10, 10, 22, 18)], 16, 14) for kind in kinds]
    assert all(abs(a - b).sum() > 25 for n, a in enumerate(looks) for b in looks[:n])


def test_a_later_area_covers_an_earlier_and_a_road_bridges_a_river():
    assert colour_at([ROAD, RIVER], 16, 14).argmax() == 2
    bridge, road = colour_at([RIVER, ROAD], 16, 14), colour_at([RIVER, ROAD], 5, 14)
    assert np.ptp(bridge) < 25 < np.ptp(road)
    assert abs(colour_at([box("wood", 1, 9, 9, 19), ROAD], 5, 14) - road).sum() < 10
