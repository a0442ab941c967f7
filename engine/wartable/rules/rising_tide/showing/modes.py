"""How a draft says which unit acts, and in what way."""

from enum import StrEnum

from wartable.core.guide import Draft
from wartable.core.orders import Prompt
from wartable.rules.rising_tide import sequence, spacing, vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Command, FreeMove, Pace
from wartable.rules.rising_tide.position import Unit


class Mode(StrEnum):
    """The four paces are modes too."""

    USUAL = ""
    """Walk to a point, fire at an enemy, or assault one by dragging onto it."""
    RUN = "run"
    COVER = "cover"
    ASSAULT = "assault"
    FIRE_FIRST = "fire_first"
    TEMPLATE = "template"
    HULLS = "hulls"
    VIPS = "vips"


ALONE, BY_FIGURE = "alone", "by_figure"
"""Flags in a draft's form: leave the VIPs behind; move one figure at a time."""


def pace_of(draft: Draft) -> Pace:
    return Pace(draft.mode) if draft.mode in tuple(Pace) else Pace.WALK


def is_by_figure(draft: Draft) -> bool:
    return bool(draft.staged) or BY_FIGURE in draft.form


def able(battle: Battle, prompt: Prompt) -> list[Unit]:
    if isinstance(prompt, Command):
        return [battle.units[prompt.unit]]
    if isinstance(prompt, FreeMove):
        return sequence.free_movers(battle)
    return battle.untried(prompt.seat)


def handles(battle: Battle, prompt: Prompt) -> dict[int, Unit]:
    """The units that can act, by each piece that takes hold of them: their craft, or their VIPs."""
    units = able(battle, prompt)
    carried = {c.id: unit for unit in reversed(units) if (c := battle.carrier_of(unit))}
    for unit in reversed(units):
        if vips.charges(battle, unit) and not spacing.is_locked(battle, unit):
            carried[battle.vips.id] = unit
    return {unit.id: unit for unit in units} | carried


def chosen(battle: Battle, prompt: Prompt, draft: Draft) -> Unit | None:
    if isinstance(prompt, Command):
        return battle.units[prompt.unit]
    return None if draft.piece is None else handles(battle, prompt).get(draft.piece)
