"""The odds that are shown, against arithmetic and against what resolution gives."""

import math
from statistics import fmean, pstdev

import pytest

from tests.rules.rising_tide.table import ASSAULT, Table, column, row
from wartable.core.dice import Roll, SeededDice
from wartable.core.orders import Prompt
from wartable.rules.rising_tide import losses, melee, odds, shooting, shots
from wartable.rules.rising_tide.orders import Move
from wartable.rules.rising_tide.position import CRAFT

TRIALS = 400


def resolved(battle, steps, seed):
    dice, reply, number = SeededDice(seed), None, 0
    while True:
        try:
            item, reply = steps.send(reply), None
        except StopIteration:
            return
        if isinstance(item, Roll):
            reply = dice.throw(item, number := number + 1)
        elif isinstance(item, Prompt):
            reply = losses.cheapest(battle, item)


def assert_mean(samples, expected):
    assert pstdev(samples) > 0
    assert abs(fmean(samples) - expected) < 3.5 * pstdev(samples) / math.sqrt(len(samples))


def in_the_open(table):
    return table.squad(*row(50, 28, 3)), table.band(*row(65, 28, 4))


def long_shots_at_armour(table):
    return table.band(*column(46, 89, 4), arms="shotgun"), table.squad((51, 92), quality="green")


def blast_and_rifles(table):
    squad = table.squad(*row(50, 28, 2), arms="rocket assault_rifle")
    return squad, table.band(*row(65, 28, 3))


def at_a_boat(table):
    boat = table.craft("boat", (60, 12))
    table.passengers(boat, 1)
    return table.squad(*row(60, 28, 3), arms="rocket saw"), boat


def at_escorted_vips(table):
    table.put_vips(*row(50, 28, 2))
    table.squad(*row(50, 30, 2))
    return table.band(*row(62, 28, 4)), table.vips


@pytest.mark.rule("RT-31", "RT-32", "RT-11")
@pytest.mark.parametrize(
    "scene", [in_the_open, long_shots_at_armour, blast_and_rifles, at_a_boat, at_escorted_vips]
)
def test_a_shots_odds_are_the_frequencies_of_its_results(scene):
    table = Table()
    unit, target = scene(table)
    shot, _ = shots.best_shot(table.battle, unit, target, aimed=False)
    shown, harms, kills, killed = odds.shot_odds(table.battle, shot), [], [], []
    for seed in range(TRIALS):
        battle = table.battle.copy()
        after = battle.units[target.id]
        shot.unit, shot.target = battle.units[unit.id], after
        resolved(battle, shooting.fire(battle, shot), seed)
        dead = len(target.figures) - len(after.figures)
        killed.append(target.hull - after.hull if target.role is CRAFT else dead)
        kills.append(dead > 0)
        harms.append(killed[-1] > 0 or any(figure.suppressed for figure in battle.members(after)))
    assert_mean(harms, shown.harm)
    assert_mean(kills, shown.kill)
    assert_mean(killed, shown.killed)


@pytest.mark.rule("RT-31")
def test_the_odds_of_two_dice_at_a_lone_figure():
    table = Table()
    squad, band = table.squad((50, 28)), table.band((60, 28))
    shown = odds.shot_odds(table.battle, shots.shot(table.battle, squad, band, False, None))
    assert shown == pytest.approx((3 / 4, 1 / 4, 1 / 4))


@pytest.mark.rule("RT-31")
def test_the_odds_of_a_long_shot_at_light_armour():
    table = Table()
    band, squad = table.band((46, 92)), table.squad((51, 92))
    shown = odds.shot_odds(table.battle, shots.shot(table.battle, band, squad, False, None))
    assert shown == pytest.approx((1 / 6 * 1 / 2 * 2 / 3, 0, 0))


@pytest.mark.rule("RT-33")
def test_an_assaults_expected_losses_are_the_mean_of_its_results():
    table = Table()
    squad = table.squad(*column(50, 26, 2), armour="powered")
    band = table.band(*column(58, 25, 3), arms="club rifle")
    order = Move(squad.id, ASSAULT, table.tracks(squad, 6, 0))
    met, own, theirs = odds.after_move(table.battle, order), [], []
    for seed in range(TRIALS):
        battle = met.copy()
        resolved(battle, melee.fight(battle, battle.units[squad.id]), seed)
        own.append(2 - len(battle.units[squad.id].figures))
        theirs.append(3 - len(battle.units[band.id].figures))
    for samples, shown in zip((own, theirs), odds.assault_losses(table.battle, order), strict=True):
        assert_mean(samples, shown)
