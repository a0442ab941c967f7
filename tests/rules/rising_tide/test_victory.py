"""The aircraft, the result, and the campaign."""

import pytest

from tests.rules.rising_tide.table import ASSAULT, FORCE, GUNS, RUN, Table, shoot
from wartable.core.orders import Concede, LastTurn, StopNow, TimeUp
from wartable.rules.rising_tide import vips
from wartable.rules.rising_tide.orders import (
    Activate,
    Departure,
    Done,
    FreeMove,
    Helm,
    Organise,
    Place,
    TakeOff,
    Wait,
)
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, GUN, TROOPS, Stage

OUTSIDE = (52, 52)


def waiting_with(aboard, **more):
    table = Table(**more)
    table.put_vips(OUTSIDE, aboard=aboard)
    return table


@pytest.mark.rule("RT-15")
def test_each_door_gunner_covers_his_own_side_with_a_saw():
    table = Table()
    west, east = table.gunners
    to_west, to_east = table.band((58.9, 50)), table.band((61.1, 70))
    table.refuses(shoot(west, to_east), "RT-15")
    table.refuses(shoot(east, to_west), "RT-15")
    table.refuses(table.move(west, -1), "RT-15")
    assert table.pool(shoot(west, to_west)) == table.pool(shoot(east, to_east)) == {4: 3}


@pytest.mark.rule("RT-15")
def test_a_door_gunner_is_in_solid_cover():
    table = Table()
    band = table.band((50, 60), quality="veteran")
    assert table.pool(shoot(band, table.gunners[0])) == {4 + 2: 1}


@pytest.mark.rule("RT-15", "RT-33")
def test_in_close_combat_he_is_an_ordinary_soldier():
    table = Table()
    band = table.band((50, 60))
    table.do(table.move(band, 6, pace=ASSAULT), [5], [4], [4])
    assert not band.figures
    assert not table.gunners[0].figures


@pytest.mark.rule("RT-16", "RT-18")
@pytest.mark.parametrize(("step", "captured"), [(5, True), (4.9, False)])
def test_an_attacker_who_touches_the_unguarded_aircraft_captures_it(step, captured):
    table = Table()
    table.put_vips((21, 60), aboard=3)
    table.kill(*table.gunners)
    table.squad((90, 28))
    band = table.band((53.6, 60), arms="club")
    table.do(table.move(band, step))
    assert (table.result and (table.result.winner, table.result.clause)) == (
        (ATTACKER, "RT-16") if captured else None
    )


@pytest.mark.rule("RT-16")
@pytest.mark.parametrize(("save", "captured"), [(5, False), (4, True)])
def test_the_last_gunner_must_be_overcome_too(save, captured):
    table = Table()
    table.kill(table.gunners[0])
    band = table.band((53.6, 60))
    table.refuses(shoot(band, table.aircraft), "RT-16")
    table.do(table.move(band, 5, pace=ASSAULT), [5], [save], [1])
    assert bool(table.result) == captured


@pytest.mark.rule("RT-16")
def test_a_defender_who_touches_it_captures_nothing():
    table = Table()
    table.kill(*table.gunners)
    table.band((60, 28))
    table.do(table.move(table.squad((53.6, 60)), 5))
    assert not table.result


@pytest.mark.rule("RT-17")
def test_the_aircraft_leaves_at_the_defenders_word_and_only_with_a_vip():
    waiting_with(aboard=0).refuses(TakeOff(), "RT-17")
    table = waiting_with(aboard=1)
    table.band((60, 28))
    table.play_to(ATTACKER)
    table.refuses(TakeOff(), "RT-17")
    table.play_to(DEFENDER)
    table.give(TakeOff())
    assert table.result


@pytest.mark.rule("RT-17")
def test_it_may_leave_or_wait_before_the_tide():
    table = waiting_with(aboard=1, flood=3)
    table.end_turn()
    assert (table.prompt, table.position.flood) == (Departure(DEFENDER), 3)
    table.give(Wait())
    assert (table.result, table.position.flood) == (None, 4)


@pytest.mark.rule("RT-17", "RT-18")
@pytest.mark.parametrize(
    ("aboard", "winner", "clause"),
    [(0, ATTACKER, "RT-17"), (1, None, "RT-18"), (2, DEFENDER, "RT-18"), (9, DEFENDER, "RT-18")],
)
def test_when_the_pad_floods_it_leaves_or_is_lost(aboard, winner, clause):
    table = waiting_with(aboard, flood=4)
    table.end_turn()
    result = table.result
    assert (result.winner, result.clause, result.scores[DEFENDER]) == (winner, clause, aboard)


@pytest.mark.rule("RT-17", "RT-27")
def test_with_a_slow_tide_the_pad_lasts_until_its_own_tide():
    table = waiting_with(aboard=0, flood=4, tide=2)
    table.end_turn()
    assert (table.position.turn, table.result) == (9, None)
    table.position.turn, table.position.stage = 10, Stage.ACTIVATIONS
    table.end_turn()
    assert table.result.winner == ATTACKER


@pytest.mark.rule("RT-18")
@pytest.mark.parametrize("aboard", [0, 1])
def test_the_attackers_win_when_the_last_vip_dies(aboard):
    table = Table()
    table.put_vips((50, 28), aboard=aboard)
    table.do(shoot(table.band((60, 28)), table.vips, aim=True), [4], [1])
    assert (table.result and table.result.winner) == (None if aboard else ATTACKER)


@pytest.mark.rule("RT-18")
@pytest.mark.parametrize(("aboard", "winner"), [(0, ATTACKER), (1, None), (2, DEFENDER)])
@pytest.mark.parametrize("ending", [StopNow(), LastTurn(), TimeUp()])
def test_a_game_ended_early_is_judged_by_who_is_aboard(ending, aboard, winner):
    table = waiting_with(aboard)
    table.referee.intervene(ending)
    if ending != StopNow():
        assert not table.result
        table.end_turn()
    assert table.result.winner == winner
    assert table.result.ended_early


@pytest.mark.rule("RT-18")
@pytest.mark.parametrize(("side", "escaped"), [(DEFENDER, 0), (ATTACKER, 3)])
def test_conceding(side, escaped):
    table = waiting_with(aboard=2)
    table.referee.intervene(Concede(side))
    assert (table.result.winner, len(table.position.escaped)) == (1 - side, escaped)


@pytest.mark.rule("RT-19")
@pytest.mark.parametrize(("island", "following"), [("squares", "twin"), ("twin", "squares")])
def test_the_next_game_has_the_benefits_of_those_who_escaped_and_no_others(island, following):
    carried = ["extra_units", "extra_guns", "free_moves", "free_moves", "better_weapons"]
    roll = [{"name": f"V{n}", "carries": "", "benefit": each} for n, each in enumerate(carried)]
    table = Table(numbers={"vips": roll}, island=island, better_weapons=2)
    table.put_vips(OUTSIDE, aboard=3)
    assert table.battle.sequel() is None
    table.give(TakeOff())
    assert [vips.name_of(table.battle, vip) for vip in table.position.escaped] == ["V1", "V2", "V3"]
    assert "V3" in repr(table.battle.summary())
    assert table.battle.sequel().options == {
        "island": following,
        "extra_units": 0,
        "extra_guns": 1,
        "free_moves": 2,
        "better_weapons": 0,
    }


@pytest.mark.rule("RT-19")
def test_benefits_in_troops_and_equipment():
    table = Table(Stage.ORGANISING, extra_units=2, extra_guns=1, better_weapons=2)
    table.give(Organise(FORCE.units, GUNS))
    squads = [table.arms(unit) for unit in table.battle.units if unit.role is TROOPS]
    better, usual = ["saw", *["battle_rifle"] * 4], ["saw", *["assault_rifle"] * 4]
    assert squads == [better] * 2 + [usual] * 4
    guns = [unit for unit in table.battle.units if unit.role is GUN]
    assert len(guns) == 9
    table.refuses(Place(guns[8].id, ((60, 30),)), "RT-04")
    table.give(Place(guns[8].id, ((60, 50),)))


@pytest.mark.rule("RT-19")
def test_free_moves_are_walks_without_a_roll_and_one_to_a_unit():
    table = Table(Stage.DEPLOYING, free_moves=2)
    one, other, _ = (table.squad((50, y)) for y in (24, 28, 32))
    band = table.band((70, 22))
    table.position.side = ATTACKER
    table.give(Done())
    assert table.prompt == FreeMove(DEFENDER)
    table.refuses(table.move(one, 6.1), "RT-28")
    for order in table.move(one, 3, pace=RUN), shoot(one, band), Activate(one.id):
        table.refuses(order, "RT-19")
    table.give(table.move(one, 6))
    table.refuses(table.move(one, 1), "RT-28")
    table.give(table.move(other, 6), [1] * 4, [1], [6], [1], [1])
    assert table.prompt == Helm(ATTACKER)
    assert not one.tried
