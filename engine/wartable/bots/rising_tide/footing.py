"""What both sides weigh about ground and movement."""

import math

from wartable.core.tabletop import Point
from wartable.rules.rising_tide import activation, odds, planning, spacing, tasks, tide, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Action, Drive, Hold, Move, Pace
from wartable.rules.rising_tide.position import Unit
from wartable.space.table.measures import bearing, between, step

_SWERVES = (0, 30, -30, 60, -60)
_GOOD_WAY = 0.8
_LEAST_GAIN = 0.3


def is_safe(battle: Battle, unit: Unit) -> bool:
    """Whether the unit would still be dry after this turn's tide."""
    return tide.stays_dry(battle, unit, battle.position.flood + tide.rises_this_turn(battle))


def ahead_of_vips(battle: Battle) -> Point:
    start, pad = battle.centre(battle.vips), battle.island.pad_centre
    return between(start, pad, min(1, battle.tables.moves.walk / max(1, math.dist(start, pad))))


def towards(battle: Battle, unit: Unit, goal: Point, may_run: bool = False) -> Action | None:
    """The move that gets nearest to a goal, straight or swerving round what blocks it."""
    start, walk = battle.centre(unit), battle.tables.moves.walk
    far = math.dist(start, goal)
    best: tuple[float, Action | None] = _LEAST_GAIN, None
    for swerve in _SWERVES:
        aim = step(start, bearing(start, goal) + swerve, min(far, 1.5 * walk) if swerve else far)
        order = tasks.walk(battle, unit, aim)
        if isinstance(order, Action) and not activation.action_bar(battle, unit, order):
            best = max(best, (_progress(battle, order, goal), order), key=lambda each: each[0])
        if best[0] >= _GOOD_WAY * min(far, walk):
            break
    if may_run and far > 2 * walk and not activation.action_bar(battle, unit, Move(0, Pace.RUN)):
        planned = planning.plan(battle, unit, Pace.RUN, goal)
        if run := planning.legal(battle, unit, planned):
            best = max(best, (_progress(battle, run, goal) - 2, run), key=lambda each: each[0])
    return best[1]


def _progress(battle: Battle, order: Action, goal: Point) -> float:
    """Inches gained on average, by the VIPs if they go along, less a price for lost weapons."""
    assert isinstance(order, Move | Drive)
    if isinstance(order, Drive):
        return math.dist(order.track.path[0], goal) - math.dist(order.track.path[-1], goal)
    tracks = order.vips or order.tracks
    movers = len(order.vips) or len(battle.units[order.unit].figures)
    lost = len(water.wetted(battle, order.tracks))
    return (
        sum(math.dist(t.path[0], goal) - math.dist(t.path[-1], goal) for t in tracks) / movers
        - lost
    )


def is_worth_charging(battle: Battle, charge: Move) -> bool:
    own, theirs = odds.assault_losses(battle, charge)
    return theirs > 0.4 * own


def forced_action(battle: Battle, unit: Unit) -> Action | None:
    """For a unit that cannot go anywhere: it has made its move, or is in close combat."""
    if battle.has_moved:
        return tasks.stand(battle, unit)
    if spacing.is_locked(battle, unit):
        return tasks.assault(battle, unit) or Hold(unit.id)
    return None
