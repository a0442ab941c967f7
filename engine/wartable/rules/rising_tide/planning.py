"""Finds the paths of a unit's move, for the window, queued orders and the bots."""

import math
from collections.abc import Mapping, Sequence

from msgspec import structs

from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.tracks import middle, track_along, tracks_of
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import embarking, movement, spacing, vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.naming import with_verb
from wartable.rules.rising_tide.orders import Move, Pace
from wartable.rules.rising_tide.position import TROOPS, Unit
from wartable.space.table.bases import Base, distance
from wartable.space.table.checking import Fault
from wartable.space.table.dragging import plan_move
from wartable.space.table.gathering import gather, into_contact
from wartable.space.table.measures import between, in_range, rounded
from wartable.space.table.settling import Walk

_SLOWINGS = (1.0, 0.85, 0.65, 0.4)
"""Shares of its move that an escort tries, to keep every VIP with it."""


def plan(
    battle: Battle,
    unit: Unit,
    pace: Pace,
    target: Point,
    via: Sequence[Point] = (),
    turn: float = 0.0,
    escorting: bool = False,
) -> Move | Bar:
    """A move that brings the unit's centre towards a point. `move_bar` has the last word on it."""
    if bar := movement.fixed_bar(unit):
        return bar
    charges = vips.charges(battle, unit) if escorting else {}
    if not charges:
        alone = _plan_own(battle, unit, pace, target, via, turn, movement.allowance(battle, pace))
        return with_vips(battle, unit, alone) if escorting and isinstance(alone, Move) else alone
    full = vips.going(battle, movement.allowance(battle, pace)).allowance
    best: Move | None = None
    for share in _SLOWINGS:
        own = _plan_own(battle, unit, pace, target, via, turn, full * share, list(charges))
        if not isinstance(own, Move):
            break
        order = with_vips(battle, unit, own)
        if charges.keys() <= {track.model for track in order.vips}:
            return order
        if (best is None or len(order.vips) > len(best.vips)) and legal(battle, unit, order):
            best = order
    return best or plan(battle, unit, pace, target, via, turn)


def _plan_own(
    battle: Battle,
    unit: Unit,
    pace: Pace,
    target: Point,
    via: Sequence[Point],
    turn: float,
    allowance: float,
    lifted: Sequence[int] = (),
) -> Move | Bar:
    going = movement.going(battle, unit, pace)
    if allowance != going.allowance:
        going = structs.replace(going, allowance=allowance)
    passage, fault = movement.passage(battle, unit, pace).lifting(lifted), None
    if battle.carrier_of(unit) is None:
        coherency = battle.tables.moves.coherency
        found = plan_move(
            battle.crowd, unit.figures, target, going, coherency, passage, turn=turn, waypoints=via
        )
        if not isinstance(found, Fault):
            tracks = (track_along(m.figure, m.path) for m in found.moves if len(m.path) > 1)
            return Move(unit.id, pace, tuple(tracks))
        fault = found
    starts = embarking.starts(battle, unit)
    order = sorted(starts, key=lambda figure: math.dist(starts[figure].at, target))
    walks = gather(battle.crowd, starts, dict.fromkeys(order, rounded(target)), going, passage)
    if not walks:
        no_room = f"{unit.name} has no room to get off there.", "RT-29"
        return movement.explained(battle, unit, fault, pace) if fault else no_room
    return Move(unit.id, pace, tracks_of(walks))


def with_vips(battle: Battle, unit: Unit, order: Move) -> Move:
    """The move, with every VIP who can keep up going along."""
    before, ends = battle.on_table(unit), movement.ends_of(battle, unit, order)
    followers = vips.in_care_of(battle, before, ends) if vips.can_escort(unit) and ends else {}
    if not followers or not order.tracks:
        return order
    allowance = movement.allowance(battle, order.pace)
    (x, y), end = battle.centre(unit), middle(base.at for base in ends.values())
    aims = {
        figure: rounded((base.at[0] + end[0] - x, base.at[1] + end[1] - y))
        if vips.is_escorted(battle, base, before)
        else rounded(between(end, battle.island.pad_centre, 0.1))
        for figure, base in sorted(followers.items(), key=lambda each: math.dist(each[1].at, end))
    }
    return structs.replace(
        order, vips=tracks_of(following(battle, unit, ends, followers, aims, allowance))
    )


def following(
    battle: Battle,
    unit: Unit,
    ends: Mapping[int, Base],
    followers: Mapping[int, Base],
    aims: Mapping[int, Point],
    allowance: float,
) -> dict[int, Walk]:
    """For VIPs who must end near a unit that will stand on `ends`."""
    return gather(
        battle.crowd,
        followers,
        aims,
        vips.going(battle, allowance),
        spacing.passage(battle, battle.vips, allowance).lifting(unit.figures),
        taken=ends,
        accept=lambda base: vips.is_escorted(battle, base, ends),
    )


def plan_vips(battle: Battle, unit: Unit, target: Point) -> Move:
    """The VIPs move about an escort that stands still."""
    ends = battle.on_table(unit)
    followers = vips.in_care_of(battle, ends)
    order = sorted(followers, key=lambda figure: math.dist(followers[figure].at, target))
    aims, allowance = dict.fromkeys(order, rounded(target)), movement.allowance(battle, Pace.WALK)
    return Move(unit.id, vips=tracks_of(following(battle, unit, ends, followers, aims, allowance)))


def plan_assault(battle: Battle, unit: Unit, target: Unit) -> Move | Bar:
    """Each figure makes for the nearest of the target."""
    enemies = list(battle.on_table(target).values())
    if not enemies:
        return "Those aboard a craft cannot be assaulted.", "RT-33"
    if unit.role is not TROOPS:
        return Move(unit.id, Pace.ASSAULT)
    starts = embarking.starts(battle, unit)
    nearest = {
        f: min(enemies, key=lambda enemy: distance(base, enemy)) for f, base in starts.items()
    }
    gaps = {figure: distance(base, nearest[figure]) for figure, base in starts.items()}
    going = movement.going(battle, unit, Pace.ASSAULT)
    gap, reach = min(gaps.values()), going.allowance + battle.tables.close_combat.engaged
    if not in_range(gap, reach):
        reason = f"{with_verb(target)} {inches(gap)} away, and an assault reaches {inches(reach)}."
        return reason, "RT-33"
    aims = {figure: nearest[figure].at for figure in sorted(gaps, key=gaps.__getitem__)}
    walks = gather(battle.crowd, starts, aims, going, movement.passage(battle, unit, Pace.ASSAULT))
    return Move(unit.id, Pace.ASSAULT, tracks_of(walks))


def plan_contact(battle: Battle, unit: Unit, pace: Pace) -> Move | None:
    """One figure touches the aircraft, and the others close up. None if none can reach it."""
    crowd, starts = battle.crowd, embarking.starts(battle, unit)
    going = movement.going(battle, unit, pace)
    passage, aircraft = movement.passage(battle, unit, pace), battle.base_of(battle.aircraft)
    order = sorted(starts, key=lambda figure: distance(starts[figure], aircraft))
    for first in order:
        if not in_range(distance(starts[first], aircraft), going.allowance):
            break
        lifted = passage.lifting([first])
        if walk := into_contact(crowd, starts[first], battle.aircraft.figures[0], going, lifted):
            end = starts[first].moved(walk.path[-1])
            aims = {figure: end.at for figure in order if figure != first}
            walks = gather(crowd, starts, aims, going, lifted, taken={first: end})
            return Move(unit.id, pace, tracks_of({first: walk} | walks))
    return None


def plan_boarding(battle: Battle, unit: Unit, craft: Unit) -> Move | Bar:
    """Those who can, climb aboard; the others come as near as they can."""
    if bar := movement.fixed_bar(unit) or embarking.room_bar(battle, unit, craft):
        return bar
    crowd, starts = battle.crowd, battle.on_table(unit)
    passage, half = movement.passage(battle, unit, Pace.WALK), movement.climbing(battle, unit)
    way, hull = movement.climbers_way(passage), craft.figures[0]
    way = structs.replace(way, lifted=way.lifted - {hull})
    reached = {
        figure: into_contact(crowd, base, hull, half, way) for figure, base in starts.items()
    }
    climbs = {figure: walk for figure, walk in reached.items() if walk}
    if not climbs:
        return f"Nobody can touch {craft.name} with half his move to spare.", "RT-23"
    aims = {figure: battle.base_of(craft).at for figure in starts if figure not in climbs}
    going = movement.going(battle, unit, Pace.WALK)
    walks = gather(crowd, starts, aims, going, passage.lifting(list(climbs)))
    return Move(unit.id, tracks=tracks_of(walks), onto=craft.id, climbers=tracks_of(climbs))


def legal(battle: Battle, unit: Unit, planned: Move | Bar | None) -> Move | None:
    """A plan's move, if it has one and the rules allow it."""
    if isinstance(planned, Move) and not movement.move_bar(battle, unit, planned):
        return planned
    return None
