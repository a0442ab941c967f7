"""The exact odds at sea, against arithmetic and against battles really fought."""

from functools import partial

import pytest

from tests.rules.europe_1914.sampling import assert_agree, fought
from tests.rules.europe_1914.table import BRITAIN, FRANCE, GERMANY, Table
from wartable.rules.europe_1914 import orders, sea_battle, sea_odds

ZONE = "SZ 22"


@pytest.mark.rule("GW-46", "GW-18", "GW-19")
def test_a_submarine_against_a_cruiser_and_a_convoy():
    t = Table().put(ZONE, GERMANY, submarine=1).put(ZONE, FRANCE, cruiser=1, convoy=1)
    t.moving(GERMANY)
    battle, raid = sea_odds.battle(t.war, t[ZONE]), sea_odds.raid(t.war, t[ZONE], GERMANY)
    # A round decides unless both miss, which is 1 in 3. If both sink, the convoy is left.
    assert (battle.win, battle.defeat) == pytest.approx((1 / 4, 3 / 4))
    assert battle.ipc == pytest.approx((3 / 4 * 4, 1 / 2 * 8 + 1 / 4 * 2))
    assert (raid.win, *raid.units) == pytest.approx((1 / 3, 1 / 2, 1 / 3))
    t.give(orders.Unrestricted())
    assert sea_odds.raid(t.war, t[ZONE], GERMANY).win == pytest.approx(2 / 3)


@pytest.mark.rule("GW-46")
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"battleship": 1, "cruiser": 1, "infantry": 1}, {"battleship": 1, "submarine": 1}),
        ({"submarine": 3}, {"damaged_battleship": 1, "convoy": 3, "artillery": 1}),
        ({"cruiser": 1}, {"convoy": 2}),
    ],
)
def test_the_odds_of_a_battle_are_its_frequencies(ours, theirs):
    t = Table().put(ZONE, GERMANY, **ours).put(ZONE, FRANCE, **theirs).put(ZONE, BRITAIN, convoy=1)
    war, zone = t.moving(GERMANY).war, t[ZONE]
    shown = sea_odds.battle(war, zone, joining={"submarine": 1})
    t.put(ZONE, GERMANY, submarine=1)
    assert_agree(shown, fought(war, zone, lambda: sea_battle.fight(war, zone)))


@pytest.mark.rule("GW-18")
def test_the_odds_of_a_raid_are_its_frequencies():
    t = Table().put(ZONE, GERMANY, submarine=4).put(ZONE, FRANCE, cruiser=2, battleship=1, convoy=1)
    war, zone = t.moving(GERMANY).war, t[ZONE]
    shown = sea_odds.raid(war, zone, GERMANY)
    raid = partial(sea_battle.raid, war, zone, GERMANY)
    assert_agree(shown, fought(war, zone, raid, lambda ours, theirs: "convoy" not in theirs))
