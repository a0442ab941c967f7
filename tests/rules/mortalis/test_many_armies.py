"""Close combats among three and four armies, and shooting into a combat."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BLUE,
    BOMB,
    CANNON,
    FLAMER,
    GREEN,
    ORANGE,
    PURPLE,
    RIFLE,
    STAYS,
    WALKER,
    Table,
    box,
    charge,
    drifts,
    row,
    shoot,
)
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.position import Where

HOLDS, BREAKS = [1, 1], [6, 6]


def chain(armies):
    """A row of one model each, from Blue, who is the quickest. Each touches the next."""
    table = Table()
    units = [
        table.unit(seat, (29 + seat, 29), initiative=6 - seat, attacks=3, wounds=9)
        for seat in range(armies)
    ]
    table.lock(*units)
    return table, units


def wounding(number):
    """The throws of three attacks."""
    return ([4] * number + [3] * (3 - number), *[[4] * number] * bool(number))


def leadership_needed(table):
    events = table.referee.transcript.events
    return {e.seat: e.facts["needs"] for e in events if e.cause in ("passed", "failed")}


@pytest.mark.rule("MO-32")
def test_of_three_armies_the_best_balance_wins_and_the_others_test_at_the_difference():
    # Blue causes 2; Orange causes 3 and suffers 3; Green causes 1 and suffers 3.
    table, (blue, orange, green) = chain(3)
    table.end_turn(*wounding(2))
    assert table.prompt == orders.ChooseFoe(ORANGE, orange.id, (blue.id, green.id))
    table.refuses(orders.StrikeAt(orange.id), "MO-32")
    table.give(orders.StrikeAt(green.id), *wounding(3), *wounding(1), HOLDS, HOLDS)
    assert [table.harm(unit) for unit in (blue, orange, green)] == [0, 3, 3]
    assert leadership_needed(table) == {ORANGE: 7 - 2, GREEN: 7 - 4}


@pytest.mark.rule("MO-21", "MO-32")
def test_four_armies_all_fight_in_the_turn_of_any_and_those_who_share_the_best_do_not_test():
    table, (blue, _, _, purple) = chain(4)
    table.end_turn(*wounding(2), seat=PURPLE)
    table.give(orders.StrikeAt(blue.id), *wounding(1))
    table.give(orders.StrikeAt(purple.id), *wounding(0), *wounding(1), HOLDS, HOLDS)
    assert [event.seat for event in table.events("fought")] == [BLUE, ORANGE, GREEN, PURPLE]
    assert leadership_needed(table) == {ORANGE: 7 - 2, GREEN: 7 - 2}


@pytest.mark.rule("MO-32")
def test_only_an_enemy_with_nobody_else_to_fight_sweeps():
    table, (blue, orange, green) = chain(3)
    table.end_turn(*wounding(0))
    table.give(orders.StrikeAt(blue.id), *wounding(1), *wounding(0), BREAKS, HOLDS, [2, 2])
    assert (blue.falling_back, blue.where, orange.foes) == (True, Where.TABLE, (green.id,))


@pytest.mark.rule("MO-32")
def test_each_free_enemy_tries_to_sweep():
    table, (blue, orange, green) = chain(3)
    table.end_turn(*wounding(1))
    fight = *wounding(0), *wounding(1), BREAKS
    table.give(orders.StrikeAt(blue.id), *fight, [3], [1], [4], [1], [1])
    assert [e.seat for e in table.events("escaped") + table.events("caught")] == [BLUE, GREEN]
    assert (orange.where, blue.foes, green.foes) == (Where.GONE, (), ())


@pytest.mark.rule("MO-32")
def test_models_that_cannot_reach_the_chosen_foe_attack_the_other():
    table = Table()
    ours = table.blue(*row(28, 10, 3, 2), initiative=4)
    west, east = table.orange((27, 10), attacks=0), table.green((33, 10), (30, 11), attacks=0)
    table.lock(west, ours, east)
    table.dice.rest = 1
    table.end_turn()
    table.give(orders.StrikeAt(west.id))
    dice = {event.pieces[1]: event.facts["dice"] for event in table.events("fought")}
    assert dice == {west.id: 2, east.id: 1}


@pytest.mark.rule("MO-31", "MO-21")
def test_a_third_army_charges_into_a_combat_and_all_then_fight():
    table, (_, orange) = chain(2)
    table.give(charge(table.green((30, 34)), orange), [2, 2])
    table.dice.rest = 1
    table.end_turn()
    table.give(orders.StrikeAt(2))
    assert [event.seat for event in table.events("fought")] == [BLUE, ORANGE, GREEN]


@pytest.mark.rule("MO-32", "MO-35")
def test_blows_of_equal_initiative_still_fall_on_a_character_whose_unit_has_just_died():
    table = Table()
    squad = table.orange((30, 10), attacks=0)
    captain = table.joined(squad, (31, 10), attacks=0)
    table.lock(table.blue((29, 10)), squad, table.green((32, 10)))
    table.dice.rest = 4
    table.end_turn(seat=BLUE)
    assert (squad.where, table.harm(captain)) == (Where.GONE, 1)


def brawl(gun, *areas, **orange):
    """Blue shoots at three of Orange, who are locked with one of Green."""
    table = Table(*areas)
    theirs, green = table.orange(*row(30, 12, 3, 1.2), **orange), table.green((30, 13))
    table.lock(theirs, green)
    return table, shoot(table.blue((30, 6), guns=[gun]), theirs), theirs, green


@pytest.mark.rule("MO-22")
def test_nobody_shoots_into_a_combat_in_which_he_has_a_model():
    table, order, _, green = brawl(RIFLE)
    table.allows(order)
    table.lock(green, table.blue((30, 14)))
    table.refuses(order, "MO-22")


@pytest.mark.rule("MO-22")
def test_each_hit_goes_to_a_player_then_a_model_and_cover_saves_on_a_five():
    table, order, orange, green = brawl(replace(RIFLE, shots=4))
    on_orange, on_green = ([3], [4], [4], [1], [4], [5]), ([4], [4])
    table.give(order, [4, 4, 4, 3], [1, 1, 2], *on_orange, *on_green)
    assert [roll.groups[0].sides for roll in table.dice.rolls[1:3]] == [2, 3]
    assert (table.places(orange), green.where) == (row(30, 12, 2, 1.2), Where.GONE)


@pytest.mark.rule("MO-22")
def test_among_three_armies_each_has_a_third_of_the_die():
    table, order, _, green = brawl(RIFLE)
    table.lock(green, purple := table.purple((30, 14)))
    table.give(order, [4], [3], [4], [4])
    assert (table.dice.rolls[1].groups[0].sides, purple.where) == (3, Where.GONE)


@pytest.mark.rule("MO-22")
def test_a_hit_meets_the_toughness_and_armour_of_the_model_that_it_falls_on():
    table, order, _, _ = brawl(RIFLE, toughness=5, save=3)
    assert table.rolls(order, [4], [2], rest=6) == [{4: 1}, {5: 1}]
    table, order, _, _ = brawl(RIFLE, toughness=5, save=3)
    assert table.rolls(order, [4], [1], [1], rest=6) == [{6: 1}, {3: 1}]


@pytest.mark.rule("MO-22")
def test_a_walker_in_a_combat_has_the_cover_too():
    table = Table()
    walker = table.orange((30, 12), like=WALKER, facing=270)
    table.lock(walker, table.green((30, 13)))
    table.give(shoot(table.blue((30, 6), guns=[CANNON]), walker), [4], [1], [4], [5])
    assert table.harm(walker) == 0


@pytest.mark.rule("MO-22")
def test_a_character_cannot_pass_the_hit_on_and_nobody_tests():
    table = Table(asks=[orders.PassWound, orders.GoToGround])
    squad = table.orange(*row(30, 12, 2))
    captain = table.joined(squad, (33, 12))
    table.lock(squad, table.green((30, 13)))
    gun = replace(RIFLE, shots=2, pinning=True)
    order = shoot(table.blue((30, 6), guns=[gun]), squad)
    table.give(order, [4, 4], [1, 1], [3], [4], [1], [2], [4], [1])
    table.end_phase()
    assert (table.harm(captain), len(squad.models)) == (1, 2)


@pytest.mark.rule("MO-22")
def test_blasts_and_templates_are_shared_out_and_a_template_allows_no_cover():
    table, order, _, _ = brawl(BOMB)
    assert table.rolls(order, STAYS, [2, 2, 2], rest=6)[:2] == [{4: 1}, {5: 1}]
    table = Table()
    orange, green = table.orange((30, 12)), table.green((30, 13))
    table.lock(orange, green)
    table.rolls(shoot(table.blue((30, 3.5), guns=[FLAMER]), orange), rest=6)
    assert (orange.where, green.where) == (Where.TABLE, Where.GONE)


@pytest.mark.rule("MO-22")
def test_every_hit_of_a_template_over_both_sides_is_shared_out():
    table = Table()
    orange, green = table.orange((30, 12)), table.green((30, 13))
    table.lock(orange, green)
    table.rolls(shoot(table.blue((30, 6), guns=[FLAMER]), orange), rest=6)
    lots = [group for roll in table.dice.rolls for group in roll.groups if group.sides == 2]
    assert sum(group.count for group in lots) == 2


@pytest.mark.rule("MO-22", "MO-27")
def test_a_ruin_is_still_the_better_cover():
    table, order, _, _ = brawl(RIFLE, box("ruin", 26, 11, 36, 15))
    assert table.rolls(order, [4], [2], [4]) == [{4: 1}]


@pytest.mark.rule("MO-22")
def test_all_models_in_a_combat_have_the_cover_even_from_their_own_side():
    table = Table()
    table.lock(table.blue((35, 15)), table.green((36, 15)))
    order = shoot(table.blue((30, 5), guns=[BOMB]), table.orange((30, 15)))
    assert table.rolls(order, *drifts(3, 3, 3), rest=6)[-1] == {5: 1}


@pytest.mark.rule("MO-22", "MO-29")
def test_a_hit_that_falls_on_a_walker_in_a_combat_is_rolled_against_its_armour():
    table = Table()
    walker, green = table.orange((30, 12), like=WALKER, facing=270), table.green((30, 13))
    table.lock(walker, green)
    table.rolls(shoot(table.blue((30, 6), guns=[CANNON]), green), [6], [1], [4], rest=1)
    assert table.harm(walker) == 1
    assert not table.events("wounded")
