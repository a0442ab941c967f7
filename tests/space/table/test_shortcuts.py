"""The indexes and hand-made tests give what shapely, or a plain search, would."""

import math
from random import Random

import pytest
import shapely

from wartable.space.table.boxes import Boxes, places
from wartable.space.table.patchwork import Patchwork
from wartable.space.table.rims import Rim

SHAPES = {
    "notched": shapely.Polygon([(1, 1), (7, 1), (7, 6), (5, 6), (4, 3), (3, 6), (1, 6)]),
    "slanted": shapely.Polygon([(4, 0), (8, 3), (4, 8), (0.5, 3.5)]),
    "holed": shapely.box(1, 1, 7, 7) - shapely.box(3, 3, 5, 5),
    "round": shapely.Point(4, 4).buffer(3),
}


def point(rng):
    """Often on a corner or an edge."""
    if rng.random() < 0.5:
        return rng.randint(0, 16) / 2, rng.randint(0, 16) / 2
    return rng.uniform(-1, 9), rng.uniform(-1, 9)


def box(rng):
    (x, y), size = point(rng), rng.choice((0, 1, 30))
    return x, y, x + size * rng.random(), y + size * rng.random()


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_rim_answers_as_shapely_does(shape):
    rng, rim, depth = Random(0), Rim(shape), 2.001
    for _ in range(400):
        if (one := point(rng)) == (other := point(rng)):
            continue
        line = shapely.LineString([one, other])
        holds_an_end = shape.intersects(line.boundary)
        assert rim.meets(one, other) == shape.intersects(line)
        assert rim.shows(one, other, depth) == (holds_an_end and (shape & line).length <= depth)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_patch_holds_its_border_and_its_inside(shape):
    rng, patchwork = Random(0), Patchwork([(True, shape)], False)
    for at in (point(rng) for _ in range(1000)):
        assert patchwork.at(at) == shapely.intersects_xy(shape, *at)


def test_boxes_are_found_where_they_were_last_put():
    rng = Random(0)
    boxes = dict(enumerate(box(rng) for _ in range(5)))
    index = Boxes((0, 0, 8, 8), list(boxes.values()))
    for _ in range(300):
        boxes[place := rng.randint(5, 12)] = box(rng)
        index.put(place, *boxes[place])
        left, top, right, bottom = asked = box(rng)
        found = places(index.near(*asked))
        for place, (x, y, to_x, to_y) in boxes.items():
            gap = math.hypot(max(0, x - right, left - to_x), max(0, y - bottom, top - to_y))
            assert place in found if gap == 0 else place not in found or gap < 2
