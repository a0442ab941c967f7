"""The odds shown before a battle, against arithmetic and against battles really fought."""

import pytest

from tests.rules.europe_1914.sampling import assert_agree, fought
from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    Table,
)
from wartable.rules.europe_1914 import land_battle, odds


def frequencies(t, land):
    war, space = t.war.copy(), t[land]
    owner = war.position.owners[space]

    def fight():
        war.position.owners[space] = owner
        war.position.turn.bombarded, war.position.turn.fought = {}, []
        return land_battle.fight(war, space)

    return fought(war, space, fight)


def check_against_battles(t, land):
    assert_agree(odds.on_land(t.war, t[land]), frequencies(t, land))


@pytest.mark.rule("GW-44")
def test_one_infantry_against_one():
    shown = odds.land_round(Table().war.kit, {"infantry": 1}, {"infantry": 1})
    assert (shown.win, shown.defeat) == pytest.approx((2 / 6 * 3 / 6, 4 / 6 * 3 / 6))
    assert (*shown.units, *shown.ipc) == pytest.approx((3 / 6, 2 / 6, 1.5, 1))


@pytest.mark.rule("GW-44", "GW-20", "GW-25", "GW-17")
@pytest.mark.parametrize(
    ("land", "attackers", "defenders"),
    [
        ("Brest", {"infantry": 3, "artillery": 2, "tank": 1}, {"infantry": 3, "artillery": 1}),
        ("Brest", {"artillery": 2, "fighter": 3}, {"infantry": 1, "artillery": 1, "fighter": 2}),
        ("Brest", {"infantry": 3, "artillery": 2}, {"battleship": 1, "fighter": 1, "cruiser": 1}),
        ("Switzerland", {"infantry": 4, "artillery": 4}, {"swiss_infantry": 2, "infantry": 1}),
    ],
)
def test_the_odds_of_a_round_are_its_frequencies(land, attackers, defenders):
    t = Table().own(FRANCE, land).put(land, GERMANY, **attackers).put(land, FRANCE, **defenders)
    check_against_battles(t.moving(GERMANY), land)


@pytest.mark.rule("GW-20")
def test_beside_an_allys_ground_units():
    t = Table().put("Brest", GERMANY, infantry=1, fighter=2).put("Brest", AUSTRIA, infantry=1)
    check_against_battles(t.put("Brest", FRANCE, infantry=2).moving(GERMANY), "Brest")


@pytest.mark.rule("GW-47")
def test_of_a_landing_with_bombardment_and_coastal_fire():
    t = Table().own(GERMANY, "Picardy").put("Picardy", GERMANY, artillery=3, fighter=1)
    t.put("SZ 8", BRITAIN, battleship=2, infantry=2, fighter=1).put("Paris", BRITAIN, artillery=1)
    t.moving(BRITAIN).sail("SZ 8", "Picardy", infantry=2, fighter=1)
    check_against_battles(t.march("Paris", "Picardy", artillery=1), "Picardy")
