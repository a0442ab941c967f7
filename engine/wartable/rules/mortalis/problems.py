"""What no position may hold."""

from collections.abc import Iterator

from wartable.rules.minis.measured import overlapping
from wartable.rules.mortalis import going, layout, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ABOARD, GONE, JOINED, TABLE


def problems(battle: Battle) -> Iterator[str]:
    for model in battle.models:
        unit = battle.units[model.unit]
        if model.dead == (model.id in unit.models):
            yield f"{unit.name} and its model {model.id} disagree on whether it is alive"
        if not model.dead and (model.id in battle.bases) != (unit.where is TABLE):
            yield f"a model of {unit.name} is not where its unit is"
        if not model.dead and wounds.wounds_left(battle, model.id) <= 0:
            yield f"a model of {unit.name} lives without wounds"
    yield from overlapping(battle, lambda model: battle.unit_of(model).name, going.ANYWHERE)
    for unit in battle.units:
        if bool(unit.models) == (unit.where in (GONE, JOINED)):
            yield f"{unit.name} is neither in the game nor out of it"
        if unit.where is ABOARD and (unit.carrier is None or not battle.transport_of(unit).models):
            yield f"{unit.name} rides in nothing"
        for foe in (battle.units[number] for number in unit.foes):
            if unit.id not in foe.foes or foe.seat == unit.seat or foe.where is not TABLE:
                yield f"{unit.name} is locked with {foe.name}, which it cannot be"
        is_leaving = unit.falling_back or battle.is_armoured(unit)
        must_leave = battle.is_shut_out(unit.seat) and not battle.position.result
        if (
            must_leave
            and unit.where is TABLE
            and battle.is_in(unit, layout.CENTRE)
            and not is_leaving
        ):
            yield f"{unit.name} stays in the Killing Ground without countdown points"
    for army in battle.armies:
        if not 0 <= army.points <= battle.tables.mission.countdown:
            yield f"{battle.name(army.seat)} has {army.points} countdown points"
