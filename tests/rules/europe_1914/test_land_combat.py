"""One round on land, and landings."""

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    RUSSIA,
    Table,
)
from wartable.core.referee import Transcript
from wartable.rules.europe_1914 import orders


def invasion(attackers, defenders):
    t = Table().put("Silesia", GERMANY, **attackers).put("Poland", RUSSIA, **defenders)
    return t.moving(GERMANY).march("Silesia", "Poland", **attackers)


def front(attackers, defenders):
    return Table().put("Poland", GERMANY, **attackers).put("Poland", RUSSIA, **defenders)


@pytest.mark.rule("GW-44")
@pytest.mark.parametrize(
    ("unit", "attack", "defence"), [("infantry", 2, 3), ("artillery", 3, 3), ("tank", 2, 1)]
)
def test_a_die_hits_at_the_units_value_or_less_and_both_sides_fire_at_once(unit, attack, defence):
    t = invasion({unit: 2}, {"infantry": 3}).dice([attack, attack + 1], [6] * 3).attack("Poland")
    assert t.at("Poland")[RUSSIA] == {"infantry": 2}
    t = invasion({"infantry": 3}, {unit: 2}).dice([1] * 3, [defence, defence + 1]).attack("Poland")
    assert (t.at("Poland"), t.holder("Poland")) == ({GERMANY: {"infantry": 2}}, GERMANY)


@pytest.mark.rule("GW-44")
def test_an_invader_must_attack_once_and_survivors_stay():
    t = invasion({"infantry": 1}, {"infantry": 1}).end()
    with t.refused("GW-44", "Poland must still be fought for"):
        t.end()
    with t.refused("GW-44", "no battle to fight in Berlin"):
        t.attack("Berlin")
    with t.refused("GW-44", "no such space"):
        t.give(orders.Attack(-1))
    t.attack("Poland")
    with t.refused("GW-44", "has had its fighting"):
        t.attack("Poland")
    assert len(t.rolls) == len(t.at("Poland")) == 2


@pytest.mark.parametrize(("face", "is_told"), [(6, True), (1, False)])
def test_the_log_says_when_a_battle_leaves_the_land_contested(face, is_told):
    t = invasion({"infantry": 1}, {"infantry": 1}).dice([face], [6])
    t.referee.transcript = Transcript()
    told = [t.war.narrate(event)[0] for event in t.attack("Poland").referee.transcript.events]
    assert ("Poland stays contested." in told) == is_told


@pytest.mark.rule("GW-44")
def test_on_an_old_front_attacking_is_a_choice_even_with_reinforcements():
    t = front({"infantry": 1}, {"infantry": 1}).put("Silesia", GERMANY, infantry=1).moving(GERMANY)
    assert not t.march("Silesia", "Poland", infantry=1).finish().rolls


@pytest.mark.rule("GW-44")
@pytest.mark.parametrize(
    ("army", "throw"),
    [
        ({"infantry": 3, "artillery": 2}, [(2, 3), (1, 2), (2, 3)]),
        ({"infantry": 1, "artillery": 2, "tank": 3}, [(1, 3), (2, 3), (1, 3), (2, 2)]),
        ({"infantry": 1, "artillery": 3}, [(1, 3), (3, 3)]),
        ({"infantry": 1, "artillery": 2, "fighter": 1}, [(1, 3), (2, 4), (1, 2)]),
    ],
)
def test_each_attacking_gun_lifts_one_infantry_or_tank(army, throw):
    t = invasion(army, {"artillery": 1, "tank": 1}).attack("Poland")
    assert t.rolls == [throw, [(1, 3), (1, 1)]]


@pytest.mark.rule("GW-44")
def test_fighters_fight_until_one_side_has_none_and_the_winners_guns_hit_on_4():
    t = invasion({"artillery": 1, "fighter": 2}, {"artillery": 1, "fighter": 2})
    t.dice([3, 3], [3, 3], [3, 3], [2, 3], [2], [2, 2]).attack("Poland")
    two, one = [(2, 2)], [(1, 2)]
    assert t.rolls == [two, two, two, two, one, two, [(1, 3)], [(1, 4), (1, 2)]]
    assert t.at("Poland") == {GERMANY: {"artillery": 1}, RUSSIA: {"artillery": 1, "fighter": 1}}


@pytest.mark.rule("GW-44")
def test_each_attacking_tank_cancels_a_hit_and_a_defending_one_none():
    t = invasion({"tank": 2}, {"infantry": 3}).dice([6, 6], [1, 1, 1]).attack("Poland")
    assert t.at("Poland")[GERMANY] == {"tank": 1}
    t = invasion({"infantry": 1}, {"tank": 2}).dice([1], [6, 6]).attack("Poland")
    assert t.at("Poland")[RUSSIA] == {"tank": 1}


@pytest.mark.rule("GW-44")
def test_owners_choose_their_losses_the_defender_first():
    army = {"infantry": 2, "artillery": 1}
    t = invasion(army, army).dice([1, 1, 6], [1, 6, 6]).attack("Poland")
    assert (t.prompt.seat, t.prompt.hits) == (RUSSIA, 2)
    cheapest = t.war.standing_answer(t.prompt, {"losses": "cheapest first"})
    assert cheapest == orders.Lose(((RUSSIA, "infantry", 2),))
    for hits, words in [
        ({"infantry": 1}, "2 hits must be taken, not 1"),
        ({"infantry": 2, "artillery": 1}, "2 hits must be taken, not 3"),
        ({"artillery": 2}, "from 1 to 1 hits, not 2"),
        ({"tank": 2}, "cannot take"),
    ]:
        with t.refused("GW-44", words):
            t.lose(**hits)
    t.lose(infantry=1, artillery=1).lose(artillery=1)
    assert t.at("Poland") == {RUSSIA: {"infantry": 1}, GERMANY: {"infantry": 2}}


@pytest.mark.rule("GW-44")
def test_allies_defend_together_but_do_not_join_an_attack():
    t = front({"infantry": 1}, {"infantry": 1}).put("Poland", AUSTRIA, artillery=5)
    t.put("Poland", FRANCE, tank=1).moving(GERMANY).dice([1], [6, 6]).attack("Poland")
    assert t.rolls == [[(1, 2)], [(1, 3), (1, 1)]]
    assert t.prompt.seat == FRANCE
    assert RUSSIA not in t.give(orders.Lose(((RUSSIA, "infantry", 1),))).at("Poland")


@pytest.mark.rule("GW-43")
@pytest.mark.parametrize("holder", [RUSSIA, GERMANY])
def test_if_both_sides_die_the_original_owner_has_the_land(holder):
    t = front({"infantry": 1}, {"infantry": 1}).own(holder, "Poland").moving(GERMANY)
    assert t.dice([1], [1]).attack("Poland").holder("Poland") == RUSSIA


@pytest.mark.rule("GW-20")
def test_fighters_that_are_invaded_alone_die_without_a_roll():
    t = invasion({"artillery": 1}, {"fighter": 3}).end()
    assert (t.at("Poland"), t.holder("Poland")) == ({GERMANY: {"artillery": 1}}, GERMANY)
    assert not t.rolls


@pytest.mark.rule("GW-20")
def test_fighters_die_when_their_ground_units_leave_or_fall():
    t = front({"infantry": 1, "fighter": 1}, {"infantry": 1}).moving(GERMANY)
    assert GERMANY not in t.march("Poland", "Silesia", infantry=1).end().at("Poland")
    t = invasion({"infantry": 1, "fighter": 1}, {"infantry": 1}).dice([6, 6], [1]).attack("Poland")
    assert t.lose(infantry=1).at("Poland") == {RUSSIA: {"infantry": 1}}


@pytest.mark.rule("GW-20")
def test_fighters_live_beside_an_allys_ground_units_or_as_the_last_of_all():
    t = front({"fighter": 1}, {"infantry": 1}).put("Poland", AUSTRIA, infantry=1).moving(GERMANY)
    assert t.attack("Poland").at("Poland")[GERMANY] == {"fighter": 1}
    t = invasion({"infantry": 1, "fighter": 1}, {"infantry": 1}).dice([1, 6], [1]).attack("Poland")
    assert t.lose(infantry=1).holder("Poland") == GERMANY


def landing(battleships=0, landers=2, **defenders):
    """Britain lands in a German Picardy, from SZ 8."""
    t = Table().own(GERMANY, "Picardy").put("Picardy", GERMANY, **defenders)
    t.put("SZ 8", BRITAIN, infantry=landers, cruiser=1)
    return t.put("SZ 8", BRITAIN, battleship=battleships) if battleships else t


def land(t, infantry=2):
    return t.moving(BRITAIN).sail("SZ 8", "Picardy", infantry=infantry)


@pytest.mark.rule("GW-47")
@pytest.mark.parametrize(("battleships", "firing"), [(1, 1), (2, 2), (3, 2)])
def test_one_battleship_bombards_for_each_lander_and_its_victims_still_fire(battleships, firing):
    t = land(landing(battleships, infantry=3)).dice([4, 5][:firing]).attack("Picardy")
    assert t.rolls == [[(firing, 4)], [(2, 2)], [(3, 3)]]
    assert t.at("Picardy")[GERMANY] == {"infantry": 2}


@pytest.mark.rule("GW-47")
def test_a_battleship_bombards_once_a_turn():
    t = landing(1, infantry=1).own(GERMANY, "Brest").put("Brest", GERMANY, infantry=1)
    land(t, 1).sail("SZ 8", "Brest", infantry=1).attack("Picardy").attack("Brest")
    assert t.rolls.count([(1, 4)]) == 1


@pytest.mark.rule("GW-47")
def test_coastal_guns_fire_first_at_the_landers_alone_and_then_again():
    t = land(landing(artillery=3).put("Paris", BRITAIN, tank=1)).march("Paris", "Picardy", tank=1)
    t.dice([3, 3, 3]).attack("Picardy")
    assert t.rolls == [[(3, 3)], [(1, 2)], [(3, 3)]]
    assert t.at("Picardy")[BRITAIN] == {"tank": 1}


@pytest.mark.rule("GW-47")
def test_a_landing_on_an_old_front_is_only_a_reinforcement():
    t = land(landing(1, artillery=1).put("Picardy", BRITAIN, infantry=1)).attack("Picardy")
    assert t.rolls == [[(3, 2)], [(1, 3)]]


@pytest.mark.rule("GW-47")
def test_a_hostile_zone_is_cleared_first_and_then_nothing_bombards():
    t = land(landing(1, infantry=1).put("SZ 8", GERMANY, cruiser=1)).end()
    assert BRITAIN not in t.at("Picardy")
    with t.refused("GW-44", "SZ 8 must still be fought for"):
        t.end()
    t.dice([1, 6], [6]).attack("SZ 8").attack("Picardy")
    assert t.rolls[2:] == [[(2, 2)], [(1, 3)]]


@pytest.mark.rule("GW-47")
def test_an_overland_attack_waits_for_the_landing_that_goes_with_it():
    t = landing(infantry=1).put("SZ 8", GERMANY, cruiser=1).put("Paris", BRITAIN, tank=1)
    land(t).march("Paris", "Picardy", tank=1).end()
    with t.refused("GW-47", "SZ 8 comes before the landing"):
        t.attack("Picardy")


@pytest.mark.rule("GW-47")
def test_the_landing_is_off_if_enemy_warships_remain():
    t = land(landing(infantry=1).put("SZ 8", GERMANY, cruiser=1)).attack("SZ 8")
    t.give(orders.Decline()).finish()
    assert t.at("SZ 8")[BRITAIN] == {"infantry": 2, "cruiser": 1}
    assert t.holder("Picardy") == GERMANY


@pytest.mark.rule("GW-47", "GW-18")
def test_a_raid_is_not_the_battle_that_a_landing_waits_for():
    t = landing(infantry=1).put("SZ 8", BRITAIN, submarine=1)
    land(t.put("SZ 8", GERMANY, cruiser=1, convoy=1)).end()
    with t.refused("GW-47", "waits for a full battle"):
        t.give(orders.Raid(t["SZ 8"]))


@pytest.mark.rule("GW-47", "GW-16")
def test_those_who_survive_the_sea_battle_land_and_take_an_empty_coast():
    t = Table().own(GERMANY, "Picardy").put("SZ 8", BRITAIN, infantry=2, battleship=1, cruiser=1)
    t.put("SZ 8", GERMANY, cruiser=1)
    land(t).dice([1, 6], [6]).attack("SZ 8")
    assert (t.at("Picardy"), t.holder("Picardy")) == ({BRITAIN: {"infantry": 2}}, FRANCE)
    t = land(landing(infantry=1).put("SZ 8", GERMANY, cruiser=2)).dice([6], [1, 1]).attack("SZ 8")
    assert BRITAIN not in t.at("SZ 8") | t.at("Picardy")


@pytest.mark.rule("GW-47", "GW-18")
def test_troops_that_a_raid_sinks_while_they_wait_do_not_land():
    t = Table().own(GERMANY, "Picardy").put("SZ 8", BRITAIN, infantry=2, cruiser=1, convoy=1)
    land(t.put("SZ 8", GERMANY, cruiser=1, submarine=3)).end()
    t.dice([1, 1, 1], [6]).give(orders.Raid(t["SZ 8"]))
    assert (t.at("SZ 8")[BRITAIN], t.at("Picardy")) == ({"infantry": 1}, {})
    assert [move.units for move in t.position.turn.moves] == [{"infantry": 1}]


@pytest.mark.rule("GW-47")
def test_after_a_bombardment_its_zone_has_no_sea_battle():
    t = land(landing(1, infantry=1).put("SZ 8", GERMANY, submarine=1)).attack("Picardy")
    with t.refused("GW-46", "has had its fighting"):
        t.attack("SZ 8")


@pytest.mark.rule("GW-47", "GW-20")
def test_a_fighter_that_coastal_fire_leaves_alone_never_fires():
    t = landing(landers=1, artillery=1).put("Paris", BRITAIN, fighter=1)
    land(t, 1).fly("Paris", "Picardy").dice([3]).attack("Picardy")
    assert t.rolls == [[(1, 3)]] and BRITAIN not in t.at("Picardy")


@pytest.mark.rule("GW-43")
def test_the_attacker_takes_the_land_though_an_ally_has_more_there():
    t = front({"infantry": 1}, {"infantry": 1}).put("Poland", AUSTRIA, infantry=9).moving(GERMANY)
    assert t.dice([1], [6]).attack("Poland").holder("Poland") == GERMANY
