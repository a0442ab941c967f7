"""Battles fought many times by the real rules, to hold the odds against."""

from itertools import count
from statistics import fmean, pstdev

import pytest

from wartable.core.dice import Roll, SeededDice
from wartable.rules.europe_1914 import losses, orders

BATTLES = 500


def fought(war, space, fight, is_won=lambda ours, theirs: ours and not theirs):
    """For each battle: whether it is won and lost, then each side's losses in units and IPC."""
    dice, throws, start = SeededDice(7), count(), war.position.forces[space]

    def armies():
        return dict(war.army(space, war.power)), war.foe_army(space, war.power)

    at_first = armies()
    for _ in range(BATTLES):
        war.position.forces[space] = {power: dict(army) for power, army in start.items()}
        steps, reply = fight(), None
        while item := _next(steps, reply):
            reply = dice.throw(item, next(throws)) if isinstance(item, Roll) else _answer(war, item)
        ours, theirs = armies()
        sides = list(zip(at_first, (ours, theirs), strict=True))
        yield (
            bool(is_won(ours, theirs)),
            bool(theirs and not ours),
            *(sum(before.values()) - sum(after.values()) for before, after in sides),
            *(war.worth(before) - war.worth(after) for before, after in sides),
        )


def _next(steps, reply):
    try:
        return steps.send(reply)
    except StopIteration:
        return None


def _answer(war, item):
    """The cheapest are lost, and nobody submerges or breaks off."""
    match item:
        case orders.Losses():
            return losses.cheapest(war, item)
        case orders.Diving():
            return orders.Submerge(0)
        case orders.PressingOn():
            return orders.Attack(item.space)
    return None


def assert_agree(shown, battles):
    figures = (shown.win, shown.defeat, *shown.units, *shown.ipc)
    for figure, seen in zip(figures, zip(*battles, strict=True), strict=True):
        assert figure == pytest.approx(fmean(seen), abs=3.5 * pstdev(seen) / BATTLES**0.5 + 0.01)
