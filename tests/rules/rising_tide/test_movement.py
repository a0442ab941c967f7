"""Coherency, bases and obstacles."""

import pytest

from tests.rules.rising_tide.table import RUN, Table, row, track
from wartable.core.events import Track
from wartable.rules.rising_tide.orders import Move

pytestmark = pytest.mark.rule("RT-29")


def move_last(table, unit, dx, dy=0):
    return Move(unit.id, tracks=table.tracks(unit, dx, dy)[-1:])


def test_each_figure_ends_within_three_inches_of_a_squadmate():
    table = Table()
    squad = table.squad(*row(50, 28, 3))
    table.refuses(move_last(table, squad, 2.8), "RT-29")
    table.allows(move_last(table, squad, 2.7))


def test_a_unit_that_already_has_a_straggler_may_move_but_not_make_more():
    table = Table()
    squad = table.squad((70, 28), *row(50, 28, 3))
    table.allows(table.move(squad, 6))
    table.refuses(move_last(table, squad, 2.8), "RT-29")


def test_bases_may_touch_but_not_overlap():
    table = Table()
    squad = table.squad((50, 28), (52, 28))
    table.squad((55, 28))
    for step in 1.8, -0.8:
        table.allows(move_last(table, squad, step))
    for step in 1.85, -0.85:
        table.refuses(move_last(table, squad, step), "RT-29")
    one, other = table.tracks(squad, 0, 2)
    table.refuses(Move(squad.id, tracks=(one, track(other.model, (52, 28), -1, 2))), "RT-29")


def test_friends_and_craft_are_passed_through_and_enemies_are_not():
    table = Table()
    table.squad((53, 24))
    table.allows(table.move(table.squad((50, 24)), 6))
    table.craft("truck", (73, 24))
    table.allows(table.move(table.squad((70, 24)), 6))
    table.refuses(table.move(table.squad((73, 27)), 0, -3), "RT-29")
    table.band((56, 32))
    table.refuses(table.move(table.squad((50, 32)), 12, pace=RUN), "RT-29")


def test_buildings_the_aircraft_and_the_tables_edge_stop_a_move():
    table = Table()
    squad = table.squad((65, 92))
    table.allows(table.move(squad, 0.4))
    assert "Hut" in table.refuses(table.move(squad, 6), "RT-29")
    assert "aircraft" in table.refuses(table.move(table.squad((60, 57)), 0, 6), "RT-29")
    assert "table" in table.refuses(table.move(table.band((1, 60)), -0.5), "RT-29")


def test_a_move_needs_one_sound_track_for_each_of_the_units_own_figures():
    table = Table()
    squad, other = table.squad((50, 28)), table.squad((60, 28))
    (figure,) = squad.figures
    for tracks in [
        table.tracks(other, 1, 0),
        table.tracks(squad, 1, 0) * 2,
        (track(figure, (55, 28), 1, 0),),
        (Track(figure, (), 0),),
        (Track(figure, ((50, 28), (float("nan"), 28)), 0),),
    ]:
        table.refuses(Move(squad.id, tracks=tracks), "RT-29")
