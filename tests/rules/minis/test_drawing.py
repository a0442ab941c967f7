"""The shapes that explain a refused shot."""

from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis.drawing import blocked_line
from wartable.rules.minis.ground import sight_over, terrain_of
from wartable.space.table.measures import rectangle

HOUSES = tuple(Area("building", "House", rectangle(10, y, 12, y + 2), 2) for y in (10, 30))
SIGHT = sight_over(terrain_of(Tabletop("", 40, 40, HOUSES), HOUSES), HOUSES, lambda kind: 0)


def tops_shown(y, reason):
    _, *regions = blocked_line(SIGHT, (0, y), (20, y), reason)
    return [min(y for _, y in each.polygons[0][0]) for each in regions]


def test_of_two_things_with_one_name_only_that_in_the_way_is_shown():
    assert tops_shown(31, "House blocks the line of sight.") == [30]
    assert tops_shown(31, "It is out of range.") == []


def test_what_blocks_a_model_far_out_on_the_flank_is_shown():
    assert tops_shown(2, "House blocks the line of sight.") == [10]
