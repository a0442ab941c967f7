"""What one figure can see, and how far its weapon and legs reach."""

from typing import Literal

from wartable.core.shapes import Shape, Wedge
from wartable.rules.minis.drawing import reach_ring, region
from wartable.rules.rising_tide import courses, shots
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import CRAFT, TROOPS, VIPS
from wartable.space.table.measures import length
from wartable.space.table.viewshed import viewshed


def survey(battle: Battle, model: int, what: Literal["sight", "ranges"]) -> tuple[Shape, ...]:
    figure, table = battle.figures[model], battle.island.table
    if figure.dead or (figure.base is None and figure.aboard is None):
        return ()
    base, unit = battle.whereabouts(model), battle.unit_of(model)
    if what == "sight":
        reach = length(((0, 0), (table.width, table.depth)))
        return (region(viewshed(battle.shore.sight, base.at, reach), "legal"),)
    moves, weapon = battle.tables.moves, battle.weapon(figure)
    reaches: dict[str, float] = {}
    if unit.role is CRAFT:
        reaches["Moves"] = courses.speed(battle, unit)
        weapon = battle.tables.weapons.get(battle.craft(unit).gun, weapon)
    elif unit.role in (TROOPS, VIPS):
        reaches["Walks"] = moves.walk
    if unit.role is TROOPS:
        reaches["Assault can reach"] = moves.assault + battle.tables.close_combat.engaged
    edge, arc = base.inner_radius, shots.arc_of(battle, unit)
    shapes: list[Shape] = [reach_ring(base, name, far) for name, far in reaches.items()]
    if weapon.dice:
        shapes.append(reach_ring(base, weapon.name, weapon.range, "accent"))
        if arc < 360:
            shapes.append(Wedge(base.at, edge + weapon.range, base.facing, arc, ink="accent"))
    return tuple(shapes)
