"""What the games on a measured table share."""

import pytest
import shapely

from wartable.core.events import Track
from wartable.core.shapes import Ink
from wartable.core.wording import counted, listed
from wartable.rules.minis.drawing import region
from wartable.rules.minis.tracks import middle, moves_of, track_along, tracks_of
from wartable.rules.minis.words import fault_sentence, inches
from wartable.space.table.checking import Fault, Move, Why
from wartable.space.table.crowd import Wall
from wartable.space.table.settling import Walk


def test_distances_counts_and_lists_in_words():
    assert [inches(each) for each in (6.0, 2.5, 5 / 3)] == ['6"', '2.5"', '1.7"']
    assert [counted(n, "boat") for n in (0, 1, 2)] == ["0 boats", "1 boat", "2 boats"]
    assert counted(2, "casualty", "casualties") == "2 casualties"
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


@pytest.mark.parametrize("why", Why)
def test_every_fault_has_a_sentence(why):
    sentence = fault_sentence(Fault(1, why, 2), "Band 1", "Squad {}".format)
    assert sentence.startswith("Band 1 ")
    assert ("Squad 2" in sentence) == (why in (Why.WALL, Why.CROSSES_BASE, Why.OVERLAPS_BASE))


def test_a_wall_is_named():
    fault = Fault(1, Why.WALL, Wall("The {hut}", ()))
    assert fault_sentence(fault, "Band 1", str) == "Band 1 is blocked by The {hut}."


def test_a_track_ends_facing_along_its_last_leg():
    path = ((0, 0), (2, 0), (2, -2))
    assert tracks_of({7: Walk(path, 4)}) == (Track(7, path, 270),)
    assert track_along(7, path[:1], facing=45).facing == 45
    assert moves_of([Track(7, path, 270)]) == [Move(7, path, 270)]
    assert middle([(0, 0), (2, 0), (1, 3)]) == (1, 1)


def test_a_region_keeps_every_part_and_hole():
    ring = shapely.box(0, 0, 9, 9) - shapely.box(3, 3, 6, 6)
    drawn = region(ring | shapely.box(20, 0, 22, 2), next(iter(Ink)))
    areas = [shapely.Polygon(outer, holes).area for outer, *holes in drawn.polygons]
    assert sorted(areas) == [4, 72]
