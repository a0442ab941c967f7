"""Who sees whom, and what cover a model has. Lines run between the centres of bases."""

import math
from collections.abc import Iterator, Sequence
from itertools import repeat

from msgspec import Struct

from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.mortalis import layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.going import ANYWHERE
from wartable.rules.mortalis.kit import NO_SAVE
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.wounds import Cover
from wartable.space.table.bases import distance, extent
from wartable.space.table.crowd import EDGE, Passage
from wartable.space.table.measures import SLACK, bearing, step

ALTITUDE = 50.0
_THIN = 0.05


class Sighting(Struct, frozen=True):
    gap: float
    model: int


def lift(battle: Battle, unit: Unit) -> float:
    return ALTITUDE if battle.is_flyer(unit) else 0.0


def sees(battle: Battle, one: Point, other: Point, height: float = 0.0) -> bool:
    """`height` is that of either end, if it flies."""
    if not layout.joined(one, other):
        return False
    return bool(height) or battle.field.sight.sees(one, other)


def each_sighting(
    battle: Battle, unit: Unit, target: Unit, reach: float
) -> Iterator[tuple[int, Sighting]]:
    """Each model that sees any of another unit within reach, with the nearest that it sees."""
    theirs, height = battle.standing(target), lift(battle, unit) + lift(battle, target)
    reach += SLACK
    points = [base.at for base in theirs.values()]
    widest = max([base.outer_radius for base in theirs.values()])
    for model, base in battle.standing(unit).items():
        at, most = base.at, reach + base.outer_radius + widest
        pairs = zip(map(math.dist, repeat(at), points), theirs)  # noqa: B905
        for apart, other in sorted(pairs):
            if apart > most:
                break
            mark = theirs[other]
            if sees(battle, at, mark.at, height) and (gap := distance(base, mark)) <= reach:
                yield model, Sighting(gap, other)
                break


@until_moved
def sightings(
    battle: Battle, unit: Unit, other: int, reach: float = math.inf
) -> dict[int, Sighting]:
    return dict(each_sighting(battle, unit, battle.units[other], reach))


def blind_bar(battle: Battle, unit: Unit, target: Unit, clause: str) -> Bar:
    """For a unit that sees nothing of another."""
    one, other = nearest_pair(battle, unit, target)
    if not layout.joined(one, other):
        return f"A gap lies between {unit.name} and {target.name}, and nothing crosses it.", "MO-19"
    blocker = battle.field.sight.blocker(one, other) or "The ground"
    return f"{blocker} blocks the line of sight to {target.name}.", clause


def nearest_pair(battle: Battle, unit: Unit, target: Unit) -> tuple[Point, Point]:
    ours, theirs = battle.unit_bases(unit.id), battle.unit_bases(target.id)
    return min(((a.at, b.at) for a in ours for b in theirs), key=lambda pair: math.dist(*pair))


def is_hidden(battle: Battle, model: int, eye: Point, friends: Sequence[int]) -> bool:
    """A quarter of it is taken to be hidden if a line to either quarter point is blocked, or if
    another unit's base is in the way. `friends` are the firers."""
    base = battle.bases[model]
    across = bearing(eye, base.at) + 90
    for side in -0.5, 0.5:
        if not sees(battle, eye, step(base.at, across, side * extent(base, across))):
            return True
    aside = {*friends, *battle.unit_of(model).models, *battle.sides.flyers}
    walls = battle.field.wall_kinds | ANYWHERE | {EDGE}
    return not battle.crowd.clear(eye, base.at, _THIN, Passage(into=walls, lifted=frozenset(aside)))


def cover_from(
    battle: Battle, eyes: Sequence[Point], friends: Sequence[int], prone: bool, aloft: bool = False
) -> Cover:
    """Each model's cover save against fire from the nearest of some points."""
    rules, known = battle.tables.shooting, dict[int, int]()

    def cover(model: int) -> int:
        if model not in known:
            at = battle.bases[model].at
            save = battle.field.kind_at(at).cover
            if battle.unit_of(model).foes:
                save = min(save, battle.tables.mission.melee_cover)
            if save > rules.hidden_cover and not aloft:
                eye = min(eyes, key=lambda each: math.dist(each, at))
                save = rules.hidden_cover if is_hidden(battle, model, eye, friends) else save
            known[model] = NO_SAVE if battle.is_flyer(battle.unit_of(model)) else save
        return max(2, known[model] - prone)

    return cover
