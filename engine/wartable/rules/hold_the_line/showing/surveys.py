"""What one team can see, and how far its weapons reach."""

from typing import Literal

import shapely

from wartable.core.shapes import Shape
from wartable.rules.hold_the_line import command
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.sectors import WIDTH
from wartable.rules.minis.drawing import reach_ring, region
from wartable.space.table.viewshed import viewshed


def survey(battle: Battle, model: int, what: Literal["sight", "ranges"]) -> tuple[Shape, ...]:
    if model not in battle.bases and battle.teams[model].aboard not in battle.bases:
        return ()
    base, profile, table = battle.whereabouts(model), battle.profile(model), battle.country.table
    if what == "sight":
        seen = viewshed(battle.country.sight, base.at, WIDTH)
        return (region(seen & shapely.box(0, 0, table.width, table.depth), "legal"),)
    platoon, rules = battle.platoon_of(model), battle.tables.shooting
    reaches = {
        "Command": command.distance(battle, platoon, battle.standing(platoon)),
        "Long range beyond": rules.long_range,
    }
    shapes = [reach_ring(base, name, far) for name, far in reaches.items()]
    for weapon in profile.weapon, profile.bombardment:
        if weapon and weapon.range != rules.long_range:
            shapes.append(reach_ring(base, weapon.name, weapon.range, "accent"))
    return tuple(shapes)
