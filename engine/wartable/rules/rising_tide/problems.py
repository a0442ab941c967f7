"""What no position may hold."""

from collections.abc import Iterator

from wartable.rules.minis.measured import overlapping
from wartable.rules.rising_tide import embarking, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import AIRCRAFT, CRAFT, FIGHTERS, GUN, VIPS, Stage


def problems(battle: Battle) -> Iterator[str]:
    position = battle.position
    playing = position.stage not in (Stage.ORGANISING, Stage.DEPLOYING)
    for figure in battle.figures:
        unit = battle.units[figure.unit]
        if figure.dead == (figure.id in unit.figures):
            yield f"{unit.name} and its figure {figure.id} disagree on whether it lives"
        if not figure.dead and playing and (figure.base is None) == (figure.aboard is None):
            yield f"a figure of {unit.name} is in no place, or in two"
        if figure.aboard is not None:
            carrier = battle.units[figure.aboard]
            if not carrier.figures or carrier.role is not (
                AIRCRAFT if unit.role is VIPS else CRAFT
            ):
                yield f"{unit.name} cannot be aboard {carrier.name}"
    drowned = battle.shore.drowned_walls
    yield from overlapping(battle, battle.unit_name, drowned)
    for figure_id in battle.bases:
        unit, wet = battle.unit_of(figure_id), battle.is_in_water(figure_id)
        if wet and (unit.role is GUN or water.would_lose_weapon(battle, figure_id)):
            yield f"{unit.name} has a large weapon in the water"
        if embarking.is_boat(battle, unit) and not wet:
            yield f"{unit.name} is on dry land"
    for unit in battle.units:
        most = battle.quality(unit).suppression if unit.role in FIGHTERS else 0
        if battle.suppressed(unit) > most:
            yield f"{unit.name} has too many suppressed figures"
    if sorted(position.queue) != [unit.id for unit in battle.units if unit.task]:
        yield "the queue is not that of the units with tasks"
