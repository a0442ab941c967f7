"""How rafts, boats and vehicles move: the check of a track, and the finding of one."""

import math
from collections.abc import Sequence

from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.tracks import moves_of, track_along
from wartable.rules.minis.words import fault_sentence, inches
from wartable.rules.rising_tide import embarking, reactions, spacing
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import Unit
from wartable.space.table.bases import gap_to_shape
from wartable.space.table.checking import Fault, Why, check_moves
from wartable.space.table.going import Going
from wartable.space.table.measures import Path, bearing, first_part, length, rounded, step
from wartable.space.table.paths import find_path
from wartable.space.table.terrain import WATER, nearest_shore

_BEACHED = 0.25
"""How far a bow runs up on the shore."""
_BACKING = 0.4
_SWERVES = (0, 20, -20, 40, -40, 65, -65, 90, -90)
_GOOD_WAY = 0.9
"""A course that gains this share of a boat's speed is taken without trying others."""


def speed(battle: Battle, craft: Unit) -> float:
    if embarking.is_boat(battle, craft):
        return battle.tables.boats.speed / battle.options.tide
    move = battle.craft(craft).move
    return min(move, battle.tables.moves.failed) if battle.has_failed else move


def going(battle: Battle, craft: Unit) -> Going:
    if embarking.is_boat(battle, craft):
        return battle.shore.going(speed(battle, craft), 1, math.inf)
    afloat = 1 if battle.craft(craft).crosses_water else math.inf
    return battle.shore.going(speed(battle, craft), afloat)


@until_moved
def _fault(battle: Battle, craft: Unit, track: Track, allowance: float) -> Fault | None:
    """The planner and the referee ask about the same track, so the answer is kept."""
    passage = spacing.passage(battle, craft, allowance)
    return check_moves(battle.crowd, moves_of([track]), going(battle, craft), passage)


def course_bar(battle: Battle, craft: Unit, track: Track) -> Bar | None:
    clause = "RT-08" if embarking.is_boat(battle, craft) else "RT-25"
    if craft.tried:
        return f"{craft.name} has already moved this turn.", clause
    if track.model != craft.figures[0]:
        return f"The track must be that of {craft.name}.", clause
    allowance = speed(battle, craft)
    if not (fault := _fault(battle, craft, track, allowance)):
        return None
    if fault.why is Why.TOO_FAR:
        return f"{craft.name} moves {inches(allowance)} at most.", clause
    if fault.why is Why.BARRED_GROUND:
        barred = "land" if embarking.is_boat(battle, craft) else "water"
        return f"{craft.name} cannot cross {barred}.", clause
    return fault_sentence(fault, craft.name, battle.unit_name), "RT-29"


def plan(battle: Battle, craft: Unit, target: Point, via: Sequence[Point] = ()) -> Track:
    """As far towards a point as it can get. A boat stops when its bow is on the shore."""
    crowd, base, pace = battle.crowd, battle.base_of(craft), going(battle, craft)
    passage = spacing.passage(battle, craft, pace.allowance).lifting(craft.figures)
    horizon = pace.allowance + base.outer_radius
    way = find_path(crowd, base, [*via, target], passage, horizon=horizon, effort=60).path
    far = min(length(way), pace.allowance)
    if embarking.is_boat(battle, craft) and len(way) > 1:
        far = min(far, _sea_room(battle, way, (base.length or 0) / 2, far))
    while far > 0.05:
        *kept, end = first_part(way, far)
        path, _ = pace.as_far_as_allowed((*kept, rounded(end)))
        track = track_along(craft.figures[0], path, base.facing)
        has_room = crowd.fits(base.moved(path[-1], track.facing), passage)
        if has_room and not _fault(battle, craft, track, pace.allowance):
            return track
        far -= _BACKING
    return Track(craft.figures[0], (base.at,), base.facing)


def _sea_room(battle: Battle, way: Path, bow: float, far: float) -> float:
    ahead = (*way, step(way[-1], bearing(*way[-2:]), bow))
    sailed = 0.0
    for stretch in battle.shore.terrain.stretches(first_part(ahead, far + bow)):
        if stretch.kind != WATER:
            return sailed - bow + _BEACHED
        sailed += stretch.length
    return math.inf


def usual_course(battle: Battle, boat: Unit) -> Track:
    """For the nearest shore of the land that holds the pad, round whatever is in the way."""
    base, mainland = battle.base_of(boat), battle.shore.mainland
    best, gap = Track(boat.figures[0], (base.at,), base.facing), gap_to_shape(base, mainland)
    landfall, pace = nearest_shore(mainland, base.at), speed(battle, boat)
    if landfall is None or gap <= 0:
        return best
    good_enough = max(0.0, gap - _GOOD_WAY * pace)
    for swerve in _SWERVES:
        aim = step(base.at, bearing(base.at, landfall) + swerve, 2 * pace)
        track = plan(battle, boat, aim)
        end = base.moved(track.path[-1], track.facing)
        left = gap_to_shape(end, mainland)
        if left > 0 and gap_to_shape(end, battle.shore.land) <= 0:
            left += pace / 2  # Aground on an islet, it would have to go round all the same.
        if left < gap:
            best, gap = track, left
        if gap <= good_enough:
            break
    return best


def travel(battle: Battle, craft: Unit, track: Track) -> Steps[None]:
    aboard = [battle.units[n] for n in dict.fromkeys(f.unit for f in battle.passengers(craft))]
    movers = [*aboard, craft]
    before = [] if craft.fresh else reactions.marks(battle, movers)
    battle.put(track.model, battle.base_of(craft).moved(track.path[-1], track.facing % 360))
    craft.tried, craft.fresh = True, False
    if len(track.path) > 1:
        boat = embarking.is_boat(battle, craft)
        gap = gap_to_shape(battle.base_of(craft), battle.shore.land) if boat else 0
        cause, clause = ("sailed", "RT-08") if boat else ("drove", "RT-25")
        yield battle.event(Kind.MOVED, cause, clause, craft, tracks=[track], gap=round(100 * gap))
    yield from reactions.offer(battle, movers, before)
