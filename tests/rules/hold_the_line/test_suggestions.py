"""What is placed or brought on for a player, and what he is shown before he places it."""

from itertools import combinations

import pytest
from shapely import MultiPolygon, Point

from tests.rules.hold_the_line.table import FIELD, ORANGE, SCENARIO, SHIPPED, Table
from wartable.content.options import settle_options
from wartable.core.guide import Draft
from wartable.core.referee import Referee
from wartable.rules import with_options
from wartable.rules.hold_the_line import artillery, victory
from wartable.rules.hold_the_line.game import HoldTheLine
from wartable.rules.hold_the_line.position import PLATOON


@pytest.mark.rule("HL-06")
def test_quick_start_mans_each_objective_and_no_template_catches_two_platoons():
    options = settle_options(SCENARIO.options, {"players": 4, "points": "1500"})
    battle = HoldTheLine.start(with_options(SHIPPED, options))
    Referee(battle, ["human"] * 8).begin()
    for sector in battle.position.sectors:
        assert all(victory.sides_at(battle, at) == {battle.defenders} for at in sector.objectives)
    for team in battle.bases:
        under = map(battle.platoon_of, artillery.under(battle, artillery.template_on(battle, team)))
        if battle.platoon_of(team).role is PLATOON:
            assert len({platoon.id for platoon in under if platoon.role is PLATOON}) == 1


@pytest.mark.rule("HL-11")
def test_platoons_that_come_on_by_themselves_spread_along_the_edge():
    table = Table()
    platoons = [table.entering(0, "rifle rifle rifle") for _ in range(4)]
    table.end_step()
    centres = [table.battle.centre(platoon)[0] for platoon in platoons]
    assert min(abs(one - other) for one, other in combinations(centres, 2)) > 8


@pytest.mark.rule("HL-29")
def test_an_ambush_is_shown_the_ground_that_is_too_near_and_that_which_is_exposed():
    table = Table()
    table.position.attackers_at_top = False
    table.blue("rifle", (41, 7))
    table.position.companies[ORANGE].ambush = table.orange("anti_tank_gun").id
    table.start(ORANGE)
    shapes = table.battle.guide(table.prompt, Draft()).shapes
    drawn = {
        shape.ink: MultiPolygon([(rings[0], rings[1:]) for rings in shape.polygons])
        for shape in shapes
        if shape.ink in ("danger", "accent")
    }
    inks = [
        [ink for ink, area in drawn.items() if area.contains(Point(at))]
        for at in ((36.7, 7), (36.3, 7), (24.7, 7), (24.3, 7), FIELD)
    ]
    assert inks == [["danger"], ["accent"], ["accent"], [], []]
