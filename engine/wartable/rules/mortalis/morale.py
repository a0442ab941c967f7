"""Leadership tests, falling back and regrouping."""

from functools import cache

from wartable.core.dice import total
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.minis.tracks import longest
from wartable.rules.mortalis import casualties, courses, layout, marching, planning
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.space.table.bases import Base

DOUBLE_ONE = 2
_AT_THE_EDGE = 0.1


@cache
def _reason(why: str, needs: int) -> str:
    return f"to test Leadership for {why}, which passes on a total of {needs} or less"


def test(battle: Battle, unit: Unit, needs: int, why: str, clause: str) -> Steps[bool]:
    if battle.is_fearless(unit):
        yield battle.event(Kind.REMARK, "fearless", "MO-33", unit, why=why)
        return True
    needs = max(needs, DOUBLE_ONE)
    passed = (yield from total(unit.seat, 2, clause, _reason(why, needs), unit.name)) <= needs
    cause = "passed" if passed else "failed"
    yield battle.event(Kind.REMARK, cause, clause, unit, why=why, needs=needs)
    return passed


def test_pinning(battle: Battle, unit: Unit) -> Steps[None]:
    if unit.grounded or unit.falling_back or unit.foes:
        return
    if not (yield from test(battle, unit, battle.leadership(unit), "pinning", "MO-28")):
        unit.grounded = battle.until_next_turn(unit)
        yield battle.event(Kind.STATUS, "pinned", "MO-28", unit, tracks=battle.stands(unit.models))


def test_losses(battle: Battle) -> Steps[None]:
    """At the end of a Movement or Shooting phase."""
    for unit in battle.units:
        if unit.where is not TABLE or 4 * len(unit.models) > 3 * unit.strength:
            continue
        if unit.foes or unit.falling_back:
            continue
        if not (yield from test(battle, unit, battle.leadership(unit), "losses", "MO-33")):
            yield from fall_back(battle, unit, "MO-33")


def _is_at_edge(edge: layout.Edge, base: Base) -> bool:
    return edge.distance(base.at) <= base.inner_radius + _AT_THE_EDGE


def fall_back(battle: Battle, unit: Unit, clause: str) -> Steps[None]:
    """By the shortest way to its own edge. It is trapped if no model gets half as far as rolled."""
    unit.falling_back, unit.grounded = True, 0
    reach = yield from total(
        unit.seat, battle.gait(unit).fall_back_dice, clause, "for how far to fall back", unit.name
    )
    edge, course = layout.OUTER_EDGES[battle.arm(unit.seat)], courses.on_table(battle, unit, reach)
    aims = {}
    for model in sorted(course.starts, key=lambda each: edge.distance(course.starts[each].at)):
        base = course.starts[model]
        room = layout.NEAR / 2 - base.width - 2
        along = edge.measure(base.at)[0]
        if not layout.holds(layout.SQUARES[battle.arm(unit.seat)], base.at):
            along = min(max(along, -room), room)
        aims[model] = edge.point(along, base.inner_radius + 0.03)
    tracks = planning.gathered(battle, course, aims)
    for track in tracks:
        battle.models[track.model].moved = True
    yield from marching.march(battle, unit, tracks, "fell_back", clause, reach=reach)
    if unit.where is not TABLE:
        return
    if any(_is_at_edge(edge, base) for base in battle.unit_bases(unit.id)):
        yield from casualties.destroy(battle, unit, "ran_off", "MO-18")
    elif longest(tracks) < reach / 2:
        yield from casualties.destroy(battle, unit, "trapped", "MO-33")


def is_home(battle: Battle, unit: Unit) -> bool:
    box = layout.SQUARES[battle.arm(unit.seat)]
    return all(layout.holds_base(box, base) for base in battle.unit_bases(unit.id))


def regroup_needs(battle: Battle, unit: Unit) -> int:
    is_remnant = 4 * len(unit.models) < len(unit.own) + len(battle.guests(unit))
    return DOUBLE_ONE if is_remnant else battle.leadership(unit)


def try_to_regroup(battle: Battle, unit: Unit) -> Steps[bool]:
    if unit.banished and not is_home(battle, unit):
        yield battle.event(Kind.REMARK, "not_home", "MO-15", unit)
        return False
    if not (yield from test(battle, unit, regroup_needs(battle, unit), "regrouping", "MO-33")):
        return False
    unit.falling_back = unit.banished = False
    yield battle.event(Kind.STATUS, "regrouped", "MO-33", unit, tracks=battle.stands(unit.models))
    return True


def rally(battle: Battle, seat: int) -> Steps[None]:
    """As a player's Movement phase begins."""
    for unit in battle.units_of(seat, TABLE):
        if unit.falling_back:
            unit.regrouped = yield from try_to_regroup(battle, unit)
            if not unit.regrouped:
                yield from fall_back(battle, unit, "MO-15" if unit.banished else "MO-33")
