"""The one secret: which units each player has marked down as reserves, until all are deployed."""

from copy import copy
from random import Random
from typing import TypeVar

from msgspec import structs

from wartable.core.state import Viewer
from wartable.rules.mortalis import reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import Marks, Where

BattleT = TypeVar("BattleT", bound=Battle)


def view(battle: BattleT, viewer: Viewer) -> BattleT:
    position = battle.position
    if position.turn or position.result:
        return battle
    hidden = [army.seat for army in battle.armies if army.marks is not None]
    if not (hidden := [seat for seat in hidden if seat not in viewer]):
        return battle
    # All else is the same, so the view shares the state's caches.
    blanked = copy(battle)
    blanked.armies = [
        structs.replace(army, marks=(), marks_hidden=True) if army.seat in hidden else army
        for army in battle.armies
    ]
    blanked.position = structs.replace(position, armies=blanked.armies)
    return blanked


def guess(battle: BattleT, rng: Random) -> BattleT:
    guessed = battle.copy()
    for army in guessed.armies:
        if army.marks_hidden:
            army.marks, army.marks_hidden = any_marks(guessed, army.seat, rng), False
    return guessed


def any_marks(battle: Battle, seat: int, rng: Random) -> Marks:
    """Legal marks, by lot, among the units that are not on the table."""
    units = battle.units_of(seat, Where.WAITING)
    rng.shuffle(units)
    units.sort(key=battle.is_flyer, reverse=True)
    chosen = units[: rng.randint(*reserves.limits(battle, seat))]
    return tuple(sorted((unit.id, rng.choice(reserves.ways_for(battle, unit))) for unit in chosen))
