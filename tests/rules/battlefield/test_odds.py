"""The odds that a player is shown, against how often things really happen."""

import math
from collections import Counter

import pytest

from tests.rules.battlefield.table import (
    ASSAULT,
    WEST,
    Table,
    at,
    fire,
    hexes,
    move,
)
from wartable.core.dice import SeededDice
from wartable.core.guide import Draft
from wartable.core.panels import Gauge
from wartable.core.referee import Referee
from wartable.rules.battlefield.defensive_fire import fire_chance
from wartable.rules.battlefield.orders import (
    DefensiveFire,
)
from wartable.rules.battlefield.showing.action_guides import HEADSHOT

TRIALS = 1500


def gauges(widget):
    if isinstance(widget, Gauge):
        return {widget.label: widget.share}
    return {k: v for item in getattr(widget, "items", ()) for k, v in gauges(item).items()}


def frequencies(table, orders, outcome):
    """How often each `outcome(units)` follows the orders, with seeded dice."""
    seen = Counter()
    for seed in range(TRIALS):
        referee = Referee(table.battle.copy(), ["human"] * 2, SeededDice(seed))
        referee.begin()
        for order in orders:
            referee.give(referee.prompts[0].seat, order)
        seen[outcome(referee.state.units)] += 1 / TRIALS
    return seen


def assert_close(shown, seen):
    """Within four standard errors."""
    assert abs(shown - seen) <= 4 * math.sqrt(shown * (1 - shown) / TRIALS) + 1e-9


@pytest.mark.parametrize(
    ("attacker", "target", "terrain", "state", "fates"),
    [
        ("riflemen", "riflemen", "clear", {}, ("No effect", "Disrupted", "Destroyed", "Destroyed")),
        ("sniper", "riflemen", "forest", {"hits": 1}, ("", "No effect", "Destroyed", "Destroyed")),
        ("at_gun", "light_tank", "town", {}, ("No effect", "Disrupted", "Damaged", "Destroyed")),
        (
            "at_gun",
            "medium_tank",
            "hill",
            {"damaged": True, "facing": WEST},
            ("No effect", "Disrupted", "Destroyed", "Destroyed"),
        ),
        (
            "machine_gun",
            "fighter",
            "town",
            {"took_off": 1},
            ("No effect", "Disrupted", "Destroyed", "Destroyed"),
        ),
    ],
)
def test_an_attack(attacker, target, terrain, state, fates):
    table = Table(ASSAULT, terrain={terrain: "G5"})
    unit, enemy = table.model(attacker, "E5"), table.model(target, "G5", seat=1, **state)
    preview = table.battle.preview(table.prompt, Draft(piece=unit.id, target=enemy.id))
    shown = gauges(preview.tip)
    seen = frequencies(table, [preview.outcome], lambda units: fates[units[enemy.id].hits])
    assert shown.keys() == seen.keys()
    for fate, chance in shown.items():
        assert_close(chance, seen[fate])


def test_a_headshot():
    table = Table(ASSAULT, terrain={"town": "G5"})
    sniper = table.soldier("sniper", "E5", disrupted=True)
    tank = table.manned("light_tank", "G5", seat=1)
    draft = Draft(piece=sniper.id, target=tank.id, mode=HEADSHOT)
    preview = table.battle.preview(table.prompt, draft)
    (shown,) = gauges(preview.tip).values()
    assert shown == pytest.approx((20 + 15 + 6 + 1) / 64)
    assert_close(shown, frequencies(table, [preview.outcome], lambda u: len(u[tank.id].crew))[0])


@pytest.mark.parametrize("hex", ["D5", "D4"])
def test_defensive_fire(hex):
    table = Table(terrain={"town": "D4"})
    mover, firer = table.soldier("riflemen", "D5"), table.soldier("riflemen", "E5", seat=1)
    shown = fire_chance(table.battle, DefensiveFire(1, firer.id, mover.id, hexes("D5 D4")), at(hex))
    seen = frequencies(table, [move(mover, "D4"), fire(hex)], lambda u: u[mover.id].disrupted)
    assert_close(shown, seen[True])


def test_a_route_with_rolls():
    table = Table(terrain={"forest": "G5"}, streams=["F5 G5"])
    tank = table.manned("light_tank", "E5")
    preview = table.battle.preview(table.prompt, Draft(piece=tank.id, place=at("G5")))
    (shown,) = gauges(preview.tip).values()
    assert shown == pytest.approx(1 / 2 * 1 / 2)
    assert_close(shown, frequencies(table, [preview.outcome], lambda u: u[tank.id].hex)[at("G5")])


def test_the_route_offered_goes_round_a_roll_when_it_can():
    table = Table(hedges=["E5 F5"])
    tank = table.manned("light_tank", "E5")
    table.give(table.battle.preview(table.prompt, Draft(piece=tank.id, place=at("F5"))).outcome)
    assert tank.hex == at("F5")
