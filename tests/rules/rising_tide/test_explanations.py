"""What a player is told that a unit can do, and what came of it."""

from tests.rules.rising_tide.table import ASSAULT, NORTH, Table, row
from wartable.core.guide import Draft
from wartable.rules.rising_tide.orders import ChooseUnit, Move, Reaction
from wartable.rules.rising_tide.position import DEFENDER


def guide(table, unit=None):
    return table.battle.guide(ChooseUnit(DEFENDER), Draft(piece=unit and unit.id))


def test_nobody_is_told_to_click_a_marked_enemy_when_none_is_marked():
    table = Table()
    squad, gun = table.squad((30, 30)), table.gun((40, 38), facing=NORTH)
    assert all("has no target" in guide(table, unit).text for unit in (squad, gun))
    table.band((40, 28))
    assert all("a marked enemy" in guide(table, unit).text for unit in (squad, gun))


def test_a_unit_in_the_water_is_told_how_far_it_swims():
    table = Table()
    assert 'to swim 2"' in guide(table, table.squad((10, 30))).text
    assert 'to wade 3"' in guide(table, table.squad((10, 34), armour="powered")).text
    assert 'to walk 6"' in guide(table, table.squad((19, 38), (21, 38))).text


def test_the_vips_are_dragged_with_an_escort_that_is_free_to_go():
    table = Table()
    table.put_vips((30, 30))
    table.squad((32, 30)), table.band((34, 30))
    assert table.vips.id not in guide(table).ready
    free = table.squad((27, 30))
    assert f"Drag {free.name} to walk" in guide(table, table.vips).text


def test_a_unit_that_fights_where_it_stands_is_not_said_to_charge():
    table = Table()
    squad, _ = table.squad((32, 30)), table.band((34, 30))
    table.pool(Move(squad.id, ASSAULT, table.tracks(squad, 0, 0)))
    assert table.battle.narrate(table.events("assault")[0])[0] == f"{squad.name} fights on"


def test_a_reaction_that_cannot_kill_gives_its_chance_to_harm():
    table = Table()
    guard, band = table.squad((30, 30), arms="pistol"), table.band(*row(36, 30, 3))
    text = table.battle.guide(Reaction(DEFENDER, guard.id, (band.id,)), Draft()).text
    assert text.endswith("Chance to harm: 50%; to kill: 0%.")


def test_the_summary_counts_the_fallen_and_lists_benefits_only_if_a_vip_escaped():
    table = Table()
    table.kill(table.band(*row(30, 30, 3)))
    assert "the defender 0 of 2, the attacker 3 of 3" in repr(table.battle.summary())
    assert "next game" not in repr(table.battle.summary())
    table.position.escaped = table.vips.figures[:1]
    assert "next game" in repr(table.battle.summary())
