"""Where the bot's units go."""

import math
from random import Random

from wartable.bots.mortalis import worth
from wartable.core.orders import Order
from wartable.core.tabletop import Point
from wartable.rules.minis.tracks import middle
from wartable.rules.mortalis import (
    countdown,
    deep_strike,
    flying,
    going,
    joining,
    layout,
    movement,
    planning,
    sequence,
    shots,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import DeepStrike, Fly, Move
from wartable.rules.mortalis.planning import Tracks
from wartable.rules.mortalis.position import ABOARD, ARRIVING, JOINED, TABLE, Unit
from wartable.space.table.measures import bearing, rounded, step

_SWINGS = 0, 30, -30, 65, -65
_GETS_OUT_WITHIN = 16
_LIKELY_CHARGE = 7
_EARLY_TURNS = 2
"""In so many player turns, whoever goes far into the Killing Ground is everybody's only target."""
_BRINK = layout.NEAR / 2


def spot_at_objective(battle: Battle, start: Point, turn: float = 0) -> Point:
    far = battle.field.plinth + battle.tables.mission.holding - 1
    return rounded(step(layout.MIDDLE, bearing(layout.MIDDLE, start) + turn, far))


def _prey(battle: Battle, unit: Unit, reach: float) -> Unit | None:
    """An enemy that it can expect to charge with profit after a move."""
    weights, best = worth.priorities(battle, unit.seat), (0.0, -1)
    for enemy in battle.enemies_near(unit, reach + _LIKELY_CHARGE):
        is_barred = battle.is_shut_out(unit.seat) and battle.is_in(enemy, layout.CENTRE)
        if not (battle.is_flyer(enemy) or is_barred) and layout.joined(
            battle.centre(unit), battle.centre(enemy)
        ):
            dealt, taken = worth.charge_value(battle, unit, enemy)
            best = max(best, (dealt * weights[enemy.id] - taken, enemy.id))
    return battle.units[best[1]] if best[1] >= 0 else None


def _is_wanted_forward(battle: Battle, gun: Unit) -> bool:
    """Guns keep back only while somebody else can stand in the Killing Ground."""
    if battle.is_shut_out(gun.seat) or battle.is_in(gun, layout.CENTRE):
        return False
    own = battle.units_of(gun.seat, TABLE)
    return sum(not (worth.is_gun(battle, unit) or unit.falling_back) for unit in own) < 2


def is_early(battle: Battle) -> bool:
    return battle.position.player_turns < _EARLY_TURNS


def no_nearer_than(here: Point, far: float) -> Point | None:
    """The spot so far from the objective on a unit's way in, or None once it is about there."""
    spot = rounded(step(layout.MIDDLE, bearing(layout.MIDDLE, here), far))
    return spot if math.dist(here, layout.MIDDLE) > far + 1 else None


def goal(battle: Battle, unit: Unit, reach: float) -> Point | None:
    """None for a unit that does best where it is."""
    here, home = battle.centre(unit), layout.OUTER_EDGES[battle.arm(unit.seat)]
    if battle.is_shut_out(unit.seat) and battle.is_in(unit, layout.CENTRE):
        return min(
            (edge.point(0, 12) for edge in layout.OUTER_EDGES), key=lambda at: math.dist(at, here)
        )
    holding = [each for each in countdown.at_objective(battle) if each.seat == unit.seat]
    is_needed = unit in holding and sum(countdown.scores(battle, each) for each in holding) <= 1
    prey = _prey(battle, unit, reach) if worth.is_fighter(battle, unit) else None
    if prey and (not is_needed or math.dist(battle.centre(prey), layout.MIDDLE) < 9):
        return battle.centre(prey)
    if (
        worth.is_gun(battle, unit)
        and not battle.passengers(unit)
        and sequence.can_shoot(battle, unit)
        and not _is_wanted_forward(battle, unit)
    ):
        return None
    if battle.is_shut_out(unit.seat):
        return None if sequence.can_shoot(battle, unit) else home.point(0, layout.NEAR - 4)
    if is_early(battle):
        return no_nearer_than(here, _BRINK)
    return None if unit in holding else spot_at_objective(battle, here)


def advance(battle: Battle, unit: Unit, target: Point, reach: float) -> Tracks:
    """The best of a few ways towards a point, if any gets nearer to it."""
    here = battle.centre(unit)
    best: tuple[float, Tracks] = 0.3, ()
    far = math.dist(here, target)
    for turn in _SWINGS:
        aim = (
            target
            if not turn
            else rounded(step(here, bearing(here, target) + turn, min(far, reach)))
        )
        if not (tracks := planning.some_way(battle, unit, aim, reach)):
            continue
        ends = battle.standing(unit) | going.ends_of(battle, tracks)
        gained = far - math.dist(middle(end.at for end in ends.values()), target)
        if going.at_risk(battle, unit, tracks):
            gained *= 0.45 if battle.is_armoured(unit) else 0.85
        elif going.is_slowed(battle, unit, tracks):
            gained = min(gained, 4.5)
        if gained > best[0]:
            best = gained, tracks
        if gained > 0.85 * min(far, reach):
            break
    return best[1]


def stride(battle: Battle, unit: Unit) -> float:
    """A vehicle keeps to the speed at which it can fire, or let its passengers out."""
    reach, steady = going.allowance(battle, unit), battle.tables.moving.combat_speed
    if not battle.is_armoured(unit) or unit.banished:
        return reach
    if battle.passengers(unit):
        far = math.dist(battle.centre(unit), layout.MIDDLE)
        return min(reach, steady) if far < _GETS_OUT_WITHIN + steady else reach
    return min(reach, steady) if sequence.can_shoot(battle, unit) else reach


def move(battle: Battle, unit: Unit, rng: Random) -> Order | None:
    if deep_strike.is_due(unit):
        return drop(battle, unit, rng)
    if battle.is_flyer(unit):
        return _fly(battle, unit)
    if unit.where is JOINED:
        return None
    if unit.where is ARRIVING:
        tracks = planning.usual_entry(battle, unit)
    elif unit.where is ABOARD:
        transport = battle.transport_of(unit)
        here = battle.centre(transport)
        if (
            math.dist(here, layout.MIDDLE) > _GETS_OUT_WITHIN
            and not transport.immobile
            and not battle.is_shut_out(unit.seat)
        ):
            return None
        tracks = planning.some_way(
            battle, unit, spot_at_objective(battle, here), going.allowance(battle, unit)
        )
    elif order := join(battle, unit):
        return order
    else:
        reach = stride(battle, unit)
        target = goal(battle, unit, reach)
        tracks = advance(battle, unit, target, reach) if target else ()
    return Move(unit.id, tracks) if tracks else None


def join(battle: Battle, unit: Unit) -> Move | None:
    """A character is safer in a unit that is as fast as he is."""
    reach = going.allowance(battle, unit)
    for number in battle.numbers_near(unit, reach) if joining.is_independent(battle, unit) else ():
        other = battle.units[number]
        if (
            joining.onto_bar(battle, unit, other)
            or battle.is_armoured(other)
            or len(other.models) < 3
        ):
            continue
        if battle.gait(other).move == reach and not worth.is_gun(battle, other):
            order = Move(unit.id, planning.beside(battle, unit, other, reach), number)
            if not movement.move_bar(battle, unit, order):
                return order
    return None


def _fly(battle: Battle, unit: Unit) -> Order | None:
    weights, reach = worth.priorities(battle, unit.seat), shots.longest_reach(battle, unit)

    def promise(order: Fly) -> float:
        if not flying.stays(battle, order):
            return 0.0
        seen = (
            u
            for u in battle.around(order.to, reach * 0.6)
            if u.id in weights and layout.joined(order.to, battle.centre(u))
        )
        return (
            1
            + max((weights[each.id] for each in seen), default=0)
            - math.dist(order.to, layout.MIDDLE) / 100
        )

    return max(flying.flights(battle, unit), key=promise, default=None)


def drop(battle: Battle, unit: Unit, rng: Random) -> DeepStrike | None:
    """As near to the objective as is reasonably safe."""
    spots = [
        rounded(step(layout.MIDDLE, rng.uniform(0, 360), rng.uniform(5, 11))) for _ in range(12)
    ]
    spots += [edge.point(0, 17) for edge in layout.OUTER_EDGES]
    clear = [at for at in spots if not deep_strike.aim_bar(battle, unit, at)][:6]

    def cost(at: Point) -> float:
        return 30 * deep_strike.mishap_chance(battle, unit, at) + math.dist(at, layout.MIDDLE)

    return DeepStrike(unit.id, min(clear, key=cost)) if clear else None


def order_of_march(battle: Battle, unit: Unit) -> tuple[int, float]:
    """Those in front go first, and passengers get out once their transport has moved. A character
    joins before his unit moves if he need not move, and otherwise after."""
    if unit.where is not TABLE:
        return 2, 0
    rank = 0
    if joining.is_independent(battle, unit):
        order = join(battle, unit)
        rank = -1 if order and not order.tracks else 1
    return rank, math.dist(battle.centre(unit), layout.MIDDLE)
