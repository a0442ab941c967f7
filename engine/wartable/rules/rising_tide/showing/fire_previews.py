"""What a shot would be: its lines, its template and its odds."""

from collections.abc import Callable

from wartable.core.guide import Preview, Refused
from wartable.core.orders import Order
from wartable.core.shapes import Ray, Shape
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.drawing import blocked_line, region
from wartable.rules.rising_tide import shots
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import Unit
from wartable.rules.rising_tide.shots import Shot
from wartable.rules.rising_tide.showing import cards
from wartable.space.table.measures import rounded
from wartable.space.table.templates import circle

MakeOrder = Callable[[Point | None], Order]


def at_unit(battle: Battle, unit: Unit, target: Unit, aimed: bool, order: MakeOrder) -> Preview:
    shot, point = shots.best_shot(battle, unit, target, aimed)
    if isinstance(shot, Shot):
        return _of_shot(battle, shot, order(point))
    return _blocked(battle, unit, battle.centre(target), shot)


def at_point(
    battle: Battle, unit: Unit, point: Point, aimed: bool, order: Callable[[Unit, Point], Order]
) -> Preview:
    """A template under the pointer. The unit's other weapons fire at the nearest enemy under it."""
    point, radius = rounded(point), max(firer.weapon.area for firer in shots.firers(battle, unit))
    struck = shots.under(battle, point, radius)
    enemy = next((u for f in struck if (u := battle.unit_of(f)).side != unit.side), None)
    shot = shots.shot(battle, unit, enemy, aimed, point) if enemy else None
    if enemy and isinstance(shot, Shot):
        return _of_shot(battle, shot, order(enemy, point))
    bar = shot or ("The template must be over an enemy.", "RT-32")
    assert not isinstance(bar, Shot)
    template = region(circle(point, 2 * radius), "faint")
    return Preview(outcome=Refused(*bar), shapes=(template,), explain=enemy is not None)


def _of_shot(battle: Battle, shot: Shot, order: Order) -> Preview:
    shapes: list[Shape] = [Ray(*line.path, ink="accent") for line in shot.lines]
    shapes += [
        region(circle(at, 2 * radius), "danger") for at, radius in dict.fromkeys(shot.blasts)
    ]
    struck = tuple(dict.fromkeys(die.victim for die in shot.dice if die.victim is not None))
    tip = cards.shot_tip(battle, shot)
    return Preview(outcome=order, shapes=tuple(shapes), models=struck, tip=tip)


def _blocked(battle: Battle, unit: Unit, end: Point, bar: Bar) -> Preview:
    shapes = blocked_line(battle.shore.sight, battle.centre(unit), end, bar[0])
    return Preview(outcome=Refused(*bar), shapes=shapes, explain=True)
