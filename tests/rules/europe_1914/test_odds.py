"""The odds shown before a battle, against arithmetic and against battles really fought."""

from itertools import count
from statistics import fmean, pstdev

import pytest

from tests.rules.europe_1914.table import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    Table,
)
from wartable.core.dice import Roll, SeededDice
from wartable.rules.europe_1914 import land_battle, losses, odds, orders

BATTLES = 500


def frequencies(t, land):
    """For each battle: whether it is won and lost, then each side's losses in units and IPC."""
    war, space, dice, throws = t.war.copy(), t[land], SeededDice(7), count()
    start, owner = war.position.forces[space], war.position.owners[space]
    foe = next(iter(war.foes(space, war.power)))
    for _ in range(BATTLES):
        host = war.position.forces[space] = {power: dict(army) for power, army in start.items()}
        war.position.owners[space], war.position.turn.bombarded, war.position.turn.fought = (
            owner,
            {},
            [],
        )
        steps, reply = land_battle.fight(war, space), None
        while item := _next(steps, reply):
            reply = dice.throw(item, next(throws)) if isinstance(item, Roll) else None
            if isinstance(item, orders.Losses):
                reply = losses.cheapest(war, item)
        sides = [(start[power], host.get(power, {})) for power in (war.power, foe)]
        yield (
            war.power in host and foe not in host,
            foe in host and war.power not in host,
            *(sum(before.values()) - sum(after.values()) for before, after in sides),
            *(war.worth(before) - war.worth(after) for before, after in sides),
        )


def _next(steps, reply):
    try:
        return steps.send(reply)
    except StopIteration:
        return None


def check_against_battles(t, land):
    shown = odds.on_land(t.war, t[land])
    figures = (shown.win, shown.defeat, *shown.units, *shown.ipc)
    for figure, seen in zip(figures, zip(*frequencies(t, land), strict=True), strict=True):
        assert figure == pytest.approx(fmean(seen), abs=3.5 * pstdev(seen) / BATTLES**0.5 + 0.01)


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


@pytest.mark.rule("GW-46", "GW-18")
def test_sampled_odds_at_sea_are_near_the_arithmetic_and_change_nothing():
    t = Table().put("SZ 22", GERMANY, submarine=1).put("SZ 22", FRANCE, cruiser=1, convoy=1)
    t.moving(GERMANY)
    battle = odds.at_sea(t.war, t["SZ 22"], samples=600)
    raid = odds.at_sea(t.war, t["SZ 22"], raider=GERMANY, samples=600)
    # A round decides unless both miss, which is 1 in 3. If both sink, the convoy is left.
    assert (battle.win, battle.defeat) == pytest.approx((1 / 4, 3 / 4), abs=0.06)
    assert (raid.win, raid.units[0]) == pytest.approx((1 / 3, 1 / 2), abs=0.06)
    assert t.at("SZ 22") == {GERMANY: {"submarine": 1}, FRANCE: {"cruiser": 1, "convoy": 1}}
