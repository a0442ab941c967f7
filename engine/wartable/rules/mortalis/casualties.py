"""Taking models and units off the board."""

from collections.abc import Sequence

from wartable.core.events import Fact, Kind
from wartable.core.state import Steps
from wartable.rules.minis.tracks import standing
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import GONE, Unit

_SHARED = (
    *("where", "carrier", "strength", "acted", "overwatched", "travelled", "no_charge", "charged"),
    *("stumbled", "falling_back", "banished", "regrouped", "grounded"),
)
"""What a character keeps of the state of the unit that he outlives."""


def remove(
    battle: Battle, unit: Unit, models: Sequence[int], cause: str, clause: str, **facts: Fact
) -> Steps[None]:
    tracks = [standing(model, battle.bases[model]) for model in models if model in battle.bases]
    fallen = [guest for guest in battle.guests(unit) if guest.own[0] in models]
    for model in models:
        battle.models[model].dead = True
        unit.models.remove(model)
        battle.relocate(model, None, unit.id)
    left = sum(model in unit.own for model in unit.models)
    heir = None if left else _outlive(battle, unit)
    for lost in fallen if left else [unit, *fallen]:
        _strike_off(battle, lost)
    yield battle.event(
        Kind.REMOVED,
        cause,
        clause,
        unit,
        tracks=tracks,
        seat=None,
        lost=len(models),
        left=left,
        **facts,
    )
    for guest in fallen:
        yield battle.event(Kind.REMARK, "character_slain", "MO-35", guest)
    if heir:
        yield battle.event(Kind.STATUS, "outlived", "MO-35", heir, unit)


def destroy(battle: Battle, unit: Unit, cause: str, clause: str) -> Steps[None]:
    """All of it, with any passengers."""
    for each in unit, *battle.passengers(unit):
        yield from remove(battle, each, list(each.models), cause, clause)


def _outlive(battle: Battle, unit: Unit) -> Unit | None:
    """Its characters go on as a unit of their own."""
    if not (guests := battle.guests(unit)):
        return None
    heir = guests[0]
    for name in _SHARED:
        setattr(heir, name, getattr(unit, name))
    for guest in guests:
        battle.transfer(guest.own[0], heir)
    for foe in unit.foes:
        battle.lock(heir, battle.units[foe])
    return heir


def _strike_off(battle: Battle, unit: Unit) -> None:
    army = battle.armies[unit.seat]
    battle.unlock(unit, *unit.foes)
    unit.where, unit.falling_back = GONE, False
    army.units_lost += 1
    army.leader_slain |= unit.id == army.leader
